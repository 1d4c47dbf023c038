//! Writes a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

const TEMPORARY_PREFIX: &str = ".mgtriage-";
const TEMPORARY_SUFFIX: &str = ".tmp";

/// Replaces `path` with `bytes` in one step, so that a full disk or a kill leaves the old file, never half a new one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes, 0o666)
}

/// The same, for a file that only its owner may read.
pub fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes, 0o600)
}

/// Removes the temporary files of writes that were killed.
pub fn remove_leftovers(folder: &Path) {
    let is_temporary = |name: &str| name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_temporary) {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn write(path: &Path, bytes: &[u8], #[cfg_attr(not(unix), expect(unused_variables))] mode: u32) -> io::Result<()> {
    // Renaming over a device or a pipe would destroy it, and over a link would miss its target.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Checked first, so that the error does not name a temporary file.
    fs::metadata(folder)?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX);
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    let mut file = builder.tempfile_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_and_nothing_is_left_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("report.md");
        write_atomically(&path, b"the older report").unwrap();
        write_atomically(&path, b"new").unwrap();
        assert!(write_atomically(&folder.path().join("missing/report.md"), b"x").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
