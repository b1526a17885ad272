//! Finds inputs and their answer files, and reads them.

mod answers;
mod discover;
mod load;
mod naming;
mod pairing;
mod target;

pub use answers::{check_answers, find_input};
pub use discover::{InputSet, expand_directories, expand_wildcards};
pub use load::{Bytes, Source};
pub use naming::{DirectoryLayout, is_answer_name, parse_input_name};
pub use target::{Origin, Target};
