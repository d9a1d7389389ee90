const BOARDS: const_queens::Solutions = const_queens::solutions(33);

fn main() {}
