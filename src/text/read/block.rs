//! Rows that stand together, kept until it is clear what they are.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::Options;
use super::error::{Cause, Fault, Limit, ReadError};
use super::marks::{self, BLANK, Census, Role};
use super::numbers::Numbers;
use super::piece::{LABELS, Piece, Place, has, is_plain_row, number, only, tokens, words};
use super::position::Position;
use super::shape::{self, Labels, Row};
use crate::board::Square;
use crate::puzzle::MAX_PUZZLE_SIZE;
use crate::text::Format;

#[derive(Clone, Default)]
pub(super) struct Block {
    pub(super) labels: Option<Labels>,
    /// Whether any line is more than a filler.
    pub(super) solid: bool,
    /// The marks and the text of all the lines, end to end.
    marks: Vec<char>,
    text: String,
    lines: Vec<Line>,
    /// What was wrong with the rows above the last empty line, and how many they were.
    gap: Option<(ReadError, usize)>,
}

#[derive(Clone)]
struct Line {
    marks: Range<usize>,
    text: Range<usize>,
    start: Place,
    filler: bool,
}

impl Block {
    pub(super) fn push(&mut self, piece: Piece<'_>) {
        let (marks, text) = (self.marks.len(), self.text.len());
        if is_plain_row(piece.text) {
            self.marks.extend(piece.text.bytes().map(char::from));
        } else {
            each_mark(piece.text, &mut |mark, _| self.marks.push(mark));
        }
        self.text.push_str(piece.text);
        let filler = shape::is_filler(&self.marks[marks..]);
        self.solid |= !filler;
        self.lines.push(Line {
            filler,
            marks: marks..self.marks.len(),
            text: text..self.text.len(),
            start: piece.start,
        });
    }

    pub(super) fn clear(&mut self) {
        self.marks.clear();
        self.text.clear();
        self.lines.clear();
        (self.labels, self.solid, self.gap) = (None, false, None);
    }

    #[inline(never)]
    fn piece(&self, line: usize) -> Piece<'_> {
        let Line { text, start, .. } = &self.lines[line];
        Piece { text: &self.text[text.clone()], start: *start }
    }

    /// Whether the rows go on past an empty line, as they do when printed double-spaced: they do
    /// while they are too few for a grid.
    pub(super) fn spans_gap(&mut self, options: Options) -> bool {
        if self.gap.is_some_and(|(_, lines)| lines == self.lines.len()) {
            return true;
        }
        // Every gap looks at all the rows again, so only a small grid may have gaps.
        let small = self.marks.len() <= 2 * MAX_PUZZLE_SIZE * MAX_PUZZLE_SIZE;
        let square = self.marks.len() == self.lines.len().saturating_mul(self.lines.len());
        if !small || square || self.lists(options).is_ok_and(|lists| !lists.is_empty()) {
            return false;
        }
        match self.shape(options).map_err(|fault| *fault) {
            Err(error @ ReadError { cause: Cause::Shape { rows, columns }, .. })
                if rows < columns =>
            {
                self.gap = Some((error, self.lines.len()));
                true
            }
            _ => false,
        }
    }

    /// The lines as lists of columns, if they are numbers that make no grid: `0 0 0 0` alone, or
    /// any number of boards of size 1.
    pub(super) fn lists(&self, options: Options) -> Result<Vec<Numbers>, Fault> {
        let mut lists = Vec::new();
        let lines = (0..self.lines.len()).filter(|&line| !self.lines[line].filler);
        let alone = !options.puzzle && lines.clone().nth(1).is_none();
        for line in lines {
            let single = self.lines[line].marks.len() == 1;
            match if alone || single { Numbers::read(self.piece(line))? } else { None } {
                Some(numbers) if !numbers.part_of_a_grid() => lists.push(numbers),
                _ => return Ok(Vec::new()),
            }
        }
        Ok(lists)
    }

    pub(super) fn grids(&self, options: Options) -> Result<Vec<Position>, Fault> {
        let shape = self.shape(options);
        if shape.is_err() && self.lines.len() == 1 {
            // A line alone that is mostly numbers is a damaged list, not a flat grid.
            let line = self.piece(0);
            let mut strays = words(line.text).filter(|word| number(word).is_none());
            if let (Some(stray), None) = (strays.next(), strays.next())
                && words(line.text).more_than(2)
            {
                return Err(line.error_at(stray, Cause::NotAColumn));
            }
        }
        if let Some((gap, _)) = self.gap {
            // Rows from both sides of an empty line make one grid, or the first were cut short.
            match &shape {
                Ok((rows, _)) if rows.first().is_some_and(|row| row.marks.len() == rows.len()) => {}
                Err(fault) if matches!(fault.cause, Cause::RowWidth { .. }) => {}
                _ => return Err(gap.place.error(gap.cause)),
            }
        }
        let (rows, first_label) = shape?;
        let mut grids = Vec::new();
        let mut rest = &rows[..];
        while let Some(first) = rest.first() {
            let grid;
            (grid, rest) = rest.split_at(first.marks.len());
            let mut position = self.grid(grid, options)?;
            self.labels.map_or(Ok(()), |labels| labels.fit(grid.len()))?;
            match first_label {
                Some(0) => position.origin = 0,
                Some(1) if grid.len() > 1 => {}
                None if self.labels.is_none() => {}
                _ => position.notation = Format::Pretty,
            }
            grids.push(position);
        }
        Ok(grids)
    }

    fn shape(&self, options: Options) -> Result<(Vec<Row<'_>>, Option<usize>), Fault> {
        let rows = self.lines.iter().enumerate().map(|(index, line)| Row {
            marks: &self.marks[line.marks.clone()],
            line: index,
            filler: line.filler,
        });
        let mut rows: Vec<_> = rows.collect();
        match shape::square_up(&mut rows, has(self.text.as_bytes(), b'|'), options) {
            Ok(first_label) => Ok((rows, first_label)),
            Err((line, cause)) => Err(self.piece(line).error(cause)),
        }
    }

    fn grid(&self, rows: &[Row<'_>], options: Options) -> Result<Position, Fault> {
        let start = self.lines[rows[0].line].start;
        if options.puzzle {
            Limit::PuzzleSize.admit(rows.len() as u64).map_err(|cause| start.error(cause))?;
        }
        let census = Census::take(rows, options);
        let census = census.map_err(|(square, cause)| self.locate(rows, square).error(cause))?;
        let mut position = Position::new(rows.len(), Vec::new(), Format::Grid, start);
        for (row, Row { marks, .. }) in rows.iter().enumerate() {
            for (column, &mark) in marks.iter().enumerate().filter(|&(_, &mark)| mark != '.') {
                match census.role(mark) {
                    Role::Queen => position.queens.push(Square::new(row, column)),
                    Role::Blocked if options.puzzle => {
                        position.blocked.push(Square::new(row, column))
                    }
                    _ => {}
                }
            }
        }
        Ok(position)
    }

    /// Where the mark on `square` stood. Only an error asks, so the line is read again.
    #[cold]
    fn locate(&self, rows: &[Row<'_>], square: Square) -> Place {
        let row = rows[square.row];
        let line = &self.marks[self.lines[row.line].marks.clone()];
        let trimmed = (row.marks.as_ptr().addr() - line.as_ptr().addr()) / size_of::<char>();
        let piece = self.piece(row.line);
        let (mut seen, mut place) = (0, piece.start);
        each_mark(piece.text, &mut |_, text| {
            if seen == trimmed + square.column {
                place = piece.part(text).start;
            }
            seen += 1;
        });
        place
    }
}

/// Visits the marks of a row, each with the text that starts at it. A mark is a character, an
/// empty cell, `True` or `False`, or a number that stands apart from others.
#[inline(never)]
fn each_mark<'a>(text: &'a str, visit: &mut dyn FnMut(char, &'a str)) {
    let (alone, few) = (!tokens(text).more_than(1), !words(text).more_than(3));
    for token in tokens(text) {
        let bits = token.len() >= 4 && few && only(token, b"01");
        let number = number(token).filter(|_| !alone && !bits).and_then(|n| u16::try_from(n).ok());
        let mark = match number {
            Some(digit @ ..10) => char::from_digit(digit.into(), 10),
            Some(label) => char::from_u32(u32::from(LABELS) + u32::from(label)),
            None if token.is_empty() => Some(BLANK),
            None => marks::truth(token),
        };
        match mark {
            Some(mark) => visit(mark, token),
            None => token.char_indices().for_each(|(at, mark)| visit(mark, &token[at..])),
        }
    }
}
