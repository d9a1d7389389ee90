//! The `const fn` search, which touches no table.
//!
//! It needs only `core` and runs alike in the compiler and at run time. The tables themselves are
//! its output.

// Also compiled into `build.rs`, so it uses nothing else from the crate but `limits`.

use crate::limits::MAX_COUNT_SIZE;

mod border;
mod plan;
mod stepper;
mod turns;

pub(crate) use border::{Border, Borders};
pub(crate) use plan::Plan;
#[cfg(feature = "std")]
pub(crate) use plan::Row;
pub(crate) use stepper::Stepper;
pub(crate) use turns::{surplus_from, surplus_starts};

/// Counts the solutions for `n` queens by bitmask backtracking, whatever the tables hold.
///
/// In a `const` it reaches n = 13 before the compiler's limit on evaluation steps.
///
/// ```
/// const TEN: u64 = const_queens::search::count(10);
/// assert_eq!(TEN, 724);
/// ```
///
/// # Panics
///
/// If `n` is past [`MAX_COUNT_SIZE`].
#[must_use]
pub const fn count(n: usize) -> u64 {
    assert!(
        n <= MAX_COUNT_SIZE,
        "a count past n = 28 overflows u64: use a smaller n, or `checked_count` to get `None`"
    );
    let mut borders = Borders::new(n);
    let mut total = 0;
    while let Some(Border { inside, images }) = borders.step() {
        total += images * inside.count();
    }
    total
}

/// One bit for each column of a board of size `n`, which is at most 32.
pub(crate) const fn full_row(n: usize) -> u32 {
    if n < 32 { (1 << n) - 1 } else { u32::MAX }
}
