//! Boards with some queens placed and some squares blocked.

use core::fmt;

use crate::board::{Board, BoardError, Square};

mod completions;
mod position;
mod walk;

pub use completions::Completions;

/// The largest size of a [`Puzzle`]: a row is searched as the bits of a `u64`.
pub const MAX_PUZZLE_SIZE: usize = 64;

/// A board to complete: some queens are placed and some squares blocked.
///
/// ```text
/// . . . . . .      . . . Q . .
/// Q . . . . .      Q . . . . .
/// . . . . . .      . . . . Q .
/// . . . . . .      . Q . . . .
/// . . . # . .      . . . . . Q
/// . . . . . .      . . Q . . .
/// ```
///
/// ```
/// use const_queens::{Board, BoardError, Puzzle, Square};
///
/// let puzzle = Puzzle::new(6)?.place(Square::new(1, 0))?.block(Square::new(4, 3))?;
/// assert_eq!(puzzle.complete().unwrap().columns(), [3, 0, 4, 1, 5, 2]);
/// assert_eq!(puzzle.count(), 1);
///
/// const IN_THE_CORNER: Option<Board<64>> = {
///     let Ok(empty) = Puzzle::new(8) else { panic!() };
///     let Ok(puzzle) = empty.place(Square::new(0, 0)) else { panic!() };
///     puzzle.complete()
/// };
/// assert_eq!(IN_THE_CORNER.unwrap().columns()[0], 0);
/// # Ok::<(), BoardError>(())
/// ```
///
/// Two puzzles are equal if they have the same queens and leave the same squares open. Nothing
/// here allocates. Completion is NP-complete, so a large puzzle made to be hard can take very long.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Puzzle {
    open: [u64; MAX_PUZZLE_SIZE],
    settled: u64,
    size: usize,
}

impl Puzzle {
    /// An empty board of size `n`.
    ///
    /// # Errors
    ///
    /// If `n` is past [`MAX_PUZZLE_SIZE`].
    pub const fn new(n: usize) -> Result<Self, BoardError> {
        if n > MAX_PUZZLE_SIZE {
            return Err(BoardError::TooLarge { size: n, limit: MAX_PUZZLE_SIZE });
        }
        let mut open = [0; MAX_PUZZLE_SIZE];
        let mut row = 0;
        while row < n {
            open[row] = full_line(n);
            row += 1;
        }
        Ok(Self { open, settled: 0, size: n })
    }

    /// This puzzle with a queen on `square`. Placing a queen twice changes nothing.
    ///
    /// # Errors
    ///
    /// If the square is off the board, attacked by a queen, or blocked.
    pub const fn place(mut self, square: Square) -> Result<Self, BoardError> {
        if !self.contains(square) {
            return Err(BoardError::OffBoard(square));
        }
        let queen = 1 << square.column;
        if self.open[square.row] & queen == 0 {
            return Err(self.why_closed(square));
        }
        let mut row = 0;
        while row < self.size {
            let distance = row.abs_diff(square.row);
            self.open[row] &= !(queen | queen << distance | queen >> distance);
            row += 1;
        }
        self.open[square.row] = queen;
        self.settled |= 1 << square.row;
        Ok(self)
    }

    /// This puzzle with no queen allowed on `square`. Attacks still pass through it.
    ///
    /// # Errors
    ///
    /// If the square is off the board or has a queen.
    pub const fn block(mut self, square: Square) -> Result<Self, BoardError> {
        if !self.contains(square) {
            return Err(BoardError::OffBoard(square));
        }
        if matches!(self.queen(square.row), Some(queen) if queen.column == square.column) {
            return Err(BoardError::Blocked(square));
        }
        self.open[square.row] &= !(1 << square.column);
        Ok(self)
    }

    /// The number of rows and of columns.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The first of the [`completions`](Self::completions), if there is one.
    #[must_use]
    pub const fn complete(&self) -> Option<Board<MAX_PUZZLE_SIZE>> {
        self.completions().step()
    }

    /// Every completion, each once. The order is the same on every run and target, but it is not
    /// lexicographic, and a later release may change it.
    ///
    /// ```
    /// use const_queens::{Puzzle, Square};
    ///
    /// let puzzle = Puzzle::new(64)?.place(Square::new(0, 0))?;
    /// let has_one_answer = puzzle.completions().take(2).count() == 1;
    /// assert!(!has_one_answer);
    /// # Ok::<(), const_queens::BoardError>(())
    /// ```
    pub const fn completions(&self) -> Completions {
        Completions::new(self)
    }

    /// The number of completions, found one by one. [`Solver::count_completions`] is many times
    /// as fast where there are many.
    ///
    #[doc = solver_link!("count_completions")]
    #[must_use]
    pub const fn count(&self) -> u64 {
        let mut completions = self.completions();
        let mut count = 0;
        while completions.advance() {
            count += 1;
        }
        count
    }

    /// For each row, the squares that are neither blocked nor attacked. A queen's row has her
    /// square only.
    pub(crate) const fn open_rows(&self) -> &[u64] {
        self.open.split_at(self.size).0
    }

    /// One bit for each row that has a queen.
    pub(crate) const fn settled_rows(&self) -> u64 {
        self.settled
    }

    const fn contains(&self, square: Square) -> bool {
        square.row < self.size && square.column < self.size
    }

    const fn queen(&self, row: usize) -> Option<Square> {
        if self.settled_rows() >> row & 1 == 0 {
            return None;
        }
        Some(Square::new(row, self.open[row].trailing_zeros() as usize))
    }

    const fn why_closed(&self, square: Square) -> BoardError {
        let mut row = 0;
        while row < self.size {
            if let Some(queen) = self.queen(row)
                && let Some(attack) = queen.attack(square)
            {
                return BoardError::Attack(attack);
            }
            row += 1;
        }
        BoardError::Blocked(square)
    }
}

/// Draws each row: `Q` for a queen, `.` for an open square, `#` for a blocked or attacked one.
impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Puzzle(")?;
        for (row, open) in self.open_rows().iter().enumerate() {
            f.write_str(if row > 0 { "/" } else { "" })?;
            let mark = if self.queen(row).is_some() { "Q" } else { "." };
            for column in 0..self.size {
                f.write_str(if open >> column & 1 == 1 { mark } else { "#" })?;
            }
        }
        f.write_str(")")
    }
}

/// One bit for each square of a row or column.
const fn full_line(n: usize) -> u64 {
    if n < MAX_PUZZLE_SIZE { (1 << n) - 1 } else { u64::MAX }
}
