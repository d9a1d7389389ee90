//! Colour and progress, on the terminal that util-linux's `script` provides.

use std::io::Read;

use crate::{QUEENS, answer, command};

/// All that the shell command `line` sends to a terminal, or `None` if there is no `script`. Its
/// input ends once it has sent `awaited`.
fn screen(line: &str, awaited: &str) -> Option<String> {
    let mut script = command("script", "--quiet /dev/null --command");
    script.arg(line).envs([("QUEENS", QUEENS), ("SHELL", "/bin/sh"), ("TERM", "xterm")]);
    script.env_remove("NO_COLOR").stdin(std::process::Stdio::piped());
    let mut child = script.spawn().inspect_err(|error| eprintln!("no `script`: {error}")).ok()?;
    let (mut stdout, mut sent) = (child.stdout.take().unwrap(), Vec::new());
    while stdout.by_ref().take(1).read_to_end(&mut sent).unwrap() > 0 {
        if sent.ends_with(awaited.as_bytes()) {
            child.stdin = None;
        }
    }
    child.wait().unwrap();
    Some(String::from_utf8(sent).unwrap().replace("\r\n", "\n"))
}

#[test]
fn color_needs_a_terminal_and_no_objection() {
    let pretty =
        |environment| screen(&format!("{environment} \"$QUEENS\" one 4 --format pretty"), "d");
    let Some(colored) = pretty("") else { return };
    let plain = answer("one 4 --format pretty");
    assert!(colored.contains('\x1b') && !plain.contains('\x1b'));
    assert_eq!(pretty("NO_COLOR=").unwrap(), colored);
    assert_eq!(pretty("NO_COLOR=1").unwrap(), plain);
    assert_eq!(pretty("TERM=dumb").unwrap(), plain);
}

#[test]
fn a_long_search_shows_progress_and_erases_it() {
    let line = "\"$QUEENS\" list 18 --threads 1 | cat >/dev/null & read -r _; kill $!; sleep 0.3";
    let Some(sent) = screen(line, "left") else { return };
    let mut drawn = sent.split('\r').filter(|text| !text.is_empty());
    assert!(drawn.any(|text| text.contains("%, about ")), "{sent:?}");
    assert!(drawn.next_back().is_some_and(|last| last.trim().is_empty()), "{sent:?}");
}
