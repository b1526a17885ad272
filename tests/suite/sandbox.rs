//! Running the binary in a directory of its own.

use std::{
    env,
    ffi::OsString,
    fs,
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use serde_json::Value;
use tempfile::TempDir;

pub const DDART: &str = env!("CARGO_BIN_EXE_ddart");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// `PATH`, with an empty virtual environment first if there is a Python. The judge starts Python
/// about a thousand times, and a version manager's shim or the `.pth` files of installed packages
/// make each start several times as slow. On Windows, a virtual environment adds a process instead.
static JUDGE_PATH: LazyLock<OsString> = LazyLock::new(|| {
    const SCRIPT: &str = "import sys, venv, zlib
directory = f'{sys.argv[1]}/venv-{zlib.crc32(sys.executable.encode())}'
venv.create(directory, symlinks=True)
print(directory, end='/bin:')";
    let mut python = Command::new("python3");
    python.args(["-c", SCRIPT, env!("CARGO_TARGET_TMPDIR")]);
    let output = cfg!(unix).then(|| python.output().ok()).flatten();
    let prefix = output.map(|output| output.stdout).unwrap_or_default();
    let mut path = OsString::from(String::from_utf8(prefix).unwrap());
    path.push(env::var_os("PATH").unwrap());
    path
});

pub struct Sandbox(TempDir);

#[derive(Debug, PartialEq)]
pub struct Done {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Done {
    pub fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).expect(line))
            .collect()
    }

    pub fn pair(&self) -> (i32, &str) {
        (self.status, &self.out)
    }
}

/// Runs in an empty directory.
pub fn ddart(line: &str) -> Done {
    Sandbox::new().run(line)
}

pub fn piped(line: &str, input: impl AsRef<[u8]>) -> Done {
    Sandbox::new().piped(line, input)
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self::new();
        files
            .iter()
            .for_each(|(name, text)| sandbox.write(name, text));
        sandbox
    }

    /// Holds a copy of the files in one of the project's directories, under `to`.
    pub fn copy(self, directory: &str, to: &str) -> Self {
        for entry in fs::read_dir(project(directory))
            .unwrap()
            .map(Result::unwrap)
        {
            self.write(
                &format!("{to}/{}", entry.file_name().display()),
                fs::read(entry.path()).unwrap(),
            );
        }
        self
    }

    /// Makes a program that runs one line, in the shell of Unix or of Windows.
    pub fn script(&self, name: &str, line: &str) {
        #[cfg(windows)]
        self.write(&format!("{name}.bat"), format!("@{line}\r\n"));
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            self.write(name, format!("#!/bin/sh\n{line}\n"));
            fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// In English unless the line says otherwise, whatever the machine's locale.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(DDART);
        let language = if line.contains("--lang") {
            None
        } else {
            Some("--lang=en")
        };
        command
            .args(language)
            .args(shlex::split(line).unwrap())
            .current_dir(&self.0)
            .env_remove("CLICOLOR_FORCE")
            // A solution that panics would symbolize its stack in every run.
            .env_remove("RUST_BACKTRACE");
        if line.contains("judge ") {
            command.env("PATH", &*JUDGE_PATH);
        }
        command
    }

    pub fn run(&self, line: &str) -> Done {
        self.piped(line, "")
    }

    pub fn piped(&self, line: &str, input: impl AsRef<[u8]>) -> Done {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref())
            .and_then(|()| file.rewind())
            .unwrap();
        finish(self.command(line).stdin(file))
    }
}

pub fn finish(command: &mut Command) -> Done {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Done {
        status: output.status.code().expect(&err),
        out,
        err,
    }
}
