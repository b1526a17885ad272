//! The formats of a diagnostic.

use miette::{GraphicalReportHandler, GraphicalTheme};
use serde::Serialize;
use textwrap::{WordSeparator, WordSplitter};

use super::{github::format_annotation, json, streams::width};
use crate::args::Format;
use ddart::{Code, Error, Label, Lang, Mistake, Position, Span, escape::escape_control_chars};

/// How diagnostics and pages are shown.
#[derive(Clone, Copy)]
pub struct View {
    pub format: Format,
    pub lang: Lang,
    pub color: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    path: &'a str,
    #[serde(flatten)]
    range: LineRange,
    severity: &'a str,
    code: Code,
    message: String,
    help: String,
    replacement: Option<String>,
    labels: Vec<LocatedLabel>,
}

#[derive(Serialize)]
struct LocatedLabel {
    #[serde(flatten)]
    range: LineRange,
    text: String,
}

#[derive(Serialize)]
struct LineRange {
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

impl View {
    /// One diagnostic and its line end. `start` is where the mistake starts.
    pub fn diagnostic(self, mistake: Mistake, path: &str, text: &str, start: Position) -> String {
        let (code, Position { line, column, .. }) = (mistake.kind.code(), start);
        let severity = severity(code);
        let range = |span: Span| {
            let start = start.moved(text, span.start());
            let end = start.advanced(text, span.end());
            LineRange {
                line: start.line,
                column: start.column,
                end_line: end.line,
                end_column: end.column,
            }
        };
        if !matches!(self.format, Format::Short | Format::Github | Format::Json) {
            return self.draw(&Error::for_terminal(mistake, path, text, start, self.lang));
        }
        let wording = mistake.wording(text, self.lang);
        match self.format {
            Format::Short => {
                let (path, message) = (escape_control_chars(path), wording.message);
                format!("{path}:{line}:{column}: {severity}[{code}]: {message}\n")
            }
            Format::Github => {
                let end = start.advanced(text, mistake.span.end());
                format_annotation(severity, code, path, start..end, &wording)
            }
            _ => {
                let locate_label = |Label { span, text, .. }| LocatedLabel {
                    range: range(span),
                    text,
                };
                json::format_line(&Report {
                    path,
                    range: range(mistake.span),
                    severity,
                    code,
                    message: wording.message,
                    help: wording.help,
                    replacement: mistake.replacement,
                    labels: wording.labels.into_iter().map(locate_label).collect(),
                })
            }
        }
    }

    pub fn draw(self, error: &Error) -> String {
        let theme = if self.color {
            GraphicalTheme::unicode
        } else {
            GraphicalTheme::unicode_nocolor
        };
        let handler = GraphicalReportHandler::new_themed(theme())
            .with_width(width())
            // Korean would otherwise wrap inside words.
            .with_word_separator(WordSeparator::AsciiSpace)
            .with_word_splitter(WordSplitter::NoHyphenation)
            .with_break_words(false);
        let mut report = String::new();
        // Writing to a string cannot fail, and the window holds every label.
        let _ = handler.render_report(&mut report, error);
        // miette heads a report with the bare code and an empty line. rustc's heading says more.
        let code = error.mistake().kind.code();
        let heading = format!("{}[{code}]", severity(code));
        report
            .replacen(code.name(), &heading, 1)
            .replacen("\n\n", "\n", 1)
            + "\n"
    }
}

fn severity(code: Code) -> &'static str {
    if code.is_warning() {
        "warning"
    } else {
        "error"
    }
}
