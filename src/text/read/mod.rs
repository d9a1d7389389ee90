//! Reading boards as programs print them and people paste them.
//!
//! There are two rules. **A board is a repeat:** text is values with joints between them, and where
//! the joints repeat there is a list, a row or a run of records. **A damaged board looks like the
//! boards around it:** all other text is a title, unless it is within a few edits of a board.
//!
//! `decode` makes plain text of the bytes, which wait in a window. `exact` takes our own formats
//! from the start of that. Then come the layers, each of which hands the text between its boards to
//! the next: `fen`, `grid`, `table`, `list` and `pairs`. `page` keeps them in step, and gives what is
//! left to `titles`. A board is taken only once no text that is still to come could change it.

use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, mem};

mod block;
mod boards;
mod cells;
mod decode;
mod digits;
mod edges;
mod error;
mod exact;
mod fen;
mod grid;
mod likeness;
mod list;
mod marks;
mod options;
mod page;
mod pairs;
mod position;
mod puzzle;
mod records;
mod remarks;
mod rows;
mod small;
mod table;
mod titles;
mod values;
mod words;

use boards::Boards;
use decode::Decoder;
use error::{Cause, Limit, Location, Result, Text};
pub use error::{ReadError, ReadErrorKind};
pub use options::Marks;
use page::{Memory, Page};
pub use position::Position;
pub use remarks::Remarks;
use values::{LEAST, next_run, values};

/// The bytes decoded at a time, and so how soon a limit is noticed.
const CHUNK: usize = 16 * 1024;
const MAX_TEXT: usize = Limit::Text.describe().0 as usize;

const CUT_SHORT: &str = "the input may be cut short here, as this board is smaller than the one \
    before: if it is whole, end its line";

/// Reads boards or puzzles: all that [`Writer`](super::Writer) writes as text, and grids, lists,
/// columns, pairs, tables, chess squares and FEN from elsewhere, whatever words stand around them.
///
/// A form from elsewhere takes a guess, which [`Remarks::first_guess`] reports and
/// [`strict`](Self::strict) forbids. The reader keeps only the board that it is reading, so a list
/// of any length can be [fed](Self::feed) through it.
///
/// ```
/// use const_queens::text::Reader;
///
/// let boards = Reader::boards().read(b"Solution 1: [2, 4, 1, 3]\na2 b4 c3 d1\n")?;
/// assert_eq!(boards[0].to_board::<4>().unwrap().columns(), [1, 3, 0, 2]);
///
/// let error = boards[1].check().unwrap_err();
/// assert_eq!(
///     boards[1].explain(error).to_string(),
///     "the queens on b4 and on c3 attack each other along a diagonal",
/// );
/// # Ok::<(), const_queens::text::ReadError>(())
/// ```
#[must_use = "the last board is complete only after `finish`"]
pub struct Reader {
    decoder: Decoder,
    /// The text that is not yet read, after a few words for context, and where it starts.
    window: String,
    start: Location,
    /// The length at which it is read again. A long one must double, so the time is linear.
    due: usize,
    memory: Memory,
    boards: Boards,
    bytes: u64,
    error: Option<ReadError>,
}

impl Reader {
    /// A reader of finished boards, right or wrong. The one mark of a grid that is not the empty
    /// one is the queen, even if it is `#`, `*` or `x`.
    pub fn boards() -> Self {
        let (decoder, start, memory, boards) = Default::default();
        // An empty line 0 spares the first line from being a special case.
        Self { decoder, window: "\n".into(), start, due: 0, memory, boards, bytes: 0, error: None }
    }

    /// A reader of puzzles, in which `#` is a blocked square and rows may be empty.
    ///
    /// ```
    /// use const_queens::text::Reader;
    ///
    /// let puzzles = Reader::puzzles().size(8).read(b"b4 d5")?;
    /// assert_eq!(puzzles[0].to_puzzle().unwrap().count(), 2);
    /// # Ok::<(), const_queens::text::ReadError>(())
    /// ```
    pub fn puzzles() -> Self {
        let mut reader = Self::boards();
        reader.boards.options.puzzle = true;
        reader
    }

    /// The size to use where the text leaves it open, as chess squares do. A board that shows
    /// another size keeps it. With size 0, empty input is the one empty board.
    pub fn size(mut self, n: usize) -> Self {
        self.boards.options.size = Some(n);
        self
    }

    /// Refuses a board past size `n` as soon as that shows, before it takes much memory.
    pub fn max_size(mut self, n: usize) -> Self {
        self.boards.options.max_size = Some(n);
        self
    }

    /// What `*` and `x` stand for, and in a puzzle an unknown mark or the squares under an unknown
    /// label.
    pub fn marks(mut self, marks: Marks) -> Self {
        self.boards.options.marks = Some(marks);
        self
    }

    /// The number of the first row and column, usually 0 or 1, in lists of columns and in pairs.
    /// In a list, a number under it is a gap, as `_` is.
    pub fn base(mut self, base: usize) -> Self {
        self.boards.options.base = Some(base);
        self
    }

    /// Makes no guess: takes only what [`Writer`](super::Writer) writes, and refuses all other
    /// text, titles included.
    pub fn strict(mut self) -> Self {
        self.boards.options.strict = true;
        self
    }

    /// Reads the whole of `bytes`. The result is empty if they hold no board.
    ///
    /// # Errors
    ///
    /// At the first thing that is damaged, ambiguous or past a limit.
    pub fn read(mut self, bytes: &[u8]) -> Result<Vec<Position>, ReadError> {
        let mut positions = self.feed(bytes)?;
        positions.append(&mut self.finish()?);
        Ok(positions)
    }

    /// Reads the next `bytes`, which may end anywhere, and returns the boards that are now
    /// certain. One that later text could still change comes in a later call.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read). The boards before an error come first: if this call completes any,
    /// the error waits for the next, which may have no bytes. Every later call returns it too.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<Vec<Position>, ReadError> {
        if self.error.is_none() {
            self.error = bytes
                .chunks(CHUNK)
                .find_map(|chunk| self.feed_chunk(chunk).err())
                .map(|error| *error);
        }
        match self.error {
            Some(error) if self.boards.found.is_empty() => Err(error),
            _ => Ok(mem::take(&mut self.boards.found)),
        }
    }

    /// Ends the input, and returns the boards that were waiting for that.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read), and if the input stops within a board.
    pub fn finish(mut self) -> Result<Vec<Position>, ReadError> {
        self.end()
    }

    /// What the lines read so far have said besides boards.
    #[must_use]
    pub fn remarks(&self) -> &Remarks {
        &self.boards.remarks
    }

    pub(super) fn end(&mut self) -> Result<Vec<Position>, ReadError> {
        self.error.map_or(Ok(()), Err)?;
        self.end_input().map_err(|error| *error)?;
        Ok(mem::take(&mut self.boards.found))
    }

    fn end_input(&mut self) -> Result {
        self.decode(&[], true)?;
        let end = Text::new(&self.window, self.start).at(self.window.len());
        self.append("\n")?;
        self.read_window(true)?;
        // `1 3 0 2` may be the start of `1 3 0 2 4`.
        if self.boards.shrank_at == Some(end.line) { end.refuse(CUT_SHORT) } else { Ok(()) }
    }

    fn feed_chunk(&mut self, chunk: &[u8]) -> Result {
        self.decode(chunk, false)?;
        self.bytes += chunk.len() as u64;
        if self.window.len() >= self.due {
            self.read_window(false)?;
        }
        Limit::Input.admit(self.bytes, self.start)
    }

    fn decode(&mut self, bytes: &[u8], last: bool) -> Result {
        let (text, error) = self.decoder.decode(bytes, last, self.boards.options.strict);
        self.append(&text)?;
        let Some(cause) = error else { return Ok(()) };
        // The boards before a bad byte come first.
        self.read_window(false)?;
        Text::new(&self.window, self.start).refuse(self.window.len(), cause)
    }

    fn append(&mut self, text: &str) -> Result {
        self.window.try_reserve(text.len()).or_else(|_| self.start.refuse(Cause::OutOfMemory))?;
        self.window.push_str(text);
        Ok(())
    }

    fn read_window(&mut self, last: bool) -> Result {
        let text = Text::new(&self.window, self.start);
        let mut page = Page::new(&text, last, &mut self.memory, &mut self.boards);
        match exact::read(&mut page).and_then(|()| fen::read(&mut page, text.len())) {
            Err(error) if error.cause != Cause::Unsettled => return Err(error),
            _ => {}
        }
        let (done, rest) = (page.done, &text[page.done..]);
        refuse_excess(&text, done, page.boards.options.size_limit())?;
        if last {
            return page.finish();
        }
        let dropped = done - words::tail(&text[..done]).len();
        self.due = if rest.len() < 256 { 0 } else { (2 * rest.len()).min(MAX_TEXT + CHUNK) };
        (self.start, self.memory.done) = (text.at(dropped), done - dropped);
        self.window.drain(..dropped);
        Ok(())
    }
}

/// Refuses the text after the last board as soon as it is past a limit, whatever may follow.
fn refuse_excess(text: &Text<'_>, done: usize, size: Limit) -> Result {
    let (rest, range, at) = (&text[done..], done..text.len(), text.at(done));
    Limit::Text.admit(rest.len(), at)?;
    Limit::Lines.admit(rest.lines().filter(|line| !line.contains(char::is_numeric)).count(), at)?;
    let most = size.describe().0 as usize + LEAST;
    let last_word = || rest.rsplit(['\n', ' ']).next().unwrap_or_default();
    // Each row takes a separator or a place in one run of marks, and those are quick to count.
    let plain_runs = || rest.as_bytes().split(|byte| !matches!(byte, b'0'..=b'9' | b'.' | b'Q'));
    let is_too_large = rest.len() > most.max(CHUNK)
        && plain_runs().enumerate().any(|(joints, run)| joints.max(run.len()) > most)
        && (last_word().matches('/').nth(most).is_some()
            || next_run(text, &mut values(text, range.clone()).peekable(), most)?.is_some()
            || next_run(text, &mut cells::cells(text, range).peekable(), most)?.is_some());
    if is_too_large { at.refuse(Cause::Past(size)) } else { Ok(()) }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.boards.options).finish_non_exhaustive()
    }
}
