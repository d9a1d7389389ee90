//! `queens complete`.

use std::collections::BinaryHeap;

use const_queens::text::Format;
use const_queens::{BoardError, Puzzle};

use crate::args::{Complete, Engine, Wanted};
use crate::failure::Failure;
use crate::io::console::Stdout;
use crate::io::{boards, console, input, progress};
use crate::rules::Status;

/// Up to this many completions are sorted. More are printed as the search finds them.
const SORTED: usize = 65_536;

pub(crate) fn run(Complete { input, wanted }: Complete<'_>) -> Result<(), Failure> {
    let position = input::puzzle(&input)?;
    let puzzle = position.to_puzzle().map_err(|error| {
        // Queens that attack each other make a fair question, whose answer is no.
        let attack = matches!(error, BoardError::Attack(_));
        if attack && matches!(wanted, Wanted::Count(_)) {
            console::line(&0_u64);
        }
        let status = if attack { Status::No } else { Status::Error };
        Failure::new(status, &format_args!("line {}: {}", position.line(), position.explain(error)))
    })?;
    match wanted {
        Wanted::Count(None) => count(&puzzle),
        Wanted::Count(Some(limit)) => count_up_to(&puzzle, limit),
        Wanted::One(format) => one(&puzzle, format),
        Wanted::All(format, limit) => all(&puzzle, format, limit.unwrap_or(u64::MAX)),
    }
}

fn count(puzzle: &Puzzle) -> Result<(), Failure> {
    progress::search(Engine::default(), &mut |solver| {
        let count = solver.count_completions(puzzle);
        console::line(&count);
        if count == 0 { Err(none()) } else { Ok(()) }
    })
}

fn count_up_to(puzzle: &Puzzle, limit: u64) -> Result<(), Failure> {
    let mut count = 0;
    progress::watch(None, &mut || {
        let mut completions = puzzle.completions();
        while count < limit && completions.next().is_some() {
            count += 1;
        }
        Ok(())
    })?;
    console::line(&count);
    if count == 0 && limit > 0 { Err(none()) } else { Ok(()) }
}

fn one(puzzle: &Puzzle, format: Format) -> Result<(), Failure> {
    let out = &mut Stdout;
    let mut printer = boards::printer(out, format, puzzle.size())?;
    progress::watch(None, &mut || Ok(printer.write_board(&puzzle.complete().ok_or_else(none)?)?))?;
    boards::finish(printer)
}

fn all(puzzle: &Puzzle, format: Format, limit: u64) -> Result<(), Failure> {
    let out = &mut Stdout;
    let printer = boards::printer(out, format, puzzle.size())?;
    let mut completions = puzzle.completions().take(limit.try_into().unwrap_or(usize::MAX));
    let mut first = Vec::new();
    progress::watch(None, &mut || {
        while first.len() <= SORTED
            && let Some(board) = completions.next()
        {
            first.push(board);
        }
        Ok(())
    })?;
    if first.len() <= SORTED {
        // A heapsort is kilobytes smaller than `sort_unstable`.
        first = BinaryHeap::from(first).into_sorted_vec();
    }
    let mut printer = printer.sheet(boards::places(format, first.len() as u64)?);
    progress::watch(None, &mut || {
        for board in first.iter().copied().chain(&mut completions) {
            printer.write_board(&board)?;
        }
        Ok(())
    })?;
    boards::finish(printer)?;
    if first.is_empty() && limit > 0 { Err(none()) } else { Ok(()) }
}

fn none() -> Failure {
    Failure::no("the puzzle has no completion")
}
