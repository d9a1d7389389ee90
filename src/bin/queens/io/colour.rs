//! Whether to print in colour, and leaving the terminal without it.

/// Whether stdout may be coloured. If so, Ctrl-C takes the colour off from now on.
///
/// As <https://no-color.org> has it, an empty `NO_COLOR` does not count.
#[cfg(unix)]
pub(crate) fn enable() -> bool {
    use std::env::var_os;
    use std::io::{IsTerminal, stdout};

    stdout().is_terminal()
        && var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && var_os("TERM").is_none_or(|name| name != "dumb")
        && reset_on_signal()
}

/// A Windows console shows the escapes as text, unless a program has switched its mode.
#[cfg(not(unix))]
pub(crate) fn enable() -> bool {
    false
}

/// Starts a thread that resets the colour before a signal ends the process. Returns whether it
/// could.
///
/// Each row ends with a reset, but on Ctrl-C the terminal drops what it has not shown yet, so
/// the text can stop anywhere.
#[cfg(unix)]
fn reset_on_signal() -> bool {
    use std::sync::OnceLock;

    use super::{console, signals};

    static LISTENING: OnceLock<bool> = OnceLock::new();
    *LISTENING.get_or_init(|| signals::before_dying(|| console::last_words("\x1b[0m\n")))
}
