//! Columns with gaps, the base that numbers count from, and puzzles past size 64.

use const_queens::large::Error;
use const_queens::text::{Position, ReadErrorKind, Reader};
use const_queens::{BoardError, Square, one};

use crate::forms::all_read_as;
use crate::read;

fn only(reader: Reader, text: &str) -> Position {
    let [position] = read(reader, text).try_into().unwrap();
    position
}

#[test]
fn a_gap_is_a_row_with_no_queen() {
    let puzzle = ".Q../..../Q.../....";
    let from_0 = ["1 _ 0 _", "1 None 0 null", "[1, None, 0, None]", "Start: (1, _, 0, _)"];
    all_read_as(&|| Reader::puzzles(), puzzle, &from_0);
    all_read_as(&|| Reader::boards(), puzzle, &from_0);
    all_read_as(&|| Reader::puzzles().strict(), puzzle, &from_0[..2]);
    all_read_as(&|| Reader::puzzles().base(0), puzzle, &["1 -1 0 -1", "[1, -1, 0, _]"]);
    all_read_as(&|| Reader::puzzles().base(1), puzzle, &["2 0 1 0", "2 _ 1 _", "2010"]);
    all_read_as(&|| Reader::puzzles(), "..../...Q/..../....", &["_ 4 _ _"]);
    all_read_as(&|| Reader::puzzles(), "..../..../..../....", &["_ _ _ _"]);
    assert_eq!(only(Reader::boards(), "1 _ _ _").check(), Err(BoardError::EmptyRow(1)));
}

#[test]
fn underscores_are_still_the_empty_squares_of_a_grid() {
    let texts = ["_ 1 _ _\n_ _ _ _\n1 _ _ _\n_ _ _ _", "_ Q _ _\n_ _ _ _\nQ _ _ _\n_ _ _ _"];
    all_read_as(&|| Reader::puzzles(), ".Q../..../Q.../....", &texts);
}

#[test]
fn the_base_settles_what_the_numbers_leave_open() {
    for text in ["_ 1 _ _", "1 _ _ 3", "(1, 2) (2, 1)"] {
        let error = Reader::puzzles().size(4).read(text.as_bytes()).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::NeedsBase, "{text}");
    }
    let with_base = |base| Reader::puzzles().size(4).base(base);
    all_read_as(&|| with_base(0), "..../.Q../..../....", &["_ 1 _ _", "(1, 1)"]);
    all_read_as(&|| with_base(1), "..../Q.../..../....", &["_ 1 _ _", "0 1 0 0", "(2, 1)"]);
    assert!(with_base(1).read(b"(0, 1)").is_err());
    assert!(only(Reader::boards().base(0), "2 4 1 3").check().is_err());
}

#[test]
fn a_large_puzzle_reads_as_columns_pairs_or_a_grid() {
    // Its columns include 1000 and 1001, which look like rows of a grid.
    let size = 1201;
    let columns = one(size).unwrap().columns().enumerate();
    let queens: Vec<_> = columns.map(|(row, column)| (row % 3 != 1).then_some(column)).collect();
    let write = |between, row: &dyn Fn(usize, Option<usize>) -> Option<String>| {
        let rows = queens.iter().enumerate().filter_map(|(at, &queen)| row(at, queen));
        rows.collect::<Vec<_>>().join(between)
    };
    let marks = |queen| (0..size).map(|at| if Some(at) == queen { 'Q' } else { '.' }).collect();
    for text in [
        write(" ", &|_, queen| Some(queen.map_or("_".into(), |column| column.to_string()))),
        write(", ", &|row, queen| Some(format!("({row}, {})", queen?))),
        write("\n", &|row, queen| Some(format!("{row} {}", queen?))),
        write("\n", &|_, queen| Some(marks(queen))),
    ] {
        let position = only(Reader::puzzles().size(size).base(0), &text);
        assert_eq!(position.to_queens().as_ref(), Ok(&queens), "{text:.40}");
        assert_eq!(position.to_puzzle(), Err(BoardError::TooLarge { size, limit: 64 }));
    }
}

#[test]
fn a_missing_queen_does_not_make_the_board_smaller() {
    let board = only(Reader::boards(), "[Some(1), Some(3), Some(0), Some(2), None]");
    assert_eq!((board.size(), board.queens().len()), (5, 4));
    let error = Reader::puzzles().read(b"(0, 0) (1, 2) (2, 4) (4, 3)").unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::NeedsSize);
}

#[test]
fn to_queens_drops_nothing() {
    let error = |text| only(Reader::puzzles(), text).to_queens().unwrap_err();
    assert_eq!(error("Q..\n..#\n..."), Error::Board(BoardError::Blocked(Square::new(1, 2))));
    assert_eq!(error("0 7 _ _"), Error::Board(BoardError::OffBoard(Square::new(1, 7))));
    let attack = Square::new(0, 0).attack(Square::new(0, 2)).unwrap();
    assert_eq!(error("Q.Q\n...\n..."), Error::Board(BoardError::Attack(attack)));
}

#[test]
fn a_list_that_is_wrapped_over_lines_never_loses_its_gaps() {
    for first in ["0 2 _ _ _", "0 2 4 _ _", "_ _ _ _ _"] {
        for rest in ["_ _ _", "_ _ _ _ _\n_ _ _", "_ _ _ _ _\n_ _ _ _ _", "_ _ _ _ _ _ _ _ _"] {
            let text = format!("{first}\n{rest}\n");
            // Two puzzles are refused by the program.
            let found = Reader::puzzles().read(text.as_bytes());
            assert!(!matches!(found.as_deref(), Ok([] | [_])), "{text}");
        }
    }
}
