//! The folder that an archive is unpacked into. It bears its name only once it is filled; one that was there before is
//! marked as unfinished until then.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use super::ArchiveError;
use super::damage::{DAMAGE_NOTE, Damage};
use crate::text::fingerprint;

pub struct Target {
    named: PathBuf,
    /// Where the files go: a hidden folder beside the named one, unless that exists.
    draft: PathBuf,
    /// Locked, which tells a draft in progress from an abandoned one.
    note: File,
}

impl Target {
    /// A new folder is private to the user. An empty one that exists will do, a link will not.
    pub fn claim(folder: &Path) -> Result<Self, ArchiveError> {
        // Rebuilt from its components, because a trailing slash would make the system follow a link.
        let named: PathBuf = folder.components().collect();
        let claimed = || {
            let draft = match named.symlink_metadata() {
                Ok(existing) if existing.is_dir() && fs::read_dir(&named)?.next().is_none() => named.clone(),
                Ok(_) => return Err(io::Error::other("it exists already; name a new or empty folder")),
                Err(_) => new_draft(&named)?,
            };
            let note = File::create_new(draft.join(DAMAGE_NOTE))?;
            _ = note.try_lock();
            let target = Self { named: named.clone(), draft, note };
            target.write_note(&Damage::unfinished()).inspect_err(|_| target.discard()).map(|()| target)
        };
        claimed().map_err(|cause| ArchiveError::Write { path: folder.to_owned(), cause })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.draft
    }

    pub(super) fn finish(&self, damage: Option<&Damage>) -> Result<(), ArchiveError> {
        let noted = damage.map_or_else(|| fs::remove_file(self.draft.join(DAMAGE_NOTE)), |it| self.write_note(it));
        let named = || if self.draft == self.named { Ok(()) } else { fs::rename(&self.draft, &self.named) };
        noted.and_then(|()| named()).map_err(|cause| ArchiveError::Write { path: self.named.clone(), cause })
    }

    /// Removes all that was written, the note last.
    pub fn discard(&self) {
        for path in fs::read_dir(&self.draft).into_iter().flatten().flatten().map(|entry| entry.path()) {
            if !path.ends_with(DAMAGE_NOTE) {
                _ = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
            }
        }
        _ = fs::remove_file(self.draft.join(DAMAGE_NOTE));
        if self.draft != self.named {
            _ = fs::remove_dir(&self.draft);
        }
    }

    fn write_note(&self, damage: &Damage) -> io::Result<()> {
        let mut note = &self.note;
        note.set_len(0)?;
        note.rewind()?;
        note.write_all(&serde_json::to_vec_pretty(damage)?)
    }
}

/// Its name follows from the folder's, so that the next attempt clears what a kill has left.
fn new_draft(named: &Path) -> io::Result<PathBuf> {
    let name = named.file_name().ok_or(io::ErrorKind::InvalidFilename)?.to_string_lossy();
    let draft = named.with_file_name(format!(".mgtriage-unpacking-{}", fingerprint([&*name])));
    if File::open(draft.join(DAMAGE_NOTE))
        .is_ok_and(|note| matches!(note.try_lock(), Err(fs::TryLockError::WouldBlock)))
    {
        return Err(io::Error::other("another mgtriage is unpacking into it"));
    }
    _ = fs::remove_dir_all(&draft);
    named.parent().map_or(Ok(()), fs::create_dir_all)?;
    let builder = &mut fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
    builder.create(&draft).map(|()| draft)
}
