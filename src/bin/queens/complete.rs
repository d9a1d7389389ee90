//! `queens complete`.

use const_queens::text::{Position, Reader};
use const_queens::{Board, BoardError, MAX_PUZZLE_SIZE, Solver};

use crate::args::{Complete, Input, Wanted};
use crate::boards::Printer;
use crate::failure::Failure;
use crate::{console, input, progress};

/// Up to this many completions are sorted. More are printed as the search finds them.
const SORTED: usize = 65_536;

pub(crate) fn run(Complete { input, wanted }: Complete) -> Result<(), Failure> {
    let position = read(&input)?;
    let refusal = |error| format!("line {}: {}", position.line(), position.explain(error));
    let puzzle = match position.to_puzzle() {
        Ok(puzzle) => Ok(puzzle),
        Err(error @ BoardError::Attack(_)) => Err(Failure::no(refusal(error))),
        Err(error) => return Err(Failure::error(refusal(error))),
    };
    let found = match wanted {
        Wanted::Count => {
            let count = puzzle.as_ref().map_or(0, |puzzle| {
                progress::search(Solver::new(), |solver| solver.count_completions(puzzle))
            });
            console::line(&count);
            puzzle.map(|_| count)?
        }
        Wanted::One(format) => {
            let printer = Printer::new(format, position.size())?;
            let board = puzzle?.complete().ok_or_else(none)?;
            printer.all(&mut [board].into_iter())?
        }
        Wanted::All(format) => {
            let printer = Printer::new(format, position.size())?;
            let mut completions = puzzle?.completions();
            let mut first: Vec<Board<MAX_PUZZLE_SIZE>> =
                completions.by_ref().take(SORTED + 1).collect();
            if first.len() <= SORTED {
                sort(&mut first);
            }
            progress::watch(None, || printer.all(&mut first.into_iter().chain(completions)))?
        }
    };
    if found == 0 { Err(none()) } else { Ok(()) }
}

fn none() -> Failure {
    Failure::no("the puzzle has no completion")
}

/// A Shell sort: quick enough for `SORTED` boards, and kilobytes smaller than the library's.
fn sort(boards: &mut [Board<MAX_PUZZLE_SIZE>]) {
    for gap in [20_000, 8859, 3937, 1750, 701, 301, 132, 57, 23, 10, 4, 1] {
        for mut at in gap..boards.len() {
            while at >= gap && boards[at - gap] > boards[at] {
                boards.swap(at - gap, at);
                at -= gap;
            }
        }
    }
}

/// The one puzzle of the input.
fn read(input: &Input) -> Result<Position, Failure> {
    if let Some(size) = input.size.filter(|&size| size > MAX_PUZZLE_SIZE) {
        return Err(Failure::error(format_args!(
            "puzzles reach size {MAX_PUZZLE_SIZE}, not {size}"
        )));
    }
    let mut puzzle = None;
    let empty = input::each(input, Reader::puzzles(), &mut |position| {
        let (line, size) = (position.line(), position.size());
        match (puzzle.replace(position), input.size) {
            (Some(_), _) => Err(Failure::error(format_args!(
                "line {line}: a second puzzle starts here: give one at a time"
            ))),
            (None, Some(asked)) if asked != size => Err(Failure::error(format_args!(
                "line {line}: this puzzle takes a board of size {size}, and --size says {asked}"
            ))),
            _ => Ok(()),
        }
    })?;
    puzzle.ok_or_else(|| input::no_board(empty))
}
