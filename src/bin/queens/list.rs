//! `queens list`, `queens nth` and `queens one`.

use crate::args::{List, Nth, One};
use crate::boards::Printer;
use crate::failure::Failure;
use crate::progress;
use crate::rules::{self, Refusal};

pub(crate) fn run(List { size, format, .. }: List) -> Result<(), Failure> {
    let printer =
        if size < rules::SLOW_SIZE { Printer::batching } else { Printer::new }(format, size)?;
    progress::watch(None, || printer.all(&mut const_queens::solutions(size))).map(drop)
}

pub(crate) fn nth(Nth { size, number, format }: Nth) -> Result<(), Failure> {
    let printer = Printer::new(format, size)?;
    let board = const_queens::nth(size, rules::index(size, number)?);
    let board = board.ok_or(Refusal::NoSuchBoard { size, number, total: None })?;
    printer.one(&mut board.columns().iter().map(|&column| column.into()))
}

pub(crate) fn one(One { size, format }: One) -> Result<(), Failure> {
    let formula = const_queens::one(size).ok_or_else(|| {
        Failure::no(format_args!("size {size} has no solution: every size but 2 and 3 has one"))
    })?;
    Printer::new(format, size)?.one(&mut formula.columns())
}
