//! Sets of squares, as a bitmask for each row.

/// The largest size of a [`Puzzle`](crate::Puzzle): a row is searched as the bits of a `u64`.
pub const MAX_PUZZLE_SIZE: usize = 64;

/// A bitmask of columns for each row.
pub(super) type Rows = [u64; MAX_PUZZLE_SIZE];

/// The squares that a completion may use. A given queen is the only one in its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Allowed {
    pub(super) rows: Rows,
    pub(super) size: usize,
}

/// One bit for each square of a row or column.
pub(super) const fn full_line(n: usize) -> u64 {
    if n < MAX_PUZZLE_SIZE { (1 << n) - 1 } else { u64::MAX }
}

pub(super) const fn without_first(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}

/// Removes the lowest of `bits` and returns its index.
pub(super) const fn pop(bits: &mut u64) -> Option<usize> {
    if *bits == 0 {
        return None;
    }
    let index = bits.trailing_zeros() as usize;
    *bits &= *bits - 1;
    Some(index)
}
