//! Passes every event, status message, panic and file through the shared patterns once, and files the hits by pattern.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use foldhash::HashMap;
use rayon::prelude::*;

use super::pasted_text::{self, Pasted};
use crate::document::{Node, Shape};
use crate::index::{Cluster, Event, File, Kind, Log, Object, SharedSpec};
use crate::kb::{KnowledgeBase, Search};
use crate::logs::{Found, Hit, Panic, PatternId};

/// Where an object says things unless a clause names other fields.
pub const USUAL_FIELDS: [&str; 2] = ["status", "metadata.annotations"];

pub struct Texts<'a> {
    pub logs: ByPattern<(&'a Log, &'a Hit)>,
    pub panics: Vec<(&'a Log, &'a Panic, Vec<Found>)>,
    pub events: ByPattern<(&'a Event, Found)>,
    pub objects: ByPattern<FieldMatch<'a>>,
    pub pasted: ByPattern<Pasted>,
    pub files: ByPattern<(&'a File, Found)>,
}

/// A wording found in a field of an object.
pub struct FieldMatch<'a> {
    pub object: &'a Object,
    pub node: Node<'a>,
    pub parent: Node<'a>,
    /// Dotted, without list positions.
    pub field: String,
    pub found: Found,
}

pub struct ByPattern<T>(BTreeMap<PatternId, Vec<T>>);

impl<T> ByPattern<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, patterns: Range<PatternId>) -> impl Iterator<Item = &T> {
        self.0.range(patterns).flat_map(|(_, hits)| hits)
    }
}

impl<T> FromIterator<(PatternId, T)> for ByPattern<T> {
    fn from_iter<I: IntoIterator<Item = (PatternId, T)>>(hits: I) -> Self {
        let mut map = BTreeMap::<_, Vec<T>>::new();
        hits.into_iter().for_each(|(pattern, hit)| map.entry(pattern).or_default().push(hit));
        Self(map)
    }
}

impl<'a> Texts<'a> {
    pub fn scan(kb: &KnowledgeBase, cluster: &'a Cluster) -> Self {
        let each_log = || cluster.logs().iter();
        let logs =
            each_log().flat_map(|log| log.digest.hits.iter().map(move |hit| (hit.pattern, (log, hit)))).collect();
        let panics = each_log().flat_map(|log| log.digest.panics.iter().map(move |panic| (log, panic)));
        let panics = panics.map(|(log, panic)| (log, panic, kb.patterns.find(&panic_text(panic)))).collect();
        let (events, objects) = rayon::join(|| scan_events(kb, cluster), || scan_objects(kb, cluster));
        Self {
            logs,
            panics,
            events,
            objects,
            files: scan_files(kb, cluster),
            pasted: pasted_text::scan(&kb.patterns, cluster),
        }
    }
}

pub fn panic_text(panic: &Panic) -> String {
    [&panic.line.text].into_iter().chain(&panic.stack).map(String::as_str).collect::<Vec<_>>().join("\n")
}

fn scan_events<'a>(kb: &KnowledgeBase, cluster: &'a Cluster) -> ByPattern<(&'a Event, Found)> {
    let mut by_message: HashMap<&str, Vec<Found>> = HashMap::default();
    let mut hits = Vec::new();
    for event in cluster.events() {
        let found = by_message.entry(&event.message).or_insert_with(|| kb.patterns.find(&event.message));
        hits.extend(found.iter().map(|found| (found.pattern, (event, found.clone()))));
    }
    hits.into_iter().collect()
}

fn scan_objects<'a>(kb: &KnowledgeBase, cluster: &'a Cluster) -> ByPattern<FieldMatch<'a>> {
    let mut wanted: BTreeMap<&Kind, BTreeSet<&str>> = BTreeMap::new();
    let mut beyond_conditions = BTreeSet::new();
    for search in &kb.worded {
        if let Search::Objects { kinds, fields, conditions } = search {
            let usual = USUAL_FIELDS.into_iter().filter(|_| fields.is_empty());
            let fields: Vec<&str> = fields.iter().map(String::as_str).chain(usual).collect();
            for kind in cluster
                .kinds()
                .filter(|kind| if kinds.is_empty() { !cluster.is_built_in(kind) } else { kinds.contains(kind) })
            {
                wanted.entry(kind).or_default().extend(&fields);
                if conditions.is_empty() {
                    beyond_conditions.insert(kind);
                }
            }
        }
    }
    let objects: Vec<_> =
        wanted.iter().flat_map(|(kind, fields)| cluster.of_kind(kind).iter().map(move |o| (o, fields))).collect();
    let scan = |&(object, fields): &(&'a Object, &BTreeSet<&str>)| {
        let mut hits = Vec::new();
        if !beyond_conditions.contains(object.kind()) && !object.has_word("conditions") {
            return hits;
        }
        let is_in_spec = |field: &&str| SharedSpec::FIELDS.iter().any(|spec| is_within(field, spec));
        let root = if fields.iter().any(is_in_spec) { object.root() } else { object.outline() };
        each_string(root, root, &mut String::new(), fields, &mut |node, parent, field| {
            for found in node.text().map(|text| kb.patterns.find(&text)).unwrap_or_default() {
                hits.push((found.pattern, FieldMatch { object, node, parent, field: field.to_owned(), found }));
            }
        });
        hits
    };
    objects.par_iter().with_max_len(16).map(scan).collect::<Vec<_>>().into_iter().flatten().collect()
}

/// Whether `field` is `ancestor` or lies below it.
pub fn is_within(field: &str, ancestor: &str) -> bool {
    field.strip_prefix(ancestor).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

fn each_string<'a>(
    node: Node<'a>,
    parent: Node<'a>,
    field: &mut String,
    wanted: &BTreeSet<&str>,
    visit: &mut impl FnMut(Node<'a>, Node<'a>, &str),
) {
    match node.shape() {
        Shape::String => visit(node, parent, field),
        Shape::List => node.items().for_each(|item| each_string(item, parent, field, wanted, visit)),
        Shape::Map => {
            let length = field.len();
            for (key, child) in node.entries() {
                field.extend([if length == 0 { "" } else { "." }, &key]);
                if wanted.iter().any(|path| is_within(field, path) || is_within(path, field)) {
                    each_string(child, node, field, wanted, visit);
                }
                field.truncate(length);
            }
        }
        _ => {}
    }
}

fn scan_files<'a>(kb: &KnowledgeBase, cluster: &'a Cluster) -> ByPattern<(&'a File, Found)> {
    let globs: Vec<_> =
        kb.worded.iter().filter_map(|it| if let Search::File(glob) = it { Some(glob) } else { None }).collect();
    let files =
        cluster.files().iter().filter(|file| globs.iter().any(|glob| crate::text::glob_matches(glob, file.relative())));
    files
        .flat_map(|file| kb.patterns.find(&file.text()).into_iter().map(move |found| (found.pattern, (file, found))))
        .collect()
}
