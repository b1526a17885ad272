//! Judging a folder of solutions.

use std::fs;

use super::has;
use crate::sandbox::{Sandbox, project};

#[test]
fn a_folder_gives_a_table_with_totals_in_words() {
    if !has("python3") {
        return;
    }
    let right = fs::read_to_string(project("tests/solutions/darts.py")).unwrap();
    let no_hash = right.replace("*= -1", "*= 1");
    let sandbox = Sandbox::with(&[
        ("@class/가.py", &no_hash),
        ("@class/나/solution.py", &no_hash),
        ("@class/다.py", "def solution(game):\n    print(game)\n"),
        ("@class/notes.txt", "no solution"),
        ("@class/.hidden/a.py", ""),
        ("empty/notes.txt", ""),
    ]);
    let done = sandbox.run("judge darts @class --seed 1");
    assert!(
        done.status == 1 && done.err.contains("1 other file passed over"),
        "{done:?}"
    );
    insta::assert_snapshot!(done.out.replace('\\', "/"));

    let csv = sandbox
        .run("judge darts @class --seed 1 --format csv --lang ko")
        .out;
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!(
        (rows.len(), rows[0]),
        (4, "\u{feff}path,verdict,games,detail")
    );
    assert!(rows[1].starts_with("'@class") && rows[1].contains("가.py,틀렸습니다,"));
    assert!(rows[2].contains("무시하는 실수"), "{csv}");
    assert_eq!(sandbox.run("judge darts empty").pair(), (2, ""));
}
