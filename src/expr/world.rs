//! A cluster together with the reverse indexes that joins need, each built on first use.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;

use super::demands::Demands;
use super::fit::holds_its_place;
use crate::document::{Node, Shape};
use crate::index::{Cluster, Event, Kind, Object};
use crate::model::Subject;
use crate::time::Window;
use crate::version::Version;

/// No value is spelled so.
const UNSURE: &str = "\0";

pub struct World<'a> {
    pub cluster: &'a Cluster,
    /// The release or stream of the update in question: the next stream, unless someone names another.
    pub target: Option<String>,
    /// Unless it is open, the question is what happened in it.
    pub window: Window,
    /// The engine sets it.
    pub risks: OnceLock<&'a dyn super::RiskTable>,
    indexes: Mutex<HashMap<(Kind, Key), SharedIndex<'a>>>,
    /// What the pods on each node take up: with those that are terminating, and without.
    loads: [OnceLock<HashMap<String, Demands>>; 2],
}

type SharedIndex<'a> = Arc<OnceLock<Index<'a>>>;
type Index<'a> = HashMap<String, Vec<&'a Object>>;

/// What to index the objects of a kind by.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Key {
    /// `Kind/name` of each owner.
    Owner,
    /// `key=value` of each entry of the map at this path.
    Labels(String),
    /// The text at this path. A list on the way stands for each of its items.
    Field(String),
}

impl<'a> World<'a> {
    pub fn new(cluster: &'a Cluster) -> Self {
        let next = cluster.facts().version.as_deref().and_then(Version::parse).map(|it| it.stream.next());
        Self {
            cluster,
            target: next.map(|stream| stream.to_string()),
            window: Window::default(),
            risks: OnceLock::new(),
            indexes: Mutex::default(),
            loads: Default::default(),
        }
    }

    pub fn updating_to(self, target: Option<String>) -> Self {
        Self { target: target.or(self.target), ..self }
    }

    pub fn within(self, window: Window) -> Self {
        Self { window, ..self }
    }

    pub fn is_in_window(&self, event: &Event) -> bool {
        self.window.overlaps(event.first.or(event.last), event.last.or(event.first))
    }

    /// How much of a resource the pods on a node request.
    pub fn requested(&self, node: &Object, resource: &str) -> f64 {
        self.load(node, false).map_or(0.0, |load| load.of_resource(resource))
    }

    pub(super) fn search(&self, kind: &Kind, key: Key, wanted: &str, namespace: Option<&str>) -> Vec<&'a Object> {
        self.with_found(kind, key, wanted, namespace, <[_]>::to_vec)
    }

    /// A partial object that does not show what a search goes by, and so may belong to any answer.
    pub(super) fn unsure(&self, kind: &Kind, key: Key, namespace: Option<&str>) -> Option<&'a Object> {
        let first = || self.with_found(kind, key, UNSURE, namespace, |found| found.first().copied());
        self.cluster.facts().is_pasted.then(first).flatten()
    }

    fn with_found<T>(
        &self,
        kind: &Kind,
        key: Key,
        wanted: &str,
        namespace: Option<&str>,
        take: impl FnOnce(&[&'a Object]) -> T,
    ) -> T {
        let mut indexes = self.indexes.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = indexes.entry((kind.clone(), key.clone())).or_default().clone();
        drop(indexes);
        let index = slot.get_or_init(|| {
            let mut index = Index::default();
            for object in self.cluster.of_kind(kind) {
                let is_unsure = object.is_partial() && !object.shows_all(key.path());
                for value in object.glance(|root| key.values(root)).into_iter().chain(is_unsure.then(|| UNSURE.into()))
                {
                    index.entry(value).or_insert_with(|| Vec::with_capacity(1)).push(object);
                }
            }
            index
        });
        let found = index.get(wanted).map_or(&[][..], Vec::as_slice);
        let Some(namespace) = namespace else { return take(found) };
        // They are in the cluster's order, which is by namespace.
        let start = found.partition_point(|object| object.namespace() < namespace);
        take(&found[start..found.partition_point(|object| object.namespace() <= namespace)])
    }

    pub(super) fn load(&self, node: &Object, terminating_pods_gone: bool) -> Option<&Demands> {
        let loads = self.loads[usize::from(terminating_pods_gone)].get_or_init(|| {
            let mut loads = HashMap::<String, Demands>::default();
            for pod in self.cluster.of_kind(&Kind::parse("Pod")).iter().map(Object::root) {
                if let Some(node) = pod.text_at("spec.nodeName").filter(|_| holds_its_place(pod, terminating_pods_gone))
                {
                    loads.entry(node.into_owned()).or_default().add(&Demands::of(pod));
                }
            }
            loads
        });
        loads.get(node.name())
    }

    pub fn find(&self, subject: &Subject) -> Option<&'a Object> {
        let kind = Kind { group: subject.group.clone(), kind: subject.kind.clone() };
        self.cluster.get(&kind, subject.namespace.as_deref().unwrap_or_default(), &subject.name)
    }

    pub fn subject(&self, kind: &Kind, namespace: &str, name: &str) -> Subject {
        let has_namespace = !namespace.is_empty() && self.cluster.namespaced(kind) != Some(false);
        let namespace = has_namespace.then(|| namespace.to_owned());
        Subject { group: kind.group.clone(), kind: kind.kind.clone(), namespace, name: name.to_owned() }
    }

    /// The object that controls this one, or else its first owner.
    pub fn owner(&self, object: &Object) -> Option<Subject> {
        let owners = || object.outline().items_at("metadata.ownerReferences");
        let is_controller = |owner: &Node<'_>| owner.get("controller").and_then(Node::as_bool) == Some(true);
        let owner = owners().find(is_controller).or_else(|| owners().next())?;
        let api_version = owner.text_at("apiVersion").unwrap_or_default();
        let group = api_version.split_once('/').map_or("", |(group, _)| group).to_owned();
        let kind = Kind { group, kind: owner.text_at("kind")?.into_owned() };
        Some(self.subject(&kind, object.namespace(), &owner.text_at("name")?))
    }

    /// The chain of owners above an object, nearest first.
    pub fn owners(&self, subject: &Subject) -> Vec<Subject> {
        const DEEPEST: usize = 6;
        let above = |subject: &Subject| self.owner(self.find(subject)?);
        std::iter::successors(above(subject), above).take(DEEPEST).collect()
    }
}

impl Key {
    fn path(&self) -> &str {
        match self {
            Self::Owner => "metadata.ownerReferences",
            Self::Labels(path) | Self::Field(path) => path,
        }
    }

    fn values(&self, root: Node<'_>) -> Vec<String> {
        let text = |node: Node<'_>, path| node.text_at(path).unwrap_or_default().into_owned();
        match self {
            Self::Owner => root
                .items_at("metadata.ownerReferences")
                .map(|o| format!("{}/{}", text(o, "kind"), text(o, "name")))
                .collect(),
            Self::Labels(path) => {
                let entries = root.at(path).into_iter().flat_map(Node::entries);
                entries.map(|(key, value)| format!("{key}={}", value.text().unwrap_or_default())).collect()
            }
            Self::Field(path) => texts_at(root, path),
        }
    }
}

fn texts_at(node: Node<'_>, path: &str) -> Vec<String> {
    if let Some(text) = node.text_at(path) {
        return vec![text.into_owned()];
    }
    let Some((step, rest)) = path.split_once('.') else { return Vec::new() };
    let below = node.get(step).into_iter().flat_map(|child| match child.shape() {
        Shape::List => child.items().collect(),
        _ => vec![child],
    });
    let mut texts: Vec<_> = below.flat_map(|child| texts_at(child, rest)).collect();
    texts.sort_unstable();
    texts.dedup();
    texts
}
