//! Reading, checking and completing boards.

mod check;
#[cfg(feature = "cli")]
mod commands;
mod corpus;
mod edges;
mod edits;
mod forms;
mod gaps;
mod inside;
mod labels;
mod refusals;
mod right_boards;
mod round_trip;
#[cfg(feature = "std")]
mod streams;
mod strict;
mod wrong_boards;

use const_queens::text::{Position, Reader};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

fn read(reader: Reader, text: &str) -> Vec<Position> {
    reader.read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}, in:\n{text}"))
}

/// Rows of `Q`, `#` and `.` joined by `/`, and a space between positions.
fn picture(positions: &[Position]) -> String {
    let one = |position: &Position| {
        let mut rows = vec![vec!['.'; position.size()]; position.size()];
        for (squares, mark) in [(position.queens(), 'Q'), (position.blocked(), '#')] {
            squares.iter().for_each(|square| rows[square.row][square.column] = mark);
        }
        rows.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
    };
    positions.iter().map(one).collect::<Vec<_>>().join(" ")
}
