//! A sitting of lessons and questions, as a value that a front end takes turns with.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{
    lessons::course,
    page::{Block, Page},
    questions::Question,
};
use crate::{Answer, AnswerFile, Lang, Notation, messages::lessons::Topic};

/// Lessons, each followed by its questions.
///
/// ```
/// use ddart::{Lang, Notation, teach::{Quiz, Screen}};
///
/// let mut quiz = Quiz::new([(Notation::Darts, 1)], 7, Lang::En);
/// assert!(matches!(quiz.next_screen(), Some(Screen::Lesson(_))));
/// assert!(matches!(quiz.next_screen(), Some(Screen::Question(_))));
/// assert!(quiz.reply("-1").asks_again);
/// ```
pub struct Quiz {
    lang: Lang,
    ahead: VecDeque<Item>,
    /// The question on the screen, and whether it has had a wrong reply.
    open: Option<(Question, bool)>,
    /// How many questions were right at the first try.
    pub right: usize,
    /// How many questions are done.
    pub asked: usize,
}

enum Item {
    Lesson(Page),
    Question(Question),
}

/// What to show next.
#[derive(Clone, Debug)]
pub enum Screen {
    /// Something to read.
    Lesson(Page),
    /// Something that waits for a [`reply`](Quiz::reply).
    Question(Page),
}

/// What to say to a reply.
#[derive(Clone, Debug, Default)]
pub struct Feedback {
    /// Praise, a hint or the working.
    pub page: Page,
    /// Whether the question waits for another reply.
    pub asks_again: bool,
    /// Whether the reply was right.
    pub is_right: bool,
}

impl Quiz {
    /// Takes lessons by course and number, from 1. A seed always gives the same questions.
    pub fn new(
        lessons: impl IntoIterator<Item = (Notation, usize)>,
        seed: u64,
        lang: Lang,
    ) -> Self {
        let (mut rng, mut ahead) = (Pcg64::seed_from_u64(seed), VecDeque::new());
        for (notation, number) in lessons {
            let Some(&topic) = course(notation).get(number.wrapping_sub(1)) else {
                continue;
            };
            let ([title, ..], total) = (topic.words(lang), course(notation).len());
            let heading = lang.lesson_heading(lang.game_name(notation), number, total, title);
            let mut page = topic.page(lang);
            page.0.insert(0, Block::Heading(heading));
            ahead.push_back(Item::Lesson(page));
            let mut asks = topic.asks().to_vec();
            // Otherwise the first answer would always be the same.
            if topic == Topic::GameOver && rng.random() {
                asks.reverse();
            }
            for (ask, idea) in asks {
                let question = Question::new(ask, idea, topic, &mut rng, lang);
                ahead.push_back(Item::Question(question));
            }
        }
        Self {
            lang,
            ahead,
            open: None,
            right: 0,
            asked: 0,
        }
    }

    /// Moves on. `None` at the end.
    pub fn next_screen(&mut self) -> Option<Screen> {
        self.open = None;
        Some(match self.ahead.pop_front()? {
            Item::Lesson(page) => Screen::Lesson(page),
            Item::Question(question) => {
                Screen::Question(self.open.insert((question, false)).0.page.clone())
            }
        })
    }

    /// Takes what the learner typed. A wrong reply gets a hint, and a second one the working.
    pub fn reply(&mut self, typed: &str) -> Feedback {
        let lang = self.lang;
        let say = |text, asks_again| Feedback {
            page: Page(vec![Block::Paragraph(text)]),
            asks_again,
            is_right: false,
        };
        let Some((question, has_failed)) = &mut self.open else {
            return Feedback::default();
        };
        let Some(reply) = read_reply(typed) else {
            let mut feedback = say(lang.not_a_reply(), true);
            feedback.page.hint(lang.how_to_stop());
            return feedback;
        };
        let feedback = match (question.check)(reply) {
            None => {
                self.right += usize::from(!*has_failed);
                Feedback {
                    is_right: true,
                    ..say(question.praise.clone(), false)
                }
            }
            Some(hint) if !*has_failed => {
                *has_failed = true;
                return say(lang.try_again(hint), true);
            }
            Some(_) => {
                let mut feedback = say(lang.here_is_the_working(), false);
                feedback.page.0.append(&mut question.solution.0);
                feedback
            }
        };
        self.asked += 1;
        self.open = None;
        feedback
    }
}

/// An answer as in an answer file, or as it is said aloud.
fn read_reply(typed: &str) -> Option<Answer> {
    if let Ok(answer) = typed.trim().parse() {
        return Some(answer);
    }
    let text = typed
        .trim_end()
        .trim_end_matches(['점', '명', '턴', '번', '째', '개', ' ']);
    let notation = Notation::Ddong;
    Some(AnswerFile { text, notation }.answers().next()?.ok()?.answer)
}
