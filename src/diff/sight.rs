//! Decides whether a gather would have shown something, had it been there. Only then does its absence mean anything.

use std::collections::BTreeSet;

use crate::index::Kind;
use crate::model::{BundleSummary, ClusterReport, Evidence, EvidenceSource, Finding, Listed, Outcome, Subject};

/// One of the two gathers.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    /// "old" or "new".
    pub which: &'static str,
    pub bundle: &'a BundleSummary,
    pub cluster: &'a ClusterReport,
}

impl<'a> Sight<'a> {
    /// Why this gather might miss a finding that `other` has, as a clause.
    pub fn blind_to(self, finding: &Finding, other: Sight<'_>) -> Option<String> {
        let which = self.which;
        match self.cluster.outcomes.get(&finding.signature) {
            None if self.cluster.outcomes.is_empty() => return Some(format!("the {which} bundle lacks this cluster")),
            None => return Some(format!("its signature was not tried on the {which} bundle")),
            Some(Outcome::Failed) => return Some(format!("its signature failed on the {which} bundle")),
            Some(Outcome::Undetermined) => {
                let need = self.cluster.undetermined.iter().find(|it| it.signature == finding.signature);
                let missing = need.map_or("what its signature needs", |need| need.missing.trim_end_matches('.'));
                return Some(format!("the {which} bundle lacks {missing}"));
            }
            Some(_) if !self.bundle.complete => return Some(format!("the {which} bundle is incomplete")),
            Some(_) => {}
        }
        let unseen = finding.subjects.iter().find(|it| !self.shows(&kind_of(it), it.namespace.as_deref(), other));
        if let Some(Subject { kind, namespace, .. }) = unseen {
            let place = namespace.as_ref().map(|namespace| format!(" in namespace {namespace}")).unwrap_or_default();
            return Some(format!("the {which} bundle does not list every {kind}{place}"));
        }
        let namespaces: BTreeSet<_> = finding.subjects.iter().filter_map(|it| it.namespace.as_deref()).collect();
        if let Some((kind, namespace)) = namespaces.into_iter().find_map(|it| Some((self.lost_kind(it, other)?, it))) {
            return Some(format!("the {which} bundle does not list every {kind} in namespace {namespace}"));
        }
        if let Some(kind) = self.vanished_kind(finding, other) {
            return Some(format!("the {which} bundle holds no {kind} at all, and does not show that there is none"));
        }
        finding.evidence.iter().find_map(|evidence| self.lacks(evidence, other))
    }

    /// The kind of a finding's subject, if `other` has objects of it and this gather has none and no file to prove it. A
    /// folder that was left out looks just like that.
    fn vanished_kind<'f>(self, finding: &'f Finding, other: Sight<'_>) -> Option<&'f str> {
        let subject = finding.subjects.first()?;
        let kind = kind_of(subject);
        let is_proven = self.listings(&kind, subject.namespace.as_deref()).any(|listed| listed.proven);
        let is_held = |sight: Sight<'_>| sight.cluster.objects.contains_key(&kind);
        (is_held(other) && !is_held(self) && !is_proven).then_some(&subject.kind)
    }

    /// A kind that `other` lists in a namespace and this gather does not. A check may read any of its subject's neighbours.
    fn lost_kind<'o>(self, namespace: &str, other: Sight<'o>) -> Option<&'o str> {
        let is_here = |listed: &&Listed| listed.namespaces.iter().flatten().any(|it| it == namespace);
        let mut kinds = other.cluster.reach.listed.iter().filter(is_here).flat_map(|listed| &listed.kinds);
        let lost = kinds.find(|kind| other.cluster.objects.contains_key(*kind) && !self.lists(kind, Some(namespace)));
        lost.and_then(|kind| kind.split('.').next())
    }

    /// Whether an object that `other` holds would be here too, if it existed.
    pub fn shows(self, kind: &str, namespace: Option<&str>, other: Sight<'_>) -> bool {
        // A namespace that is gone may have been cut out of the bundle, whatever the gather once listed.
        if namespace.is_some() && other.lists("Pod", namespace) && !self.lists("Pod", namespace) {
            return false;
        }
        // Some objects are only ever gathered by name. For those it has to do that no fewer came.
        let held = |sight: Sight<'_>| sight.cluster.objects.get(kind).copied().unwrap_or(0);
        self.lists(kind, namespace)
            || (self.bundle.complete && !other.lists(kind, namespace) && held(self) >= held(other))
    }

    fn lists(self, kind: &str, namespace: Option<&str>) -> bool {
        self.listings(kind, namespace).next().is_some()
    }

    fn listings(self, kind: &str, namespace: Option<&str>) -> impl Iterator<Item = &'a Listed> {
        let listings = self.cluster.reach.listed.iter().filter(move |it| it.kinds.iter().any(|listed| listed == kind));
        listings
            .filter(move |it| it.namespaces.as_ref().is_none_or(|all| all.iter().any(|it| Some(&**it) == namespace)))
    }

    /// Why the counterpart of a quoted file is not here.
    fn lacks(self, evidence: &Evidence, other: Sight<'_>) -> Option<String> {
        let (which, path) = (self.which, evidence.path.as_str());
        // The folders above differ from gather to gather.
        let is_same_file = |gap: &str| gap.rsplit('/').take(3).eq(path.rsplit('/').take(3));
        let is_lost = |sight: Sight<'_>| sight.bundle.gaps.iter().any(|gap| is_same_file(&gap.path));
        let file = path.rsplit('/').next().unwrap_or(path);
        if is_lost(self) && !is_lost(other) {
            return Some(format!("{file} could not be read in the {which} bundle"));
        }
        let (reach, other_reach) = (&self.cluster.reach, &other.cluster.reach);
        let is_in_path = |namespace: &&String| path.split(['/', '_']).any(|part| part == *namespace);
        // A report of version 1 may not say where its evidence is from.
        let is_named_as_log =
            evidence.source == EvidenceSource::Unstated && (file.contains(".log") || file.contains("_logs_"));
        if evidence.source == EvidenceSource::Log || is_named_as_log {
            let mut namespaces = other_reach.log_namespaces.iter().filter(is_in_path);
            return match namespaces.find(|namespace| !reach.log_namespaces.contains(namespace)) {
                Some(namespace) => Some(format!("the {which} bundle holds no logs of namespace {namespace}")),
                None => (reach.logs == 0).then(|| format!("the {which} bundle holds no logs")),
            };
        }
        let mut namespaces = other_reach.listed.iter().flat_map(|it| it.namespaces.iter().flatten()).filter(is_in_path);
        let kind = if file.starts_with("events.") { "Event" } else { "Pod" };
        let lost = namespaces.find(|it| other.lists(kind, Some(it)) && !self.lists(kind, Some(it)));
        lost.map(|namespace| format!("the {which} bundle does not list every {kind} in namespace {namespace}"))
    }
}

fn kind_of(subject: &Subject) -> String {
    Kind::new(&subject.group, &subject.kind).to_string()
}
