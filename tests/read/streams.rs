//! The adapters for `std::io`, and input too large to hold.

use std::fmt::Write;
use std::io::{self, ErrorKind, Read};

use const_queens::text::{IoWrite, ReadError, ReadErrorKind, Reader};

/// `head`, and then `item` over and over, for far longer than a test may read.
fn endless(head: &'static str, item: &str) -> impl Read {
    struct Endless(Vec<u8>, usize);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let length = (&self.0[self.1 % self.0.len()..]).read(buffer)?;
            self.1 += length;
            assert!(self.1 < 2 << 20, "read on too far");
            Ok(length)
        }
    }
    head.as_bytes().chain(Endless(item.into(), 0))
}

#[test]
fn a_stream_ends_with_its_error() {
    let mut stream = Reader::boards().stream(&b"1 3 0 2\n1 3 ? 2\n2 0 3 1\n"[..]);
    assert_eq!(stream.next().unwrap().unwrap().check(), Ok(()));
    let error = stream.next().unwrap().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidData);
    assert_eq!(error.downcast::<ReadError>().unwrap().line(), 2);
    assert!(stream.next().is_none());
}

#[test]
fn a_board_past_the_largest_size_is_refused_before_its_end() {
    let row = ".".repeat(10_000);
    let (grid, json) = (format!("{row}\n"), format!("\"{row}\","));
    for (head, item) in [("", "1234 "), ("[", "1234,\n"), ("", &grid), ("[[", &json), ("", "Q9/")] {
        for (reader, kind) in [
            (Reader::puzzles().max_size(64), ReadErrorKind::PastMaxSize),
            (Reader::boards().max_size(32), ReadErrorKind::PastMaxSize),
        ] {
            let error = reader.stream(endless(head, item)).next().unwrap().unwrap_err();
            assert_eq!(error.downcast::<ReadError>().unwrap().kind(), kind, "{item:.9}");
        }
    }
}

#[test]
fn a_limit_before_the_first_board_names_the_first_line() {
    let error = Reader::boards().max_size(32).read("1234 ".repeat(20_000).as_bytes()).unwrap_err();
    assert_eq!((error.line(), error.column()), (1, 1));
}

#[test]
fn grids_with_no_line_between_them_are_not_all_held() {
    for grid in [".Q..\n...Q\nQ...\n..Q.\n", "|.|Q|.|.|\n|.|.|.|Q|\n|Q|.|.|.|\n|.|.|Q|.|\n"] {
        let stream = Reader::boards().stream(endless("", grid));
        assert!(stream.take(1000).all(|position| position.unwrap().check().is_ok()));
    }
}

#[test]
fn a_large_grid_of_queens_keeps_enough_to_show_an_attack() {
    let grid = format!("{}\n", "Q".repeat(65)).repeat(65);
    let position = &crate::read(Reader::boards(), &grid)[0];
    assert!(position.queens().len() == 66 && position.check().is_err());
}

#[test]
fn a_failed_write_keeps_its_cause() {
    let mut space = [0; 4];
    let mut full = IoWrite::new(&mut space[..]);
    assert!(full.write_str(&"Q".repeat(1 << 20)).is_err() && full.write_str("Q").is_err());
    assert_eq!(full.finish().unwrap_err().kind(), ErrorKind::WriteZero);
}
