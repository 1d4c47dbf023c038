//! Turns the text of one file into objects: checked, identified and packed away.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::sniff;
use super::specs::Specs;
use crate::document::{Document, Item, ListInfo, Node, Split, without};
use crate::index::{
    BLOCK_BYTES, Draft, Event, EventReader, Home, Kind, Label, Names, Object, Place, SharedSpec, Store,
};
use crate::layout::Defaults;
use crate::tables::Kinds;
use crate::time::{SECOND, Timestamp};

/// The objects of one file.
#[derive(Default)]
pub struct Objects {
    pub drafts: Vec<Draft>,
    /// The List that the file is, if it is one. It is whole only if every item was read.
    pub list: Option<ListInfo>,
    pub problems: Vec<String>,
    /// The text ends inside the List.
    pub breaks_off: bool,
    /// The latest time in any condition, lease or event.
    pub latest: Option<Timestamp>,
    /// The nodes that its running pods are on.
    pub nodes_in_use: BTreeSet<String>,
    /// Where the objects lie in the text.
    pub ranges: Vec<Range<usize>>,
}

/// An object that has been read, and is not yet packed.
struct Found {
    kind: Arc<Kind>,
    namespace: Arc<str>,
    label: Label,
    place: Place,
    spec: Option<SharedSpec>,
    resource_version: u64,
    /// Not boxed until its neighbours are. Boxes that lie together leave one hole when they go, which can be used again.
    event: Option<Event>,
    defines: Option<Box<Names>>,
}

/// The objects that will share the next block.
#[derive(Default)]
struct Packer {
    text: String,
    waiting: Vec<Found>,
}

pub struct Text<'a> {
    pub path: &'a Arc<str>,
    pub text: &'a str,
    /// The file broke off.
    pub cut: bool,
    pub defaults: &'a Defaults,
    pub kinds: &'a Kinds,
    pub store: &'a Store,
    pub specs: &'a Specs,
    /// Keep only what signatures can read: no `managedFields`, which can be half of an object, and of most events
    /// only their [`Event`]. Otherwise the rest is kept too, and hidden from them.
    pub is_lean: bool,
}

impl Text<'_> {
    /// Each item is parsed once here, so that a damaged one is a gap and never an object that seems to lack its status.
    pub fn objects(&self, mut split: Split) -> Objects {
        let mut objects = Objects::default();
        objects
            .problems
            .extend(split.problems.iter().map(|problem| format!("line {}: {}", problem.line, problem.message)));
        let is_unclosed = split.lists.last().is_some_and(|list| !list.whole && list.kind.is_none() && list.items > 0);
        // Block YAML that is cut at the end of a line still parses.
        let runs_to_the_cut = |item: &mut Item| self.text[item.range.end..].trim().is_empty();
        if self.cut || is_unclosed {
            split.items.pop_if(runs_to_the_cut);
        }
        objects.breaks_off = is_unclosed;
        if is_unclosed && !self.cut && objects.problems.is_empty() {
            objects.problems.push("the List breaks off before its end".into());
        }
        objects.drafts.reserve_exact(split.items.len());
        let (mut packer, mut events, mut spare) = (Packer::default(), EventReader::default(), None);
        let mut damaged = false;
        for item in &split.items {
            let whole = &self.text[item.range.clone()];
            match spare.take().unwrap_or_else(Document::empty).parse_lean(whole, item.line) {
                Ok((document, managed)) => {
                    let document = spare.insert(document);
                    objects.latest = objects.latest.max(latest_time(document.root()));
                    let neighbour = packer.waiting.last();
                    let Some(mut found) = self.identify(item, document.root(), neighbour, &mut events) else {
                        continue;
                    };
                    objects.latest = objects.latest.max(found.event.as_ref().and_then(|event| event.last));
                    if found.kind.is("", "Pod") {
                        objects.nodes_in_use.extend(node_in_use(document.root()));
                    }
                    let is_lean = self.is_lean && !found.event.as_ref().is_some_and(|it| it.keeps_its_text());
                    let (mut text, hidden) = match (is_lean, found.event.is_some()) {
                        (true, true) => ("".into(), 0..0),
                        (true, false) => (without(whole, managed), 0..0),
                        (false, true) => (whole.into(), 0..whole.len()),
                        (false, false) => (whole.into(), managed),
                    };
                    found.place.hidden = hidden.start as u32..hidden.end as u32;
                    if self.kinds.is_copied(&found.kind) {
                        found.spec =
                            self.specs.take_from(&mut text, document.root(), item.line, hidden.end, self.store);
                    }
                    if packer.text.len() + text.len() > BLOCK_BYTES {
                        self.pack(&mut packer, &mut objects.drafts);
                    }
                    found.place.range = packer.text.len() as u32..(packer.text.len() + text.len()) as u32;
                    packer.waiting.push(found);
                    packer.text.push_str(&text);
                    objects.ranges.push(item.range.clone());
                }
                Err(error) => {
                    damaged = true;
                    objects.problems.push(format!("line {}: {}", error.line, error.message));
                }
            }
        }
        if !objects.problems.is_empty()
            && let Some(line) = first_tab_indent(self.text)
        {
            objects.problems.insert(0, format!("line {line}: indented with a tab, which YAML does not allow"));
        }
        self.pack(&mut packer, &mut objects.drafts);
        objects.drafts.shrink_to_fit();
        let all_read = !damaged && split.lists.last().is_some_and(|list| list.items == objects.drafts.len());
        objects.list = split.lists.pop().map(|list| ListInfo { whole: list.whole && all_read, ..list });
        objects
    }

    /// `None` for what has no kind or no name.
    fn identify(
        &self,
        item: &Item,
        root: Node<'_>,
        neighbour: Option<&Found>,
        events: &mut EventReader,
    ) -> Option<Found> {
        let (group, kind) = match (&item.api_version, &item.kind, self.defaults.kind.as_ref()) {
            (Some(version), Some(kind), _) => (Kind::group_of(version), kind.as_str()),
            (None, Some(kind), default) => {
                let known = default.filter(|default| default.kind == *kind).or_else(|| self.kinds.find(None, kind))?;
                (known.group.as_str(), known.kind.as_str())
            }
            (_, None, default) => default.map(|default| (default.group.as_str(), default.kind.as_str()))?,
        };
        // Insights keeps only the name and the spec of an operator's own resource.
        let bare_name = || root.text_at("name").filter(|_| root.get("spec").is_some());
        let name = item.name.as_deref().map(Cow::from).or_else(bare_name)?;
        let namespace = item.namespace.as_deref().or(self.defaults.namespace.as_deref()).unwrap_or_default();
        let same_kind = neighbour.map(|it| &it.kind).filter(|known| known.is(group, kind));
        let same_namespace = neighbour.map(|it| &it.namespace).filter(|known| ***known == *namespace);
        let is_event = kind == "Event" && matches!(group, "" | "events.k8s.io");
        let is_crd = (group, kind) == ("apiextensions.k8s.io", "CustomResourceDefinition");
        Some(Found {
            kind: same_kind.map_or_else(|| Arc::new(Kind::new(group, kind)), Arc::clone),
            namespace: same_namespace.map_or_else(|| namespace.into(), Arc::clone),
            label: Label::new(&name, item.uid.as_deref().unwrap_or_default()),
            place: Place { line: item.line, ..Place::default() },
            spec: None,
            resource_version: item.resource_version.as_ref().and_then(|version| version.parse().ok()).unwrap_or(0),
            event: is_event.then(|| events.read(root, self.path)),
            defines: is_crd.then(|| Names::defined_by(root).map(Box::new)).flatten(),
        })
    }

    /// Packs neighbours into one block, as they have much in common.
    fn pack(&self, packer: &mut Packer, drafts: &mut Vec<Draft>) {
        if packer.waiting.is_empty() {
            return;
        }
        let block = self.store.pack(&packer.text);
        packer.text.clear();
        let mut last: Option<Arc<Home>> = None;
        for Found { kind, namespace, label, place, spec, resource_version, event, defines } in packer.waiting.drain(..)
        {
            last.take_if(|home| home.kind != kind || home.namespace != namespace);
            let new = || Arc::new(Home { kind, namespace, path: Arc::clone(self.path), block: block.clone() });
            let object = Object::new(Arc::clone(last.get_or_insert_with(new)), label, place, spec);
            drafts.push(Draft { object, resource_version, event: event.map(Box::new), defines });
        }
    }
}

/// The first line of a YAML dump that starts with a tab.
fn first_tab_indent(text: &str) -> Option<usize> {
    let is_json = text.trim_start().starts_with(['{', '[']);
    text.lines()
        .position(|line| line.starts_with('\t'))
        .filter(|_| !is_json && sniff::starts_as_dump(text))
        .map(|at| at + 1)
}

fn node_in_use(pod: Node<'_>) -> Option<String> {
    let is_running = pod.text_at("status.phase")? == "Running" && pod.at("metadata.deletionTimestamp").is_none();
    pod.text_at("spec.nodeName").filter(|node| is_running && !node.is_empty()).map(Cow::into_owned)
}

fn latest_time(object: Node<'_>) -> Option<Timestamp> {
    let conditions = object.items_at("status.conditions");
    let stamps =
        conditions.flat_map(|condition| ["lastTransitionTime", "lastHeartbeatTime"].map(|field| condition.get(field)));
    let stamps = stamps.chain([object.at("spec.renewTime"), object.at("metadata.creationTimestamp")]);
    // A deletion is dated by its deadline, which may still lie ahead.
    let deleted = || {
        let grace = object.at("metadata.deletionGracePeriodSeconds")?.as_i64()?;
        Some(
            Timestamp::parse(&object.text_at("metadata.deletionTimestamp")?)?
                .plus_micros(grace.saturating_mul(-SECOND)),
        )
    };
    stamps.filter_map(|stamp| Timestamp::parse(&stamp?.text()?)).chain(deleted()).max()
}
