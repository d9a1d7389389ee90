//! A damaged board looks like the boards around it.
//!
//! So the reader remembers the shape of each kind of board that it has read, and refuses a title
//! that comes within a few edits of one.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::error::{Location, Result, Text};
use super::values::values;
use super::words::{after, before, has_only, label, next_word};

const MAX_SHAPES: usize = 8;
/// The bytes of titles that are kept for the shapes that are still to come.
const MAX_KEPT: usize = 32 * 1024;

const DAMAGED: &str =
    "this looks like the boards around it, but is not one: mend it, or take it out";

/// The start of a board's text, in which any digit matches a digit and any letter a single letter.
struct Shape {
    /// For each byte, the places in the shape that it matches.
    places: Box<[u64; 256]>,
    length: usize,
    /// For digits run together, which look like any statistic: the word that labels them.
    label: Option<String>,
}

/// One byte for each character, and its offset.
fn first_bytes(text: &str) -> impl Iterator<Item = (usize, u8)> {
    text.bytes().enumerate().filter(|(_, byte)| !(0x80..0xc0).contains(byte))
}

impl Shape {
    fn new(text: &str, label: Option<&str>) -> Self {
        let bytes = Vec::from_iter(first_bytes(text).take(64).map(|(_, byte)| byte));
        let is_letter =
            |at| bytes.get(at).is_some_and(|it: &u8| it.is_ascii_alphabetic() && *it != b'Q');
        let mut places = Box::new([0; 256]);
        for (at, &byte) in bytes.iter().enumerate() {
            let is_single = is_letter(at) && !is_letter(at.wrapping_sub(1)) && !is_letter(at + 1);
            let matching = match byte {
                b'0'..=b'9' => b'0'..=b'9',
                b'a'..=b'z' if is_single => b'a'..=b'z',
                b'A'..=b'Z' if is_single => b'A'..=b'Z',
                _ => byte..=byte,
            };
            matching.for_each(|byte| places[usize::from(byte)] |= 1 << at);
        }
        Self { places, length: bytes.len(), label: label.map(String::from) }
    }

    /// About where `text` has a part with this shape, but for up to one edit in four. This is
    /// Myers's algorithm, which keeps a column of the table of edit distances as its steps up and down.
    fn find(&self, text: &str) -> Option<usize> {
        let allowed = if self.label.is_some() { 1 } else { self.length / 4 };
        let (mut up, mut down, mut edits) = (u64::MAX, 0, self.length);
        let last = 1 << (self.length - 1);
        first_bytes(text).find_map(|(at, byte)| {
            let same = self.places[usize::from(byte)];
            let diagonal = ((same & up).wrapping_add(up) ^ up) | same | down;
            let (rises, falls) = (down | !(diagonal | up), up & diagonal);
            edits = edits + usize::from(rises & last != 0) - usize::from(falls & last != 0);
            (up, down) = (falls << 1 | !(diagonal | rises << 1), rises << 1 & diagonal);
            if edits > allowed {
                return None;
            }
            let start = (at + 1 + edits).saturating_sub(self.length);
            let start = (start..=at).find(|&start| text.as_bytes()[start].is_ascii_graphic())?;
            let (lead, rest) = (before(text, start), after(text, start));
            // Dates and times have no value in them, and take more than one edit to make.
            let mut near = values(text, start - lead.len()..start + rest.len());
            let has_value = near.any(|value| value.end > start && value.start <= at);
            if !has_value && text.get(start..=at).is_some_and(|it| has_only(it, "0123456789-/:, "))
            {
                return None;
            }
            let found = label(lead);
            let has_unit =
                next_word(after(text, at).trim_start_matches(char::is_numeric)).is_some();
            self.label
                .as_ref()
                .is_none_or(|label| !has_unit && (found.is_empty() || found == label))
                .then_some(start)
        })
    }
}

#[derive(Default)]
pub(super) struct Likeness {
    /// Each with the size of its board and the length of its text, which tell the kinds apart.
    shapes: Vec<([usize; 2], Shape)>,
    titles: Vec<(String, Location)>,
    kept: usize,
}

impl Likeness {
    /// Remembers the shape of a board's `text`, and looks back for it in the titles so far.
    pub(super) fn learn(&mut self, text: &str, size: usize, label: Option<&str>) -> Result {
        let kind = [size, text.len().min(64)];
        if size < 4 || self.shapes.iter().rev().any(|(known, _)| *known == kind) {
            return Ok(());
        }
        let shape = Shape::new(text, label);
        for (title, at) in &self.titles {
            if let Some(start) = shape.find(title) {
                return Text::new(title, *at).refuse(start, DAMAGED);
            }
        }
        self.shapes.drain(..self.shapes.len().saturating_sub(MAX_SHAPES - 1));
        self.shapes.push((kind, shape));
        Ok(())
    }

    pub(super) fn compare(&mut self, text: &Text<'_>, range: Range<usize>) -> Result {
        let title = &text[range.clone()];
        if title.bytes().filter(u8::is_ascii_digit).count() < 3 {
            return Ok(());
        }
        if let Some(start) = self.shapes.iter().find_map(|(_, shape)| shape.find(title)) {
            return text.refuse(range.start + start, DAMAGED);
        }
        if self.kept + title.len() <= MAX_KEPT {
            self.kept += title.len();
            self.titles.push((String::from(title), text.at(range.start)));
        }
        Ok(())
    }
}
