//! Vectors in plain Rust. One lane still spares the engines their mispredicted branches.

use super::vector::{Bits, Lanes, Proof, Simd, Vector, Words};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Simd for Portable {
    type Words = u32;
    type Keys = u64;
    type Bits = Wide;
}

impl Proof for Portable {
    #[inline(never)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }
}

macro_rules! one_lane {
    ($($int:ty)*) => {$(
        impl Vector<Portable, $int> for $int {
            const LEN: usize = 1;

            inlined! {
                fn splat(_: Portable, value: Self) -> Self { value }
                fn load(_: Portable, values: &[Self]) -> Self { values[0] }
                fn store(self, out: &mut [Self]) { out[0] = self }
                fn without(self, other: Self) -> Self { self & !other }
                fn shift_left(self, by: u32) -> Self { self << by }
                fn shift_right(self, by: u32) -> Self { self >> by }
            }
        }

        impl Lanes<Portable, $int> for $int {
            inlined! {
                fn disjoint(self, other: Self) -> u32 { u32::from(self & other == 0) }
                fn pack(self, _: u32) -> Self { self }
            }
        }
    )*};
}
one_lane!(u32 u64);

impl Words<Portable> for u32 {
    inlined! {
        fn decrement(self) -> Self { self.wrapping_sub(1) }
        fn log2(self) -> Self { self.trailing_zeros() }
    }
}

/// Lanes that the compiler can put in the 128-bit vectors that most targets always have.
#[derive(Clone, Copy)]
pub(crate) struct Wide([u64; 2]);

impl Wide {
    #[inline(always)]
    fn zip(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([op(a[0], b[0]), op(a[1], b[1])])
    }
}

operators!(Wide, |a, b| a.zip(b, |a, b| a & b), a.zip(b, |a, b| a | b), a.zip(b, |a, b| a ^ b));

impl Vector<Portable, u64> for Wide {
    const LEN: usize = 2;

    inlined! {
        fn splat(_: Portable, value: u64) -> Self { Self([value; 2]) }
        fn load(_: Portable, values: &[u64]) -> Self { Self(values[..2].as_chunks().0[0]) }
        fn store(self, out: &mut [u64]) { out[..2].as_chunks_mut().0[0] = self.0 }
        fn without(self, other: Self) -> Self { self.zip(other, |a, b| a & !b) }
        fn shift_left(self, by: u32) -> Self { self.zip(self, |a, _| a << by) }
        fn shift_right(self, by: u32) -> Self { self.zip(self, |a, _| a >> by) }
    }
}

impl Bits<Portable> for Wide {
    inlined! {
        fn count_into(self, counts: Self) -> Self {
            self.zip(counts, |bits, count| count + u64::from(bits.count_ones()))
        }
    }
}
