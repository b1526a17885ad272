//! `ddart run`: print each game's answer.

use ddart::{Answer, MistakeList, Notation, SourceFile, escape::escape_control_chars};
use serde::Serialize;

use crate::{
    app::App,
    args::{Format, Inputs},
    batch::{Batch, CHUNK_SIZE},
    error::Result,
    input::Source,
    output::{LineTemplate, answers::push_answer, json},
};

#[derive(Serialize)]
struct AnswerLine<'a> {
    path: &'a str,
    line: usize,
    game: Notation,
    answer: Option<Answer>,
}

pub fn run(app: &App, inputs: &Inputs) -> Result {
    let batch = Batch::new(app, inputs)?;
    let has_positions = app.format == Format::Json || batch.context.has_several_inputs;
    let chunk_size = if has_positions {
        CHUNK_SIZE / 4
    } else {
        CHUNK_SIZE
    };
    batch.for_each_file(|job, source, file| {
        job.for_each_chunk((source, file), chunk_size, |job, chunk, mistakes| {
            if has_positions {
                write_located_answers(source, chunk, app.format, mistakes, &mut job.output.results);
            } else {
                write_answers(chunk, mistakes, &mut job.output.results);
            }
            Ok(())
        })
    })?;
    Ok(())
}

fn write_answers(chunk: &SourceFile, mistakes: &mut MistakeList, output: &mut Vec<u8>) {
    output.reserve(chunk.span().range().len().min(CHUNK_SIZE / 2));
    chunk.items().for_each(
        #[inline(always)]
        |item| {
            if let Some(outcome) = item.outcome {
                push_answer(output, outcome.answer.ok());
                item.report_errors(mistakes);
            }
        },
    );
}

/// Writes each answer with the path and the line of its game.
fn write_located_answers(
    source: &Source,
    chunk: &SourceFile,
    format: Format,
    mistakes: &mut MistakeList,
    output: &mut Vec<u8>,
) {
    let (path, game) = (&*source.name, chunk.notation());
    let serialize = |line, answer| {
        if format == Format::Json {
            return json::format_line(&AnswerLine {
                path,
                line,
                game,
                answer,
            })
            .into();
        }
        let mut text = format!("{}:{line}: ", escape_control_chars(path)).into();
        push_answer(&mut text, answer);
        text
    };
    let template =
        LineTemplate::new(|number| serialize(number as usize, Some(Answer::Number(number.into()))));
    let mut locate = source.create_locator();
    chunk.items().for_each(
        #[inline(always)]
        |item| {
            let Some(outcome) = item.outcome else { return };
            item.report_errors(mistakes);
            let line = locate(outcome.span.start()).line;
            match (&template, outcome.answer.ok()) {
                (Some(template), Some(Answer::Number(answer))) => {
                    template.write(output, [line as i64, answer])
                }
                (_, answer) => output.extend(serialize(line, answer)),
            }
        },
    );
}
