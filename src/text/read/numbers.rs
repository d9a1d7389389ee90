//! Lists of columns, and the numbers that only look like one.

use alloc::vec::Vec;

use super::error::{Cause, Fault, Limit};
use super::piece::{Piece, Place, number, only, split_digits, tokens, words};
use super::position::Position;
use super::prose::is_marred_number;
use crate::board::Square;
use crate::check::check;
use crate::text::Format;

/// Whole numbers, one for each row, as they were written.
#[derive(Clone)]
pub(super) struct Numbers {
    queens: Vec<Square>,
    place: Place,
    /// Whether they are the digits of one token.
    run_together: bool,
}

impl Numbers {
    /// `None` if the piece is not numbers, nor a damaged list of them.
    pub(super) fn read(piece: Piece<'_>) -> Result<Option<Self>, Fault> {
        let mut queens = Vec::new();
        let (mut stray, mut gap, mut huge, mut last) = (None, None, None, "");
        // A row of a grid has one number past 1 at most, its label; a list has more.
        let (mut label, mut list) = (None, false);
        for token in tokens(piece.text) {
            match number(token) {
                Some(column) => {
                    stray = stray.or(gap.take());
                    list |= column > 1 && token.len() < 4 && *label.get_or_insert(column) != column;
                    queens.push(Square::new(queens.len(), column));
                    Limit::Size.admit(queens.len() as u64).map_err(|cause| piece.error(cause))?;
                    huge = huge.or(Some(token).filter(|_| column == usize::MAX));
                    last = token;
                }
                None if !token.is_empty() => {
                    // No row of a grid has a negative number.
                    list |= token.strip_prefix('-').and_then(number) > Some(0)
                        && words(piece.text).more_than(1);
                    stray = stray.or(Some(token));
                }
                None => gap = gap.or(Some(token).filter(|_| !queens.is_empty())),
            }
        }
        if let Some(token) = stray {
            let (digits, rest) = split_digits(token);
            let past_one = token.bytes().any(|byte| matches!(byte, b'2'..=b'9'));
            let marred =
                queens.is_empty() && !digits.is_empty() && past_one && is_marred_number(token);
            let at = if marred { rest } else { token };
            return if list || marred {
                Err(piece.error_at(at, Cause::NotAColumn))
            } else {
                Ok(None)
            };
        }
        // A row with empty cells for its empty squares, or a labelled row of digits run together.
        let row = |token: &str| token.is_empty() || token.len() >= 4 && only(token, b"01");
        let few = queens.len() <= 3 && !list && tokens(piece.text).more_than(1);
        if queens.is_empty() || few && tokens(piece.text).any(row) {
            return Ok(None);
        }
        let run_together = queens.len() == 1 && split_digits(last).1.is_empty();
        if run_together {
            if last.len() > 10 {
                return if row(last) { Ok(None) } else { Err(piece.error(Cause::LoneNumber)) };
            }
            queens.clear();
            for digit in last.bytes() {
                queens.push(Square::new(queens.len(), (digit - b'0').into()));
            }
        } else if let Some(token) = huge {
            return Err(piece.error_at(token, Cause::HugeColumn));
        }
        let numbers = Self { queens, place: piece.first_place(), run_together };
        // Only labels start with an empty cell.
        if list && matches!(piece.text.as_bytes(), [b',' | b';', ..]) && !numbers.count_up() {
            return Err(piece.start.error(Cause::NotAColumn));
        }
        Ok(Some(numbers))
    }

    fn columns(&self) -> impl Iterator<Item = usize> {
        self.queens.iter().map(|queen| queen.column)
    }

    pub(super) fn len(&self) -> usize {
        self.queens.len()
    }

    pub(super) fn place(&self) -> Place {
        self.place
    }

    /// Whether they may be the labels of a grid's columns.
    pub(super) fn count_up(&self) -> bool {
        let first = self.queens[0].column;
        self.len() >= 3 && first <= 1 && self.queens.iter().all(|q| q.column == q.row + first)
    }

    /// Whether they may be a row of a grid: 0 and 1, or 0 and one other digit, between labels.
    pub(super) fn fit_a_grid(&self) -> bool {
        let labels = usize::from(self.len() >= 5);
        self.queens[labels..self.len() - labels].iter().all(|queen| queen.column <= 1)
            || self.len() >= 4 && self.columns().filter(|&column| column > 0).count() == 1
    }

    /// Whether, alone, they are more likely a grid cut short or flattened than a wrong list.
    pub(super) fn part_of_a_grid(&self) -> bool {
        let ones = self.columns().filter(|&column| column == 1).count();
        self.len() >= 3 && ones == 1 || ones >= 4 && ones.checked_mul(ones) == Some(self.len())
    }

    /// A list that has a 0 counts from 0, and any other from 1. `origin` is where the solutions
    /// above it count from: damage can turn one kind into the other, so they must agree.
    pub(super) fn into_position(mut self, origin: &mut Option<usize>) -> Result<Position, Fault> {
        let size = self.len();
        if self.columns().any(|column| column > size) && (self.run_together || size <= 2) {
            let pair = size == 2 && !self.run_together;
            return Err(self.place.error(if pair { Cause::Pair } else { Cause::LoneNumber }));
        }
        let mut first = usize::from(self.columns().all(|column| column > 0));
        self.queens.iter_mut().for_each(|queen| queen.column -= first);
        if *origin != Some(first) {
            match (check(size, &self.queens), *origin) {
                (Ok(()), None) => *origin = Some(first),
                (Ok(()), Some(_)) => return Err(self.place.error(Cause::MixedOrigins)),
                (Err(_), Some(0)) => {
                    self.queens.iter_mut().for_each(|queen| queen.column += 1);
                    first = 0;
                }
                (Err(_), _) => {}
            }
        }
        let notation = if first == 0 { Format::Perm } else { Format::Perm1 };
        Ok(Position::new(size, self.queens, notation, self.place))
    }
}
