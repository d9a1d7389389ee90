//! What needs no feature.

use std::error::Error;
use std::fmt::{self, Debug, Display};
use std::iter::FusedIterator;
use std::ops::{ControlFlow, Range};

use const_queens::text::{Format, WriteError, Writer};
use const_queens::{
    Attack, Board, BoardError, Completions, Formula, Line, MAX_COUNT_SIZE, MAX_LIST_SIZE,
    MAX_PUZZLE_SIZE, Puzzle, Queens, Solutions, Square, checked_count, checked_count_unique,
    checked_solutions, count, count_unique, known, nth, one, reference, search, solutions,
};

use crate::promises::{Ordinary, Value};

type Visitor = fn(&[u8]) -> ControlFlow<char>;
type Written = Result<(), WriteError>;

const _: [usize; 3] = [MAX_COUNT_SIZE, MAX_LIST_SIZE, MAX_PUZZLE_SIZE];
const _: () = assert!(MAX_COUNT_SIZE >= 28 && MAX_LIST_SIZE >= 32 && MAX_PUZZLE_SIZE >= 64);
static_assertions::assert_type_eq_all!(Board, Board<32>);

const_fns! {
    count => fn(usize) -> u64;
    count_unique => fn(usize) -> u64;
    checked_count => fn(usize) -> Option<u64>;
    checked_count_unique => fn(usize) -> Option<u64>;
    solutions => fn(usize) -> Solutions;
    checked_solutions => fn(usize) -> Option<Solutions>;
    nth => fn(usize, u64) -> Option<Board>;
    one => fn(usize) -> Option<Formula>;
    known::total => fn(usize) -> Option<u64>;
    known::unique => fn(usize) -> Option<u64>;
    search::count => fn(usize) -> u64;

    Board::<8>::new => fn(&[u8]) -> Result<Board<8>, BoardError>;
    Board::size => fn(&Board<8>) -> usize;
    Board::columns => fn(&Board<8>) -> &[u8];
    Board::mirror => fn(Board<8>) -> Board<8>;
    Board::rotate => fn(Board<8>) -> Board<8>;
    Board::canonical => fn(Board<8>) -> Board<8>;
    Board::is_canonical => fn(&Board<8>) -> bool;
    Board::to_capacity::<255> => fn(&Board<8>) -> Option<Board<255>>;
    Board::equals::<9> => fn(&Board<8>, &Board<9>) -> bool;
    Square::new => fn(usize, usize) -> Square;

    Queens::<12>::get => fn(u64) -> Option<Board<12>>;
    Queens::<8>::all::<92> => fn() -> [Board<8>; 92];
    Solutions::step => fn(&mut Solutions) -> Option<Board>;
    Formula::size => fn(Formula) -> usize;
    Formula::column => fn(Formula, usize) -> Option<usize>;

    Puzzle::new => fn(usize) -> Result<Puzzle, BoardError>;
    Puzzle::place => fn(Puzzle, Square) -> Result<Puzzle, BoardError>;
    Puzzle::block => fn(Puzzle, Square) -> Result<Puzzle, BoardError>;
    Puzzle::size => fn(&Puzzle) -> usize;
    Puzzle::complete => fn(&Puzzle) -> Option<Board<64>>;
    Puzzle::completions => fn(&Puzzle) -> Completions;
    Puzzle::count => fn(&Puzzle) -> u64;
    Completions::step => fn(&mut Completions) -> Option<Board<64>>;

    Format::name => fn(Format) -> &'static str;
    Format::max_size => fn(Format) -> usize;
}

items! {
    Queens::<14>::COUNT => u64;
    reference::scan::count => fn(usize) -> u64;
    reference::sets::count => fn(usize) -> u64;
    reference::scan::list::<char> => fn(usize, Visitor) -> ControlFlow<char>;
    reference::sets::list::<char> => fn(usize, Visitor) -> ControlFlow<char>;

    |Square { row, column }| [row, column] => fn(Square) -> [usize; 2];
    |attack| (attack.first, attack.second, attack.line) => fn(Attack) -> (Square, Square, Line);
    // A new variant would break a `match`.
    |(Line::Row | Line::Column | Line::Diagonal)| () => fn(Line);
    BoardError::OffBoard => fn(Square) -> BoardError;
    BoardError::Blocked => fn(Square) -> BoardError;
    BoardError::EmptyRow => fn(usize) -> BoardError;
    BoardError::Attack => fn(Attack) -> BoardError;

    Format::ALL => &[Format];
    [Format::Grid, Format::Json, Format::Perm, Format::Perm1] => [Format; 4];
    [Format::Chess, Format::Fen, Format::Pretty, Format::Svg] => [Format; 4];
    [WriteError::WrongSize, WriteError::OffBoard] => [WriteError; 2];
    [WriteError::SheetFull, WriteError::Output] => [WriteError; 2];
    Writer::new => fn(String, Format, usize) -> Result<Writer<String>, WriteError>;
    Writer::color => fn(Writer<String>, bool) -> Writer<String>;
    Writer::sheet => fn(Writer<String>, u64) -> Writer<String>;
    Writer::write_board::<8> => fn(&mut Writer<String>, &Board<8>) -> Written;
    Writer::write_columns::<Range<usize>> => fn(&mut Writer<String>, Range<usize>) -> Written;
    Writer::write_columns => fn(&mut Writer<String>, Vec<usize>) -> Written;
    Writer::finish => fn(Writer<String>) -> Result<String, WriteError>;
}

variants! {
    Square { row: usize, column: usize }
    BoardError::TooLarge { size: usize, limit: usize }
    WriteError::TooLarge { format: Format, size: usize }
}

traits! {
    Board<8>: [Value + Ord + Display + AsRef<[u8]> + PartialEq<Board<9>> + PartialOrd<Board<9>>];
    Board<8>: [for<'a> TryFrom<&'a [u8], Error = BoardError>];
    Square: [Value + Ord + Display];
    Attack: [Value + Display];
    Line: [Value + Display];
    BoardError: [Value + Error];
    Queens<8>: [Value];
    Formula: [Value];
    Solutions: [Ordinary + Clone + FusedIterator<Item = Board>];
    Puzzle: [Value];
    Completions: [Ordinary + Clone + FusedIterator<Item = Board<64>>];
    Format: [Value + Default + Display];
    WriteError: [Value + Error + From<fmt::Error>];
    Writer<String>: [Ordinary + Clone];
    Writer<&mut dyn fmt::Write>: [Debug];
}

fn _formula_columns(
    formula: Formula,
) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone + Ordinary {
    formula.columns()
}
