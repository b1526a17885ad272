//! Converts between byte offsets and the protocol's positions.

use std::cell::Cell;

use ddart::Span;
use gen_lsp_types::{Position, Range, TextEdit};
use serde::{Deserialize, Serialize};

/// The unit in which a position counts the characters of its line.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub enum Encoding {
    #[serde(rename = "utf-8")]
    Utf8,
    #[default]
    #[serde(rename = "utf-16")]
    Utf16,
    #[serde(rename = "utf-32")]
    Utf32,
}

impl Encoding {
    fn count_units(self, character: char) -> usize {
        match self {
            Self::Utf8 => character.len_utf8(),
            Self::Utf16 => character.len_utf16(),
            Self::Utf32 => 1,
        }
    }
}

pub struct LineIndex<'a> {
    text: &'a str,
    encoding: Encoding,
    line_starts: Vec<usize>,
    /// The last conversion. The next one counts from it, which keeps a long line linear.
    last: Cell<(usize, Position)>,
}

impl<'a> LineIndex<'a> {
    pub fn new(text: &'a str, encoding: Encoding) -> Self {
        let line_ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes());
        let line_ends = line_ends.filter(|&index| !text[index..].starts_with("\r\n"));
        Self {
            text,
            encoding,
            line_starts: [0]
                .into_iter()
                .chain(line_ends.map(|index| index + 1))
                .collect(),
            last: Cell::default(),
        }
    }

    pub fn get_position(&self, offset: usize) -> Position {
        let measure = |text: &str| {
            let unit_counts = text
                .chars()
                .map(|character| self.encoding.count_units(character));
            unit_counts.sum::<usize>() as u32
        };
        let line = self.line_starts.partition_point(|&start| start <= offset) - 1;
        let (last_offset, last) = self.last.get();
        let character = if last.line as usize != line {
            measure(&self.text[self.line_starts[line]..offset])
        } else if last_offset <= offset {
            last.character + measure(&self.text[last_offset..offset])
        } else {
            last.character - measure(&self.text[offset..last_offset])
        };
        let position = Position::new(line as u32, character);
        self.last.set((offset, position));
        position
    }

    pub fn get_range(&self, span: Span) -> Range {
        Range::new(
            self.get_position(span.start()),
            self.get_position(span.end()),
        )
    }

    /// A position past the end of its line, or of the text, is at that end. One inside a character
    /// is at its start.
    pub fn get_offset(&self, position: Position) -> usize {
        let Some(&start) = self.line_starts.get(position.line as usize) else {
            return self.text.len();
        };
        let mut unit_count = 0;
        let index = self.text[start..].find(|character| {
            unit_count += self.encoding.count_units(character);
            unit_count > position.character as usize || matches!(character, '\n' | '\r')
        });
        index.map_or(self.text.len(), |index| start + index)
    }

    pub fn get_span(&self, range: Range) -> Span {
        Span::new(self.get_offset(range.start), self.get_offset(range.end))
    }

    pub fn create_edit(&self, span: Span, new_text: &str) -> TextEdit {
        TextEdit::new(self.get_range(span), new_text.to_owned())
    }

    /// The edit that turns the text into `new_text`, if they differ. It leaves out the lines that
    /// they share at each end, so that a cursor there stays.
    pub fn diff(&self, new_text: &str) -> Option<TextEdit> {
        let split = |text| str::split_inclusive(text, '\n');
        let measure = |(old, new): (&str, &str)| (old == new).then_some(old.len());
        let prefix_length: usize = split(self.text)
            .zip(split(new_text))
            .map_while(measure)
            .sum();
        let (old, new) = (&self.text[prefix_length..], &new_text[prefix_length..]);
        let suffix_length: usize = split(old)
            .rev()
            .zip(split(new).rev())
            .map_while(measure)
            .sum();
        let span = Span::new(prefix_length, self.text.len() - suffix_length);
        (old != new).then(|| self.create_edit(span, &new[..new.len() - suffix_length]))
    }
}

/// Whether two spans overlap or touch.
pub fn intersects(first: Span, second: Span) -> bool {
    first.start() <= second.end() && second.start() <= first.end()
}
