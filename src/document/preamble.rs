//! Reads the top of a file: its headings, and the header and first rows of any table.

use nom::combinator::eof;

use super::{
    layout::Layout,
    parser::{is_trivia_line, skip_trivia},
    skipped::{has_answer, is_answer_like, is_heading},
    table::{Delimiter, Record, assign_roles, has_known_name},
};
use crate::{
    Notation, Span,
    darts::parse::dart_game,
    ddong::parse::count,
    source::chars::is_line_end,
    syntax::{Input, blanks, line_text, padding, rest_of_line, symbol},
};

/// The roles of the columns come from this many rows. Every row is checked against them.
const MAX_SAMPLE_ROWS: usize = 256;
/// A header is at most this many lines above the first row, not counting empty ones.
const MAX_HEADER_DISTANCE: usize = 32;

/// Completes `layout` for `text`. `layout.is_table` says whether the file name declares a table.
pub fn detect_layout(text: &str, mut layout: Layout) -> Layout {
    let first_line = skip_trivia(text.into(), &layout);
    let mut body = first_line;
    while let Ok((rest, line)) = line_text(body)
        && is_heading_line(line, &layout)
    {
        body = skip_trivia(rest, &layout);
    }
    // With nothing under them, headings are stray text.
    let has_content = !body.text.is_empty();
    layout.body_start = if has_content {
        body.offset
    } else {
        first_line.offset
    };
    if has_content {
        let candidates = Delimiter::ALL
            .into_iter()
            .filter_map(|delimiter| detect_table(text, delimiter, layout));
        // A delimiter that only occurs inside notes gives no columns.
        let rank = |candidate: &Layout| (candidate.table.is_none(), !candidate.is_table);
        layout = candidates.min_by_key(rank).unwrap_or(layout);
    }
    layout.has_heading = first_line.offset < layout.body_start;
    layout
}

fn is_heading_line(line: Input, layout: &Layout) -> bool {
    let is_content = match layout.notation {
        _ if layout.is_answer_file => has_answer(line),
        Notation::Darts => false,
        Notation::Ddong => line.starts_with((padding, count, rest_of_line)),
    };
    !is_content && is_heading(line, layout.notation)
}

/// The layout of `text` if `delimiter` splits its first rows, or else `None`.
fn detect_table(text: &str, delimiter: Delimiter, mut layout: Layout) -> Option<Layout> {
    let above = split_lines_above(text, delimiter, &layout);
    let has_number = |cells: &[Input]| cells.iter().any(|&cell| is_answer_like(cell));
    let header_index = (above.iter().position(|(_, cells)| has_known_name(cells)))
        .or_else(|| above.iter().position(|(_, cells)| !has_number(cells)));
    let header = header_index.map_or(&[][..], |index| &above[index].1);

    let (_, first_line) = line_text(Input::starting_at(text, layout.body_start)).ok()?;
    if header.is_empty() && !layout.is_table && !first_line.text.contains(delimiter.as_char()) {
        return None;
    }
    let rows = sample_rows(text, delimiter, &layout);
    let split_count = rows.iter().filter(|cells| cells.len() > 1).count();
    let has_border = delimiter == Delimiter::Bar && first_line.starts_with((blanks, symbol('|')));
    let is_split = match header {
        [] => split_count == rows.len() || layout.is_table && split_count > 0,
        // Unsplit ddong lines below a title such as `Week 1, with answers` are one game's turns.
        _ => split_count > 0 || has_known_name(header) && !layout.has_multiline_games(),
    };
    if !is_split && !has_border {
        return None;
    }
    // Below the header, a line of words with a number in a cell is a row that lost its game.
    let below_header = &above[..header_index.unwrap_or(above.len())];
    if let Some((row, _)) = below_header.iter().rfind(|(_, cells)| has_number(cells)) {
        layout.body_start = row.offset;
    }

    let game = (!layout.is_answer_file).then_some(layout.notation);
    let table = assign_roles(delimiter, header, &rows, game);
    let is_declared = !header.is_empty() || layout.is_table || has_border;
    layout.table = table.filter(|table| {
        // With no header, `1S2D3T,32` is a game and its answer, and `1S,2D,3T` is a padded game.
        let has_game = |cells: &Vec<Input>| {
            (cells.get(table.key_column))
                .is_some_and(|cell| cell.trim().starts_with((dart_game, eof)))
        };
        let has_more_than_answer = |cells: &Vec<Input>| {
            table.key_column > 0
                || cells
                    .iter()
                    .skip(2)
                    .any(|cell| !cell.trim().text.is_empty())
        };
        !header.is_empty()
            || rows.iter().any(has_game) && (is_declared || rows.iter().any(has_more_than_answer))
    });
    if let Some(table) = &layout.table {
        // Without the columns, a first row such as `| #1S2D3T | 32 |` was taken for a comment.
        let rows = list_lines_above(text, layout.body_start);
        let first_row = rows.filter(|&line| table.is_row_with_hash(line)).last();
        layout.body_start = first_row.map_or(layout.body_start, |row| row.offset);
    }
    layout.is_table = layout.table.is_some() || is_declared;
    Some(layout)
}

/// The last few lines before `offset`, nearest first.
fn list_lines_above(text: &str, offset: usize) -> impl Iterator<Item = Input<'_>> {
    let lines = text[..offset].rsplit(is_line_end);
    let lines = lines.map(|line| Input::within(text, Span::of(line, text)));
    lines
        .filter(|line| !line.trim().text.is_empty())
        .take(MAX_HEADER_DISTANCE)
}

/// The lines above the first row that could be a header or a row, nearest first.
fn split_lines_above<'a>(text: &'a str, delimiter: Delimiter, layout: &Layout) -> Vec<Record<'a>> {
    list_lines_above(text, layout.body_start)
        .filter_map(|line| {
            let (_, (row, cells)) = delimiter.record(line).ok()?;
            // `#,game,answer` is a header, though it looks like a comment.
            let is_content = !is_trivia_line(line, layout) || cells.first()?.trim().text == "#";
            (cells.len() > 1 && is_content).then_some((row, cells))
        })
        .collect()
}

fn sample_rows<'a>(text: &'a str, delimiter: Delimiter, layout: &Layout) -> Vec<Vec<Input<'a>>> {
    let (mut rows, mut input) = (Vec::new(), Input::starting_at(text, layout.body_start));
    while rows.len() < MAX_SAMPLE_ROWS
        && !input.text.is_empty()
        && let Ok((rest, (_, cells))) = delimiter.record(input)
    {
        rows.push(cells);
        input = skip_trivia(rest, layout);
    }
    rows
}
