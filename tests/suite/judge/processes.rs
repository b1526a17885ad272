//! Solutions that behave badly.

use std::{
    fs::{self, File},
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use super::{ONE_GAME, SHORT_LIMIT, WRONG, with_one_game};
use crate::sandbox::Sandbox;

#[test]
fn bad_behaviour_ends_in_a_verdict() {
    // More than a pipe holds, in case a solution does not read it.
    let sandbox = Sandbox::with(&[("game.ddong", &"*1 *1\n".repeat(100_000))]);
    for (fault, verdict) in [
        ("flood-errors", "time-limit"),
        ("flood", "wrong-answer"),
        ("ignore-input", "wrong-answer"),
    ] {
        let limit = if verdict == "time-limit" {
            SHORT_LIMIT
        } else {
            ""
        };
        let done = sandbox.run(&format!("{ONE_GAME} {limit} -- {} {fault}", *WRONG));
        let found = &done.json()[0];
        let kept = found["got"].to_string().len() + found["stderr"].to_string().len();
        assert!(found["verdict"] == verdict && kept < 40_000, "{fault}");
    }
}

fn wait_until(condition: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        condition()
    })
}

/// Starts judging, and waits until a process has locked a file in `locks`.
fn start(sandbox: &Sandbox, options: &str, fault: &str) -> Child {
    for directory in ["tmp", "locks"] {
        fs::create_dir(sandbox.path(directory)).unwrap();
    }
    let judge = sandbox
        .command(&format!(
            "{ONE_GAME} {options} -- {} {fault} ./locks",
            *WRONG
        ))
        .envs(["TMPDIR", "TMP"].map(|name| (name, sandbox.path("tmp"))))
        .stdout(Stdio::null())
        .spawn();
    assert!(wait_until(|| sandbox.path("locks.locked").exists()));
    judge.unwrap()
}

fn assert_all_ended(sandbox: &Sandbox) {
    for lock in fs::read_dir(sandbox.path("locks")).unwrap() {
        let lock = File::open(lock.unwrap().path()).unwrap();
        assert!(wait_until(|| lock.try_lock().is_ok()));
    }
}

fn assert_clean_end(sandbox: &Sandbox, mut judge: Child, status: i32) {
    assert_eq!(judge.wait().unwrap().code(), Some(status));
    assert_all_ended(sandbox);
    assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 0);
}

#[test]
fn a_leftover_child_is_ended_and_not_waited_for() {
    let sandbox = with_one_game();
    assert_clean_end(&sandbox, start(&sandbox, "", "child"), 0);
}

#[test]
fn nothing_is_left_behind_at_the_time_limit() {
    let sandbox = with_one_game();
    assert_clean_end(&sandbox, start(&sandbox, SHORT_LIMIT, "child-and-hang"), 1);
}

#[cfg(unix)]
#[test]
fn nothing_is_left_behind_at_ctrl_c() {
    let sandbox = with_one_game();
    let judge = start(&sandbox, "", "child-and-hang");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("kill -INT {}", judge.id())]);
    assert!(shell.status().unwrap().success());
    assert_clean_end(&sandbox, judge, 130);
}

#[test]
fn a_hard_kill_ends_the_solution_and_its_children() {
    let sandbox = with_one_game();
    let mut judge = start(&sandbox, "", "child-and-hang");
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_all_ended(&sandbox);
}

#[test]
fn a_run_that_the_wall_clock_stops_is_tried_again() {
    let judge = |fault| {
        with_one_game().run(
            &format!("{ONE_GAME} {SHORT_LIMIT} -- {} {fault}", *WRONG).replace("json", "short"),
        )
    };
    assert_eq!(judge("hang-once").status, 0);
    let done = judge("hang");
    assert!(
        done.out.contains("time-limit")
            && (cfg!(windows) || done.out.contains("with CPU time left")),
        "{done:?}"
    );
}

#[cfg(unix)]
#[test]
fn nohup_survives_a_hangup() {
    let sandbox = with_one_game();
    let command = sandbox.command(ONE_GAME);
    let mut nohup = std::process::Command::new("nohup");
    nohup
        .arg(command.get_program())
        .args(command.get_args())
        .current_dir(sandbox.path(""));
    let done = crate::sandbox::finish(nohup.args([
        "--",
        "sh",
        "-c",
        "kill -HUP $PPID; sleep 0.2; echo 6",
    ]));
    assert_eq!(done.status, 0, "{done:?}");
}
