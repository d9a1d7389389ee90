//! Counting by a join of half boards. `src/docs/join.md` explains it with a drawing.

use core::num::NonZeroUsize;
use std::sync::OnceLock;
use std::vec::Vec;

use super::memory::OutOfMemory;
use super::progress::Progress;
use super::simd::Cpu;
use super::threads;
use crate::parts::Part;

mod block;
mod clashes;
mod half;
mod key;
mod keys;
mod pairs;
mod quarter;
mod quarters;
mod slices;
mod split;
#[cfg(test)]
mod tests;
mod worker;

use quarters::Quarters;
use split::Split;
use worker::Worker;

/// Up to this size all eastern quarters are kept, in 60 MB. Past it they would take 500 MB, and
/// making them afresh is a small share of the work.
const MAX_SHARED_SIZE: usize = 21;

/// How many keys of each half are held at once. This is what bounds the memory for large sizes.
const BATCH: usize = 1 << 22;

/// The solutions that the units of `part` stand for.
pub(crate) fn count(
    cpu: Cpu,
    threads: NonZeroUsize,
    progress: &Progress,
    n: usize,
    part: Part,
) -> Result<u64, OutOfMemory> {
    let split = &Split::new(n);
    let units = part.share_of(split.len());
    let shared = if n <= MAX_SHARED_SIZE { 1 << (n / 2) } else { 0 };
    let easts: Vec<OnceLock<_>> = (0..shared).map(|_| OnceLock::new()).collect();
    // Neighbouring units share their western quarters, so small ones go out several to a job.
    let units_per_job =
        if n <= MAX_SHARED_SIZE { (units / 32 / threads.get() as u64).clamp(1, 64) } else { 1 };
    threads::try_sum(threads, units.div_ceil(units_per_job), Some(progress), || {
        let mut quarters = Quarters::new(cpu, split, &easts);
        let mut worker = Worker::new(cpu, split, BATCH);
        move |job| {
            let indices = job * units_per_job..units.min((job + 1) * units_per_job);
            let units = indices.map(|index| split.unit(part.item(index)));
            units.map(|unit| worker.count(unit, quarters.of(unit)?)).sum()
        }
    })
}
