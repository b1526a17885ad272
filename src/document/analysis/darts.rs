//! Scores a dart game, and checks that it has three throws.

use super::visitor::Visitor;
use crate::{
    Answer, Expectation, MistakeKind, Span,
    darts::{Game, Throw},
    document::tree::{Content, SyntaxKind, SyntaxNode},
    source::chars::is_blank,
    syntax::Input,
};

/// Returns the span of the game, and its answer if it has three valid throws.
pub fn analyze(node: &SyntaxNode, visitor: &mut Visitor) -> (Span, Option<Answer>) {
    let (mut throws, mut throw_count, mut cited) = ([None; 3], 0, Span::EMPTY);
    let (mut bonus_end, mut is_after_option) = (None, false);
    node.for_each_child(|child| {
        match child.mistakes().last().map(|last| (&last.kind, last.span)) {
            _ if matches!(child.content, Content::Throw(_)) => {}
            Some((MistakeKind::MissingBonus, span)) if throw_count >= 3 => {
                visitor.report(MistakeKind::NumberAfterThrows.at(span));
            }
            Some((MistakeKind::OptionWithoutThrow, span)) if is_after_option => {
                visitor.report(MistakeKind::SecondOption.at(span));
            }
            _ => {
                let gap =
                    bonus_end.map(|end| node.source.slice(Span::new(end, child.span().start())));
                visitor.visit(child, get_expectations(throw_count, gap));
            }
        }
        (bonus_end, is_after_option) = match child.content {
            Content::Throw(tokens) => {
                if let Some(throw) = throws.get_mut(throw_count) {
                    *throw = Some(Throw::from(tokens));
                }
                let has_option = tokens.option.is_some();
                ((!has_option).then(|| child.span().end()), has_option)
            }
            _ => (None, child.text().ends_with(['*', '#'])),
        };
        if child.attempted_kind() == SyntaxKind::Throw {
            throw_count += 1;
            // With too few throws the label covers them all, and with too many, the extra ones.
            cited = match throw_count {
                1 | 4 => child.span(),
                _ => cited.to(child.span()),
            };
        }
    });
    match (throw_count, throws) {
        _ if visitor.first_error.is_some() => {}
        (3, [Some(first), Some(second), Some(third)]) => {
            let throws = [first, second, third];
            return (cited, Some(Answer::Number(Game { throws }.score().into())));
        }
        (0, _) => visitor.report(MistakeKind::AnswerWithoutGame.at(node.span())),
        _ => visitor.report(MistakeKind::ThrowCount(throw_count).at(cited)),
    }
    (node.span(), None)
}

/// What may come after `throw_count` throws. `gap` is the padding after a bonus with no option.
fn get_expectations(throw_count: usize, gap: Option<Input>) -> &'static [Expectation] {
    use Expectation::{Arrow, LineEnd, Option, Score, Star};
    let blanks = gap.filter(|gap| gap.text.chars().all(is_blank));
    match (throw_count, blanks.map(|blanks| blanks.text)) {
        (0, _) => &[],
        (1 | 2, Some("")) => &[Option, Score],
        (1 | 2, Some(_)) => &[Star, Score],
        (1 | 2, None) => &[Score],
        (_, Some("")) => &[Option, Arrow, LineEnd],
        (_, Some(_)) => &[Star, Arrow, LineEnd],
        (_, None) => &[Arrow, LineEnd],
    }
}
