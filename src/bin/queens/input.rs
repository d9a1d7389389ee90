//! Reading boards from a file or stdin, as a stream.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};

use const_queens::text::{Position, ReadError, ReadErrorKind, Reader};

use crate::args::Input;
use crate::console;
use crate::failure::Failure;
use crate::rules::Quoted;

/// Calls `visit` on each board as soon as it is read. Returns whether the input was empty, but for
/// spaces and a byte-order mark.
pub(crate) fn each(
    input: &Input,
    mut reader: Reader,
    visit: &mut dyn FnMut(Position) -> Result<(), Failure>,
) -> Result<bool, Failure> {
    if let Some(size) = input.size {
        reader = reader.size(size);
    }
    if let Some(marks) = input.marks {
        reader = reader.marks(marks);
    }
    let name = match &input.file {
        Some(path) => format!("{}", Quoted(path.as_os_str().as_encoded_bytes())),
        None => "stdin".into(),
    };
    let unreadable = |error| Failure::error(format_args!("cannot read {name}: {error}"));

    let (mut file, mut stdin);
    let source: &mut dyn Read = if let Some(path) = &input.file {
        file = File::open(path).map_err(unreadable)?;
        &mut file
    } else {
        stdin = io::stdin();
        if stdin.is_terminal() {
            console::note(&"type or paste the input, then end it with Ctrl-D (Windows: Ctrl-Z)");
        }
        &mut stdin
    };

    let mut buffer = vec![0; 64 * 1024];
    let mut empty = true;
    loop {
        let bytes = match source.read(&mut buffer) {
            Ok(0) => break,
            Ok(length) => &buffer[..length],
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(unreadable(error)),
        };
        empty = empty && bytes.iter().all(|byte| b" \t\r\n\0\xef\xbb\xbf\xfe\xff".contains(byte));
        visit_all(reader.feed(bytes), &name, visit)?;
    }
    visit_all(reader.finish(), &name, visit)?;
    Ok(empty)
}

#[inline(never)]
fn visit_all(
    found: Result<Vec<Position>, ReadError>,
    name: &str,
    visit: &mut dyn FnMut(Position) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let refused = |error| Failure::error(format_args!("{name}, {error}{}", way_out(error)));
    found.map_err(refused)?.into_iter().try_for_each(visit)
}

fn way_out(error: ReadError) -> &'static str {
    match error.kind() {
        ReadErrorKind::NeedsSize => ": give the size with --size N",
        ReadErrorKind::NeedsMarks => ": say which with --marks queens or --marks blocked",
        _ => "",
    }
}

pub(crate) fn no_board(empty: bool) -> Failure {
    let cause = if empty { "is empty" } else { "has no board" };
    Failure::error(format_args!(
        "the input {cause}: give a grid, columns, chess squares or FEN, in a file or on stdin"
    ))
}
