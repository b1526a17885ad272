//! Which games to try, and in what order.

use std::{iter, ops::Range, sync::OnceLock};

use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg64;

use crate::{
    Document, Game, Kind, Notation, Span,
    darts::{self, generate::complexity},
    ddong::{self, Choice, MAX_CROWD, Operand, Operator, Turn, kinds::fewest_turns},
    generate,
};

/// Games that are made as they are asked for.
pub type Games = Box<dyn Iterator<Item = Game> + Send>;

/// A game of up to this many turns can be followed by hand.
pub const SMALL: usize = 7;
/// One of up to this many can be shown whole.
pub const SHORT: usize = 20;
/// In one of more than this many, there is no time to try dropping each turn.
pub const LONG: usize = 200;

/// About how many games `generate_fixed` gives.
pub const FIXED_COUNT: usize = 65;
pub const DART_GAME_COUNT: usize = 99 * 99 * 99;

/// How many random ddong games come before the systematic ones, and how many in all. The first are
/// about what a process for each game has time for.
const FIRST_RANDOM_COUNT: usize = 400;
const RANDOM_COUNT: usize = 4000;
/// How many games of `list_ddong_games` follow the systematic ones.
pub const LAST_RANDOM_COUNT: usize = RANDOM_COUNT - FIRST_RANDOM_COUNT;

/// The official samples, the named edge cases and the suite. The small games come first.
pub fn generate_fixed(notation: Notation) -> impl Iterator<Item = Game> {
    // The suite's long games are slow to make, so they are made when first reached, and kept.
    static REST: [OnceLock<Vec<Game>>; 2] = [const { OnceLock::new() }; 2];
    let list_rest = move || {
        let (mut games, mut suite) = (list_known_games(notation), generate::suite(notation));
        suite.retain(|game| !games.contains(game));
        games.retain(|game| game.length() > SMALL);
        games.extend(suite);
        games.sort_by_key(Game::length);
        games
    };
    let rest = iter::once_with(move || REST[notation as usize].get_or_init(list_rest));
    let known = list_known_games(notation).into_iter();
    (known.filter(|game| game.length() <= SMALL)).chain(rest.flatten().cloned())
}

fn list_known_games(notation: Notation) -> Vec<Game> {
    let text = match notation {
        Notation::Darts => concat!(
            include_str!("../../fixtures/darts/samples.darts"),
            include_str!("../../fixtures/darts/edges.darts")
        ),
        Notation::Ddong => concat!(
            include_str!("../../fixtures/ddong/samples.ddong"),
            include_str!("../../fixtures/ddong/edges.ddong")
        ),
    };
    let entries = Document::parse_as(notation, text).entries.into_iter();
    entries.filter_map(|entry| entry.game).collect()
}

/// Every dart game, simplest first.
pub fn list_dart_games() -> Vec<Game> {
    // A bucket sort moves each game once, which a comparison sort does not.
    let mut buckets = vec![Vec::new(); 1 << u8::BITS];
    for game in darts::generate::all() {
        buckets[usize::from(complexity(&game))].push(game);
    }
    buckets.into_iter().flatten().map(Game::from).collect()
}

/// Random dart games without end.
pub fn generate_darts(mut rng: Pcg64) -> impl Iterator<Item = Game> {
    iter::repeat_with(move || generate_small(Notation::Darts, &mut rng))
}

/// The systematic ddong games in random order, among random games of each kind.
pub fn list_ddong_games(rng: &mut Pcg64) -> Vec<Game> {
    let mut systematic: Vec<_> = generate_systematic().collect();
    systematic.shuffle(rng);
    let mut games = Vec::from_iter((0..RANDOM_COUNT).map(|index| {
        let (kind, lengths, max_crowd) = match index % 100 {
            40..48 => (Kind::NearLimit, 10..=40, MAX_CROWD),
            48 => (Kind::NeedsSkip, 50..=300, 1000),
            49 => (Kind::GameOver, 50..=300, 1000),
            _ => return generate_small(Notation::Ddong, rng),
        };
        let turn_count = rng.random_range(lengths);
        ddong::generate::game(rng, kind, turn_count, max_crowd).into()
    }));
    games.splice(FIRST_RANDOM_COUNT..FIRST_RANDOM_COUNT, systematic);
    games
}

/// Each turn after each crowd from 1 to 9, with the skip unused and used. No such crowd survives
/// `-9`, which therefore takes the skip, so that the answer is the result of the turn.
fn generate_systematic() -> impl Iterator<Item = Game> {
    let repeat_choice = |operator, operand| {
        let mut choices = choices();
        let choice =
            choices.find(|choice| (choice.operator, choice.operand.get()) == (operator, operand));
        choice.map(|left| Turn { left, right: left })
    };
    let deadly = repeat_choice(Operator::Subtract, 9);
    let turns = || choices().flat_map(|left| choices().map(move |right| Turn { left, right }));
    let prefixes = (0..9).map(move |gain| repeat_choice(Operator::Add, gain));
    let games = prefixes.flat_map(move |prefix| {
        turns().flat_map(move |turn| [[prefix, Some(turn), deadly], [deadly, prefix, Some(turn)]])
    });
    games.filter_map(|turns| Some(ddong::Game::new(turns.into_iter().flatten().collect())?.into()))
}

/// A game that one can follow by hand. Most bugs show only where a crowd is near 0.
pub fn generate_small(notation: Notation, rng: &mut Pcg64) -> Game {
    if notation == Notation::Darts {
        return darts::generate::game(rng, Kind::Any).into();
    }
    let kind = [Kind::Any, Kind::Survives, Kind::NeedsSkip, Kind::GameOver]
        [usize::from(rng.random_range(0..4_u8))];
    let turns = rng.random_range(fewest_turns(kind)..=SMALL as u32);
    let max_crowd = [4, 10, 30, 500][usize::from(rng.random_range(0..4_u8))];
    ddong::generate::game(rng, kind, turns, max_crowd).into()
}

/// The games one step simpler than `game`, largest step first. No step drops more than `max_step` turns.
pub fn generate_simpler(game: Game, max_step: usize) -> Games {
    match game {
        Game::Darts(game) => {
            // Each try costs a process, so a score goes straight to 1 or 2, or else down by one.
            let is_worth_trying = |other: &darts::Game| {
                let mut scores = iter::zip(game.throws, other.throws);
                scores.all(|(old, new)| {
                    matches!(new.score.get(), 1 | 2) || new.score.get() + 1 >= old.score.get()
                })
            };
            let mut games: Vec<_> = darts::generate::neighbours(game).collect();
            games.retain(|it| complexity(it) < complexity(&game) && is_worth_trying(it));
            games.sort_by_key(complexity);
            Box::new(games.into_iter().map(Game::from))
        }
        Game::Ddong(game) => {
            let length = game.turns().len();
            let halved = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
            let sizes = iter::successors(Some(length.div_ceil(2).min(max_step)), halved);
            let gaps_of_a_size = if length > LONG { 4 } else { length };
            let gaps = sizes.flat_map(move |size| {
                (0..length)
                    .step_by(size)
                    .rev()
                    .take(gaps_of_a_size)
                    .map(move |start| start..length.min(start + size))
            });
            Box::new(gaps.filter_map(move |gap| splice_turns(game.turns(), gap, &[])))
        }
    }
}

/// The prefixes of a ddong game, each twice as long as the last.
pub fn generate_prefixes(game: Game) -> Games {
    let Game::Ddong(game) = game else {
        return Box::new(iter::empty());
    };
    let end = game.turns().len();
    let lengths = (0..)
        .map(|power| 1 << power)
        .take_while(move |&length| length < end);
    Box::new(lengths.filter_map(move |length| splice_turns(game.turns(), length..end, &[])))
}

/// The games that are one score, bonus, option, choice or turn away from `game`. Of a game that
/// is not short, only those that lack its first turn or its last.
pub fn list_neighbors(game: &Game) -> Vec<Game> {
    let turns = match game {
        Game::Darts(game) => return darts::generate::neighbours(*game).map(Game::from).collect(),
        Game::Ddong(game) => game.turns(),
    };
    let mut neighbors = Vec::new();
    let mut add = |range, inserted: &[Turn]| neighbors.extend(splice_turns(turns, range, inserted));
    let end = turns.len();
    if end > SHORT {
        add(end - 1..end, &[]);
        add(0..1, &[]);
        return neighbors;
    }
    for (index, &turn) in turns.iter().enumerate() {
        add(index..index + 1, &[]);
        for (left, right) in iter::zip(choices(), choices()) {
            add(index..index + 1, &[Turn { left, ..turn }]);
            add(index..index + 1, &[Turn { right, ..turn }]);
        }
    }
    for left in choices() {
        add(end..end, &[Turn { left, right: left }]);
    }
    neighbors.retain(|other| other != game);
    neighbors
}

/// `turns` with `inserted` in place of `range`, if that is a valid game.
fn splice_turns(turns: &[Turn], range: Range<usize>, inserted: &[Turn]) -> Option<Game> {
    let turns = [&turns[..range.start], inserted, &turns[range.end..]].concat();
    ddong::Game::new(turns).map(Game::from)
}

fn choices() -> impl Iterator<Item = Choice> {
    Operator::ALL.into_iter().flat_map(|operator| {
        (1..).map_while(Operand::new).map(move |operand| Choice {
            operator,
            operand,
            span: Span::default(),
        })
    })
}

/// Ddong games of different kinds, with as many turns as `game`. Long ones are slow, and so fewer.
pub fn generate_same_length(game: &Game, rng: &mut Pcg64) -> Vec<Game> {
    let kinds = [
        (Kind::SkipHurts, 1000),
        (Kind::NeedsSkip, 1000),
        (Kind::GameOver, 1000),
        (Kind::NearLimit, MAX_CROWD),
    ];
    let game_count = kinds.len() * if game.length() > LONG { 1 } else { 8 };
    let generate = |(kind, max_crowd)| {
        ddong::generate::game(rng, kind, game.length() as u32, max_crowd).into()
    };
    kinds
        .into_iter()
        .filter(|&(kind, _)| fewest_turns(kind) as usize <= game.length())
        .cycle()
        .take(game_count)
        .map(generate)
        .collect()
}
