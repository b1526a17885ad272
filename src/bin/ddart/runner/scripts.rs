//! Python, JavaScript and TypeScript.

use std::{ffi::OsString, fs, path::Path};

use super::{
    build::{Build, BuildError, Built, split_words},
    lookup,
    process::Finished,
};
use crate::error::CliError;

/// On Windows, any of them may be missing or a stub that opens the Store.
const PYTHONS: &[&str] = if cfg!(windows) {
    &["python", "py", "python3"]
} else {
    &["python3", "python"]
};

pub fn build_python(build: &mut Build) -> Built {
    const SCRIPT: &str = "solution.py";
    build.code = remove_coding_line(&build.code);
    build.copy_source(SCRIPT, true)?;
    build.write("ddart_check.py", include_str!("drivers/check.py"))?;
    // It outranks `-Xutf8`.
    build.program.set_variable("PYTHONIOENCODING", "utf-8");
    let check = |python: OsString| {
        let checked =
            build.run_probe(&[python.clone(), "-Xutf8".into(), "ddart_check.py".into()])?;
        match find_interpreter(&checked) {
            Some(path) if checked.is_success() => Ok(path),
            Some(_) => Err(build.build_compile_error(&checked.stderr)),
            None => Err(build.build_tool_error(python.display(), "Python 3.7", &checked)),
        }
    };
    let is_unusable = |result: &Built<_>| match result {
        Err(BuildError::Error(error)) => !matches!(error, CliError::Interrupted),
        _ => false,
    };
    let installed = PYTHONS
        .iter()
        .flat_map(|name| lookup::find_all(name.as_ref()));
    let mut checked = installed.map(|path| check(path.into()));
    let mut python = checked.next().unwrap_or_else(|| check(PYTHONS[0].into()));
    if is_unusable(&python) {
        python = checked.find(|it| !is_unusable(it)).unwrap_or(python);
    }
    let mut words = vec![python?, "-Xutf8".into()];
    if cfg!(windows) {
        words.push(build.write("ddart_windows.py", include_str!("drivers/windows.py"))?);
    }
    let driver = build.write("ddart_driver.py", include_str!("drivers/driver.py"))?;
    set_commands(build, &words, driver, SCRIPT);
    build.program.can_reload = true;
    Ok(())
}

/// A function always runs under its driver, and a program only for a batch.
fn set_commands(build: &mut Build, interpreter: &[OsString], driver: OsString, script: &str) {
    let driven = [interpreter, &[driver, script.into()]].concat();
    build.program.words = match build.is_function() {
        true => driven.clone(),
        false => [interpreter, &[script.into()]].concat(),
    };
    build.program.driver_words = Some(driven);
}

/// The copy is UTF-8, whatever a `# coding: cp949` in its first two lines says.
fn remove_coding_line(code: &str) -> String {
    let lines = code.split_inclusive('\n').enumerate();
    let kept = lines.map(|(index, line)| {
        let is_comment = line.trim_start().starts_with('#');
        if index < 2 && is_comment && line.contains("coding") {
            "\n"
        } else {
            line
        }
    });
    kept.collect()
}

/// The name of the copy, and the statement with which it exports a value.
type ModuleFormat = (&'static str, &'static str);
const COMMON_JS: ModuleFormat = ("solution.cjs", "return");
const ES_MODULE: ModuleFormat = ("solution.mjs", "export const ddartNames =");

/// Parts of the syntax errors that only an ES module gets as CommonJS.
const ES_MODULE_ERRORS: [&str; 4] = [
    "outside a module",
    "Unexpected token 'export'",
    "await is only valid",
    "ES module",
];

/// Builds a script as CommonJS, unless it is named or written as an ES module.
pub fn build_javascript(build: &mut Build) -> Built {
    // Reading extra certificates, which no solution needs, can double the time Node takes to start.
    build.program.set_variable("NODE_EXTRA_CA_CERTS", "");
    let probe = "node -p parseInt(process.versions.node)>=14?process.execPath:process.version";
    let probed = build.run_probe(&split_words(probe))?;
    let node = find_interpreter(&probed)
        .ok_or_else(|| build.build_tool_error("node", "Node.js 14", &probed))?;
    let name = build.users_name.to_ascii_lowercase();
    if name.ends_with(".ts") {
        strip_types(build, &node)?;
    }
    let format = if name.ends_with(".mjs") {
        ES_MODULE
    } else {
        COMMON_JS
    };
    let (script, export) = check_syntax(build, &node, format)?;
    if build.is_function() {
        let names = include_str!("drivers/names.js");
        build.write(script, &format!("{}\n;{export} {names}", build.code))?;
    }
    let large_stack = if cfg!(windows) {
        build.write("ddart_windows.cjs", include_str!("drivers/windows.cjs"))?
    } else {
        "--stack-size=65536".into()
    };
    let driver = build.write("ddart_driver.cjs", include_str!("drivers/driver.cjs"))?;
    set_commands(build, &[node, large_stack], driver, script);
    // Node loads an ES module only once.
    build.program.can_reload = script == COMMON_JS.0;
    Ok(())
}

/// Node replaces the types with blanks, which keeps the lines and columns of errors true.
fn strip_types(build: &mut Build, node: &OsString) -> Built {
    build.copy_source("solution.ts", false)?;
    let stripper = build.write("ddart_strip.cjs", include_str!("drivers/strip.cjs"))?;
    let stripped = build.run_step(&[node.clone(), "--no-warnings".into(), stripper])?;
    let code = fs::read_to_string(build.program.path("solution.js"));
    build.code = code.map_err(|_| match stripped.is_success() {
        true => build.build_tool_error("node", "Node.js 22.13", &stripped),
        false => build.build_compile_error(&stripped.stderr),
    })?;
    Ok(())
}

/// Copies the script, and returns the format in which it parses: `format`, or else an ES module.
fn check_syntax(build: &mut Build, node: &OsString, format: ModuleFormat) -> Built<ModuleFormat> {
    build.copy_source(format.0, true)?;
    let checked = build.run_step(&[node.clone(), "--check".into(), format.0.into()])?;
    let is_reported = |error| checked.stderr.contains(error);
    if checked.is_success() {
        Ok(format)
    } else if format == COMMON_JS && ES_MODULE_ERRORS.iter().any(is_reported) {
        check_syntax(build, node, ES_MODULE)
    } else {
        Err(build.build_compile_error(&checked.stderr))
    }
}

/// A working interpreter prints its own path, which is quicker to start than a launcher. A
/// `.bat` shim may echo its commands around that.
fn find_interpreter(probed: &Finished) -> Option<OsString> {
    let mut paths = probed.stdout.lines().map(Path::new);
    paths.find(|path| path.is_file()).map(OsString::from)
}
