//! Picks, from the error lines that no signature claims, the few that an engineer should read.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::TimeDelta;

use super::names::OwnNames;
use crate::engine::Engine;
use crate::expr::{log_label, source_of};
use crate::index::Log;
use crate::logs::{ErrorTemplate, Origin, search_string};
use crate::model::{Evidence, Finding, Severity, Subject, UnknownError};
use crate::text::fingerprint;
use crate::time::Timestamp;

const PER_INCIDENT: usize = 3;
/// Errors that belong to no incident are kept too: a batch ranks them across clusters.
const UNATTACHED: usize = 10;
/// How near an incident's onset an error must first appear to have begun with it.
const ONSET_WINDOW: TimeDelta = TimeDelta::minutes(5);
const STILL_GOING: TimeDelta = TimeDelta::minutes(15);

pub fn unknown_errors(engine: &Engine<'_>, findings: &[Finding]) -> Vec<UnknownError> {
    let (cluster, kb) = (engine.world.cluster, engine.kb);
    let fired: HashSet<&str> = findings.iter().map(|finding| finding.signature.as_str()).collect();
    let claimed: HashSet<_> =
        kb.signatures.iter().filter(|s| fired.contains(s.id.as_str())).flat_map(|s| s.patterns.clone()).collect();
    let mut sightings = BTreeMap::<&str, Vec<(&Log, &ErrorTemplate)>>::new();
    for log in cluster.logs() {
        for error in
            log.digest.errors.iter().filter(|error| !error.matched.iter().any(|pattern| claimed.contains(pattern)))
        {
            sightings.entry(&error.template).or_default().push((log, error));
        }
    }
    let incidents = Incidents::new(engine, findings);
    let mut errors: Vec<_> =
        sightings.into_values().filter_map(|seen| incidents.weigh(&seen, cluster.facts().start())).collect();
    errors.sort_by_key(|(order, error)| (*order, Reverse(error.count)));
    let mut shown = HashMap::new();
    let has_room = |error: &UnknownError| {
        let count = shown.entry(error.incident.clone()).or_insert(0);
        *count += 1;
        *count <= if error.incident.is_some() { PER_INCIDENT } else { UNATTACHED }
    };
    let mut errors: Vec<_> = errors.into_iter().map(|(_, error)| error).filter(has_room).collect();
    if !errors.is_empty() {
        let names = OwnNames::of(cluster);
        errors.iter_mut().for_each(|error| error.search = search_string(&names.replace(&error.template, "<*>")));
    }
    errors
}

struct Incidents<'f, 'e, 'a> {
    engine: &'e Engine<'a>,
    roots: Vec<&'f Finding>,
    /// The position of the root that each object is in trouble under.
    by_subject: HashMap<&'f Subject, usize>,
    quoted: HashSet<(&'f str, Option<u64>)>,
}

impl<'f, 'e, 'a> Incidents<'f, 'e, 'a> {
    fn new(engine: &'e Engine<'a>, findings: &'f [Finding]) -> Self {
        let (mut roots, mut by_subject) = (Vec::new(), HashMap::new());
        // Findings are ranked with each root before its symptoms, and the roots at `info` last.
        for finding in findings.iter().take_while(|f| f.caused_by.is_some() || f.severity > Severity::Info) {
            if finding.caused_by.is_none() {
                roots.push(finding);
            }
            finding.subjects.iter().for_each(|subject| _ = by_subject.entry(subject).or_insert(roots.len() - 1));
        }
        let quoted = findings.iter().flat_map(|f| &f.evidence).map(|piece| (piece.path.as_str(), piece.line)).collect();
        Self { engine, roots, by_subject, quoted }
    }

    /// The error, with a key that sorts the most relevant first. None for one that is over, or already quoted.
    fn weigh(&self, seen: &[(&Log, &ErrorTemplate)], now: Option<Timestamp>) -> Option<((usize, bool), UnknownError)> {
        let first = seen.iter().filter_map(|(_, error)| error.first).min();
        let last = seen.iter().filter_map(|(_, error)| error.last.time).max();
        let count = seen.iter().map(|(_, error)| error.count).sum();
        let is_going = now.zip(last).is_none_or(|(now, last)| now.since(last) <= STILL_GOING);
        let is_pasted = seen.iter().any(|(log, _)| log.origin == Origin::Unknown);

        let by_object = seen.iter().filter_map(|&(log, error)| {
            let (root, pod) = self.root_of(log)?;
            let is_over = self.roots[root]
                .since
                .zip(error.last.time)
                .is_some_and(|(onset, last)| onset.since(last) > ONSET_WINDOW);
            (!is_over).then(|| (root, (log, error), format!("logged by {pod}, which is part of this incident")))
        });
        let by_object = by_object.min_by_key(|(root, ..)| *root);
        let latest = *seen.iter().max_by_key(|(_, error)| error.last.time)?;
        let by_onset = || {
            // A log that itself begins at the onset says nothing about when its errors did.
            let was_watched = seen.iter().any(|(log, _)| {
                log.digest.first.zip(first).is_some_and(|(start, first)| first.since(start) > ONSET_WINDOW)
            });
            let began_with = |root: &&Finding| {
                root.since.zip(first).is_some_and(|(onset, first)| first.since(onset).abs() <= ONSET_WINDOW)
            };
            let root = self.roots.iter().position(began_with).filter(|_| was_watched && is_going && count > 1)?;
            Some((root, latest, "it began within five minutes of this problem, and still repeats".to_owned()))
        };
        let is_by_object = by_object.is_some();
        let link = by_object.or_else(by_onset);
        let (log, error) = link.as_ref().map_or(latest, |(_, example, _)| *example);
        let is_worth_showing = link.is_some() || is_pasted || (is_going && count > 1);
        if !is_worth_showing || self.quoted.contains(&(log.path.as_str(), Some(error.last.number))) {
            return None;
        }
        let order = (link.as_ref().map_or(usize::MAX, |(root, ..)| *root), !is_by_object);
        Some((
            order,
            UnknownError {
                fingerprint: fingerprint([error.template.as_str()]),
                template: error.template.clone(),
                search: String::new(),
                count,
                first_seen: first,
                last_seen: last,
                incident: link.as_ref().map(|(root, ..)| self.roots[*root].id.clone()),
                link_reason: link.map(|(.., reason)| reason),
                example: Evidence {
                    path: log.path.clone(),
                    line: Some(error.last.number),
                    text: error.last.text.clone(),
                    label: log_label(log),
                    time: error.last.time,
                    ..Evidence::quoted(source_of(log))
                },
            },
        ))
    }

    fn root_of(&self, log: &Log) -> Option<(usize, Subject)> {
        let Origin::Container { namespace, pod, .. } = &log.origin else { return None };
        let pod =
            Subject { group: String::new(), kind: "Pod".into(), namespace: Some(namespace.clone()), name: pod.clone() };
        if self.by_subject.is_empty() {
            return None;
        }
        let owners = self.engine.world.owners(&pod);
        let root = [&pod].into_iter().chain(&owners).find_map(|subject| self.by_subject.get(subject).copied())?;
        Some((root, pod))
    }
}
