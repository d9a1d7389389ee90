//! The tables that `build.rs` generated, and the proof at compile time that they are right.

use static_assertions::{const_assert, const_assert_eq};

use crate::board::Board;
use crate::limits::{MAX_STORED_BOARDS_SIZE, MAX_TABLE_SIZE};
use crate::{known, search};

mod pack;
mod queens;

pub use queens::Queens;

// Defines `COUNTS` and `packed(n)`.
include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// The stored number of solutions for `n`.
#[inline]
pub(crate) const fn count(n: usize) -> Option<u64> {
    const STORED: &[u32] = &COUNTS;
    if n < STORED.len() { Some(STORED[n] as u64) } else { None }
}

/// Every board of one size.
///
/// Board k of Q is the mirror image of board Q − 1 − k, so only the first half is stored.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Table {
    size: usize,
    count: usize,
    bytes: &'static [u8],
}

impl Table {
    #[inline]
    pub(crate) const fn of(size: usize) -> Option<Self> {
        match (count(size), packed(size)) {
            (Some(count), Some(bytes)) => Some(Self { size, count: count as usize, bytes }),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn get<const CAPACITY: usize>(self, index: u64) -> Option<Board<CAPACITY>> {
        if index >= self.count as u64 {
            return None;
        }
        let (index, opposite) = (index as usize, self.count - 1 - index as usize);
        let mirrored = opposite < index;
        let index = if mirrored { opposite } else { index };
        let spacing = pack::spacing(self.size, usize::BITS);
        let Some(columns) = pack::unpack(self.bytes, self.size, index / spacing) else {
            return None;
        };
        let mut board = Board::from_array(columns, self.size);
        if index % spacing > 0 {
            board = later(board, index % spacing);
        }
        Some(if mirrored { board.mirror() } else { board })
    }
}

/// The solution that comes `steps` after `board`.
const fn later<const CAPACITY: usize>(board: Board<CAPACITY>, mut steps: usize) -> Board<CAPACITY> {
    let mut stepper = search::Stepper::at(board.columns());
    while steps > 0 && stepper.step() {
        steps -= 1;
    }
    Board::from_solution(stepper.columns())
}

macro_rules! assert_published {
    ($count:expr; $($n:literal)*) => {
        $(const_assert_eq!($count($n), known::total($n).unwrap());)*
    };
}

const fn generated(n: usize) -> u64 {
    count(n).unwrap()
}

const_assert_eq!(COUNTS.len(), MAX_TABLE_SIZE + 1);
assert_published!(generated; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14);
assert_published!(search::count; 0 1 2 3 4 5 6 7 8);

/// Whether the far end of each table, up to `size`, unpacks to a solution.
const fn unpacks(size: usize) -> bool {
    let table = Table::of(size).unwrap();
    let sound = match table.get::<{ MAX_STORED_BOARDS_SIZE }>(table.count as u64 / 2) {
        Some(board) => Board::<{ MAX_STORED_BOARDS_SIZE }>::new(board.columns()).is_ok(),
        None => table.count == 0,
    };
    sound && (size == 0 || unpacks(size - 1))
}

const_assert!(unpacks(MAX_STORED_BOARDS_SIZE));

/// The bytes of all the tables of boards from size `from` to size `to`.
const fn bytes(from: usize, to: usize) -> usize {
    let own = if let Some(bytes) = packed(from) { bytes.len() } else { 0 };
    if from < to { own + bytes(from + 1, to) } else { own }
}

const_assert_eq!(bytes(8, 8), 92);
const_assert_eq!(bytes(0, 11), 7_118);
const_assert!(bytes(12, 12) as u32 == if usize::BITS > 16 { 28_400 } else { 1_776 });
