//! Sorts the findings of two gathers into new, resolved, still there, and not checked again.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::pairing::Lookup;
use super::sight::Sight;
use crate::model::{Class, Confidence, Finding, Outcome, Severity, Subject};
use crate::report::wording::some_of;

/// Kinds whose names are generated anew all the time.
const SHORT_LIVED: [&str; 5] = ["Pod", "ReplicaSet", "Job", "EndpointSlice", "InstallPlan"];

/// Each list keeps its report's ranking.
#[derive(Default, Serialize)]
pub(super) struct Findings {
    pub new: Vec<ComparedFinding>,
    pub resolved: Vec<ComparedFinding>,
    pub still_there: Vec<ComparedFinding>,
    /// In the old gather only, but the new one would not have shown them, or does not show their objects well.
    pub not_rechecked: Vec<ComparedFinding>,
}

#[derive(Serialize)]
pub(super) struct ComparedFinding {
    pub id: String,
    pub signature: String,
    pub title: String,
    pub class: Class,
    pub severity: Severity,
    pub confidence: Confidence,
    pub subjects: Vec<Subject>,
    pub caused_by: Option<String>,
    pub ignored: Option<String>,
    /// How it changed, or why it is in this list, a clause each.
    pub notes: Vec<String>,
}

pub(super) fn compare(old: Sight<'_>, new: Sight<'_>) -> Findings {
    let (before, after) = (Lookup::of(&old.cluster.findings), Lookup::of(&new.cluster.findings));
    let (pairs, unpaired) = before.pair_with(&new.cluster.findings);

    let mut sorted = Findings::default();
    for (partner, finding) in pairs {
        match partner.or_else(|| before.overlapping(finding).min().map(|at| &old.cluster.findings[at])) {
            Some(before) => sorted.still_there.push(entry(finding, developments(before, finding))),
            None => {
                let doubt = old.blind_to(finding, new).map(|why| format!("it may be older: {why}"));
                sorted.new.push(entry(finding, doubt));
            }
        }
    }
    let unwell = Unwell::of(new, &sorted.new);
    for finding in unpaired.into_iter().filter(|old| after.overlapping(old).next().is_none()) {
        match new.blind_to(finding, old).or_else(|| unwell.still(finding, &sorted.new)) {
            Some(why) => sorted.not_rechecked.push(entry(finding, [why])),
            None => {
                let is_moot = new.cluster.outcomes.get(&finding.signature) == Some(&Outcome::NotApplicable);
                sorted
                    .resolved
                    .push(entry(finding, is_moot.then(|| "the cluster no longer runs an affected version".into())));
            }
        }
    }
    sorted
}

/// What the new gather finds wrong that the old one did not put that way.
struct Unwell<'a> {
    down: HashMap<&'a Subject, &'a str>,
    /// Positions among the new findings, the worst for each subject.
    newly_found: HashMap<Subject, usize>,
}

impl<'a> Unwell<'a> {
    fn of(new: Sight<'a>, findings: &[ComparedFinding]) -> Self {
        let mut newly_found = HashMap::new();
        for (at, finding) in findings.iter().enumerate().filter(|(_, finding)| finding.class != Class::Noise) {
            for subject in &finding.subjects {
                let worst = newly_found.entry(subject.clone()).or_insert(at);
                *worst = if findings[*worst].severity < finding.severity { at } else { *worst };
            }
        }
        Self { down: new.cluster.state.unexcused().map(|down| (&down.subject, &*down.status)).collect(), newly_found }
    }

    /// A problem that has only changed its look, or hides behind another, has not been seen to be gone.
    fn still(&self, finding: &Finding, new: &[ComparedFinding]) -> Option<String> {
        finding.subjects.iter().filter(|_| finding.class != Class::Noise).find_map(|subject| {
            let successor = self.newly_found.get(subject).map(|at| &new[*at]);
            let successor = successor.filter(|it| it.severity >= finding.severity.min(Severity::Warning));
            let how = successor.map(|it| it.title.as_str()).or(self.down.get(subject).copied())?;
            Some(format!("{subject} is not well yet: {how}"))
        })
    }
}

fn developments(before: &Finding, after: &Finding) -> Vec<String> {
    let only_in = |one: &Finding, other: &Finding, lead: &str| {
        let lasting = one.subjects.iter().filter(|subject| !SHORT_LIVED.contains(&subject.kind.as_str()));
        let others: HashSet<_> = other.subjects.iter().collect();
        let names: Vec<_> = lasting.filter(|it| !others.contains(it)).map(Subject::to_string).collect();
        (!names.is_empty()).then(|| format!("{lead} {}", some_of(names.into_iter(), 3, ", ")))
    };
    let severity = (before.severity != after.severity).then(|| format!("was {}", before.severity));
    let notes = [severity, only_in(after, before, "now also on"), only_in(before, after, "no longer seen on")];
    notes.into_iter().flatten().collect()
}

fn entry(finding: &Finding, notes: impl IntoIterator<Item = String>) -> ComparedFinding {
    let Finding { id, signature, title, class, severity, confidence, subjects, caused_by, ignored, .. } =
        finding.clone();
    ComparedFinding {
        id,
        signature,
        title,
        class,
        severity,
        confidence,
        subjects,
        caused_by,
        ignored,
        notes: notes.into_iter().collect(),
    }
}
