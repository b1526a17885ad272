//! `ddart cover` and `ddart gen --suite`.

use std::fs;

use ddart::{Game, Kind, Notation, coverage::Coverage, generate};
use serde_json::json;

use crate::sandbox::{Sandbox, ddart, piped};

#[test]
fn a_weak_set_is_told_what_it_lacks() {
    let games = "1\n+5 *2\n\n1\n+5 ×2\n\n3\n+5 *2\n+4 *2\n-5 /2\n";
    let done = piped("cover --format json", games);
    let report = &done.json()[0];
    assert_eq!(done.status, 1);
    assert_eq!(
        [
            &report["games"],
            &report["duplicates"],
            &report["turns"],
            &report["answers"]
        ],
        [&json!(3), &json!(1), &json!([1, 3]), &json!([6, 12])]
    );
    assert_eq!(report["kinds"]["one-turn"], 2);
    assert_eq!(report["caught"]["must-skip"]["line"], 1);
    assert_eq!(report["caught"]["no-skip"]["line"], 7);
    assert!(
        report["missing"]
            .as_array()
            .unwrap()
            .contains(&json!("longest"))
    );
    assert!(
        report["surviving"]
            .as_array()
            .unwrap()
            .contains(&json!("skips-freely"))
    );
    let sandbox = Sandbox::with(&[("my tests/a.ddong", games)]);
    insta::assert_snapshot!(
        sandbox
            .run("--lang ko cover 'my tests'")
            .out
            .replace('\\', "/")
    );
}

#[test]
fn a_suite_is_small_valid_and_complete() {
    for game in ["darts", "ddong"] {
        let sandbox = Sandbox::new();
        assert_eq!(
            sandbox.run(&format!("gen {game} --suite --out t")).status,
            0
        );
        let count = fs::read_dir(sandbox.path("t")).unwrap().count() / 2;
        assert!((30..=60).contains(&count), "{count}");
        for command in ["check --strict t", "test t", "cover t"] {
            assert_eq!(sandbox.run(command).status, 0, "{game}: {command}");
        }
        let turns = |number| sandbox.read(&format!("t/{number:02}.in")).lines().count();
        assert!((1..=count).map(turns).is_sorted());

        // A gap is filled by the one game that is missing.
        let last = sandbox.read(&format!("t/{count}.in"));
        for extension in ["in", "out"] {
            fs::remove_file(sandbox.path(&format!("t/{count}.{extension}"))).unwrap();
        }
        let added = sandbox.run(&format!("gen {game} --suite --out t"));
        assert_eq!(added.err, "pairs written to t: 1\n");
        assert!(sandbox.read(&format!("t/{count}.in")) == last);
    }
}

/// `tests/mutants.py` measures these very games, so run it again if they change.
#[test]
fn the_suites_are_the_ones_that_were_measured() {
    let line = |game: &Game| {
        let text = game.to_string().replace('\n', "  ");
        format!("{text:.60} => {}\n", game.answer())
    };
    let games = Notation::ALL.map(generate::suite).concat();
    insta::assert_snapshot!(games.iter().map(line).collect::<String>());
}

#[test]
fn three_of_a_special_score_are_asked_for_however_many_other_games_there_are() {
    let mut coverage = Coverage::new(Notation::Darts);
    for game in generate::every_dart_game(Kind::Any).step_by(37) {
        if matches!(&game, Game::Darts(it) if it.throws[0].score != it.throws[2].score) {
            coverage.add(&game, || ());
        }
    }
    let lacking: Vec<_> = coverage.lacking().iter().map(Game::to_string).collect();
    for game in ["0S0D0T", "1S1S1S", "10S10D10T"] {
        assert!(lacking.contains(&game.into()), "{lacking:?}");
    }
}

#[test]
fn an_invalid_game_or_the_other_notation_fails_a_complete_set() {
    let suite = ddart("gen darts --suite --answers").out;
    assert_eq!(piped("cover", &suite).status, 0);
    for (extra, complaint) in [("1S2D", "throw-count"), ("+5 *2", "mix")] {
        let sandbox = Sandbox::with(&[("t/a.darts", &suite), ("t/1.in", extra)]);
        let done = sandbox.run("cover t");
        assert!(done.status == 1 && done.err.contains(complaint), "{done:?}");
        assert_ne!(sandbox.run("gen darts --suite --out t").status, 0);
        assert!(!sandbox.path("t/2.in").exists());
    }
    assert_eq!(piped("cover", "").status, 1);
}
