//! The completions of a puzzle, with no long wait for the first.

use core::iter::FusedIterator;
use core::task::Poll;

use super::squares::{Allowed, MAX_PUZZLE_SIZE};
use super::walk::{Stop, Walk};
use crate::board::Board;

/// The moves that a scout gets, and that the main walk makes between two scouts.
const SCOUT_MOVES: u32 = 500;
const MAIN_MOVES: u32 = 16 * SCOUT_MOVES;

/// Whose turn it is to search.
///
/// One bad early choice can trap a walk for hours in an easy puzzle. So until the first
/// completion, short walks in other orders scout ahead, and one that finishes takes over: it has
/// passed no completion either, so none is lost or repeated. The main walk never starts again,
/// which bounds what scouts cost a puzzle that has no completion.
#[derive(Clone, Copy, Debug)]
enum Turn {
    Main,
    Scout,
    /// The first completion is found, or there is none: the main walk goes on alone.
    Alone,
}

/// The iterator that [`Puzzle::completions`](crate::Puzzle::completions) returns.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Completions {
    allowed: Allowed,
    main: Walk,
    scout: Walk,
    /// The number of scouts so far, which is also the seed of the latest.
    scouts: u32,
    turn: Turn,
    /// The moves left in this turn. Turns never depend on the caller's budget, so neither does
    /// the order of the boards.
    turn_moves: u32,
}

impl Completions {
    pub(super) const fn new(allowed: &Allowed) -> Self {
        Self {
            allowed: *allowed,
            main: Walk::new(allowed, 0),
            scout: Walk::new(allowed, 0),
            scouts: 0,
            turn: Turn::Main,
            turn_moves: MAIN_MOVES,
        }
    }

    /// [`Iterator::next`] as a `const fn`.
    pub const fn step(&mut self) -> Option<Board<MAX_PUZZLE_SIZE>> {
        if self.advance() { Some(self.main.board()) } else { None }
    }

    /// As [`step`](Self::step), but gives up with [`Poll::Pending`] after `moves` moves, so that a
    /// main loop or an executor can get on with other work. The next call goes on from there.
    ///
    /// A move takes time in proportion to the puzzle's size at most. The boards and their order are
    /// the same whatever the budgets.
    ///
    /// ```
    /// use core::task::Poll;
    ///
    /// use const_queens::Puzzle;
    ///
    /// let puzzle = Puzzle::new(20)?;
    /// let mut completions = puzzle.completions();
    /// let first = loop {
    ///     match completions.step_within(10) {
    ///         Poll::Ready(board) => break board,
    ///         Poll::Pending => { /* Refresh the display. */ }
    ///     }
    /// };
    /// assert_eq!(first, puzzle.complete());
    /// # Ok::<(), const_queens::BoardError>(())
    /// ```
    pub const fn step_within(&mut self, moves: u32) -> Poll<Option<Board<MAX_PUZZLE_SIZE>>> {
        match self.run(moves) {
            Stop::Found => Poll::Ready(Some(self.main.board())),
            Stop::Exhausted => Poll::Ready(None),
            Stop::OutOfMoves => Poll::Pending,
        }
    }

    /// Moves to the next completion; `false` once there is none left.
    pub(super) const fn advance(&mut self) -> bool {
        loop {
            match self.run(u32::MAX) {
                Stop::OutOfMoves => {}
                stop => return matches!(stop, Stop::Found),
            }
        }
    }

    const fn run(&mut self, mut moves: u32) -> Stop {
        loop {
            let granted = if moves < self.turn_moves { moves } else { self.turn_moves };
            let scouting = matches!(self.turn, Turn::Scout);
            let walk = if scouting { &mut self.scout } else { &mut self.main };
            let stop = walk.run(&self.allowed, granted);
            if !matches!(stop, Stop::OutOfMoves) {
                if scouting {
                    self.main = self.scout;
                }
                (self.turn, self.turn_moves) = (Turn::Alone, u32::MAX);
                return stop;
            }
            moves -= granted;
            self.turn_moves -= granted;
            if self.turn_moves > 0 {
                return Stop::OutOfMoves;
            }
            self.next_turn();
        }
    }

    const fn next_turn(&mut self) {
        (self.turn, self.turn_moves) = match self.turn {
            Turn::Main => {
                self.scouts = self.scouts.wrapping_add(1);
                self.scout = Walk::new(&self.allowed, self.scouts);
                (Turn::Scout, SCOUT_MOVES)
            }
            Turn::Scout => (Turn::Main, MAIN_MOVES),
            Turn::Alone => (Turn::Alone, u32::MAX),
        };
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
        let puzzle = crate::Puzzle::new(8).unwrap();
        for scouts in 0..20 {
            let mut completions = Completions { scouts, turn_moves: 5, ..puzzle.completions() };
            let mut boards = [completions.step().unwrap(); 92];
            assert_eq!(boards[0], completions.scout.board());
            boards[1..].fill_with(|| completions.step().unwrap());
            assert_eq!(completions.step(), None);
            boards.sort_unstable();
            assert!(boards.into_iter().eq(crate::solutions(8)));
        }
    }
}
