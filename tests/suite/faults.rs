//! Nothing passes, and nothing is lost, silently.

use std::{fs, process::Stdio};

use crate::sandbox::Sandbox;

const SIX: &str = "1\n+5 *2\n";

/// The exit status of a command whose output nobody reads.
fn unread(sandbox: &Sandbox, line: &str) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = sandbox.command(line);
    command
        .stdin(Stdio::null())
        .stdout(writer)
        .stderr(Stdio::null());
    command.status().unwrap().code()
}

#[test]
fn a_closed_pipe_stops_no_work_and_hides_no_failure() {
    let good = "1S2D3T => 32\n".repeat(100_000);
    let sandbox = Sandbox::with(&[
        ("wrong.darts", &format!("{good}1S2D3T => 1\n")),
        ("invalid.darts", &format!("{}1S2X3T\n", good.to_lowercase())),
    ]);
    for line in [
        "test --format json wrong.darts",
        "test --format junit wrong.darts",
        "check --format short invalid.darts",
        "run invalid.darts",
        "explain invalid.darts",
    ] {
        assert_eq!(unread(&sandbox, line), Some(1), "{line}");
    }
    for (line, after) in [("fmt d", "1S2D3T\n"), ("test --bless d", "1s2d3t => 32")] {
        let names: Vec<_> = (0..150).map(|number| format!("d/{number}.darts")).collect();
        names.iter().for_each(|name| sandbox.write(name, "1s2d3t"));
        assert_eq!(unread(&sandbox, line), Some(0), "{line}");
        assert!(
            names.iter().all(|name| sandbox.read(name) == after),
            "{line}"
        );
    }
    assert_eq!(unread(&sandbox, "explain -e 1S2D3T --svg a.svg"), Some(0));
    assert!(sandbox.read("a.svg").ends_with("</svg>\n"));
    // Its reader has all that it wants, and there is nothing that could still fail.
    assert_eq!(unread(&sandbox, "gen darts --count 1000000000000"), Some(0));
    assert_eq!(unread(&sandbox, "learn --seed 1"), Some(2));
}

#[test]
fn bless_leaves_an_answer_file_that_it_cannot_read() {
    for answers in ["37\n(see below)\n3\n", "1. 37\n3. 4\n", "#REF!\n3\n"] {
        let sandbox = Sandbox::with(&[("a.in", "1S2D*3T\n1D2S0T\n1S2D3T\n"), ("a.out", answers)]);
        assert_eq!(sandbox.run("test --bless a.in").status, 1);
        assert_eq!(sandbox.read("a.out"), answers);
    }
}

#[test]
fn bless_changes_only_the_answer_in_a_table() {
    for (before, after) in [
        (
            "no,game\n1,1S2D3T,31.0,a note\n",
            "no,game\n1,1S2D3T,32.0,a note\n",
        ),
        (
            "1. 1S2D3T => 3점\n(\"1S2D3T\"),\n",
            "1. 1S2D3T => 32점\n(\"1S2D3T\" => 32),\n",
        ),
        (
            "1 +5 *2 => 5명\n2 -1 -1 -1 -1 => 1명\n",
            "1 +5 *2 => 6명\n2 -1 -1 -1 -1 => ddong game\n",
        ),
    ] {
        let sandbox = Sandbox::with(&[("a.csv", before)]);
        assert_eq!(sandbox.run("test --bless a.csv").status, 0);
        assert_eq!(sandbox.read("a.csv"), after);
    }
}

#[test]
fn each_layout_is_paired_in_any_case_and_blessed_beside_its_input() {
    for (input, others, made) in [
        ("01", &["01.a", "01.A"][..], "01.a"),
        ("in1.txt", &["ans1.txt", "out1.txt", "Ans1.TXT"], "ans1.txt"),
        ("IN1.TXT", &["out1.txt"], "ANS1.TXT"),
        (
            "2.in.txt",
            &["2.out.txt", "2.ANS.txt", "2.out"],
            "2.out.txt",
        ),
        ("Test.In", &["test.OUT"], "Test.out"),
        ("Input3.txt", &["OUTPUT3.txt"], "output3.txt"),
    ] {
        for answers in others {
            let sandbox = Sandbox::with(&[(input, SIX), (answers, "7\n")]);
            for named in [".", input] {
                let done = sandbox.run(&format!("test --format short {named}"));
                // Where the file system ignores case, so may the name that is shown.
                let (blamed, _) = done.err.split_once(":1:1: error[wrong-answer]").unwrap();
                assert_eq!(sandbox.read(blamed), "7\n");
                assert_eq!(done.pair(), (1, "0 passed, 1 failed\n"));
            }
        }
        let sandbox = Sandbox::with(&[(input, SIX)]);
        assert_eq!(sandbox.run(&format!("test --bless {input}")).status, 0);
        assert_eq!([sandbox.read(input), sandbox.read(made)], [SIX, "6\n"]);
    }
}

#[test]
fn a_sheet_that_notepad_saved_is_found_in_its_folder() {
    let sandbox = Sandbox::with(&[
        ("a.darts.txt", "1S2D3T => 32\n"),
        ("b.DDONG.TXT", "+5 *2 => 7\n"),
    ]);
    assert_eq!(sandbox.run("test .").pair(), (1, "1 passed, 1 failed\n"));
}

#[test]
fn files_that_were_passed_over_are_named() {
    let sandbox = Sandbox::with(&[("t/1.darts", "1S2D3T => 32")]);
    for name in ["2.darts.bak", "index.txt", "libx.a", "z"] {
        sandbox.write(&format!("t/{name}"), "");
    }
    for command in ["test t", "check t"] {
        let said = sandbox.run(command).out.replace('\\', "/");
        assert!(
            said.contains("4 other files passed over: t/2.darts.bak, t/index.txt, t/libx.a, …")
        );
    }
}

#[test]
fn a_compiled_program_is_not_an_answer_file() {
    let program = "\u{7f}ELF\0\0";
    let sandbox = Sandbox::with(&[("a.in", SIX), ("a.ans", "6\n"), ("a.out", program)]);
    for line in ["test .", "test a.in", "check --strict .", "fmt ."] {
        assert_eq!(sandbox.run(line).status, 0, "{line}");
    }
    fs::remove_file(sandbox.path("a.ans")).unwrap();
    assert_eq!(sandbox.run("test --bless a.in").status, 0);
    assert_eq!(
        [sandbox.read("a.ans"), sandbox.read("a.out")],
        ["6\n", program]
    );
}

#[test]
fn a_read_only_file_is_refused() {
    let sandbox = Sandbox::with(&[("a.darts", "1s2d3t"), ("a.svg", "old")]);
    for name in ["a.darts", "a.svg"] {
        let mut permissions = fs::metadata(sandbox.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(sandbox.path(name), permissions).unwrap();
    }
    for command in ["fmt", "test --bless", "check --fix", "explain --svg a.svg"] {
        assert_eq!(
            sandbox.run(&format!("{command} a.darts")).status,
            2,
            "{command}"
        );
    }
    assert_eq!(
        [sandbox.read("a.darts"), sandbox.read("a.svg")],
        ["1s2d3t", "old"]
    );
}

#[cfg(unix)]
#[test]
fn a_pipe_is_not_blessed_and_a_failed_write_leaves_nothing() {
    let sandbox = Sandbox::with(&[("a.svg", "old")]);
    let shell = |script: &str| {
        let mut command = std::process::Command::new("sh");
        command
            .args(["-c", script, crate::sandbox::DDART])
            .current_dir(sandbox.path("."));
        crate::sandbox::finish(&mut command).status
    };
    assert_eq!(shell("mkfifo a.in && \"$0\" test --bless a.in"), 2);
    let limited = "trap '' XFSZ; ulimit -f 1; \"$0\"";
    assert_eq!(
        shell(&format!("{limited} explain -e '+5 *2' --svg a.svg")),
        2
    );
    assert_eq!(
        shell(&format!("{limited} gen ddong --turns 1000 --out t")),
        2
    );
    assert_eq!(sandbox.read("a.svg"), "old");
    assert_eq!(fs::read_dir(sandbox.path("t")).unwrap().count(), 0);
}

#[test]
fn fmt_satisfies_strict_and_a_fault_of_a_whole_file_is_reported_once() {
    let games = "1S2D3T\r\n".repeat(100_000);
    let answers = "32.0\r\n".repeat(2) + &"32\r\n".repeat(99_998);
    for named in ["t", "t/1.in"] {
        let sandbox = Sandbox::with(&[("t/1.in", &games), ("t/1.out", &answers)]);
        let strict = || sandbox.run(&format!("check --strict --format short {named}"));
        assert_eq!(strict().out.matches("CRLF").count(), 2);
        assert_eq!(sandbox.run(&format!("fmt {named}")).status, 0);
        assert_eq!(strict().pair(), (0, ""));
    }
}

#[test]
fn strict_wants_one_possible_answer_for_each_game() {
    for (input, answers, code) in [
        (SIX, "6\n6\n", "extra-answer"),
        (SIX, "-3\n", "bad-answer"),
        (SIX, "0\n", "bad-answer"),
        ("1S2D3T\n", "10001\n", "bad-answer"),
        ("1S2D3T\n1S2D3T\n", "32\n", "missing-answer"),
        (SIX, "answer\n6\n", "judge-format"),
    ] {
        let sandbox = Sandbox::with(&[("a.in", input), ("a.out", answers)]);
        let found = sandbox.run("check --strict --format json .").json();
        assert_eq!(
            found.iter().map(|it| &it["code"]).collect::<Vec<_>>(),
            [code]
        );
    }
}

#[test]
fn a_failed_test_always_says_why() {
    let sandbox = Sandbox::with(&[
        ("a.darts", "1S2X3T => 3\n"),
        ("b.ddong", "2\n+5 *2\n1\n+0 *2\n"),
    ]);
    let found = sandbox
        .run("test --format json a.darts b.ddong missing")
        .json();
    let codes: Vec<_> = found.iter().map(|it| &it["code"]).collect();
    assert_eq!(
        codes,
        ["bad-bonus", "turn-count", "operand-range", "unreadable"]
    );

    let report = sandbox.run("test --format junit a.darts").out;
    let xml = roxmltree::Document::parse(&report).unwrap();
    let failure = xml
        .descendants()
        .find(|it| it.has_tag_name("failure"))
        .unwrap();
    assert_eq!(failure.parent().unwrap().attribute("file"), Some("a.darts"));
    let text = "a.darts:1: bad-bonus: A bonus is not `S`, `D` or `T`.\n1S2X3T => 3";
    assert_eq!(failure.text(), Some(text));
}

#[test]
fn fix_applies_the_replacements_and_reports_the_rest() {
    let sandbox = Sandbox::with(&[("a.darts", "\u{feff}1ㄴ 2ㅇ3T ,=>32 # ㄴ\r\n1OS2X3T")]);
    let done = sandbox.run("check --fix --max-errors 1 a.darts");
    assert_eq!(
        sandbox.read("a.darts"),
        "\u{feff}1S2D3T ,=>32 # ㄴ\r\n10S2X3T"
    );
    let said = "a.darts:1:2: changed `ㄴ` to `S`\na.darts:1:5: changed `ㅇ` to `D`\na.darts:2:2: changed `O` to `0`\n";
    assert!(done.status == 1 && done.out.starts_with(said), "{done:?}");
    assert!(done.out.ends_with("1 error, 0 warnings\n"));
    assert_eq!(sandbox.run("check --fix -e 1ㄴ2ㅇ3ㅅ").status, 2);
}

#[test]
fn fix_goes_on_until_nothing_is_left_to_replace() {
    let sandbox = Sandbox::with(&[
        ("a.in", " １０ ｔ ＊ １０ ㅅ ＊ １０ ｔ ＊ \n1S2D3T\n"),
        ("a.out", "１００００.0 점 \n032\n"),
    ]);
    assert_eq!(sandbox.run("check --strict --fix a.in").status, 0);
    assert_eq!(
        ["a.in", "a.out"].map(|it| sandbox.read(it)),
        ["10T*10T*10T*\n1S2D3T\n", "10000\n32\n"]
    );
}

/// The peak memory of a command, in MiB, read while its last output waits in a pipe.
#[cfg(target_os = "linux")]
fn peak_memory(sandbox: &Sandbox, line: &str) -> usize {
    use std::io::Read;
    let mut command = sandbox.command(line);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut out, mut buffer, mut peak) = (child.stdout.take().unwrap(), vec![0; 1 << 16], 0);
    while out.read(&mut buffer).unwrap() > 0 {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let kib = status
            .split_once("VmHWM:")
            .and_then(|(_, it)| it.split_whitespace().next());
        peak = kib.map_or(peak, |kib| kib.parse::<usize>().unwrap() >> 10);
    }
    child.wait().unwrap();
    peak
}

#[cfg(target_os = "linux")]
#[test]
fn output_is_not_held_in_memory() {
    let name = format!("{}.darts", "long name ".repeat(20));
    let sandbox = Sandbox::with(&[
        (&name, &"1S2D3T\n".repeat(400_000)),
        ("bad.darts", &"1\n".repeat(400_000)),
    ]);
    for line in [
        format!("run --format json '{name}'"),
        format!("test --bless '{name}'"),
        "explain --format json bad.darts".into(),
    ] {
        let peak = peak_memory(&sandbox, &format!("{line} --jobs 2"));
        assert!((1..48).contains(&peak), "{line}: {peak}");
    }
}

#[test]
fn one_named_input_finds_its_answers_in_any_case() {
    for (input, answers) in [
        ("1.in", "1.OUT"),
        ("IN1.TXT", "ans1.txt"),
        ("Case.in", "case.Out"),
    ] {
        let sandbox = Sandbox::with(&[(input, "1S2D3T\n"), (answers, "32\r\n")]);
        assert_eq!(
            sandbox.run(&format!("test {input}")).pair(),
            (0, "1 passed, 0 failed\n")
        );
        assert_eq!(sandbox.run(&format!("check --strict {input}")).status, 1);
    }
    let sandbox = Sandbox::with(&[("1.in", SIX), ("1.out", "6\n"), ("1.Ans", "7\n")]);
    assert_eq!(sandbox.run("test 1.in").status, 1);
}

#[test]
#[cfg(unix)]
fn learn_exits_with_130_for_ctrl_c_and_with_0_for_ctrl_d() {
    use std::io::{BufRead, BufReader, Write};

    for (key, expected_status) in [(b"\x03", 130), (b"\x04", 0)] {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let (sandbox, mut master) = (Sandbox::new(), fs::File::from(terminal.master));
        let mut child = (sandbox.command("learn --seed 1").env("TERM", "xterm"))
            .stdin(terminal.slave.try_clone().unwrap())
            .stdout(terminal.slave)
            .spawn()
            .unwrap();
        // The line editor's first escape sequence follows its switch to raw mode.
        BufReader::new(&master).skip_until(b'\x1b').unwrap();
        master.write_all(key).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(expected_status));
    }
}

#[test]
fn exit_statuses_match_the_manual() {
    let sandbox = Sandbox::with(&[
        ("valid.darts", "1s2d3t => 32\n"),
        ("invalid.darts", "1S2X3T\n"),
        ("valid.ddong", SIX),
        ("hedge.txt", "1. 32 or 33\n"),
        ("other/notes.txt", ""),
    ]);
    fs::create_dir(sandbox.path("empty")).unwrap();
    for command in [
        "run",
        "check",
        "fmt",
        "test",
        "cover",
        "export --out pairs",
        "explain",
        "parse",
    ] {
        for (input, expected_status) in [("invalid.darts", 1), ("other", 1), ("missing", 2)] {
            let line = format!("{command} {input}");
            assert_eq!(sandbox.run(&line).status, expected_status, "{line}");
        }
    }
    for (line, expected_status) in [
        ("check valid.darts", 0),
        ("fmt --check valid.darts", 1),
        ("test valid.ddong", 1),
        ("cover valid.darts", 1),
        ("cover valid.darts valid.ddong", 1),
        ("export --out pairs valid.darts valid.ddong", 1),
        ("grade valid.darts hedge.txt", 1),
        ("grade valid.darts empty", 2),
        ("grade valid.darts missing", 2),
        ("grade invalid.darts hedge.txt", 2),
        ("gen ddong --kind longest --turns 3", 2),
        ("run --format junit valid.darts", 2),
        ("server", 1),
    ] {
        assert_eq!(sandbox.run(line).status, expected_status, "{line}");
    }
}
