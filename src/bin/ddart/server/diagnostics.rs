//! The mistakes of a buffer, as `check` and `test` find them.

use std::{collections::HashMap, path::Path};

use ddart::{Lint, MAX_INPUT_BYTES, Mistake, MistakeKind, MistakeList, Notation, SourceFile, Span};
use gen_lsp_types::{
    Code, Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Location, Message,
    PublishDiagnosticsParams, Uri,
};

use super::{buffer::Buffer, positions::LineIndex, transport::notify};
use crate::{
    error::{CliError, Result},
    input::{Bytes, Source, Target, check_answers, find_input},
    messages::get_lang,
};

/// Editors slow down with more in one document.
const MAX_DIAGNOSTICS: usize = 1000;

/// Publishes the diagnostics of each buffer whose mistakes are out of date.
pub fn publish_outdated(buffers: &mut HashMap<Uri, Buffer>, lint: Lint) -> Result {
    let outdated = buffers.values().filter(|buffer| buffer.mistakes.is_none());
    for uri in Vec::from_iter(outdated.map(|buffer| buffer.uri.clone())) {
        let (buffer, mut list) = (&buffers[&uri], MistakeList::with_limit(MAX_DIAGNOSTICS));
        let result = match buffer.get_answer_path() {
            Some(path) => check_answer_file(buffers, path, &buffer.text, lint, &mut list),
            None => {
                check_input(buffer.read_input(&buffer.text), lint, &mut list);
                Ok(buffer.notation)
            }
        };
        let omitted_count = (list.error_count + list.warning_count).saturating_sub(MAX_DIAGNOSTICS);
        let (mistakes, lines) = (list.into_vec(), buffer.index_lines());
        let mut diagnostics: Vec<_> = mistakes
            .iter()
            .map(|mistake| describe_mistake(buffer, &lines, mistake))
            .collect();
        if let Err(error) = &result {
            let message = error.to_string();
            diagnostics.push(create_diagnostic(message, DiagnosticSeverity::Error));
        }
        if omitted_count > 0 {
            let message = tr!(
                "{omitted_count} more diagnostics are not shown",
                "진단 {omitted_count}개는 표시하지 않았습니다"
            );
            diagnostics.push(create_diagnostic(message, DiagnosticSeverity::Information));
        }
        publish(uri.clone(), Some(buffer.version), diagnostics)?;
        buffers.entry(uri).and_modify(|buffer| {
            (buffer.mistakes, buffer.notation) = (Some(mistakes), result.ok().flatten());
        });
    }
    Ok(())
}

pub fn publish(uri: Uri, version: Option<i32>, diagnostics: Vec<Diagnostic>) -> Result {
    let params = PublishDiagnosticsParams::new(uri, version, diagnostics);
    notify("textDocument/publishDiagnostics", params)
}

fn check_input(file: SourceFile, lint: Lint, mistakes: &mut MistakeList) {
    if let Some(mistake) = file.find_file_mistake() {
        return mistakes.push(mistake);
    }
    file.items().for_each(|item| {
        item.report_errors(mistakes);
        item.report_lints(lint, mistakes);
        if let Some(expected) = item.outcome.and_then(|outcome| outcome.expected) {
            item.compare(Some(expected), mistakes);
        }
    });
}

/// Checks `text`, the answer file at `path`, against its input: the buffer if that is open, or
/// else the file. Returns the input's notation.
fn check_answer_file(
    buffers: &HashMap<Uri, Buffer>,
    path: &Path,
    text: &str,
    lint: Lint,
    mistakes: &mut MistakeList,
) -> Result<Option<Notation>> {
    let input_path = match find_input(path) {
        _ if text.len() > MAX_INPUT_BYTES => Err(MistakeKind::TooLarge),
        path => path.ok_or(MistakeKind::AnswersWithoutInput),
    };
    let Ok(input_path) = input_path.map_err(|kind| mistakes.push(kind.at(Span::default()))) else {
        return Ok(None);
    };
    let mut check = |input: SourceFile| {
        check_answers(&input, text, lint, mistakes);
        Ok(Some(input.notation()))
    };
    if let Some(input) = buffers
        .values()
        .find(|buffer| buffer.path.as_ref() == Some(&input_path))
    {
        return check(input.read_input(&input.text));
    }
    let target = Target::sized_file(input_path);
    let bytes = Bytes::read(&target).map_err(|error| CliError::read(target.name(), error))?;
    check(Source::decode(&target, &bytes).as_source_file(None))
}

/// A diagnostic at the start of the document.
fn create_diagnostic(message: String, severity: DiagnosticSeverity) -> Diagnostic {
    Diagnostic {
        severity: Some(severity),
        source: Some("ddart".into()),
        message: Message::String(message),
        ..Diagnostic::default()
    }
}

pub fn describe_mistake(buffer: &Buffer, lines: &LineIndex, mistake: &Mistake) -> Diagnostic {
    let code = mistake.kind.code();
    let wording = mistake.wording(&buffer.text, get_lang());
    let severity = if code.is_warning() {
        DiagnosticSeverity::Warning
    } else {
        DiagnosticSeverity::Error
    };
    let labels = wording.labels.into_iter().map(|label| {
        let location = Location::new(buffer.uri.clone(), lines.get_range(label.span));
        DiagnosticRelatedInformation::new(location, label.text)
    });
    Diagnostic {
        range: lines.get_range(mistake.span),
        code: Some(Code::String(code.to_string())),
        related_information: Some(labels.collect()),
        ..create_diagnostic(format!("{}\n{}", wording.message, wording.help), severity)
    }
}
