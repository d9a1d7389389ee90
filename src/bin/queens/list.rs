//! `queens list`, `queens nth` and `queens one`.

use std::sync::atomic::{AtomicUsize, Ordering};

use const_queens::text::Format;
use const_queens::{Board, Solver, known};

use crate::args::{List, Nth, One};
use crate::boards::{self, Printer};
use crate::failure::Failure;
use crate::rules::{self, Refusal, SLOW_SIZE};
use crate::{count, progress};

pub(crate) fn run(List { size, unique, limit, format, engine }: List) -> Result<(), Failure> {
    let limit = limit.unwrap_or(u64::MAX);
    if format == Format::Svg {
        // Sizes with no published count have far too many boards as well.
        boards::fit_sheet(count::published(size, unique).unwrap_or(u64::MAX).min(limit))?;
    }
    let printer = if size < SLOW_SIZE { Printer::batching } else { Printer::new }(format, size)?;
    let mut solutions = engine.solver().solutions(size)?;

    // The least board of a class has its top queen in the left half, so the right is not searched.
    let top_columns = if unique { size / 2 } else { size }.max(1);
    let in_reach =
        |board: &Board| board.columns().first().is_none_or(|&top| usize::from(top) < top_columns);
    let (found, printed) = (Counter::default(), Counter::default());
    let mut boards = (0..limit).map_while(|_| {
        let mut candidates = solutions.by_ref().take_while(in_reach).inspect(|_| found.add());
        candidates.find(|board| !unique || board.is_canonical()).inspect(|_| printed.add())
    });

    // The list ends with the search or at the limit, whichever is nearer.
    let to_find = rough_total(size) / if unique { 2.0 } else { 1.0 };
    let fraction = || (found.get() / to_find).max(printed.get() / limit as f64);
    progress::watch(Some(&fraction), || printer.all(&mut boards)).map(drop)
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

pub(crate) fn nth(Nth { size, number, format }: Nth) -> Result<(), Failure> {
    let printer = Printer::new(format, size)?;
    let index = rules::index(size, number)?;
    let board = progress::search(Solver::new(), |solver| solver.nth(size, index))?;
    let board = board.ok_or(Refusal::NoSuchBoard { size, number, total: None })?;
    printer.all(&mut std::iter::once(board)).map(drop)
}

pub(crate) fn one(One { size, format }: One) -> Result<(), Failure> {
    let formula = const_queens::one(size).ok_or_else(|| {
        Failure::no(format_args!("size {size} has no solution: every size but 2 and 3 has one"))
    })?;
    Printer::new(format, size)?.one(&mut formula.columns())
}
