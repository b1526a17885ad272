//! What the findings about a whole class come to.

use super::{Findings, Verdict};
use crate::{
    Lang,
    teach::{Page, commonest, game_cell},
};

/// How many solutions got each verdict, then the commonest counterexamples and misreadings.
pub fn totals(all: &[&Findings], lang: Lang) -> Page {
    let failures = || all.iter().filter_map(|it| it.failure.as_ref());
    let games = failures().map(|it| game_cell(&it.game.on_one_line()));
    let misreadings = failures().filter_map(|it| Some(it.reason.misreading?.label(lang)));
    let tables = [
        commonest(
            lang.verdict_columns(),
            all.iter().map(|it| it.verdict().describe(lang)),
        ),
        commonest(lang.missed_columns(), games),
        commonest(lang.common_columns(), misreadings),
    ];
    let passed = all
        .iter()
        .filter(|it| it.verdict() == Verdict::Accepted)
        .count();
    let mut page = Page(tables.into_iter().flatten().collect());
    page.say(lang.tested(passed, all.len() - passed));
    page
}
