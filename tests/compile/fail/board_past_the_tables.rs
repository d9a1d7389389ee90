// the tables stop at N = 14: use `nth(n, index)` or `solutions(n)`

fn main() {
    println!("{:?}", const_queens::Queens::<15>::get(0));
}
