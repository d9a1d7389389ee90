//! `queens count`.

use const_queens::parts::Counted;
use const_queens::{Method, Solver, known};

use crate::args::{Count, Engine, Source};
use crate::failure::Failure;
use crate::rules::STORED_COUNTS;
use crate::{console, progress};

pub(crate) fn run(Count { size, unique, source }: Count) -> Result<(), Failure> {
    match source {
        Source::Known => console::line(&published(size, unique).ok_or_else(|| {
            Failure::error(format_args!("no count is published for size {size}: the limit is 27"))
        })?),
        Source::Whole(engine) => console::line(&whole(size, unique, engine)?),
        Source::Part(engine, part) => {
            let counted = if unique { Counted::Unique } else { Counted::Total };
            let count = |solver: &Solver| solver.count_part(size, counted, part);
            console::line(&progress::search(engine.solver(), count)?);
        }
    }
    Ok(())
}

pub(crate) fn published(size: usize, unique: bool) -> Option<u64> {
    if unique { known::unique(size) } else { known::total(size) }
}

fn whole(size: usize, unique: bool, engine: Engine) -> Result<u64, Failure> {
    let count =
        |solver: &Solver| if unique { solver.count_unique(size) } else { solver.count(size) };
    if engine.method == Method::Auto && size <= STORED_COUNTS {
        // Starting a thread to watch would take longer than the lookup.
        return Ok(count(&engine.solver())?);
    }
    if size >= hours_from(engine.method) {
        let way_out = match published(size, unique) {
            Some(_) => "--known prints the published one at once",
            None => "--known has none past size 27, but --part shares out the work",
        };
        console::note(&format_args!("this count takes hours of processor time or more; {way_out}"));
    }
    Ok(progress::search(engine.solver(), count)?)
}

/// The first size that keeps one core busy for hours.
fn hours_from(method: Method) -> usize {
    match method {
        Method::Scan | Method::Sets => 18,
        Method::Bitmask => 20,
        Method::Simd => 21,
        _ => 22,
    }
}
