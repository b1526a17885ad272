//! The terminal, files, JSON, JUnit and CSV.

pub mod answers;
mod diagnostics;
mod file;
mod github;
pub mod json;
mod judgement;
mod page;
mod pairs;
mod progress;
mod prompt;
mod spreadsheet;
mod streams;
mod svg;
mod template;
mod verdicts;

pub use diagnostics::View;
pub use file::{MAX_FIX_PASSES, Previous, write_file};
pub use judgement::Judgement;
pub use pairs::PairWriter;
pub use progress::Progress;
pub use prompt::Prompt;
pub use spreadsheet::print_csv;
pub use streams::{Results, print, print_status};
pub use svg::{check_svg_path, write_svg};
pub use template::LineTemplate;
pub use verdicts::{Cause, Verdict, VerdictWriter, write_junit_report};
