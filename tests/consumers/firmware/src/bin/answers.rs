//! Makes each call on the processor, and checks its answer and its stack use.
//!
//! The expected boards come from a naive solver, the counts from the OEIS.

#![no_std]
#![no_main]

use calls::{Call, NONE, fingerprint};
use const_queens::{Board, MAX_COUNT_SIZE};
use semihosting::{println, process};

/// A quarter of the RAM.
const STACK_BUDGET: usize = 4096;
/// A puzzle has room for 64 rows, whatever its size.
const PUZZLE_STACK_BUDGET: usize = 6144;

/// `check!(call(n, index) == expected)` gives the bytes of stack that the call took.
macro_rules! check {
    ($call:ident($n:expr, $index:expr) == $expected:expr) => {
        check!($call($n, $index) == $expected, STACK_BUDGET)
    };
    ($call:ident($n:expr, $index:expr) == $expected:expr, $budget:expr) => {
        check(stringify!($call), calls::$call, $n, $index, $expected, $budget)
    };
}

#[firmware::entry]
fn main() -> ! {
    tables();
    search_past_the_tables();
    counting();
    single_boards();
    puzzles();
    process::exit(0)
}

fn tables() {
    check!(count_8(8, 0) == 92);
    // The last stored board, and the first that is a mirror image.
    check!(get_8(8, 45) == fingerprint(&[3, 7, 4, 2, 0, 6, 1, 5]));
    check!(get_8(8, 46) == fingerprint(&[4, 0, 3, 5, 7, 1, 6, 2]));
    check!(get_8(8, 92) == NONE);
    // An index that a cast to `usize` would turn into 0.
    check!(get_8(8, 1 << 32) == NONE);
    check!(get_12(12, 14_199) == fingerprint(&[11, 9, 7, 4, 2, 0, 6, 1, 10, 5, 3, 8]));
    check!(canonical_8(8, 91) == fingerprint(&[0, 4, 7, 5, 2, 6, 1, 3]));
    check!(nth(5, 9) == fingerprint(&[4, 2, 0, 3, 1]));
    check!(nth(3, 0) == NONE);
    check!(solutions(8, 91) == fingerprint(&[7, 3, 0, 2, 5, 1, 6, 4]));
    check!(solutions(8, 92) == NONE);
    check!(count(14, 0) == 365_596);
    check!(known(27, 0) == 234_907_967_154_122_528);
}

fn search_past_the_tables() {
    let board = fingerprint(&[0, 4, 8, 12, 2, 9, 7, 1, 3, 11, 6, 10, 5]);
    check!(solutions(13, 500) == board);
    let small = check!(nth(13, 500) == board);
    let board = [0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10];
    let large = check!(nth(20, 0) == fingerprint(&board));
    assert_eq!(small, large, "listing must take the same stack for every n");
    check!(nth(33, 0) == NONE);
}

fn counting() {
    // Counting recurses once a row. No processor finishes the largest size, so extrapolate.
    let row = check!(search_count(11, 0) == 2_680) - check!(search_count(10, 0) == 724);
    let deepest = check!(count(15, 0) == 2_279_184) + (MAX_COUNT_SIZE - 15) * row;
    within_budget(format_args!("count({MAX_COUNT_SIZE}), at {row} a row"), deepest, STACK_BUDGET);
    check!(count_unique(14, 0) == 45_752);
    check!(count(29, 0) == NONE);
}

fn single_boards() {
    let mut columns = [0; 9];
    for (row, column) in (0..).zip(&mut columns) {
        *column = calls::one(9, row) as u8 - 1;
    }
    assert!(Board::<9>::new(&columns).is_ok(), "the formula gives {columns:?}");
    check!(one(1_000_000, 499_999) == 1_000_000);
    check!(one(3, 0) == NONE);
    check!(check(4, 0x1302 << 48) == fingerprint(&[1, 3, 0, 2]));
    check!(check(4, 0x1320 << 48) == NONE);
}

fn puzzles() {
    check!(count_completions(8, 0) == 2, PUZZLE_STACK_BUDGET);
    check!(count_completions(8, 8) == 1, PUZZLE_STACK_BUDGET);
    check!(complete(8, 8) == fingerprint(&[4, 6, 0, 3, 1, 7, 5, 2]), PUZZLE_STACK_BUDGET);
    check!(complete(8, 4) == NONE, PUZZLE_STACK_BUDGET);
    check!(count_completions(14, 0) == 2_787, PUZZLE_STACK_BUDGET);
}

fn check(name: &str, call: Call, n: usize, index: u64, expected: u64, budget: usize) -> usize {
    let (answer, stack) = firmware::stack::measure(call, n, index);
    assert_eq!(answer, expected, "{name}({n}, {index})");
    within_budget(format_args!("{name}({n}, {index})"), stack, budget);
    stack
}

fn within_budget(call: core::fmt::Arguments, stack: usize, budget: usize) {
    println!("{stack:5} bytes of stack: {call}");
    assert!(stack <= budget, "{call} is past the budget of {budget} bytes of stack");
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    println!("{info}");
    process::exit(1)
}
