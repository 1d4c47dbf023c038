//! Writes a file whole or not at all, and tells a report of ours from someone's own file.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::bytes::Regex;
use tempfile::TempPath;

const TEMPORARY_PREFIX: &str = ".mgtriage-";
const TEMPORARY_SUFFIX: &str = ".tmp";
const MAX_LINKS: usize = 40;
/// A page's script follows its footer.
const END_BYTES: u64 = 32 << 10;

/// Replaces `path` with `bytes` in one step, so that a full disk or a kill leaves the old file, never half a new one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes, 0o666)
}

/// The same, for a file that only its owner may read.
pub fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes, 0o600)
}

/// A new file that is whole, and waits beside the old one. Several are staged first where all or none must change.
pub struct Staged {
    draft: TempPath,
    target: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        Self::with_mode(path, bytes, 0o666)
    }

    fn with_mode(
        path: &Path,
        bytes: &[u8],
        #[cfg_attr(not(unix), expect(unused_variables))] mode: u32,
    ) -> io::Result<Self> {
        // Renaming over a link would miss its target.
        let target = resolve(path);
        let folder = target.parent().unwrap_or(Path::new("."));
        // Checked first, so that the error does not name a temporary file.
        fs::metadata(folder)?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX);
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
        let mut file = builder.tempfile_in(folder)?;
        file.as_file_mut().write_all(bytes)?;
        Ok(Self { draft: file.into_temp_path(), target })
    }

    pub fn commit(self) -> io::Result<()> {
        self.draft.persist(self.target).map_err(|failure| failure.error)
    }
}

/// The one spelling of the file that a write to `path` would reach, whether or not that exists yet.
pub fn resolve(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = path.with_file_name(target);
    }
    path.canonicalize().unwrap_or_else(|_| match path.parent().zip(path.file_name()) {
        Some((folder, name)) => resolve(folder).join(name),
        None => path,
    })
}

/// Whether a file starts or ends as a report in one of our formats does.
pub fn is_report(path: &Path) -> bool {
    static SHAPE: LazyLock<Regex> = LazyLock::new(|| {
        let shapes = [
            r#"\A\{\s+"schema_version": \d+,\s+"tool": \{[^}]*"knowledge_base""#,
            r#"\A\{\s+"\$schema": [^\n]*sarif(?s-u:.)*"properties": \{\s+"bundle""#,
            r#"\A<\?xml[^\n]*\n<testsuites (?s-u:.)* classname="mgtriage""#,
            r"\A<!doctype html>(?s-u:.)*<footer>mgtriage [^\n]*</footer>",
            r"(?s-u)Made by\W+mgtriage .{0,200}(signatures?|stand-ins|replaced)\W+\z",
            r"(?m)^More +-v [^\n]*(\n +[^\n]*)?\n\z",
        ];
        Regex::new(&shapes.join("|")).expect("the tests compile it")
    });
    let both_ends = || {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        (&file).take(END_BYTES).read_to_end(&mut bytes)?;
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(END_BYTES).max(END_BYTES)))?;
        file.read_to_end(&mut bytes).map(|_| bytes)
    };
    both_ends().is_ok_and(|bytes| SHAPE.is_match(&bytes))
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

fn write(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    // Renaming over a device or a pipe would destroy it.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    Staged::with_mode(path, bytes, mode)?.commit()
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
