//! Three sets of the lines in use: columns, row + column and row − column.

use core::ops::ControlFlow;

use super::{MAX_SIZE, check_size, tally};

/// Calls `visit` with the columns of each solution, until it breaks.
///
/// # Panics
///
/// If `n` is past [`MAX_LIST_SIZE`](crate::MAX_LIST_SIZE).
pub fn list<B>(n: usize, mut visit: impl FnMut(&[u8]) -> ControlFlow<B>) -> ControlFlow<B> {
    check_size(n);
    let empty = [false; 2 * MAX_SIZE];
    let mut used = Used { columns: empty, sums: empty, differences: empty };
    fill(&mut [0; MAX_SIZE][..n], 0, &mut used, &mut visit)
}

/// The number of solutions.
///
/// # Panics
///
/// If `n` is past [`MAX_LIST_SIZE`](crate::MAX_LIST_SIZE).
#[must_use]
pub fn count(n: usize) -> u64 {
    let mut count = 0;
    let ControlFlow::Continue(()) = list(n, tally(&mut count));
    count
}

struct Used {
    columns: [bool; 2 * MAX_SIZE],
    sums: [bool; 2 * MAX_SIZE],
    /// Offset by the size, so that no index is negative.
    differences: [bool; 2 * MAX_SIZE],
}

fn fill<B>(
    columns: &mut [u8],
    row: usize,
    used: &mut Used,
    visit: &mut impl FnMut(&[u8]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let n = columns.len();
    if row == n {
        return visit(columns);
    }
    for column in 0..n {
        let (sum, difference) = (row + column, n + row - column);
        if used.columns[column] || used.sums[sum] || used.differences[difference] {
            continue;
        }
        columns[row] = column as u8;
        (used.columns[column], used.sums[sum], used.differences[difference]) = (true, true, true);
        fill(columns, row + 1, used, visit)?;
        (used.columns[column], used.sums[sum], used.differences[difference]) =
            (false, false, false);
    }
    ControlFlow::Continue(())
}
