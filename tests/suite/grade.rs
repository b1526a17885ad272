//! `ddart grade`.

use std::{collections::BTreeMap, fs};

use ddart::{
    Document,
    grade::{Key, Status},
};
use proptest::{collection::vec, prelude::*, sample::select};
use serde::Deserialize;
use serde_json::json;

use crate::{
    cases::encode_text,
    invariants,
    sandbox::{Sandbox, ddart},
    texts,
};

const SHEET: &str = "1. 2T4T2T => ?\n2. 3S#3S3S => ?\n3. 1T2D3D# => ?\n";

#[derive(Deserialize)]
struct Cases {
    worksheets: BTreeMap<String, String>,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    worksheet: Option<String>,
    file: Option<String>,
    encoding: Option<String>,
    text: String,
    expected: Vec<String>,
}

#[test]
fn grades_each_case() {
    let Cases { worksheets, cases } = toml::from_str(include_str!("../cases/grade.toml")).unwrap();
    let mut failures = Vec::new();
    for case in cases {
        let sandbox = Sandbox::with(&[(
            "sheet",
            &worksheets[case.worksheet.as_deref().unwrap_or("darts")],
        )]);
        let file = case.file.as_deref().unwrap_or("submission.txt");
        sandbox.write(
            file,
            encode_text(&case.text, case.encoding.as_deref().unwrap_or("utf-8")),
        );
        let done = sandbox.run(&format!("grade --format json sheet {file}"));
        let actual = Vec::from_iter(done.json().iter().map(|student| {
            let questions = student["questions"].as_array().unwrap().iter();
            String::from_iter(questions.map(|question| &question["status"].as_str().unwrap()[..1]))
        }));
        if actual != case.expected || done.status != i32::from(actual.concat().contains('u')) {
            failures.push(format!("{:?}: {actual:?}", case.text));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_handout_gets_full_marks_once_it_is_filled_in() {
    for options in [
        "darts",
        "ddong",
        "darts --kind hash-then-star",
        "ddong --kind needs-skip",
    ] {
        let generate = |more: &str| {
            ddart(&format!(
                "gen {options} --worksheet --seed 7 --count 12 {more}"
            ))
            .out
        };
        let sheet = generate("");
        let sandbox = Sandbox::with(&[("sheet", &sheet)]);
        for lang in ["en", "ko"] {
            for (format, blank, filled) in
                [("human", "=> ?", "=> "), ("markdown", "____________", "")]
            {
                let handout = generate(&format!("--lang {lang} --format {format}"));
                let games = Document::parse(&sheet)
                    .entries
                    .into_iter()
                    .filter_map(|entry| entry.game);
                let answered = games.fold(handout.clone(), |text, game| {
                    text.replacen(blank, &format!("{filled}{}", game.answer()), 1)
                });
                for (text, status) in [(handout, "blank"), (answered, "correct")] {
                    sandbox.write("reply", &text);
                    let questions = sandbox
                        .run("grade --format json sheet reply")
                        .json()
                        .remove(0)["questions"]
                        .take();
                    let statuses = questions
                        .as_array()
                        .unwrap()
                        .iter()
                        .map(|question| &question["status"]);
                    assert_eq!(Vec::from_iter(statuses), [status; 12], "{text}");
                }
            }
        }
    }
}

#[test]
fn a_remedial_sheet_has_only_its_kind() {
    for (notation, kind) in [
        ("darts", "option-on-ten"),
        ("ddong", "remainder"),
        ("ddong", "one-turn"),
    ] {
        let sheet = ddart(&format!(
            "gen {notation} --worksheet --seed 1 --kind {kind}"
        ))
        .out;
        let games = Document::parse(&sheet)
            .entries
            .into_iter()
            .filter_map(|entry| entry.game);
        assert_eq!(
            games.filter(|game| game.is(kind.parse().unwrap())).count(),
            10
        );
        assert!(sheet.lines().next().unwrap().contains(kind));
    }
}

fn create_class() -> Sandbox {
    Sandbox::with(&[
        ("class/sheet.darts", SHEET),
        ("class/a.txt", "1. 80\n2. 9\n3. 14\n"),
        ("class/b.hwp.txt", "1. 80 \u{1b}[2J\n3. 14\n"),
        (
            "class/form.csv",
            "이름,1번,2번,3번\n../../<b>=가*,80,3,-4\n=1+1,20,3,\n",
        ),
    ])
}

#[test]
fn reports_for_people_and_spreadsheets() {
    let run = |options| {
        create_class()
            .run(&format!("grade class/sheet.darts class {options}"))
            .out
            .replace("class\\", "class/")
    };
    insta::assert_snapshot!(
        ["", "--lang ko", "--lang ko --format csv"]
            .map(run)
            .join("\n")
            .replace(['\r', '\u{feff}'], "")
    );
}

#[test]
fn feedback_stays_in_its_directory_and_replaces_no_note() {
    let sandbox = create_class();
    let grade = || sandbox.run("grade class/sheet.darts class --lang ko --feedback class/notes");
    assert_eq!([grade().status, grade().status], [1, 1]);
    let entries = fs::read_dir(sandbox.path("class/notes")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["1-a.md", "2-bhwp.md", "3-b가.md", "4-11.md"]);
    insta::assert_snapshot!(
        sandbox.read("class/notes/3-b가.md") + &sandbox.read("class/notes/4-11.md")
    );

    sandbox.write("class/notes/1-a.md", "edited");
    assert_eq!(
        (grade().status, &*sandbox.read("class/notes/1-a.md")),
        (2, "edited")
    );
}

#[test]
fn questions_keep_their_row_numbers_and_repeated_games_their_order() {
    let sandbox = Sandbox::with(&[
        ("sheet", "11. 1S2D3T\n12. 1S2D3T => 99\n"),
        ("a", "1S2D3T 32\n1S2D3T 6\n"),
        ("b", "12. 32\n"),
    ]);
    let students = sandbox.run("grade --format json sheet a b").json();
    let summarize = |student: &serde_json::Value| {
        json!([
            student["score"],
            student["questions"][1]["number"],
            student["questions"][1]["answer"]
        ])
    };
    assert_eq!(
        Vec::from_iter(students.iter().map(summarize)),
        [json!([1, 12, 6]), json!([1, 12, 32])]
    );
}

#[test]
fn an_invalid_worksheet_grades_nothing() {
    let done = Sandbox::with(&[("sheet", "1S2X3T\n"), ("a", "1. 32\n")]).run("grade sheet a");
    assert!(
        done.pair() == (2, "") && done.err.contains("bad-bonus"),
        "{done:?}"
    );
}

#[test]
fn refuses_an_oversized_submission_and_grades_the_others() {
    let sandbox = Sandbox::with(&[("sheet", "1S2D3T\n"), ("small", "1. 32\n")]);
    sandbox.write("large", vec![b' '; (16 << 20) + 1]);
    let done = sandbox.run("grade sheet large small --format json");
    assert_eq!((done.status, done.json().len()), (2, 1));
    assert!(
        done.err.starts_with("error: large is larger than 16 MiB"),
        "{done:?}"
    );
}

#[test]
fn feedback_for_a_chat_is_named_after_each_sender() {
    let chat = "[kim] [8:41] 1. 32\n[lee] [8:42] 1. 33\n";
    let sandbox = Sandbox::with(&[("sheet", "1S2D3T\n"), ("chat.txt", chat)]);
    assert_eq!(
        sandbox.run("grade sheet chat.txt --feedback notes").status,
        0
    );
    assert!(
        sandbox
            .read("notes/2-chattxtlee.md")
            .contains("Your answer: 33.")
    );
}

const GAMES: [(&str, i64); 3] = [("2T4T2T", 80), ("3S#3S3S", 3), ("1T2D3D#", -4)];
/// Each form has a number `N`, a game `G`, an answer `A` or a second answer `B`.
const FORMS: [&str; 14] = [
    "N. A",
    "N번 G 답: A점",
    "G => A",
    "N) 1+1 = A",
    "[학생] [8:41] N. A이요",
    "## Question N\nAnswer: A",
    "N,G,A",
    "N. A 또는 B",
    "N. B -> A",
    "N. A (B)",
    "N. A, B",
    "N. 1S1S1S => A",
    "N. G => ?",
    "감사합니다",
];

proptest! {
    #![proptest_config(texts::config(3000))]

    #[test]
    fn score_never_exceeds_the_questions_answered_rightly(replies in vec((0..3_usize, select(&FORMS), select(&[80_i64, 3, -4, 7])), 0..8)) {
        let (mut text, mut has_right, mut has_other) = ("[학생] [8:40] 안녕하세요\n".to_owned(), [false; 3], [false; 3]);
        for (index, form, answer) in replies {
            let (game, expected) = GAMES[index];
            let line = form.replace("Answer", "answer").replace('N', &(index + 1).to_string()).replace('G', game);
            text += &(line.replace('A', &answer.to_string()).replace('B', "9") + "\n");
            if form.contains('A') {
                let is_right = answer == expected && !form.contains(['B', 'S']);
                has_right[index] |= is_right;
                has_other[index] |= !is_right;
            }
        }
        let key = Key::new(&Document::parse(SHEET)).unwrap();
        let [student] = &key.grade("a", &text)[..] else { panic!("{text}") };
        let actual = Vec::from_iter(student.questions.iter().map(|grade| grade.status == Status::Correct));
        let expected = [0, 1, 2].map(|index| has_right[index] && !has_other[index]);
        prop_assert_eq!(&actual, &expected, "{}", text);
        prop_assert_eq!(student.score, expected.into_iter().filter(|&is_right| is_right).count());
    }

    #[test]
    fn any_text_gets_a_grade_for_each_question(text in texts::anything()) {
        invariants::check_grading(&text);
    }
}
