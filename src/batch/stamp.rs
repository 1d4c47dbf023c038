//! Hashes that tell whether a stored result still stands: of a bundle, and of all else that shapes a report.

use std::fs::{File, Metadata};
use std::io::Read;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::analyze::Options;
use crate::archive;
use crate::cancel::Cancel;
use crate::kb::KnowledgeBase;

/// The program, the knowledge base and the options. Two builds of one version can differ, so the program's bytes count.
pub(super) fn of_settings(kb: &KnowledgeBase, options: &Options) -> String {
    let mut hash = Sha256::new();
    let ignore = serde_json::to_string(&options.ignore).unwrap_or_default();
    hash.update(format!("{:?}", (env!("CARGO_PKG_VERSION"), kb.version(), &options.limits, options.anonymize, ignore)));
    if let Ok(program) = std::env::current_exe() {
        add_content(&mut hash, &program, &Cancel::default());
    }
    hex(hash)
}

/// The names, sizes and times of a bundle's files. It is quick, and changes with any write, but also with a copy.
pub(super) fn of_metadata(bundle: &Path, cancel: &Cancel) -> Option<String> {
    of_files(bundle, cancel, |hash, _, metadata| {
        hash.update(format!("{:?}", metadata.modified().ok()));
        // Unlike the time above, this one cannot be set back.
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            hash.update(format!("{}.{}", metadata.ctime(), metadata.ctime_nsec()));
        }
        Some(())
    })
}

/// The names and bytes of a bundle's files.
pub(super) fn of_content(bundle: &Path, cancel: &Cancel) -> Option<String> {
    of_files(bundle, cancel, |hash, path, _| add_content(hash, path, cancel))
}

/// None for a pipe, and for what cannot be read: nothing shows that those are unchanged.
fn of_files(
    bundle: &Path,
    cancel: &Cancel,
    add: impl Fn(&mut Sha256, &Path, &Metadata) -> Option<()>,
) -> Option<String> {
    let mut hash = Sha256::new();
    let mut visit = |name: &Path, path: &Path, metadata: Metadata| {
        hash.update(format!("{name:?} {}", metadata.is_file()));
        if metadata.is_file() {
            hash.update(metadata.len().to_le_bytes());
            add(&mut hash, path, &metadata)?;
        }
        (!cancel.is_cancelled()).then_some(())
    };
    if bundle.is_dir() {
        for entry in WalkDir::new(bundle).min_depth(1).sort_by_file_name() {
            let path = entry.ok()?.into_path();
            visit(path.strip_prefix(bundle).ok()?, &path, path.symlink_metadata().ok()?)?;
        }
    } else {
        for part in archive::parts_of(bundle) {
            visit(&PathBuf::from(part.file_name()?), &part, part.metadata().ok().filter(Metadata::is_file)?)?;
        }
    }
    Some(hex(hash))
}

fn add_content(hash: &mut Sha256, path: &Path, cancel: &Cancel) -> Option<()> {
    let (mut file, mut buffer) = (File::open(path).ok()?, [0; 1 << 16]);
    while !cancel.is_cancelled() {
        match file.read(&mut buffer).ok()? {
            0 => return Some(()),
            length => hash.update(&buffer[..length]),
        }
    }
    None
}

fn hex(hash: Sha256) -> String {
    hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
