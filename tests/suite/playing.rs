//! Games played by hand, and the table a cell at a time, against a search of every play.

use ddart::{
    Game, Kind, Lang, Notation, ddong, generate,
    teach::{Pick, Playthrough, Table},
};

use crate::oracle::{apply, every_play};

const TURNS: usize = 4;

fn games() -> impl Iterator<Item = (ddong::Game, Vec<String>)> {
    let lengths = TURNS as u32..=TURNS as u32;
    let all = generate::random(Notation::Ddong, Kind::Any, lengths, 5).unwrap();
    all.take(60).map(|game| {
        let Game::Ddong(game) = game else { panic!() };
        let choices = game.turns().iter().flat_map(|it| [it.left, it.right]);
        let choices = choices.map(|it| it.to_string()).collect();
        (game, choices)
    })
}

/// Each list of picks with at most one skip, and the crowd that it ends with.
fn plays(choices: &[String]) -> Vec<(Vec<Pick>, i64)> {
    choices.chunks(2).fold(vec![(vec![], 1)], |plays, turn| {
        let onward = |(picks, crowd): (Vec<Pick>, i64)| {
            let [left, right] = [0, 1].map(|side| apply(&turn[side], crowd).max(0));
            let all = [
                (Pick::Left, left),
                (Pick::Right, right),
                (Pick::Skip, crowd),
            ];
            let open = &all[..if picks.contains(&Pick::Skip) { 2 } else { 3 }];
            let next = |&(pick, after)| ([&picks[..], &[pick]].concat(), crowd.min(1) * after);
            open.iter().map(next).collect::<Vec<_>>()
        };
        plays.into_iter().flat_map(onward).collect()
    })
}

#[test]
fn a_review_names_the_first_turn_after_which_the_best_is_out_of_reach() {
    for (game, choices) in games() {
        let all = plays(&choices);
        let within_reach = |start: &[Pick]| {
            let onward = all.iter().filter(|(picks, _)| picks.starts_with(start));
            onward.map(|&(_, crowd)| crowd).max()
        };
        for (picks, crowd) in &all {
            let play = Playthrough::new(&game, picks.clone());
            assert_eq!((play.crowd(), play.is_over()), (*crowd, true));
            let review = play.review(Lang::En).markdown();
            let said = match (1..=TURNS).find(|&it| within_reach(&picks[..it]) < within_reach(&[]))
            {
                Some(turn) => format!("at turn {turn}."),
                None => "no play does better".to_owned(),
            };
            assert!(review.contains(&said), "{game}\n{picks:?}\n{review}");
        }
    }
}

#[test]
fn each_cell_is_the_best_of_its_plays_and_of_its_sources() {
    for (game, choices) in games() {
        for row in Table::new(&game, true).rows {
            let found = every_play(&choices[..2 * row.number]);
            let best = [found.best_without_skip, found.best_with_skip];
            for (cell, best) in row.cells(Lang::En).into_iter().zip(best) {
                let sources = cell.played.into_iter().chain(cell.skipped);
                let largest = sources.map(|it| it.crowd).max().unwrap_or(0);
                assert_eq!([cell.crowd, largest], [best.unwrap_or(0); 2], "{game}");
            }
        }
    }
}
