//! AVX2 and AVX-512.
//!
//! One argument covers each use of an instruction here. A proof ([`Avx2`] or [`Avx512`]) comes only
//! from its `detect`, and a vector only from a proof or from other vectors. So whoever holds either
//! runs on a CPU that has the instructions. Each load and store first checks its slice's length.

#![allow(unsafe_code, reason = "instructions that are chosen at run time")]

/// Defines a proof of the listed CPU features. `enter` enables just the ones that were detected.
macro_rules! proof {
    ($name:ident, $vector:ident: $($feature:tt),*) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $name(());

        impl $name {
            pub(crate) fn detect() -> Option<Self> {
                ($(std::is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }
        }

        impl Simd for $name {
            type Words = $vector;
            type Keys = $vector;
            type Bits = $vector;

            #[inline(always)]
            fn enter<R>(self, body: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])*
                fn enabled<R>(body: impl FnOnce() -> R) -> R {
                    body()
                }
                // SAFETY: `self` exists, so `detect` found these features.
                unsafe { enabled(body) }
            }
        }
    };
}

/// Defines methods that are each one instruction on two vectors.
macro_rules! binary {
    ($($method:ident($a:ident, $b:ident) = $instruction:ident($first:ident, $second:ident);)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            let ($a, $b) = (self.0, other.0);
            // SAFETY: a vector proves its instruction set.
            Self(unsafe { $instruction($first, $second) })
        }
    )*};
}

macro_rules! bitwise {
    ($vector:ident: $and:ident, $or:ident, $xor:ident, $and_not:ident) => {
        impl core::ops::BitAnd for $vector {
            type Output = Self;
            binary!(bitand(a, b) = $and(a, b););
        }
        impl core::ops::BitOr for $vector {
            type Output = Self;
            binary!(bitor(a, b) = $or(a, b););
        }
        impl core::ops::BitXor for $vector {
            type Output = Self;
            binary!(bitxor(a, b) = $xor(a, b););
        }
        impl Bitwise for $vector {
            binary!(without(a, b) = $and_not(b, a););
        }

        impl $vector {
            /// The front of `values`. The second argument proves the instruction set.
            #[inline(always)]
            fn read<T: Integer>(values: &[T], _: Proof) -> Self {
                let values = &values[..size_of::<Self>() / size_of::<T>()];
                // SAFETY: `values` has as many bytes as a vector, and any bytes are a vector.
                Self(unsafe { core::ptr::read_unaligned(values.as_ptr().cast()) })
            }

            /// Overwrites the front of `out`.
            #[inline(always)]
            fn write<T: Integer>(self, out: &mut [T]) {
                let out = &mut out[..size_of::<Self>() / size_of::<T>()];
                // SAFETY: `out` has as many bytes as a vector, and any bytes are integers.
                unsafe { core::ptr::write_unaligned(out.as_mut_ptr().cast(), self.0) }
            }
        }
    };
}

mod avx2;
mod avx512;

pub(crate) use avx2::Avx2;
pub(crate) use avx512::Avx512;

/// A type with no padding and no invalid values.
trait Integer {}
impl Integer for u8 {}
impl Integer for u32 {}
impl Integer for u64 {}

/// The ones in each number below 16, once for each 128 bits of a vector.
const NIBBLE_ONES: [u8; 64] = {
    let mut ones = [0; 64];
    let mut i = 0;
    while i < ones.len() {
        ones[i] = (i % 16).count_ones() as u8;
        i += 1;
    }
    ones
};
