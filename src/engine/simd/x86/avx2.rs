//! 256-bit vectors.

use core::arch::x86_64::*;

use super::{Integer, NIBBLE_ONES};
use crate::engine::simd::{Bits, Bitwise, Lanes, Simd, Words};

proof!(Avx2, Vector: "avx2", "bmi1", "bmi2", "popcnt");
type Proof = Avx2;

#[derive(Clone, Copy)]
pub(crate) struct Vector(__m256i);

bitwise!(Vector: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256, _mm256_andnot_si256);

/// For each set of lanes, the order of 32-bit words that moves those lanes to the front.
#[repr(align(32))]
struct Orders<const SETS: usize>([[u32; 8]; SETS]);

static WORD_ORDERS: Orders<256> = Orders::new();
static KEY_ORDERS: Orders<16> = Orders::new();

impl<const SETS: usize> Orders<SETS> {
    const fn new() -> Self {
        let words_per_lane = 8 / SETS.ilog2();
        let mut orders = [[0; 8]; SETS];
        let mut chosen = 0;
        while chosen < SETS {
            let (mut word, mut kept) = (0, 0);
            while word < 8 {
                if chosen >> (word / words_per_lane) & 1 == 1 {
                    orders[chosen][kept] = word;
                    kept += 1;
                }
                word += 1;
            }
            chosen += 1;
        }
        Self(orders)
    }

    #[inline(always)]
    fn apply(&self, vector: Vector, chosen: u32) -> Vector {
        let order = Vector::read(&self.0[chosen as usize % SETS], Avx2(()));
        // SAFETY: a vector proves its instruction set.
        Vector(unsafe { _mm256_permutevar8x32_epi32(vector.0, order.0) })
    }
}

impl Lanes<Avx2, u32> for Vector {
    const LEN: usize = 8;

    #[inline(always)]
    fn splat(simd: Avx2, value: u32) -> Self {
        Self::read(&[value; 8], simd)
    }

    #[inline(always)]
    fn load(simd: Avx2, values: &[u32]) -> Self {
        Self::read(values, simd)
    }

    #[inline(always)]
    fn disjoint(self, other: Self) -> u32 {
        // SAFETY: a vector proves its instruction set.
        unsafe {
            let zero = _mm256_cmpeq_epi32((self & other).0, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(zero)) as u32
        }
    }

    #[inline(always)]
    fn pack(self, chosen: u32, out: &mut [u32]) {
        WORD_ORDERS.apply(self, chosen).write(out);
    }
}

impl Words<Avx2> for Vector {
    #[inline(always)]
    fn decrement(self) -> Self {
        // SAFETY: a vector proves its instruction set.
        Self(unsafe { _mm256_sub_epi32(self.0, _mm256_set1_epi32(1)) })
    }

    #[inline(always)]
    fn log2(self) -> Self {
        // SAFETY: a vector proves its instruction set.
        Self(unsafe {
            // As a float, a power of two has 127 + its logarithm in the bits after the sign.
            let float = _mm256_castps_si256(_mm256_cvtepi32_ps(self.0));
            let exponent = _mm256_srli_epi32(_mm256_slli_epi32(float, 1), 24);
            _mm256_sub_epi32(exponent, _mm256_set1_epi32(127))
        })
    }

    binary! {
        shift_left(a, by) = _mm256_sllv_epi32(a, by);
        shift_right(a, by) = _mm256_srlv_epi32(a, by);
    }
}

impl Lanes<Avx2, u64> for Vector {
    const LEN: usize = 4;

    #[inline(always)]
    fn splat(_: Avx2, value: u64) -> Self {
        // SAFETY: the argument proves the instruction set.
        Self(unsafe { _mm256_set1_epi64x(value as i64) })
    }

    #[inline(always)]
    fn load(simd: Avx2, values: &[u64]) -> Self {
        Self::read(values, simd)
    }

    #[inline(always)]
    fn disjoint(self, other: Self) -> u32 {
        // SAFETY: a vector proves its instruction set.
        unsafe {
            let zero = _mm256_cmpeq_epi64((self & other).0, _mm256_setzero_si256());
            _mm256_movemask_pd(_mm256_castsi256_pd(zero)) as u32
        }
    }

    #[inline(always)]
    fn pack(self, chosen: u32, out: &mut [u64]) {
        KEY_ORDERS.apply(self, chosen).write(out);
    }
}

impl Bits<Avx2> for Vector {
    const LEN: usize = 256;

    #[inline(always)]
    fn read_from(simd: Avx2, bytes: &[u8]) -> Self {
        Self::read(bytes, simd)
    }

    #[inline(always)]
    fn write_to(self, bytes: &mut [u8]) {
        self.write(bytes);
    }

    #[inline(always)]
    fn slice(simd: Avx2, bytes: &[u8], bit: u32) -> Self {
        let mut words = [0; 8];
        for (word, bytes) in words.iter_mut().zip(bytes[..256].chunks(32)) {
            let bytes = Self::read(bytes, simd).0;
            // SAFETY: `simd` proves the instruction set.
            *word = unsafe {
                _mm256_movemask_epi8(_mm256_sll_epi16(bytes, _mm_cvtsi32_si128(7 - bit as i32)))
            } as u32;
        }
        Self::read(&words, simd)
    }

    #[inline(always)]
    fn count_into(self, counter: Self) -> Self {
        let ones = Self::read(&NIBBLE_ONES, Avx2(())).0;
        // SAFETY: a vector proves its instruction set.
        Self(unsafe {
            let nibble = _mm256_set1_epi8(15);
            let low = _mm256_and_si256(self.0, nibble);
            let high = _mm256_and_si256(_mm256_srli_epi16(self.0, 4), nibble);
            let bytes =
                _mm256_add_epi8(_mm256_shuffle_epi8(ones, low), _mm256_shuffle_epi8(ones, high));
            _mm256_add_epi64(counter.0, _mm256_sad_epu8(bytes, _mm256_setzero_si256()))
        })
    }

    #[inline(always)]
    fn counted(self) -> u64 {
        let mut sums = [0; 4];
        self.write::<u64>(&mut sums);
        sums.iter().sum()
    }
}
