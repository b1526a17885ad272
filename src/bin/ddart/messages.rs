//! The messages of the commands, in English and Korean. Those of failures are in `error`.

use std::{
    fmt::Display,
    io::{self, ErrorKind},
    path::PathBuf,
    process::ExitStatus,
    sync::atomic::{AtomicBool, Ordering},
};

use ddart::{Lang, escape::escape_control_chars};

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

pub fn set_lang(lang: Lang) {
    IS_KOREAN.store(lang == Lang::Ko, Ordering::Relaxed);
}

pub fn get_lang() -> Lang {
    if IS_KOREAN.load(Ordering::Relaxed) {
        Lang::Ko
    } else {
        Lang::En
    }
}

/// The language of `locale`, such as `ko-KR`, if ddart has it.
pub fn parse_locale(locale: &str) -> Option<Lang> {
    match locale.split(['-', '_']).next()? {
        "C" | "POSIX" => Some(Lang::En),
        name => name.to_lowercase().parse().ok(),
    }
}

/// `format!` with one of two translations, chosen by the language of the process.
macro_rules! tr {
    ($en:literal, $ko:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $crate::messages::get_lang() {
            ddart::Lang::En => format!($en $(, $name = $value)*),
            ddart::Lang::Ko => format!($ko $(, $name = $value)*),
        }
    };
}

/// Declares a function for each message.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) => $en:literal, $ko:literal;)*) => {
        $(pub fn $name($($argument: impl Display),*) -> String {
            tr!($en, $ko)
        })*
    };
}

messages! {
    error(message) => "error: {message}", "오류: {message}";
    not_shown(count) => "{count} more not shown; --max-errors N shows more", "진단 {count}개는 표시하지 않았습니다. --max-errors N으로 더 볼 수 있습니다";
    formatted(path) => "formatted {path}", "{path}: 표준 표기로 고쳤습니다";
    would_format(path) => "would format {path}", "{path}: 표준 표기가 아닙니다";
    did_you_mean_inline(game) => "did you mean `-e '{game}'`?", "혹시 `-e '{game}'` 아닌가요?";

    tested(passed, failed) => "{passed} passed, {failed} failed", "통과 {passed}개, 실패 {failed}개";
    expected_but(expected, answer) => "expected {expected}, but the answer is {answer}", "적은 답은 {expected}, 정답은 {answer}입니다";
    unreadable() => "the file cannot be read", "파일을 읽을 수 없습니다";
    replaced(position, old, new) => "{position}: changed {old} to {new}", "{position}: 고쳤습니다: {old} → {new}";
    removed(position, old) => "{position}: removed {old}", "{position}: 지웠습니다: {old}";
    added(path, line, answer) => "{path}:{line}: added {answer}", "{path}:{line}: 답 추가: {answer}";
    changed(path, line, old, new) => "{path}:{line}: changed {old} to {new}", "{path}:{line}: 답 수정: {old} → {new}";

    seed(seed) => "seed: {seed}", "시드: {seed}";
    bad_turns() => "expected N or A..B, from 1 to 100000", "1부터 100000까지의 N 또는 A..B여야 합니다";
    bad_seconds() => "expected seconds, more than 0 and at most 1000000", "0보다 크고 1000000 이하인 초 단위 수여야 합니다";
    wrote_pairs(count, directory) => "pairs written to {directory}: {count}", "{directory} 폴더에 {count}쌍을 만들었습니다";
    skipped_duplicates(count) => "duplicate games skipped: {count}", "중복되어 건너뛴 게임: {count}개";

    missing() => "MISSING", "없음";
    survives(label) => "SURVIVES: {label}", "못 잡음: {label}";
    games_covered(games) => "Games: {games}.", "게임은 {games}개입니다.";
    turns_covered(fewest, most) => "Turns: {fewest} to {most}.", "턴 수는 {fewest}부터 {most}까지입니다.";
    answers_covered(low, high) => "Answers: {low} to {high}.", "답은 {low}부터 {high}까지입니다.";
    duplicates(count, first) => "Duplicates: {count}, the first at {first}.", "중복된 게임이 {count}개 있습니다(처음: {first}).";
    no_duplicates() => "No duplicates.", "중복된 게임은 없습니다.";
    no_gaps() => "Every kind is there, and every known misreading is caught.", "모든 종류의 게임이 있고, 알려진 실수를 모두 잡아냅니다.";
    gaps(missing, surviving) => "Kinds missing: {missing}. Misreadings that survive: {surviving}. This makes the games that fill the gaps:",
        "빠진 종류가 {missing}가지, 잡지 못하는 실수가 {surviving}가지입니다. 다음 명령으로 빈틈을 채울 게임을 만들 수 있습니다.";

    lacks_standard(compiler, standard) => "This `{compiler}` is too old for -std={standard}. If the code needs that standard, install a newer one.",
        "이 `{compiler}` 컴파일러는 오래되어 -std={standard} 표준을 지원하지 않습니다. 그 표준이 필요한 코드라면 새 버전을 설치해 주세요.";
    how_to_install() => "Install it and put it on your PATH, or give another command after `--`",
        "설치한 뒤 PATH에 넣거나, `--` 뒤에 다른 명령을 주세요";
    saved_as(path) => "Saved as {path}", "저장했습니다: {path}";
    judge_one_for_more() => "Judge one solution alone to see why it fails.", "파일을 하나만 채점하면 왜 틀리는지도 보여 줍니다.";

    course_score(right, asked) => "{right} of {asked} right at the first try.", "{asked}문제 중 {right}문제를 한 번에 맞혔습니다.";
    repl_greeting() => "Type a game, such as 1S2D*3T or +5 *2. Type :help for help.", "1S2D*3T나 +5 *2 같은 게임을 입력하세요. 도움말은 :help입니다.";
    repl_no_game() => "Type a game first, or give one, as in :tree 1S2D*3T", "먼저 게임을 입력하거나, :tree 1S2D*3T처럼 게임을 함께 적어 주세요.";
    repl_help() => "\
Type one game a line, in either notation:
  1S2D*3T             a dart game
  +5 *2  +4 *2        a ddong game, with all its turns on the line
  3                   the count of a ddong game whose turns come next
Commands:
  :tree [GAME]        the syntax tree of the last game, or of this one
  :rule [PAGE]        the rules of darts or ddong, or the page of a diagnostic
  :help               this text
  q                   leave; so does Ctrl-D. Ctrl-C drops the game being typed",
"\
한 줄에 게임 하나를 입력하세요. 두 표기 모두 됩니다.
  1S2D*3T             다트 게임
  +5 *2  +4 *2        똥게임 (모든 턴을 한 줄에)
  3                   똥게임의 턴 수 (턴은 다음 줄부터)
명령:
  :tree [게임]        방금 입력한 게임이나 이 게임의 구문 트리
  :rule [항목]        darts나 ddong의 규칙, 또는 진단 코드의 설명
  :help               이 도움말
  q                   끝내기 (Ctrl-D도 같습니다. Ctrl-C는 입력 중인 게임을 지웁니다)";
    type_turn_again(number) => "The game so far is kept. Type turn {number} again.", "앞에서 입력한 턴은 그대로 있습니다. {number}번째 턴을 다시 입력해 주세요.";

    kind_columns() => "kind|games|the game has", "종류|게임 수|설명";
    misreading_columns() => "misreading|first caught by", "실수|처음 잡은 게임";
    judgement_columns() => "solution|verdict|games|detail", "풀이|판정|게임 수|내용";
}

/// Splits one of the `_columns` messages into a table's header.
pub fn split_columns(columns: &str) -> Vec<String> {
    columns.split('|').map(String::from).collect()
}

/// The operating system's own messages are English, except on Windows.
pub fn describe_io_error(error: &io::Error) -> String {
    let korean = match error.kind() {
        _ if get_lang() != Lang::Ko => return error.to_string(),
        ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "권한이 없거나 읽기 전용입니다"
        }
        ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
        ErrorKind::NotADirectory => "폴더가 아닙니다",
        ErrorKind::AlreadyExists => "같은 이름의 파일이 이미 있습니다",
        ErrorKind::StorageFull => "저장 공간이 부족합니다",
        _ => return error.to_string(),
    };
    korean.to_owned()
}

/// Windows reports a crash only as a number, and MinGW's checks end a program with no message.
pub fn describe_exit_status(status: ExitStatus) -> String {
    match status.code().map(i32::cast_unsigned) {
        Some(0xC000_0005) => tr!(
            "{status}, a bad memory access",
            "{status}, 잘못된 메모리 접근"
        ),
        Some(0xC000_001D) => tr!(
            "{status}, an index out of bounds, a signed overflow or other undefined behaviour",
            "{status}, 배열 범위 초과나 정수 오버플로 같은 정의되지 않은 동작"
        ),
        Some(0xC000_0094) => tr!("{status}, a division by zero", "{status}, 0으로 나눔"),
        Some(0xC000_00FD) => tr!("{status}, a stack overflow", "{status}, 스택 오버플로"),
        _ => status.to_string(),
    }
}

/// `1 game`, `2 games`.
fn pluralize(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn summarize_check(inputs: usize, games: usize, errors: usize, warnings: usize) -> String {
    let counts = [
        (games, "game"),
        (inputs, "input"),
        (errors, "error"),
        (warnings, "warning"),
    ];
    let [all_games, all_inputs, all_errors, all_warnings] =
        counts.map(|(count, noun)| pluralize(count, noun));
    tr!(
        "checked {all_games} in {all_inputs}: {all_errors}, {all_warnings}",
        "입력 {inputs}개에서 게임 {games}개 검사: 오류 {errors}개, 경고 {warnings}개"
    )
}

/// How many files were skipped, with the first few by name. `None` if there are none.
pub fn list_skipped_files<'a>(paths: impl Iterator<Item = &'a PathBuf> + Clone) -> Option<String> {
    const MAX_NAMES: usize = 3;
    let count = paths.clone().count();
    let names = paths
        .take(MAX_NAMES)
        .map(|path| escape_control_chars(&path.to_string_lossy()));
    let names: Vec<_> = names
        .chain((count > MAX_NAMES).then(|| "…".to_owned()))
        .collect();
    let (files, names) = (pluralize(count, "other file"), names.join(", "));
    (count > 0).then(|| {
        tr!(
            "{files} passed over: {names}",
            "읽지 않은 파일 {count}개: {names}"
        )
    })
}
