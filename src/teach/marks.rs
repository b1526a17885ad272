//! Marking a class: how each student did, and what to teach again.

use std::{
    cmp::Reverse,
    collections::HashMap,
    hash::{BuildHasher, Hash},
};

use serde::Serialize;

use super::page::{Block, Page};
use crate::{
    Game, Lang, Misreading,
    escape::{escape_control_chars, truncate_chars},
};

/// How many rows a list of the commonest has.
const LISTED: usize = 5;

/// The marks of some students.
///
/// ```
/// use ddart::{Lang, Misreading, teach::Marks};
///
/// let mut marks = Marks::default();
/// marks.open("first.darts".to_owned());
/// marks.pass(Some(&"1S2D3T".parse()?));
/// marks.fail(Some(&"1T2D3D#".parse()?), Some(Misreading::HashIgnored));
/// assert_eq!(marks.table(Lang::En)[1], ["first.darts", "1", "1", "0", "a # is ignored"]);
/// # Ok::<(), ddart::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Marks {
    rows: Vec<Mark>,
    missed: Counts,
}

/// How one student did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Mark {
    /// Whose work it is.
    pub path: String,
    /// How many answers are right.
    pub passed: usize,
    /// How many are not.
    pub failed: usize,
    /// How many of those could not be read, so that they may be right after all.
    pub unreadable: usize,
    /// The misreadings behind the wrong ones, each once.
    pub mistakes: Vec<Misreading>,
}

impl Marks {
    /// Starts on the next student's work.
    pub fn open(&mut self, path: String) {
        self.rows.push(Mark {
            path,
            ..Mark::default()
        });
    }

    /// Counts a right answer. Only failures are totalled by game.
    pub fn pass(&mut self, _game: Option<&Game>) {
        if let Some(row) = self.rows.last_mut() {
            row.passed += 1;
        }
    }

    /// Counts a failure, with its game and the misreading behind it where they are known.
    pub fn fail(&mut self, game: Option<&Game>, misreading: Option<Misreading>) {
        if let Some(row) = self.rows.last_mut() {
            row.failed += 1;
            row.mistakes
                .extend(misreading.filter(|it| !row.mistakes.contains(it)));
            if let Some(game) = game {
                self.missed.add(game, || game_cell(&game.on_one_line()));
            }
        }
    }

    /// Counts a failure whose game or answer could not be read.
    pub fn fail_to_read(&mut self) {
        self.fail(None, None);
        if let Some(row) = self.rows.last_mut() {
            row.unreadable += 1;
        }
    }

    /// Each student's mark, in order.
    pub fn rows(&self) -> &[Mark] {
        &self.rows
    }

    /// A header, then a row for each student.
    pub fn table(&self, lang: Lang) -> Vec<Vec<String>> {
        let cells = |row: &Mark| {
            let mistakes: Vec<_> = row.mistakes.iter().map(|it| it.label(lang)).collect();
            let [passed, failed, unreadable] =
                [row.passed, row.failed, row.unreadable].map(|it| it.to_string());
            vec![
                escape_control_chars(&row.path),
                passed,
                failed,
                unreadable,
                mistakes.join("; ").replace('`', ""),
            ]
        };
        [lang.mark_columns()]
            .into_iter()
            .chain(self.rows.iter().map(cells))
            .collect()
    }

    /// The most missed games, and the misreadings that most students have.
    pub fn totals(&self, lang: Lang) -> Page {
        let misreadings = self.rows.iter().flat_map(|row| &row.mistakes);
        let missed = self.missed.tabulate(lang.missed_columns());
        let common = commonest(lang.common_columns(), misreadings.map(|it| it.label(lang)));
        Page(missed.into_iter().chain(common).collect())
    }
}

/// A game on one line, as a table shows it.
pub fn game_cell(game: &str) -> String {
    format!("`{}`", truncate_chars(game, 60))
}

/// A table of the few texts that come most often, with how often. `None` if there are none.
pub fn commonest(header: Vec<String>, texts: impl IntoIterator<Item = String>) -> Option<Block> {
    let mut counts = Counts::default();
    for text in texts {
        counts.add(&text, || text.clone());
    }
    counts.tabulate(header)
}

/// By a value's hash, since a game may be large: its count, the rank of its first occurrence, and its label.
#[derive(Clone, Debug, Default)]
struct Counts(HashMap<u64, (usize, usize, String)>);

impl Counts {
    fn add(&mut self, value: impl Hash, format_label: impl FnOnce() -> String) {
        let (hash, rank) = (self.0.hasher().hash_one(value), self.0.len());
        let (count, ..) = (self.0.entry(hash)).or_insert_with(|| (0, rank, format_label()));
        *count += 1;
    }

    fn tabulate(&self, header: Vec<String>) -> Option<Block> {
        let (mut entries, mut rows) = (Vec::from_iter(self.0.values()), vec![header]);
        entries.sort_by_key(|&&(count, rank, _)| (Reverse(count), rank));
        for (count, _, label) in entries.into_iter().take(LISTED) {
            rows.push(vec![label.clone(), count.to_string()]);
        }
        (rows.len() > 1).then_some(Block::Table(rows))
    }
}
