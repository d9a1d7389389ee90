//! Testing one key against hundreds at once.
//!
//! A block is stored bit-sliced. The bits that matter are covered by a few *windows*. For each
//! value of a window, a table has one bit for every member: set if the member shares no bit with
//! that value. So the members that fit a key are the AND of one entry from each table.

use std::boxed::Box;

use super::key::{Key, MARGIN};
use crate::engine::simd::{Bits, Bitwise, MAX_BITS, Simd, kernel};

const MIN_WINDOWS: usize = 4;
const MAX_WINDOWS: usize = 6;
/// The bytes in a table. All of them together must fit the first-level cache.
const TABLE: usize = 4096;
/// Longer than the tables need, so that no `u16` is out of bounds as an offset into one.
const ROOM: usize = MAX_WINDOWS * TABLE + u16::MAX as usize;
/// The keys whose offsets are worked out at once.
const CHUNK: usize = 64;

/// The bytes in an entry.
const fn entry<S: Simd>() -> usize {
    S::Bits::LEN / 8
}

/// The bits in a window.
const fn width<S: Simd>() -> u32 {
    (TABLE / entry::<S>()).ilog2()
}

/// The tables of up to `S::Bits::LEN` members.
pub(super) struct Block(Box<Tables>);

#[repr(align(64))]
struct Tables([u8; ROOM]);

impl Block {
    pub(super) fn new() -> Self {
        Self(Box::new(Tables([0; ROOM])))
    }

    /// The number of pairs of a key and a member that have none of `bits` in common, or `None` if
    /// those take too many windows.
    pub(super) fn count_pairs<S: Simd>(
        &mut self,
        simd: S,
        keys: &[Key],
        members: &[Key],
        bits: Key,
    ) -> Option<u64> {
        let mut starts = [MARGIN; MAX_WINDOWS];
        let (mut windows, mut uncovered) = (0, bits);
        while uncovered != 0 {
            let start = uncovered.trailing_zeros();
            *starts.get_mut(windows)? = start;
            windows += 1;
            uncovered &= !(((1 << width::<S>()) - 1) << start);
        }
        self.fill(simd, members, &starts[..windows.max(MIN_WINDOWS)]);
        Some(match windows {
            ..=MIN_WINDOWS => self.count::<S, MIN_WINDOWS>(simd, keys, starts, bits),
            5 => self.count::<S, 5>(simd, keys, starts, bits),
            _ => self.count::<S, MAX_WINDOWS>(simd, keys, starts, bits),
        })
    }

    fn fill<S: Simd>(&mut self, simd: S, members: &[Key], starts: &[u32]) {
        let (tables, _) = self.0.0.as_chunks_mut::<TABLE>();
        kernel!(simd, {
            let mut values = [0; MAX_BITS];
            values[..members.len()].fill(1);
            let everyone = S::Bits::slice(simd, &values, 0);
            for (table, start) in tables.iter_mut().zip(starts) {
                for (value, member) in values.iter_mut().zip(members) {
                    *value = (member >> start) as u8;
                }
                everyone.write_to(table);
                for bit in 0..width::<S>() {
                    let holders = S::Bits::slice(simd, &values, bit);
                    let (lacking, having) = table.split_at_mut(entry::<S>() << bit);
                    let lacking = lacking.chunks_exact(entry::<S>());
                    for (entry, fits) in having.chunks_exact_mut(entry::<S>()).zip(lacking) {
                        S::Bits::read_from(simd, fits).without(holders).write_to(entry);
                    }
                }
            }
        });
    }

    fn count<S: Simd, const WINDOWS: usize>(
        &self,
        simd: S,
        keys: &[Key],
        starts: [u32; MAX_WINDOWS],
        bits: Key,
    ) -> u64 {
        let tables = &*self.0;
        kernel!(simd, {
            let zero = S::Bits::read_from(simd, &[0; MAX_BITS / 8]);
            // Carry-save adders leave one vector in eight to have its ones counted.
            let [mut singles, mut ones, mut twos, mut fours, mut eights] = [zero; 5];
            let mut offsets = [[0; CHUNK]; WINDOWS];
            for chunk in keys.chunks(CHUNK) {
                for (offsets, start) in offsets.iter_mut().zip(starts) {
                    let shift = start - entry::<S>().ilog2();
                    let mask = bits >> shift & (TABLE - entry::<S>()) as Key;
                    for (offset, key) in offsets.iter_mut().zip(chunk) {
                        *offset = key >> shift & mask;
                    }
                }
                let fits = tables.fits(simd, &offsets);
                for octet in 0..chunk.len() / 8 {
                    let at = 8 * octet % CHUNK;
                    let (a, b) =
                        (ones.add(fits(at), fits(at + 1)), ones.add(fits(at + 2), fits(at + 3)));
                    let low = twos.add(a, b);
                    let (a, b) = (
                        ones.add(fits(at + 4), fits(at + 5)),
                        ones.add(fits(at + 6), fits(at + 7)),
                    );
                    let high = twos.add(a, b);
                    eights = fours.add(low, high).count_into(eights);
                }
                for at in chunk.len() / 8 * 8..chunk.len() {
                    singles = fits(at).count_into(singles);
                }
            }
            ones.count_into(singles).counted()
                + 2 * twos.count_into(zero).counted()
                + 4 * fours.count_into(zero).counted()
                + 8 * eights.counted()
        })
    }
}

impl Tables {
    /// The members that fit a key, by its place in `offsets`.
    #[inline(always)]
    fn fits<S: Simd, const WINDOWS: usize>(
        &self,
        simd: S,
        offsets: &[[Key; CHUNK]; WINDOWS],
    ) -> impl Fn(usize) -> S::Bits {
        #[inline(always)]
        move |key| {
            let mut fits = S::Bits::read_from(simd, &self.0[usize::from(offsets[0][key] as u16)..]);
            for (window, offsets) in offsets.iter().enumerate().skip(1) {
                let offset = window * TABLE + usize::from(offsets[key] as u16);
                fits = fits & S::Bits::read_from(simd, &self.0[offset..]);
            }
            fits
        }
    }
}
