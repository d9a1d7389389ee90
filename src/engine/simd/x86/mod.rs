//! AVX2 and AVX-512.
//!
//! One argument covers each use of an instruction here. A proof, such as [`Avx2`], comes only
//! from its `detect`, and a vector only from a proof or from other vectors. So whoever holds either
//! runs on a CPU that has the instructions. Each load and store first checks its slice's length.

#![allow(unsafe_code, reason = "instructions that are chosen at run time")]

/// Defines a proof of the listed CPU features. `enter` enables just the ones that were detected.
macro_rules! proof {
    ($name:ident: $($feature:tt),*) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $name(());

        impl $name {
            pub(crate) fn detect() -> Option<Self> {
                ($(std::is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }
        }

        impl Witness for $name {}

        impl Proof for $name {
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
        impl<T> Witness for $vector<T> {}

        impl Simd for $proof {
            type Words = $vector<u32>;
            type Keys = $vector<u64>;
            type Bits = $vector<u64>;
        }

        $(impl<T: Integer> core::ops::$trait for $vector<T> {
            type Output = Self;

            binary!($method = $instruction);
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
        $splat:ident, $and_not:ident, $left:ident, $right:ident, by $count:ident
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
                    Self::new(unsafe { $left(self.0, $count(by as _)) })
                }
                fn shift_right(self, by: u32) -> Self {
                    // SAFETY: a vector proves its instruction set.
                    Self::new(unsafe { $right(self.0, $count(by as _)) })
                }
            }
        }
    };
}

/// Methods that are each one instruction on two vectors.
macro_rules! binary {
    ($($method:ident = $instruction:ident),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: a vector proves its instruction set.
            Self::new(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}

/// The methods of `Shorts` that work on its `widened` lanes.
macro_rules! widening {
    ($vector:ident: $multiply_even_lanes:ident, $add:ident) => {
        inlined! {
            fn store_widened(self, out: &mut [u32]) {
                let ([low, high], out) = (self.widened(), &mut out[..Self::LANES]);
                low.write(out);
                high.write(&mut out[Self::LANES / 2..]);
            }
            fn add_products(self, factors: &[u32], sums: &mut [u64; 8]) {
                let (halves, factors) = (self.widened(), &factors[..Self::LANES]);
                let mut sum = $vector::read(self, sums).0;
                unrolled!(half in 0..2 => {
                    let factors = $vector::read(self, &factors[half * Self::LANES / 2..]);
                    let [a, b] = [$vector::<u64>::new(halves[half].0), $vector::new(factors.0)];
                    // SAFETY: a vector proves its instruction set.
                    sum = unsafe {
                        let odd = $multiply_even_lanes(a.shift_right(32).0, b.shift_right(32).0);
                        $add(sum, $add($multiply_even_lanes(a.0, b.0), odd))
                    };
                });
                $vector::<u64>::new(sum).write(sums);
            }
        }
    };
}

mod avx2;
mod avx512;
mod bytes;

pub(crate) use avx2::Avx2;
pub(crate) use avx512::{Avx512, Avx512Shorts};
