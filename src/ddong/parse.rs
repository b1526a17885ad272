//! The ddong notation as [nom] parsers, for use in a grammar of your own.
//!
//! They read every spelling that ddart reads. On a [`LocatedSpan`](nom_locate::LocatedSpan) they
//! give absolute spans and use your error type. [`ParserInput`] has the details.
//!
//! ```
//! use ddart::{Answer, ddong::parse::game};
//! use nom::{Parser, bytes::complete::tag, error::Error, sequence::preceded};
//! use nom_locate::LocatedSpan;
//!
//! let text = "1번: +5 *2  +4 ×2 (easy)";
//! let mut question = preceded(tag("1번: "), game::<_, Error<_>>);
//! let (rest, game) = question.parse(LocatedSpan::new(text)).unwrap();
//! assert_eq!((game.answer(), *rest), (Answer::Number(12), " (easy)"));
//! assert_eq!(&text[game.turns()[1].span()], "+4 ×2");
//! ```

use nom::{
    Err, IResult, Parser,
    branch::alt,
    bytes::complete::take_while,
    combinator::{cut, not, opt, peek, verify},
    error::context,
    multi::many_m_n,
    sequence::{delimited, preceded, separated_pair},
};

use super::ast::{Choice, ChoiceTokens, Game, MAX_TURNS, Operand, Operator, Turn};
use crate::{
    source::chars::{is_line_end, is_padding},
    syntax::{
        Input, ParseResult, ParserInput, SyntaxError, any_sign, blanks, digit, impl_from_str,
        natural, padding, parse_embedded, spanned, symbol,
    },
};

/// One choice, such as `+5`. It does not read the start of `+52`.
pub fn choice<I: ParserInput<E>, E>(input: I) -> IResult<I, Choice, E> {
    parse_embedded(choice_tokens, input).map(|(rest, tokens)| (rest, tokens.into()))
}

/// Two choices, such as `+5 *2`.
pub fn turn<I: ParserInput<E>, E>(input: I) -> IResult<I, Turn, E> {
    parse_embedded(turn_tokens, input).map(|(rest, tokens)| (rest, tokens.into()))
}

/// A whole game, on one line or several: a count and that many turns, or all the turns that
/// follow. Line ends and padding, which includes `,`, `;` and `|`, may stand between turns, so they
/// separate two games only if each has a count. It fails at the choice that lets a play pass [`MAX_CROWD`](super::MAX_CROWD).
pub fn game<I: ParserInput<E>, E>(input: I) -> IResult<I, Game, E> {
    parse_embedded(valid_game, input)
}

fn valid_game(input: Input) -> ParseResult<Game> {
    let (rest, turns) = ddong_game(input)?;
    let game = Game::from_turns(turns).map_err(|overflow| SyntaxError {
        offset: overflow.choice.start(),
        expected: Some("a choice that keeps the crowd within 32 bits"),
    });
    Ok((rest, game.map_err(Err::Failure)?))
}

/// `ddong_game = { (count ~ gap)? ~ turn ~ (gap ~ turn)* }`
fn ddong_game(input: Input) -> ParseResult<Vec<Turn>> {
    let gap = || take_while(|character| is_padding(character) || is_line_end(character));
    let turn = || cut(turn_tokens.map(Turn::from));
    // The `-` of an arrow or a dash does not start another turn.
    let turn_start = || (gap(), peek((operator, blanks, digit)));
    let counted = preceded(peek(digit), cut(count))
        .flat_map(|count| many_m_n(count, count, preceded(gap(), turn())));
    let uncounted = delimited(
        peek(turn()),
        many_m_n(1, MAX_TURNS, preceded(turn_start(), turn())),
        context("at most 100000 turns", not(turn_start())),
    );
    alt((counted, uncounted)).parse(input)
}

/// `count = { natural }`
pub(crate) fn count(input: Input) -> ParseResult<usize> {
    let value = natural.map_opt(|value| usize::try_from(value).ok());
    let in_range = verify(value, |count| (1..=MAX_TURNS).contains(count));
    context("a count from 1 to 100000", in_range).parse(input)
}

/// `turn = { choice ~ padding ~ choice }`
pub(crate) fn turn_tokens(input: Input) -> ParseResult<[ChoiceTokens; 2]> {
    separated_pair(choice_tokens, padding, cut(choice_tokens))
        .map(Into::into)
        .parse(input)
}

/// `choice = { operator ~ blanks ~ operand }`
pub(crate) fn choice_tokens(input: Input) -> ParseResult<ChoiceTokens> {
    separated_pair(spanned(operator), blanks, cut(spanned(operand)))
        .map(|(operator, operand)| ChoiceTokens { operator, operand })
        .parse(input)
}

/// `operator = { plus | minus | star | slash }`
pub(crate) fn operator(input: Input) -> ParseResult<Operator> {
    let operator = any_sign().map_opt(|symbol| match symbol {
        '+' => Some(Operator::Add),
        '-' => Some(Operator::Subtract),
        '*' => Some(Operator::Multiply),
        '/' => Some(Operator::Divide),
        _ => None,
    });
    context("+, -, * or /", operator).parse(input)
}

/// `operand = { !(digit ~ dot? ~ digit | zero) ~ digit }`
fn operand(input: Input) -> ParseResult<Operand> {
    let longer_number = (digit, opt(symbol('.')), digit);
    let operand = preceded(not(longer_number), digit.map_opt(Operand::new));
    context("a number from 1 to 9", operand).parse(input)
}

impl_from_str!(Turn => turn_tokens, Choice => choice_tokens, Operator => operator, Operand => operand);

#[cfg(test)]
mod tests {
    use nom::Finish;

    use super::*;

    #[test]
    fn game_ends_after_its_count_or_its_last_turn() {
        for (text, turn_count, rest) in [
            ("1\n+5*2\n+4 *2", 1, "\n+4 *2"),
            ("+5,×2\r\n+ 4 *2 -> 12", 2, " -> 12"),
        ] {
            let (actual_rest, turns) = ddong_game(text.into()).unwrap();
            assert_eq!((turns.len(), actual_rest.text), (turn_count, rest));
        }
    }

    #[test]
    fn error_has_the_offset_and_the_expected_token() {
        for (text, offset, expected) in [
            ("+5 *25", 4, "a number from 1 to 9"),
            ("+5 *2.5", 4, "a number from 1 to 9"),
            ("+5 *2 +0 *2", 7, "a number from 1 to 9"),
            ("+5\n*2", 2, "+, -, * or /"),
            ("2 +5 *2", 7, "+, -, * or /"),
            ("0 +5 *2", 0, "a count from 1 to 100000"),
            (
                &"*9 *9 ".repeat(10),
                54,
                "a choice that keeps the crowd within 32 bits",
            ),
            (
                &"+1 -1\n".repeat(MAX_TURNS + 1),
                599_999,
                "at most 100000 turns",
            ),
        ] {
            let error = valid_game(text.into()).finish().unwrap_err();
            assert_eq!((error.offset, error.expected), (offset, Some(expected)));
        }
    }
}
