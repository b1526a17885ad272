//! What makes a dart game one of each kind.

use super::{
    Award::{NearMiss, Star},
    Game, SCORES,
};
use crate::Kind;

pub fn includes(kind: Kind, game: &Game) -> bool {
    let scores = game.throws.map(|throw| throw.score.get());
    let awards = game.throws.map(|throw| throw.award);
    let before_star = |award| awards.windows(2).any(|it| it == [Some(award), Some(Star)]);
    match kind {
        Kind::Zero => scores.contains(&0),
        Kind::Ten => scores.contains(&10),
        Kind::TwoTens => matches!(scores, [10, 10, _] | [10, _, 10] | [_, 10, 10]),
        Kind::Star => awards.contains(&Some(Star)),
        Kind::Hash => awards.contains(&Some(NearMiss)),
        Kind::FirstStar => awards[0] == Some(Star),
        Kind::ThirdStar => awards[2] == Some(Star),
        Kind::StackedStars => before_star(Star),
        Kind::HashThenStar => before_star(NearMiss),
        Kind::OptionOnTen => (0..3).any(|at| scores[at] == 10 && awards[at].is_some()),
        Kind::EqualThrows => {
            let [first, second, third] = game.steps().map(|step| step.power);
            first == second || second == third || first == third
        }
        Kind::Highest => i64::from(game.score()) == *SCORES.end(),
        Kind::Lowest => i64::from(game.score()) == *SCORES.start(),
        other => other == Kind::Any,
    }
}
