//! Reading lines from a person, with editing and history, or from a pipe.

use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::{DefaultEditor, error::ReadlineError};

use super::streams::Results;
use crate::error::{CliError, Result};
use ddart::MAX_INPUT_BYTES;

pub struct Prompt(Option<DefaultEditor>);

impl Prompt {
    pub fn new() -> Result<Self> {
        let config = rustyline::Config::builder().auto_add_history(true).build();
        let editor = io::stdin()
            .is_terminal()
            .then(|| DefaultEditor::with_config(config));
        Ok(Self(editor.transpose()?))
    }

    pub fn is_terminal(&self) -> bool {
        self.0.is_some()
    }

    /// The next line. `None` at the end of the input or for a quit command, and `Interrupted` for Ctrl-C.
    pub fn read_line(&mut self, prompt: &str) -> Result<Option<String>> {
        if Results::are_unread() {
            return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
        }
        let line = match self.0.as_mut().map(|editor| editor.readline(prompt)) {
            Some(Err(ReadlineError::Interrupted)) => return Err(CliError::Interrupted),
            Some(Err(ReadlineError::Eof)) => None,
            Some(line) => Some(line?),
            None => read_piped_line()?,
        };
        Ok(line.filter(|line| !is_quit_command(line)))
    }
}

fn read_piped_line() -> io::Result<Option<String>> {
    let (mut reader, mut line) = (
        io::stdin().lock().take(MAX_INPUT_BYTES as u64 + 1),
        Vec::new(),
    );
    match reader.read_until(b'\n', &mut line)? {
        0 => Ok(None),
        1..=MAX_INPUT_BYTES => Ok(Some(encoding_rs::UTF_8.decode(&line).0.into_owned())),
        _ => Err(io::ErrorKind::FileTooLarge.into()),
    }
}

/// `ㅂ` is the Q key in Korean mode.
fn is_quit_command(line: &str) -> bool {
    let word = line.trim().trim_start_matches(':');
    matches!(word, "q" | "Q" | "ㅂ" | "quit" | "exit" | "종료")
}
