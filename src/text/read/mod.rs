//! Reading boards as programs print them and people paste them.
//!
//! Text flows one way, through three stages:
//!
//! 1. `decode` turns bytes into plain text.
//! 2. `split` cuts that into pieces: a line, or an innermost list, or a string in one.
//! 3. `recognise` takes each piece as a title (`prose`), as a board on one line (`numbers`,
//!    `chess`), or as a row. Rows gather in a `block` until their `shape` and `marks` can be seen.

use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, mem};

mod block;
mod chess;
mod decode;
mod error;
mod marks;
mod numbers;
mod piece;
mod position;
mod prose;
mod recognise;
mod shape;
mod split;

use decode::Decoder;
use error::{Cause, Fault, Limit};
pub use error::{ReadError, ReadErrorKind};
pub use marks::Marks;
pub use position::Position;
use recognise::Recogniser;
use split::Splitter;

/// The bytes decoded at a time, and so how soon a limit is noticed.
const CHUNK: usize = 16 * 1024;

/// Reads boards or puzzles in any usual notation: all that [`Writer`](super::Writer) writes as
/// text, and grids, lists, columns, chess squares and FEN from elsewhere.
///
/// It never guesses and never skips a line that may be a damaged board. It keeps only the board
/// that it is reading, so a list of any length can be [fed](Self::feed) through it.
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
    recogniser: Recogniser,
    bytes: u64,
    bytes_since_board: u64,
    error: Option<ReadError>,
}

/// What the caller knows about the input.
#[derive(Clone, Copy, Debug)]
struct Options {
    puzzle: bool,
    size: Option<usize>,
    marks: Option<Marks>,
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

    #[inline(never)]
    fn new(puzzle: bool) -> Self {
        Self {
            decoder: Decoder::default(),
            splitter: Splitter::default(),
            recogniser: Recogniser::new(Options { puzzle, size: None, marks: None }),
            bytes: 0,
            bytes_since_board: 0,
            error: None,
        }
    }

    /// The size to use where the text leaves it open, as chess squares do. A board that shows
    /// another size keeps it. With size 0, empty input is the one empty board.
    pub fn size(mut self, n: usize) -> Self {
        self.recogniser.options.size = Some(n);
        self
    }

    /// What `*` and `x` stand for.
    pub fn marks(mut self, marks: Marks) -> Self {
        self.recogniser.options.marks = Some(marks);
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
            self.error = bytes
                .chunks(CHUNK)
                .try_for_each(|chunk| self.feed_chunk(chunk))
                .err()
                .map(|fault| *fault);
        }
        match self.error {
            Some(error) if self.recogniser.found.is_empty() => Err(error),
            _ => Ok(mem::take(&mut self.recogniser.found)),
        }
    }

    /// Ends the input, and returns the boards that were waiting for that.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read), and if the input stops within a board.
    pub fn finish(mut self) -> Result<Vec<Position>, ReadError> {
        self.error.map_or(Ok(()), Err)?;
        self.pass_on(&[], true)
            .and_then(|()| self.splitter.finish(&mut self.recogniser))
            .map_err(|fault| *fault)?;
        Ok(self.recogniser.found)
    }

    fn feed_chunk(&mut self, chunk: &[u8]) -> Result<(), Fault> {
        let found = self.recogniser.found.len();
        self.pass_on(chunk, false)?;
        self.bytes += chunk.len() as u64;
        self.bytes_since_board += chunk.len() as u64;
        if self.recogniser.found.len() > found {
            self.bytes_since_board = 0;
        }
        let within = Limit::Input.admit(self.bytes);
        within.and(Limit::Text.admit(self.bytes_since_board)).map_err(|cause| self.here(cause))
    }

    fn pass_on(&mut self, bytes: &[u8], last: bool) -> Result<(), Fault> {
        let mut text = String::with_capacity(bytes.len());
        let decoded = self.decoder.decode(bytes, last, &mut text);
        // The text before a bad byte comes first, so that the error has its place.
        self.splitter.feed(&text, &mut self.recogniser)?;
        decoded.map_err(|cause| self.here(cause))
    }

    fn here(&self, cause: Cause) -> Fault {
        self.splitter.place().error(cause)
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.recogniser.options).finish_non_exhaustive()
    }
}
