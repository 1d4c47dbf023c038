//! Reads a zip through its directory, or from the front if the directory was lost with the end of the file.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

use zip::CompressionMethod::{Deflate64, Deflated, Stored};
use zip::read::{ArchiveOffset, Config, ZipReadOptions};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use super::Fault;
use super::error::Failing;
use super::limits::Decoded;
use super::tally::Skip;
use super::walker::{Level, StoredFile, Walker};

const ENCRYPTED: &str = "an encrypted zip; unpack it with `7z x` and its password, and give the folder";
const RARE_METHOD: &str = "a zip with a rare compression method; unpack it with `7z x` and give the folder";

pub(super) fn read(walker: &Walker<'_>, level: &mut Level, file: impl Read + Seek) -> Result<(), Fault> {
    let file = RefCell::new(file);
    let cursor = || BufReader::new(Cursor { file: &file, position: 0 });
    // With a searched-for offset, a cut zip would pass for the last whole zip stored inside it.
    // `ZipArchive` would load the whole directory first, and silently keep the last of two equal names.
    let Ok(mut directory) = ZipIterable::try_new(cursor(), Config { archive_offset: ArchiveOffset::Known(0) }) else {
        return salvage(walker, level, &mut BufReader::new(Unending(cursor())));
    };
    walker.budget.admit(directory.len() as u64)?;
    let mut data = cursor();
    for listed in directory.files().map_err(fault_of)? {
        walker.budget.proceed()?;
        let listed = listed.map_err(fault_of)?;
        // Names are UTF-8 in practice even where the flag that says so is missing.
        let name = match str::from_utf8(listed.name_raw()) {
            Ok(name) => name.to_owned(),
            Err(_) => listed.name().map_err(fault_of)?.into_owned(),
        };
        let size = Some(listed.size());
        if listed.is_symlink() {
            walker.skip(level, &name, Skip::Link);
        } else if listed.encrypted() {
            return Err(Fault::Refused(ENCRYPTED.to_owned()));
        } else if !listed.is_dir() && !is_folder(&name) {
            if !matches!(listed.compression(), Stored | Deflated | Deflate64) {
                return Err(Fault::Refused(RARE_METHOD.to_owned()));
            }
            let content: &mut dyn Read = match listed.with_reader(&mut data, ZipReadOptions::new()).map_err(fault_of) {
                Ok(member) => &mut Decoded::new(member, walker.budget),
                Err(fault) => &mut Failing(fault),
            };
            walker.file(level, &name, StoredFile { size, content, on_disk: None });
        }
    }
    Ok(())
}

fn is_folder(name: &str) -> bool {
    name.ends_with(['/', '\\'])
}

fn fault_of(error: ZipError) -> Fault {
    match error {
        ZipError::Io(error) => error.into(),
        error => Fault::Damaged(error.to_string()),
    }
}

/// Follows the headers in front of the members for as long as they last. It always ends in a fault, since a zip
/// without a directory cannot show that nothing is missing.
fn salvage(walker: &Walker<'_>, level: &mut Level, stream: &mut impl BufRead) -> Result<(), Fault> {
    loop {
        let header = LocalHeader::read(stream)?;
        walker.budget.admit(1)?;
        let packed = stream.by_ref().take(header.packed_size);
        let decoder: Box<dyn Read> = match header.method {
            0 => Box::new(packed),
            8 => Box::new(flate2::bufread::DeflateDecoder::new(packed)),
            9 => Box::new(deflate64::Deflate64Decoder::with_buffer(packed)),
            _ => return Err(Fault::Refused(RARE_METHOD.to_owned())),
        };
        let mut content = Decoded::new(decoder, walker.budget);
        if !is_folder(&header.name) {
            walker.file(level, &header.name, StoredFile { size: None, content: &mut content, on_disk: None });
        }
        io::copy(&mut content, &mut io::sink())?;
    }
}

/// Section 4.3.7 of PKWARE's APPNOTE.
struct LocalHeader {
    name: String,
    method: u16,
    /// `u64::MAX` where the size follows the data, whose end the decoder then has to find.
    packed_size: u64,
}

impl LocalHeader {
    fn read(stream: &mut impl Read) -> Result<Self, Fault> {
        Self::find_signature(stream)?;
        let fixed = read_bytes(stream, 26)?;
        let field = |at: usize, width: usize| little_endian(&fixed[at..at + width]);
        let (flags, method) = (field(2, 2), field(4, 2) as u16);
        let name = String::from_utf8_lossy(&read_bytes(stream, field(22, 2))?).into_owned();
        let extra = read_bytes(stream, field(24, 2))?;
        if flags & 1 != 0 {
            return Err(Fault::Refused(ENCRYPTED.to_owned()));
        }
        let size_follows = flags & 8 != 0;
        let packed_size = match field(14, 4) {
            _ if size_follows && method != 0 => u64::MAX,
            0xffff_ffff => zip64_packed_size(&extra).ok_or(Fault::CutShort)?,
            size => size,
        };
        // Stored data of unknown size has no end that could be found. It is lost, unless it proves to be empty.
        if size_follows && packed_size == 0 && read_bytes(stream, 8)? != b"PK\x07\x08\0\0\0\0" {
            return Err(Fault::CutShort);
        }
        Ok(Self { name, method, packed_size })
    }

    /// Steps over the previous member's data descriptor, which takes up to 24 bytes.
    fn find_signature(stream: &mut impl Read) -> Result<(), Fault> {
        let mut window = [0; 4];
        for _ in 0..28 {
            window.rotate_left(1);
            stream.read_exact(&mut window[3..])?;
            if window == *b"PK\x03\x04" {
                return Ok(());
            }
        }
        Err(Fault::CutShort)
    }
}

fn zip64_packed_size(mut extra: &[u8]) -> Option<u64> {
    while little_endian(extra.get(..2)?) != 1 {
        extra = extra.get(4 + little_endian(extra.get(2..4)?) as usize..)?;
    }
    extra.get(12..20).map(little_endian)
}

fn read_bytes(stream: &mut impl Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length as usize];
    stream.read_exact(&mut bytes).map(|()| bytes)
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// A position of its own in a shared file: one follows the directory while another reads the data.
struct Cursor<'a, R> {
    file: &'a RefCell<R>,
    position: u64,
}

impl<R: Read + Seek> Read for Cursor<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = self.file.borrow_mut();
        file.seek(SeekFrom::Start(self.position))?;
        file.read(buffer).inspect(|&length| self.position += length as u64)
    }
}

impl<R: Seek> Seek for Cursor<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let mut file = self.file.borrow_mut();
        file.seek(SeekFrom::Start(self.position))?;
        file.seek(to).inspect(|&position| self.position = position)
    }
}

/// Makes the end of a stream an error, which a decoder cannot mistake for the end of its member.
struct Unending<R>(R);

impl<R: Read> Read for Unending<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 if !buffer.is_empty() => Err(Fault::CutShort.into()),
            length => Ok(length),
        }
    }
}
