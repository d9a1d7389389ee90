//! What the caller knows about the input.

use super::error::Limit;
use crate::names::named;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    pub(super) puzzle: bool,
    pub(super) size: Option<usize>,
    pub(super) max_size: Option<usize>,
    pub(super) marks: Option<Marks>,
}

impl Options {
    /// The tightest limit on the size of a board.
    pub(super) fn size_limit(self) -> Limit {
        let usual = if self.puzzle { Limit::PuzzleSize } else { Limit::Size };
        self.max_size.filter(|&most| (most as u64) < usual.most()).map_or(usual, Limit::MaxSize)
    }
}

/// What `*` and `x` stand for: a queen on some sites, and a blocked square on others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marks {
    /// Each is a queen.
    Queens,
    /// Each is a blocked square.
    Blocked,
}

impl Marks {
    const ALL: &[Self] = &[Self::Queens, Self::Blocked];

    const fn name(self) -> &'static str {
        match self {
            Self::Queens => "queens",
            Self::Blocked => "blocked",
        }
    }
}

named!(Marks);
