//! `queens random` and `queens puzzle`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};

use const_queens::Puzzle;

use crate::args::{NewPuzzle, Random};
use crate::failure::Failure;
use crate::io::console::{self, Stdout};
use crate::io::{boards, progress};

pub(crate) fn run(Random { size, seed, draws, format }: Random) -> Result<(), Failure> {
    solvable(size)?;
    let out = &mut Stdout;
    let mut printer = boards::printer(out, format, size)?.sheet(boards::sheet(format, draws)?);
    let seed = seed.unwrap_or_else(pick_seed);
    progress::watch(None, || -> Result<(), Failure> {
        for draw in 0..draws {
            let board = const_queens::random(size, seed_of_draw(seed, draw));
            printer.write_board(&board.ok_or_else(|| Failure::unsolvable(size))?)?;
        }
        Ok(())
    })?;
    boards::finish(printer)
}

pub(crate) fn puzzle(NewPuzzle { size, seed }: NewPuzzle) -> Result<(), Failure> {
    solvable(size)?;
    let puzzle = Puzzle::generate(size, seed.unwrap_or_else(pick_seed));
    console::line(&puzzle.ok_or_else(|| Failure::unsolvable(size))?);
    Ok(())
}

/// Comes before a seed is picked and named, which would be of no use.
fn solvable(size: usize) -> Result<(), Failure> {
    const_queens::one(size).map(drop).ok_or_else(|| Failure::unsolvable(size))
}

/// A new seed on every run. Someone at a terminal is told it, so that they can repeat the run.
fn pick_seed() -> u64 {
    let seed = RandomState::new().hash_one(());
    if io::stderr().is_terminal() {
        console::note(&format_args!("to get the same again, add --seed {seed}"));
    }
    seed
}

/// The first draw has the seed itself. With `seed + draw` for the others, the boards of one seed
/// would be those of the seed before, moved up by one.
fn seed_of_draw(seed: u64, draw: u64) -> u64 {
    if draw == 0 { seed } else { mix(mix(seed).wrapping_add(draw)) }
}

/// The output function of SplitMix64: one to one, and each bit in changes half of the bits out.
fn mix(mut bits: u64) -> u64 {
    bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
