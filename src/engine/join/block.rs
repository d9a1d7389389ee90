//! Testing one key against hundreds at once.
//!
//! A block is stored bit-sliced. The bits that matter are covered by a few *windows*. For each
//! value of a window, a table has one bit for every member: set if the member shares no bit with
//! that value. So the members that fit a key are the AND of one entry from each table.

use core::ops::Range;
use std::boxed::Box;
use std::vec;
use std::vec::Vec;

use super::key::{Key, PADDING, TIED};
use super::keys::{CHUNK, Run};
use super::slices::{MAX_SLICE_WORDS, Slices};
use crate::engine::simd::{Bits, Cpu, Simd, Vector, kernel, unrolled};

/// Enough for the 54 bits of the widest keys.
const MAX_WINDOWS: usize = 9;
/// The words in a table: 4 KB, so that those in use fit the first-level cache.
const TABLE: usize = 512;
/// After the tables comes an entry that no member fits, for the keys that fill up a last chunk.
const EMPTY_ENTRY: usize = MAX_WINDOWS * TABLE;
/// Far more than the tables need, so that no `u16` is out of bounds. The rest is never touched.
const ROOM: usize = u16::MAX as usize + MAX_SLICE_WORDS;

/// The bits in a window.
const fn width<S: Simd>() -> u32 {
    (TABLE / S::Bits::LEN).ilog2()
}

/// The tables of as many members as a slice has bits.
pub(super) struct Block {
    slices: Slices,
    /// For each window, where each key of a chunk has its entry.
    offsets: [Offsets; MAX_WINDOWS],
    room: Vec<u64>,
    /// The bits that are compared, and the lowest of each window.
    bits: Key,
    starts: Vec<u32>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Offsets([u64; CHUNK]);

impl Block {
    pub(super) fn new() -> Box<Self> {
        let (offsets, room) = ([Offsets([0; CHUNK]); MAX_WINDOWS], vec![0; ROOM + MAX_SLICE_WORDS]);
        let starts = Vec::with_capacity(MAX_WINDOWS);
        Box::new(Self { slices: Slices::new(), offsets, room, bits: 0, starts })
    }

    /// Builds the tables of `members`, to compare them on the diagonals in `bits`.
    pub(super) fn fill(&mut self, cpu: Cpu, members: &[Key], bits: Key) {
        self.slices.fill(cpu, members);
        kernel!(cpu, simd => self.fill_tables(simd, bits));
    }

    /// Lays windows over `bits`, at least one, and gives each its table.
    #[inline(always)]
    fn fill_tables<S: Simd>(&mut self, simd: S, bits: Key) {
        let tables = aligned(&mut self.room);
        self.bits = bits;
        self.starts.clear();
        let mut uncovered = bits;
        while uncovered != 0 || self.starts.is_empty() {
            let start = uncovered.trailing_zeros().min(Key::BITS - width::<S>());
            fill_table(
                simd,
                &self.slices,
                start,
                &mut tables[self.starts.len() * TABLE..][..TABLE],
            );
            self.starts.push(start);
            uncovered &= !(((1 << width::<S>()) - 1) << start);
        }
    }

    /// The number of pairs of one of `keys[range]` and a member that share no diagonal: with any
    /// member, and with a [`TIED`] one.
    ///
    /// ```text
    /// for key in keys:
    ///     fits = every member
    ///     for window in windows:
    ///         fits &= table[window][the key's bits in that window]
    ///     all += popcount(fits)
    ///     with_tied += popcount(fits & tied members)
    /// ```
    #[inline(always)]
    pub(super) fn count<S: Simd>(
        &mut self,
        simd: S,
        keys: Run<'_>,
        range: Range<usize>,
    ) -> [u64; 2] {
        let (tables, offsets) = (&*aligned(&mut self.room), &mut self.offsets[..self.starts.len()]);
        let (zero, tied) = (S::Bits::splat(simd, 0), self.slices.holders(simd, TIED.ilog2()));
        // Carry-save adders leave one vector in eight to have its ones counted.
        let [mut ones, mut twos, mut fours, mut all, mut with_tied] = [zero; 5];
        let mut next = range.start;
        while next < range.end {
            let len = CHUNK.min(range.end - next);
            for (window, offsets) in offsets.iter_mut().enumerate() {
                offsets.find(simd, keys.chunk(next), window, self.starts[window], self.bits);
            }
            let [first, others @ ..] = offsets else { break };
            if len < CHUNK {
                first.0[len..].fill(EMPTY_ENTRY as u64);
            }
            for octet in 0..len.div_ceil(8) {
                let at = 8 * octet % CHUNK;
                let mut fits = [zero; 8];
                unrolled!(key in 0..8 => fits[key] = first.entry(simd, tables, at + key));
                for offsets in &*others {
                    unrolled!(key in 0..8 => {
                        fits[key] = fits[key] & offsets.entry(simd, tables, at + key);
                    });
                }
                let [a, b, c, d, e, f, g, h] = fits;
                let low = twos.add(ones.add(a, b), ones.add(c, d));
                let high = twos.add(ones.add(e, f), ones.add(g, h));
                let eights = fours.add(low, high);
                (all, with_tied) = (eights.count_into(all), (eights & tied).count_into(with_tied));
            }
            next += CHUNK;
        }
        for digit in &[fours, twos, ones] {
            all = digit.count_into(all.shift_left(1));
            with_tied = (*digit & tied).count_into(with_tied.shift_left(1));
        }
        let mut lanes = [[0; MAX_SLICE_WORDS]; 2];
        all.store(&mut lanes[0]);
        with_tied.store(&mut lanes[1]);
        lanes.map(|lanes| lanes.iter().sum())
    }
}

/// For each value of the window that starts at bit `start`, the members that hold none of its bits.
///
/// ```text
/// for value in 0..1 << width:
///     table[value] = every member
///     for bit in value:
///         table[value] &= !slices[start + bit]
/// ```
#[inline(always)]
fn fill_table<S: Simd>(simd: S, slices: &Slices, start: u32, table: &mut [u64]) {
    let members = S::Bits::splat(simd, u64::MAX).without(slices.holders(simd, PADDING.ilog2()));
    // The entries for the three low bits stay in registers, and serve each value of the high ones.
    let mut low = [members; 8];
    unrolled!(bit in 0..3 => {
        let holders = slices.holders(simd, start + bit as u32);
        unrolled!(value in 0..8 => if value >> bit & 1 == 1 {
            low[value] = low[value].without(holders);
        });
    });
    for high in 0..TABLE / S::Bits::LEN / 8 {
        let mut holders = S::Bits::splat(simd, 0);
        unrolled!(bit in 0..width::<S>() as usize - 3 => if high >> bit & 1 == 1 {
            holders = holders | slices.holders(simd, start + 3 + bit as u32);
        });
        unrolled!(value in 0..8 => {
            low[value].without(holders).store(&mut table[(8 * high + value) * S::Bits::LEN..]);
        });
    }
}

/// An entry that straddled two cache lines would take twice as long to read.
#[inline(always)]
fn aligned(room: &mut [u64]) -> &mut [u64; ROOM] {
    let skipped = room.as_ptr().addr().wrapping_neg() / size_of::<u64>() % MAX_SLICE_WORDS;
    room[skipped..].first_chunk_mut().expect("there is a vector to spare")
}

impl Offsets {
    /// Finds each key's entry in the table of the window that starts at bit `start`.
    ///
    /// ```text
    /// for i in 0..CHUNK:
    ///     value = (keys[i] & bits) >> start, cut to the window's width
    ///     self[i] = window * TABLE + value * words in an entry
    /// ```
    #[inline(always)]
    fn find<S: Simd>(
        &mut self,
        simd: S,
        keys: &[Key; CHUNK],
        window: usize,
        start: u32,
        bits: Key,
    ) {
        let shift = start - S::Bits::LEN.ilog2();
        let mask = S::Keys::splat(simd, bits >> shift & (TABLE - S::Bits::LEN) as Key);
        let table = S::Keys::splat(simd, (window * TABLE) as u64);
        for eight in 0..CHUNK / S::Keys::LEN / 8 {
            unrolled!(vector in 0..8 => {
                let at = (8 * eight + vector) * S::Keys::LEN;
                let values = S::Keys::load(simd, &keys[at..]).shift_right(shift) & mask;
                (values | table).store(&mut self.0[at..]);
            });
        }
    }

    #[inline(always)]
    fn entry<S: Simd>(&self, simd: S, tables: &[u64; ROOM], key: usize) -> S::Bits {
        S::Bits::load(simd, &tables[usize::from(self.0[key] as u16)..])
    }
}
