//! Writes into a cluster's ledger what its gathers listed and what they requested.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::read::Record;
use crate::index::{Cluster, Coverage, CoverageState, Kind, Names};
use crate::layout::{Listing, Notes, Proof};
use crate::tables::{Collector, KindsRequest};

/// What became of a file that was meant to list a kind.
pub struct Listed {
    path: Arc<str>,
    listing: Listing,
    outcome: Outcome,
}

enum Outcome {
    Typed(Kind),
    /// A generic List or a bare array, all of one kind.
    Generic(Kind),
    /// The same with no items.
    Empty,
    Failed,
}

impl Listed {
    /// `None` if the file neither proves nor casts doubt on anything.
    pub fn of(listing: Listing, record: &Record, is_damaged: bool, is_voided: bool) -> Option<Self> {
        let objects = record.objects.as_deref();
        let list = objects.and_then(|objects| objects.list.as_ref());
        let outcome = match list.filter(|list| list.whole && !is_voided) {
            Some(list) => {
                let mut kinds = objects.iter().flat_map(|objects| &objects.drafts).map(|draft| draft.object.kind());
                let item_kind =
                    list.kind.as_deref().and_then(|kind| kind.strip_suffix("List")).filter(|kind| !kind.is_empty());
                let group = list.api_version.as_deref().map(Kind::group_of).or(listing.group.as_deref());
                match item_kind.zip(group) {
                    Some((kind, group)) => Outcome::Typed(Kind::new(group, kind)),
                    None if list.items == 0 => Outcome::Empty,
                    None => Outcome::Generic(kinds.next().filter(|first| kinds.all(|kind| kind == *first))?.clone()),
                }
            }
            None if is_damaged || list.is_some() || !record.problems.is_empty() => Outcome::Failed,
            None => return None,
        };
        Some(Self { path: Arc::clone(&record.path), listing, outcome })
    }

    pub fn namespace(&self) -> &str {
        &self.listing.namespace
    }

    /// Whether the file proves by itself that its namespace had no other objects of this kind.
    pub fn holds_every(&self, kind: &Kind) -> bool {
        match (&self.outcome, self.listing.proof) {
            (Outcome::Typed(listed), Proof::Typed | Proof::Written) | (Outcome::Generic(listed), Proof::Written) => {
                listed == kind
            }
            (Outcome::Empty, Proof::Written) => {
                self.listing.group.as_deref() == Some(&kind.group)
                    && Names::guessed(kind, true).plural == self.listing.resource
            }
            _ => false,
        }
    }
}

/// All that is known of how a cluster was gathered.
pub struct Evidence<'a> {
    pub listed: Vec<Listed>,
    pub notes: &'a [Notes],
    pub collectors: &'a [&'a Collector],
    /// The ClusterOperators whose related objects were followed.
    pub inspected_operators: &'a [String],
    /// Something in the archive to point at, for a listing that left no file.
    pub anchor: Option<&'a str>,
}

pub fn record(cluster: &mut Cluster, evidence: Evidence<'_>) {
    for notes in evidence.notes {
        record_notes(cluster, notes);
    }
    for listed in evidence.listed {
        record_file(cluster, listed);
    }
    record_related_objects(cluster, evidence.inspected_operators);
    for collector in evidence.collectors {
        for request in &collector.requests {
            record_request(cluster, collector, request, evidence.anchor);
        }
    }
}

fn record_notes(cluster: &mut Cluster, notes: &Notes) {
    for (kind, coverage) in &notes.listed {
        cluster.ledger().listed(kind.clone(), "", coverage.clone());
    }
    for (resource, coverage) in &notes.unserved {
        cluster.ledger().unserved(resource.clone(), coverage.clone());
    }
    for (name, coverage) in &notes.absent_namespaces {
        cluster.ledger().absent_namespace(name.clone(), coverage.clone());
    }
}

fn record_file(cluster: &mut Cluster, Listed { path, listing, outcome }: Listed) {
    let named = || cluster.kind_for(listing.group.as_deref(), &listing.resource);
    let (kind, state) = match (outcome, listing.proof) {
        (Outcome::Failed, _) => {
            if let Some(kind) = named() {
                let reason = format!("a file of {} objects is damaged or cut short", kind.kind);
                cluster.ledger().failed(kind, &listing.namespace, reason, &path);
            }
            return;
        }
        (Outcome::Empty, Proof::Written) => match named() {
            Some(kind) => (kind, CoverageState::Proven),
            None => {
                let resource = Kind::new(listing.group.as_deref().unwrap_or_default(), &listing.resource).to_string();
                let coverage =
                    Coverage::new(CoverageState::Proven, format!("the gather listed every {resource}"), Some(&path));
                return cluster.ledger().listed_empty(resource, &listing.namespace, coverage);
            }
        },
        (_, Proof::None) | (Outcome::Empty, _) | (Outcome::Generic(_), Proof::Typed) => return,
        (Outcome::Typed(kind), Proof::Typed | Proof::Written) => (kind, CoverageState::Proven),
        (Outcome::Typed(kind) | Outcome::Generic(kind), _) if named().as_ref() != Some(&kind) => return,
        (Outcome::Typed(kind) | Outcome::Generic(kind), Proof::Convention) => (kind, CoverageState::Inferred),
        (Outcome::Typed(kind) | Outcome::Generic(kind), Proof::NotEmpty | Proof::Written) => {
            (kind, CoverageState::Proven)
        }
    };
    let reason = format!("the gather listed {}", every(&kind, &listing.namespace));
    cluster.ledger().listed(kind, &listing.namespace, Coverage::new(state, reason, Some(&path)));
}

/// An entry of `status.relatedObjects` with no name asks for a whole listing.
fn record_related_objects(cluster: &mut Cluster, inspected: &[String]) {
    let operators = cluster.of_kind(&Kind::new("config.openshift.io", "ClusterOperator"));
    let mut kinds = BTreeMap::new();
    let mut requests = Vec::new();
    for operator in operators.iter().filter(|operator| inspected.iter().any(|name| name == operator.name())) {
        for entry in operator.root().items_at("status.relatedObjects") {
            let field = |name| entry.text_at(name).unwrap_or_default().into_owned();
            let kind = kinds.entry((field("group"), field("resource")));
            let Some(kind) = kind.or_insert_with_key(|(group, name)| cluster.kind_for(Some(group), name)) else {
                continue;
            };
            let namespace = if cluster.namespaced(kind) == Some(false) { String::new() } else { field("namespace") };
            let name = field("name");
            // Every real gather has some ConfigMap, Secret or Service.
            if !name.is_empty() && kind.group.is_empty() && cluster.coverage(kind, None).state == CoverageState::Unknown
            {
                continue;
            }
            let (what, path) = match name.as_str() {
                "" => (every(kind, &namespace), folder_of(cluster, kind, &namespace)),
                name => (format!("{} {name}", kind.kind), None),
            };
            let reason = format!("the gather asked for {what} on behalf of cluster operator {}", operator.name());
            let coverage = Coverage::new(CoverageState::Inferred, reason, path.or(Some(operator.path())));
            requests.push((kind.clone(), namespace, name, coverage));
        }
    }
    for (kind, namespace, name, coverage) in requests {
        match name.as_str() {
            "" => cluster.ledger().listed(kind, &namespace, coverage),
            name => cluster.ledger().requested(kind, &namespace, name, coverage),
        }
    }
}

fn record_request(cluster: &mut Cluster, collector: &Collector, request: &KindsRequest, anchor: Option<&str>) {
    let minor = cluster.facts().version.as_deref().and_then(|version| {
        let mut numbers = version.split('.').map(str::parse::<u32>);
        Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
    });
    if request.since.is_some_and(|since| minor < Some((4, since))) {
        return;
    }
    let witness = Kind::parse(&request.witness);
    let witnesses = match &request.witness_namespace {
        Some(namespace) => cluster.in_namespace(&witness, namespace),
        None => cluster.of_kind(&witness),
    };
    let is_vouched_for = !witnesses.is_empty() || cluster.serves(&witness) == Some(false);
    for kind in request.kinds.iter().map(|kind| Kind::parse(kind)) {
        let (state, reason) = if is_vouched_for {
            (CoverageState::Inferred, format!("the {} asks for {}", collector.name, every(&kind, "")))
        } else {
            (CoverageState::Partial, format!("the gather's request for {} appears to have failed", every(&kind, "")))
        };
        let coverage = Coverage::new(state, reason, folder_of(cluster, &kind, "").or(anchor));
        cluster.ledger().listed(kind, "", coverage);
    }
}

fn every(kind: &Kind, namespace: &str) -> String {
    match namespace {
        "" => format!("every {}", kind.kind),
        namespace => format!("every {} in namespace {namespace}", kind.kind),
    }
}

/// The folder that holds a kind's single files in a namespace, or with the empty one, those of a cluster-scoped kind.
fn folder_of<'c>(cluster: &'c Cluster, kind: &Kind, namespace: &str) -> Option<&'c str> {
    let plural = cluster.plural(kind);
    let mut folders = cluster.in_namespace(kind, namespace).iter().filter_map(|object| object.path().rsplit_once('/'));
    folders.find(|(folder, _)| folder.ends_with(&plural)).map(|(folder, _)| folder)
}
