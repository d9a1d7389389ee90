//! The completions of a puzzle, one by one.

use core::iter::FusedIterator;
use core::task::Poll;

use super::search::Search;
use super::squares::{Allowed, MAX_PUZZLE_SIZE};
use super::walk::Stop;
use crate::board::Board;

/// The iterator that [`Puzzle::completions`](crate::Puzzle::completions) returns.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Completions {
    allowed: Allowed,
    search: Search,
}

impl Completions {
    pub(super) const fn new(allowed: &Allowed) -> Self {
        Self { allowed: *allowed, search: Search::new(allowed.size) }
    }

    /// [`Iterator::next`] as a `const fn`.
    pub const fn step(&mut self) -> Option<Board<MAX_PUZZLE_SIZE>> {
        if self.search.advance(&self.allowed) { Some(self.search.board()) } else { None }
    }

    /// As [`step`](Self::step), but gives up with [`Poll::Pending`] after `moves` moves, so that a
    /// main loop or an executor can get on with other work. The next call goes on from there.
    ///
    /// A move places one queen, in time that follows the puzzle's size. A search that lasts also
    /// makes passes over the whole board, and counts each as 32 moves. The boards and their order
    /// are the same whatever the budgets.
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
        match self.search.run(&self.allowed, moves) {
            Stop::Found => Poll::Ready(Some(self.search.board())),
            Stop::Exhausted => Poll::Ready(None),
            Stop::OutOfMoves => Poll::Pending,
        }
    }
}

impl Iterator for Completions {
    type Item = Board<MAX_PUZZLE_SIZE>;

    fn next(&mut self) -> Option<Self::Item> {
        self.step()
    }
}

impl FusedIterator for Completions {}
