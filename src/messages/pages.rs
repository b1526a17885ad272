//! The reference pages of `ddart rule`.

use super::Lang;
use crate::{Code, Notation};

impl Code {
    /// What the diagnostic means, in one sentence.
    pub fn describe(self, lang: Lang) -> String {
        let [description, _] = self.words(true, lang);
        description
    }

    /// The command that corrects it.
    pub(crate) fn get_command_hint(self, lang: Lang) -> Option<String> {
        let [hint] = match self {
            Self::Spelling => {
                words!(lang; "`ddart fmt` rewrites them.", "`ddart fmt`로 고칠 수 있습니다.")
            }
            Self::WrongAnswer => words!(lang;
                "If the game is right, `ddart test --bless` corrects the answer.", "게임이 맞다면 `ddart test --bless`로 답을 고칠 수 있습니다."),
            Self::MissingAnswer => {
                words!(lang; "`ddart test --bless` writes the answer.", "`ddart test --bless`가 답을 적어 줍니다.")
            }
            _ => return None,
        };
        Some(hint)
    }

    /// An input that has it, and the corrected one.
    pub(crate) fn examples(self) -> [&'static str; 2] {
        match self {
            Self::Empty => ["# to do", "# done\n1S2D*3T"],
            Self::Encoding => [
                "1S2D*3T\n\u{fffd}\u{fffd}\u{fffd}\u{fffd}",
                "1S2D*3T\n# 예제",
            ],
            Self::TooLarge => ["1S2D*3T", "1S2D*3T"],
            Self::StrayText => ["1S2D*3T\nThe end", "1S2D*3T\n# The end"],
            Self::Heading => ["Samples\n1S2D*3T", "# Samples\n1S2D*3T"],
            Self::LeadingZero => ["01S2D*3T", "1S2D*3T"],
            Self::BadAnswer => ["+5 *2 => six", "+5 *2 => 6"],
            Self::ScoreRange => ["11S2D3T", "10S2D3T"],
            Self::MissingScore => ["S2D3T", "1S2D3T"],
            Self::MissingBonus => ["1S2*3T", "1S2D*3T"],
            Self::BadBonus => ["1S2X3T", "1S2D3T"],
            Self::MisplacedOption => ["1S*#2D3T", "1S*2D3T"],
            Self::DetachedHash => ["1S2D3T # 32", "1S2D3T => 32"],
            Self::ThrowCount => ["1S2D", "1S2D3T"],
            Self::BadOperator => ["+5 x2", "+5 *2"],
            Self::MissingOperator => ["5 *2", "+5 *2"],
            Self::MissingOperand => ["+ *2", "+5 *2"],
            Self::OperandRange => ["+10 /0", "+9 /1"],
            Self::ChoiceCount => ["+5 *2 -1", "+5 *2 -1 /2"],
            Self::TurnCount => ["3\n+5 *2\n+4 *2", "2\n+5 *2\n+4 *2"],
            Self::CountRange => ["0\n+5 *2", "1\n+5 *2"],
            Self::MissingCount => ["+5 *2\n\n+3 *6", "1\n+5 *2\n\n1\n+3 *6"],
            Self::Overflow => ["*9 *9", "*9 *9"],
            Self::Spelling => ["−5 ÷2", "-5 /2"],
            Self::JudgeFormat => ["2 +5 *2 +4 *2", "2\n+5 *2\n+4 *2"],
            Self::WrongAnswer => ["1S2D*3T => 36", "1S2D*3T => 37"],
            Self::MissingAnswer => ["1S2D*3T", "1S2D*3T => 37"],
            Self::ExtraAnswer => ["1S2D*3T", "1S2D*3T"],
        }
    }

    /// What is wrong, and why it matters.
    pub(crate) fn words(self, names_commands: bool, lang: Lang) -> [String; 2] {
        let formatter = if names_commands { "`fmt`" } else { "ddart" };
        match self {
            Self::Empty => words!(lang;
                "The input has no game.", "입력에 게임이 없습니다.";
                "An empty file is usually one that was never saved, so it does not pass.", "빈 파일은 저장을 빠뜨린 경우가 많아 통과시키지 않습니다."),
            Self::Encoding => words!(lang;
                "A line is not UTF-8 text.", "UTF-8 텍스트가 아닌 줄이 있습니다.";
                "ddart reads UTF-8, and UTF-16 with a byte order mark. Other bytes, such as CP949, are harmless in a comment, but {formatter} will not rewrite the file.",
                "ddart는 UTF-8과 BOM이 있는 UTF-16을 읽습니다. CP949 같은 다른 바이트는 주석 안에서는 괜찮지만, 그런 파일을 {formatter}가 고쳐 쓰지는 않습니다."),
            Self::TooLarge => words!(lang;
                "The input is larger than 256 MiB.", "입력이 256 MiB보다 큽니다.";
                "An input is held in memory, so reading stops at the limit. Split it into several files.", "입력은 메모리에 올려 읽으므로 한도에서 멈춥니다. 여러 파일로 나눠 주세요."),
            Self::StrayText => words!(lang;
                "Some text is neither a game nor a comment.", "게임도 주석도 아닌 내용이 있습니다.";
                "Passing over it could drop a mistyped game. In darts a stray line is an invalid game. In ddong it spoils the game above it, or the first.",
                "그냥 넘기면 잘못 적은 게임을 놓칠 수 있습니다. 다트에서는 그 줄이 잘못된 게임 하나가 되고, 똥게임에서는 바로 위 게임(없으면 첫 게임)이 잘못된 게임이 됩니다."),
            Self::LeadingZero => words!(lang;
                "A number starts with a zero.", "수가 0으로 시작합니다.";
                "A solution that reads one digit at a time would take the zero for the number.", "숫자를 한 자씩 읽는 풀이는 앞의 0을 그 수로 읽습니다."),
            Self::BadAnswer => words!(lang;
                "An expected answer cannot be read, or has no game.", "적은 답을 읽을 수 없거나, 답에 맞는 게임이 없습니다.";
                "After `=>` comes a whole number or, in ddong, `ddong game`. A game has at most one.", "`=>` 뒤에는 정수가 오고, 똥게임에서는 `ddong game`도 올 수 있습니다. 답은 게임마다 하나입니다."),
            Self::ScoreRange => words!(lang;
                "A score is not 0 to 10.", "점수가 0부터 10까지가 아닙니다.";
                "The board has no other scores. Two scores run together, as in `12D`, when a bonus is left out.", "다른 점수는 없습니다. 보너스를 빠뜨리면 `12D`처럼 두 점수가 붙어 버립니다."),
            Self::MissingScore => words!(lang;
                "A throw has no score.", "기회에 점수가 없습니다.";
                "A bonus is the power of a score, so it needs one before it.", "보너스는 점수를 거듭제곱하므로 앞에 점수가 있어야 합니다."),
            Self::MissingBonus => words!(lang;
                "A score has no bonus right after it.", "점수 바로 뒤에 보너스가 없습니다.";
                "The bonus is where a score ends, so even a single needs its `S`.", "보너스가 점수의 끝을 알려 주므로 싱글에도 `S`를 적습니다."),
            Self::BadBonus => words!(lang;
                "A bonus is not `S`, `D` or `T`.", "보너스가 `S`, `D`, `T`가 아닙니다.";
                "There are only these three. A keyboard in Korean mode types them as `ㄴ`, `ㅇ` and `ㅅ`.", "보너스는 이 셋뿐입니다. 한글 상태에서는 `ㄴ`, `ㅇ`, `ㅅ`으로 입력됩니다."),
            Self::MisplacedOption => words!(lang;
                "An option does not follow a bonus.", "옵션이 보너스 바로 뒤에 있지 않습니다.";
                "A throw has at most one option, and it comes last.", "옵션은 기회마다 많아야 하나이고 맨 끝에 옵니다."),
            Self::DetachedHash => words!(lang;
                "A `#` stands apart from its throw.", "`#`이 기회에서 떨어져 있습니다.";
                "It could be a near-miss award or a comment, and the two give different scores.", "아차상일 수도 주석일 수도 있는데, 어느 쪽이냐에 따라 점수가 달라집니다."),
            Self::ThrowCount => words!(lang;
                "A game does not have three throws.", "다트를 던진 횟수가 세 번이 아닙니다.";
                "A game is exactly three throws, on a line of its own.", "한 게임에서 다트를 세 번 던지고, 한 줄에 한 게임씩 적습니다."),
            Self::BadOperator => words!(lang;
                "An operator is not `+`, `-`, `*` or `/`.", "연산자가 `+`, `-`, `*`, `/`가 아닙니다.";
                "There are only these four. `/` already drops the remainder.", "연산자는 이 넷뿐입니다. `/`가 이미 나머지를 버립니다."),
            Self::MissingOperator => words!(lang;
                "A choice has no operator.", "선택지에 연산자가 없습니다.";
                "A bare number could be a choice, a count or an answer. Spreadsheets drop a leading `+`.",
                "수만 있으면 선택지인지 턴 수인지 답인지 알 수 없습니다. 스프레드시트는 맨 앞의 `+`를 지웁니다."),
            Self::MissingOperand => words!(lang;
                "A choice has no number.", "선택지에 수가 없습니다.";
                "An operator needs a digit from 1 to 9 after it.", "연산자 뒤에는 1부터 9까지의 숫자가 와야 합니다."),
            Self::OperandRange => words!(lang;
                "The number in a choice is not 1 to 9.", "선택지의 수가 1부터 9까지가 아닙니다.";
                "The problem allows one digit, so solutions read only one, and none expects `/0`.", "문제는 숫자 하나만 허용하므로 풀이도 한 자만 읽고, `/0`에는 대비하지 않습니다."),
            Self::ChoiceCount => words!(lang;
                "A line has an odd number of choices.", "한 줄의 선택지가 홀수 개입니다.";
                "A turn is two choices, and never runs over a line end.", "턴은 선택지 두 개이고 두 줄에 걸칠 수 없습니다."),
            Self::TurnCount => words!(lang;
                "The count is not the number of turns.", "턴 수와 실제 턴의 개수가 다릅니다.";
                "A solution trusts the count, and would miss turns or wait for more. A number left after a game starts a new one, unless `=>` is before it.",
                "풀이는 턴 수를 믿으므로 턴을 놓치거나 입력을 더 기다리게 됩니다. 게임 뒤에 `=>` 없이 적은 수는 새 게임의 턴 수로 읽힙니다."),
            Self::CountRange => words!(lang;
                "A game does not have 1 to 100,000 turns.", "턴 수가 1부터 100,000까지가 아닙니다.";
                "These are the problem's limits, and solutions size their arrays by them.", "문제의 제한이고, 풀이는 여기에 맞춰 배열 크기를 정합니다."),
            Self::MissingCount => words!(lang;
                "A game has no count, and needs one.", "턴 수가 필요한 게임에 턴 수가 없습니다.";
                "Without counts, two pasted games would merge into one. Only a single line, or adjacent lines of one turn each, may go without.",
                "턴 수가 없으면 붙여 넣은 두 게임이 하나로 합쳐집니다. 입력이 한 줄이거나, 턴 하나씩인 줄이 이어질 때에만 생략할 수 있습니다."),
            Self::Overflow => words!(lang;
                "Some play passes 2,147,483,647.", "2,147,483,647명을 넘는 플레이가 있습니다.";
                "The problem promises that 32 bits are enough, so a right solution may overflow on this input.", "문제는 32비트로 충분하다고 보장하므로, 맞는 풀이도 이 입력에서는 오버플로가 날 수 있습니다."),
            Self::Spelling => words!(lang;
                "A game is not in canonical spelling (a warning).", "표준 표기가 아닙니다(경고).";
                "ddart reads lower case, look-alike characters and padding, but a contest solution may not.",
                "ddart는 소문자, 닮은 문자, 공백을 읽지만 대회 풀이는 못 읽을 수 있습니다."),
            Self::Heading => words!(lang;
                "A line above the first game is passed over (a warning).", "첫 게임 위의 줄을 읽지 않고 넘겼습니다(경고).";
                "A line of words with no trace of the notation is taken for a title, or for the header of a table. A contest solution would not read it.",
                "표기의 흔적이 없이 낱말로 된 줄은 제목이나 표의 머리글로 봅니다. 대회 풀이는 이런 줄을 읽지 못합니다."),
            Self::JudgeFormat => words!(lang;
                "A line is not in judge format.", "채점 형식이 아닌 줄이 있습니다.";
                "Solutions rely on the exact layout: ASCII, canonical spelling, LF after every line and nothing else. A dart game has a line to itself. A ddong file is one count, then one turn a line.",
                "풀이는 정확한 형식에 기댑니다. 표준 표기의 ASCII만 쓰고 모든 줄은 LF로 끝납니다. 다트 게임은 한 줄에 하나, 똥게임은 파일 하나에 턴 수 한 줄과 한 줄에 하나씩의 턴입니다."),
            Self::WrongAnswer => words!(lang;
                "The expected answer is not the game's answer.", "적은 답이 정답과 다릅니다.";
                "The game or the answer is mistyped.",
                "게임이나 답을 잘못 적은 것입니다."),
            Self::MissingAnswer => words!(lang;
                "A game under test has no expected answer, or still has its `?`.", "채점할 게임에 답이 없거나 `?`가 그대로 남아 있습니다.";
                "A test that compares nothing must not pass.", "아무것도 비교하지 않은 테스트는 통과시키지 않습니다."),
            Self::ExtraAnswer => words!(lang;
                "An answer file has too many answers, or no input.", "정답 파일의 답이 게임보다 많거나, 입력 파일이 없습니다.";
                "An answer with no game means that a game was lost, or that a file has the wrong name.", "게임 없는 답은 게임이 빠졌거나 파일 이름이 틀렸다는 뜻입니다."),
        }
    }
}

/// The title of a game, then its rules, a paragraph each.
pub fn rules(notation: Notation, lang: Lang) -> [String; 4] {
    match notation {
        Notation::Darts => words!(lang;
            "The dart game (Kakao 2018, Programmers 17682)", "다트 게임 (2018 카카오, 프로그래머스 17682)";
            "A game is three throws. A throw is a score from 0 to 10, a bonus and at most one option. The bonus `S`, `D` or `T` raises the score to the power 1, 2 or 3.",
            "한 게임에서 다트를 세 번 던집니다. 기회마다 0부터 10까지의 점수와 보너스가 있고, 옵션이 하나 붙을 수 있습니다. 보너스 `S`, `D`, `T`는 점수의 1제곱, 2제곱, 3제곱입니다.";
            "The option `*` (star award) doubles its throw and the one just before it. The option `#` (near-miss award) negates its throw. Effects multiply.",
            "옵션 `*`(스타상)은 그 기회와 바로 앞 기회의 점수를 2배로, `#`(아차상)은 그 기회의 점수를 마이너스로 만듭니다. 효과가 겹치면 곱해집니다.";
            "The answer is the sum: `1S2D*3T` is 1 × 2 + 4 × 2 + 27 = 37.", "답은 세 기회의 합입니다. `1S2D*3T`는 1 × 2 + 4 × 2 + 27 = 37점입니다."
        ),
        Notation::Ddong => words!(lang;
            "The ddong game (Baekjoon 23815)", "똥게임 (백준 23815)";
            "A crowd starts as 1 person. Each of 1 to 100,000 turns offers two choices, each `+`, `-`, `*` or `/` with a number from 1 to 9. Division drops the remainder. You take one choice a turn, and may skip one turn in the whole game.",
            "사람 1명으로 시작합니다. 턴은 1개부터 100,000개까지이고, 턴마다 `+`, `-`, `*`, `/`와 1부터 9까지의 수로 된 선택지가 두 개 있습니다. 나눗셈은 나머지를 버립니다. 턴마다 선택지 하나를 고르며, 게임 전체에서 한 번만 턴을 건너뛸 수 있습니다.";
            "A crowd of 0 or fewer is game over, for good. No play may pass 2,147,483,647.", "사람이 0명 이하가 되면 그대로 게임 오버입니다. 사람 수가 2,147,483,647명을 넘을 수 있는 입력은 주어지지 않습니다.";
            "The answer is the largest final crowd, or `ddong game` if no play survives: `3  +5 *2  +4 *2  -5 /2` is 12.",
            "답은 마지막 사람 수의 최댓값이고, 살아남는 플레이가 없으면 `ddong game`입니다. `3  +5 *2  +4 *2  -5 /2`의 답은 12입니다."
        ),
    }
}

/// The canonical spelling alone, in words.
pub fn short_grammar(notation: Notation, lang: Lang) -> String {
    translate!(lang, notation;
        Notation::Darts =>
            "game   = throw throw throw\nthrow  = score bonus [option]\nscore  = 0 to 10\nbonus  = S | D | T\noption = * | #",
            "게임   = 기회 기회 기회\n기회   = 점수 보너스 [옵션]\n점수   = 0부터 10까지\n보너스 = S | D | T\n옵션   = * | #";
        Notation::Ddong =>
            "game     = count, then that many turns\ncount    = 1 to 100000\nturn     = choice choice\nchoice   = operator operand\noperator = + | - | * | /\noperand  = 1 to 9",
            "게임   = 턴 수, 이어서 그 수만큼의 턴\n턴 수  = 1부터 100000까지\n턴     = 선택지 선택지\n선택지 = 연산자 숫자\n연산자 = + | - | * | /\n숫자   = 1부터 9까지";
    )
}

messages! {
    short_grammar_key() => "`|` means \"or\", and a part in brackets may be left out.", "`|`는 ‘또는’이라는 뜻이고, 대괄호 안의 것은 생략할 수 있습니다.";
    more_grammar(game) => "`ddart rule {game} --grammar` shows the full grammar, with every spelling that ddart reads.",
        "ddart가 읽는 모든 표기를 담은 전체 문법은 `ddart rule {game} --grammar`로 볼 수 있습니다.";
    reported_by(command) => "`ddart {command}` reports it here:", "`ddart {command}`에서 이런 입력에 나옵니다.";
    reported_here() => "It is reported here:", "이런 입력에 나옵니다.";
    corrected() => "Corrected:", "고친 예:";
    so_many_times(times) => "(that line, {times} times)", "(위의 줄을 {times}번)";
    answer_file() => "with the answer file:", "정답 파일:";
    grammar() => "Grammar", "문법";
    grammar_key() => "Read `~` as \"then\", `|` as \"or else\", `?` as \"optional\" and `*` as \"any number of\".",
        "`~`는 ‘이어서’, `|`는 ‘또는’, `?`는 ‘생략 가능’, `*`는 ‘0번 이상 반복’, `+`는 ‘1번 이상 반복’으로 읽습니다. `&a`는 다음에 a가 온다는 뜻, `!a`는 오지 않는다는 뜻이고, `^\"S\"`는 대소문자를 가리지 않습니다.";
    rule_hint() => "`ddart rule PAGE` shows one page.", "`ddart rule 항목`으로 자세히 볼 수 있습니다.";
}

columns! {
    index_columns => "page", "항목" | "about", "내용";
}
