//! A page of text as data, for a front end to draw.

use crate::Error;

/// One part of a page. Notation inside a text stands in backticks.
#[derive(Clone, Debug)]
pub enum Block {
    /// A title.
    Heading(String),
    /// Prose, to be wrapped.
    Paragraph(String),
    /// Prose that only a user of the command line needs.
    CommandHint(String),
    /// Lines shown as they are.
    Code(String),
    /// Rows of cells. The first row is the header.
    Table(Vec<Vec<String>>),
    /// A diagnostic.
    Report(Error),
}

/// Blocks, one under another.
#[derive(Clone, Debug, Default)]
pub struct Page(pub Vec<Block>);

impl Page {
    /// Adds a paragraph, if there is one.
    pub fn say(&mut self, text: impl Into<Option<String>>) {
        self.0.extend(text.into().map(Block::Paragraph));
    }

    /// Adds a hint about the command line, if there is one.
    pub(crate) fn hint(&mut self, text: impl Into<Option<String>>) {
        self.0.extend(text.into().map(Block::CommandHint));
    }

    /// The page as Markdown.
    pub fn markdown(&self) -> String {
        let mut output = String::new();
        self.render(&mut output, Block::write_markdown);
        output
    }

    /// Appends each block to `output` with `write_block`, and a line end. An empty line separates them.
    pub fn render(&self, output: &mut String, write_block: impl Fn(&Block, &mut String)) {
        for (index, block) in self.0.iter().enumerate() {
            output.extend((index > 0).then_some('\n'));
            write_block(block, output);
            output.push('\n');
        }
    }
}

impl Block {
    /// Appends the block to `output` as Markdown, with no line end after it.
    pub fn write_markdown(&self, output: &mut String) {
        match self {
            Self::Heading(text) => output.extend(["## ", text]),
            Self::Paragraph(text) | Self::CommandHint(text) => output.push_str(text),
            Self::Code(text) => {
                // A longer fence than any in `text` keeps a file name from ending the block.
                let tail = text.find('`').map_or("", |start| &text[start..]);
                let longest_run = tail.split(|character| character != '`').map(str::len).max();
                let fence = "`".repeat(longest_run.unwrap_or(0).max(2) + 1);
                output.extend([&fence, "text\n", text, "\n", &fence]);
            }
            Self::Table(rows) => {
                for (index, row) in rows.iter().enumerate() {
                    output.push_str(if index == 0 { "|" } else { "\n|" });
                    row.iter().for_each(|cell| output.extend([" ", cell, " |"]));
                    if index == 0 {
                        output.push_str("\n|");
                        output.extend(row.iter().map(|_| "---|"));
                    }
                }
            }
            Self::Report(error) => output.push_str(&format!("> {error}")),
        }
    }
}
