//! Lists of keys, and the vector loops that make one list from others.

use core::ops::Range;
use std::vec::Vec;

use super::key::{Key, ONE_DIRECTION};
use crate::engine::simd::{Lanes, MAX_LANES, Simd, Vector};

/// The most keys that are read at once.
pub(super) const CHUNK: usize = 64;

/// A list with spare room after its end, so that a whole chunk can always be read or written.
#[derive(Default)]
pub(super) struct Keys {
    room: Vec<Key>,
    len: usize,
}

/// Leaves behind the room that longer lists once took.
impl Clone for Keys {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.set(self.all().keys());
        copy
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

    /// The vector that starts at key `at`. Past the end of the run, its lanes hold anything.
    #[inline(always)]
    fn vector<S: Simd>(self, simd: S, at: usize) -> S::Keys {
        S::Keys::load(simd, &self.room[at..at + S::Keys::LEN])
    }

    /// The keys from `at` on, filled up with anything.
    #[inline(always)]
    pub(super) fn chunk(self, at: usize) -> &'a [Key; CHUNK] {
        self.room[at..].first_chunk().expect("a list has a chunk to spare")
    }

    /// Calls `each` with every vector of keys and the mask of its lanes that are in the run.
    #[inline(always)]
    fn for_each<S: Simd>(self, simd: S, mut each: impl FnMut(S::Keys, u32)) {
        let mut keys = self.keys();
        while let Some((vector, rest)) = keys.split_at_checked(S::Keys::LEN) {
            each(S::Keys::load(simd, vector), S::Keys::ALL);
            keys = rest;
        }
        if !keys.is_empty() {
            each(self.vector(simd, self.len - keys.len()), (1 << keys.len()) - 1);
        }
    }

    /// The bits that any key has.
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

    /// Replaces the list with a copy of `keys`.
    pub(super) fn set(&mut self, keys: &[Key]) {
        self.clear();
        self.extend(keys);
    }

    pub(super) fn extend(&mut self, keys: &[Key]) {
        self.spare(keys.len())[..keys.len()].copy_from_slice(keys);
        self.len += keys.len();
    }

    /// The room after the end, enough for `extra` more keys.
    #[inline(always)]
    fn spare(&mut self, extra: usize) -> &mut [Key] {
        if self.room.len() < self.len + extra + CHUNK {
            self.grow(extra);
        }
        &mut self.room[self.len..]
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, extra: usize) {
        self.room.resize(self.len + extra + CHUNK, 0);
    }

    /// From key `from` on, keeps only the `kept` bits of each key and adds the `added` ones.
    #[inline(always)]
    pub(super) fn mask<S: Simd>(&mut self, simd: S, from: usize, kept: Key, added: Key) {
        let (kept, added) = (S::Keys::splat(simd, kept), S::Keys::splat(simd, added));
        self.map(
            simd,
            from,
            #[inline(always)]
            |keys| keys & kept | added,
        );
    }

    /// Turns each key upside down, and keeps only its `kept` bits.
    #[inline(always)]
    pub(super) fn flip<S: Simd>(&mut self, simd: S, kept: Key) {
        let (one, kept) = (S::Keys::splat(simd, ONE_DIRECTION), S::Keys::splat(simd, kept));
        self.map(
            simd,
            0,
            #[inline(always)]
            |keys| ((keys & one).shift_left(1) | keys.shift_right(1) & one) & kept,
        );
    }

    #[inline(always)]
    fn map<S: Simd>(&mut self, simd: S, from: usize, change: impl Fn(S::Keys) -> S::Keys) {
        let len = (self.len - from).next_multiple_of(S::Keys::LEN);
        let mut rest = &mut self.room[from..from + len];
        while let Some((keys, after)) = rest.split_at_mut_checked(S::Keys::LEN) {
            change(S::Keys::load(simd, keys)).store(keys);
            rest = after;
        }
    }

    /// Appends the union of each key of `these` with each of `those` that it shares no bit with.
    #[inline(always)]
    pub(super) fn add_unions<S: Simd>(&mut self, simd: S, these: Run<'_>, those: &[Key]) {
        let mut out = Appender::new(self.spare(these.len * those.len()));
        let mut at = 0;
        while at < these.len {
            let (keys, lanes) = (these.vector(simd, at), lanes_within::<S>(these.len - at));
            for &other in those {
                let other = S::Keys::splat(simd, other);
                out.push::<S>(keys | other, keys.disjoint(other) & lanes);
            }
            at += S::Keys::LEN;
        }
        self.len += out.len;
    }

    /// Replaces the list with those of `keys` that lack `bit`.
    #[inline(always)]
    pub(super) fn set_without<S: Simd>(&mut self, simd: S, keys: Run<'_>, bit: Key) {
        self.clear();
        let (mut out, bit) = (Appender::new(self.spare(keys.len)), S::Keys::splat(simd, bit));
        keys.for_each(
            simd,
            #[inline(always)]
            |keys, lanes| out.push::<S>(keys, keys.disjoint(bit) & lanes),
        );
        self.len = out.len;
    }

    /// Replaces the list with the keys of `source` that have `bit`, and takes them out of `source`.
    #[inline(always)]
    pub(super) fn take_with<S: Simd>(&mut self, simd: S, source: &mut Self, bit: Key) {
        self.clear();
        let (mut taken, bit) = (Appender::new(self.spare(source.len)), S::Keys::splat(simd, bit));
        // What stays is written behind what is being read.
        let (mut left, end) = (Appender::new(&mut source.room), source.len);
        let mut divide = inline_always(
            #[inline(always)]
            |at: usize, lanes: u32| {
                let keys = S::Keys::load(simd, &left.room[at..at + S::Keys::LEN]);
                let lacking = keys.disjoint(bit);
                left.push::<S>(keys, lacking & lanes);
                taken.push::<S>(keys, !lacking & lanes);
            },
        );
        let mut at = 0;
        while at + S::Keys::LEN <= end {
            divide(at, S::Keys::ALL);
            at += S::Keys::LEN;
        }
        divide(at, lanes_within::<S>(end - at));
        (self.len, source.len) = (taken.len, left.len);
    }
}

/// The mask of the lanes of a vector that has `left` keys from its start on.
#[inline(always)]
fn lanes_within<S: Simd>(left: usize) -> u32 {
    (1 << left.min(S::Keys::LEN)) - 1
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

/// An attribute can be put on a closure only where it is an argument.
#[inline(always)]
fn inline_always<F>(closure: F) -> F {
    closure
}
