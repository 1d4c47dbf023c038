//! Tells cheaply whether anything that an index was made from has changed.

use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// Covers the bundle, the private signatures and this program. No file is opened.
pub fn stamp(bundle: &Path, knowledge: &[PathBuf]) -> u64 {
    let inputs = knowledge.iter().cloned().chain(std::env::current_exe()).chain(parts(bundle)).chain([bundle.into()]);
    let entries = inputs.flat_map(WalkDir::new).flatten().filter(|entry| !entry.file_type().is_dir());
    // A sum, because folders are listed in no set order.
    entries
        .filter_map(|entry| Some(of_file(entry.path(), &fs::symlink_metadata(entry.path()).ok()?)))
        .fold(0, u64::wrapping_add)
}

/// What may be the other parts of a split archive: the names that differ only in their last two characters.
fn parts(bundle: &Path) -> impl Iterator<Item = PathBuf> {
    let name = bundle.file_name().unwrap_or_default().as_encoded_bytes();
    let siblings = bundle.parent().filter(|_| bundle.is_file() && name.len() > 2).and_then(|up| fs::read_dir(up).ok());
    siblings.into_iter().flatten().flatten().filter_map(move |sibling| {
        let other = sibling.file_name().into_encoded_bytes();
        let is_alike = other.len() == name.len() && other.starts_with(&name[..name.len() - 2]);
        is_alike.then(|| sibling.path()).filter(|path| path.is_file())
    })
}

fn of_file(path: &Path, metadata: &Metadata) -> u64 {
    let mut hasher = DefaultHasher::new();
    (path, metadata.len(), metadata.modified().ok()).hash(&mut hasher);
    // Unpacking and copying can restore a modification time, but not these.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()).hash(&mut hasher);
    }
    hasher.finish()
}
