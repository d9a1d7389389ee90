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

pub(crate) fn run(Sum { sources }: Sum<'_>) -> Result<(), Failure> {
    let mut findings = Findings::default();
    for source in sources {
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
    place: Place<'a>,
    tally: Tally,
}

impl<'a> Findings<'a> {
    fn read(&mut self, source: Source<'a>) -> Result<(), Failure> {
        for found in Records::new(BufReader::new(source.open()?)) {
            let found = found.map_err(|error| source.unreadable(error))?;
            let place = Place { source, line: found.line };
            match found.record {
                Ok(record) => self.add(record, place),
                Err(error) => self.reject(error, place),
            }
        }
        Ok(())
    }

    fn add(&mut self, record: Record, place: Place<'a>) {
        let added = self.counts.iter_mut().any(|count| count.tally.add(record).is_ok());
        if !added && self.counts.len() < SHOWN {
            self.counts.push(Count { first: record, place, tally: Tally::new(record) });
        }
    }

    fn reject(&mut self, error: RecordError, place: Place<'_>) {
        let (seen, prefix) = match error {
            RecordError::Damaged => (&mut self.damaged, "warning: "),
            _ => (&mut self.unreadable, ""),
        };
        *seen = seen.saturating_add(1);
        if *seen <= SHOWN {
            console::note(&format_args!("{prefix}{place}: {error}"));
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
            ([Count { tally, .. }], 0) => tally.total().map_err(|error| match error {
                SumError::Missing { .. } => Failure::no(explain(tally, error)),
                _ => Failure::error(explain(tally, error)),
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
        let Self { first, place, tally } = self;
        let (counted, size, of) = (first.counted(), first.size(), first.part().count());
        write!(f, "{place}: first record of the {counted} count for size {size} with K = {of}: ")?;
        match tally.total() {
            Ok(_) => f.write_str("every part is there"),
            Err(error) => f.write_str(&explain(tally, error)),
        }
    }
}

/// The error, and last on its line, for scripts to cut out, the parts that would mend it.
fn explain(tally: &Tally, error: SumError) -> String {
    let rerun = tally.rerun();
    match rerun.ranges() {
        [] => format!("{error}"),
        _ => format!("{error}; to run again: --array={rerun}"),
    }
}

#[derive(Clone, Copy)]
struct Place<'a> {
    source: Source<'a>,
    line: u64,
}

impl Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}", self.source, self.line)
    }
}
