//! From a source file to a program: what the languages have in common.

use std::{ffi::OsString, fmt::Display, fs};

use super::{
    errors::SourceCopy,
    process::{BUILD_TIMEOUT, Ending, Finished},
    program::Program,
};
use crate::error::{CliError, Result};
use ddart::{
    escape::truncate_chars,
    judge::{Interface, Obstacle},
};

/// Why a source file gave no program.
pub enum BuildError {
    /// The solution is at fault.
    Obstacle(Obstacle),
    /// The toolchain or the command line is.
    Error(CliError),
}

impl From<Obstacle> for BuildError {
    fn from(obstacle: Obstacle) -> Self {
        Self::Obstacle(obstacle)
    }
}

impl From<CliError> for BuildError {
    fn from(error: CliError) -> Self {
        Self::Error(error)
    }
}

pub type Built<T = ()> = Result<T, BuildError>;

/// The state of a build.
pub struct Build {
    pub program: Program,
    pub code: String,
    pub users_name: String,
}

impl Build {
    pub fn is_function(&self) -> bool {
        self.program.interface == Interface::Function
    }

    /// Writes a file in the build directory, and gives its full path.
    pub fn write(&self, name: &str, text: &str) -> Result<OsString> {
        let path = self.program.path(name);
        fs::write(&path, text)?;
        Ok(path.into())
    }

    pub fn copy_source(&mut self, name: &'static str, is_script: bool) -> Result {
        self.program.source = Some(SourceCopy {
            name,
            users_name: self.users_name.clone(),
            is_script,
        });
        self.write(name, &self.code).map(drop)
    }

    /// Runs a tool in the build directory, on code that is not the user's to answer for.
    pub fn run_probe(&self, words: &[OsString]) -> Result<Finished> {
        self.program.start_tool(words)?.finish_build()
    }

    /// The same on the user's code, for which a timeout is a compile error.
    pub fn run_step(&self, words: &[OsString]) -> Built<Finished> {
        let finished = self.run_probe(words)?;
        match finished.ending {
            Ending::Stopped => Err(Obstacle::SlowBuild(BUILD_TIMEOUT).into()),
            _ => Ok(finished),
        }
    }

    /// A step refused the user's code.
    pub fn build_compile_error(&self, stderr: &str) -> BuildError {
        let directory = self.program.directory.path();
        Obstacle::Compiler(self.program.clean_errors(directory, stderr)).into()
    }

    /// A tool failed on ddart's own code, so it is a stub, broken or too old.
    pub fn build_tool_error(
        &self,
        tool: impl Display,
        required: &'static str,
        step: &Finished,
    ) -> BuildError {
        let lines = step.stderr.lines().chain(step.stdout.lines()).take(3);
        BuildError::Error(CliError::UnusableTool {
            program: tool.to_string(),
            required,
            output: lines.map(|line| truncate_chars(line, 200) + "\n").collect(),
        })
    }
}

pub fn split_words(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(OsString::from).collect()
}
