//! The lines that queens have taken, and where the next queen has the least choice.

use super::squares::{Allowed, MAX_PUZZLE_SIZE, Rows, full_line, pop, without_first};

/// A row or a column that still needs a queen.
#[derive(Clone, Copy, Debug)]
pub(super) enum Vacancy {
    Row(u8),
    Column(u8),
}

impl Vacancy {
    /// The row and column of the square at `offset` along this vacancy.
    pub(super) const fn square(self, offset: u8) -> (u8, u8) {
        match self {
            Self::Row(row) => (row, offset),
            Self::Column(column) => (offset, column),
        }
    }
}

/// What the queens of a search have taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct Occupancy {
    vacant_rows: u64,
    vacant_columns: u64,
    /// The taken diagonals, by `column + row`.
    rising: u128,
    /// The taken diagonals, by `column + size - 1 - row`.
    falling: u128,
}

impl Occupancy {
    /// The given queens start out as rows with one free square, which the search fills first.
    pub(super) const fn new(size: usize) -> Self {
        let vacant = full_line(size);
        Self { vacant_rows: vacant, vacant_columns: vacant, rising: 0, falling: 0 }
    }

    pub(super) const fn is_full(&self) -> bool {
        self.vacant_rows == 0
    }

    /// Places a queen on a free square, or takes it back. A build for size would not inline this,
    /// and would search a tenth slower.
    #[inline(always)]
    pub(super) const fn toggle(&mut self, (row, column): (u8, u8), size: usize) {
        self.vacant_rows ^= 1 << row;
        self.vacant_columns ^= 1 << column;
        self.rising ^= 1 << (column + row);
        self.falling ^= 1 << (column + size as u8 - 1 - row);
    }

    /// A vacancy with the fewest free squares, and those squares: none at a dead end. Of equal vacancies
    /// the most central is best, since a queen there attacks the most.
    pub(super) const fn tightest(&self, allowed: &Allowed, free: &mut Rows) -> (Vacancy, u64) {
        // Most positions have a forced move or none, so look for just that first.
        let (mut once, mut twice) = (0, 0);
        let mut rows = self.vacant_rows;
        while let Some(row) = pop(&mut rows) {
            let squares =
                allowed.rows[row] & self.vacant_columns & !self.attacked(row, allowed.size);
            if without_first(squares) == 0 {
                return (Vacancy::Row(row as u8), squares);
            }
            free[row] = squares;
            twice |= once & squares;
            once |= squares;
        }
        if once != self.vacant_columns {
            return (Vacancy::Row(0), 0);
        }
        if once != twice {
            return self.column((once ^ twice).trailing_zeros() as usize, free);
        }
        self.choice(allowed.size / 2, free)
    }

    /// The tightest vacancy where each has two free squares or more.
    const fn choice(&self, middle: usize, free: &Rows) -> (Vacancy, u64) {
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
        (Vacancy::Row(row as u8), free[row])
    }

    /// With three squares or more in every vacancy, counting the columns too costs more than it saves.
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

    const fn column(&self, column: usize, free: &Rows) -> (Vacancy, u64) {
        let mut squares = 0;
        let mut rows = self.vacant_rows;
        while let Some(row) = pop(&mut rows) {
            squares |= (free[row] >> column & 1) << row;
        }
        (Vacancy::Column(column as u8), squares)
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

/// The index of the one of `bits` that is nearest to `middle`.
const fn nearest(middle: usize, bits: u64) -> Option<usize> {
    if bits == 0 {
        return None;
    }
    let up = (bits >> middle).trailing_zeros() as usize;
    let down = (bits << (63 - middle)).leading_zeros() as usize;
    Some(if up <= down { middle + up } else { middle - down })
}
