//! Evaluates a game's tree, and finds the mistakes that involve more than one of its nodes.

mod darts;
mod ddong;
mod visitor;

use serde::Serialize;
use visitor::Visitor;

use super::{
    layout::Layout,
    tree::{Content, SyntaxNode},
};
use crate::{Answer, Code, Expected, Game, Mistake, MistakeKind, Notation, Span};

/// A game's position, its answer, and the answer written after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    /// Where the game is, without its expected answer.
    pub span: Span,
    /// The answer, or the code of the first mistake that makes the game invalid.
    pub answer: Result<Answer, Code>,
    /// The answer written after the game.
    pub expected: Option<Expected>,
    /// The `?` that stands for the expected answer.
    pub placeholder: Option<Span>,
}

/// Evaluates the game or answer line `node` of `text`, and passes each mistake to `report`.
pub fn analyze(
    node: &SyntaxNode,
    text: &str,
    layout: &Layout,
    report: &mut dyn FnMut(Mistake),
) -> Outcome {
    // A game or a quoted cell may have several lines, and a mistake has one.
    let report = &mut |mistake: Mistake| {
        let span = mistake.span.first_line(text);
        report(Mistake { span, ..mistake })
    };
    let mut visitor = Visitor::new(report);
    let (span, answer) = match layout.notation {
        _ if layout.is_answer_file => (node.span(), analyze_answer_line(node, &mut visitor)),
        Notation::Darts => darts::analyze(node, &mut visitor),
        Notation::Ddong => ddong::analyze(node, text, layout, &mut visitor),
    };
    let tokens = visitor.expected.unwrap_or_default();
    Outcome {
        span,
        answer: visitor
            .first_error
            .map_or(answer.ok_or(Code::StrayText), Err),
        expected: tokens.answer.map(|answer| Expected {
            answer: answer.value,
            span: answer.span,
        }),
        placeholder: tokens.question.filter(|_| tokens.answer.is_none()),
    }
}

fn analyze_answer_line(node: &SyntaxNode, visitor: &mut Visitor) -> Option<Answer> {
    node.children().for_each(|child| visitor.visit(&child, &[]));
    let tokens = visitor.expected.unwrap_or_default();
    if visitor.first_error.is_none() && tokens.answer.is_none() {
        let span = tokens.question.unwrap_or(node.span());
        visitor.report(MistakeKind::Unanswered.at(span));
    }
    Some(tokens.answer?.value)
}

/// Builds the AST of `node`, a valid game whose answer is `answer`.
pub fn build_game(node: &SyntaxNode, answer: Answer) -> Game {
    let (mut throws, mut turns) = (Vec::new(), Vec::new());
    for child in node.children() {
        match child.content {
            Content::Throw(tokens) => throws.push(tokens.into()),
            Content::Turn(tokens) => turns.push(tokens.into()),
            _ => {}
        }
    }
    match throws.try_into() {
        Ok(throws) => crate::darts::Game { throws }.into(),
        Err(_) => crate::ddong::Game { turns, answer }.into(),
    }
}
