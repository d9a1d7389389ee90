//! Reading boards as programs print them and people paste them.
//!
//! Text flows one way:
//!
//! 1. `decode` turns bytes into plain text, and `token` that into typed tokens.
//! 2. `split` cuts the tokens into pieces: lines, and the lists in them.
//! 3. `rules` says what each piece is, whatever words stand around it.
//! 4. `assemble` puts rows, squares and pairs together into boards.

use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, mem};

mod assemble;
mod boards;
mod chess;
mod columns;
mod decode;
mod error;
mod figures;
mod grid;
mod marks;
mod options;
mod pairs;
mod position;
mod prose;
mod reading;
mod remarks;
mod rules;
mod shape;
mod split;
mod token;

use assemble::Assembler;
use decode::Decoder;
use error::{Cause, Limit};
pub use error::{ReadError, ReadErrorKind};
pub use options::Marks;
pub use position::Position;
pub use remarks::Remarks;
use split::Splitter;

/// Past this much unread text, one row or list that is too long for the largest size is refused.
const PATIENCE: u64 = 1 << 20;
/// No notation takes more text for each row of a list, or each square of a row.
const BYTES_PER_ITEM: u64 = 64;
/// The bytes decoded at a time, and so how soon a limit is noticed.
const CHUNK: usize = 16 * 1024;

/// Reads boards or puzzles in any usual notation: all that [`Writer`](super::Writer) writes as
/// text, and grids, lists, columns, pairs, tables, chess squares and FEN from elsewhere.
///
/// Text that could be a board is read or refused, whatever words stand around it. The reader keeps
/// only the board that it is reading, so a list of any length can be [fed](Self::feed) through it.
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
#[derive(Clone)]
#[must_use = "the last board is complete only after `finish`"]
pub struct Reader {
    decoder: Decoder,
    splitter: Splitter,
    assembler: Assembler,
    bytes: u64,
    bytes_since_board: u64,
    error: Option<ReadError>,
}

impl Reader {
    /// A reader of finished boards, right or wrong. The one mark of a grid that is not the empty
    /// one is the queen, even if it is `#`, `*` or `x`.
    pub fn boards() -> Self {
        Self::new(false)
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
        Self::new(true)
    }

    fn new(puzzle: bool) -> Self {
        let mut assembler = Assembler::default();
        assembler.options.puzzle = puzzle;
        Self {
            decoder: Decoder::default(),
            splitter: Splitter::default(),
            assembler,
            bytes: 0,
            bytes_since_board: 0,
            error: None,
        }
    }

    /// The size to use where the text leaves it open, as chess squares do. A board that shows
    /// another size keeps it. With size 0, empty input is the one empty board.
    pub fn size(mut self, n: usize) -> Self {
        self.assembler.options.size = Some(n);
        self.assembler.remarks.expect_size(n);
        self
    }

    /// Refuses a board past size `n` as soon as that shows, before it takes much memory.
    pub fn max_size(mut self, n: usize) -> Self {
        self.assembler.options.max_size = Some(n);
        self
    }

    /// What `*` and `x` stand for.
    pub fn marks(mut self, marks: Marks) -> Self {
        self.assembler.options.marks = Some(marks);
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

    /// Reads the next `bytes`, which may end anywhere, and returns the boards that they complete.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read). The boards before an error come first: if this call completes any,
    /// the error waits for the next, which may have no bytes. Every later call returns it too.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<Vec<Position>, ReadError> {
        if self.error.is_none() {
            self.error = bytes.chunks(CHUNK).try_for_each(|chunk| self.feed_chunk(chunk)).err();
        }
        match self.error {
            Some(error) if self.assembler.boards.found.is_empty() => Err(error),
            _ => Ok(mem::take(&mut self.assembler.boards.found)),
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
        &self.assembler.remarks
    }

    pub(super) fn end(&mut self) -> Result<Vec<Position>, ReadError> {
        self.error.map_or(Ok(()), Err)?;
        self.pass_on(&[], true)?;
        self.splitter.finish(&mut self.assembler)?;
        Ok(mem::take(&mut self.assembler.boards.found))
    }

    fn feed_chunk(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        let found = self.assembler.boards.found.len();
        self.pass_on(chunk, false)?;
        self.bytes += chunk.len() as u64;
        self.bytes_since_board += chunk.len() as u64;
        if self.assembler.boards.found.len() > found {
            self.bytes_since_board = 0;
        }
        self.refuse_long_item(chunk.len())?;
        let within = Limit::Input.admit(self.bytes);
        within.and(Limit::Text.admit(self.bytes_since_board)).map_err(|cause| self.here(cause))
    }

    /// Refuses a row or a list that is too long for the largest size, in the last `fresh` bytes.
    fn refuse_long_item(&self, fresh: usize) -> Result<(), ReadError> {
        let (held, limit) = (self.splitter.held().as_bytes(), self.assembler.options.size_limit());
        let longest = BYTES_PER_ITEM * limit.most();
        if held.len() as u64 <= longest.max(PATIENCE) {
            return Ok(());
        }
        // A quote or MATLAB's `; ` ends a row or a board, so a long list of small ones passes.
        let tail = &held[held.len().saturating_sub(fresh + longest as usize)..];
        let mut items =
            tail.chunk_by(|&a, &b| !matches!([a, b], [b'"' | b'\'', _] | [b';', b' ' | b'\n']));
        match items.any(|item| item.len() as u64 > longest) {
            true => Err(self.splitter.start().error(Cause::Past(limit))),
            false => Ok(()),
        }
    }

    fn pass_on(&mut self, bytes: &[u8], last: bool) -> Result<(), ReadError> {
        let mut text = String::with_capacity(bytes.len());
        let decoded = self.decoder.decode(bytes, last, &mut text);
        // The text before a bad byte comes first, so that the error has its place.
        self.splitter.feed(&text, &mut self.assembler)?;
        decoded.map_err(|cause| self.here(cause))
    }

    fn here(&self, cause: Cause) -> ReadError {
        self.splitter.location().error(cause)
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.assembler.options).finish_non_exhaustive()
    }
}
