//! Numbers and the gaps between them, whatever the punctuation.
//!
//! `queen(1,2) queen(2,4)`, `R_1=2, R_2=4` and `1/2 2/4` are all one thing: numbers whose gaps
//! repeat, here with a period of two.

use alloc::vec::Vec;
use core::ops::Range;

use super::prose::words;
use super::token::{Kind, Piece, number, split_digits};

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
        let Range { mut start, end } = piece.tokens[token].span();
        let mut add = |span: Range<usize>| {
            let value = number(&piece.source[span.clone()]).unwrap_or(0);
            figures.push(Figure { value, gap: &piece.source[gap..span.start], token });
            gap = span.end;
        };
        match piece.tokens[token].kind {
            Kind::Number => add(start..end),
            Kind::Measure | Kind::Fen => {}
            _ => {
                while let Some(at) = piece.source[start..end].find(|c: char| c.is_ascii_digit()) {
                    let digits = split_digits(&piece.source[start + at..end]).0;
                    add(start + at..start + at + digits.len());
                    start += at + digits.len();
                }
            }
        }
    }
    figures
}

/// A gap without what may differ from one to the next: white space, and a one-letter name.
fn outline(gap: &str) -> impl Iterator<Item = char> + Clone {
    let named = words(gap).all(|word| word.len() == 1);
    let ink = gap.chars().filter(|character| !character.is_whitespace());
    ink.map(move |character| if named && character.is_alphabetic() { 'a' } else { character })
}

pub(super) fn alike(a: &str, b: &str) -> bool {
    a == b || outline(a).eq(outline(b))
}

/// The longest stretches of `figures` in which the gaps repeat with `period`.
pub(super) fn stretches(
    figures: &[Figure<'_>],
    period: usize,
) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    core::iter::from_fn(move || {
        let breaks = |&at: &usize| !alike(figures[at].gap, figures[at - period].gap);
        let end = (start + period + 1..figures.len()).find(breaks).unwrap_or(figures.len());
        let stretch = (start < end).then_some(start..end);
        start = if end == figures.len() { end } else { end - period };
        stretch
    })
}
