//! Text kept compressed, since most of a bundle's objects are never looked at.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{Extent, Pack, PackWriter};

/// How much text is worth packing together: lz4 looks no further back than this.
pub const BLOCK_BYTES: usize = 64 * 1024;
/// Enough for each of several threads to be in the middle of a pass over some kind.
const UNPACKED_BLOCKS: usize = 32;

/// Packs text, and remembers the blocks that were last unpacked. Clones share that memory.
#[derive(Clone, Default)]
pub struct Store {
    recent: Arc<Mutex<VecDeque<Unpacked>>>,
}

enum Bytes {
    Held(Box<[u8]>),
    Saved(Arc<Pack>, Extent),
}

struct Unpacked {
    /// Weak, since a block holds its store.
    block: Weak<Packed>,
    text: Arc<String>,
}

/// The text of one file, or of neighbouring objects in it. It is one pointer, since each object has one.
#[derive(Clone)]
pub struct Block(Arc<Packed>);

struct Packed {
    bytes: Bytes,
    length: usize,
    store: Store,
}

impl Store {
    pub fn pack(&self, text: &str) -> Block {
        self.block(Bytes::Held(lz4_flex::compress(text.as_bytes()).as_slice().into()), text.len())
    }

    pub(super) fn saved(&self, pack: &Arc<Pack>, (extent, length): (Extent, usize)) -> Block {
        self.block(Bytes::Saved(Arc::clone(pack), extent), length)
    }

    fn block(&self, bytes: Bytes, length: usize) -> Block {
        Block(Arc::new(Packed { bytes, length, store: self.clone() }))
    }
}

impl Block {
    pub fn text(&self) -> String {
        let bytes = lz4_flex::decompress(&self.packed(), self.0.length).unwrap_or_default();
        String::from_utf8(bytes).unwrap_or_default()
    }

    pub fn slice(&self, range: Range<usize>) -> String {
        if range.len() == self.0.length {
            return self.text();
        }
        self.shared_text().get(range).unwrap_or_default().to_owned()
    }

    pub fn len(&self) -> usize {
        self.0.length
    }

    fn packed(&self) -> Cow<'_, [u8]> {
        match &self.0.bytes {
            Bytes::Held(bytes) => Cow::Borrowed(bytes),
            Bytes::Saved(pack, extent) => Cow::Owned(pack.get_raw(*extent).unwrap_or_default()),
        }
    }

    pub(super) fn save(&self, pack: &PackWriter) -> (Extent, usize) {
        (pack.put_raw(&self.packed()), self.0.length)
    }

    /// The same for a block and its clones, and for no other.
    pub(super) fn identity(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    /// Its text, which stays unpacked for a while.
    pub fn shared_text(&self) -> Arc<String> {
        let recent = || self.0.store.recent.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = recent().iter().find(|known| known.block.as_ptr() == Arc::as_ptr(&self.0)) {
            return Arc::clone(&known.text);
        }
        let text = Arc::new(self.text());
        let mut recent = recent();
        recent.truncate(UNPACKED_BLOCKS - 1);
        recent.push_front(Unpacked { block: Arc::downgrade(&self.0), text: Arc::clone(&text) });
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_share_one_unpacking() {
        let store = Store::default();
        let block = store.pack("first second");
        assert_eq!([block.slice(0..5), block.clone().slice(6..12)], ["first", "second"]);
        assert_eq!(store.recent.lock().unwrap().len(), 1);
    }
}
