//! `queens complete`.

use std::task::Poll;

use const_queens::text::{Format, Position};
use const_queens::{Board, BoardError, MAX_PUZZLE_SIZE, Puzzle, Solver, large};

use crate::failure::Failure;
use crate::io::console::Stdout;
use crate::io::source::Input;
use crate::io::{boards, console, input, progress};
use crate::rules::Status;

/// Up to this many completions are sorted. More are printed as the search finds them.
const SORTED: usize = 65_536;

/// The moves that a puzzle's own search gets, before one with no blocked squares goes on to
/// `large`, which is better at patterns.
const HEAD_START: u32 = 1 << 21;

/// Which completions of a puzzle are asked for.
pub(crate) enum Wanted {
    One { format: Format },
    All { format: Format, limit: Option<u64> },
    Count { solver: Solver, limit: Option<u64> },
}

pub(crate) fn run(input: Input, wanted: Wanted) -> Result<(), Failure> {
    let position = input::puzzle(&input)?;
    if position.size() > MAX_PUZZLE_SIZE {
        return complete_large(&position, &wanted);
    }
    let puzzle = position.to_puzzle().or_else(|error| {
        match (error, &wanted) {
            (BoardError::Attack(_), Wanted::Count { .. }) => console::line(&0_u64),
            (BoardError::Attack(_), &Wanted::All { format, .. }) => {
                boards::print(format, position.size(), 0, |_| Ok(()))?;
            }
            _ => {}
        }
        Err(refusal(&position, error))
    })?;
    let size = puzzle.size();
    let found = match wanted {
        Wanted::One { format } => {
            let out = &mut Stdout;
            let mut printer = boards::printer(out, format, size)?;
            let mut search = puzzle.completions();
            let board = match search.step_within(HEAD_START) {
                Poll::Ready(board) => board,
                _ if position.to_queens().is_ok() => return complete_large(&position, &wanted),
                _ => progress::watch(None, || search.next()),
            };
            printer.write_board(&board.ok_or_else(none)?)?;
            return boards::finish(printer);
        }
        Wanted::All { format, limit } => {
            progress::watch(None, || print_all(&puzzle, format, limit))? || limit == Some(0)
        }
        Wanted::Count { solver, limit } => {
            let count = match limit {
                None => progress::search(solver, |solver| solver.count_completions(&puzzle)),
                Some(_) => progress::watch(None, || completions(&puzzle, limit).map(|_| 1).sum()),
            };
            console::line(&count);
            count > 0 || limit == Some(0)
        }
    };
    if found { Ok(()) } else { Err(none()) }
}

fn complete_large(position: &Position, wanted: &Wanted) -> Result<(), Failure> {
    let size = position.size();
    let &Wanted::One { format } = wanted else {
        return Err(Failure::error(format_args!(
            "--all and --count reach size {MAX_PUZZLE_SIZE}, not {size}: \
             without them, one completion is printed"
        )));
    };
    boards::print(format, size, 1, |out| {
        match progress::watch(None, || large::complete(&position.to_queens()?)) {
            Ok(columns) => Ok(out.write_columns(columns.ok_or_else(none)?)?),
            Err(large::Error::Board(error)) => Err(refusal(position, error)),
            Err(error) => Err(Failure::error(error)),
        }
    })
}

/// Queens that attack each other make a fair question, whose answer is no.
pub(super) fn refusal(position: &Position, error: BoardError) -> Failure {
    let status = if matches!(error, BoardError::Attack(_)) { Status::No } else { Status::Error };
    Failure::new(status, &format_args!("line {}: {}", position.line(), position.explain(error)))
}

fn completions(
    puzzle: &Puzzle,
    limit: Option<u64>,
) -> impl Iterator<Item = Board<MAX_PUZZLE_SIZE>> {
    (0..limit.unwrap_or(u64::MAX)).zip(puzzle.completions()).map(|(_, board)| board)
}

/// Returns whether there was any completion to print.
fn print_all(puzzle: &Puzzle, format: Format, limit: Option<u64>) -> Result<bool, Failure> {
    let out = &mut Stdout;
    let printer = boards::printer(out, format, puzzle.size())?;
    let mut rest = completions(puzzle, limit);
    let mut first: Vec<_> = rest.by_ref().take(SORTED + 1).collect();
    if first.len() <= SORTED {
        first.sort_unstable();
    }
    let mut printer = printer.sheet(boards::sheet(format, first.len() as u64)?);
    first.iter().copied().chain(rest).try_for_each(|board| printer.write_board(&board))?;
    printer.finish()?;
    Ok(!first.is_empty())
}

fn none() -> Failure {
    Failure::no("the puzzle has no completion")
}
