use const_queens::{Board, Queens};

static BOARDS: [Board<8>; 91] = Queens::<8>::all();

fn main() {}
