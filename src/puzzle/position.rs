//! The lines that queens have taken, and where the next queen has the least choice.

use super::{MAX_PUZZLE_SIZE, Puzzle, full_line};

/// The squares of each row, a bit for each column.
pub(super) type Rows = [u64; MAX_PUZZLE_SIZE];

/// A row or a column that still needs a queen.
#[derive(Clone, Copy, Debug)]
pub(super) enum Lane {
    Row(u8),
    Column(u8),
}

impl Lane {
    /// The row and column of the square at `offset` along this lane.
    pub(super) const fn square(self, offset: u8) -> (u8, u8) {
        match self {
            Self::Row(row) => (row, offset),
            Self::Column(column) => (offset, column),
        }
    }
}

/// What the queens of a search have taken.
#[derive(Clone, Debug)]
pub(super) struct Position {
    vacant_rows: u64,
    vacant_columns: u64,
    /// The taken diagonals, by `column + row`.
    rising: u128,
    /// The taken diagonals, by `column + size - 1 - row`.
    falling: u128,
}

impl Position {
    /// The given queens start out as rows with one free square, which the search fills first.
    pub(super) const fn new(size: usize) -> Self {
        let vacant = full_line(size);
        Self { vacant_rows: vacant, vacant_columns: vacant, rising: 0, falling: 0 }
    }

    pub(super) const fn is_full(&self) -> bool {
        self.vacant_rows == 0
    }

    /// Places a queen on a free square, or takes her back. A build for size would not inline this,
    /// and would search a tenth slower.
    #[inline(always)]
    pub(super) const fn toggle(&mut self, (row, column): (u8, u8), size: usize) {
        self.vacant_rows ^= 1 << row;
        self.vacant_columns ^= 1 << column;
        self.rising ^= 1 << (column + row);
        self.falling ^= 1 << (column + size as u8 - 1 - row);
    }

    /// A lane with the fewest free squares, and those squares: none at a dead end. Of equal lanes
    /// the most central is best, since a queen there attacks the most.
    pub(super) const fn tightest(&self, puzzle: &Puzzle, free: &mut Rows) -> (Lane, u64) {
        // Most positions have a forced move or none, so look for just that first.
        let (mut once, mut twice) = (0, 0);
        let mut rows = self.vacant_rows;
        while let Some(row) = pop(&mut rows) {
            let squares = puzzle.open[row] & self.vacant_columns & !self.attacked(row, puzzle.size);
            if without_first(squares) == 0 {
                return (Lane::Row(row as u8), squares);
            }
            free[row] = squares;
            twice |= once & squares;
            once |= squares;
        }
        if once != self.vacant_columns {
            return (Lane::Row(0), 0);
        }
        if once != twice {
            return self.column((once ^ twice).trailing_zeros() as usize, free);
        }
        self.choice(puzzle.size / 2, free)
    }

    /// The tightest lane where each has two free squares or more.
    const fn choice(&self, middle: usize, free: &Rows) -> (Lane, u64) {
        let (mut once, mut twice, mut thrice, mut paired_rows) = (0, 0, 0, 0);
        let mut rows = self.vacant_rows;
        while let Some(row) = pop(&mut rows) {
            paired_rows |= ((without_first(without_first(free[row])) == 0) as u64) << row;
            thrice |= twice & free[row];
            twice |= once & free[row];
            once |= free[row];
        }
        let row = match (nearest(middle, paired_rows), nearest(middle, twice ^ thrice)) {
            (Some(row), Some(column)) if row.abs_diff(middle) <= column.abs_diff(middle) => row,
            (_, Some(column)) => return self.column(column, free),
            (Some(row), None) => row,
            (None, None) => self.tightest_row(middle, free),
        };
        (Lane::Row(row as u8), free[row])
    }

    /// With three squares or more in every lane, counting the columns too costs more than it saves.
    const fn tightest_row(&self, middle: usize, free: &Rows) -> usize {
        let (mut best, mut lowest) = (0, usize::MAX);
        let mut rows = self.vacant_rows;
        while let Some(row) = pop(&mut rows) {
            let rank = free[row].count_ones() as usize * MAX_PUZZLE_SIZE + row.abs_diff(middle);
            if rank < lowest {
                (best, lowest) = (row, rank);
            }
        }
        best
    }

    const fn column(&self, column: usize, free: &Rows) -> (Lane, u64) {
        let mut squares = 0;
        let mut rows = self.vacant_rows;
        while let Some(row) = pop(&mut rows) {
            squares |= (free[row] >> column & 1) << row;
        }
        (Lane::Column(column as u8), squares)
    }

    const fn attacked(&self, row: usize, size: usize) -> u64 {
        let below = size - 1 - row;
        if size <= 32 {
            // The diagonals of a small board fit one word, which shifts much faster than two.
            self.rising as u64 >> row | self.falling as u64 >> below
        } else {
            (self.rising >> row | self.falling >> below) as u64
        }
    }
}

const fn without_first(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}

/// Removes the lowest of `bits` and returns its index.
const fn pop(bits: &mut u64) -> Option<usize> {
    if *bits == 0 {
        return None;
    }
    let index = bits.trailing_zeros() as usize;
    *bits = without_first(*bits);
    Some(index)
}

/// The index of the one of `bits` that is nearest to `middle`.
const fn nearest(middle: usize, bits: u64) -> Option<usize> {
    if bits == 0 {
        return None;
    }
    let up = (bits >> middle).trailing_zeros() as usize;
    let down = (bits << (63 - middle)).leading_zeros() as usize;
    Some(if up <= down { middle + up } else { middle - down })
}
