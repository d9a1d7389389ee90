//! The four quarters of a unit, and keeping them for the next one.

use std::sync::OnceLock;

use super::key::{Diagonals, Key};
use super::quarter::{Column, Quarter};
use super::split::{Middle, Pattern, Split, Unit, West};
use crate::board::Square;
use crate::engine::memory::OutOfMemory;
use crate::engine::simd::Cpu;

/// The two quarters of a half. Those of the bottom half are built upside down, as a top half.
#[derive(Clone, Copy)]
pub(super) struct Sides<'a> {
    /// Includes the queens of the middle row and column, so that `east` can be the same for any.
    pub(super) west: &'a Quarter,
    pub(super) east: &'a Quarter,
}

/// One thread's quarters. Each pair is `[top, bottom]`.
pub(super) struct Quarters<'a> {
    cpu: Cpu,
    split: &'a Split,
    /// The eastern quarter for each pattern of columns, for all threads; or none, to save memory.
    shared_easts: &'a [OnceLock<Quarter>],
    easts: [Quarter; 2],
    wests: [Quarter; 2],
    /// What `wests` was filled for.
    west: Option<West>,
    scratch: Quarter,
}

impl<'a> Quarters<'a> {
    pub(super) fn new(cpu: Cpu, split: &'a Split, shared_easts: &'a [OnceLock<Quarter>]) -> Self {
        let (easts, wests, scratch) = Default::default();
        Self { cpu, split, shared_easts, easts, wests, west: None, scratch }
    }

    pub(super) fn of(&mut self, unit: Unit) -> Result<[Sides<'_>; 2], OutOfMemory> {
        if self.west.replace(unit.west) != Some(unit.west) {
            self.fill_wests(unit.west)?;
        }
        let n = self.split.size();
        let patterns = [unit.east, self.split.complement(unit.east)];
        for (pattern, own) in patterns.into_iter().zip(&mut self.easts) {
            let shared = self.shared_easts.get(pattern);
            if shared.and_then(OnceLock::get).is_none() {
                let mut columns = distances(pattern)
                    .map(|distance| Column { index: n - n / 2 + distance, open: !0 });
                own.fill(self.cpu, n, &mut columns, 0, &mut self.scratch)?;
                if let Some(shared) = shared {
                    // Another thread may have been first, with the same keys.
                    let _ = shared.set(own.try_clone()?);
                }
            }
        }
        Ok([0, 1].map(|half| {
            let shared = self.shared_easts.get(patterns[half]).and_then(OnceLock::get);
            Sides { west: &self.wests[half], east: shared.unwrap_or(&self.easts[half]) }
        }))
    }

    fn fill_wests(&mut self, west: West) -> Result<(), OutOfMemory> {
        let n = self.split.size();
        let queen = middle_row_queen(n, west);
        let column = |distance: usize| {
            let index = n / 2 - 1 - distance;
            // In a column that is d away, the middle row's queen attacks the square d rows up.
            let attacked = queen.map_or(0, |queen| 1 << (queen.column.abs_diff(index) - 1));
            Column { index, open: !attacked }
        };
        let (middle_column, middle_queen_bit) = match west.middle {
            Middle::Centre => (None, 0),
            Middle::West(distance) => {
                (Some(Column { index: n / 2, open: (1 << distance) - 1 }), 1 << distance)
            }
        };
        let mut top = middle_column.into_iter().chain(distances(west.columns).map(column));
        let mut bottom =
            distances(self.split.complement(west.columns | middle_queen_bit)).map(column);
        let extra = middle_row_key(n, west);
        self.wests[0].fill(self.cpu, n, &mut top, extra, &mut self.scratch)?;
        self.wests[1].fill(self.cpu, n, &mut bottom, extra, &mut self.scratch)
    }
}

/// The key of the middle row's queen, which is part of every western key.
pub(super) fn middle_row_key(n: usize, west: West) -> Key {
    middle_row_queen(n, west).map_or(0, |queen| Diagonals::new(n).long(queen))
}

fn middle_row_queen(n: usize, west: West) -> Option<Square> {
    match west.middle {
        Middle::Centre => (n % 2 == 1).then_some(Square::new(n / 2, n / 2)),
        Middle::West(distance) => Some(Square::new(n / 2, n / 2 - 1 - distance)),
    }
}

/// The lines of a pattern, by their distance from the centre.
fn distances(pattern: Pattern) -> impl Iterator<Item = usize> {
    (0..(Pattern::BITS - pattern.leading_zeros()) as usize)
        .filter(move |distance| pattern >> distance & 1 == 1)
}
