//! Rules for lists of columns with something else in or around them.

use alloc::vec::Vec;
use core::iter::successors;
use core::ops::Range;

use crate::text::read::columns::{Columns, MIN_DIGITS, MIN_ITEMS, has_columns, mostly_fit};
use crate::text::read::error::Cause;
use crate::text::read::figures::{figures, stretches};
use crate::text::read::prose::{BOARD, MISSING, find_missing, is_one_of, is_unit};
use crate::text::read::reading::{Context, Found, Reading, list};
use crate::text::read::token::{Kind, Piece, number, only};

pub(super) fn elided_list(piece: Piece<'_>, _: Context<'_>) -> Found {
    let is_number = |index: Option<usize>| index.is_some_and(|index| piece.is(index, Kind::Number));
    let elides = |&at: &usize| {
        let dots = piece.tokens[at].span().len() == 3 && matches!(piece.text_of(at), "..." | "…");
        dots && piece.len() > MIN_ITEMS
            && is_number(piece.item_before(at))
            && is_number(piece.item_after(at))
    };
    piece
        .all(Kind::Marks)
        .find(elides)
        .map_or(Ok(None), |at| Err(piece.error_at(at, Cause::Elided)))
}

/// The runs of numbers that only spaces and separators part.
fn runs(piece: Piece<'_>) -> impl Iterator<Item = Range<usize>> {
    let from = move |at| {
        let first = (at..piece.len()).find(|&index| piece.is(index, Kind::Number))?;
        let kinds = [Kind::Number, Kind::Separator, Kind::Quote];
        let run = (first..piece.len()).take_while(|&at| kinds.contains(&piece.tokens[at].kind));
        Some(first..run.filter(|&index| piece.is(index, Kind::Number)).last()? + 1)
    };
    // The `1.` before a list is its label.
    let start = if piece.has(Kind::Link) { 0 } else { piece.label_len() };
    successors(from(start), move |run| from(run.end)).map(move |run| trim(piece, run))
}

/// Leaves out a number at either end that is parted otherwise: `Solution 1, 2 4 1 3, 5 ms`.
fn trim(piece: Piece<'_>, Range { mut start, mut end }: Range<usize>) -> Range<usize> {
    let differ = |a, b, c| !piece.joint(a, b).eq(piece.joint(b, c));
    let numbers = (start..end).filter(|&index| piece.is(index, Kind::Number));
    if let [a, b, c, _, _] = numbers.clone().take(5).collect::<Vec<_>>()[..]
        && differ(a, b, c)
        && b + 1 == c
    {
        start = b;
    }
    if let [c, b, a, _] = numbers.rev().take(4).collect::<Vec<_>>()[..]
        && differ(a, b, c)
        && is_unit(piece, end)
    {
        end = b + 1;
    }
    start..end
}

fn values(piece: Piece<'_>) -> impl Iterator<Item = usize> + Clone {
    piece.all(Kind::Number).filter_map(move |index| number(piece.text_of(index)))
}

/// Whether a piece has nothing that a row of a grid could not have.
fn may_be_a_row(piece: Piece<'_>) -> bool {
    let negative = piece.all(Kind::Marks).any(|index| piece.text_of(index) == "-1");
    piece.has(Kind::Marks) && !piece.has(Kind::Word) && !has_columns(piece) && !negative
}

pub(super) fn list_among_words(piece: Piece<'_>, context: Context<'_>) -> Found {
    let is_list = |run: &Range<usize>| match values(piece.slice(run.clone())).count() {
        MIN_ITEMS => values(piece.slice(run.clone())).all(|value| value <= MIN_ITEMS),
        count => count > MIN_ITEMS,
    };
    let Some(run) = runs(piece).find(is_list) else { return Ok(None) };
    let apart = |a, b| piece.joint(a, b).any(|byte| b"([{}]):=".contains(&byte));
    let before = piece.item_before(run.start).filter(|&at| !apart(at, run.start));
    let after = piece.item_after(run.end - 1).filter(|&at| !apart(run.end - 1, at));
    let strict = context.setting.is_strict(piece);
    let sides = [(before, Piece::item_before as fn(_, _) -> _), (after, Piece::item_after)];
    for (next, step) in sides {
        let Some(next) = next.filter(|&next| !piece.is(next + 1, Kind::Link)) else { continue };
        let beyond = successors(step(piece, next), |&at| step(piece, at)).take(2);
        let within = beyond
            .filter(|&at| piece.is(at, Kind::Number) && !apart(at.min(next), at.max(next)))
            .count()
            == 2;
        if strict || within || is_stray(piece, next) {
            let row = may_be_a_row(piece);
            return if row { Ok(None) } else { Err(piece.error_at(next, Cause::NotAColumn)) };
        }
    }
    let is_blank =
        |&at: &usize| piece.is(at, Kind::Separator) && piece.text_of(at) == piece.text_of(at - 1);
    if let Some(blank) = run.clone().skip(1).find(is_blank).filter(|_| has_columns(piece)) {
        return Err(piece.error_at(blank, Cause::NotAColumn));
    }
    // `Solution 1 2 4 1 3` may be the first board, or have five columns.
    let mut columns = values(piece.slice(run.clone()));
    let ordinal = columns.next().filter(|&first| first as u64 == context.boards + 1);
    let doubtful = |first| columns.clone().count() < MIN_DIGITS || columns.any(|it| it == first);
    if run.start > 0
        && is_one_of(piece.text_of(run.start - 1), BOARD)
        && ordinal.is_some_and(doubtful)
    {
        return Err(piece.error_at(run.start, Cause::Ordinal));
    }
    // A row of a grid keeps its empty cells, which part its numbers unevenly.
    let row = piece.label_len() == 0
        && piece.is_all(Kind::Number)
        && !piece.has(Kind::Close)
        && !has_columns(piece);
    list(piece, if row { 0..piece.len() } else { run })
}

/// Whether the token at `index` stands in the place of a column, and starts no remark.
fn is_stray(piece: Piece<'_>, index: usize) -> bool {
    let text = piece.text_of(index);
    let remark = index > 0 && piece.is(index + 1, Kind::Word) || index == 0 && only(text, "-*");
    let numeric = text.contains(char::is_numeric) && !text.starts_with('#');
    match piece.tokens[index].kind {
        Kind::Word => is_one_of(text, MISSING),
        Kind::Measure => !text.contains(['s', ':', '-']) && !is_unit(piece, index + 1),
        Kind::Marks => numeric && !is_unit(piece, index + 1) || only(text, "?xX_.…*-") && !remark,
        _ => false,
    }
}

/// Mostly small numbers, two of them side by side, with something else among them.
pub(super) fn damaged_list(piece: Piece<'_>, _: Context<'_>) -> Found {
    // Among so many numbers a colon may be damage too, and not the end of a label.
    let body = if piece.all(Kind::Number).count() > MIN_ITEMS { piece } else { piece.body() };
    let (mut numbers, count) = (body.all(Kind::Number), body.all(Kind::Number).count());
    let (Some(first), Some(last)) = (numbers.next(), numbers.next_back()) else { return Ok(None) };
    let damaged = count >= MIN_ITEMS
        && 2 * count >= body.slice(first..last + 1).items().count()
        && mostly_fit(values(body), body.items().count())
        && runs(body).any(|run| run.len() > 1 && !is_unit(body, run.end))
        && !may_be_a_row(body);
    let strays = body.items().filter(|&index| !body.is(index, Kind::Number));
    let stray = strays.clone().find(|&index| index > first).or(strays.clone().next_back());
    let stray = stray.or(body.all(Kind::Link).next().filter(|_| count > MIN_ITEMS));
    stray.filter(|_| damaged).map_or(Ok(None), |at| Err(body.error_at(at, Cause::NotAColumn)))
}

/// Small numbers with the same thing between each two, whatever it is.
pub(super) fn evenly_parted_list(piece: Piece<'_>, _: Context<'_>) -> Found {
    let figures = figures(piece);
    for run in stretches(&figures, 1).map(|stretch| &figures[stretch]) {
        let values = run.iter().map(|figure| figure.value);
        // `1.2.0.4` is a version.
        if run.len() < MIN_DIGITS || run[1].gap == "." || !mostly_fit(values.clone(), run.len()) {
            continue;
        }
        let tokens = run[0].token..run[run.len() - 1].token + 1;
        let left_out = figures.iter().filter(|it| tokens.contains(&it.token)).count() > run.len();
        let signed = piece.tokens[tokens.start].byte == b'-';
        if let Some(at) = find_missing(piece).or((left_out || signed).then_some(tokens.start)) {
            return Err(piece.error_at(at, Cause::NotAColumn));
        }
        let columns = Columns::new(values, piece.slice(tokens.clone()).location());
        return Ok(Some((tokens, Reading::Columns(columns))));
    }
    Ok(None)
}
