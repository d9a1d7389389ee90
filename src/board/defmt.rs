//! Logging through `defmt`, in the shape of each type's `Debug` form.

use defmt::{Format, Formatter, write};

use super::error::BoardError;
use super::solution::Board;
use super::square::{Attack, Line, Square};

impl<const CAPACITY: usize> Format for Board<CAPACITY> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Board({=[u8]})", self.columns());
    }
}

impl Format for Square {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Square {{ row: {=usize}, column: {=usize} }}", self.row, self.column);
    }
}

impl Format for Line {
    fn format(&self, f: Formatter<'_>) {
        match self {
            Self::Row => write!(f, "Row"),
            Self::Column => write!(f, "Column"),
            Self::Diagonal => write!(f, "Diagonal"),
        }
    }
}

impl Format for Attack {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "Attack {{ first: {}, second: {}, line: {} }}",
            self.first, self.second, self.line
        );
    }
}

impl Format for BoardError {
    fn format(&self, f: Formatter<'_>) {
        match self {
            Self::TooLarge { size, limit } => {
                write!(f, "TooLarge {{ size: {}, limit: {} }}", size, limit);
            }
            Self::OffBoard(square) => write!(f, "OffBoard({})", square),
            Self::Blocked(square) => write!(f, "Blocked({})", square),
            Self::EmptyRow(row) => write!(f, "EmptyRow({})", row),
            Self::Attack(attack) => write!(f, "Attack({})", attack),
            Self::WrongSize { size, expected } => {
                write!(f, "WrongSize {{ size: {}, expected: {} }}", size, expected);
            }
            Self::UnknownMark(square) => write!(f, "UnknownMark({})", square),
            Self::NotSquare { row, length, rows } => {
                write!(f, "NotSquare {{ row: {}, length: {}, rows: {} }}", row, length, rows);
            }
        }
    }
}
