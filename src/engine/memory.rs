//! Asking for memory without ending the process when there is none.
//!
//! A buffer that grows with the problem grows through [`resize`], [`collect`] or `try_reserve`.
//! All else is small, and is covered by the check for [`BASELINE`] before a search starts.

use core::hint::black_box;
use std::collections::TryReserveError;
use std::vec::Vec;

use super::error::SolveError;

/// Enough for a search's tables and one worker, without its growing buffers.
pub(crate) const BASELINE: usize = 4 << 20;

/// The system refused an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

impl From<OutOfMemory> for SolveError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// `Vec::resize`, which leaves `list` as it was if it fails.
pub(crate) fn resize<T: Clone>(list: &mut Vec<T>, len: usize, value: T) -> Result<(), OutOfMemory> {
    list.try_reserve(len.saturating_sub(list.len()))?;
    list.resize(len, value);
    Ok(())
}

/// `Iterator::collect`.
pub(crate) fn collect<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>, OutOfMemory> {
    let mut list = Vec::new();
    for item in items {
        list.try_reserve(1)?;
        list.push(item);
    }
    Ok(list)
}

/// Holds `bytes` of address space until the result is dropped. The pages are never touched, so
/// this takes no physical memory and hardly any time.
pub(crate) fn probe(bytes: usize) -> Result<Vec<u8>, OutOfMemory> {
    let mut room = Vec::new();
    room.try_reserve_exact(bytes)?;
    // The optimiser may assume that an unused allocation succeeds.
    Ok(black_box(room))
}
