//! Which diagonals two lists of keys clash on most.

use super::key::{DIAGONALS, Key};
use crate::engine::simd::unrolled;

/// For each bit, a measure of how many pairs share it. It steers the work, but never the result.
pub(super) struct Clashes([u16; Key::BITS as usize]);

impl Clashes {
    /// The higher the bit, the busier.
    pub(super) const ASCENDING: Self = Self([0; Key::BITS as usize]);

    pub(super) fn sample(these: &[Key], those: &[Key]) -> Self {
        let (these, those) = (usage(these), usage(those));
        let share =
            |usage: &[u64; 8], bit: usize| u16::from((usage[bit % 8] >> (bit / 8 * 8)) as u8);
        Self(core::array::from_fn(|bit| share(&these, bit) * share(&those, bit)))
    }

    /// The number of the busiest of `bits`, of which there is at least one.
    pub(super) fn busiest(&self, mut bits: Key) -> u32 {
        let mut best = 0;
        while bits != 0 {
            let bit = bits.trailing_zeros();
            best = best.max(u32::from(self.0[bit as usize]) * Key::BITS + bit);
            bits &= bits - 1;
        }
        best % Key::BITS
    }

    /// Where each bit of a key must come from to put `bits` side by side, in ascending order, just
    /// above the margin. Every other bit stays as it is, and is of no further use.
    pub(super) fn sources(&self, mut bits: Key) -> [u8; Key::BITS as usize] {
        let mut sources = core::array::from_fn(|bit| bit as u8);
        while bits != 0 {
            let bit = self.busiest(bits);
            bits ^= 1 << bit;
            sources[(DIAGONALS.trailing_zeros() + bits.count_ones()) as usize] = bit as u8;
        }
        sources
    }
}

/// How many of a sample of `keys` have each bit: byte `b` of word `w` counts bit `8 * b + w`.
fn usage(keys: &[Key]) -> [u64; 8] {
    let step = (keys.len() / usize::from(u8::MAX) + 1).max(32);
    let mut counts = [0; 8];
    for key in keys.iter().step_by(step) {
        unrolled!(word in 0..8 => counts[word] += key >> word & 0x0101_0101_0101_0101);
    }
    counts
}
