//! The lessons, taken as a learner would: by reading each question and typing a reply.

use ddart::{
    Game, Lang, Notation,
    teach::{Block, Page, Quiz, Screen, lessons},
};

use crate::{oracle, sandbox::piped};

fn choices(text: &str) -> Vec<&str> {
    text.split_whitespace()
        .filter(|it| it.starts_with(['+', '-', '*', '/']))
        .collect()
}

/// The right reply, from nothing but what an English question shows.
fn solve(question: &Page) -> String {
    let [Block::Paragraph(asked), shown] = &question.0[..] else {
        panic!("{question:?}")
    };
    let shown = match shown {
        Block::Code(text) => text,
        Block::Table(rows) => {
            let turns: String = rows[2..]
                .iter()
                .map(|row| row[1].replace('`', " "))
                .collect();
            let plays = oracle::every_play(&choices(&turns));
            let is_used = rows.last().unwrap().get(3).is_some_and(|cell| cell == "?");
            return if is_used {
                plays.best_with_skip
            } else {
                plays.best_without_skip
            }
            .unwrap()
            .to_string();
        }
        _ => panic!("{question:?}"),
    };
    let is_digit = |it: char| it.is_ascii_digit();
    match asked.split([' ', '?']).take(3).collect::<Vec<_>>()[..] {
        ["What", "does", _] => shown.parse::<Game>().unwrap().answer().to_string(),
        ["What", "is", _] => {
            let plays = oracle::every_play(&choices(shown));
            assert!(plays.highest <= 60, "{shown}");
            plays.answer()
        }
        ["Which", "turn", _] => {
            let all = choices(shown);
            let without = |turn: &usize| [&all[..turn * 2 - 2], &all[turn * 2..]].concat();
            let best = (1..=all.len() / 2)
                .max_by_key(|it| oracle::every_play(&without(it)).best_without_skip);
            best.unwrap().to_string()
        }
        ["How", ..] => shown.replace("10", "X").len().to_string(),
        ["At", ..] => (shown
            .trim_end_matches(|it| !is_digit(it))
            .trim_end_matches(is_digit)
            .len()
            + 1)
        .to_string(),
        _ => {
            let malformed: Vec<_> = shown
                .lines()
                .filter(|it| it[3..].parse::<Game>().is_err())
                .collect();
            assert_eq!(malformed.len(), 1, "{shown}");
            malformed[0][..1].to_owned()
        }
    }
}

fn right_replies(lessons: &[(Notation, usize)], seed: u64) -> Vec<String> {
    let mut quiz = Quiz::new(lessons.to_vec(), seed, Lang::En);
    let screens = std::iter::from_fn(|| quiz.next_screen());
    screens
        .filter_map(|it| {
            if let Screen::Question(page) = it {
                Some(solve(&page))
            } else {
                None
            }
        })
        .collect()
}

fn course(notation: Notation) -> Vec<(Notation, usize)> {
    (1..=lessons(notation))
        .map(|number| (notation, number))
        .collect()
}

#[test]
fn each_course_can_be_passed_on_30_seeds() {
    for (notation, seed) in Notation::ALL
        .into_iter()
        .flat_map(|it| (0..30).map(move |seed| (it, seed)))
    {
        let replies = right_replies(&course(notation), seed);
        let (lang, count) = (["en", "ko"][seed as usize % 2], replies.len());
        let typed = match lang {
            "ko" => replies
                .join("점\n")
                .replace("ddong game점", "게임 오버")
                .replace("ddong game", "게임오버"),
            _ => replies.join("\n"),
        };
        let done = piped(
            &format!("learn {notation} --seed {seed} --lang {lang}"),
            typed,
        );
        let endings = [
            format!("{count} of {count} right at the first try.\n"),
            format!("{count}문제 중 {count}문제를 한 번에 맞혔습니다.\n"),
        ];
        assert!(
            done.status == 0 && endings.iter().any(|it| done.out.ends_with(it)),
            "{notation} {seed}"
        );
        assert!(
            done.out
                .lines()
                .all(|line| textwrap::core::display_width(line) <= 80)
        );
    }
}

/// All that a lesson can show: its questions, their hints and their workings.
fn everything(notation: Notation, number: usize, seed: u64) -> String {
    let (mut quiz, mut text) = (
        Quiz::new([(notation, number)], seed, Lang::En),
        String::new(),
    );
    while let Some(Screen::Lesson(page) | Screen::Question(page)) = quiz.next_screen() {
        text += &page.markdown();
        text.extend(["1", "-9999", "-9999"].map(|reply| quiz.reply(reply).page.markdown()));
    }
    text
}

#[test]
fn a_lesson_asks_about_its_own_idea_and_shows_no_later_one() {
    use Notation::{Darts, Ddong};
    let taught_in = [
        (Darts, 3, "award"),
        (Darts, 3, "#`"),
        (Darts, 4, "*"),
        (Darts, 6, "token"),
        (Ddong, 2, "/"),
        (Ddong, 3, "skip"),
        (Ddong, 4, "game over"),
        (Ddong, 4, "ddong game"),
        (Ddong, 5, "max("),
        (Ddong, 7, "skip used"),
    ];
    for seed in 0..30 {
        for (notation, lesson, word) in taught_in {
            for number in 1..=lesson {
                let text = everything(notation, number, seed);
                assert_eq!(text.contains(word), number == lesson, "{word}: {text}");
            }
        }
        assert!(right_replies(&[(Ddong, 4)], seed).contains(&"ddong game".to_owned()));
    }
}

#[test]
fn a_wrong_reply_gets_a_hint_and_then_the_working() {
    let replies = right_replies(&Notation::ALL.map(course).concat(), 3);
    let typed: String = (0..)
        .zip(&replies)
        .map(|(number, right)| match number % 3 {
            0 => format!("what?\n{right}\n"),
            1 => format!("-9999\n{right}\n"),
            _ => "-9999\n-9999\n".to_owned(),
        })
        .collect();
    let screen = piped("learn --seed 3", typed).out;
    let counts = [
        ", lesson ",
        "Right.",
        "Here is the working.",
        "Type `q` to stop",
    ]
    .map(|it| screen.matches(it).count());
    assert_eq!(counts, [14, 20, 10, 10]);
    assert!(screen.ends_with("10 of 30 right at the first try.\n"));
}

#[test]
fn the_dp_is_shown_as_comparisons_and_then_as_code() {
    let lesson = |number| piped(&format!("learn ddong --lesson {number} --seed 1"), "0\n0\n").out;
    assert!(lesson(7).contains("max(30 / 4, 27) = 27"));
    insta::assert_snapshot!(lesson(8));
    assert_eq!(piped("learn darts --lesson 7", "").pair(), (2, ""));
}

#[test]
fn a_misreading_is_named_before_the_working() {
    let mut quiz = Quiz::new([(Notation::Ddong, 3)], 1, Lang::En);
    let Some(Screen::Question(page)) = (0..3)
        .map(|_| quiz.next_screen())
        .collect::<Vec<_>>()
        .remove(2)
    else {
        panic!()
    };
    let Block::Code(game) = &page.0[1] else {
        panic!()
    };
    let without_skip = oracle::every_play(&choices(game))
        .best_without_skip
        .unwrap();
    let feedback = quiz.reply(&without_skip.to_string());
    assert!(
        feedback.asks_again
            && feedback
                .page
                .markdown()
                .contains("if the skip is never used")
    );
}
