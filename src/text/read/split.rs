//! Text to pieces. Outside brackets a piece is a line. Inside them lines mean nothing: a piece is
//! an innermost list, or each string of it, and a board ends with the list around its rows.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::error::{Cause, Fault, Limit};
use super::piece::{Piece, Place, has, only, trim, words};
use super::recognise::Recogniser;
use super::{chess, marks, prose};

#[derive(Clone, Default)]
pub(super) struct Splitter {
    /// The text since the last bracket or line end that counted, and where it starts.
    text: String,
    start: Place,
    open: Vec<Bracket>,
    outermost: Place,
    /// Whether `text` follows a closing bracket.
    after_list: bool,
    /// Where in `text` a brace stands that only spaces have followed so far.
    brace: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    Square,
    Round,
    Curly,
    /// As in `array(…)` or `np.int64(…)`: it only wraps a value.
    Call,
}

impl Splitter {
    /// Where the next character will stand.
    #[inline(never)]
    pub(super) fn place(&self) -> Place {
        self.start.after(&self.text)
    }

    pub(super) fn feed(&mut self, mut text: &str, to: &mut Recogniser) -> Result<(), Fault> {
        let counts = |byte| matches!(byte, b'\n' | b'[' | b']' | b'(' | b')' | b'{' | b'}');
        loop {
            self.settle_brace(text, to)?;
            let Some(at) = text.bytes().position(counts) else { break };
            self.text.push_str(&text[..at]);
            match (text.as_bytes()[at], self.open.is_empty()) {
                (b'\n', true) => self.end_line(to)?,
                (byte @ (b'[' | b'('), outside) if !outside || self.may_open(byte) => {
                    self.open(byte, to)?;
                }
                (byte @ (b']' | b')'), false) => self.close(byte, to)?,
                (b'}', _) if self.open.last() == Some(&Bracket::Curly) => self.close(b'}', to)?,
                (byte, _) => {
                    self.brace = (byte == b'{').then_some(self.text.len());
                    self.text.push_str(&text[at..=at]);
                }
            }
            text = &text[at + 1..];
        }
        self.text.push_str(text);
        Ok(())
    }

    /// A brace opens a list if a number or a list comes `next`. Otherwise it is text, as around
    /// the fields of a JSON object.
    fn settle_brace(&mut self, next: &str, to: &mut Recogniser) -> Result<(), Fault> {
        let Some(at) = self.brace else { return Ok(()) };
        let Some(byte) = next.bytes().find(|&byte| byte != b' ') else { return Ok(()) };
        self.brace = None;
        let outside = self.open.is_empty() && !self.after_list;
        if has(b"0123456789({", byte)
            && (!outside || prose::introduces_list(&self.text[..at], b'{'))
        {
            let next = self.place();
            self.text.truncate(at);
            self.open(b'{', to)?;
            self.start = next;
        }
        Ok(())
    }

    pub(super) fn finish(&mut self, to: &mut Recogniser) -> Result<(), Fault> {
        if !self.open.is_empty() {
            return Err(self.outermost.error(Cause::Unclosed));
        }
        let unended = (!self.after_list).then(|| self.place());
        self.end_line(to)?;
        to.finish(unended)
    }

    fn piece(&self) -> Piece<'_> {
        Piece { text: &self.text, start: self.start }
    }

    fn end_line(&mut self, to: &mut Recogniser) -> Result<(), Fault> {
        if mem::take(&mut self.after_list) {
            self.only_punctuation()?;
        } else {
            to.piece(self.piece(), false)?;
        }
        self.start = self.start.next_line();
        self.text.clear();
        Ok(())
    }

    /// Whether a bracket outside any other starts a list, and is not part of a title.
    fn may_open(&self, bracket: u8) -> bool {
        self.after_list || prose::introduces_list(&self.text, bracket)
    }

    fn open(&mut self, byte: u8, to: &mut Recogniser) -> Result<(), Fault> {
        Limit::Depth
            .admit(self.open.len() as u64 + 1)
            .map_err(|cause| self.place().error(cause))?;
        if self.open.is_empty() {
            self.outermost = self.place();
            // `[Q][ ]` are cells, and must not pass for a board each.
            if self.after_list && trim(&self.text, b" \t") != "," {
                return Err(self.outermost.error(Cause::BesideList));
            }
        } else if byte == b'(' && self.blank_out_name() {
            self.open.push(Bracket::Call);
            return Ok(());
        } else {
            self.only_punctuation()?;
            if !self.after_list {
                to.end()?;
            }
        }
        self.open.push(match byte {
            b'[' => Bracket::Square,
            b'{' => Bracket::Curly,
            _ => Bracket::Round,
        });
        self.pass_bracket(false);
        Ok(())
    }

    fn close(&mut self, byte: u8, to: &mut Recogniser) -> Result<(), Fault> {
        match (self.open.pop(), byte) {
            (Some(Bracket::Call), b')') => {
                self.text.push(' ');
                return Ok(());
            }
            (Some(Bracket::Square), b']')
            | (Some(Bracket::Round), b')')
            | (Some(Bracket::Curly), b'}') => {}
            _ => return Err(self.place().error(Cause::Mismatched)),
        }
        if self.after_list {
            self.only_punctuation()?;
            to.end()?;
        } else if only(&self.text, b" \t\n") {
            to.empty_list(self.start, !self.open.is_empty())?;
        } else {
            innermost(self.piece(), !self.open.is_empty(), to)?;
        }
        self.pass_bracket(true);
        Ok(())
    }

    fn pass_bracket(&mut self, closing: bool) {
        self.start = self.place().after(" ");
        self.text.clear();
        self.after_list = closing;
    }

    /// Puts spaces for the name that the text ends with and its bracket, so that places stay true.
    fn blank_out_name(&mut self) -> bool {
        let in_name = |&byte: &u8| byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_';
        let end = self.text.len();
        let start = end - self.text.bytes().rev().take_while(in_name).count();
        let name = &self.text[start..];
        let named = name == "array" || name.starts_with("np.");
        if named {
            self.text.truncate(start);
            (start..=end).for_each(|_| self.text.push(' '));
        }
        named
    }

    /// Refuses anything beside a list that could be part of a board.
    fn only_punctuation(&self) -> Result<(), Fault> {
        let numpy_type = |word: &str| word.starts_with("dtype=") || word.starts_with("<U");
        match words(&self.text).find(|word| !only(word, b")}") && !numpy_type(word)) {
            Some(word) => Err(self.piece().error_at(word, Cause::BesideList)),
            None => Ok(()),
        }
    }
}

/// A list with no list in it: either one piece, or the rows of a board, a string each.
fn innermost(list: Piece<'_>, nested: bool, to: &mut Recogniser) -> Result<(), Fault> {
    if !holds_rows(list.text) {
        return to.piece(list.part(trim(list.text, b" \t\n")), nested);
    }
    to.end()?;
    // Each item's place is found from the one before, to keep the work linear.
    let mut rest = list;
    loop {
        rest = rest.part(trim(rest.text, b" \t\n,"));
        let (item, after) = match rest.text.as_bytes() {
            [] => return to.end(),
            [quote @ (b'"' | b'\''), inside @ ..] => {
                let length = inside.iter().position(|byte| byte == quote);
                let length = length.ok_or_else(|| rest.start.error(Cause::Unclosed))?;
                (&rest.text[1..=length], &rest.text[length + 2..])
            }
            bare => {
                rest.text.split_at(bare.iter().take_while(|&&byte| !has(b", \t\n", byte)).count())
            }
        };
        to.piece(rest.part(item), true)?;
        rest = rest.part(after);
    }
}

/// Whether the items of a list are whole rows or boards, and not the cells or columns of one.
fn holds_rows(list: &str) -> bool {
    let list = trim(list, b" \t\n");
    let first = match list.as_bytes() {
        [quote @ (b'"' | b'\''), inside @ ..] => {
            &list[1..=inside.iter().take_while(|&byte| byte != quote).count()]
        }
        _ if list.bytes().any(|byte| byte.is_ascii_digit()) => return false,
        _ => words(list).next().unwrap_or(""),
    };
    // Columns in quotes have a 0 or a 1 among them; rows of digits are all longer.
    let column = only(first, b"0123456789") && words(list).any(|word| word.len() == 1);
    let cell = trim(first, b" ").chars().nth(1).is_none() || marks::truth(first).is_some();
    !column && !cell && chess::square(first).is_none()
}
