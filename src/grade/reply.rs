//! Reads the answer in what a student wrote for one question: `답: 80`, `8+64+8 = 80`, `3이요`.

use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag, take_while},
    character::complete::{anychar, char, one_of, satisfy},
    combinator::{eof, fail, iterator, not, opt, recognize, rest, verify},
    multi::many0_count,
    sequence::{delimited, preceded, terminated},
};

use crate::{
    Answer,
    source::chars::{is_digit, is_padding},
    syntax::{
        Input, ParseResult, arrow, blanks, digit, digits, letter, spoken_answer, suffix,
        text_until, word,
    },
};

/// What may follow an answer. A longer one comes before its prefix.
const ENDINGS: [&str; 15] = [
    "입니다",
    "이에요",
    "예요",
    "이요",
    "이다",
    "요",
    "임",
    "점",
    "명",
    "POINTS",
    "POINT",
    "PTS",
    "PEOPLE",
    "PERSONS",
    "PERSON",
];
/// What a number counts when it is no answer. `일` is absent, since `80일 거예요` is an answer.
const COUNTERS: [&str; 16] = [
    "학년", "반", "번", "조", "년", "월", "시", "분", "교시", "주차", "차", "회", "개", "문제",
    "배", "제곱",
];
/// How students say that they have no answer. Normalization turns `’` into `"`.
const NO_ANSWER_WORDS: [&str; 6] = [
    "모름",
    "모르겠",
    "몰라",
    "don't know",
    "don\"t know",
    "no idea",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Blank,
    /// Words with no number in them, which may be an answer or a remark.
    Words,
    Answer(Answer),
    Unreadable,
}

/// Any of `words`. Latin ones are in upper case, and match in either.
fn any_word<'a>(
    words: &'static [&'static str],
) -> impl FnMut(Input<'a>) -> ParseResult<'a, Input<'a>> {
    move |input| {
        let parse_word = |text: &&'static str| match text.is_ascii() {
            true => terminated(word(text), not(letter)).parse(input).ok(),
            false => tag::<_, _, ()>(*text).parse(input).ok(),
        };
        words
            .iter()
            .find_map(parse_word)
            .map_or_else(|| fail().parse(input), Ok)
    }
}

/// Padding, Markdown emphasis, and the blank that a handout leaves for an answer.
pub fn decoration(input: Input) -> ParseResult<Input> {
    take_while(|character| is_padding(character) || matches!(character, '_' | '*')).parse(input)
}

/// An arrow, or a word that announces the answer.
pub fn answer_label(input: Input) -> ParseResult<Input> {
    let name = any_word(&["정답은", "정답", "답은", "답", "ANSWER", "ANS"]);
    let verb = || any_word(&["IS", "I GOT"]);
    alt((arrow, recognize((name, opt((decoration, verb())))), verb())).parse(input)
}

/// An answer, with its unit and any polite ending.
pub fn polite_answer(input: Input) -> ParseResult<Answer> {
    let filler =
        || take_while(|character| is_padding(character) || "_*.!~^ㅎㅋ".contains(character));
    let endings = many0_count((filler(), any_word(&ENDINGS)));
    terminated(spoken_answer, (suffix, endings, filler())).parse(input)
}

/// Whether `text` is arithmetic with more than one number, or throws, and has no words.
fn is_working(text: Input) -> bool {
    let is_allowed = |character: char| {
        character.is_numeric() || " \t+-*/^()[]=>→#.·xXsdtSDT".contains(character)
    };
    let number_count = text
        .text
        .split(|character| !is_digit(character))
        .filter(|run| !run.is_empty())
        .count();
    text.text.chars().all(is_allowed) && (number_count > 1 || text.text.contains(['¹', '²', '³']))
}

/// Whether `text`, after any label, is a line of arithmetic rather than an answer.
pub fn is_step(text: Input) -> bool {
    let labels = (many0_count((decoration, answer_label)), decoration).parse(text);
    labels.is_ok_and(|(text, _)| {
        let is_answer_first = text.starts_with((
            polite_answer,
            alt((eof, arrow, tag("("), recognize(digits))),
        ));
        let is_date = text.starts_with((tag("20"), digit, digit, one_of("-./")));
        is_working(text) && !is_answer_first && !is_date
    })
}

/// Each number in `text` that could be an answer. A date, a time, part of a Latin word and a
/// count of something else, such as `3반`, are left out.
pub fn list_mentions(text: Input) -> Vec<Answer> {
    let joined_number = || recognize((one_of("-./:"), digit));
    let latin = || recognize(satisfy(|character| character.is_ascii_alphanumeric()));
    let other_meaning = alt((any_word(&COUNTERS), joined_number(), latin()));
    let unit = alt((any_word(&ENDINGS), recognize(not(other_meaning))));
    let mention = terminated(spoken_answer, (suffix, unit));
    let word = recognize((latin(), many0_count(alt((latin(), joined_number())))));
    let day = recognize((tag("월"), blanks, digits));
    let skipped = alt((word, day, recognize(anychar))).map(|_| None);
    iterator(text, alt((mention.map(Some), skipped)))
        .flatten()
        .collect()
}

/// Reads `text`, which is all that follows a question's number and game.
pub fn read_reply(text: &str) -> Reply {
    let text = text
        .split_once(" # ")
        .map_or(text, |(before_comment, _)| before_comment);
    let skipped = alt((answer_label, recognize(char('?'))));
    let Ok((text, _)) = (many0_count((decoration, skipped)), decoration).parse(text.into()) else {
        return Reply::Unreadable;
    };
    if let Some(answer) = parse_final_answer(text) {
        return Reply::Answer(answer);
    }
    match text.text.to_lowercase().trim_matches(['-', '.', ' ', '|']) {
        words if words.contains(char::is_numeric) || text.contains(spoken_answer) => {
            Reply::Unreadable
        }
        words if words.is_empty() || NO_ANSWER_WORDS.iter().any(|word| words.contains(word)) => {
            Reply::Blank
        }
        _ => Reply::Words,
    }
}

/// The answer at the end of any working, or before a working in brackets.
fn parse_final_answer(mut text: Input) -> Option<Answer> {
    let bracketed = delimited(char('('), text_until((char(')'), decoration, eof)), rest);
    let mut ending = terminated(
        polite_answer,
        (opt(verify(bracketed, |working| is_working(*working))), eof),
    );
    // `80 = 80` is one answer, and `20 -> 80` is two.
    let mut earlier_answers = Vec::new();
    loop {
        if let Ok((_, answer)) = ending.parse(text) {
            return earlier_answers
                .iter()
                .all(|&earlier| earlier == answer)
                .then_some(answer);
        }
        let labels = many0_count((decoration, answer_label));
        let (rest, (step, _)) = (
            text_until(answer_label),
            preceded(answer_label, (labels, decoration)),
        )
            .parse(text)
            .ok()?;
        match terminated(polite_answer, eof).parse(step.trim()) {
            Ok((_, answer)) => earlier_answers.push(answer),
            Err(_) if is_working(step.trim()) => {}
            Err(_) => return None,
        }
        text = rest;
    }
}
