//! Source files in each language, and the search of every dart game.

use std::fs;

use serde_json::{Value, json};

use super::{SHORT_LIMIT, has, input};
use crate::sandbox::{Sandbox, project};

/// The search is the same in every language, so only one plays every dart game.
const EVERY_GAME: &str = "--budget 600";
/// The fixed games, and the start of the batch that follows them.
const SHORT_SEARCH: &str = "--budget 0.1";
/// For a language whose batches run in another test.
const ONE_GAME: &str = "--only-fixtures --fixtures short.in";

/// Judges a right solution and one with a misreading for both games, and one that does not compile.
/// The right dart solution gets `dart_options`.
fn check_language(
    (tool, extension): (&str, &str),
    dart_options: &str,
    dart_bug: [&str; 2],
    ddong_bug: [&str; 2],
) {
    if !has(tool) {
        return;
    }
    for (game, [right, bug], options, [counterexample, expected, got]) in [
        ("darts", dart_bug, dart_options, ["1S2D*3T", "37", "36"]),
        (
            "ddong",
            ddong_bug,
            "--only-fixtures --fixtures long.in",
            ["+5 *2 -5 /2", "6", "3"],
        ),
    ] {
        let code =
            fs::read_to_string(project(&format!("tests/solutions/{game}.{extension}"))).unwrap();
        assert!(code.contains(right), "{right}");
        let (sandbox, comment) = (Sandbox::new(), if extension == "py" { "#" } else { "//" });
        let names = ["right; $(x)", "-wrong", "broken"].map(|name| format!("./{name}.{extension}"));
        sandbox.write(&names[0], &code);
        sandbox.write(
            &names[1],
            encoding_rs::EUC_KR
                .encode(&format!(
                    "{comment} 틀린 풀이\n{}",
                    code.replace(right, bug)
                ))
                .0,
        );
        sandbox.write(&names[2], code + "\n)(\n");
        sandbox.write("short.in", counterexample);
        sandbox.write("long.in", "+5 *1\n-5 /2\n".repeat(50_000));
        let judge = |options: &str, name: &str| {
            sandbox.run(&format!(
                "judge {game} --format json --time-limit 120 {options} '{name}'"
            ))
        };
        let right = &judge(options, &names[0]).json()[0];
        assert_eq!(right["verdict"], "accepted", "{right}");
        let wrong = &judge(ONE_GAME, &names[1]).json()[0];
        assert_eq!(
            [&wrong["verdict"], &wrong["expected"], &wrong["got"]],
            ["wrong-answer", expected, got]
        );
        // Only C and C++ compile a function in another way, and `judge.toml` has their errors.
        if game == "ddong" {
            assert_eq!(
                judge(ONE_GAME, &names[2]).json()[0]["verdict"],
                "compile-error"
            );
        }
        assert!(
            options != EVERY_GAME || right["games"] == 970_299,
            "{right}"
        );
    }
}

#[test]
fn python() {
    check_language(
        ("python3", "py"),
        SHORT_SEARCH,
        ["[-2:]", "[-1:]"],
        ["max(play(turn, used), unused)", "0"],
    );
}

#[test]
fn javascript() {
    check_language(
        ("node", "js"),
        SHORT_SEARCH,
        ["last > 0", "false"],
        ["Math.max(play(line, used), unused)", "0"],
    );
}

#[test]
fn c() {
    check_language(
        ("gcc", "c"),
        EVERY_GAME,
        [", values[last - 1] *= 2", ""],
        ["used)), unused)", "used)), 0)"],
    );
}

#[test]
fn cpp() {
    check_language(
        ("g++", "cpp"),
        ONE_GAME,
        [", values.end()[-2] *= 2", ""],
        ["used)), unused)", "used)), 0LL)"],
    );
}

#[test]
fn java() {
    check_language(
        ("javac", "java"),
        ONE_GAME,
        [" values[last - 1] *= 2;", ""],
        ["used)), unused)", "used)), 0)"],
    );
}

/// Judges the right C solution with a line put at the start of `solution`.
fn with_line(line: &str, options: &str) -> Value {
    let code = fs::read_to_string(project("tests/solutions/darts.c"))
        .unwrap()
        .replace("*text) {", &format!("*text) {{ {line}"));
    let sandbox = Sandbox::with(&[(
        "a.c",
        &format!("#include <stdlib.h>\n#include <string.h>\n{code}"),
    )]);
    sandbox
        .run(&format!("judge darts a.c --format json {options}"))
        .json()
        .remove(0)
}

#[test]
fn a_bug_on_a_single_dart_game_is_found() {
    for (bug, verdict) in [
        ("return 0;", "wrong-answer"),
        ("abort();", "runtime-error"),
        ("exit(0);", "runtime-error"),
        ("for (volatile int i = 1; i;);", "time-limit"),
    ] {
        if has("gcc") {
            let found = with_line(
                &format!("if (!strcmp(text, \"7S2D4S\")) {bug}"),
                SHORT_LIMIT,
            );
            assert_eq!(
                (&found["verdict"], input(&found)),
                (&json!(verdict), "7S2D4S\n")
            );
        }
    }
}

#[test]
fn state_between_calls_does_not_hide_a_bug() {
    if has("gcc") {
        let found = with_line(
            "static int calls; if (calls++ || strstr(text, \"9T#\")) return 0;",
            "--budget 60",
        );
        assert!(
            found["keeps_state"] == true && input(&found).contains("9T#"),
            "{found}"
        );
    }
}

#[test]
fn a_function_is_given_the_users_games_first() {
    if has("gcc") {
        let code = "int solution(char *game) { return 0; }";
        let sandbox = Sandbox::with(&[("a.c", code), ("mine.darts", "0S0S0S\n0S0S1S\n")]);
        let done =
            sandbox.run("judge darts a.c --fixtures mine.darts --budget 0.001 --format json");
        assert_eq!(done.json()[0]["games"], 2);
    }
}

#[test]
fn a_right_answer_needs_status_0() {
    if has("gcc") {
        let code = "#include <stdio.h>\nint main() { return puts(\"6\"), 1; }";
        let sandbox = Sandbox::with(&[("a.c", code), ("1.ddong", "+5 *2")]);
        let done = sandbox.run("judge ddong a.c --fixtures 1.ddong --only-fixtures");
        assert!(done.out.contains("the exit status is not 0"), "{done:?}");
    }
}

// On Windows, `clock` is the wall clock.
#[cfg(unix)]
#[test]
fn a_ddong_source_file_gets_twice_the_contests_time() {
    if has("gcc") {
        let code = "#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < 8 * CLOCKS_PER_SEC); puts(\"6\"); }";
        let sandbox = Sandbox::with(&[("a.c", code), ("1.ddong", "+5 *2")]);
        let done = sandbox.run("judge ddong a.c --fixtures 1.ddong --only-fixtures");
        assert!(
            done.out.contains("time limit exceeded") && done.out.contains("allows 1 s and 512 MB"),
            "{done:?}"
        );
    }
}
