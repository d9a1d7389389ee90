use core::ops::ControlFlow;
use core::task::Poll;

use const_queens::reference::{scan, sets};
use const_queens::{Board, Queens, checked_solutions, nth, one, solutions};

use crate::naive;

#[test]
fn tables_and_search_list_what_the_textbook_lists() {
    for n in 0..=13 {
        let mut boards = solutions(n);
        let _: ControlFlow<()> = sets::list(n, |columns| {
            assert_eq!(boards.next().as_ref().map(Board::columns), Some(columns), "n = {n}");
            ControlFlow::Continue(())
        });
        assert_eq!((boards.next(), boards.next()), (None, None), "n = {n}");
    }
}

#[test]
fn the_first_boards_of_large_sizes_are_the_textbook_ones() {
    for n in [14, 15, 16, 19, 21, 23] {
        let first = scan::list(n, |columns| ControlFlow::Break(columns.to_vec()));
        assert_eq!(first.break_value().as_deref(), nth(n, 0).as_ref().map(Board::columns));
    }
}

#[test]
fn lookups_by_index_match_the_list() {
    for n in 0..=10 {
        let expected = naive(n);
        for (index, columns) in (0..).zip(&expected) {
            assert_eq!(nth(n, index).unwrap().columns(), columns);
        }
        assert_eq!(nth(n, expected.len() as u64), None);
    }
    assert_eq!(nth(13, 1000), solutions(13).take(1001).last());
}

#[test]
fn an_index_or_size_out_of_range_is_none() {
    for (n, index) in [(8, 1 << 32), (8, u64::MAX), (13, 73_712), (14, u64::MAX), (33, 0)] {
        assert_eq!(nth(n, index), None, "n = {n}, index = {index}");
    }
    assert_eq!(nth(usize::MAX, 0), None);
    assert!(checked_solutions(32).is_some() && checked_solutions(33).is_none());
}

#[test]
fn fixed_sizes_read_the_same_tables() {
    fn check<const N: usize, const LEN: usize>() {
        let boards: [Board<N>; LEN] = Queens::<N>::all();
        assert!(boards.into_iter().eq(solutions(N)), "N = {N}");
        assert!((0..).map_while(Queens::<N>::get).eq(boards), "N = {N}");
    }
    check::<0, 1>();
    check::<1, 1>();
    check::<3, 0>();
    check::<7, 40>();
    check::<8, 92>();
    check::<12, 14_200>();
}

#[test]
fn skipping_keeps_the_place_and_the_size_hint() {
    for (n, count) in [(8, 92), (13, 73_712)] {
        let mut boards = solutions(n);
        assert_eq!(boards.size_hint(), (count, Some(count)));
        assert_eq!(boards.nth(10), nth(n, 10));
        assert_eq!(boards.next(), nth(n, 11));
        assert_eq!(boards.size_hint(), (count - 12, Some(count - 12)));
        assert_eq!((boards.nth(usize::MAX), boards.next()), (None, None));
        assert_eq!(boards.size_hint(), (0, Some(0)));
    }
    assert_eq!(solutions(15).size_hint(), (0, None));
}

#[test]
#[should_panic(expected = "checked_solutions")]
fn listing_past_the_limit_names_the_way_out() {
    let _ = solutions(33);
}

#[test]
#[cfg(feature = "alloc")]
fn the_classic_answer_has_a_string_for_each_row() {
    use const_queens::solve_n_queens;

    assert_eq!(solve_n_queens(0), [Vec::<String>::new()]);
    assert_eq!(solve_n_queens(1), [["Q"]]);
    assert!(solve_n_queens(3).is_empty());
    assert_eq!(solve_n_queens(5)[0], ["Q....", "..Q..", "....Q", ".Q...", "...Q."]);
}

#[test]
fn a_budget_of_moves_changes_no_board() {
    for n in [0, 1, 3, 6, 13, 15] {
        for moves in [1, 2, 77, u32::MAX] {
            let (mut paused, mut plain) = (solutions(n), solutions(n));
            for _ in 0..30 {
                let board = loop {
                    if let Poll::Ready(board) = paused.step_within(moves) {
                        break board;
                    }
                    assert_eq!(paused.clone().next(), plain.clone().next());
                    assert_eq!(paused.size_hint(), plain.size_hint());
                };
                assert_eq!(board, plain.next(), "n = {n}, moves = {moves}");
            }
        }
    }
}

#[test]
fn a_move_places_one_queen() {
    // The textbook search places 111 queens on the way to the first board of size 13.
    assert!(solutions(13).step_within(110).is_pending());
    assert_eq!(solutions(13).step_within(111), Poll::Ready(nth(13, 0)));
    assert!(solutions(8).step_within(0).is_pending() && solutions(13).step_within(0).is_pending());

    let mut paused = solutions(13);
    assert!(paused.step_within(50).is_pending());
    assert_eq!((paused.clone().nth(2), paused.nth(9_000)), (nth(13, 2), nth(13, 9_000)));
}

/// Row by row, none of these would end.
#[test]
fn the_formula_skips_rows_at_once() {
    let (board, last) = (one(usize::MAX).unwrap(), usize::MAX - 1);
    let mut columns = board.columns();
    assert_eq!((columns.clone().last(), columns.clone().count()), (board.column(last), last + 1));
    assert_eq!(columns.nth(last / 2), board.column(last / 2));
    assert_eq!(columns.nth_back(last / 4), board.column(last - last / 4));
    assert_eq!((columns.nth(last), columns.next_back(), columns.len()), (None, None, 0));
}
