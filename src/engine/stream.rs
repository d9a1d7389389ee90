//! Listing in order on several threads.

use core::iter::{Flatten, FusedIterator};
use core::num::NonZeroUsize;
use std::boxed::Box;
use std::sync::OnceLock;
use std::vec::{self, Vec};

use super::subtree::{Backtracker, Prefixes};
use super::{Progress, threads};
use crate::answers::Solutions;
use crate::board::Board;
use crate::search::Stepper;

/// The most prefixes whose boards are held at once.
const MAX_LISTED: usize = 32;
/// The most prefixes that are counted at once.
const MAX_COUNTED: usize = 1024;
/// Fewer boards than this are quicker to list than to count first.
const MIN_SKIPPED: u64 = 1024;

/// The iterator that [`Solver::solutions`](crate::Solver::solutions) returns.
///
/// It searches only inside `next` and `nth`, a few megabytes of boards at a time. `nth` counts the
/// boards that it skips instead of building them.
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
    /// How many prefixes to list next. It starts at one and doubles, so the first board is quick.
    window: usize,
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
            Search { backtracker, threads, progress, prefixes, window: 1, ready }.into(),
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
            if skipped >= MIN_SKIPPED {
                skipped = self.skip_prefixes(skipped);
            }
            let window: Vec<Stepper> = self.prefixes.by_ref().take(self.window).collect();
            self.progress.set(window.first().map_or(1.0, position));
            if window.is_empty() {
                return None;
            }
            self.ready = self.search(&window, || self.backtracker.lister()).into_iter().flatten();
            self.window = MAX_LISTED.min(2 * self.window);
        }
    }

    /// Passes the prefixes that lie wholly among the next `skipped` boards; returns what is left to
    /// skip. Its windows double, so it counts at most about twice as far as it has to.
    fn skip_prefixes(&mut self, skipped: u64) -> u64 {
        let (mut left, mut width) = (skipped, 1);
        self.window = 1;
        loop {
            let window: Vec<Stepper> = self.prefixes.clone().take(width).collect();
            if window.is_empty() {
                return left;
            }
            for count in self.search(&window, || self.backtracker.counter()) {
                let Some(rest) = left.checked_sub(count) else { return left };
                left = rest;
                self.prefixes.next();
            }
            self.progress.set(1.0 - left as f64 / skipped as f64);
            width = MAX_COUNTED.min(2 * width);
        }
    }

    /// What a worker finds below each prefix, in their order.
    fn search<T: Send + Sync, W: FnMut(&Stepper) -> T>(
        &self,
        window: &[Stepper],
        new_worker: impl Fn() -> W + Sync,
    ) -> Vec<T> {
        let results: Vec<OnceLock<T>> = window.iter().map(|_| OnceLock::new()).collect();
        threads::sum(self.threads, window.len() as u64, None, || {
            let (mut worker, results) = (new_worker(), &results);
            move |job| {
                results[job as usize].get_or_init(|| worker(&window[job as usize]));
                0
            }
        });
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}

/// The share of the search that comes before `prefix`, if each row's free squares shared it evenly.
fn position(prefix: &Stepper) -> f64 {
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
