//! What both widths of vector read from memory.

/// A type that a register can be read from and written to.
///
/// # Safety
///
/// It must have no padding, and any bytes must be a valid value.
pub(crate) unsafe trait Integer: Copy {}

macro_rules! integers {
    ($($int:ty)*) => {$(
        // SAFETY: it is a primitive integer.
        unsafe impl Integer for $int {}
    )*};
}
integers!(u8 u16 u32 u64);

/// The ones in each number below 16, once for each 128 bits of a vector.
pub(super) const NIBBLE_ONES: [u8; 64] = {
    let mut ones = [0; 64];
    let mut i = 0;
    while i < ones.len() {
        ones[i] = (i % 16).count_ones() as u8;
        i += 1;
    }
    ones
};
