//! How a command ends when it does not succeed.

use std::fmt::Display;

use const_queens::SolveError;
use const_queens::text::WriteError;

use crate::io::console;
use crate::rules::{Refusal, Status};

/// The exit status, and one line for stderr. Boxed, it passes in a register, which keeps every `?`
/// small.
pub(crate) struct Failure(Box<(Status, String)>);

impl Failure {
    /// The answer is no: status 1.
    pub(crate) fn no(message: impl Display) -> Self {
        Self::new(Status::No, &message)
    }

    /// Bad usage, bad input or failed I/O: status 2.
    pub(crate) fn error(message: impl Display) -> Self {
        Self::new(Status::Error, &message)
    }

    #[cold]
    pub(crate) fn new(status: Status, message: &dyn Display) -> Self {
        Self(Box::new((status, format!("{message}"))))
    }

    pub(crate) fn exit(self) -> ! {
        let (status, message) = &*self.0;
        console::end_with(*status);
        console::note(message);
        std::process::exit(*status as i32)
    }
}

impl From<Refusal<'_>> for Failure {
    #[cold]
    fn from(refusal: Refusal<'_>) -> Self {
        Self::new(refusal.status(), &refusal)
    }
}

impl From<SolveError> for Failure {
    #[cold]
    fn from(error: SolveError) -> Self {
        Self::error(error)
    }
}

impl From<WriteError> for Failure {
    #[cold]
    fn from(error: WriteError) -> Self {
        Self::error(error)
    }
}
