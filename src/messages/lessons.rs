//! The words of `learn`.

use super::Lang;
use crate::Notation;

/// The idea of one lesson. They are in the order of the courses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, strum::VariantArray)]
pub enum Topic {
    Bonuses,
    Tens,
    NearMiss,
    Star,
    Stacking,
    Tokens,
    Choices,
    Writing,
    Skip,
    GameOver,
    Larger,
    EachSkip,
    TwoLines,
    Code,
}

impl Topic {
    /// The title, the teaching, and anything that is to be said after the example.
    pub fn words(self, lang: Lang) -> [String; 3] {
        match self {
            Self::Bonuses => words!(lang;
                "Scores and bonuses", "점수와 보너스";
                "A game is three throws, written one after another. A throw is a score, then a bonus: `S` keeps the score, `D` squares it and `T` cubes it. The answer is the sum.",
                "한 게임에서 다트를 세 번 던집니다. 한 번 던지는 것을 기회라고 하고, 기회마다 점수와 보너스를 이어서 적습니다. 보너스가 `S`면 점수 그대로, `D`면 제곱, `T`면 세제곱입니다. 세 값을 모두 더하면 답이 됩니다.";
                "", ""
            ),
            Self::Tens => words!(lang;
                "Ten and zero", "10점과 0점";
                "A score is 0 to 10, so it can have two digits. Every score is followed by its bonus, so `10S` is always ten, never a 1 and a 0.",
                "점수는 0부터 10까지라서 두 자리일 수도 있습니다. 점수 뒤에는 항상 보너스가 오므로 `10S`는 1과 0이 아니라 언제나 10점입니다.";
                "", ""
            ),
            Self::NearMiss => words!(lang;
                "The near-miss award", "아차상";
                "A throw may end with one option. `#` is the near-miss award: that throw counts negative. The power comes first, so `3D#` is −9.",
                "보너스 뒤에는 옵션이 하나 붙을 수 있습니다. `#`은 아차상으로, 이번 기회의 점수를 마이너스로 만듭니다. 거듭제곱을 먼저 하므로 `3D#`은 −9점입니다.";
                "", ""
            ),
            Self::Star => words!(lang;
                "The star award", "스타상";
                "The other option is `*`, the star award. It doubles its own throw and the one just before it. On the first throw there is none before, so it doubles only that one.",
                "또 하나의 옵션 `*`는 스타상입니다. 이번 기회와 바로 앞 기회의 점수를 2배로 만듭니다. 첫 번째 기회에는 앞 기회가 없으므로 그 점수만 2배가 됩니다.";
                "", ""
            ),
            Self::Stacking => words!(lang;
                "Awards stack", "옵션이 겹칠 때";
                "Two awards can reach one throw: its own, and the next throw's star. They multiply: two stars make × 4, and a `#` before a star makes × (−2).",
                "이번 기회의 옵션과 다음 기회의 스타상이 한 점수에 함께 적용되기도 합니다. 이때는 둘 다 곱합니다. 스타상이 두 번 겹치면 4배, 아차상에 스타상이 겹치면 −2배입니다.";
                "", ""
            ),
            Self::Tokens => words!(lang;
                "Reading as a program does", "프로그램처럼 읽기";
                "A program sees `1S2D*3T` as characters, and first groups them into tokens: `1` `S` `2` `D` `*` `3` `T`. Each is a score, a bonus or an option. Only `10` is two characters, so after a digit, look at the next character before you decide.",
                "프로그램에게 `1S2D*3T`는 글자가 늘어선 것일 뿐입니다. 그래서 먼저 `1` `S` `2` `D` `*` `3` `T`처럼 뜻이 있는 조각으로 나누는데, 이 조각을 토큰이라고 합니다. 토큰은 점수, 보너스, 옵션 중 하나입니다. `10`만 두 글자이니, 숫자를 만나면 다음 글자까지 보고 판단해야 합니다.";
                "A throw is two to four characters, so you cannot cut the text at fixed places. Its bonus may not be its end either: it ends where the next score starts, or with the text. Now write `solution(text)`, and have it judged.",
                "한 기회는 두 글자에서 네 글자까지라서 정해진 자리에서 자를 수 없습니다. 보너스가 나왔다고 끝난 것도 아닙니다. 다음 점수가 시작되거나 문자열이 끝나야 그 기회가 끝납니다. 이제 `solution(text)` 함수를 짜서 채점해 보세요."
            ),
            Self::Choices => words!(lang;
                "Turns and choices", "턴과 선택지";
                "You start with a crowd of 1. Each line is a turn with two choices, and you take one. You want the largest final crowd. In a tiny game, you can simply try every play.",
                "사람 1명으로 시작합니다. 한 줄이 한 턴이고, 턴마다 선택지 두 개 중 하나를 고릅니다. 마지막에 사람을 가장 많이 남기는 것이 목표입니다. 아주 짧은 게임이라면 모든 경우를 다 해 보면 됩니다.";
                "", ""
            ),
            Self::Writing => words!(lang;
                "Writing a game", "게임 적는 법";
                "First comes the count: how many turns there are. A choice is `+`, `-`, `*` or `/` and one digit from 1 to 9. Division drops the remainder, so `/2` turns 7 into 3. A game may also stand on one line.",
                "맨 앞에는 턴 수를 적습니다. 선택지는 `+`, `-`, `*`, `/` 중 하나 뒤에 1부터 9까지의 숫자 하나를 붙여 적습니다. 나눗셈은 나머지를 버리므로 7명일 때 `/2`를 고르면 3명이 됩니다. 게임 전체를 한 줄에 이어 적어도 됩니다.";
                "", ""
            ),
            Self::Skip => words!(lang;
                "The skip", "건너뛰기";
                "Once in a game you may watch an ad and skip a turn: the crowd stays as it is. You do not have to. It is worth it when both choices lose people.",
                "한 게임에서 딱 한 번, 광고를 보고 턴을 건너뛸 수 있습니다. 건너뛴 턴에는 사람 수가 그대로입니다. 꼭 사용해야 하는 것은 아니고, 두 선택지가 모두 손해일 때 쓸모가 있습니다.";
                "", ""
            ),
            Self::GameOver => words!(lang;
                "Game over", "게임 오버";
                "A crowd of 0 or fewer ends that play for good: no later `+9` brings it back. The skip can get you past one deadly turn.",
                "사람이 0명 이하가 되면 그 자리에서 게임 오버입니다. 뒤에 `+9`가 나와도 되살아나지 않습니다. 위험한 턴 하나는 건너뛰기로 넘길 수 있습니다.";
                "It cannot get you past two, as in `-1 -1  -1 -1`. If every play dies, the answer is `ddong game`.",
                "하지만 `-1 -1  -1 -1`처럼 위험한 턴이 두 개라면 둘 다 넘길 수는 없습니다. 어떻게 해도 게임 오버라면 답은 `ddong game`입니다."
            ),
            Self::Larger => words!(lang;
                "A larger crowd is never worse", "사람은 많을수록 좋습니다";
                "Each turn doubles the number of plays, so 30 turns have a billion. Must we follow them all? Take crowds of 6 and 2. `+4` makes them 10 and 6, `*2` makes them 12 and 4, and `/2` makes them 3 and 1. No choice lets the smaller one overtake. So, leaving the skip aside, keep only the larger crowd after each turn.",
                "턴이 하나 늘 때마다 경우의 수는 2배가 되어 30턴이면 10억 가지입니다. 정말 다 해 봐야 할까요? 6명과 2명을 비교해 봅시다. `+4`를 하면 10명과 6명, `*2`를 하면 12명과 4명, `/2`를 하면 3명과 1명입니다. 무엇을 골라도 적은 쪽이 많은 쪽을 앞지르지 못합니다. 그러니 건너뛰기를 잠시 빼고 생각하면, 턴마다 더 많은 쪽만 기억하면 됩니다.";
                "`max` is the larger of the two. One number a turn has replaced all eight plays.",
                "`max`는 둘 중 큰 값이라는 뜻입니다. 여덟 가지 경우를 다 해 보는 대신 턴마다 수 하나만 구했습니다."
            ),
            Self::EachSkip => words!(lang;
                "Trying each skip", "건너뛸 턴을 하나씩 바꿔 보기";
                "Which turn should you skip? Not always the first loss: a worse one may come later. The sure way is to play once with no skip, and once for each turn that you could skip, always taking the larger crowd.",
                "어느 턴을 건너뛰어야 할까요? 처음 손해 보는 턴이 늘 답은 아닙니다. 뒤에 더 큰 손해가 나올 수 있으니까요. 먼저 건너뛰지 않고 계산한 뒤, 건너뛸 턴을 하나씩 바꿔 가며 계산해 보면 확실합니다. 나머지 턴에서는 늘 더 많은 쪽을 고릅니다.";
                "This is right, but slow. A game of 100,000 turns takes 100,001 plays of 100,000 turns each: ten billion steps, where a judge allows about a hundred million. Look how much of the table repeats itself.",
                "답은 맞지만 느립니다. 턴이 100,000개라면 100,000턴짜리 게임을 100,001번 해야 하니 약 100억 번을 계산합니다. 채점 시간 안에 할 수 있는 계산은 1억 번 정도입니다. 표에서 같은 계산이 얼마나 되풀이되는지 보세요."
            ),
            Self::TwoLines => words!(lang;
                "Two numbers solve any game", "두 값으로 푸는 DP";
                "Once the skip is spent, it no longer matters where: the larger crowd is never worse. So keep two numbers, the best crowd with the skip unused and with it used. The unused line takes the better choice. The used line takes the larger of its own better choice and the unused crowd from the row above, which is skipping this turn.",
                "건너뛰기를 이미 사용했다면 어디서 사용했는지는 중요하지 않습니다. 사람이 많은 쪽이 늘 유리하니까요. 그래서 건너뛰기 미사용일 때와 사용했을 때의 최대 사람 수, 두 값만 기억합니다. 미사용 칸에는 두 선택지 중 나은 값을 적습니다. 사용 칸에는 윗줄의 사용 칸에 나은 선택지를 적용한 값과 윗줄의 미사용 칸(이번 턴을 건너뛰는 경우) 중 큰 값을 적습니다.";
                "The answer is the larger number in the last row. Building each row from the one above is called dynamic programming, or DP.",
                "마지막 줄의 두 값 중 큰 쪽이 답입니다. 이렇게 윗줄의 값으로 다음 줄을 구해 나가는 방법을 동적 계획법(DP)이라고 합니다."
            ),
            Self::Code => words!(lang;
                "From the table to code", "표를 코드로 옮기기";
                "A row needs only the row above, so two variables are enough. 0 stands for a line that has no living play.",
                "한 줄을 구할 때는 바로 윗줄만 있으면 되므로 변수 두 개로 충분합니다. 살아남은 경우가 없으면 0으로 나타냅니다.";
                "Now write it in your own language, reading the game from standard input. The judge looks for a small game that it gets wrong.",
                "이제 표준 입력에서 게임을 읽는 프로그램을 직접 짜 보세요. 채점하면 내 코드가 틀리는 작은 반례를 찾아 줍니다."
            ),
        }
    }
}

messages! {
    lesson_heading(game, number, total, title) => "{game}, lesson {number} of {total}: {title}", "{game} {number}과 (전체 {total}과): {title}";
    recurrence() => "\
play(crowd) = 0 if crowd is 0, else max(left(crowd), right(crowd), 0)

unused = 1; used = 0
for each turn:
    used   = max(play(used), unused)    # play on, or skip now
    unused = play(unused)
print max(unused, used), or \"ddong game\" if that is 0",
"\
play(사람 수) = 0명이면 0, 아니면 max(왼쪽 결과, 오른쪽 결과, 0)

미사용 = 1; 사용 = 0
턴마다:
    사용   = max(play(사용), 미사용)    # 계속하거나, 지금 건너뛰기
    미사용 = play(미사용)
max(미사용, 사용)을 출력, 0이면 \"ddong game\"을 출력";
    turn_number(turn) => "turn {turn}", "{turn}번째 턴";
    no_turn() => "none", "없음";
    final_crowd() => "final crowd", "마지막 사람 수";
    best_crowd() => "best crowd", "최대 사람 수";

    ask_score() => "What does this game score?", "이 게임은 몇 점일까요?";
    ask_crowd() => "What is the best final crowd?", "마지막 사람 수는 최대 몇 명일까요?";
    ask_crowd_or_game_over() => "What is the best final crowd? Type a number, or `ddong game`.", "마지막 사람 수는 최대 몇 명일까요? 숫자로 답하고, 게임 오버라면 `ddong game`이라고 답해 주세요.";
    ask_skip() => "Which turn would you skip? Type its number.", "몇 번째 턴을 건너뛰는 것이 가장 좋을까요? 숫자로 답해 주세요.";
    ask_malformed() => "Which of these is malformed? Type its number.", "다음 중 잘못 적은 게임은 몇 번일까요?";
    ask_cell() => "What number goes where the `?` is?", "`?`에 들어갈 수는 무엇일까요?";
    ask_token_count() => "How many tokens does this game have?", "이 게임의 토큰은 모두 몇 개일까요?";
    ask_throw_start() => "At which character does the third throw start? Count from 1.", "세 번째 기회는 몇 번째 글자에서 시작할까요?";
    right() => "Right.", "정답입니다.";
    try_again(hint) => "Not quite. {hint} Try once more.", "아쉽네요. {hint} 한 번 더 풀어 보세요.";
    here_is_the_working() => "Not quite. Here is the working.", "아쉽네요. 풀이를 볼까요?";
    malformed_one(number) => "It is number {number}:", "정답은 {number}번입니다.";
    best_skip(turn, crowd) => "Skipping turn {turn} is best, and ends with {crowd}.", "{turn}번째 턴을 건너뛰면 {crowd}명으로 가장 많습니다.";
    not_a_reply() => "Type a number.", "숫자로 답해 주세요.";
    how_to_stop() => "Type `q` to stop.", "그만하려면 `q`를 입력하세요.";
    judge_it(game) => "The command is `ddart judge {game} solution.py`.", "채점 명령은 `ddart judge {game} solution.py`입니다.";
    what_you_get_if(misreading, answer) => "{answer} is what you get if {misreading}.", "{misreading} 이 답({answer})이 나옵니다.";
    hint_score() => "Work out each throw, starting with its power, and then add.", "기회마다 거듭제곱부터 계산한 다음 모두 더해 보세요.";
    hint_awards() => "Raise each score to its bonus first, then apply the awards, then add.", "먼저 거듭제곱을 하고, 옵션을 적용한 다음 더해 보세요.";
    hint_try_skipping() => "Work out both choices at each turn, and try skipping a turn too.", "턴마다 두 선택지를 계산하고, 한 턴을 건너뛰는 경우도 따져 보세요.";
    hint_crowd() => "Start from 1, and at each turn work out both choices.", "1명에서 시작해 턴마다 두 선택지를 모두 계산해 보세요.";
    hint_skip(turn, crowd) => "Skipping turn {turn} ends with {crowd}, and another skip does better.", "{turn}번째 턴을 건너뛰면 {crowd}명으로 끝나는데, 더 좋은 턴이 있습니다.";
    hint_skip_dies(turn) => "Skipping turn {turn} ends in game over.", "{turn}번째 턴을 건너뛰면 게임 오버가 됩니다.";
    hint_unused_cell() => "Apply both choices to the number just above, and take the larger.", "바로 위 칸의 수에 두 선택지를 각각 적용하고 큰 값을 골라 보세요.";
    hint_used_cell() => "Play on from the number just above, and compare that with the unused crowd in the row above.", "바로 위 칸의 수에 나은 선택지를 적용한 값과 윗줄의 미사용 칸을 비교해 보세요.";
    hint_tokens() => "`10` is two characters but one token, and an option belongs with the bonus before it.", "`10`은 두 글자이지만 토큰 하나이고, 옵션은 바로 앞의 보너스와 같은 기회에 속합니다.";
    hint_number(most) => "Pick a number from 1 to {most}.", "1부터 {most}까지의 번호 중에서 골라 주세요.";
    hint_malformed_darts() => "That one is fine. Check that there are three throws, and each part of each throw.",
        "그 게임은 올바릅니다. 다트를 세 번 던졌는지, 기회마다 잘못 적은 곳은 없는지 살펴보세요.";
    hint_malformed_ddong() => "That one is fine. Check the count, each operator, and that each number is 1 to 9.",
        "그 게임은 올바릅니다. 턴 수와 기호(+, -, *, /)가 맞는지, 숫자가 1부터 9까지인지 살펴보세요.";
}

columns! {
    skip_columns => "skipped", "건너뛴 턴" | "the crowd, turn by turn", "사람 수의 변화" | "final crowd", "마지막 사람 수";
    token_columns => "character", "글자 위치" | "token", "토큰" | "it is", "종류" | "part of", "속한 기회";
    token_names => "a score", "점수" | "a bonus", "보너스" | "an option", "옵션";
}

impl Lang {
    pub(crate) fn classic_slips(self) -> [String; 2] {
        words!(self;
            "The first classic slip is the order of the updates. `used` needs the old `unused`, so it goes first. The other way round, the turn is played and never skipped.",
            "흔한 실수 하나는 갱신 순서입니다. `사용`을 구하려면 바뀌기 전의 `미사용`이 필요하므로 `사용`을 먼저 구해야 합니다. 순서를 바꾸면 어떤 턴도 건너뛰지 못합니다.";
            "The second is a dead line. `play` must leave 0 at 0, or a later `+9` brings it back to life. Here the unused line dies at turn 2, and stays dead:",
            "또 하나는 게임 오버가 된 값을 계속 쓰는 것입니다. `play`가 0을 0으로 두지 않으면 뒤에 나온 `+9`로 되살아나 버립니다. 아래 게임에서 미사용 칸은 2번째 턴에서 게임 오버가 된 뒤 되살아나지 않습니다."
        )
    }

    pub(crate) fn game_name(self, notation: Notation) -> String {
        match notation {
            Notation::Darts => say!(self, "darts", "다트 게임"),
            Notation::Ddong => say!(self, "ddong", "똥게임"),
        }
    }
}
