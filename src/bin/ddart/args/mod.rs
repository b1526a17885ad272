//! The command line, with its help in both languages.

mod values;

use std::{ffi::OsString, num::NonZeroUsize, ops::RangeInclusive, path::PathBuf, time::Duration};

use clap::{Args, ColorChoice, Parser, Subcommand, value_parser};
use ddart::{Kind, Lang, Notation};
pub use values::{Format, Layout, list_formats};
use values::{parse_name, parse_notation, parse_seconds, parse_turns};

use crate::messages::get_lang;

fn help(en: &'static str, ko: &'static str) -> &'static str {
    if get_lang() == Lang::Ko { ko } else { en }
}

macro_rules! examples {
    ($($line:literal),*) => { help(concat!("Examples:", $("\n  ddart ", $line),*), concat!("예:", $("\n  ddart ", $line),*)) };
}

#[derive(Parser)]
#[command(
    name = "ddart",
    bin_name = "ddart",
    version,
    arg_required_else_help = true
)]
#[command(about = help(
    "Run, check and learn the dart game (1S2D*3T) and the ddong game (+5 *2)",
    "다트 게임(1S2D*3T)과 똥게임(+5 *2)을 계산하고, 검사하고, 배웁니다",
))]
#[command(after_help = help(
    "Start here:\n  ddart run -e '1S2D*3T'          get an answer\n  ddart learn                     learn both games\n  ddart check FILE                find the mistakes in an input\n  ddart judge darts solution.py   find out why a solution is wrong",
    "처음이라면:\n  ddart run -e '1S2D*3T'          답 구하기\n  ddart learn                     두 게임 배우기\n  ddart check FILE                입력의 실수 찾기\n  ddart judge darts solution.py   풀이가 틀린 이유 찾기",
))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(next_help_heading = help("Common options", "공통 옵션"))]
pub struct Common {
    #[arg(long, global = true, value_enum, default_value = "human")]
    #[arg(help = help("Output format", "출력 형식"))]
    pub format: Format,
    #[arg(long, global = true, value_name = "en|ko", hide_possible_values = true)]
    #[arg(help = help("Language [default: the system's]", "언어 [기본값: 시스템 언어]"))]
    #[arg(value_parser = parse_name(&Lang::ALL, Lang::name))]
    pub lang: Option<Lang>,
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", help = help("Colour", "색"))]
    pub color: ColorChoice,
    #[arg(long, global = true, value_name = "N", help = help("Threads [default: one a core]", "스레드 수 [기본값: 코어 수]"))]
    pub jobs: Option<NonZeroUsize>,
    #[arg(long, global = true, value_name = "N")]
    #[arg(help = help("Diagnostics to show [default: 20; 100000 for short, json and github]", "보여 줄 진단 수 [기본값: 20, short, json, github는 100000]"))]
    pub max_errors: Option<usize>,
}

#[derive(Subcommand, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[command(defer = true)]
pub enum Command {
    #[command(about = help("Print each game's answer", "게임마다 답을 출력합니다"))]
    #[command(after_help = examples!("run -e '1S2D*3T'", "run < input.txt", "run --format json games"))]
    Run(Inputs),

    #[command(about = help("Report every mistake", "모든 실수를 찾아 알려 줍니다"))]
    #[command(after_help = examples!("check games.darts", "check --fix games.darts", "check --strict --format short tests"))]
    Check {
        #[command(flatten)]
        inputs: Inputs,
        #[arg(long, help = help("Also demand judge format", "채점 형식인지도 검사합니다"))]
        strict: bool,
        #[arg(long, help = help("Correct the mistakes that have one clear correction", "고칠 방법이 분명한 실수는 파일에서 바로 고칩니다"))]
        fix: bool,
    },

    #[command(about = help("Rewrite in canonical spelling", "표준 표기로 고쳐 씁니다"))]
    #[command(after_help = examples!("fmt games.ddong", "fmt --check tests"))]
    Fmt {
        #[command(flatten)]
        inputs: Inputs,
        #[arg(long, help = help("Show the difference and change nothing", "고치지 않고 차이만 보여 줍니다"))]
        check: bool,
    },

    #[command(about = help("Compare answers with the expected ones", "적어 둔 답이 정답인지 채점합니다"))]
    #[command(after_help = examples!("test -e '1S2D*3T => 37'", "test --summary tests", "test --format junit tests > report.xml"))]
    Test {
        #[command(flatten)]
        inputs: Inputs,
        #[arg(long, help = help("Write missing and wrong answers", "없거나 틀린 답을 파일에 적습니다"))]
        bless: bool,
        #[arg(long, help = help("Give a row for each input, then totals; csv does too", "입력마다 한 줄씩 채점 결과를 보여 줍니다. csv 형식도 같습니다"))]
        summary: bool,
    },

    #[command(about = help("Say how strong a set of tests is", "테스트가 얼마나 빈틈없는지 알려 줍니다"))]
    #[command(after_help = examples!("cover tests", "cover --format json games.darts"))]
    Cover(Inputs),

    #[command(about = help("Write valid games", "올바른 게임을 만듭니다"))]
    #[command(after_help = examples!("gen darts --worksheet --seed 7", "gen ddong --suite --out tests", "gen ddong --kind needs-skip --turns 5..50 --count 20 --out tests"))]
    Gen(Gen),

    #[command(about = help("Turn fixtures into numbered pairs in judge format", "픽스처를 채점 형식의 번호 붙은 파일 쌍으로 내보냅니다"))]
    #[command(after_help = examples!("export games.ddong --out tests", "export fixtures --out data/secret --layout kattis"))]
    Export {
        #[command(flatten)]
        inputs: Inputs,
        #[arg(long, value_name = "DIR", help = help("Write the pairs here", "파일 쌍을 이 폴더에 만듭니다"))]
        out: PathBuf,
        #[arg(long, help = describe_layouts())]
        layout: Option<Layout>,
    },

    #[command(about = help("Grade a class against a worksheet", "학생들이 낸 답을 학습지에 맞춰 채점합니다"))]
    #[command(after_help = examples!("grade sheet.darts class", "grade sheet.darts responses.csv --format csv > grades.csv", "grade sheet.ddong class --feedback notes"))]
    Grade(Grade),

    #[command(about = help("Show the working", "풀이 과정을 보여 줍니다"))]
    #[command(after_help = examples!("explain -e '1D#2S*3S'", "explain --svg chart.svg -e '+5 *2  +4 *2  -5 /2'"))]
    Explain {
        #[command(flatten)]
        inputs: Inputs,
        #[arg(long, help = help("Show every turn of a long game", "긴 게임도 모든 턴을 보여 줍니다"))]
        full: bool,
        #[arg(long, value_name = "FILE", help = help("Also draw the game", "게임을 그림으로도 저장합니다"))]
        svg: Option<PathBuf>,
    },

    #[command(about = help("Show the syntax tree", "구문 트리를 보여 줍니다"))]
    #[command(after_help = examples!("parse -e '1S2D*3T'", "parse --format json games.ddong"))]
    Parse {
        #[command(flatten)]
        inputs: Inputs,
        #[arg(long, help = help("Show every turn of a long game", "긴 게임도 모든 턴을 보여 줍니다"))]
        full: bool,
    },

    #[command(about = help("Show a game's rules, or a diagnostic's page", "게임 규칙이나 진단 코드의 설명을 보여 줍니다"))]
    #[command(after_help = examples!("rule", "rule darts", "rule darts --svg grammar.svg", "rule ddong --grammar", "rule bad-bonus"))]
    Rule {
        #[arg(help = help("darts, ddong or a code; with none, the list", "darts, ddong 또는 진단 코드. 생략하면 목록"))]
        page: Option<String>,
        #[arg(long, help = help("Show a game's full grammar", "게임의 문법 전체를 보여 줍니다"))]
        grammar: bool,
        #[arg(long, value_name = "FILE", requires = "page", help = help("Also draw the game's grammar", "게임의 문법을 그림으로도 저장합니다"))]
        svg: Option<PathBuf>,
    },

    #[command(about = help("Type games and see their working", "게임을 입력하며 풀이를 봅니다"), after_help = examples!("repl"))]
    Repl {
        #[arg(long, help = help("The notation [default: each line's own]", "표기 [기본값: 줄마다 판별]"))]
        #[arg(value_parser = parse_notation())]
        game: Option<Notation>,
    },

    #[command(about = help("Take lessons with questions", "문제를 풀며 표기를 배웁니다"))]
    #[command(after_help = examples!("learn", "learn ddong --lesson 3"))]
    Learn {
        #[arg(help = help("The course [default: both]", "배울 게임 [기본값: 둘 다]"))]
        #[arg(value_parser = parse_notation())]
        game: Option<Notation>,
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
        #[arg(help = help("Take only this lesson", "이 과만 배웁니다"))]
        lesson: Option<u8>,
        #[arg(long, help = help("Ask the same questions again", "같은 문제를 다시 냅니다"))]
        seed: Option<u64>,
    },

    #[command(about = help("Find a small game that a solution gets wrong", "풀이가 틀리는 작은 반례를 찾습니다"))]
    #[command(before_help = help("This runs the given code with your rights. It is no sandbox.", "주어진 코드를 사용자 권한으로 실행합니다. 샌드박스가 아닙니다."))]
    #[command(after_help = examples!("judge darts solution.py", "judge ddong --fixtures tests --only-fixtures *.cpp", "judge ddong -- ./a.out"))]
    Judge(Judge),

    #[command(about = help("Run the language server for an editor", "편집기용 언어 서버를 실행합니다"), after_help = examples!("server"))]
    Server,

    #[command(about = help("Print shell completions", "셸 자동 완성 스크립트를 출력합니다"))]
    #[command(after_help = examples!("completions bash > ~/.local/share/bash-completion/completions/ddart"))]
    Completions { shell: clap_complete::Shell },
}

impl Command {
    /// The output formats that it has with its options.
    pub fn formats(&self) -> &'static [Format] {
        match self {
            Self::Test { summary: true, .. } => &[Format::Human, Format::Json, Format::Csv],
            Self::Gen(options) if !options.worksheet => &[Format::Human],
            _ => list_formats(self.into()),
        }
    }
}

#[derive(Args)]
pub struct Inputs {
    #[arg(value_name = "INPUT", help = help("A file, a directory or - [default: standard input]", "파일, 폴더 또는 - [기본값: 표준 입력]"))]
    pub paths: Vec<PathBuf>,
    #[arg(short = 'e', value_name = "TEXT", allow_hyphen_values = true, help = help("A game, inline", "게임을 직접 적습니다"))]
    pub texts: Vec<String>,
    #[arg(long, help = help("The notation [default: by extension, else by content]", "표기 [기본값: 확장자, 없으면 내용으로 판별]"))]
    #[arg(value_parser = parse_notation())]
    pub game: Option<Notation>,
    #[arg(long, value_name = "PATH", help = help("Read standard input as if it were this file", "표준 입력을 이 파일의 내용으로 읽습니다"))]
    pub stdin_filename: Option<PathBuf>,
}

#[derive(Args)]
pub struct Gen {
    #[arg(value_parser = parse_notation())]
    pub game: Notation,
    #[arg(long, value_name = "N", help = help("How many games [default: 1; 10 on a worksheet]", "게임 수 [기본값: 1, 학습지는 10]"))]
    pub count: Option<u64>,
    #[arg(long, help = help("Make the same games again [default: chosen and shown]", "같은 게임을 다시 만듭니다 [기본값: 임의로 정해 표시]"))]
    pub seed: Option<u64>,
    #[arg(long, value_parser = parse_name(Kind::ALL, Kind::name), default_value = "any")]
    #[arg(help = help("What each game has. Those from zero to lowest are for darts, and the rest for ddong", "게임의 종류. zero부터 lowest까지는 darts용, 나머지는 ddong용"))]
    pub kind: Kind,
    #[arg(long, value_name = "N|A..B", value_parser = parse_turns, help = help("Turns in a ddong game [default: 3..12]", "똥게임의 턴 수 [기본값: 3..12]"))]
    pub turns: Option<RangeInclusive<u32>>,
    #[arg(long, help = help("Put each game's answer after it", "게임마다 답을 함께 적습니다"))]
    pub answers: bool,
    #[arg(long, conflicts_with = "count", help = help("Every dart game", "가능한 모든 다트 게임"))]
    pub all: bool,
    #[arg(long, conflicts_with_all = ["count", "kind", "turns", "all", "seed"])]
    #[arg(help = help("A strong set of tests; with --out, only what those there lack", "빈틈없는 테스트 묶음. --out을 주면 그 폴더에 없는 것만 만듭니다"))]
    pub suite: bool,
    #[arg(long, conflicts_with_all = ["turns", "all", "suite", "out"])]
    #[arg(help = help("Numbered questions from easy to hard; with --answers, the key", "쉬운 문제부터 번호를 매긴 학습지. --answers를 주면 정답지"))]
    pub worksheet: bool,
    #[arg(long, value_name = "DIR", help = help("Write numbered .in/.out pairs here", "번호 붙은 .in/.out 쌍을 이 폴더에 만듭니다"))]
    pub out: Option<PathBuf>,
    #[arg(long, requires = "out", help = describe_layouts())]
    pub layout: Option<Layout>,
}

fn describe_layouts() -> &'static str {
    help(
        "Name a pair 1.in and 1.out, 1.in and 1.ans, or 01 and 01.a [default: as in the directory]",
        "파일 쌍의 이름: 1.in과 1.out, 1.in과 1.ans, 01과 01.a [기본값: 폴더에 있는 방식]",
    )
}

#[derive(Args)]
pub struct Grade {
    #[arg(help = help("The fixture file with the questions", "문제가 적힌 학습지 파일"))]
    pub worksheet: PathBuf,
    #[arg(value_name = "SUBMISSION", required = true)]
    #[arg(help = help("A student's text file, a form's CSV export, or a directory of them", "학생이 낸 텍스트 파일, 설문지에서 내려받은 CSV, 또는 그런 파일이 든 폴더"))]
    pub submissions: Vec<PathBuf>,
    #[arg(long, value_name = "DIR", help = help("Write a Markdown note for each student here", "학생마다 오답 노트를 마크다운 파일로 이 폴더에 만듭니다"))]
    pub feedback: Option<PathBuf>,
}

#[derive(Args)]
pub struct Judge {
    #[arg(value_parser = parse_notation())]
    pub game: Notation,
    #[arg(value_name = "SOLUTION", help = help("A .py, .js, .mjs, .ts, .c, .cpp or .java file, or a directory of them", ".py, .js, .mjs, .ts, .c, .cpp, .java 파일이나 그런 파일이 든 폴더"))]
    pub solutions: Vec<PathBuf>,
    #[arg(last = true, help = help("Any command that reads one game and prints its answer", "게임 하나를 읽고 답을 출력하는 명령"))]
    pub command: Vec<OsString>,
    #[arg(long, requires = "command", help = help("The command answers many dart games, one a line", "명령이 다트 게임을 한 줄에 하나씩 여러 개 읽고 답합니다"))]
    pub batch: bool,
    #[arg(long, value_name = "PATH", help = help("Try your own games first", "직접 만든 게임부터 시험합니다"))]
    pub fixtures: Vec<PathBuf>,
    #[arg(long, requires = "fixtures", help = help("Try no other games", "다른 게임은 시험하지 않습니다"))]
    pub only_fixtures: bool,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = help("CPU time for one game [default: twice the contest's for a ddong source file, else 10]", "게임 하나에 쓸 수 있는 CPU 시간 [기본값: 똥게임 소스 파일은 백준 제한의 2배, 그 밖에는 10]"))]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", help = help("Memory for one game [default: the contest's for a ddong source file, else none]", "게임 하나에 쓸 수 있는 메모리 [기본값: 똥게임 소스 파일은 백준 제한, 그 밖에는 없음]"))]
    pub memory_limit: Option<std::num::NonZeroU32>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(help = help("Time for the search [default: 3 to 7; 120 to try every dart game]", "탐색 시간 [기본값: 3~7, 모든 다트 게임 시험은 120]"))]
    pub budget: Option<Duration>,
    #[arg(long, help = help("Repeat a search", "같은 탐색을 되풀이합니다"))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "DIR", help = help("Keep the counterexample as an .in/.out pair", "반례를 .in/.out 쌍으로 저장합니다"))]
    pub save: Option<PathBuf>,
}
