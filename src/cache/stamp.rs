//! Tells cheaply whether anything that an index was made from has changed.

use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::archive::parts_of;
use crate::kb::walk_folder;

/// Covers the bundle as it lies, and this program, by what the file system says of their files.
pub fn of_bundle_and_program(bundle: &Path) -> u64 {
    let own = parts_of(bundle).into_iter().flat_map(WalkDir::new).flatten();
    let own = own.filter_map(|entry| Some(of_file(entry.path(), fs::symlink_metadata(entry.path()).ok()?)));
    // A sum, because folders are listed in no set order.
    own.fold(through_links(&Vec::from_iter(std::env::current_exe())), u64::wrapping_add)
}

/// Covers these files and folders as signatures are read: through links, and in this order.
pub fn through_links(roots: &[PathBuf]) -> u64 {
    let of_root = |root: &PathBuf| {
        let stamps = walk_folder(root).flatten().filter_map(|entry| {
            Some(of_file(entry.path(), fs::metadata(entry.path()).ok().filter(|it| !it.is_dir())?))
        });
        stamps.fold(0, u64::wrapping_add)
    };
    roots.iter().map(of_root).fold(0, |all: u64, one| all.rotate_left(1) ^ one)
}

fn of_file(path: &Path, metadata: Metadata) -> u64 {
    let mut hasher = DefaultHasher::new();
    path.hash(&mut hasher);
    // A folder's times change with files that play no part.
    if !metadata.is_dir() {
        (metadata.len(), metadata.modified().ok()).hash(&mut hasher);
        // Unpacking and copying can restore a modification time, but not these.
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()).hash(&mut hasher);
        }
    }
    hasher.finish()
}
