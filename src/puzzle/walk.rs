//! Backtracking that can stop after any number of moves and go on later.

use super::occupancy::{Occupancy, Vacancy};
use super::squares::{Allowed, MAX_PUZZLE_SIZE};
use crate::board::Board;

/// Why a walk stopped.
pub(super) enum Stop {
    Found,
    Exhausted,
    OutOfMoves,
}

/// A depth-first walk that meets each completion once, in an order that its seed decides.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walk {
    occupancy: Occupancy,
    /// The number of queens placed, and the index of the next one in the arrays below.
    depth: usize,
    vacancies: [Vacancy; MAX_PUZZLE_SIZE],
    /// The squares of each vacancy that are still to try. The last entry, for a full board, stays 0.
    untried: [u64; MAX_PUZZLE_SIZE + 1],
    /// Where in its vacancy each queen stands.
    offsets: [u8; MAX_PUZZLE_SIZE],
    /// Whether the current position has yet to be looked at.
    fresh: bool,
    random: u32,
}

impl Walk {
    pub(super) const fn new(allowed: &Allowed, seed: u32) -> Self {
        Self {
            occupancy: Occupancy::new(allowed.size),
            depth: 0,
            vacancies: [Vacancy::Row(0); MAX_PUZZLE_SIZE],
            untried: [0; MAX_PUZZLE_SIZE + 1],
            offsets: [0; MAX_PUZZLE_SIZE],
            fresh: true,
            random: seed.wrapping_mul(0x9e37_79b9),
        }
    }

    /// Walks on to the next completion, placing at most `moves` queens.
    pub(super) const fn run(&mut self, allowed: &Allowed, mut moves: u32) -> Stop {
        let mut free = [0; MAX_PUZZLE_SIZE];
        loop {
            if self.fresh {
                self.fresh = false;
                if self.occupancy.is_full() {
                    return Stop::Found;
                }
                (self.vacancies[self.depth], self.untried[self.depth]) =
                    self.occupancy.tightest(allowed, &mut free);
            }
            while self.untried[self.depth] == 0 {
                if self.depth == 0 {
                    return Stop::Exhausted;
                }
                self.depth -= 1;
                self.occupancy.toggle(self.square(self.depth), allowed.size);
            }
            if moves == 0 {
                return Stop::OutOfMoves;
            }
            moves -= 1;
            self.place(allowed.size);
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

    /// Puts a queen on the first untried square from a random point of the current vacancy.
    const fn place(&mut self, size: usize) {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let start = ((self.random >> 16) * size as u32) >> 16;
        let offset = (self.untried[self.depth].rotate_right(start).trailing_zeros() + start) % 64;
        self.untried[self.depth] ^= 1 << offset;
        self.offsets[self.depth] = offset as u8;
        self.occupancy.toggle(self.square(self.depth), size);
        self.depth += 1;
        self.fresh = true;
    }

    #[inline(always)]
    const fn square(&self, queen: usize) -> (u8, u8) {
        self.vacancies[queen].square(self.offsets[queen])
    }
}
