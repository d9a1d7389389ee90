// counts are stored up to N = 14: use `known::total(n)`

const COUNT: u64 = const_queens::Queens::<15>::COUNT;

fn main() {}
