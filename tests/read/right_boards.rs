//! A right board is never called wrong or passed over, however it is numbered, marked or titled.

use const_queens::text::{Position, Reader};
use const_queens::{Board, solutions};

use crate::read;
use crate::wrong_boards::write;

const LIST: [&str; 3] = ["$c", " ", "$"];

/// Every solution of size `n`, each after `label` with `$` for its number.
fn page(n: usize, label: &str, notation: [&str; 3]) -> String {
    let one = |(board, number): (Board, usize)| {
        let columns = Vec::from_iter(board.columns().iter().map(|&column| column.into()));
        label.replace('$', &number.to_string()) + &write(notation, &columns) + "\n"
    };
    solutions(n).zip(1..).map(one).collect()
}

fn are_all_solutions(found: &[Position], n: usize) -> bool {
    found.iter().map(|position| position.to_board().ok()).eq(solutions(n).map(Some))
}

#[test]
fn a_number_that_is_set_apart_is_no_column() {
    for label in
        ["$\t", "     $\t", "#$ ", "Solution #$ ", "sol$ ", "Solution $\t", "Solution $ is "]
    {
        for n in 4..=8 {
            let text = page(n, label, LIST);
            assert!(are_all_solutions(&read(Reader::boards(), &text), n), "{text}");
        }
    }
    assert_eq!(read(Reader::boards(), "#1 3 5 0 2 4")[0].check(), Ok(()));
}

#[test]
fn a_number_that_may_be_a_column_is_refused() {
    for label in ["$  ", "No. $ ", "# $ ", "$/4 ", "fitness=15 ", "Solution 0 "] {
        let error = Reader::boards().read(page(6, label, LIST).as_bytes()).unwrap_err();
        assert!(error.to_string().contains("the number of the board"), "{label}: {error}");
    }
}

#[test]
fn a_numbered_title_is_no_part_of_the_records_below_it() {
    let records = [["Queen $R: ($r, $c)", "\n", "$"], ["$r $c", "\n", "$"]];
    for (label, notation) in ["$:\n", "=== $ ===\n"].iter().flat_map(|it| records.map(|r| (it, r)))
    {
        let text = page(7, label, notation);
        assert!(are_all_solutions(&read(Reader::boards(), &text), 7), "{text}");
    }
}

#[test]
fn a_date_or_a_large_statistic_is_no_damaged_board() {
    for title in ["2026-12-30\n", "10:30:15 solution ", "Memory: 1,234,567\n"] {
        for between in ["", ","] {
            let text = page(4, title, ["$C", between, "$"]);
            assert!(are_all_solutions(&read(Reader::boards(), &text), 4), "{text}");
        }
    }
}

#[test]
fn each_mark_for_a_queen_goes_with_each_for_an_empty_square() {
    let run_together = [["", "", ""], ["", " ", ""]].map(|row| (row, &[".", "_", "-", "0"][..]));
    let fields = [["", ",", ""], ["", "\t", ""], ["|", "|", "|"], ["[", ", ", "]"]];
    let fields = fields.map(|row| (row, &[".", "_", "0", "", " "][..]));
    for ([left, between, right], empties) in run_together.into_iter().chain(fields) {
        let queens = ["Q", "q", "♛", "1", "True", "1.0"];
        let queens =
            queens.iter().filter(|queen| !between.is_empty() || queen.chars().count() == 1);
        for (queen, empty) in queens.flat_map(|queen| empties.iter().map(move |it| (queen, it))) {
            let row = |&column: &u8| {
                let cells = [0, 1, 2, 3, 4].map(|at| if at == column { *queen } else { *empty });
                format!("{left}{}{right}\n", cells.join(between))
            };
            let grid = |board: Board| String::from_iter(board.columns().iter().map(row)) + "\n";
            let text = String::from_iter(solutions(5).map(grid));
            assert!(are_all_solutions(&read(Reader::boards(), &text), 5), "{text}");
        }
    }
}

#[test]
fn given_its_size_the_one_queen_may_be_a_pair_or_a_square() {
    for queen in ["1", "[0]", "[(0, 0)]", "queen(1,1)", "Qa1", "row: 0, col: 0"] {
        for label in ["", "Solution 1:\n", "Solution 1: "] {
            let text = format!("{label}{queen}\n");
            assert!(are_all_solutions(&read(Reader::boards().size(1), &text), 1), "{text}");
        }
    }
}
