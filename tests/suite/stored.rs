//! Each directory in `tests/stored` has files that one release wrote or blessed. They open whole.

use crate::sandbox::Sandbox;

fn copy_release(version: &str) -> Sandbox {
    Sandbox::new().copy(&format!("tests/stored/{version}"), ".")
}

#[test]
fn each_release_gets_the_totals_that_it_printed_itself() {
    // The failures are the unanswered questions of the worksheet.
    for (version, expected) in [
        ("0.1.0", "12 passed, 0 failed"),
        ("0.2.0", "20 passed, 3 failed"),
    ] {
        let done = copy_release(version).run("test .");
        assert_eq!(done.out.lines().last(), Some(expected), "{done:?}");
    }
}

#[test]
fn a_stored_key_gets_full_marks_on_its_worksheet() {
    let done = copy_release("0.2.0").run("grade worksheet.darts key.darts --format json");
    assert_eq!((done.status, &done.json()[0]["score"]), (0, &3.into()));
}
