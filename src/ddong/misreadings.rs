//! Known misreadings of the ddong rules, as variations on the recurrence.

use super::{Choice, Game, MAX_CROWD, State, Turn};
use crate::{Answer, Misreading};

/// How a solution that plays on below 1 rounds: towards 0 as C and Java do, downwards as Python
/// does, or with every debt counted as 0.
const ROUNDINGS: [fn(f64) -> f64; 3] = [f64::trunc, f64::floor, |crowd| crowd.floor().max(0.0)];

/// The answer for each way in which solutions make the slip.
pub fn answers(misreading: Misreading, game: &Game) -> Vec<Answer> {
    let last = || game.final_state();
    let alone = |unused| State { unused, used: 0 }.answer();
    vec![match misreading {
        Misreading::NoSkip => alone(last().unused),
        Misreading::MustSkip => alone(last().used),
        Misreading::SkipsFreely => {
            let play = |crowd: i64, turn: &Turn| better(turn, crowd).max(crowd);
            alone(game.turns().iter().fold(1, play))
        }
        Misreading::ZeroIsAlive => {
            let (unused, used) = (1, -1);
            let play =
                |state: State, turn| state.after(|it| if it < 0 { it } else { better(turn, it) });
            match game
                .turns()
                .iter()
                .fold(State { unused, used }, play)
                .best()
            {
                ..0 => Answer::GameOver,
                crowd => Answer::Number(crowd),
            }
        }
        Misreading::OverWhenNoSkipDies if last().unused == 0 => Answer::GameOver,
        Misreading::SkipAtFirstLoss => {
            let play = |(crowd, skipped): (i64, bool), turn: &Turn| match turn.play(crowd) {
                next if next < crowd && !skipped => (crowd, true),
                next => (next, skipped),
            };
            alone(game.turns().iter().fold((1, false), play).0)
        }
        Misreading::FractionsKept => play_on(game, false, |turn, crowd| {
            if crowd > 0.0 {
                exact_best(turn, crowd)
            } else {
                0.0
            }
        }),
        Misreading::DeadLineRevives => {
            let revived = |round: fn(f64) -> f64| {
                [false, true]
                    .map(|stops| play_on(game, stops, |turn, it| round(exact_best(turn, it))))
            };
            return ROUNDINGS.map(revived).concat();
        }
        _ => game.answer(),
    }]
}

/// The recurrence over crowds that may be negative or have a fraction.
fn play_on(game: &Game, stops_when_both_die: bool, play: impl Fn(&Turn, f64) -> f64) -> Answer {
    let mut state = State {
        unused: 1.0,
        used: 0.0,
    };
    for turn in game.turns() {
        state = state.after(|crowd| play(turn, crowd));
        if stops_when_both_die && state.best() <= 0.0 {
            break;
        }
    }
    if state.best() > 0.0 {
        Answer::Number(state.best() as i64)
    } else {
        Answer::GameOver
    }
}

/// The crowd after the better choice. A misreading can pass the limit, and is stopped well beyond it.
fn better(turn: &Turn, crowd: i64) -> i64 {
    turn.apply(crowd.min(MAX_CROWD << 16))
}

fn exact_best(turn: &Turn, crowd: f64) -> f64 {
    let exact = |choice: Choice| choice.operator.apply(crowd, choice.operand.get().into());
    exact(turn.left).max(exact(turn.right))
}
