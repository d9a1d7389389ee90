//! Numbers and the gaps between them, whatever the punctuation.
//!
//! `queen(1,2) queen(2,4)`, `R_1=2, R_2=4` and `1/2 2/4` are all one thing: numbers whose gaps
//! repeat, here with a period of two.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::piece::Piece;
use super::prose::words;
use super::token::{Kind, number};

/// A number, alone or as part of a token such as `R_0`.
#[derive(Clone, Copy)]
pub(super) struct Figure<'a> {
    pub(super) value: usize,
    /// The text since the figure before.
    pub(super) gap: &'a str,
    pub(super) token: usize,
}

pub(super) fn figures(piece: Piece<'_>) -> Vec<Figure<'_>> {
    let mut figures = Vec::new();
    let mut gap = piece.tokens.first().map_or(0, |first| first.span().start);
    for token in piece.items() {
        let (kind, mut start) = (piece.tokens[token].kind, piece.tokens[token].span().start);
        if matches!(kind, Kind::Measure | Kind::Fen) {
            continue;
        }
        let together =
            |a: &u8, b: &u8| kind == Kind::Number || a.is_ascii_digit() == b.is_ascii_digit();
        for part in piece.text_of(token).as_bytes().chunk_by(together) {
            let end = start + part.len();
            if kind == Kind::Number || part[0].is_ascii_digit() {
                let value = number(&piece.source[start..end]).unwrap_or(0);
                figures.push(Figure { value, gap: &piece.source[gap..start], token });
                gap = end;
            }
            start = end;
        }
    }
    figures
}

/// A gap without what may differ from one to the next: white space, and a one-letter name.
fn outline(gap: &str) -> String {
    let named = words(gap).all(|word| word.len() == 1);
    let ink = gap.chars().filter(|character| !character.is_whitespace());
    ink.map(|character| if named && character.is_alphabetic() { 'a' } else { character }).collect()
}

pub(super) fn alike(a: &str, b: &str) -> bool {
    a == b || outline(a) == outline(b)
}

/// The longest stretches of `figures` in which the gaps repeat with `period`.
pub(super) fn stretches(figures: &[Figure<'_>], period: usize) -> Vec<Range<usize>> {
    let (mut stretches, mut start) = (Vec::new(), 0);
    for at in period + 1..figures.len() {
        if !alike(figures[at].gap, figures[at - period].gap) {
            stretches.push(start..at);
            start = at - period;
        }
    }
    stretches.push(start..figures.len());
    stretches
}
