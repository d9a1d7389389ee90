//! One array of columns; each new queen is checked against the earlier ones.

use core::ops::ControlFlow;

use super::common::{counter, starting_with};

/// Calls `visit` with the columns of each solution, until it breaks.
///
/// # Panics
///
/// If `n` is past [`MAX_LIST_SIZE`](crate::MAX_LIST_SIZE).
pub fn list<B>(n: usize, mut visit: impl FnMut(&[u8]) -> ControlFlow<B>) -> ControlFlow<B> {
    list_below(n, &[], &mut visit)
}

/// The number of solutions.
///
/// # Panics
///
/// If `n` is past [`MAX_LIST_SIZE`](crate::MAX_LIST_SIZE).
#[must_use]
pub fn count(n: usize) -> u64 {
    let mut count = 0;
    let ControlFlow::Continue(()) = list(n, counter(&mut count));
    count
}

/// Visits the solutions whose top rows are `prefix`, in which no two queens attack each other.
pub(crate) fn list_below<B>(
    n: usize,
    prefix: &[u8],
    visit: &mut impl FnMut(&[u8]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    fill(&mut starting_with(n, prefix)[..n], prefix.len(), visit)
}

fn fill<B>(
    columns: &mut [u8],
    row: usize,
    visit: &mut impl FnMut(&[u8]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if row == columns.len() {
        return visit(columns);
    }
    for column in 0..columns.len() as u8 {
        let attacks = |(above, &other): (usize, &u8)| {
            other == column || usize::from(other.abs_diff(column)) == row - above
        };
        if !columns[..row].iter().enumerate().any(attacks) {
            columns[row] = column;
            fill(columns, row + 1, visit)?;
        }
    }
    ControlFlow::Continue(())
}
