//! Lists of columns: runs of numbers with one joint.

use alloc::vec::Vec;

use super::boards::Boards;
use super::edges::Edges;
use super::error::{Cause, Result, Text};
use super::page::Page;
use super::pairs;
use super::values::{LEAST, Run, Value, misfits, next_run, values, wraps};
use super::words::{BLOCKED, BOARD, after, before, has_words, is_one_of, label, mentions};
use crate::board::Board;
use crate::limits::MAX_LIST_SIZE;

pub(super) const EMPTY_CELLS: Cause =
    Cause::NeedsSize("these empty cells may be rows with no queen, or spare");
pub(super) const NOT_A_COLUMN: &str =
    "a list of columns needs a whole number here, and one separator throughout";
const LETTERS: &str = "these letters are no board, and label no grid of their width: \
    if spaces stand for its empty squares, print a mark such as . for each";
pub(super) const SHORTENED: &str = "`...` stands for items that were left out: print them all";
const TOO_LARGE: &str = "these numbers are too large for the columns of one board: \
    write `_` for each empty row, and put brackets around a list that goes on in the next line";
const NUMBERED: &str =
    "this may be the number of the board, or its first column: put a colon after a number";

pub(super) fn read(page: &mut Page<'_>, end: usize) -> Result {
    let text = page.text;
    let mut tokens = values(text, page.done..end).peekable();
    while let Some(mut run) = next_run(text, &mut tokens, LEAST)? {
        drop_number(text, &mut run);
        let (Run { items, span, joint }, lead) = (&run, before(text, run.span.start));
        let joint = &text[joint.clone()];
        // Within brackets it may go on in the next line.
        let rest = text[span.end..].trim_start_matches([' ', '\t', '\n', ',', '"', '\'']);
        let is_open = wraps(&text[..span.start], &text[span.end..text.len() - rest.len()]);
        page.depend_on(span.start..if is_open { text.len() - rest.len() + 1 } else { span.end });
        let is_statistic = misfits(items) > 1 && has_words(lead) && !is_one_of(label(lead), BOARD);
        if is_statistic
            || joint.is_empty()
            || has_words(joint) && !joint.contains('(') && counts_up(items)
        {
            continue;
        }
        let at =
            page.take(span.clone(), pairs::read, Edges::new(items.len(), label(lead), joint))?;
        refuse_damage(text, &run, page.boards)?;
        // Its brackets belong to its shape.
        let is_enclosed =
            lead.ends_with(['(', '[', '{']) && text[span.end..].starts_with([')', ']', '}']);
        let shape =
            &text[span.start - usize::from(is_enclosed)..span.end + usize::from(is_enclosed)];
        page.boards.likeness.learn(shape, items.len(), None)?;
        page.boards.add_columns(items, at, joint == " " && text.is_alone(span))?;
    }
    pairs::read(page, end)
}

/// Takes the number off a list such as `#2 1 3 0 2` or `sol2 1 3 0 2`, unless it is a solution only with it.
fn drop_number(text: &str, Run { items, span, joint }: &mut Run<Value>) {
    let is_tag = |it: char| it == '#' || it.is_alphabetic();
    let is_tagged = text[..span.start].ends_with(is_tag) && !text[joint.clone()].contains(is_tag);
    if is_tagged && items.len() > LEAST && (!solves(items) || solves(&items[1..])) {
        items.remove(0);
        span.start = joint.end;
    }
}

/// Whether a wrong list may be a board after its number, as `No. 2 1 3 0 2` and `2  1 3 0 2` may.
fn may_be_numbered(text: &str, Run { items, span, joint }: &Run<Value>, boards: &Boards) -> bool {
    let lead = before(text, span.start).trim_end();
    let after_second = text[joint.end..span.end].trim_start_matches(char::is_numeric);
    let has_wide_gap = after_second.find(char::is_numeric).is_some_and(|gap| gap < joint.len());
    let is_apart = has_wide_gap || lead.ends_with(|it| !":[({<\"".contains(it));
    let is_next =
        lead.ends_with(char::is_alphabetic) && items[0].number() == Some(boards.count as usize + 1);
    (is_apart && items.len() > LEAST && misfits(&items[1..]) == 0)
        && !solves(items)
        && (is_next || solves(&items[1..]))
}

/// Whether `columns` are a solution up to size 32, counted from their lowest.
fn solves(columns: &[Value]) -> bool {
    let numbers = || columns.iter().take(MAX_LIST_SIZE + 1).map(|column| column.number());
    let base = numbers().flatten().min().unwrap_or(0).min(1);
    let columns: Option<Vec<_>> = numbers().map(|it| u8::try_from(it? - base).ok()).collect();
    columns.is_some_and(|columns| <Board>::new(&columns).is_ok())
}

/// Whether `columns` can be nothing but a list: no row of a grid, no header and no statistic.
pub(super) fn is_plain(columns: &[Value]) -> bool {
    let large = columns.iter().filter(|column| column.number() > Some(1)).count();
    columns.len() >= LEAST
        && (large > 3 || large > 1 && columns.len() < large + 3)
        && !counts_up(columns)
        && misfits(columns) < 2
}

fn counts_up(columns: &[Value]) -> bool {
    columns.is_sorted_by(|a, b| a.number().is_some_and(|a| Some(a + 1) == b.number()))
}

fn refuse_damage(
    text: &Text<'_>,
    run @ Run { items, span, joint }: &Run<Value>,
    boards: &Boards,
) -> Result {
    let (lead, rest) = (before(text, span.start).trim_end(), after(text, span.end));
    let is_stray = |value: Value| matches!(value, Value::Stray | Value::Letter(_));
    if items.iter().all(|item| matches!(item, Value::Letter(_))) {
        return text.refuse(span.start, LETTERS);
    } else if let Some(stray) = items.iter().position(|&item| is_stray(item)) {
        let at = values(text, span.clone()).nth(stray).map_or(span.start, |it| it.start);
        return text
            .refuse(at, if text[at..].starts_with(['.', '…']) { SHORTENED } else { NOT_A_COLUMN });
    }
    let (separator, closer) =
        (text[joint.clone()].trim(), rest.trim_start_matches([' ', ',', '.']));
    match () {
        _ if misfits(items) > 1 => text.refuse(span.start, TOO_LARGE),
        _ if mentions(lead, BLOCKED) => {
            text.refuse(span.start, "a list can only be of queens, and not of blocked squares")
        }
        _ if may_be_numbered(text, run, boards) => text.refuse(span.start, NUMBERED),
        _ if separator.len() == 1
            && rest.starts_with(&separator.repeat(2))
            && boards.options.size != Some(items.len()) =>
        {
            text.refuse(span.end, EMPTY_CELLS)
        }
        // The rows before it are written in another way.
        _ if lead.ends_with(',') && items[0] == Value::Gap => text.refuse(span.start, NOT_A_COLUMN),
        _ if lead.ends_with('[') && !closer.is_empty() && !closer.starts_with([']', ';', '|']) => {
            text.refuse(span.end, NOT_A_COLUMN)
        }
        _ => Ok(()),
    }
}
