//! Checking other people's answers: one board of any size, or a whole list.

use alloc::vec;

use crate::board::{BoardError, Square};

mod audit;

pub use audit::Audit;

/// Checks that `queens`, in any order, solve the board of `size`.
///
/// Time and memory are linear in the number of queens, whatever `size` is. For a small board, and
/// in a `const`, use [`Board::new`](crate::Board::new).
///
/// ```
/// use const_queens::{BoardError, Square, check};
///
/// let queens = [(0, 1), (1, 3), (3, 2), (2, 0)].map(|(row, column)| Square::new(row, column));
/// assert_eq!(check(4, &queens), Ok(()));
/// assert_eq!(check(4, &queens[..3]), Err(BoardError::EmptyRow(2)));
/// ```
///
/// # Errors
///
/// At the first queen that is off the board. Otherwise, with too few queens, at the topmost empty
/// row, and with enough, at the first queen that an earlier one attacks.
pub fn check(size: usize, queens: &[Square]) -> Result<(), BoardError> {
    if let Some(&queen) = queens.iter().find(|queen| queen.row >= size || queen.column >= size) {
        return Err(BoardError::OffBoard(queen));
    }
    if queens.len() < size {
        return Err(BoardError::EmptyRow(first_empty_row(queens)));
    }
    // One bit in each byte for the rows, the columns, and the diagonals of each direction.
    let mut taken = vec![0u8; 2 * size];
    for (placed, &queen) in queens.iter().enumerate() {
        let Square { row, column } = queen;
        let mut take = |line: usize, bit: u8| {
            let before = taken[line];
            taken[line] |= bit;
            before & bit != 0
        };
        let attacked =
            take(row, 1) | take(column, 2) | take(row + column, 4) | take(size + row - column, 8);
        if attacked && let Some(attack) = queens[..placed].iter().find_map(|q| q.clash(queen)) {
            return Err(BoardError::Attack(attack));
        }
    }
    Ok(())
}

/// It is at most `queens.len()`, so no row past that needs a flag.
fn first_empty_row(queens: &[Square]) -> usize {
    let mut taken = vec![false; queens.len()];
    for queen in queens {
        if let Some(row) = taken.get_mut(queen.row) {
            *row = true;
        }
    }
    taken.iter().take_while(|&&taken| taken).count()
}
