//! The two textbook methods, written to be read.
//!
//! They are the oracles of the tests and the baselines of the benchmarks, so they share no code
//! with the other searches. Each visits the solutions in lexicographic order.
//!
//! ```
//! use const_queens::reference::{scan, sets};
//! use core::ops::ControlFlow;
//!
//! assert_eq!(scan::count(6), 4);
//! assert_eq!(sets::count(6), 4);
//!
//! let first = scan::list(4, |columns| ControlFlow::Break(columns.to_vec()));
//! assert_eq!(first, ControlFlow::Break(vec![1, 3, 0, 2]));
//! ```

use core::convert::Infallible;
use core::ops::ControlFlow;

pub mod scan;
pub mod sets;

const MAX_SIZE: usize = 32;

/// Room for the columns of a board of size `n`, with `prefix` in the top rows.
fn starting_with(n: usize, prefix: &[u8]) -> [u8; MAX_SIZE] {
    assert!(n <= MAX_SIZE, "boards are listed up to n = 32: use `one` for a larger n");
    let mut columns = [0; MAX_SIZE];
    columns[..prefix.len()].copy_from_slice(prefix);
    columns
}

/// A visitor that only counts.
fn tally(count: &mut u64) -> impl FnMut(&[u8]) -> ControlFlow<Infallible> {
    |_| {
        *count += 1;
        ControlFlow::Continue(())
    }
}
