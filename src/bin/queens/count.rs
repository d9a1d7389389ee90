//! `queens count`.

use crate::args::Count;
use crate::console;
use crate::failure::Failure;

pub(crate) fn run(Count { size, unique, .. }: Count) -> Result<(), Failure> {
    console::line(&if unique {
        const_queens::count_unique(size)
    } else {
        const_queens::count(size)
    });
    Ok(())
}
