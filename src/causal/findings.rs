//! Groups linked matches into findings, gives each at most one cause, and ranks the roots.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::advice;
use super::links::{Basis, Link};
use crate::engine::Match;
use crate::model::{Class, Finding, Severity};
use crate::text::fingerprint;
use crate::time::{Age, SECOND};

const MOST_EVIDENCE: usize = 10;

/// The matches of one finding.
struct Group {
    members: Vec<usize>,
    id: String,
    is_potent: bool,
}

pub fn assemble(matches: &[Match<'_>], links: &[Vec<Link>]) -> Vec<Finding> {
    let groups = group(matches, links);
    let mut findings: Vec<Finding> = groups.iter().map(|group| merge(group, matches)).collect();
    let causes = choose_causes(&groups, links, &findings);
    let mut symptoms = vec![Vec::new(); groups.len()];
    for (effect, chosen) in causes.iter().enumerate() {
        if let Some((cause, reason)) = chosen {
            findings[effect].caused_by = Some(groups[*cause].id.clone());
            findings[effect].link_reason = Some((*reason).to_owned());
            symptoms[*cause].push(effect);
        }
    }
    let roots: Vec<usize> = (0..groups.len()).filter(|&position| causes[position].is_none()).collect();
    let extents: Vec<usize> = groups.iter().map(|group| extent(group, matches)).collect();
    rank(findings, &extents, &causes, roots, symptoms)
}

/// How many things a finding shows to be broken. The pods of one workload are one thing, and each node is another.
fn extent(group: &Group, matches: &[Match<'_>]) -> usize {
    let broken = group.members.iter().map(|&member| &matches[member]).filter(|found| found.severity > Severity::Info);
    broken.map(|found| &found.workload).collect::<HashSet<_>>().len().max(1)
}

/// Matches of one signature and group are one finding, except that those with no cause in sight are kept apart from
/// those that have one: a fault of their own must not vanish beneath their neighbours' cause.
fn group(matches: &[Match<'_>], links: &[Vec<Link>]) -> Vec<Group> {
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
            let is_potent = members.iter().any(|&member| matches[member].is_potent());
            groups.push(Group { members, id, is_potent });
        }
    }
    groups
}

fn merge(group: &Group, matches: &[Match<'_>]) -> Finding {
    let mut members: Vec<&Match<'_>> = group.members.iter().map(|&member| &matches[member]).collect();
    members.sort_by_key(|found| (Reverse(found.severity), Reverse(found.confidence)));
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
        |found: &&Match<'_>| if let Age::Known(age) = found.age { Some((age / SECOND) as u64) } else { None };
    let mut seen = HashSet::new();
    Finding {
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
        workaround: advice::merge(&members),
        fix: lead.fix.clone(),
        fixed_in: lead.fixed_in.clone(),
        refs: members
            .iter()
            .flat_map(|found| &found.refs)
            .filter(|reference| seen.insert(&reference.id))
            .cloned()
            .collect(),
        ..Finding::default()
    }
}

/// Takes the surest links first and skips any that would close a cycle, so that every finding leads to a root. Among
/// equals the oldest finding is linked last, and so is left as a cycle's root.
fn choose_causes<'l>(groups: &[Group], links: &'l [Vec<Link>], findings: &[Finding]) -> Vec<Option<(usize, &'l str)>> {
    let mut group_of = vec![0; links.len()];
    for (position, group) in groups.iter().enumerate() {
        group.members.iter().for_each(|&member| group_of[member] = position);
    }
    let mut edges = BTreeSet::new();
    for (effect, group) in groups.iter().enumerate() {
        let mut votes = BTreeMap::<usize, ((usize, Basis), usize, &str)>::new();
        for (choice, link) in group.members.iter().flat_map(|&member| links[member].iter().enumerate()) {
            let vote = votes.entry(group_of[link.cause]).or_insert(((choice, link.basis), 0, &link.reason));
            *vote = (vote.0.min((choice, link.basis)), vote.1 + 1, vote.2);
        }
        let finding = &findings[effect];
        for (cause, ((choice, basis), count, reason)) in votes {
            // A diagnosis that names a deeper cause must not be put above that cause for being more specific.
            let round = match basis {
                Basis::Relation(_) if choice == 0 && finding.class != Class::Symptom => 0,
                Basis::SameObject => 1,
                Basis::Relation(_) => 2,
                Basis::Owner => 3,
            };
            if groups[cause].is_potent || !group.is_potent {
                let order = (round, choice, finding.class, Reverse(finding.since));
                edges.insert((order, effect, basis, Reverse(count), cause, reason));
            }
        }
    }
    let mut causes: Vec<Option<(usize, &str)>> = vec![None; groups.len()];
    for (_, effect, _, _, cause, reason) in edges {
        let mut above = std::iter::successors(Some(cause), |&finding| causes[finding].map(|(next, _)| next));
        if causes[effect].is_none() && !above.any(|finding| finding == effect) {
            causes[effect] = Some((cause, reason));
        }
    }
    causes
}

/// Roots by what they take down, each followed by its symptoms, depth first.
fn rank(
    mut findings: Vec<Finding>,
    extents: &[usize],
    causes: &[Option<(usize, &str)>],
    mut roots: Vec<usize>,
    mut symptoms: Vec<Vec<usize>>,
) -> Vec<Finding> {
    let mut harm = vec![(Severity::Info, 0_usize); findings.len()];
    for (position, finding) in findings.iter().enumerate() {
        let weight = match finding.severity {
            Severity::Critical => 10,
            Severity::Warning => 3,
            Severity::Info => 0,
        };
        for above in std::iter::successors(Some(position), |&finding| causes[finding].map(|(next, _)| next)) {
            harm[above] = (harm[above].0.max(finding.severity), harm[above].1 + weight * extents[position]);
        }
    }
    for (finding, (worst, _)) in findings.iter_mut().zip(&harm) {
        if finding.caused_by.is_none() || finding.severity == Severity::Info {
            finding.severity = *worst;
        }
        finding.excused.take_if(|_| finding.severity > Severity::Info);
    }
    for siblings in symptoms.iter_mut().chain([&mut roots]) {
        siblings.sort_by_key(|&position| {
            let finding = &findings[position];
            let is_noise = finding.class == Class::Noise;
            (is_noise, Reverse((harm[position], finding.class, finding.confidence, finding.subjects.len())), position)
        });
    }
    let (mut ranked, mut pending) = (Vec::new(), roots.into_iter().rev().collect::<Vec<_>>());
    while let Some(position) = pending.pop() {
        pending.extend(symptoms[position].iter().rev());
        ranked.push(std::mem::take(&mut findings[position]));
    }
    ranked
}
