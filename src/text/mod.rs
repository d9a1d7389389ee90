//! Boards as text: writing them in each [`Format`], and reading them back.

#[cfg(feature = "alloc")]
mod read;
mod write;

#[cfg(feature = "alloc")]
pub use read::{Marks, Position, ReadError, ReadErrorKind, Reader};
pub use write::{Format, WriteError, Writer};
