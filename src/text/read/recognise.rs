//! Pieces to boards: what each piece is, and when a board is complete.

use alloc::vec::Vec;
use core::mem;

use super::Options;
use super::block::Block;
use super::chess::{self, Squares};
use super::error::{Cause, Fault, Limit};
use super::numbers::Numbers;
use super::piece::{Piece, Place, has, is_plain_row, only, trim, words};
use super::position::Position;
use super::prose::Titles;
use super::shape::Labels;
use crate::text::Format;

#[derive(Clone)]
pub(super) struct Recogniser {
    pub(super) options: Options,
    pub(super) found: Vec<Position>,
    titles: Titles,
    /// Rows that wait for the end of their grid.
    block: Block,
    /// `0 1 2 3`: labels if a grid follows, and otherwise a board.
    heading: Option<Numbers>,
    /// Squares given one to a line.
    squares: Squares,
    /// Where the lists of columns in this paragraph count from.
    origin: Option<usize>,
    /// The sizes of the last two boards, and the line of the last.
    sizes: [usize; 2],
    line: u64,
    boards: u64,
    pieces_since_board: u64,
    blank: bool,
}

impl Recogniser {
    pub(super) fn new(options: Options) -> Self {
        Self {
            options,
            found: Vec::new(),
            titles: Titles::default(),
            block: Block::default(),
            heading: None,
            squares: Squares::default(),
            origin: None,
            sizes: [0; 2],
            line: 0,
            boards: 0,
            pieces_since_board: 0,
            blank: true,
        }
    }

    /// An `item` of a list is data, and so never a title.
    pub(super) fn piece(&mut self, piece: Piece<'_>, item: bool) -> Result<(), Fault> {
        self.count(piece.start)?;
        if piece.text.bytes().all(|byte| byte == b' ') {
            self.origin = None;
            let goes_on = self.lone_labels().is_some() || self.block.spans_gap(self.options);
            return if goes_on { Ok(()) } else { self.end() };
        }
        self.blank = false;
        if is_plain_row(piece.text) {
            return self.row(piece);
        }
        if is_rule(piece.text) {
            return Ok(());
        }
        if let Some(files) = file_letters(piece.text) {
            self.block.labels = Some(Labels { files, place: piece.start });
            return if self.block.solid { self.end() } else { Ok(()) };
        }
        match self.titles.body(piece.text, self.boards).filter(|_| !is_fence(piece.text)) {
            Some(body) => self.body(piece.part(body)),
            None if item => Err(piece.error(Cause::NotABoard)),
            None => {
                self.end()?;
                self.origin = None;
                Ok(())
            }
        }
    }

    fn count(&mut self, piece: Place) -> Result<(), Fault> {
        self.pieces_since_board += 1;
        Limit::Lines.admit(self.pieces_since_board).map_err(|cause| piece.error(cause))
    }

    fn body(&mut self, piece: Piece<'_>) -> Result<(), Fault> {
        if let Some(position) = chess::fen(piece)? {
            self.end()?;
            self.emit(position)
        } else if let Some(numbers) = Numbers::read(piece)? {
            self.numbers(numbers, piece)
        } else if words(piece.text).any(|word| chess::square(word).is_some()) {
            let alone = !words(piece.text).more_than(1);
            if !alone || self.squares.is_empty() {
                self.end()?;
            }
            self.squares.add(piece)?;
            if alone { Ok(()) } else { self.end() }
        } else {
            self.row(piece)
        }
    }

    fn numbers(&mut self, numbers: Numbers, piece: Piece<'_>) -> Result<(), Fault> {
        if numbers.count_up() {
            if !self.end_under(Some(&numbers))? {
                self.heading = Some(numbers);
            }
            Ok(())
        } else if numbers.fit_a_grid() {
            self.row(piece)
        } else {
            self.end()?;
            self.list(numbers)
        }
    }

    fn row(&mut self, piece: Piece<'_>) -> Result<(), Fault> {
        self.end_squares()?;
        self.block.push(piece);
        Ok(())
    }

    /// `[]` is a list of no boards, and within another list the board of size 0.
    pub(super) fn empty_list(&mut self, place: Place, nested: bool) -> Result<(), Fault> {
        self.count(place)?;
        self.end()?;
        self.blank = false;
        if nested { self.emit(Position::new(0, Vec::new(), Format::Grid, place)) } else { Ok(()) }
    }

    /// Ends the board that is being read, if there is one.
    #[inline(never)]
    pub(super) fn end(&mut self) -> Result<(), Fault> {
        self.end_under(None).map(drop)
    }

    /// Returns whether it was a grid, of which `footing` is then the labels.
    fn end_under(&mut self, footing: Option<&Numbers>) -> Result<bool, Fault> {
        self.end_squares()?;
        let heading = self.heading.take();
        let lists = self.block.lists(self.options)?;
        let grids = if lists.is_empty() { self.block.grids(self.options)? } else { Vec::new() };
        if let Some(labels) = self.lone_labels().filter(|_| grids.is_empty()) {
            return Err(labels.place.error(Cause::LoneLabels));
        }
        self.block.clear();
        let Some(size) = grids.first().map(Position::size) else {
            heading.map_or(Ok(()), |numbers| self.list(numbers))?;
            lists.into_iter().try_for_each(|numbers| self.list(numbers))?;
            return Ok(false);
        };
        for numbers in [heading.as_ref(), footing].into_iter().flatten() {
            Labels { files: numbers.len(), place: numbers.place() }.fit(size)?;
        }
        grids.into_iter().try_for_each(|grid| self.emit(grid))?;
        Ok(true)
    }

    /// Letters that have no rows yet, and do not belong to the last board.
    fn lone_labels(&self) -> Option<Labels> {
        self.block.labels.filter(|labels| !self.block.solid && labels.files != self.sizes[1])
    }

    fn end_squares(&mut self) -> Result<(), Fault> {
        if self.squares.is_empty() {
            return Ok(());
        }
        let position = mem::take(&mut self.squares).into_position(self.options)?;
        self.emit(position)
    }

    fn list(&mut self, numbers: Numbers) -> Result<(), Fault> {
        let position = numbers.into_position(&mut self.origin)?;
        self.emit(position)
    }

    fn emit(&mut self, position: Position) -> Result<(), Fault> {
        self.boards += 1;
        self.pieces_since_board = 0;
        (self.sizes, self.line) = ([self.sizes[1], position.size()], position.line());
        let limit = if self.options.puzzle { Limit::PuzzleSize } else { Limit::Size };
        let within = limit.admit(position.size() as u64).and(Limit::Boards.admit(self.boards));
        within.map_err(|cause| position.place.error(cause))?;
        self.found.push(position);
        Ok(())
    }

    /// `unended` is where the input stops, unless a bracket shows that its last board is whole.
    pub(super) fn finish(&mut self, unended: Option<Place>) -> Result<(), Fault> {
        self.end()?;
        if self.blank && self.options.size == Some(0) {
            return self.empty_list(Place::default(), true);
        }
        // What is left of a line can be a smaller solution: `0`, `Q`, or `1 3 0 2` of `1 3 0 2 4`.
        match unended.filter(|end| end.line == self.line && self.sizes[1] < self.sizes[0]) {
            Some(end) => Err(end.error(Cause::CutShort)),
            None => Ok(()),
        }
    }
}

/// `+---+`, `=====` or `|:-:|`. Dashes alone may be empty squares, so they are left to the block.
fn is_rule(text: &str) -> bool {
    only(text, b"-=+|: \t") && !only(text, b"-| \t") && !only(text, b"+|: \t")
}

/// A Markdown fence, or a brace around the fields of a JSON object.
fn is_fence(text: &str) -> bool {
    let text = trim(text, b" \t");
    let language = trim(text, b"`~ ");
    (text.starts_with("```") || text.starts_with("~~~"))
        && language.bytes().all(|byte| byte.is_ascii_lowercase())
        || matches!(text, "{" | "}" | "},")
}

/// How many letters `a b c d` has.
fn file_letters(text: &str) -> Option<usize> {
    let mut files = 0;
    for letter in text.bytes().filter(|&byte| !has(b" \t,;|\"'*", byte)) {
        if files == 26 || letter.to_ascii_lowercase() != b'a' + files {
            return None;
        }
        files += 1;
    }
    (files > 0).then_some(files.into())
}
