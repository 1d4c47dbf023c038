//! Decides whether a gather would have shown something, had it been there. Only then does its absence mean anything.

use crate::index::Kind;
use crate::model::{BundleSummary, ClusterReport, Evidence, Finding, Outcome, Subject};

/// One of the two gathers.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    /// "old" or "new".
    pub which: &'static str,
    pub bundle: &'a BundleSummary,
    pub cluster: &'a ClusterReport,
}

impl Sight<'_> {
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
        finding.evidence.iter().find_map(|evidence| self.lacks(evidence, other))
    }

    /// The kind of a finding's subject, if `other` has objects of it and this gather has none. A folder that was
    /// left out looks just like that.
    pub fn vanished_kind<'f>(self, finding: &'f Finding, other: Sight<'_>) -> Option<&'f str> {
        let subject = finding.subjects.first()?;
        let is_held = |sight: Sight<'_>| sight.cluster.objects.contains_key(&kind_of(subject));
        (is_held(other) && !is_held(self)).then_some(&subject.kind)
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
        let mut listings = self.cluster.reach.listed.iter().filter(|it| it.kinds.iter().any(|listed| listed == kind));
        listings.any(|it| it.namespaces.as_ref().is_none_or(|all| all.iter().any(|it| Some(it.as_str()) == namespace)))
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
        if file.contains(".log") || file.contains("_logs_") {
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
