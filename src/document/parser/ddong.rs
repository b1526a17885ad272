//! A line of a ddong file: `2 +5 *2 +4 *2 => 12 # a comment`.

use nom::{
    Parser,
    branch::alt,
    combinator::{eof, peek, recognize, verify},
    multi::many1_count,
    sequence::{preceded, separated_pair, terminated},
};

use super::{
    common::{
        diagnose_stray_line, expected_node, invalid_answer, is_ddong_line, line_tail, list_marker,
    },
    nodes::{concat, error, many_nodes, node, opt_nodes, stray, stray_rest},
};
use crate::{
    Mistake, MistakeKind,
    Notation::Ddong,
    ddong::{
        parse::{choice_tokens, count, operator, turn_tokens},
        recover::{is_prose, loose_choice, loose_count, stray_text},
    },
    document::tree::{Content, Nodes, SyntaxKind},
    recover::{find_unreadable, is_underline},
    syntax::{
        Input, ParseResult, Rule, answer, arrow, backtrack, blanks1, padding, padding1,
        spoken_answer, symbol, text_until, word,
    },
};

/// A count, turns, an expected answer and a comment. Each of them may be absent.
pub fn ddong_line(input: Input) -> ParseResult<Nodes> {
    let (input, count) = preceded(padding, opt_nodes(count_node)).parse(input)?;
    let (input, turns) = many_nodes(turn_node).parse(input)?;
    let invalid = |input| invalid_ending(input, !turns.is_empty());
    let nothing = eof.map(|_| Vec::new());
    let (input, ending) = preceded(padding, alt((nothing, ddong_ending, invalid))).parse(input)?;
    Ok((input, concat([count, turns, ending])))
}

/// A number that opens a game, valid or not.
pub fn count_node(input: Input) -> ParseResult<Nodes> {
    let valid = preceded(peek(verify(loose_count, Option::is_none)), count);
    let invalid = error(SyntaxKind::Count, loose_count.map(Vec::from_iter));
    alt((node(valid.map(Content::Count)), invalid)).parse(input)
}

/// A valid turn, after any padding.
pub fn turn_node(input: Input) -> ParseResult<Nodes> {
    preceded(padding, node(backtrack(turn_tokens).map(Content::Turn))).parse(input)
}

/// `ddong_ending = { padding ~ (&arrow ~ ddong_expected)? ~ rest_of_line }`
fn ddong_ending(input: Input) -> ParseResult<Nodes> {
    let expected = preceded(peek(arrow), expected_node(spoken_answer));
    preceded(padding, (opt_nodes(expected), line_tail).map(concat)).parse(input)
}

/// What is left of a line after its valid turns, when that has a mistake.
fn invalid_ending(input: Input, is_after_turn: bool) -> ParseResult<Nodes> {
    let pairs = (many1_count((formula_node, formula_node)), ddong_ending);
    let formulas = preceded(peek(pairs), (many_nodes(formula_node), ddong_ending));

    let only_choice = verify(terminated(lone_choice(false), eof), |_: &Nodes| {
        !is_after_turn
    });
    let pieces = body.and_then(alt((only_choice, many_nodes(piece_node))));
    let ending = alt((
        ddong_ending,
        preceded(padding, invalid_answer(Ddong, spoken_answer)),
    ));
    alt((
        formulas.map(concat),
        stray_rest(diagnose_line),
        (pieces, ending).map(concat),
    ))
    .parse(input)
}

/// The choices of a line: all before its arrow or its comment.
fn body(input: Input) -> ParseResult<Input> {
    text_until(alt((arrow, word("#"))))
        .map(Input::trim)
        .parse(input)
}

/// The one mistake of a line that is unreadable, prose, or an item of a list.
fn diagnose_line(line: Input) -> Option<Mistake> {
    if let Some(mistake) = find_unreadable(line, symbol('#')) {
        return Some(mistake);
    }
    if let Ok((rest, bullet)) = terminated(recognize(operator), padding1).parse(line)
        && is_ddong_line(rest)
    {
        return Some(MistakeKind::StrayText(Ddong).at(bullet.span()));
    }
    if let Ok((rest, marker)) = recognize((list_marker, blanks1)).parse(line)
        && is_ddong_line(rest)
    {
        let mistake = MistakeKind::NumberedTurn.at(marker.span());
        return Some(mistake.replaced_by(Some("")));
    }
    let (_, code) = text_until(symbol('#')).parse(line).ok()?;
    (is_prose(body(line).ok()?.1) || is_underline(line)).then(|| {
        let lone_answer = terminated(answer, eof).parse(code.trim()).ok();
        let replacement = lone_answer.map(|(_, answer)| format!("=> {answer}"));
        diagnose_stray_line(code, Ddong).replaced_by(replacement)
    })
}

/// A choice, and the `=` before it if a spreadsheet made it a formula: `=+5`.
fn formula_node(input: Input) -> ParseResult<Nodes> {
    let sign = word("=").map(|sign| {
        MistakeKind::FormulaSign
            .at(sign.span())
            .replaced_by(Some(""))
    });
    preceded(padding, (opt_nodes(stray(sign)), valid_choice).map(concat)).parse(input)
}

/// A turn, valid or not, or stray text.
fn piece_node(input: Input) -> ParseResult<Nodes> {
    let pair = invalid_turn(separated_pair(choice_node, padding, choice_node).map(concat));
    let invalid = alt((pair, lone_choice(true), stray(stray_text)));
    alt((turn_node, preceded(padding, invalid))).parse(input)
}

fn invalid_turn<'a>(choices: impl Rule<'a, Nodes<'a>>) -> impl Rule<'a, Nodes<'a>> {
    node(choices.map(|choices| Content::Branch(SyntaxKind::Turn, choices)))
}

fn valid_choice(input: Input) -> ParseResult<Nodes> {
    node(backtrack(choice_tokens).map(Content::Choice)).parse(input)
}

fn choice_node(input: Input) -> ParseResult<Nodes> {
    let invalid = error(
        SyntaxKind::Choice,
        loose_choice.map(|choice| choice.diagnose()),
    );
    alt((valid_choice, invalid)).parse(input)
}

/// A turn of one choice. Before stray text, the stray text is the mistake.
fn lone_choice<'a>(is_after_turn: bool) -> impl Rule<'a, Nodes<'a>> {
    let last = terminated(loose_choice, eof).map(move |choice| {
        let span = choice.text.span();
        if is_after_turn && choice.operator.is_none() {
            return vec![MistakeKind::NumberAfterTurns.at(span)];
        }
        [vec![MistakeKind::ChoiceCount.at(span)], choice.diagnose()].concat()
    });
    invalid_turn(alt((error(SyntaxKind::Choice, last), choice_node)))
}
