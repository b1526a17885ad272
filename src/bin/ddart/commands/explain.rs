//! `ddart explain`: show the working.

use std::{fmt::NumBuffer, io, path::Path, sync::OnceLock};

use ddart::{
    Answer, Game, Notation,
    darts::Step,
    ddong::Move,
    escape::escape_control_chars,
    teach::{self, Block},
};
use serde::Serialize;

use crate::{
    app::App,
    args::{Format, Inputs},
    batch::Batch,
    error::{CliError, Result},
    input::Origin,
    output::{LineTemplate, Results, answers::push_answer, check_svg_path, json, write_svg},
};

/// A page is a hundred times the size of its game, so chunks are small.
const PAGE_CHUNK_SIZE: usize = 2 << 10;
const LINE_CHUNK_SIZE: usize = 16 << 10;

#[derive(Serialize)]
struct ExplanationLine<'a> {
    path: &'a str,
    line: usize,
    game: Notation,
    answer: Option<Answer>,
    #[serde(flatten)]
    steps: Steps,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Steps {
    Values(Option<[i32; 3]>),
    Play(Option<Vec<Move>>),
}

pub fn explain(app: &App, inputs: &Inputs, is_full: bool, svg: Option<&Path>) -> Result {
    svg.map(check_svg_path).transpose()?;
    let mut batch = Batch::new(app, inputs)?;
    let chunk_size = match app.format {
        Format::Json | Format::Short => LINE_CHUNK_SIZE,
        _ => PAGE_CHUNK_SIZE,
    };
    batch.group_size = 4 * chunk_size as u64;
    let (view, game_to_draw) = (app.view(io::stdout()), OnceLock::new());
    let tally = batch.for_each_file(|job, source, file| {
        let (path, game) = (&*source.name, file.notation());
        let serialize = |line, answer, steps| {
            json::format_line(&ExplanationLine {
                path,
                line,
                game,
                answer,
                steps,
            })
            .into_bytes()
        };
        let template = (app.format == Format::Json).then(|| {
            LineTemplate::new(|number| {
                let answer = Some(Answer::Number(number.into()));
                serialize(number as usize, answer, Steps::Values(Some([number; 3])))
            })
        });
        let write_json = |output: &mut Vec<u8>, game: Option<&Game>, line| {
            let steps = match (game, file.notation()) {
                (Some(Game::Darts(game)), _) => {
                    let values @ [first, second, third] = game.steps().map(Step::value);
                    if let Some(Some(template)) = &template {
                        let numbers = [line as i32, game.score(), first, second, third];
                        return template.write(output, numbers.map(i64::from));
                    }
                    Steps::Values(Some(values))
                }
                (Some(Game::Ddong(game)), _) => {
                    Steps::Play(game.best_play().map(|play| play.moves))
                }
                (None, Notation::Darts) => Steps::Values(None),
                (None, Notation::Ddong) => Steps::Play(None),
            };
            output.extend(serialize(line, game.map(Game::answer), steps));
        };
        let name = escape_control_chars(path);
        let shows_position =
            job.context.has_several_inputs && !matches!(source.target.origin, Origin::Inline(_));
        job.for_each_chunk((source, file), chunk_size, |job, chunk, mistakes| {
            let (mut locate, mut text) = (source.create_locator(), String::new());
            for item in chunk.items() {
                let Some(entry) = item.entry() else { continue };
                item.report_errors(mistakes);
                job.output.tally.games += 1;
                let (output, line) = (&mut job.output.results, locate(entry.span.start()).line);
                match (app.format, &entry.game) {
                    _ if Results::are_unread() => {}
                    (Format::Json, game) => write_json(output, game.as_ref(), line),
                    (Format::Short, game) => write_short(output, &name, line, game.as_ref()),
                    (_, Some(game)) => {
                        let mut page = teach::working(game, is_full, app.lang);
                        if shows_position {
                            page.0.insert(1, Block::Code(format!("{name}:{line}")));
                        }
                        text.clear();
                        view.write_page(&page, &mut text);
                        output.extend(text.as_bytes());
                        output.push(b'\n');
                    }
                    (_, None) => {}
                }
                job.flush_if_full()?;
                // A second game is refused below, so any one will do.
                if let Some(game) = entry.game.filter(|_| svg.is_some()) {
                    game_to_draw.get_or_init(|| game);
                }
            }
            Ok(())
        })
    })?;

    match (svg, game_to_draw.get()) {
        (Some(_), _) if tally.games > 1 => Err(CliError::SvgNeedsOneGame {
            game_count: tally.games,
        }),
        (Some(path), Some(game)) => write_svg(path, &teach::picture(game, app.lang)),
        _ => Ok(()),
    }
}

/// Appends `NAME:LINE: FORMULA`, or the answer if a formula would be too long. `game` is `None` if it is invalid.
fn write_short(output: &mut Vec<u8>, name: &str, line: usize, game: Option<&Game>) {
    for text in [name, ":", line.format_into(&mut NumBuffer::new()), ": "] {
        output.extend(text.as_bytes());
    }
    match game.and_then(teach::short_working) {
        Some(formula) => {
            output.extend(formula.as_bytes());
            output.push(b'\n');
        }
        None => push_answer(output, game.map(Game::answer)),
    }
}
