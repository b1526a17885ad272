//! Games that each need one idea, with numbers small enough to do in one's head.

use rand::RngExt;
use rand_pcg::Pcg64;

use super::steps::list_plays;
use crate::{
    Game, Kind, Misreading,
    darts::{self, Award},
    ddong::{self, Operator},
};

/// No crowd in a question is larger.
pub const LARGEST_CROWD: i64 = 60;

/// What a question is about. Its game needs nothing that is taught later.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Idea {
    Plain,
    Ten,
    Hash,
    Star,
    FirstStar,
    OptionOnTen,
    TwoStars,
    HashThenStar,
    AllOptions,
    /// No division, and the skip gains nothing.
    Growth,
    Division,
    SkipAdds,
    NeedsSkip,
    GameOver,
    /// Too long to try every play, and the skip gains nothing.
    SkipUnused,
    /// The first loss is not the one to skip.
    SkipWaits,
    /// Playing on with a dead line would end higher.
    Revival,
    Long,
}

impl Idea {
    pub fn game(self, rng: &mut Pcg64) -> Game {
        // A game of `kind` for which `misreading` gives a wrong answer.
        let expose = |rng: &mut Pcg64, misreading, kind, turn_count| {
            let is_exposed = |game: &Game| !game.misread(misreading).contains(&game.answer());
            until(|| turns(rng, kind, turn_count), is_exposed)
        };
        let no_skip = |game: &Game| !game.is(Kind::SkipHelps);
        match self {
            Self::Plain => throws(rng, Kind::Any, [0, 0]),
            Self::Ten => throws(rng, Kind::Ten, [0, 0]),
            Self::Hash => throws(rng, Kind::Any, [0, 1]),
            Self::Star => until(
                || throws(rng, Kind::Any, [1, 0]),
                |it| !it.is(Kind::FirstStar),
            ),
            Self::FirstStar => throws(rng, Kind::FirstStar, [1, 0]),
            Self::OptionOnTen => {
                let stars = rng.random::<bool>().into();
                throws(rng, Kind::OptionOnTen, [stars, 1 - stars])
            }
            Self::TwoStars => throws(rng, Kind::StackedStars, [2, 0]),
            Self::HashThenStar => throws(rng, Kind::HashThenStar, [1, 1]),
            Self::AllOptions => throws(rng, Kind::Any, [2, 1]),
            Self::Growth => until(|| safe(rng, 2), |it| no_skip(it) && !divides(it)),
            Self::Division => until(|| safe(rng, 3), |it| no_skip(it) && divides(it)),
            Self::SkipAdds => until(|| safe(rng, 3), |it| it.is(Kind::SkipHelps)),
            Self::NeedsSkip => turns(rng, Kind::NeedsSkip, 3),
            Self::GameOver => turns(rng, Kind::GameOver, 3),
            Self::SkipUnused => until(|| turns(rng, Kind::Survives, 4), no_skip),
            Self::SkipWaits => expose(rng, Misreading::SkipAtFirstLoss, Kind::SkipHelps, 4),
            Self::Revival => expose(rng, Misreading::DeadLineRevives, Kind::DeadlyTurn, 4),
            Self::Long => expose(rng, Misreading::SkipAtFirstLoss, Kind::Remainder, 6),
        }
    }
}

pub fn until<T>(mut make: impl FnMut() -> T, suits: impl Fn(&T) -> bool) -> T {
    loop {
        let made = make();
        if suits(&made) {
            return made;
        }
    }
}

/// A game with so many stars and near misses.
fn throws(rng: &mut Pcg64, kind: Kind, awards: [usize; 2]) -> Game {
    // Every power of 1 is 1, which would hide the bonus.
    let is_easy = |score| {
        matches!(
            (score, kind),
            (2..=4, _) | (0, Kind::Ten) | (10, Kind::Ten | Kind::OptionOnTen)
        )
    };
    let suits = |game: &darts::Game| {
        let throws = || game.throws.iter();
        let count = |award| throws().filter(|it| it.award == Some(award)).count();
        let has_awards = [Award::Star, Award::NearMiss].map(count) == awards;
        has_awards && throws().all(|throw| is_easy(throw.score.get()))
    };
    until(|| darts::generate::game(rng, kind), suits).into()
}

fn turns(rng: &mut Pcg64, kind: Kind, turns: u32) -> Game {
    ddong::generate::game(rng, kind, turns, LARGEST_CROWD).into()
}

/// A game in which no play dies.
fn safe(rng: &mut Pcg64, turns: u32) -> Game {
    let make = || ddong::generate::game(rng, Kind::Survives, turns, LARGEST_CROWD);
    let is_alive = |play: &Vec<ddong::Move>| play.iter().all(|step| step.crowd > 0);
    until(make, |game| list_plays(game, true).iter().all(is_alive)).into()
}

fn divides(game: &Game) -> bool {
    let Game::Ddong(game) = game else {
        return false;
    };
    let mut choices = game.turns().iter().flat_map(|it| [it.left, it.right]);
    choices.any(|it| it.operator == Operator::Divide)
}
