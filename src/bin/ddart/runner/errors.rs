//! Error output as the user should see it: their file and their frames, and nothing of ddart's.

use std::path::{self, Path};

/// Windows has no such file, so the copy of a source names another that holds the input. The names
/// are as long as each other, which keeps the columns of errors true.
pub const STDIN: &str = "/dev/stdin";
pub const STDIN_SUBSTITUTE: &str = "_dev_stdin";

/// The user's file is copied under a plain name, which no tool can take for an option or a module.
pub struct SourceCopy {
    pub name: &'static str,
    pub users_name: String,
    /// Whether it runs as it is, and so may look for `input.txt` beside itself.
    pub is_script: bool,
}

/// A message without a temporary directory in its paths.
pub fn strip_directory(directory: &Path, message: &str) -> String {
    // A URL spells the directories above it in its own way, but has no blanks.
    let name = format!("/{}/", directory.file_name().unwrap_or_default().display());
    let words = message.split_inclusive(char::is_whitespace).map(|word| {
        let url = word.split_once("file://");
        url.and_then(|(before, url)| Some(format!("{before}{}", url.split_once(&name)?.1)))
            .unwrap_or_else(|| word.to_owned())
    });
    let directory = directory.display().to_string();
    words
        .collect::<String>()
        .replace(&format!("{directory}{}", path::MAIN_SEPARATOR), "")
        .replace(&directory, ".")
}

pub fn rewrite_for_source(source: &SourceCopy, message: &str) -> String {
    let is_foreign_frame =
        |line: &str| line.trim_start().starts_with("at ") && !line.contains(source.name);
    let mut lines = strip_sanitizer_details(message);
    lines.retain(|line| !is_foreign_frame(line));
    // The C++ library puts a header's path and a long signature before the check that failed.
    for line in lines.iter_mut().filter(|it| it.contains("/include/c++/")) {
        *line = &line[line.find("Assertion '").unwrap_or(0)..];
    }
    // A deep recursion repeats one frame.
    lines.dedup_by(|line, previous| line == previous && line.contains(source.name));
    let message = lines.join("\n").replace(source.name, &source.users_name);
    message.trim_matches('\n').replace(STDIN_SUBSTITUTE, STDIN)
}

/// Of AddressSanitizer's report, only what went wrong and the frames that led to it.
fn strip_sanitizer_details(message: &str) -> Vec<&str> {
    let Some((_, summary)) = message.rsplit_once("SUMMARY: AddressSanitizer: ") else {
        return message.lines().collect();
    };
    // The start of a report with many frames is not kept.
    let parts = message.split_once("ERROR: AddressSanitizer: ");
    let (before, report) = parts.unwrap_or(("", message));
    let is_banner = |line: &&str| line.starts_with("==") || line.ends_with(":DEADLYSIGNAL");
    let is_frame = |line: &&str| line.starts_with("    at ");
    let mut lines: Vec<_> = before.lines().filter(|line| !is_banner(line)).collect();
    // An abort has already said why.
    lines.extend(summary.split_whitespace().next().filter(|&it| it != "ABRT"));
    let frames = report.lines().skip_while(|line| !is_frame(line));
    lines.extend(frames.take_while(is_frame));
    lines
}
