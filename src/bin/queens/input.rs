//! Reading boards from a file or stdin, as a stream.

use std::io::{ErrorKind, Read};

use const_queens::text::{Position, ReadError, ReadErrorKind, Reader};

use crate::args::Input;
use crate::failure::Failure;
use crate::source::Source;

/// Calls `visit` on each board as soon as it is read. Returns whether the input was empty, but for
/// spaces and a byte-order mark.
pub(crate) fn each(
    input: &Input<'_>,
    mut reader: Reader,
    visit: &mut dyn FnMut(Position) -> Result<(), Failure>,
) -> Result<bool, Failure> {
    if let Some(size) = input.size {
        reader = reader.size(size);
    }
    if let Some(marks) = input.marks {
        reader = reader.marks(marks);
    }
    let source = input.source;
    let mut opened = source.open()?;
    let mut buffer = vec![0; 64 * 1024];
    let mut empty = true;
    loop {
        let bytes = match opened.read(&mut buffer) {
            Ok(0) => break,
            Ok(length) => &buffer[..length],
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(source.unreadable(error)),
        };
        empty = empty && bytes.iter().all(|byte| b" \t\r\n\0\xef\xbb\xbf\xfe\xff".contains(byte));
        visit_all(reader.feed(bytes), source, visit)?;
    }
    visit_all(reader.finish(), source, visit)?;
    Ok(empty)
}

#[inline(never)]
fn visit_all(
    found: Result<Vec<Position>, ReadError>,
    source: Source<'_>,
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

pub(crate) fn no_board(empty: bool) -> Failure {
    let cause = if empty { "is empty" } else { "has no board" };
    Failure::error(format_args!(
        "the input {cause}: give a grid, columns, chess squares or FEN, in a file or on stdin"
    ))
}
