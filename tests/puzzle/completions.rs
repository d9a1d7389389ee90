use core::task::Poll;

use const_queens::{Board, Puzzle, Square, known, one};
use proptest::prelude::*;
use proptest::test_runner::TestRng;

use crate::{is_solution, seeded};

/// A puzzle, and the same rules in a form that owes nothing to it.
struct Case {
    puzzle: Puzzle,
    allowed: Vec<Vec<bool>>,
}

impl Case {
    fn new(n: usize) -> Self {
        Self { puzzle: Puzzle::new(n).unwrap(), allowed: vec![vec![true; n]; n] }
    }

    fn place_at_random(&mut self, queens: usize, random: &mut TestRng) {
        let n = self.puzzle.size();
        let mut placed = 0;
        while placed < queens {
            let (row, column) = (random.random_range(0..n), random.random_range(0..n));
            if let Ok(puzzle) = self.puzzle.place(Square::new(row, column)) {
                self.puzzle = puzzle;
                self.allowed[row] = (0..n).map(|other| other == column).collect();
                placed += 1;
            }
        }
    }

    fn block(&mut self, mut wanted: impl FnMut(usize, usize) -> bool) {
        let n = self.puzzle.size();
        for (row, column) in (0..n * n).map(|at| (at / n, at % n)) {
            if wanted(row, column)
                && let Ok(puzzle) = self.puzzle.block(Square::new(row, column))
            {
                self.puzzle = puzzle;
                self.allowed[row][column] = false;
            }
        }
    }

    fn naive(&self, above: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
        let row = above.len();
        let Some(allowed) = self.allowed.get(row) else { return found.push(above.clone()) };
        for column in (0..allowed.len() as u8).filter(|&column| allowed[column as usize]) {
            let attacks = |(other_row, &other): (usize, &u8)| {
                other == column || other.abs_diff(column) as usize == row - other_row
            };
            if !above.iter().enumerate().any(attacks) {
                above.push(column);
                self.naive(above, found);
                above.pop();
            }
        }
    }

    /// Returns the number of completions.
    fn assert_matches_naive(&self) -> usize {
        let mut expected = Vec::new();
        self.naive(&mut Vec::new(), &mut expected);
        let mut completions = self.puzzle.completions();
        let mut boards: Vec<_> = completions.by_ref().collect();
        assert_eq!(completions.next(), None);
        assert_eq!(self.puzzle.complete(), boards.first().copied());
        assert_eq!(self.puzzle.count(), expected.len() as u64);
        boards.sort();
        assert!(boards.iter().map(Board::columns).eq(&expected), "{:?}", self.puzzle);
        expected.len()
    }

    fn assert_first_few_are_right(&self, few: usize) {
        let boards: Vec<_> = self.puzzle.completions().take(few).collect();
        assert_eq!(boards.len(), few, "{:?}", self.puzzle);
        for (index, board) in boards.iter().enumerate() {
            let columns = board.columns().iter().map(|&column| usize::from(column));
            assert_eq!(board.size(), self.puzzle.size());
            assert!(is_solution(columns.clone()) && !boards[..index].contains(board));
            assert!(columns.zip(&self.allowed).all(|(column, allowed)| allowed[column]));
        }
    }
}

#[test]
fn queens_on_b4_and_d5_have_two_completions() {
    const COUNT: u64 = {
        let Ok(puzzle) = Puzzle::new(8) else { panic!() };
        let Ok(puzzle) = puzzle.place(Square::new(4, 1)) else { panic!() };
        let Ok(puzzle) = puzzle.place(Square::new(3, 3)) else { panic!() };
        puzzle.count()
    };
    assert_eq!(COUNT, 2);
}

#[test]
fn an_empty_board_has_every_solution() {
    for n in 0..=9 {
        assert_eq!(Some(Case::new(n).assert_matches_naive() as u64), known::total(n));
    }
    assert_eq!(Some(Puzzle::new(12).unwrap().count()), known::total(12));
}

#[test]
fn small_puzzles_match_a_naive_solver() {
    let mut random = seeded();
    let mut solvable = 0;
    for trial in 0..600 {
        let mut case = Case::new(1 + trial % 9);
        case.place_at_random(random.random_range(0..=case.puzzle.size() / 3), &mut random);
        let density = random.random_range(0..50);
        case.block(|_, _| random.random_ratio(density, 100));
        solvable += usize::from(case.assert_matches_naive() > 0);
    }
    assert!((100..500).contains(&solvable), "{solvable}");
}

/// A known solution keeps its squares, and a few rows are opened up.
#[test]
fn wide_puzzles_match_a_naive_solver() {
    let mut random = seeded();
    for n in [31, 32, 33, 63, 64] {
        let planted = one(n).unwrap();
        let freed: Vec<_> = (n - 8..n).map(|row| planted.column(row)).collect();
        let mut case = Case::new(n);
        case.block(|row, column| {
            let open = row >= n - 8 && freed.contains(&Some(column));
            planted.column(row) != Some(column) && !open && random.random_ratio(299, 300)
        });
        assert!(case.assert_matches_naive() > 0);
    }
}

#[test]
fn every_empty_board_is_completed() {
    (4..=64).for_each(|n| Case::new(n).assert_first_few_are_right(2));
}

#[test]
fn large_easy_puzzles_are_completed() {
    let mut random = seeded();
    for n in [32, 64] {
        for trial in 0..200 {
            let mut case = Case::new(n);
            case.place_at_random(trial % (n / 4 + 1), &mut random);
            case.assert_first_few_are_right(3);
        }
    }
}

#[test]
fn a_budget_changes_no_board() {
    let mut random = seeded();
    for trial in 0..40 {
        let mut case = Case::new([6, 40][trial % 2]);
        case.block(|_, _| random.random_ratio([20, 70][trial % 2], 100));
        for budget in [1, 7, 500, 8_001] {
            let mut completions = case.puzzle.completions();
            let boards = core::iter::repeat_with(|| completions.step_within(budget))
                .filter_map(|poll| if let Poll::Ready(board) = poll { Some(board) } else { None })
                .map_while(|board| board);
            assert!(boards.take(3).eq(case.puzzle.completions().take(3)), "{:?}", case.puzzle);
        }
    }
}

#[test]
fn a_move_places_one_queen() {
    let mut completions = Puzzle::from_grid(".Q../...Q/Q.../..Q.").completions();
    for moves in [0, 1, 2, 0] {
        assert_eq!(completions.step_within(moves), Poll::Pending);
    }
    assert!(matches!(completions.step_within(1), Poll::Ready(Some(_))));
    assert_eq!(completions.step_within(1), Poll::Ready(None));
}
