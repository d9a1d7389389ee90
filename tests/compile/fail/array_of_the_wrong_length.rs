// the array must hold every board: make its length `Queens::<N>::COUNT as usize`

use const_queens::{Board, Queens};

static BOARDS: [Board<8>; 91] = Queens::<8>::all();

fn main() {}
