//! Every item of release 1.0.0, with its signature, its traits and the feature that it needs.
//!
//! There is nothing to run: this stops compiling when a promise is broken. `.ci/released` compiles
//! it with each feature. Add to it at each release, and take nothing out.

#[macro_use]
mod promises;

mod bare;
#[cfg(any(feature = "alloc", feature = "std", feature = "cli"))]
mod with_alloc;
#[cfg(any(feature = "std", feature = "cli"))]
mod with_std;
