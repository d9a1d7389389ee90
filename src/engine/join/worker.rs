//! Counting one unit: quarters into halves, halves into pairs.

use std::sync::OnceLock;

use super::key::{Diagonals, Key, flip};
use super::keys::Keys;
use super::pairs::Pairs;
use super::quarter::{Column, Quarter};
use super::split::{Middle, Pattern, Split, Standing, Unit, West};
use crate::engine::simd::{Simd, kernel};
use crate::square::Square;

/// How many keys of each half are held at once. This is what bounds the memory for large n.
pub(super) const BATCH: usize = 1 << 22;

/// The keys of some ways to fill a half, by the standing of their rows.
#[derive(Default)]
struct Half([Keys; 2]);

impl Half {
    const STANDINGS: [Standing; 2] = [Standing::Below, Standing::Tied];
}

/// Counts unit after unit in the same memory. Each pair in it is `[top, bottom]`; a bottom half is
/// built as a top half, and then flipped.
pub(super) struct Worker<'a, S: Simd> {
    simd: S,
    n: usize,
    split: &'a Split,
    /// The eastern quarter for each pattern of columns, for all threads; or none, to save memory.
    shared_easts: &'a [OnceLock<Quarter>],
    pub(super) batch: usize,
    easts: [Quarter; 2],
    wests: [Quarter; 2],
    /// What `wests` was filled for.
    west: Option<West>,
    scratch: Quarter,
    halves: [Half; 2],
    pairs: Pairs<S>,
}

impl<'a, S: Simd> Worker<'a, S> {
    pub(super) fn new(
        simd: S,
        n: usize,
        split: &'a Split,
        shared_easts: &'a [OnceLock<Quarter>],
    ) -> Self {
        Self {
            simd,
            n,
            split,
            shared_easts,
            batch: BATCH,
            easts: Default::default(),
            wests: Default::default(),
            west: None,
            scratch: Quarter::default(),
            halves: Default::default(),
            pairs: Pairs::new(simd),
        }
    }

    /// The number of solutions that `unit` stands for.
    pub(super) fn count(&mut self, unit: Unit) -> u64 {
        self.fill_wests(unit.west);
        let rows = [0, 1].map(|side| self.split.patterns(self.wests[side].queens()));
        self.count_rows(unit, rows)
    }

    /// As `count`, but only where the western rows of each half are one of these patterns.
    pub(super) fn count_rows(&mut self, unit: Unit, [north, mut south]: [&[Pattern]; 2]) -> u64 {
        let Self { simd, n, split, batch, .. } = *self;
        self.fill_wests(unit.west);
        let [top_east, bottom_east] = &mut self.easts;
        let mut east = |columns: Pattern, own: &'_ mut Quarter| {
            let mut columns =
                arm(n, columns).map(|out| Column { index: n - n / 2 + out, open: !0 });
            own.fill(simd, n, &mut columns, 0, &mut self.scratch);
        };
        let [top_east, bottom_east] =
            [(unit.east, top_east), (split.complement(unit.east), bottom_east)].map(
                |(columns, own)| match self.shared_easts.get(columns) {
                    Some(shared) => shared.get_or_init(|| {
                        east(columns, own);
                        own.clone()
                    }),
                    None => {
                        east(columns, own);
                        &*own
                    }
                },
            );

        let [top_west, bottom_west] = &self.wests;
        let [top, bottom] = &mut self.halves;
        let middle = middle_queen(n, unit.west).map_or(0, |queen| Diagonals::new(n).long(queen));
        let mut total = 0;
        while !south.is_empty() {
            south =
                fill_half(simd, bottom, split, unit.west, [bottom_west, bottom_east], south, batch);
            for keys in &mut bottom.0 {
                let keys = keys.keys_mut();
                kernel!(simd, keys.iter_mut().for_each(|key| *key = flip(*key) & !middle));
            }
            let mut north = north;
            while !north.is_empty() {
                north = fill_half(simd, top, split, unit.west, [top_west, top_east], north, batch);
                for (tops, north) in top.0.iter().zip(Half::STANDINGS) {
                    for (bottoms, south) in bottom.0.iter().zip(Half::STANDINGS) {
                        let weight = split.weight(unit, north, south);
                        if weight * (tops.len() * bottoms.len()) as u64 > 0 {
                            total += weight * self.pairs.count(tops.all(), bottoms.all());
                        }
                    }
                }
            }
        }
        total
    }

    /// The western quarters hold the middle queens' diagonals too, so the eastern ones avoid them.
    fn fill_wests(&mut self, west: West) {
        if self.west.replace(west) == Some(west) {
            return;
        }
        let Self { simd, n, split, .. } = *self;
        let half = n / 2;
        let queen = middle_queen(n, west);
        let middle: Key = queen.map_or(0, |queen| Diagonals::new(n).long(queen));
        let column = |out: usize| {
            let index = half - 1 - out;
            // The middle row's queen attacks the row that is as far up as she is across.
            let attacked = queen.map_or(0, |queen| 1 << (queen.column.abs_diff(index) - 1));
            Column { index, open: !attacked }
        };
        let (middle_column, taken) = match west.middle {
            Middle::Centre => (None, 0),
            Middle::West(out) => (Some(Column { index: half, open: (1 << out) - 1 }), 1 << out),
        };
        let mut top = middle_column.into_iter().chain(arm(n, west.columns).map(column));
        let mut bottom = arm(n, split.complement(west.columns | taken)).map(column);
        self.wests[0].fill(simd, n, &mut top, middle, &mut self.scratch);
        self.wests[1].fill(simd, n, &mut bottom, middle, &mut self.scratch);
    }
}

/// The members of a pattern, by how far out from the centre they are.
fn arm(n: usize, pattern: Pattern) -> impl Iterator<Item = usize> {
    (0..n / 2).filter(move |out| pattern >> out & 1 == 1)
}

fn middle_queen(n: usize, west: West) -> Option<Square> {
    let half = n / 2;
    match west.middle {
        Middle::Centre => (n % 2 == 1).then_some(Square::new(half, half)),
        Middle::West(out) => Some(Square::new(half, half - 1 - out)),
    }
}

fn fill_half<'r, S: Simd>(
    simd: S,
    half: &mut Half,
    split: &Split,
    unit: West,
    [west, east]: [&Quarter; 2],
    mut rows: &'r [Pattern],
    batch: usize,
) -> &'r [Pattern] {
    half.0.iter_mut().for_each(Keys::clear);
    kernel!(simd, {
        while let [first, ref rest @ ..] = *rows {
            // Patterns come by rank, so all the rest outrank the west arm too.
            let Some(standing) = split.standing(unit, first) else { return &[][..] };
            let keys = &mut half.0[standing as usize];
            keys.add_unions(simd, east.using(split.complement(first)), west.using(first).keys());
            rows = rest;
            if keys.len() >= batch {
                break;
            }
        }
        rows
    })
}
