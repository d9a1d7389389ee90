//! Turning a list of keys into *slices*: a vector for each bit of a key, with a bit for each key.

use super::key::{Key, PADDING};
use super::keys::Keys;
use crate::engine::memory::OutOfMemory;
use crate::engine::simd::{Cpu, MAX_LANES, Simd, Vector, kernel, unrolled};

/// The most words in a slice.
pub(super) const MAX_SLICE_WORDS: usize = MAX_LANES / 2;

/// Slice `b` has bit `b` of every key. The keys' order within the slices is of no matter.
#[repr(align(64))]
pub(super) struct Slices([u64; 64 * MAX_SLICE_WORDS]);

impl Slices {
    pub(super) fn new() -> Self {
        Self([0; 64 * MAX_SLICE_WORDS])
    }

    /// The keys that have `bit`.
    #[inline(always)]
    pub(super) fn holders<S: Simd>(&self, simd: S, bit: u32) -> S::Bits {
        S::Bits::load(simd, &self.0[bit as usize % 64 * S::Bits::LEN..])
    }

    /// Slices `keys`, which are no more than a slice has bits. [`PADDING`] makes up the rest.
    pub(super) fn fill(&mut self, cpu: Cpu, keys: &[Key]) {
        kernel!(cpu, simd => self.pad(simd, keys.len()));
        self.0[..keys.len()].copy_from_slice(keys);
        self.transpose(cpu);
    }

    /// Replaces `out` with `keys` whose bits have been moved: bit `b` comes from bit `sources[b]`.
    /// In slices that is only a change in the order of the slices.
    pub(super) fn rearrange(
        cpu: Cpu,
        keys: &[Key],
        sources: &[u8; 64],
        out: &mut Keys,
    ) -> Result<(), OutOfMemory> {
        let (mut before, mut after) = (Self::new(), Self::new());
        out.clear();
        for keys in keys.chunks(cpu.row_bits()) {
            before.fill(cpu, keys);
            kernel!(cpu, simd => after.gather(simd, &before, sources));
            after.transpose(cpu);
            out.extend(&after.0[..keys.len()])?;
        }
        Ok(())
    }

    #[inline(always)]
    fn pad<S: Simd>(&mut self, simd: S, from: usize) {
        for vector in from / S::Bits::LEN..64 {
            S::Bits::splat(simd, PADDING).store(&mut self.0[vector * S::Bits::LEN..]);
        }
    }

    #[inline(always)]
    fn gather<S: Simd>(&mut self, simd: S, before: &Self, sources: &[u8; 64]) {
        for (bit, &source) in sources.iter().enumerate() {
            before.holders(simd, source.into()).store(&mut self.0[bit * S::Bits::LEN..]);
        }
    }

    /// In each lane the 64 vectors are a square of bits. Transposing it turns keys into slices, and
    /// slices back into keys.
    ///
    /// ```text
    /// for size in 32, 16, 8, 4, 2, 1:
    ///     in each square of 2 * size bits a side:
    ///         swap the two size × size corners off the diagonal
    /// ```
    ///
    /// Three sizes are done at a time, on eight vectors that stay in registers.
    fn transpose(&mut self, cpu: Cpu) {
        kernel!(cpu, simd => {
            self.swap_squares::<_, 8>(simd);
            self.swap_squares::<_, 1>(simd);
        });
    }

    /// Transposes squares of 8 × 8 cells, each cell `CELL` vectors high and `CELL` bits wide.
    #[inline(always)]
    fn swap_squares<S: Simd, const CELL: usize>(&mut self, simd: S) {
        for group in 0..8 {
            let words = &mut self.0[8 / CELL * group * S::Bits::LEN..];
            let mut eight = [S::Bits::splat(simd, 0); 8];
            unrolled!(i in 0..8 => {
                eight[i] = S::Bits::load(simd, &words[i * CELL * S::Bits::LEN..]);
            });
            swap_corners::<S>(simd, &mut eight, 4, CELL);
            swap_corners::<S>(simd, &mut eight, 2, CELL);
            swap_corners::<S>(simd, &mut eight, 1, CELL);
            unrolled!(i in 0..8 => eight[i].store(&mut words[i * CELL * S::Bits::LEN..]));
        }
    }
}

/// In each square of `2 * apart` cells a side, swaps the two corners off the diagonal.
#[inline(always)]
fn swap_corners<S: Simd>(simd: S, eight: &mut [S::Bits; 8], apart: usize, cell: usize) {
    let by = (apart * cell) as u32;
    let low_halves = S::Bits::splat(simd, u64::MAX / ((1 << by) + 1));
    unrolled!(upper in 0..8 => if upper & apart == 0 {
        let (a, b) = (eight[upper], eight[upper | apart]);
        let difference = (a.shift_right(by) ^ b) & low_halves;
        (eight[upper], eight[upper | apart]) = (a ^ difference.shift_left(by), b ^ difference);
    });
}
