//! `queens count`.

use std::fmt::Display;

use const_queens::parts::Counted;
use const_queens::{MAX_TABLE_SIZE, Method, Solver, known};

use crate::args::{Basis, Count, Engine};
use crate::failure::Failure;
use crate::io::{console, progress};

pub(crate) fn run(Count { size, unique, basis }: Count) -> Result<(), Failure> {
    match basis {
        Basis::Known => print(&published(size, unique).ok_or_else(|| {
            Failure::error(format_args!("no count is published for size {size}: the limit is 27"))
        })?),
        Basis::Whole(engine) => whole(size, unique, engine),
        Basis::Part(engine, part) => {
            let counted = if unique { Counted::Unique } else { Counted::Total };
            progress::search(engine, &mut |solver| print(&solver.count_part(size, counted, part)?))
        }
    }
}

fn print(answer: &dyn Display) -> Result<(), Failure> {
    console::line(answer);
    Ok(())
}

pub(crate) fn published(size: usize, unique: bool) -> Option<u64> {
    if unique { known::unique(size) } else { known::total(size) }
}

fn whole(size: usize, unique: bool, engine: Engine) -> Result<(), Failure> {
    let mut count = |solver: &Solver| {
        print(&if unique { solver.count_unique(size) } else { solver.count(size) }?)
    };
    if engine.method == Method::Auto && size <= MAX_TABLE_SIZE {
        // Starting a thread to watch would take longer than the lookup.
        return count(&engine.solver());
    }
    if size >= hours_from(engine.method) {
        let way_out = match published(size, unique) {
            Some(_) => "--known prints the published one at once",
            None => "--known has none past size 27, but --part shares out the work",
        };
        console::note(&format_args!("this count takes hours of processor time or more; {way_out}"));
    }
    progress::search(engine, &mut count)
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
