fn main() {
    println!("{:?}", const_queens::Queens::<15>::get(0));
}

// The compiler shortens a name that is unique, which this one is only without features.
#[allow(dead_code)]
struct Queens;
