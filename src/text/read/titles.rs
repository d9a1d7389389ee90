//! The text outside every board. It is passed over, unless it may be what is left of a board.

use alloc::vec::Vec;
use core::ops::Range;

use super::boards::{Boards, NOT_A_BOARD};
use super::digits::{Digits, judge};
use super::edges::Edges;
use super::error::{Result, Text};
use super::records::{chess_line, record_values, square_at};
use super::values::{LEAST, Token, Value, sizes, values};
use super::words::{BLOCKED, PLACING, after, before, has_only, has_words, is_one_of};
use super::words::{label, letters, next_word, tail};
use crate::board::Square;

pub(super) const NOT_A_SQUARE: &str = "this may be a damaged square, or say something about one: \
    write all as b4 or all as (3, 1), with only `Queens:` and `Blocked:` for labels";
const STRAY_ROW: &str = "this may be a row of a grid that is damaged, or too small to have labels";
const STRAY_GAP: &str = "this stands where a board or a column should be";
const BROKEN: &str = "these numbers may be a damaged board: mend it, or take them out";
const SCATTERED: &str =
    "these may be the queens of a board that is damaged, or has titles within it";
const DIGITS: &str = "these digits may be a board or a statistic: \
    put spaces between the columns of a board, or a unit such as `steps` after a statistic";

/// Passes over `title`, which stands between boards with these `edges`.
pub(super) fn pass_over(
    text: &Text<'_>,
    title: Range<usize>,
    [last, next]: [&Edges; 2],
    boards: &mut Boards,
) -> Result {
    boards.pass(&text[title.clone()]);
    if text[title.clone()].trim().is_empty() {
        return Ok(());
    }
    boards.remarks.has_text = true;
    boards.likeness.compare(text, title.clone())?;
    if let Some(at) = empty_item(text, title.clone()) {
        return text.refuse(at, STRAY_GAP);
    }
    last.guard(text, title.clone(), true, boards)?;
    next.guard(text, title.clone(), false, boards)?;
    for line in text.lines_in(title.clone()) {
        let body = &text[line.clone()];
        if boards.count == 0 {
            boards.remarks.note_counts(body);
        }
        sizes(body).for_each(|size| boards.state_size(size));
        let is_bare = text.is_alone(&line) && !has_words(body);
        if is_bare && body.contains('Q') && has_only(body, "0123456789 \tQ.-_*|") {
            return text.refuse(line.start, STRAY_ROW);
        }
        if is_bare && chess_line(body.trim()).is_some() {
            return text.refuse(
                line.start,
                "this square belongs to no board: mend the board, or take it out",
            );
        }
        let line = Line { text, span: line, is_bare };
        values(text, line.span.clone()).try_for_each(|it| line.weigh(it, &last.label, boards))?;
        line.refuse_broken_list()?;
    }
    refuse_scattered(text, title)
}

/// Where a list has an empty list among its items, or a list of empty strings.
fn empty_item(text: &str, title: Range<usize>) -> Option<usize> {
    let mut brackets = text[title.clone()].match_indices('[').map(|(at, _)| title.start + at);
    brackets.find(|&at| {
        let (lead, rest) = (tail(&text[..at]).trim_end(), after(text, at));
        let is_item = lead.ends_with(',') || lead.ends_with('[') && !rest.starts_with("[]]");
        is_item && ["[]", "[\"\",", "['',"].iter().any(|empty| rest.starts_with(empty))
    })
}

/// A line of a title, or the part of one that is beside a board.
struct Line<'a> {
    text: &'a Text<'a>,
    span: Range<usize>,
    /// Whether it is a whole line, and has no word.
    is_bare: bool,
}

impl Line<'_> {
    /// Refuses a value that is a board or part of one, and notes one that may turn out to be.
    fn weigh(&self, value: Token<Value>, last_label: &str, boards: &mut Boards) -> Result {
        let (text, Token { item, start, end }) = (self.text, value);
        let is_in_a_list = || before(text, start).trim_end().ends_with([',', '[']);
        match item {
            // A function that returns nothing prints `None`.
            Value::Gap if end - start > 1 && !is_in_a_list() && !boards.options.puzzle => {
                return Ok(());
            }
            Value::Gap | Value::MinusOne if self.is_bare => return text.refuse(start, STRAY_GAP),
            Value::Gap if is_in_a_list() => return text.refuse(start, STRAY_GAP),
            Value::Number(_) => {}
            _ => return Ok(()),
        }
        match judge(text, start..end, last_label, boards) {
            Digits::Damaged => return text.refuse(start, NOT_A_BOARD),
            Digits::Doubtful | Digits::Board(_) => {
                boards.doubt(end - start, text.at(start), DIGITS)?
            }
            Digits::Statistic => {}
        }
        if boards.options.puzzle && self.may_be_a_square(start..end) {
            text.refuse(start, NOT_A_SQUARE)
        } else if self.is_bare && has_only(&text[self.span.clone()], "0123456789 \t[](){},;\"'") {
            boards.lone_number(text[start..end].parse().unwrap_or(u64::MAX), text.at(start))
        } else {
            Ok(())
        }
    }

    /// Whether `number` may be what is left of a square, as in `xb4`, `f 2` and `Blocked: row 3`.
    fn may_be_a_square(&self, number: Range<usize>) -> bool {
        let (text, line) = (self.text, &self.text[self.span.clone()]);
        let (lead, rest) = (before(text, number.start), after(text, number.end));
        let is_marked = lead.ends_with(char::is_alphabetic)
            && letters(lead).next_back().is_some_and(|it| it.len() == 2);
        let labels_a_row = rest.starts_with(':') && !text[self.span.end..].starts_with('\n');
        is_marked
            || is_one_of(label(lead), BLOCKED)
            || is_one_of(label(lead), PLACING) && next_word(rest).is_none() && !labels_a_row
            || self.is_bare && line.contains(char::is_alphabetic)
    }

    /// Refuses small numbers that stand as close together as the columns of a list.
    fn refuse_broken_list(&self) -> Result {
        let (text, line) = (self.text, self.span.start);
        // How many there were since the last word or large number, and where they start and end.
        let (mut count, mut first, mut last) = (0, line, line);
        for Token { item, start, end } in values(text, self.span.clone()) {
            let Value::Number(number) = item else { continue };
            if count == 0 || has_words(&text[last..start]) {
                (count, first) = (0, start);
            }
            // A leading zero shows a time.
            let is_small = number <= 32 && (end - start == 1 || !text[start..].starts_with('0'));
            (count, last) = (if is_small { count + 1 } else { 0 }, end);
            let starts_as_a_list = count == 2
                && text[..line].ends_with('\n')
                && has_only(&text[line..end], "0123456789 ,")
                && after(text, end).contains(char::is_numeric);
            if count + usize::from(self.is_bare) >= LEAST || starts_as_a_list {
                return text.refuse(first, BROKEN);
            }
        }
        Ok(())
    }
}

/// Refuses three queens that are written alike. One or two may be named in a sentence.
fn refuse_scattered(text: &Text<'_>, title: Range<usize>) -> Result {
    let mut values = record_values(text, title)?;
    refuse_queens(text, &values)?;
    // Other numbers may stand between a row and its column.
    values.retain(|value| {
        let lead = before(text, value.start).rsplit(char::is_numeric).next();
        is_one_of(label(lead.unwrap_or_default()), PLACING)
    });
    refuse_queens(text, &values)
}

fn refuse_queens(text: &Text<'_>, values: &[Token<Value>]) -> Result {
    let mut queens = Vec::<(&str, Square)>::new();
    for record in (0..values.len()).filter_map(|at| square_at(text, &values[at..])) {
        let (joint, Some(queen)) = (record.joint(0), record.squares([0, 1]).next()) else {
            continue;
        };
        let alike = || queens.iter().filter(|it| it.0 == joint).map(|it| it.1);
        // Words show that these are queens, even if they share a column.
        let is_free = alike()
            .all(|it| it.row != queen.row && (it.column != queen.column || has_words(joint)));
        if is_free && queen.row.max(queen.column) < 64 && queens.len() < 64 {
            if alike().count() == 2 {
                return text.refuse(record.span().start, SCATTERED);
            }
            queens.push((joint, queen));
        }
    }
    Ok(())
}
