//! `ddart export`: turn fixtures into numbered pairs in judge format.

use std::{collections::HashSet, path::Path, sync::Mutex};

use ddart::{Game, Lint, Notation, escape::escape_control_chars};

use crate::{
    app::App,
    args::{Inputs, Layout},
    batch::Batch,
    error::{CliError, Result},
    input::{Bytes, Source, Target, check_answers},
    messages,
    output::{PairWriter, Progress, print_status},
    parallel::Workers,
};

pub fn export(app: &App, inputs: &Inputs, directory: &Path, layout: Option<Layout>) -> Result {
    let mut games = read_games(app, inputs)?;
    let (0, Some(notation)) = (app.exit_code(), games.first().map(Game::notation)) else {
        return Ok(());
    };
    if games.iter().any(|game| game.notation() != notation) {
        return Err(CliError::MixedExport);
    }
    let mut pairs = PairWriter::new(directory, 1)?.with_layout(layout);
    let (mut spellings, game_count) = (read_existing_games(&pairs, notation)?, games.len());
    games.retain(|game| spellings.insert(game.to_string()));

    let mut progress = Progress::new(games.len() as u64);
    for (pair_count, game) in (1..).zip(&games) {
        pairs.write_pair(game)?;
        progress.set_position(pair_count);
    }
    drop(progress);
    if games.len() < game_count {
        print_status(&messages::skipped_duplicates(game_count - games.len()));
    }
    let name = escape_control_chars(&directory.to_string_lossy());
    print_status(&messages::wrote_pairs(games.len(), name));
    Ok(())
}

/// The valid games of `inputs`, in order. It reports the others, and each wrong expected answer.
fn read_games(app: &App, inputs: &Inputs) -> Result<Vec<Game>> {
    let mut batch = Batch::new(app, inputs)?;
    batch.workers = Workers::ONE;
    batch.inputs.pair_answer_files();
    batch.inputs.pair_standard_input();
    let games = Mutex::new(Vec::new());
    batch.for_each_file(|job, source, file| {
        job.for_each_entry((source, file), |entry, mistakes| {
            mistakes.extend(entry.wrong_answer());
            games.lock().unwrap().extend(entry.game);
        })?;
        if !job.check_answer_ownership(source.target, false) {
            return Ok(());
        }
        source.target.answer_files.iter().try_for_each(|target| {
            job.with_source(target, |job, answers| {
                let mut mistakes = job.create_mistake_list();
                check_answers(&file, &answers.text, Lint::Spelling, &mut mistakes);
                job.report(answers, mistakes)
            })
        })
    })?;
    Ok(games.into_inner().unwrap())
}

/// The canonical spelling of each valid game in the directory of `pairs`, which must be in `notation`.
fn read_existing_games(pairs: &PairWriter, notation: Notation) -> Result<HashSet<String>> {
    let mut spellings = HashSet::new();
    for target in pairs.list_inputs().map(Target::sized_file) {
        let bytes = Bytes::read(&target).map_err(|error| CliError::read(target.name(), error))?;
        let source = Source::decode(&target, &bytes);
        let file = source.as_source_file(None);
        for game in file.entries().filter_map(|entry| entry.game) {
            if game.notation() != notation {
                let notation = game.notation();
                return Err(CliError::OtherNotationInDirectory { notation });
            }
            spellings.insert(game.to_string());
        }
    }
    Ok(spellings)
}
