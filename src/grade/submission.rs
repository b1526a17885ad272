//! The replies of one student, by question, and their grades.

use super::{
    Grade, Key, SourceLine, Status, Student,
    line::Citation,
    reply::{Reply, is_step},
};
use crate::{Answer, Game, escape::truncate_chars, syntax::Input};

/// How many lines are shown for an unreadable question.
const MAX_CITED_LINES: usize = 3;

type CitedReply<'a> = (Reply, Citation<'a>);

pub struct Submission<'k, 'a> {
    pub key: &'k Key,
    /// For each question, its replies.
    replies: Vec<Vec<CitedReply<'a>>>,
    /// For each question, a changed game with no number, which stands where it should.
    changed_games: Vec<Option<Citation<'a>>>,
    /// The first line with a number and undecoded bytes.
    undecoded: Option<Citation<'a>>,
    /// The replies that have no number, no game and no question above them.
    unmatched: Vec<CitedReply<'a>>,
    /// Other lines with a number, and are neither under a question nor above one.
    strays: Vec<Citation<'a>>,
    /// The index of the question that the next lines are about.
    current: Option<usize>,
    /// How many of its last replies are steps of a working, which a later line may supersede.
    step_count: usize,
    /// Whether it was named by its number alone, so that a game below is its game.
    awaits_game: bool,
}

impl<'k, 'a> Submission<'k, 'a> {
    pub fn new(key: &'k Key) -> Self {
        Self {
            key,
            replies: vec![Vec::new(); key.questions.len()],
            changed_games: vec![None; key.questions.len()],
            undecoded: None,
            unmatched: Vec::new(),
            strays: Vec::new(),
            current: None,
            step_count: 0,
            awaits_game: false,
        }
    }

    /// Makes current the question with `game`, or else the one at the index `by_number`.
    pub fn open_question(
        &mut self,
        by_number: Option<usize>,
        game: Option<&str>,
        is_blank: bool,
        citation: Citation<'a>,
    ) {
        let previous = self.current;
        let by_number = by_number.or(previous.filter(|_| self.awaits_game));
        let candidates = game.map_or(by_number.as_slice(), |game| self.key.find_by_game(game));
        // A worksheet may have one game twice.
        let next = candidates.partition_point(|&index| Some(index) <= previous);
        let named = by_number.filter(|index| candidates.binary_search(index).is_ok());
        let found = named.or(candidates.get(next).or(candidates.first()).copied());
        (self.current, self.step_count) = (found.or(by_number), 0);
        // Above a question, such a line is a title or an instruction.
        self.strays.clear();
        if found.is_none() {
            self.add_reply(Reply::Unreadable, citation);
        }
        let next_slot = self
            .changed_games
            .get_mut(previous.map_or(0, |index| index + 1));
        if let (None, Some(slot)) = (self.current, next_slot) {
            *slot = Some(citation);
        }
        self.awaits_game = game.is_none() && is_blank;
    }

    pub fn close_question(&mut self) {
        (self.current, self.step_count) = (None, 0);
    }

    pub fn has_open_question(&self) -> bool {
        self.current.is_some()
    }

    pub fn add_reply(&mut self, reply: Reply, citation: Citation<'a>) {
        if let Some(index) = self.current.filter(|_| reply != Reply::Blank) {
            self.replies[index].push((reply, citation));
            (self.step_count, self.awaits_game) = (0, false);
        }
    }

    /// Adds the reply that ends a working, in place of its steps.
    pub fn add_final_reply(&mut self, reply: Reply, citation: Citation<'a>) {
        if matches!(reply, Reply::Answer(_)) {
            self.drop_steps();
        }
        self.add_reply(reply, citation);
    }

    /// Adds a line of arithmetic. One that goes on from the last step supersedes the earlier ones.
    pub fn add_step(&mut self, text: Input, reply: Reply, citation: Citation<'a>) {
        if self.is_continued_by(text) || text.trim().text.starts_with('=') {
            self.drop_steps();
        }
        let step_count =
            self.step_count + usize::from(self.current.is_some() && reply != Reply::Blank);
        self.add_reply(reply, citation);
        self.step_count = step_count;
    }

    /// Whether `text` is arithmetic that starts from the result of the last step.
    pub fn is_continued_by(&self, text: Input) -> bool {
        let last = self
            .current
            .filter(|_| self.step_count > 0)
            .and_then(|index| self.replies[index].last());
        let Some((Reply::Answer(result), _)) = last else {
            return false;
        };
        let rest = text
            .text
            .trim_start_matches([' ', '('])
            .strip_prefix(&result.to_string());
        is_step(text) && rest.is_some_and(|rest| !rest.starts_with(char::is_numeric))
    }

    fn drop_steps(&mut self) {
        if let Some(replies) = self.current.map(|index| &mut self.replies[index]) {
            replies.truncate(replies.len() - std::mem::take(&mut self.step_count));
        }
    }

    /// The numbers in a line of words are no reply, but may contradict the one above them.
    pub fn add_mentions(&mut self, answers: &[Answer], citation: Citation<'a>) {
        let last = self.current.and_then(|index| self.replies[index].last());
        let differs = |&answer| last.is_none_or(|(reply, _)| *reply != Reply::Answer(answer));
        if answers.iter().any(differs) {
            self.add_reply(Reply::Unreadable, citation);
        }
    }

    /// A line with a number and undecoded bytes may answer any question that has no other reply.
    pub fn add_undecoded(&mut self, citation: Citation<'a>) {
        self.undecoded.get_or_insert(citation);
    }

    pub fn add_unmatched(&mut self, reply: Reply, citation: Citation<'a>) {
        self.unmatched.push((reply, citation));
    }

    pub fn add_stray(&mut self, citation: Citation<'a>) {
        self.strays.push(citation);
    }

    pub fn grade(mut self, name: &str) -> Student {
        let is_definite = |(reply, _): &CitedReply| *reply != Reply::Words;
        if !self.replies.iter().flatten().any(is_definite) {
            let unmatched = (self.unmatched.iter()).filter(|(reply, _)| *reply != Reply::Blank);
            let citations = unmatched.map(|(_, citation)| citation).chain(&self.strays);
            let unreadable = citations.map(|&citation| (Reply::Unreadable, citation));
            let unreadable = Vec::from_iter(unreadable.take(MAX_CITED_LINES));
            let is_in_order = self.unmatched.len() == self.replies.len();
            for (index, replies) in self.replies.iter_mut().enumerate() {
                match is_in_order {
                    true => replies.push(self.unmatched[index]),
                    false => replies.extend(&unreadable),
                }
            }
        }
        let submitted = self.replies.into_iter().zip(self.changed_games);
        let questions = self.key.questions.iter().zip(submitted);
        let grades = questions.map(|(question, (mut replies, changed_game))| {
            replies.retain(|(reply, _)| *reply != Reply::Blank);
            match replies.iter().any(is_definite) {
                // Words beside an answer are a remark.
                true => replies.retain(is_definite),
                false => {
                    let possible_reply = changed_game.or(self.undecoded);
                    replies.extend(possible_reply.map(|citation| (Reply::Unreadable, citation)));
                }
            }
            grade_question(question, replies)
        });
        let questions: Vec<_> = grades.collect();
        let is_correct = |grade: &&Grade| grade.status == Status::Correct;
        Student {
            name: name.to_owned(),
            score: questions.iter().filter(is_correct).count(),
            questions,
        }
    }
}

fn grade_question((number, game): &(i64, Game), mut replies: Vec<CitedReply>) -> Grade {
    let is_unanimous = replies.iter().all(|(reply, _)| *reply == replies[0].0);
    let answer = match replies.first() {
        Some(&(Reply::Answer(answer), _)) if is_unanimous => Some(answer),
        _ => None,
    };
    let status = match answer {
        Some(answer) if answer == game.answer() => Status::Correct,
        Some(_) => Status::Wrong,
        None if replies.is_empty() => Status::Blank,
        None => Status::Unreadable,
    };
    replies.retain(|_| status == Status::Unreadable);
    replies.dedup_by_key(|(_, (line, _))| *line);
    let cite = |&(_, (line, text)): &CitedReply| SourceLine {
        line,
        text: truncate_chars(text.trim(), 200),
    };
    Grade {
        number: *number,
        status,
        answer,
        expected: game.answer(),
        mistake: answer.and_then(|answer| game.misreadings_by_hand(answer).next()),
        lines: replies.iter().take(MAX_CITED_LINES).map(cite).collect(),
    }
}
