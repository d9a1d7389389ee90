//! `queens list`, `queens nth` and `queens one`.

use std::fmt::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

use const_queens::{Board, known};

use crate::args::{List, Nth, One};
use crate::failure::Failure;
use crate::io::console::{Batch, Stdout};
use crate::io::{boards, progress};
use crate::limits::published;
use crate::rules::{self, Refusal, SLOW_SIZE};

pub(crate) fn run(List { size, unique, limit, format, solver }: List) -> Result<(), Failure> {
    let limit = limit.unwrap_or(u64::MAX);
    // A picture starts with its dimensions. Sizes with no published count reach any limit.
    let room = boards::sheet(format, published(size, unique).unwrap_or(limit).min(limit))?;
    let out: &mut dyn Write = if size < SLOW_SIZE { &mut Batch::default() } else { &mut Stdout };
    let mut printer = boards::printer(out, format, size)?.sheet(room);
    let mut solutions = solver.solutions(size)?;

    // The least board of a class has its top queen in the left half, so the right is not searched.
    let top_columns = if unique { size / 2 } else { size }.max(1);
    let in_reach =
        |board: &Board| board.columns().first().is_none_or(|&top| usize::from(top) < top_columns);

    // The list ends with the search or at the limit, whichever is nearer.
    let (found, printed) = (Counter::default(), Counter::default());
    let to_find = rough_total(size) / if unique { 2.0 } else { 1.0 };
    let fraction = || (found.get() / to_find).max(printed.get() / limit as f64);
    progress::watch(Some(&fraction), || -> Result<(), Failure> {
        let mut wanted = limit;
        while wanted > 0
            && let Some(board) = solutions.next()
            && in_reach(&board)
        {
            found.add();
            if !unique || board.is_canonical() {
                printer.write_board(&board)?;
                printed.add();
                wanted -= 1;
            }
        }
        Ok(())
    })?;
    boards::finish(printer)
}

/// Good enough for the time left: near the end of the published counts, each is about eleven times
/// the one before.
fn rough_total(size: usize) -> f64 {
    known::total(size).map_or_else(|| 11.0 * rough_total(size - 1), |total| total as f64)
}

/// Written by one thread and read by another.
#[derive(Default)]
struct Counter(AtomicUsize);

impl Counter {
    fn add(&self) {
        // With one writer there is no need for `fetch_add`, which is slow.
        self.0.store(self.0.load(Ordering::Relaxed).wrapping_add(1), Ordering::Relaxed);
    }

    fn get(&self) -> f64 {
        self.0.load(Ordering::Relaxed) as f64
    }
}

pub(crate) fn nth(Nth { size, number, format, solver }: Nth) -> Result<(), Failure> {
    let out = &mut Stdout;
    let mut printer = boards::printer(out, format, size)?;
    let index = rules::index(size, number)?;
    let board = progress::search(solver, |solver| solver.nth(size, index))?;
    printer.write_board(&board.ok_or(Refusal::NoSuchBoard { size, number, total: None })?)?;
    boards::finish(printer)
}

pub(crate) fn one(One { size, format }: One) -> Result<(), Failure> {
    let formula = const_queens::one(size).ok_or_else(|| Failure::unsolvable(size))?;
    let out = &mut Stdout;
    let mut printer = boards::printer(out, format, size)?;
    printer.write_columns(formula.columns())?;
    boards::finish(printer)
}
