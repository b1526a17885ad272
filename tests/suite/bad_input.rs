//! Input that is huge, binary or hostile to a terminal gets a short, clear report.

use crate::sandbox::Sandbox;

/// Checks a text, and gives the report and the number of JSON diagnostics.
fn report(text: impl AsRef<[u8]>) -> (String, usize) {
    let sandbox = Sandbox::new();
    sandbox.write("bad", text);
    let (human, json) = (
        sandbox.run("check bad"),
        sandbox.run("check --format json bad"),
    );
    assert_eq!((human.status, json.status), (1, 1));
    assert!(human.out.len() < 40_000 && !human.out.contains(|c: char| c.is_control() && c != '\n'));
    (human.out, json.json().len())
}

#[test]
fn an_error_far_along_a_line() {
    let (report, found) = report(format!("100000{} +1 %1", " +1 -1".repeat(99_999)));
    assert_eq!(found, 1);
    insta::assert_snapshot!(report);
}

#[test]
fn labels_far_apart() {
    let reports = [" ", "\n"].map(|separator| {
        report(format!(
            "100000{}",
            format!("{separator}+1 -1").repeat(99_999)
        ))
        .0
    });
    insta::assert_snapshot!(reports.concat());
}

#[test]
fn many_errors_on_one_line() {
    assert_eq!(report("11S".repeat(100_000)).1, 100_000);
}

#[test]
fn an_error_on_every_line() {
    let (report, found) = report("1S2X3T\n".repeat(110_000));
    assert!(found == 100_000 && report.contains("109980 more not shown"));
}

#[test]
fn a_huge_number() {
    let number = "9".repeat(10 << 20);
    for (text, code) in [
        (format!("1S2D{number}T"), "score-range"),
        (format!("{number}\n+1 +1"), "count-range"),
    ] {
        let (report, found) = report(text);
        assert!(found == 1 && report.contains(code) && report.len() < 1000);
    }
}

#[test]
fn reports_too_many_turns_once() {
    let (report, found) = report("+1 -1\n".repeat(200_000));
    assert!(found == 1 && report.contains("count-range") && report.contains("bad:100001:1"));
}

#[test]
fn random_bytes() {
    let bytes: Vec<u8> = crate::texts::sample(proptest::num::u8::ANY, 200_000);
    assert!(report(bytes).0.contains("encoding"));
}

#[cfg(unix)]
#[test]
fn an_endless_input() {
    let done = crate::sandbox::ddart("check /dev/zero");
    assert!(done.status == 1 && done.out.contains("too-large"));
}

#[cfg(unix)]
#[test]
fn escapes_in_a_text_or_a_name_stay_text() {
    let name = "\u{1b}[31m\u{202e}\u{9b}\u{ffff}<&\n";
    let sandbox = Sandbox::with(&[
        (
            &format!("d/{name}.darts"),
            "1S2D3T\n\u{1b}]0;x\u{7}\u{202e}",
        ),
        (&format!("d/{name}.in"), "1s2d3t = 1 # \u{1b}"),
    ]);
    let commands = [
        "run",
        "run --format json",
        "check",
        "check --format short",
        "check --format json",
        "fmt --check",
        "explain",
        "test --format junit",
        "test --format json",
        "test --bless",
        "fmt",
    ];
    let wrong_calls = [
        format!("run '{name}'"),
        format!("run '--{name}'"),
        format!("rule '{name}'"),
        format!("judge darts '{name}'"),
    ];
    for line in commands
        .map(|command| format!("{command} d"))
        .into_iter()
        .chain(wrong_calls)
    {
        let done = sandbox.run(&line);
        assert!(
            !(done.out + &done.err).contains(['\u{1b}', '\u{7}', '\u{202e}', '\u{9b}', '\u{ffff}']),
            "{line}"
        );
    }
    assert_eq!(
        sandbox.run("run --format json d").json()[0]["path"],
        format!("d/{name}.darts")
    );
    roxmltree::Document::parse(&sandbox.run("test --format junit d").out).unwrap();
}
