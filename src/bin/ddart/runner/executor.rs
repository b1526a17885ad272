//! Runs the trials that a search asks for.

use std::{
    ffi::OsString,
    path::Path,
    process::Stdio,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use ddart::{
    Game,
    judge::{Batch, Fault, Findings, Games, Interface, Reply, Search, Symptom, Trial},
};

use super::{
    limits::Limits,
    native::is_fill_pattern,
    process::{Ending, Finished},
    program::Program,
};
use crate::{
    error::{CliError, Result},
    messages,
    parallel::{Workers, map_parallel_ordered},
};

/// The time and memory of a shorter game are those of start-up.
const MIN_MEASURED_TURNS: usize = 500;

/// Whether the result of a run is still needed.
pub type IsNeeded<'a> = &'a dyn Fn() -> bool;

#[derive(Clone, Copy)]
pub struct Executor<'a> {
    pub program: &'a Program,
    pub limits: Limits,
    pub workers: Workers,
}

impl Executor<'_> {
    /// Runs `search` to its end, and passes its progress, from 0 to 1, to `report_progress`.
    pub fn run_search(
        &self,
        mut search: Search,
        mut report_progress: impl FnMut(f64),
    ) -> Result<Findings> {
        let (start_time, program) = (Instant::now(), self.program);
        let mut get_time = |search: &Search| {
            let now = start_time.elapsed();
            report_progress(search.progress(now));
            now
        };
        while let Some(trial) = search.next_trial(start_time.elapsed()) {
            let exit = match trial {
                Trial::Apart(games) => {
                    self.play_games(games, |game, reply| {
                        search.tell(game, reply, get_time(&search))
                    })?;
                    None
                }
                Trial::Together(batch) => {
                    let words = program.driver_words.as_ref().unwrap_or(&program.words);
                    self.run_batch(words, &batch, &|| true, |line| {
                        search.tell_line(&line, get_time(&search))
                    })?
                }
                Trial::Probe(stdin) => {
                    Some((self.run_program(&program.words, stdin, &|| true)?, false))
                }
            };
            if let Some((reply, may_have_lost_answers)) = exit {
                search.tell_exit(reply, may_have_lost_answers, start_time.elapsed());
            }
        }
        let mut findings = search.findings();
        self.detect_uninitialized_read(&mut findings)?;
        Ok(findings)
    }

    /// The checked build fills uninitialized memory with a pattern, and the plain build with zeros.
    fn detect_uninitialized_read(&self, findings: &mut Findings) -> Result {
        if !findings.is_intermittent
            && let Some(failure) = &mut findings.failure
            && (failure.fault == Fault::WrongAnswer || is_fill_pattern(&failure.reply.stderr))
            && let Some(words) = self.program.wait_for_plain_build()?
        {
            let reply = self.play_with_retry(words, &failure.game, &|| true)?;
            let fault = reply.find_fault(failure.game.answer(), self.program.interface);
            if fault.is_none() {
                failure.reason.symptom = Some(Symptom::UninitializedVariable);
            }
        }
        Ok(())
    }

    /// Plays `games` in parallel, and passes the replies to `consume` in order until it returns `false`.
    fn play_games(&self, games: Games, mut consume: impl FnMut(Game, Reply) -> bool) -> Result {
        let is_cancelled = AtomicBool::new(false);
        let is_needed = || !is_cancelled.load(Ordering::Relaxed);
        let result = map_parallel_ordered(
            games.take_while(|_| is_needed()),
            self.workers,
            |game, emit| emit((self.play_game(&game, &is_needed)?, game)),
            |(reply, game)| {
                if consume(game, reply) {
                    return Ok(());
                }
                // Only an error stops the workers.
                is_cancelled.store(true, Ordering::Relaxed);
                Err(CliError::Interrupted)
            },
        );
        if is_needed() { result } else { Ok(()) }
    }

    /// Plays one game. Time and memory come from a build with no checks, whose overhead is not the solution's.
    fn play_game(&self, game: &Game, is_needed: IsNeeded) -> Result<Reply> {
        let mut reply = self.play_with_retry(&self.program.words, game, is_needed)?;
        if self.program.plain_build.is_none() {
            return Ok(reply);
        }
        let needs_measuring = reply
            .fault
            .map_or(game.length() >= MIN_MEASURED_TURNS, Fault::is_limit);
        if needs_measuring
            && is_needed()
            && let Some(words) = self.program.wait_for_plain_build()?
        {
            let mut plain = self.play_with_retry(words, game, is_needed)?;
            if reply.fault.or(plain.fault).is_none() {
                plain.got = reply.got;
            }
            return Ok(plain);
        }
        (reply.time, reply.memory) = (Duration::ZERO, 0);
        Ok(reply)
    }

    /// A run that the wall clock stops may have been starved of CPU, so it gets a second one.
    fn play_with_retry(
        &self,
        words: &[OsString],
        game: &Game,
        is_needed: IsNeeded,
    ) -> Result<Reply> {
        let reply = self.play_once(words, game, is_needed)?;
        if !reply.is_stalled || !is_needed() {
            return Ok(reply);
        }
        let limits = self.limits.for_retry();
        let mut reply = Self { limits, ..*self }.play_once(words, game, is_needed)?;
        // On Windows, the CPU time leaves out any child process, so it is no evidence of waiting.
        reply.is_stalled &= cfg!(unix);
        Ok(reply)
    }

    fn play_once(&self, words: &[OsString], game: &Game, is_needed: IsNeeded) -> Result<Reply> {
        if self.program.interface != Interface::Function {
            return self.run_program(words, &format!("{game}\n"), is_needed);
        }
        let mut answer = String::new();
        let exit = self.run_batch(words, &Batch::for_call(game), is_needed, |line| {
            answer = line;
            false
        })?;
        Ok(exit.map_or(answer.into(), |(reply, _)| reply.into_unanswered()))
    }

    fn run_program(&self, words: &[OsString], stdin: &str, is_needed: IsNeeded) -> Result<Reply> {
        let directory = tempfile::tempdir_in(&self.program.directory)?;
        let running = self
            .program
            .start(words, directory.path(), stdin, Stdio::piped())?;
        let finished = running.finish(|usage| Ok(is_needed() && self.limits.allows(usage)))?;
        Ok(self.build_reply(directory.path(), finished))
    }

    pub(super) fn build_reply(&self, directory: &Path, finished: Finished) -> Reply {
        let Finished { ending, usage, .. } = finished;
        let mut stderr = self.program.clean_errors(directory, &finished.stderr);
        let is_late = usage.cpu > self.limits.cpu;
        let fault = match ending {
            _ if usage.memory > self.limits.memory => Some(Fault::MemoryLimit),
            Ending::Exited(status) if status.success() => is_late.then_some(Fault::TimeLimit),
            Ending::Exited(status) => {
                stderr = format!("{stderr}\n({})", messages::describe_exit_status(status))
                    .trim_start_matches('\n')
                    .into();
                Some(Fault::RuntimeError)
            }
            Ending::Stopped => Some(Fault::TimeLimit),
            Ending::OutputLimitExceeded => Some(Fault::WrongAnswer),
        };
        Reply {
            got: finished.stdout.trim_end().to_owned(),
            fault,
            stderr,
            time: usage.cpu,
            memory: usage.memory,
            is_stalled: fault == Some(Fault::TimeLimit) && !is_late,
        }
    }
}
