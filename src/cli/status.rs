//! How a command ends.

use crate::english::printable;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// The exit status of a command that ran to its end. The worst one met wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    /// A puzzle had no solution, or more than one.
    NotUnique = 1,
    BadInput = 2,
}

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Message(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

pub type Outcome = Result<Status, Failure>;

/// A message as standard error gets it, with no escape codes that a name may have brought.
pub fn complaint(message: impl Display) -> String {
    let lines: Vec<String> = message.to_string().split('\n').map(printable).collect();
    format!("ninefold: {}", lines.join("\n"))
}

/// Unlike `eprintln!`, it cannot panic.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", complaint(message));
}

pub fn exit_code(outcome: Outcome) -> ExitCode {
    let status = match outcome {
        Ok(status) => status,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Success,
        Err(failure) => {
            complain(failure);
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}
