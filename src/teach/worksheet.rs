//! Worksheets: numbered questions from easy to hard, and their keys.

use std::collections::HashSet;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{
    Working,
    ideas::{
        Idea::{self, *},
        LARGEST_CROWD,
    },
    page::{Block, Page},
};
use crate::{Game, Kind, Lang, Notation, darts, ddong};

/// Questions that are small enough to do by hand. Ten of them have every lesson's idea.
///
/// ```
/// use ddart::{Document, Lang, Notation, teach::Worksheet};
///
/// let key = Worksheet::new(Notation::Darts, 10, 7).unwrap().fixture(true, Lang::Ko);
/// let entries = Document::parse(&key).entries;
/// assert!(entries.len() == 10 && entries.iter().all(|it| it.wrong_answer().is_none()));
/// ```
#[derive(Clone, Debug)]
pub struct Worksheet {
    notation: Notation,
    kind: Kind,
    seed: u64,
    games: Vec<Game>,
}

impl Worksheet {
    /// The number of questions that has each idea.
    pub const USUAL: usize = 10;
    /// The most questions. The easiest idea has only so many small games.
    pub const MOST: usize = 200;

    /// So many different questions, the same for the same `count` and `seed`. `None` unless that is 1 to [`Self::MOST`].
    pub fn new(notation: Notation, count: usize, seed: u64) -> Option<Self> {
        let ideas: [Idea; Self::USUAL] = match notation {
            Notation::Darts => [
                Plain,
                Plain,
                Ten,
                Hash,
                Star,
                FirstStar,
                OptionOnTen,
                TwoStars,
                HashThenStar,
                AllOptions,
            ],
            Notation::Ddong => [
                Growth, Division, SkipAdds, NeedsSkip, GameOver, SkipUnused, SkipWaits, SkipWaits,
                Revival, Long,
            ],
        };
        (1..=Self::MOST).contains(&count).then(|| {
            let (mut rng, mut games) = (Pcg64::seed_from_u64(seed), Vec::new());
            while games.len() < count {
                // The ideas share the questions evenly.
                let game = ideas[(2 * games.len() + 1) * ideas.len() / (2 * count)].game(&mut rng);
                games.extend(Some(game).filter(|game| !games.contains(game)));
            }
            Self {
                notation,
                kind: Kind::Any,
                seed,
                games,
            }
        })
    }

    /// A remedial sheet, whose questions are all of `kind`. `None` if `kind` is of no one notation,
    /// or there are not `count` different games of it that can be done by hand.
    pub fn for_kind(kind: Kind, count: usize, seed: u64) -> Option<Self> {
        let is_possible =
            (1..=Self::MOST).contains(&count) && !matches!(kind, Kind::NearLimit | Kind::Longest);
        let notation = kind.notation().filter(|_| is_possible)?;
        let (mut rng, mut seen) = (Pcg64::seed_from_u64(seed), HashSet::new());
        let lengths = ddong::kinds::lengths(kind);
        let generate = |index: u32| match notation {
            Notation::Darts => Game::from(darts::generate::game(&mut rng, kind)),
            Notation::Ddong => {
                let turn_count = (lengths.start() + 1 + index % 3).min(*lengths.end());
                ddong::generate::game(&mut rng, kind, turn_count, LARGEST_CROWD).into()
            }
        };
        // Random throws are large, so only the easiest quarter of the dart games are kept.
        let candidates = (0..20 * count as u32)
            .map(generate)
            .filter(|game| seen.insert(game.clone()));
        let sample_size = count * if notation == Notation::Darts { 4 } else { 1 };
        let mut games: Vec<_> = candidates.take(sample_size).collect();
        games.sort_by_key(|game| match game {
            Game::Darts(game) => darts::generate::complexity(game).into(),
            Game::Ddong(_) => game.length(),
        });
        games.truncate(count);
        (games.len() == count).then_some(Self {
            notation,
            kind,
            seed,
            games,
        })
    }

    /// The questions, in order.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// A fixture file with a `?` for each answer or, as the key, with the answers.
    pub fn fixture(&self, is_key: bool, lang: Lang) -> String {
        let mut text = format!("# {}\n", self.title(is_key, lang));
        if !is_key {
            let task = lang.sheet_task(self.notation);
            text += &format!("# {task}\n# {}\n", lang.fill_in());
        }
        for (number, game) in (1..).zip(&self.games) {
            let answer = if is_key {
                game.answer().to_string()
            } else {
                "?".to_owned()
            };
            text += &match game {
                Game::Darts(_) => format!("{number}. {game} => {answer}\n"),
                Game::Ddong(_) => format!("\n# {}\n{game}\n=> {answer}\n", lang.question(number)),
            };
        }
        text.replace('`', "")
    }

    /// A handout with room for each answer or, as the key, with the working.
    pub fn handout(&self, is_key: bool, lang: Lang) -> Page {
        let mut page = Page(vec![Block::Heading(self.title(is_key, lang))]);
        page.say((!is_key).then(|| lang.sheet_task(self.notation)));
        for (number, game) in (1..).zip(&self.games) {
            page.0.push(Block::Heading(lang.question(number)));
            if is_key {
                page.say(lang.answer_is(game.answer()));
                // A key needs the game and its table, but not what each character means.
                let mut working = Working::new(game, true, lang);
                if !std::mem::take(&mut working.tokens).is_empty() {
                    page.0.push(Block::Code(game.to_string()));
                }
                working.append_to(&mut page, lang);
            } else {
                page.0.push(Block::Code(game.to_string()));
                page.say(lang.answer_is("_".repeat(12)));
            }
        }
        page
    }

    fn title(&self, is_key: bool, lang: Lang) -> String {
        let game = lang.game_name(self.notation);
        let mut parameters = lang.sheet_parameters(self.seed, self.games.len());
        if self.kind != Kind::Any {
            parameters = format!("{}, {parameters}", self.kind);
        }
        if is_key {
            lang.key_title(game, parameters)
        } else {
            lang.sheet_title(game, parameters)
        }
    }
}
