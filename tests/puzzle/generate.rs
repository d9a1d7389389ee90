use const_queens::{Puzzle, Square, random, solutions};

fn with_queens(n: usize, mut queens: impl Iterator<Item = Square>) -> Puzzle {
    queens.try_fold(Puzzle::new(n).unwrap(), Puzzle::place).unwrap()
}

/// Checks a generated puzzle with `count`, which may stop at two completions.
fn assert_unique_and_minimal(n: usize, seed: u64, count: impl Fn(Puzzle) -> usize) {
    let puzzle = Puzzle::generate(n, seed).unwrap();
    assert_eq!(puzzle, with_queens(n, puzzle.queens()));
    assert_eq!((count(puzzle), puzzle.complete()), (1, random(n, seed)), "{puzzle:?}");
    for spare in puzzle.queens() {
        let others = puzzle.queens().filter(|&queen| queen != spare);
        assert!(count(with_queens(n, others)) > 1, "{spare} of {puzzle:?}");
    }
}

#[test]
fn one_listed_solution_fits_a_small_puzzle_and_no_queen_is_spare() {
    for n in [0, 1, 4, 5, 6, 7, 8, 9, 10] {
        for seed in (0..20).chain([u64::MAX]) {
            assert_unique_and_minimal(n, seed, |puzzle| {
                let fits = |columns: &[u8]| {
                    puzzle.queens().all(|queen| usize::from(columns[queen.row]) == queen.column)
                };
                solutions(n).filter(|board| fits(board.columns())).count()
            });
        }
    }
}

#[test]
fn a_large_puzzle_has_one_completion_and_no_spare_queen() {
    for n in 11..=64 {
        assert_unique_and_minimal(n, n as u64, |puzzle| puzzle.completions().take(2).count());
    }
}

#[test]
fn a_size_with_no_board_has_no_puzzle() {
    for n in [2, 3, 65, usize::MAX] {
        assert_eq!(Puzzle::generate(n, 0), None);
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_in_a_const_and_others_differ() {
    const LEVEL: Option<Puzzle> = Puzzle::generate(8, 7);
    assert_eq!(LEVEL, Puzzle::generate(8, 7));
    let levels: std::collections::HashSet<_> =
        (0..100).map(|seed| Puzzle::generate(8, seed)).collect();
    assert!(levels.len() > 90, "{}", levels.len());
}
