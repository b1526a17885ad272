//! The evaluators, against the oracle.

use ddart::{Answer, Code, Document, Lang, MAX_INPUT_BYTES, MistakeKind, darts, ddong};
use miette::Diagnostic;

use crate::{oracle, sandbox::piped, texts};

#[test]
fn every_dart_game() {
    let throws = oracle::every_throw();
    let (mut text, mut answers) = (String::new(), String::new());
    for number in 0..99 * 99 * 99 {
        let game =
            [number / 99 / 99, number / 99 % 99, number % 99].map(|index| throws[index].as_str());
        let (written, values) = (game.concat(), oracle::dart_values(game));
        let parsed: darts::Game = written.parse().unwrap();
        assert_eq!(
            parsed.steps().map(|step| step.value()),
            values[..],
            "{written}"
        );
        assert_eq!(parsed.to_string(), written);
        text += &format!("{written}\n");
        answers += &format!("{}\n", values.iter().sum::<i32>());
    }
    assert!(piped("run", &text).pair() == (0, &answers));
    assert_eq!(
        piped("check --strict", &text).pair(),
        (0, "checked 970299 games in 1 input: 0 errors, 0 warnings\n")
    );
}

#[test]
fn ddong_against_a_search_of_every_play() {
    let games = texts::sample(texts::choices(), 6000);
    let plays: Vec<_> = games
        .iter()
        .map(|choices| oracle::every_play(choices))
        .collect();
    let answers: Vec<_> = plays.iter().map(oracle::Plays::answer).collect();
    let done = piped(
        "run",
        games
            .iter()
            .map(|choices| texts::counted(choices))
            .collect::<String>(),
    );
    assert_eq!(done.out.lines().collect::<Vec<_>>(), answers);

    let only_the_unused_line_dies = plays
        .iter()
        .filter(|plays| plays.best.is_some() && plays.best_without_skip.is_none());
    assert!(only_the_unused_line_dies.count() > 100);
    for outcome in ["invalid", "ddong game"] {
        assert!(
            answers.iter().filter(|answer| *answer == outcome).count() > 100,
            "{outcome}"
        );
    }
}

/// A game whose only line reaches a crowd, by its digits in base 9.
fn reaching(crowd: i64) -> String {
    match (crowd, crowd % 9) {
        (..=10, _) => format!("+{0} +{0} ", crowd - 1).replace("+0", "*1"),
        (_, 0) => reaching(crowd / 9) + "*9 *9 ",
        (_, rest) => reaching(crowd - rest) + &format!("+{rest} +{rest} "),
    }
}

#[test]
fn division_is_exact_up_to_the_limit() {
    for crowd in (0..30).map(|less| ddong::MAX_CROWD - less).chain(1..100) {
        for x in 1..=9 {
            let game: ddong::Game = format!("{} /{x} /{x}", reaching(crowd)).parse().unwrap();
            assert_eq!(
                game.states().last().unwrap().unused,
                crowd / x,
                "{crowd} / {x}"
            );
        }
    }
}

#[test]
fn the_limit_is_exact() {
    let text = reaching(ddong::MAX_CROWD - 1);
    assert_eq!(
        format!("{text} +1 -1")
            .parse::<ddong::Game>()
            .unwrap()
            .answer(),
        Answer::Number(ddong::MAX_CROWD)
    );
    for (last, blamed) in [
        ("+1 +2 +3 +4", "+2"),
        ("+2 +3", "+2"),
        ("/2 /2 *1 +2", "+2"),
    ] {
        let text = format!("{text} {last}");
        let [mistake] = &Document::parse(&text).mistakes[..] else {
            panic!("{last}")
        };
        assert_eq!(&text[mistake.span], blamed);
        assert!(matches!(
            mistake.kind,
            MistakeKind::Overflow {
                before: 2147483646,
                after: 2147483648,
                ..
            }
        ));
    }
}

#[test]
fn equal_lines_overflow_together() {
    let document = Document::parse(
        "*1 *1  *9 *9  *9 *9  *9 *9  *9 *9  *9 *9  *9 *9  *9 *9  *9 *9  *9 *9  *9 *9",
    );
    assert!(matches!(
        document.mistakes[0].kind,
        MistakeKind::Overflow {
            after: 3486784401,
            ..
        }
    ));
}

#[test]
fn the_first_turn_too_many_is_blamed() {
    let text = "1\n+1 +1\n+2 +2\n+3 +3\n";
    let MistakeKind::TurnCount {
        turn: Some(turn), ..
    } = Document::parse(text).mistakes[0].kind
    else {
        panic!()
    };
    assert_eq!(&text[turn], "+2 +2");
    let text = "+1 -1\n".repeat(ddong::MAX_TURNS + 1);
    assert_eq!(
        Document::parse(&text).mistakes[0].span.start(),
        6 * ddong::MAX_TURNS
    );
}

#[test]
fn a_count_with_no_turns_is_a_game_of_its_own() {
    let text = "1 +5 *2\n6";
    assert_eq!(&text[Document::parse(text).entries[1].span], "6");
}

#[test]
fn an_unclear_operator_gets_no_guess() {
    assert_eq!(Document::parse("+5 %2").mistakes[0].replacement, None);
}

#[test]
fn types_hold_the_rules() {
    assert_eq!(
        [10, 11].map(|score| darts::Score::new(score).is_some()),
        [true, false]
    );
    assert_eq!(
        [0, 1, 9, 10].map(|operand| ddong::Operand::new(operand).is_some()),
        [false, true, true, false]
    );
    let turn = |text: &str| text.parse::<ddong::Game>().unwrap().turns()[0];
    let answer = |text, turns| ddong::Game::new(vec![turn(text); turns]).map(|game| game.answer());
    assert_eq!(
        [
            answer("+1 +1", 0),
            answer("+1 +1", 100_001),
            answer("*9 *9", 10)
        ],
        [None; 3]
    );
    assert_eq!(answer("+1 +1", 100_000), Some(Answer::Number(100_001)));
}

#[test]
fn parse_wants_exactly_one_game() {
    let code = |text: &str| {
        text.parse::<darts::Game>()
            .unwrap_err()
            .code()
            .unwrap()
            .to_string()
    };
    assert_eq!(
        ["", "1S2D3T\n1S2D3T", "+5 *2", "1S2D\n1S2D3T"].map(code),
        ["empty", "stray-text", "stray-text", "throw-count"]
    );
    let error = "1\n+5 *2\n1\n+5 *2".parse::<ddong::Game>().unwrap_err();
    assert_eq!(
        (error.position().line, error.mistake().span.range()),
        (3, 8..9)
    );
}

#[test]
fn the_library_has_the_size_limit_too() {
    let text = String::from_utf8(vec![0; MAX_INPUT_BYTES + 1]).unwrap();
    let errors: Vec<_> = Document::parse(&text).errors("big", Lang::En).collect();
    assert_eq!(
        errors
            .iter()
            .map(|error| error.mistake().kind.code())
            .collect::<Vec<_>>(),
        [Code::TooLarge]
    );
}
