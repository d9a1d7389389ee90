use const_queens::one;

use crate::is_solution;

#[test]
fn every_size_to_2000_gets_a_solution() {
    for n in (0..=2000).filter(|n| !matches!(n, 2 | 3)) {
        let board = one(n).unwrap();
        assert_eq!((board.size(), board.columns().len(), board.column(n)), (n, n, None));
        assert!(is_solution(board.columns()), "n = {n}");
        assert!(board.columns().map(Some).eq((0..n).map(|row| board.column(row))));
    }
}

#[test]
fn two_and_three_have_none() {
    assert_eq!((one(2), one(3)), (None, None));
}

#[test]
fn the_largest_sizes_do_not_overflow() {
    for n in usize::MAX - 12..=usize::MAX {
        let board = one(n).unwrap();
        // Where the staircases begin, meet and end.
        let rows = (0..5).chain(n / 2 - 5..n / 2 + 5).chain(n - 5..n);
        let queens: Vec<_> = rows.map(|row| (row, board.column(row).unwrap())).collect();
        for (index, &(row, column)) in queens.iter().enumerate() {
            assert!(column < n);
            for &(above, other) in &queens[..index] {
                assert!(other != column && other.abs_diff(column) != row - above, "n = {n}");
            }
        }
        assert_eq!(board.column(usize::MAX), None);
    }
}
