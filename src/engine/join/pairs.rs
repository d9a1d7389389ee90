//! Counting the pairs of keys from two lists that share no bit.

use std::vec;
use std::vec::Vec;

use super::block::Block;
use super::key::Key;
use super::keys::{Keys, Run};
use crate::engine::simd::{Bits, Lanes, Simd, kernel};

/// Working space for counting pairs.
pub(super) struct Pairs<S> {
    divider: Divider<S>,
    members: Keys,
    /// The keys and the members at each depth of the recursion.
    levels: Vec<[Keys; 2]>,
}

impl<S: Simd> Pairs<S> {
    pub(super) fn new(simd: S) -> Self {
        Self {
            divider: Divider { simd, block: Block::new(), clashes: [0; Key::BITS as usize] },
            members: Keys::default(),
            levels: vec![Default::default(); Key::BITS as usize],
        }
    }

    pub(super) fn count(&mut self, these: Run<'_>, those: Run<'_>) -> u64 {
        let simd = self.divider.simd;
        let (short, long) =
            if these.keys().len() < those.keys().len() { (these, those) } else { (those, these) };
        let (keys, members) =
            if short.keys().len() * 8 < long.keys().len() { (long, short) } else { (short, long) };
        self.members.set(members.keys());
        let shared = union(simd, keys.keys()) & union(simd, members.keys());
        if members.keys().len() > S::Bits::LEN {
            let (keys, members) = (usage(simd, keys.keys()), usage(simd, members.keys()));
            self.divider.clashes = core::array::from_fn(|bit| {
                u16::from(keys[bit % 8][bit / 8]) * u16::from(members[bit % 8][bit / 8])
            });
        }
        self.divider.count(keys, &mut self.members, shared, &mut self.levels)
    }
}

fn union<S: Simd>(simd: S, keys: &[Key]) -> Key {
    kernel!(simd, keys.iter().fold(0, |union, key| union | key))
}

/// How many of a sample of `keys` have each bit.
fn usage<S: Simd>(simd: S, keys: &[Key]) -> [[u8; 8]; 8] {
    let step = keys.len() / 200 + 1;
    kernel!(simd, {
        let mut counts = [0u64; 8];
        for key in keys.iter().step_by(step) {
            for (shift, count) in counts.iter_mut().enumerate() {
                *count += key >> shift & 0x0101_0101_0101_0101;
            }
        }
        counts.map(u64::to_le_bytes)
    })
}

struct Divider<S> {
    simd: S,
    block: Block,
    /// For each bit, a measure of how many pairs share it.
    clashes: [u16; Key::BITS as usize],
}

impl<S: Simd> Divider<S> {
    /// Counts the pairs, given that none shares a bit outside `shared`.
    ///
    /// The members that have the busiest bit need meet only the keys that lack it, which is about
    /// half. Dividing so until they fit a block leaves each key few blocks to meet.
    fn count(
        &mut self,
        keys: Run<'_>,
        members: &mut Keys,
        mut shared: Key,
        levels: &mut [[Keys; 2]],
    ) -> u64 {
        let simd = self.simd;
        let mut total = 0;
        loop {
            let (key_count, member_count) = (keys.keys().len(), members.len());
            if member_count <= S::Bits::LEN || key_count == 0 || shared == 0 {
                let vectors = member_count.div_ceil(S::Keys::LEN);
                if key_count * vectors <= 4 * key_count + 400 || shared == 0 {
                    return total + compare_all(simd, keys, members.all());
                }
                shared &= union(simd, members.all().keys());
                if let Some(pairs) =
                    self.block.count_pairs(simd, keys.keys(), members.all().keys(), shared)
                {
                    return total + pairs;
                }
            }
            let ([lacking, having], deeper) =
                levels.split_first_mut().expect("a level for each bit");
            let bit = self.busiest(shared);
            shared ^= bit;
            let (keys_out, members_out, source) = (&mut *lacking, &mut *having, &mut *members);
            kernel!(simd, {
                members_out.take_with(simd, source, bit);
                keys_out.set_without(simd, keys, bit);
            });
            total += self.count(lacking.all(), having, shared, deeper);
        }
    }

    fn busiest(&self, mut bits: Key) -> Key {
        let mut best = 0;
        while bits != 0 {
            let bit = bits.trailing_zeros();
            best = best.max(u32::from(self.clashes[bit as usize]) << 8 | bit);
            bits &= bits - 1;
        }
        1 << (best & 63)
    }
}

/// Tries every pair, which is quickest where one list is very short.
fn compare_all<S: Simd>(simd: S, these: Run<'_>, those: Run<'_>) -> u64 {
    let (short, long) =
        if these.keys().len() < those.keys().len() { (these, those) } else { (those, these) };
    kernel!(simd, {
        let mut total = 0;
        long.for_each_vector(
            simd,
            #[inline(always)]
            |keys, lanes| {
                for &other in short.keys() {
                    total += u64::from(
                        (keys.disjoint(S::Keys::splat(simd, other)) & lanes).count_ones(),
                    );
                }
            },
        );
        total
    })
}
