//! C and C++.

use std::ffi::OsString;

use super::{
    build::{Build, BuildError, Built, split_words},
    limits::STACK_BYTES,
    program::PlainBuild,
};
use crate::messages;
use ddart::judge::Obstacle;

pub struct Compiler {
    name: &'static str,
    source: &'static str,
    /// The usual one first, and the oldest last. Old code may use a name that a newer standard has
    /// taken or dropped.
    standards: &'static [&'static str],
    flags: &'static str,
    /// The file that includes a dart solution and calls it, with its text.
    caller: [&'static str; 2],
    /// The flags that include what that file does.
    callers_headers: &'static str,
}

pub const C: Compiler = Compiler {
    name: "gcc",
    source: "solution.c",
    standards: &["gnu17", "gnu2x", "gnu11", "gnu90"],
    // From GCC 14 on, an implicit declaration or `int` is otherwise an error.
    flags: "-fpermissive",
    caller: ["ddart_call.c", include_str!("drivers/call.c")],
    callers_headers: "",
};

pub const CPP: Compiler = Compiler {
    name: "g++",
    source: "solution.cpp",
    standards: &["gnu++20", "gnu++2b", "gnu++17", "gnu++14", "gnu++11"],
    flags: "",
    caller: ["ddart_call.cpp", include_str!("drivers/call.cpp")],
    callers_headers: "-include string",
};

const CONTEST_FLAGS: &str = "-O2 -w -DONLINE_JUDGE -DBOJ";

/// From GCC 12 on, this gives uninitialized local variables a value.
const FILL: &str = "-ftrivial-auto-var-init";

/// Checks for an index out of bounds and a signed overflow, best first. MinGW has no sanitizer
/// library, so it can only trap. `-no-pie` keeps older sanitizers clear of newer kernels' addresses.
const CHECKS: [&str; 3] = [
    "-fsanitize=address,bounds,signed-integer-overflow -fno-sanitize-recover=all -g1 -no-pie",
    "-fsanitize=bounds,signed-integer-overflow -fsanitize-undefined-trap-on-error",
    "",
];

/// A leak is no fault in a contest, and the frames of an abort show where a container was misused.
const SANITIZER_OPTIONS: &[(&str, &str)] = &[
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:\
         handle_sigill=1:verify_asan_link_order=0:color=never:stack_trace_format='    at %s:%l'",
    ),
    (
        "UBSAN_OPTIONS",
        "print_stacktrace=1:print_summary=0:color=never:stack_trace_format='    at %s:%l'",
    ),
];

impl Compiler {
    pub fn build(&self, build: &mut Build) -> Built {
        build.copy_source(self.source, false)?;
        for (variable, value) in SANITIZER_OPTIONS {
            build.program.set_variable(variable, value);
        }
        build.program.words = vec![build.program.path("solution.exe").into()];
        build.write("ddart_probe.c", "int main(void) { return 0; }\n")?;
        build.write("ddart_checks.h", include_str!("drivers/checks.h"))?;
        let checks = self.select_checks(build)?;
        let probe = self.format_command(&format!("{FILL}=zero -fsyntax-only"), "ddart_probe.c");
        let can_fill = build.run_probe(&probe)?.is_success();
        let fill = |value| {
            if can_fill {
                format!("{FILL}={value}")
            } else {
                String::new()
            }
        };
        let mut files = self.source.to_owned();
        if build.is_function() {
            let [caller, text] = self.caller;
            build.write(caller, text)?;
            build.write("ddart_driver.c", include_str!("drivers/driver.c"))?;
            files = format!("{caller} ddart_driver.c");
        }

        let mut first_error = None;
        for standard in self.standards {
            let flags = format!(
                "{checks} {} -include ddart_checks.h -std={standard}",
                fill("pattern")
            );
            let compiled = build.run_step(&self.format_command(&flags, &files))?;
            if compiled.is_success() {
                let mut plain =
                    self.format_command(&format!("{} -std={standard}", fill("zero")), &files);
                *plain.last_mut().expect("the output file is last") = "plain.exe".into();
                build.program.plain_build = Some(PlainBuild {
                    compiler: Some(build.program.start_tool(&plain)?).into(),
                    words: vec![build.program.path("plain.exe").into()],
                });
                return Ok(());
            }
            // The code compiled, so no other standard will help.
            if !build.is_function() && is_unlinked(&compiled.stderr, &["main'", "WinMain"]) {
                return Err(Obstacle::NoMain.into());
            }
            let has_standard = || build.run_probe(&self.format_command(&flags, "ddart_probe.c"));
            if first_error.is_none() && has_standard()?.is_success() {
                first_error = Some((*standard, flags, compiled.stderr));
            }
        }
        let (standard, flags, stderr) = first_error.unwrap_or_default();
        let mut error = self.explain_error(build, &flags, &stderr)?;
        // C17 added nothing to C11, so only C++ can be refused for being too new.
        if let BuildError::Obstacle(Obstacle::Compiler(errors)) = &mut error
            && self.name == CPP.name
            && standard != self.standards[0]
        {
            let note = messages::lacks_standard(self.name, self.standards[0]);
            *errors = format!("{note}\n{errors}");
        }
        Err(error)
    }

    /// Why the newest standard that the compiler has refused the code.
    fn explain_error(&self, build: &Build, flags: &str, stderr: &str) -> Built<BuildError> {
        let lacks_helper = is_unlinked(stderr, &[""]) && !is_unlinked(stderr, &["solution'"]);
        if !build.is_function() || lacks_helper {
            // Some linkers give the user's line with the name of the file that includes it.
            return Ok(build.build_compile_error(&stderr.replace(self.caller[0], self.source)));
        }
        // An unclosed brace shows only in the caller, so the user's errors come from their file alone.
        let flags = format!("{flags} -fsyntax-only {}", self.callers_headers);
        let alone = build.run_step(&self.format_command(&flags, self.source))?;
        Ok(if alone.is_success() {
            Obstacle::NoFunction(list_functions(&build.code)).into()
        } else {
            build.build_compile_error(&alone.stderr)
        })
    }

    /// The first checks with which an empty program builds and runs.
    fn select_checks(&self, build: &Build) -> Built<&'static str> {
        let oldest = self.standards.last().copied().unwrap_or_default();
        let mut failure = None;
        for checks in CHECKS {
            let flags = format!("{checks} -std={oldest}");
            let mut probed = build.run_probe(&self.format_command(&flags, "ddart_probe.c"))?;
            if probed.is_success() && build.program.path("solution.exe").exists() {
                probed = build.run_probe(&build.program.words)?;
                if probed.is_success() {
                    return Ok(checks);
                }
            }
            failure = Some(build.build_tool_error(self.name, "GCC 5", &probed));
        }
        Err(failure.expect("`CHECKS` is not empty"))
    }

    fn format_command(&self, flags: &str, files: &str) -> Vec<OsString> {
        let mut line = format!(
            "{} {CONTEST_FLAGS} {} {flags} {files}",
            self.name, self.flags
        );
        if cfg!(windows) {
            // Another program's older libstdc++ often comes first on the path.
            line += &format!(" -static -Wl,--stack,{STACK_BYTES}");
        }
        split_words(&format!("{line} -lm -o solution.exe"))
    }
}

/// Whether the linker's `stderr` names an undefined symbol that starts with one of `prefixes`.
fn is_unlinked(stderr: &str, prefixes: &[&str]) -> bool {
    let is_named = |prefix| stderr.contains(&format!("undefined reference to `{prefix}"));
    prefixes.iter().any(is_named)
}

/// Whether a sanitizer's report shows the value with which GCC fills an uninitialized variable.
pub fn is_fill_pattern(stderr: &str) -> bool {
    ["-16843010", "-72340172838076674"]
        .iter()
        .any(|value| stderr.contains(value))
}

/// The names before the first `(` of each line that starts a definition at the left margin.
fn list_functions(code: &str) -> String {
    let definitions = code
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic) && line.contains('('));
    let names = definitions
        .filter(|line| !line.trim_end().ends_with(';'))
        .filter_map(|line| {
            let (before, _) = line.split_once('(')?;
            before.trim_end().rsplit([' ', '*', '&']).next()
        });
    Vec::from_iter(names).join(", ")
}
