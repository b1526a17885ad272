//! A document that is open in the editor.

use std::path::{Path, PathBuf};

use ddart::{AnswerFile, Mistake, Notation, SourceFile};
use gen_lsp_types::{Range, TextDocumentItem, Uri};
use percent_encoding::percent_decode_str;
use serde::Deserialize;

use super::positions::{Encoding, LineIndex};
use crate::input::is_answer_name;

/// An edit. `TextDocumentContentChangeEvent` would read one with a malformed range as the whole text.
#[derive(Deserialize)]
pub struct Change {
    range: Option<Range>,
    text: String,
}

pub struct Buffer {
    pub uri: Uri,
    /// `None` unless `uri` is a `file:` URI.
    pub path: Option<PathBuf>,
    pub version: i32,
    pub text: String,
    /// `None` if the text decides it. An answer file has its input's, as last diagnosed.
    pub notation: Option<Notation>,
    /// The mistakes that were published last. `None` if they are out of date.
    pub mistakes: Option<Vec<Mistake>>,
    encoding: Encoding,
}

impl Buffer {
    pub fn new(item: TextDocumentItem, encoding: Encoding) -> Self {
        let path = parse_file_uri(&item.uri.0);
        let notation = path.as_deref().and_then(Notation::from_path);
        Self {
            notation: notation.or_else(|| String::from(item.language_id).parse().ok()),
            uri: item.uri,
            path,
            version: item.version,
            text: item.text,
            mistakes: None,
            encoding,
        }
    }

    pub fn apply_change(&mut self, change: Change) {
        match change.range {
            None => self.text = change.text,
            Some(range) => {
                let span = self.index_lines().get_span(range);
                self.text.replace_range(span.range(), &change.text);
            }
        }
        self.mistakes = None;
    }

    pub fn index_lines(&self) -> LineIndex<'_> {
        LineIndex::new(&self.text, self.encoding)
    }

    /// Its path, if it is an answer file.
    pub fn get_answer_path(&self) -> Option<&Path> {
        self.path.as_deref().filter(|path| is_answer_name(path))
    }

    /// `None` if it is an answer file.
    pub fn as_input(&self) -> Option<SourceFile<'_>> {
        self.get_answer_path()
            .is_none()
            .then(|| self.read_input(&self.text))
    }

    /// Reads `text` as a version of this input.
    pub fn read_input<'a>(&self, text: &'a str) -> SourceFile<'a> {
        SourceFile::named(&self.uri.0, text, self.notation)
    }

    /// Reads `text` as a version of this answer file.
    pub fn read_answers<'a>(&self, text: &'a str) -> AnswerFile<'a> {
        // Every dart answer is a ddong answer too.
        AnswerFile {
            text,
            notation: self.notation.unwrap_or(Notation::Ddong),
        }
    }
}

/// The path of `file:///home/a%20b`, or on Windows `file:///c%3A/a` or `file://server/share/a`.
fn parse_file_uri(uri: &str) -> Option<PathBuf> {
    let rest = percent_decode_str(uri.strip_prefix("file:")?)
        .decode_utf8()
        .ok()?;
    let local_path = (rest.strip_prefix("//")).map(|rest| rest.trim_prefix("localhost"));
    let path = local_path
        .filter(|path| path.starts_with('/'))
        .unwrap_or(&rest);
    let has_drive = cfg!(windows) && path.get(2..3) == Some(":");
    Some(path.trim_prefix(if has_drive { "/" } else { "" }).into())
}
