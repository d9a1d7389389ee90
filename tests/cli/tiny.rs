//! `queens-tiny` against `queens`.

use std::sync::LazyLock;

use crate::{Outcome, command, queens};

/// Cargo builds the program for tests with `std`. `.ci/sizes` names the real one, which has none,
/// in `QUEENS_TINY`.
pub(crate) static TINY: LazyLock<String> = LazyLock::new(|| {
    std::env::var("QUEENS_TINY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_queens-tiny").into())
});

#[track_caller]
fn assert_alike(arguments: &str) {
    let (tiny, full) = (Outcome::of(&mut command(&TINY, arguments)), queens(arguments));
    assert_eq!(tiny.status, full.status, "{arguments}");
    assert!(tiny.stdout == full.stdout, "{arguments}");
    assert_eq!(tiny.stderr.lines().count(), full.stderr.lines().count(), "{arguments}");
}

#[test]
fn answers_are_alike() {
    for size in 0..=13 {
        for form in ["N", "count N", "list N", "nth N 1", "nth N 4", "nth N 93"] {
            assert_alike(&form.replace('N', &size.to_string()));
        }
    }
    ["14", "15", "nth 20 3", "nth 15 2279185", "008"].into_iter().for_each(assert_alike);
}

#[test]
fn refusals_are_alike() {
    let cases = "|count|list|nth|nth 8|nth 8 0|nth 8 -1|nth 8 93 1|-1|+8|8.0|8 8|29|count 29|\
                 list 33|nth 33 1|99999999999999999999|solve 8|8 --fast|list \n";
    cases.split('|').for_each(assert_alike);
}

#[test]
fn what_only_queens_does_is_refused() {
    let tiny = |arguments| Outcome::of(&mut command(&TINY, arguments));
    tiny("one 8").assert_refused(2, "use count, list or nth");
    tiny("8 --unique").assert_refused(2, "'--unique'");
    assert!(tiny("list --help").stdout.contains("queens-tiny nth N K"));
    assert_eq!(tiny("-V").stdout, queens("-V").stdout.replace("queens", "queens-tiny"));
}
