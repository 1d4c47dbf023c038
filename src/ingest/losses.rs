//! What speaks against a gather's listings. Each loss lowers the coverage of what it touched, and names its cause.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::asking::further_gather;
use crate::index::{Cluster, CoverageState, Kind};
use crate::layout::{FailedRequest, LostFolder, Notes};
use crate::model::{Gap, GapKind, Request, Scope};
use crate::tables::Collector;
use crate::text::count;

pub struct Evidence<'a> {
    pub notes: &'a [Notes],
    pub collectors: &'a [&'a Collector],
    pub lost_folders: Vec<(LostFolder, Arc<str>)>,
    /// The nodes that running pods are on, each with a file that shows it.
    pub nodes_in_use: BTreeMap<String, Arc<str>>,
}

/// Gives the files that should be in the bundle and are not.
pub fn record(cluster: &mut Cluster, evidence: Evidence<'_>) -> Vec<Gap> {
    for doubt in evidence.notes.iter().filter_map(|notes| notes.doubt) {
        cluster.ledger().doubt(doubt);
        cluster.note(format!("Nothing is inferred to be absent, since {doubt}."));
    }
    record_failed_requests(cluster, evidence.notes.iter().flat_map(|notes| &notes.failed_requests));
    evidence.lost_folders.iter().for_each(|(lost, path)| record_lost_folder(cluster, lost, path));
    if let Some(cleaner) = evidence.collectors.iter().find(|collector| collector.id == "cleaned") {
        record_cleaning(cluster, cleaner);
    }
    record_lacking_nodes(cluster, evidence.nodes_in_use);
    // A bundle that was cut short or cleaned has its reason already.
    let is_explained = !cluster.facts().whole || evidence.collectors.iter().any(|collector| collector.id == "cleaned");
    let collectors = evidence.collectors.iter().filter(|_| !is_explained);
    collectors.flat_map(|collector| record_missing_lists(cluster, &collector.together)).collect()
}

fn record_failed_requests<'n>(cluster: &mut Cluster, requests: impl Iterator<Item = &'n FailedRequest>) {
    let mut forbidden = BTreeSet::new();
    for FailedRequest { resource, namespace, is_forbidden, path } in requests {
        let (plural, group) = resource.split_once('.').unwrap_or((resource, ""));
        if let Some(kind) = cluster.kind_for(Some(group), plural) {
            let namespace = if cluster.namespaced(&kind) == Some(false) { "" } else { namespace };
            let outcome = if *is_forbidden { "was forbidden" } else { "failed" };
            let reason = format!("the gather's log shows that a request for {resource} {outcome}");
            cluster.ledger().failed(kind, namespace, reason, path);
        }
        forbidden.extend(is_forbidden.then_some(resource.as_str()));
    }
    if !forbidden.is_empty() {
        let names = a_few(forbidden.into_iter());
        cluster.note(format!("The user who gathered was forbidden to read {names}. A cluster-admin would see them."));
    }
}

fn record_lost_folder(cluster: &mut Cluster, lost: &LostFolder, path: &str) {
    let is_cluster_scoped = lost.namespace.as_deref() == Some("");
    let inside = cluster.known_kinds().filter(|names| {
        names.namespaced != is_cluster_scoped
            && lost.group.as_ref().is_none_or(|group| *group == names.kind.group)
            && lost.plural.as_ref().is_none_or(|plural| *plural == names.plural)
    });
    for kind in inside.map(|names| names.kind.clone()).collect::<Vec<_>>() {
        let reason = format!("a folder that may hold {} objects could not be read", kind.kind);
        cluster.ledger().failed(kind, lost.namespace.as_deref().unwrap_or_default(), reason, path);
    }
}

/// The cleaner drops whole kinds, so one that has any object left was not among them.
fn record_cleaning(cluster: &mut Cluster, cleaner: &Collector) {
    for kind in cluster.inferred_kinds() {
        if cluster.of_kind(&kind).is_empty() && !cleaner.keeps.contains(&kind.to_string()) {
            let reason = format!("must-gather-clean may have removed every {}", kind.kind);
            cluster.ledger().failed(kind, "", reason, "watermark.txt");
        }
    }
    cluster
        .note("The bundle was cleaned by must-gather-clean, so a kind with no objects may have been removed.".into());
}

/// The pods of a deleted node are removed within a minute, so a running one shows that its node was left out.
fn record_lacking_nodes(cluster: &mut Cluster, mut lacking: BTreeMap<String, Arc<str>>) {
    let nodes = Kind::parse("Node");
    if cluster.coverage(&nodes, None).state != CoverageState::Inferred {
        return;
    }
    lacking.retain(|node, _| cluster.get(&nodes, "", node).is_none());
    let Some(path) = lacking.values().next() else { return };
    let names = a_few(lacking.keys().map(String::as_str));
    let reason = format!("pods run on {} that the bundle lacks ({names})", count(lacking.len(), "node"));
    cluster.note(format!("The nodes are not all there: {reason}."));
    let request = Request::Listing { resource: cluster.resource(&nodes), scope: Scope::Cluster };
    cluster.ask_for(further_gather("The bundle lacks nodes that pods run on.", request));
    cluster.ledger().failed(nodes, "", reason, path);
}

/// One request lists all these kinds, even the empty ones. So a namespace that has nearly all of them lost the rest.
fn record_missing_lists(cluster: &mut Cluster, together: &[String]) -> Vec<Gap> {
    const MOST_MISSING: usize = 2;
    let kinds: Vec<Kind> = together.iter().map(|kind| Kind::parse(kind)).collect();
    let inspected = cluster.facts().asked.iter().filter_map(|asked| match asked {
        Request::Namespace { name } if !kinds.is_empty() => Some(name.clone()),
        _ => None,
    });
    let mut gaps = Vec::new();
    for namespace in inspected.collect::<BTreeSet<_>>() {
        let coverages = kinds.iter().map(|kind| (kind, cluster.coverage(kind, Some(&namespace))));
        let (listed, missing): (Vec<_>, Vec<_>) = coverages.partition(|(_, coverage)| coverage.is_whole());
        let folder = format!("namespaces/{namespace}/");
        let root = listed.iter().find_map(|(_, coverage)| Some(coverage.path.as_ref()?.rsplit_once(&folder)?.0));
        let Some(root) = root.filter(|_| missing.len() <= MOST_MISSING) else { continue };
        for (kind, _) in missing {
            if cluster.lost_listings(kind).all(|lost| !["", &namespace].contains(&lost)) {
                let group = if kind.group.is_empty() { "core" } else { &kind.group };
                let path = format!("{root}{folder}{group}/{}.yaml", cluster.plural(kind));
                cluster.ledger().failed(
                    kind.clone(),
                    &namespace,
                    format!("the file of {} objects is missing", kind.kind),
                    &path,
                );
                gaps.push(Gap::new(GapKind::Damaged, path, "missing, though the files written with it are there"));
            }
        }
    }
    gaps
}

fn a_few<'n>(names: impl ExactSizeIterator<Item = &'n str>) -> String {
    let more = (names.len() > 3).then_some("…");
    names.take(3).chain(more).collect::<Vec<_>>().join(", ")
}
