//! Rules for pairs of row and column.

use core::ops::Range;

use crate::text::read::columns::MIN_ITEMS;
use crate::text::read::error::Cause;
use crate::text::read::figures::{alike, figures, stretches};
use crate::text::read::pairs::Pairs;
use crate::text::read::prose::{BLOCKED, PLACING, find_missing, mentions, words};
use crate::text::read::reading::{Context, Found, Reading, Setting, whole};
use crate::text::read::token::{Kind, Piece, only};

/// A record like the one on the line above, or bare numbers under a header such as `row,col`.
pub(super) fn next_pair(
    piece: Piece<'_>,
    Context { setting, pairs, label, .. }: Context<'_>,
) -> Found {
    let headed = !label.is_empty()
        && piece.items().nth(MIN_ITEMS).is_none()
        && piece.is_all(Kind::Number)
        && mentions(label, "row")
        && mentions(label, "col column");
    let pair = (setting.is_whole() && (headed || pairs.is_some())).then(|| Pairs::one(piece));
    let follows = |pair: &Pairs| headed || pairs.is_some_and(|above| above.are_like(pair));
    whole(piece, pair.flatten().filter(follows).map(Reading::Pair))
}

/// Up to three numbers. Whether they are a queen or a title shows with the lines under them.
pub(super) fn one_pair(piece: Piece<'_>, context: Context<'_>) -> Found {
    let text = piece.text();
    let wanted = match context.setting {
        Setting::Between => piece.has(Kind::Close),
        Setting::Beside => {
            context.puzzle
                && (mentions(text, PLACING) || mentions(text, BLOCKED) || text.contains(']'))
        }
        _ if piece.has(Kind::Word) || piece.has(Kind::Link) || piece.has(Kind::Open) => true,
        _ => piece.is_all(Kind::Number) || only(text, "0123456789/- "),
    };
    whole(piece, wanted.then(|| Pairs::one(piece)).flatten().map(Reading::Pair))
}

/// Numbers whose gaps repeat with a period of two or three.
pub(super) fn run_of_pairs(piece: Piece<'_>, _: Context<'_>) -> Found {
    let figures = figures(piece);
    let gap = |at: usize| figures[at].gap;
    let links = |at| gap(at).contains(['=', ':', '>']);
    let plain = |gap: &str| only(gap, " ,;|\t\n\"'");
    for fields in [2, 3] {
        for Range { mut start, end } in stretches(&figures, fields) {
            let records = (end - start) / fields;
            if records < 2 || (2..=fields).all(|field| alike(gap(start + 1), gap(start + field))) {
                continue;
            }
            // In `n=4, q1=2, q2=4` the 4 only happens to be followed as the columns are.
            start +=
                usize::from((end - start) % fields == 1 && !links(start + 1) && links(start + 2));
            let (run, inner, outer) = (&figures[start..end], gap(start + 1), gap(start + fields));
            let tokens = run[0].token..run[run.len() - 1].token + 1;

            // `1 3, 0 2` and `1 3 ? 2` are lists, and so is each half of `1 3 0, 2 4 1`.
            let marked = outer.contains(['(', '[', '{']) || words(outer).next().is_some();
            let clear = marked || records >= MIN_ITEMS && (fields == 2 || !plain(inner));
            let pairs = clear.then(|| Pairs::new(run, fields, piece.start()));
            let Some(mut pairs) = pairs.filter(Pairs::are_queens) else { continue };
            // Only now, since finding it for every stretch of a long line would be quadratic.
            pairs.location = piece.slice(tokens.clone()).location();
            // What is left of a damaged pair must not pass for a title.
            let odd = (run.len() % fields != 0).then_some(end - 1);
            let outside =
                (1..figures.len()).find(|at| !(start..=end).contains(at) && alike(gap(*at), inner));
            let signed = (start..end).find(|&at| piece.tokens[figures[at].token].byte == b'-');
            return match odd
                .or(outside)
                .or(signed)
                .map(|at| figures[at].token)
                .or(find_missing(piece))
            {
                Some(at) => Err(piece.error_at(at, Cause::BrokenPairs)),
                None => Ok(Some((tokens, Reading::Pairs(pairs)))),
            };
        }
    }
    Ok(None)
}
