//! The container of a saved index: checksummed pieces in one file, each read only when it is needed.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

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
pub struct PackWriter(Mutex<Progress>);

struct Progress {
    out: BufWriter<File>,
    offset: u64,
    failure: Option<io::Error>,
}

impl PackWriter {
    pub fn new(file: File) -> Self {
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

    pub fn put_value(&self, value: &impl Serialize) -> Extent {
        postcard::to_stdvec(value).map(|bytes| self.put(&bytes)).unwrap_or_else(|error| {
            self.0.lock().unwrap_or_else(PoisonError::into_inner).failure = Some(io::Error::other(error));
            Extent::default()
        })
    }

    pub fn finish(self, contents: &impl Serialize) -> io::Result<File> {
        let Extent { offset, length, checksum } = self.put_value(contents);
        self.put_raw(&[&offset.to_le_bytes()[..], &length.to_le_bytes(), &checksum.to_le_bytes(), MAGIC].concat());
        let mut progress = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        progress.failure.take().map_or_else(|| Ok(progress.out.into_inner()?), Err)
    }
}

/// A damaged piece reads as nothing, so ask `is_damaged` before showing what was read. Stays readable if
/// the file is replaced or removed meanwhile.
pub struct Pack {
    file: Mutex<File>,
    size: u64,
    damaged: AtomicBool,
}

impl Pack {
    /// The pack and its table of contents, if the file is a whole one.
    pub fn open<T: DeserializeOwned>(mut file: File) -> Option<(Arc<Self>, T)> {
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
        let contents = pack.value(Extent { offset, length, checksum })?;
        Some((Arc::new(pack), contents))
    }

    /// Whether any read so far has failed.
    pub fn is_damaged(&self) -> bool {
        self.damaged.load(Ordering::Relaxed)
    }

    pub fn get_raw(&self, extent: Extent) -> Option<Vec<u8>> {
        self.read(extent).filter(|bytes| crc32fast::hash(bytes) == extent.checksum).or_else(|| self.damage())
    }

    pub fn get(&self, extent: Extent) -> Option<Vec<u8>> {
        lz4_flex::decompress_size_prepended(&self.get_raw(extent)?).ok().or_else(|| self.damage())
    }

    pub fn value<T: DeserializeOwned>(&self, extent: Extent) -> Option<T> {
        postcard::from_bytes(&self.get(extent)?).ok().or_else(|| self.damage())
    }

    /// What `make` makes of a piece, once that is needed.
    pub fn lazy<S: DeserializeOwned, T: Default>(
        self: &Arc<Self>,
        extent: Extent,
        make: impl Fn(S, &Arc<Self>) -> Option<T> + Send + Sync + 'static,
    ) -> Lazy<T> {
        let pack = Arc::clone(self);
        Lazy::new(move || {
            pack.value(extent).and_then(|saved| make(saved, &pack)).or_else(|| pack.damage()).unwrap_or_default()
        })
    }

    fn read(&self, Extent { offset, length, .. }: Extent) -> Option<Vec<u8>> {
        offset.checked_add(length.into()).filter(|end| *end <= self.size)?;
        let mut bytes = vec![0; length as usize];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes)).ok().map(|()| bytes)
    }

    /// Notes that a piece was of no use.
    pub fn damage<T>(&self) -> Option<T> {
        self.damaged.store(true, Ordering::Relaxed);
        None
    }
}

/// A value that is at hand, or is made when it is first used.
#[derive(Default)]
pub struct Lazy<T> {
    value: OnceLock<T>,
    make: Option<Box<dyn Fn() -> T + Send + Sync>>,
}

impl<T> Lazy<T> {
    pub fn new(make: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self { value: OnceLock::new(), make: Some(Box::new(make)) }
    }

    /// Makes it for the caller to keep.
    pub(super) fn make(&self) -> Option<T> {
        self.make.as_ref().map(|make| make())
    }

    pub(super) fn if_made(&self) -> Option<&T> {
        self.value.get()
    }
}

impl<T> From<T> for Lazy<T> {
    fn from(value: T) -> Self {
        Self { value: value.into(), make: None }
    }
}

impl<T: Default> Deref for Lazy<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.get_or_init(|| self.make().unwrap_or_default())
    }
}

impl<T: Default> DerefMut for Lazy<T> {
    fn deref_mut(&mut self) -> &mut T {
        _ = &**self;
        self.value.get_mut().expect("it has just been made")
    }
}

/// For a value that only a format with field names can read back. Its times are kept to the second.
pub mod as_json {
    use serde::de::{DeserializeOwned, Error as _};
    use serde::ser::Error as _;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::to_string(value).map_err(S::Error::custom)?.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
        serde_json::from_str(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_changed_byte_goes_unnoticed() {
        let writer = PackWriter::new(tempfile::tempfile().unwrap());
        let piece = writer.put(b"some text");
        let mut file = writer.finish(&piece).unwrap();
        let mut whole = Vec::new();
        file.rewind().and_then(|()| file.read_to_end(&mut whole)).unwrap();
        let read = |bytes: &[u8]| {
            let mut file = tempfile::tempfile().unwrap();
            file.write_all(bytes).unwrap();
            Pack::open(file).and_then(|(pack, piece)| pack.get(piece))
        };
        assert_eq!(read(&whole).unwrap(), b"some text");
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 0x10;
            assert_eq!((read(&changed), read(&whole[..at])), (None, None), "byte {at}");
        }
    }
}
