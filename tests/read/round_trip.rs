//! What the writer writes is read back, however it is saved, cut up or damaged.

use const_queens::text::{Format, Position, Reader, Writer};
use const_queens::{Puzzle, Square, one, solutions};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{read, seeded};

fn formats() -> Vec<Format> {
    Format::ALL.iter().copied().filter(|&format| format != Format::Svg).collect()
}

fn write(format: Format, color: bool, size: usize, boards: &[Vec<usize>]) -> String {
    let mut writer = Writer::new(String::new(), format, size).unwrap().color(color);
    boards.iter().for_each(|board| writer.write_columns(board.iter().copied()).unwrap());
    writer.finish().unwrap()
}

fn columns(positions: &[Position]) -> Vec<Vec<usize>> {
    let of = |position: &Position| {
        let mut queens = position.queens().to_vec();
        queens.sort();
        assert!(queens.iter().map(|queen| queen.row).eq(0..position.size()));
        queens.iter().map(|queen| queen.column).collect()
    };
    positions.iter().map(of).collect()
}

fn all_solutions(n: usize) -> Vec<Vec<usize>> {
    solutions(n).map(|board| board.columns().iter().map(|&at| at.into()).collect()).collect()
}

fn save(text: &str, encoding: usize, line_end: &str) -> Vec<u8> {
    let text = text.replace('\n', line_end);
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

#[test]
fn every_list_reads_back() {
    for (format, color) in
        formats().into_iter().flat_map(|format| [(format, false), (format, true)])
    {
        for n in 0..=8 {
            let text = write(format, color, n, &all_solutions(n));
            let reader = || if n == 0 { Reader::boards().size(0) } else { Reader::boards() };
            assert_eq!(columns(&read(reader(), &text)), all_solutions(n), "{text}");
            assert_eq!(columns(&read(reader().strict(), &text)), all_solutions(n), "{text}");
            let mut reader = reader();
            reader.feed(format!("{text}\n").as_bytes()).unwrap();
            assert_eq!(reader.remarks().first_guess(), None, "{text}");
        }
    }
}

#[test]
fn large_boards_read_back() {
    for format in formats() {
        for n in (9..=30).chain([64, 101, 1002]).filter(|&n| n <= format.max_size()) {
            let board = [one(n).unwrap().columns().collect()];
            let text = write(format, false, n, &board);
            assert_eq!(columns(&read(Reader::boards(), &text)), board, "{format} {n}");
            assert_eq!(columns(&read(Reader::puzzles().strict(), &text)), board, "{format} {n}");
        }
    }
}

#[test]
fn a_line_that_is_longer_than_a_chunk_takes_no_guess() {
    for format in formats().into_iter().filter(|format| format.max_size() >= 200) {
        let text = write(format, false, 200, &[one(200).unwrap().columns().collect()]);
        let mut reader = Reader::boards();
        let found = reader.feed(format!("{text}\n{}", "\n".repeat(1 << 18)).as_bytes()).unwrap();
        assert_eq!((found.len(), reader.remarks().first_guess()), (1, None), "{format}");
    }
}

#[test]
fn the_smallest_puzzles_and_their_answers_read_back() {
    for (format, n) in formats().into_iter().flat_map(|format| [1, 4, 5].map(|n| (format, n))) {
        let puzzle = Puzzle::generate(n, 0).unwrap();
        for puzzle in [puzzle, puzzle.reveal(n).unwrap()] {
            // With no queen there are no squares to write, and the FEN is also a list of columns.
            if matches!(format, Format::Chess | Format::Fen) && puzzle.queens().count() == 0 {
                continue;
            }
            let mut writer = Writer::new(String::new(), format, n).unwrap();
            writer.write_puzzle(&puzzle).unwrap();
            let text = writer.finish().unwrap();
            let reader = Reader::puzzles().base(usize::from(format == Format::Perm1));
            let needs_size = format == Format::Chess && puzzle.queens().count() < n;
            let found = read(if needs_size { reader.size(n) } else { reader }, &text);
            assert_eq!((found.len(), found[0].to_puzzle()), (1, Ok(puzzle)), "{text}");
        }
    }
}

/// No cut leaves a solution that was not in the list, unless it falls in the first line.
#[test]
fn a_file_cut_short_gives_no_new_solution() {
    let boards = all_solutions(5);
    for format in formats() {
        let text = write(format, false, 5, &boards);
        for end in text.find('\n').unwrap()..text.len() {
            let mut found = Reader::boards().read(&text.as_bytes()[..end]).unwrap_or_default();
            found.retain(|position| position.check().is_ok());
            assert!(boards.starts_with(&columns(&found)), "{format} cut at {end}");
        }
    }
}

/// Permutations, so most are wrong boards.
fn boards() -> impl Strategy<Value = Vec<Vec<usize>>> {
    (3..=26usize)
        .prop_flat_map(|n| prop::collection::vec(Just(Vec::from_iter(0..n)).prop_shuffle(), 1..5))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_boards_read_back_however_they_are_saved_and_fed(
        boards in boards(),
        format in select(formats()),
        color: bool,
        encoding in 0..4usize,
        line_end in select(vec!["\n", "\r\n", "\r", " \n"]),
        last_line_end: bool,
        chunk in 1..40usize,
    ) {
        let text = write(format, color, boards[0].len(), &boards);
        let bytes = save(if last_line_end { &text } else { text.trim_end() }, encoding, line_end);
        let (mut reader, mut found) = (Reader::boards(), Vec::new());
        for chunk in bytes.chunks(chunk) {
            found.extend(reader.feed(chunk)?);
        }
        found.extend(reader.finish()?);
        prop_assert_eq!(columns(&found), boards);
    }

    /// Whatever a stray character replaces, no board goes missing unnoticed.
    #[test]
    fn damage_never_drops_a_board(
        format in select(formats()),
        at: Index,
        stray in select(vec!["?", "z", "oops", "7", "", "Q", "-", ":", "="]),
    ) {
        let mut text = write(format, false, 6, &all_solutions(6));
        let marks: Vec<_> = text.char_indices().filter(|(_, mark)| !mark.is_whitespace()).collect();
        let (at, mark) = *at.get(&marks);
        text.replace_range(at..at + mark.len_utf8(), stray);
        if let Ok(found) = Reader::boards().read(text.as_bytes()) {
            prop_assert_eq!(found.len(), 4, "{}", text);
        }
    }

    #[test]
    fn any_text_is_read_or_refused_at_one_of_its_lines(text in r#"[Q.01-4a-d#x ,|/\-\[\]():"♛\t\n]{0,40}"#) {
        for reader in [Reader::boards(), Reader::puzzles().size(4)] {
            let lines = 1..=text.split('\n').count() as u64;
            match reader.read(text.as_bytes()) {
                Ok(found) => prop_assert!(found.iter().all(|position| lines.contains(&position.line()))),
                Err(error) => prop_assert!(lines.contains(&error.line())),
            }
        }
    }
}

#[test]
fn a_puzzle_of_every_size_reads_back() {
    for n in 1..=64 {
        let open = Puzzle::new(n).unwrap();
        let row = |puzzle: Puzzle, row| {
            (0..n).fold(puzzle, |puzzle, column| puzzle.block(Square::new(row, column)).unwrap())
        };
        let queen = open.place(Square::new(n - 1, 0)).unwrap();
        let striped = (0..n).step_by(2).fold(open, row);
        for puzzle in [open, queen, row(open, n / 2), striped, (0..n).fold(open, row)] {
            let found = read(Reader::puzzles(), &puzzle.to_string());
            assert_eq!((found.len(), found[0].to_puzzle()), (1, Ok(puzzle)), "{puzzle}");
        }
    }
}
