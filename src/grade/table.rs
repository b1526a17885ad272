//! Submissions that are tables with a header: a form's export, or a spreadsheet of answers.

use std::{collections::HashMap, iter};

use nom::{
    Parser,
    combinator::eof,
    sequence::{delimited, terminated},
};

use super::{
    Key,
    line::{Citation, normalize_line, question_number, split_game},
    reply::{Reply, answer_label, read_reply},
    submission::Submission,
    text::read_lines,
};
use crate::{
    Position,
    source::chars::is_line_end,
    syntax::{Input, digits, padding, parse_digits},
};

const DELIMITERS: [u8; 4] = *b"\t,;|";
/// A header is among this many rows at the top.
const MAX_HEADER_INDEX: usize = 5;
/// What heads a column that identifies the student, the best first.
const NAME_WORDS: [&str; 6] = ["이름", "성명", "name", "학번", "이메일", "email"];
/// Of several columns for one question, those with these words are not the student's answer.
const GRADING_WORDS: [&str; 10] = [
    "정답", "점수", "의견", "correct", "expected", "right", "key", "score", "point", "feedback",
];
/// Of several columns of answers, the one with such a word is the student's.
const STUDENT_WORDS: [&str; 5] = ["학생", "제출", "내 ", "student", "my "];

struct Row<'a> {
    cells: Vec<String>,
    citation: Citation<'a>,
}

impl Row<'_> {
    /// The reply in `column`. A number past the last header cell may have shifted the columns,
    /// as an unquoted `1,000` does.
    fn read_cell(&self, column: usize, header: &[String]) -> Reply {
        let mut extra_cells = self.cells.iter().skip(header.len());
        match self.cells.get(column) {
            _ if extra_cells.any(|cell| cell.contains(char::is_numeric)) => Reply::Unreadable,
            Some(cell) => read_reply(&normalize_line(cell)),
            None => Reply::Blank,
        }
    }
}

/// The index of a question by its number, and the game that stands for it.
type Label = (Option<usize>, Option<String>);

/// Submissions, each with its student's name, or an empty one.
type Submissions<'k, 'a> = Vec<(String, Submission<'k, 'a>)>;

/// The submissions in `text`, if it is a table with a header that says how to read it.
pub fn read_table<'k, 'a>(
    key: &'k Key,
    file_name: &str,
    text: &'a str,
) -> Option<Submissions<'k, 'a>> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let (mut rows, mut rows_above) = (split_rows(text, delimiter), Vec::new());
        (0..MAX_HEADER_INDEX).find_map(|_| {
            let Row { cells, citation } = rows.next()?;
            rows_above.push(citation);
            let header = Some(cells).filter(|cells| cells.len() > 1)?;
            let find_column =
                |word| (header.iter()).position(|cell| count_words(cell, &[word]) > 0);
            let name_column = NAME_WORDS.into_iter().find_map(find_column);
            read_form(key, file_name, (&header, name_column), &mut rows)
                .or_else(|| read_sheet(key, (&header, name_column), &rows_above, &mut rows))
        })
    })
}

fn count_words(cell: &str, words: &[&str]) -> usize {
    let cell = cell.to_lowercase();
    words.iter().map(|word| cell.matches(word).count()).sum()
}

/// Collects the values for each name, in the order in which the names first come.
pub fn group_by_name<T>(values: impl Iterator<Item = (String, T)>) -> Vec<(String, Vec<T>)> {
    let (mut groups, mut indexes) = (Vec::<(String, Vec<T>)>::new(), HashMap::new());
    for (name, value) in values {
        let index = *indexes.entry(name.clone()).or_insert(groups.len());
        groups.extend((index == groups.len()).then(|| (name, Vec::new())));
        groups[index].1.push(value);
    }
    groups
}

/// A row for each student, and a column for each question. It takes no row unless the header fits.
fn read_form<'k, 'a>(
    key: &'k Key,
    file_name: &str,
    (header, name_column): (&[String], Option<usize>),
    rows: impl Iterator<Item = Row<'a>>,
) -> Option<Submissions<'k, 'a>> {
    let parse_header = |cell: &String| {
        parse_label(key, cell, name_column.is_some())
            .filter(|_| count_words(cell, &NAME_WORDS) == 0)
    };
    let labels: Vec<_> = header.iter().map(parse_header).collect();
    let find_question = |(number, game): &Label| {
        game.iter()
            .find_map(|game| key.find_by_game(game).first().copied())
            .or(*number)
    };
    let mut columns = Vec::new();
    let mut min_counts = HashMap::<_, usize>::new();
    for (column, label) in labels.iter().enumerate() {
        let Some(label) = label else { continue };
        let word_count = count_words(&header[column], &GRADING_WORDS);
        if let Some(question) = find_question(label) {
            let min_count = min_counts.entry(question).or_insert(word_count);
            *min_count = word_count.min(*min_count);
        }
        columns.push((column, label, word_count));
    }
    // Of a question's columns, the student's has the fewest grading words.
    columns.retain(|(_, label, word_count)| {
        find_question(label).is_none_or(|question| min_counts[&question] == *word_count)
    });
    let has_answer = header
        .iter()
        .zip(&labels)
        .any(|(cell, label)| label.is_none() && matches!(read_reply(cell), Reply::Answer(_)));
    if has_answer || min_counts.len() < if name_column.is_some() { 1 } else { 2 } {
        return None;
    }
    let has_text = |cell: &String| cell.contains(char::is_alphanumeric);
    let rows = Vec::from_iter(rows.filter(|row| row.cells.iter().any(has_text)));
    // One student's `1. ?, 2. ?` also looks like a header, but has no replies in columns below it.
    let has_reply = |row: &Row| {
        columns.iter().any(|&(column, ..)| match name_column {
            Some(_) => column < row.cells.len(),
            None => matches!(row.read_cell(column, header), Reply::Answer(_)),
        })
    };
    if !rows.iter().any(has_reply) {
        return None;
    }
    let students = rows.iter().map(|row @ Row { cells, citation }| {
        let mut submission = Submission::new(key);
        for &(column, label, _) in columns.iter().filter(|(column, ..)| *column < cells.len()) {
            add_cell(
                &mut submission,
                label,
                row.read_cell(column, header),
                *citation,
            );
        }
        // The first other cell is the name, unless it is a timestamp.
        let others = labels
            .iter()
            .zip(cells)
            .filter(|(label, cell)| label.is_none() && !cell.contains(':'));
        let mut names = name_column
            .and_then(|column| cells.get(column))
            .into_iter()
            .chain(others.map(|(_, cell)| cell));
        let name = names.find(|name| !name.is_empty()).cloned();
        let name = name.unwrap_or_else(|| format!("{file_name}:{}", citation.0));
        (name, submission)
    });
    Some(students.collect())
}

/// A row for each reply, and a column of answers. It takes no row unless the header fits.
fn read_sheet<'k, 'a>(
    key: &'k Key,
    (header, name_column): (&[String], Option<usize>),
    rows_above: &[Citation<'a>],
    rows: impl Iterator<Item = Row<'a>>,
) -> Option<Submissions<'k, 'a>> {
    let is_answer_header = |cell: &str| {
        cell.split_whitespace()
            .last()
            .is_some_and(|last| Input::from(last).starts_with((answer_label, eof)))
    };
    let answer_columns =
        Vec::from_iter((0..header.len()).filter(|&column| is_answer_header(&header[column])));
    let rank = |&column: &usize| {
        (
            count_words(&header[column], &STUDENT_WORDS) == 0,
            count_words(&header[column], &GRADING_WORDS),
        )
    };
    let column = answer_columns.iter().copied().min_by_key(rank)?;
    let is_rival = |other: &usize| *other != column && rank(other) == rank(&column);
    let is_ambiguous = answer_columns.iter().any(is_rival);
    if header.iter().any(|cell| cell.contains(char::is_numeric)) {
        return None;
    }
    let get_name = |row: &Row| row.cells.get(name_column?).cloned();
    let (rows, short_rows): (Vec<_>, Vec<_>) = rows.partition(|row| {
        row.cells.len() > column || row.cells.len() > 1 && get_name(row).is_some()
    });
    let groups = group_by_name(
        rows.into_iter()
            .map(|row| (get_name(&row).unwrap_or_default(), row)),
    );
    // If the file is one student's, a numbered line outside the table is a reply too.
    let outside = rows_above
        .iter()
        .chain(short_rows.iter().map(|row| &row.citation));
    let mut lines = Vec::from_iter(outside.map(|&citation| (normalize_line(citation.1), citation)));
    lines.retain(|(line, _)| {
        groups.len() == 1 && Input::from(line.as_str()).starts_with(question_number(false))
    });
    let read_group = |(name, rows): (String, Vec<Row<'a>>)| {
        let mut submission = read_lines(key, lines.clone());
        submission.close_question();
        for row @ Row { cells, citation } in &rows {
            let reply = match is_ambiguous {
                true => Reply::Unreadable,
                false => row.read_cell(column, header),
            };
            let others = cells.iter().enumerate().filter(|(index, _)| {
                !answer_columns.contains(index) && Some(*index) != name_column
            });
            let labels: Vec<_> = others
                .filter_map(|(_, cell)| parse_label(key, cell, true))
                .collect();
            let number = labels.first().and_then(|(number, _)| *number);
            let game = labels.into_iter().find_map(|(_, game)| game);
            add_cell(&mut submission, &(number, game), reply, *citation);
        }
        (name, submission)
    };
    (!groups.is_empty()).then(|| groups.into_iter().map(read_group).collect())
}

fn add_cell<'a>(
    submission: &mut Submission<'_, 'a>,
    label: &Label,
    reply: Reply,
    citation: Citation<'a>,
) {
    match label {
        (None, None) if matches!(reply, Reply::Blank | Reply::Words) => {}
        (None, None) => submission.add_unmatched(reply, citation),
        (number, game) => {
            submission.open_question(*number, game.as_deref(), false, citation);
            submission.add_reply(reply, citation);
        }
    }
}

/// The question that `cell` names, if it names one and does not answer it.
fn parse_label(key: &Key, cell: &str, allows_bare_number: bool) -> Option<Label> {
    let cell = normalize_line(cell);
    let bare = terminated(delimited(padding, digits, padding), eof)
        .map_opt(|digits| parse_digits(digits).filter(|_| allows_bare_number));
    let (mut text, mut number) = (Input::from(cell.as_str()), None);
    let mut marker = question_number(false).or(bare);
    // A form may put its own item number first, as in `2. 1번 답`.
    while let Ok((rest, value)) = marker.parse(text) {
        (text, number) = (rest, key.find_by_number(value));
    }
    let (game, rest) =
        split_game(text, key.notation).map_or((None, text), |(game, rest)| (Some(game), rest));
    (!rest.text.contains(char::is_numeric) && (number.is_some() || game.is_some()))
        .then_some((number, game))
}

/// The rows of `text`, with their cells unquoted and trimmed, and their line ends as spaces.
fn split_rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row<'_>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, mut position) = (csv::StringRecord::new(), Position::START);
    iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok()?.then_some(())?;
        let row = text
            .get(start..reader.position().byte() as usize)?
            .trim_start_matches(is_line_end);
        position = position.moved(text, row.as_ptr().addr() - text.as_ptr().addr());
        let cells = record
            .iter()
            .map(|cell| cell.trim().replace(is_line_end, " "));
        Some(Row {
            cells: cells.collect(),
            citation: (position.line, row),
        })
    })
}
