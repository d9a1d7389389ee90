//! What a count counts, and the check of a finished one.

use core::fmt;

use crate::known;

/// What a count counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Counted {
    /// All solutions. The subtotals add up to the count.
    Total,
    /// The solutions that differ under rotation and reflection. The subtotals add up to eight
    /// times the count.
    Unique,
}

impl Counted {
    /// `computed`, unless the published count for size `n` says otherwise.
    pub(crate) const fn confirm(self, n: usize, computed: u64) -> Result<u64, Mismatch> {
        let published = match self {
            Self::Total => known::total(n),
            Self::Unique => known::unique(n),
        };
        match published {
            Some(known) if known != computed => Err(Mismatch { computed, known }),
            _ => Ok(computed),
        }
    }

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Total => "total",
            Self::Unique => "unique",
        }
    }
}

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A computed count that is not the published one.
pub(crate) struct Mismatch {
    pub(crate) computed: u64,
    pub(crate) known: u64,
}
