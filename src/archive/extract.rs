//! Unpacks an archive into a folder of its own: regular files only, nothing overwritten, nothing left on failure.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::compression::BUFFER_BYTES;
use super::damage::Damage;
use super::limits::Budget;
use super::tally::cut_payload;
use super::walker::{Depth, Walker};
use super::{ArchiveError, Limits, Member, Source, Target, Visitor, Walk};
use crate::cancel::Cancel;
use crate::model::{Gap, GapKind};

/// An archive of at most this many files only wraps the archives among them: a gather has hundreds.
const MAX_WRAPPER_FILES: u64 = 10;

/// Unpacks `source`. Members are written as they were stored, except that the archives in a mere wrapper are unpacked
/// in turn, each to `NAME!/`, as evidence paths spell it. What was damaged or cut is noted in the folder.
pub fn extract(source: &Source, into: &Target, limits: &Limits, cancel: &Cancel) -> Result<Walk, ArchiveError> {
    let budget = Budget::new(limits, cancel, &|_| ());
    let unpacked = match source {
        Source::Path(path) if path.is_dir() => {
            Err(ArchiveError::Unreadable { name: source.name(), problem: "it is a folder already".to_owned() })
        }
        _ => unpack(source, into.folder(), &budget, limits.max_nesting),
    };
    // Ctrl-C also ends whatever feeds a pipe, which looks like a cut.
    let unpacked = if cancel.is_cancelled() { Err(ArchiveError::Cancelled) } else { unpacked };
    unpacked.and_then(|walk| into.finish(Damage::of(&walk).as_ref()).map(|()| walk)).inspect_err(|_| into.discard())
}

fn unpack(source: &Source, into: &Path, budget: &Budget<'_>, nesting_left: u32) -> Result<Walk, ArchiveError> {
    let writer = Writer { into, budget, written: Mutex::default() };
    let walk = Walker::new(budget, &writer, Depth::Outermost).run(source);
    let Written { mut first_paths, gaps, failure } =
        writer.written.into_inner().unwrap_or_else(PoisonError::into_inner);
    let mut walk = failure.map_or(walk, Err)?;
    walk.files -= gaps.len() as u64;
    walk.gaps.extend(gaps);
    first_paths.sort();

    if walk.single_file {
        first_paths.iter().try_for_each(|path| drop_compression_extension(&into.join(path)))?;
    } else if walk.files <= MAX_WRAPPER_FILES && nesting_left > 0 {
        let mut cut = BTreeMap::new();
        first_paths.iter().try_for_each(|path| unwrap(&mut walk, &mut cut, into, path, budget, nesting_left - 1))?;
        walk.cut_short = walk.cut_short.or(cut_payload(&cut, walk.files));
        walk.gaps.extend(cut.keys().cloned());
        walk.cut_archives.extend(cut.into_keys());
    }
    walk.gaps.sort();
    Ok(walk)
}

/// Replaces the file at `path` by what it holds, if it is an archive. One that cannot be opened stays as it is.
/// One that breaks off joins `cut`, with the number of its files.
fn unwrap(
    walk: &mut Walk,
    cut: &mut BTreeMap<Gap, u64>,
    into: &Path,
    path: &str,
    budget: &Budget<'_>,
    nesting_left: u32,
) -> Result<(), ArchiveError> {
    let (file, folder) = (into.join(path), into.join(format!("{path}!")));
    if !Walker::is_archive(budget, &file) || fs::create_dir(&folder).is_err() {
        return Ok(());
    }
    let parts = super::parts::starting_at(&file);
    let inner = match unpack(&Source::Path(file), &folder, budget, nesting_left) {
        Err(ArchiveError::Unreadable { problem, .. }) => {
            walk.gaps.push(Gap::new(GapKind::NotUnpacked, path, format!("left packed: {problem}")));
            return fs::remove_dir_all(&folder).map_err(|cause| ArchiveError::Write { path: folder, cause });
        }
        inner => inner?,
    };
    walk.files = walk.files + inner.files - parts.len() as u64;
    walk.bytes = (walk.bytes + inner.bytes).saturating_sub(super::parts::size(&parts));
    let moved = |gap: Gap| Gap { path: format!("{path}!/{}", gap.path), ..gap };
    walk.gaps.extend(inner.gaps.into_iter().map(moved));
    walk.cut_archives.extend(inner.cut_archives.into_iter().map(moved));
    if inner.cut_short.is_some() {
        cut.insert(Gap::new(GapKind::NotUnpacked, path, "cut short or damaged"), inner.files);
    }
    parts.into_iter().try_for_each(|path| fs::remove_file(&path).map_err(|cause| ArchiveError::Write { path, cause }))
}

/// A lone `kubelet.log.gz` has been decompressed, so it becomes `kubelet.log`.
fn drop_compression_extension(file: &Path) -> Result<(), ArchiveError> {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("gz" | "xz" | "bz2" | "zst") => fs::rename(file, file.with_extension(""))
            .map_err(|cause| ArchiveError::Write { path: file.to_owned(), cause }),
        _ => Ok(()),
    }
}

struct Writer<'a> {
    into: &'a Path,
    budget: &'a Budget<'a>,
    written: Mutex<Written>,
}

#[derive(Default)]
struct Written {
    /// As many as a wrapper can have.
    first_paths: Vec<String>,
    gaps: Vec<Gap>,
    failure: Option<ArchiveError>,
}

impl Writer<'_> {
    fn written(&self) -> MutexGuard<'_, Written> {
        self.written.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self, member: &mut Member<'_>) -> io::Result<()> {
        // The walk has checked the name already; Windows can still see a drive or a stream in it.
        let is_plain = Path::new(member.path).components().all(|part| matches!(part, Component::Normal(_)));
        if !is_plain || (cfg!(windows) && member.path.contains([':', '\\'])) {
            return Err(io::ErrorKind::InvalidFilename.into());
        }
        let path = self.into.join(member.path);
        if let Some(parent) = path.parent() {
            // Folders that only a name implies are members too, or one long name could make hundreds for free.
            let missing = parent.ancestors().take_while(|folder| *folder != self.into && !folder.exists());
            self.budget.admit(missing.count().saturating_sub(1) as u64)?;
            fs::create_dir_all(parent)?;
        }
        let mut file = File::create_new(path)?;
        let mut buffer =
            vec![0; member.size_hint.map_or(BUFFER_BYTES, |size| size.clamp(512, BUFFER_BYTES as u64) as usize)];
        // What came before a read error is kept, and the walk reports the error.
        while let Ok(length @ 1..) = member.read(&mut buffer) {
            file.write_all(&buffer[..length])?;
        }
        Ok(())
    }
}

impl Visitor for Writer<'_> {
    fn visit(&self, member: &mut Member<'_>) {
        use io::ErrorKind::{AlreadyExists, InvalidFilename, NotADirectory};

        let result = self.write(member);
        let mut written = self.written();
        match result {
            Ok(()) if written.first_paths.len() as u64 >= MAX_WRAPPER_FILES => {}
            Ok(()) => written.first_paths.push(member.path.to_owned()),
            Err(error) if matches!(error.kind(), AlreadyExists | InvalidFilename | NotADirectory) => {
                written.gaps.push(Gap::new(GapKind::LeftOut, member.path, format!("not written: {error}")));
            }
            Err(_) if self.budget.proceed().is_err() => {}
            Err(cause) => {
                written.failure = Some(ArchiveError::Write { path: self.into.join(member.path), cause });
                self.budget.abandon();
            }
        }
    }
}
