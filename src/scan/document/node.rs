//! A cheap handle on one value of a document, and every way to read it.

use std::borrow::Cow;
use std::fmt;

use serde_json::Value;

use super::arena::{Entry, Form, Span};
use super::entries::Entries;
use super::{Document, scalar};

#[derive(Clone, Copy)]
pub struct Node<'d> {
    document: &'d Document,
    index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Null,
    Bool,
    Int,
    Float,
    String,
    List,
    Map,
}

impl<'d> Node<'d> {
    pub(super) fn new(document: &'d Document, index: usize) -> Node<'d> {
        Node { document, index }
    }

    pub fn shape(self) -> Shape {
        match self.entry().value.form {
            Form::List => Shape::List,
            Form::Map => Shape::Map,
            Form::NonFinite => Shape::Float,
            _ => self.word().map_or(Shape::String, scalar::shape),
        }
    }

    /// The value under `key` in a map; the first, if the key is repeated. An explicit null is a value.
    pub fn get(self, key: &str) -> Option<Node<'d>> {
        match &self.document.entries {
            Entries::Wide(entries) => self.get_among(entries, key),
            Entries::Narrow(entries) => self.get_among(entries, key),
        }
    }

    /// Signatures spend much of their time here, so it is a plain loop and not `children`.
    fn get_among(self, entries: &[impl Copy + Into<Entry>], key: &str) -> Option<Node<'d>> {
        let map: Entry = entries[self.index].into();
        if map.value.form != Form::Map {
            return None;
        }
        let (mut index, end) = (self.index + 1, self.index + map.size());
        while index < end {
            let entry: Entry = entries[index].into();
            if self.is_spelled(entry.key, key) {
                return Some(Node { index, ..self });
            }
            index += entry.size();
        }
        None
    }

    /// Follows keys joined by dots, such as `status.phase`. A number picks an item of a list.
    pub fn at(self, dotted: &str) -> Option<Node<'d>> {
        let (mut node, mut rest) = (self, dotted);
        loop {
            let (step, after) = rest.split_at(rest.bytes().position(|byte| byte == b'.').unwrap_or(rest.len()));
            node = match node.entry().value.form {
                Form::List => node.items().nth(step.parse().ok()?)?,
                _ => node.get(step)?,
            };
            let Some(after) = after.strip_prefix('.') else { return Some(node) };
            rest = after;
        }
    }

    /// Any scalar but null, unfolded and unescaped. A number keeps its spelling.
    pub fn text(self) -> Option<Cow<'d, str>> {
        let value = self.entry().value;
        (!value.is_collection() && !self.word().is_some_and(scalar::is_null)).then(|| self.decode(value))
    }

    pub fn text_at(self, dotted: &str) -> Option<Cow<'d, str>> {
        self.at(dotted)?.text()
    }

    pub fn has_text(self, dotted: &str, wanted: &str) -> bool {
        self.text_at(dotted).is_some_and(|text| text == wanted)
    }

    pub fn as_bool(self) -> Option<bool> {
        self.word().filter(|word| scalar::shape(word) == Shape::Bool).map(|word| word.starts_with(['t', 'T']))
    }

    pub fn as_i64(self) -> Option<i64> {
        scalar::integer(self.word()?)?.try_into().ok()
    }

    pub fn as_u64(self) -> Option<u64> {
        scalar::integer(self.word()?)?.try_into().ok()
    }

    /// Any number, whole or not.
    pub fn as_f64(self) -> Option<f64> {
        let value = self.entry().value;
        if value.form == Form::NonFinite {
            return self.source(value).parse().ok();
        }
        let word = self.word()?;
        scalar::integer(word).map(|integer| integer as f64).or_else(|| scalar::float(word))
    }

    /// The number of a list's items or a map's entries; 0 for a scalar.
    pub fn len(self) -> usize {
        self.entry().children()
    }

    /// True of a scalar too.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Empty unless this is a list.
    pub fn items(self) -> impl Iterator<Item = Node<'d>> + use<'d> {
        self.children(Form::List)
    }

    pub fn items_at(self, dotted: &str) -> impl Iterator<Item = Node<'d>> + use<'d> {
        self.at(dotted).into_iter().flat_map(Node::items)
    }

    /// In the document's order. Empty unless this is a map.
    pub fn entries(self) -> impl Iterator<Item = (Cow<'d, str>, Node<'d>)> + use<'d> {
        self.children(Form::Map).map(|child| (child.decode(child.entry().key), child))
    }

    /// Its key in the parent map.
    pub fn key(self) -> Option<Cow<'d, str>> {
        let key = self.entry().key;
        (key.form != Form::Absent).then(|| self.decode(key))
    }

    /// The line of the file, from 1, on which its key or its item starts.
    pub fn line(self) -> u32 {
        self.document.first_line.saturating_add(self.entry().line)
    }

    /// JSON has no infinity and no NaN, so those become null.
    pub fn to_json(self) -> Value {
        match self.shape() {
            Shape::Null => Value::Null,
            Shape::Bool => self.as_bool().into(),
            Shape::Int => self.as_i64().map_or_else(|| self.as_u64().into(), Value::from),
            Shape::Float => self.as_f64().into(),
            Shape::String => self.text().into(),
            Shape::List => self.items().map(Node::to_json).collect(),
            Shape::Map => {
                let mut map = serde_json::Map::with_capacity(self.len());
                for (key, value) in self.entries() {
                    map.entry(key).or_insert_with(|| value.to_json());
                }
                Value::Object(map)
            }
        }
    }

    /// The source of a line of the file, if it lies in this document.
    pub fn line_text(self, line: u32) -> Option<&'d str> {
        self.document.text.lines().nth(line.checked_sub(self.document.first_line)? as usize)
    }

    /// The source from a line of the file on, to the end of this document.
    pub fn lines_from(self, line: u32) -> impl Iterator<Item = &'d str> {
        self.document.text.lines().skip(line.saturating_sub(self.document.first_line) as usize)
    }

    #[inline]
    fn entry(self) -> Entry {
        self.document.entries.at(self.index)
    }

    fn children(self, of: Form) -> impl Iterator<Item = Node<'d>> + use<'d> {
        let count = if self.entry().value.form == of { self.len() } else { 0 };
        let mut next = self.index + 1;
        (0..count).map(move |_| {
            let child = Node { index: next, ..self };
            next += child.entry().size();
            child
        })
    }

    #[inline(always)]
    fn is_spelled(self, key: Span, wanted: &str) -> bool {
        match key.form {
            Form::Plain | Form::Verbatim => {
                key.range().len() == wanted.len()
                    && is_same(&self.document.text.as_bytes()[key.range()], wanted.as_bytes())
            }
            _ => self.decodes_to(key, wanted),
        }
    }

    #[cold]
    fn decodes_to(self, key: Span, wanted: &str) -> bool {
        self.decode(key) == wanted
    }

    /// The text of an unquoted scalar, the only kind that can be anything but a string.
    fn word(self) -> Option<&'d str> {
        let value = self.entry().value;
        matches!(value.form, Form::Plain | Form::DecodedPlain).then(|| self.source(value))
    }

    fn source(self, span: Span) -> &'d str {
        match span.form {
            Form::DecodedPlain | Form::DecodedString => &self.document.decoded[span.range()],
            _ => &self.document.text[span.range()],
        }
    }

    fn decode(self, span: Span) -> Cow<'d, str> {
        scalar::text(self.source(span), span)
    }
}

/// For two keys of one length. Most are so short that their two ends cover them, which is quicker than a call.
#[inline]
fn is_same(a: &[u8], b: &[u8]) -> bool {
    match a.len() {
        4..8 => a.first_chunk::<4>() == b.first_chunk() && a.last_chunk::<4>() == b.last_chunk(),
        8..=16 => a.first_chunk::<8>() == b.first_chunk() && a.last_chunk::<8>() == b.last_chunk(),
        _ => a == b,
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} (line {})", self.to_json(), self.line())
    }
}
