//! `queens sum`.

use std::fmt::{self, Display};
use std::io::BufReader;

use const_queens::parts::{Record, RecordError, Records, SumError, Tally};

use crate::args::Sum;
use crate::failure::Failure;
use crate::io::console;
use crate::io::source::Source;

/// The most bad records, and the most different counts, that are reported one by one.
const SHOWN: usize = 10;

pub(crate) fn run(Sum { sources }: Sum) -> Result<(), Failure> {
    let mut findings = Findings::default();
    for source in &sources {
        findings.read(source)?;
    }
    console::line(&findings.total()?);
    Ok(())
}

#[derive(Default)]
struct Findings<'a> {
    /// More than one is an error, but the user is told how each of them stands.
    counts: Vec<Count<'a>>,
    damaged: usize,
    /// Intact records that this release cannot add.
    unreadable: usize,
}

struct Count<'a> {
    first: Record,
    location: Location<'a>,
    tally: Tally,
}

impl<'a> Findings<'a> {
    fn read(&mut self, source: &'a Source) -> Result<(), Failure> {
        for found in Records::new(BufReader::new(source.open()?)) {
            let found = found.map_err(|error| source.unreadable(error))?;
            let location = Location { source, line: found.line };
            match found.record {
                Ok(record) => self.add(record, location),
                Err(error) => self.reject(error, location),
            }
        }
        Ok(())
    }

    fn add(&mut self, record: Record, location: Location<'a>) {
        let added = self.counts.iter_mut().any(|count| count.tally.add(record).is_ok());
        if !added && self.counts.len() < SHOWN {
            self.counts.push(Count { first: record, location, tally: Tally::new(record) });
        }
    }

    fn reject(&mut self, error: RecordError, location: Location<'_>) {
        let (seen, prefix) = match error {
            RecordError::Damaged => (&mut self.damaged, "warning: "),
            _ => (&mut self.unreadable, ""),
        };
        *seen = seen.saturating_add(1);
        if *seen <= SHOWN {
            console::note(&format_args!("{prefix}{location}: {error}"));
        }
    }

    fn total(&self) -> Result<u64, Failure> {
        if self.damaged > SHOWN {
            console::note(&format_args!("warning: {} damaged records in all", self.damaged));
        }
        match (&self.counts[..], self.unreadable) {
            ([], 0) => Err(Failure::error(
                "there is no intact record: give sum what `queens count N --part I/K` printed",
            )),
            ([count], 0) => count.tally.total().map_err(|error| match error {
                SumError::Missing { .. } => Failure::no(count.explain(error)),
                _ => Failure::error(count.explain(error)),
            }),
            (counts, unreadable) => {
                counts.iter().for_each(|count| console::note(count));
                Err(match unreadable {
                    0 => Failure::error(SumError::Foreign),
                    _ => Failure::error("there is no total while foreign records are in the input"),
                })
            }
        }
    }
}

impl Display for Count<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, location, tally } = self;
        let (counted, size, of) = (first.counted(), first.size(), first.part().count());
        write!(f, "{location}: first record of the {counted} count for size {size} ")?;
        write!(f, "with K = {of}, by {}: ", first.method_name())?;
        match tally.total() {
            Ok(_) => f.write_str("every part is there"),
            Err(error) => f.write_str(&self.explain(error)),
        }
    }
}

impl Count<'_> {
    /// The error, and last on its line, for scripts to cut out, the parts that would mend it.
    fn explain(&self, error: SumError) -> String {
        let (rerun, method) = (self.tally.rerun(), self.first.method_name());
        match rerun.ranges() {
            [] => error.to_string(),
            _ => format!("{error}; to run again with --method {method}: --array={rerun}"),
        }
    }
}

#[derive(Clone, Copy)]
struct Location<'a> {
    source: &'a Source,
    line: u64,
}

impl Display for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}", self.source, self.line)
    }
}
