//! How many solutions there are.

use crate::limits::MAX_COUNT_SIZE;
use crate::search;
use crate::table;

/// The number of solutions for `n` queens: a lookup to n = 14, past it a search on one core.
/// [`Solver::count`] is hundreds of times as fast there.
///
/// In a `const` the `long_running_const_eval` lint stops that search, so past 14 use
/// [`known::total`](crate::known::total) there.
///
/// ```
/// const EIGHT: u64 = const_queens::count(8);
/// assert_eq!(EIGHT, 92);
/// ```
///
/// # Panics
///
/// If `n` is past [`MAX_COUNT_SIZE`]; [`checked_count`] does not.
///
#[doc = solver_link!("count")]
#[inline]
#[must_use]
pub const fn count(n: usize) -> u64 {
    match table::count(n) {
        Some(count) => count,
        None => search::count(n),
    }
}

/// [`count`], or `None` if `n` is past [`MAX_COUNT_SIZE`]. Past n = 14, [`Solver::count`] is far
/// faster.
///
/// ```
/// const TOO_MANY: Option<u64> = const_queens::checked_count(99);
/// assert_eq!(TOO_MANY, None);
/// ```
///
#[doc = solver_link!("count")]
#[inline]
#[must_use]
pub const fn checked_count(n: usize) -> Option<u64> {
    if n <= MAX_COUNT_SIZE { Some(count(n)) } else { None }
}

/// The number of solutions that differ under rotation and reflection: a lookup to n = 14, past it
/// a search on one core. [`Solver::count_unique`] is far faster there.
///
/// ```
/// const EIGHT: u64 = const_queens::count_unique(8);
/// assert_eq!(EIGHT, 12);
/// ```
///
/// # Panics
///
/// If `n` is past [`MAX_COUNT_SIZE`]; [`checked_count_unique`] does not.
///
#[doc = solver_link!("count_unique")]
#[must_use]
pub const fn count_unique(n: usize) -> u64 {
    match table::count_unique(n) {
        Some(count) => count,
        None => search::count_unique(n, count(n)),
    }
}

/// [`count_unique`], or `None` if `n` is past [`MAX_COUNT_SIZE`].
#[must_use]
pub const fn checked_count_unique(n: usize) -> Option<u64> {
    if n <= MAX_COUNT_SIZE { Some(count_unique(n)) } else { None }
}
