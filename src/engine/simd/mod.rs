//! The few vector operations that the engines need, on each instruction set.
//!
//! An engine is written once, generic over [`Simd`]. All the library's `unsafe` is in `x86`.

use core::ops::{BitAnd, BitOr, BitXor};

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

/// Evaluates `$work` with `$simd` bound to the [`Simd`] value in a [`Cpu`].
macro_rules! dispatch {
    ($cpu:expr, $simd:ident => $work:expr) => {
        match $cpu {
            $crate::engine::simd::Cpu::Portable($simd) => $work,
            #[cfg(target_arch = "x86_64")]
            $crate::engine::simd::Cpu::Avx2($simd) => $work,
            #[cfg(target_arch = "x86_64")]
            $crate::engine::simd::Cpu::Avx512($simd) => $work,
        }
    };
}
pub(crate) use dispatch;

/// Makes `$body` a function of its own, compiled for the instruction set of `$simd`.
///
/// Whatever uses vectors must be inside such a body, or be `#[inline(always)]` and called from
/// one. Anywhere else it is still correct, but each operation becomes a call.
macro_rules! kernel {
    ($simd:expr, $body:expr) => {
        $simd.enter(
            #[inline(always)]
            move || $body,
        )
    };
}
pub(crate) use kernel;

/// Proof that the CPU has an instruction set. Vectors are made only from such a proof.
pub(crate) trait Simd: Copy + Send + Sync {
    /// Rows of partial boards, for the backtracker.
    type Words: Words<Self>;
    /// Sets of diagonals, for the join.
    type Keys: Lanes<Self, u64>;
    /// One bit for each of many keys, for the join.
    type Bits: Bits<Self>;

    /// Use [`kernel!`].
    fn enter<R>(self, body: impl FnOnce() -> R) -> R;
}

pub(crate) trait Bitwise:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
}

/// The most lanes that any vector has.
pub(crate) const MAX_LANES: usize = 16;

/// A vector of `LEN` integers. A set of lanes is a mask with lane 0 in bit 0.
pub(crate) trait Lanes<S, T>: Bitwise {
    const LEN: usize;
    /// The mask of every lane.
    const ALL: u32 = (1 << Self::LEN) - 1;

    fn splat(simd: S, value: T) -> Self;
    /// The first `LEN` of `values`.
    fn load(simd: S, values: &[T]) -> Self;
    /// The lanes in which `self` and `other` share no bit.
    fn disjoint(self, other: Self) -> u32;
    /// Writes the `chosen` lanes to the front of `out`, in order, and anything to the rest of its
    /// first `LEN` places.
    fn pack(self, chosen: u32, out: &mut [T]);
}

pub(crate) trait Words<S>: Lanes<S, u32> {
    /// Subtracts 1, wrapping.
    fn decrement(self) -> Self;
    /// The number of the one bit that is set; anything for other lanes.
    fn log2(self) -> Self;
    /// `by` has one number, below 32, in every lane.
    fn shift_left(self, by: Self) -> Self;
    /// `by` has one number, below 32, in every lane.
    fn shift_right(self, by: Self) -> Self;
}

/// The most bits that any [`Bits`] has.
pub(crate) const MAX_BITS: usize = 512;

/// A row of `LEN` bits.
pub(crate) trait Bits<S>: Bitwise {
    const LEN: usize;

    /// The bits of the first `LEN / 8` of `bytes`.
    fn read_from(simd: S, bytes: &[u8]) -> Self;
    /// Writes the bits to the first `LEN / 8` of `bytes`.
    fn write_to(self, bytes: &mut [u8]);
    /// Adds `a` and `b` to each bit, and returns the carries.
    #[inline(always)]
    fn add(&mut self, a: Self, b: Self) -> Self {
        let odd = a ^ b;
        let carries = a & b | odd & *self;
        *self = *self ^ odd;
        carries
    }
    /// Bit number `bit` of each of the first `LEN` of `bytes`.
    fn slice(simd: S, bytes: &[u8], bit: u32) -> Self;
    /// Adds the number of ones to `counter`, which starts as all zeros.
    fn count_into(self, counter: Self) -> Self;
    /// The number in a counter.
    fn counted(self) -> u64;
}
