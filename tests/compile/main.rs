//! Misuse must not compile, and the error must say what to do instead.
//!
//! Every supported compiler prints the errors of `fail/` alike. Those of `fail-oldest/` differ, so
//! `.ci/oldest` compares them on one compiler, with `--cfg snapshots`.
//! `TRYBUILD=overwrite bash .ci/oldest` renews the `.stderr` files.

#[test]
fn use_up_to_each_limit_runs_and_misuse_is_refused() {
    check("tests/compile/fail/*.rs");
}

#[cfg(snapshots)]
#[test]
fn the_oldest_compiler_matches_its_snapshots() {
    check("tests/compile/fail-oldest/*.rs");
}

fn check(failing: &str) {
    let cases = trybuild::TestCases::new();
    // Without a passing case trybuild only runs `cargo check`, which skips generic assertions.
    cases.pass("tests/compile/pass/*.rs");
    cases.compile_fail(failing);
}
