//! What a rule finds.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use super::columns::Columns;
use super::error::{Cause, Result};
use super::pairs::Pairs;
use super::piece::Piece;
use super::state::Header;
use super::token::number;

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
    /// A run of them, or one that the next line may add to.
    Pairs(Box<Pairs>),
}

/// A reading, and the tokens that it covers. The others go through the rules again.
pub(super) type Found = Result<Option<(Range<usize>, Reading)>>;

/// A reading of all the piece.
pub(super) fn whole(piece: Piece<'_>, reading: Option<Reading>) -> Found {
    Ok(reading.map(|reading| (0..piece.len(), reading)))
}

/// The numbers in `range`, as a list of columns.
pub(super) fn list(piece: Piece<'_>, range: Range<usize>) -> Found {
    let numbers = piece.slice(range.clone());
    let Some(columns) = Columns::read(numbers) else { return Ok(None) };
    if columns.values().any(|value| value == usize::MAX) {
        let huge = numbers.items().find(|&at| number(numbers.text_of(at)) == Some(usize::MAX));
        return numbers.refuse_at(huge.unwrap_or(0), Cause::HugeColumn);
    }
    Ok(Some((range, Reading::Columns(columns))))
}
