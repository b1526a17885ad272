//! A looser grammar, which names the mistakes in text that is not a dart game.

use nom::{
    Parser,
    branch::alt,
    character::complete::{anychar, one_of, satisfy},
    combinator::{eof, not, opt, recognize, success, value, verify},
    multi::many0_count,
    sequence::{delimited, preceded, terminated},
};

use super::{
    ast::{Bonus, Score},
    parse::{bonus, dart_game, option, throw_option, throw_tokens},
};
use crate::{
    Mistake, MistakeKind, Notation, Span,
    recover::{check_number, text_before},
    source::chars::{is_digit, is_padding},
    syntax::{
        Input, ParseResult, Rule, backtrack, blanks, digits, letter, number, padding, symbol, word,
    },
};

/// A throw with any mistakes in it. The output is those mistakes.
pub fn loose_throw(input: Input) -> ParseResult<Vec<Mistake>> {
    let scored = number.flat_map(|score| {
        loose_bonus(score).map(move |bonus_mistake| {
            let mistake = check_number(score, 0..=Score::MAX.into(), MistakeKind::ScoreRange);
            Vec::from_iter(mistake.into_iter().chain(bonus_mistake))
        })
    });
    let unscored = terminated(recognize(bonus), not((not(bonus), letter)))
        .map(|bonus| vec![MistakeKind::MissingScore.at(bonus.span())]);
    terminated(alt((scored, unscored)), throw_option()).parse(input)
}

/// A bonus that touches its score, or that is a word of its own.
pub fn valid_bonus(input: Input) -> ParseResult<Bonus> {
    alt((bonus, delimited(blanks, bonus, not(letter)))).parse(input)
}

/// Whatever follows `score` instead of a bonus, or the bonus. The output is its mistake.
fn loose_bonus<'a>(score: Input<'a>) -> impl Rule<'a, Option<Mistake>> {
    let other = satisfy(|character| !is_digit(character) && !is_padding(character));
    let touching = recognize((not(option()), other, many0_count(letter)));
    let apart = delimited(blanks, recognize(letter), not(letter));
    let gap = (padding, opt(option()), padding);
    let late = delimited(gap, recognize(bonus), not(letter));
    let invalid = alt((
        alt((touching, apart)).map(move |letters| diagnose_bonus(score, letters)),
        late.map(move |bonus| MistakeKind::LateBonus(bonus.span()).at(score.span())),
        success(MistakeKind::MissingBonus.at(score.span())),
    ));
    alt((valid_bonus.map(|_| None), invalid.map(Some)))
}

fn diagnose_bonus(score: Input, letters: Input) -> Mistake {
    if let Ok((_, (zero, ..))) = (word("O"), bonus, eof).parse(letters)
        && score.starts_with((symbol('1'), eof))
    {
        let mistake = MistakeKind::LetterForZero.at(zero.span());
        return mistake.replaced_by(Some(0));
    }
    let key = terminated(korean_key, eof).parse(letters).ok();
    let mistake = MistakeKind::BadBonus.at(letters.span());
    mistake.replaced_by(key.map(|(_, bonus)| bonus))
}

/// The letter that a bonus key types on a keyboard in Korean mode.
fn korean_key(input: Input) -> ParseResult<Bonus> {
    alt((
        value(Bonus::Single, one_of("ㄴ")),
        value(Bonus::Double, one_of("ㅇ")),
        value(Bonus::Triple, one_of("ㅅㅆ")),
    ))
    .parse(input)
}

/// A bonus, typed in either keyboard mode.
pub fn bonus_key(input: Input) -> ParseResult<Bonus> {
    alt((bonus, korean_key)).parse(input)
}

/// Any other text, up to the next throw that is a word of its own. After `//` there is none.
pub fn stray_text(input: Input) -> ParseResult<Mistake> {
    let may_resume = !input.starts_with(word("//"));
    let resume = verify((throw_tokens, not(letter)), |_| may_resume);
    let (rest, text) = text_before(resume).parse(input)?;
    // Removing Markdown's escaped `#` as stray text would change the score.
    let replacement = (text.text == "\\#").then_some('#');
    let mistake = MistakeKind::StrayText(Notation::Darts).at(text.span());
    Ok((rest, mistake.replaced_by(replacement)))
}

/// Finds the first game in `input` that has no padding and is a word of its own.
pub fn find_game(input: Input) -> Option<Span> {
    let joiner = || alt((digits, recognize(letter), recognize(one_of("*#-"))));
    let unpadded = || {
        verify(recognize(backtrack(dart_game)), |game: &Input| {
            !game.text.contains(is_padding)
        })
    };
    let game = || terminated(unpadded(), not(joiner()));
    let skipped = many0_count((not(game()), many0_count(joiner()), anychar));
    Some(preceded(skipped, game()).parse(input).ok()?.1.span())
}

/// Whether `body` is words or a lone number, rather than an attempt at throws.
pub fn is_prose(body: Input) -> bool {
    let attempts = many0_count((padding, alt((recognize(loose_throw), recognize(option())))));
    let has_words =
        || body.contains((letter, letter)) || !body.starts_with((attempts, padding, eof));
    body.trim().starts_with((number, eof)) || !body.contains((digits, valid_bonus)) && has_words()
}
