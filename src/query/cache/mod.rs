//! The private, disposable folder of indexes, one file for each bundle.
//!
//! An index has no name until it is whole, so a kill leaves nothing behind, and commands that race need no lock: each
//! reads the file that it opened.

mod build;
pub mod contents;
pub mod pack;
mod stamp;

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use self::contents::Contents;
use self::pack::Pack;
use super::QueryError;
use crate::analyze::Options;
use crate::archive::{Limits, Source};
use crate::kb::KnowledgeBase;
use crate::report::write_privately;
use crate::text::fingerprint;

const INDEX: &str = "index";
const PARTIAL: &str = "partial";
const SELECTION: &str = "selection.json";

pub struct Cache {
    folder: PathBuf,
    max_bytes: u64,
}

/// What to explore.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Selection {
    /// Absolute, unless it is a stream.
    pub bundle: PathBuf,
    pub cluster: Option<String>,
    /// Folders of private signatures.
    pub knowledge: Vec<PathBuf>,
    #[serde(default)]
    pub limits: Limits,
    /// The process that ran `use`, where the system tells.
    #[serde(default)]
    pub shell: Option<u32>,
}

pub struct Index {
    pub pack: Arc<Pack>,
    pub contents: Contents,
    /// Whether it is too large for the cache, and so will be gone after this command.
    pub is_oversized: bool,
}

/// One file in the cache.
#[derive(Serialize)]
pub struct Entry {
    /// `None` if the index is unfinished or cannot be read.
    pub bundle: Option<String>,
    pub bytes: u64,
    pub file: String,
}

impl Selection {
    /// Whether the bundle can be read only once, as standard input or a pipe can.
    pub fn is_stream(&self) -> bool {
        self.bundle == Path::new("-") || fs::metadata(&self.bundle).is_ok_and(|it| !it.is_file() && !it.is_dir())
    }
}

impl Cache {
    /// Makes the folder if need be, and closes it to all but its owner.
    pub fn open(folder: PathBuf, max_bytes: u64) -> Result<Self, QueryError> {
        let cache = Self { folder, max_bytes };
        fs::create_dir_all(&cache.folder).map_err(|error| cache.failure(error))?;
        #[cfg(unix)]
        fs::set_permissions(&cache.folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
            .map_err(|error| cache.failure(error))?;
        cache.remove_abandoned_copies();
        cache.remove_orphans();
        Ok(cache)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn selection(&self) -> Option<Selection> {
        serde_json::from_slice(&fs::read(self.folder.join(SELECTION)).ok()?).ok()
    }

    pub fn select(&self, selection: &Selection) -> Result<(), QueryError> {
        let text = serde_json::to_vec(selection).map_err(io::Error::other);
        text.and_then(|text| write_privately(&self.folder.join(SELECTION), &text)).map_err(|error| self.failure(error))
    }

    /// The bundle's index, unless it is missing, stale or unfinished.
    pub fn find(&self, selection: &Selection) -> Option<Index> {
        let file = File::open(self.place(selection)).ok().filter(|_| !selection.is_stream())?;
        // The least recently used index is the first to go.
        _ = file.set_modified(SystemTime::now());
        let (pack, contents): (_, Contents) = Pack::open(file)?;
        let is_fresh = contents.stamp == stamp::stamp(&selection.bundle, &selection.knowledge);
        is_fresh.then(|| Index { pack: Arc::new(pack), contents, is_oversized: false })
    }

    pub fn build(&self, selection: &Selection, source: &Source, options: &Options) -> Result<Index, QueryError> {
        let kb = KnowledgeBase::load(&selection.knowledge)?;
        let failure = |error| self.failure(error);
        // Taken first, so that a change during the reading makes the index stale.
        let stamp = stamp::stamp(&selection.bundle, &selection.knowledge);
        let bundle = selection.bundle.display().to_string();
        let contents =
            Contents { stamp, bundle, limits: options.limits.clone(), incomplete: None, clusters: Vec::new() };
        let file = tempfile::tempfile_in(&self.folder).map_err(failure)?;
        build::write(&file, contents, source, &kb, options)?.map_err(failure)?;

        let size = file.metadata().map_err(failure)?.len();
        let is_oversized = size > self.max_bytes && !selection.is_stream();
        if !is_oversized && !selection.is_stream() {
            _ = fs::remove_file(self.place(selection));
            self.shrink_to(self.max_bytes - size);
            // If this fails, the open file still serves this command.
            _ = self.keep(&file, &self.place(selection));
        }
        let (pack, contents) = Pack::open(file).ok_or(QueryError::Damaged)?;
        Ok(Index { pack: Arc::new(pack), contents, is_oversized })
    }

    /// Gives a nameless file a name where the system can, and else copies it.
    fn keep(&self, mut file: &File, place: &Path) -> io::Result<()> {
        #[cfg(unix)]
        {
            use rustix::fs::{AtFlags, CWD, linkat};
            // Such a file is made with the user's usual mode.
            file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
            let open = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
            if linkat(CWD, open, CWD, place, AtFlags::SYMLINK_FOLLOW).is_ok() {
                return Ok(());
            }
        }
        let mut copy = tempfile::Builder::new().suffix(&format!(".{PARTIAL}")).tempfile_in(&self.folder)?;
        // Held for as long as this process lives, which tells a copy in progress from an abandoned one.
        _ = copy.as_file().try_lock_shared();
        file.rewind()?;
        io::copy(&mut file, copy.as_file_mut())?;
        copy.persist(place).map(drop).map_err(|failure| failure.error)
    }

    /// The most recently used first.
    pub fn entries(&self) -> Vec<Entry> {
        let bundle = |path: &Path| Pack::open::<Contents>(File::open(path).ok()?).map(|(_, contents)| contents.bundle);
        let entry = |(path, metadata): (PathBuf, fs::Metadata)| Entry {
            bundle: bundle(&path),
            bytes: metadata.len(),
            file: path.display().to_string(),
        };
        [INDEX, PARTIAL].into_iter().flat_map(|extension| self.files(extension)).map(entry).collect()
    }

    /// Removes every index and the selection. Returns how many bytes that freed.
    pub fn clear(&self) -> Result<u64, QueryError> {
        let files = [INDEX, PARTIAL].map(|extension| self.files(extension)).concat();
        for path in files.iter().map(|(path, _)| path).chain([&self.folder.join(SELECTION)]) {
            match fs::remove_file(path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(self.failure(error)),
                _ => {}
            }
        }
        Ok(files.iter().map(|(_, metadata)| metadata.len()).sum())
    }

    fn shrink_to(&self, room: u64) {
        let mut total = 0;
        for (path, metadata) in self.files(INDEX) {
            total += metadata.len();
            if total > room {
                _ = fs::remove_file(path);
            }
        }
    }

    /// An index holds a customer's objects and logs, so it goes when its bundle has gone.
    fn remove_orphans(&self) {
        // A name that is not UTF-8 was not stored as it is.
        let is_gone =
            |bundle: &String| !bundle.contains('\u{fffd}') && fs::exists(bundle).is_ok_and(|is_there| !is_there);
        for entry in self.entries().iter().filter(|entry| entry.bundle.as_ref().is_some_and(is_gone)) {
            _ = fs::remove_file(&entry.file);
        }
    }

    fn remove_abandoned_copies(&self) {
        for (path, metadata) in self.files(PARTIAL) {
            // A copy is unlocked for a moment after it is made, while it is still empty.
            let is_old = metadata.modified().is_ok_and(|at| at.elapsed().is_ok_and(|age| age > Duration::from_secs(5)));
            if (is_old || metadata.len() > 0) && File::open(&path).is_ok_and(|file| file.try_lock().is_ok()) {
                _ = fs::remove_file(path);
            }
        }
    }

    /// The most recently used first.
    fn files(&self, extension: &str) -> Vec<(PathBuf, fs::Metadata)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let ours = entries.filter(|entry| entry.path().extension().is_some_and(|ending| ending == extension));
        let mut files: Vec<_> = ours.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?))).collect();
        files.sort_by_key(|(_, metadata)| Reverse(metadata.modified().ok()));
        files
    }

    /// Two bundles that share a name here have different stamps, so one is never taken for the other.
    fn place(&self, selection: &Selection) -> PathBuf {
        self.folder.join(fingerprint([&*selection.bundle.to_string_lossy()])).with_extension(INDEX)
    }

    fn failure(&self, source: io::Error) -> QueryError {
        QueryError::Cache { folder: self.folder.clone(), source }
    }
}
