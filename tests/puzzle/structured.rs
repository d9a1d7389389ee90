//! Puzzles that a person sees through at a glance, and plain backtracking never does.

use core::task::Poll;

use const_queens::{Board, Puzzle, Square};
use proptest::prelude::*;

use crate::{is_solution, seeded};

/// About 30 ms of search.
const MOVES: u32 = 300_000;

/// The puzzle whose open squares are those that `open` accepts, in all eight orientations.
fn orientations(n: usize, open: impl Fn(usize, usize) -> bool) -> impl Iterator<Item = Puzzle> {
    let empty = Puzzle::new(n).unwrap();
    (0..8).map(move |way| {
        let flip = |index, bit: u8| if way & bit == 0 { index } else { n - 1 - index };
        let blocked = |&Square { row, column }: &Square| {
            let (row, column) = (flip(row, 1), flip(column, 2));
            !if way & 4 == 0 { open(row, column) } else { open(column, row) }
        };
        empty.open_squares().filter(blocked).try_fold(empty, Puzzle::block).unwrap()
    })
}

#[track_caller]
fn assert_unsolvable(n: usize, open: impl Fn(usize, usize) -> bool) {
    for puzzle in orientations(n, open) {
        assert_eq!(puzzle.completions().step_within(MOVES), Poll::Ready(None), "\n{puzzle}");
    }
}

#[track_caller]
fn assert_solvable(n: usize, open: impl Fn(usize, usize) -> bool) {
    for puzzle in orientations(n, open) {
        let mut completions = puzzle.completions();
        let boards: [Board<64>; 2] = [(); 2].map(|()| match completions.step_within(MOVES) {
            Poll::Ready(Some(board)) => board,
            other => panic!("{other:?} for\n{puzzle}"),
        });
        assert_ne!(boards[0], boards[1]);
        for board in boards {
            let columns = board.columns().iter().map(|&column| usize::from(column));
            assert!(board.size() == n && is_solution(columns.clone()));
            assert!(
                columns.enumerate().all(|(row, column)| puzzle.is_open(Square::new(row, column)))
            );
        }
    }
}

#[test]
fn too_few_rows_for_some_columns() {
    assert_unsolvable(22, |_, column| column > 0);
    assert_unsolvable(24, |row, column| column >= 4 || row < 3);
    assert_unsolvable(64, |row, column| column >= 6 || row < 5);
    assert_unsolvable(32, |row, column| row >= 18 || column < 17);
    assert_unsolvable(32, |row, column| row % 2 == 0 || column * 7 % 32 < 15);
}

#[test]
fn other_blocked_squares_do_not_hide_the_reason() {
    let mut random = seeded();
    let open: Vec<bool> = (0..48 * 48).map(|_| random.random_ratio(3, 5)).collect();
    assert_unsolvable(48, |row, column| open[48 * row + column] && (row % 2 == 0 || column < 23));
}

#[test]
fn too_few_diagonals() {
    assert_unsolvable(22, |row, column| row.abs_diff(column) <= 10);
    assert_unsolvable(34, |row, column| (row + column) % 2 == 0);
    // There are enough diagonals here, but the queens cannot average out on the main one.
    assert_unsolvable(40, |row, column| row < column + 18);
}

#[test]
fn just_enough_rows_for_some_columns() {
    for (n, k) in [(32, 8), (48, 8), (64, 12)] {
        assert_solvable(n, |row, column| column >= k || row < k);
    }
}

#[test]
fn barely_enough_diagonals() {
    assert_solvable(48, |row, column| row.abs_diff(column) <= 25);
}
