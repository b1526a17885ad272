//! `ddart fmt` on files. What it writes is in `cases` and `properties`.

use crate::sandbox::{Sandbox, piped};

#[test]
fn standard_input_goes_to_standard_output() {
    assert_eq!(piped("fmt", "1s 2d 3t = 32").pair(), (0, "1S2D3T => 32\n"));
    assert_eq!(piped("fmt", "1s2d3t\n1S2X3T").pair(), (1, ""));
}

#[test]
fn check_shows_the_difference() {
    let done = piped("fmt --check", "1S2D3T\n1s2d3t\r\n");
    assert_eq!(
        done.pair(),
        (
            1,
            "would format <stdin>\n--- <stdin>\n+++ <stdin>\n@@ -1,2 +1,2 @@\n 1S2D3T\n-1s2d3t<U+000D>\n+1S2D3T\n"
        )
    );
}

#[test]
fn a_comment_that_did_not_decode_is_not_destroyed() {
    let (sandbox, bytes) = (
        Sandbox::new(),
        encoding_rs::EUC_KR.encode("# 예제\n1s2d3t\n").0,
    );
    sandbox.write("a.darts", &bytes);
    let done = sandbox.run("fmt a.darts");
    assert!(done.status == 1 && done.err.contains("encoding"));
    assert_eq!(sandbox.bytes("a.darts"), &bytes[..]);
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_kept() {
    use std::{fs, os::unix::fs::PermissionsExt};
    let sandbox = Sandbox::with(&[("real.darts", "1s2d3t")]);
    fs::set_permissions(
        sandbox.path("real.darts"),
        fs::Permissions::from_mode(0o640),
    )
    .unwrap();
    std::os::unix::fs::symlink("real.darts", sandbox.path("link.darts")).unwrap();
    assert_eq!(
        sandbox.run("fmt link.darts").pair(),
        (0, "formatted link.darts\n")
    );
    assert_eq!(sandbox.read("real.darts"), "1S2D3T\n");
    assert_eq!(
        fs::metadata(sandbox.path("real.darts"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );
    assert!(sandbox.path("link.darts").is_symlink());
    assert_eq!(fs::read_dir(sandbox.path(".")).unwrap().count(), 2);
}

#[test]
fn an_answer_file_named_outright_is_formatted_as_answers() {
    let files = [
        ("1.in", "1S2D3T\n1S1S1T#\n"),
        ("1.out", "=> ３２\r\n1 "),
        ("2.out", "DDONG GAME"),
        ("3.out", "1s2d3t"),
    ];
    let sandbox = Sandbox::with(&files);
    assert_eq!(sandbox.run("fmt *").status, 0);
    assert_eq!(
        ["1.out", "2.out", "3.out"].map(|name| sandbox.read(name)),
        ["32\n1\n", "ddong game\n", "1S2D3T\n"]
    );
    assert_eq!(sandbox.run("check --strict 1.in").status, 0);
}
