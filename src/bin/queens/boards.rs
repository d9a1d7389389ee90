//! Printing boards on stdout.

use std::io::{self, IsTerminal};

use const_queens::Board;
use const_queens::text::{Format, Writer};

use crate::console::Batch;
use crate::failure::Failure;

/// The most boards in one SVG picture; viewers give up not far past it.
pub(crate) const MAX_SHEET: usize = 10_000;

/// Prints boards of one size. Make it before the search, so that a size which the format cannot
/// hold is refused at once.
pub(crate) struct Printer {
    writer: Writer<Batch>,
    format: Format,
}

impl Printer {
    pub(crate) fn new(format: Format, size: usize) -> Result<Self, Failure> {
        Self::to(Batch::new(false), format, size)
    }

    /// For boards that come so fast that each can wait for the next few hundred.
    pub(crate) fn batching(format: Format, size: usize) -> Result<Self, Failure> {
        Self::to(Batch::new(true), format, size)
    }

    fn to(out: Batch, format: Format, size: usize) -> Result<Self, Failure> {
        let writer = Writer::new(out, format, size)?;
        Ok(Self { writer: writer.color(format == Format::Pretty && wants_color()), format })
    }

    /// Prints `boards`, and returns how many there were.
    #[inline(never)]
    pub(crate) fn all<const CAPACITY: usize>(
        self,
        boards: &mut dyn Iterator<Item = Board<CAPACITY>>,
    ) -> Result<u64, Failure> {
        let Self { mut writer, format } = self;
        let mut sheet;
        let boards: &mut dyn Iterator<Item = _> = if format == Format::Svg {
            // A picture starts with its dimensions, so its boards are found first.
            sheet = boards.take(MAX_SHEET + 1).collect::<Vec<_>>().into_iter();
            fit_sheet(sheet.len() as u64)?;
            writer = writer.sheet(sheet.len() as u32);
            &mut sheet
        } else {
            boards
        };
        let mut printed = 0;
        for board in boards {
            writer.board(&board)?;
            printed += 1;
        }
        writer.finish()?;
        Ok(printed)
    }

    /// Prints one board of any size.
    pub(crate) fn one(
        mut self,
        columns: &mut dyn ExactSizeIterator<Item = usize>,
    ) -> Result<(), Failure> {
        self.writer.columns(columns)?;
        self.writer.finish()?;
        Ok(())
    }
}

/// Refuses more boards than one picture holds.
pub(crate) fn fit_sheet(boards: u64) -> Result<(), Failure> {
    if boards <= MAX_SHEET as u64 {
        return Ok(());
    }
    Err(Failure::error(format_args!(
        "an svg sheet holds up to {MAX_SHEET} boards, and there are more: \
         use another format, or `list` with --limit"
    )))
}

/// As <https://no-color.org> has it, an empty `NO_COLOR` does not count.
fn wants_color() -> bool {
    io::stdout().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}
