//! Making ddong games.
//!
//! Plain random games soon overflow, so each turn is drawn again until the state it leads to
//! keeps within bounds. The bounds close in on the turn where something has to happen.

use rand::{Rng, RngExt};

use super::{
    Choice, Game, Operand, Operator, State, Turn,
    kinds::{self, NEAR_LIMIT, fewest_turns},
};
use crate::{Kind, Span};

/// A game of at least [`fewest_turns`] in which no crowd passes `most`.
///
/// `most` is at least 1, and `MAX_CROWD` for a game near the limit.
pub fn game(rng: &mut impl Rng, kind: Kind, turns: u32, most: i64) -> Game {
    loop {
        // The other kinds come often enough among games of a wider one.
        let wider = match kind {
            Kind::Longest | Kind::SkipHelps | Kind::Remainder => Kind::Survives,
            Kind::DeadlyTurn if turns > 1 && rng.random() => Kind::GameOver,
            Kind::DeadlyTurn => Kind::NeedsSkip,
            _ => kind,
        };
        let game = steered(rng, wider, turns, most);
        if kinds::includes(kind, &game) {
            return game;
        }
    }
}

/// Adds turns until there are `length`, each leading to a state that is allowed.
pub fn walk(
    rng: &mut impl Rng,
    mut turns: Vec<Turn>,
    length: usize,
    is_allowed: impl Fn(State) -> bool,
) -> Vec<Turn> {
    let mut state = turns
        .iter()
        .fold(State::START, |it, turn| it.step(turn).unwrap_or(it));
    while turns.len() < length {
        let turn = turn(rng);
        if let Some(next) = state.step(&turn).filter(|&next| is_allowed(next)) {
            turns.push(turn);
            state = next;
        }
    }
    turns
}

fn steered(rng: &mut impl Rng, kind: Kind, turns: u32, most: i64) -> Game {
    // Once the skip has caught up it never falls behind, so the crowd must grow at every turn.
    let growth = (most / i64::from(turns)).max(2);
    let deadline = rng.random_range(fewest_turns(kind)..=turns);
    let unused_dies = if kind == Kind::GameOver {
        rng.random_range(1..deadline)
    } else {
        deadline
    };
    let mut state = State::START;
    let turns = (1..=turns).map(|number| {
        let is_allowed = |next: State| match kind {
            Kind::SkipHurts => next.used < next.unused && next.unused <= growth * i64::from(number),
            _ if next.best() > most => false,
            Kind::Survives => next.best() > 0,
            Kind::NeedsSkip => next.unused <= dying(number, deadline) && next.best() > 0,
            Kind::GameOver => {
                next.unused <= dying(number, unused_dies) && next.best() <= dying(number, deadline)
            }
            Kind::NearLimit => next.best() >= growing(number, deadline),
            _ => true,
        };
        let dies_early = |next: State| {
            matches!(kind, Kind::NeedsSkip | Kind::GameOver)
                && (number < unused_dies && state.unused > 0 && next.unused == 0
                    || number < deadline && state.best() > 0 && next.best() == 0)
        };
        // A line should live until its deadline, but there may be no turn that lets it.
        let (turn, next) = (0..)
            .find_map(|tries: u32| {
                let turn = turn(rng);
                let next = state.step(&turn)?;
                (is_allowed(next) && (tries > 500 || !dies_early(next))).then_some((turn, next))
            })
            .expect("the draws never end");
        state = next;
        turn
    });
    Game::new(turns.collect()).expect("every turn was checked")
}

/// The largest crowd that can still die on time: a third a turn, down to one that `-6` ends.
fn dying(turn: u32, deadline: u32) -> i64 {
    deadline
        .checked_sub(turn + 1)
        .map_or(0, |left| 6 * 3_i64.pow(left.min(20)))
}

/// The smallest crowd from which a play can still pass 2³⁰ on time.
fn growing(turn: u32, deadline: u32) -> i64 {
    let Some(left @ ..20) = deadline.checked_sub(turn) else {
        return 1;
    };
    let factor = (3..9_u64)
        .find(|factor| factor.saturating_pow(deadline) >= NEAR_LIMIT)
        .unwrap_or(9);
    NEAR_LIMIT.div_ceil(factor.pow(left)) as i64
}

fn turn(rng: &mut impl Rng) -> Turn {
    Turn {
        left: choice(rng),
        right: choice(rng),
    }
}

fn choice(rng: &mut impl Rng) -> Choice {
    let number: u8 = rng.random_range(0..36);
    Choice {
        operator: Operator::ALL[usize::from(number / 9)],
        operand: Operand::new(number % 9 + 1).expect("from 1 to 9"),
        span: Span::default(),
    }
}
