//! The failures of the program, as distinct from the mistakes in an input.

use std::{
    io,
    path::{Path, PathBuf},
};

use ddart::{Kind, Notation, escape::escape_control_chars};
use miette::Diagnostic;

use crate::messages;

pub type Result<T = (), E = CliError> = std::result::Result<T, E>;

/// The exit statuses other than 0.
#[derive(Clone, Copy)]
pub enum ExitStatus {
    /// An invalid input, a failed test or a failed solution.
    Failure = 1,
    /// A wrong call, or something could not be read or written.
    Error = 2,
    /// Ctrl-C.
    Interrupted = 130,
}

#[derive(Debug, Diagnostic, thiserror::Error)]
pub enum CliError {
    #[error(transparent)]
    Io(#[from] io::Error),

    #[error(transparent)]
    Prompt(#[from] rustyline::error::ReadlineError),

    #[error("{}", tr!("interrupted", "중단되었습니다"))]
    Interrupted,

    #[error("{}", tr!("cannot read {name}: {cause}", "{name} 파일을 읽을 수 없습니다: {cause}", cause = messages::describe_io_error(source)))]
    Read {
        name: String,
        source: io::Error,
        /// Suggests `-e`, if the name is itself a game.
        #[help]
        help: Option<String>,
    },

    #[error("{}", tr!("cannot write {path}: {cause}", "{path} 파일을 쓸 수 없습니다: {cause}", path = path.display(), cause = messages::describe_io_error(source)))]
    Write { path: PathBuf, source: io::Error },

    #[error("{}", tr!("{path} changed after it was read, so it was left alone", "{path} 파일이 읽은 뒤에 바뀌어서 고치지 않았습니다", path = path.display()))]
    #[diagnostic(help("{}", tr!("Run the command again.", "명령을 다시 실행해 주세요.")))]
    Changed { path: PathBuf },

    #[error("{}", tr!("{name} is not UTF-8, so it was left alone. Save it as UTF-8 first", "{name} 파일은 UTF-8이 아니라서 고치지 않았습니다. 먼저 UTF-8로 저장해 주세요"))]
    NotUtf8 { name: String },

    #[error("{}", tr!("{input} and {other} would share one answer file", "{input} 파일과 {other} 파일이 정답 파일 하나를 함께 쓰게 됩니다", input = input.display(), other = other.display()))]
    #[diagnostic(help("{}", tr!("Rename one of them, or give each its own answer file in place of a link.", "둘 중 하나의 이름을 바꾸거나, 링크 대신 정답 파일을 따로 만들어 주세요.")))]
    SharedAnswerFile { input: PathBuf, other: PathBuf },

    #[error("{}", tr!("no input. Give a file, a directory or a game, as in: ddart run -e '1S2D*3T'", "입력이 없습니다. 파일, 폴더 또는 게임을 주세요. 예: ddart run -e '1S2D*3T'"))]
    NoInput,

    #[error("{}", tr!("{path}: found no input, such as a.darts, a.ddong, 1.in, input1.txt, in1.txt or 01", "{path}: a.darts, a.ddong, 1.in, input1.txt, in1.txt, 01 같은 입력 파일이 없습니다", path = path.display()))]
    NoInputInDirectory { path: PathBuf },

    #[error("{}", tr!("this command's formats are: {formats}", "이 명령에서 쓸 수 있는 형식: {formats}"))]
    UnsupportedFormat { formats: String },

    #[error("{}", tr!("{option} writes to files, so it cannot take -e, standard input or a pipe", "{option} 옵션은 파일을 고쳐 쓰므로 -e, 표준 입력, 파이프와 함께 쓸 수 없습니다"))]
    NeedsFiles { option: &'static str },

    #[error("{}", tr!("`{name}` is only for {notation}", "`{name}`: {notation}에서만 쓸 수 있습니다"))]
    OnlyFor {
        name: &'static str,
        notation: Notation,
    },

    #[error("{}", tr!("a `{kind}` game needs at least {turn_count} turns", "`{kind}` 게임에는 턴이 적어도 {turn_count}개 필요합니다"))]
    TooFewTurns { kind: Kind, turn_count: u32 },

    #[error("{}", tr!("the length of a `{kind}` game is {turn_count}", "`{kind}` 게임은 턴이 {turn_count}개입니다"))]
    FixedTurnCount { kind: Kind, turn_count: u32 },

    #[error("{}", tr!("that directory has {notation} games; keep one notation to a directory of tests", "그 폴더에는 {notation} 게임이 있습니다. 테스트 폴더 하나에는 한 가지 게임만 두세요"))]
    OtherNotationInDirectory { notation: Notation },

    #[error("{}", tr!("the inputs mix the notations: {darts} in darts and {ddong} in ddong. Cover one at a time", "다트 게임 {darts}개와 똥게임 {ddong}개가 섞여 있습니다. 한 가지씩 따로 검사해 주세요"))]
    MixedNotations { darts: usize, ddong: usize },

    #[error("{}", tr!("the inputs mix darts and ddong games; export each notation to its own directory", "입력에 다트 게임과 똥게임이 섞여 있습니다. 게임마다 다른 폴더로 내보내 주세요"))]
    MixedExport,

    #[error("{}", tr!("--stdin-filename names standard input, so give `-` or no other input", "--stdin-filename은 표준 입력의 이름입니다. `-`를 주거나 다른 입력을 빼 주세요"))]
    UnusedStdinFilename,

    #[error("{}", tr!("a worksheet has 1 to {max} questions", "학습지의 문제 수는 1부터 {max}까지입니다"))]
    WorksheetSize { max: usize },

    #[error("{}", tr!("there are not {count} different `{kind}` games that can be done by hand", "손으로 풀 만한 서로 다른 `{kind}` 게임을 {count}개 만들 수 없습니다"))]
    WorksheetKind { kind: Kind, count: usize },

    #[error("{}", tr!("{path}: found no submission", "{path}: 제출한 파일이 없습니다", path = path.display()))]
    NoSubmissionInDirectory { path: PathBuf },

    #[error("{}", tr!("{path} is larger than 16 MiB, the limit for a submission", "{path}: 제출 파일은 16 MiB까지입니다", path = path.display()))]
    SubmissionTooLarge { path: PathBuf },

    #[error("{}", tr!("{path} exists with other contents, so no note was written", "{path} 파일이 다른 내용으로 이미 있어서 오답 노트를 만들지 않았습니다", path = path.display()))]
    #[diagnostic(help("{}", tr!("Name another directory, or delete the old notes.", "다른 폴더를 지정하거나, 예전 노트를 지워 주세요.")))]
    FeedbackExists { path: PathBuf },

    #[error("{}", tr!("{name}: the column {header} may not hold the answers, so it was not overwritten", "{name}: {header} 열이 답을 적는 열인지 알 수 없어서 덮어쓰지 않았습니다"))]
    #[diagnostic(help("{}", tr!("Head the column for the answers `answer`. Add one if there is none.", "답을 적을 열의 머리글을 `정답`으로 해 주세요. 그런 열이 없으면 추가해 주세요.")))]
    UnknownAnswerHeader { name: String, header: String },

    #[error("{}", tr!("the last lesson is number {last}", "마지막 과는 {last}과입니다"))]
    NoSuchLesson { last: usize },

    #[error("{}", tr!("there is no page `{name}`; `ddart rule` lists them", "`{name}` 항목은 없습니다. `ddart rule`로 목록을 볼 수 있습니다"))]
    NoSuchPage { name: String },

    #[error("{}", tr!("only the pages `darts` and `ddong` have a diagram", "문법 그림은 `darts`와 `ddong` 항목에만 있습니다"))]
    NoDiagram,

    #[error("{}", tr!("there is no command {name}; try :help", "{name} 명령은 없습니다. :help를 입력해 보세요"))]
    NoSuchCommand { name: String },

    #[error("{}", tr!("this turn takes the crowd past 2147483647", "이 턴에서 사람 수가 2147483647명을 넘습니다"))]
    TurnOverflow,

    #[error("{}", tr!("--svg draws one game, and the input has {game_count}", "--svg는 게임 하나만 그립니다. 입력에는 게임이 {game_count}개 있습니다"))]
    SvgNeedsOneGame { game_count: usize },

    #[error("{}", tr!("--svg would overwrite {path}; name a .svg file", "--svg가 {path} 파일을 덮어쓰게 됩니다. .svg 파일 이름을 주세요", path = path.display()))]
    SvgWouldOverwrite { path: PathBuf },

    #[error("{}", tr!("name a solution file, or a command after `--`", "풀이 파일을 주거나, `--` 뒤에 명령을 적어 주세요"))]
    NoSolution,

    #[error("{}", tr!("{path}: found no solution, such as a.py, a.js, a.c, a.cpp or a.java", "{path}: a.py, a.js, a.c, a.cpp, a.java 같은 풀이 파일이 없습니다", path = path.display()))]
    NoSolutionInDirectory { path: PathBuf },

    #[error("{}", tr!("{path}: expected a .py, .js, .mjs, .ts, .c, .cpp or .java file. For anything else, give a command after `--`", "{path}: .py, .js, .mjs, .ts, .c, .cpp, .java 파일이어야 합니다. 다른 언어는 `--` 뒤에 명령으로 주세요", path = path.display()))]
    UnknownLanguage { path: PathBuf },

    #[error("{}", tr!("the fixtures hold no {notation} game", "픽스처에 {notation} 게임이 없습니다"))]
    NoFixtures { notation: Notation },

    #[error("{}", tr!("cannot start `{program}`: {cause}", "`{program}` 프로그램을 실행할 수 없습니다: {cause}", cause = messages::describe_io_error(source)))]
    Spawn {
        program: String,
        source: io::Error,
        /// Says to install the program, if it was not found.
        #[help]
        help: Option<String>,
    },

    #[error("{}", tr!("`{program}` does not work here, or is too old. Install {required} or later and put it first on your PATH, or give another command after `--`", "`{program}` 프로그램이 동작하지 않거나 너무 오래되었습니다. {required} 이상을 설치해 PATH 맨 앞에 넣거나, `--` 뒤에 다른 명령을 주세요"))]
    UnusableTool {
        program: String,
        required: &'static str,
        /// The start of what the tool printed.
        #[help]
        output: String,
    },
}

impl CliError {
    pub fn read(name: impl ToString, source: io::Error) -> Self {
        Self::Read {
            name: name.to_string(),
            source,
            help: None,
        }
    }

    pub fn write(path: &Path, source: io::Error) -> Self {
        let path = path.to_owned();
        Self::Write { path, source }
    }

    pub fn exit_status(&self) -> ExitStatus {
        match self {
            Self::Interrupted => ExitStatus::Interrupted,
            Self::NoInputInDirectory { .. } | Self::MixedNotations { .. } | Self::MixedExport => {
                ExitStatus::Failure
            }
            _ => ExitStatus::Error,
        }
    }

    /// `error: MESSAGE`, then each line of the help, with control characters escaped.
    pub fn render(&self) -> String {
        let help = self.help().map(|help| help.to_string()).unwrap_or_default();
        let message = messages::error(escape_control_chars(&self.to_string()));
        help.lines().fold(message, |text, line| {
            text + "\n  " + &escape_control_chars(line)
        })
    }
}
