//! Finding the square grids in rows, under their frames, labels and separators.

use alloc::vec::Vec;

use super::error::Cause;
use super::marks::Cell::{self, Label, Mark};
use super::marks::{BLANK, is_usual_empty};
use super::options::Options;

/// Grids may follow each other with no line between from this size up. Among smaller ones a stray
/// mark would pass for a board, as would each row of a grid with spaces for its empty squares.
pub(super) const MIN_STACKED: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) cells: &'a [Cell],
    /// How many cells of its line were taken off the left.
    pub(super) skipped: usize,
    /// The values of its first and last `Label`.
    pub(super) labels: [usize; 2],
    /// The index of its line.
    pub(super) line: usize,
    pub(super) filler: bool,
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

impl Row<'_> {
    fn cut(&mut self, side: Side, count: usize) {
        match side {
            Side::Left => (self.cells, self.skipped) = (&self.cells[count..], self.skipped + count),
            Side::Right => self.cells = &self.cells[..self.cells.len() - count],
        }
    }

    /// Takes up to `most` empty cells off each end.
    fn trim(&mut self, most: usize) {
        let blank = |cell: &&Cell| **cell == Mark(BLANK);
        self.cut(Side::Left, self.cells.iter().take(most).take_while(blank).count());
        self.cut(Side::Right, self.cells.iter().rev().take(most).take_while(blank).count());
    }

    fn edge(&self, side: Side) -> Option<Cell> {
        [self.cells.first(), self.cells.last()][side as usize].copied()
    }

    /// The number at one end.
    fn label(&self, side: Side) -> Option<usize> {
        match self.edge(side)? {
            Mark(mark) => mark.to_digit(10).map(|digit| digit as usize),
            Label => Some(self.labels[side as usize]),
        }
    }
}

/// Whether a line, such as `----` or `,,,`, may be a row with no queen or may only part others.
pub(super) fn is_filler(cells: &[Cell]) -> bool {
    let mut ink = cells.iter().filter(|&&cell| cell != Mark(BLANK));
    match ink.next() {
        None => true,
        Some(first @ Mark('-' | '_')) => cells.len() > 1 && ink.all(|cell| cell == first),
        Some(first @ Mark('*' | '#')) => cells.len() > 2 && cells.iter().all(|cell| cell == first),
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
        rows.iter_mut().for_each(|row| row.trim(usize::MAX));
    }
    if rows.iter().any(|row| row.filler) {
        drop_separators(rows);
    }
    let Some(first) = rows.first() else { return Ok(None) };
    let is_edge =
        |row: &Row<'_>, side| row.edge(side) == Some(Mark(BLANK)) || row.label(side).is_some();
    let framed = |row: &Row<'_>| is_edge(row, Side::Left) && is_edge(row, Side::Right);
    if bars && first.cells.len() != rows.len() && rows.iter().all(framed) {
        rows.iter_mut().for_each(|row| row.trim(1));
    }
    let first_label = strip_labels(rows, Side::Left);
    let last_label = strip_labels(rows, Side::Right);
    let width = rows[0].cells.len();
    drop_padding(rows, width);
    // Fillers only part rows if they spoil the square and the other rows make grids without them.
    let squares = width == rows.len() || options.puzzle && rows.len().is_multiple_of(width);
    if !squares && rows.iter().filter(|row| !row.filler).count().is_multiple_of(width) {
        rows.retain(|row| !row.filler);
    }
    strip_spare_column(rows, options)?;
    check_widths(rows).map(|()| first_label.or(last_label))
}

/// A zero may also be a label, at both ends of a row.
fn shows_empty_squares(rows: &[Row<'_>]) -> bool {
    let mut zeros = 0;
    rows.iter().filter(|row| !row.filler).flat_map(|row| row.cells).any(|&cell| {
        let Mark(mark) = cell else { return false };
        zeros += usize::from(mark == '0');
        zeros > 2 || mark != '0' && mark != BLANK && is_usual_empty(mark)
    })
}

/// Drops the fillers that cannot be rows: those of another width, those between labelled rows, and
/// dashes where the empty squares look otherwise.
fn drop_separators(rows: &mut Vec<Row<'_>>) {
    let has_dashes = |row: &Row<'_>| row.cells.iter().any(|cell| matches!(cell, Mark('-' | '_')));
    let ruled = |row: &Row<'_>| row.filler && has_dashes(row);
    let model = rows.iter().find(|row| !row.filler).or(rows.iter().find(|row| !ruled(row)));
    let Some(&model) = model.or(rows.first()) else { return };
    let numbered =
        |row: &Row<'_>| row.cells.iter().any(|cell| matches!(cell, Mark('2'..='9') | Label));
    let labelled = rows.iter().any(numbered);
    let dashed = has_dashes(&model);
    let fits = |row: &Row<'_>| !row.cells.is_empty() && row.cells.len() == model.cells.len();
    rows.retain(|row| !row.filler || fits(row) && !labelled && (dashed || !ruled(row)));
}

/// Drops a spreadsheet's spare empty rows at one end, if a mark at the other end fixes the grid.
fn drop_padding(rows: &mut Vec<Row<'_>>, size: usize) {
    let blank =
        |rows: &[Row<'_>]| rows.iter().flat_map(|row| row.cells).all(|&cell| cell == Mark(BLANK));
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

/// Takes off the column on one side if it counts up or down, and returns its top number.
fn strip_labels(rows: &mut [Row<'_>], side: Side) -> Option<usize> {
    let of = |row: &Row<'_>| row.label(side);
    let top = of(rows.first()?)?;
    let down = rows.get(1).and_then(of) < Some(top);
    let expected = |row| if down { top.checked_sub(row) } else { top.checked_add(row) };
    let counts =
        rows.iter().enumerate().all(|(at, row)| of(row).is_some_and(|n| Some(n) == expected(at)));
    // In one or two rows, marks count up or down by chance.
    let queen = rows[0].cells.contains(&Mark('Q'));
    let by_chance = match rows.len() {
        1 => top > 1 || !queen,
        2 => top <= 1 && !queen && rows[0].cells.len() != 3,
        _ => false,
    };
    if !counts || by_chance {
        return None;
    }
    rows.iter_mut().for_each(|row| row.cut(side, 1));
    Some(top)
}

/// With empty cells for empty squares, a separator after each row looks like a lost row.
fn strip_spare_column(rows: &mut [Row<'_>], options: Options) -> Result<(), (usize, Cause)> {
    let size = rows.len();
    let spare = |row: &Row<'_>| row.cells.len() == size + 1 && row.cells[size] == Mark(BLANK);
    if size < 2 || !rows.iter().all(spare) {
        return Ok(());
    }
    match options.size {
        None => return Err((rows[0].line, Cause::SpareColumn)),
        Some(asked) if asked == size => rows.iter_mut().for_each(|row| row.cut(Side::Right, 1)),
        Some(_) => {}
    }
    Ok(())
}

/// Whether the rows fall into square grids.
fn check_widths(rows: &[Row<'_>]) -> Result<(), (usize, Cause)> {
    let mut rest = rows;
    while let Some(first) = rest.first() {
        let columns = first.cells.len();
        let run = rest.iter().take_while(|row| row.cells.len() == columns).count();
        if columns == rows.len() && run == columns
            || columns >= MIN_STACKED && run.is_multiple_of(columns)
        {
            rest = &rest[run..];
            continue;
        }
        // Blame the odd row out, if there is one.
        let odd = match rest.get(run) {
            Some(next)
                if run == 1
                    && rest.get(2).is_some_and(|row| row.cells.len() == next.cells.len()) =>
            {
                Some((first, next.cells.len()))
            }
            Some(next) => Some((next, columns)),
            None => None,
        };
        return Err(match odd {
            Some((row, expected)) => {
                (row.line, Cause::RowWidth { found: row.cells.len(), expected })
            }
            None if run >= MIN_STACKED && columns >= 2 * run && columns % run <= columns / run => {
                (first.line, Cause::SideBySide)
            }
            None => (first.line, Cause::Shape { rows: run, columns }),
        });
    }
    Ok(())
}
