//! The flat storage of a tree: one entry for each value, in document order, pointing into the text.

use std::ops::Range;

/// Lists and maps may nest this deep. The deepest CRD schemas reach about a quarter of it.
pub const MAX_DEPTH: usize = 200;

/// Keeps a document of tiny values, such as `[0,0,0…]`, to 100 MB of entries.
const MAX_VALUES: usize = 1 << 22;

/// Keeps every offset within 32 bits, also after escapes have been expanded.
pub const MAX_TEXT: usize = 1 << 30;

#[derive(Clone, Debug, Default)]
pub struct Arena {
    /// Never empty once a reader has finished. A list or map is followed by all that it holds.
    pub entries: Vec<Entry>,
    /// The scalars of the `Decoded` forms.
    pub decoded: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub key: Span,
    /// For a list or map, `start` counts its children and `end` its descendants.
    pub value: Span,
    /// Counted from 0 at the start of the document.
    pub line: u32,
}

/// A piece of text and how to read it. Packed, it makes an entry 24 bytes instead of 28.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))]
pub struct Span {
    start: u32,
    end: u32,
    pub form: Form,
    /// The indentation of a `Literal`'s content.
    pub indent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The key of a root or of a list's item.
    Absent,
    List,
    Map,
    /// Unquoted and on one line, so its spelling decides its type.
    Plain,
    /// Unquoted, over several lines.
    Folded,
    /// Quoted, with nothing to undo. Like the next two, the span leaves out the quotes.
    Verbatim,
    SingleQuoted,
    DoubleQuoted,
    /// A `|` or `>` block, from its header to its last line.
    Literal,
    /// Ceph's bare `inf` and `nan` in JSON.
    NonFinite,
    DecodedPlain,
    DecodedString,
}

impl Span {
    pub const ABSENT: Span = Span::new(Form::Absent, 0..0);
    pub const NULL: Span = Span::new(Form::Plain, 0..0);

    pub const fn new(form: Form, range: Range<usize>) -> Span {
        Span { start: range.start as u32, end: range.end as u32, form, indent: 0 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_collection(self) -> bool {
        matches!(self.form, Form::List | Form::Map)
    }
}

impl Entry {
    pub fn children(&self) -> usize {
        if self.value.is_collection() { self.value.start as usize } else { 0 }
    }

    /// How many entries this value takes, its own included: the distance to its next sibling.
    pub fn size(&self) -> usize {
        1 + if self.value.is_collection() { self.value.end as usize } else { 0 }
    }
}

impl Arena {
    pub fn null() -> Arena {
        Arena { entries: vec![Entry { key: Span::ABSENT, value: Span::NULL, line: 0 }], decoded: String::new() }
    }

    /// Emptied, with room for a typical object of this many bytes.
    pub fn ready_for(mut self, text: &str) -> Arena {
        self.entries.clear();
        self.decoded.clear();
        self.entries.reserve((text.len() / 24).min(1 << 16) + 1);
        self
    }

    pub fn has_room(&self) -> bool {
        self.entries.len() < MAX_VALUES
    }

    pub fn push(&mut self, key: Span, value: Span, line: u32) {
        self.entries.push(Entry { key, value, line });
    }

    /// Starts a list or map, and gives the index with which to close it.
    pub fn open(&mut self, key: Span, form: Form, line: u32) -> usize {
        self.push(key, Span::new(form, 0..0), line);
        self.entries.len() - 1
    }

    pub fn close(&mut self, index: usize, children: usize) {
        let descendants = self.entries.len() - index - 1;
        let value = &mut self.entries[index].value;
        *value = Span::new(value.form, children..descendants);
    }

    /// The indices of the children of the value at `index`.
    pub fn children(&self, index: usize) -> impl Iterator<Item = usize> + use<'_> {
        let mut next = index + 1;
        (0..self.entries[index].children()).map(move |_| {
            let child = next;
            next += self.entries[child].size();
            child
        })
    }
}
