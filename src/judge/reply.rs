//! What a solution made of one game.

use std::time::Duration;

use super::Interface;
use crate::Answer;

/// A way to fail on a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It gave another answer, or too much output.
    WrongAnswer,
    /// It crashed, or ended with a status other than 0.
    RuntimeError,
    /// It ran for too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
}

impl Fault {
    /// Whether it is a time or memory limit.
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

/// What a solution made of one game.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// What it printed or returned, without the blanks at the end.
    pub got: String,
    /// Why it gave no answer, if it did not.
    pub fault: Option<Fault>,
    /// The end of its error output.
    pub stderr: String,
    /// The CPU time that it took, or zero if the host does not know.
    pub time: Duration,
    /// Its peak resident memory in bytes, or zero if the host does not know.
    pub memory: u64,
    /// Whether the wall clock stopped it while it had CPU time left.
    pub is_stalled: bool,
}

/// The reply of a run that ended well with this answer.
impl From<String> for Reply {
    fn from(got: String) -> Self {
        Self {
            got,
            ..Self::default()
        }
    }
}

impl Reply {
    /// The reply of a driver or a batch command that ended before it answered.
    pub fn into_unanswered(self) -> Self {
        Self {
            got: String::new(),
            fault: self.fault.or(Some(Fault::RuntimeError)),
            ..self
        }
    }

    /// What is wrong with it. A function returns a number, and 37.0 is 37. A program's text must match.
    pub fn find_fault(&self, expected: Answer, interface: Interface) -> Option<Fault> {
        let is_function = interface == Interface::Function;
        let is_right = match expected {
            Answer::Number(expected) if is_function => self.got.parse() == Ok(expected as f64),
            _ => self.got == expected.to_string(),
        };
        self.fault.or((!is_right).then_some(Fault::WrongAnswer))
    }

    /// The answer, however it is written: `6.5` is taken as 6.
    pub(super) fn parse_answer(&self) -> Option<Answer> {
        match self.got.trim().parse::<f64>() {
            _ if self.fault.is_some() => None,
            Ok(number) => Some(Answer::Number(number as i64)),
            Err(_) => (self.got == Answer::GameOver.to_string()).then_some(Answer::GameOver),
        }
    }
}
