//! Reads a 7z archive. Its names are all at the end, so nothing can be saved from one that was cut.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

use sevenz_rust2::{ArchiveEntry, ArchiveReader, Error, Password};

use super::Fault;
use super::compression::BUFFER_BYTES;
use super::limits::Decoded;
use super::tally::Skip;
use super::walker::{Level, StoredFile, Walker};

/// Covers the 256 MiB dictionary of `7z -mx9`.
const MAX_MEMORY_KIB: usize = 512 << 10;

pub(super) fn read(walker: &Walker<'_>, level: &mut Level, mut file: impl Read + Seek) -> Result<(), Fault> {
    if is_cut(&mut file)? {
        return Err(Fault::Refused(
            "cut short, and a 7z archive is useless without its end; ask for it again".to_owned(),
        ));
    }
    let file = BufReader::with_capacity(BUFFER_BYTES, file);
    let mut archive =
        ArchiveReader::new_with_memory_limit(file, Password::empty(), MAX_MEMORY_KIB).map_err(fault_of)?;
    // The threaded decoder unpacks whole chunks into memory, ahead of the budget.
    archive.set_thread_count(1);
    walker.budget.admit(archive.archive().files.len() as u64)?;
    let read_entry = |entry: &ArchiveEntry, content: &mut dyn Read| {
        let content = &mut Decoded::new(content, walker.budget);
        if is_link(entry) {
            walker.skip(level, &entry.name, Skip::Link);
        } else if !entry.is_directory && !entry.is_anti_item {
            walker.file(level, &entry.name, StoredFile { size: Some(entry.size), content, on_disk: None });
        }
        io::copy(content, &mut io::sink())?;
        Ok(true)
    };
    archive.for_each_entries(read_entry).map_err(fault_of)
}

/// The first 32 bytes say where the index starts and how long it is.
fn is_cut(file: &mut (impl Read + Seek)) -> io::Result<bool> {
    let (mut signature, mut start, mut length) = ([0; 12], [0; 8], [0; 8]);
    for field in [&mut signature[..], &mut start, &mut length] {
        file.read_exact(field)?;
    }
    let end = u64::from_le_bytes(start).saturating_add(u64::from_le_bytes(length)).saturating_add(32);
    let is_cut = file.seek(SeekFrom::End(0))? < end;
    file.rewind().map(|()| is_cut)
}

/// Unix versions of 7-Zip keep the file's mode in the upper half of the attributes.
fn is_link(entry: &ArchiveEntry) -> bool {
    entry.has_windows_attributes && (entry.windows_attributes >> 16) & 0o170_000 == 0o120_000
}

fn fault_of(error: Error) -> Fault {
    let refused = |what: &str| Fault::Refused(format!("{what}; unpack it with `7z x` and give the folder"));
    match error {
        Error::Io(error, _) => error.into(),
        Error::UnsupportedCompressionMethod(method) if method.contains("AES") => refused("an encrypted 7z archive"),
        Error::UnsupportedCompressionMethod(method) => refused(&format!("a 7z archive that uses the method {method}")),
        Error::MaxMemLimited { .. } => refused("a 7z archive that needs more than 512 MiB of memory"),
        error => Fault::Damaged(error.to_string()),
    }
}
