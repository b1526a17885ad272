//! Known misreadings of the dart rules, as variations on the evaluator's steps.

use super::{Award, Game, Score};
use crate::{Answer, Misreading};

pub fn answer(misreading: Misreading, game: &Game) -> Answer {
    let mut game = *game;
    for throw in &mut game.throws {
        let is_lost = match misreading {
            Misreading::HashIgnored => throw.award == Some(Award::NearMiss),
            Misreading::OptionAfterTenLost => throw.score.get() == Score::MAX,
            _ => false,
        };
        throw.award = throw.award.filter(|_| !is_lost);
    }
    let mut total = 0;
    for (index, (mut step, throw)) in game.steps().into_iter().zip(game.throws).enumerate() {
        let later_stars = game.throws[index + 1..]
            .iter()
            .filter(|it| it.award == Some(Award::Star));
        let score = throw.score.get();
        match misreading {
            Misreading::BonusMultiplies => step.power = (score * throw.bonus.exponent()).into(),
            Misreading::StarDoublesOnlyItself => step.from_next = 1,
            Misreading::StarDoublesAllEarlier => step.from_next = 1 << later_stars.count(),
            Misreading::TenAsOne if score == Score::MAX => step.power = 1,
            Misreading::TenAsZero if score == Score::MAX => step.power = 0,
            Misreading::HashSubtractsOne if step.own < 0 => {
                (step.power, step.own) = (step.power - 1, 1)
            }
            _ => {}
        }
        total += step.value();
    }
    Answer::Number(total.into())
}
