//! The few vector operations that the engines need, on each instruction set.
//!
//! An engine is written once, generic over [`Simd`]. All the library's `unsafe` is in `x86`.

use core::ops::{BitAnd, BitOr, BitXor};

/// Marks each function `#[inline(always)]`, which every vector operation must be.
macro_rules! inlined {
    ($($function:item)*) => {$(#[inline(always)] $function)*};
}

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use portable::Portable;
#[cfg(target_arch = "x86_64")]
pub(crate) use x86::{Avx2, Avx512};

/// An instruction set that the engines can use, narrowest first. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SimdLevel {
    /// Plain Rust, for any CPU.
    Portable,
    /// 256-bit vectors on x86-64.
    Avx2,
    /// 512-bit vectors on x86-64.
    Avx512,
}

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cpu {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Cpu {
    /// The widest instruction set up to `limit` that this CPU has.
    pub(crate) fn detect(limit: SimdLevel) -> Self {
        match limit {
            #[cfg(target_arch = "x86_64")]
            SimdLevel::Avx512 => {
                Avx512::detect().map_or_else(|| Self::detect(SimdLevel::Avx2), Self::Avx512)
            }
            #[cfg(target_arch = "x86_64")]
            SimdLevel::Avx2 => Avx2::detect().map_or(Self::Portable(Portable), Self::Avx2),
            _ => Self::Portable(Portable),
        }
    }

    /// The number of bits in a [`Simd::Bits`].
    pub(crate) fn row_bits(self) -> usize {
        fn of<S: Simd>(_: S) -> usize {
            64 * S::Bits::LEN
        }
        match self {
            Self::Portable(simd) => of(simd),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => of(simd),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => of(simd),
        }
    }

    pub(crate) fn level(self) -> SimdLevel {
        match self {
            Self::Portable(_) => SimdLevel::Portable,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => SimdLevel::Avx2,
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => SimdLevel::Avx512,
        }
    }
}

/// Runs `$body` as a function of its own, compiled for the instruction set in the [`Cpu`], with
/// `$simd` bound to its [`Simd`] value.
///
/// Whatever the body calls with vectors must be `#[inline(always)]`. Otherwise it is still correct,
/// but each operation becomes a call.
macro_rules! kernel {
    ($cpu:expr, $simd:ident => $body:expr) => {{
        use $crate::engine::simd::Cpu;
        match $cpu {
            Cpu::Portable($simd) => $simd.enter(
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2($simd) => $simd.enter(
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx512($simd) => $simd.enter(
                #[inline(always)]
                || $body,
            ),
        }
    }};
}
pub(crate) use kernel;

/// `for $index in 0..$count`, for a count of at most 8, written out turn by turn. A build that is
/// optimised for size unrolls nothing, and would keep the vectors of such a loop in memory.
macro_rules! unrolled {
    ($index:ident in 0..$count:expr => $body:expr) => {
        unrolled!(@ $index, $count, $body, 0 1 2 3 4 5 6 7)
    };
    (@ $index:ident, $count:expr, $body:expr, $($turn:literal)*) => {$(
        let $index: usize = $turn;
        if $index < $count {
            $body;
        }
    )*};
}
pub(crate) use unrolled;

/// Proof that the CPU has an instruction set. Vectors are made only from such a proof.
pub(crate) trait Simd: Copy {
    /// Rows of partial boards, for the backtracker.
    type Words: Words<Self>;
    /// Sets of diagonals, for the join.
    type Keys: Lanes<Self, u64>;
    /// One bit for each of many keys, for the join.
    type Bits: Bits<Self>;

    /// Use [`kernel!`].
    fn enter<R>(self, body: impl FnOnce() -> R) -> R;
}

/// The most lanes that any vector has.
pub(crate) const MAX_LANES: usize = 16;

/// `LEN` integers, worked on side by side.
pub(crate) trait Vector<S, T>:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const LEN: usize;

    fn splat(simd: S, value: T) -> Self;
    /// The first `LEN` of `values`.
    fn load(simd: S, values: &[T]) -> Self;
    /// Overwrites the first `LEN` of `out`.
    fn store(self, out: &mut [T]);
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// `by` is less than the width of a lane.
    fn shift_left(self, by: u32) -> Self;
    /// `by` is less than the width of a lane.
    fn shift_right(self, by: u32) -> Self;
}

/// A vector whose lanes can be chosen from. A set of lanes is a mask with lane 0 in bit 0.
pub(crate) trait Lanes<S, T>: Vector<S, T> {
    /// The mask of every lane.
    const ALL: u32 = (1 << Self::LEN) - 1;

    /// The number of lanes in a mask.
    #[inline(always)]
    fn count(lanes: u32) -> usize {
        // A portable build may have no instruction for it.
        if Self::LEN == 1 { lanes as usize } else { lanes.count_ones() as usize }
    }

    /// The lanes in which `self` and `other` share no bit.
    fn disjoint(self, other: Self) -> u32;
    /// Moves the `chosen` lanes to the front, in order, and leaves anything behind them.
    fn pack(self, chosen: u32) -> Self;
}

pub(crate) trait Words<S>: Lanes<S, u32> {
    /// Subtracts 1, wrapping.
    fn decrement(self) -> Self;
    /// The number of the one bit that is set; anything for other lanes.
    fn log2(self) -> Self;
}

/// A vector as one long row of bits.
pub(crate) trait Bits<S>: Vector<S, u64> {
    /// Adds `a` and `b` to each bit, and returns the carries.
    #[inline(always)]
    fn add(&mut self, a: Self, b: Self) -> Self {
        let odd = a ^ b;
        let carries = a & b | odd & *self;
        *self = *self ^ odd;
        carries
    }

    /// Adds the number of ones in each lane to that lane of `counts`.
    fn count_into(self, counts: Self) -> Self;
}
