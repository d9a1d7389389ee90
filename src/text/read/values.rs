//! Text as values with joints between them, and the runs in which one joint repeats.

use alloc::vec::Vec;
use core::iter::{self, Peekable};
use core::ops::Range;

use super::error::{Result, Text};
use super::words::{GAP, STRAY, before, has_words, is_one_of, label, tail};

/// The fewest values or records that show a repeat.
pub(super) const LEAST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    /// One that is too large is `u32::MAX`.
    Number(u32),
    /// A single letter, in lower case.
    Letter(u8),
    /// `_`, `None` or `null`.
    Gap,
    MinusOne,
    /// It stands where a value should, but can be no column: `?`, `2.5`, `-7`, `true`.
    Stray,
    /// A statement of the board's size: `n = 8` or `8x8`.
    Size(u32),
}

impl Value {
    pub(super) fn number(self) -> Option<usize> {
        if let Self::Number(number) = self { Some(number as usize) } else { None }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Token<T> {
    pub(super) item: T,
    pub(super) start: usize,
    pub(super) end: usize,
}

/// The tokens that `take` finds in `range`. At each offset it gives what starts there, if anything,
/// and how long that is.
pub(super) fn tokens<T>(
    text: &str,
    mut range: Range<usize>,
    mut take: impl FnMut(usize, char) -> (Option<T>, usize),
) -> impl Iterator<Item = Token<T>> {
    let next = move || {
        let start = range.start;
        let (item, length) = take(start, text.get(range.clone())?.chars().next()?);
        range.start += length;
        Some(item.map(|item| Token { item, start, end: range.start }))
    };
    iter::from_fn(next).flatten()
}

/// The values in `range`, without the statements of size.
pub(super) fn values(text: &str, range: Range<usize>) -> impl Iterator<Item = Token<Value>> {
    values_and_sizes(text, range).filter(|token| !matches!(token.item, Value::Size(_)))
}

/// The sizes that `text` states.
pub(super) fn sizes(text: &str) -> impl Iterator<Item = usize> {
    let size =
        |it: Token<Value>| if let Value::Size(size) = it.item { Some(size as usize) } else { None };
    values_and_sizes(text, 0..text.len()).filter_map(size)
}

fn values_and_sizes(text: &str, range: Range<usize>) -> impl Iterator<Item = Token<Value>> {
    let (text, mut last_letter) = (&text[..range.end], 0);
    tokens(text, range, move |at, first| {
        let (head, rest) = text.split_at(at);
        let stands_apart =
            || !head.ends_with(|it: char| it.is_alphanumeric() || "_.)]?".contains(it));
        match first {
            '0'..='9' => number(text, at),
            '-' if stands_apart() && !head.ends_with('-') && digits(&rest[1..]) > 0 => {
                let (value, length) = number(text, at + 1);
                let is_one = value == Some(Value::Number(1));
                (value.map(|_| if is_one { Value::MinusOne } else { Value::Stray }), length + 1)
            }
            '_' if stands_apart()
                && !rest[1..].starts_with(|it: char| it.is_alphanumeric() || it == '_') =>
            {
                (Some(Value::Gap), 1)
            }
            '?' | '…' if stands_apart() => (Some(Value::Stray), first.len_utf8()),
            '.' if head.ends_with(' ') && rest.starts_with("...") => (Some(Value::Stray), 3),
            _ if first.is_alphabetic() => {
                let (value, length) = word(text, at, last_letter);
                if let Some(Value::Letter(letter)) = value {
                    last_letter = letter;
                }
                (value, length)
            }
            _ => (None, first.len_utf8()),
        }
    })
}

/// How many digits `text` starts with.
pub(super) fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// How many digits at the start of `text` end the name before it, as in `int64(3)`.
pub(super) fn name_digits(text: &str) -> usize {
    if text[digits(text)..].starts_with('(') { digits(text) } else { 0 }
}

pub(super) fn whole(digits: &str) -> u32 {
    digits.parse().unwrap_or(u32::MAX)
}

/// What starts with the digit at `at`. A time, a date, a version, a measurement or a number of
/// millions is no value.
pub(super) fn number(text: &str, at: usize) -> (Option<Value>, usize) {
    let (head, rest) = text.split_at(at);
    let (length, bytes) = (digits(rest), rest.as_bytes());
    let plain = (Some(Value::Number(whole(&rest[..length]))), length);
    let mark = bytes.get(length).copied().unwrap_or_default();
    if let Some(other) = rest[length..].trim_start_matches(' ').strip_prefix('x') {
        let other = other.trim_start_matches(' ');
        let end = rest.len() - other.len() + digits(other);
        if other[..digits(other)] == rest[..length]
            && !head.ends_with(char::is_alphanumeric)
            && !rest.starts_with('0')
        {
            return (Some(Value::Size(whole(&rest[..length]))), end);
        }
    }
    let continues = matches!(head.as_bytes(), [.., b'0'..=b'9', joint] if *joint == mark);
    if continues || !b".,:/-eE".contains(&mark) {
        return plain;
    }
    // The lengths of the groups of digits that `mark` joins.
    let (mut groups, mut end) = ([length, 0, 0, 0, 0], length);
    for group in &mut groups[1..] {
        if bytes.get(end) == Some(&mark) && digits(&rest[end + 1..]) > 0 {
            *group = digits(&rest[end + 1..]);
            end += 1 + *group;
        }
    }
    match (mark, groups) {
        (b':', [1 | 2, 2, 2, 0, 0]) => {
            let fraction = rest[end..].strip_prefix(['.', ',']).map_or(0, |it| 1 + digits(it));
            (None, end + fraction)
        }
        (b'-' | b'/', [4, 2, 2, 0, 0] | [1 | 2, 1 | 2, 4, 0, 0]) | (b'.', [_, _, (1..), 0, 0]) => {
            (None, end)
        }
        (b',', [1..=3, 3, 3, 0 | 3, 0]) if has_words(before(text, at)) && head.ends_with(' ') => {
            (None, end)
        }
        (b'.', [_, _, _, (1..), 0]) if head.ends_with('v') || has_words(before(text, at)) => {
            (None, end)
        }
        (b'.', [_, decimals @ (1..), 0, 0, 0]) | (b'e' | b'E', [_, decimals @ 0, ..]) => {
            if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] {
                end += 2 + digits(&rest[end + 2..]);
            }
            match rest[..end].parse::<f64>() {
                Ok(real) if real == f64::from(real as u32) => {
                    (Some(Value::Number(real as u32)), end)
                }
                _ if rest[end..].trim_start_matches(' ').starts_with(char::is_alphabetic) => {
                    (None, end)
                }
                _ => ((decimals == 1).then_some(Value::Stray), end),
            }
        }
        _ => plain,
    }
}

/// What starts with the letter at `at`.
fn word(text: &str, at: usize, last_letter: u8) -> (Option<Value>, usize) {
    let rest = &text[at..];
    let length = rest.find(|it: char| !it.is_alphabetic()).unwrap_or(rest.len());
    let (word, next) = rest.split_at(length);
    // In `…, M=3, N=4` the letter names a row, and in `population size: 100` the size is another's.
    let names_size = word.eq_ignore_ascii_case("n") && last_letter != b'm'
        || is_one_of(word, "size") && is_one_of(label(before(text, at)), " board of for with");
    if names_size {
        let value = next.trim_start_matches([' ', '"', '\'', '=', ':']).trim_start_matches("be ");
        let beyond = &value[digits(value)..];
        let goes_on = beyond.starts_with(char::is_alphabetic)
            || digits(beyond.trim_start_matches([' ', '.'])) > 0;
        if value.len() < next.len() && digits(value) > 0 && !goes_on {
            return (Some(Value::Size(whole(&value[..digits(value)]))), rest.len() - beyond.len());
        }
    }
    match *word.as_bytes() {
        [letter] => (Some(Value::Letter(letter.to_ascii_lowercase())), 1),
        // The queen of `Qb4`.
        [b'Q' | b'q', file] if digits(next) > 0 => {
            (Some(Value::Letter(file.to_ascii_lowercase())), 2)
        }
        // `Some(3)` is one value, so that it has the same joints as `None`.
        [b'S', b'o', b'm', b'e']
            if next.starts_with('(') && next[1 + digits(&next[1..])..].starts_with(')') =>
        {
            let column = &next[1..][..digits(&next[1..])];
            (Some(Value::Number(whole(column))), length + column.len() + 2)
        }
        _ if is_one_of(word, GAP) => (Some(Value::Gap), length),
        _ if is_one_of(word, STRAY) => (Some(Value::Stray), length),
        _ if name_digits(next) > 0 => (None, length + name_digits(next)),
        // A lone run of letters and digits after a word is a name too, as in `Build 3f2a1c4`.
        _ => {
            let name = next.trim_start_matches([' ', ':']);
            let hex = &name.as_bytes()[..name.bytes().take_while(u8::is_ascii_hexdigit).count()];
            let changes =
                hex.windows(2).filter(|two| two[0].is_ascii_digit() != two[1].is_ascii_digit());
            (None, if changes.count() > 3 { rest.len() - name.len() + hex.len() } else { length })
        }
    }
}

/// Whether two joints are the same but for their spacing, and for the times and dates in them.
/// An `and` may replace a comma. A bare tab is no space: `nl` and `cat -n` set a number apart by one.
pub(super) fn same_joint(first: &str, next: &str) -> bool {
    fn marks(joint: &str) -> impl Iterator<Item = u8> {
        joint.bytes().filter(|byte| !byte.is_ascii_whitespace() && !byte.is_ascii_digit())
    }
    let is_and = |(left, right): (&str, &str)| {
        marks(first).eq(marks(left.trim_end_matches(',')).chain([b',']).chain(marks(right)))
    };
    let spacing = |joint: &str| (joint.is_empty(), joint == "\t");
    first == next
        || spacing(first) == spacing(next) && marks(first).eq(marks(next))
        || next.split_once(" and ").is_some_and(is_and)
}

/// Items with the same joint between each two.
pub(super) struct Run<T> {
    pub(super) items: Vec<T>,
    pub(super) span: Range<usize>,
    pub(super) joint: Range<usize>,
}

/// The next run of at least `least` items. Only within brackets does it go on in the next line.
pub(super) fn next_run<T: Copy>(
    text: &Text<'_>,
    tokens: &mut Peekable<impl Iterator<Item = Token<T>>>,
    least: usize,
) -> Result<Option<Run<T>>> {
    let Some(mut last) = tokens.next() else { return Ok(None) };
    let mut run = Run { items: Vec::from([last.item]), span: last.start..last.end, joint: 0..0 };
    while let Some(&next) = tokens.peek() {
        let (first, joint) = (&text[run.joint.clone()], &text[last.end..next.start]);
        let may_follow = |start| !joint.contains('\n') || wraps(&text[..start], joint);
        let is_wrap = joint.contains('\n')
            && joint.trim().is_empty()
            && !first.is_empty()
            && !first.contains([')', ']', '}']);
        if run.items.len() == 1
            || !((is_wrap || same_joint(first, joint)) && may_follow(run.span.start))
        {
            if run.items.len() >= least.max(2) {
                break;
            }
            let keeps_last = may_follow(last.start);
            run.items.drain(..run.items.len() - usize::from(keeps_last));
            run.span.start = if keeps_last { last.start } else { next.start };
            run.joint = last.end..next.start;
        }
        text.start.push(&mut run.items, next.item)?;
        (run.span.end, last) = (next.end, next);
        tokens.next();
    }
    Ok((run.items.len() >= least).then_some(run))
}

/// Whether a run that comes after `lead` may have `joint`, which holds a line end.
pub(super) fn wraps(lead: &str, joint: &str) -> bool {
    let is_space = |it: char| it.is_whitespace() || "\"'".contains(it);
    tail(lead).trim_end_matches(is_space).ends_with(['(', '[', '{'])
        && joint.chars().all(|it| is_space(it) || it == ',')
}

/// How many of `columns` no board of their size could have.
pub(super) fn misfits(columns: &[Value]) -> usize {
    let fits = |column: &&Value| match **column {
        Value::Number(column) => column as usize <= columns.len(),
        other => matches!(other, Value::Gap | Value::MinusOne),
    };
    columns.len() - columns.iter().filter(fits).count()
}
