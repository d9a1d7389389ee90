//! Damage can cut the first or last queen off a board, and what is left may be a smaller solution.
//! So the value next to a board must show that it does not belong to it.

use alloc::string::String;
use core::ops::Range;

use super::boards::Boards;
use super::error::{Result, Text};
use super::values::{Token, Value, values};
use super::words::{after, before, label, next_word, tail, words};

const CUT_OFF: &str = "this may belong to the board beside it: mend the board, or set this apart";

#[derive(Default)]
pub(super) struct Edges {
    /// The size of a board that is a run of values, and otherwise 0.
    size: usize,
    pub(super) label: String,
    /// The text from the first value of one queen to that of the next.
    record: String,
}

impl Edges {
    pub(super) fn new(size: usize, label: &str, record: &str) -> Self {
        Self { size, label: label.into(), record: tail(record).into() }
    }

    /// Refuses the first value of a `title` that `follows` the board, or else its last.
    pub(super) fn guard(
        &self,
        text: &Text<'_>,
        title: Range<usize>,
        follows: bool,
        boards: &Boards,
    ) -> Result {
        if self.size == 0 {
            return Ok(());
        }
        let mut all = values(text, title.clone()).filter(|it| !matches!(it.item, Value::Letter(_)));
        let Some(Token { item, start, end }) = (if follows { all.next() } else { all.last() })
        else {
            return Ok(());
        };
        let (joint, word) = match follows {
            true => (&text[title.start..start], next_word(after(text, end))),
            false => (&text[end..title.end], words(before(text, start)).next_back()),
        };
        // It is apart if a word, a bracket or a line end says so that the board has no use for.
        let is_extra = |mark| joint.matches(mark).count() > self.record.matches(mark).count();
        let is_apart = words(joint).chain(word).any(|word| !self.record.contains(word))
            || "\n()[]{}<>\"'".chars().any(is_extra)
            || !follows && ":.=".chars().any(is_extra);
        let may_belong = match item {
            Value::Number(number) => {
                let is_count = boards.accounts_for(number.into()) || number as usize == self.size;
                let is_bare = |side: &str| !side.contains(char::is_alphanumeric);
                let is_label = is_bare(before(text, start)) && is_bare(after(text, end))
                    || text[..start].ends_with("\n#")
                    || follows
                        && after(text, end)
                            .starts_with(|it| ":.".contains(it) && !self.record.contains(it))
                    || !follows && label(before(text, start)).is_empty() && !joint.contains('\n');
                number as usize <= 2 * self.size && !(is_count && is_label)
            }
            // A fraction is a measurement, and `True` alone on its line a result.
            _ if text[start..].starts_with(char::is_numeric) => false,
            _ => end - start <= 2 || !text.is_alone(&(start..end)),
        };
        if may_belong && !is_apart { text.refuse(start, CUT_OFF) } else { Ok(()) }
    }
}
