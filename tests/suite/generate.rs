//! `ddart gen`.

use std::collections::HashSet;

use ddart::{Document, Game, Kind, Notation, ddong};

use crate::sandbox::{Sandbox, ddart};

fn games(options: &str) -> Vec<ddong::Game> {
    let text = ddart(&format!("gen ddong --seed 1 {options}")).out;
    let games = Document::parse(&text).entries.into_iter();
    games
        .map(|entry| {
            if let Some(Game::Ddong(game)) = entry.game {
                game
            } else {
                panic!("{text}")
            }
        })
        .collect()
}

#[test]
fn long_ddong_games_are_of_their_kind_and_varied() {
    for kind in Kind::of(Notation::Ddong).filter(|&kind| kind != Kind::OneTurn) {
        let long = games(&format!("--kind {kind} --turns 100000")).remove(0);
        let different: HashSet<_> = long.turns().iter().map(ToString::to_string).collect();
        assert_eq!(long.turns().len(), 100_000);
        assert!(Game::from(long).is(kind), "{kind}");
        // A loss anywhere would make the skip help.
        let least = if kind == Kind::SkipHurts {
            20
        } else {
            36 * 36 * 9 / 10
        };
        assert!(different.len() > least, "{kind}: {}", different.len());
        if kind != Kind::Longest {
            let middling = games(&format!("--kind {kind} --turns 12..80 --count 300"));
            assert!(
                middling.into_iter().all(|it| Game::from(it).is(kind)),
                "{kind}"
            );
        }
    }
}

#[test]
fn dart_games_are_of_their_kind() {
    // With only the bonus letters and options left, a kind is a pattern.
    let shape = |game: &str| {
        game.replace("10", "X")
            .replace(|c: char| c.is_ascii_digit(), "")
            .replace(['D', 'T'], "S")
    };
    for (kind, patterns, all) in [
        ("any", ["S"; 2], 970_299),
        ("ten", ["X"; 2], 241_299),
        ("stacked-stars", ["*S*", "*XS*"], 179_685),
        ("hash-then-star", ["#S*", "#XS*"], 215_622),
    ] {
        let text = ddart(&format!("gen darts --kind {kind} --count 200 --seed 1")).out;
        assert!(text.lines().collect::<HashSet<_>>().len() > 190);
        assert!(
            text.lines()
                .all(|game| patterns.iter().any(|pattern| shape(game).contains(pattern))),
            "{text}"
        );
        assert_eq!(
            ddart(&format!("gen darts --kind {kind} --all"))
                .out
                .lines()
                .collect::<HashSet<_>>()
                .len(),
            all
        );
    }
}

#[test]
fn a_seed_makes_a_worksheet_and_its_key() {
    let kinds = ["any", "survives", "needs-skip", "game-over", "near-limit"]
        .map(|kind| format!("ddong --kind {kind}"));
    let mut keys = String::new();
    for game in ["darts".to_owned()].into_iter().chain(kinds) {
        let [sheet, key] = ["", "--answers"]
            .map(|option| ddart(&format!("gen {game} --count 3 --seed 7 {option}")).out);
        let without_answers = key.lines().filter_map(|line| {
            line.split("=>")
                .next()
                .map(str::trim)
                .filter(|line| !line.is_empty())
        });
        assert!(without_answers.eq(sheet.lines()));
        assert_eq!(
            crate::sandbox::piped("test", &key).pair(),
            (0, "3 passed, 0 failed\n")
        );
        // Rare branches of the generator show only in many games.
        let many = ddart(&format!("gen {game} --count 5000 --seed 7")).out;
        let digest = many.bytes().fold(0_u32, |digest, byte| {
            digest.wrapping_mul(31).wrapping_add(byte.into())
        });
        keys += &format!(
            "{game} ({digest:08x}): {}\n",
            key.replace('\n', "  ").trim_end()
        );
    }
    // The same on every platform, and in every release.
    insta::assert_snapshot!(keys);
}

#[test]
fn a_chosen_seed_is_shown() {
    let first = ddart("gen ddong --count 5");
    assert_eq!(
        ddart(&format!(
            "gen ddong --count 5 --seed {}",
            first.err.strip_prefix("seed: ").unwrap()
        ))
        .out,
        first.out
    );
}

#[test]
fn pairs_come_after_those_already_there() {
    let sandbox = Sandbox::with(&[("t/008.in", "1\n+5 *2\n"), ("t/008.out", "6\n")]);
    assert_eq!(
        sandbox.run("gen ddong --count 3 --answers --out t").pair(),
        (0, "")
    );
    assert!(sandbox.path("t/009.in").exists() && sandbox.path("t/011.out").exists());
    assert_eq!(sandbox.run("check --strict t").status, 0);
    assert_eq!(sandbox.run("test t").pair(), (0, "4 passed, 0 failed\n"));
}

#[test]
fn what_cannot_exist_is_a_wrong_call() {
    let ddong = [
        "--kind game-over --turns 1",
        "--kind near-limit --turns 9",
        "--kind ten",
        "--kind one-turn --turns 2",
        "--kind longest --turns 5",
        "--suite --count 3",
        "--all",
        "--turns 0",
        "--turns 100001",
        "--turns 5..3",
    ];
    for options in ddong
        .map(|options| format!("ddong {options}"))
        .into_iter()
        .chain(["darts --turns 3".into(), "darts --kind survives".into()])
    {
        assert_eq!(
            ddart(&format!("gen {options}")).pair(),
            (2, ""),
            "{options}"
        );
    }
}
