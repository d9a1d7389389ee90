//! Sharing numbered jobs among threads.

use core::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Progress;

/// Runs `worker` on up to `threads` threads, this one among them, and adds up what they return.
/// Between them they get each job below `count` once.
pub(crate) fn sum(
    threads: NonZeroUsize,
    count: u64,
    progress: Option<&Progress>,
    worker: &(dyn Fn(Jobs<'_>) -> u64 + Sync),
) -> u64 {
    let queue =
        Queue { count, stride: scattering_stride(count), progress, state: Mutex::default() };
    let work = || {
        let subtotal = worker(Jobs { queue: &queue, busy: false });
        queue.state().total += subtotal;
    };
    thread::scope(|scope| {
        for _ in 1..count.min(threads.get() as u64) {
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                // The threads that did start will do all the jobs.
                break;
            }
        }
        work();
    });
    queue.state().total
}

/// A step that visits every job once and spreads them evenly. Neighbours cost about the same, so
/// only in such an order is the share of the jobs done also the share of the time.
fn scattering_stride(count: u64) -> u64 {
    fn gcd(a: u64, b: u64) -> u64 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    let golden = (count as f64 * 0.618_033_988_75) as u64;
    (golden..count).find(|&stride| gcd(count, stride) == 1).unwrap_or(1)
}

struct Queue<'a> {
    count: u64,
    stride: u64,
    progress: Option<&'a Progress>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    last_job: u64,
    started: u64,
    finished: u64,
    total: u64,
}

impl Queue<'_> {
    fn state(&self) -> MutexGuard<'_, State> {
        // The scope passes a worker's panic on.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread's jobs. Asking for the next reports the last as finished.
pub(crate) struct Jobs<'a> {
    queue: &'a Queue<'a>,
    busy: bool,
}

impl Iterator for Jobs<'_> {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        let Queue { count, stride, progress, .. } = *self.queue;
        let mut state = self.queue.state();
        state.finished += u64::from(self.busy);
        if let Some(progress) = progress {
            progress.set(state.finished as f64 / count.max(1) as f64);
        }
        self.busy = state.started < count;
        self.busy.then(|| {
            state.started += 1;
            state.last_job = (state.last_job + stride) % count;
            state.last_job
        })
    }
}
