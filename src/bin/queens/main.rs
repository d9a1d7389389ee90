//! The `queens` command.

mod args;
mod commands;
mod failure;
mod io;
mod rules;

use args::Command;
use commands::{check, complete, count, list, sum};
use failure::Failure;
use io::console;

fn main() {
    let arguments: Vec<_> = std::env::args_os().collect();
    match args::parse(arguments.get(1..).unwrap_or_default()).and_then(run) {
        Ok(()) => console::flush(),
        Err(failure) => failure.exit(),
    }
}

fn run(command: Command<'_>) -> Result<(), Failure> {
    match command {
        Command::Help => console::line(&include_str!("help.txt").trim_ascii_end()),
        Command::Version => console::line(&concat!("queens ", env!("CARGO_PKG_VERSION"))),
        Command::Count(count) => count::run(count)?,
        Command::List(list) => list::run(list)?,
        Command::Nth(nth) => list::nth(nth)?,
        Command::One(one) => list::one(one)?,
        Command::Check(check) => check::run(check)?,
        Command::Complete(complete) => complete::run(complete)?,
        Command::Sum(sum) => sum::run(sum)?,
    }
    Ok(())
}
