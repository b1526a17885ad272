//! A line of an answer file: `1. 37점 # a comment`.

use nom::{
    Parser,
    branch::alt,
    combinator::{not, peek},
    sequence::{preceded, terminated},
};

use super::{
    common::{expected_node, invalid_answer, line_tail, list_marker, number_cell, thousands},
    nodes::{concat, opt_nodes, token},
};
use crate::{
    Notation,
    document::tree::{Nodes, SyntaxKind},
    syntax::{AnswerRule, Input, ParseResult, Rule, answer, digits, integer, padding},
};

/// `answer_line = { padding ~ ((list_marker | !(digits ~ thousands) ~ number_cell) ~ answer_cell | answer_cell) }`
pub fn answer_line(input: Input, notation: Notation) -> ParseResult<Nodes> {
    let rule = match notation {
        Notation::Darts => integer,
        Notation::Ddong => answer,
    };
    // With no answer after it, the number in a cell is the answer.
    let next_answer = peek((padding, expected_node(rule), line_tail));
    let cell = terminated(preceded(not((digits, thousands)), number_cell), next_answer);
    let number = token(SyntaxKind::RowNumber, alt((list_marker, cell)));
    let numbered = (opt_nodes(number), answer_cell(notation, rule));
    preceded(padding, numbered.map(concat)).parse(input)
}

/// `answer_cell = { padding ~ expected ~ rest_of_line }`
pub fn answer_cell<'a>(notation: Notation, rule: AnswerRule) -> impl Rule<'a, Nodes<'a>> {
    let valid = (expected_node(rule), line_tail).map(concat);
    preceded(padding, alt((valid, invalid_answer(notation, rule))))
}
