//! Steering a walk by [`Prices`].

use super::prices::Prices;
use super::squares::Allowed;
use super::walk::{Stop, Walk};

/// A round of pricing passes over the whole board, so it is counted as this many moves.
pub(super) const MOVES_PER_ROUND: u32 = 32;
/// The rounds that it takes to follow what one more queen has changed.
const LATER_ROUNDS: u32 = 4;
/// With this few rows left, plain backtracking is faster.
const ENDGAME_ROWS: usize = 16;

/// Prices the positions of a walk, and then gives each up or takes its likeliest square first.
#[derive(Clone, Debug)]
pub(super) struct Guide {
    prices: Prices,
    /// The rounds to spend on the first position that offers a choice, or 0 once they are spent.
    /// All moves before it are forced, so they may prove that the puzzle has no completion.
    first_rounds: u32,
    /// The moves of pricing that the walk waits for.
    wait: u32,
}

impl Guide {
    pub(super) const fn new(first_rounds: u32) -> Self {
        Self { prices: Prices::ZERO, first_rounds, wait: 0 }
    }

    /// As [`Walk::run`], with pricing among the moves.
    pub(super) const fn run(&mut self, walk: &mut Walk, allowed: &Allowed, mut moves: u32) -> Stop {
        while moves > 0 {
            moves -= 1;
            let start = if self.wait > 0 {
                let Some(column) = self.price(walk, allowed) else { continue };
                column as u32
            } else {
                let depth = walk.depth();
                match walk.run(allowed, 0) {
                    Stop::OutOfMoves => {}
                    stop => return stop,
                }
                self.wait = self.rounds(walk, depth, allowed.size) * MOVES_PER_ROUND;
                if self.wait > 0 {
                    continue;
                }
                walk.random_offset(allowed.size)
            };
            walk.place(start);
        }
        Stop::OutOfMoves
    }

    /// The rounds that the walk's position is worth. If it is no longer at `depth`, it has
    /// backtracked to a position that was priced before.
    const fn rounds(&self, walk: &Walk, depth: usize, size: usize) -> u32 {
        match walk.choices() {
            2.. if self.first_rounds > 0 => self.first_rounds,
            3.. if walk.depth() == depth && depth + ENDGAME_ROWS < size => LATER_ROUNDS,
            _ => 0,
        }
    }

    /// One move of pricing. The last turns the walk to the likeliest square's row, and returns its
    /// column.
    const fn price(&mut self, walk: &mut Walk, allowed: &Allowed) -> Option<u8> {
        self.wait -= 1;
        if !self.wait.is_multiple_of(MOVES_PER_ROUND) {
            return None;
        }
        let likeliest = self.prices.round(allowed, walk.occupancy(), self.first_rounds > 0);
        if likeliest.is_some() && self.wait > 0 {
            return None;
        }
        (self.first_rounds, self.wait) = (0, 0);
        let Some((row, column)) = likeliest else {
            walk.abandon();
            return None;
        };
        walk.branch_on(allowed, row);
        Some(column)
    }
}
