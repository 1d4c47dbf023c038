//! Tells cheaply whether anything that an index was made from has changed.

use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::archive::parts_of;
use crate::kb::walk_folder;

/// Covers the bundle, the private signatures and this program, by what the file system says of their files.
pub fn stamp(bundle: &Path, knowledge: &[PathBuf]) -> u64 {
    // Each is walked as its reader walks it: signatures through links, a bundle as it lies.
    let linked = knowledge.iter().cloned().chain(std::env::current_exe()).flat_map(|root| walk_folder(&root));
    let linked = linked.flatten().filter_map(|entry| of_file(entry.path(), fs::metadata(entry.path()).ok()?));
    let own = parts_of(bundle).into_iter().flat_map(WalkDir::new).flatten();
    let own = own.filter_map(|entry| of_file(entry.path(), fs::symlink_metadata(entry.path()).ok()?));
    // A sum, because folders are listed in no set order.
    linked.chain(own).fold(0, u64::wrapping_add)
}

/// `None` for a folder, whose times change with files that play no part.
fn of_file(path: &Path, metadata: Metadata) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    (path, metadata.len(), metadata.modified().ok()).hash(&mut hasher);
    // Unpacking and copying can restore a modification time, but not these.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()).hash(&mut hasher);
    }
    (!metadata.is_dir()).then(|| hasher.finish())
}
