//! The grades of one student.

use serde::Serialize;

use crate::{Answer, Misreading};

named_enum! {
    /// How a student did on one question.
    pub enum Status {
        /// The one answer that was given is right.
        Correct,
        /// The one answer that was given is wrong.
        Wrong,
        /// There is no answer.
        Blank,
        /// A changed game, two different answers, a hedge, or other text for the tutor to judge.
        Unreadable,
    }
}

/// One student's grades.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Student {
    /// The name of the submission, or the name in a form's row.
    pub name: String,
    /// How many questions are correct.
    pub score: usize,
    /// A grade for each question of the worksheet.
    pub questions: Vec<Grade>,
}

/// One student's grade on one question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Grade {
    /// The question's number on the worksheet.
    pub number: i64,
    /// How the student did.
    pub status: Status,
    /// The student's answer, if it is correct or wrong.
    pub answer: Option<Answer>,
    /// The right answer.
    pub expected: Answer,
    /// The likeliest misreading behind a wrong answer.
    pub mistake: Option<Misreading>,
    /// The first few lines that make it unreadable.
    pub lines: Vec<SourceLine>,
}

/// A line of a submission.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SourceLine {
    /// Its number, from 1.
    pub line: usize,
    /// Its text, cut after 200 characters.
    pub text: String,
}
