//! A text that is ready to be parsed, whole or in chunks.

use std::{iter, path::Path};

use super::{
    fast_path::detect_canonical_start,
    layout::Layout,
    parser::{is_count_line, is_trivia_line},
    preamble::detect_layout,
    table::{Delimiter, Table},
};
use crate::{
    MAX_INPUT_BYTES, Mistake, MistakeKind, Notation, Span,
    ddong::canonical::count_line,
    source::{chars::is_line_end, line_start, lines},
    syntax::{Input, canonical::ByteRule},
};

/// A text of games, or a chunk of one. It is parsed as it is iterated, in bounded memory.
///
/// ```
/// use ddart::{Answer, Notation, SourceFile};
///
/// let text = "1S2D*3T => 37\n".repeat(100_000);
/// let file = SourceFile::new(&text, Notation::Darts);
/// let answers = file.entries().filter_map(|entry| Some(entry.game?.answer()));
/// assert_eq!(answers.filter(|&answer| answer == Answer::Number(37)).count(), 100_000);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceFile<'a> {
    pub(super) text: &'a str,
    pub(super) layout: Layout,
    pub(super) span: Span,
}

impl<'a> SourceFile<'a> {
    /// A text in the given notation.
    pub fn new(text: &'a str, notation: Notation) -> Self {
        Self::named("", text, Some(notation))
    }

    /// The text of the file `name`. Without `notation`, the extension decides it, or else
    /// [`Notation::detect`]. A `.csv` or `.tsv` file is a table even if it has no header.
    pub fn named(name: &str, text: &'a str, notation: Option<Notation>) -> Self {
        let readable = if text.len() > MAX_INPUT_BYTES {
            ""
        } else {
            text
        };
        let notation = (notation.or_else(|| Notation::from_path(Path::new(name))))
            .unwrap_or_else(|| Notation::detect(readable));
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let mut layout = Layout::plain(notation, false);
        layout.is_table = ["csv", "tsv"]
            .iter()
            .any(|table| extension.eq_ignore_ascii_case(table));
        Self::with_layout(text, layout)
    }

    pub(super) fn with_layout(text: &'a str, mut layout: Layout) -> Self {
        let span = Span::new(
            0,
            if text.len() > MAX_INPUT_BYTES {
                0
            } else {
                text.len()
            },
        );
        if layout.is_table || !detect_canonical_start(&text[span], &layout) {
            layout = detect_layout(&text[span], layout);
        }
        Self { text, layout, span }
    }

    /// The whole text, also for a chunk. Every span is an offset into it.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The notation that the text is read in.
    pub fn notation(&self) -> Notation {
        self.layout.notation
    }

    /// The part of the text that this file or chunk covers.
    pub fn span(&self) -> Span {
        self.span
    }

    /// Whether the text is a table, which keeps its byte order mark when it is formatted.
    pub fn is_table(&self) -> bool {
        self.layout.is_table
    }

    /// The header of the column that is read as the answers, if it does not say so. Its numbers
    /// may be other data, such as points, so they should not be overwritten in bulk.
    pub fn unknown_answer_header(&self) -> Option<Span> {
        self.layout.table?.unknown_header
    }

    /// The mistake of a text that has no items to report it: one that is too large, or has no game.
    pub fn find_file_mistake(&self) -> Option<Mistake> {
        let kind = match self.text.len() {
            length if length > MAX_INPUT_BYTES => MistakeKind::TooLarge,
            length if length == self.layout.body_start => MistakeKind::Empty,
            _ => return None,
        };
        Some(kind.at(Span::EMPTY))
    }

    /// Splits the text into chunks of about `size` bytes, to be parsed in parallel. Their items,
    /// in order, are the items of the whole text.
    pub fn chunks(self, size: usize) -> impl Iterator<Item = Self> + Send {
        let get_chunk = move |start| {
            let end = self
                .find_chunk_end(start, size.max(1))
                .unwrap_or(self.span.end());
            Self {
                span: Span::new(start, end.min(self.span.end())),
                ..self
            }
        };
        iter::successors(Some(get_chunk(self.span.start())), move |last| {
            (last.span.end() < self.span.end()).then(|| get_chunk(last.span.end()))
        })
    }

    /// The start of an item at least `size` bytes after `start`, if enough is left for two chunks.
    fn find_chunk_end(&self, start: usize, size: usize) -> Option<usize> {
        if (self.span.end() - start) / 2 <= size {
            return None;
        }
        let find_line_after = |offset| Some(lines(self.text, offset).nth(1)?.start());
        let start = start.max(self.layout.body_start);
        match self.layout.table {
            None if self.layout.has_multiline_games() => {
                // Stray lines at the top belong to the first game, so a chunk has a count in it.
                let first_count = self.find_count_line(start)?;
                // Searching a long game for the next count would take as long as parsing it.
                let count = count_line().parse_inlined(&self.text.as_bytes()[first_count..]);
                let game_size = count.map_or(0, |(_, count)| count * "+5 *2\n".len());
                self.find_count_line(find_line_after(first_count + size.max(game_size))?)
            }
            Some(_) if self.layout.has_multiline_games() => None,
            Some(table) if table.delimiter != Delimiter::Bar => {
                self.skip_quoted_rows(&table, start, find_line_after(start + size)?)
            }
            _ => find_line_after(start + size),
        }
    }

    /// The start of the first line with a count, at or after the line start `offset`.
    fn find_count_line(&self, offset: usize) -> Option<usize> {
        let is_count = |line: &Span| is_count_line(Input::within(self.text, *line));
        Some(lines(self.text, offset).find(is_count)?.start())
    }

    /// Moves the line start `end` out of any quoted cell. A row starts at `start`.
    fn skip_quoted_rows(&self, table: &Table, mut start: usize, end: usize) -> Option<usize> {
        let rows = &self.text[start..end];
        let mut quoted_lines =
            rows[..rows.rfind('"').map_or(0, |index| index + 1)].rsplit(is_line_end);
        if let Some(line) = quoted_lines.find(|line| table.delimiter.closes_quotes(line)) {
            start = lines(self.text, Span::of(line, self.text).end())
                .nth(1)?
                .start();
        }
        while let Some(index) = self.text.get(start..end).and_then(|rows| rows.find('"')) {
            let row = Input::starting_at(self.text, line_start(self.text, start + index));
            start = if is_trivia_line(row, &self.layout) {
                lines(self.text, row.offset).nth(1)?.start()
            } else {
                table.record(row).ok()?.0.offset
            };
        }
        Some(start.max(end))
    }
}
