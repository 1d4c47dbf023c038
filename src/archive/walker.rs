//! Decides what each file is, then decompresses it, opens it as an archive or hands it to the visitor.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::compression::{BUFFER_BYTES, Compression};
use super::damage::{DAMAGE_NOTE, Damage};
use super::format::{Archive, Format, Peeked};
use super::limits::{Budget, Decoded, Input};
use super::parts::{self, Joined};
use super::tally::{Skip, Tally};
use super::{ArchiveError, Fault, Member, Source, Visitor, Walk, folder, names, sevenzip, tarball, zipfile};
use crate::model::GapKind;

/// Twice happens by accident. Each layer holds a window in memory.
const MAX_COMPRESSIONS: usize = 3;

/// How far a walk unpacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    Everything,
    /// The members of the outermost archive arrive as they were stored.
    Outermost,
}

/// A file as its container stores it.
pub(super) struct StoredFile<'a> {
    pub size: Option<u64>,
    pub content: &'a mut dyn Read,
    /// The files that hold it, which spares a format that needs seeking a copy.
    pub on_disk: Option<&'a [PathBuf]>,
}

/// The archive or folder whose members are being read.
#[derive(Default)]
pub(super) struct Level {
    prefix: String,
    nesting: u32,
    files: u64,
}

/// An entry with its compression undone.
struct Opened<'a> {
    content: Peeked<Box<dyn Read + 'a>>,
    compressions: Vec<Compression>,
    archive: Option<Archive>,
    size: Option<u64>,
    on_disk: Option<&'a [PathBuf]>,
}

/// How the outermost packing was read.
struct Outcome {
    container: String,
    single_file: bool,
    result: Result<(), Fault>,
}

impl<'o> Opened<'o> {
    fn new<'e: 'o>(entry: StoredFile<'e>, budget: &'o Budget<'o>) -> Self {
        let StoredFile { size, content, on_disk } = entry;
        let content = Peeked::new(Box::new(content) as Box<dyn Read>);
        let mut opened = Self { content, compressions: Vec::new(), archive: None, size, on_disk };
        opened.archive = loop {
            match Format::of(opened.content.head()) {
                Format::Plain => break None,
                Format::Archive(archive) => break Some(archive),
                Format::Compressed(_) if opened.compressions.len() == MAX_COMPRESSIONS => {
                    break Some(Archive::Foreign("compressed more than three times over; undo the outer layers first"));
                }
                Format::Compressed(compression) => {
                    opened.content = Peeked::new(Box::new(Decoded::new(compression.decoder(opened.content), budget)));
                    opened.compressions.push(compression);
                    (opened.size, opened.on_disk) = (None, None);
                }
            }
        };
        opened
    }
}

pub(super) struct Walker<'a> {
    pub budget: &'a Budget<'a>,
    visitor: &'a dyn Visitor,
    depth: Depth,
    tally: Mutex<Tally>,
}

impl<'a> Walker<'a> {
    pub fn new(budget: &'a Budget<'a>, visitor: &'a dyn Visitor, depth: Depth) -> Self {
        Self { budget, visitor, depth, tally: Mutex::default() }
    }

    pub fn run(self, source: &Source) -> Result<Walk, ArchiveError> {
        let name = source.name();
        let Outcome { container, single_file, result } = match source {
            Source::Path(path) => {
                self.read_path(&name, path).map_err(|cause| ArchiveError::Open { path: path.clone(), cause })?
            }
            Source::Part { folder, entries } => {
                let entries: HashSet<&Path> = entries.iter().map(PathBuf::as_path).collect();
                let takes = |entry: &Path| entries.contains(entry) || entry.ends_with(DAMAGE_NOTE);
                self.read_folder(folder, &takes).map_err(|cause| ArchiveError::Open { path: folder.clone(), cause })?
            }
            Source::Stdin => self.read_stream(&name, io::stdin().lock(), None),
            Source::Memory { files, .. } => self.read_memory(files),
        };
        self.budget.verdict(&name)?;

        let noun = if single_file { "file" } else { "archive" };
        let cut_short = result.as_ref().err().map(|fault| format!("the {noun} is {fault}"));
        let tally = self.tally.into_inner().unwrap_or_else(PoisonError::into_inner);
        let walk = tally.finish(container, single_file, cut_short);
        match (result, &walk.cut_short) {
            _ if walk.files == 0 && walk.cut_archives.iter().any(|cut| cut.kind == GapKind::PastLimit) => {
                let excess =
                    format!("has its files in archives nested more than {} deep", self.budget.limits.max_nesting);
                Err(ArchiveError::Limit { name, excess, flag: "--max-nesting" })
            }
            (Err(fault), _) if walk.files == 0 => {
                Err(ArchiveError::Unreadable { name, problem: format!("it is {fault}") })
            }
            (_, Some(problem)) if walk.files == 0 => Err(ArchiveError::Unreadable { name, problem: problem.clone() }),
            _ => Ok(walk),
        }
    }

    /// Whether `file` holds an archive, under any compression.
    pub fn is_archive(budget: &Budget<'_>, file: &Path) -> bool {
        let parts = parts::starting_at(file);
        Joined::open(&parts).is_ok_and(|mut content| {
            Opened::new(StoredFile { size: None, content: &mut content, on_disk: None }, budget).archive.is_some()
        })
    }

    pub fn is_parallel(&self) -> bool {
        self.visitor.is_parallel()
    }

    pub fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes one regular file of a container, under the name that the container gives it.
    pub fn file(&self, level: &mut Level, name: &str, entry: StoredFile<'_>) {
        if let Some(path) = self.claim(level, name) {
            self.open(level, &path, entry);
        }
    }

    /// Reports a member that is not read, unless nobody wanted it.
    pub fn skip(&self, level: &Level, name: &str, why: Skip) {
        if let Some(path) = self.path_of(level, name)
            && self.visitor.wants(&path)
        {
            self.tally().skip(&path, why);
        }
    }

    /// The member's path in the bundle, if it is safe, new and not litter.
    pub fn claim(&self, level: &Level, name: &str) -> Option<String> {
        self.path_of(level, name).filter(|path| self.tally().claim(path))
    }

    /// Reads a file whose path has been claimed. Whatever goes wrong with it is a gap.
    pub fn open(&self, level: &mut Level, path: &str, entry: StoredFile<'_>) {
        if let Some(prefix) = path.strip_suffix(DAMAGE_NOTE).filter(|prefix| prefix.is_empty() || prefix.ends_with('/'))
        {
            let damage = Damage::read(entry.content).below(prefix);
            return self.tally().inherit(damage);
        }
        if !self.visitor.wants(path) {
            level.files += 1;
            return self.tally().file(entry.size.unwrap_or(0));
        }
        let result = match self.depth {
            Depth::Outermost => self.deliver(level, path, entry.size, entry.content),
            Depth::Everything => match Opened::new(entry, self.budget) {
                opened @ Opened { archive: Some(archive), .. } => return self.descend(level, path, archive, opened),
                mut opened => self.deliver(level, path, opened.size, &mut opened.content),
            },
        };
        if let Err(fault) = result {
            self.tally().fault(path, &fault);
        }
    }

    fn path_of(&self, level: &Level, name: &str) -> Option<String> {
        match names::normalise(name) {
            Ok(name) => name.map(|name| level.prefix.clone() + &name),
            Err(why) => {
                self.tally().skip(&format!("{}{name}", level.prefix), why);
                None
            }
        }
    }

    fn read_path(&self, name: &str, path: &Path) -> io::Result<Outcome> {
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            return self.read_folder(path, &|_| true);
        }
        if !metadata.is_file() {
            // A pipe that the user named, as in `<(curl …)`, can be read only once.
            return Ok(self.read_stream(name, File::open(path)?, None));
        }
        let parts = parts::starting_at(path);
        self.budget.expect_input(parts::size(&parts));
        Ok(self.read_stream(name, Joined::open(&parts)?, Some(&parts)))
    }

    fn read_folder(&self, path: &Path, takes: &dyn Fn(&Path) -> bool) -> io::Result<Outcome> {
        folder::read(self, path, takes)?;
        Ok(Outcome { container: "folder".to_owned(), single_file: false, result: Ok(()) })
    }

    fn read_memory(&self, files: &[(String, Vec<u8>)]) -> Outcome {
        let result = files.iter().try_for_each(|(name, bytes)| {
            self.budget.admit(1)?;
            let content = &mut Input(bytes.as_slice(), self.budget);
            self.file(
                &mut Level::default(),
                name,
                StoredFile { size: Some(bytes.len() as u64), content, on_disk: None },
            );
            Ok(())
        });
        Outcome { container: "folder".to_owned(), single_file: false, result }
    }

    fn read_stream(&self, name: &str, stream: impl Read, on_disk: Option<&[PathBuf]>) -> Outcome {
        let Some(copy) = self.visitor.input() else { return self.unpack(name, stream, on_disk) };
        let mut stream = Copied(stream, copy);
        let outcome = self.unpack(name, &mut stream, on_disk);
        // A zip is read by seeking, and damage ends any archive early.
        if self.budget.proceed().is_ok() {
            _ = io::copy(&mut Input(stream, self.budget), &mut io::sink());
        }
        outcome
    }

    fn unpack(&self, name: &str, stream: impl Read, on_disk: Option<&[PathBuf]>) -> Outcome {
        let content = &mut Input(stream, self.budget);
        let mut opened = Opened::new(StoredFile { size: on_disk.map(parts::size), content, on_disk }, self.budget);
        let level = &mut Level::default();
        if let Some(archive) = opened.archive {
            let extensions = opened.compressions.iter().rev().map(|compression| compression.extension());
            let container = std::iter::once(archive.name()).chain(extensions).collect();
            return Outcome { container, single_file: false, result: self.read_archive(level, archive, opened) };
        }
        let result = match opened.content.fault() {
            // Too little came out to tell an archive from a text.
            Some(fault) => Err(fault.clone()),
            None if opened.content.head().is_empty() => Err(Fault::Refused("empty".to_owned())),
            None => self.deliver(level, name, opened.size, &mut opened.content),
        };
        Outcome { container: "single file".to_owned(), single_file: true, result }
    }

    fn deliver(&self, level: &mut Level, path: &str, size: Option<u64>, content: &mut dyn Read) -> Result<(), Fault> {
        let mut member = Member {
            path,
            size_hint: size,
            is_only_copied: false,
            content,
            budget: self.budget,
            delivered: 0,
            fault: None,
        };
        self.visitor.visit(&mut member);
        let (delivered, fault) = match member.is_only_copied {
            true => (0, member.fault.filter(|fault| *fault == Fault::Stopped)),
            false => (member.delivered, member.fault),
        };
        level.files += 1;
        self.tally().file(size.filter(|_| fault.is_none()).unwrap_or(delivered));
        fault.map_or(Ok(()), Err)
    }

    fn descend(&self, outer: &mut Level, path: &str, archive: Archive, opened: Opened<'_>) {
        let mut level = Level { prefix: format!("{path}!/"), nesting: outer.nesting + 1, files: 0 };
        let result = if level.nesting > self.budget.limits.max_nesting {
            Err(Fault::TooDeep(self.budget.limits.max_nesting))
        } else {
            self.read_archive(&mut level, archive, opened)
        };
        outer.files += level.files;
        if let Err(fault) = result {
            self.tally().cut_archive(path, &fault, level.files);
        }
    }

    fn read_archive(&self, level: &mut Level, archive: Archive, opened: Opened<'_>) -> Result<(), Fault> {
        match archive {
            Archive::Tar => tarball::read(self, level, opened.content),
            Archive::Zip => self.with_seeking(opened, |file| zipfile::read(self, level, file)),
            Archive::SevenZip => self.with_seeking(opened, |file| sevenzip::read(self, level, file)),
            Archive::Foreign(advice) => Err(Fault::Refused(advice.to_owned())),
        }
    }

    /// Gives `read` the file on disk if there is one, else a copy in a private file that has no name.
    fn with_seeking(
        &self,
        opened: Opened<'_>,
        read: impl FnOnce(&mut dyn Seekable) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        if let Some(parts) = opened.on_disk {
            return read(&mut Input(Joined::open(parts)?, self.budget));
        }
        let no_room = |error: io::Error| Fault::NoRoom(error.to_string());
        let mut copy = tempfile::tempfile().map_err(no_room)?;
        let mut content = Decoded::new(opened.content, self.budget);
        let mut buffer = vec![0; BUFFER_BYTES];
        let copied = loop {
            match content.read(&mut buffer) {
                Ok(0) => break Ok(()),
                Ok(length) => copy.write_all(&buffer[..length]).map_err(no_room)?,
                Err(error) => break Err(error.into()),
            }
        };
        self.budget.proceed()?;
        copy.rewind()?;
        // What arrived before a break is still worth reading.
        copied.and(read(&mut copy))
    }
}

/// A stream, and where all that is read from it goes too.
struct Copied<R, W>(R, W);

impl<R: Read, W: Write> Read for Copied<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.write_all(&buffer[..length]).map(|()| length)
    }
}

trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}
