//! Listing with the SIMD backtracker, which finds its solutions in no order.
//!
//! Each board carries its path: the columns that it chose, the upper rows in the higher bits. So
//! paths sort as boards do.

use std::vec;
use std::vec::Vec;

use super::{PATH, Stack, search};
use crate::board::Board;
use crate::engine::simd::{Cpu, unrolled};
use crate::limits::MAX_LIST_SIZE;
use crate::search::Stepper;

const FIELDS: usize = PATH + 2;
const COLUMN_BITS: usize = 5;
const ROWS_PER_FIELD: usize = 32 / COLUMN_BITS;
/// The most rows that are searched at once. The last one needs no place in the path.
const MAX_ROWS: usize = 2 * ROWS_PER_FIELD + 1;

/// Where the column of the `row`th searched row lies in a path.
const fn shift(row: usize) -> usize {
    let from_last = MAX_ROWS - 2 - row;
    from_last / ROWS_PER_FIELD * 32 + from_last % ROWS_PER_FIELD * COLUMN_BITS
}

/// Lists the boards below prefix after prefix, in the same memory.
pub(crate) struct Lister {
    cpu: Cpu,
    stacks: Vec<Stack<FIELDS>>,
    paths: Vec<u64>,
}

impl Lister {
    pub(crate) fn new(cpu: Cpu) -> Self {
        let mut stacks: Vec<_> = (0..MAX_ROWS).map(|_| Stack::new()).collect();
        for (row, stack) in stacks[..MAX_ROWS - 1].iter_mut().enumerate() {
            stack.path_shifts[PATH + shift(row) / 32] = Some(shift(row) as u32 % 32);
        }
        Self { cpu, stacks, paths: vec![] }
    }

    /// The solutions that start with `prefix`, in order.
    pub(crate) fn list(&mut self, prefix: &Stepper) -> Vec<Board> {
        let mut boards = vec![];
        let mut longer = prefix.below(prefix.size().saturating_sub(MAX_ROWS));
        while longer.step() {
            self.append(&longer, &mut boards);
        }
        boards
    }

    /// `prefix` leaves at most `MAX_ROWS` rows.
    fn append(&mut self, prefix: &Stepper, boards: &mut Vec<Board>) {
        let (plan, given) = (prefix.rest(), prefix.columns());
        let Some(chosen) = plan.rows().len().checked_sub(1) else {
            return boards.push(Board::from_solution(given));
        };
        self.paths.clear();
        let record = |solutions: &Stack<FIELDS>| {
            let [.., low, high] = &solutions.fields;
            let halves = low.iter().zip(high).take(solutions.len);
            self.paths.extend(halves.map(|(&low, &high)| u64::from(high) << 32 | u64::from(low)));
        };
        search(self.cpu, plan.rows(), &mut self.stacks, record);
        self.paths.sort_unstable();

        let size = prefix.size();
        let mut columns = [0; MAX_LIST_SIZE];
        columns[..given.len()].copy_from_slice(given);
        // The last queen has the one column that is left.
        let vacant =
            (0..size as u8).chain(given.iter().copied()).fold(0, |xor, column| xor ^ column);
        boards.reserve(self.paths.len());
        for path in &self.paths {
            let (rest, mut last) = (&mut columns[given.len()..][..MAX_ROWS], vacant);
            for field in 0..2 {
                unrolled!(row in 0..ROWS_PER_FIELD => {
                    let column = (path << (32 * field) >> shift(row)) as u8 % 32;
                    rest[field * ROWS_PER_FIELD + row] = column;
                    last ^= column;
                });
            }
            rest[chosen] = last;
            boards.push(Board::from_array(columns, size));
        }
    }
}
