//! One cluster as a bundle shows it: objects, events, logs, alerts, other files, and how far each can be trusted to be
//! all there is. Knows nothing of layouts or signatures.

mod alert;
mod asked;
mod attribution;
mod build;
mod clock;
mod coverage;
mod discovery;
mod event;
mod excerpt;
mod facts;
mod file;
mod log;
mod object;
mod pack;
mod requirement;
mod saved;
mod shown;
mod store;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use foldhash::{HashMap, HashSet};

pub use self::alert::*;
pub use self::asked::Asked;
pub use self::build::*;
pub use self::clock::Dated;
pub use self::coverage::*;
pub use self::event::*;
pub use self::excerpt::*;
pub use self::facts::*;
pub use self::file::*;
pub use self::log::*;
pub use self::object::*;
pub use self::pack::*;
pub use self::requirement::meets;
pub use self::saved::{Layout, Texts};
pub use self::shown::*;
pub use self::store::*;
use crate::model::{FurtherGather, Reach};
use crate::tables::Tables;
pub use crate::tables::{Kind, Names};
use crate::text::unless_empty;

#[derive(Default)]
pub struct Cluster {
    objects: Lazy<Vec<Object>>,
    /// In a restored cluster, each kind by itself, so that a question about one does not make them all.
    apart: Arc<BTreeMap<Kind, Lazy<Vec<Object>>>>,
    /// Where each kind lies among the objects.
    ranges: BTreeMap<Kind, Range<usize>>,
    tables: Arc<Tables>,
    /// The names of the kinds that the bundle itself tells of.
    learned: BTreeMap<Kind, Names>,
    /// Kinds whose CRD is in the bundle.
    defined: HashSet<Kind>,
    discovery: Option<discovery::Discovery>,
    ledger: Ledger,
    events: Lazy<Vec<Event>>,
    events_by_subject: Lazy<Vec<usize>>,
    logs: Lazy<Vec<Log>>,
    audit_logs: Vec<String>,
    audit_texts: Lazy<Vec<Vec<Chunk>>>,
    alerts: Lazy<Option<Vec<Alert>>>,
    files: Lazy<Vec<File>>,
    facts: Facts,
    lacks: Vec<FurtherGather>,
    /// Positions among the nodes. `None` for a name that several nodes share.
    nodes_by_host: OnceLock<HashMap<String, Option<usize>>>,
    /// What `stored::stored_secrets` found, which both the engine and the masking ask for.
    pub stored_secrets: OnceLock<BTreeSet<String>>,
}

impl Cluster {
    /// Sorted by kind, namespace and name.
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    pub fn object(&self, id: ObjectId) -> &Object {
        &self.objects[id.0 as usize]
    }

    /// The kinds that have objects, sorted.
    pub fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.ranges.keys()
    }

    pub fn of_kind(&self, kind: &Kind) -> &[Object] {
        match self.objects.if_made() {
            Some(all) => self.ranges.get(kind).and_then(|range| all.get(range.clone())).unwrap_or_default(),
            None => self.apart.get(kind).map_or(&[], |objects| objects),
        }
    }

    pub fn in_namespace(&self, kind: &Kind, namespace: &str) -> &[Object] {
        equal_run(self.of_kind(kind), Object::namespace, namespace)
    }

    pub fn get(&self, kind: &Kind, namespace: &str, name: &str) -> Option<&Object> {
        let objects = self.of_kind(kind);
        let wanted = (unless_empty(namespace), name);
        let at = objects.binary_search_by(|object| (unless_empty(object.namespace()), object.name()).cmp(&wanted));
        let found = at.ok().map(|at| &objects[at]);
        asked::note(|asked| asked.add_lookup(kind, namespace, name, found));
        found
    }

    /// The kind with this plural, singular or short name, in any case. Of several, the core group's wins, and then
    /// one that has objects here.
    pub fn kind_for(&self, group: Option<&str>, name: &str) -> Option<Kind> {
        let learned = self.learned.values().filter(|names| names.answers_to(name)).map(|names| &names.kind);
        let candidates =
            self.tables.kinds.called(name).chain(learned).filter(|kind| group.is_none_or(|group| kind.group == group));
        candidates.min_by_key(|kind| (!kind.group.is_empty(), self.of_kind(kind).is_empty())).cloned()
    }

    /// Every kind that is known by name, with objects here or not.
    pub fn known_kinds(&self) -> impl Iterator<Item = &Names> {
        self.tables.kinds.all().iter().chain(self.learned.values())
    }

    /// Every name that a kind goes by here.
    pub fn kind_names(&self) -> impl Iterator<Item = &str> {
        self.known_kinds().flat_map(|names| [&names.plural].into_iter().chain(&names.short)).map(String::as_str)
    }

    fn names(&self, kind: &Kind) -> Option<&Names> {
        self.learned.get(kind).or_else(|| self.tables.kinds.names(kind))
    }

    pub fn is_built_in(&self, kind: &Kind) -> bool {
        self.tables.kinds.is_built_in(kind)
    }

    /// The tables that it is read with.
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    pub fn plural(&self, kind: &Kind) -> String {
        self.names(kind).map_or_else(|| Names::guessed(kind, true).plural, |names| names.plural.clone())
    }

    /// `deployments.apps`, as messages and commands name a kind.
    pub fn resource(&self, kind: &Kind) -> String {
        Kind::new(&kind.group, &self.plural(kind)).to_string()
    }

    /// What to call a kind in a command. A plural that is only guessed could be wrong, which the singular cannot.
    pub fn resource_to_ask_for(&self, kind: &Kind) -> String {
        if self.names(kind).is_some() { self.resource(kind) } else { kind.to_string().to_ascii_lowercase() }
    }

    pub fn namespaced(&self, kind: &Kind) -> Option<bool> {
        self.names(kind).map(|names| names.namespaced)
    }

    /// Sorted by namespace and name.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn events_about<'c>(
        &'c self,
        kind: &str,
        namespace: &str,
        name: &str,
    ) -> impl Iterator<Item = &'c Event> + use<'c> {
        let all = if self.events.is_empty() { &[][..] } else { &self.events_by_subject };
        let wanted = (kind, unless_empty(namespace), name);
        let start = all.partition_point(|&at| self.events[at].about_key() < wanted);
        let end = all.partition_point(|&at| self.events[at].about_key() <= wanted);
        all[start..end].iter().map(|&at| &self.events[at])
    }

    /// Journals and loose logs, then containers' logs by namespace, pod and container: current, previous, rotated.
    pub fn logs(&self) -> &[Log] {
        &self.logs
    }

    pub fn logs_of(&self, namespace: &str, pod: &str) -> &[Log] {
        fn pod_of(log: &Log) -> Option<(&str, &str)> {
            log.container().map(|(namespace, pod, _)| (namespace, pod))
        }
        let start = self.logs.partition_point(|log| pod_of(log) < Some((namespace, pod)));
        let end = self.logs.partition_point(|log| pod_of(log) <= Some((namespace, pod)));
        &self.logs[start..end]
    }

    /// The paths of the API audit logs, which only a tap reads.
    pub fn audit_logs(&self) -> &[String] {
        &self.audit_logs
    }

    /// The text of each of those. Only a saved cluster has it.
    pub fn audit_texts(&self) -> &[Vec<Chunk>] {
        &self.audit_texts
    }

    /// The Node with this name, short name or address.
    pub fn node_for_host(&self, host: &str) -> Option<&Object> {
        let kind = Kind::parse("Node");
        self.get(&kind, "", host).or_else(|| {
            let nodes = self.nodes_by_host.get_or_init(|| nodes_by_host(self.of_kind(&kind)));
            nodes.get(&host.to_ascii_lowercase()).copied().flatten().and_then(|at| self.of_kind(&kind).get(at))
        })
    }

    /// `None` if alerts were not gathered.
    pub fn alerts(&self) -> Option<&[Alert]> {
        self.alerts.as_deref()
    }

    /// Sorted by their names below the gather root.
    pub fn files(&self) -> &[File] {
        &self.files
    }

    pub fn file(&self, relative: &str) -> Option<&File> {
        let found = equal_run(&self.files, File::relative, relative).first();
        asked::note(|asked| asked.files.extend(found.map(|file| file.path().to_owned())));
        found
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Frees the trees that have been parsed, which are most of what an analysis adds to its memory.
    pub fn forget_trees(&mut self) {
        if self.objects.if_made().is_some() {
            self.objects.iter_mut().for_each(Object::forget_tree);
        }
    }

    pub fn note(&mut self, sentence: String) {
        self.facts.notes.push(sentence);
    }

    pub fn ask_for(&mut self, gather: FurtherGather) {
        self.lacks.push(gather);
    }

    /// Where to note what was listed, while the cluster is being put together.
    pub fn ledger(&mut self) -> &mut Ledger {
        &mut self.ledger
    }

    pub fn reach(&self) -> Reach {
        let digests = || self.logs.iter().map(|log| &log.digest).filter(|digest| digest.bytes > 0);
        let mut starts: Vec<_> = digests().filter_map(|digest| digest.first).collect();
        starts.sort_unstable();
        Reach {
            namespaces_listed: self.namespaces_with_every_pod(),
            logs: digests().count(),
            log_bytes: digests().map(|digest| digest.bytes).sum(),
            oldest_log: starts.first().copied(),
            median_log_start: starts.get(starts.len().saturating_sub(1) / 2).copied(),
            oldest_event: self.events.iter().filter_map(|event| event.first).min(),
            ask_for: self.lacks.clone(),
            script: None,
            listed: self.listed(),
            log_namespaces: self.log_namespaces(),
        }
    }

    fn log_namespaces(&self) -> Vec<String> {
        let namespaces = self.logs.iter().filter(|log| log.digest.bytes > 0).filter_map(|log| match &log.origin {
            crate::logs::Origin::Container { namespace, .. } if !namespace.is_empty() => Some(namespace),
            _ => None,
        });
        BTreeSet::from_iter(namespaces).into_iter().cloned().collect()
    }
}

/// Whether a namespace is Kubernetes' or OpenShift's own, rather than a customer's.
pub fn is_platform_namespace(namespace: &str) -> bool {
    namespace == "openshift" || namespace.starts_with("openshift-") || namespace.starts_with("kube-")
}

/// The items of a sorted slice whose key is `wanted`.
fn equal_run<'a, T>(items: &'a [T], key: fn(&T) -> &str, wanted: &str) -> &'a [T] {
    &items[items.partition_point(|item| key(item) < wanted)..items.partition_point(|item| key(item) <= wanted)]
}

fn nodes_by_host(nodes: &[Object]) -> HashMap<String, Option<usize>> {
    let mut hosts = HashMap::default();
    for (at, node) in nodes.iter().enumerate() {
        let addresses = node.root().items_at("status.addresses").filter_map(|address| address.text_at("address"));
        for name in addresses.chain([node.name().into()]) {
            let short = name.split('.').next().filter(|short| short.parse::<u8>().is_err());
            for host in short.into_iter().chain([&*name]) {
                let known = hosts.entry(host.to_ascii_lowercase()).or_insert(Some(at));
                *known = known.filter(|&known| known == at);
            }
        }
    }
    hosts
}
