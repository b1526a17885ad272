//! Finding a counterexample, shrinking it and naming its misreading.

use serde_json::{Value, json};

use super::{SHORT_LIMIT, WRONG, input, wrong};
use crate::sandbox::{Sandbox, ddart};

#[test]
fn each_ddong_misreading_is_found_named_and_shrunk() {
    for misreading in [
        "no-skip",
        "skip-at-first-loss",
        "dead-line-revives",
        "over-when-no-skip-dies",
        "fractions-kept",
    ] {
        let found = wrong("ddong", "--seed 1", misreading);
        assert!(
            found["mistake"] == misreading && input(&found).lines().count() <= 6,
            "{found}"
        );
    }
}

#[test]
fn a_revived_line_is_named_however_it_counts_below_zero() {
    for way in [
        "floored",
        "forgiven",
        "until-both-die",
        "floored-until-both-die",
        "forgiven-until-both-die",
    ] {
        let found = wrong("ddong", "--seed 1", &format!("dead-line-revives-{way}"));
        assert_eq!(found["mistake"], "dead-line-revives", "{way}");
    }
}

#[test]
fn each_dart_misreading_is_found_and_named() {
    for (misreading, game) in [
        ("bonus-multiplies", "1S1D1S"),
        ("star-doubles-only-itself", "1S1S*1S"),
        ("star-doubles-all-earlier", "1S1S1S*"),
        ("ten-as-one", "1S1S10S"),
        ("ten-as-zero", "1S1S10S"),
    ] {
        let found = wrong("darts", "--seed 1", misreading);
        assert_eq!(
            (&found["mistake"], input(&found).trim()),
            (&json!(misreading), game)
        );
    }
}

#[test]
fn a_coincidence_is_not_named() {
    let found = wrong("ddong", "--seed 1", "coincidence");
    assert_eq!(
        [&found["got"], &found["mistake"]],
        [&json!("ddong game"), &Value::Null]
    );
}

#[test]
fn a_crash_on_a_long_game_shrinks_until_no_turn_can_go() {
    let found = wrong("ddong", "--seed 1", "small-array");
    assert!(
        found["verdict"] == "runtime-error" && input(&found).starts_with("61\n"),
        "{found}"
    );
    assert!(
        found["stderr"]
            .as_str()
            .unwrap()
            .contains("the array is too small")
    );
}

#[test]
fn a_setter_sees_what_their_tests_miss() {
    let sandbox = Sandbox::with(&[
        ("t/1.in", "1\n+5 *2\n"),
        ("t/2.in", "1\n-1 -1\n"),
        ("bad.in", "1\n+5 *22\n"),
    ]);
    let judge = |options: &str, fault: &str| {
        sandbox.run(&format!("judge ddong {options} -- {} {fault}", *WRONG))
    };
    let missed = judge("--fixtures t --only-fixtures", "fractions-kept");
    assert!(
        missed.status == 0 && missed.out.ends_with("no counterexample in 2 games\n"),
        "{missed:?}"
    );
    assert_eq!(
        judge("--fixtures t --only-fixtures --save kept", "no-skip").status,
        1
    );
    assert_eq!(
        [sandbox.read("kept/1.in"), sandbox.read("kept/1.out")],
        ["1\n-1 -1\n", "1\n"]
    );
    let invalid = judge("--fixtures bad.in", "no-skip");
    assert!(invalid.pair() == (1, "") && invalid.err.contains("operand-range"));
}

#[test]
fn a_time_limit_shows_how_the_time_grew() {
    let found = wrong(
        "ddong",
        &format!("--seed 1 {SHORT_LIMIT}"),
        "spin-when-long",
    );
    let timings = found["timings"].as_array().unwrap();
    let turns: Vec<_> = timings.iter().map(|it| &it["turns"]).collect();
    assert_eq!(turns, [1, 2, 4, 8, 16, 32]);
    assert!(input(&found).starts_with("64\n"), "{found}");
    let page = ddart(&format!(
        "judge ddong {SHORT_LIMIT} -- {} spin-when-long",
        *WRONG
    ))
    .out;
    assert!(
        page.contains("over the limit")
            && page.contains("twice the turns")
            && !page.contains("--full"),
        "{page}"
    );
}

#[test]
fn verdicts_are_words_for_people_and_slugs_for_programs() {
    let sandbox = Sandbox::with(&[("ten.darts", "1S1S10S")]);
    let judge = |options| {
        let one_game = "judge darts --only-fixtures --fixtures ten.darts";
        sandbox
            .run(&format!("{one_game} {options} -- {} ten-as-one", *WRONG))
            .out
    };
    assert!(judge("").contains(": wrong answer\n"));
    assert!(judge("--lang ko").contains(": 틀렸습니다\n"));
    assert!(judge("--lang ko --format short").contains(": wrong-answer: "));
}
