//! Lists of keys, and the vector loops that make one list from others.

use core::ops::Range;
use std::vec::Vec;

use super::key::Key;
use crate::engine::simd::{Lanes, MAX_LANES, Simd};

/// A list with spare room after its end, so that a whole vector can always be read or written.
#[derive(Clone, Default)]
pub(super) struct Keys {
    room: Vec<Key>,
    len: usize,
}

/// Some keys of a list, and whatever follows them.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    room: &'a [Key],
    len: usize,
}

impl<'a> Run<'a> {
    #[inline(always)]
    pub(super) fn keys(self) -> &'a [Key] {
        &self.room[..self.len]
    }

    /// Calls `each` with every vector of keys and the mask of its lanes that are in the run.
    #[inline(always)]
    pub(super) fn for_each_vector<S: Simd>(self, simd: S, mut each: impl FnMut(S::Keys, u32)) {
        let vectors = self.keys().chunks_exact(S::Keys::LEN);
        let left = vectors.remainder().len();
        for keys in vectors {
            each(S::Keys::load(simd, keys), S::Keys::ALL);
        }
        if left > 0 {
            each(S::Keys::load(simd, &self.room[self.len - left..]), (1 << left) - 1);
        }
    }
}

#[inline(always)]
fn lanes_within<S: Simd>(left: usize) -> u32 {
    (1 << left.min(S::Keys::LEN)) - 1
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
        Run { room: &self.room[range.start..], len: range.len() }
    }

    #[inline(always)]
    pub(super) fn all(&self) -> Run<'_> {
        self.run(0..self.len)
    }

    #[inline(always)]
    pub(super) fn keys_mut(&mut self) -> &mut [Key] {
        &mut self.room[..self.len]
    }

    /// Replaces the list with a copy of `keys`.
    pub(super) fn set(&mut self, keys: &[Key]) {
        self.clear();
        self.spare(keys.len())[..keys.len()].copy_from_slice(keys);
        self.len = keys.len();
    }

    /// The room after the end, enough for `extra` more keys.
    #[inline(always)]
    fn spare(&mut self, extra: usize) -> &mut [Key] {
        if self.room.len() < self.len + extra + MAX_LANES {
            self.grow(extra);
        }
        &mut self.room[self.len..]
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, extra: usize) {
        self.room.resize(self.len + extra + MAX_LANES, 0);
    }

    /// Appends the union of each key of `these` with each of `those` that it shares no bit with.
    #[inline(always)]
    pub(super) fn add_unions<S: Simd>(&mut self, simd: S, these: Run<'_>, those: &[Key]) {
        let out = self.spare(these.len * those.len());
        let mut len = 0;
        these.for_each_vector(
            simd,
            #[inline(always)]
            |keys, lanes| {
                for &other in those {
                    let other = S::Keys::splat(simd, other);
                    let chosen = keys.disjoint(other) & lanes;
                    (keys | other).pack(chosen, &mut out[len..]);
                    len += chosen.count_ones() as usize;
                }
            },
        );
        self.len += len;
    }

    /// Replaces the list with those of `keys` that lack `bit`.
    #[inline(always)]
    pub(super) fn set_without<S: Simd>(&mut self, simd: S, keys: Run<'_>, bit: Key) {
        self.clear();
        let (out, bit) = (self.spare(keys.len), S::Keys::splat(simd, bit));
        let mut len = 0;
        keys.for_each_vector(
            simd,
            #[inline(always)]
            |keys, lanes| {
                let chosen = keys.disjoint(bit) & lanes;
                keys.pack(chosen, &mut out[len..]);
                len += chosen.count_ones() as usize;
            },
        );
        self.len = len;
    }

    /// Replaces the list with the keys of `source` that have `bit`, and takes them out of `source`.
    #[inline(always)]
    pub(super) fn take_with<S: Simd>(&mut self, simd: S, source: &mut Self, bit: Key) {
        self.clear();
        let (out, bit) = (self.spare(source.len), S::Keys::splat(simd, bit));
        let (room, end) = (source.room.as_mut_slice(), source.len);
        let (mut at, mut taken, mut left) = (0, 0, 0);
        while at < end {
            let (keys, lanes) = (S::Keys::load(simd, &room[at..]), lanes_within::<S>(end - at));
            let lacking = keys.disjoint(bit);
            keys.pack(lacking, &mut room[left..]);
            left += (lacking & lanes).count_ones() as usize;
            keys.pack(!lacking, &mut out[taken..]);
            taken += (!lacking & lanes).count_ones() as usize;
            at += S::Keys::LEN;
        }
        (self.len, source.len) = (taken, left);
    }
}
