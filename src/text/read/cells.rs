//! Text as the cells of a grid. A cell is a character, and a space if it is empty.

use core::ops::Range;

use super::values::{LEAST, Token, Value, digits, name_digits, number, tokens, whole};
use super::words::{are_marks, is_one_of};

/// A number past 9 is a cell of this private-use plane.
const NUMBERS: u32 = 0x10_0000;

pub(super) fn cell_of(number: u32) -> char {
    char::from_digit(number, 10).or(char::from_u32(NUMBERS + number.min(0xffff))).unwrap_or('?')
}

pub(super) fn number_in(cell: char) -> Option<usize> {
    cell.to_digit(10).or(u32::from(cell).checked_sub(NUMBERS)).map(|number| number as usize)
}

/// Whether `character` is a sign that neither separates nor encloses.
pub(super) fn is_mark(character: char) -> bool {
    let is_joint = matches!(character, ',' | ';' | ':' | '|' | '/' | '\\' | '=' | '"' | '\'' | '`');
    let is_bracket = matches!(character, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>');
    !(is_joint || is_bracket || character.is_alphanumeric() || character.is_whitespace())
}

/// Whether `character` is a mark, or a letter that grids are drawn with.
pub(super) fn is_drawn(character: char) -> bool {
    is_mark(character) || matches!(character, 'Q' | 'q' | 'X' | 'x' | 'O' | 'o')
}

/// What starts at some offset.
enum Found {
    /// One cell or none, in this many bytes.
    One(Option<char>, usize),
    /// This many bytes, in which each character is a cell.
    Each(usize),
}

pub(super) fn cells(text: &str, range: Range<usize>) -> impl Iterator<Item = Token<char>> {
    let (text, mut each_until, mut quote) = (&text[..range.end], 0, None);
    let all = tokens(text, range, move |at, first| {
        let (head, rest) = text.split_at(at);
        let closes = |closer| rest[1..].trim_start_matches(' ').starts_with(closer);
        let is_cell = |it: char| is_drawn(it) || it.is_ascii_digit();
        let found = match first {
            _ if at < each_until => Found::One(Some(first), first.len_utf8()),
            '\n' => Found::One(quote.take().and(None), 1),
            '"' | '\'' => {
                quote = if quote.is_none() { Some(first) } else { quote.filter(|&it| it != first) };
                Found::One((quote == Some(first) && closes(first)).then_some(' '), 1)
            }
            '[' if rest.starts_with("[ ") && closes(']') => Found::One(Some(' '), 1),
            '_' if head.ends_with(char::is_alphanumeric) && digits(&rest[1..]) > 0 => {
                Found::One(None, 1)
            }
            '-' if rest.starts_with("-1")
                && !head.ends_with(is_cell)
                && !rest[2..].starts_with(is_cell) =>
            {
                Found::One(Some(cell_of(u32::MAX)), 2)
            }
            '0'..='9' => at_a_digit(text, at),
            _ if first.is_alphabetic() => at_a_letter(rest),
            _ => Found::One(Some(first).filter(|&it| is_mark(it)), first.len_utf8()),
        };
        match found {
            Found::One(cell, length) => (cell, length),
            Found::Each(length) => {
                each_until = at + length;
                (Some(first), first.len_utf8())
            }
        }
    });
    // An empty cell is inside its quotes or brackets, as the others are.
    all.map(move |token @ Token { item, end, .. }| match item {
        ' ' => Token { item, start: end, end: text.len() - text[end..].trim_start().len() },
        _ => token,
    })
}

fn at_a_digit(text: &str, at: usize) -> Found {
    let (head, rest) = text.split_at(at);
    let ((run, next), (value, length)) = (rest.split_at(digits(rest)), number(text, at));
    let is_cell = |it| is_drawn(it) && it != '_' && it != '%';
    // `0.` is a zero and `1.` a label, but in `..1.` the point is a cell.
    let is_last = |it: &str| !it.starts_with(|it: char| is_cell(it) || it.is_ascii_digit());
    let has_point = !head.ends_with('.') && next.strip_prefix('.').is_some_and(is_last);
    let is_in_a_row = run.len() >= LEAST || head.ends_with(is_cell) || next.starts_with(is_cell);
    if length > run.len() || has_point {
        let cell = value.and_then(Value::number).map(|it| cell_of(it as u32));
        Found::One(cell, length.max(run.len() + 1))
    } else if is_in_a_row && run.bytes().all(|digit| digit <= b'1') {
        Found::Each(run.len())
    } else {
        Found::One(Some(cell_of(whole(run))), run.len())
    }
}

fn at_a_letter(rest: &str) -> Found {
    let (word, next) =
        rest.split_at(rest.find(|it: char| !it.is_alphabetic()).unwrap_or(rest.len()));
    if word.len() == 1 || are_marks(word) {
        return Found::Each(word.len());
    }
    let truth = ["false", "true"].iter().position(|it| is_one_of(word, it));

    Found::One(truth.map(|truth| cell_of(truth as u32)), word.len() + name_digits(next))
}
