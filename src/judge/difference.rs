//! Two games, one above the other, with the parts in which they differ marked.

use crate::Game;

/// How many parts are shown on each side of the difference: all of a dart game, or four turns.
const CONTEXT: usize = 8;

/// Each game on a line with its label, and a line of carets under what only it has.
pub fn marked(games: [(&Game, String); 2]) -> String {
    let [first, second] = [0, 1].map(|index| parts(games[index].0));
    let is_same = |(one, other): &(&String, &String)| one == other;
    let before = first.iter().zip(&second).take_while(is_same).count();
    let before = whole_turns(before, &first, &second);
    let from_the_end = first[before..]
        .iter()
        .rev()
        .zip(second[before..].iter().rev());
    let after = whole_turns(from_the_end.take_while(is_same).count(), &first, &second);

    let rows = [first, second].map(|parts| {
        let end = parts.len() - after;
        let ellipsis = |count: usize, text| if count > CONTEXT { text } else { "" };
        let start = ellipsis(before, "…").to_owned()
            + &parts[before.saturating_sub(CONTEXT)..before].concat();
        let own = parts[before..end].concat();
        let rest = parts[end..end + after.min(CONTEXT)].concat() + ellipsis(after, "…");
        let carets = " ".repeat(start.chars().count()) + &"^".repeat(own.trim_end().len());
        ((start + &own + &rest).trim_end().to_owned(), carets)
    });
    let width = rows.iter().map(|(text, _)| text.chars().count()).max();
    let width = width.unwrap_or_default();
    let mut lines = Vec::new();
    for ((text, carets), (_, label)) in rows.into_iter().zip(games) {
        lines.push(format!("{text:width$}    {label}"));
        lines.extend(carets.contains('^').then_some(carets));
    }
    lines.join("\n")
}

/// Where a turn is added or dropped, a choice that it happens to share still belongs to it.
fn whole_turns(same: usize, first: &[String], second: &[String]) -> usize {
    if first.len() == second.len() {
        same
    } else {
        same - same % 2
    }
}

/// Each score, bonus, option and choice, with the blanks after it.
fn parts(game: &Game) -> Vec<String> {
    match game {
        Game::Darts(game) => {
            let throws = game.throws.iter().flat_map(|throw| {
                let option = throw.award.map(|it| it.to_string()).unwrap_or_default();
                [
                    throw.score.get().to_string(),
                    throw.bonus.to_string(),
                    option,
                ]
            });
            throws.collect()
        }
        Game::Ddong(game) => {
            let turns = game.turns().iter();
            let choices = turns.flat_map(|it| [format!("{} ", it.left), format!("{}  ", it.right)]);
            choices.collect()
        }
    }
}
