//! The largest sizes. Also compiled into `build.rs`.

/// The largest size that can be counted: past it the count overflows a `u64`.
pub const MAX_COUNT_SIZE: usize = 28;
/// The largest size that can be listed: a row is searched as the bits of a `u32`.
pub const MAX_LIST_SIZE: usize = 32;
