//! A command after `--` works as it does at a prompt.

use std::{fs, process::Command};

use super::{ONE_GAME, PYTHON, WRONG, WRONG_FILE, has, right_ddong, with_one_game};
use crate::sandbox::Sandbox;

fn assert_accepted(sandbox: &Sandbox, command: &str) {
    let done = sandbox.run(&format!("{ONE_GAME} -- {command}"));
    assert_eq!(done.status, 0, "{command}: {done:?}");
}

#[test]
fn a_program_in_the_current_directory_is_found() {
    let sandbox = with_one_game();
    fs::copy(&*WRONG_FILE, sandbox.path("ok.exe")).unwrap();
    sandbox.script("six", "echo 6");
    // `PATHEXT` has `.js`, but this is no program.
    sandbox.write("six.js", "");
    assert_accepted(&sandbox, "./ok.exe right");
    assert_accepted(&sandbox, "./six");
    if cfg!(windows) {
        for command in ["ok.exe right", "ok right", r"'.\ok' right", "six"] {
            assert_accepted(&sandbox, command);
        }
    }
}

#[test]
fn input_txt_is_the_game_and_not_the_users_file() {
    let sandbox = with_one_game();
    sandbox.write("input.txt", "1\n+1 +1\n");
    assert_accepted(&sandbox, &format!("{} read-file", *WRONG));
    assert_accepted(&sandbox, &format!("{} read-file input.txt", *WRONG));
}

#[test]
fn java_finds_its_class() {
    if has("javac") {
        let sandbox = with_one_game();
        sandbox.write("Main.java", right_ddong("java"));
        let mut javac = Command::new("javac");
        javac.arg("Main.java").current_dir(sandbox.path(""));
        assert!(javac.output().unwrap().status.success());
        assert_accepted(&sandbox, "java Main");
        sandbox.write("out/Main.class", sandbox.bytes("Main.class"));
        assert_accepted(&sandbox, "java -cp out Main");
    }
}

#[test]
fn a_command_that_needs_the_current_directory_gets_it() {
    if has(PYTHON) {
        let sandbox = with_one_game();
        sandbox.write("mine.py", right_ddong("py"));
        assert_accepted(&sandbox, &format!("{PYTHON} -m mine"));
        sandbox.write("slip.py", right_ddong("py").replace("end > 0", "end > 6"));
        let done = sandbox.run(&format!("{ONE_GAME} -- {PYTHON} -m slip"));
        assert_eq!(done.json()[0]["got"], "ddong game", "{done:?}");
    }
}

#[test]
fn korean_errors_are_read_in_either_encoding() {
    let errors = |sandbox: &Sandbox, command: &str| {
        let found = sandbox.run(&format!("{ONE_GAME} -- {command}")).json();
        found[0]["stderr"].as_str().unwrap().to_owned()
    };
    let sandbox = with_one_game();
    let mixed = errors(&sandbox, &format!("{} complain-in-cp949", *WRONG));
    assert!(
        mixed.starts_with("오류\n") && mixed.contains("틀린 답"),
        "{mixed}"
    );

    // Python writes in the system's code page, which is 949 under `.ci/windows`.
    if has(PYTHON) {
        sandbox.write("mine.py", "raise ValueError('틀린 답')");
        let shown = errors(&sandbox, &format!("{PYTHON} mine.py"));
        assert!(
            !shown.contains('\u{fffd}') && shown.contains("ValueError: "),
            "{shown}"
        );
    }
}
