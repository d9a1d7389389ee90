//! How far a search has come.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// How far a search has come. Give it to [`Solver::progress`](crate::Solver::progress), and read
/// it, or a clone, from another thread.
///
/// ```
/// use const_queens::{Progress, Solver};
///
/// let progress = Progress::new();
/// Solver::new().progress(&progress).count(15)?;
/// assert_eq!(progress.fraction(), 1.0);
/// # Ok::<(), const_queens::SolveError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The bits of an `f32`.
    fraction: Arc<AtomicU32>,
}

impl Progress {
    /// Nothing done yet.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// An estimate of the share of the work that is done, from 0 to 1.
    #[must_use]
    pub fn fraction(&self) -> f64 {
        f32::from_bits(self.fraction.load(Ordering::Relaxed)).into()
    }

    pub(crate) fn set(&self, fraction: f64) {
        self.fraction.store((fraction as f32).to_bits(), Ordering::Relaxed);
    }
}
