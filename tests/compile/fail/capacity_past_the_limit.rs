// a `Board` holds at most 255 rows: lower its capacity

fn main() {
    println!("{:?}", const_queens::Board::<256>::new(&[0]));
}
