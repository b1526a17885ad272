//! Splits a row into cells with spans.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use nom::Input as _;

use crate::{
    Span,
    source::chars::is_blank,
    syntax::{Input, ParseResult, line_end, line_text},
};

/// In a wider row, the last of these cells holds the rest of the row.
pub const MAX_COLUMNS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimiter {
    Tab,
    Semicolon,
    Comma,
    /// Markdown.
    Bar,
}

/// A row without its line end, and its cells. A cell includes its quotes and padding.
pub type Record<'a> = (Input<'a>, Vec<Input<'a>>);

thread_local! {
    /// A reader for each CSV delimiter. Building one takes far longer than splitting a row.
    static READERS: RefCell<[Reader; 3]> = RefCell::new(
        [Delimiter::Tab, Delimiter::Semicolon, Delimiter::Comma]
            .map(|delimiter| ReaderBuilder::new().delimiter(delimiter.as_char() as u8).build()),
    );
}

impl Delimiter {
    /// From the least likely to occur inside a cell to the most.
    pub const ALL: [Self; 4] = [Self::Tab, Self::Bar, Self::Semicolon, Self::Comma];

    pub fn as_char(self) -> char {
        match self {
            Self::Tab => '\t',
            Self::Semicolon => ';',
            Self::Comma => ',',
            Self::Bar => '|',
        }
    }

    /// The next row, which must not be an empty line. A quoted cell may span lines.
    pub fn record(self, input: Input) -> ParseResult<Record> {
        let mut cells: Vec<Input> = Vec::new();
        let push = |cell: Input<'_>| match cells.get_mut(MAX_COLUMNS - 1) {
            Some(last) => *last = input.slice(last.span().to(cell.span())),
            None => cells.push(input.slice(cell.span())),
        };
        let (rest, row) = match self {
            Self::Bar => line_text(input).inspect(|&(_, row)| split_at_bars(row, push))?,
            _ => READERS
                .with_borrow_mut(|readers| split_csv(&mut readers[self as usize], input, push)),
        };
        Ok((line_end(rest)?.0, (row, cells)))
    }

    /// Whether `line` ends outside quotes, whether or not it starts inside them: its last unpaired
    /// quote follows other text, so it cannot open a cell.
    pub fn closes_quotes(self, line: &str) -> bool {
        let unpaired = line.replace("\"\"", "");
        let before_last = unpaired.rsplit_once('"').map(|(before, _)| before);
        before_last.is_some_and(|before| {
            before.ends_with(|last| last != self.as_char() && last != '\u{feff}')
        })
    }
}

/// Returns the rest of `input` from the line end on, and the row.
fn split_csv<'a>(
    reader: &mut Reader,
    input: Input<'a>,
    mut visit: impl FnMut(Input<'a>),
) -> (Input<'a>, Input<'a>) {
    reader.reset();
    let (mut cell_start, mut offset, mut unquoted) = (0, 0, [0; 64]);
    loop {
        let (result, read_count, _) =
            reader.read_field(&input.text.as_bytes()[offset..], &mut unquoted);
        offset += read_count;
        let is_last = match result {
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::End => true,
        };
        // The reader consumes the delimiter or the line end, except at the end of the text.
        let cell_end = offset - usize::from(read_count > 0);
        visit(input.take(cell_end).take_from(cell_start));
        if is_last {
            return input.take_split(cell_end);
        }
        cell_start = offset;
    }
}

/// Splits at each bar that is not escaped. A bar at either end of the row is a border.
fn split_at_bars<'a>(row: Input<'a>, mut visit: impl FnMut(Input<'a>)) {
    let bars = row.text.match_indices('|').map(|(index, _)| index);
    let bars = bars.filter(|&index| !row.text[..index].ends_with('\\'));
    let mut start = 0;
    for end in bars.chain([row.text.len()]) {
        let cell = row.slice(Span::new(row.offset + start, row.offset + end));
        let is_outside_border = start == 0 || end == row.text.len();
        if !(is_outside_border && cell.text.chars().all(is_blank)) {
            visit(cell);
        }
        start = end + 1;
    }
}
