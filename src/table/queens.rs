//! The tables, for a size known at compile time.

use crate::board::Board;
use crate::table::{self, Table};

/// The stored answers for `N` queens. A program links only the table of the `N` that it names,
/// and an `N` past the tables does not compile.
///
/// ```
/// use const_queens::{Board, Queens};
///
/// const COUNT: usize = Queens::<8>::COUNT as usize;
/// const LAST: Board<8> = Queens::<8>::get(91).unwrap();
/// static BOARDS: [Board<8>; COUNT] = Queens::<8>::all();
///
/// assert_eq!(LAST.columns(), [7, 3, 0, 2, 5, 1, 6, 4]);
/// assert_eq!(BOARDS[91], LAST);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Queens<const N: usize>;

impl<const N: usize> Queens<N> {
    /// The number of solutions, for `N` up to 14.
    pub const COUNT: u64 = table::count(N).expect(
        "counts are stored up to N = 14: use `known::total(n)` for a published count, or `count(n)` at run time",
    );

    const TABLE: Table = Table::of(N).expect(
        "boards are stored up to N = 12: use `nth(n, index)` or `solutions(n)`, which search",
    );

    /// Solution number `index`, from 0, in constant time, for `N` up to 12. `None` if there are
    /// not that many.
    #[inline]
    #[must_use]
    pub const fn get(index: u64) -> Option<Board<N>> {
        Self::TABLE.get(index)
    }

    /// Every solution, in order, for `N` up to 12. Any `LEN` but [`COUNT`](Self::COUNT) does not
    /// compile. Nor does the array for `N` = 12 on a 16-bit target, which cannot address its 185 KB.
    ///
    /// The length comes from the type that the array is bound to. To loop over the boards, use
    /// [`solutions`](crate::solutions) instead.
    #[must_use]
    pub const fn all<const LEN: usize>() -> [Board<N>; LEN] {
        const {
            assert!(
                LEN as u64 == Self::COUNT,
                "the array must hold every board: make its length `Queens::<N>::COUNT as usize`"
            );
        }
        let mut boards = [Board::from_solution(&[]); LEN];
        let mut index = 0;
        while index < LEN {
            if let Some(board) = Self::get(index as u64) {
                boards[index] = board;
            }
            index += 1;
        }
        boards
    }
}
