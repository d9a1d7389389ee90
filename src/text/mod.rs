//! Boards as text: writing them in each [`Format`], and reading them back.

mod write;

pub use write::{Format, WriteError, Writer};
