//! The completions of a puzzle, with no long wait for the first.

use core::iter::FusedIterator;

use super::walk::{Stop, Walk};
use super::{MAX_PUZZLE_SIZE, Puzzle};
use crate::board::Board;

/// The moves that a scout gets, and that the main walk makes between two scouts.
const SCOUT_MOVES: u32 = 500;
const MAIN_MOVES: u32 = 16 * SCOUT_MOVES;

/// The iterator that [`Puzzle::completions`] returns.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Completions {
    puzzle: Puzzle,
    walk: Walk,
    started: bool,
}

impl Completions {
    pub(super) const fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: *puzzle, walk: Walk::new(puzzle, 0), started: false }
    }

    /// [`Iterator::next`] as a `const fn`.
    pub const fn step(&mut self) -> Option<Board<MAX_PUZZLE_SIZE>> {
        if self.advance() { Some(self.walk.board()) } else { None }
    }

    /// Moves to the next completion; `false` once there is none left.
    ///
    /// One bad early choice can trap a walk for hours in an easy puzzle. So until the first
    /// completion, short walks in other orders scout ahead, and one that finishes takes over: it
    /// has passed no completion either, so none is lost or repeated. The main walk never starts
    /// again, which bounds what scouts cost a puzzle that has no completion.
    pub(super) const fn advance(&mut self) -> bool {
        let scouting = !core::mem::replace(&mut self.started, true);
        let mut seed = 0u32;
        let mut stop = Stop::OutOfMoves;
        while matches!(stop, Stop::OutOfMoves) {
            stop = self.walk.run(&self.puzzle, MAIN_MOVES);
            if scouting && matches!(stop, Stop::OutOfMoves) {
                seed = seed.wrapping_add(1);
                stop = self.scout(seed);
            }
        }
        matches!(stop, Stop::Found)
    }

    const fn scout(&mut self, seed: u32) -> Stop {
        let mut scout = Walk::new(&self.puzzle, seed);
        let stop = scout.run(&self.puzzle, SCOUT_MOVES);
        if !matches!(stop, Stop::OutOfMoves) {
            self.walk = scout;
        }
        stop
    }
}

impl Iterator for Completions {
    type Item = Board<MAX_PUZZLE_SIZE>;

    fn next(&mut self) -> Option<Self::Item> {
        self.step()
    }
}

impl FusedIterator for Completions {}

#[cfg(test)]
mod tests {
    use super::*;

    /// With real budgets only puzzles far too large to list ever hand over to a scout.
    #[test]
    fn a_scout_that_takes_over_loses_and_repeats_nothing() {
        let puzzle = Puzzle::new(8).unwrap();
        for seed in 1..20 {
            let mut completions = puzzle.completions();
            assert!(matches!(completions.walk.run(&puzzle, 5), Stop::OutOfMoves));
            assert!(matches!(completions.scout(seed), Stop::Found));
            completions.started = true;
            let mut boards = [completions.walk.board(); 92];
            boards[1..].fill_with(|| completions.step().unwrap());
            assert_eq!(completions.step(), None);
            boards.sort_unstable();
            assert!(boards.into_iter().eq(crate::solutions(8)));
        }
    }
}
