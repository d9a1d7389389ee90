//! What needs the feature `alloc`.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;

use const_queens::text::{Format, Marks, Position, ReadError, ReadErrorKind, Reader};
use const_queens::{Audit, Board, BoardError, Puzzle, Square, check, solve_n_queens};

use crate::promises::{Ordinary, Value};

type Read = Result<Vec<Position>, ReadError>;

const_fns! {
    ReadError::line => fn(&ReadError) -> u64;
    ReadError::column => fn(&ReadError) -> u64;
    ReadError::kind => fn(&ReadError) -> ReadErrorKind;
}

items! {
    solve_n_queens => fn(usize) -> Vec<Vec<String>>;
    check => fn(usize, &[Square]) -> Result<(), BoardError>;
    Audit::new => fn(usize) -> Result<Audit, BoardError>;
    Audit::add::<8> => fn(&mut Audit, &Board<8>, u64) -> Option<u64>;
    Audit::distinct => fn(&Audit) -> u64;

    Reader::boards => fn() -> Reader;
    Reader::puzzles => fn() -> Reader;
    Reader::size => fn(Reader, usize) -> Reader;
    Reader::marks => fn(Reader, Marks) -> Reader;
    Reader::read => fn(Reader, &[u8]) -> Read;
    Reader::feed => fn(&mut Reader, &[u8]) -> Read;
    Reader::finish => fn(Reader) -> Read;
    [Marks::Queens, Marks::Blocked] => [Marks; 2];
    [ReadErrorKind::Damaged, ReadErrorKind::TooLarge] => [ReadErrorKind; 2];
    [ReadErrorKind::NeedsSize, ReadErrorKind::NeedsMarks] => [ReadErrorKind; 2];

    Position::size => fn(&Position) -> usize;
    Position::queens => fn(&Position) -> &[Square];
    Position::blocked => fn(&Position) -> &[Square];
    Position::format => fn(&Position) -> Format;
    Position::line => fn(&Position) -> u64;
    Position::check => fn(&Position) -> Result<(), BoardError>;
    Position::to_board::<8> => fn(&Position) -> Result<Board<8>, BoardError>;
    Position::to_puzzle => fn(&Position) -> Result<Puzzle, BoardError>;
}

traits! {
    Audit: [Ordinary + Clone];
    Reader: [Ordinary + Clone];
    Marks: [Value];
    Position: [Ordinary + Clone + Eq + Hash];
    ReadError: [Value + Error];
    ReadErrorKind: [Value];
}

fn _audit_missing(audit: &Audit) -> impl Iterator<Item = Board> + Send + Sync {
    audit.missing()
}

fn _position_explain(position: &Position, error: BoardError) -> impl Display + Send + Sync {
    position.explain(error)
}
