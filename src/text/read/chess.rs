//! The notations of chess: squares and FEN.

use alloc::vec::Vec;

use super::Options;
use super::error::{Cause, Fault, Limit};
use super::piece::{Piece, Place, only, split_digits, value, words};
use super::position::Position;
use crate::board::Square;
use crate::text::Format;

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

    pub(super) fn add(&mut self, piece: Piece<'_>) -> Result<(), Fault> {
        if self.is_empty() {
            self.place = piece.first_place();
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
    pub(super) fn into_position(mut self, options: Options) -> Result<Position, Fault> {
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
pub(super) fn fen(piece: Piece<'_>) -> Result<Option<Position>, Fault> {
    let mut fields = words(piece.text);
    let ranks = fields.next().unwrap_or(piece.text);
    let size = ranks.bytes().filter(|&byte| byte == b'/').count() + 1;
    let mut ahead = fields.clone();
    // `N/A` is a damaged cell of something else.
    let ranked =
        size > 1 && ranks.bytes().any(|byte| matches!(byte, b'1'..=b'9' | b'Q' | b'q' | b'.'));
    if !ranked && !matches!((ahead.next(), ahead.next()), (Some("w" | "b"), Some("-"))) {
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
