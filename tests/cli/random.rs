//! Boards and puzzles from a seed.

use std::collections::{HashMap, HashSet};

use const_queens::{Puzzle, random};

use crate::{Outcome, QUEENS, answer, command, queens};

fn draws(size: usize, seed: u64, limit: usize) -> Vec<String> {
    let text = answer(&format!("random {size} --seed {seed} --limit {limit} --format perm"));
    text.lines().map(String::from).collect()
}

#[test]
fn the_first_board_is_that_of_the_library() {
    for (size, seed) in [(1, 0), (4, 1), (8, 0), (14, u64::MAX), (15, 2), (64, 3)] {
        let grid = format!("{}\n", random(size, seed).unwrap());
        assert_eq!(answer(&format!("random {size} --seed {seed}")), grid);
        assert!(answer(&format!("random {size} --seed {seed} --limit 3")).starts_with(&grid));
    }
}

#[test]
fn a_seed_keeps_its_draws() {
    assert_eq!(draws(8, 1, 3), ["5 1 6 0 2 4 7 3", "2 5 3 1 7 4 6 0", "6 1 3 0 7 4 2 5"]);
    assert_eq!(draws(20, 1, 9)[..4], draws(20, 1, 4));
}

#[test]
fn draws_are_even_and_independent() {
    // Size 6 has four boards, so each of the 16 pairs is due 1000 times, give or take 31.
    let (boards, mut pairs) = (draws(6, 7, 32_000), HashMap::new());
    boards.chunks(2).for_each(|pair| *pairs.entry(pair).or_insert(0) += 1);
    assert_eq!(pairs.len(), 16);
    assert!(pairs.values().all(|times| (870..1130).contains(times)), "{pairs:?}");
}

#[test]
fn neighbouring_seeds_share_no_board() {
    let boards: HashSet<_> = (0..8).flat_map(|seed| draws(24, seed, 25)).collect();
    assert_eq!(boards.len(), 8 * 25);
}

#[test]
fn each_run_picks_its_own_seed() {
    assert_ne!(answer("random 40"), answer("random 40"));
    assert_ne!(answer("puzzle 20"), answer("puzzle 20"));
}

#[test]
fn a_limit_is_the_number_of_boards() {
    assert_eq!(answer("random 8 --limit 0 --format json"), "[]\n");
    assert_eq!(answer("random 4 --limit 5 --format svg").matches("#board").count(), 5);
}

#[test]
fn a_puzzle_is_that_of_the_library() {
    for (size, seed) in [(1, 0), (8, 1), (15, u64::MAX), (64, 2)] {
        let grid = format!("{}\n", Puzzle::generate(size, seed).unwrap());
        assert_eq!(answer(&format!("puzzle {size} --seed {seed}")), grid);
    }
}

#[test]
fn complete_finds_the_one_answer_of_a_puzzle() {
    for size in (1..=12).chain([20, 64]).filter(|size| ![2, 3].contains(size)) {
        let mut puzzle = command(QUEENS, &format!("puzzle {size} --seed 5")).spawn().unwrap();
        let all =
            Outcome::of(command(QUEENS, "complete --all").stdin(puzzle.stdout.take().unwrap()));
        assert!(puzzle.wait().unwrap().success());
        assert_eq!(all.stdout, answer(&format!("random {size} --seed 5")), "{all:?}");
    }
}

#[test]
fn sizes_2_and_3_are_status_1() {
    for form in ["random N", "random N --format json --seed 1", "random N --limit 0", "puzzle N"] {
        queens(&form.replace('N', "2")).assert_refused(1, "size 2 has no solution");
        queens(&form.replace('N', "3")).assert_refused(1, "size 3 has no solution");
    }
}
