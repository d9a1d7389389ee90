//! Each backtracker at work below a prefix: some top rows whose queens are fixed.

use core::convert::Infallible;
use core::ops::ControlFlow;
use std::vec::Vec;

use super::backtrack::{Counter, Lister};
use super::simd::Cpu;
use crate::board::Board;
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
        let mut lanes = None;
        move |prefix| match self {
            Self::Simd(cpu) => lanes.get_or_insert_with(|| Counter::new(cpu)).count(&prefix.rest()),
            Self::Bitmask => prefix.rest().count(),
            Self::Scan | Self::Sets => {
                let mut count = 0;
                self.visit(prefix, &mut |_| count += 1);
                count
            }
        }
    }

    /// Lists the solutions below one prefix after another.
    pub(crate) fn lister(self) -> impl FnMut(&Stepper) -> Vec<Board> {
        let mut lanes = None;
        move |prefix| match self {
            Self::Simd(cpu) => lanes.get_or_insert_with(|| Lister::new(cpu)).list(prefix),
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
