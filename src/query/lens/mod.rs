//! How a question sees a cluster's text: as it was gathered, or with its secrets masked.
//!
//! Masking comes before selecting, sorting, projecting and searching, and never depends on the question. So no answer
//! tells anything of a masked value.

mod fields;
mod lines;
mod sheet;

use std::borrow::Cow;

use serde_json::Value;

use crate::cancel::Cancel;
use crate::document::{Document, Node};
use crate::index::{Chunk, File, Log, Object};
use crate::logs::Origin;
use crate::secrets::{KnownSecrets, MASK};

#[derive(Clone, Copy)]
pub enum Lens<'a> {
    AsGathered,
    /// Masking is slow, so it can be cancelled. What is read after that is empty, and the answer must be dropped.
    Masked(&'a KnownSecrets, &'a Cancel),
}

impl Lens<'_> {
    pub fn is_masked(self) -> bool {
        matches!(self, Self::Masked(..))
    }

    pub fn is_cancelled(self) -> bool {
        matches!(self, Self::Masked(_, cancel) if cancel.is_cancelled())
    }

    /// An object's tree. A masked one has no `managedFields`, and its line numbers mean nothing.
    pub fn document(self, object: &Object) -> Document {
        match self {
            Self::AsGathered => object.load_whole(),
            _ if self.is_cancelled() => Document::empty(),
            _ => Document::parse(self.value(object, object.load_whole().root()).to_string(), 1)
                .unwrap_or_else(|_| Document::empty()),
        }
    }

    /// The same, from the tree as it was gathered.
    pub fn value(self, object: &Object, root: Node<'_>) -> Value {
        let mut value = root.to_json();
        if let Self::Masked(stored, _) = self {
            fields::mask(&mut value, object.kind().is("", "Secret"), stored);
        }
        value
    }

    /// A text that stands by itself, such as an event's message.
    pub fn text(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::AsGathered => text.into(),
            Self::Masked(stored, _) => lines::mask("", text, "", "", stored).into(),
        }
    }

    /// Each line keeps its number.
    pub fn chunk(self, log: &Log, chunk: &Chunk) -> Vec<u8> {
        match self {
            Self::AsGathered => chunk.bytes(),
            _ if self.is_cancelled() => Vec::new(),
            _ if self.withholds_log(log) => withheld(&chunk.bytes()).into(),
            Self::Masked(stored, _) => lines::mask_chunk(log, chunk, stored).into(),
        }
    }

    pub fn file(self, file: &File) -> String {
        match self {
            Self::AsGathered => file.text(),
            _ if self.withholds(file.path()) => withheld(file.text().as_bytes()),
            Self::Masked(stored, _) => lines::mask("", &file.text(), "", file.path(), stored),
        }
    }

    fn withholds_log(self, log: &Log) -> bool {
        log.origin == Origin::Unknown && self.withholds(&log.path)
    }

    /// Whether a file that was not read as objects is named like a Secret or a key, so that any line may be one.
    fn withholds(self, path: &str) -> bool {
        let path = path.to_ascii_lowercase();
        let (folders, name) = path.rsplit_once('/').unwrap_or(("", &path));
        let is_secret = |word: &str| matches!(word, "secret" | "secrets");
        let mut words = name.trim_end_matches(".txt").rsplit(|c: char| !c.is_ascii_alphanumeric());
        let is_named_so = match words.next() {
            None | Some("log") => false,
            Some("key" | "password" | "htpasswd" | "token" | "credentials") => true,
            Some(last) => is_secret(last) || words.any(is_secret),
        };
        self.is_masked() && (is_named_so || folders.split('/').any(is_secret))
    }
}

fn withheld(text: &[u8]) -> String {
    format!("{MASK}\n").repeat(text.split_inclusive(|byte| *byte == b'\n').count())
}
