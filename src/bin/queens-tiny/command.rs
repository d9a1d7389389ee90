//! The forms of the command.

use core::fmt::Write;

use const_queens::text::{Format, WriteError, Writer};
use const_queens::{SolveError, count, known, nth, one, solutions};

use crate::rules::{self, NUMBER, Quoted, Refusal, SIZE, SLOW_SIZE, Status};
use crate::unix::{Output, fail, note};

const HELP: &str = "\
Count and list N-Queens boards. `queens` does more, and is far faster past N = 14.

Usage:
  queens-tiny N          the same as count N
  queens-tiny count N    how many solutions there are, for N up to 28
  queens-tiny list N     the solutions in order, for N up to 32
  queens-tiny nth N K    solution number K, from 1, for N up to 32
  queens-tiny one N      one solution by formula, for any N

Flags:
  --known    with count: print the published count, and compute nothing

A count takes minutes from N = 18 and hours from 20, and starts by saying so.

Exit status: 0 done; 1 there is no such board; 2 bad usage or failed I/O.
";

enum Command {
    Print(&'static str),
    Count(usize),
    Known(usize),
    List(usize),
    Nth { size: usize, number: u64 },
    One(usize),
}

/// Runs the command in `words`, which leave out the program's name.
pub(crate) fn main<'a>(words: impl Iterator<Item = &'a [u8]> + Clone) {
    if let Err(refusal) = parse(words).and_then(run) {
        fail(refusal.status(), format_args!("{refusal}"));
    }
}

fn parse<'a>(words: impl Iterator<Item = &'a [u8]> + Clone) -> Result<Command, Refusal<'a>> {
    let mut known = false;
    for word in words.clone() {
        match word {
            b"--known" => known = true,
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
    let mut words = words.filter(|word| word != b"--known");
    let mut next = |what| words.next().ok_or(Refusal::Missing(what));
    let size = |word| rules::number(SIZE, word);
    let command = match next(SIZE)? {
        b"count" => Command::Count(rules::countable(size(next(SIZE)?)?)?),
        b"list" => Command::List(rules::listable(size(next(SIZE)?)?)?),
        b"nth" => Command::Nth {
            size: rules::listable(size(next(SIZE)?)?)?,
            number: rules::number(NUMBER, next(NUMBER)?)?,
        },
        b"one" => Command::One(size(next(SIZE)?)?),
        word if rules::looks_numeric(word) => Command::Count(rules::countable(size(word)?)?),
        word => fail(
            Status::Error,
            format_args!(
                "{} is not a size or a command: use count, list, nth or one",
                Quoted(word)
            ),
        ),
    };
    match (command, words.next()) {
        (_, Some(extra)) => Err(Refusal::Extra(extra)),
        (command, None) if !known => Ok(command),
        (Command::Count(size), None) => Ok(Command::Known(size)),
        _ => fail(Status::Error, format_args!("--known applies only to count: see --help")),
    }
}

fn run<'a>(command: Command) -> Result<(), Refusal<'a>> {
    // `Output` returns no error: it ends the process.
    let mut out = Output::stdout();
    match command {
        Command::Print(text) => _ = out.write_str(text),
        Command::Count(size) => {
            warn_if_long(size);
            _ = writeln!(out, "{}", count(size));
        }
        Command::Known(size) => {
            let total =
                known::total(size).ok_or(Refusal::TooLarge(SolveError::TooLargeToCount(size)))?;
            _ = writeln!(out, "{total}");
        }
        Command::List(size) => {
            out.eager = size >= SLOW_SIZE;
            print(&mut out, size, |writer| {
                solutions(size).try_for_each(|board| writer.write_board(&board))
            });
        }
        Command::Nth { size, number } => {
            let board = nth(size, rules::index(size, number)?);
            let board = board.ok_or(Refusal::NoSuchBoard { size, number, total: None })?;
            print(&mut out, size, |writer| writer.write_board(&board));
        }
        Command::One(size) => {
            let formula = one(size).ok_or(Refusal::Unsolvable(size))?;
            print(&mut out, size, |writer| writer.write_columns(formula.columns()));
        }
    }
    out.flush();
    Ok(())
}

fn warn_if_long(size: usize) {
    let time = match size {
        ..18 => return,
        18 | 19 => "minutes",
        20.. => "hours or more",
    };
    note(format_args!(
        "this count takes {time}; --known prints the published one at once, \
         and `queens` counts far faster"
    ));
}

/// Prints as grids the boards that `write` gives to the writer.
fn print(
    out: &mut Output,
    size: usize,
    write: impl FnOnce(&mut Writer<&mut Output>) -> Result<(), WriteError>,
) {
    let printed = Writer::new(out, Format::Grid, size).and_then(|mut writer| {
        write(&mut writer)?;
        writer.finish()
    });
    if let Err(error) = printed {
        fail(Status::Error, format_args!("{error}"));
    }
}
