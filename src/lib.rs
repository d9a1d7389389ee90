//! N-Queens in `const`, in `no_std` firmware and at full SIMD speed.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

/// Defines the doc link to a method of `Solver`, which exists only with `std`.
#[cfg(feature = "std")]
macro_rules! solver_link {
    ($method:literal) => {
        concat!("[`Solver::", $method, "`]: crate::Solver::", $method)
    };
}
#[cfg(not(feature = "std"))]
macro_rules! solver_link {
    ($method:literal) => {
        concat!("[`Solver::", $method, "`]: crate#features")
    };
}

mod board;
#[cfg(feature = "alloc")]
mod check;
mod count;
#[cfg(feature = "std")]
mod engine;
mod error;
mod formula;
pub mod known;
mod pack;
#[cfg(feature = "std")]
pub mod parts;
mod puzzle;
mod queens;
pub mod reference;
pub mod search;
mod solutions;
mod square;
#[cfg(feature = "alloc")]
mod strings;
mod table;
pub mod text;

pub use board::Board;
#[cfg(feature = "alloc")]
pub use check::{Audit, check};
pub use count::{checked_count, checked_count_unique, count, count_unique};
#[cfg(feature = "std")]
pub use engine::{Method, Progress, SimdLevel, SolveError, Solver, Stream};
pub use error::BoardError;
pub use formula::{Formula, one};
pub use puzzle::{Completions, MAX_PUZZLE_SIZE, Puzzle};
pub use queens::Queens;
pub use search::{MAX_COUNT_SIZE, MAX_LIST_SIZE};
pub use solutions::{Solutions, checked_solutions, nth, solutions};
pub use square::{Attack, Line, Square};
#[cfg(feature = "alloc")]
pub use strings::solve_n_queens;
