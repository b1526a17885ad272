//! `ddart test --bless`: write missing and wrong answers, and change no other byte.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Mutex,
};

use ddart::{
    Correction, Item, Position,
    escape::{escape_control_chars, quote_text},
};

use crate::{
    batch::Job,
    error::{CliError, Result},
    input::{Bytes, DirectoryLayout, Source, Target, parse_input_name},
    messages,
    output::Previous,
};

#[derive(Default)]
pub struct Blesser {
    /// The layout of each directory, as it was before any answer file was created in it.
    layouts: Mutex<HashMap<PathBuf, DirectoryLayout>>,
}

impl Blesser {
    /// Blesses one input, and returns the answer file if it created one.
    ///
    /// The test that follows reports an input that is unreadable or invalid.
    pub fn bless(&self, job: &mut Job, target: &Target) -> Result<Option<PathBuf>> {
        let (Some(path), Ok(bytes)) = (target.path(), Bytes::read(target)) else {
            return Ok(None);
        };
        let source = Source::decode(target, &bytes);
        let file = source.as_source_file(job.context.notation);
        let uses_answer_file = parse_input_name(path).is_some();
        let correct = |item: Item| {
            item.correct_answer()
                .or_else(|| item.add_answer().filter(|_| !uses_answer_file))
        };
        let list_corrections = || file.items().filter_map(correct);
        if let Some(header) = file.unknown_answer_header()
            && list_corrections().any(|correction| correction.old.is_some())
        {
            let (name, header) = (source.name.to_string(), quote_text(&source.text[header]));
            job.report_error::<()>(Err(CliError::UnknownAnswerHeader { name, header }));
            return Ok(None);
        }
        write_corrections(
            job,
            &source,
            Previous::Contents(source.bytes),
            list_corrections,
        )?;

        // Past an invalid game, it is unclear which line of an answer file belongs to which game.
        let outcomes = || file.items().filter_map(|item| item.outcome);
        if !uses_answer_file || outcomes().any(|outcome| outcome.answer.is_err()) {
            return Ok(None);
        }
        let bless_file = |job: &mut Job, target: &Target, bytes: &Bytes, previous: Previous| {
            let source = Source::decode(target, bytes);
            let right_answers = outcomes().filter_map(|outcome| outcome.answer.ok());
            let answer_file = source.as_answer_file(file.notation());
            write_corrections(job, &source, previous, || {
                answer_file.corrections(right_answers.clone())
            })
        };
        for answer_file in &target.answer_files {
            if let Ok(bytes) = Bytes::read(answer_file) {
                bless_file(
                    job,
                    answer_file,
                    &bytes,
                    Previous::Contents(bytes.as_slice()),
                )?;
            }
        }
        let lacks_answers = target.answer_files.is_empty()
            && outcomes()
                .any(|outcome| outcome.expected.is_none() && outcome.placeholder.is_none());
        if !lacks_answers || !job.check_answer_ownership(target, true) {
            return Ok(None);
        }
        let Some(new_path) = self.name_answer_file(path) else {
            return Ok(None);
        };
        let is_created = bless_file(
            job,
            &Target::file(&new_path),
            &Bytes::Heap(Vec::new()),
            Previous::Absent,
        )?;
        Ok(is_created.then_some(new_path))
    }

    fn name_answer_file(&self, input: &Path) -> Option<PathBuf> {
        let (directory, mut layouts) = (input.parent()?, self.layouts.lock().unwrap());
        let layout = layouts
            .entry(directory.to_owned())
            .or_insert_with(|| DirectoryLayout::read(directory));
        layout.name_answer_file(input)
    }
}

/// Makes and prints the corrections, and returns whether there were any.
fn write_corrections<I: Iterator<Item = Correction>>(
    job: &mut Job,
    source: &Source,
    previous: Previous,
    list_corrections: impl Fn() -> I,
) -> Result<bool> {
    if !job.edit_file(
        source,
        previous,
        list_corrections().map(|correction| correction.edit),
    ) {
        return Ok(false);
    }
    let (name, mut locate) = (escape_control_chars(&source.name), source.create_locator());
    let mut added_line_count = 0;
    for Correction { edit, old, new } in list_corrections() {
        let is_on_new_line = edit.text.starts_with(['\r', '\n']);
        let line = locate(edit.span.start()).line + added_line_count + usize::from(is_on_new_line);
        added_line_count += Position::START.advanced(&edit.text, edit.text.len()).line - 1;
        job.print_status(match old {
            Some(old) => messages::changed(&name, line, old, new),
            None => messages::added(&name, line, new),
        })?;
    }
    Ok(true)
}
