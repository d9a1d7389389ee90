//! Readings to boards: what goes together, and when a board is complete.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::boards::{Boards, Notation};
use super::chess::{self, Squares};
use super::columns::Columns;
use super::error::{Cause, Limit, Location, Result};
use super::grid::Rows;
use super::options::Options;
use super::pairs::Pairs;
use super::position::Position;
use super::prose::{BLOCKED, QUEEN, may_block, mentions, words};
use super::reading::{Context, Header, HeaderKind, Reading, Setting};
use super::remarks::Remarks;
use super::rules::classify;
use super::token::{Kind, Piece};

use crate::text::Format;

#[derive(Clone, Default)]
pub(super) struct Assembler {
    pub(super) options: Options,
    pub(super) boards: Boards,
    pub(super) remarks: Remarks,
    pending: Pending,
    /// Kept apart from `pending`, so that its buffers serve every grid.
    rows: Rows,
    header: Option<Header>,
    line: Line,
    /// The last words of this paragraph, and the last that labelled a list of columns.
    label: String,
    board_label: String,
    /// Where the lists of columns in this paragraph count from.
    origin: Option<usize>,

    pieces_since_board: u64,
}

/// The board that the next piece may add to.
#[derive(Clone, Default)]
enum Pending {
    #[default]
    Nothing,
    Rows,
    Squares(Squares),
    Pairs(Pairs),
}

/// What the line has had so far.
#[derive(Clone, Copy, Default, PartialEq)]
enum Line {
    #[default]
    Nothing,
    Title {
        has_word: bool,
    },
    Data,
    /// Queens, and then a word such as `blocked`.
    Blocked(Location),
}

impl Assembler {
    pub(super) fn piece(&mut self, piece: Piece<'_>, setting: Setting) -> Result {
        if piece.len() == 0 && !setting.is_whole() {
            return Ok(());
        }
        self.pieces_since_board += 1;
        let within = Limit::Lines.admit(self.pieces_since_board);
        within.map_err(|cause| piece.location().error(cause))?;
        self.remarks.has_text |= piece.len() > 0 || setting.is_list();
        match setting {
            Setting::Line if piece.len() == 0 => self.empty_line(),
            Setting::List { nested, .. } if piece.len() == 0 => {
                self.empty_list(piece.location(), nested)
            }
            _ => self.read(piece, setting, &mut 0),
        }
    }

    /// Reads what the rules find, and then the text on each side of it. `finds` counts them.
    fn read(&mut self, piece: Piece<'_>, setting: Setting, finds: &mut u64) -> Result {
        if !setting.is_whole() && piece.items().next().is_none() {
            return Ok(());
        }
        // Most of a long list is rows such as `.Q..`, which are spared the rules.
        if setting.is_whole() && piece.is_plain_row() {
            self.line = Line::Data;
            return self.row(piece);
        }
        let (range, reading) = classify(piece, self.context(setting))?;
        *finds += u64::from(!matches!(reading, Reading::Title));
        Limit::OnALine.admit(*finds).map_err(|cause| piece.location().error(cause))?;
        if range.start > 0 {
            self.read(piece.slice(0..range.start), Setting::Beside, finds)?;
        }
        if matches!(reading, Reading::Columns(_))
            && (range.start > 0 || matches!(self.line, Line::Title { .. }))
        {
            self.board_label.clone_from(&self.label);
        }
        self.add(piece.slice(range.clone()), reading, setting)?;
        let rest = piece.slice(range.end..piece.len());
        if rest.len() == 0 { Ok(()) } else { self.read(rest, Setting::Beside, finds) }
    }

    fn context(&self, setting: Setting) -> Context<'_> {
        Context {
            setting,
            puzzle: self.options.puzzle,
            boards: self.boards.count,
            label: &self.label,
            board_label: &self.board_label,
            after_square: matches!(&self.pending, Pending::Squares(it) if it.take_more(true)),
            in_grid: self.rows.solid > 0,
            header: self.header.as_ref(),
            pairs: if let Pending::Pairs(pairs) = &self.pending { Some(pairs) } else { None },
        }
    }

    fn add(&mut self, piece: Piece<'_>, reading: Reading, setting: Setting) -> Result {
        let line = mem::replace(&mut self.line, Line::Data);
        match reading {
            Reading::Title => {
                self.line = line;
                self.title(piece, setting)
            }
            Reading::RuledLine => Ok(()),
            Reading::Header(header) if self.rows.solid > 0 => self.end_rows(Some(header)),
            Reading::Header(header) => {
                self.end_table()?;
                self.header = Some(header);
                Ok(())
            }
            Reading::Parts(parts) => {
                self.end_table()?;
                let (mut rest, mut start) = (piece, 0);
                for part in parts {
                    (rest, start) = (rest.skip(part.start - start), part.start);
                    let setting = Setting::List { square: true, nested: true };
                    self.piece(rest.slice(0..part.len()), setting)?;
                }
                self.end()
            }
            Reading::Columns(columns) if columns.fit_a_grid() => self.row(piece),
            Reading::Columns(columns) => {
                self.end_table()?;
                self.list(columns)
            }
            Reading::TableRow(columns) => {
                self.end()?;
                self.header.iter_mut().for_each(|header| header.kind = HeaderKind::InUse);
                self.list(columns)
            }
            // A spreadsheet's spare rows under a table.
            Reading::Row if self.is_in_table() && piece.items().next().is_none() => Ok(()),
            Reading::Row => self.row(piece),
            Reading::Squares => {
                let after_words = line == Line::Title { has_word: true };
                self.squares(piece, after_words && !self.label.ends_with([':', '=']))
            }
            Reading::Fen => {
                self.end_table()?;
                self.emit(chess::fen(piece)?, Notation::Fen)
            }
            Reading::Pairs(pairs) => {
                self.end_table()?;
                let pairs = pairs.under(&self.label, self.options.puzzle);
                self.emit(pairs.into_position(self.options)?, Notation::Pairs)
            }
            Reading::Pair(pair) => self.pair(piece, pair),
        }
    }

    fn is_in_table(&self) -> bool {
        matches!(&self.pending, Pending::Pairs(pairs) if pairs.are_queens())
            || matches!(self.header, Some(Header { kind: HeaderKind::InUse, .. }))
    }

    fn title(&mut self, piece: Piece<'_>, setting: Setting) -> Result {
        let item = match setting {
            Setting::List { square, nested } => square && nested,
            Setting::Between => piece.has(Kind::Close) || !piece.has(Kind::Word),
            Setting::Line | Setting::Beside => false,
        };
        if item && !piece.has(Kind::Link) {
            return Err(piece.location().error(Cause::NotABoard));
        }
        if let Pending::Pairs(pairs) = &self.pending
            && setting == Setting::Line
            && pairs.would_take(piece)
        {
            return Err(piece.location().error(Cause::BrokenPairs));
        }
        self.remarks.hear(piece, self.boards.count);
        if words(piece.text()).next().is_some() {
            self.label.clear();
            self.label += piece.text();
        }
        self.line = match self.line {
            Line::Nothing => Line::Title { has_word: piece.has(Kind::Word) },
            Line::Data if self.options.puzzle && may_block(piece.text(), true) => {
                Line::Blocked(piece.location())
            }
            line => line,
        };
        Ok(())
    }

    fn pair(&mut self, piece: Piece<'_>, pair: Pairs) -> Result {
        // It may yet turn out to be a title.
        self.remarks.hear(piece, self.boards.count);
        self.origin = None;
        match &mut self.pending {
            Pending::Pairs(pairs) if pairs.are_like(&pair) => pairs.extend(&pair),
            _ => {
                self.end_table()?;
                self.pending = Pending::Pairs(pair.under(&self.label, self.options.puzzle));
            }
        }
        Ok(())
    }

    fn row(&mut self, piece: Piece<'_>) -> Result {
        if !matches!(self.pending, Pending::Rows) {
            self.end()?;
            self.pending = Pending::Rows;
        }
        self.rows.push(piece, self.options)?;
        if self.rows.are_full(self.options) { self.end() } else { Ok(()) }
    }

    /// `in_sentence` if words that are no label stand before the squares on their line.
    fn squares(&mut self, piece: Piece<'_>, in_sentence: bool) -> Result {
        let (puzzle, label) = (self.options.puzzle, self.label.clone());
        let refuse = || Err(piece.location().error(Cause::Role));
        let (single, blocked) = (piece.only_item().is_some(), may_block(&label, puzzle));
        // Only a label as short as `Blocked squares:` is plain enough to be honoured.
        let plain =
            || mentions(&label, BLOCKED) && !mentions(&label, QUEEN) && words(&label).count() <= 2;
        if blocked && !(puzzle && plain()) {
            return refuse();
        }
        let mut squares = match mem::take(&mut self.pending) {
            Pending::Squares(squares) if squares.take_more(single) || blocked => squares,
            other => {
                self.pending = other;
                self.end_table()?;
                Squares::new(piece.location(), label.clone())
            }
        };
        let is_known =
            |label: &str| label.is_empty() || mentions(label, QUEEN) || mentions(label, BLOCKED);
        if puzzle
            && !words(&squares.label).eq(words(&label))
            && !(is_known(&squares.label) && is_known(&label))
        {
            return refuse();
        }
        squares.add(piece, blocked)?;
        squares.in_sentences &= in_sentence && single;
        // Only a puzzle can go on with blocked squares.
        let open = puzzle || squares.take_more(true);
        self.pending = Pending::Squares(squares);
        if open { Ok(()) } else { self.end() }
    }

    pub(super) fn end_line(&mut self) -> Result {
        match mem::take(&mut self.line) {
            Line::Title { .. } => {
                self.origin = None;
                self.end_table()
            }
            Line::Blocked(location) if !matches!(self.pending, Pending::Rows) => {
                Err(location.error(Cause::Role))
            }
            _ => Ok(()),
        }
    }

    fn empty_line(&mut self) -> Result {
        self.origin = None;
        if matches!(&self.pending, Pending::Pairs(pairs) if pairs.span_gap()) {
            return Ok(());
        }
        // A label or a header may stand a line above what it is for.
        if !self.label.ends_with(':') {
            self.label.clear();
        }
        let kind = self.header.as_ref().map(|header| &header.kind);
        let waits = matches!(kind, Some(HeaderKind::Letters | HeaderKind::Names));
        if self.rows.span_gap(self.options) || waits && self.rows.solid == 0 {
            Ok(())
        } else {
            self.end_table()
        }
    }

    /// `[]` is a list of no boards, and within another list the board of size 0.
    fn empty_list(&mut self, location: Location, nested: bool) -> Result {
        self.end_table()?;
        self.remarks.says_none = true;
        if nested {
            self.emit(Position::new(0, Vec::new(), Format::Grid, location), Notation::Grid)
        } else {
            Ok(())
        }
    }

    /// Ends the board that is being read, if there is one.
    fn end(&mut self) -> Result {
        match mem::take(&mut self.pending) {
            Pending::Rows => self.end_rows(None),
            Pending::Squares(squares) if squares.are_a_mention() && !self.options.puzzle => Ok(()),
            Pending::Pairs(pairs) if pairs.are_a_mention() && !self.options.puzzle => Ok(()),
            Pending::Squares(squares) => {
                self.emit(squares.into_position(self.options)?, Notation::Squares)
            }
            Pending::Pairs(pairs) if pairs.are_queens() => {
                self.emit(pairs.into_position(self.options)?, Notation::Pairs)
            }
            Pending::Pairs(_) | Pending::Nothing => Ok(()),
        }
    }

    /// `footer` is the line under the rows, if it may label their columns.
    fn end_rows(&mut self, footer: Option<Header>) -> Result {
        let lists = self.rows.lists(self.options);
        let headers = self.header.iter().chain(&footer);
        let letters = headers.clone().any(|header| matches!(header.kind, HeaderKind::Letters));
        let grids =
            if lists.is_empty() { self.rows.grids(letters, self.options)? } else { Vec::new() };
        for expected in grids.iter().map(Position::size) {
            if let Some(header) = headers.clone().find(|header| header.columns != expected) {
                return Err(header
                    .location
                    .error(Cause::Labels { found: header.columns, expected }));
            }
        }
        self.rows.clear();
        self.pending = Pending::Nothing;
        if !grids.is_empty() {
            self.header = None;
            return grids.into_iter().try_for_each(|grid| self.emit(grid, Notation::Grid));
        } else if !lists.is_empty() {
            self.end_table()?;
            self.header = footer;
        }
        lists.into_iter().try_for_each(|list| self.list(list))
    }

    /// Ends the board, and any header: one that has had nothing under it is not a header.
    pub(super) fn end_table(&mut self) -> Result {
        self.end()?;
        let Some(Header { kind, columns, location, .. }) = self.header.take() else {
            return Ok(());
        };
        match kind {
            HeaderKind::Numbers(list) => self.list(list),
            HeaderKind::InUse => Ok(()),
            // They stand a line below their grid.
            HeaderKind::Letters if columns == self.boards.sizes[1] => Ok(()),
            HeaderKind::Letters | HeaderKind::Names => Err(location.error(Cause::LoneLabels)),
        }
    }

    fn list(&mut self, columns: Columns) -> Result {
        if self.options.puzzle && mentions(&self.label, BLOCKED) {
            return Err(columns.location.error(Cause::Role));
        }
        let position = columns.into_position(&mut self.origin)?;
        self.emit(position, Notation::Columns)
    }

    fn emit(&mut self, position: Position, notation: Notation) -> Result {
        self.pieces_since_board = 0;
        self.remarks.expect_size(position.size());
        self.boards.add(position, notation, self.options)
    }

    /// `unended` is where the input stops, unless a bracket shows that its last board is whole.
    pub(super) fn finish(&mut self, unended: Option<Location>) -> Result {
        self.end_table()?;
        if self.remarks.is_blank() && self.options.size == Some(0) {
            return self.empty_list(Location::default(), true);
        }
        match unended.filter(|end| self.boards.may_be_cut_short(end.line)) {
            Some(end) => Err(end.error(Cause::CutShort)),
            None => Ok(()),
        }
    }
}
