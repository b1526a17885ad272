//! How strong a set of tests is, and the games that make it stronger.
//!
//! ```
//! use ddart::{Kind, Misreading, Notation, coverage::Coverage};
//!
//! let mut coverage = Coverage::new(Notation::Darts);
//! coverage.add(&"1S2D*3T".parse()?, || "sample");
//! assert_eq!(coverage.first_to_catch(Misreading::StarDoublesOnlyItself), Some(&"sample"));
//! assert!(coverage.missing().any(|kind| kind == Kind::Ten));
//!
//! for game in coverage.clone().lacking() {
//!     coverage.add(&game, || "suite");
//! }
//! assert!(coverage.is_complete());
//! # Ok::<(), ddart::Error>(())
//! ```

use std::{
    collections::{BTreeMap, HashSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
};

use crate::{Answer, Game, Kind, Misreading, Notation, darts, ddong};

/// What some games of one notation have between them. A `Location` says where a game is from.
#[derive(Clone)]
pub struct Coverage<Location> {
    /// Their notation.
    pub notation: Notation,
    /// How many there are.
    pub games: usize,
    /// How many there are of each kind.
    pub kinds: BTreeMap<Kind, usize>,
    /// The fewest turns and the most. A dart game counts as one.
    pub lengths: Option<[usize; 2]>,
    /// The lowest answer that is a number, and the highest.
    pub answers: Option<[i64; 2]>,
    /// How many games repeat an earlier one.
    pub duplicates: usize,
    /// The first of those.
    pub first_duplicate: Option<Location>,
    /// For each misreading, the ways of it that survive, and the game that caught the last.
    misreadings: BTreeMap<Misreading, (Option<Vec<usize>>, Option<Location>)>,
    darts_features: HashSet<darts::suite::Feature>,
    ddong_features: HashSet<ddong::suite::Feature>,
    /// A long game is too large to keep, so each is known by its hash.
    seen: HashSet<u64>,
}

impl<Location> Coverage<Location> {
    /// That of no games.
    pub fn new(notation: Notation) -> Self {
        Self {
            notation,
            games: 0,
            kinds: Kind::of(notation).map(|kind| (kind, 0)).collect(),
            lengths: None,
            answers: None,
            duplicates: 0,
            first_duplicate: None,
            misreadings: Misreading::of(notation)
                .map(|it| (it, (None, None)))
                .collect(),
            darts_features: HashSet::new(),
            ddong_features: HashSet::new(),
            seen: HashSet::new(),
        }
    }

    /// Adds the next game, and says whether it tests anything that those before it do not.
    pub fn add(&mut self, game: &Game, location: impl Fn() -> Location) -> bool {
        let mut is_new = false;
        self.games += 1;
        for (_, count) in self.kinds.iter_mut().filter(|(kind, _)| game.is(**kind)) {
            *count += 1;
            is_new |= *count == 1;
        }
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(game);
        if !self.seen.insert(hash) {
            self.duplicates += 1;
            self.first_duplicate.get_or_insert_with(location);
            return false;
        }
        widen(&mut self.lengths, game.length());
        if let Answer::Number(answer) = game.answer() {
            widen(&mut self.answers, answer);
        }
        let uncaught = self.misreadings.iter_mut().filter(|(_, it)| it.1.is_none());
        for (&misreading, (ways, caught_by)) in uncaught {
            let answers = game.misread(misreading);
            let ways = ways.get_or_insert_with(|| (0..answers.len()).collect());
            let before = ways.len();
            ways.retain(|&way| answers[way] == game.answer());
            is_new |= ways.len() < before;
            *caught_by = ways.is_empty().then(&location);
        }
        let has_new_feature = match game {
            Game::Darts(game) => insert_all(&mut self.darts_features, darts::suite::features(game)),
            Game::Ddong(game) => insert_all(&mut self.ddong_features, ddong::suite::features(game)),
        };
        is_new || has_new_feature
    }

    /// The game by which a misreading has given a wrong answer, however a solution goes about it.
    pub fn first_to_catch(&self, misreading: Misreading) -> Option<&Location> {
        self.misreadings.get(&misreading)?.1.as_ref()
    }

    /// The kinds that no game is of.
    pub fn missing(&self) -> impl Iterator<Item = Kind> {
        Kind::of(self.notation).filter(|kind| self.kinds.get(kind) == Some(&0))
    }

    /// The misreadings that get every game right.
    pub fn surviving(&self) -> impl Iterator<Item = Misreading> {
        Misreading::of(self.notation).filter(|&it| self.first_to_catch(it).is_none())
    }

    /// Whether no kind is missing and no misreading survives.
    pub fn is_complete(&self) -> bool {
        self.missing().next().is_none() && self.surviving().next().is_none()
    }
}

impl<Location: Default> Coverage<Location> {
    /// The games of the [`suite`](crate::generate::suite) that test what these do not.
    pub fn lacking(mut self) -> Vec<Game> {
        let mut games: Vec<Game> = match self.notation {
            Notation::Darts => darts::suite::candidates()
                .into_iter()
                .map(Game::from)
                .collect(),
            Notation::Ddong => ddong::suite::candidates().map(Game::from).collect(),
        };
        games.retain(|game| self.add(game, Location::default));
        games
    }
}

/// Returns whether any of `values` was new to `set`.
fn insert_all<T: Hash + Eq>(set: &mut HashSet<T>, values: impl IntoIterator<Item = T>) -> bool {
    let old_length = set.len();
    set.extend(values);
    set.len() > old_length
}

fn widen<T: Ord + Copy>(range: &mut Option<[T; 2]>, value: T) {
    let [low, high] = range.unwrap_or([value; 2]);
    *range = Some([low.min(value), high.max(value)]);
}
