//! The whole process: `cargo bench --bench process`. It prints the tables of `docs/performance.md`.
//!
//! It needs a Unix with `cc`, `cat` and GNU `time`.

use std::{
    env, fs,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use inputs::{DDART, generated};

mod inputs;

/// Where `export` writes. It is removed before each run, so that every run does the same work.
const OUTPUT_DIRECTORY: &str = "exported";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    env::set_current_dir(&folder).unwrap();
    race();
    commands();
    time_directory_commands();
    spellings();
}

/// Beside the C baselines, which validate nothing.
fn race() {
    for game in ["darts", "ddong"] {
        let source = format!("{}/benches/baselines/{game}.c", env!("CARGO_MANIFEST_DIR"));
        assert!(
            Command::new("cc")
                .args(["-O2", &source, "-o", game])
                .status()
                .unwrap()
                .success()
        );
    }
    write("one.darts", "darts");
    write("many.darts", "darts --count 5000000");
    write("many.ddong", "ddong --turns 1..30 --count 200000");
    generated("ddong --turns 100000 --count 200 --out long");
    generated("ddong --turns 1..30 --count 10000 --out pairs");
    let long: String = (1..=200)
        .map(|number| format!(" long/{number}.in"))
        .collect();
    let pairs: String = (1..=10_000)
        .map(|number| format!(" pairs/{number}.in pairs/{number}.out"))
        .collect();

    println!("| work | ddart | baseline | speed | memory |\n|---|--:|--:|--:|--:|");
    for (work, arguments, baseline) in [
        (
            "`run`, 5 million dart games",
            "run many.darts",
            "./darts many.darts",
        ),
        (
            "`check`, the same",
            "check many.darts",
            "./darts many.darts",
        ),
        (
            "`run`, 200 files of 100,000 turns",
            "run long",
            &format!("./ddong{long}"),
        ),
        (
            "`run`, one file of 100,000 turns",
            "run long/1.in",
            "./ddong long/1.in",
        ),
        (
            "`check --strict`, the same",
            "check --strict long/1.in",
            "./ddong long/1.in",
        ),
        (
            "`run`, 200,000 short ddong games",
            "run many.ddong",
            "./ddong many.ddong",
        ),
        (
            "`test`, 10,000 pairs, beside `cat`",
            "test pairs",
            &format!("cat{pairs}"),
        ),
        ("`run`, one dart game", "run one.darts", "./darts one.darts"),
    ] {
        let (program, theirs) = baseline.split_once(' ').unwrap();
        let [ours, theirs] = medians([(DDART, arguments), (program, theirs)]);
        let figures = [ours, theirs, theirs / ours, peak_memory(arguments)];
        let [ours, theirs, ratio, memory] = figures.map(format_figure);
        println!("| {work} | {ours} ms | {theirs} ms | {ratio}× | {memory} MiB |");
    }
}

/// Every command and format, on one game, the usual size and ten times that.
fn commands() {
    let darts = ["--count 1", "--count 100000", "--count 1000000"];
    let ddong = ["--turns 3", "--turns 100000", "--turns 100000 --count 10"];
    for (game, sizes) in [("darts", darts), ("ddong", ddong)] {
        let files = [0, 1, 2].map(|index| format!("{index}.{game}"));
        for (file, size) in files.iter().zip(sizes) {
            write(file, &format!("{game} {size} --answers"));
        }
        println!("\n| {game} | one game | usual | ten times | its memory |\n|---|--:|--:|--:|--:|");
        for command in [
            "run",
            "run --format json",
            "check",
            "fmt --check",
            "test",
            "test --format json",
            "test --format junit",
            "explain",
            "explain --format markdown",
            "explain --format short",
            "explain --format json",
            "parse",
            "parse --format json",
            "cover",
        ] {
            print_row(
                command,
                files.each_ref().map(|file| format!("{command} {file}")),
            );
        }
        print_row(
            "gen",
            sizes.map(|size| format!("gen {game} --seed 1 {size}")),
        );
    }
}

/// `export` of 1, 100 and 1,000 dart games, and `grade` of 1, 30 and 300 students.
fn time_directory_commands() {
    println!("\n| command | one | usual | ten times | its memory |\n|---|--:|--:|--:|--:|");
    let exports = [1, 100, 1000].map(|count| {
        write(&format!("export{count}"), &format!("darts --count {count}"));
        format!("export export{count} --out {OUTPUT_DIRECTORY}")
    });
    print_row("export", exports);

    write("sheet.darts", "darts --worksheet");
    let submission = generated("darts --worksheet --answers");
    let classes = [1, 30, 300].map(|count| {
        fs::create_dir(format!("class{count}")).unwrap();
        for student in 0..count {
            fs::write(format!("class{count}/{student}.txt"), &submission).unwrap();
        }
        format!("grade sheet.darts class{count}")
    });
    print_row("grade", classes);
}

/// Prints the time of each of three `calls`, and the peak memory of the last.
fn print_row(name: &str, calls: [String; 3]) {
    let times = calls.each_ref().map(|call| medians([(DDART, call)])[0]);
    let [one, usual, large] = times.map(format_figure);
    let memory = format_figure(peak_memory(&calls[2]));
    println!("| `{name}` | {one} ms | {usual} ms | {large} ms | {memory} MiB |");
}

/// Rounds `value` to two significant digits.
fn format_figure(value: f64) -> String {
    let rounded: f64 = format!("{value:.1e}").parse().unwrap();
    let decimal_count = (1.0 - rounded.log10().floor()).max(0.0) as usize;
    format!("{rounded:.decimal_count$}")
}

/// What other spellings cost, beside the canonical one.
fn spellings() {
    let (darts, ddong) = (
        generated("darts --count 2000000"),
        generated("ddong --turns 1..30 --count 200000"),
    );
    println!("\n| time for each byte | `run` | `check` |\n|---|--:|--:|");
    for (name, canonical, other) in [
        ("darts, CRLF", &darts, darts.replace('\n', "\r\n")),
        ("darts, lower case", &darts, darts.to_lowercase()),
        (
            "darts, `=> answer`",
            &darts,
            generated("darts --count 2000000 --answers"),
        ),
        ("ddong, CRLF", &ddong, ddong.replace('\n', "\r\n")),
        ("ddong, tabs", &ddong, ddong.replace(' ', "\t")),
        (
            "ddong, `=> answer`",
            &ddong,
            generated("ddong --turns 1..30 --count 200000 --answers"),
        ),
    ] {
        fs::write("canonical", canonical)
            .and(fs::write("other", &other))
            .unwrap();
        let [run, check] = ["run", "check"].map(|command| {
            let [plain, spelled] = medians([
                (DDART, &format!("{command} canonical")),
                (DDART, &format!("{command} other")),
            ]);
            format_figure((spelled / other.len() as f64) / (plain / canonical.len() as f64))
        });
        println!("| {name} | {run}× | {check}× |");
    }
}

fn write(file: &str, games: &str) {
    fs::write(file, generated(games)).unwrap();
}

/// Runs the commands in turn for a second and a half each, and gives each one's median in milliseconds.
fn medians<const N: usize>(calls: [(&str, &str); N]) -> [f64; N] {
    let mut commands = calls.map(|(program, arguments)| quiet(program, arguments));
    let (started, mut times) = (Instant::now(), [const { Vec::new() }; N]);
    while started.elapsed() < Duration::from_millis(1500) * N as u32 {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            remove_output();
            let start = Instant::now();
            run_to_end(command);
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e3
    })
}

/// The peak resident memory, in MiB.
fn peak_memory(arguments: &str) -> f64 {
    remove_output();
    let mut time = quiet("time", "--quiet --format=%M --output=memory");
    run_to_end(time.arg(DDART).args(arguments.split(' ')));
    fs::read_to_string("memory")
        .unwrap()
        .trim()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}

/// Only `cover` may fail, since random games leave gaps.
fn run_to_end(command: &mut Command) {
    let is_cover = command.get_args().any(|argument| argument == "cover");
    let code = command.status().unwrap().code();
    assert!(
        code == Some(0) || is_cover && code == Some(1),
        "{command:?}"
    );
}

fn remove_output() {
    if fs::exists(OUTPUT_DIRECTORY).unwrap() {
        fs::remove_dir_all(OUTPUT_DIRECTORY).unwrap();
    }
}

fn quiet(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    // Cargo's library path would slow the start of every process alike, and hide the differences.
    command
        .env_remove("LD_LIBRARY_PATH")
        .args(arguments.split(' '))
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}
