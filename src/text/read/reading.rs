//! What a rule is given, and what it finds.

use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use super::columns::Columns;
use super::error::{Cause, Location, Result};
use super::pairs::Pairs;
use super::token::{Kind, Piece};

/// Where a piece stood.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    Line,
    /// Before or after a list, or what a rule found, on the same line.
    Beside,
    /// Between the lists of a list.
    Between,
    /// In brackets, which may be `square`, and `nested` in square ones.
    List {
        square: bool,
        nested: bool,
    },
}

impl Setting {
    /// For the text after a list that is within `bracket`.
    pub(super) fn within(bracket: u8) -> Self {
        if bracket == b'[' { Self::Between } else { Self::Beside }
    }

    pub(super) fn is_list(self) -> bool {
        matches!(self, Self::List { .. })
    }

    /// Whether every item must be data: square brackets may hold fields, but no remarks.
    pub(super) fn is_strict(self, piece: Piece<'_>) -> bool {
        matches!(self, Self::List { square: true, .. }) && !piece.has(Kind::Link)
    }

    /// Whether the piece stands by itself, so that even one mark or number in it means something.
    pub(super) fn is_whole(self) -> bool {
        self == Self::Line || self.is_list()
    }
}

/// All that a rule may know besides its piece.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) setting: Setting,
    pub(super) puzzle: bool,
    /// How many boards have come before.
    pub(super) boards: u64,
    /// The last words that were seen, and the last that labelled a list of columns.
    pub(super) label: &'a str,
    pub(super) board_label: &'a str,
    /// What is being read, that the piece may add to.
    pub(super) after_square: bool,
    pub(super) in_grid: bool,
    pub(super) pairs: Option<&'a Pairs>,
    pub(super) header: Option<&'a Header>,
}

pub(super) enum Reading {
    Title,
    RuledLine,
    Header(Header),
    /// Several rows or boards, each to be read by itself.
    Parts(Vec<Range<usize>>),
    Columns(Columns),
    /// Those that a header names.
    TableRow(Columns),
    Row,
    Squares,
    Fen,
    /// A run of pairs, and one pair that the next line may add to.
    Pairs(Pairs),
    Pair(Pairs),
}

/// A reading, and the tokens that it covers. The others go through the rules again.
pub(super) type Found = Result<Option<(Range<usize>, Reading)>>;
pub(super) type Rule = fn(Piece<'_>, Context<'_>) -> Found;

/// A reading of all the piece.
pub(super) fn whole(piece: Piece<'_>, reading: Option<Reading>) -> Found {
    Ok(reading.map(|reading| (0..piece.len(), reading)))
}

/// The numbers in `range`, as a list of columns.
pub(super) fn list(piece: Piece<'_>, range: Range<usize>) -> Found {
    let numbers = piece.slice(range.clone());
    let Some(columns) = Columns::read(numbers) else { return Ok(None) };
    let huge = columns.values().position(|value| value == usize::MAX);
    match huge.and_then(|at| numbers.items().nth(at)) {
        Some(index) => Err(numbers.error_at(index, Cause::HugeColumn)),
        None => Ok(Some((range, Reading::Columns(columns)))),
    }
}

/// A line that names the columns of a grid or a table.
#[derive(Clone)]
pub(super) struct Header {
    pub(super) kind: HeaderKind,
    pub(super) columns: usize,
    /// How many other cells, such as an index, a row has before those columns, and after them.
    pub(super) before: RangeInclusive<usize>,
    pub(super) after: usize,
    pub(super) location: Location,
}

#[derive(Clone)]
pub(super) enum HeaderKind {
    /// `a b c d`
    Letters,
    /// `V1,V2,V3,V4`
    Names,
    /// `0 1 2 3`, which is a board if nothing stands under it.
    Numbers(Columns),
    /// One that has had a row of its table.
    InUse,
}

impl Header {
    pub(super) fn new(kind: HeaderKind, columns: usize, location: Location) -> Self {
        Self { kind, columns, before: 0..=1, after: 0, location }
    }
}
