//! The words of `judge`.

use super::{Fault, Obstacle, Symptom, Tally, Verdict};
use crate::{
    Kind, Lang,
    escape::{escape_control_chars, truncate_chars},
    messages::counted,
};

messages! {
    right_on_every_game(games) => "right on all {games} games", "가능한 게임 {games}개를 모두 맞혔습니다";
    keeps_state() => "It went wrong only when called again in the same process, so it keeps state between calls, perhaps in a global. The contest starts afresh for each game, so the search went on that way.",
        "같은 프로세스에서 다시 호출할 때에만 틀렸습니다. 전역 변수 등에 호출 사이의 상태가 남는 것 같습니다. 채점 사이트는 게임마다 새로 실행하므로 그 방식으로 탐색을 이어 갔습니다.";
    fresh_processes() => "keeps state between calls", "호출 사이에 상태가 남음";
    is_intermittent() => "It failed on the game below once, and not when the same games were played again, so its answers depend on chance or on the time.",
        "아래 게임에서 한 번 틀렸지만, 같은 게임들을 다시 실행했을 때는 그렇지 않았습니다. 답이 난수나 시각에 따라 달라집니다.";
    only_sometimes() => "fails only sometimes", "가끔만 틀림";
    usage(seconds, megabytes, max_seconds, max_megabytes) => "slowest game {seconds} s, peak memory {megabytes} MB (the contest allows {max_seconds} s and {max_megabytes} MB)",
        "최대 시간 {seconds}초, 최대 메모리 {megabytes} MB (백준의 제한은 {max_seconds}초, {max_megabytes} MB)";

    counterexample() => "Counterexample:", "반례:";
    more_lines(lines) => "… {lines} more lines", "… {lines}줄 생략";
    how_to_save() => "`--save DIR` keeps the whole game.", "`--save DIR`로 게임 전체를 저장할 수 있습니다.";
    how_to_judge_a_program() => "For a whole program, give its command after `--`.", "입력을 직접 읽는 프로그램이라면 `--` 뒤에 실행 명령을 주세요.";
    expected_and_got(expected, got) => "expected: {expected}\n     got: {got}", "   정답: {expected}\n내 출력: {got}";
    fails_on(game, expected, got) => "{game}: expected {expected}, got {got}", "{game}: 정답 {expected}, 내 출력 {got}";
    nothing() => "(nothing)", "(없음)";
    not_smallest() => "There was no time to try every smaller game, so one may fail too.", "더 작은 게임을 다 시험해 보지는 못했습니다. 더 작은 반례가 있을 수도 있습니다.";
    still_running() => "It was still running at the time limit.", "제한 시간 안에 끝나지 않았습니다.";
    stalled() => "The wall clock stopped it twice, with CPU time left. It waits for something, such as more input, or the machine is very busy.",
        "CPU 시간은 남았지만 끝나지 않아 두 번 모두 중단했습니다. 입력 등을 기다리고 있거나, 컴퓨터가 매우 바쁜 상태입니다.";
    stalled_at(turns) => "It did not end on a game of {turns} turns.", "턴이 {turns}개인 게임에서 끝나지 않았습니다.";
    too_much_memory() => "It used more memory than the limit.", "메모리를 제한보다 많이 썼습니다.";
    too_much_memory_at(turns) => "It used more memory than the limit on a game of {turns} turns. Two numbers are all that a turn needs to keep.",
        "턴이 {turns}개인 게임에서 메모리를 제한보다 많이 썼습니다. 턴마다 기억할 값은 두 개면 충분합니다.";
    runs_on() => "The answer is right, but the program had not ended at the time limit.", "답은 맞지만 프로그램이 제한 시간 안에 끝나지 않았습니다.";
    bad_exit() => "The answer is right, but the exit status is not 0.", "답은 맞지만 종료 코드가 0이 아닙니다.";
    end_of_errors() => "Its error output:", "오류 메시지:";

    only_with(kinds) => "only with {kinds}", "틀린 게임의 공통점: {kinds}";
    nearby() => "One change away is a game that it gets right:", "한 군데만 바꾼 게임은 맞힙니다.";
    is_wrong() => "wrong", "틀림";
    is_right() => "right", "맞음";

    too_slow_at(turns) => "It was still running at the time limit on a game of {turns} turns.", "턴이 {turns}개인 게임에서 제한 시간 안에 끝나지 않았습니다.";
    over_the_limit() => "over the limit", "시간 초과";
    time_grew(half, whole, factor) => "From {half} turns to {whole}, its time grew {factor} times.", "턴이 {half}개에서 {whole}개로 늘 때 시간은 {factor}배가 되었습니다.";
    slow_but_linear() => "That is in step with the turns, so the method is fast enough, but each turn is slow. Look for costly calls such as `eval`, or on a slow machine raise the time limit.",
        "턴 수에 비례하므로 풀이 방법은 충분히 빠르지만, 한 턴을 처리하는 데 오래 걸립니다. `eval`처럼 느린 호출이 없는지 살펴보고, 느린 기기라면 제한 시간을 늘려 보세요.";
    one_pass() => "A game can have 100,000 turns, so twice the turns should take only twice the time.",
        "턴은 100,000개까지 나올 수 있습니다. 턴이 2배가 되면 시간도 2배만 걸리도록 풀어야 합니다.";
}

columns! {
    timing_columns => "turns", "턴 수" | "seconds", "시간(초)";
}

impl Lang {
    pub(crate) fn no_counterexample(self, count: usize) -> String {
        let games = counted(count, "game");
        say!(
            self,
            "no counterexample in {games}",
            "게임 {count}개에서 반례를 찾지 못했습니다"
        )
    }

    pub(crate) fn wrong_on(self, Tally { tried, wrong }: Tally) -> String {
        translate!(self, wrong * 100 / tried.max(1);
            100 => "It fails on all {tried} games of a sample.", "시험해 본 게임 {tried}개를 모두 틀렸습니다.";
            0 => "It fails on {wrong} of a sample of {tried} games.", "시험해 본 게임 {tried}개 중 {wrong}개를 틀렸습니다.";
            percent => "It fails on {wrong} of a sample of {tried} games ({percent}%).", "시험해 본 게임 {tried}개 중 {wrong}개({percent}%)를 틀렸습니다.";
        )
    }

    /// `such` counts the games of those kinds, and `others` the rest.
    pub(crate) fn every_failure_has(self, kinds: String, such: Tally, others: usize) -> String {
        translate!(self, such.tried - such.wrong;
            0 => "Every one has {kinds}, and it is right on all the other {others}.",
                "틀린 게임의 공통점은 {kinds}입니다. 나머지 {others}개는 모두 맞혔습니다.";
            right => "Every one has {kinds}. It is right on all {others} games without that, and on {right} with it.",
                "틀린 게임의 공통점은 {kinds}입니다. 여기에 해당하지 않는 게임 {others}개는 모두 맞혔고, 해당하는 게임도 {right}개는 맞혔습니다.";
        )
    }

    pub(crate) fn all_of(self, kinds: &[Kind]) -> String {
        let phrases: Vec<_> = kinds.iter().map(|kind| kind.describe(self)).collect();
        match self {
            Self::En => phrases.join(", and "),
            // Without quotes, several long noun phrases run together.
            Self::Ko => format!("‘{}’", phrases.join("’, ‘")),
        }
    }
}

impl Verdict {
    /// The verdict in words, for people.
    pub fn describe(self, lang: Lang) -> String {
        translate!(lang, self;
            Self::Accepted => "accepted", "맞았습니다";
            Self::WrongAnswer => "wrong answer", "틀렸습니다";
            Self::RuntimeError => "runtime error", "런타임 에러";
            Self::TimeLimit => "time limit exceeded", "시간 초과";
            Self::MemoryLimit => "memory limit exceeded", "메모리 초과";
            Self::CompileError => "compile error", "컴파일 에러";
        )
    }
}

impl Symptom {
    /// What is wrong and what to look at, as whole sentences.
    pub fn describe(self, lang: Lang) -> String {
        translate!(lang, self;
            Self::NoAnswer => "It prints nothing. It should read the game from standard input and print the answer.",
                "아무것도 출력하지 않습니다. 표준 입력에서 게임을 읽고 답을 출력해야 합니다.";
            Self::ReturnsNothing => "It returns nothing. The score must be given with `return`, not printed.",
                "아무 값도 반환하지 않습니다. 점수는 출력하지 말고 `return`으로 돌려주어야 합니다.";
            Self::ReturnsArray => "It returns an array. It should return one number, the total.",
                "배열을 반환하고 있습니다. 합계인 수 하나를 반환해야 합니다.";
            Self::ReturnsText => "It returns text. It should return a number.",
                "문자열을 반환하고 있습니다. 수를 반환해야 합니다.";
            Self::NotANumber => "What it returns is not a number.", "수가 아닌 값을 반환하고 있습니다.";
            Self::ExtraOutput => "The right answer is there, beside other output such as a prompt or a debug line. Print the answer alone.",
                "정답은 들어 있지만, 입력 안내나 디버그 출력 같은 다른 내용이 함께 나옵니다. 답만 출력해야 합니다.";
            Self::DecimalPoint => "The number is right, but it must be printed as an integer, with no decimal point.",
                "값은 맞습니다. 소수점 없이 정수로 출력해야 합니다.";
            Self::MisspeltGameOver => "It sees that the game is over, but must print exactly `ddong game`.",
                "게임 오버는 제대로 알아냈습니다. 철자를 `ddong game`과 똑같이 출력해야 합니다.";
            Self::UninitializedVariable => "It reads a variable or an array element that was never given a value. That may be 0 on one machine and anything on another, so initialize it.",
                "값을 넣은 적 없는 변수나 배열 원소를 읽고 있습니다. 어떤 환경에서는 0이고 다른 환경에서는 아무 값이나 될 수 있으니 초기화해 주세요.";
            Self::SameAnswer => "It gives the same answer whatever the game.", "어떤 게임을 주어도 같은 답을 냅니다.";
        )
    }
}

impl Obstacle {
    /// What stopped it, as whole sentences. `None` where the compiler has said it.
    pub fn describe(&self, lang: Lang) -> Option<String> {
        let (seconds, names) = match self {
            Self::Compiler(_) => return None,
            Self::SlowBuild(time) => (time.as_secs(), String::new()),
            Self::SeveralClasses(names) | Self::NoFunction(names) => {
                (0, escape_control_chars(&truncate_chars(names, 200)))
            }
            _ => (0, String::new()),
        };
        Some(translate!(lang, self;
            Self::Compiler(_) | Self::SlowBuild(_) => "The build timed out: it was still running after {seconds} seconds.",
                "빌드가 {seconds}초 안에 끝나지 않아 중단했습니다.";
            Self::NoFunction(_) if !names.is_empty() => "There is no function `solution` that takes the game as a string. The file defines: {names}.",
                "게임을 문자열로 받는 `solution` 함수가 없습니다. 파일에 있는 함수: {names}.";
            Self::NoFunction(_) => "There is no function `solution` that takes the game as a string.",
                "게임을 문자열로 받는 `solution` 함수가 없습니다.";
            Self::NoMain => "There is no `main`. A ddong solution is a whole program, which reads its game from standard input.",
                "`main`이 없습니다. 똥게임 풀이는 표준 입력에서 게임을 읽는 프로그램이어야 합니다.";
            Self::SeveralClasses(_) => "Several classes could be the solution: {names}. Name the one to judge `Solution`, or `Main` if it has the `main`.",
                "풀이로 보이는 클래스가 여러 개입니다: {names}. 채점할 클래스의 이름을 `Solution`으로(`main`이 있는 클래스라면 `Main`으로) 바꿔 주세요.";
            Self::Load(reply) if reply.fault == Some(Fault::TimeLimit) => "The file was still loading at the time limit, so `solution` was never tried. Look at the code outside its functions.",
                "파일을 불러오는 일이 제한 시간 안에 끝나지 않아 `solution`을 시험하지 못했습니다. 함수 바깥의 코드를 살펴보세요.";
            Self::Load(_) => "The file failed to load, so `solution` was never tried.", "파일을 불러오다가 오류가 나서 `solution`을 시험하지 못했습니다.";
            Self::FailsOnNothing(_) => "It fails in the same way with no input at all, so no game is to blame.",
                "입력을 주지 않아도 똑같은 오류가 납니다. 특정 게임 때문에 생긴 오류가 아닙니다.";
        ))
    }
}
