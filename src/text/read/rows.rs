//! The rows of a grid in a line: runs of cells.

use alloc::vec::Vec;
use core::ops::Range;

use super::cells::{cell_of, cells, is_drawn, is_mark, number_in};
use super::error::{Result, Text};
use super::values::{LEAST, Run, Token, digits, next_run, whole};
use super::words::{after, before, has_only, has_words};

pub(super) type Row = Run<char>;
type Visit<'a> = &'a mut dyn FnMut(Row) -> Result;

/// Whether `cells` could be a ruled line, as `+---+` and `*-*-` could. Dots and numbers never are.
pub(super) fn is_rule(cells: &[char], puzzle: bool) -> bool {
    let is_square =
        |&it: &char| matches!(it, '.' | '·' | '░') || it.is_alphanumeric() || puzzle && it == '#';
    let alternates = || cells.windows(3).all(|three| three[0] == three[2]);
    !cells.iter().take(2).any(is_square)
        && (alternates() || cells.iter().all(|it| matches!(it, '-' | '+' | ' ')))
}

/// Calls `visit` on each row in `range`.
pub(super) fn each_row(text: &Text<'_>, range: Range<usize>, visit: Visit<'_>) -> Result {
    let mut done = range.start;
    for line in text.lines_in(range.clone()).filter(|line| text.is_alone(line)) {
        for row in rows_of_line(text, line)? {
            each_run(text, done..row.span.start, visit)?;
            done = row.span.end;
            visit(row)?;
        }
    }
    each_run(text, done..range.end, visit)
}

/// The rows that only a whole line can show.
fn rows_of_line(text: &Text<'_>, line: Range<usize>) -> Result<Vec<Row>> {
    if let Some(row) = plain(text, line.clone())? {
        return Ok(Vec::from([row]));
    }
    if let Some(rows) = small_strings(text, line.clone()) {
        return Ok(rows);
    }
    Ok(Vec::from_iter(fields(text, line.clone())?.or_else(|| small(text, line))))
}

fn each_run(text: &Text<'_>, range: Range<usize>, visit: Visit<'_>) -> Result {
    let mut cells = cells(text, range).peekable();
    while let Some(run) = next_run(text, &mut cells, LEAST)? {
        let (lead, rest) = (before(text, run.span.start), after(text, run.span.end));
        // `Solving....` is a title, and `Q100 = 7` a column.
        let is_in_a_word =
            lead.ends_with(char::is_alphabetic) || rest.starts_with(char::is_alphabetic);
        let is_a_name = run.joint.is_empty()
            && run.items[1..].iter().all(char::is_ascii_digit)
            && rest.trim_start_matches([' ', '"', '\'']).starts_with(['=', ':']);
        if is_row(&run.items) && !is_in_a_word && !is_a_name {
            visit(run)?;
        }
    }
    Ok(())
}

/// Whether `cells` are more like a row than like a list of columns. Either end may be a label.
fn is_row(cells: &[char]) -> bool {
    let repeats = cells.windows(3).any(|it| it[0] == it[1] || it[0] == it[2] || it[1] == it[2]);
    let letters = || cells.iter().filter(|cell| cell.is_ascii_alphabetic());
    let is_header = letters().count() >= LEAST && letters().is_sorted_by(|a, b| a < b);
    let past =
        |least, cells: &[char]| cells.iter().filter(|&&it| number_in(it) > Some(least)).count();
    let inner = &cells[1..cells.len() - 1];
    // One other number among empty squares is a queen, unless those are gaps.
    let has_gaps = cells.contains(&'_') || cells.contains(&' ');
    let has_one_queen = past(1, inner) == 0 || past(0, inner) == 1 && !has_gaps;
    let is_among_marks = cells.len() - past(0, cells) >= 3 && has_one_queen;
    let is_among_ones = cells.iter().filter(|&&cell| cell != '1').count() == 1;
    repeats && !is_header && (past(1, cells) == 0 || is_among_marks || is_among_ones)
}

/// A line of dots and queens. It is by far the most common row, and so has a short path.
fn plain(text: &Text<'_>, line: Range<usize>) -> Result<Option<Row>> {
    let (marks, mut items) = (text[line.clone()].as_bytes(), Vec::new());
    if marks.len() < LEAST || !marks.iter().all(|mark| matches!(mark, b'.' | b'Q')) {
        return Ok(None);
    }
    text.start.reserve(&mut items, marks.len())?;
    items.extend(marks.iter().map(|&mark| char::from(mark)));
    Ok(Some(Run { items, span: line, joint: 0..0 }))
}

/// A row between bars, or between separators with nothing in its empty squares.
fn fields(text: &Text<'_>, line: Range<usize>) -> Result<Option<Row>> {
    let label = text[line.clone()].split('|').next().and_then(|first| first.rfind(':'));
    let mut span = line.start + label.map_or(0, |colon| colon + 1)..line.end;
    // Java prints a row of spaces as `[ , Q,  ,  ]`.
    if text[span.clone()].starts_with('[') && text[span.clone()].ends_with(']') {
        span = span.start + 1..span.end - 1;
    }
    let body = &text[span.clone()];
    let is_separator = |&it: &char| body.matches(it).nth(LEAST - 2).is_some();
    let Some(separator) = ['|', '\t', ';', ','].into_iter().find(is_separator) else {
        return Ok(None);
    };
    let mut items = Vec::new();
    for field in body.split(separator) {
        let Some(cell) = cell_in(field.trim_matches([' ', '"', '\t'])) else { return Ok(None) };
        text.start.push(&mut items, cell)?;
    }
    let is_one = match separator {
        '|' => is_row(&items) || is_row(&items[1..]),
        _ => {
            items.contains(&' ')
                && !items[1..].iter().any(|&it| ".0-_".contains(it))
                && is_row(&items)
        }
    };
    let joint = body.find(separator).map_or(0..0, |at| span.start + at..span.start + at + 1);
    Ok(is_one.then_some(Run { items, span, joint }))
}

/// The cell that fills a field. Wide squares are filled with their shade, as in `###` and `#Q#`.
fn cell_in(field: &str) -> Option<char> {
    let mut marks = field.chars().filter(|&mark| mark != 'Q');
    let is_all = |cell: &Token<char>| cell.end - cell.start == field.len();
    match marks.next() {
        _ if field.is_empty() => Some(' '),
        _ if digits(field) == field.len() => Some(cell_of(whole(field))),
        _ if field.len() == 1 => field.chars().next(),
        Some(shade) if is_mark(shade) && marks.all(|mark| mark == shade) => {
            Some(if field.contains('Q') { 'Q' } else { shade })
        }
        _ => cells(field, 0..field.len()).next().filter(is_all).map(|cell| cell.item),
    }
}

/// The rows of a board under size 4 in a list of strings, as in `Output: [["Q"]]`.
fn small_strings(text: &str, line: Range<usize>) -> Option<Vec<Row>> {
    let (mut rows, mut start) = (Vec::new(), line.start + text[line.clone()].find('[')?);
    for (at, part) in text[start..line.end].split(['"', '\'']).enumerate() {
        let span = start..start + part.len();
        start = span.end + 1;
        if at % 2 == 1 {
            let is_row = (1..LEAST).contains(&part.len())
                && has_only(part, "Q.")
                && span.end < line.end
                && at < 64;
            rows.push(is_row.then(|| Run { items: part.chars().collect(), span, joint: 0..0 })?);
        }
    }
    // Several single marks are the cells of one row.
    (rows.len() == 1 || rows.first()?.items.len() > 1).then_some(rows)
}

/// Any other row of a grid under size 4 must be all of its line, and have nothing but marks.
fn small(text: &str, line: Range<usize>) -> Option<Row> {
    let (body, cells) = (&text[line.clone()], Vec::from_iter(cells(text, line).take(LEAST)));
    let items = Vec::from_iter(cells.iter().map(|cell| cell.item));
    let is_bare = items.iter().all(|&it| is_drawn(it))
        && !body.contains(char::is_numeric)
        && !has_words(body);
    let is_one_square =
        matches!(body.trim_matches([' ', '|', '[', ']', '"', '\'', ',']), "." | "Q" | "#");
    let is_row = is_bare && (is_one_square || (2..LEAST).contains(&items.len()));
    is_row.then_some(Run { items, span: cells.first()?.start..cells.last()?.end, joint: 0..0 })
}
