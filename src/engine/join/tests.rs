//! The join against the backtracker, on pieces of boards too large to count whole.

use std::vec::Vec;

use super::quarters::Quarters;
use super::split::{Middle, Pattern, Split, Unit};
use super::worker::Worker;
use crate::engine::backtrack::Counter;
use crate::engine::simd::{Cpu, SimdLevel};
use crate::search::Plan;
use crate::{Puzzle, Square, known};

fn cpus() -> [Cpu; 3] {
    [SimdLevel::Portable, SimdLevel::Avx2, SimdLevel::Avx512].map(Cpu::detect)
}

/// The solutions that have these four arms, by blocking every other square.
fn backtrack(n: usize, unit: Unit, [north, south]: [Pattern; 2]) -> u64 {
    let half = n / 2;
    let out = |line: usize| if line < half { half - 1 - line } else { line - (n - half) };
    let has = |pattern: Pattern, line: usize| pattern >> out(line) & 1 == 1;
    let is_middle = |line: usize| n % 2 == 1 && line == half;
    let allowed = |row: usize, column: usize| match unit.west.middle {
        Middle::Centre if is_middle(row) || is_middle(column) => row == column,
        Middle::West(far) if is_middle(row) => column == half - 1 - far,
        Middle::West(far) if is_middle(column) => row < half && out(row) < far && has(north, row),
        _ => {
            let (top, west) = (row < half, column < half);
            has(if top { north } else { south }, row) == west
                && has(if west { unit.west.columns } else { unit.east }, column) == top
        }
    };
    let mut puzzle = Puzzle::new(n).unwrap();
    for (row, column) in (0..n * n).map(|square| (square / n, square % n)) {
        if !allowed(row, column) {
            puzzle = puzzle.block(Square::new(row, column)).unwrap();
        }
    }
    let open: Vec<u32> = puzzle.open_rows().iter().map(|&open| open as u32).collect();
    Counter::new(Cpu::detect(SimdLevel::Avx512)).count(&Plan::new(&open, 0))
}

/// Compares the first piece that has solutions, in a fixed sequence of units with quarters small
/// enough to be quick.
fn compare_a_piece(n: usize, centre: bool) {
    let split = Split::new(n);
    let mut quarters = Quarters::new(cpus()[2], &split, &[]);
    let mut state = n as u64;
    let mut random = |below: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 32) % below
    };
    loop {
        let unit = split.unit(random(split.len()));
        let queens = unit.east.count_ones() as usize;
        if (unit.west.middle == Middle::Centre) != centre || queens != n / 4 {
            continue;
        }
        let halves = quarters.of(unit).unwrap();
        let [north, south] = halves.map(|sides| {
            let size = |&rows: &Pattern| {
                sides.west.using(rows).keys().len()
                    * sides.east.using(split.complement(rows)).keys().len()
            };
            let mut arms = split.patterns(sides.west.queens()).to_vec();
            arms.retain(|rows| split.standing(unit.west, *rows).is_some() && size(rows) > 0);
            arms.sort_by_key(size);
            arms.get(arms.len() / 8).copied()
        });
        let (Some(north), Some(south)) = (north, south) else { continue };
        let standing = |arm| split.standing(unit.west, arm).unwrap();
        let weight = split.weight(unit, standing(north), standing(south));
        let expected = weight * backtrack(n, unit, [north, south]);
        for cpu in cpus() {
            let joined = Worker::new(cpu, &split, usize::MAX).count_with_arms(
                unit,
                halves,
                [&[north], &[south]],
            );
            assert_eq!(joined, Ok(expected), "n = {n}, {unit:?}, {cpu:?}");
        }
        if expected > 0 {
            return;
        }
    }
}

#[test]
fn pieces_of_every_even_size_match_the_backtracker() {
    (16..=28).step_by(2).for_each(|n| compare_a_piece(n, true));
}

#[test]
fn pieces_of_every_odd_size_match_the_backtracker() {
    for n in (17..=27).step_by(2) {
        compare_a_piece(n, false);
        compare_a_piece(n, true);
    }
}

/// Only the largest sizes need several batches, so here the batches are tiny instead.
#[test]
fn batches_and_unshared_quarters_lose_nothing() {
    for (n, cpu) in [11, 12].into_iter().flat_map(|n| cpus().map(|cpu| (n, cpu))) {
        let split = Split::new(n);
        let mut quarters = Quarters::new(cpu, &split, &[]);

        let mut worker = Worker::new(cpu, &split, 5);
        let units = (0..split.len()).map(|index| split.unit(index));
        let total: u64 =
            units.map(|unit| worker.count(unit, quarters.of(unit).unwrap()).unwrap()).sum();
        assert_eq!(Some(total), known::total(n), "{cpu:?}");
    }
}
