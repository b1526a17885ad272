//! `ddart test`: compare answers with the expected ones.

use std::{
    io::{self, Seek, Write},
    path::PathBuf,
    sync::Mutex,
    time::Instant,
};

use ddart::{
    Code, Expected, Item, Mistake, MistakeKind, MistakeList, Notation, Outcome, SourceFile,
    teach::Marks,
};

use super::{bless::Blesser, summary::print_marks};
use crate::{
    app::App,
    args::{Format, Inputs},
    batch::{Batch, CHUNK_SIZE, Job},
    error::{ExitStatus, Result},
    input::{Origin, Source, Target},
    messages,
    output::{Cause, Verdict, VerdictWriter, print, write_junit_report},
    parallel::Workers,
};

pub fn test(app: &App, inputs: &Inputs, should_bless: bool, has_summary: bool) -> Result {
    let (start, mut batch) = (Instant::now(), Batch::new(app, inputs)?);
    batch.context.prints_diagnostics_to_stdout = app.format == Format::Github;
    let tester = Tester {
        blesser: should_bless.then(Blesser::default),
        marks: (has_summary || app.format == Format::Csv).then(Mutex::default),
    };
    if tester.marks.is_some() {
        // A verdict goes to the row that was opened last.
        batch.workers = Workers::ONE;
    }
    if should_bless {
        batch.require_files("--bless")?;
    }
    let inputs = &mut batch.inputs;
    inputs.pair_answer_files();
    inputs.pair_standard_input();
    let orphans = inputs.unpaired_answer_files.drain(..);
    inputs
        .targets
        .extend(orphans.map(|path| Target::new(Origin::OrphanAnswers(path), Some(0))));
    if app.format == Format::Junit {
        inputs.count_repeated_names();
    }

    // A JUnit report starts with its totals, so its cases are buffered until those are known.
    let mut junit_cases =
        (app.format == Format::Junit).then(|| tempfile::spooled_tempfile(4 << 20));
    let write = |results: &[u8]| match &mut junit_cases {
        Some(cases) => Ok(cases.write_all(results)?),
        None => print(results),
    };
    let tally = batch.for_each_target(write, |job, target| tester.test_target(job, target))?;

    if tally.failed > 0 {
        app.raise_status(ExitStatus::Failure);
    }
    if let Some(mut cases) = junit_cases {
        cases.rewind()?;
        write_junit_report(cases, tally.passed, tally.failed, start.elapsed())?;
    }
    if let Some(marks) = tester.marks {
        print_marks(app, &marks.into_inner().unwrap())?;
    }
    if let Some(line) = messages::list_skipped_files(batch.inputs.skipped_paths.iter()) {
        app.print_summary(&line)?;
    }
    let summary = messages::tested(tally.passed, tally.failed);
    if app.format == Format::Short {
        print(summary + "\n")
    } else {
        app.print_summary(&summary)
    }
}

struct Tester {
    blesser: Option<Blesser>,
    /// What `--summary` has counted so far.
    marks: Option<Mutex<Marks>>,
}

/// An answer file, as far as it has been compared.
struct AnswerCursor<'a> {
    answers: Box<dyn Iterator<Item = Result<Expected, Mistake>> + 'a>,
    mistakes: MistakeList,
}

impl Tester {
    fn test_target(&self, job: &mut Job, target: &Target) -> Result {
        let name = target.name();
        if let Some(marks) = &self.marks {
            marks.lock().unwrap().open(name.to_string());
        }
        if let Origin::OrphanAnswers(_) = target.origin {
            job.report_file(&name, MistakeKind::AnswersWithoutInput);
            return self.fail_file(job, target, Cause::Mistake(Code::ExtraAnswer));
        }
        if !job.check_answer_ownership(target, false) {
            return self.fail_file(job, target, Cause::Unreadable);
        }
        let created = match &self.blesser {
            Some(blesser) => blesser.bless(job, target)?,
            None => None,
        };
        self.test_input(job, target, created)
    }

    fn test_input(&self, job: &mut Job, target: &Target, created: Option<PathBuf>) -> Result {
        let created = created.as_deref().map(Target::file);
        let answer_files: Vec<_> = target.answer_files.iter().chain(&created).collect();
        let contents: Result<Vec<_>, _> = answer_files.iter().map(|file| job.load(file)).collect();
        let (bytes, contents) = match (job.load(target), contents) {
            (Ok(bytes), Ok(contents)) => (bytes, contents),
            (Err(io::ErrorKind::FileTooLarge), _) | (_, Err(io::ErrorKind::FileTooLarge)) => {
                return self.fail_file(job, target, Cause::Mistake(Code::TooLarge));
            }
            _ => return self.fail_file(job, target, Cause::Unreadable),
        };
        let source = Source::decode(target, &bytes);
        let file = source.as_source_file(job.context.notation);
        if let Some(mistake) = file.find_file_mistake() {
            let cause = Cause::Mistake(mistake.kind.code());
            job.report_file(&source.name, mistake.kind);
            return self.fail_file(job, target, cause);
        }
        if answer_files.is_empty() {
            return job.for_each_chunk((&source, file), CHUNK_SIZE / 2, |job, chunk, mistakes| {
                self.test_games(job, &source, chunk, &mut [], mistakes)
            });
        }

        let sources = answer_files.into_iter().zip(&contents);
        let sources: Vec<_> = sources
            .map(|(target, bytes)| Source::decode(target, bytes))
            .collect();
        let cursors = sources.iter().map(|source| AnswerCursor {
            answers: Box::new(source.as_answer_file(file.notation()).answers()),
            mistakes: job.create_mistake_list(),
        });
        let (mut cursors, mut mistakes) = (Vec::from_iter(cursors), job.create_mistake_list());
        self.test_games(job, &source, &file, &mut cursors, &mut mistakes)?;
        job.output.tally.bytes += source.bytes.len() as u64;
        job.report(&source, mistakes)?;
        for (source, cursor) in sources.iter().zip(cursors) {
            self.finish_answer_file(job, target, source, cursor, file.notation())?;
        }
        Ok(())
    }

    /// Fails an answer that is left after the last game, and reports the file's mistakes.
    fn finish_answer_file(
        &self,
        job: &mut Job,
        input: &Target,
        source: &Source,
        mut cursor: AnswerCursor,
        notation: Notation,
    ) -> Result {
        if let Some(extra) = cursor.answers.next() {
            let span = extra.map_or_else(|mistake| mistake.span, |answer| answer.span);
            cursor.mistakes.push(MistakeKind::ExtraAnswer.at(span));
            let mut verdict = Verdict::fail_file(Cause::Mistake(Code::ExtraAnswer));
            verdict.line = source.create_locator()(span.start()).line;
            let writer =
                VerdictWriter::new(job.format, &source.name, input.repeat_count, Some(notation));
            self.record(job, &verdict, None, writer.as_ref())?;
        }
        job.report(source, cursor.mistakes)
    }

    fn test_games(
        &self,
        job: &mut Job,
        source: &Source,
        chunk: &SourceFile,
        cursors: &mut [AnswerCursor],
        mistakes: &mut MistakeList,
    ) -> Result {
        let (repeat_count, notation) = (source.target.repeat_count, Some(chunk.notation()));
        let writer = VerdictWriter::new(job.format, &source.name, repeat_count, notation);
        let only_counts_passes = writer.is_none() && self.marks.is_none() && cursors.is_empty();
        let (mut locate, mut pass_count, mut result) = (source.create_locator(), 0, Ok(()));
        let test_game: &mut dyn FnMut(Item, Outcome) -> Result = &mut |item, outcome| {
            let mut verdict = self.compare_answers(&item, outcome, cursors, mistakes);
            if writer.is_some() {
                verdict.line = locate(outcome.span.start()).line;
                verdict.game = &source.text[outcome.span];
            }
            if verdict.cause.is_some() && (self.marks.is_some() || job.format == Format::Json) {
                verdict.misreading = verdict
                    .expected
                    .and_then(|expected| item.entry()?.misreading_behind(expected));
            }
            self.record(job, &verdict, Some(&item), writer.as_ref())
        };
        chunk.items().for_each(
            #[inline(always)]
            |item| match item.outcome {
                Some(Outcome {
                    answer: Ok(answer),
                    expected: Some(expected),
                    ..
                }) if only_counts_passes && answer == expected.answer => pass_count += 1,
                Some(outcome) if result.is_ok() => result = test_game(item, outcome),
                _ => {}
            },
        );
        job.output.tally.passed += pass_count;
        result
    }

    /// Compares a game with the answer written after it, and with the next one in each answer file.
    fn compare_answers(
        &self,
        item: &Item,
        outcome: Outcome,
        cursors: &mut [AnswerCursor],
        mistakes: &mut MistakeList,
    ) -> Verdict<'static> {
        item.report_errors(mistakes);
        let mut verdict = Verdict {
            answer: outcome.answer.ok(),
            cause: outcome.answer.err().map(Cause::Mistake),
            ..Verdict::default()
        };
        // With `--summary`, a wrong or missing answer gets no diagnostic.
        let compare = |expected, mistakes: &mut MistakeList| match self.marks {
            Some(_) => item.compare(expected, &mut MistakeList::default()),
            None => item.compare(expected, mistakes),
        };
        if cursors.is_empty() || outcome.expected.is_some() || outcome.placeholder.is_some() {
            verdict.record(outcome.expected, compare(outcome.expected, mistakes));
        }
        for cursor in cursors {
            match cursor.answers.next().transpose() {
                Ok(None) => verdict.record(None, compare(None, mistakes)),
                Ok(expected) => verdict.record(expected, compare(expected, &mut cursor.mistakes)),
                Err(mistake) => {
                    verdict.record(None, Some(mistake.kind.code()));
                    cursor.mistakes.push(mistake);
                }
            }
        }
        verdict
    }

    /// Fails a file that has no games to test.
    fn fail_file(&self, job: &mut Job, target: &Target, cause: Cause) -> Result {
        let name = target.name();
        let writer = VerdictWriter::new(job.format, &name, target.repeat_count, None);
        self.record(job, &Verdict::fail_file(cause), None, writer.as_ref())
    }

    fn record(
        &self,
        job: &mut Job,
        verdict: &Verdict,
        item: Option<&Item>,
        writer: Option<&VerdictWriter>,
    ) -> Result {
        job.output.tally.passed += usize::from(verdict.cause.is_none());
        job.output.tally.failed += usize::from(verdict.cause.is_some());
        if let Some(marks) = &self.marks {
            let mut marks = marks.lock().unwrap();
            match (verdict.cause, verdict.answer) {
                (None, _) => marks.pass(None),
                (Some(_), None) => marks.fail_to_read(),
                _ => marks.fail(item.and_then(Item::game).as_ref(), verdict.misreading),
            }
        } else if let Some(writer) = writer {
            writer.write(verdict, &mut job.output.results);
        }
        job.flush_if_full()
    }
}
