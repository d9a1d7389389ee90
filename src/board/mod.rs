//! Boards and squares as values.

mod error;
pub(crate) mod grid;
mod solution;
mod square;
mod symmetry;

pub use error::BoardError;
pub use solution::Board;
pub use square::{Attack, Line, Square};
