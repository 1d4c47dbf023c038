//! The private, disposable folder of indexes, one file for each bundle.
//!
//! An index has no name until it is whole, so a kill leaves nothing behind, and commands that race need no lock: each
//! reads the file that it opened.

mod draft;
mod index;
mod stamp;

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use self::draft::Draft;
pub use self::draft::LogTexts;
use self::index::{Contents, Inputs};
pub use self::index::{Index, Views};
use crate::archive::{Limits, Source, parts_of};
use crate::ingest::Bundle;
use crate::kb::KnowledgeBase;
use crate::model::{Analysis, GapKind};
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

#[derive(Debug, thiserror::Error)]
#[error("cannot use the cache in {}; XDG_CACHE_HOME moves it", folder.display())]
pub struct CacheError {
    folder: PathBuf,
    source: io::Error,
}

/// One file in the cache.
#[derive(Serialize)]
pub struct CacheFile {
    /// `None` if the index is unfinished or cannot be read.
    pub bundle: Option<String>,
    pub bytes: u64,
    pub file: String,
}

impl Selection {
    /// Changes when the bundle or this program does.
    pub fn bundle_stamp(&self) -> u64 {
        stamp::of_bundle_and_program(&self.bundle)
    }

    /// Changes when the private knowledge does.
    pub fn knowledge_stamp(&self) -> u64 {
        stamp::through_links(&self.knowledge)
    }

    /// Whether the bundle can be read only once, as standard input or a pipe can.
    pub fn is_stream(&self) -> bool {
        self.bundle == Path::new("-") || fs::metadata(&self.bundle).is_ok_and(|it| !it.is_file() && !it.is_dir())
    }
}

impl Cache {
    /// Touches nothing.
    pub fn at(folder: PathBuf, max_bytes: u64) -> Self {
        Self { folder, max_bytes }
    }

    /// Makes the folder if need be, closes it to all but its owner, and tidies it.
    pub fn prepared(self) -> Result<Self, CacheError> {
        fs::create_dir_all(&self.folder).map_err(|error| self.failure(error))?;
        #[cfg(unix)]
        fs::set_permissions(&self.folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
            .map_err(|error| self.failure(error))?;
        self.remove_abandoned_copies();
        self.remove_orphans();
        Ok(self)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn selection(&self) -> Option<Selection> {
        serde_json::from_slice(&fs::read(self.folder.join(SELECTION)).ok()?).ok()
    }

    pub fn select(&self, selection: &Selection) -> Result<(), CacheError> {
        let text = serde_json::to_vec(selection).map_err(io::Error::other);
        text.and_then(|text| write_privately(&self.folder.join(SELECTION), &text)).map_err(|error| self.failure(error))
    }

    /// The index to explore, unless it is missing, stale or unfinished.
    pub fn find(&self, selection: &Selection) -> Option<Index> {
        let index = (!selection.is_stream()).then(|| self.fresh(&selection.bundle))??;
        (index.contents.made_from.knowledge == stamp::through_links(&selection.knowledge)).then_some(index)
    }

    /// The index that holds just what reading `source` now would give, if there is one.
    pub fn find_reading(&self, source: &Source, kb: &KnowledgeBase, limits: &Limits) -> Option<Index> {
        let Source::Path(path) = source else { return None };
        let real = path.canonicalize().ok()?;
        let index = self.fresh(&real)?;
        let Contents { made_from, summary, .. } = &index.contents;
        // A link can give a bundle another name, and other parts beside it.
        let is_same = summary.name == source.name() && parts_of(path).len() == parts_of(&real).len();
        let may_read_more =
            summary.gaps.iter().any(|gap| matches!(gap.kind, GapKind::NoTemporarySpace | GapKind::Unreadable));
        let reads_alike = made_from.patterns == kb.patterns.fingerprint && made_from.tables == kb.tables.reading;
        (is_same && !may_read_more && reads_alike && made_from.limits == *limits).then_some(index)
    }

    fn fresh(&self, bundle: &Path) -> Option<Index> {
        let file = File::open(self.place(bundle)).ok()?;
        // The least recently used index is the first to go.
        _ = file.set_modified(SystemTime::now());
        Index::open(file).filter(|it| it.contents.made_from.bundle_and_program == stamp::of_bundle_and_program(bundle))
    }

    /// Call it before reading the bundle, so that a change during the reading makes the index stale.
    pub fn draft(&self, selection: &Selection, kb: &KnowledgeBase) -> Result<Draft, CacheError> {
        let made_from = Inputs {
            bundle: selection.bundle.display().to_string(),
            limits: selection.limits.clone(),
            bundle_and_program: stamp::of_bundle_and_program(&selection.bundle),
            patterns: kb.patterns.fingerprint,
            tables: kb.tables.reading.clone(),
            knowledge: stamp::through_links(&selection.knowledge),
        };
        Ok(Draft::new(tempfile::tempfile_in(&self.folder).map_err(|error| self.failure(error))?, made_from))
    }

    /// Completes the draft that tapped the reading of `bundle`, and keeps it if there is room.
    pub fn add(
        &self,
        selection: &Selection,
        draft: Draft,
        bundle: &Bundle,
        analysis: &Analysis,
        kb: &KnowledgeBase,
    ) -> Result<Index, CacheError> {
        let failure = |error| self.failure(error);
        let file = draft.finish(bundle, analysis, kb).map_err(failure)?;
        let size = file.metadata().map_err(failure)?.len();
        let is_oversized = size > self.max_bytes && !selection.is_stream();
        if !is_oversized && !selection.is_stream() {
            self.forget(&selection.bundle);
            self.shrink_to(self.max_bytes - size);
            // If this fails, the open file still serves this command.
            _ = self.keep(&file, &self.place(&selection.bundle));
        }
        let index = Index::open(file).ok_or_else(|| failure(io::ErrorKind::InvalidData.into()))?;
        Ok(Index { is_oversized, ..index })
    }

    pub fn forget(&self, bundle: &Path) {
        _ = fs::remove_file(self.place(bundle));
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
    pub fn entries(&self) -> Vec<CacheFile> {
        let bundle = |path: &Path| Index::open(File::open(path).ok()?).map(|index| index.contents.made_from.bundle);
        let entry = |(path, metadata): (PathBuf, fs::Metadata)| CacheFile {
            bundle: bundle(&path),
            bytes: metadata.len(),
            file: path.display().to_string(),
        };
        [INDEX, PARTIAL].into_iter().flat_map(|extension| self.files(extension)).map(entry).collect()
    }

    /// Removes every index and the selection. Returns how many bytes that freed.
    pub fn clear(&self) -> Result<u64, CacheError> {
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
    fn place(&self, bundle: &Path) -> PathBuf {
        self.folder.join(fingerprint([&*bundle.to_string_lossy()])).with_extension(INDEX)
    }

    fn failure(&self, source: io::Error) -> CacheError {
        CacheError { folder: self.folder.clone(), source }
    }
}
