//! Collects what any game has: its error nodes and its expected answer.

use crate::{
    Code, Expectation, Mistake, MistakeKind,
    document::tree::{Content, SyntaxNode},
    syntax::ExpectedTokens,
};

pub struct Visitor<'r> {
    report: &'r mut dyn FnMut(Mistake),
    pub first_error: Option<Code>,
    pub expected: Option<ExpectedTokens>,
}

impl<'r> Visitor<'r> {
    pub fn new(report: &'r mut dyn FnMut(Mistake)) -> Self {
        Self {
            report,
            first_error: None,
            expected: None,
        }
    }

    pub fn report(&mut self, mistake: Mistake) {
        self.first_error.get_or_insert(mistake.kind.code());
        (self.report)(mistake);
    }

    /// Reports the mistakes in `node`, and records it if it is the expected answer.
    /// `expectations` is what may come at `node`, and is empty outside a game.
    pub fn visit(&mut self, node: &SyntaxNode, expectations: &'static [Expectation]) {
        let is_inside_game = !expectations.is_empty() && self.expected.is_none();
        match &node.content {
            Content::Error(_, mistakes) => {
                for mut mistake in mistakes.iter().cloned() {
                    let is_stray = matches!(mistake.kind, MistakeKind::StrayText(_));
                    if is_stray && is_inside_game && mistake.replacement.is_none() {
                        mistake.kind = MistakeKind::UnexpectedText(expectations);
                    }
                    self.report(mistake);
                }
            }
            Content::Repeated(code) => self.first_error = Some(*code),
            Content::Branch(_, children) => {
                children.iter().for_each(|child| self.visit(child, &[]))
            }
            Content::Expected(tokens) if self.expected.is_none() => self.expected = Some(*tokens),
            Content::Expected(_) => self.report(MistakeKind::AnswerWithoutGame.at(node.span())),
            _ => {}
        }
    }
}
