//! The grades of a class as tables, and a note for each student.

use std::{collections::BTreeSet, iter};

use super::{Grade, Key, SourceLine, Status, Student};
use crate::{
    Lang,
    escape::{escape_control_chars, truncate_chars},
    teach::{Block, Page, Working, commonest, game_cell},
};

const MISSED: [Status; 3] = [Status::Wrong, Status::Blank, Status::Unreadable];

/// The grades of a class, in one language.
#[derive(Clone, Copy, Debug)]
pub struct Gradebook<'a> {
    /// The worksheet.
    pub key: &'a Key,
    /// What [`Key::grade`] gave for each submission.
    pub students: &'a [Student],
    /// The language of the tables and notes.
    pub lang: Lang,
}

impl Gradebook<'_> {
    /// A header, then each student's score and the numbers of the questions that were missed.
    pub fn summarize_students(self) -> Vec<Vec<String>> {
        self.build_table(MISSED.map(|status| status.describe(self.lang)), |student| {
            let score = format!("{}/{}", student.score, student.questions.len());
            let numbers = MISSED.map(|status| {
                list_numbers(
                    student
                        .questions
                        .iter()
                        .filter(|grade| grade.status == status),
                )
            });
            iter::once(score).chain(numbers).collect()
        })
    }

    /// A header, then each student's score and a cell for each question.
    pub fn tabulate_questions(self) -> Vec<Vec<String>> {
        let labels =
            (self.key.questions.iter()).map(|(number, _)| self.lang.question_label(number));
        let format_cell = |grade: &Grade| match grade.answer {
            Some(answer) if grade.status == Status::Wrong => {
                format!("{} ({answer})", grade.status.describe(self.lang))
            }
            _ => grade.status.describe(self.lang),
        };
        self.build_table(labels, |student| {
            let cells = student.questions.iter().map(format_cell);
            iter::once(student.score.to_string()).chain(cells).collect()
        })
    }

    fn build_table(
        self,
        labels: impl IntoIterator<Item = String>,
        list_cells: impl Fn(&Student) -> Vec<String>,
    ) -> Vec<Vec<String>> {
        let mut rows = vec![self.lang.student_columns()];
        rows[0].extend(labels);
        for student in self.students {
            rows.push([vec![format_name(student)], list_cells(student)].concat());
        }
        rows
    }

    /// The most missed questions, the commonest misreadings, and the lines that could not be read.
    pub fn build_totals(self) -> Page {
        let (students, lang, mut missed) = (self.students, self.lang, Vec::new());
        for (index, (number, game)) in self.key.questions.iter().enumerate() {
            let statuses = students
                .iter()
                .map(|student| student.questions[index].status);
            let count = statuses
                .filter(|status| matches!(status, Status::Wrong | Status::Blank))
                .count();
            let label = format!("{number}. {}", game_cell(&game.on_one_line()));
            missed.extend(iter::repeat_n(label, count));
        }
        let misreadings = students.iter().flat_map(|student| {
            BTreeSet::from_iter(student.questions.iter().filter_map(|grade| grade.mistake))
        });
        let labels = misreadings.map(|misreading| misreading.label(lang));
        let tables = [
            commonest(lang.missed_question_columns(), missed),
            commonest(lang.student_misreading_columns(), labels),
        ];
        let mut page = Page(tables.into_iter().flatten().collect());

        let mut unreadable = Vec::new();
        for student in students {
            let groups = (student.questions).chunk_by(|first, second| first.lines == second.lines);
            for grades in groups.filter(|grades| grades[0].status == Status::Unreadable) {
                let questions = lang.question_label(list_numbers(grades.iter()));
                unreadable.push(format!("{}, {questions}", format_name(student)));
                for SourceLine { line, text } in &grades[0].lines {
                    unreadable.push(match escape_control_chars(&text.replace('\t', " ")) {
                        text if text.is_empty() => format!("  {}", lang.not_text()),
                        text => format!("  {}: {text}", lang.line_label(line)),
                    });
                }
            }
        }
        if !unreadable.is_empty() {
            page.say(lang.unreadable_replies());
            page.0.push(Block::Code(unreadable.join("\n")));
        }
        page
    }

    /// A Markdown note for `student`: each missed question, its likely misreading and its explanation.
    pub fn write_feedback(self, student: &Student) -> String {
        let (lang, mut name, mut page) = (self.lang, String::new(), Page::default());
        for character in format_name(student).chars() {
            name.extend(character.is_ascii_punctuation().then_some('\\'));
            name.push(character);
        }
        page.say(lang.score_is(student.score, student.questions.len()));
        let questions = student.questions.iter().zip(&self.key.questions);
        for (grade, (_, game)) in questions.filter(|(grade, _)| grade.status != Status::Correct) {
            page.0.push(Block::Heading(lang.question(grade.number)));
            page.say(match grade.answer {
                Some(answer) => lang.submitted_answer(answer, grade.expected),
                None if grade.status == Status::Blank => lang.no_submitted_answer(grade.expected),
                None => lang.unreadable_answer(grade.expected),
            });
            page.say(grade.mistake.map(|misreading| misreading.suspicion(lang)));
            Working::new(game, false, lang).append_to(&mut page, lang);
        }
        format!("# {name}\n\n{}", page.markdown())
    }
}

fn list_numbers<'a>(grades: impl Iterator<Item = &'a Grade>) -> String {
    Vec::from_iter(grades.map(|grade| grade.number.to_string())).join(", ")
}

fn format_name(student: &Student) -> String {
    escape_control_chars(&truncate_chars(&student.name, 200))
}
