//! A page on a terminal.

use std::iter;

use comfy_table::{ContentArrangement, Table, presets};
use ddart::teach::{Block, Page};
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::{diagnostics::View, streams::width};
use crate::args::Format;

impl View {
    pub fn page(self, page: &Page) -> String {
        let mut output = String::new();
        self.write_page(page, &mut output);
        output
    }

    pub fn write_page(self, page: &Page, output: &mut String) {
        page.render(output, |block, output| match block {
            _ if self.format == Format::Markdown => block.write_markdown(output),
            Block::Heading(text) => {
                let text_width = push_plain_text(output, text);
                output.push('\n');
                push_repeated(output, "─", text_width.min(width()));
            }
            Block::Paragraph(text) | Block::CommandHint(text) => {
                let options = Options::new(width() - 2)
                    .word_separator(WordSeparator::AsciiSpace)
                    .word_splitter(WordSplitter::NoHyphenation)
                    .break_words(false);
                output.push_str(&textwrap::fill(text, options));
            }
            Block::Code(text) => output.push_str(&textwrap::indent(text, "    ")),
            Block::Table(rows) => {
                if write_unwrapped_table(output, rows, width()).is_none() {
                    output.push_str(&format_wrapped_table(rows, width()));
                }
            }
            Block::Report(error) => output.push_str(self.draw(error).trim_end()),
        });
    }
}

/// Appends `text` without its backticks, and returns the width of that in columns.
fn push_plain_text(output: &mut String, text: &str) -> usize {
    let start = output.len();
    output.extend(text.split('`'));
    match &output[start..] {
        text if text.is_ascii() => text.len(),
        text => text.width(),
    }
}

/// Appends `text` `count` times, doubling the length of each copy.
fn push_repeated(output: &mut String, text: &str, count: usize) {
    let (start, end) = (output.len(), output.len() + text.len() * count);
    output.extend((count > 0).then_some(text));
    while output.len() < end {
        output.extend_from_within(start..output.len().min(start + end - output.len()));
    }
}

fn format_wrapped_table(rows: &[Vec<String>], max_width: usize) -> String {
    let strip = |row: &Vec<String>| Vec::from_iter(row.iter().map(|cell| cell.replace('`', "")));
    Table::new()
        .load_style(presets::UTF8_BORDERS_ONLY)
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(max_width as u16)
        .set_header(strip(&rows[0]))
        .add_rows(rows[1..].iter().map(strip))
        .to_string()
}

/// Appends what `format_wrapped_table` returns, if no cell needs a second line. comfy-table
/// allocates several times for each cell, which was half the time of `explain`.
fn write_unwrapped_table(
    output: &mut String,
    rows: &[Vec<String>],
    max_width: usize,
) -> Option<()> {
    let column_count = rows[0].len();
    let (mut texts, mut column_widths) = (String::with_capacity(512), vec![1; column_count]);
    let mut cells = Vec::with_capacity(rows.len() * column_count);
    for (cell, column) in rows.iter().flatten().zip((0..column_count).cycle()) {
        let (start, cell_width) = (texts.len(), push_plain_text(&mut texts, cell));
        cells.push((start..texts.len(), cell_width));
        column_widths[column] = cell_width.max(column_widths[column]);
    }
    let inner_width = column_widths.iter().sum::<usize>() + 3 * column_count - 1;
    let is_rectangular = rows.len() > 1 && rows.iter().all(|row| row.len() == column_count);
    (is_rectangular && inner_width + 2 <= max_width && !texts.contains('\n')).then_some(())?;

    let push_border = |output: &mut String, [left, middle, right]: [&str; 3]| {
        output.push_str(left);
        push_repeated(output, middle, inner_width);
        output.push_str(right);
    };
    push_border(output, ["┌", "─", "┐\n"]);
    for (index, row) in cells.chunks(column_count).enumerate() {
        output.push_str("│ ");
        for ((range, cell_width), column_width) in row.iter().zip(&column_widths) {
            output.push_str(&texts[range.clone()]);
            output.extend(iter::repeat_n(' ', column_width - cell_width + 3));
        }
        output.truncate(output.len() - 2);
        output.push_str("│\n");
        if index == 0 {
            push_border(output, ["╞", "═", "╡\n"]);
        }
    }
    push_border(output, ["└", "─", "┘"]);
    Some(())
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn unwrapped_table_equals_wrapped_table(
            rows in (1..5_usize).prop_flat_map(|count| vec(vec("[a `×한👍]{0,14}", count), 2..5)),
            max_width in 40..80_usize,
        ) {
            let mut output = String::new();
            if write_unwrapped_table(&mut output, &rows, max_width).is_some() {
                prop_assert_eq!(output, format_wrapped_table(&rows, max_width));
            } else {
                prop_assert!(format_wrapped_table(&rows, 999).lines().next().unwrap().width() > max_width);
            }
        }
    }
}
