//! The last layer: which runs of records are boards.

use alloc::vec::Vec;
use core::mem;

use super::boards::Notation;
use super::edges::Edges;
use super::error::{Location, Result};
use super::page::Page;
use super::records::{MAX_PERIOD, Records, Slots, names_column_first, record_values, square_at};
use super::values::{LEAST, Token, Value};
use super::words::{BLOCKED, BOARD, PLACING, before, has_words, label, mentions, tail};
use super::{puzzle, small};
use crate::board::Square;

const NOT_PAIRS: &str = "these numbers are not the rows and columns of one board: \
    mend the board, put an empty line between boards, or take out a table of counts";

const NO_HEADER: &str = "these names head no table: put them in order, with rows of columns below";

pub(super) fn read(page: &mut Page<'_>, end: usize) -> Result {
    let (text, is_puzzle) = (page.text, page.boards.options.puzzle);
    let values = record_values(text, page.done..end)?;
    // No run starts within another, which keeps the time linear.
    let (mut at, mut run_end) = (0, 0);
    while let Some(first) = values.get(at) {
        let rest = &values[at..];
        let run = if at < run_end { None } else { first_run(text, rest, is_puzzle) };
        let run = run.or_else(|| square_at(text, rest).filter(|_| is_puzzle));
        let length = run.map_or(0, |run| run.values.len());
        run_end = run_end.max(at + length);
        let beyond = rest.get(length + LEAST * MAX_PERIOD);
        page.depend_on(first.start..beyond.map_or(end, |value| value.end));

        let is_long = run.is_some_and(|run| run.count() >= LEAST && run.is_one_to_a_line());
        match run.map(|run| (run, run.slots())) {
            _ if !is_puzzle && run.is_none() && small::read_lone_queen(page, rest)? => {}
            _ if !is_long && small::read_line(page, rest, end)? => {}
            Some((_, Some(Slots::Squares(_)))) if is_puzzle => puzzle::read(page, rest, end)?,
            Some((run, slots)) if read_run(page, run, slots)? => {}
            _ => small::read_digits(page, first)?,
        }
        at += rest.iter().take_while(|value| value.start < page.done).count().max(1);
    }
    Ok(())
}

/// The run at the start of `values`. A puzzle may have few queens, if they are plainly meant.
fn first_run<'a>(text: &'a str, values: &'a [Token<Value>], puzzle: bool) -> Option<Records<'a>> {
    let is_meant = |run: &Records<'_>| {
        run.period > 1
            && (!has_words(run.pattern())
                || mentions(run.pattern(), PLACING)
                || mentions(run.pattern(), BOARD))
    };
    let few = || Records::find(text, values, 2).filter(is_meant);
    Records::find(text, values, LEAST).or_else(|| puzzle.then(few)?)
}

/// What a run of records is.
enum Reading {
    Board,
    /// It is meant as a board, but cannot be read as one.
    Damaged(&'static str),
    /// It could be a board of its size, but nothing says so.
    Doubtful,
    /// A table of the number of solutions for each size.
    Counts,
    Title,
}

fn judge(
    run: Records<'_>,
    slots: Option<Slots>,
    queens: &[Square],
    page: &Page<'_>,
) -> Result<Reading> {
    let (count, pattern, is_listed) = (run.count(), run.pattern(), run.is_one_to_a_line());
    let differ = |line: &dyn Fn(&Square) -> usize| {
        is_each_once(queens.iter().map(line), 2 * count, page.text.start)
    };
    let all = |holds: &dyn Fn(&Square) -> bool| slots.is_some() && queens.iter().all(holds);
    let fits = all(&|it| it.row.max(it.column) <= count);
    let is_placing = mentions(pattern, PLACING);
    // Words other than a queen's may make it a log.
    let is_meant = is_placing || !has_words(pattern) || !is_listed;
    let is_puzzle = page.boards.options.puzzle;
    if !is_meant && run.period == 2 && mentions(pattern, "solutions conflicts") {
        return Ok(Reading::Title);
    }
    let is_board = match slots {
        // `V1 V2 V3 V4` are names.
        Some(Slots::Squares(_)) => fits || !all(&|it| it.column == queens[0].column),
        Some(Slots::Pairs(_)) if is_puzzle && (is_meant || mentions(pattern, BOARD)) => true,
        _ if !fits || count < LEAST => false,
        _ if !is_listed => true,
        _ if !differ(&|it| it.row)? => false,
        // `1 1`, `2 0`, `3 0`, `4 2` are counts: the rows have no 0, and the columns repeat one.
        _ if is_meant => {
            !all(&|it| it.row > 0) || all(&|it| it.column > 0) || differ(&|it| it.column)?
        }
        _ => {
            differ(&|it| it.column)?
                && differ(&|it| it.row + it.column)?
                && differ(&|it| count + it.row - it.column)?
        }
    };
    let ends_high = matches!(queens, [.., a, b] if 2 * count < a.column && 2 * a.column < b.column);
    let has_statistics = !fits && run.values.iter().any(|it| it.end - it.start >= LEAST);
    let counts_up = run.period == 1 && fits && queens.is_sorted_by(|a, b| a.column + 1 == b.column);
    // Queens that are all in one row are the starts of a search.
    let are_starts = all(&|it| it.row == queens[0].row) && mentions(pattern, "row");
    Ok(match () {
        _ if is_board => Reading::Board,
        _ if matches!(slots, Some(Slots::Squares(_))) => Reading::Damaged(NO_HEADER),
        _ if ends_high && is_listed => Reading::Counts,
        _ if count < LEAST || has_statistics || counts_up || are_starts => Reading::Title,
        _ if is_placing || is_meant && is_listed => Reading::Damaged(NOT_PAIRS),
        _ if fits => Reading::Doubtful,
        _ => Reading::Title,
    })
}

/// Reads a run of records, or says that it is part of a title.
fn read_run(page: &mut Page<'_>, run: Records<'_>, slots: Option<Slots>) -> Result<bool> {
    let (text, span, mut queens) = (page.text, run.span(), Vec::new());
    text.start.reserve(&mut queens, run.count())?;
    match slots {
        Some(Slots::Squares(slots) | Slots::Pairs(slots)) => queens.extend(run.squares(slots)),
        Some(Slots::Columns(slot)) => {
            queens.extend((0..).zip(run.numbers(slot)).map(|(row, at)| Square::new(row, at)));
        }
        None => {}
    }
    match judge(run, slots, &queens, page)? {
        Reading::Board => add(page, run, slots, queens).map(|()| true),
        Reading::Damaged(why) => page.take_alone(span)?.refuse(why),
        Reading::Counts => page.take_alone(span).map(|_| true),
        Reading::Doubtful if page.ensure_settled(span.end).is_ok() => {
            page.boards.doubt(run.count(), text.at(span.start), NOT_PAIRS).map(|()| false)
        }
        Reading::Doubtful | Reading::Title => Ok(false),
    }
}

fn add(
    page: &mut Page<'_>,
    run: Records<'_>,
    slots: Option<Slots>,
    mut queens: Vec<Square>,
) -> Result {
    let (text, span, count, pattern) = (page.text, run.span(), run.count(), run.pattern());
    let (lead, heading) = (before(text, span.start), tail(&text[page.done..span.start]));
    if page.boards.options.puzzle {
        puzzle::refuse_marked_pairs(page, run)?;
    }
    let at = page.take(span.clone(), |_, _| Ok(()), Edges::new(count, label(lead), pattern))?;
    if mentions(lead, BLOCKED) || mentions(pattern, BLOCKED) {
        return at.refuse("these are blocked squares, and a finished board has only queens");
    }
    page.boards.likeness.learn(&text[span.clone()], count, None)?;
    match slots {
        Some(Slots::Columns(slot)) => {
            let mut columns = Vec::new();
            at.reserve(&mut columns, count)?;
            columns.extend(run.slot(slot));
            page.boards.add_columns(&columns, at, false)
        }
        Some(Slots::Pairs([_, column])) => {
            if names_column_first(&text[span.start - heading.len()..run.values[column].start]) {
                queens.iter_mut().for_each(|queen| *queen = Square::new(queen.column, queen.row));
            }
            page.boards.add_squares([queens, Vec::new()], Notation::Pairs, at, false)
        }
        _ => page.boards.add_squares([queens, Vec::new()], Notation::Squares, at, false),
    }
}

/// Whether no two of `numbers` are the same, and none is past `most`.
fn is_each_once(
    mut numbers: impl Iterator<Item = usize>,
    most: usize,
    at: Location,
) -> Result<bool> {
    let mut seen = Vec::new();
    at.reserve(&mut seen, most + 1)?;
    seen.resize(most + 1, false);
    Ok(numbers.all(|number| seen.get_mut(number).is_some_and(|seen| !mem::replace(seen, true))))
}
