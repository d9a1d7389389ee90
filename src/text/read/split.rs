//! Tokens to pieces.
//!
//! A list with no list in it is a piece, over any number of lines, and so is the text on each side
//! of it. Any other line is one piece, with the small brackets of `q[0]`, `(1, 2)` or `(ms)` in it.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::assemble::Assembler;
use super::columns::MIN_ITEMS;
use super::error::{Cause, Limit, Location, Result};
use super::reading::Setting;
use super::token::{Kind, Piece, Token, ends_token};

#[derive(Clone, Default)]
pub(super) struct Splitter {
    text: String,
    /// How much of `text` is tokens. The rest may run on in the next chunk.
    lexed: usize,
    /// The line ends among them.
    lines: u64,
    /// Those that are in no piece yet.
    tokens: Vec<Token>,
    /// The offset in `text` where the last piece ended, and its location.
    anchor: (usize, Location),
    open: Vec<Bracket>,
    /// Where the outermost bracket stood, once it has left `tokens`.
    outermost: Location,
    /// Whether the line has had a list.
    after_list: bool,
}

#[derive(Clone, Copy)]
struct Bracket {
    byte: u8,
    /// Whether a name touches it, as in `array(` or `q[`.
    named: bool,
    /// Where it is in `tokens`, until a list is cut out of it.
    index: Option<usize>,
}

impl Splitter {
    /// Where the next character will stand.
    pub(super) fn location(&self) -> Location {
        self.piece().locate(self.text.len())
    }

    /// Where the text that is held starts.
    pub(super) fn start(&self) -> Location {
        self.anchor.1
    }

    /// The text that is in no piece yet.
    pub(super) fn held(&self) -> &str {
        &self.text
    }

    pub(super) fn feed(&mut self, text: &str, to: &mut Assembler) -> Result {
        let whole = text.bytes().rposition(ends_token).map(|at| self.text.len() + at + 1);
        self.text.push_str(text);
        self.lex(whole.unwrap_or(self.lexed), to)?;
        let used = mem::take(&mut self.anchor.0);
        if used > 0 {
            self.text.drain(..used);
            self.lexed -= used;
            for token in &mut self.tokens {
                (token.start, token.end) = (token.start - used as u32, token.end - used as u32);
            }
        }
        Ok(())
    }

    pub(super) fn finish(&mut self, to: &mut Assembler) -> Result {
        self.lex(self.text.len(), to)?;
        let unended = (!self.after_list).then(|| self.location());
        self.end_line(to)?;
        let Some(outermost) = self.open.first() else { return to.finish(unended) };
        Err(match outermost.index {
            Some(index) => self.piece().error_at(index, Cause::Unclosed),
            None => self.outermost.error(Cause::Unclosed),
        })
    }

    fn piece(&self) -> Piece<'_> {
        Piece { source: &self.text, tokens: &self.tokens, anchor: self.anchor }
    }

    fn lex(&mut self, end: usize, to: &mut Assembler) -> Result {
        while let Some(token) = Token::after(&self.text[..end], self.lexed) {
            self.lexed = token.span().end;
            match token.kind {
                Kind::LineEnd => {
                    self.lines += 1;
                    self.end_line(to)?;
                }
                Kind::Open => self.open(token)?,
                Kind::Close => self.close(token, to)?,
                // NumPy's wrappers, as in `np.int64(3)`, say nothing.
                Kind::Word if self.text[token.span()].starts_with("np.") => {}
                _ => self.tokens.push(token),
            }
        }
        self.lexed = end;
        Ok(())
    }

    fn end_line(&mut self, to: &mut Assembler) -> Result {
        // Neither the brace above an object's fields nor the bracket of a remark joins lines.
        if let [Bracket { byte, index: Some(index), .. }] = self.open[..] {
            let next = self.tokens.get(index + 1).map(|token| token.kind);
            let frown = index > 0 && self.piece().is(index - 1, Kind::Link) && next.is_none();
            let goes_on = byte != b'(' && self.piece().is(self.tokens.len() - 1, Kind::Separator);
            let remark = next == Some(Kind::Word) && !goes_on;
            if remark || byte == b'{' && next.is_none() || byte == b'(' && frown {
                self.open.clear();
            }
        }
        if !self.open.is_empty() {
            return Ok(());
        }
        let setting = if mem::take(&mut self.after_list) { Setting::Beside } else { Setting::Line };
        to.piece(self.piece(), setting)?;
        self.advance(self.lexed, Location { line: self.lines + 1, column: 1 });
        to.end_line()
    }

    fn open(&mut self, token: Token) -> Result {
        let named = self.text[..token.span().start].ends_with(char::is_alphanumeric);
        self.open.push(Bracket { byte: token.byte, named, index: Some(self.tokens.len()) });
        self.tokens.push(token);
        let within = Limit::Depth.admit(self.open.len() as u64);
        within.map_err(|cause| self.piece().error_at(self.tokens.len() - 1, cause))
    }

    fn close(&mut self, token: Token, to: &mut Assembler) -> Result {
        let is_cut = |bracket: &Bracket| {
            bracket
                .index
                .is_none_or(|at| is_list(self.piece().slice(at + 1..self.tokens.len()), bracket))
        };
        // `[ ]` is an empty cell, where `[]` is an empty list.
        let cell = self.text[..token.span().start].ends_with("[ ");
        let cut = !cell && self.open.last().is_some_and(is_cut);
        let Some(bracket) = self.open.pop().filter(|_| cut) else {
            self.tokens.push(token);
            return Ok(());
        };
        if !matches!(&[bracket.byte, token.byte], b"[]" | b"()" | b"{}") {
            return Err(self.piece().locate(token.span().start).error(Cause::Mismatched));
        }
        match bracket.index {
            Some(index) => self.cut_list(index, to)?,
            None => {
                to.piece(self.piece(), Setting::within(bracket.byte))?;
                // A board ends with the list around its rows, but not with `array(…)` around one.
                if !(bracket.named && bracket.byte == b'(') {
                    to.end_table()?;
                }
            }
        }
        self.advance(self.lexed, self.piece().locate(self.lexed));
        self.after_list = true;
        Ok(())
    }

    /// Hands on the list whose bracket is at `index`, and the text before it.
    fn cut_list(&mut self, index: usize, to: &mut Assembler) -> Result {
        let (piece, parent) = (self.piece(), self.open.last());
        let earlier = parent.filter(|parent| parent.index.is_none());
        let setting = earlier.map_or(Setting::Beside, |parent| Setting::within(parent.byte));
        to.piece(piece.slice(0..index), setting)?;
        if self.open.iter().any(|outer| outer.index.is_some() && !outer.named) {
            to.end_table()?;
        }
        let nested = parent.is_some_and(|parent| parent.byte == b'[');
        let square = self.tokens[index].byte == b'[';
        let list = piece.skip(index);
        to.piece(list.slice(1..list.len()), Setting::List { square, nested })?;
        if let Some(index) = self.open.first().and_then(|outermost| outermost.index) {
            self.outermost = self.piece().skip(index).start();
        }
        self.open.iter_mut().for_each(|outer| outer.index = None);
        Ok(())
    }

    fn advance(&mut self, offset: usize, location: Location) {
        self.anchor = (offset, location);
        self.tokens.clear();
    }
}

/// Whether what is `inside` a bracket is more than an index, a pair or a remark.
fn is_list(inside: Piece<'_>, bracket: &Bracket) -> bool {
    let is_cell = |index: &usize| match inside.tokens[*index].kind {
        Kind::Word | Kind::Measure => false,
        Kind::Marks => !matches!(inside.text_of(*index).as_bytes(), [b'a'..=b'p' | b'r'..=b'w']),
        _ => true,
    };
    // Three items may be a record: `queen(1, 2, 3)`, `(1 . 2)` or `(Q 1 2)`.
    let record = bracket.named || bracket.byte == b'(' && !inside.is_all(Kind::Number);
    let fewest = MIN_ITEMS + usize::from(record);
    let bare = bracket.byte == b'[' && !bracket.named && !inside.has(Kind::Link);
    inside.items().filter(is_cell).nth(fewest - 1).is_some()
        || bare
            && (inside.len() == 0
                || inside.is(0, Kind::Quote)
                || inside.all(Kind::Separator).nth(2).is_some())
}
