//! The table format: two queens a byte, the upper row in the low four bits.
//!
//! Also compiled into `build.rs`, so it uses nothing else from the crate.

/// The largest size whose boards are stored.
pub(crate) const MAX_STORED: usize = 12;
/// The largest size whose count is stored.
pub(crate) const MAX_COUNTED: usize = 14;

/// The bytes that one board of size `n` takes.
#[inline]
pub(crate) const fn stride(n: usize) -> usize {
    n.div_ceil(2)
}

/// One board in this many is stored. A 16-bit target allows no object past 32 KiB, so it keeps
/// only some of the largest table, and searches from those to the rest.
#[inline]
pub(crate) const fn spacing(n: usize, pointer_width: u32) -> usize {
    if pointer_width == 16 && n == MAX_STORED { 16 } else { 1 }
}

/// The bytes of one board.
#[allow(dead_code, reason = "only `build.rs` packs")]
pub(crate) fn pack(columns: &[u8]) -> impl Iterator<Item = u8> {
    columns.chunks(2).map(|pair| pair.iter().rev().fold(0, |byte, column| byte << 4 | column))
}

/// The column of the queen in `row` of the board that starts at byte `start`, if there is one.
#[inline]
pub(crate) const fn column(bytes: &[u8], start: usize, row: usize) -> Option<u8> {
    let at = start + row / 2;
    if at < bytes.len() { Some(bytes[at] >> (row % 2 * 4) & 0xF) } else { None }
}
