//! Turns the text of one file into objects: checked, identified and packed away.

use std::ops::Range;
use std::sync::Arc;

use super::sniff;
use crate::document::{Document, Item, ListInfo, Node, Split};
use crate::index::{BLOCK_BYTES, Draft, Event, Key, Kind, Names, Object, Place, Store};
use crate::layout::Defaults;
use crate::time::Timestamp;

/// The objects of one file.
#[derive(Default)]
pub struct Objects {
    pub drafts: Vec<Draft>,
    /// The List that the file is, if it is one. It is whole only if every item was read.
    pub list: Option<ListInfo>,
    pub problems: Vec<String>,
    /// The latest time in any condition or lease.
    pub latest: Option<Timestamp>,
    /// Where the objects lie in the text.
    pub ranges: Vec<Range<usize>>,
}

/// An object that has been read, and is not yet packed.
struct Found {
    key: Key,
    range: Range<usize>,
    line: u32,
    resource_version: u64,
    event: Option<Box<Event>>,
    defines: Option<Box<Names>>,
}

pub struct Text<'a> {
    pub path: &'a Arc<str>,
    pub text: &'a str,
    /// The file broke off.
    pub cut: bool,
    pub defaults: &'a Defaults,
    pub store: &'a Store,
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
        if is_unclosed && !self.cut && objects.problems.is_empty() {
            objects.problems.push("the List breaks off before its end".into());
        }
        let mut found: Vec<Found> = Vec::with_capacity(split.items.len());
        let mut damaged = false;
        for item in &split.items {
            match Document::parse(self.text[item.range.clone()].to_owned(), item.line) {
                Ok(document) => {
                    objects.latest = objects.latest.max(latest_time(document.root()));
                    found.extend(self.identify(item, document.root(), found.last().map(|last| &last.key)));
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
        let all_read = !damaged && split.lists.last().is_some_and(|list| list.items == found.len());
        objects.list = split.lists.pop().map(|list| ListInfo { whole: list.whole && all_read, ..list });
        objects.ranges = found.iter().map(|found| found.range.clone()).collect();
        objects.drafts = self.pack(found);
        objects
    }

    /// `None` for what has no kind or no name.
    fn identify(&self, item: &Item, root: Node<'_>, neighbour: Option<&Key>) -> Option<Found> {
        let (group, kind) = match (&item.api_version, &item.kind, self.defaults.kind) {
            (Some(version), Some(kind), _) => (Kind::group_of(version), kind.as_str()),
            (None, Some(kind), default) => {
                let known = default.filter(|default| default.kind == *kind).or_else(|| Kind::well_known(None, kind))?;
                (known.group.as_str(), known.kind.as_str())
            }
            (_, None, default) => default.map(|default| (default.group.as_str(), default.kind.as_str()))?,
        };
        // Insights keeps only the name and the spec of an operator's own resource.
        let bare_name = || root.text_at("name").filter(|_| root.get("spec").is_some());
        let name: Box<str> = item.name.as_deref().map(Box::from).or_else(|| bare_name().map(Box::from))?;
        let namespace = item.namespace.as_deref().or(self.defaults.namespace.as_deref()).unwrap_or_default();
        let same_kind = neighbour.map(|key| &key.kind).filter(|known| known.is(group, kind));
        let same_namespace = neighbour.map(|key| &key.namespace).filter(|known| ***known == *namespace);
        let is_event = kind == "Event" && matches!(group, "" | "events.k8s.io");
        let is_crd = (group, kind) == ("apiextensions.k8s.io", "CustomResourceDefinition");
        Some(Found {
            key: Key {
                kind: same_kind.map_or_else(|| Arc::new(Kind::new(group, kind)), Arc::clone),
                namespace: same_namespace.map_or_else(|| namespace.into(), Arc::clone),
                name,
                uid: item.uid.as_deref().unwrap_or_default().into(),
            },
            range: item.range.clone(),
            line: item.line,
            resource_version: item.resource_version.as_ref().and_then(|version| version.parse().ok()).unwrap_or(0),
            event: is_event.then(|| Box::new(Event::read(root, self.path))),
            defines: is_crd.then(|| Names::defined_by(root).map(Box::new)).flatten(),
        })
    }

    /// Packs neighbours into one block, as they have much in common.
    fn pack(&self, found: Vec<Found>) -> Vec<Draft> {
        let mut drafts = Vec::with_capacity(found.len());
        let mut found = found.into_iter().peekable();
        while let Some(first) = found.next() {
            let Range { start, mut end } = first.range;
            let mut neighbours = vec![first];
            while let Some(next) =
                found.next_if(|next| next.range.start >= end && next.range.end - start <= BLOCK_BYTES)
            {
                end = next.range.end;
                neighbours.push(next);
            }
            let block = self.store.pack(&self.text[start..end]);
            drafts.extend(neighbours.into_iter().map(
                |Found { key, range, line, resource_version, event, defines }| {
                    let range = range.start - start..range.end - start;
                    let place = Place { path: Arc::clone(self.path), line, block: block.clone(), range };
                    Draft { object: Object::new(key, place), resource_version, event, defines }
                },
            ));
        }
        drafts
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

fn latest_time(object: Node<'_>) -> Option<Timestamp> {
    let conditions = object.items_at("status.conditions");
    let stamps =
        conditions.flat_map(|condition| ["lastTransitionTime", "lastHeartbeatTime"].map(|field| condition.get(field)));
    let stamps = stamps.chain([object.at("spec.renewTime"), object.at("metadata.creationTimestamp")]);
    stamps.filter_map(|stamp| Timestamp::parse(&stamp?.text()?)).max()
}
