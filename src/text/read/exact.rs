//! The formats that this crate writes. They take a short path, which is all that strict reading has.

use alloc::vec::Vec;

use super::boards::Notation;
use super::error::{Cause, Result, Text};
use super::page::Page;
use super::position::Position;
use super::records::chess_line;
use super::values::{LEAST, Value, digits, whole};
use super::words::{after, before};
use super::{fen, list};
use crate::board::Square;
use crate::board::grid::Mark;
use crate::text::write::Format;

const NOT_EXACT: &str = "strict reading takes only the formats grid, json, perm (as in 1 3 0 2), \
    perm1, chess, fen and pretty, with nothing around them";

enum Exact {
    Board(Position, Notation),
    Columns(Vec<Value>),
    Squares(Vec<Square>),
    /// The punctuation of JSON, and whether a comma is due after it while the array is open.
    Json(Option<bool>),
}

/// Takes boards from the start of the page for as long as they are exact.
pub(super) fn read(page: &mut Page<'_>) -> Result {
    let (text, strict) = (page.text, page.boards.options.strict);
    while page.memory.table.is_none() {
        let start = text.len() - text[page.done..].trim_ascii_start().len();
        let at = text.at(start);
        let (exact, end) = match next(page, start) {
            _ if start == text.len() => break,
            Ok(found) => found,
            // The last line may not be complete yet.
            Err(error)
                if !page.is_last
                    && error.line() == text.at(text.len()).line
                    && (strict || error.line() > at.line || may_be_one_board(page, start)) =>
            {
                return at.refuse(Cause::Unsettled);
            }
            Err(error) if strict => return Err(error),
            Err(_) => {
                page.memory.json = None;
                break;
            }
        };
        let boards = &mut *page.boards;
        boards.pass(&text[page.done..start]);
        boards.remarks.has_text = true;
        match exact {
            Exact::Board(position, notation) => {
                page.memory.json = page.memory.json.and(Some(true));
                boards.add(position, notation, true)?;
            }
            Exact::Columns(columns) => {
                boards.likeness.learn(&text[start..end], columns.len(), None)?;
                boards.add_columns(&columns, at, true)?;
            }
            Exact::Squares(queens) => {
                boards.likeness.learn(&text[start..end], queens.len(), None)?;
                boards.add_squares([queens, Vec::new()], Notation::Squares, at, true)?;
            }
            Exact::Json(next) => {
                let was_open = core::mem::replace(&mut page.memory.json, next).is_some();
                boards.remarks.says_none |= !was_open && next.is_none();
                page.memory.open =
                    (usize::from(next.is_some()), if was_open { page.memory.open.1 } else { at });
            }
        }
        page.done = end;
    }
    if strict { text.start.refuse(Cause::Unsettled) } else { Ok(()) }
}

/// Whether it is worth waiting for the end of the line. A long one may hold many boards of other forms.
fn may_be_one_board(page: &Page<'_>, start: usize) -> bool {
    let line = &page.text[start..];
    line.len() < 1 << 12
        || page.memory.json.is_some() && !line.contains(']')
        || line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'_' | b'.'))
}

/// What starts at `start`, and where it ends. Unless the reading is strict, that must be something
/// that the text around it cannot change.
fn next(page: &Page<'_>, start: usize) -> Result<(Exact, usize)> {
    let (text, options) = (page.text, page.boards.options);
    let (rest, refuse) = (&text[start..], |at| text.refuse(at, NOT_EXACT));
    if page.memory.json.is_some() || rest.starts_with('[') {
        return json(page, start);
    } else if !before(text, start).trim().is_empty() {
        return refuse(start);
    }
    let Some(line) = rest.find('\n').map(|length| rest[..length].trim_ascii_end()) else {
        return refuse(start);
    };
    let end = start + line.len();
    if let Some(columns) = columns(text, line)?.filter(|it| options.strict || list::is_plain(it)) {
        Ok((Exact::Columns(columns), end))
    } else if let Some(queens) = chess_line(line).filter(|it| {
        options.strict || !options.puzzle && it.iter().any(|queen| queen.column != it[0].column)
    }) {
        Ok((Exact::Squares(queens), end))
    } else if line.contains('/')
        && !line.contains('q')
        && (options.strict || fen::is_fen(line, true))
    {
        Ok((Exact::Board(fen::position(text, start..end, options)?, Notation::Fen), end))
    } else {
        let (position, end) = grid(text, start, options.puzzle)?;
        // Only an empty line shows that no row or label follows.
        let next = text.lines_in(end..text.len()).nth(1).unwrap_or(end..end);
        let is_apart = text[next.clone()].trim_matches(' ').is_empty()
            && (next.end < text.len() || page.is_last);
        let is_sure = options.strict
            || is_apart && (position.size >= LEAST || position.format == Format::Pretty);
        if is_sure { Ok((Exact::Board(position, Notation::Grid), end)) } else { refuse(next.end) }
    }
}

/// The next board or punctuation of JSON.
fn json(page: &Page<'_>, start: usize) -> Result<(Exact, usize)> {
    let (text, rest) = (page.text, &page.text[start..]);
    let mut marks = rest.bytes().zip(start..).filter(|(byte, _)| !byte.is_ascii_whitespace());
    let [(first, _), (second, at), (third, _)] =
        [(); 3].map(|()| marks.next().unwrap_or((0, text.len())));
    let is_new = before(text, start).trim().is_empty() && page.memory.open.0 == 0;
    match (page.memory.json, first, second, third) {
        (None, b'[', b']', _) if is_new && text.is_alone(&(start..at + 1)) => {
            Ok((Exact::Json(None), at + 1))
        }
        (None, b'[', b'[', b'"' | b']') if is_new => Ok((Exact::Json(Some(false)), start + 1)),
        (Some(true), b',', b'[', _) => Ok((Exact::Json(Some(false)), start + 1)),
        (Some(true), b']', ..) => Ok((Exact::Json(None), start + 1)),
        // The board of size 0 comes only with its like.
        (Some(false), b'[', b']', _)
            if page.boards.size > 0 || after(text, at).starts_with("],[\"") =>
        {
            text.refuse(start, NOT_EXACT)
        }
        (Some(false), ..) => json_board(text, start, page.boards.options.puzzle),
        // The text ends too soon to tell.
        (_, b'[' | b',', 0 | b'[' | b']', 0) if !page.is_last => text.refuse(text.len(), NOT_EXACT),
        _ => text.refuse(start, NOT_EXACT),
    }
}

/// The columns of a line of `perm` or `perm1`.
fn columns(text: &Text<'_>, line: &str) -> Result<Option<Vec<Value>>> {
    let mut columns = Vec::new();
    for item in line.as_bytes().split(|&byte| byte == b' ') {
        let digit = |number: u32, &byte: &u8| {
            Some(number.saturating_mul(10).saturating_add(char::from(byte).to_digit(10)?))
        };
        let column = match item.iter().try_fold(0, digit) {
            Some(number) if !item.is_empty() => Value::Number(number),
            _ if matches!(item, b"_" | b"None" | b"null") => Value::Gap,
            _ => return Ok(None),
        };
        text.start.reserve(&mut columns, line.len().min(32))?;
        columns.push(column);
    }
    Ok(Some(columns).filter(|it| it.len() > 1 || line.len() == 1))
}

/// Adds a row of `.`, `Q` and in a puzzle `#`, and says whether it is one of the right width.
fn add_row(position: &mut Position, row: usize, cells: &[u8], puzzle: bool) -> Result<bool> {
    for (column, &cell) in cells.iter().enumerate() {
        match cell {
            b'.' => {}
            b'Q' => position.add(row, column, Mark::Queen)?,
            b'#' if puzzle => position.add(row, column, Mark::Blocked)?,
            _ => return Ok(false),
        }
    }
    Ok(cells.len() == position.size && row < position.size)
}

/// A board of `grid` or `pretty`.
fn grid(text: &Text<'_>, start: usize, puzzle: bool) -> Result<(Position, usize)> {
    let mut position = Position::new(0, Format::Grid, text.at(start));
    let mut lines = text.lines_in(start..text.len()).enumerate();
    let (mut plain, mut rank) = (Vec::new(), 0);
    for (row, line) in lines.by_ref() {
        let mut cells = text[line.clone()].trim_ascii();
        if row == 0 && cells.contains(' ') {
            (position.format, rank) = (Format::Pretty, digits(cells));
        }
        let mut is_ranked = true;
        if position.format == Format::Pretty {
            let number = digits(cells);
            plain.clear();
            text.start.reserve(&mut plain, cells.len())?;
            plain.extend(cells[number..].trim_start().split(' ').map(|square| match square {
                "·" | "░" => b'.',
                "Q" | "#" => square.as_bytes()[0],
                _ => b'?',
            }));
            is_ranked = if rank > 0 {
                whole(&cells[..number]) as usize + row == plain.len()
            } else {
                number == 0
            };
            cells = str::from_utf8(&plain).unwrap_or_default();
        }
        position.size = if row == 0 { cells.len() } else { position.size };
        if !(add_row(&mut position, row, cells.as_bytes(), puzzle)?
            && is_ranked
            && line.end < text.len())
        {
            return text.refuse(line.start, NOT_EXACT);
        }
        if row + 1 == position.size && rank == 0 {
            position.format = Format::Grid;
            return Ok((position, line.end));
        } else if row + 1 == position.size {
            break;
        }
    }
    let files = lines.next().map_or(start..start, |(_, line)| line);
    let letters = b"abcdefghijklmnopqrstuvwxyz".chunks(1).take(position.size);
    let is_whole = text[files.clone()].trim_ascii().split(' ').map(str::as_bytes).eq(letters)
        && files.end < text.len();
    if is_whole { Ok((position, files.end)) } else { text.refuse(files.start, NOT_EXACT) }
}

/// An array of rows, which starts with its bracket.
fn json_board(text: &Text<'_>, start: usize, puzzle: bool) -> Result<(Exact, usize)> {
    let skip_spaces = |at: usize| text.len() - text[at..].trim_ascii_start().len();
    let mut at = skip_spaces(start + 1);
    let (bytes, mut rows) = (text.as_bytes(), 0);
    let first_square = at + usize::from(bytes.get(at) == Some(&b'"'));
    let mut position = Position::new(0, Format::Grid, text.at(first_square));
    while bytes.get(at) != Some(&b']') || rows != position.size {
        if rows > 0 && bytes.get(at) == Some(&b',') {
            at = skip_spaces(at + 1);
        } else if rows > 0 {
            return text.refuse(at, NOT_EXACT);
        }
        let string = bytes[at..].strip_prefix(b"\"");
        let cells = string
            .and_then(|it| Some(&it[..it.iter().position(|&byte| byte == b'"')?]))
            .unwrap_or_default();
        position.size = if rows == 0 { cells.len() } else { position.size };
        if !add_row(&mut position, rows, cells, puzzle)? {
            return text.refuse(at, NOT_EXACT);
        }
        (at, rows) = (skip_spaces(at + cells.len() + 2), rows + 1);
    }
    Ok((Exact::Board(position, Notation::Grid), at + 1))
}
