//! The reader for all other YAML: granit's events, gathered into the arena with limits on depth and aliases.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use granit_parser::{Event, Parser, ScalarStyle};

use super::ParseError;
use super::arena::{Arena, Entry, Form, MAX_DEPTH, Span};

/// The parser may hold a hundred times a flow collection's size in tokens. etcd stores no object above 1.5 MiB.
const MAX_TEXT: usize = 4 << 20;

/// Aliases may repeat this many bytes, counting each value as its text plus its entry.
const ALIAS_BYTES: usize = 4 << 20;

/// A redactor's `***HIDDEN***` would read as an alias, so its stars pass the parser as a private-use character.
const STARS: &str = "***";
const STAND_IN: &str = "\u{f8f0}";

pub fn read(text: &str) -> Result<Arena, ParseError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if text.len() > MAX_TEXT {
        let message = "one value of over 4 MiB is damaged, has millions of parts, or is not written as `oc` writes it";
        return Err(ParseError { line: 0, message: message.into() });
    }
    // The parser would take a NUL for the end of the text.
    if let Some(at) = text.find('\0') {
        return Err(ParseError { line: text[..at].matches('\n').count() as u32, message: "binary data".into() });
    }
    let redacted = text.contains(STARS) && !text.contains(STAND_IN);
    let source = if redacted { Cow::Owned(text.replace(STARS, STAND_IN)) } else { Cow::Borrowed(text) };
    let mut builder = Builder { redacted, alias_budget: ALIAS_BYTES, ..Builder::default() };
    for event in Parser::new_from_str_with_options(&source, granit_parser::options! { emit_comments: false }) {
        let line_of = |marker: &granit_parser::Marker| marker.line().saturating_sub(1) as u32;
        let (event, span) =
            event.map_err(|error| ParseError { line: line_of(error.marker()), message: error.info() })?;
        let line = line_of(&span.start);
        builder.take(event, line).map_err(|message| ParseError { line, message })?;
    }
    Ok(if builder.arena.entries.is_empty() { Arena::null() } else { builder.arena })
}

#[derive(Default)]
struct Builder {
    arena: Arena,
    open: Vec<Open>,
    anchors: HashMap<usize, Anchored>,
    alias_budget: usize,
    redacted: bool,
}

/// A list or map that has not ended yet.
struct Open {
    index: usize,
    anchor: usize,
    children: usize,
    /// Levels of nesting below it.
    height: usize,
    /// A key that waits for its value, and its line.
    key: Option<(Span, u32)>,
    /// Maps to be merged in by `<<: *anchor`.
    merges: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Anchored {
    Scalar(Span),
    Collection { index: usize, height: usize },
}

impl Builder {
    fn take(&mut self, event: Event<'_>, line: u32) -> Result<(), String> {
        match event {
            Event::Scalar { value: text, style, anchor_id: anchor, tag, .. } => {
                let is_plain = match tag.as_ref().map(|tag| tag.suffix()) {
                    Some("str") => false,
                    Some("bool" | "int" | "float" | "null") => true,
                    _ => matches!(style, ScalarStyle::Plain { .. }),
                };
                let span = self.store(&text, if is_plain { Form::DecodedPlain } else { Form::DecodedString });
                self.anchors.insert(anchor, Anchored::Scalar(span));
                // What follows a final `---`.
                if self.open.is_empty() && is_plain && super::scalar::is_null(&text) {
                    return Ok(());
                }
                self.scalar(span, line)
            }
            Event::SequenceStart { anchor_id, .. } => self.start(Form::List, anchor_id, line),
            Event::MappingStart { anchor_id, .. } => self.start(Form::Map, anchor_id, line),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.end(),
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, line),
            _ => Ok(()),
        }
    }

    fn store(&mut self, text: &str, form: Form) -> Span {
        let start = self.arena.decoded.len();
        self.arena.decoded.push_str(&if self.redacted {
            text.replace(STAND_IN, STARS).into()
        } else {
            Cow::from(text)
        });
        Span::new(form, start..self.arena.decoded.len())
    }

    fn scalar(&mut self, span: Span, line: u32) -> Result<(), String> {
        match self.open.last_mut() {
            Some(open) if open.key.is_none() && self.arena.entries[open.index].value.form == Form::Map => {
                open.key = Some((span, line));
            }
            _ => {
                let (key, line) = self.place(line, 0)?;
                self.arena.push(key, span, line);
            }
        }
        Ok(())
    }

    /// Counts a value of this height into its parent, and gives its key and line.
    fn place(&mut self, line: u32, height: usize) -> Result<(Span, u32), String> {
        if self.open.len() + height > MAX_DEPTH {
            return Err(format!("nested more than {MAX_DEPTH} levels deep"));
        }
        let Some(parent) = self.open.last_mut() else {
            return if self.arena.entries.is_empty() {
                Ok((Span::ABSENT, line))
            } else {
                Err("a second document".into())
            };
        };
        parent.children += 1;
        parent.height = parent.height.max(height);
        match self.arena.entries[parent.index].value.form {
            Form::Map => parent.key.take().ok_or_else(|| "a list or map used as a key".into()),
            _ => Ok((Span::ABSENT, line)),
        }
    }

    fn start(&mut self, form: Form, anchor: usize, line: u32) -> Result<(), String> {
        let (key, line) = self.place(line, 1)?;
        let index = self.arena.open(key, form, line);
        self.open.push(Open { index, anchor, children: 0, height: 0, key: None, merges: Vec::new() });
        Ok(())
    }

    fn end(&mut self) -> Result<(), String> {
        let Some(open) = self.open.pop() else { return Ok(()) };
        self.arena.close(open.index, open.children);
        if !open.merges.is_empty() {
            self.merge(&open);
        }
        let height = open.height + 1;
        self.anchors.insert(open.anchor, Anchored::Collection { index: open.index, height });
        if let Some(parent) = self.open.last_mut() {
            parent.height = parent.height.max(height);
        }
        Ok(())
    }

    /// Appends to a map that has just closed those entries of the merged maps whose keys it lacks.
    fn merge(&mut self, map: &Open) {
        let arena = &self.arena;
        let key = |index: usize| &arena.decoded[arena.entries[index].key.range()];
        let mut keys: HashSet<&str> = arena.children(map.index).map(key).collect();
        let offered = map.merges.iter().flat_map(|&source| arena.children(source));
        let missing: Vec<usize> = offered.filter(|&index| keys.insert(key(index))).collect();
        for &index in &missing {
            self.copy(index);
        }
        self.arena.close(map.index, map.children + missing.len());
    }

    fn alias(&mut self, anchor: usize, line: u32) -> Result<(), String> {
        let (index, height) = match *self.anchors.get(&anchor).ok_or("an alias inside the value that it names")? {
            Anchored::Scalar(span) => return self.spend(span.range().len()).and_then(|()| self.scalar(span, line)),
            Anchored::Collection { index, height } => (index, height),
        };
        let source = self.arena.entries[index];
        self.spend(self.arena.entries[index..index + source.size()].iter().map(weight).sum())?;
        let (key, line) = self.place(line, height)?;
        let is_merge = source.value.form == Form::Map && &self.arena.decoded[key.range()] == "<<";
        match self.open.last_mut() {
            Some(parent) if is_merge => {
                parent.children -= 1;
                parent.merges.push(index);
            }
            _ => {
                let copy = self.copy(index);
                self.arena.entries[copy] = Entry { key, line, ..source };
            }
        }
        Ok(())
    }

    fn copy(&mut self, index: usize) -> usize {
        let entries = &mut self.arena.entries;
        let copy = entries.len();
        entries.extend_from_within(index..index + entries[index].size());
        copy
    }

    fn spend(&mut self, bytes: usize) -> Result<(), String> {
        self.alias_budget =
            self.alias_budget.checked_sub(bytes).ok_or("its aliases repeat too much (an alias bomb)")?;
        Ok(())
    }
}

fn weight(entry: &Entry) -> usize {
    size_of::<Entry>()
        + entry.key.range().len()
        + if entry.value.is_collection() { 0 } else { entry.value.range().len() }
}
