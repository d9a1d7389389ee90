//! A piece of text that knows where it stood, and the tokens in it.

use super::error::{Cause, Fault, ReadError};

/// In a row of marks, a number from 10 up is this character plus its value.
pub(super) const LABELS: char = '\u{f0000}';

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
}

impl Default for Place {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

impl Place {
    pub(super) fn next_line(self) -> Self {
        Self { line: self.line + 1, column: 1 }
    }

    #[inline(never)]
    pub(super) fn after(self, text: &str) -> Self {
        text.bytes().fold(self, |place, byte| match byte {
            b'\n' => place.next_line(),
            0x80..0xc0 => place,
            _ => Self { column: place.column + 1, ..place },
        })
    }

    #[cold]
    #[inline(never)]
    pub(super) fn error(self, cause: Cause) -> Fault {
        Fault::new(ReadError { place: self, cause })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) text: &'a str,
    pub(super) start: Place,
}

impl<'a> Piece<'a> {
    /// The piece for `text`, which is a slice of this one's.
    #[inline(never)]
    pub(super) fn part(self, text: &'a str) -> Self {
        let offset = text.as_ptr().addr() - self.text.as_ptr().addr();
        Self { text, start: self.start.after(&self.text[..offset]) }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn error_at(self, token: &'a str, cause: Cause) -> Fault {
        self.part(token).start.error(cause)
    }

    #[cold]
    #[inline(never)]
    pub(super) fn error(self, cause: Cause) -> Fault {
        self.first_place().error(cause)
    }

    /// The place of the first token that is not empty.
    #[inline(never)]
    pub(super) fn first_place(self) -> Place {
        self.part(words(self.text).next().unwrap_or(self.text)).start
    }
}

/// Out of line, since each inlined search of a slice costs hundreds of bytes.
#[inline(never)]
pub(super) fn has(set: &[u8], byte: u8) -> bool {
    set.contains(&byte)
}

/// `text` without any of the ASCII characters of `set` at its ends.
#[inline(never)]
pub(super) fn trim<'a>(text: &'a str, set: &[u8]) -> &'a str {
    let rest = &text[text.bytes().take_while(|&byte| has(set, byte)).count()..];
    &rest[..rest.len() - rest.bytes().rev().take_while(|&byte| has(set, byte)).count()]
}

/// Whether `text` is a row as this crate writes it. Most of a long list is, so it has a short cut.
#[inline(never)]
pub(super) fn is_plain_row(text: &str) -> bool {
    text.bytes().fold(true, |plain, byte| plain & ((byte == b'.') | (byte == b'Q')))
}

#[inline(never)]
pub(super) fn only(text: &str, set: &[u8]) -> bool {
    text.bytes().all(|byte| has(set, byte))
}

/// The digits that `text` starts with, and the rest.
#[inline(never)]
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The value of `digits`, or the largest there is.
#[inline(never)]
pub(super) fn value(digits: &str) -> usize {
    digits
        .bytes()
        .fold(0, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()))
}

/// A whole number, also as NumPy writes one that it holds as a float: `1.`, `1.0`, `1.00e+00`.
#[inline(never)]
pub(super) fn number(token: &str) -> Option<usize> {
    let (digits, rest) = split_digits(token);
    let rest = rest.strip_suffix("e+00").or(rest.strip_suffix("E+00")).unwrap_or(rest);
    let whole = rest.is_empty() || rest.strip_prefix('.').is_some_and(|zeros| only(zeros, b"0"));
    (whole && !digits.is_empty()).then(|| value(digits))
}

/// What stands between spaces, quotes and separators. A cell with nothing in it is an empty token.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// Whether empty cells are wanted.
    cells: bool,
    /// Tabs separate cells only where nothing else does.
    tabs: bool,
    /// Whether there are separators, and the cell since the last has had no token.
    empty: bool,
}

#[inline(never)]
pub(super) fn tokens(text: &str) -> Tokens<'_> {
    let (tab, other) = text.bytes().fold((false, false), |(tab, other), byte| {
        (tab | (byte == b'\t'), other | (byte == b',') | (byte == b';') | (byte == b'|'))
    });
    Tokens { rest: text, cells: true, tabs: !other, empty: tab || other }
}

/// The tokens that are not empty.
pub(super) fn words(text: &str) -> Tokens<'_> {
    Tokens { rest: text, tabs: false, cells: false, empty: false }
}

impl Tokens<'_> {
    #[inline(never)]
    pub(super) fn more_than(mut self, count: usize) -> bool {
        (0..=count).all(|_| self.next().is_some())
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let ends = |byte| matches!(byte, 0..=b' ' | b'"' | b'\'' | b'`' | b',' | b';' | b'|');
        loop {
            let length = self.rest.bytes().take_while(|&byte| !ends(byte)).count();
            let (token, rest) = self.rest.split_at(length);
            let Some(next) = rest.bytes().next().filter(|_| token.is_empty()) else {
                let wanted = core::mem::take(&mut self.empty) || !token.is_empty();
                self.rest = rest;
                return wanted.then_some(token);
            };
            self.rest = &rest[1..];
            let separates = matches!(next, b',' | b';' | b'|') || next == b'\t' && self.tabs;
            if self.cells && separates && core::mem::replace(&mut self.empty, true) {
                return Some(token);
            }
        }
    }
}
