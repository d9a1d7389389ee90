//! How a command ends when it does not succeed.

use std::fmt::Display;

use const_queens::SolveError;
use const_queens::text::WriteError;

use crate::rules::{Refusal, Status};

/// One line for stderr, and the exit status.
#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) status: Status,
    pub(crate) message: String,
}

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
    #[inline(never)]
    fn new(status: Status, message: &dyn Display) -> Self {
        Self { status, message: format!("{message}") }
    }
}

impl From<Refusal<'_>> for Failure {
    fn from(refusal: Refusal<'_>) -> Self {
        Self::new(refusal.status(), &refusal)
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        Self::error(error)
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        Self::error(error)
    }
}
