pub const LEVEL: const_queens::Puzzle = const_queens::Puzzle::from_grid(".#..\n....\n...Q");

fn main() {}
