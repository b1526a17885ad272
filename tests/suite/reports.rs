//! Every code has a report that was read, and a page whose examples are true.

use std::fs::{self, File};

use ddart::{Code, MAX_INPUT_BYTES};

use crate::sandbox::{Sandbox, ddart, project};

/// The command that a code's page names.
fn command(page: &str) -> &str {
    page.split("\n`ddart ")
        .nth(1)
        .unwrap()
        .split('`')
        .next()
        .unwrap()
}

fn page(code: Code) -> String {
    ddart(&format!("rule {code} --format markdown")).out
}

#[test]
fn each_invalid_fixture_has_its_report() {
    let sandbox = Sandbox::new().copy("fixtures/invalid", ".");
    // Too large to keep.
    File::create(sandbox.path("too-large.darts"))
        .unwrap()
        .set_len(MAX_INPUT_BYTES as u64 + 1)
        .unwrap();
    for &code in Code::ALL {
        let mut names = ["darts", "ddong", "in"]
            .into_iter()
            .map(|extension| format!("{code}.{extension}"));
        let name = names
            .find(|name| sandbox.path(name).exists())
            .unwrap_or_else(|| panic!("{}", code.name()));
        let reports = ["en", "ko"]
            .map(|lang| sandbox.run(&format!("{} {name} --lang {lang}", command(&page(code)))));
        assert_eq!(reports[0].status, i32::from(!code.is_warning()), "{code}");
        let reports = reports.map(|done| done.err + &done.out).join("\n");
        assert!(
            reports
                .lines()
                .all(|line| textwrap::core::display_width(line) <= 80),
            "{reports}"
        );
        insta::assert_snapshot!(code.name(), reports);
    }
}

#[test]
fn each_page_has_a_bad_example_and_a_good_one() {
    for &code in Code::ALL {
        let page = page(code);
        let (bad, good) = page.split_once("Corrected:").unwrap();
        for (example, is_bad) in [(bad, true), (good, false)] {
            let sandbox = Sandbox::new();
            let times = example.split_once("(that line, ").map_or(1, |(_, rest)| {
                rest.split(' ').next().unwrap().parse().unwrap()
            });
            for (block, name) in example
                .split("```text\n")
                .skip(1)
                .zip(["example.in", "example.out"])
            {
                sandbox.write(name, block.split("```").next().unwrap().repeat(times));
            }
            let done = sandbox.run(&format!("{} example.in --format short", command(&page)));
            let said = done.out + &done.err;
            let found: Vec<_> = said
                .lines()
                .filter(|line| line.starts_with("example."))
                .collect();
            assert!(
                found.iter().all(|line| line.contains(&format!("[{code}]"))),
                "{said}"
            );
            assert_eq!(
                (!found.is_empty(), done.status),
                (is_bad, i32::from(is_bad && !code.is_warning())),
                "{code}: {said}"
            );
        }
    }
}

#[test]
fn rule_lists_and_shows_every_page() {
    let (list, korean) = (ddart("rule").out, ddart("rule --lang ko").out);
    assert!(
        Code::ALL
            .iter()
            .all(|code| list.contains(code.name()) && korean.contains(code.name()))
    );
    for game in ["darts", "ddong"] {
        let grammar = fs::read_to_string(project(&format!("grammar/{game}.pest"))).unwrap();
        let short = ddart(&format!("rule {game}")).out;
        assert!(short.lines().count() < 30 && !short.contains("\\u{"));
        assert!(
            ddart(&format!("rule {game} --grammar --format markdown"))
                .out
                .contains(&grammar)
        );
    }
    assert!(ddart("rule darts --lang ko").out.contains("스타상"));
    assert_eq!(ddart("rule nothing").status, 2);
}
