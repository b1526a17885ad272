//! `ddart cover`: say how strong a set of tests is.

use std::{collections::BTreeMap, path::Path, sync::Mutex};

use serde::Serialize;

use ddart::{
    Kind, Lang, Misreading, Notation,
    coverage::Coverage,
    escape::escape_control_chars,
    teach::{Block, Page},
};

use crate::{
    app::App,
    args::{Format, Inputs},
    batch::Batch,
    error::{CliError, ExitStatus, Result},
    input::Origin,
    messages,
    output::{json, print},
    parallel::Workers,
};

/// Where a game stands.
#[derive(Clone, Default, Serialize)]
pub struct Location {
    path: String,
    line: usize,
}

#[derive(Serialize)]
struct Report<'a> {
    game: Notation,
    games: usize,
    missing: Vec<Kind>,
    surviving: Vec<Misreading>,
    duplicates: usize,
    kinds: &'a BTreeMap<Kind, usize>,
    caught: BTreeMap<Misreading, &'a Location>,
    turns: Option<[usize; 2]>,
    answers: Option<[i64; 2]>,
}

pub fn cover(app: &App, inputs: &Inputs) -> Result {
    let mut batch = Batch::new(app, inputs)?;
    let [darts, ddong] = measure(&mut batch)?;
    if darts.games > 0 && ddong.games > 0 {
        app.report_error(&CliError::MixedNotations {
            darts: darts.games,
            ddong: ddong.games,
        });
    }
    let is_ddong =
        ddong.games > darts.games || (darts.games == 0 && inputs.game == Some(Notation::Ddong));
    let coverage = if is_ddong { ddong } else { darts };
    if !coverage.is_complete() {
        app.raise_status(ExitStatus::Failure);
    }
    match app.format {
        Format::Json => print(json::format_line(&report(&coverage))),
        // Why there are none has been reported.
        _ if coverage.games == 0 => Ok(()),
        _ => app.print_page(&page(&coverage, inputs, app.lang)),
    }
}

/// The coverage of each notation's games among the inputs.
pub fn measure(batch: &mut Batch) -> Result<[Coverage<Location>; 2]> {
    // Which game comes first matters.
    batch.workers = Workers::ONE;
    batch.inputs.pair_answer_files();
    let coverages = Mutex::new(Notation::ALL.map(Coverage::new));
    batch
        .inputs
        .targets
        .retain(|target| !matches!(target.origin, Origin::OrphanAnswers(_)));
    batch.for_each_file(|job, source, file| {
        job.for_each_entry((source, file), |entry, _| {
            let Some(game) = entry.game else { return };
            coverages.lock().unwrap()[file.notation() as usize].add(&game, || Location {
                path: source.name.to_string(),
                line: source.create_locator()(entry.span.start()).line,
            });
        })
    })?;
    Ok(coverages.into_inner().unwrap())
}

fn report(coverage: &Coverage<Location>) -> Report<'_> {
    let caught = |it| Some((it, coverage.first_to_catch(it)?));
    Report {
        game: coverage.notation,
        games: coverage.games,
        missing: coverage.missing().collect(),
        surviving: coverage.surviving().collect(),
        duplicates: coverage.duplicates,
        kinds: &coverage.kinds,
        caught: Misreading::of(coverage.notation)
            .filter_map(caught)
            .collect(),
        turns: coverage
            .lengths
            .filter(|_| coverage.notation == Notation::Ddong),
        answers: coverage.answers,
    }
}

fn page(coverage: &Coverage<Location>, inputs: &Inputs, lang: Lang) -> Page {
    let report = report(coverage);
    let shown =
        |location: &Location| format!("{}:{}", escape_control_chars(&location.path), location.line);
    let mut kinds = vec![messages::split_columns(&messages::kind_columns())];
    for (kind, &count) in report.kinds {
        let count = if count > 0 {
            count.to_string()
        } else {
            messages::missing()
        };
        kinds.push(vec![kind.to_string(), count, kind.describe(lang)]);
    }
    let mut misreadings = vec![messages::split_columns(&messages::misreading_columns())];
    for it in Misreading::of(report.game) {
        let caught = report.caught.get(&it).map_or_else(
            || messages::survives(it.label(lang)),
            |location| shown(location),
        );
        misreadings.push(vec![it.to_string(), caught]);
    }

    let mut page = Page(vec![Block::Table(kinds), Block::Table(misreadings)]);
    let mut facts = vec![messages::games_covered(report.games)];
    facts.extend(
        report
            .turns
            .map(|[min, max]| messages::turns_covered(min, max)),
    );
    facts.extend(
        report
            .answers
            .map(|[min, max]| messages::answers_covered(min, max)),
    );
    facts.push(match &coverage.first_duplicate {
        Some(first) => messages::duplicates(report.duplicates, shown(first)),
        None => messages::no_duplicates(),
    });
    page.say(facts.join(" "));
    if coverage.is_complete() {
        page.say(messages::no_gaps());
        return page;
    }
    page.say(messages::gaps(report.missing.len(), report.surviving.len()));
    let option = match (&inputs.paths[..], &inputs.texts[..]) {
        ([directory], []) if directory.is_dir() => format!("--out {}", as_argument(directory)),
        _ => "--answers".to_owned(),
    };
    let command = format!("ddart gen {} --suite {option}", report.game);
    page.0.push(Block::Code(command));
    page
}

/// A path as one word that a shell takes literally.
fn as_argument(path: &Path) -> String {
    let path = escape_control_chars(&path.to_string_lossy());
    let path = if path.starts_with('-') {
        format!("./{path}")
    } else {
        path
    };
    let is_plain =
        |it: char| it.is_alphanumeric() || "._-".contains(it) || std::path::is_separator(it);
    match (path.chars().all(is_plain), cfg!(windows)) {
        (true, _) => path,
        // These are PowerShell's quotes, and then those of every Unix shell.
        (_, true) => format!("'{}'", path.replace('\'', "''")),
        (_, false) => format!("'{}'", path.replace('\'', r"'\''")),
    }
}
