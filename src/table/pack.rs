//! The table of a small size: a board of the first half of the list in four bytes at most.
//!
//! A board is stored as the swaps that make it from the columns 0, 1, 2, …: each row in turn trades
//! columns with the row some distance below it, as in a Fisher–Yates shuffle. A distance takes just
//! the bits that the rows left allow. The top row has the highest bits, and its queen is in the
//! left half, which saves one more.
//!
//! ```text
//! row   distance   bits   columns
//!                         0 1 2 3 4 5
//!  0       1         01   1 0 2 3 4 5
//!  1       2        010   1 3 2 0 4 5
//!  2       3         11   1 3 5 0 4 2
//!  3       0         00   1 3 5 0 4 2
//!  4       1          1   1 3 5 0 2 4   is stored as 0b01_010_11_00_1
//! ```
//!
//! Also compiled into `build.rs`, so it uses nothing else from the crate but `limits`.

use crate::limits::MAX_STORED_BOARDS_SIZE;

/// The bits that the bottom 0, 1, 2, … rows take together.
const BITS: &[u8; MAX_STORED_BOARDS_SIZE] = &[0, 0, 1, 3, 5, 8, 11, 14, 17, 21, 25, 29];

/// The bytes that one board of size `n` takes.
#[inline]
pub(crate) const fn stride(n: usize) -> usize {
    match n {
        0..=5 => 1,
        6..=8 => 2,
        9..=10 => 3,
        _ => 4,
    }
}

/// The largest size whose boards are packed. The 28 KB of size 12 would take nearly half of a
/// 16-bit target's addresses.
pub(crate) const fn max_size(pointer_width: u32) -> usize {
    if pointer_width == 16 { MAX_STORED_BOARDS_SIZE - 1 } else { MAX_STORED_BOARDS_SIZE }
}

/// The bytes of one board.
#[allow(dead_code, reason = "only `build.rs` packs")]
pub(crate) fn pack(columns: &[u8]) -> impl Iterator<Item = u8> {
    let mut shuffled: [u8; MAX_STORED_BOARDS_SIZE] = core::array::from_fn(|row| row as u8);
    let mut code = 0;
    for (row, column) in columns.iter().enumerate() {
        let distance = shuffled[row..].iter().take_while(|&other| other != column).count();
        shuffled.swap(row, row + distance);
        code |= (distance as u32) << BITS[columns.len() - 1 - row];
    }
    code.to_le_bytes().into_iter().take(stride(columns.len()))
}

/// The columns of board number `entry` in a table of size `n`, or of its mirror image. `None` if
/// the table has no such board.
#[inline]
pub(crate) const fn unpack<const CAPACITY: usize>(
    table: &[u8],
    n: usize,
    entry: usize,
    mirrored: bool,
) -> Option<[u8; CAPACITY]> {
    // Every `None` here stands where a bounds check would link panic code into a firmware.
    let start = entry * stride(n);
    let (mut code, mut at) = (0, start + stride(n));
    if n > CAPACITY || n > MAX_STORED_BOARDS_SIZE {
        return None;
    }
    while at > start {
        at -= 1;
        if at >= table.len() {
            return None;
        }
        code = code << 8 | table[at] as u32;
    }
    // The same swaps make the mirror image from the columns in reverse.
    let (mut columns, mut row) = ([0; CAPACITY], 0);
    while row < n {
        columns[row] = if mirrored { n - 1 - row } else { row } as u8;
        row += 1;
    }
    row = 0;
    while row < n {
        let bits_below = BITS[n - 1 - row];
        let distance = code >> bits_below;
        let other = row + distance as usize;
        if other >= n {
            return None;
        }
        (columns[row], columns[other]) = (columns[other], columns[row]);
        code -= distance << bits_below;
        row += 1;
    }
    Some(columns)
}
