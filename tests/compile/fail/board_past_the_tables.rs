// boards are stored up to N = 12: use `nth(n, index)` or `solutions(n)`

fn main() {
    println!("{:?}", const_queens::Queens::<13>::get(0));
}
