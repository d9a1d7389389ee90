//! Vectors in plain Rust. One lane still spares the engines their mispredicted branches.

use core::array;
use core::ops::{BitAnd, BitOr, BitXor};

use super::{Bits, Bitwise, Lanes, Simd, Words};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Simd for Portable {
    type Words = u32;
    type Keys = u64;
    type Bits = Wide;

    #[inline(never)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }
}

macro_rules! one_lane {
    ($($int:ty)*) => {$(
        impl Bitwise for $int {
            #[inline(always)]
            fn without(self, other: Self) -> Self {
                self & !other
            }
        }

        impl Lanes<Portable, $int> for $int {
            const LEN: usize = 1;

            #[inline(always)]
            fn splat(_: Portable, value: Self) -> Self {
                value
            }

            #[inline(always)]
            fn load(_: Portable, values: &[Self]) -> Self {
                values[0]
            }

            #[inline(always)]
            fn disjoint(self, other: Self) -> u32 {
                u32::from(self & other == 0)
            }

            #[inline(always)]
            fn pack(self, _: u32, out: &mut [Self]) {
                out[0] = self;
            }
        }
    )*};
}
one_lane!(u32 u64);

impl Words<Portable> for u32 {
    #[inline(always)]
    fn decrement(self) -> Self {
        self.wrapping_sub(1)
    }

    #[inline(always)]
    fn log2(self) -> Self {
        self.trailing_zeros()
    }

    #[inline(always)]
    fn shift_left(self, by: Self) -> Self {
        self << by
    }

    #[inline(always)]
    fn shift_right(self, by: Self) -> Self {
        self >> by
    }
}

/// Words that the compiler can put in whatever vectors the target always has.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(crate) struct Wide([u64; 4]);

macro_rules! word_by_word {
    ($($trait:ident::$method:ident),*) => {$(
        impl $trait for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|i| self.0[i].$method(other.0[i])))
            }
        }
    )*};
}
word_by_word!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Bitwise for Wide {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & Self(other.0.map(|word| !word))
    }
}

impl Bits<Portable> for Wide {
    const LEN: usize = 256;

    #[inline(always)]
    fn read_from(_: Portable, bytes: &[u8]) -> Self {
        let (words, _) = bytes[..Self::LEN / 8].as_chunks();
        Self(array::from_fn(|i| u64::from_ne_bytes(words[i])))
    }

    #[inline(always)]
    fn write_to(self, bytes: &mut [u8]) {
        bytes[..Self::LEN / 8].copy_from_slice(self.0.map(u64::to_ne_bytes).as_flattened());
    }

    #[inline(always)]
    fn slice(_: Portable, bytes: &[u8], bit: u32) -> Self {
        let (eights, _) = bytes[..Self::LEN].as_chunks();
        // The product moves the lowest bit of each of eight bytes into the top byte.
        let gather = |eight: [u8; 8]| {
            let lowest = u64::from_le_bytes(eight) >> bit & 0x0101_0101_0101_0101;
            lowest.wrapping_mul(0x0102_0408_1020_4080) >> 56
        };
        Self(array::from_fn(|i| {
            (0..8).fold(0, |word, j| word | gather(eights[8 * i + j]) << (8 * j))
        }))
    }

    #[inline(always)]
    fn count_into(self, counter: Self) -> Self {
        Self(array::from_fn(|i| counter.0[i] + u64::from(self.0[i].count_ones())))
    }

    #[inline(always)]
    fn counted(self) -> u64 {
        self.0.iter().sum()
    }
}
