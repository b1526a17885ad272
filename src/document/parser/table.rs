//! A table row as syntax nodes. The role of each column selects the rule for its cells.

use nom::{
    Parser,
    branch::alt,
    combinator::{eof, fail, not, rest, success},
    sequence::{preceded, terminated},
};

use super::{
    answers::answer_cell,
    common::{line_tail, untested_cell},
    darts::dart_line,
    ddong::ddong_line,
    nodes::{line, many_nodes, node, stray, stray_rest},
};
use crate::{
    Code, MistakeKind, Notation,
    document::{
        layout::Layout,
        skipped::is_answer_like,
        table::{Role, Table},
        tree::{Content, Nodes, SyntaxKind, has_kind},
    },
    source::chars::is_line_end,
    syntax::{ExpectedTokens, Input, ParseResult, Rule, integer, line_text, spoken_answer, word},
};

/// A row of `table`. It fails on a line that lacks the column of the games, or of the answers in
/// an answer file.
pub fn table_row<'a>(
    input: Input<'a>,
    table: &Table,
    layout: &Layout,
) -> ParseResult<'a, Nodes<'a>> {
    let (end, (record, cells)) = preceded(not(eof), |input| table.record(input)).parse(input)?;
    let Some(key_cell) = cells.get(table.key_column) else {
        return fail().parse(input);
    };
    if let Some(conflict) = table.conflict {
        let is_first_row = record.offset == layout.body_start;
        let reported = stray_rest(|_| is_first_row.then(|| conflict.into()));
        let repeated = node(rest.map(|_| Content::Repeated(Code::BadAnswer)));
        let (_, nodes) = alt((reported, repeated)).parse(record.trim())?;
        return Ok((end, nodes));
    }

    let mut nodes = Nodes::new();
    for (role, cell) in table.group_cells(record, &cells) {
        let has_answer = has_kind(&nodes, SyntaxKind::Expected);
        let is_past_key = cell.offset > key_cell.offset;
        let (_, mut parsed) = match role {
            Role::Game => game_cell(cell.trim_lines(), record, layout.notation),
            _ if cell.trim().text.is_empty() => Ok((cell, Nodes::new())),
            // An answer after an arrow in the game's cell leaves this cell free for a note.
            Role::Expected if !has_answer || is_answer_like(cell) => {
                expected_cell(cell.trim_lines(), layout.notation)
            }
            Role::Note if has_answer && is_past_key => {
                alt((line_tail, untested_cell(role, layout.notation))).parse(cell)
            }
            _ => untested_cell(role, layout.notation).parse(cell),
        }?;
        nodes.append(&mut parsed);
        // As on any line, a comment that follows the test runs to the end of the line.
        if let [.., expected, comment] = &mut nodes[..]
            && comment.kind() == SyntaxKind::Comment
            && expected.kind() != SyntaxKind::Error
            && is_past_key
            && !record.text.contains(is_line_end)
        {
            comment.source = record.slice(comment.span().to(record.span()));
            break;
        }
    }
    Ok((end, nodes))
}

fn game_cell<'a>(
    cell: Input<'a>,
    record: Input<'a>,
    notation: Notation,
) -> ParseResult<'a, Nodes<'a>> {
    match notation {
        _ if cell.text.is_empty() => {
            let first_line = line_text(record)?.1.trim();
            stray(success(MistakeKind::EmptyGameCell.at(first_line.span()))).parse(cell)
        }
        Notation::Darts => {
            alt((multiline_cell(MistakeKind::StrayText(notation)), dart_line)).parse(cell)
        }
        Notation::Ddong => many_nodes(|input| line(ddong_line).parse(input)).parse(cell),
    }
}

fn expected_cell(cell: Input, notation: Notation) -> ParseResult<Nodes> {
    let rule = match notation {
        Notation::Darts => integer,
        Notation::Ddong => spoken_answer,
    };
    let placeholder = terminated(word("?"), eof).map(|question| {
        Content::Expected(ExpectedTokens {
            question: Some(question.span()),
            ..ExpectedTokens::default()
        })
    });
    let multiline = multiline_cell(MistakeKind::BadAnswer(notation));
    alt((multiline, node(placeholder), answer_cell(notation, rule))).parse(cell)
}

/// A quoted cell of several lines, where one line is allowed. Its mistake is of this `kind`.
fn multiline_cell<'a>(kind: MistakeKind) -> impl Rule<'a, Nodes<'a>> {
    let first_line = terminated(line_text, (not(eof), rest));
    stray(first_line.map(move |line| kind.clone().at(line.trim().span())))
}
