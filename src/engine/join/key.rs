//! Keys: the diagonals that some queens hold, as bits.
//!
//! Queens in different quarters can meet only on the *long* diagonals, those less than `n / 2` from
//! the centre. A key has one bit for each, with the central and busiest ones highest. The two
//! directions alternate, so turning a board upside down swaps neighbouring bits.

use crate::board::Square;

pub(super) type Key = u64;

/// The low bits that are not diagonals. With them, one shift turns any bits into a table offset.
const MARGIN: u32 = 4;
pub(super) const DIAGONALS: Key = Key::MAX << MARGIN;
/// Stands in for the missing keys of a block that is not full.
pub(super) const PADDING: Key = 1;
/// Marks the key of a half whose arm ties with the west arm.
pub(super) const TIED: Key = 2;

/// The bits of the diagonals that run in one of the two directions.
pub(super) const ONE_DIRECTION: Key = Key::MAX / 3;

/// The diagonals of a board of one size.
#[derive(Clone, Copy)]
pub(super) struct Diagonals {
    n: isize,
}

impl Diagonals {
    pub(super) fn new(n: usize) -> Self {
        Self { n: n as isize }
    }

    /// The long diagonals through `square`.
    pub(super) fn long(self, square: Square) -> Key {
        self.through(square, self.n / 2)
    }

    /// All the diagonals through `square`, to compare with others of its own quarter only.
    ///
    /// A quarter lies on one side of a main diagonal, so its short diagonals can borrow the bits of
    /// the long ones on the other side. A corner's needs no bit, since it has no second square.
    pub(super) fn within_quarter(self, square: Square) -> Key {
        self.through(square, self.n - 1)
    }

    /// The number of long diagonals in each direction.
    fn long_ones(self) -> isize {
        self.n / 2 * 2 - 1
    }

    fn through(self, square: Square, reach: isize) -> Key {
        let (row, column) = (square.row as isize, square.column as isize);
        let bit = |offset: isize| {
            if offset.abs() >= reach {
                return 0;
            }
            let count = self.long_ones();
            let offset = (offset + count / 2).rem_euclid(count) - count / 2;
            let from_centre = 2 * offset.abs() - isize::from(offset > 0);
            1 << MARGIN << (2 * (count - 1 - from_centre))
        };
        bit(row + column - (self.n - 1)) | bit(column - row) << 1
    }
}
