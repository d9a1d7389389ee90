//! Lists of keys, and the vector loops over them.

use core::ops::Range;
use std::vec;
use std::vec::Vec;

use super::key::{Key, ONE_DIRECTION};
use crate::engine::memory::{self, OutOfMemory};
use crate::engine::simd::{Lanes, MAX_LANES, Simd, Vector};

/// The most keys that are read at once.
pub(super) const CHUNK: usize = 64;

/// A list with spare room after its end, so that a whole chunk can always be read or written.
pub(super) struct Keys {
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
            memory::resize(&mut self.room, self.len + extra + CHUNK, 0)?;
        }
        Ok(&mut self.room[self.len..])
    }
}

impl Default for Keys {
    fn default() -> Self {
        Self { room: vec![0; CHUNK], len: 0 }
    }
}

/// Some keys of a list, and whatever follows them.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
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

/// Runs `$body` for each vector of `$len` keys, with its start and the mask of its lanes that hold
/// one of them. The last has its own copy of the body, so that the others need no mask.
macro_rules! for_each_vector {
    ($len:expr, |$at:ident, $lanes:ident| $body:block) => {{
        let (len, mut $at) = ($len, 0);
        while $at + S::Keys::LEN <= len {
            let $lanes = S::Keys::ALL;
            $body
            $at += S::Keys::LEN;
        }
        if $at < len {
            let $lanes = (1 << (len - $at)) - 1;
            $body
        }
    }};
}

#[inline(always)]
fn load<S: Simd>(simd: S, keys: &[Key], at: usize) -> S::Keys {
    S::Keys::load(simd, &keys[at..at + S::Keys::LEN])
}

impl Run<'_> {
    /// The bits that any key has.
    ///
    /// ```text
    /// for key in self: union |= key
    /// ```
    #[inline(always)]
    pub(super) fn union<S: Simd>(self, simd: S) -> Key {
        let (whole, rest) = self.keys().split_at(self.len - self.len % S::Keys::LEN);
        let mut union = S::Keys::splat(simd, 0);
        for keys in whole.chunks_exact(S::Keys::LEN) {
            union = union | S::Keys::load(simd, keys);
        }
        let mut lanes = [0; MAX_LANES];
        union.store(&mut lanes);
        lanes[..S::Keys::LEN].iter().chain(rest).fold(0, |union, key| union | key)
    }
}

impl Keys {
    /// From key `from` on, keeps only the `kept` bits of each key and adds the `added` ones.
    ///
    /// ```text
    /// for key in self[from..]: key = key & kept | added
    /// ```
    #[inline(always)]
    pub(super) fn mask<S: Simd>(&mut self, simd: S, from: usize, kept: Key, added: Key) {
        let (kept, added) = (S::Keys::splat(simd, kept), S::Keys::splat(simd, added));
        for keys in self.vectors::<S>(from) {
            (S::Keys::load(simd, keys) & kept | added).store(keys);
        }
    }

    /// Turns each key upside down, and keeps only its `kept` bits.
    ///
    /// ```text
    /// for key in self: key = (key with each pair of bits swapped) & kept
    /// ```
    #[inline(always)]
    pub(super) fn flip<S: Simd>(&mut self, simd: S, kept: Key) {
        let (one, kept) = (S::Keys::splat(simd, ONE_DIRECTION), S::Keys::splat(simd, kept));
        for keys in self.vectors::<S>(0) {
            let upright = S::Keys::load(simd, keys);
            (((upright & one).shift_left(1) | upright.shift_right(1) & one) & kept).store(keys);
        }
    }

    #[inline(always)]
    fn vectors<S: Simd>(&mut self, from: usize) -> impl Iterator<Item = &mut [Key]> {
        self.room[from..self.len + S::Keys::LEN - 1].chunks_exact_mut(S::Keys::LEN)
    }

    /// Appends the union of each key of `these` with each of `those` that it shares no bit with.
    ///
    /// ```text
    /// for a in these, a vector at a time:
    ///     for b in those:
    ///         if a & b == 0: push a | b
    /// ```
    #[inline(always)]
    pub(super) fn add_unions<S: Simd>(
        &mut self,
        simd: S,
        these: Run<'_>,
        those: &[Key],
    ) -> Result<(), OutOfMemory> {
        let mut out = Appender::new(self.spare(these.len * those.len())?);
        // These runs are a vector or two long, so a mask is cheaper than a branch for the last.
        let mut at = 0;
        while at < these.len {
            let keys = load(simd, these.room, at);
            let lanes = (1 << S::Keys::LEN.min(these.len - at)) - 1;
            for &other in those {
                let other = S::Keys::splat(simd, other);
                out.push::<S>(keys | other, keys.disjoint(other) & lanes);
            }
            at += S::Keys::LEN;
        }
        self.len += out.len;
        Ok(())
    }

    /// Replaces the list with the keys of `source` that lack `bit`.
    ///
    /// ```text
    /// for key in source:
    ///     if key & bit == 0: push key
    /// ```
    #[inline(always)]
    pub(super) fn set_without<S: Simd>(
        &mut self,
        simd: S,
        source: Run<'_>,
        bit: Key,
    ) -> Result<(), OutOfMemory> {
        self.clear();
        let (mut out, bit) = (Appender::new(self.spare(source.len)?), S::Keys::splat(simd, bit));
        for_each_vector!(source.len, |at, lanes| {
            let keys = load(simd, source.room, at);
            out.push::<S>(keys, keys.disjoint(bit) & lanes);
        });
        self.len = out.len;
        Ok(())
    }

    /// Replaces the list with the keys of `source` that have `bit`, and takes them out of `source`.
    ///
    /// ```text
    /// for key in source:
    ///     if key & bit == 0: keep key in source
    ///     else: push key
    /// ```
    #[inline(always)]
    pub(super) fn take_with<S: Simd>(
        &mut self,
        simd: S,
        source: &mut Self,
        bit: Key,
    ) -> Result<(), OutOfMemory> {
        self.clear();
        let (mut taken, bit) = (Appender::new(self.spare(source.len)?), S::Keys::splat(simd, bit));
        // What stays is written behind what is being read.
        let mut left = Appender::new(&mut source.room);
        for_each_vector!(source.len, |at, lanes| {
            let keys = load(simd, left.room, at);
            let lacking = keys.disjoint(bit);
            left.push::<S>(keys, lacking & lanes);
            taken.push::<S>(keys, !lacking & lanes);
        });
        (self.len, source.len) = (taken.len, left.len);
        Ok(())
    }
}

/// Writes chosen lanes one after another.
struct Appender<'a> {
    room: &'a mut [Key],
    len: usize,
}

impl<'a> Appender<'a> {
    #[inline(always)]
    fn new(room: &'a mut [Key]) -> Self {
        // With this known, each `push` needs one comparison to check its bounds.
        assert!(room.len() >= MAX_LANES);
        Self { room, len: 0 }
    }

    #[inline(always)]
    fn push<S: Simd>(&mut self, keys: S::Keys, chosen: u32) {
        assert!(self.len <= self.room.len() - MAX_LANES);
        keys.pack(chosen).store(&mut self.room[self.len..self.len + S::Keys::LEN]);
        self.len += S::Keys::count(chosen);
    }
}
