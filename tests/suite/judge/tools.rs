//! Compilers and interpreters that are missing, stubs, shims or old.

use std::{env, fs, process::Command};

use super::{ONE_GAME, PYTHON, WRONG_FILE, has, right_ddong, with_one_game};
use crate::sandbox::{Done, Sandbox, finish};

/// A line of a script that makes the file `used` beside it.
const LEAVE_MARK: &str = if cfg!(windows) {
    r#"echo used>"%~dp0used""#
} else {
    r#"echo used>"${0%/*}/used""#
};

/// A line of a script that hands its arguments to a real tool.
fn forwarding_to(tool: &str) -> String {
    let tool = which::which(tool).unwrap();
    let arguments = if cfg!(windows) { "%*" } else { "\"$@\"" };
    format!("\"{}\" {arguments}", tool.display())
}

/// Judges a right solution, with these of the sandbox's directories before the usual `PATH`.
fn judge_with(sandbox: &Sandbox, directories: &[&str], extension: &str) -> Done {
    let usual = env::var_os("PATH").unwrap();
    let directories = directories.iter().map(|name| sandbox.path(name));
    let path = env::join_paths(directories.chain(env::split_paths(&usual))).unwrap();
    let file = format!("mine.{extension}");
    if !sandbox.path(&file).exists() {
        sandbox.write(&file, right_ddong(extension));
    }
    finish(
        sandbox
            .command(&format!("{ONE_GAME} {file}"))
            .env("PATH", path),
    )
}

#[test]
fn a_missing_compiler_is_status_2() {
    let sandbox = Sandbox::with(&[("a.cpp", ""), ("a.rb", "")]);
    let done = finish(sandbox.command("judge darts a.cpp").env("PATH", ""));
    assert!(
        done.status == 2 && done.err.contains("cannot start `g++`"),
        "{done:?}"
    );
    assert_eq!(
        ["a.rb", "missing.py", "-- no-such-program"]
            .map(|solution| sandbox.run(&format!("judge ddong {solution}")).status),
        [2; 3]
    );
}

#[test]
fn only_a_missing_program_is_to_be_installed() {
    let sandbox = Sandbox::with(&[("notes.exe", "This is no program.")]);
    for (program, is_missing) in [("no-such-program", true), ("./notes.exe", false)] {
        let done = sandbox.run(&format!("judge ddong -- {program}"));
        assert!(done.err.contains("cannot start"), "{done:?}");
        assert_eq!(done.err.contains("Install it"), is_missing, "{done:?}");
    }
}

#[test]
fn a_stub_of_a_tool_is_status_2() {
    for (tool, file) in [
        ("python3", "a.py"),
        ("node", "a.js"),
        ("gcc", "a.c"),
        ("g++", "a.cpp"),
        ("javac", "a.java"),
    ] {
        for status in [0, 9] {
            let sandbox = Sandbox::with(&[(file, "")]);
            sandbox.script(tool, &format!("echo Get it from the store&& exit {status}"));
            let mut judge = sandbox.command(&format!("judge darts {file}"));
            let done = finish(judge.env("PATH", sandbox.path("")));
            assert!(
                done.pair() == (2, "") && done.err.contains("Get it from the store"),
                "{done:?}"
            );
        }
    }
}

#[test]
fn a_python_that_works_is_found_behind_the_stores_stub() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_one_game();
    for name in ["python", "python3"] {
        let stub = format!("store/{name}{}", env::consts::EXE_SUFFIX);
        sandbox.write(&stub, "");
        fs::copy(&*WRONG_FILE, sandbox.path(&stub)).unwrap();
    }
    let done = judge_with(&sandbox, &["store"], "py");
    assert_eq!(done.status, 0, "{done:?}");

    if cfg!(windows) {
        sandbox.script("store/py", &forwarding_to(PYTHON));
        let mut judge = sandbox.command(&format!("{ONE_GAME} mine.py"));
        let done = finish(judge.env("PATH", sandbox.path("store")));
        assert_eq!(done.status, 0, "{done:?}");
    }
}

#[test]
fn a_shim_of_a_tool_is_used() {
    for (tool, extension) in [(PYTHON, "py"), ("node", "js"), ("g++", "cpp")] {
        if has(tool) {
            let sandbox = with_one_game();
            sandbox.script(
                &format!("shims/{tool}"),
                &format!("{LEAVE_MARK}\n{}", forwarding_to(tool)),
            );
            let done = judge_with(&sandbox, &["shims"], extension);
            assert!(
                done.status == 0 && sandbox.path("shims/used").exists(),
                "{done:?}"
            );
        }
    }
}

#[test]
fn a_tool_is_not_taken_from_among_the_solutions() {
    if has(PYTHON) {
        let sandbox = with_one_game();
        sandbox.script(PYTHON, LEAVE_MARK);
        let done = judge_with(&sandbox, &[], "py");
        assert!(
            done.status == 0 && !sandbox.path("used").exists(),
            "{done:?}"
        );
    }
}

#[test]
fn java_is_the_one_beside_javac() {
    if has("javac") {
        let sandbox = with_one_game();
        sandbox.script("runtime/java", "exit 1");
        let done = judge_with(&sandbox, &["runtime"], "java");
        assert_eq!(done.status, 0, "{done:?}");
    }
}

#[test]
fn a_compiler_that_is_too_old_for_the_code_says_so() {
    if has("g++") {
        let sandbox = with_one_game();
        let refusal = if cfg!(windows) {
            "for %%a in (%*) do @for %%s in (gnu++20 gnu++2b) do @if %%~a==%%s exit 1"
        } else {
            "case \"$*\" in *gnu++2*) exit 1; esac"
        };
        sandbox.script("old/g++", &format!("{refusal}\n{}", forwarding_to("g++")));
        sandbox.write("mine.cpp", "consteval int six() { return 6; }");
        let done = judge_with(&sandbox, &["old"], "cpp");
        assert!(done.out.contains("too old for -std=gnu++20"), "{done:?}");
    }
}

#[test]
fn a_solution_does_not_inherit_settings_that_change_its_output() {
    if has("node") {
        let sandbox = with_one_game();
        sandbox.write("mine.js", right_ddong("js"));
        let judge = |solution| {
            let mut command = sandbox.command(&format!("{ONE_GAME} {solution}"));
            command.env("FORCE_COLOR", "1");
            command
        };
        let done = finish(judge("mine.js").env("NODE_OPTIONS", "--no-such-option"));
        assert_eq!(done.status, 0, "{done:?}");
        sandbox.write("six.js", "console.log(6)");
        assert_eq!(finish(&mut judge("-- node six.js")).status, 0);
    }
}

/// Whether `tool` is installed, and the first number that it prints for `option` is `major` or more.
fn has_version(tool: &str, option: &str, major: u32) -> bool {
    has(tool) && {
        let output = Command::new(tool).arg(option).output().unwrap();
        let text = String::from_utf8_lossy_owned([output.stdout, output.stderr].concat());
        // A JVM may print warnings too.
        let text = text
            .lines()
            .find(|line| line.starts_with(tool) || line.starts_with('v'))
            .unwrap();
        let mut numbers = text.split(|character: char| !character.is_ascii_digit());
        numbers.find_map(|digits| digits.parse().ok()) >= Some(major)
    }
}

#[test]
fn typescript_runs_without_its_types() {
    if has_version("node", "--version", 23) {
        let sandbox = with_one_game();
        let code = right_ddong("js").replace(
            "play(i, a, b)",
            "play(i: number, a: number, b: number): number",
        );
        sandbox.write("mine.ts", &code);
        sandbox.write("broken.ts", code + "let x: = 1;");
        let findings = sandbox.run(&format!("{ONE_GAME} mine.ts broken.ts")).json();
        assert_eq!(
            [&findings[0]["verdict"], &findings[1]["verdict"]],
            ["accepted", "compile-error"]
        );
        assert!(
            findings[1]["stderr"]
                .as_str()
                .unwrap()
                .starts_with("broken.ts:9\n"),
            "{findings:?}"
        );
    }
}

#[test]
fn java_25_needs_no_class_around_main() {
    if has_version("javac", "-version", 25) {
        let sandbox = with_one_game();
        sandbox.write(
            "mine.java",
            "void main() { IO.println(6 * Integer.parseInt(IO.readln())); }",
        );
        let done = sandbox.run(&format!("{ONE_GAME} mine.java"));
        assert_eq!(done.status, 0, "{done:?}");
    }
}
