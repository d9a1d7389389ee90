//! The run-time engines, which use SIMD and threads.

mod backtrack;
mod completions;
mod error;
mod join;
mod method;
mod progress;
mod simd;
mod solver;
mod stream;
mod subtree;
mod threads;

pub use error::SolveError;
pub use method::Method;
pub use progress::Progress;
pub use simd::SimdLevel;
pub use solver::Solver;
pub use stream::Stream;
