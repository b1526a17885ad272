//! The rules of `grammar/fixture.pest`: which lines hold no game, and which belong to one game.

use nom::{
    Input as _, Parser,
    branch::alt,
    combinator::{cond, not, opt, rest, verify},
    multi::many0_count,
    sequence::{preceded, terminated},
};

use super::{
    answers::answer_line,
    common::{line_tail, list_marker, markup},
    darts::dart_line,
    ddong::{count_node, ddong_line, turn_node},
    nodes::{concat, line, many_nodes, opt_nodes, token},
    table::table_row,
};
use crate::{
    Notation,
    ddong::parse::operator,
    document::{
        layout::Layout,
        skipped::{answer_attempt, dart_attempt},
        tree::{Content, NodeRule, Nodes, SyntaxKind, SyntaxNode, has_kind},
    },
    syntax::{Input, ParseResult, digit, line_end, padding},
};

/// The next top-level node, with the line end after it. The output is `None` for an empty line.
pub fn top_level_node<'a>(
    input: Input<'a>,
    layout: &Layout,
) -> ParseResult<'a, Option<SyntaxNode<'a>>> {
    if let Ok((rest, mut trivia)) = trivia_line(input, layout) {
        return Ok((rest, trivia.pop()));
    }
    if input.offset < layout.body_start {
        let heading = token(SyntaxKind::Heading, rest).map(|mut nodes| nodes.pop());
        return line(heading).parse(input);
    }
    let (rest, children) = if layout.has_multiline_games() {
        ddong_lines(input, *layout)?
    } else {
        content_line(input, layout)?
    };
    let kind = if layout.is_answer_file {
        SyntaxKind::AnswerLine
    } else {
        SyntaxKind::Game
    };
    let ends = children.first().zip(children.last());
    let source = ends.map_or(input.take(0), |(first, last)| {
        input.slice(first.span().to(last.span()))
    });
    let content = Content::Branch(kind, children);
    Ok((rest, Some(SyntaxNode { source, content })))
}

/// `trivia_line = { markup | (pad | comment)+ ~ line_end | "\n" | "\r\n" | "\r" }`
fn trivia_line<'a>(input: Input<'a>, layout: &Layout) -> ParseResult<'a, Nodes<'a>> {
    let comment = verify(line_tail, |nodes: &Nodes| {
        nodes.is_empty() || !is_row_with_hash(input, layout)
    });
    let trivia = alt((token(SyntaxKind::Markup, markup), comment));
    preceded(not((opt(operator), digit)), line(trivia)).parse(input)
}

/// Whether a line that looks like a comment is a row, as `#2 1S2D3T` is.
fn is_row_with_hash(input: Input, layout: &Layout) -> bool {
    let marker = (padding, list_marker, padding);
    let is_numbered_row = match layout.notation {
        _ if layout.is_answer_file => input.starts_with((marker, answer_attempt)),
        Notation::Darts => input.starts_with(line((marker, dart_attempt))),
        Notation::Ddong => false,
    };
    let is_in_body = input.offset >= layout.body_start;
    is_numbered_row
        || is_in_body
            && layout
                .table
                .is_some_and(|table| table.is_row_with_hash(input))
}

/// Whether the next line holds no game and is not a heading.
pub fn is_trivia_line(input: Input, layout: &Layout) -> bool {
    trivia_line(input, layout).is_ok()
}

/// A table row, or else a line of its own.
fn content_line<'a>(input: Input<'a>, layout: &Layout) -> ParseResult<'a, Nodes<'a>> {
    let own_line = |input| match layout.notation {
        notation if layout.is_answer_file => {
            line(|input| answer_line(input, notation)).parse(input)
        }
        Notation::Darts => line(dart_line).parse(input),
        Notation::Ddong => line(ddong_line).parse(input),
    };
    let Some(table) = &layout.table else {
        return own_line(input);
    };
    let Ok((rest, row)) = table_row(input, table, layout) else {
        return own_line(input);
    };
    if layout.notation == Notation::Darts
        && table.conflict.is_none()
        && !is_valid_dart_line(&row)
        && let Ok((end, nodes)) = own_line(input)
        && end == rest
        && is_misfit(&nodes, &row)
    {
        return Ok((rest, nodes));
    }
    Ok((rest, row))
}

/// Whether the next line is parsed by the columns of a table, and not as a line of its own.
pub fn is_table_row(input: Input, layout: &Layout) -> bool {
    let parse_row = |table| table_row(input, &table, layout);
    !is_trivia_line(input, layout)
        && layout.table.map(parse_row) == Some(content_line(input, layout))
}

fn count_throws(line: &[SyntaxNode]) -> usize {
    line.iter()
        .filter(|node| node.kind() == SyntaxKind::Throw)
        .count()
}

fn is_valid_dart_line(line: &[SyntaxNode]) -> bool {
    count_throws(line) == 3 && line.iter().all(|node| node.kind() != SyntaxKind::Error)
}

/// Whether a line that is invalid as a `row` is valid on its own, because it does not fit the
/// columns. It must not get another column's number for its answer.
fn is_misfit(line: &[SyntaxNode], row: &[SyntaxNode]) -> bool {
    let find_expected = |nodes: &[SyntaxNode]| {
        let expected = nodes
            .iter()
            .find(|node| node.attempted_kind() == SyntaxKind::Expected);
        expected.map(|node| node.span().start())
    };
    is_valid_dart_line(line)
        && (count_throws(row) != 3
            || has_kind(line, SyntaxKind::Bracket)
            || find_expected(line) == find_expected(row))
}

/// A game runs from its count, or its first turn, to its arrow or the next count. Lines of stray
/// text belong to the game above them, or to the first game.
fn ddong_lines(input: Input, layout: Layout) -> ParseResult<Nodes> {
    use SyntaxKind::{Count, Expected, Turn};
    let stray_line = next_line(layout, |line| {
        !has_kind(line, Count) && !has_kind(line, Turn)
    });
    let any_turn_line = next_line(layout, |line| {
        !has_kind(line, Count) && !has_kind(line, Expected)
    });
    // Nearly every line is one turn, so that alternative comes first.
    let turn_lines = many_nodes(move |input| {
        let one_turn = verify(terminated(turn_node, (padding, line_end)), |_: &Nodes| {
            layout.table.is_none()
        });
        alt((one_turn, any_turn_line)).parse(input)
    });
    let answered_line = next_line(layout, |line| !has_kind(line, Count));
    let more_lines = (turn_lines, opt_nodes(answered_line)).map(concat);

    let (input, above) = many_nodes(stray_line).parse(input)?;
    let (input, first) = opt_nodes(next_line(layout, |_| true)).parse(input)?;
    let (input, more) = cond(!has_kind(&first, Expected), more_lines).parse(input)?;
    let (input, below) = many_nodes(stray_line).parse(input)?;
    Ok((
        input,
        concat([above, first, more.unwrap_or_default(), below]),
    ))
}

/// The next line that is not trivia, if it satisfies `predicate`, with the trivia before it.
fn next_line(layout: Layout, predicate: fn(&[SyntaxNode]) -> bool) -> impl NodeRule + Copy {
    move |input: Input| {
        let trivia = many_nodes(move |input| trivia_line(input, &layout));
        let content = verify(|input| content_line(input, &layout), predicate);
        (trivia, content).map(concat).parse(input)
    }
}

/// Skips the lines that hold no game.
pub fn skip_trivia<'a>(input: Input<'a>, layout: &Layout) -> Input<'a> {
    let mut trivia = many0_count(|input| trivia_line(input, layout));
    trivia.parse(input).map_or(input, |(rest, _)| rest)
}

/// Whether the next line opens a ddong game with a count, valid or not.
pub fn is_count_line(input: Input) -> bool {
    input.starts_with(line((padding, count_node)))
}
