//! A looser grammar, which names the mistakes in text that is not a ddong game.

use nom::{
    Parser,
    branch::alt,
    character::complete::{one_of, satisfy},
    combinator::{consumed, eof, not, opt, peek, recognize, value, verify},
    multi::{many0_count, many1_count},
    sequence::{preceded, terminated},
};

use super::{
    ast::{MAX_TURNS, Operator},
    parse::{operator, turn_tokens},
};
use crate::{
    Mistake, MistakeKind, Notation,
    recover::{check_number, text_before},
    source::chars::{is_blank, is_digit, is_padding},
    syntax::{
        Input, ParseResult, arrow, blanks, digit, line_end, number, padding, padding1, symbol, word,
    },
};

/// A number that opens a game, valid or not: `3`, `03`, `1,000`. The output is its mistake.
pub fn loose_count(input: Input) -> ParseResult<Option<Mistake>> {
    let separator = satisfy(|character| is_padding(character) && !is_blank(character));
    let grouped = recognize((number, many1_count((separator, digit, digit, digit))));
    let end = || alt((line_end, recognize(symbol('#'))));
    // Before exactly one choice, the number is a choice too: `5 *2` lost its `+`.
    let lone_choice = (
        padding,
        not(arrow),
        loose_choice,
        padding,
        alt((end(), arrow)),
    );
    let alone = terminated(number, (peek(alt((padding1, end()))), not(lone_choice)));
    let out_of_range = MistakeKind::CountRange { after_game: false };
    preceded(peek(digit), alt((grouped, alone)))
        .map(|count| check_number(count, 1..=MAX_TURNS as i64, out_of_range.clone()))
        .parse(input)
}

/// A choice, in which either part may be missing or invalid.
pub struct LooseChoice<'a> {
    pub text: Input<'a>,
    pub operator: Option<Input<'a>>,
    operand: Option<Input<'a>>,
}

pub fn loose_choice(input: Input) -> ParseResult<LooseChoice> {
    let unsigned = || preceded((blanks, peek(digit)), number).map(Some);
    let invalid_operator = preceded(not(word("// ")), alt((doubled_operator, foreign)));
    let valid_operator = preceded(not(doubled_operator), recognize(operator));
    // In `+x` the letter is the missing operand, not a mistake of its own.
    let foreign_word = (foreign, many0_count(alt((foreign, recognize(digit)))));
    let operand = alt((unsigned(), number.map(Some), value(None, opt(foreign_word))));
    let parts = alt((
        (invalid_operator.map(Some), unsigned()),
        (valid_operator.map(Some), operand),
        unsigned().map(|operand| (None, operand)),
    ));
    consumed(parts)
        .map(|(text, (operator, operand))| LooseChoice {
            text,
            operator,
            operand,
        })
        .parse(input)
}

impl LooseChoice<'_> {
    /// The mistakes in the choice. There are none if it is valid.
    pub fn diagnose(&self) -> Vec<Mistake> {
        let operator_mistake = match self.operator {
            None => Some(MistakeKind::MissingOperator.at(self.text.span())),
            Some(text) if text.starts_with((operator, eof)) => None,
            Some(text) => {
                let guess = terminated(mistyped_operator, eof).parse(text).ok();
                let mistake = MistakeKind::BadOperator.at(text.span());
                Some(mistake.replaced_by(guess.map(|(_, operator)| operator)))
            }
        };
        let operand_mistake = match self.operand {
            Some(number) => check_number(number, 1..=9, MistakeKind::OperandRange),
            None => (self.operator).map(|text| MistakeKind::MissingOperand.at(text.span())),
        };
        Vec::from_iter(operator_mistake.into_iter().chain(operand_mistake))
    }
}

/// Text that clearly stands for one operator.
pub fn mistyped_operator(input: Input) -> ParseResult<Operator> {
    alt((
        value(Operator::Multiply, word("X")),
        value(Operator::Divide, word("//")),
        value(Operator::Subtract, one_of("ㅡ")),
    ))
    .parse(input)
}

fn doubled_operator(input: Input) -> ParseResult<Input> {
    recognize(verify((operator, operator), |(first, second)| {
        first == second
    }))
    .parse(input)
}

/// A character that has no part in the notation.
fn foreign(input: Input) -> ParseResult<Input> {
    let known = alt((recognize(operator), recognize(symbol('#')), line_end));
    let other = satisfy(|character| !is_digit(character) && !is_padding(character));
    preceded(not(known), recognize(other)).parse(input)
}

/// Any other text, up to the next valid turn.
pub fn stray_text(input: Input) -> ParseResult<Mistake> {
    text_before((padding1, turn_tokens, not(foreign)))
        .map(|text| MistakeKind::StrayText(Notation::Ddong).at(text.span()))
        .parse(input)
}

/// Whether `body` has stray text, and does not even start with a turn.
pub fn is_prose(body: Input) -> bool {
    let with_operator = || verify(loose_choice, |choice| choice.operator.is_some());
    let choices = many0_count((padding, loose_choice));
    let has_stray = !body.starts_with((choices, padding, eof));
    has_stray && !body.starts_with((padding, with_operator(), padding, with_operator()))
}
