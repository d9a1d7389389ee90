//! Puzzles that are given square by square. The words beside a square must be known ones, since any
//! other may mean that it is blocked.

use alloc::vec::Vec;
use core::ops::Range;

use super::boards::Notation;
use super::error::{Cause, Result};
use super::options::Marks;
use super::page::Page;
use super::records::{Records, square_at};
use super::titles::NOT_A_SQUARE;
use super::values::{Token, Value, values};
use super::words::{
    BLOCKED, after, before, has_only, has_words, is_one_of, letters, mentions, tail,
};

const QUEENS: &str = "queen queens q placed given start init initial";
/// With no colon after them, these may start a title such as `Puzzle A1`.
const WHOLES: &str = "puzzle board position solution";
const FILLERS: &str = "a an the and on at in is are be put place square squares first second third \
    next row col column size n letting there with";
const PUNCTUATION: &str = " \t,;.:=_|\"'`()[]{}";
const GAPS: &str = "this may be a list of columns: write it with spaces, and `_` for each gap";
const NEGATIONS: &str = "no not never cannot without except avoid";

/// Reads the chess squares at the start of `tokens` as one puzzle. The text is free up to `end`.
pub(super) fn read(page: &mut Page<'_>, tokens: &[Token<Value>], end: usize) -> Result {
    let (text, start) = (page.text, tokens[0].start);
    page.depend_on(start..end);
    let (mut done, mut role, mut on_line) = (page.done, Marks::Queens, 0);
    let at = page.take_alone(start..start)?;
    let mut squares = [Vec::new(), Vec::new()];
    let all = (0..tokens.len()).filter_map(|at| square_at(text, &tokens[at..]));
    for square in all.filter(|square| square.values[0].item.number().is_none()) {
        let (lead, is_first) = (&text[done..square.span().start], square.span().start == start);
        // With no label, a square goes on from a line of one square, and not past an empty line.
        let lines = lead.matches('\n').count();
        if !is_first
            && !has_words(lead)
            && (lines > 1 || lines == 1 && on_line > 1 && !lead.contains(','))
        {
            break;
        }
        if !is_first && lines > 0 {
            refuse_after(page, done)?;
        }
        role = role_of(page, done..square.span().start, "", is_first)?.unwrap_or(role);
        // `Qb4` is a queen, whatever label stands above it.
        if role == Marks::Blocked && square.values[0].end - square.values[0].start > 1 {
            if lines == 0 {
                return text.refuse(square.span().start, NOT_A_SQUARE);
            }
            role = Marks::Queens;
        }
        square
            .squares([1, 0])
            .try_for_each(|it| at.push(&mut squares[usize::from(role == Marks::Blocked)], it))?;
        (done, on_line) = (square.span().end, if lines > 0 { 1 } else { on_line + 1 });
    }
    if squares.iter().all(Vec::is_empty) {
        return at.refuse(NOT_A_SQUARE);
    }
    refuse_after(page, done)?;
    page.skip_to(done)?;
    let exact = text.is_alone(&(start..done))
        && !text[start..done]
            .contains(|it: char| !it.is_ascii_lowercase() && !it.is_numeric() && it != ' ');
    page.boards.add_squares(squares, Notation::Squares, at, exact && role == Marks::Queens)
}

/// Refuses pairs unless they are plainly queens.
pub(super) fn refuse_marked_pairs(page: &mut Page<'_>, run: Records<'_>) -> Result {
    page.depend_on(run.span());
    page.ensure_settled(run.span().end)?;
    refuse_after(page, run.span().end)?;
    let around =
        [if run.count() == 1 { run.joint(0) } else { "" }, after(page.text, run.span().end)];
    if around.concat().matches(['.', '_']).count() > 1 {
        return page.text.refuse(run.span().start, GAPS);
    }
    match role_of(page, page.done..run.span().start, run.pattern(), true)? {
        Some(Marks::Blocked) => page.text.refuse(
            run.span().start,
            "pairs are only ever queens: give blocked squares as in `Blocked: d5`, or in a grid",
        ),
        _ => Ok(()),
    }
}

/// What the text in `lead` makes the square after it, if it says. Only the first may follow a title.
/// A pair also has the words of its `pattern`.
fn role_of(
    page: &Page<'_>,
    lead: Range<usize>,
    pattern: &str,
    is_first: bool,
) -> Result<Option<Marks>> {
    let text = page.text;
    let line = (lead.end - before(text, lead.end).len()).max(lead.start);
    let label = if is_first { line..lead.end } else { lead.clone() };
    if !is_a_label(&text[label.clone()], is_first) {
        return text.refuse(label.start, NOT_A_SQUARE);
    }
    let has_heading = is_first && !has_words(&text[label.clone()]);
    let heading = if has_heading { heading(&text[lead.start..line]) } else { "" };
    // Single letters name the slots of a pair, but beside a chess square they are marks.
    let is_mark = |word: &str| pattern.is_empty() || word == "x" && !mentions(pattern, "x");
    let says_something =
        |word: &&str| !is_one_of(word, FILLERS) && (word.len() > 1 || is_mark(word));
    let words = || {
        [heading, &text[label.clone()], pattern]
            .into_iter()
            .flat_map(letters)
            .filter(says_something)
    };
    let are_blocked = words().all(|word| is_one_of(word, BLOCKED));
    let is_linked =
        !has_words(&text[label.clone()]) || text[label.clone()].contains([':', '=', '[', '(']);
    match page.boards.options.marks {
        _ if words().next().is_none() => Ok(None),
        _ if words()
            .all(|word| is_one_of(word, QUEENS) || is_linked && is_one_of(word, WHOLES)) =>
        {
            Ok(Some(Marks::Queens))
        }
        // In `b4 blocked d3` the word may be about either square.
        _ if are_blocked && !is_first && !text[label.clone()].contains(['\n', ':', '=']) => {
            text.refuse(label.start, NOT_A_SQUARE)
        }
        _ if are_blocked => Ok(Some(Marks::Blocked)),
        None => text.refuse(label.end, Cause::OpenLabel),
        said => Ok(said),
    }
}

/// The last line of `above`, unless it shows that it is a title and no label.
fn heading(above: &str) -> &str {
    let line = tail(above).trim_end().rsplit('\n').next().unwrap_or_default();
    let is_label =
        line.ends_with([':', '=', '[']) || mentions(line, BLOCKED) || mentions(line, NEGATIONS);
    let is_title =
        mentions(line, QUEENS) || mentions(line, WHOLES) || line.contains(char::is_numeric);
    if is_label || !is_title { line } else { "" }
}

/// Whether `text` has only words, punctuation and the numbers of a label. A dash may start a line.
fn is_a_label(text: &str, starts_a_line: bool) -> bool {
    let is_plain = |(at, line): (usize, &str)| {
        let line = if at > 0 || starts_a_line { line.trim_start_matches([' ', '-']) } else { line };
        line.chars().all(|it| it.is_alphanumeric() || PUNCTUATION.contains(it))
    };
    let is_labelling = |it: Token<Value>| {
        let rest = &text[it.end..];
        matches!(it.item, Value::Letter(_)) || rest.starts_with([':', '.', ')']) || has_words(rest)
    };
    text.split('\n').enumerate().all(is_plain) && values(text, 0..text.len()).all(is_labelling)
}

/// Refuses anything but punctuation after the last square of a line.
fn refuse_after(page: &Page<'_>, end: usize) -> Result {
    let rest = after(page.text, end);
    let is_bare =
        has_only(rest.trim_start_matches([']', ')']).trim_start_matches(" = 1"), PUNCTUATION);
    if is_bare { Ok(()) } else { page.text.refuse(end, NOT_A_SQUARE) }
}
