//! Every way to fill a half, from the ways to fill its two quarters.

use super::key::{Key, TIED};
use super::keys::{Keys, Run};
use super::quarters::Sides;
use super::split::{Pattern, Split, Standing, West};
use crate::engine::memory::OutOfMemory;
use crate::engine::simd::{Cpu, kernel};

/// The keys of some ways to fill a half. Those whose arm ties with the west arm come last.
pub(super) struct Half<'a> {
    cpu: Cpu,
    split: &'a Split,
    /// It stops growing at this many keys, and the rest of the half waits for another round.
    batch: usize,
    keys: Keys,
}

/// Both halves are built as a top half.
#[derive(Clone, Copy)]
pub(super) enum Orientation {
    /// The top half.
    Upright,
    /// The bottom half. Its keys are turned upside down, and lose these bits.
    Flipped { without: Key },
}

impl<'a> Half<'a> {
    pub(super) fn new(cpu: Cpu, split: &'a Split, batch: usize) -> Self {
        Self { cpu, split, batch, keys: Keys::default() }
    }

    /// Joins the two sides for as many of `arms` as fit a batch, and takes those off its front. An
    /// arm's pattern says which rows the western side gets.
    pub(super) fn fill(
        &mut self,
        orientation: Orientation,
        west: West,
        sides: Sides<'_>,
        arms: &mut &[Pattern],
    ) -> Result<Run<'_>, OutOfMemory> {
        // Patterns come by rank: below the west arm, then tied with it, then of no use.
        let standing = |&arm: &Pattern| self.split.standing(west, arm);
        let usable = &arms[..arms.partition_point(|arm| standing(arm).is_some())];
        let (below, tied) =
            usable.split_at(usable.partition_point(|arm| standing(arm) == Some(Standing::Below)));

        self.keys.clear();
        let mut done = self.extend(sides, below)?;
        let untied = self.keys.len();
        done += self.extend(sides, tied)?;
        *arms = &usable[done..];

        if let Orientation::Flipped { without } = orientation {
            kernel!(self.cpu, simd => self.keys.flip(simd, !without));
        }
        kernel!(self.cpu, simd => self.keys.mask(simd, untied, Key::MAX, TIED));
        Ok(self.keys.all())
    }

    /// Returns how many of `arms` it got through.
    fn extend(
        &mut self,
        Sides { west, east }: Sides<'_>,
        arms: &[Pattern],
    ) -> Result<usize, OutOfMemory> {
        let (every_row, batch, keys) = (self.split.complement(0), self.batch, &mut self.keys);
        kernel!(self.cpu, simd => {
            let mut done = 0;
            while done < arms.len() && keys.len() < batch {
                let wests = west.using(arms[done]).keys();
                if !wests.is_empty() {
                    keys.add_unions(simd, east.using(arms[done] ^ every_row), wests)?;
                }
                done += 1;
            }
            Ok(done)
        })
    }
}
