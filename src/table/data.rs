//! What `build.rs` wrote.

// Defines `COUNTS`, `UNIQUE_COUNTS`, `packed_boards(n)` and `prefix_counts(n)`.
include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// The stored number of solutions for `n`.
#[inline]
pub(crate) const fn count(n: usize) -> Option<u64> {
    if n < COUNTS.len() { Some(COUNTS[n] as u64) } else { None }
}

/// The stored number of solutions for `n` that differ under rotation and reflection.
#[inline]
pub(crate) const fn count_unique(n: usize) -> Option<u64> {
    if n < UNIQUE_COUNTS.len() { Some(UNIQUE_COUNTS[n] as u64) } else { None }
}
