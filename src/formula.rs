//! The explanation of a game as a formula, which reads the same in both languages.

use std::fmt::NumBuffer;

use crate::{
    Game,
    darts::{self, Step, Throw},
};

/// A play of more turns than this does not fit on a line or two.
const MAX_INLINE_TURNS: usize = 12;

/// The explanation in one line, where it is short: `+5 → 6, *2 → 12, skip → 12`.
pub fn short_working(game: &Game) -> Option<String> {
    match game {
        Game::Darts(game) => Some(format_sum(game)),
        Game::Ddong(game) if game.turns().len() > MAX_INLINE_TURNS => None,
        Game::Ddong(game) => {
            let moves = game.best_play()?.moves.into_iter();
            Some(Vec::from_iter(moves.map(|step| format!("{step} → {}", step.crowd))).join(", "))
        }
    }
}

/// `1² × (−1) × 2 + 2¹ × 2 + 3¹ = 5`
pub fn format_sum(game: &darts::Game) -> String {
    let mut text = String::with_capacity(80);
    for ((throw, step), operator) in game.throws.iter().zip(game.steps()).zip(['+', '+', '=']) {
        push_term(&mut text, throw, step);
        text.extend([' ', operator, ' ']);
    }
    push_number(&mut text, game.score());
    text
}

/// Appends `1² × (−1) × 2`.
pub fn push_term(text: &mut String, throw: &Throw, step: Step) {
    push_power(text, throw);
    for factor in [step.own, step.from_next] {
        if factor != 1 {
            text.extend([" ", format_factor(factor)]);
        }
    }
}

/// Appends `1²`.
pub fn push_power(text: &mut String, throw: &Throw) {
    push_number(text, throw.score.get().into());
    text.push(['⁰', '¹', '²', '³'][usize::from(throw.bonus.exponent())]);
}

/// `factor` is that of an option, so it is 2 or −1.
pub fn format_factor(factor: i32) -> &'static str {
    if factor < 0 { "× (−1)" } else { "× 2" }
}

/// Appends `number`, with a typographic minus sign.
pub fn push_number(text: &mut String, number: i32) {
    text.extend((number < 0).then_some('−'));
    text.push_str(number.unsigned_abs().format_into(&mut NumBuffer::new()));
}

pub fn format_number(number: i32) -> String {
    let mut text = String::with_capacity(8);
    push_number(&mut text, number);
    text
}
