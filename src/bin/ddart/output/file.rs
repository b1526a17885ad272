//! Writes a file whole or not at all, and never over an edit that ddart has not seen.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, BufWriter, Write},
    path::Path,
};

use crate::error::{CliError, Result};

/// One fix can uncover another mistake, and `--strict` finds one a line in each pass.
pub const MAX_FIX_PASSES: usize = 32;

/// What must be at a path for a write to go ahead.
#[derive(Clone, Copy)]
pub enum Previous<'a> {
    /// No file.
    Absent,
    /// A file with the contents that were read.
    Contents(&'a [u8]),
    /// Any file, or none.
    Any,
}

/// Writes `pieces` to a temporary file, and renames it to `path`. A file that is replaced keeps
/// its permissions, and a link to it stays a link.
pub fn write_file(
    path: &Path,
    previous: Previous,
    pieces: impl IntoIterator<Item: AsRef<[u8]>>,
) -> Result {
    #[cfg(unix)]
    let _guard = SignalGuard::new();
    match try_write_file(path, previous, pieces) {
        Ok(true) => Ok(()),
        Ok(false) => Err(CliError::Changed { path: path.into() }),
        Err(source) => Err(CliError::write(path, source)),
    }
}

/// Returns `false` if the file does not have the previous contents.
fn try_write_file(
    path: &Path,
    previous: Previous,
    pieces: impl IntoIterator<Item: AsRef<[u8]>>,
) -> io::Result<bool> {
    let path = &if path.is_symlink() {
        fs::canonicalize(path)?
    } else {
        path.to_owned()
    };
    let directory = path.parent().unwrap_or(path).join(".");
    // Unlike `tempfile_in`, this gives a new file the usual permissions.
    let temporary = tempfile::Builder::new().make_in(directory, |path| File::create_new(path))?;
    if let Ok(metadata) = fs::metadata(path) {
        check_writable(path, &metadata)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may keep another user as the owner.
            let _ = fchown(&temporary, Some(metadata.uid()), Some(metadata.gid()));
        }
        temporary
            .as_file()
            .set_permissions(metadata.permissions())?;
    }
    let mut writer = BufWriter::with_capacity(64 << 10, temporary.as_file());
    (pieces.into_iter()).try_for_each(|piece| writer.write_all(piece.as_ref()))?;
    let file = writer.into_inner()?;
    if let Previous::Absent = previous {
        return Ok(temporary.persist_noclobber(path).map(|_| true)?);
    }
    // The comparison comes after the slow steps, directly before the rename.
    file.sync_all()?;
    if let Previous::Contents(contents) = previous
        && !has_contents(path, contents)?
    {
        return Ok(false);
    }
    Ok(temporary.persist(path).map(|_| true)?)
}

/// `rename` checks only the directory's permissions, so open `path` for writing to check the file's.
fn check_writable(path: &Path, metadata: &fs::Metadata) -> io::Result<()> {
    match metadata {
        _ if !metadata.is_file() => Err(io::ErrorKind::InvalidInput.into()),
        _ if metadata.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        _ => File::options().write(true).open(path).map(drop),
    }
}

fn has_contents(path: &Path, mut expected: &[u8]) -> io::Result<bool> {
    let mut reader = BufReader::with_capacity(64 << 10, File::open(path)?);
    loop {
        let actual = reader.fill_buf()?;
        let length = actual.len();
        match expected.strip_prefix(actual) {
            Some(rest) if length > 0 => expected = rest,
            rest => return Ok(rest.is_some_and(<[u8]>::is_empty)),
        }
        reader.consume(length);
    }
}

/// Blocks the signals that end a process, so that one takes effect only after the temporary file
/// is gone. It blocks them for this thread, and commands that write run on one thread.
#[cfg(unix)]
struct SignalGuard(Option<nix::sys::signal::SigSet>);

#[cfg(unix)]
impl SignalGuard {
    fn new() -> Self {
        use nix::sys::signal::{SigSet, SigmaskHow, Signal};
        let signals = SigSet::from_iter([Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP]);
        Self(signals.thread_swap_mask(SigmaskHow::SIG_BLOCK).ok())
    }
}

#[cfg(unix)]
impl Drop for SignalGuard {
    fn drop(&mut self) {
        let _ = self.0.map(|mask| mask.thread_set_mask());
    }
}
