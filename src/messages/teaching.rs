//! The words of the workings and the pictures.

use super::{Lang, counted};
use crate::{
    Answer,
    darts::{Award, Throw},
    ddong::Move,
};

messages! {
    own_award(factor, award) => "{factor} (its own `{award}`)", "{factor} (이번 기회의 `{award}`)";
    next_award(factor, throw) => "{factor} (the `*` of throw {throw})", "{factor} (기회 {throw}의 `*`)";
    throw_number(throw) => "throw {throw}", "기회 {throw}";
    star_award() => "star award", "스타상";
    near_miss_award() => "near-miss award", "아차상";

    game_value(answer) => "answer: {answer}", "답: {answer}";
    invalid_game_value(code) => "invalid: {code}", "오류: {code}";
    throw_value(value) => "counts {value}", "최종 점수 {value}";
    turn_value(play) => "best play: {play}", "최선의 플레이: {play}";
    tree_introduction() => "Then the program groups the tokens into throws, and the throws into a game. That is a syntax tree. `2..6` is the slice `text[2:6]`: it counts from 0, and leaves out its end.",
        "그다음에는 토큰을 기회(`throw`)로, 기회를 게임(`game`)으로 묶습니다. 이것을 구문 트리라고 합니다. `2..6`은 `text[2:6]`과 같은 범위로, 0부터 세고 끝은 포함하지 않습니다.";
    omitted_nodes(count) => "nodes left out: {count}", "생략한 노드: {count}개";

    unused_line() => "skip unused", "건너뛰기 미사용";
    used_line() => "skip used", "건너뛰기 사용";
    best_play() => "best play", "최선의 플레이";
    dies() => "dies", "게임 오버";
    game_over() => "game over", "게임 오버";
    skip_at(turn) => "skip turn {turn}", "{turn}번째 턴 건너뜀";
    chart_caption() => "the best crowd after each turn, on a logarithmic scale", "턴별 최대 사람 수 (로그 눈금)";
    left_out(turns) => "Turns left out: {turns}. `--full` shows them all.", "턴 {turns}개를 생략했습니다. `--full`을 주면 모두 보여 줍니다.";
    skip_gains_nothing(crowd) => "The skip gains nothing: playing every turn ends with {crowd}.",
        "건너뛰어도 이득이 없습니다. 건너뛰지 않으면 {crowd}명으로 끝납니다.";
    skip_gains(turn, gain, with, without) => "Skipping turn {turn} gains {gain}: the game ends with {with}, against {without} with no skip.",
        "{turn}번째 턴을 건너뛰면 {gain}명 이득입니다. 건너뛰면 {with}명, 건너뛰지 않으면 {without}명으로 끝납니다.";
    skip_saves(turn, death, crowd) => "Skipping turn {turn} saves the game, which ends with {crowd}. With no skip it is over at turn {death}.",
        "{turn}번째 턴을 건너뛰면 살아남아 {crowd}명으로 끝납니다. 건너뛰지 않으면 {death}번째 턴에서 게임 오버입니다.";
    no_play_survives(turn, death, crowd, left, right) =>
        "No play survives turn {turn}. With no skip the game is over at turn {death}, so the skip is already spent. The best crowd is then {crowd}, and neither choice leaves anyone: {left}, {right}.",
        "어떤 플레이도 {turn}번째 턴을 넘기지 못합니다. 건너뛰지 않으면 {death}번째 턴에서 게임 오버이므로 건너뛰기는 이미 사용했습니다. 이때 최대 {crowd}명이고, 어느 선택지를 골라도 아무도 남지 않습니다({left}, {right}).";
}

impl Lang {
    /// The meanings of the score, the bonus and any option of `throw`, which is at `index` in its game.
    /// They are static because `explain` may need millions.
    pub(crate) fn describe_tokens(self, throw: &Throw, index: usize) -> [&'static str; 3] {
        let score = [
            ["throw 1: the score", "기회 1: 점수"],
            ["throw 2: the score", "기회 2: 점수"],
            ["throw 3: the score", "기회 3: 점수"],
        ][index];
        let bonus = [
            [
                "  bonus: the score to the power 1",
                "  보너스: 점수의 1제곱",
            ],
            [
                "  bonus: the score to the power 2",
                "  보너스: 점수의 2제곱",
            ],
            [
                "  bonus: the score to the power 3",
                "  보너스: 점수의 3제곱",
            ],
        ][usize::from(throw.bonus.exponent() - 1)];
        let option = match throw.award {
            Some(Award::Star) if index == 0 => [
                "  option: star award, doubles this throw (none is before it)",
                "  옵션: 스타상, 이번 기회를 2배로 (앞 기회가 없음)",
            ],
            Some(Award::Star) => [
                "  option: star award, doubles this throw and the one before",
                "  옵션: 스타상, 이번 기회와 바로 앞 기회를 2배로",
            ],
            _ => [
                "  option: near-miss award, negates this throw",
                "  옵션: 아차상, 이번 기회를 마이너스로",
            ],
        };
        [score, bonus, option].map(|translations| translations[self as usize])
    }

    /// `+5 → 6`
    pub(crate) fn format_move(self, Move { choice, crowd }: Move) -> String {
        match choice {
            Some(choice) => format!("`{choice}` → {crowd}"),
            None => say!(self, "skip → {crowd}", "건너뜀 → {crowd}"),
        }
    }

    pub(crate) fn ddong_heading(self, turns: usize, answer: Answer) -> String {
        let length = counted(turns, "turn");
        say!(self, "{length} => {answer}", "턴 {turns}개 => {answer}")
    }
}

columns! {
    turn_columns => "turn", "턴" | "choices", "선택지" | "skip unused", "건너뛰기 미사용" | "skip used", "건너뛰기 사용";
    start_cells => "start", "시작" | "", "" | "1", "1" | "–", "–";
    throw_columns => "throw", "기회" | "power", "거듭제곱" | "awards that reach it", "적용되는 옵션" | "counts", "최종 점수";
}
