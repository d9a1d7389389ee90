//! 256-bit vectors.

use core::arch::x86_64::*;

use super::{Integer, NIBBLE_ONES};
use crate::engine::simd::{Bits, Lanes, Simd, Vector, Words};

proof!(Avx2, Ymm: "avx2", "bmi1", "bmi2", "popcnt");
vector!(Avx2, Ymm(__m256i):
    BitAnd::bitand = _mm256_and_si256,
    BitOr::bitor = _mm256_or_si256,
    BitXor::bitxor = _mm256_xor_si256
);
lanes!(Avx2, Ymm<u32>:
    _mm256_set1_epi32, _mm256_andnot_si256, _mm256_sllv_epi32, _mm256_srlv_epi32
);
lanes!(Avx2, Ymm<u64>:
    _mm256_set1_epi64x, _mm256_andnot_si256, _mm256_sllv_epi64, _mm256_srlv_epi64
);

/// The order of 32-bit words that moves the `chosen` lanes, each `width` words wide, to the front.
const fn order(chosen: usize, width: u32) -> [u32; 8] {
    let mut order = [0; 8];
    let (mut word, mut kept) = (0, 0);
    while word < 8 {
        if chosen >> (word / width) & 1 == 1 {
            order[kept] = word;
            kept += 1;
        }
        word += 1;
    }
    order
}

#[repr(align(32))]
struct Aligned<T>(T);

static KEY_ORDERS: Aligned<[[u32; 8]; 16]> = {
    let mut orders = [[0; 8]; 16];
    let mut chosen = 0;
    while chosen < orders.len() {
        orders[chosen] = order(chosen, 2);
        chosen += 1;
    }
    Aligned(orders)
};

/// Four bits a word: in full these would take a quarter of the first-level cache.
static WORD_ORDERS: [u32; 256] = {
    let mut orders = [0; 256];
    let mut nibble = 0;
    while nibble < 8 * orders.len() {
        orders[nibble / 8] |= order(nibble / 8, 1)[nibble % 8] << (nibble % 8 * 4);
        nibble += 1;
    }
    orders
};

impl Lanes<Avx2, u32> for Ymm<u32> {
    #[inline(always)]
    fn disjoint(self, other: Self) -> u32 {
        // SAFETY: a vector proves its instruction set.
        unsafe {
            let zero = _mm256_cmpeq_epi32((self & other).0, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(zero)) as u32
        }
    }

    #[inline(always)]
    fn pack(self, chosen: u32) -> Self {
        // SAFETY: a vector proves its instruction set.
        Self::new(unsafe {
            let nibbles = _mm256_set1_epi32(WORD_ORDERS[chosen as usize % 256] as i32);
            let order = _mm256_srlv_epi32(nibbles, _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
            _mm256_permutevar8x32_epi32(self.0, order)
        })
    }
}

impl Lanes<Avx2, u64> for Ymm<u64> {
    #[inline(always)]
    fn disjoint(self, other: Self) -> u32 {
        // SAFETY: a vector proves its instruction set.
        unsafe {
            let zero = _mm256_cmpeq_epi64((self & other).0, _mm256_setzero_si256());
            _mm256_movemask_pd(_mm256_castsi256_pd(zero)) as u32
        }
    }

    #[inline(always)]
    fn pack(self, chosen: u32) -> Self {
        let order = Ymm::read(self, &KEY_ORDERS.0[chosen as usize % 16]);
        // SAFETY: a vector proves its instruction set.
        Self::new(unsafe { _mm256_permutevar8x32_epi32(self.0, order.0) })
    }
}

impl Words<Avx2> for Ymm<u32> {
    #[inline(always)]
    fn decrement(self) -> Self {
        // SAFETY: a vector proves its instruction set.
        Self::new(unsafe { _mm256_sub_epi32(self.0, _mm256_set1_epi32(1)) })
    }

    #[inline(always)]
    fn log2(self) -> Self {
        // SAFETY: a vector proves its instruction set.
        Self::new(unsafe {
            // As a float, a power of two has 127 + its logarithm in the bits after the sign.
            let float = _mm256_castps_si256(_mm256_cvtepi32_ps(self.0));
            let exponent = _mm256_srli_epi32(_mm256_slli_epi32(float, 1), 24);
            _mm256_sub_epi32(exponent, _mm256_set1_epi32(127))
        })
    }
}

impl Bits<Avx2> for Ymm<u64> {
    #[inline(always)]
    fn count_into(self, counts: Self) -> Self {
        let ones = Ymm::read(self, &NIBBLE_ONES).0;
        // SAFETY: a vector proves its instruction set.
        Self::new(unsafe {
            let nibble = _mm256_set1_epi8(15);
            let low = _mm256_shuffle_epi8(ones, _mm256_and_si256(self.0, nibble));
            let high =
                _mm256_shuffle_epi8(ones, _mm256_and_si256(_mm256_srli_epi16(self.0, 4), nibble));
            let sums = _mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
            _mm256_add_epi64(counts.0, sums)
        })
    }
}
