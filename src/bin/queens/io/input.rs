//! Reading boards from a file or stdin, as a stream.

use std::io::{ErrorKind, Read};

use const_queens::MAX_PUZZLE_SIZE;
use const_queens::text::{Position, ReadError, ReadErrorKind, Reader};

use crate::args::Input;
use crate::failure::Failure;
use crate::io::source::Source;

/// How much of the input is kept, to see what it says if it has no board.
const KEPT: usize = 1024;

/// What an input is, if it has no board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Text {
    /// Spaces and a byte-order mark at most.
    Empty,
    /// `[]`, `No solutions`, `Total: 0` or `UNSATISFIABLE`.
    SaysNone,
    Other,
}

impl Text {
    /// `start` is in lower case, with no spaces.
    fn of(start: &[u8]) -> Self {
        const NONE: &[u8] = b"[] nosolution unsat solutions:0 solutions=0 found0 found:0 total:0";
        let has = |phrase: &[u8]| (0..start.len()).any(|at| start[at..].starts_with(phrase));
        match start {
            [] => Self::Empty,
            [b'0', b's', ..] => Self::SaysNone,
            _ if NONE.split(|&byte| byte == b' ').any(has) => Self::SaysNone,
            _ => Self::Other,
        }
    }
}

/// Calls `visit` on each board as soon as it is read.
pub(crate) fn each(
    input: &Input,
    mut reader: Reader,
    visit: &mut dyn FnMut(Position) -> Result<(), Failure>,
) -> Result<Text, Failure> {
    if let Some(size) = input.size {
        reader = reader.size(size);
    }
    if let Some(marks) = input.marks {
        reader = reader.marks(marks);
    }
    let source = &input.source;
    let mut opened = source.open()?;
    let mut buffer = vec![0; 64 * 1024];
    let mut start = Vec::new();
    loop {
        let bytes = match opened.read(&mut buffer) {
            Ok(0) => break,
            Ok(length) => &buffer[..length],
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(source.unreadable(error)),
        };
        for byte in bytes {
            if start.len() == KEPT {
                break;
            } else if !matches!(byte, 0..=b' ' | 0xef | 0xbb | 0xbf | 0xfe | 0xff) {
                start.push(byte.to_ascii_lowercase());
            }
        }
        visit_all(reader.feed(bytes), source, visit)?;
        // An error behind those boards must not wait for more input.
        visit_all(reader.feed(&[]), source, visit)?;
    }
    visit_all(reader.finish(), source, visit)?;
    Ok(Text::of(&start))
}

#[inline(never)]
fn visit_all(
    found: Result<Vec<Position>, ReadError>,
    source: &Source,
    visit: &mut dyn FnMut(Position) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let refused = |error| Failure::error(format_args!("{source}, {error}{}", way_out(error)));
    found.map_err(refused)?.into_iter().try_for_each(visit)
}

fn way_out(error: ReadError) -> &'static str {
    match error.kind() {
        ReadErrorKind::NeedsSize => ": give the size with --size N",
        ReadErrorKind::NeedsMarks => ": say which with --marks queens or --marks blocked",
        _ => "",
    }
}

pub(crate) fn no_board(text: Text) -> Failure {
    let cause = if text == Text::Empty { "is empty" } else { "has no board" };
    Failure::error(format_args!(
        "the input {cause}: give a grid, columns, chess squares or FEN, in a file or on stdin"
    ))
}

/// The one puzzle of the input.
pub(crate) fn puzzle(input: &Input) -> Result<Position, Failure> {
    if let Some(size) = input.size.filter(|&size| size > MAX_PUZZLE_SIZE) {
        return Err(Failure::error(format_args!(
            "puzzles reach size {MAX_PUZZLE_SIZE}, not {size}"
        )));
    }
    let mut puzzle = None;
    let text = each(input, Reader::puzzles(), &mut |position| {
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
    puzzle.ok_or_else(|| no_board(text))
}
