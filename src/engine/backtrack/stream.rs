//! Listing in order on several threads.

use core::iter::{Flatten, FusedIterator};
use core::num::NonZeroUsize;
use std::boxed::Box;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::vec::{self, Vec};

use super::subtree::{Backtracker, Prefixes};
use crate::answers::Solutions;
use crate::board::Board;
use crate::engine::progress::Progress;
use crate::engine::threads;
use crate::search::Stepper;

/// The most prefixes that the threads are given at once.
const MAX_WINDOW: usize = 1024;
/// A thread that has listed this many boards, a megabyte, ends the window early.
const MAX_LISTED: u64 = 1 << 15;

/// The iterator that [`Solver::solutions`](crate::Solver::solutions) returns.
///
/// It searches only inside `next` and `nth`, about a megabyte of boards for each thread at a time.
/// `nth` counts the boards that it skips instead of building them.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Stream(Source);

#[derive(Clone, Debug)]
enum Source {
    Table(Solutions),
    Search(Box<Search>),
}

#[derive(Clone, Debug)]
struct Search {
    backtracker: Backtracker,
    threads: NonZeroUsize,
    progress: Progress,
    prefixes: Prefixes,
    /// How many prefixes to search next. It starts at one and doubles, so the first board is quick.
    window: usize,
    /// How many boards the last window had.
    listed: u64,
    ready: Flatten<vec::IntoIter<Vec<Board>>>,
}

impl Stream {
    pub(crate) fn stored(table: Solutions) -> Self {
        Self(Source::Table(table))
    }

    pub(crate) fn searched(
        n: usize,
        backtracker: Backtracker,
        threads: NonZeroUsize,
        progress: Progress,
    ) -> Self {
        let (prefixes, ready) = (Prefixes::for_listing(n), Vec::new().into_iter().flatten());
        Self(Source::Search(
            Search { backtracker, threads, progress, prefixes, window: 1, listed: 0, ready }.into(),
        ))
    }

    /// `Iterator::nth` with an index that is 64 bits wide on every target.
    pub(crate) fn step_over(&mut self, skipped: u64) -> Option<Board> {
        match &mut self.0 {
            Source::Table(table) => table.nth(skipped.try_into().unwrap_or(usize::MAX)),
            Source::Search(search) => search.step_over(skipped),
        }
    }
}

impl Search {
    fn step_over(&mut self, mut skipped: u64) -> Option<Board> {
        loop {
            for board in &mut self.ready {
                if skipped == 0 {
                    return Some(board);
                }
                skipped -= 1;
            }
            // Counting is the quicker, unless the next window is likely to hold the board anyway.
            if skipped > self.listed {
                skipped = self.skip_prefixes(skipped);
            }
            let Some(first) = self.prefixes.clone().next() else {
                self.progress.set(1.0);
                return None;
            };
            self.progress.set(share_before(&first));
            let backtracker = self.backtracker;
            let lists = self.search(MAX_LISTED, || backtracker.lister(), |list| list.len() as u64);
            self.prefixes.by_ref().take(lists.len()).for_each(drop);
            self.listed = lists.iter().map(|list| list.len() as u64).sum();
            self.ready = lists.into_iter().flatten();
        }
    }

    /// Passes the prefixes that lie wholly among the next `skipped` boards; returns what is left to
    /// skip. Its windows double, so it counts at most about twice as far as it has to.
    fn skip_prefixes(&mut self, skipped: u64) -> u64 {
        let (backtracker, mut left) = (self.backtracker, skipped);
        self.window = 1;
        loop {
            let counts = self.search(left, || backtracker.counter(), |&count| count);
            if counts.is_empty() {
                return left;
            }
            for count in counts {
                let Some(rest) = left.checked_sub(count) else {
                    self.window = 1;
                    return left;
                };
                left = rest;
                self.prefixes.next();
            }
            self.progress.set(1.0 - left as f64 / skipped as f64);
        }
    }

    /// What a worker finds below each of the next prefixes, in their order, to the end of the
    /// window or until one worker has found more than `enough` boards. It passes none of them.
    fn search<T: Send + Sync, W: FnMut(&Stepper) -> T>(
        &mut self,
        enough: u64,
        new_worker: impl Fn() -> W + Sync,
        boards_in: fn(&T) -> u64,
    ) -> Vec<T> {
        let window: &Vec<Stepper> = &self.prefixes.clone().take(self.window).collect();
        self.window = MAX_WINDOW.min(2 * self.window);
        let results: Vec<OnceLock<T>> = window.iter().map(|_| OnceLock::new()).collect();
        // A job takes the next prefix, whatever its own number, so that an early end leaves no gap.
        let next = &AtomicUsize::new(0);
        threads::sum(self.threads, window.len() as u64, None, || {
            let (mut worker, mut found, results) = (new_worker(), 0, &results);
            move |_| {
                if found <= enough {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    found += boards_in(results[index].get_or_init(|| worker(&window[index])));
                }
                0
            }
        });
        results.into_iter().map_while(OnceLock::into_inner).collect()
    }
}

/// The share of the search that comes before `prefix`, if each row's free squares shared it evenly.
fn share_before(prefix: &Stepper) -> f64 {
    let (mut before, mut share) = (0.0, 1.0);
    let mut above = Stepper::new(prefix.size(), 0);
    for (row, column) in prefix.columns().iter().enumerate() {
        let (mut choices, mut earlier, mut count) = (above.below(row + 1), 0, 0);
        while choices.step() {
            if choices.columns().last() == Some(column) {
                (above, earlier) = (choices.clone(), count);
            }
            count += 1;
        }
        share /= f64::from(count);
        before += share * f64::from(earlier);
    }
    before
}

impl Iterator for Stream {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.step_over(0)
    }

    fn nth(&mut self, n: usize) -> Option<Board> {
        self.step_over(n as u64)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match &self.0 {
            Source::Table(table) => table.size_hint(),
            Source::Search(search) => (search.ready.size_hint().0, None),
        }
    }
}

impl FusedIterator for Stream {}
