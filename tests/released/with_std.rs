//! What needs the feature `std`.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::io::{self, Empty};
use std::iter::FusedIterator;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::str::FromStr;

use const_queens::parts::{
    Counted, Found, Part, PartError, Record, RecordError, Records, Rerun, SumError, Tally,
};
use const_queens::{Board, Method, Progress, Puzzle, SimdLevel, SolveError, Solver, Stream};

use crate::promises::{Ordinary, Value};

const_fns! {
    Method::name => fn(Method) -> &'static str;
    Part::new => fn(u64, u64) -> Result<Part, PartError>;
    Part::number => fn(Part) -> u64;
    Part::count => fn(Part) -> u64;
    Record::counted => fn(&Record) -> Counted;
    Record::size => fn(&Record) -> usize;
    Record::part => fn(&Record) -> Part;
    Record::subtotal => fn(&Record) -> u64;
}

items! {
    Solver::new => fn() -> Solver;
    Solver::method => fn(Solver, Method) -> Solver;
    Solver::threads => fn(Solver, NonZeroUsize) -> Solver;
    Solver::max_simd => fn(Solver, SimdLevel) -> Solver;
    Solver::progress => fn(Solver, &Progress) -> Solver;
    Solver::simd_level => fn(&Solver) -> SimdLevel;
    Solver::count => fn(&Solver, usize) -> Result<u64, SolveError>;
    Solver::count_unique => fn(&Solver, usize) -> Result<u64, SolveError>;
    Solver::count_part => fn(&Solver, usize, Counted, Part) -> Result<Record, SolveError>;
    Solver::count_completions => fn(&Solver, &Puzzle) -> u64;
    Solver::solutions => fn(&Solver, usize) -> Result<Stream, SolveError>;
    Solver::nth => fn(&Solver, usize, u64) -> Result<Option<Board>, SolveError>;
    Progress::new => fn() -> Progress;
    Progress::fraction => fn(&Progress) -> f64;
    Method::ALL => &[Method];
    [Method::Auto, Method::Scan, Method::Sets] => [Method; 3];
    [Method::Bitmask, Method::Simd, Method::Join] => [Method; 3];
    [SimdLevel::Portable, SimdLevel::Avx2, SimdLevel::Avx512] => [SimdLevel; 3];
    SolveError::TooLargeToCount => fn(usize) -> SolveError;
    SolveError::TooLargeToList => fn(usize) -> SolveError;
    SolveError::CannotList => fn(Method) -> SolveError;
    SolveError::CannotSplit => fn(Method) -> SolveError;

    Records::new => fn(Empty) -> Records<Empty>;
    |found| (found.line, found.record) => fn(Found) -> (u64, Result<Record, RecordError>);
    Tally::new => fn(Record) -> Tally;
    Tally::add => fn(&mut Tally, Record) -> Result<(), SumError>;
    Tally::total => fn(&Tally) -> Result<u64, SumError>;
    Tally::rerun => fn(&Tally) -> Rerun;
    Rerun::ranges => fn(&Rerun) -> &[RangeInclusive<u64>];
    [Counted::Total, Counted::Unique] => [Counted; 2];
    PartError::Syntax => PartError;
    [RecordError::Damaged, RecordError::Invalid] => [RecordError; 2];
    [RecordError::OtherVersion, RecordError::OtherSplit] => [RecordError; 2];
    [SumError::Foreign, SumError::Overflow] => [SumError; 2];
}

variants! {
    SolveError::Mismatch { computed: u64, known: u64 }
    PartError::OutOfRange { number: u64, count: u64 }
    SumError::Conflict { part: u64 }
    SumError::Missing { parts: u64, of: u64 }
    SumError::Indivisible { sum: u64 }
    SumError::Mismatch { computed: u64, known: u64 }
}

traits! {
    Solver: [Ordinary + Clone + Default];
    Method: [Value + Default + Display];
    SimdLevel: [Value + Ord];
    Progress: [Ordinary + Clone + Default];
    Stream: [Ordinary + Clone + FusedIterator<Item = Board>];
    SolveError: [Value + Error];

    Part: [Value + Display + FromStr<Err = PartError>];
    PartError: [Value + Error];
    Counted: [Value + Display];
    Record: [Value + Display + FromStr<Err = RecordError>];
    RecordError: [Value + Error];
    Records<Empty>: [Ordinary + FusedIterator<Item = io::Result<Found>>];
    Found: [Value];
    Tally: [Ordinary + Clone];
    Rerun: [Ordinary + Clone + Eq + Hash + Display];
    SumError: [Value + Error];
}
