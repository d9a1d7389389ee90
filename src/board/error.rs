//! Why queens cannot stand as they were given.

use core::fmt;

use super::square::{Attack, Square};

/// Why some queens are not a board, or cannot be part of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardError {
    /// The board has more rows than its type can hold.
    TooLarge {
        /// The size that was given.
        size: usize,
        /// The largest size that fits.
        limit: usize,
    },
    /// The square is outside the board.
    OffBoard(Square),
    /// The square is both blocked and has a queen.
    Blocked(Square),
    /// The row, counted from 0 at the top, has no queen.
    EmptyRow(usize),
    /// Two queens attack each other.
    Attack(Attack),
    /// A board and an array differ in length, so one cannot become the other.
    WrongSize {
        /// The size that was given.
        size: usize,
        /// The only size that fits.
        expected: usize,
    },
    /// A grid has something other than `Q`, `.` or `#` on this square.
    UnknownMark(Square),
    /// A row of a grid is longer or shorter than the grid is high.
    NotSquare {
        /// The first such row, counted from 0 at the top.
        row: usize,
        /// The number of marks in it.
        length: usize,
        /// The number of rows in the grid.
        rows: usize,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge { size, limit } => {
                write!(f, "a board of size {size} is too large: the limit is {limit}")
            }
            Self::OffBoard(square) => write!(f, "{square} is off the board; both count from 0"),
            Self::Blocked(square) => write!(f, "{square} cannot be both blocked and a queen's"),
            Self::EmptyRow(row) => write!(f, "row {row} has no queen"),
            Self::Attack(attack) => attack.fmt(f),
            Self::WrongSize { size, expected } => {
                write!(f, "the board has size {size}, but size {expected} is needed")
            }
            Self::UnknownMark(square) => {
                write!(f, "the mark on {square} is not `Q`, `.` or `#`; both count from 0")
            }
            Self::NotSquare { row, length, rows } => write!(
                f,
                "the grid is not square: its height is {rows}, but row {row}, counted from 0, \
                 has length {length}"
            ),
        }
    }
}

impl core::error::Error for BoardError {}
