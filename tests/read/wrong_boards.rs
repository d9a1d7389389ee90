//! A wrong board is never passed over, in any notation and with anything around it.

use const_queens::text::{Marks, Reader};
use const_queens::{Square, check, solutions};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::seeded;

/// How to write each queen, what to put between two, and what around them all. In the first, `r`
/// and `c` are the row and column from 0, `R` and `C` from 1, `L` and `l` the row's letter, `s` the
/// square, `k` its rank, `f` the rank as in a FEN, and `g`, `x` and `m` the row of a grid in three
/// kinds of mark.
pub(crate) const NOTATIONS: &[[&str; 3]] = &[
    ["$c", " ", "$"],
    ["$C", ",", "$"],
    ["$C", "", "$"],
    ["$C", "-", "$"],
    ["$C", " -> ", "$"],
    ["$c", ", ", "[$]"],
    ["$C", " ", "($)"],
    ["$C", "; ", "{$}"],
    ["$C", ",", "<$>"],
    ["Some($c)", ", ", "[$]"],
    ["$L=$C", ", ", "$"],
    ["\"$L\": $C", ", ", "{$}"],
    ["('$l', $C)", ", ", "[$]"],
    ["$l$C", "-", "$"],
    ["($r, $c)", ", ", "[$]"],
    ["($r, $c)", "\n", "$"],
    ["Queen $R: ($r, $c)", "\n", "$"],
    ["row: $r\ncol: $c", "\n", "$"],
    ["($R $C)", " ", "($)"],
    ["$R/$C", ",", "[$]"],
    ["$r: $c", ", ", "{$}"],
    ["queen($R,$C)", " ", "$"],
    ["at($R,$C)", " ", "$"],
    ["R_$r=$C", ", ", "$"],
    ["{\"row\": $r, \"col\": $c}", ", ", "[$]"],
    ["x[$r,$c] = 1", ", ", "$"],
    ["$r $c", "\n", "$"],
    ["v[$r] = $c", "\n", "$"],
    ["Row $R: column $C", "\n", "$"],
    ["column $C", "\n", "$"],
    ["$s", " ", "$"],
    ["Q$s", ", ", "$"],
    ["$s", "\n", "$"],
    ["Queen $R: $s", "\n", "$"],
    ["$f", "/", "$"],
    ["$k $g", "\n", "$"],
    ["Row $R: $g", "\n", "$"],
    ["Zeile $R: $g", "\n", "$"],
    ["[$R,] $m", "\n", "$"],
    ["Row $r: [$m]", "\n", "$"],
    ["$g", "\n", "$"],
    ["$g", " ", "$"],
    ["$x", "\n", "$"],
    ["\"$g\"", ",", "[$]"],
    ["$m", "\n", "$"],
    ["$m", "; ", "[$]"],
    ["[$m]", "\n", "[$]"],
];

/// What may stand before a board and after it, parted by `|`.
const BEFORE: &str = "||Solution 2: |Solution: |2) |2. |- |> |q = |Board #2 |The answer is \
    |Lösung 2: |[INFO] board: |10:30:15 solution |n=8, cols=|{\"board\": |Solution 2 of 2\n|```\n\
    |Time: 3 ms\n|% |(2) |Lösung: |then |WARN [main] |8 queens: ";
const AFTER: &str = "||.|;| (2 of 2)|, conflicts: 6| # second try| is wrong|: invalid| <- best\
    | in 3 ms|, 0.5 s| ✓|!| [ok]|, \"ms\": 3}|\nTotal: 2|\n----------| cost=0";

/// Fills in the template of one `queen`.
pub(crate) fn fill(queen: &str, size: usize, row: usize, column: usize) -> String {
    let (left, right) = (column, size - 1 - column);
    let marks = |empty: &str, queen| empty.repeat(left) + queen + &empty.repeat(right);
    let fields = [
        ("$r", row.to_string()),
        ("$c", column.to_string()),
        ("$R", (row + 1).to_string()),
        ("$C", (column + 1).to_string()),
        ("$L", char::from(b'A' + row as u8).into()),
        ("$l", char::from(b'a' + row as u8).into()),
        ("$s", format!("{}{}", char::from(b'a' + column as u8), size - row)),
        ("$k", (size - row).to_string()),
        ("$f", format!("{left}Q{right}").replace('0', "")),
        ("$g", marks(".", "Q")),
        ("$x", marks("- ", "* ")),
        ("$m", marks("0 ", "1 ")),
    ];
    fields.iter().fold(queen.to_string(), |text, (name, value)| text.replace(name, value))
}

pub(crate) fn write([queen, between, around]: [&str; 3], columns: &[usize]) -> String {
    let one = |(row, &column)| fill(queen, columns.len(), row, column);
    around.replace('$', &columns.iter().enumerate().map(one).collect::<Vec<_>>().join(between))
}

fn solves(columns: &[usize]) -> bool {
    let queens = columns.iter().enumerate().map(|(row, &column)| Square::new(row, column));
    check(columns.len(), &queens.collect::<Vec<_>>()).is_ok()
}

fn wrong_boards() -> impl Strategy<Value = Vec<usize>> {
    let of_size =
        |n| prop_oneof![Just(Vec::from_iter(0..n)).prop_shuffle(), prop::collection::vec(0..n, n)];
    (4..=8usize).prop_flat_map(of_size).prop_filter("a solution", |columns| !solves(columns))
}

proptest! {
    #![proptest_config(seeded(8000))]

    #[test]
    fn a_wrong_board_among_right_ones_is_never_ok(
        wrong in wrong_boards(),
        notation in select(NOTATIONS),
        before in select(Vec::from_iter(BEFORE.split('|'))),
        after in select(Vec::from_iter(AFTER.split('|'))),
        on_every_line: bool,
        (right, its_notation) in (any::<Index>(), select(NOTATIONS)),
        (right_first, gap) in (any::<bool>(), select(&["\n", "\n\n", "\nNext:\n"][..])),
    ) {
        let boards: Vec<_> = solutions(wrong.len()).collect();
        let right: Vec<_> = right.get(&boards).columns().iter().map(|&at| at.into()).collect();
        let (right, mut text) = (write(its_notation, &right), write(notation, &wrong));
        // With a title between each two, such lines are no longer a board in any form.
        let is_faint = notation[0] == "$x";
        if on_every_line && !(is_faint && (before.contains('\n') || after.contains('\n'))) {
            text = text.replace('\n', &format!("{after}\n{before}"));
        }
        // Bare numbers that count up are the labels of a grid that they touch.
        let labels = wrong.is_sorted() && gap == "\n";
        let gap = if labels { "\n\n" } else { gap };
        let text = match right_first {
            true => format!("{right}{gap}{before}{text}{after}\n"),
            false => format!("{before}{text}{after}{gap}{right}\n"),
        };

        let found = Reader::boards().read(text.as_bytes());
        let ok = found.is_ok_and(|found| found.iter().all(|board| board.check().is_ok()));
        prop_assert!(!ok, "{}", text);
    }
}

#[test]
fn a_right_board_is_read_in_every_notation() {
    for board in (4..=7).flat_map(solutions) {
        let columns: Vec<_> = board.columns().iter().map(|&column| column.into()).collect();
        for &notation in NOTATIONS {
            let text = write(notation, &columns);
            let found = crate::read(Reader::boards(), &text);
            // These are chess squares, so the board is turned. In a puzzle they may be ranges.
            if notation[..2] == ["$l$C", "-"] {
                assert_eq!((found.len(), found[0].check()), (1, Ok(())), "{text}");
                continue;
            }
            assert_eq!((found.len(), found[0].to_board()), (1, Ok(board)), "{text}");

            let found = crate::read(Reader::puzzles().marks(Marks::Queens), &text);
            assert_eq!((found.len(), found[0].to_board()), (1, Ok(board)), "{text}");
        }
    }
}
