//! Making dart games.

use std::sync::LazyLock;

use rand::{Rng, RngExt};

use super::{Award, Bonus, Game, Score, Throw, kinds};
use crate::{Kind, Span};

/// Eleven scores, three bonuses, and two options or none.
const THROWS: u32 = 11 * 3 * 3;

/// The throws in order of score, then bonus, then option.
pub fn numbered_throw(number: u32) -> Throw {
    Throw {
        score: Score::new((number % THROWS / 9) as u8).expect("at most 98 / 9"),
        bonus: [Bonus::Single, Bonus::Double, Bonus::Triple][number as usize / 3 % 3],
        award: [None, Some(Award::Star), Some(Award::NearMiss)][number as usize % 3],
        span: Span::default(),
    }
}

fn numbered(number: u32) -> Game {
    Game {
        throws: [number / THROWS / THROWS, number / THROWS, number].map(numbered_throw),
    }
}

/// The games that differ from this one in a single score, bonus or option.
pub fn neighbours(game: Game) -> impl Iterator<Item = Game> {
    (0..3 * THROWS).filter_map(move |number| {
        let mut other = game;
        let old = &mut other.throws[(number / THROWS) as usize];
        let new = numbered_throw(number);
        let changes = [
            old.score != new.score,
            old.bonus != new.bonus,
            old.award != new.award,
        ];
        *old = new;
        (changes.into_iter().filter(|&changed| changed).count() == 1).then_some(other)
    })
}

/// How much there is to follow. A score of 0 hides the rest of its throw, so 1 is the simplest.
pub fn complexity(game: &Game) -> u8 {
    let award = |throw: Throw| {
        throw
            .award
            .map_or(0, |it| if it == Award::Star { 3 } else { 2 })
    };
    let of = |throw: Throw| throw.score.get().abs_diff(1) + throw.bonus.exponent() + award(throw);
    game.throws.map(of).iter().sum()
}

/// All 970,299 games.
pub fn all() -> impl Iterator<Item = Game> {
    (0..THROWS.pow(3)).map(numbered)
}

pub fn game(rng: &mut impl Rng, kind: Kind) -> Game {
    // These are a few games in a million, so they are looked for once.
    static EXTREMES: LazyLock<[Vec<Game>; 2]> = LazyLock::new(|| {
        [Kind::Highest, Kind::Lowest]
            .map(|kind| all().filter(|it| kinds::includes(kind, it)).collect())
    });
    if let Kind::Highest | Kind::Lowest = kind {
        let games = &EXTREMES[usize::from(kind == Kind::Lowest)];
        return games[rng.random_range(0..games.len() as u32) as usize];
    }
    loop {
        let game = numbered(rng.random_range(0..THROWS.pow(3)));
        if kinds::includes(kind, &game) {
            return game;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_neighbour_has_one_other_score_bonus_or_option() {
        let found: Vec<_> = neighbours("1S2D*3T".parse().unwrap())
            .map(|it| it.to_string())
            .collect();
        assert_eq!(found.len(), 3 * (10 + 2 + 2));
        for text in ["10S2D*3T", "1S2T*3T", "1S2D3T", "1S2D*3T#"] {
            assert!(found.contains(&text.into()), "{text}");
        }
    }
}
