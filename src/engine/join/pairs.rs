//! Counting the pairs of keys from two lists that share no bit.

use core::mem::{replace, take};
use std::boxed::Box;
use std::vec::Vec;

use super::block::Block;
use super::clashes::Clashes;
use super::key::{DIAGONALS, Key, TIED};
use super::keys::{Keys, Run};
use super::slices::Slices;
use crate::engine::memory::OutOfMemory;
use crate::engine::simd::{Cpu, kernel};

/// From this length on, the longer list is the better one to make blocks of.
const LONG_MEMBERS: usize = 4000;

/// From this many members on, each key meets enough blocks to repay moving its bits.
const REARRANGED_MEMBERS: usize = 8000;

/// Numbers of pairs, by whether the first key is [`TIED`] and then by whether the second is.
pub(super) type Counts = [[u64; 2]; 2];

/// Working space for counting pairs.
pub(super) struct Pairs {
    divider: Divider,
    keys: Keys,
    members: Keys,
    /// The keys and the members at each depth of the recursion, which uses up a bit a level.
    levels: Vec<[Keys; 2]>,
}

impl Pairs {
    pub(super) fn new(cpu: Cpu) -> Self {
        Self {
            divider: Divider {
                cpu,
                block: Block::new(),
                clashes: Clashes::ASCENDING,
                counts: Counts::default(),
            },
            keys: Keys::default(),
            members: Keys::default(),
            levels: (0..Key::BITS).map(|_| Default::default()).collect(),
        }
    }

    /// Counts the pairs that share no diagonal. In each list the tied keys come last.
    pub(super) fn count(&mut self, these: Run<'_>, those: Run<'_>) -> Result<Counts, OutOfMemory> {
        let cpu = self.divider.cpu;
        // Members cost their tables once, and keys a lookup in many blocks.
        let swapped = if these.len().max(those.len()) > LONG_MEMBERS {
            these.len() > those.len()
        } else {
            these.len() <= those.len()
        };
        let (mut keys, members) = if swapped { (those, these) } else { (these, those) };
        if members.len() > cpu.row_bits() {
            self.divider.clashes = Clashes::sample(keys.keys(), members.keys());
        }
        let mut shared = union(cpu, keys) & DIAGONALS;
        if members.len() > REARRANGED_MEMBERS {
            // With the busiest bits on top, dividing leaves the rest in the fewest windows.
            shared &= union(cpu, members);
            let sources = replace(&mut self.divider.clashes, Clashes::ASCENDING).sources(shared);
            Slices::rearrange(cpu, keys.keys(), &sources, &mut self.keys)?;
            Slices::rearrange(cpu, members.keys(), &sources, &mut self.members)?;
            (keys, shared) = (self.keys.all(), DIAGONALS & !(DIAGONALS << shared.count_ones()));
        } else {
            self.members.set(members.keys())?;
        }
        self.divider.count(keys, &mut self.members, shared, &mut self.levels)?;
        let [[a, b], [c, d]] = take(&mut self.divider.counts);
        Ok(if swapped { [[a, c], [b, d]] } else { [[a, b], [c, d]] })
    }
}

fn union(cpu: Cpu, keys: Run<'_>) -> Key {
    kernel!(cpu, simd => keys.union(simd))
}

struct Divider {
    cpu: Cpu,
    block: Box<Block>,
    clashes: Clashes,
    counts: Counts,
}

impl Divider {
    /// Counts the pairs, given that none shares a diagonal outside `shared`.
    ///
    /// The members that have the busiest bit need meet only the keys that lack it, which is about
    /// half. Dividing so until they fit a block leaves each key few blocks to meet.
    ///
    /// ```text
    /// while the members do not fit a block:
    ///     bit = the busiest bit of `shared`
    ///     count(the keys without bit, the members with bit)
    ///     members = the members without bit
    /// test every key against the block of members
    /// ```
    fn count(
        &mut self,
        keys: Run<'_>,
        members: &mut Keys,
        mut shared: Key,
        levels: &mut [[Keys; 2]],
    ) -> Result<(), OutOfMemory> {
        if keys.len() == 0 {
            return Ok(());
        }
        while members.len() > self.cpu.row_bits() && shared != 0 {
            let ([lacking, having], deeper) =
                levels.split_first_mut().expect("a level for each bit");
            let bit = 1 << self.clashes.busiest(shared);
            shared ^= bit;
            kernel!(self.cpu, simd => having.take_with(simd, members, bit))?;
            kernel!(self.cpu, simd => lacking.set_without(simd, keys, bit))?;
            self.count(lacking.all(), having, shared, deeper)?;
        }
        shared &= union(self.cpu, members.all());
        let untied = keys.keys().partition_point(|key| key & TIED == 0);
        // More than one block only if the members are all alike.
        for members in members.all().keys().chunks(self.cpu.row_bits()) {
            self.block.fill(self.cpu, members, shared);
            for (tied, range) in [0..untied, untied..keys.len()].into_iter().enumerate() {
                if !range.is_empty() {
                    let [all, with_tied] =
                        kernel!(self.cpu, simd => self.block.count(simd, keys, range));
                    self.counts[tied][0] += all - with_tied;
                    self.counts[tied][1] += with_tied;
                }
            }
        }
        Ok(())
    }
}
