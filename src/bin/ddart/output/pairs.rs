//! Writes numbered pairs of an input and its answer file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ddart::Game;

use super::file::{Previous, write_file};
use crate::{
    args::Layout,
    error::{CliError, Result},
    input::DirectoryLayout,
};

/// The names and the numbers follow those already in the directory.
pub struct PairWriter {
    layout: DirectoryLayout,
    last_number: u128,
    /// The width of a number, with leading zeros.
    width: usize,
}

impl PairWriter {
    /// `default_width` is for a directory with no numbered test in it.
    pub fn new(directory: &Path, default_width: usize) -> Result<Self> {
        fs::create_dir_all(directory).map_err(|source| CliError::write(directory, source))?;
        let layout = DirectoryLayout::read_nested(directory);
        let (last_number, width) = layout.last_number.unwrap_or((0, default_width));
        Ok(Self {
            layout,
            last_number: last_number.into(),
            width,
        })
    }

    /// Names the pairs by `layout`, if there is one, whatever the directory has.
    pub fn with_layout(mut self, layout: Option<Layout>) -> Self {
        match layout {
            Some(Layout::Out) => self.layout.name_like("1.in", "1.out"),
            Some(Layout::Kattis) => self.layout.name_like("1.in", "1.ans"),
            Some(Layout::Polygon) => {
                self.layout.name_like("01", "01.a");
                self.width = self.width.max(2);
            }
            None => {}
        }
        self
    }

    /// The inputs that are already in the directory.
    pub fn list_inputs(&self) -> impl Iterator<Item = PathBuf> {
        self.layout.list_inputs()
    }

    /// Writes the next pair, and returns the path of its input. It never overwrites a file.
    pub fn write_pair(&mut self, game: &Game) -> Result<PathBuf> {
        self.last_number += 1;
        let input = (self.layout).name_input(&format!("{:01$}", self.last_number, self.width));
        let answer_file = self
            .layout
            .name_answer_file(&input)
            .expect("the layout named the input");
        write_file(&input, Previous::Absent, [format!("{game}\n")])?;
        write_file(
            &answer_file,
            Previous::Absent,
            [format!("{}\n", game.answer())],
        )
        .inspect_err(|_| drop(fs::remove_file(&input)))?;
        Ok(input)
    }
}
