//! The seeded generator behind random boards and puzzles.

/// SplitMix64. A seed's numbers are the same on every target, and must never change: released
/// programs rely on the boards that they choose.
#[derive(Clone, Debug)]
pub(crate) struct Rng(u64);

impl Rng {
    pub(crate) const fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) const fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// A number below `bound`, each as likely as any other; 0 if there is none.
    pub(crate) const fn below(&mut self, bound: u32) -> u32 {
        if bound <= 1 {
            return 0;
        }
        // Drawing again is exactly even, which a remainder is not, and needs no division.
        let mask = u32::MAX >> (bound - 1).leading_zeros();
        loop {
            let number = self.next_u64() as u32 & mask;
            if number < bound {
                return number;
            }
        }
    }
}
