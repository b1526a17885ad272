//! Teaching, as data: the working of a game, pictures of it, the rule pages, the lessons,
//! worksheets and marks.
//!
//! ```
//! use ddart::{Lang, teach};
//!
//! let game = "1S2D*3T".parse()?;
//! assert_eq!(teach::short_working(&game).unwrap(), "1¹ × 2 + 2² × 2 + 3³ = 37");
//! assert!(teach::working(&game, false, Lang::Ko).markdown().contains("스타상"));
//! # Ok::<(), ddart::Error>(())
//! ```

mod canvas;
mod dart_picture;
mod ddong_picture;
mod ideas;
mod lessons;
mod marks;
mod page;
mod playthrough;
mod questions;
mod quiz;
pub mod reference;
mod steps;
mod syntax_tree;
mod table;
mod working;
mod worksheet;

pub use lessons::{lesson_titles, lessons};
pub use marks::{Mark, Marks};
pub(crate) use marks::{commonest, game_cell};
pub use page::{Block, Page};
pub use playthrough::{Pick, Playthrough, game_to_play};
pub use quiz::{Feedback, Quiz, Screen};
pub use syntax_tree::{TreeRow, build_tree_rows, render_tree};
pub use table::{Cell, Row, Table};
pub use working::{Working, working};
pub use worksheet::Worksheet;

pub use crate::formula::short_working;
use crate::{Game, Lang, Notation};

/// The working as an SVG image.
pub fn picture(game: &Game, lang: Lang) -> String {
    match game {
        Game::Darts(game) => dart_picture::draw(game, lang),
        Game::Ddong(game) => ddong_picture::draw(game, lang),
    }
}

/// The railroad diagram of `notation` as its problem defines it, as an SVG image.
///
/// It is generated from `grammar/problems/`. Each rule's group has a `data-rule` attribute, and
/// each reference to a rule has `data-reference`. Their values are [`SyntaxKind`](crate::SyntaxKind) names.
pub const fn get_railroad_svg(notation: Notation) -> &'static str {
    match notation {
        Notation::Darts => include_str!("../../docs/darts-grammar.svg"),
        Notation::Ddong => include_str!("../../docs/ddong-grammar.svg"),
    }
}
