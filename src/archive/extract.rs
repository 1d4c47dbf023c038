//! Unpacks an archive into a folder of its own: regular files only, nothing overwritten, nothing left on failure.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::compression::BUFFER_BYTES;
use super::limits::Budget;
use super::walker::{Depth, Walker};
use super::{ArchiveError, Limits, Member, Source, Visitor, Walk};
use crate::cancel::Cancel;
use crate::model::{Gap, GapKind};

/// An archive of at most this many files only wraps the archives among them: a gather has hundreds.
const MAX_WRAPPER_FILES: u64 = 10;

/// Unpacks `source` into the new or empty folder `into`. Members are written as they were stored, except that the
/// archives in a mere wrapper are unpacked in turn, each to `NAME!/`, as evidence paths spell it.
pub fn extract(source: &Source, into: &Path, limits: &Limits) -> Result<Walk, ArchiveError> {
    if matches!(source, Source::Path(path) if path.is_dir()) {
        return Err(ArchiveError::Unreadable { name: source.name(), problem: "it is a folder already".to_owned() });
    }
    let is_ours = claim_folder(into).map_err(|cause| ArchiveError::Write { path: into.to_owned(), cause })?;
    let cancel = Cancel::default();
    let budget = Budget::new(limits, &cancel, &|_| ());
    let result = unpack(source, into, &budget, limits.max_nesting);
    if result.is_err() {
        // The first error is the one worth reporting.
        let _ = if is_ours { fs::remove_dir_all(into) } else { clear(into) };
    }
    result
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
        first_paths.iter().try_for_each(|path| unwrap(&mut walk, into, path, budget, nesting_left - 1))?;
    }
    walk.gaps.sort();
    Ok(walk)
}

/// Replaces the file at `path` by what it holds, if it is an archive. One that cannot be opened stays as it is.
fn unwrap(
    walk: &mut Walk,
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
    walk.gaps.extend(inner.gaps.into_iter().map(|gap| Gap { path: format!("{path}!/{}", gap.path), ..gap }));
    walk.cut_short = walk.cut_short.take().or(inner.cut_short.map(|why| format!("{path}: {why}")));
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

/// Makes `folder`, private to the user, and tells whether it did; an empty one that exists will do, a link will not.
fn claim_folder(folder: &Path) -> io::Result<bool> {
    // Rebuilt from its components, because a trailing slash would make the system follow a link.
    let folder: PathBuf = folder.components().collect();
    if let Ok(existing) = folder.symlink_metadata() {
        let is_empty = existing.is_dir() && fs::read_dir(folder)?.next().is_none();
        let taken = || io::Error::new(io::ErrorKind::AlreadyExists, "it exists already; name a new or empty folder");
        return if is_empty { Ok(false) } else { Err(taken()) };
    }
    folder.parent().map_or(Ok(()), fs::create_dir_all)?;
    let builder = &mut fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
    builder.create(folder).map(|()| true)
}

fn clear(folder: &Path) -> io::Result<()> {
    fs::read_dir(folder)?.try_for_each(|entry| {
        let path = entry?.path();
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
    })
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
