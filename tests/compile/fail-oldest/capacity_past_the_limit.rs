fn main() {
    println!("{:?}", const_queens::Board::<256>::new(&[0]));
}
