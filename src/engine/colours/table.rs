//! The thin colour's weighted ways in some cells, and their product with the crowded colour's.
//!
//! No entry can overflow: the thin colour has at most 7 queens on each small board, so at most 7!²
//! ways, which is under 2²⁵. The sums are parts of the whole count, which fits a `u64`.

use core::ops::Range;
use std::vec::Vec;

use super::pairs::MAX_WAYS;
use super::small_board::Lines;
use super::split::{Cells, Weights};
use crate::engine::memory::{self, OutOfMemory};
use crate::engine::simd::{MAX_SHORT_LANES, ShortSimd, Shorts, Vector, unrolled};

static_assertions::const_assert!(MAX_WAYS.checked_mul(Weights::MAX).is_some());

/// For vectors of ways: a row for each `c` of a band, in the order of `d`.
#[derive(Default)]
pub(super) struct ByRank {
    entries: Vec<u32>,
    row_len: usize,
}

impl ByRank {
    /// Sets `rows` rows of `ranks` entries to zero.
    pub(super) fn clear(&mut self, rows: usize, ranks: usize) -> Result<(), OutOfMemory> {
        self.row_len = ranks.next_multiple_of(MAX_SHORT_LANES);
        self.entries.clear();
        memory::resize(&mut self.entries, rows * self.row_len, 0)
    }

    /// Stores a vector of `ways` from `first_d` on in each row, times the cells' weights.
    #[inline(always)]
    pub(super) fn store<S: ShortSimd>(
        &mut self,
        simd: S,
        ways: &[u16],
        first_d: usize,
        cells: &Cells<'_>,
        weights: &[Weights],
    ) {
        let before = lanes_below(simd, cells.d_ties.start.saturating_sub(first_d));
        let tied = lanes_below(simd, cells.d_ties.end.saturating_sub(first_d)).without(before);
        let (mut from, mut to) = (0, first_d);
        for weights in weights {
            let weights = S::Shorts::splat(simd, weights.before) & before
                | S::Shorts::splat(simd, weights.tied) & tied;
            S::Shorts::load(simd, &ways[from..])
                .times(weights)
                .store_widened(&mut self.entries[to..]);
            (from, to) = (from + S::Shorts::LEN, to + self.row_len);
        }
    }

    /// The sum of the products of a vector of `ways` from `first_d` on with each row.
    #[inline(always)]
    pub(super) fn product<S: ShortSimd>(&self, simd: S, mut ways: &[u16], first_d: usize) -> u64 {
        let (mut sums, mut at) = ([0; 8], first_d);
        while ways.len() >= S::Shorts::LEN {
            S::Shorts::load(simd, ways).add_products(&self.entries[at..], &mut sums);
            (ways, at) = (&ways[S::Shorts::LEN..], at + self.row_len);
        }
        sums.iter().sum()
    }
}

/// For the search: an entry for each of its tags, so for one window of a band.
pub(super) struct ByTag<'a> {
    entries: &'a mut [u32; TAGS],
    /// The crowded colour's odd columns at each `d`, and how many bits of a tag they take.
    sets: &'a [Lines],
    width: usize,
}

const TAGS: usize = 1 << u16::BITS;

impl<'a> ByTag<'a> {
    /// The entries are whatever `room` had.
    pub(super) fn new(
        room: &'a mut Vec<u32>,
        sets: &'a [Lines],
        width: usize,
    ) -> Result<Self, OutOfMemory> {
        memory::resize(room, TAGS, 0)?;
        Ok(Self { entries: room.first_chunk_mut().ok_or(OutOfMemory)?, sets, width })
    }

    pub(super) fn copy(&mut self, table: &ByRank, window: Range<usize>) {
        let rows = table.entries.chunks_exact(table.row_len).skip(window.start).take(window.len());
        for (number, row) in rows.enumerate() {
            let first = (number << self.width) as u16;
            let ((eights, rest), row) = (self.sets.as_chunks::<8>(), row.as_chunks::<8>().0);
            for (sets, entries) in eights.iter().zip(row) {
                unrolled!(index in 0..8 => self.entries[usize::from(first | sets[index])] = entries[index]);
            }
            for (&set, &entry) in rest.iter().zip(row[eights.len()..].as_flattened()) {
                self.entries[usize::from(first | set)] = entry;
            }
        }
    }

    pub(super) fn clear(&mut self) {
        self.entries.fill(0);
    }

    pub(super) fn add_each(&mut self, tags: &[u16]) {
        each(
            tags,
            #[inline(always)]
            |tag| self.entries[tag] += 1,
        );
    }

    /// Multiplies the entries by their cells' weights, given those of each `c` in the window.
    pub(super) fn weigh(&mut self, cells: &Cells<'_>, weights: &[Weights]) {
        let Range { start: ties, end } = cells.d_ties;
        for (number, &Weights { before, tied }) in weights.iter().enumerate() {
            let first = (number << self.width) as u16;
            for (sets, weight) in [
                (&self.sets[..ties], before),
                (&self.sets[ties..end], tied),
                (&self.sets[end..], 0),
            ] {
                for &set in sets {
                    self.entries[usize::from(first | set)] *= u32::from(weight);
                }
            }
        }
    }

    pub(super) fn sum_each(&self, tags: &[u16]) -> u64 {
        let mut sum = 0;
        each(
            tags,
            #[inline(always)]
            |tag| sum += u64::from(self.entries[tag]),
        );
        sum
    }
}

#[inline(always)]
fn each(tags: &[u16], mut visit: impl FnMut(usize)) {
    let (eights, rest) = tags.as_chunks::<8>();
    for eight in eights {
        unrolled!(index in 0..8 => visit(eight[index].into()));
    }
    for &tag in rest {
        visit(tag.into());
    }
}

/// All ones in the first `count` lanes, or in all if there are fewer.
#[inline(always)]
fn lanes_below<S: ShortSimd>(simd: S, count: usize) -> S::Shorts {
    static EDGE: [[u16; MAX_SHORT_LANES]; 2] = [[u16::MAX; _], [0; _]];
    S::Shorts::load(simd, &EDGE.as_flattened()[MAX_SHORT_LANES.saturating_sub(count)..])
}
