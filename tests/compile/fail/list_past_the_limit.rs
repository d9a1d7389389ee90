// boards are listed up to n = 32: use `one` for a larger n

const BOARDS: const_queens::Solutions = const_queens::solutions(33);

fn main() {}
