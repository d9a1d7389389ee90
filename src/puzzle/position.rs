//! The lines that queens have taken, and where the next queen has the least choice.

use super::{MAX_PUZZLE_SIZE, Puzzle, full_line};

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
    /// The taken diagonals, by `column + 63 - row`.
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

    /// Places a queen on a free square, or takes her back.
    pub(super) const fn toggle(&mut self, (row, column): (u8, u8)) {
        self.vacant_rows ^= 1 << row;
        self.vacant_columns ^= 1 << column;
        self.rising ^= 1 << (column + row);
        self.falling ^= 1 << (column + 63 - row);
    }

    /// The lane with the fewest free squares, and those squares: none at a dead end.
    pub(super) const fn tightest(&self, puzzle: &Puzzle) -> (Lane, u64) {
        let (mut lane, mut squares, mut fewest) = (Lane::Row(0), 0, u32::MAX);
        let mut heights = Heights::ZERO;
        let mut rows = self.vacant_rows;
        while rows != 0 {
            let row = rows.trailing_zeros();
            rows &= rows - 1;
            let free = self.free_in_row(puzzle, row);
            if free == 0 {
                return (lane, 0);
            }
            if free.count_ones() < fewest {
                (lane, squares, fewest) = (Lane::Row(row as u8), free, free.count_ones());
            }
            heights.add(free);
        }
        match heights.lowest(self.vacant_columns) {
            (_, 0) => (lane, 0),
            (column, height) if height < fewest && height < Heights::MANY => {
                (Lane::Column(column as u8), self.free_in_column(puzzle, column))
            }
            _ => (lane, squares),
        }
    }

    const fn free_in_row(&self, puzzle: &Puzzle, row: u32) -> u64 {
        let attacked = (self.rising >> row) as u64 | (self.falling >> (63 - row)) as u64;
        puzzle.open[row as usize % MAX_PUZZLE_SIZE] & self.vacant_columns & !attacked
    }

    const fn free_in_column(&self, puzzle: &Puzzle, column: u32) -> u64 {
        let mut free = 0;
        let mut rows = self.vacant_rows;
        while rows != 0 {
            let row = rows.trailing_zeros();
            rows &= rows - 1;
            free |= (self.free_in_row(puzzle, row) >> column & 1) << row;
        }
        free
    }
}

/// Counts the free squares of all columns at once: each field holds one binary digit of every count.
struct Heights {
    ones: u64,
    twos: u64,
    fours: u64,
    many: u64,
}

impl Heights {
    const ZERO: Self = Self { ones: 0, twos: 0, fours: 0, many: 0 };
    /// Counts from here on are not told apart.
    const MANY: u32 = 8;

    const fn add(&mut self, row: u64) {
        let two = self.ones & row;
        let four = self.twos & two;
        self.many |= self.fours & four;
        self.fours ^= four;
        self.twos ^= two;
        self.ones ^= row;
    }

    /// The one of `columns` with the lowest count, and that count.
    const fn lowest(&self, mut columns: u64) -> (u32, u32) {
        let digits = [self.many, self.fours, self.twos, self.ones];
        let (mut height, mut digit) = (0, 0);
        while digit < digits.len() {
            let lower = columns & !digits[digit];
            height = 2 * height + (lower == 0) as u32;
            columns = if lower == 0 { columns } else { lower };
            digit += 1;
        }
        (columns.trailing_zeros(), height)
    }
}
