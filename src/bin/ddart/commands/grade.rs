//! `ddart grade`: grade submissions against a worksheet.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Mutex,
};

use ddart::{
    Document,
    escape::escape_control_chars,
    grade::{Gradebook, Key, Status, Student},
    teach::Block,
};

use crate::{
    app::App,
    args::{Format, Grade},
    batch::Batch,
    error::{CliError, ExitStatus, Result},
    input::{Bytes, InputSet, Source, Target, expand_directories},
    output::{Previous, json, print, print_csv, print_status, write_file},
};

/// No student writes more, and a photo or a video is not worth reading.
const MAX_SUBMISSION_BYTES: u64 = 16 << 20;

pub fn grade(app: &App, options: &Grade) -> Result {
    let Some(key) = read_key(app, &options.worksheet)? else {
        app.raise_status(ExitStatus::Error);
        return Ok(());
    };
    let mut students = Vec::new();
    for path in list_submissions(app, options)? {
        match grade_file(&key, &path) {
            Ok(graded) => students.extend(graded),
            Err(error) => app.report_error(&error),
        }
    }
    let mut grades = students.iter().flat_map(|student| &student.questions);
    if grades.any(|grade| grade.status == Status::Unreadable) {
        app.raise_status(ExitStatus::Failure);
    }

    let gradebook = Gradebook {
        key: &key,
        students: &students,
        lang: app.lang,
    };
    let mut totals = gradebook.build_totals();
    match app.format {
        Format::Json => print(String::from_iter(students.iter().map(json::format_line)))?,
        Format::Csv => print_csv(&gradebook.tabulate_questions())?,
        _ => {
            let table = Block::Table(gradebook.summarize_students());
            totals.0.insert(0, table);
            app.print_page(&std::mem::take(&mut totals))?;
        }
    }
    if !totals.0.is_empty() {
        print_status(app.view(io::stderr()).page(&totals).trim_end());
    }
    options
        .feedback
        .iter()
        .try_for_each(|directory| write_feedback(gradebook, directory))
}

/// `None` if the worksheet cannot be read or has mistakes, which are reported.
fn read_key(app: &App, path: &Path) -> Result<Option<Key>> {
    let (mut inputs, key) = (InputSet::default(), Mutex::new(None));
    inputs.targets.push(Target::file(path));
    Batch::from_inputs(app, inputs, None).for_each_file(|job, source, file| {
        let (document, mut mistakes) = (Document::from(file), job.create_mistake_list());
        *key.lock().unwrap() = Key::new(&document);
        mistakes.extend(document.mistakes);
        job.report(source, mistakes)
    })?;
    Ok(key.into_inner().unwrap().filter(|_| app.exit_code() == 0))
}

/// The files that are named, and those below the directories that are, except the worksheet and the notes.
fn list_submissions(app: &App, options: &Grade) -> Result<Vec<PathBuf>> {
    let excluded = options.feedback.iter().chain([&options.worksheet]);
    let excluded: Vec<_> = excluded.flat_map(fs::canonicalize).collect();
    let is_submission = |directory: &Path, file: &Path| {
        let [directory, file] =
            [directory, file].map(|path| path.canonicalize().unwrap_or_default());
        let excludes = |path: &PathBuf| file.starts_with(path) && !directory.starts_with(path);
        !excluded.iter().any(excludes)
    };
    let (files, _) = expand_directories(&options.submissions, is_submission, |error| {
        app.report_error(error)
    })
    .map_err(|path| CliError::NoSubmissionInDirectory { path })?;
    Ok(files)
}

fn grade_file(key: &Key, path: &Path) -> Result<Vec<Student>> {
    let target = Target::sized_file(path.to_owned());
    if target.size > Some(MAX_SUBMISSION_BYTES) {
        return Err(CliError::SubmissionTooLarge { path: path.into() });
    }
    let bytes = Bytes::read(&target).map_err(|error| CliError::read(path.display(), error))?;
    let source = Source::decode(&target, &bytes);
    if source.has_undecoded_bytes && !source.text.contains('\0') {
        let name = escape_control_chars(&source.name);
        print_status(&tr!(
            "warning: {name} is not UTF-8, so its Korean text cannot be read. Save it as UTF-8",
            "경고: {name} 파일은 UTF-8이 아니라서 한글을 읽을 수 없습니다. UTF-8로 저장해 주세요"
        ));
    }
    Ok(key.grade(&source.name, &source.text))
}

/// Writes a note for each student, or none if one would replace a file with other contents.
fn write_feedback(gradebook: Gradebook, directory: &Path) -> Result {
    let width = gradebook.students.len().to_string().len();
    let mut notes = Vec::new();
    for (student, number) in gradebook.students.iter().zip(1..) {
        // A name is untrusted, so only its letters and digits follow the number.
        let stem = student.name.rsplit(['/', '\\']).next().unwrap_or_default();
        // In `chat.txt (sender)`, more than an extension follows the last dot.
        let is_extension = |(_, end): &(&str, &str)| end.chars().all(char::is_alphanumeric);
        let stem = stem
            .rsplit_once('.')
            .filter(is_extension)
            .map_or(stem, |(stem, _)| stem);
        let letters: String = stem.matches(char::is_alphanumeric).take(40).collect();
        let path = directory.join(format!("{number:0width$}-{letters}.md"));
        let note = gradebook.write_feedback(student);
        match fs::read(&path) {
            Ok(old) if old == note.as_bytes() => {}
            Ok(_) => return Err(CliError::FeedbackExists { path }),
            Err(_) => notes.push((path, note)),
        }
    }
    fs::create_dir_all(directory).map_err(|source| CliError::write(directory, source))?;
    (notes.iter()).try_for_each(|(path, note)| write_file(path, Previous::Absent, [note]))
}
