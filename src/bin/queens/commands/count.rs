//! `queens count`.

use const_queens::parts::{Counted, MAX_PART_SIZE, Part};
use const_queens::{MAX_COUNT_SIZE, MAX_TABLE_SIZE, Method, SolveError, Solver};

use crate::failure::Failure;
use crate::io::{console, progress};
use crate::limits::{largest_published, published};

/// Where a count comes from.
pub(crate) enum Basis {
    Known,
    /// The method is the solver's own.
    Whole(Solver, Method),
    Part(Solver, Part),
}

pub(crate) fn run(size: usize, unique: bool, basis: Basis) -> Result<(), Failure> {
    let counted = if unique { Counted::Unique } else { Counted::Total };
    match basis {
        Basis::Known => console::line(&published(size, unique).ok_or_else(|| {
            Failure::error(format_args!(
                "no confirmed {counted} count is published for size {size}: the limit is {}",
                largest_published(unique)
            ))
        })?),
        Basis::Whole(..) if size > MAX_COUNT_SIZE => {
            return Err(Failure::error(format_args!(
                "the total for size {size} does not fit in 64 bits: the limit is {MAX_COUNT_SIZE}, \
                 or {MAX_PART_SIZE} with --part I/K and no --unique"
            )));
        }
        Basis::Whole(solver, method) => console::line(&whole(size, unique, solver, method)?),
        Basis::Part(solver, part) => {
            let record = progress::search(solver, |solver| solver.count_part(size, counted, part))?;
            console::line(&record);
        }
    }
    Ok(())
}

fn whole(size: usize, unique: bool, solver: Solver, method: Method) -> Result<u64, SolveError> {
    let count =
        |solver: &Solver| if unique { solver.count_unique(size) } else { solver.count(size) };
    if method == Method::Auto && size <= MAX_TABLE_SIZE {
        // Starting a thread to watch would take longer than the lookup.
        return count(&solver);
    }
    if size >= hours_from(method) {
        let way_out = match published(size, unique) {
            Some(_) => "--known prints the published one at once",
            None => "none is published for --known to print, but --part shares out the work",
        };
        console::note(&format_args!("this count takes hours of processor time or more; {way_out}"));
    }
    progress::search(solver, count)
}

/// The first size that keeps one core busy for hours.
fn hours_from(method: Method) -> usize {
    match method {
        Method::Scan | Method::Sets => 18,
        Method::Bitmask => 20,
        Method::Simd => 21,
        _ => 24,
    }
}
