//! The grammar of the command line. Nothing here runs a command.

use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::Path;

use const_queens::parts::Part;
use const_queens::text::{Format, Marks};
use const_queens::{Method, Solver};

use crate::failure::Failure;
use crate::io::source::Source;
use crate::rules::{self, NUMBER, Quoted, SIZE};

mod words;

use words::Words;

/// More than any one machine has cores.
const MAX_THREADS: usize = 1024;

pub(crate) enum Command<'a> {
    Help,
    Version,
    Count(Count),
    List(List),
    Nth(Nth),
    One(One),
    Check(Check<'a>),
    Complete(Complete<'a>),
    Sum(Sum<'a>),
}

pub(crate) struct Count {
    pub(crate) size: usize,
    pub(crate) unique: bool,
    pub(crate) basis: Basis,
}

/// Where a count comes from.
pub(crate) enum Basis {
    Known,
    Whole(Engine),
    Part(Engine, Part),
}

/// How to search.
#[derive(Clone, Copy, Default)]
pub(crate) struct Engine {
    pub(crate) method: Method,
    threads: Option<NonZeroUsize>,
}

impl Engine {
    pub(crate) fn solver(self) -> Solver {
        self.threads.into_iter().fold(Solver::new().method(self.method), Solver::threads)
    }
}

pub(crate) struct List {
    pub(crate) size: usize,
    pub(crate) unique: bool,
    pub(crate) limit: Option<u64>,
    pub(crate) format: Format,
    pub(crate) engine: Engine,
}

pub(crate) struct Nth {
    pub(crate) size: usize,
    /// From 1.
    pub(crate) number: u64,
    pub(crate) format: Format,
}

pub(crate) struct One {
    pub(crate) size: usize,
    pub(crate) format: Format,
}

pub(crate) struct Check<'a> {
    pub(crate) input: Input<'a>,
    pub(crate) all: bool,
    /// With `all`: boards that turn or reflect into each other count as one.
    pub(crate) unique: bool,
}

pub(crate) struct Complete<'a> {
    pub(crate) input: Input<'a>,
    pub(crate) wanted: Wanted,
}

pub(crate) struct Sum<'a> {
    /// Never empty.
    pub(crate) sources: Vec<Source<'a>>,
}

/// Where boards are read from, and how.
pub(crate) struct Input<'a> {
    pub(crate) source: Source<'a>,
    pub(crate) size: Option<usize>,
    pub(crate) marks: Option<Marks>,
}

/// Which completions of a puzzle are asked for.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    One(Format),
    /// Each with its `--limit`.
    All(Format, Option<u64>),
    Count(Option<u64>),
}

#[inline(never)]
pub(crate) fn parse(arguments: &[OsString]) -> Result<Command<'_>, Failure> {
    let mut words = Words::read(arguments)?;
    if words.switch("--help") {
        return Ok(Command::Help);
    }
    if words.switch("--version") {
        return Ok(Command::Version);
    }
    let first = words.peek().ok_or_else(|| {
        Failure::error("a size or a command is missing: try `queens 8`, or see --help")
    })?;
    let name = if rules::looks_numeric(first) {
        "count"
    } else {
        words.operand().and_then(OsStr::to_str).unwrap_or_default()
    };
    let command = match name {
        "help" => return Ok(Command::Help),
        "count" => Command::Count(count(&mut words)?),
        "list" => Command::List(list(&mut words)?),
        "nth" => Command::Nth(Nth {
            size: rules::listable(words.number(SIZE)?)?,
            number: words.number(NUMBER)?,
            format: format(&mut words)?,
        }),
        "one" => Command::One(One { size: words.number(SIZE)?, format: format(&mut words)? }),
        "check" => Command::Check(check(&mut words)?),
        "complete" => Command::Complete(complete(&mut words)?),
        "sum" => Command::Sum(sum(&mut words)),
        _ => {
            return Err(Failure::error(format_args!(
                "{} is not a size or a command: use count, list, nth, one, check, complete or sum",
                Quoted(first)
            )));
        }
    };
    words.finish(name).map(|()| command)
}

fn count(words: &mut Words<'_>) -> Result<Count, Failure> {
    words.exclude("--known", &["--method", "--threads", "--part"])?;
    Ok(Count {
        size: rules::countable(words.number(SIZE)?)?,
        unique: words.switch("--unique"),
        basis: match part(words)? {
            Some(part) => Basis::Part(engine(words)?, part),
            None if words.switch("--known") => Basis::Known,
            None => Basis::Whole(engine(words)?),
        },
    })
}

fn list(words: &mut Words<'_>) -> Result<List, Failure> {
    Ok(List {
        size: rules::listable(words.number(SIZE)?)?,
        unique: words.switch("--unique"),
        limit: words.number_of("--limit")?,
        format: format(words)?,
        engine: engine(words)?,
    })
}

fn check<'a>(words: &mut Words<'a>) -> Result<Check<'a>, Failure> {
    let all = words.switch("--all");
    Ok(Check { input: input(words)?, all, unique: all && words.switch("--unique") })
}

fn complete<'a>(words: &mut Words<'a>) -> Result<Complete<'a>, Failure> {
    words.exclude("--count", &["--all", "--format"])?;
    let wanted = match (words.switch("--count"), words.switch("--all")) {
        (true, _) => Wanted::Count(words.number_of("--limit")?),
        (_, true) => Wanted::All(format(words)?, words.number_of("--limit")?),
        _ => Wanted::One(format(words)?),
    };
    Ok(Complete { input: input(words)?, wanted })
}

fn sum<'a>(words: &mut Words<'a>) -> Sum<'a> {
    let mut sources = vec![source(words)];
    while words.peek().is_some() {
        sources.push(source(words));
    }
    Sum { sources }
}

fn input<'a>(words: &mut Words<'a>) -> Result<Input<'a>, Failure> {
    let name = |marks| match marks {
        Marks::Queens => "queens",
        _ => "blocked",
    };
    Ok(Input {
        source: source(words),
        size: words.number_of("--size")?,
        marks: words.choice("--marks", &[Marks::Queens, Marks::Blocked], name)?,
    })
}

fn source<'a>(words: &mut Words<'a>) -> Source<'a> {
    match words.operand() {
        Some(name) if name != "-" => Source::File(Path::new(name)),
        _ => Source::Stdin,
    }
}

fn format(words: &mut Words<'_>) -> Result<Format, Failure> {
    Ok(words.choice("--format", Format::ALL, Format::name)?.unwrap_or_default())
}

fn part(words: &mut Words<'_>) -> Result<Option<Part>, Failure> {
    let Some(word) = words.value("--part") else { return Ok(None) };
    str::from_utf8(word)
        .unwrap_or_default()
        .parse()
        .map(Some)
        .map_err(|error| Failure::error(format_args!("--part cannot be {}: {error}", Quoted(word))))
}

fn engine(words: &mut Words<'_>) -> Result<Engine, Failure> {
    let method = words.choice("--method", Method::ALL, Method::name)?.unwrap_or_default();
    Ok(Engine { method, threads: threads(words)? })
}

fn threads(words: &mut Words<'_>) -> Result<Option<NonZeroUsize>, Failure> {
    match words.number_of("--threads")? {
        None => Ok(None),
        Some(threads @ 1..=MAX_THREADS) => Ok(NonZeroUsize::new(threads)),
        Some(threads) => Err(Failure::error(format_args!(
            "--threads must be from 1 to {MAX_THREADS}, not {threads}: without it, every core is used"
        ))),
    }
}
