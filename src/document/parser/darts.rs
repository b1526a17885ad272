//! A line of a dart file: `1. ("1S2D*3T", 37, "a note") # a comment`.

use nom::{
    Parser,
    branch::alt,
    bytes::complete::take_till1,
    character::complete::anychar,
    combinator::{cond, eof, not, peek, recognize, rest, verify},
    sequence::{delimited, preceded, terminated},
};

use super::{
    common::{
        cell_end, diagnose_stray_line, expected_node, invalid_answer, line_tail, list_marker,
        number_cell, thousands, untested_cell,
    },
    nodes::{concat, error, many_nodes, node, opt_nodes, stray, stray_rest, token},
};
use crate::{
    Mistake, MistakeKind,
    Notation::Darts,
    darts::{
        Throw,
        parse::{bonus, dart_game, option, throw_tokens},
        recover::{find_game, is_prose, loose_throw, stray_text, valid_bonus},
    },
    document::{
        table::Role,
        tree::{Content, Nodes, SyntaxKind, SyntaxNode},
    },
    recover::{find_unreadable, is_underline},
    source::chars::is_padding,
    syntax::{
        Input, ParseResult, arrow, backtrack, comment, digit, integer, number, padding, padding1,
        rest_of_line, suffix, symbol, text_until, word,
    },
};

/// `dart_line = { padding ~ row_number? ~ (bracketed | row) ~ line_end }`
pub fn dart_line(input: Input) -> ParseResult<Nodes> {
    let numbered = (opt_nodes(row_number), alt((bracketed, row, invalid_row)));
    preceded(padding, alt((row, numbered.map(concat)))).parse(input)
}

/// `row_number = { (list_marker | number_cell ~ !(padding ~ bonus)) ~ padding }`
fn row_number(input: Input) -> ParseResult<Nodes> {
    // In `1,S2D3T` the number is a score.
    let marker = alt((list_marker, terminated(number_cell, not((padding, bonus)))));
    let marker = token(SyntaxKind::RowNumber, marker);
    let is_hashed = input.starts_with(symbol('#'));
    terminated(marker, (padding, cond(!is_hashed, peek(game_start)))).parse(input)
}

/// Enough of a game that what precedes it is a row's number or bracket, and not stray text.
fn game_start(input: Input) -> ParseResult<Input> {
    let after_one_character = (anychar, padding, digit);
    alt((
        recognize(digit),
        recognize(bonus),
        recognize(after_one_character),
    ))
    .parse(input)
}

/// `bracketed = { (open_round ~ inner_row ~ close_round | open_square ~ inner_row ~ close_square | open_curly ~ inner_row ~ close_curly) ~ padding ~ comment? }`
fn bracketed(input: Input) -> ParseResult<Nodes> {
    let pair = |open, close| {
        let bracket = |text| token(SyntaxKind::Bracket, word(text));
        let inner_row = (opt_nodes(row_number), alt((row, invalid_row))).map(concat);
        let inner_row = preceded((padding, peek(game_start)), inner_row);
        // A closing bracket in a comment closes nothing.
        let inner_row = verify(inner_row, |nodes: &Nodes| {
            nodes.iter().all(|node| node.kind() != SyntaxKind::Comment)
        });
        let inside = text_until((word(close), rest_of_line)).and_then(inner_row);
        (bracket(open), inside, bracket(close), line_tail).map(concat)
    };
    alt((pair("(", ")"), pair("[", "]"), pair("{", "}"))).parse(input)
}

/// `row = { !unclear ~ dart_game ~ dart_ending }`
fn row(input: Input) -> ParseResult<Nodes> {
    let (rest, throws) = terminated(backtrack(dart_game), peek(game_end)).parse(input)?;
    let (rest, mut ending) = dart_ending(rest)?;
    let nodes = Vec::from_iter(throws.iter().map(|&tokens| SyntaxNode {
        source: input.slice(Throw::from(tokens).span),
        content: Content::Throw(tokens),
    }));
    // With padding in the game and no arrow, the `10` of `1S 2D 3T 10` may be a fourth throw.
    if let Some(answer) = ending.first_mut()
        && matches!(answer.content, Content::Expected(tokens) if tokens.arrow.is_none())
        && (input.slice(nodes[0].span().to(nodes[2].span())).text).contains(is_padding)
    {
        let mistake = MistakeKind::NumberAfterThrows.at(answer.span());
        answer.content = Content::Error(SyntaxKind::Error, vec![mistake]);
    }
    Ok((rest, concat([nodes, ending])))
}

/// What may follow three throws and is not an attempt at a fourth.
fn game_end(input: Input) -> ParseResult<Input> {
    alt((
        preceded(padding, alt((eof, arrow))),
        detached_hash,
        recognize((padding1, number, not(valid_bonus))),
        recognize((cell_end, padding, not(option()), not(digit))),
    ))
    .parse(input)
}

fn detached_hash(input: Input) -> ParseResult<Input> {
    preceded(padding1, word("#")).parse(input)
}

/// `dart_ending = { (&arrow | padding1) ~ dart_expected ~ !thousands ~ padding ~ comment? | padding }`
fn dart_ending(input: Input) -> ParseResult<Nodes> {
    let expected = delimited(padding, expected_node(integer), not(thousands));
    let answered = (expected, many_nodes(note), line_tail).map(concat);
    let hash = delimited((padding, peek(comment)), word("#"), rest);
    let ambiguous_hash = stray(hash.map(|hash| MistakeKind::DetachedHash.at(hash.span())));
    alt((
        (padding, eof).map(|_| Vec::new()),
        answered,
        ambiguous_hash,
        invalid_answer(Darts, integer),
    ))
    .parse(input)
}

/// A cell after the answer, in a row that is not part of a table.
fn note(input: Input) -> ParseResult<Nodes> {
    let (input, delimiter) = terminated(cell_end, (padding, not(symbol('#')))).parse(input)?;
    // After a tab or a bar, a note may have commas.
    let ends_note = |next| matches!(next, '\t' | '|') || next == delimiter;
    let untested = untested_cell(Role::Note, Darts);
    take_till1(ends_note).and_then(untested).parse(input)
}

/// A row whose game has a mistake.
fn invalid_row(input: Input) -> ParseResult<Nodes> {
    let recovered = (body.and_then(many_nodes(piece_node)), dart_ending).map(concat);
    alt((stray_rest(diagnose_line), recovered)).parse(input)
}

/// The one mistake of a line that is unreadable, prose, or code with a game in it.
fn diagnose_line(line: Input) -> Option<Mistake> {
    let ((_, code), (_, body)) = (
        text_until(detached_hash).parse(line).ok()?,
        body(line).ok()?,
    );
    let is_stray = || {
        let has_embedded_game = !code.starts_with(throw_tokens) && find_game(code).is_some();
        has_embedded_game || is_prose(body) || is_underline(line)
    };
    find_unreadable(code, detached_hash)
        .or_else(|| is_stray().then(|| diagnose_stray_line(code, Darts)))
}

/// The throws of a row: all before its expected answer, or before a `#` that follows padding.
fn body(input: Input) -> ParseResult<Input> {
    let answer_end = alt((
        preceded(padding, alt((eof, word("#")))),
        recognize((cell_end, padding, not(digit))),
    ));
    let bare_answer = (padding1, number, suffix, answer_end);
    let first_word = terminated(text_until(alt((padding1, arrow))), peek(bare_answer));
    alt((first_word, text_until(alt((arrow, detached_hash))))).parse(input)
}

/// A throw, valid or not, an option that belongs to no throw, or stray text.
fn piece_node(input: Input) -> ParseResult<Nodes> {
    let valid = preceded(peek(verify(loose_throw, Vec::is_empty)), throw_tokens);
    let lone_option =
        recognize(option()).map(|text| MistakeKind::OptionWithoutThrow.at(text.span()));
    let piece = alt((
        node(valid.map(Content::Throw)),
        error(SyntaxKind::Throw, loose_throw),
        stray(alt((lone_option, stray_text))),
    ));
    preceded(padding, piece).parse(input)
}
