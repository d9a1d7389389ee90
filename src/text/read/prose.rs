//! Telling titles and labels from boards. Only what cannot be a damaged board is passed over.

use alloc::string::String;

use super::piece::{has, number, only, split_digits, trim, words};
use super::{chess, marks};
use crate::known;

/// The longest title that may stand before a list on its line.
const MAX_LABEL: usize = 200;

/// The last words of labels that announce a board.
const BOARD_WORDS: &str = "solution sol board queens q columns cols perm permutation placement \
                           position answer result";

/// Remembers the last label that stood before a board, without its number.
#[derive(Clone, Default)]
pub(super) struct Titles {
    label: Option<String>,
}

impl Titles {
    /// The part of a line that must be a board or a row, without any label; `None` for a title.
    /// `boards` have come before it.
    pub(super) fn body<'a>(&mut self, text: &'a str, boards: u64) -> Option<&'a str> {
        let Some(rest) = after_label(text) else { return (!is_title(text)).then_some(text) };
        let label = trim(&text[..text.len() - rest.len()], b" \t#{\"'*.):=");
        let name = trim(label, b" #0123456789");
        let numbered = name.len() < label.len();
        let last =
            &name.as_bytes()[name.bytes().rposition(|byte| byte == b' ').map_or(0, |at| at + 1)..];
        let same = |word: &str| word.bytes().eq(last.iter().map(|byte| byte | 0x20));
        let announces = words(BOARD_WORDS).any(same);
        // After such a label even a short number is what is left of a board.
        let certain = self.label.as_deref() == Some(name) || announces && numbered;
        let mut tokens = words(rest);
        let title = match (tokens.next(), tokens.next()) {
            (None, _) => true,
            (Some(token), None) if number(token).is_some() => {
                // `Solution: 12` may head the twelfth board.
                let heading = token.len() < if boards == 0 { 4 } else { 2 }
                    || number(token).is_some_and(|ordinal| ordinal as u64 <= boards + 1);
                let board = announces && !heading || numbered && token.len() >= 4;
                !certain && (!board || is_count(token))
            }
            (Some(token), None) if chess::square(token).is_some() || is_marred_number(token) => {
                false
            }
            // The label is no evidence of prose where a board is due.
            (Some(token), _) if (certain || announces) && !split_digits(token).0.is_empty() => {
                is_title(rest) || words(rest).any(|word| word == "of")
            }
            _ => is_title(text) && !words(rest).all(is_mark),
        };
        if !title {
            self.label = Some(name.into());
        }
        (!title).then_some(rest)
    }
}

/// Whether `bracket` starts a list after `text`, as in `q = [`, `array([`, `Solution 1 [` or `1 (`.
pub(super) fn introduces_list(text: &str, bracket: u8) -> bool {
    if text.len() > MAX_LABEL {
        return false;
    }
    let text = trim(text, b" \t`");
    match text.bytes().last() {
        None => true,
        Some(b':' | b'=') => is_label(&text[..text.len() - 1]),
        _ if only(text, b"0123456789") => true,
        Some(b'(' | b',' | b')' | b'.' | b'0'..=b'9') => bracket == b'[' && is_label(text),
        _ => false,
    }
}

/// What follows `Solution 1:`, `q =`, `1)` or `1.`.
fn after_label(text: &str) -> Option<&str> {
    if let Some(at) = text.bytes().rposition(|byte| byte == b':' || byte == b'=') {
        let (label, rest) = (&text[..at], &text[at + 1..]);
        // Nothing sets the two apart in `158:3724`.
        let marred = is_marred_number(text) && !rest.is_empty() && number(label).is_some();
        return (is_label(label) && !marred).then_some(rest);
    }
    let (digits, rest) = split_digits(trim(text, b" "));
    // In `1. 0. 0.` the first number is no label.
    let rest = match rest.as_bytes() {
        [b')', ..] => &rest[1..],
        [b'.', b' ', ..] if !has(words(&rest[1..]).next()?.as_bytes(), b'.') => &rest[1..],
        _ => return None,
    };
    (!digits.is_empty()).then_some(rest)
}

/// A title, or a single name or number.
fn is_label(text: &str) -> bool {
    let name = trim(text, b" \t#{\"'.)");
    let in_name = |character: char| character.is_ascii_alphanumeric() || is_letter(character);
    let short = (1..8).contains(&name.len()) && name.chars().all(in_name);
    short && chess::square(name).is_none() || is_title(text)
}

/// Whether `text` has words, and too little of a board to be one with a word in it.
fn is_title(text: &str) -> bool {
    if !has_word(text) {
        return is_caption(trim(text, b" \t,;:"));
    }
    let (mut prose, mut board, mut run) = (0usize, 0, 0);
    for token in words(text).map(|token| trim(token, b"[](){}:")) {
        let weight = match token {
            _ if chess::square(token).is_some() => 2,
            _ if is_row(token) => return false,
            _ => usize::from(is_mark(token) || number(token).is_some()),
        };
        prose +=
            usize::from(weight == 0 && (has_word(token) || matches!(token, "of" | "on" | "x")));
        board += weight;
        run = if weight == 0 { 0 } else { run + weight };
        if run >= 4 {
            return false;
        }
    }
    board <= prose + 1 && prose > 0
}

/// The titles with no word: `8x8`, `#1` and `No. 1`.
fn is_caption(text: &str) -> bool {
    let (size, rest) = split_digits(text);
    match text.strip_prefix('#').or(text.strip_prefix("No.")).map(|rest| trim(rest, b" ")) {
        // `#100` is a row.
        Some(rest) => number(rest) > Some(0) && (rest.len() < 3 || !only(rest, b"01")),
        None => number(size) > Some(1) && has(rest.as_bytes(), b'x') && trim(rest, b" x") == size,
    }
}

/// Two different letters side by side, passing over those that are usual marks.
fn has_word(text: &str) -> bool {
    let mut previous = None;
    let lower = text.chars().map(|character| character.to_ascii_lowercase());
    lower.filter(|character| !matches!(character, 'q' | 'x' | 'o')).any(|character| {
        let letter = Some(character).filter(|&letter| is_letter(letter));
        let pair = previous.is_some() && letter.is_some() && previous != letter;
        previous = letter;
        pair
    })
}

/// Near enough, and without Unicode's tables.
fn is_letter(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | 'À'..'\u{2000}' | '\u{3040}'..='\u{d7ff}')
}

fn is_mark(token: &str) -> bool {
    matches!(token, "Q" | "q" | "." | "_" | "·") || marks::truth(token).is_some()
}

/// Whether `token` alone looks like a row, a FEN, or columns run together.
fn is_row(token: &str) -> bool {
    let count = |set: &[u8]| token.bytes().filter(|&byte| has(set, byte)).count();
    let (queens, empty, ranks) = (count(b"Q"), count(b"._"), count(b"/"));
    let digits = count(b"0123456789");
    queens > 0 && (empty >= 2 && token.len() <= 4 * empty || ranks > 0 && digits > 0)
        || ranks >= 3 && digits >= 3 && count(b".") == 0
        || digits == token.len() && digits >= 8 && !is_count(token)
}

/// Digits with one stray among them, which is not a decimal point or the `s` of seconds.
pub(super) fn is_marred_number(token: &str) -> bool {
    let mut strays = token.bytes().filter(|byte| !byte.is_ascii_digit());
    token.len() >= 4
        && strays.next().is_some_and(|stray| !b".s".contains(&stray))
        && strays.next().is_none()
}

/// Solvers print how many boards they found, and no such number spells a board.
fn is_count(token: &str) -> bool {
    let count = number(token).map(|count| count as u64);
    (0..)
        .map_while(|n| Some([known::total(n)?, known::unique(n)?]))
        .flatten()
        .any(|known| Some(known) == count)
}
