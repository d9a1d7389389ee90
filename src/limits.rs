//! The largest sizes. Also compiled into `build.rs`.

/// The largest size that can be counted: past it the count overflows a `u64`.
pub const MAX_COUNT_SIZE: usize = 28;
/// The largest size that can be listed: a row is searched as the bits of a `u32`.
pub const MAX_LIST_SIZE: usize = 32;
/// The largest size that the tables answer.
pub const MAX_TABLE_SIZE: usize = 14;
/// The largest size whose boards are all stored, so that a lookup takes constant time. A 16-bit
/// target stores one size fewer, and gives the same answers.
pub const MAX_STORED_BOARDS_SIZE: usize = 12;
