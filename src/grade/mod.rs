//! Grading what students send back against a worksheet.
//!
//! A submission is free text, so its grammar is far more tolerant than a fixture file's. What it
//! cannot read with certainty is [`Status::Unreadable`], and never a guess.
//!
//! ```
//! use ddart::{Document, grade::{Key, Status}};
//!
//! let key = Key::new(&Document::parse("1. 2T4T2T => ?\n2. 1T2D3D# => ?\n")).unwrap();
//! let students = key.grade("first.txt", "1번 8+64+8 = 80\n2번 4 또는 -4\n감사합니다");
//! let statuses: Vec<_> = students[0].questions.iter().map(|grade| grade.status).collect();
//! assert_eq!(statuses, [Status::Correct, Status::Unreadable]);
//! ```

mod chat;
mod key;
mod line;
mod messages;
mod reply;
mod report;
mod student;
mod submission;
mod table;
mod text;

pub use key::Key;
use line::Citation;
pub use report::Gradebook;
pub use student::{Grade, SourceLine, Status, Student};
use submission::Submission;

use crate::{Notation, Position, SourceFile};

impl Key {
    /// Grades `text`, which goes by `name`. It is one student's, unless it is a table with a row for
    /// each, or a chat in which several people answer.
    pub fn grade(&self, name: &str, text: &str) -> Vec<Student> {
        let not_text = text.contains('\0').then_some((1, ""));
        if let Some(citation) = not_text.or_else(|| self.find_other_notation(text)) {
            let mut submission = Submission::new(self);
            submission.add_stray(citation);
            return vec![submission.grade(name)];
        }
        if let Some(submissions) = table::read_table(self, name, text) {
            let grade = |(student, submission): (String, Submission)| {
                submission.grade(if student.is_empty() { name } else { &student })
            };
            return submissions.into_iter().map(grade).collect();
        }
        let mut students = Vec::new();
        for (sender, lines) in chat::split_senders(text) {
            let student = text::read_lines(self, lines).grade(&format!("{name} ({sender})"));
            let has_reply = (student.questions.iter()).any(|grade| grade.status != Status::Blank);
            students.extend(has_reply.then_some(student));
        }
        match &mut students[..] {
            [] => students.push(Submission::new(self).grade(name)),
            [student] => student.name = name.to_owned(),
            _ => {}
        }
        students
    }

    /// The first line of a valid game in the other notation, which means that `text` is another worksheet.
    fn find_other_notation<'a>(&self, text: &'a str) -> Option<Citation<'a>> {
        let other = Notation::ALL
            .into_iter()
            .find(|&other| other != self.notation)?;
        let file = SourceFile::new(text, other);
        let mut outcomes = file.items().filter_map(|item| item.outcome);
        let span = outcomes.find(|outcome| outcome.answer.is_ok())?.span;
        let line = Position::START.advanced(text, span.start()).line;
        Some((line, &text[span.first_line(text)]))
    }
}
