//! Finds the inputs that the paths on a command line name.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{
    naming::{is_answer_name, is_input_name},
    target::{Origin, Target},
};
use crate::error::CliError;

fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// A compiler's `a.out` often lies in a problem's directory. Unlike answers, it is not text.
pub fn is_program(path: &Path) -> bool {
    let mut start = Vec::new();
    path.ends_with("a.out")
        && File::open(path).is_ok_and(|file| file.take(1024).read_to_end(&mut start).is_ok())
        && encoding_rs::UTF_8.decode(&start).0.contains('\0')
}

/// Expands the wildcards that no shell did, as on Windows. A path that exists, or that matches
/// nothing, stands for itself.
pub fn expand_wildcards(paths: &[PathBuf]) -> Vec<PathBuf> {
    let expand = |path: &PathBuf| find_matches(path).unwrap_or_else(|| vec![path.clone()]);
    paths.iter().flat_map(expand).collect()
}

fn find_matches(path: &Path) -> Option<Vec<PathBuf>> {
    let pattern = path
        .to_str()
        .filter(|pattern| pattern.contains(['*', '?']) && !path.exists())?;
    // glob's own option for hidden files panics on a name that is not UTF-8.
    let mut options = glob::MatchOptions::new();
    options.case_sensitive = !cfg!(windows);
    // Only `*` and `?` are wildcards: directories are often named like `[BOJ] 23815`.
    let matches = glob::glob_with(&pattern.replace('[', "[[]"), options).ok()?;
    let paths = matches.map(|entry| entry.unwrap_or_else(|error| error.path().to_owned()));
    let paths: Vec<_> = paths.filter(|path| !is_hidden(path)).collect();
    (!paths.is_empty()).then_some(paths)
}

/// What a walk found at a path.
struct FileKind {
    is_file: bool,
    is_link: bool,
}

/// All that is below `directory` and is neither a directory nor hidden, in path order. Links are
/// followed.
fn list_files_below(directory: &Path) -> Vec<(PathBuf, io::Result<FileKind>)> {
    let describe = |entry: Result<DirEntry, walkdir::Error>| match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) => {
            let (is_file, is_link) = (entry.file_type().is_file(), entry.path_is_symlink());
            Some((entry.into_path(), Ok(FileKind { is_file, is_link })))
        }
        Err(error) => {
            let path = error.path().unwrap_or(directory).to_owned();
            // A link back to a directory that is being walked is no I/O error, and adds nothing.
            let error = error.into_io_error()?;
            (path == directory || !is_hidden(&path)).then_some((path, Err(error)))
        }
    };
    let walk = WalkDir::new(directory)
        .min_depth(1)
        .follow_links(true)
        .into_iter();
    let mut files: Vec<_> = walk
        .filter_entry(|entry| !is_hidden(entry.path()))
        .filter_map(describe)
        .collect();
    files.sort_unstable_by(|(first, _), (second, _)| first.as_os_str().cmp(second.as_os_str()));
    files
}

/// Replaces each directory in `paths` with the files below it that `is_selected(directory, file)`
/// accepts. Returns the files and the skipped paths, or the first directory with no such file.
pub fn expand_directories(
    paths: &[PathBuf],
    is_selected: impl Fn(&Path, &Path) -> bool,
    report_error: impl Fn(&CliError),
) -> Result<(Vec<PathBuf>, Vec<PathBuf>), PathBuf> {
    let (mut files, mut skipped_paths) = (Vec::new(), Vec::new());
    for path in expand_wildcards(paths) {
        if !path.is_dir() {
            files.push(path);
            continue;
        }
        let file_count = files.len();
        for (file, kind) in list_files_below(&path) {
            match kind {
                Ok(kind) if kind.is_file && is_selected(&path, &file) => files.push(file),
                // A broken link matters only if it would be selected.
                Err(error)
                    if error.kind() != io::ErrorKind::NotFound || is_selected(&path, &file) =>
                {
                    report_error(&CliError::read(file.display(), error))
                }
                _ => skipped_paths.push(file),
            }
        }
        if files.len() == file_count {
            return Err(path);
        }
    }
    Ok((files, skipped_paths))
}

/// What the paths on a command line hold.
#[derive(Debug, Default)]
pub struct InputSet {
    pub targets: Vec<Target>,
    /// The answer files in the directories that no input has been given.
    pub unpaired_answer_files: Vec<PathBuf>,
    /// The files in the directories that are neither inputs nor answer files.
    pub skipped_paths: Vec<PathBuf>,
    /// The directories with no input in them.
    pub empty_directories: Vec<PathBuf>,
    pub has_directory: bool,
    /// The files that were named, rather than found in a directory.
    pub(super) named_files: Vec<PathBuf>,
    pub(super) has_linked_answer_file: bool,
}

impl InputSet {
    /// Adds a file, a directory or `-`.
    pub fn add(&mut self, path: &Path) {
        if path == Path::new("-") {
            return self.targets.push(Target::new(Origin::Stdin(None), None));
        }
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => self.add_directory(path),
            Ok(metadata) => {
                let size = metadata.is_file().then_some(metadata.len());
                self.targets
                    .push(Target::new(Origin::File(path.to_owned()), size));
                self.named_files.push(path.to_owned());
            }
            Err(error) => self.add_unreadable(path.to_owned(), error),
        }
    }

    /// Sets the `repeat_count` of each target.
    pub fn count_repeated_names(&mut self) {
        let mut counts = HashMap::<_, usize>::new();
        for target in &mut self.targets {
            let count = counts.entry(target.name().into_owned()).or_default();
            target.repeat_count = *count;
            *count += 1;
        }
    }

    fn add_directory(&mut self, directory: &Path) {
        let target_count = self.targets.len();
        for (path, kind) in list_files_below(directory) {
            match kind {
                Ok(kind) if !kind.is_file => self.skipped_paths.push(path),
                Ok(kind) if is_answer_name(&path) && !is_program(&path) => {
                    self.has_linked_answer_file |= kind.is_link;
                    self.unpaired_answer_files.push(path);
                }
                Ok(_) if is_input_name(&path) => self.targets.push(Target::sized_file(path)),
                // A broken link matters only if it is named as a test.
                Err(error)
                    if error.kind() != io::ErrorKind::NotFound
                        || is_input_name(&path)
                        || is_answer_name(&path) =>
                {
                    self.add_unreadable(path, error)
                }
                _ => self.skipped_paths.push(path),
            }
        }
        if self.targets.len() == target_count {
            self.empty_directories.push(directory.to_owned());
        }
        self.has_directory = true;
    }

    fn add_unreadable(&mut self, path: PathBuf, error: io::Error) {
        self.targets
            .push(Target::new(Origin::Unreadable(path, error), Some(0)));
    }
}
