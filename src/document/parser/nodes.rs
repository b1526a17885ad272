//! Combinators that turn rules into tree nodes. Each outputs a list of siblings.

use std::sync::Arc;

use nom::{
    Parser,
    combinator::{consumed, eof, not, opt, rest},
    multi::many1_count,
    sequence::delimited,
};

use crate::{
    Mistake,
    document::tree::{Content, Deferred, NodeRule, Nodes, SyntaxKind, SyntaxNode},
    syntax::{Input, Rule, line_end, line_text},
};

/// `many_nodes` stores this many nodes, and defers the rest.
const MAX_STORED_NODES: usize = 8192;

/// A node that covers what `rule` consumed, and holds its output.
pub fn node<'a>(rule: impl Rule<'a, Content<'a>>) -> impl Rule<'a, Nodes<'a>> {
    consumed(rule).map(|(source, content)| vec![SyntaxNode { source, content }])
}

/// A token that covers the text that `rule` outputs.
pub fn token<'a>(kind: SyntaxKind, rule: impl Rule<'a, Input<'a>>) -> impl Rule<'a, Nodes<'a>> {
    rule.map(move |source| {
        let content = Content::Token(kind);
        vec![SyntaxNode { source, content }]
    })
}

/// An error node for a failed attempt at a node of the kind `attempted`. `rule` outputs its mistakes.
pub fn error<'a>(
    attempted: SyntaxKind,
    rule: impl Rule<'a, Vec<Mistake>>,
) -> impl Rule<'a, Nodes<'a>> {
    consumed(rule).map(move |(source, mistakes)| {
        let (source, content) = (source.trim(), Content::Error(attempted, mistakes));
        vec![SyntaxNode { source, content }]
    })
}

/// An error node for text that was an attempt at nothing. `rule` outputs its mistake.
pub fn stray<'a>(rule: impl Rule<'a, Mistake>) -> impl Rule<'a, Nodes<'a>> {
    error(SyntaxKind::Error, rule.map(|mistake| vec![mistake]))
}

/// The rest of the input as one error node, if `diagnose` finds a mistake in it.
pub fn stray_rest<'a>(diagnose: impl Fn(Input<'a>) -> Option<Mistake>) -> impl Rule<'a, Nodes<'a>> {
    stray(rest.map_opt(diagnose))
}

/// `opt` for a rule that outputs nodes.
pub fn opt_nodes<'a>(rule: impl Rule<'a, Nodes<'a>>) -> impl Rule<'a, Nodes<'a>> {
    opt(rule).map(Option::unwrap_or_default)
}

/// `many0` for a rule that outputs nodes, in bounded memory.
pub fn many_nodes<'a>(rule: impl NodeRule + Copy) -> impl Rule<'a, Nodes<'a>> {
    move |mut input: Input<'a>| {
        let mut nodes = Vec::new();
        while nodes.len() < MAX_STORED_NODES {
            let (rest, Some(more)) = opt(rule).parse(input)? else {
                return Ok((input, nodes));
            };
            (input, nodes) = (rest, concat([nodes, more]));
        }
        let deferred = many1_count(rule).map(|repetition_count| {
            Content::Deferred(Deferred {
                rule: Arc::new(rule),
                input,
                repetition_count,
            })
        });
        let (rest, deferred) = opt_nodes(node(deferred)).parse(input)?;
        Ok((rest, concat([nodes, deferred])))
    }
}

/// Concatenates the outputs of a sequence of rules: `(first, second).map(concat)`.
pub fn concat<'a, const N: usize>(parts: impl Into<[Nodes<'a>; N]>) -> Nodes<'a> {
    let mut nodes = Nodes::new();
    for mut part in parts.into() {
        if nodes.is_empty() {
            nodes = part;
        } else {
            nodes.append(&mut part);
        }
    }
    nodes
}

/// Runs `rule` on the next line, without its line end.
pub fn line<'a, T>(rule: impl Rule<'a, T>) -> impl Rule<'a, T> {
    delimited(not(eof), line_text.and_then(rule), line_end)
}
