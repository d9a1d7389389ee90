//! Every run-time engine, on every instruction set that this CPU has, against the textbook solvers.

use core::num::NonZeroUsize;

use const_queens::{Method, SimdLevel, Solver};

mod counting;
mod listing;
// An emulator could not start under the limits.
#[cfg(all(feature = "cli", target_os = "linux", target_arch = "x86_64"))]
mod memory;
mod puzzles;

/// A solver for each instruction set of this CPU, on one thread and on three.
fn solvers(method: Method) -> impl Iterator<Item = Solver> {
    let levels = [SimdLevel::Portable, SimdLevel::Avx2, SimdLevel::Avx512];
    let present = levels.into_iter().filter(|&level| level <= Solver::new().simd_level());
    present.flat_map(move |level| {
        [1, 3].map(|threads| {
            let threads = NonZeroUsize::new(threads).unwrap();
            let solver = Solver::new().method(method).max_simd(level).threads(threads);
            assert_eq!(solver.simd_level(), level);
            solver
        })
    })
}

/// Under an emulator, `EXPECTED_SIMD` says which path the other tests must have taken.
#[test]
fn the_widest_instruction_set_is_chosen() {
    #[cfg(target_arch = "x86_64")]
    let widest = match (is_x86_feature_detected!("avx512bw"), is_x86_feature_detected!("avx2")) {
        (true, _) => "avx512",
        (false, true) => "avx2",
        (false, false) => "portable",
    };
    #[cfg(not(target_arch = "x86_64"))]
    let widest = "portable";

    let expected = std::env::var("EXPECTED_SIMD").unwrap_or(widest.into());
    assert_eq!(format!("{:?}", Solver::new().simd_level()).to_lowercase(), expected);
}
