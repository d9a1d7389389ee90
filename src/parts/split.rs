//! The ways to divide a count into parts.

/// Decides which solutions each part holds. Any change to that needs a new split, with a new name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Split {
    Arms1,
    Colours1,
}

impl Split {
    pub(super) const ALL: [Self; 2] = [Self::Arms1, Self::Colours1];

    /// As it stands in a record.
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Arms1 => "arms1",
            Self::Colours1 => "colours1",
        }
    }

    /// The name of the method that computes its parts.
    pub(super) const fn method_name(self) -> &'static str {
        match self {
            Self::Arms1 => "join",
            Self::Colours1 => "colours",
        }
    }
}
