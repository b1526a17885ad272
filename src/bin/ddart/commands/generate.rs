//! `ddart gen`: write valid games.

use std::fmt::Write;

use super::cover;
use crate::{
    app::{App, choose_seed},
    args::{Format, Gen},
    batch::Batch,
    error::{CliError, Result},
    input::InputSet,
    messages,
    output::{PairWriter, Progress, Results, print, print_status},
};
use ddart::{
    Game, Kind, Notation,
    escape::escape_control_chars,
    generate::{self, Impossible},
    teach::Worksheet,
};

pub fn generate(app: &App, options: &Gen) -> Result {
    let (notation, kind) = (options.game, options.kind);
    let restrictions = [
        options.turns.as_ref().map(|_| ("--turns", Notation::Ddong)),
        options.all.then_some(("--all", Notation::Darts)),
        kind.notation().map(|required| (kind.name(), required)),
    ];
    let mut restrictions = restrictions.into_iter().flatten();
    if let Some((name, notation)) = restrictions.find(|&(_, required)| required != notation) {
        return Err(CliError::OnlyFor { name, notation });
    }
    if options.worksheet {
        return worksheet(app, options);
    }
    if options.suite {
        let Some(games) = suite(app, options)? else {
            return Ok(());
        };
        let count = games.len() as u64;
        return write(options, games.into_iter(), count);
    }
    if options.all {
        let list_games = || generate::every_dart_game(kind);
        return write(options, list_games(), list_games().count() as u64);
    }
    let turns = options.turns.clone().unwrap_or(generate::usual_turns(kind));
    let games = generate::random(notation, kind, turns, choose_seed(options.seed));
    let games = games.map_err(|error| match error {
        Impossible::OnlyFor(notation) => CliError::OnlyFor {
            name: kind.name(),
            notation,
        },
        Impossible::Length(range) => match range.into_inner() {
            (turn_count, max) if turn_count == max => CliError::FixedTurnCount { kind, turn_count },
            (turn_count, _) => CliError::TooFewTurns { kind, turn_count },
        },
    })?;
    write(options, games, options.count.unwrap_or(1))
}

fn worksheet(app: &App, options: &Gen) -> Result {
    let (kind, max) = (options.kind, Worksheet::MOST);
    let count = options
        .count
        .map_or(Worksheet::USUAL, |count| count.try_into().unwrap_or(0));
    if !(1..=max).contains(&count) {
        return Err(CliError::WorksheetSize { max });
    }
    let sheet = match (kind, choose_seed(options.seed)) {
        (Kind::Any, seed) => Worksheet::new(options.game, count, seed),
        (kind, seed) => Worksheet::for_kind(kind, count, seed),
    };
    let sheet = sheet.ok_or(CliError::WorksheetKind { kind, count })?;
    match app.format {
        Format::Markdown => app.print_page(&sheet.handout(options.answers, app.lang)),
        _ => print(sheet.fixture(options.answers, app.lang)),
    }
}

/// What the tests in `--out` lack. `None` if they have mistakes, which are reported.
fn suite(app: &App, options: &Gen) -> Result<Option<Vec<Game>>> {
    let mut inputs = InputSet::default();
    if let Some(directory) = options.out.as_deref().filter(|path| path.is_dir()) {
        inputs.add(directory);
    }
    let [darts, ddong] = cover::measure(&mut Batch::from_inputs(app, inputs, None))?;
    let (ours, other) = match options.game {
        Notation::Darts => (darts, ddong),
        Notation::Ddong => (ddong, darts),
    };
    if other.games > 0 {
        return Err(CliError::OtherNotationInDirectory {
            notation: other.notation,
        });
    }
    Ok((app.exit_code() == 0).then(|| ours.lacking()))
}

fn write(options: &Gen, games: impl Iterator<Item = Game>, count: u64) -> Result {
    let (mut progress, games) = (Progress::new(count), (1..=count).zip(games));
    if let Some(directory) = &options.out {
        // A suite has up to 99 pairs, and `01` lists them in their order.
        let mut pairs = PairWriter::new(directory, if options.suite { 2 } else { 1 })?
            .with_layout(options.layout);
        for (done, game) in games {
            pairs.write_pair(&game)?;
            progress.set_position(done);
        }
        drop(progress);
        let name = escape_control_chars(&directory.to_string_lossy());
        print_status(&messages::wrote_pairs(count, name));
        return Ok(());
    }
    let before_answer = if options.game == Notation::Darts {
        ' '
    } else {
        '\n'
    };
    let mut text = String::new();
    for (done, game) in games {
        let _ = if options.answers {
            writeln!(text, "{game}{before_answer}=> {}", game.answer())
        } else {
            writeln!(text, "{game}")
        };
        if text.len() >= 64 << 10 || done == count {
            progress.suspend(|| print(&text))?;
            progress.set_position(done);
            text.clear();
            if Results::are_unread() {
                break;
            }
        }
    }
    Ok(())
}
