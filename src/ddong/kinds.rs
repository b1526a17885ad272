//! What makes a ddong game one of each kind.

use std::{iter, ops::RangeInclusive};

use super::{Game, MAX_TURNS, Move, Operator, Play, State, Turn};
use crate::Kind;

/// The smallest crowd that counts as near the limit.
pub const NEAR_LIMIT: u64 = (1 << 30) + 1;

pub fn includes(kind: Kind, game: &Game) -> bool {
    let last = || game.final_state();
    let turns = || game.states().zip(game.turns());
    let is_loss = |(before, turn): &(State, &Turn)| turn.play(before.best()) < before.best();
    match kind {
        Kind::Survives => last().best() > 0,
        Kind::NeedsSkip => matches!(last(), State { unused: 0, used } if used > 0),
        Kind::GameOver => last().best() == 0,
        Kind::NearLimit => game.states().any(|it| it.best() >= NEAR_LIMIT as i64),
        Kind::OneTurn => game.turns().len() == 1,
        Kind::Longest => game.turns().len() == MAX_TURNS,
        Kind::DeadlyTurn => last().unused == 0,
        Kind::SkipHelps => matches!(last(), State { unused, used } if used > unused),
        Kind::SkipHurts => matches!(last(), State { unused, used } if used < unused),
        Kind::TwoLosses => turns().filter(is_loss).nth(1).is_some(),
        Kind::ZeroCrowd => turns().any(leaves_zero),
        Kind::Remainder => game.best_play().is_some_and(|play| drops_remainder(&play)),
        other => other == Kind::Any,
    }
}

/// Whether the better choice leaves exactly 0 of the best crowd on either line.
fn leaves_zero((before, turn): (State, &Turn)) -> bool {
    let is_zeroed = |crowd| crowd > 0 && turn.apply(crowd) == 0;
    is_zeroed(before.unused) || is_zeroed(before.used)
}

fn drops_remainder(play: &Play) -> bool {
    let crowds = iter::once(1).chain(play.moves.iter().map(|it| it.crowd));
    crowds
        .zip(&play.moves)
        .any(|(before, Move { choice, .. })| {
            let division = choice.filter(|choice| choice.operator == Operator::Divide);
            division.is_some_and(|it| before % i64::from(it.operand.get()) != 0)
        })
}

/// The length of the shortest game of a kind.
pub fn fewest_turns(kind: Kind) -> u32 {
    match kind {
        Kind::GameOver | Kind::TwoLosses => 2,
        Kind::Remainder => 3,
        Kind::NearLimit => 10,
        Kind::Longest => MAX_TURNS as u32,
        _ => 1,
    }
}

/// The lengths that games of a kind can have.
pub fn lengths(kind: Kind) -> RangeInclusive<u32> {
    let most = if kind == Kind::OneTurn { 1 } else { MAX_TURNS };
    fewest_turns(kind)..=most as u32
}
