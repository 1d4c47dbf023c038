//! Cuts a file into its objects without parsing them, so that damage to one costs only that one.
//!
//! `block` finds objects in block YAML by indentation, and `flow` in JSON and flow YAML by brackets. Both fill in
//! an [`Outline`], which decides here whether they saw an object or a List. `stream` and `prose` deal with
//! the text around them.

mod block;
mod flow;
mod line;
mod prose;
mod stream;

use std::ops::Range;

pub use self::stream::LEFTOVER;
use super::{Document, ParseError, paste};

/// Lists inside Lists are opened to this depth.
const MAX_LIST_DEPTH: usize = 8;

/// Keeps a file of tiny maps, such as `{}{}{}…`, to under 200 MB of items.
const MAX_ITEMS: usize = 1_000_000;

/// A file that is damaged in more places than this is described well enough.
const MAX_PROBLEMS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Split {
    pub items: Vec<Item>,
    pub lists: Vec<ListInfo>,
    pub problems: Vec<Problem>,
}

/// One map, with or without a kind. `Document::parse(text[range], line)` reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Item {
    pub range: Range<usize>,
    pub line: u32,
    /// This and `kind` come from a typed List, if the item has none of its own.
    pub api_version: Option<String>,
    pub kind: Option<String>,
    pub namespace: Option<String>,
    pub name: Option<String>,
    pub uid: Option<String>,
    pub resource_version: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub api_version: Option<String>,
    /// `PodList` or `List`. `None` for a bare array, or a List that was cut before its kind.
    pub kind: Option<String>,
    /// It is closed, has no further page, and no item was found damaged.
    pub whole: bool,
    /// How many of the file's items came from it.
    pub items: usize,
}

/// Text that was left out. The message never quotes it, as it may hold secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: u32,
    pub message: String,
}

/// Finds the objects in a YAML or JSON file: several documents, Lists, bare arrays and objects appended to one
/// another, with shell prompts and warnings between them.
pub fn split(text: &str) -> Split {
    let clean = if paste::would_be_misread(text) { paste::clean(text) } else { None };
    let mut cutter = Cutter::new(clean.as_deref().unwrap_or(text), false);
    cutter.stream();
    cutter.finish(text)
}

/// Finds the objects pasted into a ticket. Each has a kind, and is known to parse.
pub fn split_prose(text: &str) -> Split {
    let clean = paste::clean(text);
    let mut cutter = Cutter::new(clean.as_deref().unwrap_or(text), true);
    cutter.prose();
    cutter.keep_readable(text);
    cutter.finish(text)
}

/// A position in a text and what was found before it. Offsets become line numbers at the end.
struct Cutter<'t> {
    text: &'t str,
    at: usize,
    in_prose: bool,
    items: Vec<Item>,
    lists: Vec<ListInfo>,
    problems: Vec<(usize, String)>,
    /// Counts every problem, also those beyond `MAX_PROBLEMS`.
    damage: usize,
    /// Where `MAX_ITEMS` was reached.
    overflow: Option<usize>,
    /// Bytes that may still be scanned a second time after damage. It keeps the work linear.
    rescan_budget: usize,
}

/// How much had been found at some point.
#[derive(Clone, Copy)]
struct Mark {
    items: usize,
    lists: usize,
    damage: usize,
}

/// What a scan saw of one map.
struct Outline {
    item: Item,
    /// All that was found after this mark came from the map's `items`.
    mark: Mark,
    has_items: bool,
    has_next_page: bool,
}

impl Outline {
    /// The field that a key of the map itself fills.
    fn field(&mut self, key: &str) -> Option<&mut Option<String>> {
        match key {
            "apiVersion" => Some(&mut self.item.api_version),
            "kind" => Some(&mut self.item.kind),
            _ => None,
        }
    }

    /// Takes a key of `metadata`. Its value is read only if it is wanted.
    fn set_metadata(&mut self, key: &str, value: impl FnOnce() -> Option<String>) {
        match key {
            "name" => self.item.name = value(),
            "namespace" => self.item.namespace = value(),
            "uid" => self.item.uid = value(),
            "resourceVersion" => self.item.resource_version = value(),
            "continue" => self.has_next_page = value().is_some(),
            _ => {}
        }
    }

    /// A List has no name. That tells it from an object that happens to have `items`.
    fn is_list(&self) -> bool {
        self.item.name.is_none() && self.has_items
    }

    fn has_list_kind(&self) -> bool {
        self.item.kind.as_ref().is_some_and(|kind| kind.ends_with("List"))
    }
}

impl<'t> Cutter<'t> {
    fn new(text: &'t str, in_prose: bool) -> Cutter<'t> {
        let at = if text.starts_with('\u{feff}') { 3 } else { 0 };
        let rescan_budget = text.len().saturating_mul(8).max(1 << 20);
        Cutter {
            text,
            at,
            in_prose,
            items: vec![],
            lists: vec![],
            problems: vec![],
            damage: 0,
            overflow: None,
            rescan_budget,
        }
    }

    fn mark(&self) -> Mark {
        Mark { items: self.items.len(), lists: self.lists.len(), damage: self.damage }
    }

    fn discard_since(&mut self, mark: Mark) {
        self.items.truncate(mark.items);
        self.lists.truncate(mark.lists);
    }

    fn forget_since(&mut self, mark: Mark) {
        self.discard_since(mark);
        self.problems.truncate(mark.damage);
        self.damage = mark.damage;
    }

    fn outline(&self, start: usize) -> Outline {
        let item = Item { range: start..start, ..Item::default() };
        Outline { item, mark: self.mark(), has_items: false, has_next_page: false }
    }

    /// Records a map as an object or a List. `closed` says that its end was seen.
    fn accept(&mut self, outline: Outline, closed: bool) {
        if self.items.len() + self.lists.len() >= MAX_ITEMS {
            self.overflow.get_or_insert(self.at);
            return;
        }
        if !outline.is_list() {
            self.forget_since(outline.mark);
            return self.items.push(outline.item);
        }
        let whole = closed && !outline.has_next_page && self.damage == outline.mark.damage;
        let Item { api_version, kind, .. } = outline.item;
        let kind = kind.filter(|kind| closed || kind.ends_with("List"));
        let items = &mut self.items[outline.mark.items..];
        if let Some(item_kind) =
            kind.as_ref().and_then(|kind| kind.strip_suffix("List")).filter(|kind| !kind.is_empty())
        {
            for item in items.iter_mut() {
                if item.kind.get_or_insert_with(|| item_kind.into()) == item_kind && item.api_version.is_none() {
                    item.api_version.clone_from(&api_version);
                }
            }
        }
        self.lists.push(ListInfo { api_version, kind, whole, items: items.len() });
    }

    fn accept_bare_list(&mut self, mark: Mark, closed: bool) {
        self.accept(Outline { mark, has_items: true, ..self.outline(0) }, closed);
    }

    fn problem(&mut self, at: usize, message: impl Into<String>) {
        self.damage += 1;
        if self.problems.len() < MAX_PROBLEMS {
            self.problems.push((at, message.into()));
        }
    }

    /// Goes back to try again after damage, but not into an item already found, nor once the budget is spent.
    fn back_to(&mut self, offset: usize) {
        let offset = offset.max(self.items.last().map_or(0, |item| item.range.end));
        self.rescan_budget = self.rescan_budget.saturating_sub(self.at.saturating_sub(offset));
        self.at = if self.rescan_budget > 0 { offset } else { self.text.ceil_char_boundary(self.at.max(offset)) };
    }

    /// A full parse, for the few places where a scan cannot tell. Lines count from 0.
    fn parse(&self, range: Range<usize>) -> Result<Document, ParseError> {
        Document::parse(self.text[range].into(), 0)
    }

    /// The `original` is the text before it was cleaned, with the same lines at the same offsets.
    fn finish(mut self, original: &str) -> Split {
        let mut line_of = line_counter(self.text);
        for item in &mut self.items {
            item.range = original.floor_char_boundary(item.range.start)..original.floor_char_boundary(item.range.end);
            item.line = line_of(item.range.start);
        }
        if let Some(at) = self.overflow {
            self.problems.push((at, "only the first million objects of a file are read".into()));
            self.lists.iter_mut().for_each(|list| list.whole = false);
        }
        self.problems.sort();
        let mut line_of = line_counter(self.text);
        let problems = self.problems.into_iter().map(|(at, message)| Problem { line: line_of(at), message }).collect();
        Split { items: self.items, lists: self.lists, problems }
    }
}

/// Gives the line numbers of ascending offsets.
fn line_counter(text: &str) -> impl FnMut(usize) -> u32 {
    let (mut counted, mut line) = (0, 1);
    move |offset| {
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..offset]).count();
        counted = offset;
        line.try_into().unwrap_or(u32::MAX)
    }
}

/// The text of a scalar, given its source. Empty text counts as none.
fn scalar_text(source: &str) -> Option<String> {
    let is_simple = |word: &str| {
        word.bytes().fold(true, |simple, b| simple & matches!(b, b'-'..=b':' | b'A'..=b'Z' | b'a'..=b'z' | b'_'))
    };
    let text = match source.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) if is_simple(quoted) => quoted.into(),
        None if is_simple(source) && !super::scalar::is_null(source) => source.into(),
        _ => Document::parse(source.into(), 1).ok()?.root().text()?.into_owned(),
    };
    Some(text).filter(|text: &String| !text.is_empty())
}
