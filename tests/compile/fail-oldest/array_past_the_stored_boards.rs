use const_queens::{Board, Queens};

static BOARDS: [Board<13>; 73_712] = Queens::<13>::all();

fn main() {}
