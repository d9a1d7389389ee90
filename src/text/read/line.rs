//! The notations that put a board on one line: columns, chess squares and FEN.

use alloc::vec::Vec;

use super::Options;
use super::error::{Cause, Limit, ReadError};
use super::piece::{Piece, Place, number, only, split_digits, tokens, value, words};
use super::position::Position;
use super::prose::is_marred_number;
use crate::check::check;
use crate::square::Square;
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
    pub(super) fn read(piece: Piece<'_>) -> Result<Option<Self>, ReadError> {
        let mut queens = Vec::new();
        let (mut stray, mut gap, mut last) = (None, None, "");
        // A row of a grid has one number past 1 at most, its label; a list has more.
        let (mut label, mut list) = (None, false);
        for token in tokens(piece.text) {
            match number(token) {
                Some(column) => {
                    stray = stray.or(gap.take());
                    list |= column > 1 && token.len() < 4 && *label.get_or_insert(column) != column;
                    queens.push(Square::new(queens.len(), column));
                    Limit::Size.admit(queens.len() as u64).map_err(|cause| piece.error(cause))?;
                    last = token;
                }
                None if !token.is_empty() => stray = stray.or(Some(token)),
                None => gap = gap.or(Some(token).filter(|_| !queens.is_empty())),
            }
        }
        if let Some(token) = stray {
            let (digits, rest) = split_digits(token);
            if queens.is_empty()
                && !digits.is_empty()
                && is_marred_number(token)
                && token.bytes().any(|byte| matches!(byte, b'2'..=b'9'))
            {
                return Err(piece.error_at(rest, Cause::NotAColumn));
            }
            return if list { Err(piece.error_at(token, Cause::NotAColumn)) } else { Ok(None) };
        }
        // A row with empty cells for its empty squares, or a labelled row of digits run together.
        let row = |token: &str| token.is_empty() || token.len() >= 4 && only(token, b"01");
        if queens.is_empty()
            || queens.len() <= 3
                && !list
                && tokens(piece.text).any(row)
                && tokens(piece.text).nth(1).is_some()
        {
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
        }
        Ok(Some(Self { queens, place: piece.error(Cause::LoneNumber).place, run_together }))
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
    pub(super) fn into_position(
        mut self,
        origin: &mut Option<usize>,
    ) -> Result<Position, ReadError> {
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

/// The file, from 0, and the rank, from 1, of `b4`, `B4` or `Qb4`.
pub(super) fn square(token: &str) -> Option<(usize, usize)> {
    let (file, rank) = match token.as_bytes() {
        // A row of a 0/1 grid with a letter for its first mark.
        [b'Q' | b'q' | b'X' | b'x', b'0' | b'1', _, _, ..] => return None,
        [b'Q' | b'q', file, b'1'..=b'9', ..] if file.is_ascii_alphabetic() => (file, &token[2..]),
        [file, b'1'..=b'9', ..] if file.is_ascii_alphabetic() => (file, &token[1..]),
        _ => return None,
    };
    let (digits, rest) = split_digits(rank);
    rest.is_empty().then(|| ((file.to_ascii_lowercase() - b'a').into(), value(digits)))
}

/// Chess squares, whose rows are known only once the size is.
#[derive(Clone, Default)]
pub(super) struct Squares {
    /// With the rank in place of the row.
    queens: Vec<Square>,
    place: Place,
}

impl Squares {
    pub(super) fn is_empty(&self) -> bool {
        self.queens.is_empty()
    }

    pub(super) fn add(&mut self, piece: Piece<'_>) -> Result<(), ReadError> {
        if self.is_empty() {
            self.place = piece.error(Cause::NoSize).place;
        }
        for token in words(piece.text) {
            let refuse = |cause| piece.error_at(token, cause);
            let (file, rank) = square(token).ok_or_else(|| refuse(Cause::NotASquare))?;
            if self.queens.contains(&Square::new(rank, file)) {
                return Err(refuse(Cause::SquareTwice));
            }
            self.queens.push(Square::new(rank, file));
            let within = Limit::Size.admit(rank as u64);
            within.and(Limit::Squares.admit(self.queens.len() as u64)).map_err(refuse)?;
        }
        Ok(())
    }

    /// The board is the smallest that holds the squares, unless a larger one was asked for.
    pub(super) fn into_position(mut self, options: Options) -> Result<Position, ReadError> {
        let least = self.queens.iter().fold(0, |size, q| q.row.max(q.column + 1).max(size));
        if options.puzzle && options.size.is_none() && self.queens.len() != least {
            return Err(self.place.error(Cause::NoSize));
        }
        let size = least.max(options.size.unwrap_or(0));
        self.queens.iter_mut().for_each(|queen| queen.row = size - queen.row);
        Ok(Position::new(size, self.queens, Format::Chess, self.place))
    }
}

/// `None` if the piece has neither ranks nor the fields that follow them.
pub(super) fn fen(piece: Piece<'_>) -> Result<Option<Position>, ReadError> {
    let mut fields = words(piece.text);
    let ranks = fields.next().unwrap_or(piece.text);
    let size = ranks.bytes().filter(|&byte| byte == b'/').count() + 1;
    let mut ahead = fields.clone();
    if size == 1 && !matches!((ahead.next(), ahead.next()), (Some("w" | "b"), Some("-"))) {
        return Ok(None);
    }
    Limit::Size.admit(size as u64).map_err(|cause| piece.error(cause))?;
    let mut position = Position::new(size, Vec::new(), Format::Fen, piece.part(ranks).start);
    let mut rest = ranks;
    for row in 0..size {
        let (rank, mut column) = (rest, 0usize);
        loop {
            let (mut length, mut squares) = (1, 1);
            match rest.bytes().next() {
                None | Some(b'/') => break,
                Some(b'Q' | b'q') if column < size => {
                    position.queens.push(Square::new(row, column))
                }
                Some(b'#') if column < size => position.blocked.push(Square::new(row, column)),
                Some(b'Q' | b'q' | b'#' | b'.') => {}
                Some(b'1'..=b'9') => {
                    let digits = split_digits(rest).0;
                    (length, squares) = (digits.len(), value(digits));
                }
                Some(_) => return Err(piece.error_at(rest, Cause::NotFen)),
            }
            (rest, column) = (&rest[length..], column.saturating_add(squares));
        }
        if column != size {
            return Err(piece.error_at(rank, Cause::RowWidth { found: column, expected: size }));
        }
        rest = rest.get(1..).unwrap_or(rest);
    }
    // The side to move, castling, en passant, and two counts of moves.
    let digits = b"0123456789";
    let mut allowed = [&b"wb"[..], b"-KQkq", b"-abcdefgh36", digits, digits].into_iter();
    match fields.find(|field| allowed.next().is_none_or(|set| !only(field, set))) {
        Some(field) => Err(piece.error_at(field, Cause::NotFen)),
        None => Ok(Some(position)),
    }
}
