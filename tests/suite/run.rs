//! `ddart run`, and what all commands share.

use std::process::Stdio;

use serde_json::json;

#[cfg(target_os = "linux")]
use crate::sandbox::finish;
use crate::{
    sandbox::{Sandbox, ddart, piped},
    texts,
};

#[test]
fn inline_games() {
    assert_eq!(ddart("run -e '1S2D*3T'").pair(), (0, "37\n"));
    assert_eq!(ddart("run -e '-5 /2'").pair(), (0, "1\n"));
    assert_eq!(
        ddart("run -e '1S2D*3T' -e '+5 *2'").pair(),
        (0, "<text>:1: 37\n<text>:1: 6\n")
    );
    assert_eq!(
        ddart("run --game darts -e '+5 *2'").pair(),
        (1, "invalid\n")
    );
}

#[test]
fn the_longest_game_on_many_lines_or_one() {
    for separator in ["\n", " "] {
        let text = format!("100000{}", format!("{separator}+1 -1").repeat(100_000));
        assert_eq!(piped("run", &text).pair(), (0, "100001\n"));
    }
    assert_eq!(
        piped("run", "+1 -1\n".repeat(100_000)).pair(),
        (0, "100001\n")
    );
}

#[test]
fn a_folder_is_walked_in_order() {
    let game = "1S2D*3T\n";
    let sandbox = Sandbox::with(&[
        ("d/b.darts", "# c\n1S2D*3T\n\n1S2X3T\n"),
        ("d/a.in", "1\n+5 *2\n2\n-1 -1\n-1 -1\n"),
        ("d/c/input1.txt", game),
        ("d/notes.txt", game),
        ("d/.hidden.darts", game),
        ("d/.git/x.darts", game),
    ]);
    let done = sandbox.run("run d");
    assert_eq!(
        done.out.replace('\\', "/"),
        "d/a.in:1: 6\nd/a.in:3: ddong game\nd/b.darts:2: 37\nd/b.darts:4: invalid\nd/c/input1.txt:1: 37\n"
    );
    assert!(done.status == 1 && done.err.contains("bad-bonus"));
    assert_eq!(sandbox.run("run d/notes.txt").pair(), (0, "37\n"));
    assert!(sandbox.run("check d").out.ends_with("notes.txt)\n"));
}

#[test]
fn json_lines() {
    let line =
        |line, answer| json!({"path": "<stdin>", "line": line, "game": "ddong", "answer": answer});
    let done = piped("run --format json", "1\r+5 *2\r\n2\n-1 -1\n-1 -1\n1 +0 +1");
    assert_eq!(
        done.json(),
        [
            line(1, json!(6)),
            line(3, json!("ddong game")),
            line(6, json!(null))
        ]
    );
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let sandbox = Sandbox::with(&[("a.darts", "1S2D*3T"), ("empty/readme.md", "")]);
    assert_eq!(
        sandbox.run("run missing a.darts").pair(),
        (2, "a.darts:1: 37\n")
    );
    assert_eq!(
        sandbox.run("run empty a.darts").pair(),
        (1, "a.darts:1: 37\n")
    );
    assert!(
        sandbox
            .run("run 1S2D3T")
            .err
            .contains("did you mean `-e '1S2D3T'`?")
    );
    assert!(!sandbox.run("run missing").err.contains("did you mean"));
}

#[test]
fn wrong_calls_are_status_2() {
    for line in [
        "run --format junit -e 1S2D3T",
        "run --jobs 0",
        "run --lang fr",
        "nothing",
        "judge darts",
        "learn --lesson 9",
    ] {
        assert_eq!(ddart(line).pair(), (2, ""), "{line}");
    }
}

#[test]
fn threads_and_sections_change_nothing() {
    let sandbox = Sandbox::new();
    let mut counted = texts::sample(texts::choices(), 500)
        .iter()
        .map(|choices| texts::counted(choices))
        .collect::<String>();
    counted += "2\n5 *2\n+1 +1\n=> 3\n+1 +1\n7\n";
    let darts = texts::sample(texts::darts(), 300).concat() + "1S2X3T\n";
    // Only a file of 1 MiB is shared between threads, and comments are the quickest to parse.
    let padding = format!("# {}\n", "x".repeat(1000)).repeat(700);
    // Headings and stray lines fill the first sections. The latter belong to the first game.
    let large = [
        (
            "big.ddong",
            "a title\n".repeat(20_000) + &"???\n".repeat(40_000) + &counted.repeat(12) + &padding,
        ),
        ("big.darts", darts.repeat(30) + &padding),
    ];
    for (name, text) in &large {
        assert!(text.len() > 1 << 20);
        sandbox.write(&format!("d/{name}"), text);
        let answer = |entry: &ddart::Entry| {
            entry
                .game
                .as_ref()
                .map_or("invalid".to_owned(), |game| game.answer().to_string())
                + "\n"
        };
        let whole = ddart::Document::parse(text);
        assert!(
            sandbox.run(&format!("run d/{name}")).out
                == whole.entries.iter().map(answer).collect::<String>()
        );

        let strict = whole.with_judge_format();
        let places: Vec<_> = strict
            .errors("", ddart::Lang::En)
            .map(|error| format!("{}:{}", error.position().line, error.position().column))
            .collect();
        let found = sandbox
            .run(&format!("check --strict --format short d/{name}"))
            .out;
        assert!(
            found
                .lines()
                .map(|line| line.split(": ").next().unwrap().split_once(':').unwrap().1)
                .eq(&places)
        );
    }
    (0..400).for_each(|number| {
        sandbox.write(
            &format!("d/{number}.in"),
            if number % 7 == 0 { "1S2X" } else { "1S2D3T" },
        )
    });
    for command in [
        "run",
        "check",
        "check --format short --max-errors 70",
        "test --format json --max-errors 9",
    ] {
        assert!(
            sandbox.run(&format!("{command} d --jobs 1"))
                == sandbox.run(&format!("{command} d --jobs 5")),
            "{command}"
        );
    }
}

#[test]
fn inputs_that_share_the_threads_are_explained_in_order() {
    let sandbox = Sandbox::new();
    for (number, games) in [2500, 1, 3000, 2400, 900, 900, 2].into_iter().enumerate() {
        let text = ddart(&format!("gen darts --count {games} --seed {number}")).out;
        sandbox.write(&format!("d/{number}.darts"), text + "1S2X3T\n");
    }
    let [alone, shared] =
        [1, 5].map(|jobs| sandbox.run(&format!("explain d --format markdown --jobs {jobs}")));
    assert!(alone == shared && alone.out.matches("## ").count() == 9703);
}

#[test]
fn digits_in_a_path_stay_in_it() {
    let name = "1987654321.darts";
    let sandbox = Sandbox::with(&[(name, "\n1S2D3T => 32")]);
    assert_eq!(sandbox.run("run .").out[2..], format!("{name}:2: 32\n"));
    for command in ["run", "test"] {
        let line = &sandbox
            .run(&format!("{command} --format json {name}"))
            .json()[0];
        assert!(
            line["path"] == name && line["line"] == 2 && line["answer"] == 32,
            "{line}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::with(&[("many.darts", &"1S2D*3T\n".repeat(300_000))]);
    for line in ["run many.darts", "gen darts --all", "explain many.darts"] {
        let mut child = sandbox
            .command(line)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{line}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_status_2() {
    for line in ["run -e 1S2D3T", "check -e 1S2D3T", "gen darts", "rule"] {
        assert_eq!(
            finish(
                Sandbox::new()
                    .command(line)
                    .stdout(std::fs::File::create("/dev/full").unwrap())
            )
            .status,
            2,
            "{line}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language() {
    for (locale, summary) in [
        ("ko_KR.UTF-8", "입력"),
        ("kok_IN", "checked"),
        ("C", "checked"),
    ] {
        let mut command = std::process::Command::new(crate::sandbox::DDART);
        assert!(
            finish(
                command
                    .args(["check", "-e", "1S2D3T"])
                    .env_clear()
                    .env("LANG", locale)
            )
            .out
            .starts_with(summary)
        );
    }
}

#[test]
fn every_help_has_an_example() {
    let start = ddart("--help").out;
    assert!(start.contains("Start here:"));
    let commands = start
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|&command| command != "help") {
        assert!(
            ddart(&format!("{command} --help"))
                .out
                .contains(&format!("Examples:\n  ddart {command}")),
            "{command}"
        );
        assert!(
            ddart(&format!("{command} --help --lang ko"))
                .out
                .contains("예:"),
            "{command}"
        );
    }
    assert!(ddart("completions bash").out.contains("--only-fixtures"));
}

#[test]
fn wildcards_need_no_shell() {
    let sandbox = Sandbox::with(&[
        ("[1] a.in", "1S2D3T"),
        ("[1] a.out", "32"),
        ("[1] b.in", "+5 *2 => 6"),
        (".hidden.in", "oops"),
    ]);
    #[cfg(target_os = "linux")]
    {
        use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
        std::fs::write(
            sandbox.path(".").join(OsStr::from_bytes(b"\xbf\xb9.txt")),
            "",
        )
        .unwrap();
    }
    assert_eq!(
        sandbox.run("run *.in").pair(),
        (0, "[1] a.in:1: 32\n[1] b.in:1: 6\n")
    );
    assert_eq!(
        sandbox.run("test '[1] ?.*'").pair(),
        (0, "2 passed, 0 failed\n")
    );
    assert_eq!(sandbox.run("run *.darts").pair(), (2, ""));
}

#[test]
fn a_large_file_is_read_to_its_last_byte() {
    let comment = format!("#{}\n", " ".repeat(9 << 20));
    let sandbox = Sandbox::with(&[("a.darts", &format!("1S2D*3T\n{comment}1S2D3T"))]);
    assert_eq!(sandbox.run("run a.darts").pair(), (0, "37\n32\n"));
}
