//! YAML and JSON as compact trees, and files cut into their objects. Knows only the outline of a Kubernetes object.
//!
//! Three readers fill the same arena: `block` for the YAML that Go and people usually write, `json`, and `general` for whatever
//! those two decline.

mod arena;
mod block;
mod encoding;
mod entries;
mod general;
mod json;
mod node;
pub mod paste;
mod scalar;
mod split;
#[cfg(test)]
mod tests;
pub mod typed;

use std::borrow::Cow;
use std::ops::Range;

use arena::{Arena, Form};
pub use encoding::decode;
use entries::Entries;
pub use node::{Node, Shape};
pub use split::{Item, LEFTOVER, ListInfo, Split, split, split_prose};

/// One YAML or JSON value. It owns its text, and decodes scalars only when they are asked for.
#[derive(Clone, Debug)]
pub struct Document {
    text: String,
    first_line: u32,
    entries: Entries,
    /// The scalars of the `Decoded` forms.
    decoded: String,
    root: usize,
}

/// Why a text is neither YAML nor JSON. The message never quotes the text, which may hold secrets.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ParseError {
    pub line: u32,
    pub message: String,
}

impl Document {
    /// Reads one value whose text starts on line `first_line` of its file.
    ///
    /// [`split`] leaves a List item its dash, so a text that is a single `- key: value` item gives that item.
    pub fn parse(text: String, first_line: u32) -> Result<Document, ParseError> {
        let mut document = Document::parse_into(Arena::default(), text, first_line)?;
        document.entries.shrink();
        Ok(document)
    }

    /// The same in this document's memory, for a pass over many objects of which none is kept. In the YAML that Go
    /// writes, it leaves out `managedFields` and says where they lie: the text [`without`] them reads the same.
    pub fn parse_lean(self, text: &str, first_line: u32) -> Result<(Document, Range<usize>), ParseError> {
        let Document { text: mut copy, entries, decoded, .. } = self;
        let mut arena = Arena { entries: entries.into_spare(), decoded };
        text.clone_into(&mut copy);
        if text.len() <= arena::MAX_TEXT && !starts_as_json(text) && !paste::would_be_misread(text) {
            match block::read_lean(text, arena.ready_for(text)) {
                Some((arena, skipped)) => return Ok((Document::of(copy, first_line, arena), skipped)),
                None => arena = Arena::default(),
            }
        }
        Ok((Document::parse_into(arena, copy, first_line)?, 0..0))
    }

    fn parse_into(arena: Arena, text: String, first_line: u32) -> Result<Document, ParseError> {
        let (text, arena) = match read(&text, arena) {
            Ok(arena) if !paste::would_be_misread(&text) => (text, arena),
            outcome => {
                match paste::clean(&text).and_then(|clean| Some((read(&clean, Arena::default()).ok()?, clean))) {
                    Some((arena, clean)) => (clean, arena),
                    None => {
                        let in_file =
                            |error: ParseError| ParseError { line: first_line.saturating_add(error.line), ..error };
                        (text, outcome.map_err(in_file)?)
                    }
                }
            }
        };
        Ok(Document::of(text, first_line, arena))
    }

    fn of(text: String, first_line: u32, arena: Arena) -> Document {
        let is_item = block::is_dash(text.trim_start().as_bytes())
            && matches!(&arena.entries[..], [list, item, ..] if list.children() == 1 && item.value.form == Form::Map);
        Document { root: usize::from(is_item), ..Document::whole(text, first_line, arena) }
    }

    fn whole(text: String, first_line: u32, Arena { entries, decoded }: Arena) -> Document {
        Document { text, first_line, entries: Entries::Wide(entries), decoded, root: 0 }
    }

    /// What the general reader alone makes of a text, which the fast ones are held to. `None` for a paste.
    pub fn parse_slowly(text: &str) -> Option<Document> {
        let arena = general::read(text).ok().filter(|_| !paste::would_be_misread(text))?;
        Some(Document::of(text.into(), 1, arena))
    }

    /// A document whose root is null.
    pub fn empty() -> Document {
        Document::whole(String::new(), 1, Arena::null())
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, self.root)
    }
}

/// Leaves blank lines in place of a part, so that every other field keeps its line.
pub fn without(text: &str, part: Range<usize>) -> Cow<'_, str> {
    match text.get(part.clone()) {
        None | Some("") => text.into(),
        Some(gone) if gone.len() == text.len() => "".into(),
        Some(gone) => {
            let blanks = "\n".repeat(memchr::memchr_iter(b'\n', gone.as_bytes()).count());
            [&text[..part.start], &blanks, &text[part.end..]].concat().into()
        }
    }
}

fn starts_as_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

/// Lines, in the arena and in the error, count from 0.
fn read(text: &str, arena: Arena) -> Result<Arena, ParseError> {
    if text.len() > arena::MAX_TEXT {
        return Err(ParseError { line: 0, message: "one value is larger than 1 GiB".into() });
    }
    let quick = if starts_as_json(text) { json::read } else { block::read };
    quick(text, arena.ready_for(text)).map_or_else(|| general::read(text), Ok)
}
