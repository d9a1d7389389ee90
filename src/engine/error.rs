//! Why a solver gave no answer.

use core::fmt;

use super::method::Method;
use crate::limits::{MAX_COUNT_SIZE, MAX_LIST_SIZE};

/// Why a [`Solver`](crate::Solver) gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolveError {
    /// This size is past [`MAX_COUNT_SIZE`].
    TooLargeToCount(usize),
    /// This size is past [`MAX_LIST_SIZE`].
    TooLargeToList(usize),
    /// This method counts, and cannot list.
    CannotList(Method),
    /// This method does not count in parts.
    CannotSplit(Method),
    /// This size is too large even for a count in parts.
    TooLargeToSplit {
        /// The size that was given.
        size: usize,
        /// The largest size for what was to be counted.
        limit: usize,
    },
    /// With so few parts, a subtotal could pass 64 bits.
    TooFewParts {
        /// The least number of parts that this size needs.
        least: u64,
    },
    /// The system refused the memory that the search needs, even on one thread.
    OutOfMemory,
    /// The computed count is not the published one: the program or the machine is at fault.
    Mismatch {
        /// What was computed.
        computed: u64,
        /// What is published.
        known: u64,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLargeToCount(n) => write!(
                f,
                "the total for size {n} does not fit in 64 bits: the limit is {MAX_COUNT_SIZE}, \
                 and `Solver::count_part` goes a little further"
            ),
            Self::TooLargeToList(n) => write!(
                f,
                "boards are listed up to size {MAX_LIST_SIZE}: `const_queens::one({n})` gives a \
                 single one"
            ),
            Self::CannotList(method) => {
                write!(f, "the method {method} only counts: list with another, such as auto")
            }
            Self::CannotSplit(method) => {
                write!(f, "the method {method} does not count in parts: use colours")
            }
            Self::TooLargeToSplit { size, limit } => {
                write!(f, "size {size} is too large for this count in parts: the limit is {limit}")
            }
            Self::TooFewParts { least } => {
                write!(f, "a subtotal could pass 64 bits: this size needs at least {least} parts")
            }
            Self::OutOfMemory => f.write_str(
                "there is not enough memory for this search, even on one thread: \
                 raise the limit on the process (`ulimit -v`), or use a larger machine",
            ),
            Self::Mismatch { computed, known } => write!(
                f,
                "WRONG RESULT: computed {computed}, but the published count is {known}; \
                 the program or this machine is at fault, so try another method or machine"
            ),
        }
    }
}

impl core::error::Error for SolveError {}
