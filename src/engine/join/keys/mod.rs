//! Lists of keys.

use core::ops::Range;
use std::vec;
use std::vec::Vec;

use super::key::Key;
use crate::engine::memory::{self, OutOfMemory};

mod loops;

/// The most keys that are read at once.
pub(super) const CHUNK: usize = 64;

/// A list with spare room after its end, so that a whole chunk can always be read or written.
pub(crate) struct Keys {
    room: Vec<Key>,
    len: usize,
}

impl Keys {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub(super) fn run(&self, range: Range<usize>) -> Run<'_> {
        Run { room: &self.room[range.start..], len: range.end - range.start }
    }

    #[inline(always)]
    pub(super) fn all(&self) -> Run<'_> {
        self.run(0..self.len)
    }

    /// A copy without the room that longer lists once took.
    pub(super) fn try_clone(&self) -> Result<Self, OutOfMemory> {
        let mut copy = Self { room: Vec::new(), len: 0 };
        copy.extend(self.all().keys())?;
        Ok(copy)
    }

    /// Replaces the list with a copy of `keys`.
    pub(super) fn set(&mut self, keys: &[Key]) -> Result<(), OutOfMemory> {
        self.clear();
        self.extend(keys)
    }

    pub(super) fn extend(&mut self, keys: &[Key]) -> Result<(), OutOfMemory> {
        self.spare(keys.len())?[..keys.len()].copy_from_slice(keys);
        self.len += keys.len();
        Ok(())
    }

    /// The room after the end, enough for `extra` more keys.
    #[inline(always)]
    fn spare(&mut self, extra: usize) -> Result<&mut [Key], OutOfMemory> {
        if self.room.len() < self.len + extra + CHUNK {
            self.grow(extra)?;
        }
        Ok(&mut self.room[self.len..])
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, extra: usize) -> Result<(), OutOfMemory> {
        memory::resize(&mut self.room, self.len + extra + CHUNK, 0)
    }
}

impl Default for Keys {
    fn default() -> Self {
        Self { room: vec![0; CHUNK], len: 0 }
    }
}

/// Some keys of a list, and whatever follows them.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    room: &'a [Key],
    len: usize,
}

impl<'a> Run<'a> {
    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn keys(self) -> &'a [Key] {
        &self.room[..self.len]
    }

    /// The keys from `at` on, filled up with anything.
    #[inline(always)]
    pub(super) fn chunk(self, at: usize) -> &'a [Key; CHUNK] {
        self.room[at..].first_chunk().expect("a list has a chunk to spare")
    }
}
