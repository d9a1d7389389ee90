//! What the two methods share, which is no part of their search.

use core::convert::Infallible;
use core::ops::ControlFlow;

use crate::limits::MAX_LIST_SIZE;

/// Room for the columns of a board of size `n`, with `prefix` in the top rows.
pub(super) fn starting_with(n: usize, prefix: &[u8]) -> [u8; MAX_LIST_SIZE] {
    assert!(n <= MAX_LIST_SIZE, "boards are listed up to n = 32: use `one` for a larger n");
    let mut columns = [0; MAX_LIST_SIZE];
    columns[..prefix.len()].copy_from_slice(prefix);
    columns
}

/// A visitor that only counts.
pub(super) fn counter(count: &mut u64) -> impl FnMut(&[u8]) -> ControlFlow<Infallible> {
    |_| {
        *count += 1;
        ControlFlow::Continue(())
    }
}
