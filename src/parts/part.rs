//! Which share of a count.

use core::fmt;
use core::str::FromStr;

use super::number;

/// Part I of K, written `I/K`. I counts from 1, and K may exceed the work there is.
///
/// ```
/// use const_queens::parts::Part;
///
/// let part: Part = "3/64".parse()?;
/// assert_eq!((part.index(), part.of()), (3, 64));
/// assert!(Part::new(0, 64).is_err());
/// # Ok::<(), const_queens::parts::PartError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    index: u64,
    of: u64,
}

impl Part {
    /// Part number `index`, from 1, of a count split into `of` parts.
    ///
    /// # Errors
    ///
    /// Unless `1 <= index <= of`.
    pub const fn new(index: u64, of: u64) -> Result<Self, PartError> {
        if index == 0 || index > of {
            return Err(PartError::OutOfRange { index, of });
        }
        Ok(Self { index, of })
    }

    /// Which part this is, from 1.
    #[must_use]
    pub const fn index(self) -> u64 {
        self.index
    }

    /// How many parts there are.
    #[must_use]
    pub const fn of(self) -> u64 {
        self.of
    }

    pub(crate) const WHOLE: Self = Self { index: 1, of: 1 };

    /// How many of `items` things this part gets. They are dealt out in turn, like cards.
    pub(crate) const fn share_of(self, items: u64) -> u64 {
        items.saturating_sub(self.index - 1).div_ceil(self.of)
    }

    /// Which of the things is number `nth`, from 0, of this part's share.
    pub(crate) const fn item(self, nth: u64) -> u64 {
        self.index - 1 + nth * self.of
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.of)
    }
}

impl FromStr for Part {
    type Err = PartError;

    fn from_str(text: &str) -> Result<Self, PartError> {
        match text.split_once('/').map(|(index, of)| (number(index), number(of))) {
            Some((Some(index), Some(of))) => Self::new(index, of),
            _ => Err(PartError::Syntax),
        }
    }
}

/// Why two numbers or some text are not a [`Part`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PartError {
    /// The text is not two `u64`s with a slash between them.
    Syntax,
    /// The index is 0 or past the number of parts.
    OutOfRange {
        /// The index that was given.
        index: u64,
        /// The number of parts that was given.
        of: u64,
    },
}

impl fmt::Display for PartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax => f.write_str("a part is I/K, two whole numbers below 2^64, as in 3/64"),
            Self::OutOfRange { of: 0, .. } => {
                f.write_str("a count has at least one part, as in 1/1")
            }
            Self::OutOfRange { index, of } => {
                write!(f, "there is no part {index}/{of}: they run from 1/{of} to {of}/{of}")
            }
        }
    }
}

impl core::error::Error for PartError {}
