//! Boards that show no repeat: those under size 4, and columns that are run together.

use alloc::vec::Vec;

use super::boards::Notation;
use super::digits::{Digits, judge};
use super::edges::Edges;
use super::error::Result;
use super::page::Page;
use super::records::{Records, chess_line, square_at};
use super::values::{LEAST, Token, Value, misfits, sizes};
use super::words::{BOARD, after, before, has_only, is_one_of, label};

/// Reads the line that starts with the first of `values`, if it is a small board and at most a label.
/// The text is free up to `end`.
pub(super) fn read_line(page: &mut Page<'_>, values: &[Token<Value>], end: usize) -> Result<bool> {
    let (text, start, options) = (page.text, values[0].start, page.boards.options);
    let (lead, line) = (before(text, start), after(text, start).trim_end());
    let (span, is_first) = (start - lead.len()..start + line.len(), page.boards.count == 0);
    // A list of the sizes starts with the one board of size 1.
    let is_list = lead.strip_suffix('[').is_some_and(|it| !it.ends_with(char::is_alphanumeric));
    if line == "0]" && is_list && is_first && options.size.is_none() {
        let at = page.take_alone(start..start + 1)?;
        return page.boards.add_columns(&[Value::Number(0)], at, false).map(|()| true);
    }
    // After a label it is a board too, as in `n = 2: [0, 1]`.
    let link = lead.trim_end_matches([' ', '[', '(']).ends_with([':', '=']);
    let word = label(lead);
    let is_named = is_one_of(word, BOARD) || !word.is_empty() && word == page.last_label();
    let is_labelled = link && !options.puzzle && (is_named || sizes(lead).any(|size| size < LEAST));
    let span = if is_labelled { start..span.end } else { span };
    let is_alone = has_only(lead, " [(") && text.is_alone(&span);
    let ends_the_line = text[span.end..].trim_start_matches(' ').starts_with('\n');
    if !(is_alone || is_labelled && ends_the_line) || span.start < page.done || span.end > end {
        return Ok(false);
    }
    let is_all = line == "a1" && is_first && text[page.done..].trim() == line;
    if let Some(queens) = chess_line(line).filter(|it| is_all || it.len() > 1 && !options.puzzle) {
        let at = page.take_alone(span)?;
        page.boards.likeness.learn(line, queens.len(), None)?;
        page.boards.add_squares([queens, Vec::new()], Notation::Squares, at, is_alone)?;
        return Ok(true);
    }
    let on_the_line = values.iter().take_while(|value| value.end <= span.end);
    let columns = Vec::from_iter(on_the_line.map(|value| value.item));
    let is_pair = options.puzzle && columns.len() == 2 && !columns.contains(&Value::Gap);
    let is_bracketed = is_labelled && line.ends_with(']');
    let may_be_single = options.size == Some(1) || options.puzzle && line == "_";
    let fits = is_bracketed || (columns.len() > 1 || may_be_single) && misfits(&columns) == 0;
    let bare = line.trim_end_matches([']', ')', ',', ' ']);
    if is_pair || !fits || columns.len() >= LEAST || !has_only(bare, "0123456789_ ,") {
        return Ok(false);
    }
    let at = page.take_alone(span)?;
    page.boards
        .add_columns(&columns, at, is_alone && !line.contains([',', ']', ')']))
        .map(|()| true)
}

/// Reads the first of `values` as the board of size 1, if that is the size and they name its square.
pub(super) fn read_lone_queen(page: &mut Page<'_>, values: &[Token<Value>]) -> Result<bool> {
    let square = square_at(page.text, values).filter(|_| page.boards.options.size == Some(1));
    let is_corner = |it: &Records<'_>| it.numbers(0).chain(it.numbers(1)).all(|number| number <= 1);
    let Some(square) = square.filter(is_corner) else { return Ok(false) };
    let (at, queens) = (page.take_alone(square.span())?, square.squares([0, 1]).collect());
    page.boards.add_squares([queens, Vec::new()], Notation::Pairs, at, false).map(|()| true)
}

/// Reads a number if its digits are the columns of a board.
pub(super) fn read_digits(page: &mut Page<'_>, &Token { start, end, .. }: &Token<Value>) -> Result {
    let text = page.text;
    if let Digits::Board(columns) = judge(text, start..end, page.last_label(), page.boards) {
        let label = label(before(text, start));
        let at = page.take(start..end, |_, _| Ok(()), Edges::new(0, label, ""))?;
        page.boards.likeness.learn(&text[start..end], columns.len(), Some(label))?;
        page.boards.add_columns(&columns, at, false)?;
    }
    Ok(())
}
