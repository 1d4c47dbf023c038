//! Turns a folder, an archive or a single file into checked names and bounded readers. Knows nothing of OpenShift.

mod compression;
mod damage;
mod error;
mod extract;
mod folder;
mod format;
mod limits;
mod names;
mod parts;
mod sevenzip;
mod tally;
mod tarball;
mod target;
#[cfg(test)]
mod tests;
mod walker;
mod zipfile;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use damage::DAMAGE_NOTE;
pub use error::ArchiveError;
pub use extract::extract;
pub use limits::Limits;
pub use target::Target;

use crate::cancel::Cancel;
use crate::model::Gap;
use error::Fault;
use limits::Budget;
use walker::{Depth, Walker};

/// Where a bundle comes from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Source {
    /// An archive, the first part of a split one, a folder or a single file.
    Path(PathBuf),
    /// An archive or a single file on standard input.
    Stdin,
    /// Files held in memory, read as a folder would be.
    Memory {
        /// What to call the bundle.
        name: String,
        /// Each file's path and content.
        files: Vec<(String, Vec<u8>)>,
    },
    /// Some of what lies in a folder, read as if the rest were not there. `batch` keeps cases apart with it.
    #[doc(hidden)]
    Part {
        /// The folder.
        folder: PathBuf,
        /// The files and folders in it that are read.
        entries: Vec<PathBuf>,
    },
}

impl Source {
    /// What reports call the bundle: its file or folder name, without the folders above it.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Path(path) | Self::Part { folder: path, .. } => {
                let named = if path.file_name().is_some() { None } else { path.canonicalize().ok() };
                let path = named.as_ref().unwrap_or(path);
                path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
            }
            Self::Stdin => "stdin".to_owned(),
            Self::Memory { name, .. } => name.clone(),
        }
    }

    /// How many bytes of input there are, where that can be known without reading them.
    pub(crate) fn size(&self) -> Option<u64> {
        match self {
            Self::Path(path) if path.is_dir() => folder::size(path),
            Self::Path(path) if path.is_file() => Some(parts::size(&parts::starting_at(path))),
            Self::Path(_) | Self::Stdin | Self::Part { .. } => None,
            Self::Memory { files, .. } => Some(files.iter().map(|(_, content)| content.len() as u64).sum()),
        }
    }
}

/// The files that are read when `path` is named: itself, and the later parts if it starts a split archive.
pub fn parts_of(path: &Path) -> Vec<PathBuf> {
    if path.is_file() { parts::starting_at(path) } else { vec![path.to_owned()] }
}

/// Whether a regular file holds an archive, under any compression.
pub fn is_archive(path: &Path) -> bool {
    path.is_file() && Walker::is_archive(&Budget::new(&Limits::default(), &Cancel::default(), &|_| ()), path)
}

/// One file of a bundle, already decompressed. An error in reading means that the rest of it is lost;
/// the walk records that as a gap.
pub struct Member<'a> {
    /// The normalised name, with `!/` after a nested archive. A compressed file keeps its name.
    pub path: &'a str,
    /// The size that the container claims, which hostile input can overstate. Unknown for a compressed file.
    pub size_hint: Option<u64>,
    /// Set by a visitor that only copies it: the walk then reports what it would had nothing been read.
    pub is_only_copied: bool,
    content: &'a mut dyn Read,
    budget: &'a Budget<'a>,
    delivered: u64,
    fault: Option<Fault>,
}

impl Read for Member<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone().into());
        }
        let read = self.content.read(buffer).and_then(|length| {
            self.delivered += length as u64;
            self.budget.deliver(&buffer[..length])?;
            Ok(length)
        });
        match read {
            Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                Err(self.fault.insert(error.into()).clone().into())
            }
            read => read,
        }
    }
}

/// Receives the files of a bundle.
pub trait Visitor: Sync {
    /// Whether to open this file or nested archive at all.
    fn wants(&self, _path: &str) -> bool {
        true
    }

    /// Reads as much of one file as it needs. A folder's files arrive on several threads of the current rayon pool.
    fn visit(&self, member: &mut Member<'_>);

    /// Where to copy the input itself, to its last byte, if it is a file or a stream.
    fn input(&self) -> Option<Box<dyn io::Write + '_>> {
        None
    }

    /// False keeps every visit on the calling thread.
    fn is_parallel(&self) -> bool {
        true
    }

    /// Hears how many bytes of input have been read so far, out of [`Source::size`].
    fn progress(&self, _input_bytes: u64) {}
}

/// What a pass over a bundle met.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Walk {
    /// The outermost packing: "tar.gz", "zip", "folder", "single file".
    pub container: String,
    /// Whether the input was one file, perhaps compressed, and no archive.
    pub single_file: bool,
    /// How many files there were, wanted or not. An opened archive counts as the files in it.
    pub files: u64,
    /// Their size, unpacked as far as they were read.
    pub bytes: u64,
    /// What was damaged or skipped, sorted.
    pub gaps: Vec<Gap>,
    /// Why files may be missing: the input breaks off, or a nested archive that holds most of its files does.
    pub cut_short: Option<String>,
    /// Every nested archive that was not read to its end. Whatever lies below `PATH!/` may lack files.
    pub cut_archives: Vec<Gap>,
}

/// Hands every file of `source` to `visitor`, in one pass. Damage gives a partial [`Walk`]; an error means that
/// nothing could be read, that a limit was passed or that the run was cancelled.
pub fn walk(source: &Source, limits: &Limits, cancel: &Cancel, visitor: &dyn Visitor) -> Result<Walk, ArchiveError> {
    let progress = |bytes| visitor.progress(bytes);
    let budget = Budget::new(limits, cancel, &progress);
    Walker::new(&budget, visitor, Depth::Everything).run(source)
}
