//! `ddart explain`, its pictures, and `ddart repl`.

use serde_json::json;

use crate::{
    oracle,
    sandbox::{Sandbox, ddart, piped},
    texts,
};

/// The play that takes the better choice, the left one on a tie, and its final crowd.
fn greedy(choices: &[String], skip: Option<usize>) -> (i64, Vec<&str>) {
    let mut crowd = 1;
    let play = choices.chunks(2).enumerate().map(|(index, turn)| {
        if skip == Some(index) {
            return "skip";
        }
        let choice =
            &turn[usize::from(oracle::apply(&turn[1], crowd) > oracle::apply(&turn[0], crowd))];
        crowd = if crowd > 0 {
            oracle::apply(choice, crowd)
        } else {
            0
        };
        choice
    });
    let play = play.collect();
    (crowd, play)
}

#[test]
fn every_play_replays_to_the_answer_and_skips_as_late_as_it_can() {
    let mut games = texts::sample(texts::choices(), 4000);
    // The later skip leaves a smaller crowd, and the division makes it a tie.
    games.push(
        ["*9", "*9", "-6", "-6", "-5", "-5", "/3", "/3"]
            .map(String::from)
            .into(),
    );
    let explained = piped(
        "explain --format json",
        games
            .iter()
            .map(|choices| texts::counted(choices))
            .collect::<String>(),
    )
    .json();
    assert_eq!(explained.len(), games.len());
    for (choices, object) in games.iter().zip(explained) {
        let answer = oracle::every_play(choices).answer().parse::<i64>().ok();
        let skips = [None]
            .into_iter()
            .chain((0..choices.len() / 2).rev().map(Some));
        let play = skips
            .map(|skip| greedy(choices, skip))
            .find(|(crowd, _)| Some(*crowd) == answer)
            .map(|(_, play)| play);
        assert_eq!(
            (object["answer"].as_i64(), &object["play"]),
            (answer, &json!(play)),
            "{choices:?}"
        );
    }
}

#[test]
fn dart_values() {
    let line = |line, answer, values| json!({"path": "<stdin>", "line": line, "game": "darts", "answer": answer, "values": values});
    let done = piped("explain --format json", "1S2D*3T\n1S2X3T");
    assert_eq!(
        done.json(),
        [line(1, Some(37), Some([2, 8, 27])), line(2, None, None)]
    );
    assert!(done.status == 1 && done.err.contains("bad-bonus"));
}

#[test]
fn pages() {
    let games = ["10S*0D#3T*", "+5 *2", "-1 -1 +1 +1", "+3 *6 -8 -9 -9 -9"];
    let formats = ["", "--lang ko --format markdown", "--format short"];
    insta::assert_snapshot!(
        formats
            .map(|options| games
                .map(|game| ddart(&format!("explain {options} -e '{game}'")).out)
                .concat())
            .concat()
    );
}

#[test]
fn a_long_game_shows_its_ends_and_its_skip() {
    let text = "+1 -1\n".repeat(500) + "/9 /9\n" + &"+1 -1\n".repeat(499);
    insta::assert_snapshot!(piped("explain", &text).out);
    assert_eq!(
        piped("explain --full", &text).out.matches("+1 -1").count(),
        999
    );
}

#[test]
fn pictures_are_small_well_formed_and_labelled() {
    let sandbox = Sandbox::with(&[
        ("darts", "1D#2S*3S"),
        ("short", "+5 *2 +4 *2 -5 /2"),
        ("over", "-1 -1 -1 -1"),
        ("one", "*1 *1"),
    ]);
    sandbox.write(
        "long",
        ddart("gen ddong --kind needs-skip --turns 100000 --seed 1").out,
    );
    for (name, label) in [
        ("darts", "* star award × 2"),
        ("short", "skip turn 3"),
        ("over", "ddong game"),
        ("one", "best play"),
        ("long", "1000000000"),
    ] {
        assert_eq!(
            sandbox
                .run(&format!("explain {name} --svg picture.svg"))
                .status,
            0
        );
        let svg = sandbox.read("picture.svg");
        assert!(
            roxmltree::Document::parse(&svg)
                .unwrap()
                .descendants()
                .any(|node| node.text().is_some_and(|text| text.contains(label)))
        );
        assert!(
            svg.len() < 100_000 && !svg.contains("NaN") && !svg.contains("inf"),
            "{name}"
        );
    }
    assert_eq!(sandbox.run("explain darts short --svg two.svg").status, 2);
    assert_eq!(sandbox.run("explain -e 1S2X3T --svg two.svg").status, 1);
    assert!(!sandbox.path("two.svg").exists());
}

#[test]
fn the_repl_works_from_a_pipe() {
    let done = piped(
        "repl",
        "1S2D*3T\n\n# note\n+5 *2\n:help\n:rule overflow\n:quit\n1S1S1S\n",
    );
    for shown in [
        "1¹ × 2 + 2² × 2 + 3³ = 37",
        "1 turn => 6",
        "Ctrl-D",
        "2,147,483,647",
    ] {
        assert!(done.out.contains(shown), "{shown}");
    }
    assert_eq!(
        (done.status, done.err.as_str(), done.out.contains("1S1S1S")),
        (0, "", false)
    );

    let done = piped(
        "repl",
        "3\r\n+5 *2\r\n+4 *2 -5 /2\r\n+1 +1\n2\n+5 *2\n1S2D3T\nexit\n1S1S1S",
    );
    let headings: Vec<_> = done
        .out
        .lines()
        .filter(|line| line.contains("=>"))
        .collect();
    assert_eq!(headings, ["3 turns => 12", "1 turn => 2", "1S2D3T => 32"]);
    assert!(
        done.err
            .contains("the count says 2 turns, but the game has 1 turn"),
        "{}",
        done.err
    );

    let done = piped("repl", b"1S2X3T\n:nothing\n\xff\n1S2D3T");
    assert!(done.status == 1 && done.out.contains("=> 32"));
    assert!(
        ["bad-bonus", ":help", "encoding"]
            .iter()
            .all(|said| done.err.contains(said)),
        "{}",
        done.err
    );
}

#[test]
fn a_picture_overwrites_only_a_picture() {
    let sandbox = Sandbox::with(&[("a.darts", "1S2D3T"), ("a.svg", "old")]);
    assert_eq!(sandbox.run("explain --svg a.darts -e 1S1S1S").status, 2);
    assert_eq!(sandbox.run("explain --svg a.svg a.darts").status, 0);
    assert!(sandbox.read("a.darts") == "1S2D3T" && sandbox.read("a.svg").starts_with("<svg"));
}

#[test]
fn the_repl_reports_a_bad_turn_at_once_and_keeps_the_game() {
    let done = piped(
        "repl",
        "3\n+5 *2\n+4 x2\n:help\n4 *2\n\n+4 *2\n-5 /2\nq\n1S1S1S\n",
    );
    assert!(done.out.contains("3 turns => 12") && !done.out.contains("1S1S1S"));
    let reports = [
        "bad-operator",
        "missing-operator",
        "Type turn 2 again",
        "turn-count",
    ];
    assert_eq!(reports.map(|it| done.err.matches(it).count()), [1, 1, 2, 0]);
    let done = piped("repl", format!("10\n{}/1 /1\n", "*9 *9\n".repeat(10)));
    assert!(done.err.contains("Type turn 10 again") && done.out.contains("=> 387420489"));
    assert_eq!(done.status, 1);
}
