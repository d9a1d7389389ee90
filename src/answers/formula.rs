//! One solution of any size, without a search.

use core::ops::Range;

/// One solution for `n` queens, by formula, or `None` for 2 and 3, which have none.
///
/// Each queen takes constant time and nothing is stored, so any `n` will do.
///
/// ```
/// use const_queens::{Formula, one};
///
/// const LARGE: Formula = one(50_000).unwrap();
/// assert_eq!(LARGE.column(49_999), Some(4));
///
/// assert!(one(6).unwrap().columns().eq([1, 3, 5, 0, 2, 4]));
/// assert_eq!(one(3), None);
/// ```
#[inline]
#[must_use]
pub const fn one(n: usize) -> Option<Formula> {
    if matches!(n, 2 | 3) { None } else { Some(Formula { size: n }) }
}

/// The solution that [`one`] returns. It works out each queen when asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    size: usize,
}

impl Formula {
    /// The number of rows, of columns and of queens.
    #[inline]
    #[must_use]
    pub const fn size(self) -> usize {
        self.size
    }

    /// The column of the queen in `row`, both from 0, or `None` past the last row.
    #[inline]
    #[must_use]
    pub const fn column(self, row: usize) -> Option<usize> {
        if row < self.size { Some(self.queen(row)) } else { None }
    }

    /// The column of each row's queen, from 0, top row first. Skipping rows takes constant time.
    #[inline]
    #[must_use = "iterators are lazy and do nothing unless consumed"]
    pub fn columns(
        self,
    ) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone + core::fmt::Debug {
        Columns { formula: self, rows: 0..self.size }
    }

    /// Two staircases of knight's moves: the odd columns, then the even ones. They share a
    /// diagonal when the size leaves 2 or 3 on division by 6, and then a few steps are reordered.
    #[inline]
    const fn queen(self, row: usize) -> usize {
        let half = self.size / 2;
        let remainder = self.size % 6;
        if row < half {
            return match (remainder, half - row) {
                // 3, 5, ..., 1
                (3, 1) => 1,
                (3, _) => 2 * row + 3,
                _ => 2 * row + 1,
            };
        }
        let step = row - half;
        match (remainder, step, self.size - row) {
            // 2, 0, 6, 8, ..., 4
            (2, 0, _) => 2,
            (2, 1, _) => 0,
            (2, _, 1) => 4,
            (2, _, _) => 2 * step + 2,
            // 4, 6, ..., 0, 2
            (3, _, 2) => 0,
            (3, _, 1) => 2,
            (3, _, _) => 2 * step + 4,
            _ => 2 * step,
        }
    }
}

/// Not `rows.map(…)`, whose `nth` and `last` would work out every queen on the way.
#[derive(Clone, Debug)]
struct Columns {
    formula: Formula,
    rows: Range<usize>,
}

impl Iterator for Columns {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.rows.next().map(|row| self.formula.queen(row))
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<usize> {
        self.rows.nth(skipped).map(|row| self.formula.queen(row))
    }

    fn last(mut self) -> Option<usize> {
        self.next_back()
    }

    fn count(self) -> usize {
        self.len()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rows.size_hint()
    }
}

impl DoubleEndedIterator for Columns {
    #[inline]
    fn next_back(&mut self) -> Option<usize> {
        self.nth_back(0)
    }

    #[inline]
    fn nth_back(&mut self, skipped: usize) -> Option<usize> {
        self.rows.nth_back(skipped).map(|row| self.formula.queen(row))
    }
}

impl ExactSizeIterator for Columns {}
