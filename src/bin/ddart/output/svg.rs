//! Writes the file of `--svg`.

use std::{fs, path::Path};

use super::file::{Previous, write_file};
use crate::error::{CliError, Result};

/// Refuses an existing file of another type: `--svg *.darts` is an easy mistake, and would destroy a fixture.
pub fn check_svg_path(path: &Path) -> Result {
    let is_svg = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    if path.is_file() && !is_svg {
        return Err(CliError::SvgWouldOverwrite { path: path.into() });
    }
    Ok(())
}

/// A device, such as `/dev/stdout`, cannot be replaced, so it is written to directly.
pub fn write_svg(path: &Path, svg: &str) -> Result {
    if path.exists() && !path.is_file() {
        return fs::write(path, svg).map_err(|source| CliError::write(path, source));
    }
    write_file(path, Previous::Any, [svg])
}
