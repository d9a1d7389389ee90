// a count past n = 28 overflows u64: use a smaller n, or `checked_count`

const COUNT: u64 = const_queens::count(29);

fn main() {}
