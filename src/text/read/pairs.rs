//! Pairs of row and column.

use alloc::string::String;
use alloc::vec::Vec;

use super::columns::{Columns, MIN_ITEMS, mostly_fit};
use super::error::{Cause, Location, Result};
use super::figures::{Figure, alike, figures};
use super::options::Options;
use super::position::Position;
use super::prose::{
    BLOCKED, FILLER, PLACING, STATISTIC, is_one_of, is_unit, key_word, may_block, mentions, words,
};
use super::token::{Kind, Piece, only};
use crate::board::Square;
use crate::puzzle::MAX_PUZZLE_SIZE;
use crate::text::Format;

/// Records of two numbers, or of three with a queen's number or a 0/1 value. A record of one, such
/// as `A = 2` or `row: 0`, is a column or half a pair.
#[derive(Clone)]
pub(super) struct Pairs {
    values: Vec<usize>,
    fields: usize,
    /// What stands before each number of a record, back to any label, and all the words of one.
    gaps: Vec<String>,
    words: String,
    /// Whether each record had a line to itself.
    stacked: bool,
    /// What the words above say.
    blocked: bool,
    column_first: bool,
    pub(super) location: Location,
}

impl Pairs {
    pub(super) fn new(run: &[Figure<'_>], fields: usize, location: Location) -> Self {
        let stacked = run.len() == fields;
        // In a run, what comes before a record is in the gap after the one before.
        let gaps = [&run[if stacked { 0 } else { fields }]].into_iter().chain(&run[1..fields]);
        let mut gaps: Vec<String> = gaps.map(|figure| figure.gap.into()).collect();
        let words = gaps.join(" ");
        gaps[0] = gaps[0].rsplit([':', '=']).next().unwrap_or("").into();
        gaps.iter_mut().for_each(|gap| gap.retain(|character| !character.is_whitespace()));
        let values = run.iter().map(|figure| figure.value).collect();
        Self { values, fields, gaps, words, stacked, blocked: false, column_first: false, location }
    }

    /// The piece as one record, if it has up to three numbers besides any statistics.
    pub(super) fn one(piece: Piece<'_>) -> Option<Self> {
        let mut figures = figures(piece);
        figures
            .retain(|it| !is_one_of(key_word(it.gap), STATISTIC) && !is_unit(piece, it.token + 1));
        // The number in `Queen 1: (0, 1)` is part of a label.
        let worded = |at: usize| words(figures[at].gap).next().is_some();
        if figures.len() > 2
            && (worded(0) || worded(1))
            && figures[1].gap.trim_end_matches([' ', '(', '[']).ends_with(':')
        {
            figures.remove(0);
        }
        let signed = figures.iter().any(|figure| piece.tokens[figure.token].byte == b'-');
        let is_name = |word: &str| word.len() == 1 || is_one_of(word, PLACING);
        let fits = match &figures[..] {
            [one] => is_name(key_word(one.gap)) && piece.is(one.token, Kind::Number),
            more => more.len() <= 3,
        };
        let last = figures.last().filter(|_| fits && !signed)?;
        let mut pair = Self::new(&figures, figures.len(), piece.location());
        pair.words.extend([" ", piece.slice(last.token + 1..piece.len()).text()]);
        Some(pair)
    }

    /// Takes in the `label` before the pairs, or the header above them.
    pub(super) fn under(mut self, label: &str, puzzle: bool) -> Self {
        self.column_first = is_column_first(&self.words).or(is_column_first(label)) == Some(true);
        self.blocked = may_block(label, puzzle) || may_block(&self.words, puzzle);
        self
    }

    /// Whether `next` is one more of these. The first may have had words before it.
    pub(super) fn are_like(&self, next: &Self) -> bool {
        let lead = self.gaps[0].ends_with(&next.gaps[0]) || self.fields == 1;
        lead && self.gaps[1..] == next.gaps[1..]
    }

    /// Whether `line` starts as one more of these queens would.
    pub(super) fn would_take(&self, line: Piece<'_>) -> bool {
        let starts = |first: &Figure<'_>| alike(first.gap, &self.gaps[0]);
        !self.gaps[0].is_empty() && self.are_queens() && figures(line).first().is_some_and(starts)
    }

    pub(super) fn extend(&mut self, next: &Self) {
        if self.values.len() == 1 {
            self.words += &next.words;
        }
        self.values.extend(&next.values);
    }

    fn field(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        self.values.iter().copied().skip(index).step_by(self.fields)
    }

    fn len(&self) -> usize {
        self.values.len() / self.fields
    }

    /// Whether they stand for queens, and not for statistics or a title such as `Solution 1 of 2`.
    pub(super) fn are_queens(&self) -> bool {
        let says = |list| mentions(&self.words, list);
        let placing = says(PLACING) || says(BLOCKED);
        let is_known = |word| [PLACING, FILLER, BLOCKED].iter().any(|list| is_one_of(word, list));
        let bare = self.gaps.iter().all(|gap| only(gap, ",;|()[]{}\"'"));
        let indexed = self.gaps[1..].iter().any(|gap| gap.contains("]="));
        match self.len() {
            size if self.fields == 1 && (says(BLOCKED) || size > 1 && says("col column")) => true,
            size if self.fields == 1 => size > MIN_ITEMS && mostly_fit(self.field(0), size),
            _ if bare || indexed || words(&self.words).next().is_none() => true,
            _ if !self.stacked && says(STATISTIC) => false,
            1 => placing && words(&self.words).all(is_known) || says("row") && says("col column"),
            2 => placing,
            _ => placing || (0..self.fields).all(|index| mostly_fit(self.field(index), self.len())),
        }
    }

    /// Whether they go on past an empty line, as they do while they are too few for their columns.
    pub(super) fn span_gap(&self) -> bool {
        let small = self.fields == 2 && self.len() < MAX_PUZZLE_SIZE;
        let first = || usize::from(self.field(0).all(|row| row > 0));
        small && self.are_queens() && self.field(1).any(|column| column >= self.len() + first())
    }

    /// Whether they are one queen in a sentence, which may head a finished board but is none.
    pub(super) fn are_a_mention(&self) -> bool {
        self.len() == 1 && words(&self.words).nth(1).is_some() && mentions(&self.words, PLACING)
    }

    /// The rows and columns as they were written.
    fn squares(&self) -> Option<Vec<Square>> {
        let records = self.values.chunks(self.fields);
        let square = |pair: &[usize]| {
            Square::new(pair[usize::from(self.column_first)], pair[usize::from(!self.column_first)])
        };
        if self.fields == 2 {
            self.values.len().is_multiple_of(2).then(|| records.map(square).collect())
        } else if self.field(2).all(|value| value <= 1) && words(&self.gaps[2]).next().is_none() {
            // The zeros show the size, so the queens must reach from the top row to the bottom.
            let queens = records.filter(|record| record[2] == 1);
            let rows = queens.clone().map(|record| record[0]);
            let reach =
                (rows.clone().min(), rows.max()) == (self.field(0).min(), self.field(0).max());
            reach.then(|| queens.map(square).collect())
        } else {
            let numbered = self.field(0).is_sorted_by(|a, b| a.checked_add(1) == Some(*b));
            numbered.then(|| records.map(|record| square(&record[1..])).collect())
        }
    }

    /// The boards of size 2, whose lists and rows look like pairs.
    fn as_size_two(&self, options: Options) -> Option<Result<Position>> {
        if options.size.is_some_and(|size| size != 2) || words(&self.words).next().is_some() {
            return None;
        }
        match self.values[..] {
            [..=2, ..=2] => Some(
                Columns::new(self.values.iter().copied(), self.location).into_position(&mut None),
            ),
            [..=1, ..=1, ..=1, ..=1] => {
                let queens =
                    (0..4).filter(|&at| self.values[at] == 1).map(|at| Square::new(at / 2, at % 2));
                Some(Ok(Position::new(2, queens.collect(), Format::Grid, self.location)))
            }
            _ => None,
        }
    }

    /// Rows count from 0 if one of them is 0 and else from 1, and so do columns.
    pub(super) fn into_position(mut self, options: Options) -> Result<Position> {
        let location = self.location;
        let refuse = |cause| location.error(cause);
        if self.blocked {
            return Err(refuse(Cause::Role));
        } else if let Some(position) = self.as_size_two(options) {
            return position;
        } else if self.fields == 1 {
            if !(mentions(&self.words, "row") && mentions(&self.words, "col column")) {
                return Columns::new(self.field(0), location).into_position(&mut None);
            }
            self.fields = 2;
            self.column_first = is_column_first(&self.words) == Some(true);
        }
        let mut queens = self.squares().ok_or(refuse(Cause::NotPairs))?;
        let axes: [fn(&Square) -> usize; 2] = [|queen| queen.row, |queen| queen.column];
        let [mut top, mut left] =
            axes.map(|axis| usize::from(queens.iter().all(|queen| axis(queen) > 0)));
        let [bottom, right] = axes.map(|axis| queens.iter().map(axis).max().unwrap_or(1));
        let [rows, columns] = [bottom - top, right - left].map(|last| last.saturating_add(1));
        let whole = queens.len() >= rows.max(options.size.unwrap_or(0));
        let size = if options.puzzle && (!whole || columns > rows) {
            // Some queens of a puzzle show where they count from only at the edge of the board.
            let size = options.size.ok_or(refuse(Cause::NoSize))?;
            (top, left) = match (top.min(left), bottom.max(right) >= size) {
                (0, _) => (0, 0),
                (_, true) => (1, 1),
                (_, false) => return Err(refuse(Cause::PairOrigin)),
            };
            size
        } else {
            let size = if whole { rows } else { rows.max(columns).max(options.size.unwrap_or(0)) };
            let zeros = queens.iter().filter(|queen| queen.column == 0).count();
            // A table of counts, or a search's trace, looks much like a wrong board.
            let table = queens.len() != rows || columns > rows || top == 1 && zeros > 1;
            if self.stacked && table {
                return Err(refuse(Cause::NotPairs));
            }
            size
        };
        queens
            .iter_mut()
            .for_each(|queen| *queen = Square::new(queen.row - top, queen.column - left));
        let format = if left == 0 { Format::Perm } else { Format::Perm1 };
        let mut position = Position::new(size, queens, format, self.location);
        position.origin = Square::new(top, left);
        Ok(position)
    }
}

/// Whether `text` names the column and then the row. `None` if it names neither.
fn is_column_first(text: &str) -> Option<bool> {
    let axes = words(text).filter(|word| is_one_of(word, "row col column x y"));
    let mut rows = axes.map(|word| is_one_of(word, "row y"));
    rows.next().map(|first| !first && rows.any(|row| row))
}
