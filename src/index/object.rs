//! One Kubernetes object: who it is, where it stands, and its text on demand.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{Block, Event, Kind, Names, Shown};
use crate::document::{Document, Node, without};
use crate::model::Subject;

/// An object's position among the sorted objects of its cluster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObjectId(pub(super) u32);

/// What neighbours in a file have in common. A large cluster has half a million objects, so they share it.
#[derive(Clone)]
pub struct Home {
    pub kind: Arc<Kind>,
    pub namespace: Arc<str>,
    pub path: Arc<str>,
    pub block: Block,
}

/// An object's name and uid, in one allocation.
pub struct Label {
    both: Box<str>,
    name_length: u32,
}

impl Label {
    pub fn new(name: &str, uid: &str) -> Self {
        Self { both: [name, uid].concat().into(), name_length: name.len() as u32 }
    }
}

/// Where an object's text is, in its file and in its block.
#[derive(Default)]
pub struct Place {
    pub line: u32,
    pub range: Range<u32>,
    /// The part of its text that only exploring shows, so that an analysis is the same with and without it.
    pub hidden: Range<u32>,
}

/// What few objects have.
#[derive(Default)]
struct Rare {
    /// Set if its text in the block has blank lines in place of a spec that many objects have.
    spec: Option<SharedSpec>,
    /// Set if its text was written from a table, a description or a fragment, and so is only a part of it.
    shown: Option<Box<Shown>>,
}

/// The spec or the data of an object that a controller copies into every namespace. All the copies hold the same block.
pub struct SharedSpec {
    pub block: Block,
    /// Where the blank lines are in the object's own text.
    pub blanks: Range<u32>,
    /// The tree of that text.
    outline: OnceLock<Document>,
}

impl SharedSpec {
    pub const FIELDS: [&str; 2] = ["spec", "data"];

    pub fn new(block: Block, blanks: Range<u32>) -> Self {
        Self { block, blanks, outline: OnceLock::new() }
    }
}

pub struct Object {
    pub(super) id: ObjectId,
    pub(super) home: Arc<Home>,
    label: Label,
    pub(super) place: Place,
    rare: Option<Box<Rare>>,
    parsed: OnceLock<Box<Document>>,
}

/// One copy of an object, as a file held it, with what was read from it in passing.
pub struct Draft {
    pub object: Object,
    /// Zero where there is none.
    pub resource_version: u64,
    pub event: Option<Box<Event>>,
    /// The kind that it defines, if it is a CRD.
    pub defines: Option<Box<Names>>,
}

impl Object {
    pub fn new(home: Arc<Home>, label: Label, place: Place, spec: Option<SharedSpec>) -> Self {
        let rare = spec.map(|spec| Box::new(Rare { spec: Some(spec), shown: None }));
        Self { id: ObjectId::default(), home, label, place, rare, parsed: OnceLock::new() }
    }

    pub fn rename(&mut self, kind: Kind, name: &str) {
        Arc::make_mut(&mut self.home).kind = Arc::new(kind);
        self.label = Label::new(name, self.uid());
    }

    pub fn shown(&self) -> Option<&Shown> {
        self.rare.as_ref()?.shown.as_deref()
    }

    pub fn set_shown(&mut self, shown: Shown) {
        self.rare.get_or_insert_default().shown = Some(Box::new(shown));
    }

    pub(super) fn shared_spec(&self) -> Option<&SharedSpec> {
        self.rare.as_ref()?.spec.as_ref()
    }

    pub fn id(&self) -> ObjectId {
        self.id
    }

    /// Use this, not the `kind` field: items of typed Lists and objects in Insights archives lack that.
    pub fn kind(&self) -> &Kind {
        &self.home.kind
    }

    /// Empty for a cluster-scoped object.
    pub fn namespace(&self) -> &str {
        &self.home.namespace
    }

    pub fn name(&self) -> &str {
        &self.label.both[..self.label.name_length as usize]
    }

    pub fn uid(&self) -> &str {
        &self.label.both[self.label.name_length as usize..]
    }

    pub fn path(&self) -> &str {
        &self.home.path
    }

    pub fn line(&self) -> u32 {
        self.place.line
    }

    pub fn subject(&self) -> Subject {
        Subject {
            group: self.kind().group.clone(),
            kind: self.kind().kind.clone(),
            namespace: Some(self.namespace()).filter(|namespace| !namespace.is_empty()).map(str::to_owned),
            name: self.name().to_owned(),
        }
    }

    /// The object's tree, parsed on first use and kept.
    pub fn root(&self) -> Node<'_> {
        self.parsed.get_or_init(|| Box::new(self.load())).root()
    }

    /// Its tree, perhaps without the spec or the data, which is costly to keep for each of many copies.
    pub fn outline(&self) -> Node<'_> {
        let Some(spec) = self.shared_spec() else { return self.root() };
        let parse = || Document::parse(self.without_hidden(self.own_text()), self.line());
        spec.outline.get_or_init(|| parse().unwrap_or_else(|_| self.load())).root()
    }

    pub(super) fn forget_tree(&mut self) {
        self.parsed.take();
    }

    /// A tree that has this top-level field, if the object does.
    pub fn tree_with(&self, field: &str) -> Node<'_> {
        if SharedSpec::FIELDS.contains(&field) { self.root() } else { self.outline() }
    }

    /// Reads its tree without keeping it, unless it is kept already.
    pub fn glance<T>(&self, read: impl FnOnce(Node<'_>) -> T) -> T {
        match self.parsed.get() {
            Some(document) => read(document.root()),
            None => read(self.load().root()),
        }
    }

    /// Whether its text has this word anywhere. It spares keeping the tree of an object that cannot match.
    pub fn has_word(&self, word: &str) -> bool {
        if let Some(document) = self.parsed.get() {
            return document.text().contains(word);
        }
        self.without_hidden(self.own_text()).contains(word)
            || self.shared_spec().is_some_and(|spec| spec.block.shared_text().contains(word))
    }

    /// The object's tree, not kept: for one pass over a bulky kind.
    pub fn load(&self) -> Document {
        Document::parse(self.source(), self.line()).unwrap_or_else(|_| Document::empty())
    }

    /// The length of its text.
    pub fn size(&self) -> usize {
        let Place { range, hidden, .. } = &self.place;
        let own = if hidden.is_empty() { range.len() } else { self.without_hidden(self.own_text()).len() };
        own + self.shared_spec().map_or(0, |spec| spec.block.len() - spec.blanks.len())
    }

    /// Its own YAML or JSON text, as signatures see it.
    pub fn source(&self) -> String {
        self.without_hidden(self.whole_source())
    }

    /// All of its text that was kept.
    pub fn whole_source(&self) -> String {
        let text = self.own_text();
        let Some(spec) = self.shared_spec() else { return text };
        let around = text.get(..spec.blanks.start as usize).zip(text.get(spec.blanks.end as usize..));
        around.map(|(before, after)| [before, &spec.block.shared_text(), after].concat()).unwrap_or_default()
    }

    fn own_text(&self) -> String {
        self.home.block.slice(self.place.range.start as usize..self.place.range.end as usize)
    }

    fn without_hidden(&self, text: String) -> String {
        let hidden = &self.place.hidden;
        if hidden.is_empty() { text } else { without(&text, hidden.start as usize..hidden.end as usize).into_owned() }
    }

    /// The tree of all its text, unless only the hidden part is malformed.
    pub fn load_whole(&self) -> Document {
        Document::parse(self.whole_source(), self.line()).unwrap_or_else(|_| self.load())
    }
}

/// A pod's containers, and then its init containers.
pub fn all_containers(pod: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    ["spec.containers", "spec.initContainers"].into_iter().flat_map(move |at| pod.items_at(at))
}

impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.subject())
    }
}
