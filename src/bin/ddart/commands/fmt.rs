//! `ddart fmt`: rewrite inputs in canonical spelling.

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use ddart::{
    MistakeKind, MistakeList, Notation, Span,
    escape::{escape_chars, escape_control_chars, needs_escaping},
};
use encoding_rs::{UTF_16BE, UTF_16LE};
use similar::TextDiff;

use crate::{
    app::App,
    args::{Format, Inputs},
    batch::{Batch, Job},
    error::{ExitStatus, Result},
    input::{Origin, Source, is_answer_name},
    messages,
    output::{Previous, write_file},
};

/// For a larger file, `--check` prints the name and no diff.
const MAX_DIFF_SIZE: usize = 1 << 20;

pub fn fmt(app: &App, inputs: &Inputs, is_check: bool) -> Result {
    let mut batch = Batch::new(app, inputs)?;
    batch.inputs.pair_answer_files();
    if !is_check {
        batch.prepare_to_write();
    }
    batch.for_each_file(|job, source, file| {
        let is_answer_file = match &source.target.origin {
            Origin::Stdin(Some(name)) => is_answer_name(name),
            origin => matches!(origin, Origin::OrphanAnswers(_)),
        };
        if is_answer_file {
            // Every dart answer is a ddong answer too.
            return format_answer_file(job, source, Notation::Ddong, is_check);
        }
        let mut mistakes = job.create_mistake_list();
        let text = file.format(&mut mistakes);
        let formatted = text.map(|text| (text, file.is_table()));
        write_formatted(job, source, formatted, mistakes, is_check)?;
        let mut answer_files = source.target.answer_files.iter();
        answer_files.try_for_each(|target| {
            job.with_source(target, |job, source| {
                format_answer_file(job, source, file.notation(), is_check)
            })
        })
    })?;
    Ok(())
}

fn format_answer_file(
    job: &mut Job,
    source: &Source,
    notation: Notation,
    is_check: bool,
) -> Result {
    let (file, mut mistakes) = (source.as_answer_file(notation), job.create_mistake_list());
    mistakes.extend(file.answers().filter_map(Result::err));
    let formatted = (mistakes.error_count == 0).then(|| (file.formatted(), file.is_table()));
    write_formatted(job, source, formatted, mistakes, is_check)
}

/// `formatted` is the canonical text and whether it is a table, or `None` if there are `mistakes`.
fn write_formatted(
    job: &mut Job,
    source: &Source,
    formatted: Option<(String, bool)>,
    mut mistakes: MistakeList,
    is_check: bool,
) -> Result {
    job.output.tally.bytes += source.bytes.len() as u64;
    let Some((text, is_table)) = formatted else {
        return job.report(source, mistakes);
    };
    // Undecoded bytes in a comment are harmless to read, but writing would destroy them.
    if source.has_undecoded_bytes {
        let start = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let span = Span::new(start, source.text.ceil_char_boundary(start + 1));
        mistakes.push(MistakeKind::Encoding.at(span));
        return job.report(source, mistakes);
    }

    let is_changed = if is_table {
        text != source.text
    } else {
        text.as_bytes() != source.bytes
    };
    let name = escape_control_chars(&source.name);
    match source.target.path() {
        _ if is_check && is_changed => {
            job.context.app.raise_status(ExitStatus::Failure);
            job.print_status(messages::would_format(&name))?;
            if job.format == Format::Human && source.text.len() <= MAX_DIFF_SIZE {
                let drops_mark = !is_table && !source.byte_order_mark().is_empty();
                let old_text = [if drops_mark { "\u{feff}" } else { "" }, &source.text].concat();
                job.write(format_diff(&name, &old_text, &text))?;
            }
        }
        _ if is_check => {}
        None if io::stdout().is_terminal() => {
            let is_unsafe =
                |character| !matches!(character, '\n' | '\t') && needs_escaping(character);
            job.write(escape_chars(&text.replace("\r\n", "\n"), is_unsafe))?;
        }
        None => job.write(encode_text(text, source, is_table))?,
        Some(path) if is_changed => {
            let bytes = encode_text(text, source, is_table);
            let result = write_file(path, Previous::Contents(source.bytes), [bytes]);
            if job.report_error(result).is_some() {
                job.print_status(messages::formatted(name))?;
            }
        }
        Some(_) => {}
    }
    job.flush_if_full()
}

/// A table keeps its encoding and its byte order mark, which Excel needs. Other text is UTF-8.
fn encode_text(text: String, source: &Source, is_table: bool) -> Vec<u8> {
    let mark = source.byte_order_mark();
    let encode_utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        mark.iter()
            .copied()
            .chain(text.encode_utf16().flat_map(to_bytes))
            .collect()
    };
    match source.encoding {
        _ if !is_table || mark.is_empty() => text.into(),
        encoding if encoding == UTF_16LE => encode_utf16(u16::to_le_bytes),
        encoding if encoding == UTF_16BE => encode_utf16(u16::to_be_bytes),
        _ => [mark, text.as_bytes()].concat(),
    }
}

/// A unified diff, with control characters escaped.
fn format_diff(name: &str, old_text: &str, new_text: &str) -> String {
    let diff = TextDiff::configure()
        .timeout(Duration::from_secs(1))
        .diff_lines(old_text, new_text);
    let diff = diff.unified_diff().header(name, name).to_string();
    // A line that ends in a lone CR gets an LF too, since the CR is escaped.
    let diff = diff.replace("\r\n", "\r").replace('\r', "\r\n");
    escape_chars(&diff, |character| {
        character != '\n' && needs_escaping(character)
    })
}
