//! How far the absence of an object from the bundle shows its absence from the cluster.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::{Cluster, Kind, ONLY_AN_EXCERPT, asked};
use crate::model::Listed;
use crate::text::{count, unless_empty};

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
    /// What is known of a kind that has no objects and no known plural, by `kind.group` in lower case and namespace.
    empty: HashMap<(String, String), Coverage>,
    unserved: HashMap<String, Coverage>,
    absent_namespaces: HashMap<String, Coverage>,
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

    /// Notes an empty listing of a resource that nothing else in the bundle names.
    pub fn listed_empty(&mut self, resource: String, namespace: &str, coverage: Coverage) {
        self.empty.insert((resource, namespace.to_owned()), coverage);
    }

    /// Notes the API server's answer that it has no such resource.
    pub fn unserved(&mut self, resource: String, coverage: Coverage) {
        self.unserved.insert(resource, coverage);
    }

    /// Notes the API server's answer that there is no such namespace.
    pub fn absent_namespace(&mut self, name: String, coverage: Coverage) {
        self.absent_namespaces.insert(name, coverage);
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
        let everywhere = listings.first_key_value().filter(|(place, _)| place.is_empty()).map(|(_, it)| it);
        let candidates = everywhere.into_iter().chain(unless_empty(namespace).and_then(|it| listings.get(it)));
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
        asked::note(|asked| _ = asked.listings.insert((kind.clone(), namespace.to_owned())));
        let listing = self.ledger.best_listing(kind, namespace);
        if let Some(listing) = listing.as_ref().filter(|listing| listing.is_whole()) {
            return listing.clone();
        }
        if let Some(unserved) = self.unserved(kind) {
            return self.ledger.weigh(&unserved, kind, namespace);
        }
        if let Some(empty) = self.known_empty(kind, namespace) {
            return empty;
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
        let reason = if self.facts.excerpt.is_some() { ONLY_AN_EXCERPT.to_owned() } else { reason };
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

    /// The namespaces in which a listing of this kind was lost and not made good. The empty one stands for all.
    pub fn lost_listings(&self, kind: &Kind) -> impl Iterator<Item = &str> {
        let namespaces = self.ledger.failures.get(kind).into_iter().flat_map(BTreeMap::keys);
        namespaces.map(String::as_str).filter(|namespace| !self.coverage(kind, Some(namespace)).is_whole())
    }

    /// The kinds that have a whole listing only by inference.
    pub fn inferred_kinds(&self) -> Vec<Kind> {
        let by_name = self.ledger.requested_by_name.keys().map(|(kind, ..)| kind);
        let is_inferred = |all: &BTreeMap<String, Coverage>| all.values().any(|it| it.state == CoverageState::Inferred);
        let whole = self.ledger.listings.iter().filter(|(_, all)| is_inferred(all)).map(|(kind, _)| kind);
        BTreeSet::from_iter(whole.chain(by_name)).into_iter().cloned().collect()
    }

    /// Whether the cluster has this kind at all, where the bundle shows that.
    pub fn serves(&self, kind: &Kind) -> Option<bool> {
        if self.is_seen_served(kind) {
            return Some(true);
        }
        self.unserved(kind).map(|_| false)
    }

    /// Every whole listing. Most kinds are listed in the same namespaces, so they are grouped by those.
    pub(super) fn listed<'c>(&'c self) -> Vec<Listed> {
        let mut kinds_by_places = BTreeMap::<(Option<Vec<&String>>, bool), Vec<String>>::new();
        for (kind, listings) in &self.ledger.listings {
            let best = |place: &'c String| (place, self.ledger.best_listing(kind, place).map(|it| it.state));
            let best: Vec<(&String, _)> = listings.keys().map(best).collect();
            for state in [CoverageState::Inferred, CoverageState::Proven] {
                let namespaces = Vec::from_iter(best.iter().filter(|it| it.1 == Some(state)).map(|it| it.0));
                if let Some(first) = namespaces.first() {
                    let key = ((!first.is_empty()).then_some(namespaces), state == CoverageState::Proven);
                    kinds_by_places.entry(key).or_default().push(kind.to_string());
                }
            }
        }
        let group = |((places, proven), mut kinds): ((Option<Vec<&String>>, bool), Vec<String>)| {
            kinds.sort();
            Listed { kinds, namespaces: places.map(|namespaces| namespaces.into_iter().cloned().collect()), proven }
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

    /// The evidence that there can be nothing of a kind in a namespace, other than a listing under the kind's name.
    fn known_empty(&self, kind: &Kind, namespace: &str) -> Option<Coverage> {
        let (ledger, namespaces) = (&self.ledger, Kind::parse("Namespace"));
        let listed_empty = |place: &str| ledger.empty.get(&(kind.to_string().to_ascii_lowercase(), place.to_owned()));
        if let Some(empty) = [namespace, ""].into_iter().filter(|_| !ledger.empty.is_empty()).find_map(listed_empty) {
            return Some(empty.clone());
        }
        if namespace.is_empty() || !self.in_namespace(kind, namespace).is_empty() {
            return None;
        }
        let all = ledger.best_listing(&namespaces, "").filter(|all| all.state == CoverageState::Proven);
        let unlisted = all.filter(|_| self.get(&namespaces, "", namespace).is_none());
        let unlisted = unlisted.map(|all| Coverage { reason: format!("there is no namespace {namespace}"), ..all });
        ledger.absent_namespaces.get(namespace).cloned().or(unlisted)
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
        let names = || [self.resource(kind), kind.to_string().to_ascii_lowercase()];
        if !self.ledger.unserved.is_empty()
            && let Some(answer) = names().iter().find_map(|name| self.ledger.unserved.get(name))
        {
            return Some(answer.clone());
        }
        if let Some(discovery) = &self.discovery {
            let reason = format!("the API server does not serve {kind}");
            return discovery
                .serves(kind)
                .map(|_| Coverage::new(CoverageState::Inferred, reason, Some(&discovery.path)));
        }
        if self.is_built_in(kind) {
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
