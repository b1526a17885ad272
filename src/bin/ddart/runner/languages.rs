//! Selects the builder for a source file, by its extension.

use std::{path::Path, time::Duration};

use ddart::{
    Notation,
    judge::{Interface, Usage},
};

use super::{
    build::{Build, Built},
    encoding,
    errors::{STDIN, STDIN_SUBSTITUTE},
    java, native,
    program::Program,
    scripts,
};
use crate::{
    error::CliError,
    input::{Bytes, Target},
};

type Builder = fn(&mut Build) -> Built;

/// The builder for `path`, and the seconds and MB that Baekjoon gives its language for problem
/// 23815: 1 s and 512 MB, extended for the slower languages.
fn select_builder(path: &Path) -> Option<(Builder, u64, u64)> {
    Some(
        match path.extension()?.to_ascii_lowercase().as_encoded_bytes() {
            b"py" => (scripts::build_python, 5, 1056),
            b"js" | b"cjs" | b"mjs" | b"ts" => (scripts::build_javascript, 5, 1024),
            b"c" => (|build| native::C.build(build), 1, 512),
            b"cpp" | b"cc" => (|build| native::CPP.build(build), 1, 512),
            b"java" => (java::build, 3, 1040),
            _ => return None,
        },
    )
}

pub fn is_solution_file(path: &Path) -> bool {
    select_builder(path).is_some()
}

pub fn build_program(path: &Path, notation: Notation) -> Built<Program> {
    let (builder, seconds, megabytes) =
        select_builder(path).ok_or_else(|| CliError::UnknownLanguage { path: path.into() })?;
    let interface = match notation {
        Notation::Darts => Interface::Function,
        Notation::Ddong => Interface::Program,
    };
    let bytes =
        Bytes::read(&Target::file(path)).map_err(|error| CliError::read(path.display(), error))?;
    let mut code = encoding::decode_source(bytes.as_slice());
    if cfg!(windows) {
        code = code.replace(STDIN, STDIN_SUBSTITUTE);
    }
    let mut build = Build {
        program: Program::new(interface)?,
        code,
        users_name: path.file_name().unwrap_or_default().display().to_string(),
    };
    build.program.contest_limits = (notation == Notation::Ddong).then_some(Usage {
        time: Duration::from_secs(seconds),
        memory: megabytes << 20,
    });
    builder(&mut build)?;
    Ok(build.program)
}
