//! A ddong game played by hand, and how that compares with the best play.

use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::Deserialize;

use super::{
    ideas::Idea,
    page::{Block, Page},
};
use crate::{
    Lang,
    ddong::{Game, Move, State},
};

/// A short game in which the first loss is not the one to skip. A seed always gives the same one.
pub fn game_to_play(seed: u64) -> crate::Game {
    Idea::Long.game(&mut Pcg64::seed_from_u64(seed))
}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pick {
    /// Takes the left choice.
    Left,
    /// Takes the right choice.
    Right,
    /// Spends the skip.
    Skip,
}

/// The moves that someone has made so far.
///
/// ```
/// use ddart::{Lang, teach::{Pick, Playthrough}};
///
/// let game = "+5 *2  -5 /2".parse()?;
/// let play = Playthrough::new(&game, [Pick::Left, Pick::Right]);
/// assert_eq!((play.crowd(), play.is_over()), (3, true));
/// assert!(play.review(Lang::En).markdown().contains("The best play ends with 6"));
/// # Ok::<(), ddart::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playthrough<'a> {
    game: &'a Game,
    moves: Vec<Move>,
}

impl<'a> Playthrough<'a> {
    /// Plays the picks in order, up to the end of the play or a second skip.
    pub fn new(game: &'a Game, picks: impl IntoIterator<Item = Pick>) -> Self {
        let moves = Vec::new();
        let mut play = Self { game, moves };
        for (turn, pick) in game.turns().iter().zip(picks) {
            let choice = match pick {
                _ if play.is_over() => break,
                Pick::Left => Some(turn.left),
                Pick::Right => Some(turn.right),
                Pick::Skip if play.can_skip() => None,
                Pick::Skip => break,
            };
            let crowd = choice.map_or(play.crowd(), |it| it.apply(play.crowd()).max(0));
            play.moves.push(Move { choice, crowd });
        }
        play
    }

    /// A move for each turn that has been played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The crowd now, or 0 if the play has died.
    pub fn crowd(&self) -> i64 {
        self.moves.last().map_or(State::START.unused, |it| it.crowd)
    }

    /// Whether the skip is still unused.
    pub fn can_skip(&self) -> bool {
        self.moves.iter().all(|it| it.choice.is_some())
    }

    /// Whether the play has died or reached the end.
    pub fn is_over(&self) -> bool {
        self.crowd() == 0 || self.moves.len() == self.game.turns().len()
    }

    /// The best final crowd that was still within reach after `played` moves, which is at least 1.
    fn prospect(&self, played: usize) -> i64 {
        let crowd = self.moves[played - 1].crowd;
        let (unused, used) = match self.moves[..played]
            .iter()
            .all(|step| step.choice.is_some())
        {
            true => (crowd, 0),
            false => (0, crowd),
        };
        let rest = self.game.turns()[played..].iter();
        let end = rest.fold(State { unused, used }, |state, turn| {
            state.after(|crowd| turn.play(crowd))
        });
        end.best()
    }

    /// The finished play beside a best one, and the first turn at which it fell behind.
    pub fn review(&self, lang: Lang) -> Page {
        let mut page = Page::default();
        let Some(best) = self.game.best_play() else {
            page.0.push(Block::Heading(lang.cannot_be_won()));
            page.say(lang.every_play_dies());
            return page;
        };
        let (crowd, most) = (self.crowd(), best.final_crowd());
        page.0.push(Block::Heading(match crowd {
            0 => lang.you_died(most),
            _ if crowd == most => lang.you_are_best(most),
            _ => lang.you_fell_short(crowd, most),
        }));
        let slip = (1..=self.moves.len()).find(|&turn| self.prospect(turn) < most);
        page.say(slip.map(|turn| match self.prospect(turn) {
            0 => lang.doomed_at(turn),
            left => lang.fell_behind_at(turn, left),
        }));
        let rows = self.game.turns().iter().enumerate().map(|(index, turn)| {
            let own = self.moves.get(index).map(|&step| lang.format_move(step));
            vec![
                (index + 1).to_string(),
                format!("`{turn}`"),
                own.unwrap_or_default(),
                lang.format_move(best.moves[index]),
            ]
        });
        let table = [lang.review_columns()].into_iter().chain(rows);
        page.0.push(Block::Table(table.collect()));
        page
    }
}
