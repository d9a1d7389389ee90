//! Listing with the SIMD backtracker, which finds its solutions in no order.
//!
//! Each board carries its path: the columns that it chose, the upper rows in the higher bits. So
//! paths sort as boards do.

use core::ops::{BitOr, Shl};
use std::boxed::Box;
use std::vec;
use std::vec::Vec;

use super::stacks::{PATH, Stack, search};
use crate::board::Board;
use crate::engine::simd::{Cpu, unrolled};
use crate::limits::MAX_LIST_SIZE;
use crate::search::Stepper;

const COLUMN_BITS: usize = 5;
const ROWS_PER_FIELD: usize = 32 / COLUMN_BITS;

/// Gives the solutions that start with a prefix, in order.
pub(super) type List = Box<dyn FnMut(&Stepper) -> Vec<Board>>;

/// For prefixes that leave `rows` rows, at most 19. Each field slows the search, so a path has no
/// more than it needs.
pub(super) fn lister(cpu: Cpu, rows: usize) -> List {
    if rows <= Lister::<u64, { PATH + 2 }>::MAX_ROWS {
        Lister::<u64, { PATH + 2 }>::boxed(cpu)
    } else {
        Lister::<u128, { PATH + 3 }>::boxed(cpu)
    }
}

/// `P` is an integer that holds all the fields of a path.
struct Lister<P, const FIELDS: usize> {
    cpu: Cpu,
    stacks: Vec<Stack<FIELDS>>,
    paths: Vec<P>,
}

impl<P, const FIELDS: usize> Lister<P, FIELDS>
where
    P: Copy + Ord + From<u32> + Into<u128> + Shl<u32, Output = P> + BitOr<Output = P> + 'static,
{
    /// The last row needs no room in the path: its queen has the one column that is left.
    const MAX_ROWS: usize = (FIELDS - PATH) * ROWS_PER_FIELD + 1;

    /// The lowest bit, in a path, of the column of the `row`th searched row.
    const fn shift(row: usize) -> usize {
        let from_last = Self::MAX_ROWS - 2 - row;
        from_last / ROWS_PER_FIELD * 32 + from_last % ROWS_PER_FIELD * COLUMN_BITS
    }

    fn boxed(cpu: Cpu) -> List {
        let mut stacks: Vec<_> = (0..Self::MAX_ROWS).map(|_| Stack::new()).collect();
        for (row, stack) in stacks[..Self::MAX_ROWS - 1].iter_mut().enumerate() {
            let shift = Self::shift(row);
            stack.path_shifts[PATH + shift / 32] = Some(shift as u32 % 32);
        }
        let mut lister = Self { cpu, stacks, paths: Vec::new() };
        Box::new(move |prefix| lister.list(prefix))
    }

    fn list(&mut self, prefix: &Stepper) -> Vec<Board> {
        let (plan, given) = (prefix.rest(), prefix.columns());
        let Some(last_row) = plan.rows().len().checked_sub(1) else {
            return vec![Board::from_solution(given)];
        };
        self.paths.clear();
        search(self.cpu, plan.rows(), &mut self.stacks, |solutions| {
            self.paths.extend((0..solutions.len).map(|board| {
                let fields = solutions.fields[PATH..].iter().map(|field| field[board]);
                fields.rfold(P::from(0), |path, field| path << 32 | P::from(field))
            }));
        });
        self.paths.sort_unstable();

        let size = prefix.size();
        // A path is unpacked whole, even where it runs past the board.
        let mut columns = [[0; MAX_LIST_SIZE]; 2];
        columns[0][..given.len()].copy_from_slice(given);
        // The XOR of the vacant columns. Taking out each chosen one leaves the last.
        let vacant =
            (0..size as u8).chain(given.iter().copied()).fold(0, |xor, column| xor ^ column);
        let board = |&path: &P| {
            let chosen = &mut columns.as_flattened_mut()[given.len()..][..Self::MAX_ROWS];
            let mut last = vacant;
            unrolled!(field in 0..FIELDS - PATH => {
                unrolled!(row in 0..ROWS_PER_FIELD => {
                    let row = field * ROWS_PER_FIELD + row;
                    chosen[row] = (path.into() >> Self::shift(row)) as u8 % 32;
                    last ^= chosen[row];
                });
            });
            chosen[last_row] = last;
            Board::from_array(columns[0], size)
        };
        self.paths.iter().map(board).collect()
    }
}
