//! Groups linked matches into findings.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::choice::{Candidate, choose_causes};
use super::links::Link;
use super::{advice, explain, ranking, siblings};
use crate::engine::{Engine, Match};
use crate::model::{Finding, Severity};
use crate::text::fingerprint;
use crate::time::Age;

const MOST_EVIDENCE: usize = 10;

/// The matches of one finding.
pub(super) struct Group {
    pub members: Vec<usize>,
    pub id: String,
    can_be_a_cause: bool,
}

pub fn assemble<'a>(engine: &Engine<'a>, matches: &[Match<'a>], links: &[Vec<Link>]) -> Vec<Finding> {
    let groups = group(matches, links);
    let (mut findings, leads): (Vec<_>, Vec<_>) = groups.iter().map(|group| merge(engine, group, matches)).unzip();
    let causes = choose_causes(&candidates(&groups, links, &findings));
    for (finding, cause) in findings.iter_mut().zip(&causes) {
        finding.caused_by = cause.map(|(cause, _)| groups[cause].id.clone());
        finding.link_reason = cause.map(|(_, reason)| reason.to_owned());
    }
    let mut causes: Vec<_> = causes.iter().map(|cause| cause.map(|(cause, _)| cause)).collect();
    siblings::by_error(&mut findings, &leads, &mut causes);
    siblings::by_operation(engine, &mut findings, &mut causes);
    let extents: Vec<usize> = groups.iter().map(|group| extent(group, matches)).collect();
    ranking::rank(findings, &extents, &causes)
}

/// For each finding, the links of its matches, as links between findings.
fn candidates<'l>(groups: &[Group], links: &'l [Vec<Link>], findings: &[Finding]) -> Vec<Vec<Candidate<'l>>> {
    let mut group_of = vec![0; links.len()];
    for (position, group) in groups.iter().enumerate() {
        group.members.iter().for_each(|&member| group_of[member] = position);
    }
    let of_group = |(group, finding): (&Group, &Finding)| {
        let all = group.members.iter().flat_map(|&member| links[member].iter().enumerate());
        let candidate = |(preference, link): (usize, &'l Link)| Candidate {
            cause: group_of[link.cause],
            preference,
            basis: link.basis,
            reason: &link.reason,
            effect_class: finding.class,
            effect_since: finding.since,
        };
        all.map(candidate).filter(|it| groups[it.cause].can_be_a_cause || !group.can_be_a_cause).collect()
    };
    groups.iter().zip(findings).map(of_group).collect()
}

/// How many things a finding shows to be broken. The pods of one workload are one thing, and each node is another.
fn extent(group: &Group, matches: &[Match<'_>]) -> usize {
    let broken = group.members.iter().map(|&member| &matches[member]).filter(|found| found.severity > Severity::Info);
    broken.map(|found| &found.workload).collect::<HashSet<_>>().len().max(1)
}

/// Matches of one signature and group are one finding, except that those with no cause in sight are kept apart from
/// those that have one: a fault of their own must not vanish beneath their neighbours' cause.
pub(super) fn group(matches: &[Match<'_>], links: &[Vec<Link>]) -> Vec<Group> {
    let mut by_key = BTreeMap::<_, Vec<usize>>::new();
    for (position, found) in matches.iter().enumerate() {
        by_key.entry((found.signature.id.as_str(), found.group.as_str())).or_default().push(position);
    }
    let (mut groups, mut ids) = (Vec::new(), HashSet::new());
    for ((signature, key), members) in by_key {
        let linked = members.iter().filter(|&&member| !links[member].is_empty());
        let explained: HashSet<_> = linked.flat_map(|&member| &matches[member].subjects).collect();
        let is_loud = members.iter().any(|&member| matches[member].severity > Severity::Info);
        let stands_alone = |&member: &usize| {
            let found = &matches[member];
            found.subjects.iter().all(|subject| !explained.contains(subject))
                && (found.severity > Severity::Info || !is_loud)
        };
        let (alone, rest): (Vec<_>, Vec<_>) = members.iter().partition(|member| stands_alone(member));
        // The first part keeps the plain id. An ignore rule made for a symptom must not pass to a new root.
        let parts = if explained.is_empty() { vec![members] } else { vec![rest, alone] };
        for members in parts.into_iter().filter(|members| !members.is_empty()) {
            let mut id = fingerprint([signature, key]);
            while !ids.insert(id.clone()) {
                id = fingerprint([signature, key, &id]);
            }
            let can_be_a_cause = members.iter().any(|&member| matches[member].can_be_a_cause());
            groups.push(Group { members, id, can_be_a_cause });
        }
    }
    groups
}

/// The finding, and the match that gives it its words.
fn merge<'m, 'a>(engine: &Engine<'a>, group: &Group, matches: &'m [Match<'a>]) -> (Finding, &'m Match<'a>) {
    let mut members: Vec<&Match<'_>> = group.members.iter().map(|&member| &matches[member]).collect();
    members.sort_by_key(|found| Reverse((found.severity, found.confidence, found.error.as_ref().map(|it| it.worth))));
    let lead = members[0];
    // What is past or passing is not blamed along with what is broken now.
    members.retain(|found| found.severity > Severity::Info || lead.severity == Severity::Info);

    let mut seen = HashSet::new();
    let subjects =
        members.iter().flat_map(|found| &found.subjects).filter(|subject| seen.insert(*subject)).cloned().collect();
    // The lead's whole evidence, then the best piece of each other match.
    let others = || members[1..].iter();
    let pieces = lead
        .evidence
        .iter()
        .chain(others().flat_map(|m| m.evidence.first()))
        .chain(others().flat_map(|m| m.evidence.iter().skip(1)));
    let mut seen = HashSet::new();
    let pieces: Vec<_> = pieces.filter(|piece| seen.insert((&piece.path, piece.line, &piece.text))).collect();
    let known_age =
        |found: &&Match<'_>| if let Age::Known(age) = found.age { Some(age.num_seconds() as u64) } else { None };
    let mut seen = HashSet::new();
    let error = explain::explanation(engine, lead);
    let finding = Finding {
        id: group.id.clone(),
        signature: lead.signature.id.clone(),
        title: lead.title.clone(),
        class: lead.signature.class,
        severity: lead.severity,
        confidence: lead.confidence,
        caveats: lead.caveats.clone(),
        excused: lead.excused.as_ref().map(|(says, _)| says.clone()),
        age_seconds: members.iter().filter_map(known_age).max(),
        subjects,
        since: members.iter().filter_map(|found| found.since).min(),
        evidence_omitted: pieces.len().saturating_sub(MOST_EVIDENCE),
        evidence: pieces.into_iter().take(MOST_EVIDENCE).cloned().collect(),
        cause: lead.cause.clone(),
        workaround: advice::with_check(advice::merge(&members), lead, error.as_ref()),
        error,
        fix: lead.fix.clone(),
        fixed_in: lead.fixed_in.clone(),
        fixed_in_inferred: lead.fixed_in_inferred.clone(),
        nearest_fix: lead.nearest_fix.clone(),
        refs: members
            .iter()
            .flat_map(|found| &found.refs)
            .filter(|reference| seen.insert(&reference.id))
            .cloned()
            .collect(),
        ..Finding::default()
    };
    (finding, lead)
}
