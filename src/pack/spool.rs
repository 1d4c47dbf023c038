//! Keeps what only the one pass over a bundle sees: the text of its logs, and its checksum.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::archive::{Source, parts_of};
use crate::cache::LogTexts;
use crate::index::{Log, Pack, Texts};
use crate::ingest::Tap;
use crate::layout::Role;
use crate::tables::Tables;

/// Which lines a pack needs is known only at the end, so all go to a temporary file that has no name.
pub struct Spool {
    logs: LogTexts,
    tables: Arc<Tables>,
    input: Mutex<Sha256>,
}

/// What a spool has kept.
pub struct Spooled {
    pack: Arc<Pack>,
    texts: Texts,
    pub sha256: String,
    /// A command that gives that checksum again.
    pub checked_with: &'static str,
}

impl Spool {
    pub fn new(tables: &Arc<Tables>) -> io::Result<Self> {
        Ok(Self { logs: LogTexts::new(tempfile::tempfile()?), tables: Arc::clone(tables), input: Mutex::default() })
    }

    pub fn finish(self, source: &Source) -> io::Result<Spooled> {
        let streamed = hex(self.input.into_inner().unwrap_or_else(PoisonError::into_inner));
        let (sha256, checked_with) = match source {
            Source::Path(path) if path.is_dir() => (
                of_folder(path),
                "cd FOLDER && find . -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum",
            ),
            Source::Path(path) if parts_of(path).len() > 1 => (streamed, "cat PARTS | sha256sum"),
            _ => (streamed, "sha256sum FILE"),
        };
        let (pack, texts) = self.logs.finish()?;
        Ok(Spooled { pack, texts, sha256, checked_with })
    }
}

impl Tap for Spool {
    fn log(&self, path: &str, section: u64, first_line: u64) -> Option<Box<dyn Write + Send + '_>> {
        // No finding quotes an audit log, and they can be most of a bundle.
        let is_audit = Role::of(path, &self.tables.kinds, false) == Role::Audit;
        if is_audit { None } else { self.logs.log(path, section, first_line) }
    }

    fn input(&self) -> Option<Box<dyn Write + '_>> {
        let mut hash = self.input.lock().unwrap_or_else(PoisonError::into_inner);
        // A file can be read twice.
        *hash = Sha256::new();
        Some(Box::new(Hashing(hash)))
    }
}

impl Spooled {
    /// The lines of a log from `last` back to `first`, with their numbers.
    pub fn lines_back<'s>(&'s self, log: &Log, first: u64, last: u64) -> impl Iterator<Item = (u64, String)> + use<'s> {
        let chunks = self.texts.get(&(log.path.clone(), log.section)).map_or(&[][..], Vec::as_slice);
        let start = chunks.partition_point(|(line, _)| *line <= first).saturating_sub(1);
        let near = chunks.get(start..chunks.partition_point(|(line, _)| *line <= last)).unwrap_or_default();
        near.iter().rev().flat_map(move |(first_line, extent)| {
            let bytes = self.pack.get(*extent).unwrap_or_default();
            let text = String::from_utf8_lossy(&bytes);
            let wanted = (*first_line..).zip(text.lines()).filter(|(number, _)| (first..=last).contains(number));
            wanted.map(|(number, line)| (number, line.to_owned())).collect::<Vec<_>>().into_iter().rev()
        })
    }

    pub fn is_damaged(&self) -> bool {
        self.pack.is_damaged()
    }
}

struct Hashing<H>(H);

impl<H: std::ops::DerefMut<Target = Sha256>> Write for Hashing<H> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Digest::update(&mut *self.0, bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The checksum of what `sha256sum` prints for its files. One that cannot be read is passed over, as it is there.
fn of_folder(folder: &Path) -> String {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let line = |entry: walkdir::DirEntry| {
        let mut hash = Sha256::new();
        io::copy(&mut File::open(entry.path()).ok()?, &mut Hashing(&mut hash)).ok()?;
        let parts = entry.path().strip_prefix(folder).ok()?.iter().map(|part| part.as_encoded_bytes());
        Some((parts.collect::<Vec<_>>().join(&b'/'), hex(hash)))
    };
    let mut lines: Vec<_> = files.par_bridge().filter_map(line).collect();
    lines.sort_unstable();
    let mut whole = Sha256::new();
    for (path, sum) in lines {
        whole.update([sum.as_bytes(), b"  ./", &path, b"\n"].concat());
    }
    hex(whole)
}

fn hex(hash: Sha256) -> String {
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
