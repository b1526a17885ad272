//! Tables are read by column, and text that is skipped never hides a test.

use ddart::{AnswerFile, Document, Notation, SourceFile};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{cases::encode_text, sandbox::Sandbox, texts};

/// A file name, the lines above the rows, and a row with its number `N`, game `G` and answer `A`.
type Layout = (&'static str, &'static str, &'static str);

const DART_LAYOUTS: [Layout; 16] = [
    ("a.darts", "", "G => A"),
    ("a.darts", "Week 1\n", "G => A"),
    ("a.darts", "", "G A"),
    ("a.darts", "", "N. G => A"),
    ("a.darts", "퀴즈\n", "#N G => A"),
    ("a.darts", "", "(\"G\", A),"),
    ("a.darts", "", "G, A점"),
    ("a.csv", "", "G,A"),
    ("a.csv", "", "G,A,first try"),
    ("a.csv", "game,answer,note\n", "G,A,\"2 stars, or 1\""),
    ("a.csv", "no;game;answer\n", "N;G;A"),
    ("a.csv", "no,game,answer\n", "#N,G,A"),
    ("a.csv", "note,game,answer\n", "some words,G,A"),
    ("a.tsv", "답\t문제\n", "A\tG"),
    ("a.md", "| game | answer |\n|---|---|\n", "| `G` | A |"),
    (
        "a.md",
        "Quiz\n| no | game | answer | note |\n|--|--|--|--|\n",
        "| N | G | A | 메모 |",
    ),
];
const DDONG_LAYOUTS: [Layout; 4] = [
    ("a.ddong", "", "1\nG\n=> A"),
    ("a.ddong", "Week one\n", "1 G => A"),
    ("a.csv", "game,answer,note\n", "G,A,first try"),
    (
        "a.md",
        "| no | game | answer |\n|--|--|--|\n",
        "| N | G | A |",
    ),
];
const ANSWER_LAYOUTS: [Layout; 4] = [
    ("a.out", "", "A"),
    ("a.out", "Week-1 answers\n", "A"),
    ("a.out", "", "#N A"),
    ("a.out", "no,answer\n", "N,A"),
];
const TYPED_CHARACTERS: &str = "01SDTXsoㄴ가*#+-/ \t,;:|\"'.=>?()\\é";

/// Every text that differs from `text` by one inserted, replaced or deleted character.
fn list_edits(text: &str) -> Vec<String> {
    let mut edits = Vec::new();
    for index in 0..=text.len() {
        let (before, after) = text.split_at(index);
        for after in [Some(after), after.get(1..)].into_iter().flatten() {
            edits.push(format!("{before}{after}"));
            edits.extend(
                TYPED_CHARACTERS
                    .chars()
                    .map(|typed| format!("{before}{typed}{after}")),
            );
        }
    }
    edits
}

/// The file of `tests`, and each file that has one character of one game or answer changed.
fn list_edited_files((_, top, row): Layout, tests: &[[String; 2]]) -> (String, Vec<String>) {
    let format_file = |tests: &[[String; 2]]| {
        let rows = tests
            .iter()
            .zip(1..)
            .map(|([game, answer], number): (_, u8)| {
                let row = row.replace('N', &number.to_string());
                row.replace('A', answer).replace('G', game) + "\n"
            });
        top.to_owned() + &rows.collect::<String>()
    };
    let mut files = Vec::new();
    for (index, test) in tests.iter().enumerate() {
        for part in [0, 1]
            .into_iter()
            .filter(|&part| row.contains(["G", "A"][part]))
        {
            for edit in list_edits(&test[part]) {
                // A `#` that opens a line makes a real comment.
                let row = row.replace(["G", "A"][part], &edit);
                if !(edit.starts_with('#') && row.lines().any(|line| line.starts_with(&edit))) {
                    let mut tests = tests.to_vec();
                    tests[index][part] = edit;
                    files.push(format_file(&tests));
                }
            }
        }
    }
    (format_file(tests), files)
}

fn generate_tests(pattern: &'static str) -> impl Strategy<Value = Vec<[String; 2]>> {
    let answer = |game: &str| game.parse::<ddart::Game>().unwrap().answer().to_string();
    vec(
        pattern.prop_map(move |game| [game.clone(), answer(&game)]),
        1..4,
    )
}

/// How many tests `text` has, if `ddart test` would pass it.
fn count_passed(name: &str, text: &str) -> Option<usize> {
    let document = Document::from(SourceFile::named(name, text, None));
    let passes = |entry: &ddart::Entry| entry.expected.is_some() && entry.wrong_answer().is_none();
    (document.mistakes.is_empty() && document.entries.iter().all(passes))
        .then_some(document.entries.len())
}

fn check_no_test_vanishes(layout: Layout, tests: &[[String; 2]]) {
    let (original, edited) = list_edited_files(layout, tests);
    assert_eq!(
        count_passed(layout.0, &original),
        Some(tests.len()),
        "{original:?}"
    );
    for text in edited {
        assert!(
            count_passed(layout.0, &text).is_none_or(|count| count == tests.len()),
            "{text:?}"
        );
    }
}

const DART_GAME: &str = "(([0-9]|10)[SDT][*#]?){3}";

proptest! {
    #![proptest_config(texts::config(64))]

    #[test]
    fn no_edit_hides_a_dart_test(layout in select(&DART_LAYOUTS), tests in generate_tests(DART_GAME)) {
        check_no_test_vanishes(layout, &tests);
    }
}

proptest! {
    #![proptest_config(texts::config(24))]

    #[test]
    fn no_edit_hides_a_ddong_test(layout in select(&DDONG_LAYOUTS), tests in generate_tests("[-+*/][1-9] [-+*/][1-9]")) {
        check_no_test_vanishes(layout, &tests);
    }

    #[test]
    fn no_edit_hides_a_line_of_an_answer_file(layout in select(&ANSWER_LAYOUTS), tests in generate_tests(DART_GAME)) {
        let read = |text: &str| Vec::from_iter(AnswerFile { text, notation: Notation::Darts }.answers());
        let (original, edited) = list_edited_files(layout, &tests);
        assert_eq!(read(&original).iter().flatten().count(), tests.len(), "{original:?}");
        for text in edited {
            let rows = text[layout.1.len()..].lines();
            let row_count = rows.filter(|row| row.contains(char::is_numeric)).count();
            let answers = read(&text);
            assert!(answers.len() == row_count || answers.iter().any(Result::is_err), "{text:?}");
        }
    }
}

#[test]
fn reads_a_csv_as_spreadsheets_save_it() {
    let rows = [
        ["번호", "게임", "답", "메모"],
        ["1", "1S2D*3T", "37", "2 stars, or \"1\""],
        ["2", "1T2D3D#", "-4", "두\n줄; 메모"],
        ["3", "1D2S0T", "99", ""],
    ];
    for delimiter in *b",;\t" {
        for quote_style in [
            csv::QuoteStyle::Necessary,
            csv::QuoteStyle::Always,
            csv::QuoteStyle::NonNumeric,
        ] {
            for terminator in [
                csv::Terminator::CRLF,
                csv::Terminator::Any(b'\n'),
                csv::Terminator::Any(b'\r'),
            ] {
                let mut builder = csv::WriterBuilder::new();
                let mut writer = builder
                    .delimiter(delimiter)
                    .quote_style(quote_style)
                    .terminator(terminator)
                    .from_writer(Vec::new());
                rows.iter()
                    .for_each(|row| writer.write_record(row).unwrap());
                let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
                for encoding in ["utf-8", "utf-8-sig", "utf-16", "cp949"] {
                    let sandbox = Sandbox::new();
                    sandbox.write("a.csv", encode_text(&text, encoding));
                    let verdicts = sandbox.run("test --format json a.csv").json();
                    let passed: Vec<_> =
                        verdicts.iter().map(|verdict| &verdict["passed"]).collect();
                    assert_eq!(passed, [true, true, false], "{encoding} {text:?}");

                    let expected = match encoding {
                        "cp949" | "utf-16" => (2, text.clone()),
                        _ => (0, text.replace("99", "3")),
                    };
                    let status = sandbox.run("test --bless a.csv").status;
                    assert_eq!(
                        (status, sandbox.bytes("a.csv")),
                        (expected.0, encode_text(&expected.1, encoding)),
                        "{encoding} {text:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn bless_overwrites_only_a_column_that_is_headed_as_the_answers() {
    for (text, status, expected) in [
        ("game,points\n1S2D3T,10\n", 2, "game,points\n1S2D3T,10\n"),
        ("game,got\n1S2D3T,\n", 0, "game,got\n1S2D3T,32\n"),
        (
            "입력,배점,기댓값\n1S2D3T,10,\n",
            0,
            "입력,배점,기댓값\n1S2D3T,10,32\n",
        ),
    ] {
        let sandbox = Sandbox::with(&[("a.csv", text)]);
        let done = sandbox.run("test --bless a.csv");
        assert_eq!(
            (done.status, sandbox.read("a.csv").as_str()),
            (status, expected)
        );
        assert_eq!(done.err.contains("`points`"), status == 2, "{done:?}");
    }
}

#[test]
fn a_form_feed_after_the_last_bar_is_a_cell() {
    let document = ddart::Document::parse("| game | answer |\n| 1s2d3t | 32 |\u{c}\n");
    let game = document.nodes().last().unwrap();
    assert_eq!(game.children().last().unwrap().text(), "\u{c}");
}

#[test]
fn fmt_keeps_a_tab_inside_a_throw() {
    let document = ddart::Document::parse("first\tsecond\n3\tS#3s3S");
    assert_eq!(document.formatted().unwrap(), "first\tsecond\n3\tS#3S3S");
}

#[test]
fn fmt_keeps_a_tab_beside_an_invisible_blank() {
    let document = ddart::Document::parse("1S2D3T\n1S2D3T 32|a\u{a0}\tb\n");
    assert_eq!(document.formatted().unwrap(), "1S2D3T\n1S2D3T 32|a\tb\n");
}

#[test]
fn an_unanswered_row_of_several_lines_is_cited_by_its_first() {
    let (text, notation) = ("answer,note\n3,\n,\"a\nb\"\n", ddart::Notation::Darts);
    let last = ddart::AnswerFile { text, notation }.answers().last();
    assert_eq!(&text[last.unwrap().unwrap_err().span], "a");
}

#[test]
fn empty_lines_do_not_separate_a_header_from_its_rows() {
    let text = format!("answer,game{}32,1S2D3T\r\n", "\r\n".repeat(40));
    assert_eq!(count_passed("a.csv", &text), Some(1));
}

#[test]
fn a_title_with_a_comma_changes_no_answer() {
    let done =
        Sandbox::with(&[("a.darts", "Scores, answers, results\n1S2D3T\n")]).run("run a.darts");
    assert_eq!(done.pair(), (0, "32\n"));
    for text in [
        "1주차, 정답 포함\n3\n+5 *2\n+4 *2\n-5 /2\n",
        "Week 1, with answers\n+5 *2\n+4 *2\n",
        "Week 1, with answers\n+5 *2 # first, easy\n+4 *2\n=> 12\n",
        "Week 1, with answers\n2\n+5 *2 # first, easy\n+4 *2\n",
    ] {
        let done = Sandbox::with(&[("a.ddong", text)]).run("run a.ddong");
        assert_eq!(done.pair(), (0, "12\n"), "{text:?}");
    }
}

#[test]
fn names_both_columns_that_could_hold_the_answers() {
    let done =
        Sandbox::with(&[("a.csv", "game,a,b\n1S2D*3T,37,36\n1D2S0T,3,3\n")]).run("check a.csv");
    insta::assert_snapshot!(done.out);
}

#[test]
fn chunks_of_a_table_split_outside_quoted_cells() {
    let text = "game,answer,note\n".to_owned()
        + &"1S2D3T,32,\"a\nb, \"\"c\"\"\n\"\n1D2S0T,3,d\n".repeat(50);
    let file = SourceFile::named("a.csv", &text, None);
    assert_eq!(count_passed("a.csv", &text), Some(100));
    for size in 1..60 {
        let chunked = file
            .chunks(size)
            .flat_map(|chunk| Vec::from_iter(chunk.entries()));
        assert!(chunked.eq(file.entries()), "{size}");
    }
}
