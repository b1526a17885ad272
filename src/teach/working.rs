//! The explanation of a game. Pages, handouts, hovers and the playground all show this one model.

use std::iter;

use super::{
    Row, Table,
    page::{Block, Page},
};
use crate::{
    Game, Lang, Span,
    darts::{self, Award, Throw},
    ddong::{self, State},
    formula::{format_factor, format_number, format_sum, push_number, push_power},
};

/// How a game comes to its answer. Notation inside a text stands in backticks.
///
/// ```
/// use ddart::{Lang, teach::Working};
///
/// let text = "1s 2d* 3t";
/// let working = Working::new(&text.parse()?, false, Lang::En);
/// let (span, cells) = &working.rows[1];
/// assert_eq!((&text[span.unwrap()], cells[1].as_str()), ("2d*", "2² = 4"));
/// # Ok::<(), ddart::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Working {
    /// The game and its answer.
    pub heading: String,
    /// Each score, bonus and option of a dart game, with what it means.
    pub tokens: Vec<(&'static str, &'static str)>,
    /// The table's header.
    pub columns: Vec<String>,
    /// The table's rows, each with its throw or turn if it has one.
    pub rows: Vec<(Option<Span>, Vec<String>)>,
    /// How many turns have no row.
    pub left_out: usize,
    /// The sum, or what the skip does.
    pub conclusion: String,
}

/// A game's [`Working`] as a page. Unless `full`, a long game shows only the turns that matter most.
pub fn working(game: &Game, full: bool, lang: Lang) -> Page {
    let (mut working, mut page) = (Working::new(game, full, lang), Page(Vec::with_capacity(5)));
    page.0
        .push(Block::Heading(std::mem::take(&mut working.heading)));
    working.append_to(&mut page, lang);
    page
}

impl Working {
    /// Unless `full`, a long game shows only the turns that matter most.
    pub fn new(game: &Game, full: bool, lang: Lang) -> Self {
        match game {
            Game::Darts(game) => explain_darts(game, lang),
            Game::Ddong(game) => explain_ddong(game, full, lang),
        }
    }

    /// Appends all but the heading to `page`.
    pub(crate) fn append_to(self, page: &mut Page, lang: Lang) {
        if !self.tokens.is_empty() {
            page.0.push(Block::Code(label_tokens(&self.tokens)));
        }
        let rows = self.rows.into_iter().map(|(_, cells)| cells);
        let table = iter::once(self.columns).chain(rows);
        page.0.push(Block::Table(table.collect()));
        page.say((self.left_out > 0).then(|| lang.left_out(self.left_out)));
        page.say(self.conclusion);
    }
}

/// The game, then a line for each token, with the token in its column and its meaning.
fn label_tokens(tokens: &[(&str, &str)]) -> String {
    // A game has at most 12 characters.
    const SPACES: &str = "              ";
    let mut lines = String::with_capacity(1000);
    lines.extend(tokens.iter().map(|&(token, _)| token));
    let (meaning_column, mut column) = (lines.len() + 2, 0);
    for (token, meaning) in tokens {
        let end = column + token.len();
        let (indent, padding) = (&SPACES[..column], &SPACES[end..meaning_column]);
        lines.extend(["\n", indent, token, padding, meaning]);
        column = end;
    }
    lines
}

/// The score of `throw`, its bonus and any option, in canonical spelling.
pub(super) fn list_tokens(throw: &Throw) -> impl Iterator<Item = &'static str> {
    const SCORES: [&str; 11] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
    let bonus = ["S", "D", "T"][usize::from(throw.bonus.exponent() - 1)];
    let option = throw.award.map(|award| match award {
        Award::Star => "*",
        Award::NearMiss => "#",
    });
    let score = SCORES[usize::from(throw.score.get())];
    [score, bonus].into_iter().chain(option)
}

fn explain_darts(game: &darts::Game, lang: Lang) -> Working {
    let (mut tokens, mut rows) = (Vec::with_capacity(9), Vec::with_capacity(3));
    for (index, (throw, step)) in game.throws.iter().zip(game.steps()).enumerate() {
        tokens.extend(list_tokens(throw).zip(lang.describe_tokens(throw, index)));
        let [mut text, mut power] = [(); 2].map(|()| String::with_capacity(16));
        text.extend(iter::once("`").chain(list_tokens(throw)).chain(["`"]));
        push_power(&mut power, throw);
        power.push_str(" = ");
        push_number(&mut power, step.power);
        let own = (throw.award).map(|award| lang.own_award(format_factor(step.own), award));
        let from_next = (step.from_next != 1)
            .then(|| lang.next_award(format_factor(step.from_next), index + 2));
        let awards = (own.into_iter().chain(from_next)).reduce(|own, next| own + ", " + &next);
        let value = format_number(step.value());
        let cells = vec![text, power, awards.unwrap_or_default(), value];
        rows.push((Some(throw.span), cells));
    }
    let mut columns = lang.throw_columns();
    if game.throws.iter().all(|throw| throw.award.is_none()) {
        columns.remove(2);
        rows.iter_mut().for_each(|(_, cells)| drop(cells.remove(2)));
    }
    Working {
        heading: format!("`{game}` => {}", game.score()),
        tokens,
        columns,
        rows,
        left_out: 0,
        conclusion: format_sum(game),
    }
}

fn explain_ddong(game: &ddong::Game, full: bool, lang: Lang) -> Working {
    let (table, turn_count) = (Table::new(game, full), game.turns().len());
    let (mut columns, mut start) = (lang.turn_columns(), lang.start_cells());
    if table.rows[0].best_move.is_some() {
        columns.push(lang.best_play());
        start.push(String::new());
    }
    let (mut rows, mut previous_number) = (vec![(None, start)], 0);
    for row in &table.rows {
        if row.number > previous_number + 1 {
            rows.push((None, vec!["⋮".to_owned(); columns.len()]));
        }
        rows.push((Some(row.turn.span()), format_row(row, lang)));
        previous_number = row.number;
    }
    Working {
        heading: lang.ddong_heading(turn_count, game.answer()),
        tokens: Vec::new(),
        columns,
        rows,
        left_out: turn_count - table.rows.len(),
        conclusion: describe_outcome(&table, lang),
    }
}

fn format_row(row: &Row, lang: Lang) -> Vec<String> {
    let format_crowd = |before: i64, after: i64| match (before, after) {
        (0, 0) => "–".to_owned(),
        (_, 0) => lang.dies(),
        _ => after.to_string(),
    };
    let mut cells = vec![
        row.number.to_string(),
        format!("`{}`", row.turn),
        format_crowd(row.before.unused, row.after.unused),
        format_crowd(row.before.used, row.after.used),
    ];
    cells.extend(row.best_move.map(|step| lang.format_move(step)));
    cells
}

fn describe_outcome(table: &Table, lang: Lang) -> String {
    let State { unused, used } = table.rows[table.rows.len() - 1].after;
    let fatal_row = table.rows.iter().find(|row| row.after.best() == 0);
    match (fatal_row, table.skip, table.unused_dies) {
        (Some(row), _, Some(death)) => {
            let crowd = row.before.best();
            let [left, right] = [row.turn.left, row.turn.right]
                .map(|choice| format!("`{choice}` → {}", choice.apply(crowd)));
            lang.no_play_survives(row.number, death, crowd, left, right)
        }
        (_, Some(skip), Some(death)) => lang.skip_saves(skip, death, used),
        (_, Some(skip), None) => lang.skip_gains(skip, used - unused, used, unused),
        (_, None, _) => lang.skip_gains_nothing(unused),
    }
}
