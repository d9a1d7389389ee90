//! The four forms of the command.

use core::fmt::Write;

use const_queens::text::{Format, Writer};
use const_queens::{Board, count, nth, solutions};

use crate::rules::{self, NUMBER, Quoted, Refusal, SIZE, SLOW_SIZE, Status};
use crate::unix::{Output, fail};

const HELP: &str = "\
Count and list N-Queens boards. `queens` does more, and is far faster past N = 14.

Usage:
  queens-tiny N          the same as count N
  queens-tiny count N    how many solutions there are, for N up to 28
  queens-tiny list N     the solutions in order, for N up to 32
  queens-tiny nth N K    solution number K, from 1, for N up to 32

Exit status: 0 done; 1 there is no such board; 2 bad usage or failed I/O.
";

enum Command {
    Print(&'static str),
    Count(usize),
    List(usize),
    Nth { size: usize, number: u64 },
}

/// Runs the command in `words`, which leave out the program's name.
pub(crate) fn main<'a>(words: impl Iterator<Item = &'a [u8]> + Clone) {
    if let Err(refusal) = parse(words).and_then(run) {
        fail(refusal.status(), format_args!("{refusal}"));
    }
}

fn parse<'a>(mut words: impl Iterator<Item = &'a [u8]> + Clone) -> Result<Command, Refusal<'a>> {
    for word in words.clone() {
        match word {
            b"-h" | b"--help" => return Ok(Command::Print(HELP)),
            b"-V" | b"--version" => {
                return Ok(Command::Print(concat!(
                    "queens-tiny ",
                    env!("CARGO_PKG_VERSION"),
                    "\n"
                )));
            }
            _ => {}
        }
    }
    let mut next = |what| words.next().ok_or(Refusal::Missing(what));
    let size = |word| rules::number(SIZE, word);
    let command = match next(SIZE)? {
        b"count" => Command::Count(rules::countable(size(next(SIZE)?)?)?),
        b"list" => Command::List(rules::listable(size(next(SIZE)?)?)?),
        b"nth" => Command::Nth {
            size: rules::listable(size(next(SIZE)?)?)?,
            number: rules::number(NUMBER, next(NUMBER)?)?,
        },
        word if rules::looks_numeric(word) => Command::Count(rules::countable(size(word)?)?),
        word => fail(
            Status::Error,
            format_args!("{} is not a size or a command: use count, list or nth", Quoted(word)),
        ),
    };
    words.next().map_or(Ok(command), |extra| Err(Refusal::Extra(extra)))
}

fn run<'a>(command: Command) -> Result<(), Refusal<'a>> {
    // `Output` returns no error: it ends the process.
    let mut out = Output::stdout();
    match command {
        Command::Print(text) => _ = out.write_str(text),
        Command::Count(size) => _ = writeln!(out, "{}", count(size)),
        Command::List(size) => print(&mut out, size, &mut solutions(size)),
        Command::Nth { size, number } => {
            let board = nth(size, rules::index(size, number)?);
            let board = board.ok_or(Refusal::NoSuchBoard { size, number, total: None })?;
            print(&mut out, size, &mut core::iter::once(board));
        }
    }
    out.flush();
    Ok(())
}

fn print(out: &mut Output, size: usize, boards: &mut dyn Iterator<Item = Board>) {
    out.eager = size >= SLOW_SIZE;
    let printed = Writer::new(out, Format::Grid, size).and_then(|mut writer| {
        for board in boards {
            writer.write_board(&board)?;
        }
        writer.finish()
    });
    if let Err(error) = printed {
        fail(Status::Error, format_args!("{error}"));
    }
}
