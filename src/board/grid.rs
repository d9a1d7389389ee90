//! A board as a grid of `Q` and `.`.

use core::fmt::{self, Write};

use super::Board;

impl<const CAPACITY: usize> fmt::Display for Board<CAPACITY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, &queen) in self.columns().iter().enumerate() {
            if row > 0 {
                f.write_char('\n')?;
            }
            for column in 0..self.size {
                f.write_char(if column == queen { 'Q' } else { '.' })?;
            }
        }
        Ok(())
    }
}
