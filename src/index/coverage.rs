//! How far the absence of an object from the bundle shows its absence from the cluster.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::{Cluster, Kind};
use crate::model::Listed;
use crate::text::count;

/// From the least that can be said to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum CoverageState {
    /// Nothing shows that it was asked for.
    Unknown,
    /// Some objects, and no promise that they are all.
    Partial,
    /// A whole listing was requested, and appears to have finished.
    Inferred,
    /// A file is itself the whole listing.
    Proven,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Coverage {
    pub state: CoverageState,
    /// A clause, such as "the gather listed every Pod in namespace shop".
    pub reason: String,
    /// A file or folder in the archive that stands for the listing.
    pub path: Option<String>,
}

impl Coverage {
    pub fn new(state: CoverageState, reason: impl Into<String>, path: Option<&str>) -> Self {
        Self { state, reason: reason.into(), path: path.map(str::to_owned) }
    }

    /// Whether what the bundle lacks can be said not to exist.
    pub fn is_whole(&self) -> bool {
        self.state >= CoverageState::Inferred
    }
}

/// The evidence for and against whole listings. The empty namespace stands for everywhere.
#[derive(Default, Serialize, Deserialize)]
pub struct Ledger {
    listings: HashMap<Kind, BTreeMap<String, Coverage>>,
    requested_by_name: HashMap<(Kind, String, String), Coverage>,
    failures: HashMap<Kind, BTreeMap<String, Coverage>>,
    doubt: Option<String>,
}

impl Ledger {
    /// Notes a listing. The best one for each kind and namespace counts.
    pub fn listed(&mut self, kind: Kind, namespace: &str, coverage: Coverage) {
        let listings = self.listings.entry(kind).or_default();
        if listings.get(namespace).is_none_or(|known| known.state < coverage.state) {
            listings.insert(namespace.to_owned(), coverage);
        }
    }

    /// Notes that one object was asked for by name.
    pub fn requested(&mut self, kind: Kind, namespace: &str, name: &str, coverage: Coverage) {
        self.requested_by_name.entry((kind, namespace.to_owned(), name.to_owned())).or_insert(coverage);
    }

    /// Notes a damaged file or a failed request, which withdraws what is inferred about that kind there.
    pub fn failed(&mut self, kind: Kind, namespace: &str, reason: String, path: &str) {
        let coverage = Coverage::new(CoverageState::Partial, reason, Some(path));
        self.failures.entry(kind).or_default().entry(namespace.to_owned()).or_insert(coverage);
    }

    /// Withdraws every inference, for the reason that this clause gives.
    pub fn doubt(&mut self, reason: &str) {
        self.doubt.get_or_insert_with(|| reason.to_owned());
    }

    fn failure(&self, kind: &Kind, namespace: &str) -> Option<&Coverage> {
        let failures = self.failures.get(kind)?;
        if namespace.is_empty() { failures.values().next() } else { failures.get(namespace).or(failures.get("")) }
    }

    /// What is left of `coverage` after the evidence against it.
    fn weigh(&self, coverage: &Coverage, kind: &Kind, namespace: &str) -> Coverage {
        match (coverage.state, self.failure(kind, namespace), &self.doubt) {
            (CoverageState::Inferred, Some(failure), _) => failure.clone(),
            (CoverageState::Inferred, None, Some(doubt)) => {
                Coverage::new(CoverageState::Partial, doubt, coverage.path.as_deref())
            }
            _ => coverage.clone(),
        }
    }

    fn best_listing(&self, kind: &Kind, namespace: &str) -> Option<Coverage> {
        let listings = self.listings.get(kind)?;
        let candidates = [listings.get(""), listings.get(namespace)].into_iter().flatten();
        candidates.map(|coverage| self.weigh(coverage, kind, namespace)).max_by_key(|coverage| coverage.state)
    }

    /// The namespaces in which a file lists every object of this kind.
    fn proven_namespaces(&self, kind: &Kind) -> usize {
        let listings = self.listings.get(kind).into_iter().flatten();
        listings.filter(|(namespace, listing)| !namespace.is_empty() && listing.state == CoverageState::Proven).count()
    }
}

impl Cluster {
    /// How fully the bundle lists a kind in one namespace, or with `None` in the whole cluster.
    pub fn coverage(&self, kind: &Kind, namespace: Option<&str>) -> Coverage {
        let namespace = namespace.filter(|_| self.namespaced(kind) != Some(false)).unwrap_or_default();
        let listing = self.ledger.best_listing(kind, namespace);
        if let Some(listing) = listing.as_ref().filter(|listing| listing.is_whole()) {
            return listing.clone();
        }
        if let Some(unserved) = self.unserved(kind) {
            return self.ledger.weigh(&unserved, kind, namespace);
        }
        if let Some(lowered) = listing.or_else(|| self.ledger.failure(kind, namespace).cloned()) {
            return lowered;
        }
        let (objects, proven, place) = match namespace {
            "" => (self.of_kind(kind), self.ledger.proven_namespaces(kind), String::new()),
            _ => (self.in_namespace(kind, namespace), 0, format!(" in namespace {namespace}")),
        };
        let name = &kind.kind;
        let (state, reason) = match (proven, objects) {
            (0, []) => (CoverageState::Unknown, format!("the bundle holds no listing of {name}{place}")),
            (0, _) => (CoverageState::Partial, format!("the bundle may not hold every {name}{place}")),
            _ => (CoverageState::Partial, format!("{name} was listed in only {}", count(proven, "namespace"))),
        };
        Coverage::new(state, reason, objects.first().map(|object| object.path()))
    }

    /// How sure it is that one object, which the bundle lacks, is not in the cluster.
    pub fn coverage_of(&self, kind: &Kind, namespace: &str, name: &str) -> Coverage {
        let namespace = if self.namespaced(kind) == Some(false) { "" } else { namespace };
        let listing = self.coverage(kind, Some(namespace));
        let request = self.ledger.requested_by_name.get(&(kind.clone(), namespace.to_owned(), name.to_owned()));
        let request = request.map(|request| self.ledger.weigh(request, kind, namespace));
        request.filter(|request| request.state > listing.state).unwrap_or(listing)
    }

    /// Whether the cluster has this kind at all, where the bundle shows that.
    pub fn serves(&self, kind: &Kind) -> Option<bool> {
        if self.is_seen_served(kind) {
            return Some(true);
        }
        self.unserved(kind).map(|_| false)
    }

    /// Every whole listing. Most kinds are listed in the same namespaces, so they are grouped by those.
    pub(super) fn listed(&self) -> Vec<Listed> {
        let mut kinds_by_places = BTreeMap::<Option<Vec<&String>>, Vec<String>>::new();
        for (kind, listings) in &self.ledger.listings {
            let is_whole =
                |namespace: &&String| self.ledger.best_listing(kind, namespace).is_some_and(|it| it.is_whole());
            let namespaces: Vec<_> = listings.keys().filter(is_whole).collect();
            if let Some(first) = namespaces.first() {
                kinds_by_places.entry((!first.is_empty()).then_some(namespaces)).or_default().push(kind.to_string());
            }
        }
        let group = |(places, mut kinds): (Option<Vec<&String>>, Vec<String>)| {
            kinds.sort();
            Listed { kinds, namespaces: places.map(|namespaces| namespaces.into_iter().cloned().collect()) }
        };
        kinds_by_places.into_iter().map(group).collect()
    }

    pub(super) fn namespaces_with_every_pod(&self) -> usize {
        let pod = Kind::parse("Pod");
        if !self.coverage(&pod, None).is_whole() {
            return self.ledger.proven_namespaces(&pod);
        }
        self.of_kind(&pod).chunk_by(|a, b| a.namespace() == b.namespace()).count()
    }

    fn is_seen_served(&self, kind: &Kind) -> bool {
        let mut listings = self.ledger.listings.get(kind).into_iter().flat_map(BTreeMap::values);
        kind.group.is_empty()
            || self.defined.contains(kind)
            || !self.of_kind(kind).is_empty()
            || listings.any(|listing| listing.state == CoverageState::Proven)
            || self.discovery.as_ref().is_some_and(|discovery| discovery.serves(kind) == Some(true))
    }

    /// The evidence that the cluster does not have this kind.
    fn unserved(&self, kind: &Kind) -> Option<Coverage> {
        if self.is_seen_served(kind) {
            return None;
        }
        if let Some(discovery) = &self.discovery {
            let reason = format!("the API server does not serve {kind}");
            return discovery
                .serves(kind)
                .map(|_| Coverage::new(CoverageState::Inferred, reason, Some(&discovery.path)));
        }
        if kind.is_built_in() {
            return None;
        }
        let crds = Kind::new("apiextensions.k8s.io", "CustomResourceDefinition");
        let listing = self.ledger.best_listing(&crds, "").filter(|listing| listing.is_whole())?;
        let aggregated = self.of_kind(&Kind::new("apiregistration.k8s.io", "APIService")).iter().any(|service| {
            service.name().split_once('.').is_some_and(|(_, group)| group == kind.group)
                && service.root().at("spec.service.name").is_some()
        });
        let reason = format!("no CustomResourceDefinition defines {kind}, and {}", listing.reason);
        (!aggregated).then(|| Coverage::new(CoverageState::Inferred, reason, listing.path.as_deref()))
    }
}
