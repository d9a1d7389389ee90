//! The forms of the command.

use core::fmt::{self, Write};

use const_queens::compact::{nth, solutions};
use const_queens::text::{Format, WriteError, Writer};
use const_queens::{MAX_COUNT_SIZE, MAX_LIST_SIZE, count, known, one};

use crate::rules::{self, NUMBER, Quoted, Refusal, SIZE, Status};
use crate::unix::{Output, fail, note, require_stdout};

const HELP: &str = "\
Count and list N-Queens boards. `queens` does more, and is far faster past N = 14.

Usage:
  queens-tiny N          the same as count N
  queens-tiny count N    how many solutions there are, for N up to 28
  queens-tiny list N     the solutions in order, for N up to 32
  queens-tiny nth N K    solution number K, from 1, for N up to 32
  queens-tiny one N      one solution by formula, for any N

Flags:
  --known       with count: print the published count, and compute nothing
  --format F    with list, nth and one: grid (the default), or a line for each
                board with its columns from 0 (perm) or from 1 (perm1)

A count takes minutes from N = 18 and hours from 20, and starts by saying so.

Exit status: 0 done; 1 there is no such board; 2 bad usage or failed I/O.
";

const VERSION: &str = concat!("queens-tiny ", env!("CARGO_PKG_VERSION"), "\n");

/// From this size on boards come slowly, so none is kept waiting for a buffer to fill.
const SLOW_SIZE: usize = 18;

enum Command {
    Print(&'static str),
    Count(usize),
    Known(usize),
    List(usize),
    Nth { size: usize, number: u64 },
    One(usize),
}

/// Runs the command in `words`, which leave out the program's name.
pub(crate) fn main<'a>(words: impl Iterator<Item = &'a [u8]>) {
    if let Err(refusal) = parse(words).and_then(|(command, format)| run(command, format)) {
        fail(refusal.status(), format_args!("{refusal}"));
    }
}

fn parse<'a>(mut words: impl Iterator<Item = &'a [u8]>) -> Result<(Command, Format), Refusal<'a>> {
    let (mut known, mut format) = (false, None);
    // Room for one more than any command takes, which the refusal names.
    let mut operands = [None; 4];
    let mut slots = operands.iter_mut();
    while let Some(word) = words.next().filter(|word| word != b"--") {
        match (word, word.strip_prefix(b"--format=")) {
            (b"-h" | b"--help", _) => return Ok((Command::Print(HELP), Format::Grid)),
            (b"-V" | b"--version", _) => return Ok((Command::Print(VERSION), Format::Grid)),
            (b"--known", _) => known = true,
            (b"--format", _) => choose(&mut format, words.next().unwrap_or_default()),
            (_, Some(name)) => choose(&mut format, name),
            _ => {
                if let Some(slot) = slots.next() {
                    *slot = Some(word);
                }
            }
        }
    }
    slots.zip(words).for_each(|(slot, word)| *slot = Some(word));
    let mut words = operands.iter().map_while(|&word| word);
    let mut next = |what| {
        words.next().unwrap_or_else(|| misuse(format_args!("{what} is missing: see --help")))
    };
    let size = |word| rules::number(SIZE, word);
    let command = match next(SIZE) {
        b"count" => Command::Count(countable(size(next(SIZE))?)),
        b"list" => Command::List(listable(size(next(SIZE))?)),
        b"nth" => Command::Nth {
            size: listable(size(next(SIZE))?),
            number: rules::number(NUMBER, next(NUMBER))?,
        },
        b"one" => Command::One(size(next(SIZE))?),
        word if rules::looks_numeric(word) => Command::Count(countable(size(word)?)),
        word => misuse(format_args!(
            "{} is not a size or a command: use count, list, nth or one",
            Quoted(word)
        )),
    };
    match (command, words.next()) {
        (_, Some(extra)) => {
            misuse(format_args!("{} is one argument too many: see --help", Quoted(extra)))
        }
        (Command::Count(_), None) if format.is_some() => {
            misuse(format_args!("--format does not apply to count: see --help"))
        }
        (command, None) if !known => Ok((command, format.unwrap_or_default())),
        (Command::Count(size), None) => Ok((Command::Known(size), Format::Grid)),
        _ => misuse(format_args!("--known applies only to count: see --help")),
    }
}

fn misuse(message: fmt::Arguments<'_>) -> ! {
    fail(Status::Error, message)
}

fn listable(size: usize) -> usize {
    if size > MAX_LIST_SIZE {
        misuse(format_args!(
            "boards are listed up to size {MAX_LIST_SIZE}: `one {size}` gives one"
        ));
    }
    size
}

fn countable(size: usize) -> usize {
    if size > MAX_COUNT_SIZE {
        too_large_to_count(size);
    }
    size
}

fn too_large_to_count(size: usize) -> ! {
    misuse(format_args!(
        "the total for size {size} does not fit in 64 bits: the limit is {MAX_COUNT_SIZE}, \
         and `queens count --part` goes further"
    ))
}

fn choose(chosen: &mut Option<Format>, name: &[u8]) {
    let mut formats = [Format::Grid, Format::Perm, Format::Perm1].into_iter();
    let Some(format) = formats.find(|format| format.name().as_bytes() == name) else {
        misuse(format_args!("--format takes grid, perm or perm1, not {}", Quoted(name)))
    };
    if *chosen.get_or_insert(format) != format {
        misuse(format_args!("--format is given two different values: keep one"));
    }
}

fn run<'a>(command: Command, format: Format) -> Result<(), Refusal<'a>> {
    require_stdout();
    // `Output` returns no error: it ends the process.
    let mut out = Output::stdout();
    match command {
        Command::Print(text) => _ = out.write_str(text),
        Command::Count(size) => {
            warn_if_long(size);
            _ = writeln!(out, "{}", count(size));
        }
        Command::Known(size) => {
            let total = known::total(size).unwrap_or_else(|| too_large_to_count(size));
            _ = writeln!(out, "{total}");
        }
        Command::List(size) => {
            out.eager = size >= SLOW_SIZE;
            print(&mut out, format, size, &|writer| {
                solutions(size).try_for_each(|board| writer.write_board(&board))
            });
        }
        Command::Nth { size, number } => {
            let index = rules::index(size, number)?;
            let board = nth(size, index);
            let board = board.ok_or(Refusal::NoSuchBoard { size, number, total: None })?;
            print(&mut out, format, size, &|writer| writer.write_board(&board));
        }
        Command::One(size) => {
            let formula = one(size).ok_or(Refusal::Unsolvable(size))?;
            print(&mut out, format, size, &|writer| writer.write_columns(formula.columns()));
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

/// Prints the boards that `write` gives to the writer.
fn print(
    out: &mut Output,
    format: Format,
    size: usize,
    write: &dyn Fn(&mut Writer<&mut Output>) -> Result<(), WriteError>,
) {
    // Each format is named, so that the other writers are not linked.
    let writer = match format {
        Format::Perm => Writer::new(out, Format::Perm, size),
        Format::Perm1 => Writer::new(out, Format::Perm1, size),
        _ => Writer::new(out, Format::Grid, size),
    };
    let printed = writer.and_then(|mut writer| {
        write(&mut writer)?;
        writer.finish()
    });
    if let Err(error) = printed {
        misuse(format_args!("{error}"));
    }
}
