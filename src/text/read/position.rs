//! A board as it was read.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::error::Location;
use crate::board::{Attack, Board, BoardError, Square};
use crate::check::check;
use crate::puzzle::{MAX_PUZZLE_SIZE, Puzzle};
use crate::text::write::Format;

/// The queens and blocked squares that a [`Reader`](super::Reader) found, not yet checked.
///
/// ```
/// use const_queens::Square;
/// use const_queens::text::{Format, Reader};
///
/// let found = Reader::puzzles().read(b"Today's puzzle\n.Q..\n....\n...#\n....\n")?;
/// assert_eq!((found[0].size(), found[0].line(), found[0].format()), (4, 2, Format::Grid));
/// assert_eq!(found[0].queens(), [Square::new(0, 1)]);
/// assert_eq!(found[0].blocked(), [Square::new(2, 3)]);
/// # Ok::<(), const_queens::text::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: usize,
    pub(super) queens: Vec<Square>,
    pub(super) blocked: Vec<Square>,
    pub(super) format: Format,
    /// What the text calls the first row and column.
    pub(super) origin: Square,
    pub(super) location: Location,
}

impl Position {
    pub(super) fn new(
        size: usize,
        queens: Vec<Square>,
        format: Format,
        location: Location,
    ) -> Self {
        let first = usize::from(format != Format::Perm);
        let origin = Square::new(first, first);
        Self { size, queens, blocked: Vec::new(), format, origin, location }
    }

    /// Adds a queen of a grid or FEN, where it takes one byte of text and sixteen to keep.
    pub(super) fn add_queen(&mut self, square: Square) {
        if self.size <= MAX_PUZZLE_SIZE || self.queens.len() <= self.size {
            self.queens.push(square);
        }
    }

    /// The number of rows and of columns.
    #[must_use]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The queens, in the order of the text. A list of columns may put some off the board.
    ///
    /// A grid or FEN past size 64 keeps at most one queen more than its size, which is enough to
    /// show an attack.
    #[must_use]
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The blocked squares. A reader of finished boards leaves out those of a grid.
    #[must_use]
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// The format nearest to the text: `Pretty` for a grid with the labels of a chessboard and
    /// `Grid` for any other, `Perm` or `Perm1` for columns and pairs, or `Chess` or `Fen`.
    #[must_use]
    pub fn format(&self) -> Format {
        self.format
    }

    /// The line, from 1, that the board starts on.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.location.line
    }

    /// Checks that the queens are a solution, in linear time.
    ///
    /// # Errors
    ///
    /// As [`check`].
    pub fn check(&self) -> Result<(), BoardError> {
        check(self.size, &self.queens)
    }

    /// The solution that the queens are.
    ///
    /// # Errors
    ///
    /// If they are none, and otherwise if the size is past `CAPACITY`.
    pub fn to_board<const CAPACITY: usize>(&self) -> Result<Board<CAPACITY>, BoardError> {
        self.check()?;
        if self.size > CAPACITY {
            return Err(BoardError::TooLarge { size: self.size, limit: CAPACITY });
        }
        let mut columns = [0; CAPACITY];
        for queen in &self.queens {
            columns[queen.row] = queen.column as u8;
        }
        Ok(Board::from_array(columns, self.size))
    }

    /// The puzzle with these queens placed and these squares blocked.
    ///
    /// # Errors
    ///
    /// As [`Puzzle::new`] and [`Puzzle::place`].
    pub fn to_puzzle(&self) -> Result<Puzzle, BoardError> {
        let mut puzzle = Puzzle::new(self.size)?;
        for &square in &self.blocked {
            puzzle = puzzle.block(square)?;
        }
        for &square in &self.queens {
            puzzle = puzzle.place(square)?;
        }
        Ok(puzzle)
    }

    /// An `error` of this position, with squares named as its text names them: `b4` for chess,
    /// and otherwise by row and column, from 0 if the text counts from 0 and else from 1.
    #[must_use]
    pub fn explain(&self, error: BoardError) -> impl fmt::Display {
        Reason { position: self, error }
    }

    fn name(&self, Square { row, column }: Square) -> String {
        let (rank, file) =
            (self.size.saturating_sub(row), column.saturating_add(self.origin.column));
        match (self.has_ranks(), ('a'..='z').nth(column)) {
            (true, Some(letter)) => format!("{letter}{rank}"),
            (true, None) => format!("rank {rank}, file {file}"),
            (false, _) => format!("row {}, column {file}", row.saturating_add(self.origin.row)),
        }
    }

    fn has_ranks(&self) -> bool {
        matches!(self.format, Format::Chess | Format::Fen | Format::Pretty)
    }
}

struct Reason<'a> {
    position: &'a Position,
    error: BoardError,
}

impl fmt::Display for Reason<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position @ &Position { size, origin, .. } = self.position;
        let name = |square| position.name(square);
        match self.error {
            BoardError::Attack(Attack { first, second, line }) => {
                let (first, second) = (name(first), name(second));
                write!(f, "the queens on {first} and on {second} attack each other along a {line}")
            }
            BoardError::OffBoard(square) => {
                write!(f, "the queen on {} is off a board of size {size}", name(square))
            }
            BoardError::EmptyRow(row) if position.has_ranks() => {
                write!(f, "the row of rank {} is empty", size.saturating_sub(row))
            }
            BoardError::EmptyRow(row) => {
                write!(f, "row {} is empty", row.saturating_add(origin.row))
            }
            other => other.fmt(f),
        }
    }
}
