//! Lines and columns, computed only for output.

use std::iter;

use memchr::{memchr2, memrchr2};
use serde::Serialize;

use super::Span;

/// A position in a text. Lines and columns start at 1, and columns count characters.
///
/// ```
/// let position = ddart::Position::START.advanced("1S2D3T\r\n１Ｓ2X3T", 15);
/// assert_eq!((position.line, position.column), (2, 4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Position {
    /// The byte offset.
    pub offset: usize,
    /// The line. LF, CRLF and CR each end one.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Position {
    /// The start of any text.
    pub const START: Self = Self {
        offset: 0,
        line: 1,
        column: 1,
    };

    /// The position of a later offset. It reads only the text between the two, so a walk
    /// through a file stays linear. An offset that is earlier, or past the end, is not moved to.
    #[inline]
    pub fn advanced(self, text: &str, offset: usize) -> Self {
        let Some(passed) = text.as_bytes().get(self.offset..offset) else {
            return self;
        };
        let (column, on_line) = match passed
            .iter()
            .rposition(|byte| matches!(byte, b'\n' | b'\r'))
        {
            Some(end) => (1, &passed[end + 1..]),
            None => (self.column, passed),
        };
        let is_first_byte = |byte: &&u8| !matches!(byte, 0x80..=0xbf);
        Self {
            offset,
            line: self.line + count_line_ends(text, self.offset, offset),
            column: column + on_line.iter().filter(is_first_byte).count(),
        }
    }

    /// The position of any offset in the text, earlier or later.
    #[inline]
    pub fn moved(self, text: &str, offset: usize) -> Self {
        if offset >= self.offset || self.offset > text.len() {
            return self.advanced(text, offset);
        }
        let start = line_start(text, offset);
        let line = self.line - count_line_ends(text, start, self.offset);
        Self {
            offset: start,
            line,
            column: 1,
        }
        .advanced(text, offset)
    }
}

/// How many lines end between two offsets.
///
/// Most ranges are one short line, for which a call to memchr costs more than the search.
#[inline]
pub fn count_line_ends(text: &str, from: usize, to: usize) -> usize {
    let bytes = text.as_bytes();
    let is_end = |byte, next| (byte == b'\n') | (byte == b'\r') & (next != b'\n');
    let Some((&last, others)) = bytes[from..to].split_last() else {
        return 0;
    };
    // A sum that fits in a byte is taken many bytes at a time.
    let chunks = iter::zip(others.chunks(128), bytes[from + 1..to].chunks(128));
    let counts = chunks.map(|(bytes, nexts)| {
        let ends = iter::zip(bytes, nexts).map(|(&byte, &next)| u8::from(is_end(byte, next)));
        usize::from(ends.sum::<u8>())
    });
    counts.sum::<usize>() + usize::from(is_end(last, *bytes.get(to).unwrap_or(&0)))
}

/// Returns the offset at which the line that contains `offset` starts.
pub fn line_start(text: &str, offset: usize) -> usize {
    memrchr2(b'\n', b'\r', &text.as_bytes()[..offset]).map_or(0, |end| end + 1)
}

/// Each line from an offset on, without its line end. The first may be the rest of a line.
pub fn lines(text: &str, mut start: usize) -> impl Iterator<Item = Span> {
    iter::from_fn(move || {
        let rest = text
            .as_bytes()
            .get(start..)
            .filter(|rest| !rest.is_empty())?;
        let length = memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let line = Span::new(start, start + length);
        start += length + 1 + usize::from(rest[length..].starts_with(b"\r\n"));
        Some(line)
    })
}
