//! The rules of the game, with no hardware in them.

use const_queens::{Board, Puzzle, Queens, Square};

/// The column of each row's queen, if it has one.
type Rows = [Option<u8>; 8];

/// Puzzles with one answer each. The compiler makes them, so the search is not in the firmware.
static LEVELS: [Rows; 8] = {
    let mut levels = [[None; 8]; 8];
    let mut level = 0;
    while level < levels.len() {
        let puzzle = Puzzle::generate(8, level as u64).unwrap();
        let mut row = 0;
        while row < 8 {
            if let Some(queen) = puzzle.queen(row) {
                levels[level][row] = Some(queen.column as u8);
            }
            row += 1;
        }
        level += 1;
    }
    levels
};

/// What the player can do.
#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// Starts a level.
    Level(u8),
    /// Lifts the queen on this row and column, or moves the row's queen there.
    Touch(u8, u8),
    /// Adds one queen of a solution that has all the others.
    Hint,
    /// Shows the solution that these random bits choose.
    Pick(u32),
    /// Turns a solved board into a byte for the EEPROM.
    Save,
    /// Shows the solution that was saved as this byte.
    Load(u8),
}

#[derive(Clone, Copy, Debug)]
pub enum Reply {
    Done,
    /// The move cannot be made, and nothing has changed.
    Refused,
    Saved(#[allow(dead_code, reason = "only printed")] u8),
}

/// The LEDs: a byte for each row, with column 0 in the lowest bit.
#[derive(Default)]
pub struct Frame {
    pub queens: [u8; 8],
    /// The squares that a queen attacks. A queen that stands on one is in conflict.
    pub attacked: [u8; 8],
}

#[derive(Default)]
pub struct Game {
    queens: Rows,
    /// One bit for each row whose queen is the level's, which the player cannot move.
    given: u8,
}

impl Game {
    pub fn play(&mut self, next: Move) -> Reply {
        let done = match next {
            Move::Level(level) => self.start(level),
            Move::Touch(row, column) => self.touch(row.into(), column),
            Move::Hint => self.hint(),
            Move::Pick(bits) => self.show(Queens::<8>::pick(bits).as_ref()),
            Move::Save => return self.save().map_or(Reply::Refused, Reply::Saved),
            Move::Load(byte) => self.show(Queens::<8>::get(byte.into()).as_ref()),
        };
        done.map_or(Reply::Refused, |()| Reply::Done)
    }

    pub fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        for (row, column) in self.queens.iter().enumerate() {
            let Some(column) = *column else { continue };
            frame.queens[row] = 1 << column;
            let queen = Square::new(row, column.into());
            for square in (0..64).map(|index| Square::new(index / 8, index % 8)) {
                frame.attacked[square.row] |=
                    u8::from(queen.attack(square).is_some()) << square.column;
            }
        }
        frame
    }

    fn start(&mut self, level: u8) -> Option<()> {
        let level = LEVELS.get(usize::from(level))?;
        self.given = 0;
        for (row, &queen) in level.iter().enumerate() {
            self.queens[row] = queen;
            self.given |= u8::from(queen.is_some()) << row;
        }
        Some(())
    }

    fn touch(&mut self, row: usize, column: u8) -> Option<()> {
        if row >= 8 || column >= 8 || self.given >> row & 1 == 1 {
            return None;
        }
        self.queens[row] = (self.queens[row] != Some(column)).then_some(column);
        Some(())
    }

    fn hint(&mut self) -> Option<()> {
        let solution = Queens::<8>::matching(self.queens).next()?;
        let mut rows = self.queens.iter_mut().zip(solution.columns());
        let (queen, &column) = rows.find(|(queen, _)| queen.is_none())?;
        *queen = Some(column);
        Some(())
    }

    fn show(&mut self, solution: Option<&Board<8>>) -> Option<()> {
        for (queen, &column) in self.queens.iter_mut().zip(solution?.columns()) {
            *queen = Some(column);
        }
        self.given = 0;
        Some(())
    }

    fn save(&self) -> Option<u8> {
        // An empty row becomes a queen off the board, which `Board::new` refuses.
        let board = Board::new(&self.queens.map(|queen| queen.unwrap_or(8))).ok()?;
        Queens::<8>::index_of(&board)?.try_into().ok()
    }
}
