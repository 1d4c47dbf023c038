//! Replaces a set of files in the output folder, if they are the ones that we wrote there: all of them, or none.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{BatchError, stamp};
use crate::report::{self, Staged, remove_leftovers, write_atomically};

pub(super) struct Ledger {
    pub folder: PathBuf,
    pub names: &'static [&'static str],
    /// Lists the hashes of what we wrote. It is written before the files and lists the old ones too, so it holds
    /// wherever a kill falls.
    pub file: PathBuf,
}

impl Ledger {
    /// Fails if a file is someone else's, or has been edited.
    pub fn check(&self) -> Result<(), BatchError> {
        self.names.iter().try_for_each(|name| self.existing(name, "").map(drop))
    }

    /// `texts` are in the order of the names. `before_change` runs once nothing is left to do but renaming.
    pub fn replace(
        &self,
        texts: &[String],
        before_change: impl FnOnce() -> Result<(), BatchError>,
    ) -> Result<(), BatchError> {
        let mut hashes: Vec<_> = texts.iter().map(|text| stamp::of_bytes(text.as_bytes())).collect();
        for (name, text) in self.names.iter().zip(texts) {
            hashes.extend(self.existing(name, text)?);
        }
        fs::create_dir_all(&self.folder).map_err(BatchError::writing(&self.folder))?;
        remove_leftovers(&self.folder);
        let stage = |(name, text): (&&str, &String)| {
            let path = self.folder.join(name);
            Staged::new(&path, text.as_bytes()).map_err(BatchError::writing(&path))
        };
        let staged = self.names.iter().zip(texts).map(stage).collect::<Result<Vec<_>, _>>()?;
        write(&self.file, &hashes)?;
        before_change()?;
        staged.into_iter().try_for_each(Staged::commit).map_err(BatchError::writing(&self.folder))
    }

    /// Removes our files, and the folder unless someone has put files of their own there.
    pub fn clear(&self) -> Result<(), BatchError> {
        if self.file.exists() {
            remove_leftovers(&self.folder);
            let mut ours = self.names.iter().filter(|name| matches!(self.existing(name, ""), Ok(Some(_))));
            ours.try_for_each(|name| remove(&self.folder.join(name)))?;
            _ = fs::remove_dir(&self.folder);
        }
        Ok(())
    }

    /// Takes files for ours by their position among the names and their size, in a folder from before ledgers.
    pub fn adopt(&self, is_ours: impl Fn(usize, u64) -> bool) -> Result<(), BatchError> {
        if self.file.exists() {
            return Ok(());
        }
        let files =
            self.names.iter().enumerate().filter_map(|(at, name)| Some((at, fs::read(self.folder.join(name)).ok()?)));
        let ours = files.filter(|(at, bytes)| is_ours(*at, bytes.len() as u64));
        write(&self.file, &ours.map(|(_, bytes)| stamp::of_bytes(&bytes)).collect::<Vec<_>>())
    }

    /// The hash of the file, if there is one and `new_text` may take its place.
    fn existing(&self, name: &str, new_text: &str) -> Result<Option<String>, BatchError> {
        let path = self.folder.join(name);
        if path.symlink_metadata().is_err() {
            return Ok(None);
        }
        let written: Vec<String> =
            fs::read(&self.file).ok().and_then(|it| serde_json::from_slice(&it).ok()).unwrap_or_default();
        let Some(bytes) = path.is_file().then(|| fs::read(&path).ok()).flatten() else {
            return Err(BatchError::NotOurs(path));
        };
        let hash = stamp::of_bytes(&bytes);
        // What a power cut leaves of a file is no loss either.
        let is_stub = new_text.as_bytes().starts_with(&bytes) || bytes.iter().all(|byte| *byte == 0);
        if is_stub || written.contains(&hash) { Ok(Some(hash)) } else { Err(BatchError::NotOurs(path)) }
    }
}

/// Writes a file of the hidden state.
pub(super) fn write(path: &Path, value: &impl serde::Serialize) -> Result<(), BatchError> {
    write_atomically(path, report::json(value)?.as_bytes()).map_err(BatchError::writing(path))
}

pub(super) fn remove(path: &Path) -> Result<(), BatchError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(BatchError::writing(path)(error)),
        _ => Ok(()),
    }
}
