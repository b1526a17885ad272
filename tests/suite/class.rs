//! Worksheets, and marking a class.

use ddart::{Document, Kind, Notation, teach::Worksheet};
#[cfg(unix)]
use serde_json::json;

use crate::sandbox::{Sandbox, ddart, piped};

#[test]
fn ten_questions_have_every_idea_and_are_small() {
    use Kind::*;
    for seed in 0..30 {
        for (notation, kinds) in [
            (
                Notation::Darts,
                [Ten, Hash, FirstStar, StackedStars, HashThenStar],
            ),
            (
                Notation::Ddong,
                [SkipHelps, NeedsSkip, GameOver, TwoLosses, Remainder],
            ),
        ] {
            let sheet = Worksheet::new(notation, 10, seed).unwrap();
            let games = sheet.games();
            assert!(
                kinds.iter().all(|&kind| games.iter().any(|it| it.is(kind))),
                "{seed}"
            );
            assert!(!kinds.iter().any(|&kind| games[0].is(kind)), "{seed}");
            assert!(games.iter().all(|it| it.to_string().len() <= 40));
        }
    }
}

#[test]
fn a_sheet_is_a_fixture_whose_blanks_fail_and_whose_key_passes() {
    for (game, count) in [
        ("darts", 10),
        ("ddong", 10),
        ("darts", 200),
        ("ddong", 200),
        ("ddong", 1),
    ] {
        let make = |more| {
            ddart(&format!(
                "gen {game} --worksheet --seed 7 --count {count} {more}"
            ))
            .out
        };
        let (sheet, key) = (make("--lang ko"), make("--answers"));
        assert_eq!(
            piped("test", &key).pair(),
            (0, &*format!("{count} passed, 0 failed\n"))
        );
        assert_eq!(piped("run", &sheet), piped("run", &key));
        assert!(
            piped("check", &sheet)
                .out
                .ends_with("0 errors, 0 warnings\n")
        );
        assert_eq!(piped("fmt", &sheet).out, sheet);
        let done = piped("test --format short", &sheet);
        assert_eq!(
            (done.status, done.err.matches("unanswered").count()),
            (1, count)
        );

        let sandbox = Sandbox::with(&[("sheet.txt", &sheet)]);
        assert_eq!(sandbox.run("test --bless sheet.txt").status, 0);
        let answers = |text: &str| -> Vec<_> {
            Document::parse(text)
                .entries
                .iter()
                .map(|it| it.expected.unwrap().answer)
                .collect()
        };
        assert_eq!(answers(&sandbox.read("sheet.txt")), answers(&key));
    }
    for options in [
        "--count 0",
        "--count 201",
        "--kind highest",
        "--kind needs-skip",
        "--out t",
        "--format json",
    ] {
        assert_eq!(
            ddart(&format!("gen darts --worksheet {options}")).pair(),
            (2, "")
        );
    }
}

#[test]
fn a_blank_never_passes() {
    let sandbox = Sandbox::with(&[
        ("a/1.in", "1S2D3T => ？\n"),
        ("a/1.out", "32\n"),
        ("b/1.in", "1S2D3T\n"),
        ("b/1.out", "=> ?\n"),
    ]);
    for command in [
        "test a",
        "test b",
        "check --strict a",
        "check --strict b",
        "test -e '1S2D3T => ??'",
    ] {
        assert_eq!(sandbox.run(command).status, 1, "{command}");
    }
    assert_eq!(sandbox.run("test --bless b").status, 0);
    assert_eq!(sandbox.read("b/1.out"), "=> 32\n");
}

#[test]
fn a_handout_and_its_key() {
    let make = |options| {
        ddart(&format!(
            "gen {options} --worksheet --seed 7 --count 2 --format markdown"
        ))
        .out
    };
    insta::assert_snapshot!(
        [
            "ddong --lang ko",
            "ddong --answers --lang ko",
            "darts --answers"
        ]
        .map(make)
        .join("\n")
    );
}

#[cfg(unix)]
fn class() -> Sandbox {
    Sandbox::with(&[
        ("=1+1.darts", "1. 1S2D*3T => 37\n2. 1T2D3D# => 14\n"),
        ("가, \"나\".darts", "1. 1S2D*3T => 36\n2. 1t2d3d# => 14\n"),
        (
            "다.darts",
            "1. 1S2D*3T => 37\n2. 1T2D3D# => ?\n3. 1S2D => 5\n",
        ),
    ])
}

#[test]
#[cfg(unix)] // Windows has no quotes in file names.
fn a_class_is_marked_for_people_programs_and_spreadsheets() {
    let done = class().run("test --summary --lang ko *.darts");
    assert!(
        done.status == 1 && done.err.contains("throw-count") && !done.err.contains("wrong-answer")
    );
    insta::assert_snapshot!(done.out);

    let rows = class().run("test --summary --format json *.darts").json();
    assert_eq!(rows.len(), 3);
    assert_eq!(
        rows[0],
        json!({"path": "=1+1.darts", "passed": 1, "failed": 1, "unreadable": 0, "mistakes": ["hash-ignored"]})
    );
    assert_eq!(
        rows[1]["mistakes"],
        json!(["star-doubles-only-itself", "hash-ignored"])
    );

    let csv = class().run("test --summary --format csv *.darts").out;
    let lines: Vec<_> = csv.split("\r\n").collect();
    assert_eq!(
        lines[..2],
        [
            "\u{feff}path,passed,failed,unreadable,mistakes",
            "'=1+1.darts,1,1,0,a # is ignored"
        ]
    );
    assert!(lines[2].starts_with("\"가, \"\"나\"\".darts\",0,2,0,\""));
    assert_eq!(lines[3..], ["다.darts,1,2,1,", ""]);
}

#[test]
fn a_wrong_answer_is_put_down_to_its_misreading() {
    let sandbox = Sandbox::with(&[("t/1.in", "3\n+5 *2\n+4 *2\n-5 /2\n"), ("t/1.out", "7\n")]);
    assert!(
        sandbox
            .run("test t")
            .err
            .contains("7 is what you get if the skip is never used")
    );
    assert_eq!(
        sandbox.run("test --format json t").json()[0]["mistake"],
        "no-skip"
    );
}

#[test]
fn the_program_itself_speaks_korean() {
    for (line, status, words) in [
        ("--help", 0, "사용법: ddart [옵션] <명령>"),
        ("gen --help", 0, "[가능한 값: darts, ddong]"),
        ("run --fromat json", 2, "혹시 --format 아닌가요?"),
        ("gen", 2, "꼭 필요한 인자가 빠졌습니다: <GAME>"),
        ("gen pool", 2, "쓸 수 없는 값입니다: pool"),
        ("run none.darts", 2, "그런 파일이나 폴더가 없습니다"),
    ] {
        let done = ddart(&format!("--lang ko {line}"));
        let all = done.out + &done.err;
        assert!(done.status == status && all.contains(words), "{all}");
        assert!(
            !["Usage", "Options", "Print", "default", "error"]
                .iter()
                .any(|it| all.replace("max-errors", "").contains(it)),
            "{all}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_first_language_that_ddart_speaks_is_used() {
    for (language, all, is_korean) in [
        ("ja:ko", "", true),
        ("en:ko", "", false),
        ("", "C", false),
        ("", "", true),
    ] {
        let mut command = std::process::Command::new(crate::sandbox::DDART);
        command.env_clear().envs([
            ("LANGUAGE", language),
            ("LC_ALL", all),
            ("LANG", "ko_KR.UTF-8"),
        ]);
        assert_eq!(
            crate::sandbox::finish(command.arg("--help"))
                .out
                .contains("사용법"),
            is_korean,
            "{language} {all}"
        );
    }
}

#[test]
fn an_unreadable_answer_is_counted_as_such() {
    let messy = "1S2D3T => 모름\n1S2D*3T => 37\n";
    let sandbox = Sandbox::with(&[
        ("a.darts", "1S2D3T => 32\n1S2D*3T => 1\n"),
        ("b.darts", messy),
        ("c.darts", messy),
    ]);
    let done = sandbox.run("test --summary --format json *.darts");
    let unreadable: Vec<_> = done
        .json()
        .iter()
        .map(|it| it["unreadable"].clone())
        .collect();
    assert_eq!(unreadable, [0, 1, 1]);
}

#[test]
fn zero_for_game_over_is_not_put_down_to_fractions() {
    let done = ddart("test --format json -e '3 *3 +2 -3 /9 -9 /5 => 0'");
    assert_eq!(done.json()[0]["mistake"], "zero-is-alive");
}

#[test]
fn summary_counts_long_games_that_differ_only_at_the_end() {
    let format_game = |last_turn| format!("1001\n{}{last_turn}\n=> 1\n", "+1 +1\n".repeat(1000));
    let text = ["+1 +1", "+2 +2", "+2 +2"].map(format_game).concat();
    let done = Sandbox::with(&[("long.ddong", &text)]).run("test --summary long.ddong");
    let rows = done.out.lines().filter(|line| line.starts_with("│ 1001"));
    let counts = Vec::from_iter(rows.filter_map(|row| row.split_whitespace().nth_back(1)));
    assert_eq!(counts, ["2", "1"]);
}
