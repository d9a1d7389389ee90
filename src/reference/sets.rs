//! Three sets of the lines in use: columns, row + column and row − column.

use core::ops::ControlFlow;

use super::common::{counter, starting_with};
use crate::limits::MAX_LIST_SIZE;

/// Calls `visit` with the columns of each solution, until it breaks.
///
/// # Panics
///
/// If `n` is past [`MAX_LIST_SIZE`].
pub fn list<B>(n: usize, mut visit: impl FnMut(&[u8]) -> ControlFlow<B>) -> ControlFlow<B> {
    list_below(n, &[], &mut visit)
}

/// The number of solutions.
///
/// # Panics
///
/// If `n` is past [`MAX_LIST_SIZE`].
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
    let columns = &mut starting_with(n, prefix)[..n];
    let empty = [false; 2 * MAX_LIST_SIZE];
    let mut used = Used { columns: empty, sums: empty, differences: empty };
    for (row, &column) in prefix.iter().enumerate() {
        used.set(row, column.into(), true);
    }
    fill(columns, prefix.len(), &mut used, visit)
}

struct Used {
    columns: [bool; 2 * MAX_LIST_SIZE],
    sums: [bool; 2 * MAX_LIST_SIZE],
    /// Offset by `MAX_LIST_SIZE`, so that no index is negative.
    differences: [bool; 2 * MAX_LIST_SIZE],
}

impl Used {
    fn attacks(&self, row: usize, column: usize) -> bool {
        self.columns[column]
            || self.sums[row + column]
            || self.differences[MAX_LIST_SIZE + row - column]
    }

    fn set(&mut self, row: usize, column: usize, used: bool) {
        self.columns[column] = used;
        self.sums[row + column] = used;
        self.differences[MAX_LIST_SIZE + row - column] = used;
    }
}

fn fill<B>(
    columns: &mut [u8],
    row: usize,
    used: &mut Used,
    visit: &mut impl FnMut(&[u8]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if row == columns.len() {
        return visit(columns);
    }
    for column in 0..columns.len() {
        if !used.attacks(row, column) {
            columns[row] = column as u8;
            used.set(row, column, true);
            fill(columns, row + 1, used, visit)?;
            used.set(row, column, false);
        }
    }
    ControlFlow::Continue(())
}
