//! `ddart check`.

use serde_json::json;

use crate::sandbox::{Sandbox, ddart, finish, piped};

#[test]
fn short_and_json() {
    let done = piped("check --format short", "1S2D3T\r１Ｓ2ㅇ3T");
    assert_eq!(
        done.pair(),
        (1, "<stdin>:2:4: error[bad-bonus]: `ㅇ` is not a bonus\n")
    );
    assert_eq!(
        done.err,
        "checked 2 games in 1 input: 1 error, 0 warnings\n"
    );

    let mut found = ddart("check --format json -e '+5 ×02'").json().remove(0);
    assert!(found["help"].take().is_string() && found["message"].take().is_string());
    let wanted = json!({
        "path": "<text>", "line": 1, "column": 5, "end_line": 1, "end_column": 7, "severity": "error",
        "code": "leading-zero", "message": null, "help": null, "replacement": "2",
        "labels": [{"line": 1, "column": 5, "end_line": 1, "end_column": 7, "text": "leading zero"}],
    });
    assert_eq!(found, wanted);
}

#[test]
fn diagnostics_past_the_limit_are_counted() {
    let text = "1S2X3T\n".repeat(30);
    let human = piped("check", &text).out;
    assert_eq!(human.matches("error[bad-bonus]").count(), 20);
    assert!(human.contains("10 more not shown") && human.ends_with("30 errors, 0 warnings\n"));
    assert_eq!(piped("check --format json", &text).json().len(), 30);
    assert_eq!(
        piped("check --format json --max-errors 0", &text).pair(),
        (1, "")
    );
    // The missing count is found last, and comes first.
    let late = piped(
        "check --format json --max-errors 2",
        "+1 +1\n\n".to_owned() + &"+0 +1\n".repeat(30),
    )
    .json();
    assert_eq!(
        [&late[0]["code"], &late[1]["line"]],
        [&json!("missing-count"), &json!(3)]
    );
}

#[test]
fn colour_only_where_it_is_wanted() {
    let is_coloured = |option: &str, variable: &str| {
        finish(
            Sandbox::new()
                .command(&format!("check -e 1S2X3T {option}"))
                .env_remove("NO_COLOR")
                .env(variable, "1"),
        )
        .out
        .contains('\u{1b}')
    };
    assert!(is_coloured("--color always", "NO_COLOR") && is_coloured("", "CLICOLOR_FORCE"));
    assert!(!is_coloured("", "UNRELATED") && !is_coloured("--color never", "CLICOLOR_FORCE"));
}

#[test]
fn strict_names_the_rule() {
    for (text, rule) in [
        ("1S2D3T\r", "1:7: error[judge-format]: the line ends in CR,"),
        (
            " 1S2D3T\n",
            "1:1: error[judge-format]: there is extra padding",
        ),
        ("1S2d3T\n", "1:4: error[judge-format]: `d` (U+0064)"),
        (
            "1S2D3T 32\n",
            "1:8: error[judge-format]: judge format has no arrows or expected answers",
        ),
        (
            "# c\n1S2D3T\n",
            "1:1: error[judge-format]: judge format has no comments",
        ),
        ("+5 *2\n", "1:1: error[judge-format]: the game has no count"),
        (
            "1 +5 *2\n",
            "1:3: error[judge-format]: this turn is not on a line of its own",
        ),
        (
            "1\n+5\t*2\n",
            "2:3: error[judge-format]: expected one space",
        ),
        (
            "1\n+5 *2\n1\n+5 *2\n",
            "3:1: error[judge-format]: judge format has one ddong game",
        ),
        (
            "title\n1\n+5 *2\n",
            "1:1: error[judge-format]: judge format has no headings",
        ),
        ("1\n+5 *2\nend\n", "3:1: error[stray-text]"),
    ] {
        let found = piped("check --strict --format short", text).out;
        assert!(
            found.starts_with(&format!("<stdin>:{rule}")) && found.lines().count() == 1,
            "{found}"
        );
    }
}

#[test]
fn strict_holds_answer_files_to_judge_format() {
    for (answers, status) in [
        ("6\n", 0),
        ("ddong game\n", 0),
        ("6", 1),
        ("6\r\n", 1),
        ("=> 6\n", 1),
        ("DDONG GAME\n", 1),
        ("-0\n", 1),
        ("six\n", 1),
        ("", 1),
    ] {
        let sandbox = Sandbox::with(&[("a.in", "1\n+5 *2\n"), ("a.out", answers)]);
        let done = sandbox.run("check --strict --format short a.in");
        assert_eq!(
            (done.status, done.out.starts_with("a.out:1:")),
            (status, status == 1),
            "{answers:?}"
        );
        assert_eq!(sandbox.run("check a.in").status, 0);
    }
}
