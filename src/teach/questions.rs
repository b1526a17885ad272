//! The questions of a lesson, and the feedback on a reply.

use rand::RngExt;
use rand_pcg::Pcg64;

use super::{
    Table,
    ideas::{Idea, until},
    page::{Block, Page},
    steps,
    table::Line,
    working::list_tokens,
};
use crate::{Answer, Document, Game, Kind, Lang, Misreading, Notation, messages::lessons::Topic};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    /// The score, or the best crowd.
    Answer,
    /// Which turn to skip.
    Skip,
    /// Which of three games is malformed.
    Malformed,
    /// One cell of the DP.
    Cell(Line),
    TokenCount,
    /// At which character the third throw starts.
    ThrowStart,
}

pub struct Question {
    pub page: Page,
    /// The feedback on a correct reply.
    pub praise: String,
    /// The correct reply, and its explanation.
    pub solution: Page,
    /// Returns `None` for a correct reply, or else a hint that does not reveal the answer.
    pub check: Box<dyn Fn(Answer) -> Option<String> + Send + Sync>,
}

impl Question {
    pub fn new(ask: Ask, idea: Idea, topic: Topic, rng: &mut Pcg64, lang: Lang) -> Self {
        // A cell is worth asking for only if it has two crowds to compare.
        let is_suitable = |game: &Game| !matches!(ask, Ask::Cell(_)) || !game.is(Kind::DeadlyTurn);
        let game = until(|| idea.game(rng), is_suitable);
        let (mut subject, mut praise) = (Block::Code(topic.written(&game)), lang.right());
        let (mut solution, is_darts) = (Page::default(), game.notation() == Notation::Darts);
        topic.append_explanation(&mut solution, &game, lang);
        let (prompt, check): (_, Box<dyn Fn(_) -> _ + Send + Sync>) = match (ask, game.clone()) {
            (Ask::Skip, Game::Ddong(game)) => {
                // The explanation ends with the crowd, which is not what was asked.
                solution.0.pop();
                let skip = game.best_play().and_then(|play| play.skip);
                solution.say(skip.map(|turn| lang.best_skip(turn, game.answer())));
                let check = move |reply| match parse_option(reply, game.turns().len()) {
                    Some(skip) => match game.play_skipping(Some(skip)).final_crowd() {
                        crowd if Answer::Number(crowd) == game.answer() => None,
                        0 => Some(lang.hint_skip_dies(skip)),
                        crowd => Some(lang.hint_skip(skip, crowd)),
                    },
                    None => Some(lang.hint_number(game.turns().len())),
                };
                (lang.ask_skip(), Box::new(check))
            }
            (Ask::Cell(line), Game::Ddong(game)) => {
                let rows = Table::new(&game, true).rows;
                let row = rows[rng.random_range(2..rows.len() as u32) as usize];
                let cell = row.build_cell(line, lang);
                subject =
                    steps::tabulate_formulas(&game, topic.lines(), Some((row.number, line)), lang);
                praise = format!("{praise} {}", cell.formula);
                solution = Page(vec![Block::Paragraph(cell.formula)]);
                let hint = match line {
                    Line::Unused => lang.hint_unused_cell(),
                    Line::Used => lang.hint_used_cell(),
                };
                (lang.ask_cell(), Box::new(expect_number(cell.crowd, hint)))
            }
            (Ask::TokenCount | Ask::ThrowStart, Game::Darts(game)) => {
                let [first, second, _] = game.throws;
                let (prompt, expected) = match ask {
                    Ask::TokenCount => (
                        lang.ask_token_count(),
                        game.throws.iter().flat_map(list_tokens).count(),
                    ),
                    _ => (lang.ask_throw_start(), format!("{first}{second}").len() + 1),
                };
                solution.say(lang.answer_is(expected));
                (
                    prompt,
                    Box::new(expect_number(expected as i64, lang.hint_tokens())),
                )
            }
            (Ask::Malformed, _) => {
                let mut options = [(); 3].map(|()| idea.game(rng).on_one_line());
                let index = usize::from(rng.random_range(0..3_u8));
                options[index] = corrupt_game(&game, rng);
                let [first, second, third] = &options;
                subject = Block::Code(format!("1) {first}\n2) {second}\n3) {third}"));
                let document = Document::parse_as(game.notation(), &options[index]);
                solution = Page(vec![Block::Paragraph(lang.malformed_one(index + 1))]);
                (solution.0).extend(document.errors("<text>", lang).map(Block::Report));
                let check = move |reply| match parse_option(reply, 3) {
                    Some(number) if number == index + 1 => None,
                    Some(_) if is_darts => Some(lang.hint_malformed_darts()),
                    Some(_) => Some(lang.hint_malformed_ddong()),
                    None => Some(lang.hint_number(3)),
                };
                (lang.ask_malformed(), Box::new(check))
            }
            _ => {
                let prompt = match topic {
                    _ if is_darts => lang.ask_score(),
                    _ if topic < Topic::GameOver => lang.ask_crowd(),
                    _ => lang.ask_crowd_or_game_over(),
                };
                (
                    prompt,
                    Box::new(move |reply| check_answer(&game, reply, topic, lang)),
                )
            }
        };
        Self {
            page: Page(vec![Block::Paragraph(prompt), subject]),
            praise,
            solution,
            check,
        }
    }
}

/// `reply` as a number from 1 to `option_count`.
fn parse_option(reply: Answer, option_count: usize) -> Option<usize> {
    (1..=option_count).find(|&number| reply == Answer::Number(number as i64))
}

fn expect_number(expected: i64, hint: String) -> impl Fn(Answer) -> Option<String> {
    move |reply| (reply != Answer::Number(expected)).then(|| hint.clone())
}

fn check_answer(game: &Game, reply: Answer, topic: Topic, lang: Lang) -> Option<String> {
    let is_darts = game.notation() == Notation::Darts;
    // Before the skip is taught, no wrong answer is attributed to it.
    let is_taught = |misreading: &Misreading| {
        is_darts || topic >= Topic::Skip || *misreading == Misreading::FractionsKept
    };
    (reply != game.answer()).then(|| match game.misreadings_by_hand(reply).find(is_taught) {
        Some(misreading) => lang.what_you_get_if(misreading.describe(lang), reply),
        None if topic < Topic::NearMiss => lang.hint_score(),
        None if is_darts => lang.hint_awards(),
        None if topic >= Topic::Skip && topic != Topic::Larger => lang.hint_try_skipping(),
        None => lang.hint_crowd(),
    })
}

/// `game` on one line, with one typical syntax error.
fn corrupt_game(game: &Game, rng: &mut Pcg64) -> String {
    let text = game.on_one_line();
    let variant = rng.random_range(0..4_u32);
    match game {
        Game::Darts(game) => {
            let [first, second, third] = game.throws;
            let (score, bonus) = (second.score.get(), second.bonus);
            match variant {
                0 => format!("{first}11{bonus}{third}"),
                1 => format!("{first}{score}Q{third}"),
                2 if game.throws.iter().any(|throw| throw.award.is_some()) => {
                    format!("{first}{score}{bonus}*#{third}")
                }
                _ => format!("{first}{third}"),
            }
        }
        Game::Ddong(game) => {
            let (start, last_choice) = text.split_at(text.len() - 2);
            match variant {
                0 => format!("{start}/0"),
                1 => format!("{start}+10"),
                2 => format!("{start}%{}", &last_choice[1..]),
                _ => format!("{}{}", game.turns().len() + 1, &text[1..]),
            }
        }
    }
}
