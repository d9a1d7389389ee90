//! A board as an array, a slice or its squares.

use core::fmt::Debug;
use core::ops::Index;

use super::error::BoardError;
use super::solution::Board;
use super::square::Square;

impl<const CAPACITY: usize> Board<CAPACITY> {
    /// The square of each queen, top row first.
    ///
    /// ```
    /// use const_queens::{Square, nth};
    ///
    /// assert_eq!(nth(4, 0).unwrap().squares().last(), Some(Square::new(3, 2)));
    /// ```
    #[inline]
    #[must_use = "iterators are lazy and do nothing unless consumed"]
    pub fn squares(
        self,
    ) -> impl ExactSizeIterator<Item = Square> + DoubleEndedIterator + Clone + Debug {
        let columns = self.columns.into_iter().take(self.size());
        columns.enumerate().map(|(row, column)| Square::new(row, column.into()))
    }
}

/// `board[row]` is the column of that row's queen. It panics past the last row.
impl<const CAPACITY: usize> Index<usize> for Board<CAPACITY> {
    type Output = u8;

    #[inline]
    fn index(&self, row: usize) -> &u8 {
        &self.columns()[row]
    }
}

impl<const CAPACITY: usize> AsRef<[u8]> for Board<CAPACITY> {
    fn as_ref(&self) -> &[u8] {
        self.columns()
    }
}

impl<const CAPACITY: usize> TryFrom<&[u8]> for Board<CAPACITY> {
    type Error = BoardError;

    fn try_from(columns: &[u8]) -> Result<Self, BoardError> {
        Self::new(columns)
    }
}

impl<const CAPACITY: usize, const N: usize> TryFrom<[u8; N]> for Board<CAPACITY> {
    type Error = BoardError;

    fn try_from(columns: [u8; N]) -> Result<Self, BoardError> {
        Self::new(&columns)
    }
}

/// Fails with [`BoardError::WrongSize`] unless the board has exactly `N` rows.
impl<const CAPACITY: usize, const N: usize> TryFrom<Board<CAPACITY>> for [u8; N] {
    type Error = BoardError;

    fn try_from(board: Board<CAPACITY>) -> Result<Self, BoardError> {
        let wrong_size = BoardError::WrongSize { size: board.size(), expected: N };
        board.columns().try_into().or(Err(wrong_size))
    }
}
