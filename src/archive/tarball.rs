//! Reads a tar stream, and insists on its end marker: a tar cut between two members is otherwise well formed.

use std::cell::Cell;
use std::io::{self, BufReader, Read};

use tar::EntryType;

use super::Fault;
use super::compression::{BUFFER_BYTES, skip_padding};
use super::format::{Peeked, is_tar_header};
use super::limits::Decoded;
use super::tally::Skip;
use super::walker::{Entry, Level, Walker};

/// The tar crate holds long names and PAX records in memory whole, so the cap has to sit beneath it.
const MAX_HEADER_BYTES: u64 = 1 << 20;

/// Reads on to the end of the stream, since that is where a compressor's checksum is, and `cat a.tar b.tar` has more.
pub(super) fn read(walker: &Walker<'_>, level: &mut Level, stream: impl Read) -> Result<(), Fault> {
    let mut stream = BufReader::with_capacity(BUFFER_BYTES, stream);
    read_one(walker, level, &mut stream)?;
    while skip_padding(&mut stream)? {
        let mut next = Peeked::new(&mut stream);
        if !is_tar_header(next.head()) {
            return Err(next.fault().cloned().unwrap_or(Fault::Damaged("data follows the end marker".to_owned())));
        }
        read_one(walker, level, &mut next)?;
    }
    Ok(())
}

fn read_one(walker: &Walker<'_>, level: &mut Level, stream: &mut dyn Read) -> Result<(), Fault> {
    let allowance = Cell::new(MAX_HEADER_BYTES);
    let mut archive = tar::Archive::new(Guarded { stream, allowance: &allowance, fault: None });
    for entry in archive.entries()? {
        let mut entry = entry?;
        allowance.set(u64::MAX);
        walker.budget.admit(1)?;
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let (kind, size) = (entry.header().entry_type(), entry.size());
        // The holes of a sparse file are output that no input paid for.
        let content: &mut dyn Read =
            if kind.is_gnu_sparse() { &mut Decoded::new(entry, walker.budget) } else { &mut entry };
        match kind {
            EntryType::Symlink | EntryType::Link => walker.skip(level, &name, Skip::Link),
            EntryType::Char | EntryType::Block | EntryType::Fifo => walker.skip(level, &name, Skip::Special),
            EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse if !name.ends_with('/') => {
                walker.file(level, &name, Entry { size: Some(size), content, on_disk: None });
            }
            _ => {}
        }
        io::copy(content, &mut io::sink())?;
        allowance.set(MAX_HEADER_BYTES);
    }

    // The tar crate stops at the first of the marker's two empty blocks.
    let mut second = [0; 512];
    archive.into_inner().read_exact(&mut second)?;
    if second == [0; 512] { Ok(()) } else { Err(Fault::Damaged("a header is blank".to_owned())) }
}

/// The stream as the tar crate sees it: it never just ends, it stays failed once it has failed, and it gives out only
/// as much as is allowed.
struct Guarded<'a> {
    stream: &'a mut dyn Read,
    allowance: &'a Cell<u64>,
    fault: Option<Fault>,
}

impl Read for Guarded<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let fault = match &self.fault {
            Some(fault) => fault.clone(),
            None if self.allowance.get() == 0 => Fault::Damaged("a tar header is larger than 1 MiB".to_owned()),
            None => match self.stream.read(buffer) {
                Ok(0) if !buffer.is_empty() => Fault::CutShort,
                Ok(length) => {
                    self.allowance.set(self.allowance.get().saturating_sub(length as u64));
                    return Ok(length);
                }
                Err(error) => error.into(),
            },
        };
        Err(self.fault.insert(fault).clone().into())
    }
}
