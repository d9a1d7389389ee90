//! A row of a board as a bitmask.

/// One bit for each column of a board of size `n`, which is at most 32.
pub(super) const fn full_row(n: usize) -> u32 {
    if n < 32 { (1 << n) - 1 } else { u32::MAX }
}
