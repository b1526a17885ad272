//! How inputs and answer files are named, in any letter case.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use ddart::Notation;

/// The prefix and the suffix around the stem that an input and its answer file share.
type Affixes = (&'static str, &'static str);

/// One convention for naming an input and its answer file. In each list the default is first.
struct Convention {
    inputs: &'static [Affixes],
    answers: &'static [Affixes],
    is_stem: fn(&[u8]) -> bool,
}

static CONVENTIONS: [Convention; 4] = [
    Convention {
        // Notepad adds the `.txt`.
        inputs: &[("", ".in"), ("", ".in.txt"), ("", ".inp")],
        answers: &[
            ("", ".out"),
            ("", ".out.txt"),
            ("", ".ans"),
            ("", ".ans.txt"),
        ],
        is_stem: |_| true,
    },
    Convention {
        inputs: &[("input", ".txt")],
        answers: &[("output", ".txt")],
        is_stem: |_| true,
    },
    Convention {
        inputs: &[("in", ".txt")],
        answers: &[("ans", ".txt"), ("out", ".txt")],
        is_stem: |stem| {
            stem.iter()
                .all(|byte| byte.is_ascii_digit() || b"_-".contains(byte))
        },
    },
    Convention {
        // Polygon.
        inputs: &[("", "")],
        answers: &[("", ".a")],
        is_stem: |stem| !stem.is_empty() && stem.iter().all(u8::is_ascii_digit),
    },
];

/// The convention that may keep its files in sibling directories named `input` and `output`.
const SPLIT_CONVENTION: usize = 1;

/// The form of a file name, without its stem.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct NameForm {
    pub convention: usize,
    affixes: Affixes,
    is_upper_case: bool,
}

impl NameForm {
    fn format_name(self, stem: &str) -> String {
        let convert = if self.is_upper_case {
            str::to_uppercase
        } else {
            str::to_owned
        };
        convert(self.affixes.0) + stem + &convert(self.affixes.1)
    }

    pub fn may_be_split(self) -> bool {
        self.convention == SPLIT_CONVENTION
    }

    /// The forms that the answer file of an input of this form may have, the likeliest first.
    fn list_answer_forms(self) -> impl Iterator<Item = Self> {
        let mut all = CONVENTIONS[self.convention].answers.to_vec();
        all.sort_by_key(|affixes| affixes.1.ends_with(".txt") != self.affixes.1.ends_with(".txt"));
        all.into_iter().map(move |affixes| Self { affixes, ..self })
    }
}

/// Splits a file name into its form and its stem, which is bytes because it need not be UTF-8.
fn parse_name(
    path: &Path,
    get_affixes: fn(&Convention) -> &'static [Affixes],
) -> Option<(NameForm, &[u8])> {
    let name = path.file_name()?.as_encoded_bytes();
    let match_form = |convention: usize, affixes @ (prefix, suffix): Affixes| {
        let (start, rest) = name.split_at_checked(prefix.len())?;
        let (stem, end) = rest.split_at(rest.len().checked_sub(suffix.len())?);
        let is_match = start.eq_ignore_ascii_case(prefix.as_bytes())
            && end.eq_ignore_ascii_case(suffix.as_bytes())
            && (CONVENTIONS[convention].is_stem)(stem);
        let is_upper_case = !end.is_empty() && !end.iter().any(u8::is_ascii_lowercase);
        let form = NameForm {
            convention,
            affixes,
            is_upper_case,
        };
        is_match.then_some((form, stem))
    };
    (0..CONVENTIONS.len()).find_map(|index| {
        (get_affixes(&CONVENTIONS[index]).iter()).find_map(|&affixes| match_form(index, affixes))
    })
}

pub fn parse_input_name(path: &Path) -> Option<(NameForm, &[u8])> {
    parse_name(path, |convention| convention.inputs)
}

pub fn parse_answer_name(path: &Path) -> Option<(NameForm, &[u8])> {
    parse_name(path, |convention| convention.answers)
}

pub fn is_input_name(path: &Path) -> bool {
    Notation::from_path(path).is_some() || parse_input_name(path).is_some() && !is_answer_name(path)
}

pub fn is_answer_name(path: &Path) -> bool {
    parse_answer_name(path).is_some()
}

/// The paths in `directory`, which may be the empty parent of a bare file name.
pub fn list_directory(directory: &Path) -> impl Iterator<Item = (PathBuf, fs::DirEntry)> {
    let entries = fs::read_dir(directory.join("."))
        .into_iter()
        .flatten()
        .flatten();
    entries.map(move |entry| (directory.join(entry.file_name()), entry))
}

/// The `output` beside a directory named `input`, or the reverse, if it exists.
pub fn find_sibling_directory(directory: &Path) -> Option<PathBuf> {
    let real_name = || {
        Some(
            directory
                .join(".")
                .canonicalize()
                .ok()?
                .file_name()?
                .to_owned(),
        )
    };
    let name = directory
        .file_name()
        .map(OsStr::to_owned)
        .or_else(real_name)?;
    let sibling = match name.to_ascii_lowercase().to_str()? {
        "input" => "output",
        "output" => "input",
        _ => return None,
    };
    let parent = directory.file_name().and(directory.parent());
    find_subdirectory(
        &parent.map_or_else(|| directory.join(".."), Path::to_owned),
        sibling,
    )
}

fn find_subdirectory(directory: &Path, name: &str) -> Option<PathBuf> {
    let (path, _) = list_directory(directory)
        .find(|(_, entry)| entry.file_name().eq_ignore_ascii_case(name))?;
    path.is_dir().then_some(path)
}

/// The distinct `forms`, the commonest first.
fn rank_forms(forms: impl Iterator<Item = NameForm>) -> Vec<NameForm> {
    let mut counts = BTreeMap::<_, usize>::new();
    forms.for_each(|form| *counts.entry(form).or_default() += 1);
    let mut forms: Vec<_> = counts.keys().copied().collect();
    forms.sort_by_key(|form| Reverse(counts[form]));
    forms
}

/// How the tests in a directory are named, so that new ones can follow it.
pub struct DirectoryLayout {
    input_directory: PathBuf,
    /// The `output` beside an `input`.
    output_directory: Option<PathBuf>,
    input_forms: Vec<NameForm>,
    answer_forms: Vec<NameForm>,
    /// The highest number that is the stem of a test, and its width with leading zeros.
    pub last_number: Option<(u64, usize)>,
}

impl DirectoryLayout {
    pub fn read(directory: &Path) -> Self {
        let output_directory = find_sibling_directory(directory);
        let directories = [directory].into_iter().chain(output_directory.as_deref());
        let paths = directories.flat_map(list_directory).map(|(path, _)| path);
        // `a.out` is usually a compiled program.
        let paths: Vec<_> = paths
            .filter(|path| !path.ends_with("a.out") && !path.is_dir())
            .collect();
        let inputs = || paths.iter().filter_map(|path| parse_input_name(path));
        let answer_files = || paths.iter().filter_map(|path| parse_answer_name(path));
        let parse_number =
            |stem: &[u8]| Some((str::from_utf8(stem).ok()?.parse().ok()?, stem.len()));
        Self {
            input_directory: directory.to_owned(),
            output_directory,
            input_forms: rank_forms(inputs().map(|(form, _)| form)),
            answer_forms: rank_forms(answer_files().map(|(form, _)| form)),
            last_number: inputs()
                .chain(answer_files())
                .filter_map(|(_, stem)| parse_number(stem))
                .max(),
        }
    }

    /// Like `read`, but for a directory that has `input` and `output` in it, it reads those.
    pub fn read_nested(directory: &Path) -> Self {
        let input = find_subdirectory(directory, "input")
            .filter(|input| find_sibling_directory(input).is_some());
        Self::read(input.as_deref().unwrap_or(directory))
    }

    /// Gives new files the forms of the names `input` and `answer_file`.
    pub fn name_like(&mut self, input: &str, answer_file: &str) {
        self.input_forms = Vec::from_iter(parse_input_name(input.as_ref()).map(|(form, _)| form));
        self.answer_forms =
            Vec::from_iter(parse_answer_name(answer_file.as_ref()).map(|(form, _)| form));
    }

    /// The files in the directory that are named as the input of a pair.
    pub fn list_inputs(&self) -> impl Iterator<Item = PathBuf> {
        let paths = list_directory(&self.input_directory).map(|(path, _)| path);
        paths.filter(|path| parse_input_name(path).is_some() && path.is_file())
    }

    /// The path of a new input with this stem.
    pub fn name_input(&self, stem: &str) -> PathBuf {
        let convention = if self.output_directory.is_some() {
            SPLIT_CONVENTION
        } else {
            0
        };
        let default = NameForm {
            convention,
            affixes: CONVENTIONS[convention].inputs[0],
            is_upper_case: false,
        };
        let form = self.input_forms.first().unwrap_or(&default);
        self.input_directory.join(form.format_name(stem))
    }

    /// The path of a new answer file for `input`. `None` if its answers belong in `input` itself.
    pub fn name_answer_file(&self, input: &Path) -> Option<PathBuf> {
        let (input_form, stem) = parse_input_name(input)?;
        let usual_forms = self.answer_forms.iter().copied();
        let usual_forms = usual_forms.filter(|form| form.convention == input_form.convention);
        let directory = self
            .output_directory
            .as_ref()
            .filter(|_| input_form.may_be_split());
        let (directory, stem) = (
            directory.unwrap_or(&self.input_directory),
            String::from_utf8_lossy(stem),
        );
        let forms = usual_forms.chain(input_form.list_answer_forms());
        let paths: Vec<_> = forms
            .map(|form| directory.join(form.format_name(&stem)))
            .collect();
        paths
            .iter()
            .find(|path| !path.exists())
            .or(paths.first())
            .cloned()
    }
}
