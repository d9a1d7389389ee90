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

mod common;
pub mod scan;
pub mod sets;
