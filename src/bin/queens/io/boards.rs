//! Printing boards.

use std::fmt::Write;
use std::io::{self, IsTerminal};

use const_queens::text::{Format, Writer};

use crate::failure::Failure;

/// The most boards in one SVG picture; viewers give up not far past it.
const MAX_SHEET: u64 = 10_000;

/// One type for every destination, so that the formats are linked once.
pub(crate) type Printer<'a> = Writer<&'a mut dyn Write>;

/// Make it before the search, so that a size which the format cannot hold is refused at once.
pub(crate) fn printer(
    out: &mut dyn Write,
    format: Format,
    size: usize,
) -> Result<Printer<'_>, Failure> {
    Ok(Writer::new(out, format, size)?.color(format == Format::Pretty && wants_color()))
}

/// Out of line, since a printer is large to move.
#[inline(never)]
pub(crate) fn finish(printer: Printer<'_>) -> Result<(), Failure> {
    printer.finish()?;
    Ok(())
}

/// The places for [`Writer::sheet`]. More boards than one picture holds are refused.
pub(crate) fn places(format: Format, boards: u64) -> Result<u64, Failure> {
    if format == Format::Svg && boards > MAX_SHEET {
        return Err(Failure::error(format_args!(
            "an svg sheet holds up to {MAX_SHEET} boards, and there are more: \
             use another format, or `list` with --limit"
        )));
    }
    Ok(boards)
}

/// As <https://no-color.org> has it, an empty `NO_COLOR` does not count.
fn wants_color() -> bool {
    io::stdout().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}
