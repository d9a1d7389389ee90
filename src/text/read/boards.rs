//! The boards that have been read, and what the rest of the text must agree with them on.

use alloc::vec::Vec;
use core::hint::black_box;

use super::error::{Cause, Limit, Location, Result};
use super::likeness::Likeness;
use super::options::Options;
use super::position::Position;
use super::remarks::Remarks;
use super::values::{LEAST, Value};
use crate::board::Square;
use crate::puzzle::MAX_PUZZLE_SIZE;
use crate::text::write::Format;

/// The most stated sizes, doubts and lone numbers that are kept.
const KEPT: usize = 1024;

pub(super) const NOT_A_BOARD: &str = "this number is not a board, its size, or the number of boards: \
    mend it, or label it, as in `Total: 92`";

const NO_BASE: &str = "these numbers may count from 0 or from 1";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Notation {
    Grid,
    Columns,
    Pairs,
    Squares,
    Fen,
}

#[derive(Default)]
pub(super) struct Boards {
    pub(super) options: Options,
    pub(super) remarks: Remarks,
    pub(super) likeness: Likeness,
    /// The boards that the caller has yet to take.
    pub(super) found: Vec<Position>,
    pub(super) count: u64,
    /// How many had been read when the size last changed.
    count_before_size: u64,
    /// The size of the last board, and the notations that it has come in.
    pub(super) size: usize,
    notations: Vec<Notation>,
    /// Its queens, if it is small.
    queens: Vec<Square>,
    /// Its line, if it is smaller than the board before it.
    pub(super) shrank_at: Option<u64>,
    /// What the lists directly above count from.
    base: Option<usize>,
    /// Each size that was read, with its first board, and each that the text states.
    sizes: Vec<(usize, Location)>,
    stated: Vec<usize>,
    /// Text that is refused if a board of this size turns up, and why.
    doubts: Vec<(usize, Location, &'static str)>,
    /// The numbers that stood alone on a line, and are not yet known as a size or a count.
    lone: Vec<(u64, Location)>,
}

impl Boards {
    pub(super) fn add(&mut self, position: Position, notation: Notation, exact: bool) -> Result {
        let (size, at) = (position.size, position.location);
        self.options.size_limit().admit(size, at)?;
        Limit::Boards.admit(self.count + 1, at)?;
        if !position.blocked.is_empty() {
            Limit::BlockedSize.admit(size, at)?;
        }
        if size > MAX_PUZZLE_SIZE {
            // Checking it takes two bytes a row, and has no way to report their lack.
            at.reserve::<u8>(black_box(&mut Vec::new()), 2 * position.queens.len())?;
        }
        if !exact && self.remarks.first_guess.is_none() {
            self.remarks.first_guess = Some(position.describe(self.options.puzzle));
        }
        if self.options.strict || self.notations.contains(&notation) || !self.is_last(&position) {
            self.shrank_at = (size < self.size).then_some(at.line);
            if self.count == 0 || size != self.size {
                self.change_size(size, at)?;
            }
            self.count += 1;
            self.notations.clear();
            self.queens.clear();
            self.queens.extend(if size <= MAX_PUZZLE_SIZE { &position.queens[..] } else { &[] });
            at.push(&mut self.found, position)?;
            let known = self.counts();
            self.lone.retain(|(number, _)| !known.contains(number));
        }
        self.notations.push(notation);
        (self.base, self.remarks.has_text) = (None, size > 0 || self.remarks.has_text);
        Ok(())
    }

    /// Whether `position` only shows the last board again.
    fn is_last(&self, position: &Position) -> bool {
        let queens = &position.queens;
        (self.count > 0 && position.blocked.is_empty())
            && (position.size, queens.len()) == (self.size, self.queens.len())
            && queens.iter().all(|queen| self.queens.contains(queen))
            && self.queens.iter().all(|queen| queens.contains(queen))
    }

    fn change_size(&mut self, size: usize, at: Location) -> Result {
        (self.size, self.count_before_size) = (size, self.count);
        if self.sizes.iter().all(|&(known, _)| known != size) {
            self.sizes.push((size, at));
        }
        let doubt = self.doubts.iter().find(|doubt| doubt.0 == size);
        doubt.map_or(Ok(()), |&(_, at, why)| at.refuse(why))
    }

    fn counts(&self) -> [u64; 3] {
        [self.size as u64, self.count, self.count - self.count_before_size]
    }

    /// Whether `number` is the size of the boards, their count so far, or the number of the next.
    pub(super) fn accounts_for(&self, number: u64) -> bool {
        let [size, counts @ ..] = self.counts();
        number == size
            || Some(number) == self.options.size.map(|size| size as u64)
            || counts.iter().any(|&count| number == count || number == count + 1)
    }

    /// Goes past the text `between` two boards. After a line in between, lists may have another base.
    pub(super) fn pass(&mut self, between: &str) {
        self.base = self.base.filter(|_| between.matches('\n').count() < 2);
    }

    pub(super) fn state_size(&mut self, size: usize) {
        if self.stated.len() < KEPT && !self.stated.contains(&size) {
            self.stated.push(size);
        }
    }

    /// Text that may be a board of `size` is a title, unless such a board is read or asked for.
    pub(super) fn doubt(&mut self, size: usize, at: Location, why: &'static str) -> Result {
        if self.options.size == Some(size) || self.sizes.iter().any(|known| known.0 == size) {
            return at.refuse(why);
        }
        if self.doubts.len() < KEPT && self.doubts.iter().all(|doubt| doubt.0 != size) {
            self.doubts.push((size, at, why));
        }
        Ok(())
    }

    /// A number alone on a line must be a size or a count, now or by the end.
    pub(super) fn lone_number(&mut self, number: u64, at: Location) -> Result {
        self.remarks.says_none |= number == 0;
        if !self.counts().contains(&number)
            && self.options.size.map(|size| size as u64) != Some(number)
        {
            self.lone.push((number, at));
        }
        if self.lone.len() > KEPT { self.lone[0].1.refuse(NOT_A_BOARD) } else { Ok(()) }
    }

    /// Ends the input. `rest` is the text after the last board, or all of it if there was none.
    pub(super) fn finish(&mut self, rest: &str) -> Result {
        let (Options { size, puzzle, .. }, at) = (self.options, Location { line: 1, column: 1 });
        let number = rest.trim().trim_matches(['[', ']', '(', ')', ',']).parse::<u64>().ok();
        match (number, size) {
            _ if self.count > 0 => {}
            (_, Some(0)) if self.remarks.is_blank() => self.add_columns(&[], at, true)?,
            (Some(only @ (0 | 1)), None | Some(1)) => {
                self.add_columns(&[Value::Number(only as u32)], at, true)?;
            }
            (Some(_), Some(_)) if !puzzle => (self.remarks.count, self.lone) = (number, Vec::new()),
            (Some(_), None) if !puzzle => {
                return at.refuse(Cause::NeedsSize("a number alone may be a count of solutions"));
            }
            (_, None) => self.doubts.first().map_or(Ok(()), |&(_, at, why)| at.refuse(why))?,
            _ => {}
        }
        if let Some(&(_, at)) = self.lone.first() {
            return at.refuse(NOT_A_BOARD);
        }
        match self.sizes.iter().find(|(size, _)| self.states_other_than(*size)) {
            Some(&(found, at)) => at.refuse(Cause::OtherSize { found, stated: self.stated[0] }),
            None => Ok(()),
        }
    }

    /// Whether the text has stated a size, and not this one.
    pub(super) fn states_other_than(&self, size: usize) -> bool {
        !self.stated.is_empty() && !self.stated.contains(&size)
    }

    /// Adds the board whose rows have their queens in `columns`, which are numbers, gaps and -1.
    pub(super) fn add_columns(&mut self, columns: &[Value], at: Location, exact: bool) -> Result {
        let (size, Options { base, puzzle, .. }) = (columns.len(), self.options);
        self.options.size_limit().admit(size, at)?;
        let count = |value| columns.iter().filter(|&&column| column == value).count();
        let (zeros, has_last) =
            (count(Value::Number(0)), columns.contains(&Value::Number(size as u32)));
        let doubt = |why| at.refuse(Cause::NeedsBase(why));
        let base = match base {
            Some(base) => base,
            None if columns.contains(&Value::MinusOne) => {
                return doubt("-1 may be a row with no queen");
            }
            None if puzzle && zeros > usize::from(!has_last) => {
                return doubt("0 may be a row with no queen");
            }
            None if zeros > 0 => 0,
            None if has_last => 1,
            None if puzzle && count(Value::Gap) < size => return doubt(NO_BASE),
            None => self.base.unwrap_or(1),
        };
        let mut queens = Vec::new();
        at.reserve(&mut queens, size)?;
        for (row, column) in columns.iter().enumerate() {
            let column = column.number().and_then(|column| column.checked_sub(base));
            queens.extend(column.map(|column| Square::new(row, column)));
        }
        let position = Position::numbered(size, queens, [base; 2], at);
        // One wrong digit can turn a solution from 0 into a solution from 1.
        let above = self.base.filter(|_| size == self.size).unwrap_or(base);
        if above != base && position.check().is_ok() {
            return doubt(
                "of this list and those just above it, some count from 0 and some from 1",
            );
        }
        self.add(position, Notation::Columns, exact)?;
        self.base = Some(above);
        Ok(())
    }

    /// Adds the board of `squares`, the queens and then the blocked ones, by their numbers in the
    /// text. For chess squares those are the rank and the file.
    pub(super) fn add_squares(
        &mut self,
        mut squares: [Vec<Square>; 2],
        notation: Notation,
        at: Location,
        exact: bool,
    ) -> Result {
        let (Options { size, base, puzzle, .. }, count) = (self.options, squares[0].len());
        let (all, is_chess) = (squares.iter().flatten(), notation == Notation::Squares);
        let lowest = |axis: fn(&Square) -> usize| usize::from(all.clone().all(|it| axis(it) > 0));
        let lowest = [lowest(|it| it.row), lowest(|it| it.column)];
        let highest = all.clone().map(|it| it.row.max(it.column)).max().unwrap_or(0);
        let least = if exact && count == 1 { 1 } else { LEAST };
        let fits = |it: &Square| (it.row - lowest[0]).max(it.column - lowest[1]) < count;
        let is_whole =
            !puzzle || all.clone().all(fits) && count == size.unwrap_or(count.max(least));
        let size = match size {
            Some(size) if is_chess => highest.max(size),
            Some(size) if puzzle => size,
            _ if is_chess && !puzzle => highest,
            _ if is_whole && !(puzzle && self.states_other_than(count)) => count,
            _ => {
                return at
                    .refuse(Cause::NeedsSize("these squares do not show the size of the board"));
            }
        };
        let base = match base {
            _ if is_chess => [1, 1],
            Some(base) => [base; 2],
            None if is_whole => lowest,
            None if lowest.contains(&0) => [0, 0],
            None if highest >= size => [1, 1],
            None => return at.refuse(Cause::NeedsBase(NO_BASE)),
        };
        Limit::Squares.admit(if is_chess { all.count() } else { 0 }, at)?;
        for Square { row, column } in squares.iter_mut().flatten() {
            if *row < base[0] || *column < base[1] {
                return at
                    .refuse("a square here has a 0, though its rows and columns count from 1");
            }
            (*row, *column) =
                (if is_chess { size - *row } else { *row - base[0] }, *column - base[1]);
        }
        let [queens, blocked] = squares;
        let mut position = Position { blocked, ..Position::numbered(size, queens, base, at) };
        position.format = if is_chess { Format::Chess } else { position.format };
        self.add(position, notation, exact)
    }
}
