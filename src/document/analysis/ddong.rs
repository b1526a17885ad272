//! Plays a ddong game, and checks its count and the size of its crowd.

use std::mem;

use super::visitor::Visitor;
use crate::{
    Answer, Code, Expectation, Mistake, MistakeKind, Notation, Span,
    ddong::{MAX_TURNS, State, Turn},
    document::{
        layout::Layout,
        parser::skip_trivia,
        tree::{Content, SyntaxKind, SyntaxNode},
    },
    source::{chars::is_line_end, count_line_ends, line_start},
    syntax::Input,
};

/// Returns the span of the game, and its answer unless the crowd overflows.
pub fn analyze(
    node: &SyntaxNode,
    text: &str,
    layout: &Layout,
    visitor: &mut Visitor,
) -> (Span, Option<Answer>) {
    let (mut count, mut first_turn, mut last_turn) = (None, None, None);
    let (mut state, mut turn_count) = (Ok(State::START), 0);
    let (mut max_turn_count, mut first_extra_turn) = (MAX_TURNS, None);
    let mut expectations: &[_] = &[];
    node.for_each_child(|child| {
        let has_started = count.is_some() || first_turn.is_some();
        match child.attempted_kind() {
            SyntaxKind::Count if !has_started => {
                count = Some(child.clone());
                if let Content::Count(value) = child.content {
                    max_turn_count = value;
                }
            }
            SyntaxKind::Count => {
                visitor.report(MistakeKind::StrayText(Notation::Ddong).at(child.span()))
            }
            SyntaxKind::Expected if !has_started && layout.has_multiline_games() => {
                visitor.report(MistakeKind::AnswerWithoutGame.at(child.span()));
            }
            SyntaxKind::Turn => {
                visitor.visit(child, &[]);
                if let (Content::Turn(tokens), Ok(before)) = (&child.content, &state) {
                    state = play_turn(*before, (*tokens).into(), last_turn);
                }
                if turn_count == max_turn_count {
                    first_extra_turn = Some(child.span());
                }
                turn_count += usize::from(matches!(child.content, Content::Turn(_)));
                (first_turn, last_turn) = (first_turn.or(Some(child.span())), Some(child.span()));
                expectations = get_expectations(child);
            }
            _ => {
                let gap = last_turn.map(|turn| &text[turn.end()..child.span().start()]);
                if !expectations.is_empty() && gap.is_some_and(|gap| gap.contains(is_line_end)) {
                    expectations = &[];
                }
                visitor.visit(child, mem::take(&mut expectations));
            }
        }
    });

    let is_first = || line_start(text, node.span().start()) <= layout.body_start;
    let is_last = || {
        skip_trivia(Input::starting_at(text, node.span().end()), layout)
            .text
            .is_empty()
    };
    match (&count, first_turn) {
        (Some(count), _) => check_count(
            count,
            turn_count,
            first_extra_turn.or(last_turn),
            !is_first(),
            visitor,
        ),
        (None, Some(first_turn)) => {
            let is_alone = !layout.has_multiline_games() || is_first() && is_last();
            if !is_alone || !is_unbroken(node, text) {
                visitor.report(MistakeKind::MissingCount.at(first_turn));
            }
            if turn_count > MAX_TURNS
                && let Some(extra) = first_extra_turn
            {
                visitor.report(MistakeKind::TooManyTurns.at(extra));
            }
        }
        (None, None) if visitor.first_error.is_none() => {
            visitor.report(MistakeKind::AnswerWithoutGame.at(node.span()));
        }
        (None, None) => {}
    }
    if let (None, Err(overflow)) = (visitor.first_error, &state) {
        visitor.report(overflow.clone());
    }
    // Stray text above the first game is part of it, and the row number of a valid one is not.
    let start = match (visitor.first_error, count, first_turn) {
        (None, Some(count), _) => count.span(),
        (None, None, Some(first_turn)) => first_turn,
        _ => node.span(),
    };
    (
        start.to(last_turn.unwrap_or(start)),
        state.ok().map(State::answer),
    )
}

fn play_turn(state: State, turn: Turn, previous: Option<Span>) -> Result<State, Mistake> {
    state.try_step(&turn).map_err(|overflow| {
        let kind = MistakeKind::Overflow {
            before: overflow.before,
            after: overflow.after,
            previous: previous.unwrap_or_default(),
        };
        kind.at(overflow.choice)
    })
}

fn is_lone_choice(turn: &SyntaxNode) -> bool {
    turn.stored_children().len() == 1
}

/// What may come after `turn` on its line.
fn get_expectations(turn: &SyntaxNode) -> &'static [Expectation] {
    use Expectation::{Arrow, LineEnd, Operator};
    if is_lone_choice(turn) {
        &[Operator]
    } else {
        &[Operator, Arrow, LineEnd]
    }
}

/// Checks `node`, the count of a game. `turn` is its first turn too many, or else its last. A lone
/// number after a game may be that game's answer.
fn check_count(
    node: &SyntaxNode,
    turns: usize,
    turn: Option<Span>,
    is_after_game: bool,
    visitor: &mut Visitor,
) {
    let has_no_error = visitor.first_error.is_none();
    let after_game = is_after_game && turns == 0 && has_no_error;
    match (&node.content, node.mistakes()) {
        (&Content::Count(count), _) if has_no_error && count != turns => {
            visitor.report(
                MistakeKind::TurnCount {
                    count,
                    turns,
                    turn,
                    after_game,
                }
                .at(node.span()),
            );
        }
        (_, [mistake]) if mistake.kind.code() == Code::CountRange => {
            visitor.report(MistakeKind::CountRange { after_game }.at(node.span()));
        }
        _ => visitor.visit(node, &[]),
    }
}

/// Whether the turns are all on one line, or on adjacent lines of one turn each. A line that has
/// only an error does not part them.
fn is_unbroken(game: &SyntaxNode, text: &str) -> bool {
    let (mut previous_end, mut spacing) = (None, None);
    for child in game.children() {
        let start = child.span().start();
        let line_end_count = previous_end.map(|end| count_line_ends(text, end, start));
        match (child.kind(), line_end_count) {
            (SyntaxKind::Turn, Some(count)) if !is_lone_choice(&child) => {
                if count > 1 || *spacing.get_or_insert(count) != count {
                    return false;
                }
            }
            (SyntaxKind::Turn, None | Some(..=1)) | (SyntaxKind::Error, Some(..=1)) => {}
            _ => continue,
        }
        previous_end = Some(child.span().end());
    }
    true
}
