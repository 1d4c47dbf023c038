//! Reads a tar stream, and insists on its end marker: a tar cut between two members is otherwise well formed.

use std::cell::Cell;
use std::io::{self, BufReader, Read};

use tar::EntryType;

use super::Fault;
use super::compression::{BUFFER_BYTES, are_zeros, skip_padding};
use super::format::{Peeked, is_tar_header};
use super::limits::Decoded;
use super::tally::Skip;
use super::walker::{Level, StoredFile, Walker};

/// The tar crate holds long names and PAX records in memory whole, so the cap has to sit beneath it.
const MAX_HEADER_BYTES: u64 = 1 << 20;

/// A tar is filled up with zeros to a whole record: of 20 blocks as a rule, or of these.
const USUAL_RECORD_BYTES: u64 = 20 * 512;
const LARGE_RECORD_BYTES: [u64; 4] = [32 * 512, 64 * 512, 126 * 512, 128 * 512];
/// UTF-16 ends in one zero, and UTF-32 in three.
const MOST_ZEROS_AFTER_TEXT: u64 = 3;

/// Reads on to the end of the stream, since that is where a compressor's checksum is, and `cat a.tar b.tar` has more.
///
/// A download that was given its full size in advance has zeros where it did not arrive, which look like the end
/// marker. They give themselves away by their number, or by starting within a text.
pub(super) fn read(walker: &Walker<'_>, level: &mut Level, stream: impl Read) -> Result<(), Fault> {
    let mut stream = BufReader::with_capacity(BUFFER_BYTES, Counted { stream, bytes: 0 });
    let position = |stream: &BufReader<Counted<_>>| stream.get_ref().bytes - stream.buffer().len() as u64;
    let (mut start, mut is_whole) = (0, true);
    let mut ends_in_zeros = read_one(walker, level, &mut stream)?;
    loop {
        let end = position(&stream);
        let has_more = skip_padding(&mut stream)?;
        let next_start = position(&stream);
        let (padding, length) = (next_start - end, next_start - start);
        let fills_a_record =
            LARGE_RECORD_BYTES.iter().any(|record| padding < *record && length.is_multiple_of(*record));
        is_whole &= !ends_in_zeros && (padding < USUAL_RECORD_BYTES || fills_a_record);
        if !has_more {
            let unfilled =
                || Fault::Damaged("it has zeros in place of its end, as an unfinished download does".to_owned());
            return if is_whole { Ok(()) } else { Err(unfilled()) };
        }
        let mut next = Peeked::new(&mut stream);
        if !is_tar_header(next.head()) {
            return Err(next.fault().cloned().unwrap_or(Fault::Damaged("data follows the end marker".to_owned())));
        }
        (start, ends_in_zeros) = (next_start, read_one(walker, level, &mut next)?);
    }
}

/// Reads up to an end marker, and tells whether the last member is a text that turns into zeros.
fn read_one(walker: &Walker<'_>, level: &mut Level, stream: &mut dyn Read) -> Result<bool, Fault> {
    let allowance = Cell::new(MAX_HEADER_BYTES);
    let mut archive = tar::Archive::new(Guarded { stream, allowance: &allowance, fault: None });
    let mut ends_in_zeros = false;
    for entry in archive.entries()? {
        let mut entry = entry?;
        allowance.set(u64::MAX);
        walker.budget.admit(1)?;
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let (kind, size) = (entry.header().entry_type(), entry.size());
        // The holes of a sparse file are output that no input paid for.
        let content: &mut dyn Read =
            if kind.is_gnu_sparse() { &mut Decoded::new(entry, walker.budget) } else { &mut entry };
        let content = &mut Watched { content, zeros: Some(0) };
        match kind {
            EntryType::Symlink | EntryType::Link => walker.skip(level, &name, Skip::Link),
            EntryType::Char | EntryType::Block | EntryType::Fifo => walker.skip(level, &name, Skip::Special),
            EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse if !name.ends_with('/') => {
                walker.file(level, &name, StoredFile { size: Some(size), content, on_disk: None });
            }
            _ => {}
        }
        io::copy(content, &mut io::sink())?;
        ends_in_zeros = !kind.is_gnu_sparse() && content.zeros > Some(MOST_ZEROS_AFTER_TEXT);
        allowance.set(MAX_HEADER_BYTES);
    }

    // The tar crate stops at the first of the marker's two empty blocks.
    let mut second = [0; 512];
    archive.into_inner().read_exact(&mut second)?;
    if second == [0; 512] { Ok(ends_in_zeros) } else { Err(Fault::Damaged("a header is blank".to_owned())) }
}

struct Counted<R> {
    stream: R,
    bytes: u64,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.read(buffer).inspect(|length| self.bytes += *length as u64)
    }
}

/// A member, and how many zeros it ends in so far. `None` once something has followed a zero, as in a binary file.
struct Watched<'a> {
    content: &'a mut dyn Read,
    zeros: Option<u64>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.content.read(buffer)?;
        self.zeros = self.zeros.and_then(|zeros| {
            let first = if zeros > 0 { 0 } else { memchr::memchr(0, &buffer[..length]).unwrap_or(length) };
            are_zeros(&buffer[first..length]).then_some(zeros + (length - first) as u64)
        });
        Ok(length)
    }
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
