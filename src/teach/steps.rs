//! The steps on the way to a solution, each as a table: from every play to the DP, and tokens.

use std::{iter, mem};

use super::{Table, page::Block, table::Line, working::list_tokens};
use crate::{
    Lang, darts,
    ddong::{Game, Move},
};

/// Each way to play a tiny game. One that dies stops there.
pub fn list_plays(game: &Game, may_skip: bool) -> Vec<Vec<Move>> {
    let mut plays = vec![Vec::<Move>::new()];
    for turn in game.turns() {
        for play in mem::take(&mut plays) {
            let before = play.last().map_or(1, |step| step.crowd);
            if before <= 0 {
                plays.push(play);
                continue;
            }
            let can_skip = may_skip && play.iter().all(|step| step.choice.is_some());
            let choices = [Some(turn.left), Some(turn.right)].into_iter();
            for choice in choices.chain(can_skip.then_some(None)) {
                let crowd = choice.map_or(before, |choice| choice.apply(before));
                plays.push([&play[..], &[Move { choice, crowd }]].concat());
            }
        }
    }
    plays
}

/// A row for each play, with its final crowd.
pub fn tabulate_plays(game: &Game, may_skip: bool, lang: Lang) -> Block {
    let turn_count = game.turns().len();
    let mut rows = vec![Vec::from_iter(
        (1..=turn_count).map(|number| lang.turn_number(number)),
    )];
    rows[0].push(lang.final_crowd());
    for play in list_plays(game, may_skip) {
        let mut cells = Vec::from_iter(play.iter().map(|&step| lang.format_move(step)));
        cells.resize(turn_count, String::new());
        cells.push(format_final_crowd(play[play.len() - 1].crowd, lang));
        rows.push(cells);
    }
    Block::Table(rows)
}

/// A row for no skip and for each turn that could be skipped, taking the larger crowd elsewhere.
pub fn tabulate_skips(game: &Game, lang: Lang) -> Block {
    let mut rows = vec![lang.skip_columns()];
    for skip in iter::once(None).chain((1..=game.turns().len()).map(Some)) {
        let play = game.play_skipping(skip);
        let living_moves = play.moves.iter().take_while(|step| step.crowd > 0);
        rows.push(vec![
            skip.map_or_else(|| lang.no_turn(), |number| lang.turn_number(number)),
            living_moves.fold("1".into(), |text, step| format!("{text} → {}", step.crowd)),
            format_final_crowd(play.final_crowd(), lang),
        ]);
    }
    Block::Table(rows)
}

fn format_final_crowd(crowd: i64, lang: Lang) -> String {
    if crowd > 0 {
        crowd.to_string()
    } else {
        lang.game_over()
    }
}

/// The DP with each cell as its formula. If a cell is `asked`, the table ends there with a `?`.
pub fn tabulate_formulas(
    game: &Game,
    lines: &[Line],
    asked: Option<(usize, Line)>,
    lang: Lang,
) -> Block {
    let mut rows = vec![lang.turn_columns(), lang.start_cells()];
    if lines.len() == 1 {
        rows.iter_mut().for_each(|row| row.truncate(3));
        rows[0][2] = lang.best_crowd();
    }
    let row_count = asked.map_or(usize::MAX, |(number, _)| number);
    for row in Table::new(game, true).rows.iter().take(row_count) {
        let format_cell = |&line: &Line| match asked == Some((row.number, line)) {
            true => "?".to_owned(),
            false => row.build_cell(line, lang).formula,
        };
        let mut cells = vec![row.number.to_string(), format!("`{}`", row.turn)];
        cells.extend(lines.iter().map(format_cell));
        rows.push(cells);
    }
    Block::Table(rows)
}

/// A row for each token, with the character at which it starts.
pub fn tabulate_tokens(game: &darts::Game, lang: Lang) -> Block {
    let (mut rows, mut column) = (vec![lang.token_columns()], 1);
    for (number, throw) in (1..).zip(&game.throws) {
        for (text, name) in list_tokens(throw).zip(lang.token_names()) {
            let throw_name = lang.throw_number(number);
            rows.push(vec![
                column.to_string(),
                format!("`{text}`"),
                name,
                throw_name,
            ]);
            column += text.len();
        }
    }
    Block::Table(rows)
}
