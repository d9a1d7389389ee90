const COUNT: u64 = const_queens::count(16);

fn main() {}
