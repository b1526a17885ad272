//! `ddart judge`: test solutions, and say what was found.

use std::{io, mem, num::NonZeroUsize, path::Path, sync::Mutex, time::Duration};

use ddart::{
    Game, Notation,
    escape::escape_control_chars,
    judge::{Interface, Obstacle, Plan, Search, Usage},
};

use crate::{
    app::{App, choose_seed},
    args::{Format, Inputs, Judge},
    batch::{Batch, CHUNK_SIZE},
    error::{CliError, ExitStatus, Result},
    input::expand_directories,
    messages,
    output::{Judgement, PairWriter, Progress, print, print_status},
    parallel::{Workers, map_parallel_ordered},
    runner::{
        BuildError, Executor, Limits, Program, build_program, catch_interrupts, is_solution_file,
        raise_stack_limit,
    },
};

const PROGRESS_STEPS: u64 = 1000;
/// For a solution whose contest has no known limit.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

pub fn judge(app: &App, options: &Judge) -> Result {
    let is_selected = |_: &Path, file: &Path| is_solution_file(file);
    let (files, skipped_paths) = expand_directories(&options.solutions, is_selected, |error| {
        app.report_error(error)
    })
    .map_err(|path| CliError::NoSolutionInDirectory { path })?;
    messages::list_skipped_files(skipped_paths.iter()).inspect(|line| print_status(line));
    // `None` is the command.
    let mut solutions = Vec::from_iter(files.iter().map(|path| Some(path.as_path())));
    solutions.extend((!options.command.is_empty()).then_some(None));
    if solutions.is_empty() {
        return Err(CliError::NoSolution);
    }
    if options.batch && options.game != Notation::Darts {
        return Err(CliError::OnlyFor {
            name: "--batch",
            notation: Notation::Darts,
        });
    }
    let Some(fixtures) = read_fixtures(app, options)? else {
        return Ok(());
    };
    let mut pairs = options
        .save
        .as_deref()
        .map(|directory| PairWriter::new(directory, 1))
        .transpose()?;
    let seed = choose_seed(options.seed.or(options.only_fixtures.then_some(0)));
    let mut plan = Plan::new(options.game, seed);
    plan.fixtures = fixtures;
    plan.only_fixtures = options.only_fixtures;
    (plan.budget, plan.is_budget_strict) = (options.budget, options.budget.is_some());
    catch_interrupts()?;
    raise_stack_limit();

    let mut judgements = Vec::new();
    // The bar, and the sum of the steps of all the solutions.
    let progress = Mutex::new((Progress::new(PROGRESS_STEPS * solutions.len() as u64), 0));
    // Several solutions share the cores.
    let workers = Workers(NonZeroUsize::new(
        app.workers.count().div_ceil(solutions.len()),
    ));
    let judge_with_progress = |path| {
        let mut last_step = 0;
        let mut report_progress = |share: f64| {
            let step = (share * PROGRESS_STEPS as f64) as u64;
            if step > last_step {
                let (bar, step_count) = &mut *progress.lock().unwrap();
                *step_count += step - mem::replace(&mut last_step, step);
                bar.set_position(*step_count);
            }
        };
        let result = judge_one(options, workers, path, &plan, &mut report_progress);
        report_progress(1.0);
        result
    };
    map_parallel_ordered(
        solutions.iter(),
        app.workers,
        |&path, emit| emit(judge_with_progress(path)),
        |result| {
            let (progress, _) = &*progress.lock().unwrap();
            let mut judgement = match result {
                Ok(judgement) => judgement,
                Err(error @ CliError::Interrupted) => return Err(error),
                Err(error) => {
                    progress.suspend(|| app.report_error(&error));
                    return Ok(());
                }
            };
            if !judgement.is_accepted() {
                app.raise_status(ExitStatus::Failure);
            }
            if let (Some(pairs), Some(failure)) = (&mut pairs, &judgement.findings.failure) {
                judgement.saved = Some(escape_control_chars(
                    &pairs.write_pair(&failure.game)?.to_string_lossy(),
                ));
            }
            match app.format {
                Format::Json => progress.suspend(|| print(judgement.format_json(app.lang)))?,
                Format::Short => progress.suspend(|| print(judgement.format_line(app.lang)))?,
                _ => judgements.push(judgement),
            }
            Ok(())
        },
    )?;
    drop(progress);
    match &judgements[..] {
        all if app.format == Format::Csv => {
            let totals = Judgement::build_totals(all, app.lang);
            print_status(app.view(io::stderr()).page(&totals).trim_end());
            Judgement::print_csv(all, app.lang)
        }
        [] => Ok(()),
        [only] if solutions.len() == 1 && !options.solutions.iter().any(|path| path.is_dir()) => {
            app.print_page(&only.build_page(app.lang))
        }
        several => app.print_page(&Judgement::build_table(several, app.lang)),
    }
}

/// Judges a file, or with none, the command.
fn judge_one(
    options: &Judge,
    workers: Workers,
    path: Option<&Path>,
    plan: &Plan,
    mut report_progress: impl FnMut(f64),
) -> Result<Judgement> {
    let interface = if options.batch {
        Interface::Batch
    } else {
        Interface::Program
    };
    let mut search = |program: Program| {
        let plan = Plan {
            interface: program.interface,
            can_reload: program.can_reload,
            contest_limits: program.contest_limits,
            ..plan.clone()
        };
        let executor = Executor {
            program: &program,
            limits: select_limits(options, program.contest_limits),
            workers,
        };
        executor.run_search(Search::new(plan), &mut report_progress)
    };
    let command = &options.command;
    let findings = match path.map(|path| build_program(path, options.game)) {
        Some(Ok(program)) => search(program)?,
        Some(Err(BuildError::Obstacle(obstacle))) => obstacle.into(),
        Some(Err(BuildError::Error(error))) => return Err(error),
        None => match search(Program::from_command(command, interface)?)? {
            findings if matches!(findings.obstacle, Some(Obstacle::FailsOnNothing(_))) => {
                search(Program::from_command_in_place(command, interface)?)?
            }
            findings => findings,
        },
    };
    let command = command.join(" ".as_ref());
    Ok(Judgement {
        name: path.unwrap_or(command.as_ref()).display().to_string(),
        findings,
        saved: None,
    })
}

/// The limits that `options` set, else those that follow from the contest's.
fn select_limits(options: &Judge, contest: Option<Usage>) -> Limits {
    // A machine may be half as fast as the contest's.
    let time = contest.map_or(DEFAULT_TIME_LIMIT, |limits| limits.time * 2);
    let memory = match options.memory_limit {
        Some(megabytes) => u64::from(megabytes.get()) << 20,
        None => contest.map_or(u64::MAX, |limits| limits.memory),
    };
    Limits::new(options.time_limit.unwrap_or(time), memory)
}

/// The user's own games, shortest first. `None` if they have mistakes, which are reported.
fn read_fixtures(app: &App, options: &Judge) -> Result<Option<Vec<Game>>> {
    if options.fixtures.is_empty() {
        return Ok(Some(Vec::new()));
    }
    let inputs = Inputs {
        paths: options.fixtures.clone(),
        texts: Vec::new(),
        game: None,
        stdin_filename: None,
    };
    let all = Mutex::new(Vec::new());
    Batch::new(app, &inputs)?.for_each_file(|job, source, file| {
        job.for_each_chunk((source, file), CHUNK_SIZE, |_, chunk, mistakes| {
            let items = chunk.items().inspect(|item| item.report_errors(mistakes));
            all.lock()
                .unwrap()
                .extend(items.filter_map(|item| item.game()));
            Ok(())
        })
    })?;
    let mut games: Vec<Game> = all.into_inner().unwrap();
    games.retain(|game| game.notation() == options.game);
    games.sort_by_cached_key(|game| (game.length(), game.to_string()));
    match (app.exit_code(), games.is_empty()) {
        (0, true) => Err(CliError::NoFixtures {
            notation: options.game,
        }),
        (status, _) => Ok((status == 0).then_some(games)),
    }
}
