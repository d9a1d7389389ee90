//! Counting one unit: quarters into halves, and halves into pairs.

use super::key::flip;
use super::keys::Keys;
use super::pairs::Pairs;
use super::quarters::{Sides, middle_row_key};
use super::split::{Pattern, Split, Standing, Unit, West};
use crate::engine::simd::{Simd, kernel};

/// Counts unit after unit in the same memory.
pub(super) struct Worker<'a, S> {
    simd: S,
    split: &'a Split,
    /// A half stops growing at this many keys, and the rest of it waits for another round.
    batch: usize,
    top: Half,
    bottom: Half,
    pairs: Pairs<S>,
}

impl<'a, S: Simd> Worker<'a, S> {
    pub(super) fn new(simd: S, split: &'a Split, batch: usize) -> Self {
        let (top, bottom) = Default::default();
        Self { simd, split, batch, top, bottom, pairs: Pairs::new(simd) }
    }

    /// The number of solutions that `unit` stands for.
    pub(super) fn count(&mut self, unit: Unit, halves: [Sides<'_>; 2]) -> u64 {
        self.count_with_arms(
            unit,
            halves,
            halves.map(|sides| self.split.patterns(sides.west.queens())),
        )
    }

    /// As `count`, but only where the north and south arms have one of these patterns.
    pub(super) fn count_with_arms(
        &mut self,
        unit: Unit,
        [top, bottom]: [Sides<'_>; 2],
        [all_norths, mut souths]: [&[Pattern]; 2],
    ) -> u64 {
        let Self { simd, split, batch, .. } = *self;
        // The middle row's queen is in the keys of both halves, and must not clash with herself.
        let middle = middle_row_key(split.size(), unit.west);
        let mut total = 0;
        while !souths.is_empty() {
            souths = self.bottom.fill(simd, split, unit.west, bottom, souths, batch);
            for keys in self.bottom.0.iter_mut().map(Keys::keys_mut) {
                kernel!(simd, keys.iter_mut().for_each(|key| *key = flip(*key) & !middle));
            }
            let mut norths = all_norths;
            while !norths.is_empty() {
                norths = self.top.fill(simd, split, unit.west, top, norths, batch);
                total += self.weighted_pairs(unit);
            }
        }
        total
    }

    fn weighted_pairs(&mut self, unit: Unit) -> u64 {
        let mut total = 0;
        for (tops, north) in self.top.0.iter().zip(Half::STANDINGS) {
            for (bottoms, south) in self.bottom.0.iter().zip(Half::STANDINGS) {
                let weight = self.split.weight(unit, north, south);
                if weight > 0 && tops.len() > 0 && bottoms.len() > 0 {
                    total += weight * self.pairs.count(tops.all(), bottoms.all());
                }
            }
        }
        total
    }
}

/// The keys of some ways to fill a half, by the standing of its arm.
#[derive(Default)]
struct Half([Keys; 2]);

impl Half {
    const STANDINGS: [Standing; 2] = [Standing::Below, Standing::Tied];

    /// Joins the two sides for each pattern in `arms`, which says which rows the west gets. Returns
    /// the patterns that did not fit in this batch.
    fn fill<'p, S: Simd>(
        &mut self,
        simd: S,
        split: &Split,
        unit: West,
        Sides { west, east }: Sides<'_>,
        mut arms: &'p [Pattern],
        batch: usize,
    ) -> &'p [Pattern] {
        self.0.iter_mut().for_each(Keys::clear);
        kernel!(simd, {
            while let [rows, ref rest @ ..] = *arms {
                // Patterns come by rank, so all the rest outrank the west arm too.
                let Some(standing) = split.standing(unit, rows) else { return &[][..] };
                let keys = &mut self.0[standing as usize];
                keys.add_unions(simd, east.using(split.complement(rows)), west.using(rows).keys());
                arms = rest;
                if keys.len() >= batch {
                    break;
                }
            }
            arms
        })
    }
}
