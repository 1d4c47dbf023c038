//! The container of a saved index: checksummed pieces in one file, each read only when it is needed.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::query::QueryError;

/// The file ends with the extent of its table of contents, and then with this. A half-written one does not.
const MAGIC: &[u8; 8] = b"mgtindex";
const FOOTER_BYTES: u64 = 24;

/// Where one piece lies.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Extent {
    offset: u64,
    length: u32,
    checksum: u32,
}

/// Takes pieces from any thread. The first failure is kept for `finish` to report.
pub struct PackWriter<'f>(Mutex<Progress<'f>>);

struct Progress<'f> {
    out: BufWriter<&'f File>,
    offset: u64,
    failure: Option<io::Error>,
}

impl<'f> PackWriter<'f> {
    pub fn new(file: &'f File) -> Self {
        Self(Mutex::new(Progress { out: BufWriter::with_capacity(1 << 18, file), offset: 0, failure: None }))
    }

    pub fn put_raw(&self, bytes: &[u8]) -> Extent {
        let checksum = crc32fast::hash(bytes);
        let mut progress = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (offset, length) = (progress.offset, u32::try_from(bytes.len()));
        progress.offset += bytes.len() as u64;
        if progress.failure.is_none() {
            progress.failure = length.map_err(io::Error::other).and_then(|_| progress.out.write_all(bytes)).err();
        }
        Extent { offset, length: length.unwrap_or(0), checksum }
    }

    pub fn put(&self, bytes: &[u8]) -> Extent {
        self.put_raw(&lz4_flex::compress_prepend_size(bytes))
    }

    pub fn put_value(&self, value: &impl Serialize) -> io::Result<Extent> {
        Ok(self.put(&postcard::to_stdvec(value).map_err(io::Error::other)?))
    }

    pub fn finish(self, contents: &impl Serialize) -> io::Result<()> {
        let Extent { offset, length, checksum } = self.put_value(contents)?;
        self.put_raw(&[&offset.to_le_bytes()[..], &length.to_le_bytes(), &checksum.to_le_bytes(), MAGIC].concat());
        let mut progress = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        progress.failure.take().map_or_else(|| progress.out.flush(), Err)
    }
}

/// Stays readable if the file is replaced or removed meanwhile.
pub struct Pack {
    file: Mutex<File>,
    size: u64,
    damaged: AtomicBool,
}

impl Pack {
    /// The pack and its table of contents, if the file is a whole one.
    pub fn open<T: DeserializeOwned>(mut file: File) -> Option<(Self, T)> {
        fn next<const N: usize>(file: &mut File) -> Option<[u8; N]> {
            let mut bytes = [0; N];
            file.read_exact(&mut bytes).ok().map(|()| bytes)
        }
        let size = file.metadata().ok()?.len();
        file.seek(SeekFrom::Start(size.checked_sub(FOOTER_BYTES)?)).ok()?;
        let offset = u64::from_le_bytes(next(&mut file)?);
        let (length, checksum) = (u32::from_le_bytes(next(&mut file)?), u32::from_le_bytes(next(&mut file)?));
        next(&mut file).filter(|magic| magic == MAGIC)?;
        let pack = Self { file: Mutex::new(file), size, damaged: AtomicBool::new(false) };
        let contents = pack.value(Extent { offset, length, checksum }).ok()?;
        Some((pack, contents))
    }

    /// Fails if any read so far has, also one whose caller had no way to say so.
    pub fn check(&self) -> Result<(), QueryError> {
        if self.damaged.load(Ordering::Relaxed) { Err(QueryError::Damaged) } else { Ok(()) }
    }

    pub fn get_raw(&self, extent: Extent) -> Result<Vec<u8>, QueryError> {
        self.read(extent).filter(|bytes| crc32fast::hash(bytes) == extent.checksum).ok_or_else(|| self.damage())
    }

    pub fn get(&self, extent: Extent) -> Result<Vec<u8>, QueryError> {
        lz4_flex::decompress_size_prepended(&self.get_raw(extent)?).map_err(|_| self.damage())
    }

    pub fn value<T: DeserializeOwned>(&self, extent: Extent) -> Result<T, QueryError> {
        postcard::from_bytes(&self.get(extent)?).map_err(|_| self.damage())
    }

    fn read(&self, Extent { offset, length, .. }: Extent) -> Option<Vec<u8>> {
        offset.checked_add(length.into()).filter(|end| *end <= self.size)?;
        let mut bytes = vec![0; length as usize];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes)).ok().map(|()| bytes)
    }

    fn damage(&self) -> QueryError {
        self.damaged.store(true, Ordering::Relaxed);
        QueryError::Damaged
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_changed_byte_goes_unnoticed() {
        let mut file = tempfile::tempfile().unwrap();
        let writer = PackWriter::new(&file);
        let piece = writer.put(b"some text");
        writer.finish(&piece).unwrap();
        let mut whole = Vec::new();
        file.rewind().and_then(|()| file.read_to_end(&mut whole)).unwrap();
        let read = |bytes: &[u8]| {
            let mut file = tempfile::tempfile().unwrap();
            file.write_all(bytes).unwrap();
            Pack::open(file).and_then(|(pack, piece)| pack.get(piece).ok())
        };
        assert_eq!(read(&whole).unwrap(), b"some text");
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 0x10;
            assert_eq!((read(&changed), read(&whole[..at])), (None, None), "byte {at}");
        }
    }
}
