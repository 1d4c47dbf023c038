//! Hashes that tell whether a stored result still stands: of a bundle, and of all else that shapes a report.
//!
//! A bundle is given as the files and folders that are read. Its hash is `None` for a pipe, and for what cannot be
//! read: nothing shows that those are unchanged.

use std::fs::{File, Metadata};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use flate2::CrcReader;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::analyze::Options;
use crate::archive;
use crate::kb::KnowledgeBase;

const SAMPLE_BYTES: u64 = 64 << 10;

/// The program, the knowledge base and the options. Two builds of one version can differ, so the program's bytes count.
pub(super) fn of_settings(kb: &KnowledgeBase, options: &Options) -> String {
    let mut hash = Sha256::new();
    let ignore = serde_json::to_string(&options.ignore).unwrap_or_default();
    hash.update(format!("{:?}", (env!("CARGO_PKG_VERSION"), kb.version(), &options.limits, options.anonymize, ignore)));
    if let Ok(program) = std::env::current_exe().and_then(File::open) {
        // A checksum tells builds apart, and takes a fraction of the time.
        let mut program = CrcReader::new(BufReader::with_capacity(1 << 16, program));
        _ = io::copy(&mut program, &mut io::sink());
        hash.update([program.crc().sum(), program.crc().amount()].map(u32::to_le_bytes).concat());
    }
    hex(hash)
}

/// The names, sizes and times of a bundle's files. It is quick, and changes with any write, but also with a copy.
pub(super) fn of_metadata(bundle: &[PathBuf]) -> Option<String> {
    of_files(bundle, |hash, _, metadata| {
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
pub(super) fn of_content(bundle: &[PathBuf]) -> Option<String> {
    of_files(bundle, |hash, path, _| add_content(hash, path, 0, u64::MAX))
}

/// What every shard can afford to know of every bundle. It is the same in a copy.
#[derive(Default)]
pub(super) struct Sample {
    /// The names and sizes of the files, and both ends of the largest. A compressed archive has its checksum there.
    pub outline: Option<String>,
    /// The start of the largest file, which stays as an upload grows. `None` if there is nothing.
    pub opening: Option<String>,
}

pub(super) fn sample(bundle: &[PathBuf]) -> Sample {
    let mut largest = (0, PathBuf::new());
    let listing = of_files(bundle, |_, path, metadata| {
        if metadata.len() > largest.0 {
            largest = (metadata.len(), path.to_owned());
        }
        Some(())
    });
    let (size, path) = largest;
    let piece = |start| {
        let mut hash = Sha256::new();
        add_content(&mut hash, &path, start, SAMPLE_BYTES).map(|()| hex(hash))
    };
    let (opening, ending) = (piece(0), piece(size.saturating_sub(SAMPLE_BYTES)));
    Sample { outline: listing.map(|listing| of_bytes(format!("{listing} {opening:?} {ending:?}").as_bytes())), opening }
}

pub(super) fn of_bytes(bytes: &[u8]) -> String {
    hex(Sha256::new_with_prefix(bytes))
}

fn of_files(bundle: &[PathBuf], mut add: impl FnMut(&mut Sha256, &Path, &Metadata) -> Option<()>) -> Option<String> {
    let mut hash = Sha256::new();
    let mut visit = |name: &Path, path: &Path, metadata: Metadata| {
        hash.update(format!("{name:?} {}", metadata.is_file()));
        if metadata.is_file() {
            hash.update(metadata.len().to_le_bytes());
            add(&mut hash, path, &metadata)?;
        }
        Some(())
    };
    for top in bundle.iter().flat_map(|path| archive::parts_of(path)) {
        let name = Path::new(top.file_name().unwrap_or_default());
        visit(name, &top, top.metadata().ok().filter(|it| it.is_file() || it.is_dir())?)?;
        for entry in WalkDir::new(&top).min_depth(1).sort_by_file_name() {
            let path = entry.ok()?.into_path();
            visit(path.strip_prefix(&top).ok()?, &path, path.symlink_metadata().ok()?)?;
        }
    }
    Some(hex(hash))
}

fn add_content(hash: &mut Sha256, path: &Path, start: u64, most: u64) -> Option<()> {
    let (mut file, mut buffer) = (File::open(path).ok()?, [0; 1 << 16]);
    file.seek(SeekFrom::Start(start)).ok()?;
    let mut file = file.take(most);
    loop {
        match file.read(&mut buffer).ok()? {
            0 => return Some(()),
            length => hash.update(&buffer[..length]),
        }
    }
}

fn hex(hash: Sha256) -> String {
    hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
