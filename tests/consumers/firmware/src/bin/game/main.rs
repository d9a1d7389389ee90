//! An eight queens game for an 8×8 LED matrix. A script stands in for the buttons, and printed
//! frames for the LEDs; `.ci/game` compares them with `frames.txt`, which a naive solver made.
//!
//! With the environment variable `WEIGH` it builds instead an image that `.ci/game` weighs: one
//! with the `logic` alone, or one with `nothing`.

#![no_std]
#![no_main]

mod logic;

use core::hint::black_box;

use logic::{Frame, Game, Move};
use semihosting::{print, println, process};

const SCRIPT: &[Move] = &[
    Move::Level(3),
    // A given queen stays; a wrong one is in conflict, has no hint, and can be lifted.
    Move::Touch(0, 1),
    Move::Touch(4, 4),
    Move::Hint,
    Move::Touch(4, 4),
    // Safe, but in no solution; then moved to its right square.
    Move::Touch(1, 4),
    Move::Hint,
    Move::Touch(1, 6),
    Move::Save,
    Move::Hint,
    Move::Touch(4, 7),
    Move::Touch(5, 4),
    Move::Touch(6, 0),
    Move::Hint,
    Move::Save,
    // The last of the 92 boards, and back to the saved one.
    Move::Pick(u32::MAX),
    Move::Save,
    Move::Load(9),
    // Bad input changes nothing.
    Move::Load(92),
    Move::Level(8),
    Move::Touch(8, 0),
    Move::Touch(0, 8),
];

#[firmware::entry]
fn main() -> ! {
    let mut game = Game::default();
    match const { if let Some(part) = option_env!("WEIGH") { part.as_bytes() } else { b"" } } {
        b"nothing" => loop {
            black_box(());
        },
        b"logic" => loop {
            // The optimiser sees neither the move nor what becomes of the results.
            black_box(game.play(black_box(Move::Hint)));
            black_box(&game.frame());
        },
        _ => {
            for &next in SCRIPT {
                println!("{next:?}: {:?}", game.play(next));
                show(&game.frame());
            }
            process::exit(0)
        }
    }
}

/// `Q` is a queen, `!` a queen in conflict and `+` an attacked square.
fn show(frame: &Frame) {
    for (queens, attacked) in frame.queens.iter().zip(frame.attacked) {
        for column in 0..8 {
            let mark = match (queens >> column & 1, attacked >> column & 1) {
                (0, 0) => '.',
                (0, _) => '+',
                (_, 0) => 'Q',
                _ => '!',
            };
            print!("{mark}");
        }
        println!();
    }
}

/// Never inlined, so that its symbol is in the image exactly when something can panic.
#[inline(never)]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    println!("{info}");
    process::exit(1)
}
