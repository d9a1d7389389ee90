//! The checkered board for terminals.

use core::fmt::{self, Write};

use super::format::FILES;
use super::page::{Columns, Page, Written, is_dark};
use crate::board::Square;

/// How a square looks: light and empty, dark and empty, light with a queen, dark with a queen.
type Squares = [&'static str; 4];

const PLAIN: Squares = [" ·", " ░", " ♛", " ♛"];

/// The same marks, so that a board copied off the screen reads back; the empty ones are hidden by
/// giving them the colour of their square.
const COLORED: Squares = [
    "\x1b[38;5;223;48;5;223m· ",
    "\x1b[38;5;137;48;5;137m░ ",
    "\x1b[38;5;16;48;5;223m♛ ",
    "\x1b[38;5;16;48;5;137m♛ ",
];

pub(super) fn board(page: &mut Page<impl Write>, columns: Columns<'_>) -> Written {
    let (size, color) = (page.size, page.color);
    page.paragraph()?;
    page.each(columns, |pen, queen| row(pen, size, queen, color))?;
    Ok(files(&mut page.pen, size)?)
}

/// The columns that the ranks take, or `None` if the board is empty or too large for labels.
fn margin(size: usize) -> Option<usize> {
    (1..=FILES.len()).contains(&size).then_some(if size < 10 { 1 } else { 2 })
}

/// The row that `queen` stands in.
fn row(out: &mut dyn Write, size: usize, queen: Square, color: bool) -> fmt::Result {
    if let Some(margin) = margin(size) {
        write!(out, "{:margin$}", size - queen.row)?;
    }
    let (start, squares, end) = if color { (" ", COLORED, "\x1b[0m\n") } else { ("", PLAIN, "\n") };
    out.write_str(start)?;
    for column in 0..size {
        let dark = is_dark(size, Square::new(queen.row, column));
        out.write_str(squares[usize::from(dark) + 2 * usize::from(column == queen.column)])?;
    }
    out.write_str(end)
}

/// The letters under the board.
fn files(out: &mut dyn Write, size: usize) -> fmt::Result {
    let Some(margin) = margin(size) else { return Ok(()) };
    write!(out, "{:margin$}", "")?;
    FILES.iter().take(size).try_for_each(|&file| write!(out, " {}", char::from(file)))?;
    out.write_str("\n")
}
