//! Reads the lines of one student's text, and passes each reply to its question.

use std::collections::HashSet;

use nom::{
    Parser,
    character::complete::one_of,
    combinator::{eof, opt},
    multi::many1,
    sequence::{delimited, preceded},
};

use super::{
    Key,
    line::{Citation, Line, question_number, skip_introduction, split_game, split_questions},
    reply::{Reply, answer_label, decoration, is_step, list_mentions, polite_answer, read_reply},
    submission::Submission,
};
use crate::{
    Answer, Notation,
    syntax::{Input, blanks1, digits, padding},
};

pub fn read_lines<'k, 'a>(key: &'k Key, lines: Vec<Line<'a>>) -> Submission<'k, 'a> {
    let (mut submission, lines) = (Submission::new(key), join_turn_lines(lines, key.notation));
    // `1 80` is a number and an answer only among other numbered lines.
    let find_question = |(line, _): &Line| {
        key.find_by_number(question_number(true).parse(line.as_str().into()).ok()?.1)
    };
    let is_numbered = HashSet::<_>::from_iter(lines.iter().filter_map(find_question)).len() > 1;
    for (line, citation) in &lines {
        let (line, is_hedged) = skip_introduction(line);
        let modes = (is_numbered, is_hedged);
        for part in split_questions(line) {
            read_line(&mut submission, part.into(), modes, *citation);
        }
    }
    submission
}

fn read_line<'a>(
    submission: &mut Submission<'_, 'a>,
    line: Input,
    (is_numbered, is_hedged): (bool, bool),
    citation: Citation<'a>,
) {
    let key = submission.key;
    let find_game = |text| split_game(text, key.notation);
    // The count of `2 +7 +2 *2 +1` is no question's number.
    let is_loose = is_numbered && (key.notation == Notation::Darts || find_game(line).is_none());
    let (text, number) = question_number(is_loose)
        .parse(line)
        .map_or((line, None), |(rest, number)| (rest, Some(number)));
    let (game, text) = find_game(text).map_or((None, text), |(game, rest)| (Some(game), rest));
    let by_number = number.and_then(|number| key.find_by_number(number));
    match (by_number, number, game) {
        (None, None, None) => read_unnumbered(submission, text, citation),
        (None, Some(_), None) => submission.close_question(),
        (by_number, _, game) => {
            // In `1) 1+7=8`, `2) 8+1=9`, the numbers may be those of steps.
            let continues_step = game.is_none() && submission.is_continued_by(text);
            if continues_step {
                submission.add_reply(Reply::Unreadable, citation);
            }
            let reply = if is_hedged || continues_step {
                Reply::Unreadable
            } else {
                read_reply(text.text)
            };
            submission.open_question(by_number, game.as_deref(), reply == Reply::Blank, citation);
            match is_step(text) && !is_hedged && !continues_step {
                true => submission.add_step(text, reply, citation),
                false => submission.add_reply(reply, citation),
            }
        }
    }
}

fn read_unnumbered<'a>(submission: &mut Submission<'_, 'a>, text: Input, citation: Citation<'a>) {
    let text = (one_of("-•·"), blanks1)
        .parse(text)
        .map_or(text, |(rest, _): (Input, (char, Input))| rest);
    let (reply, key) = (read_reply(text.text), submission.key);
    let is_labelled = text.starts_with((decoration, answer_label));
    let is_possible = |answer: &Answer| is_labelled || !key.is_student_id(*answer);
    let mut mentions = list_mentions(text);
    mentions.retain(is_possible);
    let is_final = is_labelled || matches!(reply, Reply::Answer(answer) if is_possible(&answer));
    if !mentions.is_empty() && text.text.contains('\u{fffd}') {
        submission.add_undecoded(citation);
    }
    let mut list = delimited(
        opt((decoration, answer_label)),
        many1(preceded(decoration, polite_answer)),
        eof,
    );
    match (submission.has_open_question(), reply) {
        (true, _) if is_step(text) => submission.add_step(text, reply, citation),
        (true, _) if is_final => submission.add_final_reply(reply, citation),
        // `or 72` may take back the answer above it.
        (true, _) => submission.add_mentions(&mentions, citation),
        (false, Reply::Answer(_)) => submission.add_unmatched(reply, citation),
        (false, _) => match list.parse(text) {
            Ok((_, answers)) => answers.into_iter().for_each(|answer: Answer| {
                submission.add_unmatched(Reply::Answer(answer), citation)
            }),
            Err(_) if is_labelled && reply != Reply::Words => {
                submission.add_unmatched(reply, citation)
            }
            Err(_) if !mentions.is_empty() => submission.add_stray(citation),
            Err(_) => {}
        },
    }
}

/// The lines that are not empty. A ddong game's count and turns become one line.
fn join_turn_lines(lines: Vec<Line<'_>>, notation: Notation) -> Vec<Line<'_>> {
    let (mut joined, mut is_open) = (Vec::<Line>::new(), false);
    for (line, citation) in lines {
        let input = Input::from(line.as_str());
        let after_turns = split_game(input, notation)
            .filter(|_| notation == Notation::Ddong)
            .map(|(_, rest)| rest);
        let continues = is_open && after_turns.is_some() && !input.starts_with((padding, digits));
        let ends_in_turn = after_turns.is_some_and(|rest| rest.trim().text.is_empty());
        is_open = ends_in_turn || input.starts_with((digits, eof));
        match joined.last_mut() {
            Some((previous, _)) if continues => previous.extend([" ", &line]),
            _ if line.is_empty() => {}
            _ => joined.push((line, citation)),
        }
    }
    joined
}
