//! A solution that is ready to be started.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
    process::{Command, Stdio},
    sync::Mutex,
};

use tempfile::TempDir;

use super::{
    environment::{Role, clean_environment},
    errors::{self, STDIN_SUBSTITUTE, SourceCopy},
    lookup,
    process::Running,
};
use crate::{
    error::{CliError, Result},
    messages,
};
use ddart::judge::{Interface, Usage};

const INPUT: &str = "input.txt";

/// A solution, ready to run in any directory.
pub struct Program {
    pub interface: Interface,
    /// Whether a driver can load it again for each game, in one process.
    pub can_reload: bool,
    /// What the contest allows a solution in its language.
    pub contest_limits: Option<Usage>,
    pub(super) words: Vec<OsString>,
    /// The command that runs a ddong program for many games.
    pub(super) driver_words: Option<Vec<OsString>>,
    pub(super) plain_build: Option<PlainBuild>,
    variables: Vec<(&'static str, OsString)>,
    /// Whether it runs in the current directory after all.
    runs_in_place: bool,
    /// `None` for a command.
    pub(super) source: Option<SourceCopy>,
    pub(super) directory: TempDir,
}

/// A C or C++ solution with no run-time checks. It is compiled while the first games are played.
pub(super) struct PlainBuild {
    pub compiler: Mutex<Option<Running>>,
    pub words: Vec<OsString>,
}

impl Program {
    pub(super) fn new(interface: Interface) -> Result<Self> {
        Ok(Self {
            interface,
            can_reload: false,
            contest_limits: None,
            words: Vec::new(),
            driver_words: None,
            plain_build: None,
            variables: Vec::new(),
            runs_in_place: false,
            source: None,
            directory: tempfile::Builder::new().prefix("ddart-").tempdir()?,
        })
    }

    /// A command as typed. It will run in another directory, so the paths in it become absolute.
    pub fn from_command(command: &[OsString], interface: Interface) -> Result<Self> {
        let mut program = Self::from_command_in_place(command, interface)?;
        program.runs_in_place = false;
        for (index, word) in program.words.iter_mut().enumerate() {
            let (path, text) = (Path::new(word), word.to_string_lossy());
            let is_file = index > 0 && (text.contains('.') || path.is_file());
            let is_path = is_file || text.contains(path::is_separator);
            if is_path && path.exists() && text != INPUT {
                *word = path::absolute(path)?.into();
            }
        }
        // Java's class path is the current directory, unless it is told another.
        if env::var_os("CLASSPATH").is_none() {
            program.set_variable("CLASSPATH", env::current_dir()?);
        }
        Ok(program)
    }

    /// A command that needs the current directory, as `cargo run` and `python -m` do.
    pub fn from_command_in_place(command: &[OsString], interface: Interface) -> Result<Self> {
        let mut program = Self::new(interface)?;
        program.runs_in_place = true;
        program.words = command.to_vec();
        program.words[0] = lookup::find_user_command(&command[0]);
        Ok(program)
    }

    /// Sets an environment variable for it and for its tools.
    pub(super) fn set_variable(&mut self, variable: &'static str, value: impl Into<OsString>) {
        self.variables.push((variable, value.into()));
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    /// The command of the plain build, if there is one and it compiled.
    pub(super) fn wait_for_plain_build(&self) -> Result<Option<&[OsString]>> {
        let Some(PlainBuild { compiler, words }) = &self.plain_build else {
            return Ok(None);
        };
        let mut compiler = compiler.lock().unwrap();
        compiler.take().map(Running::finish_build).transpose()?;
        Ok(Path::new(&words[0]).exists().then_some(words))
    }

    /// Starts a compiler or an interpreter in the build directory.
    pub(super) fn start_tool(&self, words: &[OsString]) -> Result<Running> {
        let executable = lookup::find_first(&words[0]);
        let mut command = self.build_command(&executable, self.directory.path(), Role::Tool);
        command.args(&words[1..]);
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        spawn(command)
    }

    /// Starts `words` in an empty directory, with `input` on standard input and in `input.txt`.
    pub(super) fn start(
        &self,
        words: &[OsString],
        directory: &Path,
        input: &str,
        stdout: Stdio,
    ) -> Result<Running> {
        let input_file = directory.join(INPUT);
        fs::write(&input_file, input)?;
        if let Some(script) = self.source.as_ref().filter(|source| source.is_script) {
            fs::copy(self.path(script.name), directory.join(script.name))?;
        }
        if cfg!(windows) && self.source.is_some() {
            fs::write(directory.join(STDIN_SUBSTITUTE), input)?;
        }
        let role = if self.source.is_some() {
            Role::Solution
        } else {
            Role::Command
        };
        let mut command = self.build_command(&words[0], directory, role);
        for word in &words[1..] {
            command.arg(if word == INPUT {
                input_file.as_os_str()
            } else {
                word
            });
        }
        // With a file as standard input, `/dev/stdin` opens and no write can block.
        command.stdin(File::open(input_file)?).stdout(stdout);
        spawn(command)
    }

    fn build_command(&self, executable: &OsStr, directory: &Path, role: Role) -> Command {
        let mut command = Command::new(executable);
        clean_environment(&mut command, role);
        if !self.runs_in_place {
            command.current_dir(directory);
        }
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, directory)));
        command.envs(self.variables.iter().cloned());
        command
    }

    /// What was written to standard error in a directory, in the user's own terms.
    pub(super) fn clean_errors(&self, directory: &Path, stderr: &str) -> String {
        let stderr = errors::strip_directory(directory, stderr);
        let stderr = errors::strip_directory(self.directory.path(), &stderr);
        match &self.source {
            Some(source) => errors::rewrite_for_source(source, &stderr),
            None => stderr.trim_matches('\n').to_owned(),
        }
    }
}

fn spawn(command: Command) -> Result<Running> {
    let name = command.get_program().to_owned();
    Running::start(command).map_err(|source| CliError::Spawn {
        program: name.display().to_string(),
        help: (source.kind() == io::ErrorKind::NotFound).then(messages::how_to_install),
        source,
    })
}
