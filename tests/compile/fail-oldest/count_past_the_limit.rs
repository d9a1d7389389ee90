const COUNT: u64 = const_queens::count(29);

fn main() {}
