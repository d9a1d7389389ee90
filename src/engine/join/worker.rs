//! Counting one unit: its halves into pairs, and the pairs by their weights.

use super::half::{Half, Orientation};
use super::pairs::Pairs;
use super::quarters::{Sides, middle_row_key};
use super::split::{Pattern, Split, Standing, Unit};
use crate::engine::memory::OutOfMemory;
use crate::engine::simd::Cpu;

/// Counts unit after unit in the same memory.
pub(super) struct Worker<'a> {
    split: &'a Split,
    top: Half<'a>,
    bottom: Half<'a>,
    pairs: Pairs,
}

impl<'a> Worker<'a> {
    /// It holds about `batch` keys of each half at once.
    pub(super) fn new(cpu: Cpu, split: &'a Split, batch: usize) -> Self {
        let (top, bottom) = (Half::new(cpu, split, batch), Half::new(cpu, split, batch));
        Self { split, top, bottom, pairs: Pairs::new(cpu) }
    }

    /// The number of solutions that `unit` stands for.
    pub(super) fn count(&mut self, unit: Unit, halves: [Sides<'_>; 2]) -> Result<u64, OutOfMemory> {
        let arms = halves.map(|sides| self.split.patterns(sides.west.queens()));
        self.count_with_arms(unit, halves, arms)
    }

    /// As `count`, but only where the north and south arms have one of these patterns.
    pub(super) fn count_with_arms(
        &mut self,
        unit: Unit,
        [top, bottom]: [Sides<'_>; 2],
        [all_norths, mut souths]: [&[Pattern]; 2],
    ) -> Result<u64, OutOfMemory> {
        // The middle row's queen is in the keys of both halves, and must not clash with itself.
        let flipped =
            Orientation::Flipped { without: middle_row_key(self.split.size(), unit.west) };
        let mut total = 0;
        while !souths.is_empty() {
            let bottoms = self.bottom.fill(flipped, unit.west, bottom, &mut souths)?;
            let mut norths = all_norths;
            while !norths.is_empty() {
                let tops = self.top.fill(Orientation::Upright, unit.west, top, &mut norths)?;
                let counts = self.pairs.count(tops, bottoms)?;
                for north in [Standing::Below, Standing::Tied] {
                    for south in [Standing::Below, Standing::Tied] {
                        total += counts[north as usize][south as usize]
                            * self.split.weight(unit, north, south);
                    }
                }
            }
        }
        Ok(total)
    }
}
