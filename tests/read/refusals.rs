//! Damage, doubt and excess each get their place and their cause.

use const_queens::text::{ReadErrorKind, Reader};

#[track_caller]
pub(crate) fn all_refused(reader: &dyn Fn() -> Reader, cases: &[(&str, u64, u64, &str)]) {
    let mut faults = String::new();
    for &(text, line, column, cause) in cases {
        let outcome = reader().read(text.as_bytes()).map_err(|error| error.to_string());
        let place = format!("line {line}, column {column}: ");
        if !outcome.as_ref().is_err_and(|error| error.starts_with(&place) && error.contains(cause))
        {
            faults += &format!("{text:?}: {outcome:?}\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn damaged_grids() {
    let cases = [
        (".Q..\n...Q\nQ.?.\n..Q.\n", 3, 3, "'?'"),
        (".Q..\n...Q\nQ.-.\n..Q.\n", 3, 3, "'-'"),
        ("4 . Q . .\n3 . . . Q\n2 Q . Z .\n1 . . Q .\n", 3, 7, "'Z'"),
        ("[\".Q..\",\n \"...Q\", \"Q.?.\", \"..Q.\"]", 2, 13, "'?'"),
        (".,Q,.,.\n.,.,.,Q\nQ,,.,.\n.,.,Q,.\n", 3, 1, "is 3, and should be 4"),
        (".Q..\n...Q\nQ..\n..Q.\n", 3, 1, "is 3, and should be 4"),
        (".Q.\n...Q\nQ...\n..Q.\n", 2, 1, "is 4, and should be 3"),
        ("2 Q .\n1 . Q\n", 1, 1, "may be a row"),
        (".Q..\n...Q\nQ...\n", 1, 1, "4 wide and 3 high"),
        (".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..\n", 1, 1, "4 wide and 7 high"),
        (".Q..\n...Q\nQ...\n..Q.\n..Q.\n", 1, 1, "4 wide and 5 high"),
        (".Q..\n...Q\nQ...\n..Q.\nQ\n", 5, 1, "is 1"),
        (" Q  \n   Q\nQ   \n  Q \n", 1, 2, "1 wide and 4 high"),
        ("0 1 0 0\n1 0 0 1\n", 1, 1, "4 wide and 2 high"),
        ("0 1 0 0\n", 1, 1, "4 wide and 1 high"),
        ("0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0\n", 1, 1, "16 wide"),
        ("a b c d e\n.Q..\n...Q\nQ...\n..Q.\n", 1, 1, "label no grid of their width"),
        (",Q,,,\n,,,Q,\nQ,,,,\n,,Q,,\n", 1, 1, "lacks a row"),
        (",,,\n,Q,,\n,,,\n,,,\n,,,\n", 2, 1, "4 wide and 1 high"),
        ("-Q--\n---Q\n QQQ.\n--Q-\n", 3, 5, "'.'"),
    ];
    all_refused(&|| Reader::boards(), &cases);
}

#[test]
fn damaged_lines() {
    let cases = [
        ("1 3 0 2\n2 0 three 1 4\n", 2, 1, "damaged board"),
        ("1 3 zero 2\n", 1, 1, "damaged board"),
        ("Solution 1: 1 3 ? 2\n", 1, 17, "whole number"),
        ("Solution 1 1 3 0 2\n", 1, 10, "number of the board"),
        (",4,1,3\n", 1, 1, "empty cells"),
        ("N/A,4,1,3\n", 1, 3, "whole number"),
        ("1,3,,2\n", 1, 1, "empty cells"),
        ("[1, 3, -1, 2]", 1, 2, "-1 may be"),
        ("1 3 0.5 2\n", 1, 5, "whole number"),
        ("1 3 0 2\n92\n", 2, 1, "not a board"),
        ("Solution 2: 15863729\n", 1, 13, "not a board"),
        ("1 3 0 2 4\n5 2 4 1 3\n", 2, 1, "some count from 0"),
        ("a2 b4 oops d3\n", 1, 12, "damaged"),
        ("a2 b4 c0 d3\n", 1, 1, "has a 0"),
        ("a2 b4 A2\n", 1, 2, "damaged board"),
        ("a2:b4 c1 d3\n", 1, 2, "damaged board"),
        ("2413\n158:3724\n", 2, 1, "looks like the boards"),
        ("Solution 1: 2413\nSolution 2: 31?2\n", 2, 14, "looks like the boards"),
        ("1Q2/3Q/Q2/2Q1\n", 1, 8, "is 3, and should be 4"),
        ("1Q2/3K/Q3/2Q1\n", 1, 6, "FEN"),
        ("99999999999999999999999Q/2\n", 1, 1, "should be 2"),
        ("0 2 4 1 3\n1 3 0 2", 2, 8, "cut short"),
        ("Q....\n..Q..\n....Q\n.Q...\n...Q.\n\nQ", 7, 2, "cut short"),
    ];
    all_refused(&|| Reader::boards(), &cases);
}

#[test]
fn damaged_lists() {
    let cases = [
        ("\n [[1, 3, 0, 2],\n  [2, 0, 3, 1]", 2, 2, "never closed"),
        (
            "[Some(2), Some(0), Some(3), Some(1)]\n[Some(1), Some(3), Sme(0), Some(2)]",
            2,
            1,
            "looks like",
        ),
        ("[NaN, 3, 0, 2]", 1, 2, "whole number"),
        ("[1, 3, 0, 2)", 1, 12, "whole number"),
        ("['.Q..', '...Q', 'Q...', '..Q.'", 1, 1, "never closed"),
        ("[[[0,1,0,0],[0,0,0,1]],[[1,0,0,0],[0,0,1,0]]]", 1, 4, "2 high"),
    ];
    all_refused(&|| Reader::boards(), &cases);
}

#[test]
fn what_the_caller_must_settle() {
    let kind = |text: &str| Reader::puzzles().read(text.as_bytes()).unwrap_err().kind();
    assert_eq!(kind("b4 d5"), ReadErrorKind::NeedsSize);
    for open in [".x.\n...\n...", ".*.\n...\n..x", "Q..\n.#.\n..x"] {
        assert_eq!(kind(open), ReadErrorKind::NeedsMarks, "{open}");
    }
}

#[test]
fn bytes_that_are_not_text() {
    let cases: [(&[u8], _); 6] = [
        (b"1 3 0 2\n2 \xff 3 1\n", (2, 3)),
        (b"1 3\0", (1, 4)),
        (b"Q\x1b[3", (1, 2)),
        (b"Q\xe2\x99", (1, 2)),
        (b"\xff\xfeQ\0\n", (1, 2)),
        (b"\x1b]0;title\n2413", (1, 1)),
    ];
    for (bytes, place) in cases {
        let error = Reader::boards().read(bytes).unwrap_err();
        assert_eq!((error.line(), error.column()), place, "{error}");
        assert!(error.to_string().chars().all(|character| !character.is_control()));
    }
}

#[test]
fn limits() {
    let past = |reader: Reader, text: &str| reader.read(text.as_bytes()).unwrap_err().kind();
    for text in ["[".repeat(17), "a1 b99999999999999999999".into(), "y\n".repeat(1_000_001)] {
        assert_eq!(past(Reader::boards(), &text), ReadErrorKind::TooLarge);
    }
    let rows = format!("{}\n", "#".repeat(65)).repeat(65);
    assert_eq!(past(Reader::puzzles(), &rows), ReadErrorKind::TooLarge);
    assert_eq!(past(Reader::puzzles().size(8), "Blocked: a65"), ReadErrorKind::TooLarge);
}

#[test]
fn an_error_stays() {
    let mut reader = Reader::boards();
    let error = reader.feed(b"1 3 ? 2\n").unwrap_err();
    assert_eq!(reader.feed(b"1 3 0 2\n"), Err(error));
    assert_eq!(reader.finish(), Err(error));
}
