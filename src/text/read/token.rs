//! Typed tokens, and the pieces of text that are made of them.

use core::ops::Range;

use super::error::{Cause, Location, ReadError};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A whole number with no sign, or `True` or `False`.
    Number,
    /// `0.25`, `3s`, `10:30:15`: digits that are no column.
    Measure,
    /// `b4`, `B4` or `Qb4`.
    Square,
    /// `1Q2/3Q/Q3/2Q1`.
    Fen,
    Word,
    /// Any other run of characters: a row, one mark, or punctuation.
    Marks,
    Open,
    Close,
    /// `,` `;` `|`, a tab, or `and`.
    Separator,
    /// `:` `=` `->` or `=>`, which tie a label to its value.
    Link,
    /// A quotation mark or an angle bracket.
    Quote,
    LineEnd,
}

/// The limit on text keeps the span within 32 bits.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) kind: Kind,
    /// Its first byte, which says which bracket, quote or separator it is.
    pub(super) byte: u8,
    /// Whether it is only `Q` and `.`, like a row that this crate writes.
    plain: bool,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Token {
    /// The first token at or after `from`.
    pub(super) fn after(text: &str, from: usize) -> Option<Self> {
        let start = from + text.as_bytes()[from..].iter().position(|&byte| byte != b' ')?;
        let rest = &text.as_bytes()[start..];
        let mut classes = END;
        let (kind, length) = match rest {
            [b'-' | b'=', b'>', ..] => (Kind::Link, 2),
            [b'\n', ..] => (Kind::LineEnd, 1),
            [b'[' | b'(' | b'{', ..] => (Kind::Open, 1),
            [b']' | b')' | b'}', ..] => (Kind::Close, 1),
            [b',' | b';' | b'|' | b'\t', ..] => (Kind::Separator, 1),
            [b':' | b'=', ..] => (Kind::Link, 1),
            [b'"' | b'\'' | b'`' | b'<' | b'>', ..] => (Kind::Quote, 1),
            _ => atom(&text[start..], &mut classes),
        };
        let (start, end) = (start as u32, (start + length) as u32);
        Some(Self { kind, byte: rest[0], plain: classes == PLAIN, start, end })
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether it is more than punctuation.
    pub(super) fn is_item(self) -> bool {
        use Kind::{Fen, Marks, Measure, Number, Square, Word};
        matches!(self.kind, Number | Measure | Square | Fen | Word | Marks)
    }
}

/// Whether no token runs on past `byte`.
pub(super) const fn ends_token(byte: u8) -> bool {
    let bracket = matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'<' | b'>');
    bracket || matches!(byte, 0..=b' ' | b',' | b';' | b'|' | b'"' | b'\'' | b'`')
}

/// What a byte is to an atom. Most atoms are settled by the union of these bits.
const END: u8 = 0;
const DIGIT: u8 = 1;
const PLAIN: u8 = 2;
const OTHER: u8 = 4;
const CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([OTHER; 256], 0u8);
    while byte.is_ascii() {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => DIGIT,
            b'.' | b'Q' => PLAIN,
            _ if ends_token(byte) || byte == b':' || byte == b'=' => END,
            _ => OTHER,
        };
        byte += 1;
    }
    classes
};

/// The kind and length of the token that `text` starts with, which is not punctuation. It adds
/// the class of each of its bytes to `classes`.
fn atom(text: &str, classes: &mut u8) -> (Kind, usize) {
    let bytes = text.as_bytes();
    let mut length = 0;
    while let Some(class @ 1..) = bytes.get(length).map(|&byte| CLASSES[usize::from(byte)]) {
        (length, *classes) = (length + 1, *classes | class);
    }
    match bytes[length - 1..] {
        [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', ..] => {
            return (Kind::Measure, length + ":mm:ss".len());
        }
        [b'-', b'>', ..] => length -= 1,
        [b'!', ..] if length > 1 && bytes[length - 2].is_ascii_digit() => length -= 1,
        _ => {}
    }
    let atom = &text[..length];
    let kind = match atom {
        _ if *classes == PLAIN => Kind::Marks,
        _ if *classes == DIGIT => Kind::Number,
        _ if length == 1 && !bytes[0].is_ascii_digit() => Kind::Marks,
        _ if square(atom).is_some() => Kind::Square,
        _ if number(atom).is_some() => Kind::Number,
        "and" => Kind::Separator,
        _ if is_fen(atom) => Kind::Fen,
        _ if is_word(atom) => Kind::Word,
        _ if is_measure(atom) => Kind::Measure,
        _ => Kind::Marks,
    };
    (kind, length)
}

pub(super) fn only(text: &str, set: &str) -> bool {
    text.chars().all(|character| set.chars().any(|it| it == character))
}

/// The digits that `text` starts with, and the rest.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// A whole number, also as NumPy writes it: `1.`, `1.0`, `1.00e+00`. One too large for a `usize`
/// gives the largest.
pub(super) fn number(text: &str) -> Option<usize> {
    if let (Ok(value), false) = (text.parse(), text.starts_with('+')) {
        return Some(value);
    }
    let (digits, rest) = split_digits(text);
    if digits.is_empty() {
        return match text {
            "True" | "true" | "TRUE" => Some(1),
            "False" | "false" | "FALSE" => Some(0),
            _ => None,
        };
    }
    let rest = rest.strip_suffix("e+00").or(rest.strip_suffix("E+00")).unwrap_or(rest);
    let whole = rest.is_empty() || rest.strip_prefix('.').is_some_and(|zeros| only(zeros, "0"));
    whole.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The file, from 0, and the rank, from 1, of a chess square, which may end a sentence.
pub(super) fn square(text: &str) -> Option<(usize, usize)> {
    let (file, rank) = match text.as_bytes() {
        // A row of a 0/1 grid with a letter for its first mark.
        [b'Q' | b'q' | b'X' | b'x', b'0' | b'1', _, _, ..] => return None,
        [b'Q' | b'q', file, b'1'..=b'9', ..] if file.is_ascii_alphabetic() => (file, &text[2..]),
        [file, b'1'..=b'9', ..] if file.is_ascii_alphabetic() => (file, &text[1..]),
        _ => return None,
    };
    let (digits, "" | ".") = split_digits(rank) else { return None };
    Some(((file.to_ascii_lowercase() - b'a').into(), number(digits)?))
}

/// Ranks, a queen or a blocked square, and little else.
fn is_fen(text: &str) -> bool {
    let fits = |byte: &u8| matches!(byte, b'Q' | b'q' | b'#' | b'.'..=b'9');
    text.contains('/')
        && text.contains(['Q', 'q', '#'])
        && 2 * text.bytes().filter(fits).count() > text.len()
}

/// Two different letters side by side, unless both are usual marks.
fn is_word(text: &str) -> bool {
    let is_mark = |letter| "QqXxOo".contains(letter);
    text.chars().zip(text.chars().skip(1)).any(|(a, b)| {
        a.is_alphabetic() && b.is_alphabetic() && a != b && !(is_mark(a) && is_mark(b))
    })
}

fn is_measure(text: &str) -> bool {
    let (digits, rest) = split_digits(text);
    let (fraction, unit) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    let date = digits.len() == 4 && rest.len() == "-mm-dd".len() && rest.starts_with('-');
    !digits.is_empty()
        && (date || matches!(unit, "s" | "%") || !fraction.is_empty() && unit.is_empty())
}

/// Some tokens that stand together.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    /// The text that the spans point into.
    pub(super) source: &'a str,
    pub(super) tokens: &'a [Token],
    /// An offset at or before the first token, and its location.
    pub(super) anchor: (usize, Location),
}

impl<'a> Piece<'a> {
    pub(super) fn len(self) -> usize {
        self.tokens.len()
    }

    pub(super) fn slice(self, range: Range<usize>) -> Self {
        Self { tokens: &self.tokens[range], ..self }
    }

    /// The tokens from `index` on, anchored there, so that a walk along a piece stays linear.
    pub(super) fn skip(self, index: usize) -> Self {
        let tokens = &self.tokens[index..];
        let offset = tokens.first().map_or(self.anchor.0, |token| token.span().start);
        Self { tokens, anchor: (offset, self.locate(offset)), ..self }
    }

    /// From the first token to the last.
    #[inline]
    pub(super) fn text(self) -> &'a str {
        match (self.tokens.first(), self.tokens.last()) {
            (Some(first), Some(last)) => &self.source[first.span().start..last.span().end],
            _ => "",
        }
    }

    #[inline]
    pub(super) fn text_of(self, index: usize) -> &'a str {
        &self.source[self.tokens[index].span()]
    }

    pub(super) fn is(self, index: usize, kind: Kind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == kind)
    }

    pub(super) fn has(self, kind: Kind) -> bool {
        self.tokens.iter().any(|token| token.kind == kind)
    }

    /// The indices of the tokens of one kind.
    pub(super) fn all(self, kind: Kind) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.tokens
            .iter()
            .enumerate()
            .filter(move |(_, token)| token.kind == kind)
            .map(|(at, _)| at)
    }

    /// The indices of the tokens that are not punctuation.
    pub(super) fn items(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.tokens.iter().enumerate().filter(|(_, token)| token.is_item()).map(|(at, _)| at)
    }

    pub(super) fn is_plain_row(self) -> bool {
        matches!(self.tokens, [token] if token.plain)
    }

    pub(super) fn is_all(self, kind: Kind) -> bool {
        self.tokens.iter().all(|token| token.kind == kind || !token.is_item())
    }

    pub(super) fn item_before(self, index: usize) -> Option<usize> {
        self.slice(0..index).items().next_back()
    }

    pub(super) fn item_after(self, index: usize) -> Option<usize> {
        (index + 1..self.len()).find(|&at| self.tokens[at].is_item())
    }

    /// What parts the items at `a` and `b`, but for quotes.
    pub(super) fn joint(self, a: usize, b: usize) -> impl Iterator<Item = u8> {
        let between = self.tokens[a + 1..b].iter().filter(|token| token.kind != Kind::Quote);
        between.map(|token| token.byte)
    }

    /// The tokens in a label such as `Solution 1:`, `q =`, `1)`, `1.` or R's `[1,]`.
    #[inline]
    pub(super) fn label_len(self) -> usize {
        use Kind::{Close, Link, Number, Open, Quote, Separator};
        if let Some(link) = self.tokens.iter().rposition(|token| token.kind == Link) {
            return link + 1;
        }
        let kind = |at: usize| self.tokens.get(at).map(|token| token.kind);
        let ordinal = match [kind(0), kind(1), kind(2), kind(3)] {
            [Some(Number), Some(Close), ..] => 2,
            [Some(Open), Some(Number), Some(Close), _] => 3,
            [Some(Open), Some(Number), Some(Separator), Some(Close)] => 4,
            // In `1. 0. 0.` the first number is no label.
            [Some(Number), Some(next), ..] if self.text_of(0).ends_with('.') => {
                usize::from(next != Number || !self.text_of(1).contains('.'))
            }
            _ => 0,
        };
        // Nor is it in `[0][1][0]`.
        let next = self.tokens.get(ordinal);
        if next.is_some_and(|next| next.is_item() || next.kind == Quote) { ordinal } else { 0 }
    }

    /// What follows the label.
    pub(super) fn body(self) -> Self {
        self.slice(self.label_len()..self.len())
    }

    /// The index of the one item, if there is no other.
    pub(super) fn only_item(self) -> Option<usize> {
        let mut items = self.items();
        items.next().filter(|_| items.next().is_none())
    }

    pub(super) fn locate(self, offset: usize) -> Location {
        self.anchor.1.after(&self.source[self.anchor.0..offset])
    }

    /// The location of the first token.
    pub(super) fn start(self) -> Location {
        match self.tokens.first().map(|token| token.span().start) {
            Some(offset) if offset > self.anchor.0 => self.locate(offset),
            _ => self.anchor.1,
        }
    }

    /// That of the first item, or else of the first token.
    pub(super) fn location(self) -> Location {
        let first = self.tokens.get(self.items().next().unwrap_or(0));
        self.locate(first.map_or(self.anchor.0, |token| token.span().start))
    }

    pub(super) fn error_at(self, index: usize, cause: Cause) -> ReadError {
        self.locate(self.tokens[index].span().start).error(cause)
    }
}
