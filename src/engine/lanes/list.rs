//! Listing with the SIMD backtracker, which finds its solutions in no order.
//!
//! Each board carries its path: for every row, how many free squares it passed over. With the upper
//! rows in the higher bits, paths sort as boards do, and following one gives the board back.

use std::vec;
use std::vec::Vec;

use super::{PATH, Stack, search};
use crate::board::Board;
use crate::engine::simd::{Cpu, dispatch};
use crate::search::{MAX_LIST_SIZE, Plan, Stepper};

const FIELDS: usize = PATH + 2;

/// Where a row's digit lies in a path, by the number of rows below it. A row with `r` below has
/// `r + 1` columns to choose from, and no digit straddles the two 32-bit fields.
const DIGITS: [u64; Lister::MAX_ROWS] = {
    let mut digits = [0; Lister::MAX_ROWS];
    let (mut below, mut shift) = (1, 0);
    while below < digits.len() {
        let width = below.ilog2() + 1;
        if shift < 32 && shift + width > 32 {
            shift = 32;
        }
        digits[below] = ((1 << width) - 1) << shift;
        shift += width;
        below += 1;
    }
    digits
};

/// Lists the boards below prefix after prefix, in the same memory.
pub(crate) struct Lister {
    cpu: Cpu,
    stacks: Vec<Stack<FIELDS>>,
    paths: Vec<u64>,
}

impl Lister {
    /// The most rows that a path can record.
    pub(crate) const MAX_ROWS: usize = 17;

    pub(crate) fn new(cpu: Cpu) -> Self {
        Self { cpu, stacks: vec![], paths: vec![] }
    }

    /// The solutions that start with `prefix`, in order. It leaves at most [`Self::MAX_ROWS`] rows.
    pub(crate) fn list(&mut self, prefix: &Stepper) -> Vec<Board> {
        let plan = prefix.rest();
        let rows = plan.rows();
        if rows.is_empty() {
            return vec![Board::from_solution(prefix.columns())];
        }
        self.stacks.resize(rows.len(), Stack::EMPTY);
        for (stack, digit) in self.stacks.iter_mut().rev().zip(DIGITS) {
            let one = digit & digit.wrapping_neg();
            stack.pass[PATH..].copy_from_slice(&[one as u32, (one >> 32) as u32]);
        }
        self.paths.clear();
        let record = |solutions: &Stack<FIELDS>| {
            let [.., low, high] = &solutions.fields;
            let halves = low.iter().zip(high).take(solutions.len);
            self.paths.extend(halves.map(|(&low, &high)| u64::from(high) << 32 | u64::from(low)));
        };
        dispatch!(self.cpu, simd => search(simd, rows, &mut self.stacks, record));
        self.paths.sort_unstable();

        let mut start = [0; MAX_LIST_SIZE];
        start[..prefix.columns().len()].copy_from_slice(prefix.columns());
        self.paths.iter().map(|&path| follow(path, &plan, start, prefix.columns().len())).collect()
    }
}

/// Fills `columns` from `row` on by following `path` through `plan`, which has no gaps.
fn follow(path: u64, plan: &Plan, mut columns: [u8; MAX_LIST_SIZE], mut row: usize) -> Board {
    let (mut taken, mut left, mut right) = (0, 0, 0);
    for (next, digit) in plan.rows().iter().zip(DIGITS[..plan.rows().len()].iter().rev()) {
        let mut free: u32 = next.open & !(taken | left | right);
        for _ in 0..(path & digit).wrapping_shr(digit.trailing_zeros()) {
            free &= free - 1;
        }
        columns[row] = free.trailing_zeros() as u8;
        let queen = free & free.wrapping_neg();
        (taken, left, right) = (taken | queen, (left | queen) << 1, (right | queen) >> 1);
        row += 1;
    }
    Board::from_array(columns, row)
}
