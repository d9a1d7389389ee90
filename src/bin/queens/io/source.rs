//! A file or stdin.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::failure::Failure;
use crate::io::console;
use crate::rules::Quoted;

/// Where input comes from. It displays as messages name it.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Stdin,
    File(&'a Path),
}

impl Source<'_> {
    pub(crate) fn open(self) -> Result<Opened, Failure> {
        match self {
            Self::File(path) => File::open(path).map(Opened::File).map_err(|e| self.unreadable(e)),
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    console::note(
                        &"type or paste the input, then end it with Ctrl-D (Windows: Ctrl-Z)",
                    );
                }
                Ok(Opened::Stdin)
            }
        }
    }

    #[cold]
    pub(crate) fn unreadable(self, error: io::Error) -> Failure {
        Failure::error(format_args!("cannot read {self}: {error}"))
    }
}

impl Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("stdin"),
            Self::File(path) => Quoted(path.as_os_str().as_encoded_bytes()).fmt(f),
        }
    }
}

/// Not a `dyn Read`, which would link every method of both.
pub(crate) enum Opened {
    Stdin,
    File(File),
}

impl Read for Opened {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Stdin => io::stdin().read(buffer),
            Self::File(file) => file.read(buffer),
        }
    }
}
