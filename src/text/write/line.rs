//! The formats that put a board on one line. Each function writes one queen's part of it.

use core::fmt::{self, Write};

use super::format::FILES;
use super::pen::Pen;
use crate::square::Square;

#[inline]
pub(super) fn json(pen: &mut Pen<impl Write>, size: usize, queen: Square) -> fmt::Result {
    separate(pen, queen, b',')?;
    pen.ascii(b'"')?;
    pen.row(size, queen.column, b'"')
}

/// The leftmost column is called `origin`.
#[inline]
pub(super) fn perm(pen: &mut Pen<impl Write>, origin: usize, queen: Square) -> fmt::Result {
    separate(pen, queen, b' ')?;
    pen.number(origin + queen.column)
}

pub(super) fn fen(pen: &mut Pen<impl Write>, size: usize, queen: Square) -> fmt::Result {
    let gap = |pen: &mut Pen<_>, squares| if squares > 0 { pen.number(squares) } else { Ok(()) };
    separate(pen, queen, b'/')?;
    gap(pen, queen.column)?;
    pen.ascii(b'Q')?;
    gap(pen, size - 1 - queen.column)
}

#[inline]
fn separate(pen: &mut Pen<impl Write>, queen: Square, separator: u8) -> fmt::Result {
    if queen.row > 0 { pen.ascii(separator) } else { Ok(()) }
}

/// Chess squares are listed by file, so they are gathered first: in each file, a bit for each rank
/// that has a queen.
#[derive(Default)]
pub(super) struct Files([u32; FILES.len()]);

impl Files {
    pub(super) fn place(&mut self, size: usize, queen: Square) {
        self.0[queen.column] |= 1 << (size - queen.row);
    }

    pub(super) fn write(self, pen: &mut Pen<impl Write>) -> fmt::Result {
        let mut first = true;
        for (&file, mut ranks) in FILES.iter().zip(self.0) {
            while ranks != 0 {
                if !core::mem::take(&mut first) {
                    pen.ascii(b' ')?;
                }
                pen.ascii(file)?;
                pen.number(ranks.trailing_zeros() as usize)?;
                ranks &= ranks - 1;
            }
        }
        Ok(())
    }
}
