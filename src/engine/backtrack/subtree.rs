//! Each backtracker at work below a prefix: some top rows whose queens are fixed.

use core::convert::Infallible;
use core::ops::ControlFlow;
use std::vec::Vec;

use super::count::Counter;
use super::list;
use crate::board::Board;
use crate::engine::simd::Cpu;
use crate::reference::{scan, sets};
use crate::search::Stepper;

/// The methods that can list.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Backtracker {
    Scan,
    Sets,
    Bitmask,
    Simd(Cpu),
}

/// The prefixes of `depth` rows, in lexicographic order.
#[derive(Clone, Debug)]
pub(crate) struct Prefixes(Stepper);

impl Prefixes {
    pub(crate) fn new(n: usize, depth: usize) -> Self {
        Self(Stepper::new(n, depth.min(n)))
    }

    /// Prefixes with at most some thousands of solutions each: enough to keep vectors full, and few
    /// enough to hold and sort.
    pub(crate) fn for_listing(n: usize) -> Self {
        Self::new(n, n.saturating_sub(9 + n / 4))
    }
}

impl Iterator for Prefixes {
    type Item = Stepper;

    fn next(&mut self) -> Option<Stepper> {
        self.0.step().then(|| self.0.clone())
    }
}

impl Backtracker {
    /// Counts the solutions below one prefix after another.
    pub(crate) fn counter(self) -> impl FnMut(&Stepper) -> u64 {
        let mut simd = None;
        move |prefix| match self {
            Self::Simd(cpu) => simd.get_or_insert_with(|| Counter::new(cpu)).count(&prefix.rest()),
            Self::Bitmask => prefix.rest().count(),
            Self::Scan | Self::Sets => {
                let mut count = 0;
                self.visit(prefix, &mut |_| count += 1);
                count
            }
        }
    }

    /// Lists the solutions below one prefix after another, all from [`Prefixes::for_listing`].
    pub(crate) fn lister(self) -> impl FnMut(&Stepper) -> Vec<Board> {
        let mut simd = None;
        move |prefix| match self {
            Self::Simd(cpu) => {
                let rows = prefix.size() - prefix.columns().len();
                simd.get_or_insert_with(|| list::lister(cpu, rows))(prefix)
            }
            Self::Scan | Self::Sets | Self::Bitmask => {
                let mut boards = Vec::new();
                self.visit(prefix, &mut |columns| boards.push(Board::from_solution(columns)));
                boards
            }
        }
    }

    /// Visits the solutions below `prefix` one by one, without vectors.
    fn visit(self, prefix: &Stepper, found: &mut dyn FnMut(&[u8])) {
        let mut visit = |columns: &[u8]| {
            found(columns);
            ControlFlow::<Infallible>::Continue(())
        };
        let ControlFlow::Continue(()) = match self {
            Self::Scan => scan::list_below(prefix.size(), prefix.columns(), &mut visit),
            Self::Sets => sets::list_below(prefix.size(), prefix.columns(), &mut visit),
            Self::Bitmask | Self::Simd(_) => {
                let mut stepper = prefix.below(prefix.size());
                while stepper.step() {
                    found(stepper.columns());
                }
                return;
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::simd::SimdLevel;
    use crate::limits::MAX_LIST_SIZE;

    /// The textbook method takes too long to reach the first board of a large size, so these
    /// prefixes are the top rows of the board that the formula gives.
    #[test]
    fn paths_of_every_length_list_what_the_textbook_lists() {
        for n in 19..=MAX_LIST_SIZE {
            let depth = Prefixes::for_listing(n).next().unwrap().columns().len();
            let mut prefix = Stepper::new(n, 0);
            for (row, column) in crate::one(n).unwrap().columns().take(depth).enumerate() {
                prefix = prefix.below(row + 1);
                while prefix.step() && usize::from(prefix.columns()[row]) != column {}
            }
            let expected = Backtracker::Sets.lister()(&prefix);
            assert!(!expected.is_empty(), "n = {n}");
            for level in [SimdLevel::Portable, SimdLevel::Avx2, SimdLevel::Avx512] {
                let listed = Backtracker::Simd(Cpu::detect(level)).lister()(&prefix);
                assert!(listed == expected, "n = {n}, {level:?}");
            }
        }
    }
}
