//! Backtracking that can stop after any number of moves and go on later.

use super::position::{Lane, Position};
use super::{MAX_PUZZLE_SIZE, Puzzle};
use crate::board::Board;

/// Why a walk stopped.
pub(super) enum Stop {
    Found,
    Exhausted,
    OutOfMoves,
}

/// A depth-first walk that meets each completion once, in an order that its seed decides.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    position: Position,
    /// The number of queens placed, and the index of the next one in the arrays below.
    depth: usize,
    lanes: [Lane; MAX_PUZZLE_SIZE],
    /// The squares of each lane that are still to try. The last entry, for a full board, stays 0.
    untried: [u64; MAX_PUZZLE_SIZE + 1],
    /// Where in its lane each queen stands.
    offsets: [u8; MAX_PUZZLE_SIZE],
    /// Whether the current position has yet to be looked at.
    fresh: bool,
    random: u32,
}

impl Walk {
    pub(super) const fn new(puzzle: &Puzzle, seed: u32) -> Self {
        Self {
            position: Position::new(puzzle.size),
            depth: 0,
            lanes: [Lane::Row(0); MAX_PUZZLE_SIZE],
            untried: [0; MAX_PUZZLE_SIZE + 1],
            offsets: [0; MAX_PUZZLE_SIZE],
            fresh: true,
            random: seed.wrapping_mul(0x9e37_79b9),
        }
    }

    /// Walks on to the next completion, placing at most `moves` queens.
    pub(super) const fn run(&mut self, puzzle: &Puzzle, mut moves: u32) -> Stop {
        let mut free = [0; MAX_PUZZLE_SIZE];
        loop {
            if core::mem::replace(&mut self.fresh, false) {
                if self.position.is_full() {
                    return Stop::Found;
                }
                (self.lanes[self.depth], self.untried[self.depth]) =
                    self.position.tightest(puzzle, &mut free);
            }
            while self.untried[self.depth] == 0 {
                if self.depth == 0 {
                    return Stop::Exhausted;
                }
                self.depth -= 1;
                self.position.toggle(self.square(self.depth), puzzle.size);
            }
            if moves == 0 {
                return Stop::OutOfMoves;
            }
            moves -= 1;
            self.place(puzzle.size);
        }
    }

    /// The completion at which the walk stopped.
    pub(super) const fn board(&self) -> Board<MAX_PUZZLE_SIZE> {
        let mut columns = [0; MAX_PUZZLE_SIZE];
        let mut queen = 0;
        while queen < self.depth {
            let (row, column) = self.square(queen);
            columns[row as usize] = column;
            queen += 1;
        }
        Board::from_array(columns, self.depth)
    }

    /// Puts a queen on the first untried square from a random point of the current lane.
    const fn place(&mut self, size: usize) {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let start = ((self.random >> 16) * size as u32) >> 16;
        let offset = (self.untried[self.depth].rotate_right(start).trailing_zeros() + start) % 64;
        self.untried[self.depth] ^= 1 << offset;
        self.offsets[self.depth] = offset as u8;
        self.position.toggle(self.square(self.depth), size);
        self.depth += 1;
        self.fresh = true;
    }

    #[inline(always)]
    const fn square(&self, queen: usize) -> (u8, u8) {
        self.lanes[queen].square(self.offsets[queen])
    }
}
