//! Lists of columns, and the numbers that only look like one.

use alloc::vec::Vec;

use super::error::{Cause, Location, Result};
use super::piece::Piece;
use super::position::Position;
use super::shape::MIN_STACKED;
use super::token::{Kind, number, only, split_digits, value};
use crate::board::Square;
use crate::check::check;
use crate::text::write::Format;

/// The fewest items in a list or a row. Two are a pair.
pub(super) const MIN_ITEMS: usize = 3;
/// Among words, fewer digits than this are a statistic unless something says otherwise.
pub(super) const MIN_DIGITS: usize = 4;
/// Digits run together can name this many columns.
pub(super) const MAX_DIGITS: usize = 10;

/// Whether `digits`, run together, are each a column of a board with one row for each.
pub(super) fn spell_a_board(digits: &str) -> bool {
    let fits = |byte: u8| byte.is_ascii_digit() && usize::from(byte - b'0') <= digits.len();
    digits.len() <= MAX_DIGITS && digits.bytes().all(fits)
}

/// Whether `text` is a row of 0 and 1, run together.
pub(super) fn is_bits(text: &str) -> bool {
    text.len() >= MIN_DIGITS && only(text, "01")
}

/// Whether most of the `values` could be columns of a board of `size`.
pub(super) fn mostly_fit(values: &[usize], size: usize) -> bool {
    2 * values.iter().filter(|&&value| value <= size).count() > values.len()
}

/// Whether the numbers of a piece are those of a list: a row has none past 1 but its labels.
pub(super) fn has_columns(piece: Piece<'_>) -> bool {
    let (ends, mut label) = ([piece.items().next(), piece.items().next_back()], None);
    let is_column = |index| {
        let value = number(piece.text_of(index)).filter(|_| !is_bits(piece.text_of(index)));
        value > Some(1) && (!ends.contains(&Some(index)) || *label.get_or_insert(value) != value)
    };
    2 * piece.count(Kind::Number) > piece.item_count() && piece.all(Kind::Number).any(is_column)
}

/// Whole numbers, one for each row, as they were written.
#[derive(Clone)]
pub(super) struct Columns {
    queens: Vec<Square>,
    pub(super) location: Location,
    /// Whether they are the digits of one number.
    run_together: bool,
}

impl Columns {
    pub(super) fn new(columns: &[usize], location: Location) -> Self {
        let queens = columns.iter().enumerate().map(|(row, &column)| Square::new(row, column));
        Self { queens: queens.collect(), location, run_together: false }
    }

    /// `None` unless the items of the piece are all numbers.
    pub(super) fn read(piece: Piece<'_>) -> Option<Self> {
        if !piece.has(Kind::Number) || !piece.is_all(Kind::Number) {
            return None;
        }
        let digits = piece.only_item().map_or("", |index| split_digits(piece.text_of(index)).0);
        let mut queens = Vec::with_capacity(piece.count(Kind::Number));
        let mut add = |column| queens.push(Square::new(queens.len(), column));
        if digits.is_empty() {
            for index in piece.items() {
                let text = piece.text_of(index);
                if piece.tokens[index].plain {
                    let numbers = text.as_bytes().split(|byte| !byte.is_ascii_digit());
                    numbers.filter(|digits| !digits.is_empty()).map(value).for_each(&mut add);
                } else {
                    add(number(text)?);
                }
            }
        } else {
            digits.as_bytes().chunks(1).take(MAX_DIGITS + 1).map(value).for_each(add);
        }
        Some(Self { queens, location: piece.location(), run_together: !digits.is_empty() })
    }

    pub(super) fn values(&self) -> impl Iterator<Item = usize> + Clone {
        self.queens.iter().map(|queen| queen.column)
    }

    pub(super) fn len(&self) -> usize {
        self.queens.len()
    }

    /// Whether they may be the labels of a grid's or a table's columns.
    pub(super) fn count_up(&self) -> bool {
        let first = self.queens[0].column;
        self.len() >= MIN_ITEMS
            && first <= 1
            && self.queens.iter().all(|q| q.column == q.row + first)
    }

    /// Whether they may be a row of a grid: 0 and 1, or 0 and one other digit, between labels.
    pub(super) fn fit_a_grid(&self) -> bool {
        let labels = usize::from(self.len() > MIN_STACKED && !self.run_together);
        self.queens[labels..self.len() - labels].iter().all(|queen| queen.column <= 1)
            || self.len() >= MIN_STACKED && self.values().filter(|&value| value > 0).count() == 1
    }

    /// Whether, alone, they are more likely a grid cut short or flattened than a wrong list.
    pub(super) fn are_part_of_a_grid(&self) -> bool {
        let ones = self.values().filter(|&value| value == 1).count();
        self.len() >= MIN_ITEMS && ones == 1
            || ones >= MIN_STACKED && ones.checked_mul(ones) == Some(self.len())
    }

    /// A list that has a 0 counts from 0, and any other from 1. `origin` is where the solutions
    /// above it count from: damage can turn one kind into the other, so they must agree.
    pub(super) fn into_position(mut self, origin: &mut Option<usize>) -> Result<Position> {
        let size = self.len();
        let off_board = || self.values().any(|column| column > size);
        if self.run_together && (size > MAX_DIGITS || off_board()) || size == 1 && off_board() {
            return self.location.refuse(Cause::LoneNumber);
        }
        let mut first = usize::from(self.values().all(|column| column > 0));
        self.queens.iter_mut().for_each(|queen| queen.column -= first);
        if *origin != Some(first) {
            match (check(size, &self.queens), *origin) {
                (Ok(()), None) => *origin = Some(first),
                (Ok(()), Some(_)) => return self.location.refuse(Cause::MixedOrigins),
                (Err(_), Some(0)) => {
                    self.queens.iter_mut().for_each(|queen| queen.column += 1);
                    first = 0;
                }
                (Err(_), _) => {}
            }
        }
        let format = if first == 0 { Format::Perm } else { Format::Perm1 };
        Ok(Position::new(size, self.queens, format, self.location))
    }
}
