//! Writing boards, as a stream.

use core::fmt::{self, Write};

use crate::board::Board;
use crate::square::Square;

mod error;
mod format;
mod line;
mod pen;
mod pretty;
mod svg;

pub use error::WriteError;
pub use format::Format;
use pen::{MAX_GRID, Pen};
use svg::Sheet;

/// Writes any number of boards of one size in a [`Format`], with what goes around and between
/// them.
///
/// It does not allocate, and takes about half a kilobyte whatever the size. Each board reaches
/// `W` before the call that writes it returns. The one board of size 0 is an empty line, or `[]`
/// in JSON.
///
/// ```
/// use const_queens::solutions;
/// use const_queens::text::{Format, Writer};
///
/// let mut writer = Writer::new(String::new(), Format::Chess, 4)?;
/// for board in solutions(4) {
///     writer.board(&board)?;
/// }
/// assert_eq!(writer.finish()?, "a2 b4 c1 d3\na3 b1 c4 d2\n");
/// # Ok::<(), const_queens::text::WriteError>(())
/// ```
#[derive(Clone)]
#[must_use = "JSON and SVG are complete only after `finish`"]
pub struct Writer<W> {
    pen: Pen<W>,
    format: Format,
    size: usize,
    color: bool,
    places: u32,
    written: u64,
}

impl<W: Write> Writer<W> {
    /// A writer of boards of `size` to `out`. It writes nothing yet.
    ///
    /// # Errors
    ///
    /// If `size` is past the format's [`max_size`](Format::max_size).
    pub fn new(out: W, format: Format, size: usize) -> Result<Self, WriteError> {
        if size > format.max_size() {
            return Err(WriteError::TooLarge { format, size });
        }
        Ok(Self { pen: Pen::new(out), format, size, color: false, places: 1, written: 0 })
    }

    /// Whether [`Format::Pretty`] colours its squares with ANSI escapes. By default it does not.
    pub fn color(self, color: bool) -> Self {
        Self { color, ..self }
    }

    /// Makes room in a [`Format::Svg`] picture for this many boards, in place of one. A picture
    /// starts with its dimensions, so this has no effect once a board is written.
    pub fn sheet(self, boards: u32) -> Self {
        if self.written == 0 { Self { places: boards, ..self } } else { self }
    }

    /// Writes one board.
    ///
    /// # Errors
    ///
    /// If the board is of another size, if the picture is full, or if `W` fails.
    pub fn board<const CAPACITY: usize>(
        &mut self,
        board: &Board<CAPACITY>,
    ) -> Result<(), WriteError> {
        self.small_board(board.columns())
    }

    /// One copy of the code for all capacities.
    #[inline(never)]
    fn small_board(&mut self, columns: &[u8]) -> Result<(), WriteError> {
        if self.format != Format::Grid || columns.len() != self.size || self.size > MAX_GRID {
            return self.columns(columns.iter().map(|&column| column.into()));
        }
        self.open_board()?;
        self.pen.grid(columns)?;
        Ok(self.close_board()?)
    }

    /// Writes one board of any size, given the column of each row's queen. The queens may attack
    /// each other.
    ///
    /// ```
    /// use const_queens::text::{Format, Writer};
    ///
    /// let mut writer = Writer::new(String::new(), Format::Fen, 3)?;
    /// writer.columns(0..3)?;
    /// assert_eq!(writer.finish()?, "Q2/1Q1/2Q\n");
    /// # Ok::<(), const_queens::text::WriteError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`board`](Self::board), and at a column that is off the board. That leaves the board
    /// unfinished, as a failure of `W` does.
    pub fn columns<I>(&mut self, columns: I) -> Result<(), WriteError>
    where
        I: IntoIterator<Item = usize, IntoIter: ExactSizeIterator>,
    {
        let (columns, size) = (columns.into_iter(), self.size);
        if columns.len() != size {
            return Err(WriteError::WrongSize);
        }
        self.open_board()?;
        let (pen, color) = (&mut self.pen, self.color);
        // A loop for each format, so that long lists choose once a board and not once a row.
        match self.format {
            Format::Grid => each(columns, |queen| pen.row(size, queen.column, b'\n')),
            Format::Json => each(columns, |queen| line::json(pen, size, queen)),
            Format::Perm | Format::Perm1 => {
                let origin = usize::from(self.format == Format::Perm1);
                each(columns, |queen| line::perm(pen, origin, queen))
            }
            Format::Chess => {
                let mut files = line::Files::default();
                each(columns, |queen| {
                    files.place(size, queen);
                    Ok(())
                })?;
                Ok(files.write(pen)?)
            }
            Format::Fen => each(columns, |queen| line::fen(pen, size, queen)),
            Format::Pretty => each(columns, |queen| pretty::row(pen, size, queen, color)),
            Format::Svg => each(columns, |queen| svg::queen(pen, queen)),
        }?;
        Ok(self.close_board()?)
    }

    /// Ends the text, and returns the destination.
    ///
    /// # Errors
    ///
    /// If `W` fails.
    pub fn finish(mut self) -> Result<W, WriteError> {
        match (self.format, self.written) {
            (Format::Json, 0) => self.pen.write_str("[]\n")?,
            (Format::Json, _) => self.pen.write_str("\n]\n")?,
            (Format::Svg, written) => {
                if written == 0 {
                    self.layout().open(&mut self.pen)?;
                }
                self.pen.write_str(svg::CLOSE)?;
            }
            _ => {}
        }
        Ok(self.pen.finish()?)
    }

    fn layout(&self) -> Sheet {
        Sheet { size: self.size, places: self.places }
    }

    fn open_board(&mut self) -> Result<(), WriteError> {
        match (self.format, self.written) {
            (Format::Grid | Format::Pretty, 1..) => self.pen.ascii(b'\n')?,
            (Format::Json, 0) => self.pen.write_str("[\n  [")?,
            (Format::Json, _) => self.pen.write_str(",\n  [")?,
            (Format::Svg, place) => {
                if place >= self.places.into() {
                    return Err(WriteError::SheetFull);
                }
                if place == 0 {
                    self.layout().open(&mut self.pen)?;
                }
                self.layout().open_board(&mut self.pen, place)?;
            }
            _ => {}
        }
        self.written += 1;
        Ok(())
    }

    fn close_board(&mut self) -> fmt::Result {
        match (self.format, self.size) {
            (Format::Json, _) => self.pen.ascii(b']')?,
            (Format::Svg, _) => self.pen.write_str(svg::CLOSE_BOARD)?,
            (Format::Grid, 1..) => {}
            (Format::Pretty, 1..) => pretty::files(&mut self.pen, self.size)?,
            _ => self.pen.ascii(b'\n')?,
        }
        self.pen.flush()
    }
}

impl<W> fmt::Debug for Writer<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Writer");
        fields.field("format", &self.format).field("size", &self.size).finish_non_exhaustive()
    }
}

/// Calls `write` on the queen of each row, once she is known to be on the board.
#[inline]
fn each(
    columns: impl ExactSizeIterator<Item = usize>,
    mut write: impl FnMut(Square) -> fmt::Result,
) -> Result<(), WriteError> {
    let size = columns.len();
    for (row, column) in (0..size).zip(columns) {
        if column >= size {
            return Err(WriteError::WrongSize);
        }
        write(Square::new(row, column))?;
    }
    Ok(())
}

/// As in chess, the bottom left square is dark.
fn is_dark(size: usize, square: Square) -> bool {
    (size - 1 - square.row) % 2 == square.column % 2
}
