//! Solutions that go wrong in the way their argument names. They need no toolchain but Rust.

use std::{env, fs, io, io::Read, process, thread};

fn main() {
    let fault = env::args().nth(1).unwrap();
    match fault.as_str() {
        "flood" => loop {
            println!("{}", "9".repeat(1000));
        },
        "flood-errors" => loop {
            eprintln!("{}", "9".repeat(1000));
        },
        "hang" => loop {
            thread::park();
        },
        // Locks a file in the given directory for as long as it lives.
        "hang-with-lock" => {
            let lock = fs::File::create(format!("{}/{}", env::args().nth(2).unwrap(), process::id())).unwrap();
            lock.lock().unwrap();
            fs::write(format!("{}.locked", env::args().nth(2).unwrap()), "").unwrap();
            println!();
            loop {
                thread::park();
            }
        }
        "child" | "child-and-hang" => {
            let mut child = process::Command::new(env::current_exe().unwrap());
            child.arg("hang-with-lock").args(env::args().nth(2)).stdout(process::Stdio::piped());
            child.spawn().unwrap().stdout.unwrap().read_exact(&mut [0]).unwrap();
            while fault != "child" {
                thread::park();
            }
        }
        // As the Microsoft Store's `python.exe` answers.
        "-Xutf8" => {
            eprintln!("Python was not found; run without arguments to install from the Microsoft Store");
            process::exit(9009);
        }
        "complain-in-cp949" => {
            io::Write::write_all(&mut io::stderr(), b"\xbf\xc0\xb7\xf9\r\n").unwrap();
            panic!("틀린 답");
        }
        // Waits for ever in the first run only.
        "hang-once" if fs::File::create_new("../ran").is_ok() => loop {
            thread::park();
        },
        "ignore-input" => return println!("6"),
        _ => {}
    }
    let input = match fault.as_str() {
        "read-file" => fs::read_to_string(env::args().nth(2).unwrap_or("input.txt".into())),
        _ => io::read_to_string(io::stdin()),
    };
    let input = input.unwrap();
    if input.contains(' ') {
        return println!("{}", ddong(&input, &fault));
    }
    let answers: Vec<_> = input.lines().map(|game| darts(game, &fault).to_string()).collect();
    let prefix = if fault == "debug-line" { "parsed\n" } else { "" };
    print!("{prefix}{}", answers.join(&format!("\n{prefix}")));
}

pub fn darts(game: &str, fault: &str) -> i32 {
    assert!(fault != "buffer-and-crash" || game != "7T#2D*4S");
    let (mut values, mut score) = (Vec::new(), 0_i32);
    for c in game.chars() {
        let reach = match fault {
            "star-doubles-only-itself" => 1,
            "star-doubles-all-earlier" => 3,
            _ => 2,
        };
        match (c, "SDT".find(c).map(|index| index as u32 + 1)) {
            ('*', _) => values.iter_mut().rev().take(reach).for_each(|value| *value *= 2),
            ('#', _) => *values.last_mut().unwrap() *= -1,
            (_, Some(power)) => {
                values.push(if fault == "bonus-multiplies" { score * power as i32 } else { score.pow(power) });
                score = 0;
            }
            ('0', _) if fault == "ten-as-one" => {}
            _ => score = if fault == "ten-as-zero" { 0 } else { score * 10 } + c as i32 - '0' as i32,
        }
    }
    values.iter().sum()
}

fn ddong(game: &str, fault: &str) -> String {
    let turns: Vec<_> = game.lines().skip(1).collect();
    while fault == "spin-when-long" && turns.len() > 60 {
        std::hint::spin_loop();
    }
    let (mut unused, mut used) = (1.0_f64, 0.0_f64);
    for turn in &turns {
        let apply = |choice: &str, crowd: f64| match (&choice[..1], choice[1..].parse::<f64>().unwrap()) {
            _ if crowd <= 0.0 && !fault.starts_with("dead-line-revives") => 0.0,
            ("+", x) => crowd + x,
            ("-", x) => crowd - x,
            ("*", x) => crowd * x,
            (_, x) if fault == "fractions-kept" => crowd / x,
            (_, x) if fault.contains("floored") => (crowd / x).floor(),
            (_, x) => (crowd / x).trunc(),
        };
        let least = if fault.contains("forgiven") { 0.0 } else { f64::MIN };
        let play = |crowd| apply(&turn[..2], crowd).max(apply(&turn[3..], crowd)).max(least);
        (unused, used) = match fault {
            "no-skip" => (play(unused), 0.0),
            "skip-at-first-loss" if play(unused) < unused => (0.0, unused),
            "skip-at-first-loss" => (play(unused), play(used)),
            "over-when-no-skip-dies" if play(unused) <= 0.0 => (0.0, 0.0),
            _ => (play(unused), play(used).max(unused)),
        };
        if fault.contains("until-both-die") && unused.max(used) <= 0.0 {
            break;
        }
    }
    match unused.max(used) {
        _ if fault == "small-array" && turns.len() > 60 => panic!("the array is too small"),
        // Right but for one answer, which a misreading gives too.
        _ if fault == "coincidence" && turns == ["-1 -1"] => "ddong game".to_owned(),
        best if best > 0.0 => best.to_string(),
        _ => "ddong game".to_owned(),
    }
}
