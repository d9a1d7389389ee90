//! Every way to put a queen in each of some columns of a quarter.

use core::mem;
use std::vec::Vec;

use super::key::{Diagonals, Key};
use super::keys::{Keys, Run};
use super::split::Pattern;
use crate::board::Square;
use crate::engine::memory::{self, OutOfMemory};
use crate::engine::simd::{Cpu, Simd, kernel};

/// A column of the top half, of which only the rows in `open` may be used.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) index: usize,
    pub(super) open: Pattern,
}

/// The keys of the ways to fill some columns, grouped by the rows that they use.
#[derive(Default)]
pub(super) struct Quarter {
    keys: Keys,
    /// Where the keys for each pattern of rows start, and then where the last ones end.
    starts: Vec<u32>,
    queens: usize,
}

impl Quarter {
    /// The number of columns that were filled.
    pub(super) fn queens(&self) -> usize {
        self.queens
    }

    #[inline(always)]
    pub(super) fn using(&self, rows: Pattern) -> Run<'_> {
        self.keys.run(self.starts[rows] as usize..self.starts[rows + 1] as usize)
    }

    pub(super) fn try_clone(&self) -> Result<Self, OutOfMemory> {
        let mut starts = Vec::new();
        starts.try_reserve_exact(self.starts.len())?;
        starts.extend_from_slice(&self.starts);
        Ok(Self { keys: self.keys.try_clone()?, starts, queens: self.queens })
    }

    /// Fills `columns`, which lie in one quarter of a board of size `n` or in the middle column
    /// beside it. Every key also gets the bits of `extra`. `previous` is only working space.
    pub(super) fn fill(
        &mut self,
        cpu: Cpu,
        n: usize,
        columns: &mut dyn Iterator<Item = Column>,
        extra: Key,
        previous: &mut Self,
    ) -> Result<(), OutOfMemory> {
        let (half, diagonals) = (n / 2, Diagonals::new(n));
        self.keys.set(&[0])?;
        self.starts.clear();
        memory::resize(&mut self.starts, (1 << half) + 1, 1)?;
        (self.starts[0], self.queens) = (0, 0);

        let mut long = 0;
        for Column { index, open } in columns {
            let mut squares = [0; Pattern::BITS as usize];
            for (row, key) in squares.iter_mut().enumerate().take(half) {
                if open >> row & 1 == 1 {
                    let square = Square::new(half - 1 - row, index);
                    *key = diagonals.within_quarter(square);
                    long |= diagonals.long(square);
                }
            }
            mem::swap(self, previous);
            kernel!(cpu, simd => self.extend(simd, previous, &squares, open))?;
        }
        kernel!(cpu, simd => self.keys.mask(simd, 0, long, extra));
        Ok(())
    }

    /// Becomes `previous` with one more queen, on one of the `open` ones of `squares`.
    ///
    /// ```text
    /// for each pattern `rows` with one row for each queen:
    ///     for row in rows & open:
    ///         for key in previous.using(rows without row):
    ///             if key & squares[row] == 0: push key | squares[row]
    /// ```
    #[inline(always)]
    fn extend<S: Simd>(
        &mut self,
        simd: S,
        previous: &Self,
        squares: &[Key],
        open: Pattern,
    ) -> Result<(), OutOfMemory> {
        self.keys.clear();
        memory::resize(&mut self.starts, previous.starts.len(), 0)?;
        self.queens = previous.queens + 1;
        for (rows, end) in self.starts[1..].iter_mut().enumerate() {
            let mut untried =
                if rows.count_ones() as usize == self.queens { rows & open } else { 0 };
            while untried != 0 {
                let row = untried.trailing_zeros() as usize;
                untried &= untried - 1;
                self.keys.add_unions(simd, previous.using(rows ^ 1 << row), &[squares[row]])?;
            }
            *end = self.keys.len() as u32;
        }
        Ok(())
    }
}
