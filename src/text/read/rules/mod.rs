//! What a piece of text is. Each rule is a pure function that looks for one thing.

mod lists;
mod numbers;
mod pairs;
mod rows;
mod squares;
mod tables;

use core::ops::Range;

use super::error::Result;
use super::piece::Piece;
use super::reading::{Found, Reading};
use super::state::State;

/// The first that finds anything wins. What none of them wants is a title.
#[rustfmt::skip]
const RULES: &[fn(Piece<'_>, &State) -> Found] = &[
    rows::ruled_line,           // +---+---+
    tables::file_letters,       // a b c d
    rows::caption,              // 8x8   Solution 1:
    tables::table_row,          // 1,2,4,1,3 under id,V1,V2,V3,V4
    pairs::next_pair,           // q[1] = 3 under q[0] = 1
    rows::parts,                // [".Q..", "...Q", …]   2 4 1 3; 3 1 4 2
    numbers::bare_numbers,      // 2 4 1 3   0 1 0 0   2413
    squares::bare_squares,      // a2 b4 c1 d3
    lists::elided_list,         // [5 2 4 ... 7 1 3]
    squares::fen,               // 1Q2/3Q/Q3/2Q1
    rows::row_of_marks,         // 4 | . Q . .
    tables::column_names,       // V1,V2,V3,V4
    pairs::run_of_pairs,        // queen(1,2) queen(2,4) …
    lists::list_among_words,    // One answer is 2 4 1 3 (1 of 2)
    squares::chess_squares,     // Queens on b4 and d5
    lists::damaged_list,        // 1 3 zero 2
    lists::evenly_parted_list,  // 2-4-1-3   A=2, B=4, C=1, D=3
    numbers::labelled_digits,   // Solution 1: 2413, no conflicts
    numbers::damaged_digits,    // 31?2
    rows::row_among_words,      // Row 1: . Q . .
    pairs::one_pair,            // Row 0: column 1
    rows::wordless_row,         // .Q7.
];

pub(super) fn classify(piece: Piece<'_>, state: &State) -> Result<(Range<usize>, Reading)> {
    for rule in RULES {
        if let Some(found) = rule(piece, state)? {
            return Ok(found);
        }
    }
    Ok((0..piece.len(), Reading::Title))
}
