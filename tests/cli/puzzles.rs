//! Puzzles in each format: from the writer, and from `queens puzzle`.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};

use const_queens::Puzzle;
use const_queens::text::{Format, WriteError, Writer};

use crate::{QUEENS, answer, command, piped, queens};

const BLOCKED: Puzzle = Puzzle::from_grid("..../.#../...Q/....");
const OPEN: Puzzle = Puzzle::from_grid("..Q./..../...Q/....");

fn written(format: Format, puzzles: &[Puzzle]) -> String {
    let mut writer = Writer::new(String::new(), format, puzzles[0].size()).unwrap();
    puzzles.iter().for_each(|puzzle| writer.write_puzzle(puzzle).unwrap());
    writer.finish().unwrap()
}

#[test]
fn a_puzzle_in_each_format() {
    let both = [OPEN, BLOCKED];
    assert_eq!(written(Format::Grid, &both), "..Q.\n....\n...Q\n....\n\n....\n.#..\n...Q\n....\n");
    assert_eq!(
        written(Format::Json, &both),
        "[\n  [\"..Q.\",\"....\",\"...Q\",\"....\"],\n  [\"....\",\".#..\",\"...Q\",\"....\"]\n]\n"
    );
    assert_eq!(written(Format::Perm, &[OPEN]), "2 _ 3 _\n");
    assert_eq!(written(Format::Perm1, &[OPEN]), "3 _ 4 _\n");
    assert_eq!(written(Format::Chess, &[OPEN]), "c4 d2\n");
    assert_eq!(written(Format::Fen, &[OPEN]), "2Q1/4/3Q/4\n");
    assert_eq!(
        written(Format::Pretty, &[BLOCKED]),
        "4 · ░ · ░\n3 ░ # ░ ·\n2 · ░ · ♛\n1 ░ · ░ ·\n  a b c d\n"
    );
    let picture = written(Format::Svg, &[BLOCKED]);
    assert!(picture.contains(r#"" x="3" y="2""#) && picture.contains(r#"d="M1.2 1.2l"#));
}

#[test]
fn a_full_puzzle_is_written_as_its_board() {
    for size in [0, 1, 4, 12] {
        let board = const_queens::random(size, 3).unwrap();
        let full = Puzzle::generate(size, 3).unwrap().reveal(size).unwrap();
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Svg) {
            let mut writer = Writer::new(String::new(), format, size).unwrap();
            writer.write_board(&board).unwrap();
            assert_eq!(written(format, &[full]), writer.finish().unwrap());
        }
    }
}

#[test]
fn from_size_4_a_row_stays_empty() {
    assert_eq!(answer("puzzle 8 --seed 1 --reveal 4 --format perm"), "5 1 6 _ 2 4 7 3\n");
    for size in [4, 5, 9, 64] {
        let text = answer(&format!("puzzle {size} --seed 2 --limit 4 --reveal {}", usize::MAX));
        assert!(text.split("\n\n").all(|grid| grid.matches('Q').count() == size - 1), "{text}");
    }
    assert_eq!(answer("puzzle 1 --reveal 1"), "Q\n");
}

pub(crate) fn puzzles(flags: &str) -> Vec<Puzzle> {
    answer(&format!("puzzle {flags}")).split("\n\n").map(Puzzle::from_grid).collect()
}

#[test]
fn a_run_has_no_repeat_and_keeps_the_answers_of_random() {
    for (size, limit, reveal) in
        [(4, 4, 0), (6, 6, 0), (6, 6, 1), (6, 6, 9), (7, 40, 0), (8, 99, 2)]
    {
        for seed in 0..6 {
            let flags = format!("{size} --seed {seed} --limit {limit}");
            let run = puzzles(&format!("{flags} --reveal {reveal}"));
            assert_eq!(run.iter().collect::<HashSet<_>>().len(), limit, "{flags}");
            let answers =
                run.iter().flat_map(Puzzle::completions).map(|board| format!("{board}\n"));
            assert_eq!(Vec::from_iter(answers).join("\n"), answer(&format!("random {flags}")));
            for puzzle in run.iter().filter(|_| reveal == 0) {
                for spare in puzzle.queens() {
                    let mut others = puzzle.queens().filter(|&queen| queen != spare);
                    let fewer = others.try_fold(Puzzle::new(size).unwrap(), Puzzle::place).unwrap();
                    assert!(fewer.count() > 1, "{puzzle}");
                }
            }
        }
    }
}

#[test]
fn only_a_repeat_is_replaced() {
    let flags = "--seed 1 --limit 6 --format perm";
    let run = answer(&format!("puzzle 6 {flags}"));
    assert!(run.starts_with("_ _ _ 4 _ _\n_ _ _ _ 0 _\n_ _ 5 _ _ _\n"), "{run}");
    assert_eq!(puzzles("6 --seed 1 --limit 14")[..6], puzzles("6 --seed 1 --limit 6"));
}

/// The four boards of size 6 share no square, so each is the answer to 6 puzzles of one queen, and
/// to 15 of two.
#[test]
fn too_few_puzzles_are_refused_before_any_is_printed() {
    let answers = Vec::from_iter(
        answer("random 6 --seed 1 --limit 99 --format perm").lines().map(String::from),
    );
    for (reveal, each) in [(0, 6), (1, 15), (9, 6)] {
        let earlier =
            |draw: usize| answers[..draw].iter().filter(|it| **it == answers[draw]).count();
        let most = (0..).find(|&draw| earlier(draw) == each).unwrap();
        let flags = format!("6 --seed 1 --reveal {reveal} --limit");
        assert_eq!(puzzles(&format!("{flags} {most}")).len(), most);
        for limit in [most + 1, 200] {
            queens(&format!("puzzle {flags} {limit} --format json"))
                .assert_refused(1, &format!("only {most}: lower --limit"));
        }
    }
    queens("puzzle 1 --limit 2").assert_refused(1, "too few");
}

#[test]
fn a_limit_past_all_the_puzzles_of_a_size_is_refused_at_once() {
    for size in 4..=22 {
        queens(&format!("puzzle {size} --limit {}", u64::MAX)).assert_refused(1, "too few");
    }
}

/// With one empty row, an answer of size 10 has only 10 puzzles. The first hundreds are all new.
#[test]
fn a_shortage_deep_in_a_run_is_refused_before_any_is_printed() {
    queens("puzzle 10 --seed 1 --reveal 9 --limit 7240").assert_refused(1, "of this --seed, only");
}

#[test]
fn a_run_that_cannot_fall_short_starts_at_once() {
    let endless = format!("puzzle 30 --seed 1 --format perm --limit {}", u64::MAX);
    let mut child = command(QUEENS, &endless).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first + "\n", answer("puzzle 30 --seed 1 --format perm"));
    assert!(child.wait().unwrap().success());
}

#[test]
fn what_a_format_cannot_show_is_refused_before_any_text() {
    for format in [Format::Perm, Format::Perm1, Format::Chess, Format::Fen] {
        let mut writer = Writer::new(String::new(), format, 4).unwrap();
        assert_eq!(writer.write_puzzle(&BLOCKED), Err(WriteError::Blocked(format)));
        assert_eq!(writer.write_puzzle(&Puzzle::new(5).unwrap()), Err(WriteError::WrongSize));
        assert_eq!(writer.finish().unwrap(), "");
    }
    queens("puzzle 1 --format chess").assert_refused(2, "no queen");
    queens("puzzle 27 --format chess").assert_refused(2, "up to size 26");
}

/// What the text of a puzzle may leave open: the size, or where its numbers count from.
fn settings(format: Format, size: usize) -> String {
    match format {
        Format::Chess => format!("--size {size}"),
        Format::Perm => "--base 0".into(),
        Format::Perm1 => "--base 1".into(),
        _ => String::new(),
    }
}

#[test]
fn every_text_format_reads_back_with_no_guess() {
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Svg) {
        let least = if format == Format::Chess { 7 } else { 1 };
        for size in [least, 4, 5, 6, 8, 9, 10, 11, 26, 27, 64] {
            for seed in (0..3).filter(|_| size <= format.max_size()) {
                let puzzle = answer(&format!("puzzle {size} --seed {seed} --format {format}"));
                let complete = format!("complete --all --strict {}", settings(format, size));
                let outcome = piped(&puzzle, &complete);
                let expected = answer(&format!("random {size} --seed {seed}"));
                assert_eq!((outcome.stdout, &*outcome.stderr), (expected, ""), "{puzzle}");
            }
        }
    }
    for format in [Format::Grid, Format::Json, Format::Pretty] {
        let blocked = written(format, &[Puzzle::from_grid(".#../..../..../....")]);
        assert_eq!(piped(&blocked, "complete --all --strict --format perm").stdout, "2 0 3 1\n");
    }
}

#[test]
fn random_has_the_answers_to_a_list_of_puzzles() {
    let answers = answer("random 8 --seed 7 --limit 6");
    let hard = answer("puzzle 8 --seed 7 --limit 6");
    let easy = answer("puzzle 8 --seed 7 --limit 6 --reveal 2");
    assert!(hard.starts_with(&answer("puzzle 8 --seed 7")));
    assert_eq!(easy.matches('Q').count(), hard.matches('Q').count() + 6 * 2);
    for puzzles in [hard, easy] {
        let only_answer = |grid| {
            let all = Vec::from_iter(Puzzle::from_grid(grid).completions());
            assert_eq!(all.len(), 1);
            format!("{}\n", all[0])
        };
        assert_eq!(Vec::from_iter(puzzles.split("\n\n").map(only_answer)).join("\n"), answers);
    }
}

#[test]
fn a_worksheet_and_its_answers_have_the_same_numbers_in_the_same_places() {
    let layout = |command| {
        let sheet = answer(&format!("{command} 8 --seed 1 --limit 6 --format svg"));
        let placed = |line: &&str| line.starts_with("<text") || line.contains("translate");
        Vec::from_iter(sheet.lines().filter(placed).map(String::from))
    };
    let worksheet = layout("puzzle");
    assert_eq!(worksheet.len(), 12);
    assert!(
        (1..=6).all(|number| worksheet[2 * number - 1].ends_with(&format!(">{number}</text>")))
    );
    assert_eq!(worksheet, layout("random"));
}
