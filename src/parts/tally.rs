//! Adding up the records of one count.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use super::counted::{Counted, Mismatch};
use super::record::Record;

/// Adds up the records of one count, in any order. A part that was retried counts once.
///
/// Time and memory depend on the records that it is given, not on how many parts there are.
///
/// ```
/// use const_queens::parts::{SumError, Tally};
///
/// let line = "queens-part v1 count=total split=arms1 n=3 part=2/9 subtotal=0 crc32=be158b69";
/// let tally = Tally::new(line.parse()?);
/// assert_eq!(tally.total(), Err(SumError::Missing { parts: 8, of: 9 }));
/// assert_eq!(tally.rerun().to_string(), "1,3-9");
/// # Ok::<(), const_queens::parts::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tally {
    first: Record,
    /// Each record's number and subtotal.
    entries: Vec<(u64, u64)>,
}

impl Tally {
    /// Begins with one record, which decides the count that all others must belong to.
    #[must_use]
    pub fn new(first: Record) -> Self {
        Self { first, entries: vec![(first.part().number(), first.subtotal())] }
    }

    /// Adds another record.
    ///
    /// # Errors
    ///
    /// [`SumError::Foreign`] if it differs from the first in what was counted, the method, the
    /// size or the number of parts. The tally is then unchanged.
    pub fn add(&mut self, record: Record) -> Result<(), SumError> {
        if !record.adds_to(&self.first) {
            return Err(SumError::Foreign);
        }
        if self.entries.len() == self.entries.capacity() {
            // Repeats take no lasting room, and the next sort is as far off as this one is long.
            tidy(&mut self.entries);
            self.entries.reserve(self.entries.len());
        }
        self.entries.push((record.part().number(), record.subtotal()));
        Ok(())
    }

    /// The finished count.
    ///
    /// # Errors
    ///
    /// If two records of a part disagree, if a part is missing, or if the sum cannot be right.
    pub fn total(&self) -> Result<u64, SumError> {
        let entries = self.tidy_entries();
        if let Some(pair) = entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(SumError::Conflict { part: pair[0].0 });
        }
        let of = self.first.part().count();
        if let parts @ 1.. = of - entries.len() as u64 {
            return Err(SumError::Missing { parts, of });
        }
        let sum = entries.iter().try_fold(0u64, |sum, entry| sum.checked_add(entry.1));
        let sum = sum.ok_or(SumError::Overflow)?;
        let counted = self.first.counted();
        let computed = match counted {
            Counted::Total => sum,
            Counted::Unique if sum % 8 == 0 => sum / 8,
            Counted::Unique => return Err(SumError::Indivisible { sum }),
        };
        let confirmed = counted.confirm(self.first.size(), computed);
        confirmed.map_err(|Mismatch { computed, known }| SumError::Mismatch { computed, known })
    }

    /// The parts that have no record, or records that disagree.
    #[must_use]
    pub fn rerun(&self) -> Rerun {
        let mut ranges = Vec::new();
        let mut settled = 0;
        for records in self.tidy_entries().chunk_by(|a, b| a.0 == b.0) {
            if let [(index, _)] = *records {
                ranges.extend((index - 1 > settled).then(|| settled + 1..=index - 1));
                settled = index;
            }
        }
        let of = self.first.part().count();
        ranges.extend((of > settled).then(|| settled + 1..=of));
        Rerun { ranges }
    }

    fn tidy_entries(&self) -> Vec<(u64, u64)> {
        let mut entries = self.entries.clone();
        tidy(&mut entries);
        entries
    }
}

fn tidy(entries: &mut Vec<(u64, u64)>) {
    entries.sort_unstable();
    entries.dedup();
}

/// The parts to run again. It displays as `sbatch --array` takes them: `3,7-9`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rerun {
    ranges: Vec<RangeInclusive<u64>>,
}

impl Rerun {
    /// The parts' numbers, from 1, in rising order. Empty if no part is needed.
    #[must_use]
    pub fn ranges(&self) -> &[RangeInclusive<u64>] {
        &self.ranges
    }
}

impl fmt::Display for Rerun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (written, range) in self.ranges.iter().enumerate() {
            write!(f, "{}{}", if written > 0 { "," } else { "" }, range.start())?;
            if range.end() > range.start() {
                write!(f, "-{}", range.end())?;
            }
        }
        Ok(())
    }
}

/// Why records have no total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SumError {
    /// The record belongs to another count, or comes from another method.
    Foreign,
    /// Two intact records of one part have different subtotals.
    Conflict {
        /// The first such part.
        part: u64,
    },
    /// Some parts have no record.
    Missing {
        /// How many have none.
        parts: u64,
        /// How many there are in all.
        of: u64,
    },
    /// The sum is past `u64::MAX`, which no true count is.
    Overflow,
    /// The subtotals of a unique count do not add up to a multiple of eight.
    Indivisible {
        /// What they add up to.
        sum: u64,
    },
    /// The count is complete, but not the published one.
    Mismatch {
        /// What the records give.
        computed: u64,
        /// What is published.
        known: u64,
    },
}

impl fmt::Display for SumError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WRONG: &str = "a record is wrong; count again and sum both runs to find which";
        match self {
            Self::Foreign => {
                f.write_str("the records are of different counts or methods: sum each by itself")
            }
            Self::Conflict { part } => write!(
                f,
                "the records of part {part} disagree: remove all records of the parts to run again"
            ),
            Self::Missing { parts: 1, of } => write!(f, "1 of {of} parts is missing"),
            Self::Missing { parts, of } => write!(f, "{parts} of {of} parts are missing"),
            Self::Overflow => write!(f, "the sum overflows 64 bits, so {WRONG}"),
            Self::Indivisible { sum } => {
                write!(f, "the sum of a unique count must divide by 8 but is {sum}, so {WRONG}")
            }
            Self::Mismatch { computed, known } => {
                write!(
                    f,
                    "the parts give {computed} but the published count is {known}, so {WRONG}"
                )
            }
        }
    }
}

impl core::error::Error for SumError {}
