//! `queens check`.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use const_queens::text::{Format, Position, Reader};
use const_queens::{Audit, Board, MAX_LIST_SIZE, Solver, known};

use crate::failure::Failure;
use crate::io::source::{Input, Source};
use crate::io::{boards, console, input};
use crate::rules::Status;

/// The largest size whose solutions are counted in about a second. The reader's limit on boards
/// admits no whole list past it.
const COUNTED: usize = 16;
/// How many repeated and missing boards are shown, and on a terminal how many wrong ones.
const SHOWN: u64 = 100;
/// Past `COUNTED` one missing board can take a second to find.
const SHOWN_UNCOUNTED: u64 = 3;

#[derive(Default)]
struct Findings {
    /// What each line of results starts with. With `None` there are no such lines.
    prefix: Option<String>,
    /// The size that every board must have.
    size: Option<usize>,
    /// Whether boards that turn or reflect into each other count as one.
    unique: bool,
    boards: u64,
    wrong: u64,
    /// Whether stdout is a terminal, where a long list of wrong boards would only scroll past.
    terminal: bool,
    repeated: u64,
    /// `None` unless the solutions were counted.
    missing: Option<u64>,
    /// Those of the first board.
    first_size: Option<usize>,
    notation: Format,
    audit: Option<Audit>,
}

pub(crate) fn run(inputs: Vec<Input>, all: bool, unique: bool, json: bool) -> Result<(), Failure> {
    let terminal = io::stdout().is_terminal();
    let (mut wrong, mut refused) = (0_usize, 0_usize);
    for input in &inputs {
        let name = if inputs.len() > 1 { format!("{}: ", input.source) } else { String::new() };
        let (prefix, size) = ((!json).then(|| name.clone()), input.size);
        let mut findings = Findings { prefix, size, unique, terminal, ..Findings::default() };
        let (status, verdict) = match findings.judge(input, all) {
            Ok(verdict) => (Status::Done, format!("ok: {verdict}")),
            Err(failure) if inputs.len() == 1 && !json => return Err(failure),
            Err(Failure(failure)) => *failure,
        };
        console::end_with(status);
        wrong += usize::from(matches!(status, Status::No));
        refused += usize::from(matches!(status, Status::Error));
        match status {
            _ if json => findings.print_json(&input.source, status, &verdict),
            Status::Error => console::line(&format_args!("{name}refused: {verdict}")),
            _ => console::line(&format_args!("{name}{verdict}")),
        }
        console::flush();
    }
    let ok = inputs.len() - wrong - refused;
    let summary = format_args!("{ok} ok, {wrong} wrong, {refused} refused");
    match (wrong, refused) {
        (0, 0) => Ok(()),
        (_, 0) => Err(Failure::no(summary)),
        _ => Err(Failure::error(summary)),
    }
}

impl Findings {
    /// Reads one input, and says what is right about it.
    fn judge(&mut self, input: &Input, all: bool) -> Result<String, Failure> {
        if all && let Some(size) = input.size {
            self.start_audit(size)?;
        }
        let reader = if all { Reader::boards().max_size(MAX_LIST_SIZE) } else { Reader::boards() };
        let remarks = input::each(input, reader, |position| {
            if all && self.audit.is_none() {
                self.start_audit(position.size())?;
            }
            if let Some(Err(_)) = self.audit.as_mut().map(Audit::try_reserve) {
                return Err(Failure::error(format_args!(
                    "line {}: there is not enough memory to keep every board for --all: \
                     without it each board is checked",
                    position.line()
                )));
            }
            self.add(&position);
            Ok(())
        })?;
        let says_none = remarks.says_no_solution();
        if let Some((count, size)) = remarks.count().zip(self.size).filter(|_| !says_none || !all) {
            return judge_count(count, size, all);
        }
        match self.size {
            _ if self.boards > 0 => self.conclude(),
            Some(size @ ..=3)
                if const_queens::count(size) == 0 && (says_none || remarks.is_blank()) =>
            {
                self.missing = all.then_some(0);
                Ok(format!("no boards, and size {size} has no solution"))
            }
            Some(_) if all && says_none => self.conclude(),
            None if says_none => {
                Err(Failure::error("the input has no board to show its size: give --size N"))
            }
            _ => Err(input::no_board(&remarks)),
        }
    }

    fn report(&self, finding: &dyn Display) {
        console::end_with(Status::No);
        if let Some(prefix) = &self.prefix {
            console::line(&format_args!("{prefix}{finding}"));
        }
    }

    fn start_audit(&mut self, size: usize) -> Result<(), Failure> {
        self.size = Some(size);
        let too_large =
            |_| Failure::error(format_args!("size {size} is too large: {}", input::past_audit()));
        self.audit = Some(Audit::new(size).map_err(too_large)?);
        Ok(())
    }

    fn add(&mut self, position: &Position) {
        self.boards += 1;
        if self.boards == 1 {
            (self.first_size, self.notation) = (Some(position.size()), position.format());
        }
        let (number, line, size) = (self.boards, position.line(), position.size());
        let place = format_args!("line {line}, board {number}");
        let report_wrong = |findings: &mut Self, finding: &dyn Display| {
            findings.wrong += 1;
            if findings.wrong <= SHOWN || !findings.terminal {
                findings.report(&format_args!("{place}: {finding}"));
            }
        };
        if let Some(expected) = self.size.filter(|&expected| expected != size) {
            return report_wrong(self, &format_args!("its size is {size}, not {expected}"));
        }
        let first = match &mut self.audit {
            Some(audit) => position
                .to_board::<MAX_LIST_SIZE>()
                .map(|board| audit.add(&if self.unique { board.canonical() } else { board }, line)),
            None => position.check().map(|()| None),
        };
        match first {
            Ok(None) => {}
            Ok(Some(first)) => {
                self.repeated += 1;
                let finding = if self.unique { "in the same class as" } else { "repeated from" };
                if self.repeated <= SHOWN {
                    self.report(&format_args!("{place}: {finding} line {first}"));
                }
            }
            Err(error) => report_wrong(self, &position.explain(error)),
        }
    }

    fn conclude(&mut self) -> Result<String, Failure> {
        let Self { boards, wrong, repeated, .. } = *self;
        let hidden = if self.terminal { wrong } else { 0 };
        let cut = |most| if most > SHOWN { " (the first 100 are shown)" } else { "" };
        let (Some(audit), Some(size)) = (&self.audit, self.size) else {
            return match (boards, wrong) {
                (1, 0) => Ok("the board is a solution".into()),
                (_, 0) => Ok(format!("all {boards} boards are solutions")),
                (1, _) => Err(Failure::no("the board is not a solution")),
                _ => Err(Failure::no(format!("wrong boards: {wrong} of {boards}{}", cut(hidden)))),
            };
        };
        let count = if self.unique { Solver::count_unique } else { Solver::count };
        let total = (size <= COUNTED).then(|| count(&Solver::new(), size)).transpose()?;
        let missing = total.map(|total| total - audit.distinct());
        self.missing = missing;
        let most = missing.map_or(SHOWN_UNCOUNTED, |missing| missing.min(SHOWN));
        let mut shown = 0;
        let (of, unique) = if self.unique { (" the class of", "unique ") } else { ("", "") };
        let absent = audit.missing().filter(|board| !self.unique || board.is_canonical());
        for board in absent.take(most as usize) {
            self.report(&format_args!("missing:{of} {}", on_one_line(&board, self.notation)?));
            console::flush();
            shown += 1;
        }
        if wrong + repeated + shown == 0 {
            return Ok(match boards {
                1 => format!("the one {unique}solution for size {size}"),
                _ => format!("all {boards} {unique}solutions for size {size}, each once"),
            });
        }
        let (at_least, missing) = missing.map_or(("at least ", shown), |missing| ("", missing));
        let cut = cut(missing.max(repeated).max(hidden));
        Err(Failure::no(format_args!(
            "not every {unique}solution for size {size} once: \
             {wrong} wrong, {repeated} repeated, {at_least}{missing} missing{cut}"
        )))
    }

    /// What was not checked is `null`.
    fn print_json(&self, source: &Source, status: Status, verdict: &str) {
        let file = json_text(&match source {
            Source::Stdin => "-".into(),
            Source::File(path) => path.to_string_lossy(),
        });
        let or_null = |value: Option<String>| value.unwrap_or_else(|| "null".into());
        let Self { boards, wrong, .. } = self;
        let repeated = or_null(self.audit.as_ref().map(|_| self.repeated.to_string()));
        let missing = or_null(self.missing.map(|missing| missing.to_string()));
        let size = or_null(self.size.or(self.first_size).map(|size| size.to_string()));
        // With no boards, the numbers cannot say what is wrong.
        let ok = matches!(status, Status::Done);
        let needs_reason = matches!(status, Status::Error) || !ok && *boards == 0;
        let reason = or_null(needs_reason.then(|| json_text(verdict)));
        console::line(&format_args!(
            "{{\"file\":{file},\"ok\":{ok},\"boards\":{boards},\"wrong\":{wrong},\
             \"repeated\":{repeated},\"missing\":{missing},\"size\":{size},\"reason\":{reason}}}"
        ));
    }
}

/// Judges an input that is only a number, as the answer to the counting problem.
fn judge_count(count: u64, size: usize, all: bool) -> Result<String, Failure> {
    let (total, source) = match known::total(size) {
        _ if size <= COUNTED => (Solver::new().count(size)?, "count"),
        Some(total) => (total, "published count"),
        None => return Err(Failure::error(format_args!("size {size} has no published count"))),
    };
    match count == total {
        _ if all => Err(Failure::no("the input is only a count, and --all asks for the boards")),
        true => Ok(format!("{count} is the {source} for size {size}")),
        false => {
            Err(Failure::no(format_args!("the {source} for size {size} is {total}, not {count}")))
        }
    }
}

/// A JSON string. It is all printable ASCII, so that no name can act on a terminal.
fn json_text(text: &str) -> String {
    let escape = |unit| match u8::try_from(unit).map(char::from) {
        Ok(mark @ ('"' | '\\')) => format!("\\{mark}"),
        Ok(plain @ ' '..='~') => plain.into(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("\"{}\"", String::from_iter(text.encode_utf16().map(escape)))
}

/// The board in `notation`, or in the nearest format that is plain text.
fn on_one_line(board: &Board, notation: Format) -> Result<String, Failure> {
    let format = match notation {
        Format::Pretty | Format::Chess if board.size() <= Format::Chess.max_size() => Format::Chess,
        Format::Pretty | Format::Chess => Format::Grid,
        other => other,
    };
    let mut text = String::new();
    let mut printer = boards::printer(&mut text, format, board.size())?;
    printer.write_board(board)?;
    boards::finish(printer)?;
    Ok(text.trim_end().replace('\n', "/"))
}
