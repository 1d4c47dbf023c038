//! The entries of a finished tree. Most objects are small enough for offsets of half the size, and a large cluster
//! keeps the trees of a hundred thousand.

use super::arena::{Entry, Form, Span};

#[derive(Clone, Debug)]
pub enum Entries {
    Wide(Vec<Entry>),
    Narrow(Box<[NarrowEntry]>),
}

/// An [`Entry`] in 14 bytes instead of 24.
#[derive(Clone, Copy, Debug)]
pub struct NarrowEntry {
    key: [u16; 2],
    value: [u16; 2],
    line: u16,
    forms: [Form; 2],
    indents: [u8; 2],
}

impl Entries {
    #[inline]
    pub fn at(&self, index: usize) -> Entry {
        match self {
            Self::Wide(entries) => entries[index],
            Self::Narrow(entries) => entries[index].into(),
        }
    }

    /// Takes no more memory than it needs.
    pub fn shrink(&mut self) {
        let Self::Wide(entries) = self else { return };
        let mut narrow = Vec::with_capacity(entries.len());
        narrow.extend(entries.iter().map_while(NarrowEntry::of));
        if narrow.len() == entries.len() { *self = Self::Narrow(narrow.into()) } else { entries.shrink_to_fit() }
    }

    /// Whatever memory a reader can use again.
    pub fn into_spare(self) -> Vec<Entry> {
        if let Self::Wide(entries) = self { entries } else { Vec::new() }
    }
}

impl NarrowEntry {
    fn of(&Entry { key, value, line }: &Entry) -> Option<Self> {
        let ends = |span: Span| Some([span.range().start.try_into().ok()?, span.range().end.try_into().ok()?]);
        let (forms, indents) = ([key.form, value.form], [key.indent, value.indent]);
        Some(Self { key: ends(key)?, value: ends(value)?, line: line.try_into().ok()?, forms, indents })
    }
}

impl From<NarrowEntry> for Entry {
    #[inline]
    fn from(NarrowEntry { key, value, line, forms, indents }: NarrowEntry) -> Self {
        let span = |[start, end]: [u16; 2], form, indent| {
            let mut span = Span::new(form, start.into()..end.into());
            span.indent = indent;
            span
        };
        Self { key: span(key, forms[0], indents[0]), value: span(value, forms[1], indents[1]), line: line.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Document;

    #[test]
    fn a_tree_reads_the_same_on_both_sides_of_the_limit() {
        for (padding, is_narrow) in [(0, true), (65_490, true), (65_520, false), (200_000, false)] {
            let text = format!("a: {}x\nb:\n- |\n  one\n  two\nc: 'd'\n", "x".repeat(padding));
            let document = Document::parse(text.clone(), 1).unwrap();
            assert_eq!(matches!(document.entries, Entries::Narrow(_)), is_narrow, "{padding}");
            assert_eq!(document.root().to_json(), Document::parse_slowly(&text).unwrap().root().to_json());
            assert_eq!(document.root().text_at("b.0").unwrap(), "one\ntwo\n");
            assert_eq!(document.root().get("c").unwrap().line(), 6);
        }
    }
}
