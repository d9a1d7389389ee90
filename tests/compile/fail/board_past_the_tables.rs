fn main() {
    println!("{:?}", const_queens::Queens::<15>::get(0));
}
