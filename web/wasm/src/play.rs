//! A ddong game to play by hand, and its table to step through.

use ddart::{
    Document, Entry, Notation,
    ddong::{Game, Move},
    teach::{self, Playthrough, Table},
};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Lang, Sent,
    page::{Page, Report},
    send,
};

/// What the player has done with each turn.
#[derive(Deserialize, Tsify)]
pub struct Picks(#[tsify(type = r#"("left" | "right" | "skip")[]"#)] Vec<teach::Pick>);

for_the_page! {
    /// A game in play, or why there is none.
    #[serde(tag = "kind", content = "content")]
    pub enum Setup {
        Ready(Board),
        Malformed(Report),
        TooLong,
    }

    /// A game in play.
    pub struct Board {
        turns: Vec<Turn>,
        moves: Vec<Step>,
        crowd: i64,
        can_skip: bool,
        /// The comparison with the best play, once this one is over.
        review: Option<Page>,
        conclusion: String,
    }

    /// Two choices, and the row of the table that they give.
    pub struct Turn {
        choices: [String; 2],
        cells: [Cell; 2],
    }

    /// One number of the table, and the steps that lead to it from the row above.
    pub struct Cell {
        crowd: i64,
        played: Option<Step>,
        skipped: Option<Step>,
        explanation: String,
    }

    /// A choice, or none for the skip, and the crowd that it leaves.
    pub struct Step {
        choice: Option<String>,
        crowd: i64,
    }
}

impl From<Move> for Step {
    fn from(Move { choice, crowd }: Move) -> Self {
        let choice = choice.map(|it| it.to_string());
        Self { choice, crowd }
    }
}

impl From<teach::Cell> for Cell {
    fn from(cell: teach::Cell) -> Self {
        Self {
            crowd: cell.crowd,
            played: cell.played.map(Step::from),
            skipped: cell.skipped.map(Step::from),
            explanation: cell.explanation,
        }
    }
}

/// Plays the picks on a text of one game that has at most `max_turns` turns.
#[wasm_bindgen]
pub fn play(text: &str, picks: Ts<Picks>, max_turns: usize, lang: Lang) -> Sent<Setup> {
    let (picks, lang) = (picks.to_rust()?.0, lang.into());
    let document = Document::parse_as(Notation::Ddong, text);
    if let Some(error) = document.errors("", lang).next() {
        return send(Setup::Malformed(Report::from(&error)));
    }
    send(match &document.entries[..] {
        [
            Entry {
                game: Some(ddart::Game::Ddong(game)),
                ..
            },
        ] if game.turns().len() <= max_turns => Setup::Ready(board(game, picks, lang)),
        _ => Setup::TooLong,
    })
}

fn board(game: &Game, picks: Vec<teach::Pick>, lang: ddart::Lang) -> Board {
    let play = Playthrough::new(game, picks);
    let turns = Table::new(game, true).rows.into_iter().map(|row| Turn {
        choices: [row.turn.left, row.turn.right].map(|it| it.to_string()),
        cells: row.cells(lang).map(Cell::from),
    });
    Board {
        turns: turns.collect(),
        moves: play.moves().iter().copied().map(Step::from).collect(),
        crowd: play.crowd(),
        can_skip: play.can_skip(),
        review: play.is_over().then(|| play.review(lang).into()),
        conclusion: teach::Working::new(&game.clone().into(), true, lang).conclusion,
    }
}

/// A game that is worth playing, on one line.
#[wasm_bindgen(js_name = gameToPlay)]
pub fn game_to_play(seed: u32) -> String {
    teach::game_to_play(seed.into())
        .to_string()
        .replace('\n', "  ")
}
