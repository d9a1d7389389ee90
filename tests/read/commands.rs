//! `queens check` and `queens complete`, as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status, stdout and stderr.
fn queens(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(arguments.split(' ')).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may refuse its arguments before it reads.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// The lines of `stderr`, apart from the note on a guess.
fn messages(stderr: &str) -> usize {
    stderr.lines().filter(|line| !line.contains(" was read as ")).count()
}

#[track_caller]
fn expect(arguments: &str, input: &str, status: i32, stdout: &str, stderr: &str) {
    let output = queens(arguments, input);
    let fits = output.0 == status && output.1.contains(stdout) && output.2.contains(stderr);
    assert!(fits && messages(&output.2) == usize::from(status != 0), "{output:?}");
}

#[test]
fn check_gives_each_wrong_board_its_reason() {
    expect("check", "15863724", 0, "ok", "");
    expect("check -", "1 3 0 2\n0 2 4 1 3\n", 0, "all 2 boards", "");
    expect("check", "2413\n\na2 b4 c1\n", 1, "line 3, board 2: rank 3 is empty", "1 of 2");
    expect("check --size 5", "2 4 1 3", 1, "its size is 4, not 5", "");
    expect("check --size 18446744073709551615", "a1", 2, "", "limit");
    expect("check", "2413\n31?2\n", 2, "", "stdin, line 2, column");
}

#[test]
fn check_all_wants_each_solution_once() {
    expect("check --all", "2 0 3 1\n1 3 0 2\n", 0, "all 2 solutions for size 4", "");
    expect("check --all", "a2 b4 c1 d3\n", 1, "missing: a3 b1 c4 d2\n", "1 missing");
    expect("check --all", ".Q..\n...Q\nQ...\n..Q.", 1, "missing: ..Q./Q.../...Q/.Q..\n", "");
    expect("check --all", "2413\n3142\n2413\n", 1, "line 3, board 3: repeated from line 1", "");
    expect("check --all", "2413\n3142\n13524\n", 1, "size is 5", "1 wrong, 0 repeated, 0 missing");
    expect("check --all --size 5", "2 4 1 3\n3 1 4 2\n", 1, "size is 4", "10 missing");
    expect("check --all --size 8", "[]", 1, "missing", "92 missing");
    let one = |n| queens(&format!("one {n} --format perm"), "").1;
    expect("check --all", &one(19), 1, "missing: 0 2 4 1 3 8 12", "at least 3 missing");
    expect("check --all", &one(33), 2, "", "reaches size 32");
}

#[test]
fn empty_input_passes_only_where_it_is_the_answer() {
    for arguments in ["check --all --size 3", "check --size 2", "check --all --size 0"] {
        expect(arguments, "", 0, "ok", "");
    }
    for arguments in ["check", "check --all", "check --all --size 8", "complete --size 8"] {
        expect(arguments, "\n", 2, "", "the input is empty");
    }
    expect("check", "hello", 2, "", "has no board");
}

#[test]
fn text_with_no_board_is_no_empty_list() {
    expect("check --all --size 2", "Segmentation fault", 2, "", "has no board");
    for none in ["[]", "No solutions", "Total: 0", "Found 0 solutions"] {
        expect("check --all --size 2", none, 0, "ok", "");
        expect("check --all", none, 2, "", "--size");
    }
    expect("check --all", "Q", 0, "the one solution", "");
}

#[test]
fn a_limit_stops_the_completions() {
    expect("complete --size 30 --count --limit 2", "a1", 0, "2\n", "");
    expect("complete --size 4 --count --limit 2", "a2", 0, "1\n", "");
    expect("complete --size 4 --count --limit 2", "a1", 1, "0\n", "no completion");
    assert_eq!(
        queens("complete --size 30 --all --limit 3 --format perm", "a1").1.lines().count(),
        3
    );
    expect("complete --size 8 --limit 2", "a1", 2, "", "--limit");
}

#[test]
fn files_that_cannot_be_read() {
    expect("check no-such-file", "", 2, "", "cannot read 'no-such-file'");
    expect("complete .", "", 2, "", "cannot read '.'");
}

#[test]
fn complete_gives_one_all_or_their_number() {
    assert_eq!(queens("complete --size 8 --count", "b4 d5\n"), (0, "2\n".into(), String::new()));
    expect("complete", ".#..\n....\n....\n....\n", 0, "..Q.\nQ...\n...Q\n.Q..\n", "");
    expect("complete --marks queens --format perm", ".x..\n....\n....\n....", 0, "1 3 0 2\n", "");
    let all = queens("complete --all --format json", &["9"; 9].join("/"));
    assert_eq!(all, queens("list 9 --format json", ""));
}

#[test]
fn complete_says_why_not() {
    expect("complete --size 4", "a1", 1, "", "no completion");
    expect("complete --size 4 --count", "a1", 1, "0\n", "no completion");
    expect("complete --size 4 --all --format json", "a1", 1, "[]\n", "no completion");
    expect("complete --size 8 --count", "a1 c3", 1, "0\n", "on a1 and on c3 attack");
    expect("complete --size 8 --all --format json", "a1 c3", 1, "[]\n", "attack");
    expect("complete", "b4 d5", 2, "", "--size");
    expect("complete", ".x.\n...\n...", 2, "", "--marks");
    expect("complete --size 4", "b4 d5", 2, "", "size 5");
    expect("complete --size 65", "b4\nBlocked: d5", 2, "", "limit of 64");
    expect("complete", "2413\n3142\n", 2, "", "line 2: a second puzzle");
    expect("complete --size 27 --format chess", "b4", 2, "", "26");
}

/// A row has a name, a command, what is expected of it, and its input. All are model-labelled.
/// `-or-` joins the outcomes that are allowed, and an outcome with no name is the output.
#[test]
fn outputs_of_other_programs() {
    let files = [
        include_str!("corpus/commands.tsv"),
        include_str!("corpus/misreadings.tsv"),
        include_str!("corpus/readings.tsv"),
    ];
    let mut faults = String::new();
    for row in files.iter().flat_map(|file| file.lines().skip(1)) {
        let [name, command, expected, input] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let input = input
            .replace("\\n", "\n")
            .replace("\\t", "\t")
            .replace("\\e", "\x1b")
            .replace("\\o", "\x0f");
        let (status, stdout, stderr) = queens(command, &input);
        let fits = |outcome| match outcome {
            "read" => status == 0 && messages(&stderr) == 0,
            "not-ok" => status == 1 || status == 2,
            // The note on a guess is about another board, so it does not count here.
            "not-silent" => status != 0 || messages(&stderr) > 0,
            "refused" => status == 2 && stdout.is_empty(),
            "said" => !stderr.is_empty(),
            says if says.starts_with("says:") => status != 0 && stderr.contains(&says[5..]),
            output => status == 0 && stdout.trim() == output,
        };
        if !expected.split("-or-").any(fits) {
            faults += &format!("{name}: {status}, {stdout}{stderr}\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn check_all_unique_wants_one_board_of_each_class() {
    let list = queens("list 8 --unique --format perm", "").1;
    expect("check --all --unique", &list, 0, "all 12 unique solutions for size 8, each once", "");
    expect("check --all --unique", "3142", 0, "the one unique solution for size 4", "");
    let twice = "line 2, board 2: in the same class as line 1";
    expect("check --all --unique", "2413\n3142\n", 1, twice, "1 repeated, 0 missing");
    let missing = "missing: the class of 2 5 3 1 4\n";
    expect("check --all --unique", "13524\n", 1, missing, "not every unique solution");
}

#[test]
fn a_closed_pipe_does_not_hide_a_wrong_board() {
    for (arguments, input) in [("check", "1 2 4 3\n".repeat(5000)), ("check --all", "2413".into())]
    {
        let (_, unread) = std::io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
        command.args(arguments.split(' ')).stdin(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.stdout(unread).spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        assert_eq!(child.wait().unwrap().code(), Some(1), "{arguments}");
    }
}

#[test]
fn a_number_that_could_be_a_board_is_refused() {
    expect(
        "check",
        "Nodes: 1111
2413
",
        2,
        "",
        "line 1, column 8: these digits may be a board",
    );
    expect(
        "check",
        "1111 nodes
2413
",
        0,
        "ok",
        "",
    );
    expect("check", "Nodes: 2057\nCalls: 11111\n2413\n", 0, "ok", "");
}

#[test]
fn a_guess_is_said_once_and_an_exact_format_is_quiet() {
    let note = "queens: line 3 was read as the columns 2 4 1 3, from 1\n";
    let ok = "ok: all 3 boards are solutions\n";
    assert_eq!(queens("check", "2 0 3 1\n\n2413\n3142\n"), (0, ok.into(), note.into()));
    assert_eq!(queens("check", "Solution 1:\n1 3 0 2\n").2, "");
    expect("check --strict", "1 3 0 2\n2413\n", 2, "", "line 2, column 1: strict reading");
    expect("complete", "1 _ _ 6 _ _ _ _", 2, "", "--base 0 or --base 1");
}

#[test]
fn the_advice_on_a_count_can_be_followed() {
    expect("check", "92\n", 2, "", "--size");
    expect("check", "1 3 0 2\n92\n", 2, "", "`Total: 92`");
    expect("check", "1 3 0 2\nTotal: 92\n", 0, "ok", "");
}

#[test]
fn every_wrong_board_is_reported_to_a_pipe() {
    assert_eq!(queens("check", &"1 2 4 3\n".repeat(150)).1.lines().count(), 150);
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_error() {
    for (source, sink) in [
        ("list 14", "check --all"),
        ("one 3000000 --format perm", "check"),
        ("one 3000000 --format perm", "complete"),
        ("one 3000", "complete"),
    ] {
        let script = format!("\"$0\" {source} | (ulimit -v 20000; \"$0\" {sink})");
        let output = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_queens")])
            .output()
            .unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && stderr.contains("memory"), "{sink}: {stderr}");
    }
}

#[test]
fn the_manual_shows_real_output() {
    let examples = include_str!("../../src/docs/notations.md").split("$ printf '").skip(1);
    assert!(examples.clone().count() >= 4);
    for example in examples.map(|example| example.split("```").next().unwrap()) {
        let (input, rest) = example.split_once("' | queens ").unwrap();
        let (arguments, shown) = rest.split_once('\n').unwrap();
        let (_, stdout, stderr) = queens(arguments, &input.replace("\\n", "\n"));
        let mut lines: Vec<_> = stdout.lines().chain(stderr.lines()).collect();
        lines.sort_by_key(|line| shown.find(line));
        assert_eq!(lines, Vec::from_iter(shown.lines()), "{input}");
    }
}

#[test]
fn no_solution_is_a_whole_phrase() {
    for none in ["=====UNSATISFIABLE=====", "unsat", "No solution exists.", "n=3: 0 solutions"] {
        expect("check --size 3", none, 0, "ok", "");
    }
    for other in ["Unsat: 0.00s", "no solution file", "Total: 0.5", "0 solutions, 2 solutions"] {
        expect("check --size 3", other, 2, "", "has no board");
    }
    assert_eq!(queens("check --size 3", "Lösung: 132\nNo solutions\n").0, 2);
}
