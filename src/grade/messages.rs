//! The words of `grade`.

use super::Status;
use crate::Lang;

messages! {
    unreadable_replies() => "These could not be read. Decide them yourself, or correct the file and grade again:",
        "다음 답은 읽지 못했습니다. 직접 확인하거나, 파일을 고친 뒤 다시 채점해 주세요.";
    question_label(number) => "question {number}", "{number}번";
    line_label(line) => "line {line}", "{line}번째 줄";
    not_text() => "(not a text file)", "(텍스트 파일이 아님)";
    score_is(score, count) => "{score} of {count} correct.", "{count}문제 중 {score}문제를 맞혔습니다.";
    submitted_answer(answer, expected) => "Your answer: {answer}. The right answer: {expected}.", "제출한 답: {answer}, 정답: {expected}";
    no_submitted_answer(expected) => "You gave no answer. The right answer: {expected}.", "제출한 답이 없습니다. 정답: {expected}";
    unreadable_answer(expected) => "Your answer could not be read, so please ask your tutor. The right answer: {expected}.",
        "제출한 답을 읽지 못했으니 선생님께 확인해 주세요. 정답: {expected}";
}

columns! {
    student_columns => "name", "이름" | "score", "점수";
    missed_question_columns => "most missed questions", "많이 틀린 문제" | "students", "학생 수";
    student_misreading_columns => "commonest misreadings", "많이 한 실수" | "students", "학생 수";
}

impl Status {
    /// The status in a word, for people.
    pub(super) fn describe(self, lang: Lang) -> String {
        translate!(lang, self;
            Self::Correct => "correct", "맞음";
            Self::Wrong => "wrong", "틀림";
            Self::Blank => "blank", "빈칸";
            Self::Unreadable => "unreadable", "확인 필요";
        )
    }
}
