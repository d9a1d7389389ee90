//! `queens check` on many files.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::{Outcome, QUEENS, command, piped};

/// A folder for one test, with a right list, a wrong one, and a file with no board.
fn class(test: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(test);
    std::fs::create_dir_all(&folder).unwrap();
    let wrong = "1 3 0 2\n1 3 0 2\n0 1 2 3\n";
    for (name, text) in [("right", "1 3 0 2\n2 0 3 1\n"), ("wrong", wrong), ("crash", "Killed\n")] {
        std::fs::write(folder.join(name), text).unwrap();
    }
    folder
}

fn records(outcome: &Outcome) -> Vec<Value> {
    outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_file_has_its_verdict_and_the_status_is_the_worst() {
    let folder = class("verdicts");
    let check = |arguments| Outcome::of(command(QUEENS, arguments).current_dir(&folder));
    let outcome = check("check --all absent wrong crash right");
    let starts = [
        "'absent': refused: cannot read",
        "'wrong': line 2, board 2: repeated from line 1",
        "'wrong': line 3, board 3: the queens",
        "'wrong': missing: 2 0 3 1",
        "'wrong': not every solution for size 4 once: 1 wrong, 1 repeated, 1 missing",
        "'crash': refused: the input has no board",
        "'right': ok: all 2 solutions for size 4, each once",
    ];
    assert_eq!((outcome.status, outcome.stdout.lines().count()), (Some(2), starts.len()));
    for (line, start) in outcome.stdout.lines().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
    assert!(outcome.stderr.ends_with("queens: 1 ok, 1 wrong, 2 refused\n"), "{outcome:?}");
    for (arguments, status) in [("check right right", 0), ("check wrong right", 1)] {
        assert_eq!(check(arguments).status, Some(status));
    }
}

#[test]
fn json_has_one_line_for_each_input() {
    let mut check = command(QUEENS, "check wrong right crash --all --format json");
    let outcome = Outcome::of(check.current_dir(class("json")));
    let [wrong, right, crash] = &records(&outcome)[..] else { panic!("{outcome:?}") };
    let expected = json!({"file": "wrong", "ok": false, "boards": 3, "wrong": 1, "repeated": 1,
        "missing": 1, "size": 4, "reason": null});
    assert_eq!((wrong, outcome.status), (&expected, Some(2)));
    assert!(right["ok"] == true && right["missing"] == 0, "{right}");
    assert!(crash["ok"] == false && crash["reason"].as_str().unwrap().contains("no board"));

    let expected = json!({"file": "-", "ok": true, "boards": 1, "wrong": 0, "repeated": null,
        "missing": null, "size": 4, "reason": null});
    assert_eq!(records(&piped("1 3 0 2", "check --format json")), [expected]);
    let count = &records(&piped("91", "check --size 8 --format json"))[0];
    assert_eq!(count["reason"], "the count for size 8 is 92, not 91");
}

#[test]
fn a_file_name_stays_text() {
    let name = "a\"b\\c\n\x1b[2J\u{202e}é👑";
    let outcome = Outcome::of(command(QUEENS, "check --format json").arg(name));
    assert!(outcome.stdout.is_ascii() && records(&outcome)[0]["file"] == name, "{outcome:?}");
    let text = Outcome::of(command(QUEENS, "check").args([name, name])).stdout;
    assert!(text.lines().count() == 2 && !text.contains(['\x1b', '\u{202e}']), "{text}");
}

#[test]
fn thousands_of_files_keep_their_order() {
    let names = Vec::from_iter((0..3000).map(|number| format!("f{number}")));
    let mut check = command(QUEENS, "check");
    let outcome =
        Outcome::of(check.args(&names[..20]).args(["--format", "json"]).args(&names[20..]));
    assert_eq!(
        Vec::from_iter(records(&outcome).iter().map(|record| record["file"].clone())),
        names
    );
}
