//! 512-bit vectors, with only the extensions that the first AVX-512 servers had.

use core::arch::x86_64::*;

use super::{Integer, NIBBLE_ONES};
use crate::engine::simd::{Bits, Bitwise, Lanes, Simd, Words};

proof!(Avx512, Vector: "avx512f", "avx512bw", "bmi1", "bmi2", "popcnt");
type Proof = Avx512;

#[derive(Clone, Copy)]
pub(crate) struct Vector(__m512i);

bitwise!(Vector: _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512, _mm512_andnot_si512);

impl Lanes<Avx512, u32> for Vector {
    const LEN: usize = 16;

    #[inline(always)]
    fn splat(simd: Avx512, value: u32) -> Self {
        Self::read(&[value; 16], simd)
    }

    #[inline(always)]
    fn load(simd: Avx512, values: &[u32]) -> Self {
        Self::read(values, simd)
    }

    #[inline(always)]
    fn disjoint(self, other: Self) -> u32 {
        // SAFETY: a vector proves its instruction set.
        unsafe { _mm512_testn_epi32_mask(self.0, other.0) }.into()
    }

    #[inline(always)]
    fn pack(self, chosen: u32, out: &mut [u32]) {
        // Compressing straight into memory is very slow on AMD's Zen 4.
        // SAFETY: a vector proves its instruction set.
        Self(unsafe { _mm512_maskz_compress_epi32(chosen as u16, self.0) }).write(out);
    }
}

impl Words<Avx512> for Vector {
    #[inline(always)]
    fn decrement(self) -> Self {
        // SAFETY: a vector proves its instruction set.
        Self(unsafe { _mm512_sub_epi32(self.0, _mm512_set1_epi32(1)) })
    }

    #[inline(always)]
    fn log2(self) -> Self {
        // SAFETY: a vector proves its instruction set.
        Self(unsafe {
            // As a float, a power of two has 127 + its logarithm in the bits after the sign.
            let float = _mm512_castps_si512(_mm512_cvtepi32_ps(self.0));
            let exponent = _mm512_srli_epi32(_mm512_slli_epi32(float, 1), 24);
            _mm512_sub_epi32(exponent, _mm512_set1_epi32(127))
        })
    }

    binary! {
        shift_left(a, by) = _mm512_sllv_epi32(a, by);
        shift_right(a, by) = _mm512_srlv_epi32(a, by);
    }
}

impl Lanes<Avx512, u64> for Vector {
    const LEN: usize = 8;

    #[inline(always)]
    fn splat(_: Avx512, value: u64) -> Self {
        // SAFETY: the argument proves the instruction set.
        Self(unsafe { _mm512_set1_epi64(value as i64) })
    }

    #[inline(always)]
    fn load(simd: Avx512, values: &[u64]) -> Self {
        Self::read(values, simd)
    }

    #[inline(always)]
    fn disjoint(self, other: Self) -> u32 {
        // SAFETY: a vector proves its instruction set.
        unsafe { _mm512_testn_epi64_mask(self.0, other.0) }.into()
    }

    #[inline(always)]
    fn pack(self, chosen: u32, out: &mut [u64]) {
        // SAFETY: a vector proves its instruction set.
        Self(unsafe { _mm512_maskz_compress_epi64(chosen as u8, self.0) }).write(out);
    }
}

impl Bits<Avx512> for Vector {
    const LEN: usize = 512;

    #[inline(always)]
    fn read_from(simd: Avx512, bytes: &[u8]) -> Self {
        Self::read(bytes, simd)
    }

    #[inline(always)]
    fn write_to(self, bytes: &mut [u8]) {
        self.write(bytes);
    }

    #[inline(always)]
    fn add(&mut self, a: Self, b: Self) -> Self {
        const MAJORITY: i32 = 0xE8;
        const PARITY: i32 = 0x96;
        // SAFETY: a vector proves its instruction set.
        unsafe {
            let carries = _mm512_ternarylogic_epi64::<MAJORITY>(self.0, a.0, b.0);
            self.0 = _mm512_ternarylogic_epi64::<PARITY>(self.0, a.0, b.0);
            Self(carries)
        }
    }

    #[inline(always)]
    fn slice(simd: Avx512, bytes: &[u8], bit: u32) -> Self {
        let mut words = [0; 8];
        for (word, bytes) in words.iter_mut().zip(bytes[..512].chunks(64)) {
            let bytes = Self::read(bytes, simd).0;
            // SAFETY: `simd` proves the instruction set.
            *word = unsafe { _mm512_test_epi8_mask(bytes, _mm512_set1_epi8(1 << bit)) };
        }
        Self::read(&words, simd)
    }

    #[inline(always)]
    fn count_into(self, counter: Self) -> Self {
        let ones = Self::read(&NIBBLE_ONES, Avx512(())).0;
        // SAFETY: a vector proves its instruction set.
        Self(unsafe {
            let nibble = _mm512_set1_epi8(15);
            let low = _mm512_and_si512(self.0, nibble);
            let high = _mm512_and_si512(_mm512_srli_epi16(self.0, 4), nibble);
            let bytes =
                _mm512_add_epi8(_mm512_shuffle_epi8(ones, low), _mm512_shuffle_epi8(ones, high));
            _mm512_add_epi64(counter.0, _mm512_sad_epu8(bytes, _mm512_setzero_si512()))
        })
    }

    #[inline(always)]
    fn counted(self) -> u64 {
        // SAFETY: a vector proves its instruction set.
        unsafe { _mm512_reduce_add_epi64(self.0) as u64 }
    }
}
