//! Decides whether a gather would have shown something, had it been there. Only then does its absence mean anything.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};

use crate::index::Kind;
use crate::model::{BundleSummary, ClusterReport, Evidence, EvidenceSource, Finding, Listed, Outcome, Subject};

/// One of the two gathers.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    /// "old" or "new".
    pub which: &'static str,
    pub bundle: &'a BundleSummary,
    pub cluster: &'a ClusterReport,
    pub places: &'a Places<'a>,
}

/// A gather's listings and logs, by namespace.
pub(super) struct Places<'a> {
    /// `None` has those of all namespaces.
    listings: HashMap<Option<&'a str>, Vec<&'a Listed>>,
    with_logs: HashSet<&'a str>,
}

impl<'a> Places<'a> {
    pub fn of(cluster: &'a ClusterReport) -> Self {
        let mut listings = HashMap::<_, Vec<_>>::default();
        for listed in &cluster.reach.listed {
            let namespaces = listed.namespaces.iter().flatten().map(|namespace| Some(&**namespace));
            let places = namespaces.chain(listed.namespaces.is_none().then_some(None));
            places.for_each(|place| listings.entry(place).or_default().push(listed));
        }
        Self { listings, with_logs: cluster.reach.log_namespaces.iter().map(String::as_str).collect() }
    }

    fn listed_in<'s>(&'s self, namespace: Option<&'s str>) -> &'s [&'s Listed] {
        self.listings.get(&namespace).map_or(&[], Vec::as_slice)
    }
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
    fn lost_kind(self, namespace: &str, other: Sight<'_>) -> Option<String> {
        let mut kinds = other.places.listed_in(Some(namespace)).iter().flat_map(|listed| &listed.kinds);
        let lost = kinds.find(|kind| other.cluster.objects.contains_key(*kind) && !self.lists(kind, Some(namespace)));
        lost.map(|kind| Kind::parse(kind).kind)
    }

    /// Whether an object that `other` holds would be here too, if it existed.
    pub fn shows(self, kind: &str, namespace: Option<&str>, other: Sight<'_>) -> bool {
        // A namespace that is gone may have been cut out of the bundle, whatever the gather once listed.
        if namespace.is_some() && other.lists("Pod", namespace) && !self.lists("Pod", namespace) {
            return false;
        }
        // Some objects are only ever gathered by name. For those it has to do that no fewer came.
        let held = |sight: Sight<'_>| sight.cluster.objects.get(kind).copied().unwrap_or(0);
        let has_looked_there = !self.places.listed_in(namespace).is_empty();
        self.lists(kind, namespace)
            || (self.bundle.complete && has_looked_there && !other.lists(kind, namespace) && held(self) >= held(other))
    }

    fn lists(self, kind: &str, namespace: Option<&str>) -> bool {
        self.listings(kind, namespace).next().is_some()
    }

    fn listings<'s>(self, kind: &'s str, namespace: Option<&'s str>) -> impl Iterator<Item = &'s Listed>
    where
        'a: 's,
    {
        let places = [None].into_iter().chain(namespace.map(Some));
        let listings = places.flat_map(move |place| self.places.listed_in(place));
        listings.copied().filter(move |it| it.kinds.iter().any(|listed| listed == kind))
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
        let parts = path.split(['/', '_']);
        // A report of version 1 may not say where its evidence is from.
        let is_named_as_log =
            evidence.source == EvidenceSource::Unstated && (file.contains(".log") || file.contains("_logs_"));
        if evidence.source == EvidenceSource::Log || is_named_as_log {
            let mut namespaces = parts.filter(|part| other.places.with_logs.contains(part));
            return match namespaces.find(|namespace| !self.places.with_logs.contains(namespace)) {
                Some(namespace) => Some(format!("the {which} bundle holds no logs of namespace {namespace}")),
                None => (self.cluster.reach.logs == 0).then(|| format!("the {which} bundle holds no logs")),
            };
        }
        let mut namespaces = parts.filter(|part| !other.places.listed_in(Some(part)).is_empty());
        let kind = if file.starts_with("events.") { "Event" } else { "Pod" };
        let lost = namespaces.find(|it| other.lists(kind, Some(it)) && !self.lists(kind, Some(it)));
        lost.map(|namespace| format!("the {which} bundle does not list every {kind} in namespace {namespace}"))
    }
}

fn kind_of(subject: &Subject) -> String {
    Kind::new(&subject.group, &subject.kind).to_string()
}
