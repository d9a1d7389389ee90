//! The classic answer: every board as rows of text.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::solutions::solutions;

/// Every solution for `n` queens as rows of `Q` and `.`, all in memory. Past n = 12 prefer
/// [`Solver::solutions`], which is far faster and streams.
///
/// The result takes about 10 MB for n = 12 and 2 GB for n = 15.
///
/// ```
/// assert_eq!(
///     const_queens::solve_n_queens(4),
///     [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]],
/// );
/// ```
///
/// # Panics
///
/// If `n` is past [`MAX_LIST_SIZE`](crate::MAX_LIST_SIZE).
///
#[doc = solver_link!("solutions")]
#[must_use]
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    solutions(n).map(|board| board.to_string().lines().map(String::from).collect()).collect()
}
