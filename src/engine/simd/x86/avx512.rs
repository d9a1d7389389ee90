//! 512-bit vectors, with only the extensions that the first AVX-512 servers had.

use core::arch::x86_64::*;

use super::{Integer, NIBBLE_ONES};
use crate::engine::simd::{Bits, Lanes, Simd, Vector, Words};

proof!(Avx512, Zmm: "avx512f", "avx512bw", "avx512dq", "bmi1", "bmi2", "popcnt");
vector!(Avx512, Zmm(__m512i):
    BitAnd::bitand = _mm512_and_si512,
    BitOr::bitor = _mm512_or_si512,
    BitXor::bitxor = _mm512_xor_si512
);
lanes!(Avx512, Zmm<u32>:
    _mm512_set1_epi32, _mm512_andnot_si512, _mm512_sllv_epi32, _mm512_srlv_epi32
);
lanes!(Avx512, Zmm<u64>:
    _mm512_set1_epi64, _mm512_andnot_si512, _mm512_sllv_epi64, _mm512_srlv_epi64
);

impl Lanes<Avx512, u32> for Zmm<u32> {
    #[inline(always)]
    fn disjoint(self, other: Self) -> u32 {
        // SAFETY: a vector proves its instruction set.
        unsafe { _mm512_testn_epi32_mask(self.0, other.0) }.into()
    }

    #[inline(always)]
    fn pack(self, chosen: u32) -> Self {
        // SAFETY: a vector proves its instruction set.
        Self::new(unsafe { _mm512_mask_compress_epi32(self.0, chosen as u16, self.0) })
    }
}

impl Lanes<Avx512, u64> for Zmm<u64> {
    #[inline(always)]
    fn disjoint(self, other: Self) -> u32 {
        // SAFETY: a vector proves its instruction set.
        unsafe { _mm512_testn_epi64_mask(self.0, other.0) }.into()
    }

    #[inline(always)]
    fn pack(self, chosen: u32) -> Self {
        // SAFETY: a vector proves its instruction set.
        Self::new(unsafe { _mm512_mask_compress_epi64(self.0, chosen as u8, self.0) })
    }
}

impl Words<Avx512> for Zmm<u32> {
    #[inline(always)]
    fn decrement(self) -> Self {
        // SAFETY: a vector proves its instruction set.
        Self::new(unsafe { _mm512_sub_epi32(self.0, _mm512_set1_epi32(1)) })
    }

    #[inline(always)]
    fn log2(self) -> Self {
        // SAFETY: a vector proves its instruction set.
        Self::new(unsafe {
            // As a float, a power of two has 127 + its logarithm in the bits after the sign.
            let float = _mm512_castps_si512(_mm512_cvtepi32_ps(self.0));
            let exponent = _mm512_srli_epi32(_mm512_slli_epi32(float, 1), 24);
            _mm512_sub_epi32(exponent, _mm512_set1_epi32(127))
        })
    }
}

impl Bits<Avx512> for Zmm<u64> {
    #[inline(always)]
    fn add(&mut self, a: Self, b: Self) -> Self {
        const MAJORITY: i32 = 0xE8;
        const PARITY: i32 = 0x96;
        // SAFETY: a vector proves its instruction set.
        unsafe {
            let carries = _mm512_ternarylogic_epi64::<MAJORITY>(self.0, a.0, b.0);
            self.0 = _mm512_ternarylogic_epi64::<PARITY>(self.0, a.0, b.0);
            Self::new(carries)
        }
    }

    #[inline(always)]
    fn count_into(self, counts: Self) -> Self {
        let ones = Zmm::read(self, &NIBBLE_ONES).0;
        // SAFETY: a vector proves its instruction set.
        Self::new(unsafe {
            let nibble = _mm512_set1_epi8(15);
            let low = _mm512_shuffle_epi8(ones, _mm512_and_si512(self.0, nibble));
            let high =
                _mm512_shuffle_epi8(ones, _mm512_and_si512(_mm512_srli_epi16(self.0, 4), nibble));
            let sums = _mm512_sad_epu8(_mm512_add_epi8(low, high), _mm512_setzero_si512());
            _mm512_add_epi64(counts.0, sums)
        })
    }
}
