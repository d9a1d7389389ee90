//! `queens list`, `queens nth` and `queens one`.

use std::sync::atomic::{AtomicUsize, Ordering};

use const_queens::text::Format;
use const_queens::{Progress, Solver};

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
    let searched = Progress::new();
    let mut solutions = engine.solver().progress(&searched).solutions(size)?;

    // The least board of a class has its top queen in the left half, so the right is not searched.
    let first_columns = if unique { size / 2 } else { size }.max(1);
    let mut next = || loop {
        let board = solutions.next()?;
        if board.columns().first().is_some_and(|&top| usize::from(top) >= first_columns) {
            return None;
        }
        if !unique || board.is_canonical() {
            return Some(board);
        }
    };

    // The list ends with the search or at the limit, whichever is nearer.
    let shown = AtomicUsize::new(0);
    let fraction = || {
        let of_search = searched.fraction() * size as f64 / first_columns as f64;
        of_search.max(shown.load(Ordering::Relaxed) as f64 / limit as f64)
    };
    let mut boards = (0..limit).map_while(|printed| {
        shown.store(printed as usize, Ordering::Relaxed);
        next()
    });
    progress::watch(Some(&fraction), || printer.all(&mut boards)).map(drop)
}

pub(crate) fn nth(Nth { size, number, format }: Nth) -> Result<(), Failure> {
    let printer = Printer::new(format, size)?;
    let index = rules::index(size, number)?;
    let board = progress::search(Solver::new(), |solver| solver.nth(size, index))?;
    let board = board.ok_or(Refusal::NoSuchBoard { size, number, total: None })?;
    printer.one(&mut board.columns().iter().map(|&column| column.into()))
}

pub(crate) fn one(One { size, format }: One) -> Result<(), Failure> {
    let formula = const_queens::one(size).ok_or_else(|| {
        Failure::no(format_args!("size {size} has no solution: every size but 2 and 3 has one"))
    })?;
    Printer::new(format, size)?.one(&mut formula.columns())
}
