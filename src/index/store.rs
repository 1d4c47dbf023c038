//! Text kept compressed, since most of a bundle's objects are never looked at.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

/// How much text is worth packing together: lz4 looks no further back than this.
pub const BLOCK_BYTES: usize = 64 * 1024;
/// Enough for each of several threads to be in the middle of a pass over some kind.
const UNPACKED_BLOCKS: usize = 32;

/// Packs text, and remembers the blocks that were last unpacked. Clones share that memory.
#[derive(Clone, Default)]
pub struct Store {
    recent: Arc<Mutex<VecDeque<Unpacked>>>,
}

struct Unpacked {
    packed: Arc<[u8]>,
    text: Arc<String>,
}

/// The text of one file, or of neighbouring objects in it.
#[derive(Clone)]
pub struct Block {
    packed: Arc<[u8]>,
    length: usize,
    store: Store,
}

impl Store {
    pub fn pack(&self, text: &str) -> Block {
        Block { packed: lz4_flex::compress(text.as_bytes()).into(), length: text.len(), store: self.clone() }
    }
}

impl Block {
    pub fn text(&self) -> String {
        let bytes = lz4_flex::decompress(&self.packed, self.length).unwrap_or_default();
        String::from_utf8(bytes).unwrap_or_default()
    }

    pub fn slice(&self, range: Range<usize>) -> String {
        if range.len() == self.length {
            return self.text();
        }
        self.shared_text().get(range).unwrap_or_default().to_owned()
    }

    fn shared_text(&self) -> Arc<String> {
        let recent = || self.store.recent.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = recent().iter().find(|known| Arc::ptr_eq(&known.packed, &self.packed)) {
            return Arc::clone(&known.text);
        }
        let text = Arc::new(self.text());
        let mut recent = recent();
        recent.truncate(UNPACKED_BLOCKS - 1);
        recent.push_front(Unpacked { packed: Arc::clone(&self.packed), text: Arc::clone(&text) });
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
