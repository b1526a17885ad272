//! `ddart check`: report every mistake, and fix those that have one clear correction.

use std::sync::atomic::{AtomicUsize, Ordering};

use ddart::{
    Edit, JudgeRule, Lint, MistakeKind, MistakeList, Notation, SourceFile, Span,
    escape::{escape_control_chars, quote_text},
};

use crate::{
    app::App,
    args::Inputs,
    batch::{Batch, CHUNK_SIZE, Job},
    error::Result,
    input::{Bytes, Origin, Source, Target},
    messages,
    output::{MAX_FIX_PASSES, Previous, print},
};

pub fn check(app: &App, inputs: &Inputs, is_strict: bool, should_fix: bool) -> Result {
    let mut batch = Batch::new(app, inputs)?;
    batch.context.prints_diagnostics_to_stdout = true;
    if should_fix {
        batch.require_files("--fix")?;
    }
    if is_strict || batch.inputs.has_named_answer_file() {
        batch.inputs.pair_answer_files();
    }
    batch.inputs.pair_standard_input();
    let lint = if is_strict {
        Lint::JudgeFormat
    } else {
        Lint::Spelling
    };
    let checker = Checker { lint, should_fix };
    let tally = batch.for_each_target(
        |results| print(results),
        |job, target| checker.check_target(job, target),
    )?;

    let inputs = &batch.inputs;
    let mut summary = messages::summarize_check(
        inputs.targets.len(),
        tally.games,
        tally.errors,
        tally.warnings,
    );
    let unread = inputs
        .skipped_paths
        .iter()
        .chain(&inputs.unpaired_answer_files);
    if let Some(skipped) = messages::list_skipped_files(unread) {
        summary += &format!(" ({skipped})");
    }
    app.print_summary(&summary)
}

struct Checker {
    lint: Lint,
    should_fix: bool,
}

impl Checker {
    fn check_target(&self, job: &mut Job, target: &Target) -> Result {
        if let Origin::OrphanAnswers(_) = target.origin {
            job.report_file(&target.name(), MistakeKind::AnswersWithoutInput);
            return Ok(());
        }
        let notation = job.context.notation;
        self.fix_file(job, target, |job, source| {
            let file = source.as_source_file(notation);
            apply_fixes(job, source, || file.fixes(self.lint))
        })?;
        job.with_source(target, |job, source| {
            let file = source.as_source_file(notation);
            let game_count = self.check_input(job, source, file)?;
            let checks_answers = self.lint == Lint::JudgeFormat || target.has_named_answer_file;
            if checks_answers && job.check_answer_ownership(target, false) {
                for answer_file in &target.answer_files {
                    self.check_answer_file(job, answer_file, file.notation(), game_count)?;
                }
            }
            Ok(())
        })
    }

    /// Reports the mistakes of an input, and returns how many games it has.
    fn check_input(&self, job: &mut Job, source: &Source, file: SourceFile) -> Result<usize> {
        job.report(source, self.check_byte_order_mark(job, source))?;
        let (total_count, has_games) = (AtomicUsize::new(0), file.find_file_mistake().is_none());
        job.for_each_chunk((source, file), CHUNK_SIZE, |job, chunk, mistakes| {
            let mut game_count = 0;
            if has_games {
                chunk.items().for_each(
                    #[inline(always)]
                    |item| {
                        game_count += usize::from(item.outcome.is_some());
                        item.report_errors(mistakes);
                        item.report_lints(self.lint, mistakes);
                    },
                );
            }
            total_count.fetch_add(game_count, Ordering::Relaxed);
            job.output.tally.games += game_count;
            Ok(())
        })?;
        Ok(total_count.into_inner())
    }

    fn check_answer_file(
        &self,
        job: &mut Job,
        target: &Target,
        notation: Notation,
        game_count: usize,
    ) -> Result {
        self.fix_file(job, target, |job, source| {
            apply_fixes(job, source, || {
                source.as_answer_file(notation).fixes(self.lint)
            })
        })?;
        job.with_source(target, |job, source| {
            let mut mistakes = self.check_byte_order_mark(job, source);
            source
                .as_answer_file(notation)
                .check(game_count, self.lint, &mut mistakes);
            job.report(source, mistakes)
        })
    }

    /// Decoding removes the mark from the text, so the library cannot see it.
    fn check_byte_order_mark(&self, job: &Job, source: &Source) -> MistakeList {
        let mut mistakes = job.create_mistake_list();
        if self.lint == Lint::JudgeFormat && !source.byte_order_mark().is_empty() {
            mistakes.push(MistakeKind::JudgeFormat(JudgeRule::ByteOrderMark).at(Span::default()));
        }
        mistakes
    }

    /// Repeats `pass` until it changes nothing. The check that follows reports an unreadable file.
    fn fix_file(
        &self,
        job: &mut Job,
        target: &Target,
        pass: impl Fn(&mut Job, &Source) -> Result<bool>,
    ) -> Result {
        let pass_count = if self.should_fix { MAX_FIX_PASSES } else { 0 };
        for bytes in (0..pass_count).map_while(|_| Bytes::read(target).ok()) {
            if !pass(job, &Source::decode(target, &bytes))? {
                break;
            }
        }
        Ok(())
    }
}

/// Makes and prints the edits, and returns whether there were any.
fn apply_fixes<I: Iterator<Item = Edit>>(
    job: &mut Job,
    source: &Source,
    list_fixes: impl Fn() -> I,
) -> Result<bool> {
    if !job.edit_file(source, Previous::Contents(source.bytes), list_fixes()) {
        return Ok(false);
    }
    let (name, mut locate) = (escape_control_chars(&source.name), source.create_locator());
    for edit in list_fixes() {
        let start = locate(edit.span.start());
        let position = format!("{name}:{}:{}", start.line, start.column);
        let old = quote_text(&source.text[edit.span]);
        job.print_status(match edit.text.as_str() {
            "" => messages::removed(position, old),
            new => messages::replaced(position, old, quote_text(new)),
        })?;
    }
    // Diagnostics would otherwise be printed first.
    job.flush()?;
    Ok(true)
}
