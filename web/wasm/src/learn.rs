//! Lessons, rule pages and worksheets.

use ddart::teach::{self, Quiz, Screen, reference};
use wasm_bindgen::prelude::*;

use crate::{Lang, Notation, Sent, page::Page, send};

for_the_page! {
    /// A lesson as far as the learner has come.
    #[derive(Default)]
    pub struct LessonState {
        lesson: Page,
        questions: Vec<Question>,
        /// How many were right at the first try, once all are done.
        right: Option<usize>,
    }

    /// A question, and each reply to it.
    pub struct Question {
        page: Page,
        replies: Vec<Reply>,
    }

    /// What was typed, and what the library said to it.
    pub struct Reply {
        typed: String,
        is_right: bool,
        feedback: Page,
    }

    /// Questions from easy to hard.
    pub struct Worksheet {
        questions: Page,
        key: Page,
        /// The questions as a file to fill in.
        fixture: String,
    }
}

/// The titles of a course's lessons.
#[wasm_bindgen(js_name = lessonTitles)]
pub fn lesson_titles(course: Notation, lang: Lang) -> Vec<String> {
    teach::lesson_titles(course.into(), lang.into())
}

/// Replays a lesson with `replies`, so that the page need store only those.
#[wasm_bindgen(js_name = replayLesson)]
pub fn replay_lesson(
    course: Notation,
    lesson: usize,
    seed: u32,
    replies: Vec<String>,
    lang: Lang,
) -> Sent<LessonState> {
    let mut quiz = Quiz::new([(course.into(), lesson)], seed.into(), lang.into());
    let (mut state, mut replies) = (LessonState::default(), replies.into_iter());
    while let Some(screen) = quiz.next_screen() {
        match screen {
            Screen::Lesson(page) => state.lesson = page.into(),
            Screen::Question(page) => {
                let (page, (replies, is_done)) = (page.into(), answer(&mut quiz, &mut replies));
                state.questions.push(Question { page, replies });
                if !is_done {
                    return send(state);
                }
            }
        }
    }
    state.right = Some(quiz.right);
    send(state)
}

/// Gives replies until the open question is done, and says whether it is.
fn answer(quiz: &mut Quiz, all: impl Iterator<Item = String>) -> (Vec<Reply>, bool) {
    let mut replies = Vec::new();
    for typed in all {
        let feedback = quiz.reply(&typed);
        replies.push(Reply {
            typed,
            is_right: feedback.is_right,
            feedback: feedback.page.into(),
        });
        if !feedback.asks_again {
            return (replies, true);
        }
    }
    (replies, false)
}

/// The page of a game or of a diagnostic's code.
#[wasm_bindgen]
pub fn rule(name: &str, lang: Lang) -> Sent<Page> {
    let page = reference::named_without_commands(name, lang.into());
    send(page.unwrap_or_default().into())
}

/// So many questions, the same for the same `count` and `seed`.
#[wasm_bindgen]
pub fn worksheet(notation: Notation, count: usize, seed: u32, lang: Lang) -> Sent<Worksheet> {
    let (sheet, lang) = (
        teach::Worksheet::new(notation.into(), count, seed.into()),
        lang.into(),
    );
    let sheet = sheet.ok_or_else(|| JsError::new("a worksheet cannot have so many questions"))?;
    send(Worksheet {
        questions: sheet.handout(false, lang).into(),
        key: sheet.handout(true, lang).into(),
        fixture: sheet.fixture(false, lang),
    })
}
