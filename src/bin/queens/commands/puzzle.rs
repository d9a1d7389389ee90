//! `queens puzzle`.

use std::cmp::Reverse;
use std::collections::{HashSet, TryReserveError};
use std::iter::once;

use const_queens::logic::{self, Difficulty, Level};
use const_queens::text::Format;
use const_queens::{Board, MAX_PUZZLE_SIZE, Puzzle, known, random};

use crate::commands::random::{Draws, seeds};
use crate::failure::Failure;
use crate::io::console::Stdout;
use crate::io::{boards, booklet, progress};
use crate::limits::{MAX_BOOKLET, MAX_LEVELS};

type Answer = Board<MAX_PUZZLE_SIZE>;
/// The rows in which a puzzle gives the queen of its answer, one bit for each.
type Rows = u64;
type Deal = (Answer, Rows);
type Deals = Box<dyn Iterator<Item = Result<Deal, Failure>>>;

/// Which puzzles to make.
pub(crate) enum Kind {
    /// With this many more queens than are needed.
    Plain { reveal: usize },
    /// An equal share of each difficulty, of which there is at least one.
    Levels(Vec<Difficulty>),
}

pub(crate) enum Output {
    Boards(Format),
    Booklet,
}

pub(crate) fn run(draws: Draws, kind: Kind, answers: bool, output: Output) -> Result<(), Failure> {
    let Draws { size, seed, limit } = draws;
    let count = limit.unwrap_or(if let Kind::Levels(list) = &kind { list.len() as u64 } else { 1 });
    let deals = || match kind {
        Kind::Plain { reveal } => plain(size, seeds(size, seed)?, count, reveal),
        Kind::Levels(list) => levels(size, seeds(size, seed)?, count, &list),
    };
    progress::watch(None, || match output {
        Output::Boards(format) => boards::print(format, size, count, |out| {
            deals()?.try_for_each(|deal| match deal? {
                (answer, _) if answers => Ok(out.write_board(&answer)?),
                (answer, rows) => Ok(out.write_puzzle(&puzzle(&answer, rows))?),
            })
        }),
        Output::Booklet if count > MAX_BOOKLET => Err(Failure::error(format_args!(
            "a booklet holds up to {MAX_BOOKLET} puzzles: lower --limit, or use another format"
        ))),
        Output::Booklet => {
            let entry = |(answer, rows)| (puzzle(&answer, rows), answer);
            let entries: Result<Vec<_>, _> = deals()?.map(|deal| deal.map(entry)).collect();
            Ok(booklet::write(&mut Stdout, size, &entries?, answers)?)
        }
    })
}

/// Levels whose answers all differ, in the order of `list`.
fn levels(
    size: usize,
    mut seeds: impl Iterator<Item = u64>,
    count: u64,
    list: &[Difficulty],
) -> Result<Deals, Failure> {
    if let Some(level) = list.iter().find(|&&it| <Level>::new(size, 0, it).is_none()) {
        return Err(Failure::no(format!("size {size} has no {level} level: use a larger size")));
    }
    let total = known::total(size).unwrap_or(u64::MAX);
    if count > total {
        return Err(too_few(size, &format!("answers for {count} levels, only {total}")));
    }
    if count > MAX_LEVELS {
        return Err(Failure::error(format!("a run has up to {MAX_LEVELS} levels: lower --limit")));
    }
    // The first shares take what does not divide evenly.
    let wanted = |share: usize| (count as usize + list.len() - 1 - share) / list.len();
    let (mut shares, mut seen) = (vec![Vec::new(); list.len()], HashSet::new());
    // An answer that has a hard level has easier ones too, so the hardest share chooses first.
    let mut short = Vec::from_iter((0..list.len()).filter(|&share| wanted(share) > 0));
    short.sort_by_key(|&share| Reverse(list[share]));
    while let Some(&hardest) = short.first() {
        if seen.len() as u64 == total {
            let (level, found, wanted) = (list[hardest], shares[hardest].len(), wanted(hardest));
            return Err(too_few(
                size,
                &format!("answers for {wanted} {level} levels, only {found}"),
            ));
        }
        let seed = seeds.next().expect("seeds do not run out");
        let answer = random(size, seed).expect("this size has levels");
        let small = answer.to_capacity::<{ logic::MAX_SIZE }>().expect("this size has levels");
        let make = |&share: &usize| Some((share, Level::with_answer(small, seed, list[share])?));
        seen.try_reserve(1).map_err(no_memory)?;
        if seen.insert(small)
            && let Some((share, level)) = short.iter().find_map(make)
        {
            let given = (0..size).filter(|&row| level.queens()[row].is_some());
            shares[share].try_reserve(1).map_err(no_memory)?;
            shares[share].push((answer, given.map(|row| 1 << row).sum()));
            short.retain(|&share| shares[share].len() < wanted(share));
        }
    }
    Ok(Box::new(shares.into_iter().flatten().map(Ok)))
}

/// Puzzles that all differ, and whose answers are the boards of `queens random`.
fn plain(
    size: usize,
    seeds: impl Iterator<Item = u64> + 'static,
    count: u64,
    reveal: usize,
) -> Result<Deals, Failure> {
    let total = known::total(size).map_or(u128::MAX, u128::from);
    // A puzzle is an answer and a set of its rows.
    if u128::from(count) > total.saturating_mul(1 << size) {
        return Err(too_few(size, &format!("different puzzles for a run of {count}")));
    }
    let mut dealer = Dealer { size, reveal, dealt: HashSet::new() };
    let deals = (0..count).zip(seeds).map(move |(_, seed)| dealer.deal(seed));
    // To run out, one answer must be drawn more often than it has puzzles: over a dozen times. That
    // does not happen with a hundred answers to each draw, so such a run need not wait.
    if u128::from(count) <= total / 100 {
        return Ok(Box::new(deals));
    }
    let mut all = Vec::new();
    for deal in deals {
        all.try_reserve(1).map_err(no_memory)?;
        all.push(deal?);
    }
    Ok(Box::new(all.into_iter().map(Ok)))
}

fn too_few(size: usize, what: &str) -> Failure {
    Failure::no(format_args!("size {size} has too few {what}: lower --limit, or use a larger size"))
}

fn no_memory(_: TryReserveError) -> Failure {
    Failure::error("there is not enough memory to keep the puzzles apart: lower --limit")
}

/// Makes puzzles, and never the same one twice.
struct Dealer {
    size: usize,
    reveal: usize,
    dealt: HashSet<Deal>,
}

impl Dealer {
    /// The puzzle of `seed`, or if that has been dealt, another with the same answer.
    fn deal(&mut self, seed: u64) -> Result<Deal, Failure> {
        let (size, dealt) = (self.size, self.dealt.len());
        let (answer, first) = self.first(seed).ok_or_else(|| Failure::unsolvable(size))?;
        let is_new = |&rows: &Rows| !self.dealt.contains(&(answer, rows));
        let Some(rows) = once(first).chain(self.every_puzzle(&answer, seed)).find(is_new) else {
            let what = format!("different puzzles for the answers of this --seed, only {dealt}");
            return Err(too_few(size, &what));
        };
        self.dealt.try_reserve(1).map_err(no_memory)?;
        self.dealt.insert((answer, rows));
        Ok((answer, rows))
    }

    fn first(&self, seed: u64) -> Option<Deal> {
        let bare = Puzzle::generate(self.size, seed)?;
        let needed = bare.queens().count();
        let eased = bare.reveal(self.queens(needed) - needed)?;
        Some((random(self.size, seed)?, eased.queens().map(|queen| 1 << queen.row).sum()))
    }

    /// How many queens are given in a puzzle that needs `needed`. From size 4, a row stays empty.
    fn queens(&self, needed: usize) -> usize {
        needed.saturating_add(self.reveal).min(self.size - usize::from(self.size >= 4))
    }

    /// Each set of queens that all are needed for `answer`, with each choice of those to reveal.
    fn every_puzzle(&self, answer: &Answer, seed: u64) -> impl Iterator<Item = Rows> {
        let all = Rows::MAX.unbounded_shr((MAX_PUZZLE_SIZE - self.size) as u32);
        // An odd step visits every set of rows once, and a large one scatters them.
        let sets = move || {
            (0..=all)
                .map(move |step| step.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(seed) & all)
        };
        let one_answer = |rows| puzzle(answer, rows).completions().nth(1).is_none();
        let all_needed = move |&rows: &Rows| {
            let mut fewer = (0..self.size).map(|row| rows & !(1 << row));
            one_answer(rows) && fewer.all(|fewer| fewer == rows || !one_answer(fewer))
        };
        sets().filter(all_needed).flat_map(move |needed| {
            let queens = self.queens(needed.count_ones() as usize);
            sets()
                .map(move |more| needed | more)
                .filter(move |rows| rows.count_ones() as usize == queens)
        })
    }
}

fn puzzle(answer: &Answer, rows: Rows) -> Puzzle {
    let given = |(row, &column)| (rows >> row & 1 == 1).then_some(column);
    let queens = Vec::from_iter(answer.columns().iter().enumerate().map(given));
    Puzzle::from_queens(&queens).expect("the queens of a solution do not attack each other")
}
