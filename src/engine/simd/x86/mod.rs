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
            type Words = $vector<u32>;
            type Keys = $vector<u64>;
            type Bits = $vector<u64>;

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

/// Defines a vector type, with the operations that do not depend on the width of its lanes.
macro_rules! vector {
    ($proof:ty, $vector:ident($register:ty): $($trait:ident::$method:ident = $instruction:ident),*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct $vector<T>($register, core::marker::PhantomData<T>);

        /// A value that exists only where the CPU has this instruction set.
        trait Witness {}
        impl Witness for $proof {}
        impl<T> Witness for $vector<T> {}

        $(impl<T: Integer> core::ops::$trait for $vector<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: a vector proves its instruction set.
                Self::new(unsafe { $instruction(self.0, other.0) })
            }
        })*

        impl<T: Integer> $vector<T> {
            const LANES: usize = size_of::<$register>() / size_of::<T>();

            /// Only an instruction, which is `unsafe`, or `read` has a register to give.
            #[inline(always)]
            fn new(register: $register) -> Self {
                Self(register, core::marker::PhantomData)
            }

            /// The front of `values`, for whoever shows a proof or a vector.
            #[inline(always)]
            fn read(_: impl Witness, values: &[T]) -> Self {
                let values = &values[..Self::LANES];
                // SAFETY: `values` has as many bytes as a register, and any bytes are a register.
                Self::new(unsafe { core::ptr::read_unaligned(values.as_ptr().cast()) })
            }

            #[inline(always)]
            fn write(self, out: &mut [T]) {
                let out = &mut out[..Self::LANES];
                // SAFETY: `out` has as many bytes as a register, and any bytes are integers.
                unsafe { core::ptr::write_unaligned(out.as_mut_ptr().cast(), self.0) }
            }
        }
    };
}

/// Implements `Vector` for lanes of one width.
macro_rules! lanes {
    ($proof:ty, $vector:ident<$int:ty>:
        $splat:ident, $and_not:ident, $left:ident, $right:ident
    ) => {
        impl Vector<$proof, $int> for $vector<$int> {
            const LEN: usize = Self::LANES;

            inlined! {
                fn splat(_: $proof, value: $int) -> Self {
                    // SAFETY: the argument proves the instruction set.
                    Self::new(unsafe { $splat(value as _) })
                }
                fn load(simd: $proof, values: &[$int]) -> Self {
                    Self::read(simd, values)
                }
                fn store(self, out: &mut [$int]) {
                    self.write(out);
                }
                fn without(self, other: Self) -> Self {
                    // SAFETY: a vector proves its instruction set.
                    Self::new(unsafe { $and_not(other.0, self.0) })
                }
                fn shift_left(self, by: u32) -> Self {
                    // SAFETY: a vector proves its instruction set.
                    Self::new(unsafe { $left(self.0, $splat(by as _)) })
                }
                fn shift_right(self, by: u32) -> Self {
                    // SAFETY: a vector proves its instruction set.
                    Self::new(unsafe { $right(self.0, $splat(by as _)) })
                }
            }
        }
    };
}

mod avx2;
mod avx512;

pub(crate) use avx2::Avx2;
pub(crate) use avx512::Avx512;

/// A type with no padding and no invalid values.
pub(crate) trait Integer: Copy {}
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
