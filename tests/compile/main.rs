//! Misuse must not compile, and the error must say what to do instead.
//!
//! Each case in `fail/` opens with a comment that holds the advice. That much is checked on every
//! compiler. The whole output differs between compilers, so `.ci/oldest` compares it on one, with
//! `--cfg snapshots`; `TRYBUILD=overwrite bash .ci/oldest` renews the `.stderr` files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[cfg(snapshots)]
#[test]
fn errors_match_their_snapshots() {
    let cases = trybuild::TestCases::new();
    // Without a passing case trybuild only runs `cargo check`, which skips generic assertions.
    cases.pass("tests/compile/pass/*.rs");
    cases.compile_fail("tests/compile/fail/*.rs");
}

#[test]
fn use_up_to_each_limit_compiles_and_runs() {
    for case in cases("pass") {
        assert_eq!(run(&case), Ok(()), "{}", case.display());
    }
}

#[test]
fn misuse_is_refused_with_advice() {
    for case in cases("fail") {
        let source = fs::read_to_string(&case).unwrap();
        let advice = source.lines().next().and_then(|line| line.strip_prefix("// ")).unwrap();
        let errors = run(&case).expect_err(advice);
        // The code tells a refusal by the compiler from a panic at run time.
        let advises = |line: &str| line.contains("error[E0080]") && line.contains(advice);
        assert!(errors.lines().any(advises), "no error says {advice:?}:\n{errors}");
    }
}

fn cases(folder: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(Path::new(ROOT).join("tests/compile").join(folder)).unwrap();
    let mut cases: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    cases.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    assert!(!cases.is_empty(), "no cases in {folder}");
    cases
}

/// Builds and runs `case` as a package of its own. The errors come one to a line, without the
/// quoted source, in which any message would be found.
fn run(case: &Path) -> Result<(), String> {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compile");
    let name = case.file_stem().unwrap();
    let package = scratch.join(name);
    let manifest = format!(
        "package = {{ name = {name:?}, edition = '2024' }}
         bin = [{{ name = {name:?}, path = {case:?} }}]
         dependencies.const-queens = {{ path = {ROOT:?}, default-features = false }}
         [workspace]"
    );
    fs::create_dir_all(&package).unwrap();
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(Path::new(ROOT).join("Cargo.lock"), package.join("Cargo.lock")).unwrap();

    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--offline", "--color=never", "--message-format=short"])
        .env("CARGO_TARGET_DIR", scratch.join("target"))
        .current_dir(package)
        .output()
        .unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}
