//! The SVG picture. Its unit of length is one square.

use core::fmt::{self, Write};

use super::error::WriteError;
use super::page::{Columns, Page, Written, is_dark};
use crate::board::Square;

/// The pixels of a square, unless that would make the picture wider than `MAX_PIXELS`.
const SQUARE_PIXELS: u64 = 48;
const MAX_PIXELS: u64 = 4096;

/// An outline and not the character ♛, which would depend on the viewer's fonts.
const QUEEN: &str = "<path id=\"queen\" transform=\"scale(.01)\" fill=\"#222\" d=\"\
    M28 68 15 33h3l17 19-2-29h3l12 27h4l12-27h3l-2 29 17-19h3L72 68z\
    M28 71h44v6H28zM23 80h54v8H23z\
    M16 37a6 6 0 1 1 .1 0zM84 37a6 6 0 1 1 .1 0zM34.5 27a6 6 0 1 1 .1 0zM65.5 27a6 6 0 1 1 .1 0z\"/>";

pub(super) fn board(page: &mut Page<impl Write>, columns: Columns<'_>) -> Written {
    let (sheet, slot) = (Sheet { size: page.size, slots: page.slots }, page.boards);
    if slot >= sheet.slots.into() {
        return Err(WriteError::SheetFull);
    }
    if slot == 0 {
        sheet.open(&mut page.pen)?;
    }
    let (across, pitch) = (sheet.across(), sheet.pitch());
    let (x, y) = (slot % across * pitch, slot / across * pitch);
    // SVG 1.1 viewers, Batik among them, reject a bare `href`.
    writeln!(page.pen, "<g transform=\"translate({x} {y})\">\n<use xlink:href=\"#board\"/>")?;
    page.each(columns, |pen, Square { row, column }| {
        writeln!(pen, "<use xlink:href=\"#queen\" x=\"{column}\" y=\"{row}\"/>")
    })?;
    Ok(page.pen.write_str("</g>\n")?)
}

pub(super) fn end(page: &mut Page<impl Write>) -> fmt::Result {
    if page.boards == 0 {
        Sheet { size: page.size, slots: page.slots }.open(&mut page.pen)?;
    }
    page.pen.write_str("</svg>\n")
}

/// Slots for boards of one size, in reading order and one square apart.
#[derive(Clone, Copy)]
struct Sheet {
    size: usize,
    slots: u32,
}

impl Sheet {
    /// The boards in a line: as many as make the sheet square, or a little wider.
    fn across(self) -> u64 {
        u64::from(self.slots.saturating_sub(1).isqrt()) + 1
    }

    /// The distance from one board to the next.
    fn pitch(self) -> u64 {
        self.size as u64 + 1
    }

    /// Opens the picture, and defines the empty board and the queen.
    fn open(self, out: &mut dyn Write) -> fmt::Result {
        let size = self.size;
        let down = u64::from(self.slots).div_ceil(self.across()).max(1);
        let (width, height) = (self.across() * self.pitch(), down * self.pitch());
        let pixels = (MAX_PIXELS / width).clamp(1, SQUARE_PIXELS);
        writeln!(
            out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{}\" height=\"{}\" \
             viewBox=\"-.5 -.5 {width} {height}\">\n<defs>\n{QUEEN}\n<g id=\"board\">\n\
             <rect width=\"{size}\" height=\"{size}\" fill=\"#f0d9b5\"/>",
            width * pixels,
            height * pixels,
        )?;
        // The dark squares of a row are one thick dashed line.
        out.write_str("<path fill=\"none\" stroke=\"#b58863\" stroke-dasharray=\"1\" d=\"")?;
        for row in 0..size {
            let first = usize::from(!is_dark(size, Square::new(row, 0)));
            write!(out, "M{first} {row}.5H{size}")?;
        }
        out.write_str("\"/>\n</g>\n</defs>\n")
    }
}
