//! Finding the square grids in rows, under their frames, labels and separators.

use alloc::vec::Vec;

use super::Options;
use super::error::{Cause, Fault};
use super::marks::{BLANK, is_usual_empty};
use super::piece::{LABELS, Place};

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) marks: &'a [char],
    /// Its index in the block.
    pub(super) line: usize,
    pub(super) filler: bool,
}

/// A line that names the columns.
#[derive(Clone, Copy)]
pub(super) struct Labels {
    pub(super) files: usize,
    pub(super) place: Place,
}

impl Labels {
    pub(super) fn fit(self, size: usize) -> Result<(), Fault> {
        let cause = Cause::Labels { found: self.files, expected: size };
        if self.files == size { Ok(()) } else { Err(self.place.error(cause)) }
    }
}

/// Whether a line, such as `----` or `,,,`, may be a row with no queen or may only part others.
pub(super) fn is_filler(marks: &[char]) -> bool {
    let mut ink = marks.iter().filter(|&&mark| mark != BLANK);
    match ink.next() {
        None => true,
        Some(first @ ('-' | '_')) => marks.len() > 1 && ink.all(|mark| mark == first),
        Some(first @ ('*' | '#')) => marks.len() > 2 && marks.iter().all(|mark| mark == first),
        Some(_) => false,
    }
}

/// Leaves only the squares of one grid or more, one grid under another, and returns the label of
/// the top row. An error has the line that it is on.
pub(super) fn square_up(
    rows: &mut Vec<Row<'_>>,
    bars: bool,
    options: Options,
) -> Result<Option<usize>, (usize, Cause)> {
    if shows_empty_squares(rows) {
        // Then an empty cell at the edge is a frame, an indent or a spare separator.
        rows.iter_mut().for_each(|row| trim(row, usize::MAX));
    }
    if rows.iter().any(|row| row.filler) {
        drop_separators(rows);
    }
    let Some(first) = rows.first() else { return Ok(None) };
    let is_edge = |mark: Option<&char>| mark.is_some_and(|&m| m == BLANK || label(m).is_some());
    let framed = |row: &Row<'_>| is_edge(row.marks.first()) && is_edge(row.marks.last());
    if bars && first.marks.len() != rows.len() && rows.iter().all(framed) {
        rows.iter_mut().for_each(|row| trim(row, 1));
    }
    let first_label = strip_labels(rows, false);
    let last_label = strip_labels(rows, true);
    let width = rows[0].marks.len();
    drop_padding(rows, width);
    // Fillers only part rows if they spoil the square and the other rows make grids without them.
    let squares = width == rows.len() || options.puzzle && rows.len().is_multiple_of(width);
    if !squares && rows.iter().filter(|row| !row.filler).count().is_multiple_of(width) {
        keep(rows, &|row| !row.filler);
    }
    strip_spare_column(rows, options)?;
    check_widths(rows).map(|()| first_label.or(last_label))
}

/// A zero may also be a label, at both ends of a row.
fn shows_empty_squares(rows: &[Row<'_>]) -> bool {
    let mut zeros = 0;
    rows.iter().filter(|row| !row.filler).flat_map(|row| row.marks).any(|&mark| {
        zeros += usize::from(mark == '0');
        zeros > 2 || mark != '0' && mark != BLANK && is_usual_empty(mark)
    })
}

/// Takes up to `most` empty cells off each end.
fn trim(row: &mut Row<'_>, most: usize) {
    let start = row.marks.iter().take(most).take_while(|&&mark| mark == BLANK).count();
    let rest = &row.marks[start..];
    let end = rest.iter().rev().take(most).take_while(|&&mark| mark == BLANK).count();
    row.marks = &rest[..rest.len() - end];
}

#[inline(never)]
fn keep(rows: &mut Vec<Row<'_>>, wanted: &dyn Fn(&Row<'_>) -> bool) {
    rows.retain(wanted);
}

/// Drops the fillers that cannot be rows: those of another width, those between labelled rows, and
/// dashes where the empty squares look otherwise.
fn drop_separators(rows: &mut Vec<Row<'_>>) {
    let has_dashes = |row: &Row<'_>| row.marks.iter().any(|mark| matches!(mark, '-' | '_'));
    let ruled = |row: &Row<'_>| row.filler && has_dashes(row);
    let model = rows.iter().find(|row| !row.filler).or(rows.iter().find(|row| !ruled(row)));
    let Some(&model) = model.or(rows.first()) else { return };
    let numbered = |row: &Row<'_>| row.marks.iter().any(|&mark| label(mark) > Some(1));
    let labelled = rows.iter().any(numbered);
    let dashed = has_dashes(&model);
    let fits = |row: &Row<'_>| !row.marks.is_empty() && row.marks.len() == model.marks.len();
    keep(rows, &|row| !row.filler || fits(row) && !labelled && (dashed || !ruled(row)));
}

/// Drops a spreadsheet's spare empty rows at one end, if a mark at the other end fixes the grid.
fn drop_padding(rows: &mut Vec<Row<'_>>, size: usize) {
    let blank = |rows: &[Row<'_>]| rows.iter().flat_map(|row| row.marks).all(|&mark| mark == BLANK);
    let spare = rows.len().saturating_sub(size);
    if spare == 0 || size == 0 {
        return;
    }
    if !blank(&rows[..1]) && blank(&rows[size..]) {
        rows.truncate(size);
    } else if !blank(&rows[rows.len() - 1..]) && blank(&rows[..spare]) {
        rows.copy_within(spare.., 0);
        rows.truncate(size);
    }
}

fn label(mark: char) -> Option<usize> {
    mark.to_digit(10).or(u32::from(mark).checked_sub(LABELS.into())).map(|label| label as usize)
}

/// Takes off the first or `last` column if it counts up or down, and returns its top number.
fn strip_labels(rows: &mut [Row<'_>], last: bool) -> Option<usize> {
    let of = |row: &Row<'_>| label(*if last { row.marks.last() } else { row.marks.first() }?);
    let top = of(rows.first()?)?;
    let down = rows.get(1).and_then(of) < Some(top);
    let expected = |row| if down { top.checked_sub(row) } else { Some(top + row) };
    let counts =
        rows.iter().enumerate().all(|(at, row)| of(row).is_some_and(|n| Some(n) == expected(at)));
    // In one or two rows, marks count up or down by chance.
    let queen = rows[0].marks.contains(&'Q');
    let by_chance = match rows.len() {
        1 => top > 1 || !queen,
        2 => top <= 1 && !queen && rows[0].marks.len() != 3,
        _ => false,
    };
    if !counts || by_chance {
        return None;
    }
    for row in rows {
        row.marks = if last { &row.marks[..row.marks.len() - 1] } else { &row.marks[1..] };
    }
    Some(top)
}

/// With empty cells for empty squares, a separator after each row looks like a lost row.
fn strip_spare_column(rows: &mut [Row<'_>], options: Options) -> Result<(), (usize, Cause)> {
    let size = rows.len();
    let spare = |row: &Row<'_>| row.marks.len() == size + 1 && row.marks[size] == BLANK;
    if size < 2 || !rows.iter().all(spare) {
        return Ok(());
    }
    match options.size {
        None => return Err((rows[0].line, Cause::SpareColumn)),
        Some(asked) if asked == size => {
            rows.iter_mut().for_each(|row| row.marks = &row.marks[..size])
        }
        Some(_) => {}
    }
    Ok(())
}

/// Grids may follow each other with no line between. Tiny ones may not: a stray mark would pass for
/// a board, as would each row of a grid that has spaces for its empty squares.
fn check_widths(rows: &[Row<'_>]) -> Result<(), (usize, Cause)> {
    let mut rest = rows;
    while let Some(first) = rest.first() {
        let columns = first.marks.len();
        let run = rest.iter().take_while(|row| row.marks.len() == columns).count();
        if columns == rows.len() && run == columns || columns >= 4 && run.is_multiple_of(columns) {
            rest = &rest[run..];
            continue;
        }
        // Blame the odd row out, if there is one.
        let odd = match rest.get(run) {
            Some(next)
                if run == 1
                    && rest.get(2).is_some_and(|row| row.marks.len() == next.marks.len()) =>
            {
                Some((first, next.marks.len()))
            }
            Some(next) => Some((next, columns)),
            None => None,
        };
        return Err(match odd {
            Some((row, expected)) => {
                (row.line, Cause::RowWidth { found: row.marks.len(), expected })
            }
            None => (first.line, Cause::Shape { rows: run, columns }),
        });
    }
    Ok(())
}
