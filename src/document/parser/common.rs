//! The parts of a line that games of both notations, and answer files, have in common.

use nom::{
    Parser,
    branch::alt,
    bytes::complete::{take_while, take_while_m_n, take_while1},
    character::complete::satisfy,
    combinator::{eof, not, opt, peek, recognize, rest},
    multi::many1_count,
    sequence::{delimited, preceded, separated_pair, terminated},
};

use super::nodes::{concat, error, node, opt_nodes, stray_rest, token};
use crate::{
    Mistake, MistakeKind, Notation,
    darts::{parse::dart_game, recover::find_game},
    ddong::parse::{count, turn_tokens},
    document::{
        skipped::check_note,
        table::Role,
        tree::{Content, Nodes, SyntaxKind},
    },
    recover::{diagnose_answer, find_unreadable},
    source::chars::{is_padding, normalize_char},
    syntax::{
        AnswerRule, Input, ParseResult, Rule, arrow, backtrack, blanks, blanks1, comment, digit,
        digits, expected, padding, padding1, symbol, text_until, word,
    },
};

fn is_delimiter(character: char) -> bool {
    matches!(normalize_char(character), '\t' | '|' | ',' | ';')
}

/// `cell_end = { (!delimiter ~ pad)* ~ delimiter }`
pub fn cell_end(input: Input) -> ParseResult<char> {
    let inside_cell = take_while(|character| is_padding(character) && !is_delimiter(character));
    preceded(inside_cell, satisfy(is_delimiter)).parse(input)
}

/// `thousands = { comma ~ digit{3} ~ !digit }`
///
/// The rest of `1,234`, which may be one answer.
pub fn thousands(input: Input) -> ParseResult<Input> {
    recognize((symbol(','), digit, digit, digit, not(digit))).parse(input)
}

/// `list_marker = { digits ~ marker_end | hash ~ digits ~ (marker_end | &pad) }`
pub fn list_marker(input: Input) -> ParseResult<Input> {
    let marker_end = || recognize((alt((symbol('.'), symbol(')'))), peek(blanks1)));
    let hashed = (symbol('#'), digits, alt((marker_end(), peek(padding1))));
    alt((recognize((digits, marker_end())), recognize(hashed))).parse(input)
}

/// `number_cell = { digits ~ &(cell_end | blanks ~ colon) }`
pub fn number_cell(input: Input) -> ParseResult<Input> {
    terminated(digits, peek(alt((cell_end, preceded(blanks, symbol(':')))))).parse(input)
}

/// `markup = { blanks ~ (fence | rule_row) ~ line_end }`
pub fn markup(input: Input) -> ParseResult<Input> {
    recognize((blanks, alt((fence, rule_row)), eof)).parse(input)
}

/// `fence = { (backtick{3,} | tilde{3,}) ~ (blanks ~ latin+ ~ (plus ~ plus | hash | digit)?)? ~ blanks }`
fn fence(input: Input) -> ParseResult<Input> {
    let run = |mark| take_while_m_n(3, usize::MAX, move |next| normalize_char(next) == mark);
    let name = take_while1(|character| normalize_char(character).is_ascii_alphabetic());
    let language = (
        blanks,
        name,
        opt(alt((word("++"), word("#"), recognize(digit)))),
    );
    recognize((alt((run('`'), run('~'))), opt(language), blanks)).parse(input)
}

/// `rule_row = { (padding ~ minus ~ (minus+ | &(bar | colon)))+ ~ padding }`
fn rule_row(input: Input) -> ParseResult<Input> {
    let more_dashes = recognize(many1_count(symbol('-')));
    let dashes = (
        symbol('-'),
        alt((more_dashes, peek(word("|")), peek(word(":")))),
    );
    recognize((many1_count((padding, dashes)), padding)).parse(input)
}

/// The end of a line, and the comment before it if there is one.
pub fn line_tail(input: Input) -> ParseResult<Nodes> {
    delimited(padding, opt_nodes(token(SyntaxKind::Comment, comment)), eof).parse(input)
}

pub fn expected_node<'a>(answer: AnswerRule) -> impl Rule<'a, Nodes<'a>> {
    node(expected(answer).map(Content::Expected))
}

/// The rest of a line whose expected answer did not parse.
pub fn invalid_answer<'a>(notation: Notation, answer: AnswerRule) -> impl Rule<'a, Nodes<'a>> {
    let stray =
        stray_rest(move |text| Some(MistakeKind::StrayText(notation).at(text.trim().span())));
    // More digits may be the rest of `1 000`, so they make the answer itself invalid.
    let with_stray = separated_pair(expected_node(answer), (padding1, not(digit)), stray);
    let diagnose = move |text: Input| diagnose_answer(text.trim(), notation);
    let invalid = error(
        SyntaxKind::Expected,
        rest.map(move |text| vec![diagnose(text)]),
    );
    let code = text_until(symbol('#')).map(Input::trim);
    alt((
        stray_rest(|line| find_unreadable(line, symbol('#'))),
        (
            code.and_then(alt((with_stray.map(concat), invalid))),
            line_tail,
        )
            .map(concat),
        stray_rest(move |line| Some(diagnose(line))),
    ))
}

/// A cell that is neither a game nor an answer. It is an error node if it must not be skipped.
pub fn untested_cell<'a>(role: Role, notation: Notation) -> impl Rule<'a, Nodes<'a>> {
    let kind = match role {
        Role::RowNumber => SyntaxKind::RowNumber,
        _ => SyntaxKind::Note,
    };
    let invalid = stray_rest(move |cell| check_note(cell, notation, role.allows_numbers()));
    alt((invalid, token(kind, rest.map(Input::trim))))
}

/// Whether `line` is valid turns, with or without a count and an expected answer.
pub fn is_ddong_line(line: Input) -> bool {
    let turns = many1_count((padding, backtrack(turn_tokens)));
    let end = (padding, alt((eof, arrow, comment)));
    line.starts_with((padding, opt((count, padding1)), turns, end))
}

/// Names the mistake of `text`, which is no attempt at a game in `notation`.
pub fn diagnose_stray_line(text: Input, notation: Notation) -> Mistake {
    let text = text.trim();
    let kind = match notation {
        Notation::Darts if is_ddong_line(text) => MistakeKind::OtherNotation(Notation::Ddong),
        Notation::Darts if let Some(game) = find_game(text) => MistakeKind::GameInText(game),
        Notation::Ddong if text.starts_with(dart_game) => {
            MistakeKind::OtherNotation(Notation::Darts)
        }
        _ => MistakeKind::StrayText(notation),
    };
    kind.at(text.span())
}
