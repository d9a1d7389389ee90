const COUNT: u64 = const_queens::Queens::<15>::COUNT;

fn main() {}
