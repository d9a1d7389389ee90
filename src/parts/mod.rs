//! A count split into parts, for many machines or for one that may be stopped.
//!
//! [`Solver::count_part`] computes one [`Part`] and returns its [`Record`], which is stored as a
//! line of text. [`Records`] finds those lines again among whatever else a job wrote, and a
//! [`Tally`] adds them up.
//!
#![doc = solver_link!("count_part")]

mod counted;
mod part;
mod record;
mod scan;
mod split;
mod tally;

pub use counted::Counted;
pub(crate) use counted::Mismatch;
pub use part::{Part, PartError};
pub use record::{Record, RecordError};
pub use scan::{Found, Records};
pub(crate) use split::Split;
pub use tally::{Rerun, SumError, Tally};
