//! Where and why text cannot be read, and the limits on it.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::Cell;
use core::ops::{Deref, Range};
use core::{fmt, mem};

use crate::puzzle::MAX_PUZZLE_SIZE;

/// The error is boxed, since nearly every step returns one of these and few fail.
pub(super) type Result<T = (), E = Box<ReadError>> = core::result::Result<T, E>;

/// Both count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Location {
    pub(super) line: u64,
    pub(super) column: u64,
}

impl Location {
    fn after(self, text: &str) -> Self {
        let Some((above, line)) = text.rsplit_once('\n') else {
            return Self { column: self.column + text.chars().count() as u64, ..self };
        };
        let lines = above.bytes().fold(1, |lines, byte| lines + u64::from(byte == b'\n'));
        Self { line: self.line + lines, column: line.chars().count() as u64 + 1 }
    }

    pub(super) fn refuse<T>(self, cause: impl Into<Cause>) -> Result<T> {
        // The window starts with an empty line 0, which is no part of the input.
        let location = if self.line == 0 { Self { line: 1, column: 1 } } else { self };
        Err(Box::new(ReadError { location, cause: cause.into() }))
    }

    /// Makes room for `more` items. Every list that grows with the input asks first.
    #[inline]
    pub(super) fn reserve<T>(self, list: &mut Vec<T>, more: usize) -> Result {
        let has_room = list.capacity() - list.len() >= more || list.try_reserve(more).is_ok();
        if has_room { Ok(()) } else { self.refuse(Cause::OutOfMemory) }
    }

    #[inline]
    pub(super) fn push<T>(self, list: &mut Vec<T>, item: T) -> Result {
        self.reserve(list, 1).map(|()| list.push(item))
    }
}

/// Text that knows its place in the input.
pub(super) struct Text<'a> {
    text: &'a str,
    pub(super) start: Location,
    /// The last offset that was located, so that going through the text in order is linear.
    cursor: Cell<(usize, Location)>,
}

impl<'a> Text<'a> {
    pub(super) fn new(text: &'a str, start: Location) -> Self {
        Self { text, start, cursor: Cell::new((0, start)) }
    }

    pub(super) fn at(&self, offset: usize) -> Location {
        let (from, known) =
            Some(self.cursor.get()).filter(|it| it.0 <= offset).unwrap_or((0, self.start));
        self.cursor.set((offset, known.after(&self.text[from..offset])));
        self.cursor.get().1
    }

    pub(super) fn refuse<T>(&self, offset: usize, cause: impl Into<Cause>) -> Result<T> {
        self.at(offset).refuse(cause)
    }

    /// The lines in `range`, or the parts of them that it has, without their line ends.
    pub(super) fn lines_in(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        self.text[range.clone()].split('\n').scan(range.start, |next, line| {
            let start = mem::replace(next, *next + line.len() + 1);
            Some(start..start + line.len())
        })
    }

    /// Whether only spaces stand before and after `span` on its lines.
    pub(super) fn is_alone(&self, span: &Range<usize>) -> bool {
        self[..span.start].trim_end_matches([' ', '\t']).ends_with('\n')
            && self[span.end..].trim_start_matches([' ', '\t']).starts_with('\n')
    }
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

/// Where and why text cannot be read as boards.
///
/// ```
/// use const_queens::text::{ReadErrorKind, Reader};
///
/// let error = Reader::boards().read(b"1 3 0 2\n2 O 3 1\n").unwrap_err();
/// assert_eq!((error.line(), error.column(), error.kind()), (2, 3, ReadErrorKind::Damaged));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReadError {
    location: Location,
    pub(super) cause: Cause,
}

/// What it takes to get past a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The text must be fixed.
    Damaged,
    /// The text is past a limit, or too large for the memory.
    TooLarge,
    /// [`Reader::size`](crate::text::Reader::size) settles it.
    NeedsSize,
    /// [`Reader::marks`](crate::text::Reader::marks) settles it.
    NeedsMarks,
    /// A board is past [`Reader::max_size`](crate::text::Reader::max_size).
    PastMaxSize,
    /// [`Reader::base`](crate::text::Reader::base) settles it.
    NeedsBase,
}

impl ReadError {
    /// The line, from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.location.line
    }

    /// The character in the line, from 1. Terminal control codes do not count, and JSON's
    /// `\u265b` counts as one.
    #[must_use]
    pub const fn column(&self) -> u64 {
        self.location.column
    }

    /// What it takes to get past the error.
    #[must_use]
    pub const fn kind(&self) -> ReadErrorKind {
        match self.cause {
            Cause::Past(Limit::MaxSize(_)) => ReadErrorKind::PastMaxSize,
            Cause::Past(_) | Cause::OutOfMemory => ReadErrorKind::TooLarge,
            Cause::NeedsSize(_) => ReadErrorKind::NeedsSize,
            Cause::NeedsBase(_) => ReadErrorKind::NeedsBase,
            Cause::OpenMark(_) | Cause::OpenLabel => ReadErrorKind::NeedsMarks,
            _ => ReadErrorKind::Damaged,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cause {
    Damaged(&'static str),
    NeedsSize(&'static str),
    NeedsBase(&'static str),
    OpenMark(char),
    OpenLabel,
    StrayMark(char),
    Width {
        found: usize,
        expected: usize,
    },
    NotSquare {
        rows: usize,
        columns: usize,
    },
    OtherSize {
        found: usize,
        stated: usize,
    },
    Past(Limit),
    OutOfMemory,
    NotText,
    Control(char),
    /// The text that is still to come may change this part. The reader waits, and reports nothing.
    Unsettled,
}

impl From<&'static str> for Cause {
    fn from(message: &'static str) -> Self {
        Self::Damaged(message)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Limit {
    Size,
    BlockedSize,
    MaxSize(usize),
    Squares,
    Depth,
    Text,
    Lines,
    Boards,
    Input,
}

impl Limit {
    pub(super) const fn describe(self) -> (u64, &'static str) {
        match self {
            Self::Size => (25_000_000, "rows in a board"),
            Self::BlockedSize => (MAX_PUZZLE_SIZE as u64, "rows in a puzzle with blocked squares"),
            Self::MaxSize(most) => (most as u64, "rows in a board"),
            Self::Squares => (1000, "chess squares in a board"),
            Self::Depth => (16, "brackets within each other"),
            Self::Text => (1 << 28, "bytes from one board to the end of the next"),
            Self::Lines => (1_000_000, "lines from one board to the end of the next"),
            Self::Boards => (20_000_000, "boards"),
            Self::Input => (1 << 33, "bytes of input"),
        }
    }

    pub(super) fn admit(self, amount: impl TryInto<u64>, at: Location) -> Result {
        let is_within = amount.try_into().is_ok_and(|amount| amount <= self.describe().0);
        if is_within { Ok(()) } else { at.refuse(Cause::Past(self)) }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line(), self.column())?;
        match self.cause {
            Cause::Damaged(text) | Cause::NeedsSize(text) | Cause::NeedsBase(text) => {
                f.write_str(text)
            }
            Cause::OpenMark(mark) => {
                write!(f, "{} may be a queen or a blocked square", Shown(mark))
            }
            Cause::OpenLabel => {
                f.write_str("the words here may make these queens or blocked squares")
            }
            Cause::StrayMark(mark) => {
                write!(f, "{} is not the queen or the empty square here: use Q and .", Shown(mark))
            }
            Cause::Width { found, expected } => {
                write!(f, "the width of this row is {found}, and should be {expected}")
            }
            Cause::NotSquare { rows, columns } => {
                let hint = match columns {
                    1 => "if spaces stand for its empty squares, print a mark such as . for each",
                    _ if rows > 1 && columns % rows == 0 => {
                        "if boards stand side by side, put them under each other"
                    }
                    _ => "it should be square, with one mark for each square",
                };
                write!(f, "the grid that starts here is {columns} wide and {rows} high: {hint}")
            }
            Cause::OtherSize { found, stated } => write!(
                f,
                "this board has size {found}, but the text states size {stated}: correct one of them"
            ),
            Cause::Past(limit) => {
                let (most, what) = limit.describe();
                write!(f, "this is past the limit of {most} {what}")?;
                f.write_str(match limit {
                    Limit::Text | Limit::Squares => ": write a large board as its columns",
                    Limit::Boards | Limit::Input => ": split the input",
                    _ => "",
                })
            }
            Cause::OutOfMemory => f.write_str("there is not enough memory to read this board"),
            Cause::Unsettled => Ok(()),
            Cause::NotText => f.write_str(
                "this is not UTF-8, nor UTF-16 with a byte-order mark: save it as UTF-8",
            ),
            Cause::Control(control) => write!(f, "{} is not text", Shown(control)),
        }
    }
}

impl core::error::Error for ReadError {}

/// A character, by its number if printing it might do harm or show nothing.
struct Shown(char);

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ' ' => f.write_str("an empty cell"),
            '\u{100000}'.. => f.write_str("a number"),
            '!'..='~' | '\u{2190}'..='\u{2bff}' => write!(f, "'{}'", self.0),
            other => write!(f, "U+{:04X}", u32::from(other)),
        }
    }
}
