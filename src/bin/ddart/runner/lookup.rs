//! Finding programs as a prompt does. On Windows, `Command` alone misses a shim such as `python.bat`.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
};

/// Every program of this name on the `PATH`, in order.
pub fn find_all(name: &OsStr) -> impl Iterator<Item = PathBuf> {
    let found = which::which_all(name).into_iter().flatten();
    found.filter(|path| can_start(path))
}

/// The first of them. With none it is the name, so that starting it gives the system's own error.
pub fn find_first(name: &OsStr) -> OsString {
    find_all(name).next().map_or(name.into(), OsString::from)
}

/// The program of this name in a directory.
pub fn find_in(directory: &Path, name: &OsStr) -> Option<OsString> {
    find_all(directory.join(name).as_os_str())
        .next()
        .map(Into::into)
}

/// The program that the user typed, which on Windows may be in the current directory. A compiler or
/// an interpreter is never looked for there, among other people's files.
pub fn find_user_command(name: &OsStr) -> OsString {
    let here = env::current_dir().ok().filter(|_| cfg!(windows));
    let found = here.and_then(|directory| find_in(&directory, name));
    found.unwrap_or_else(|| find_first(name))
}

/// `PATHEXT` also lists documents such as `.js`, which only a prompt can open.
fn can_start(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    !cfg!(windows) || matches!(extension.to_str(), Some("exe" | "com" | "bat" | "cmd"))
}
