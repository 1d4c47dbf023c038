//! Tells cause from symptom: links matches along the relations between their subjects, and makes ranked findings.

mod advice;
mod changes;
mod choice;
mod explain;
mod findings;
mod grounds;
mod links;
mod mentions;
mod names;
mod ranking;
mod siblings;
mod unknown;
mod witnesses;

pub use grounds::{Support, support};
pub use names::OwnNames;
pub use unknown::unknown_errors;

use std::collections::HashSet;

use self::links::Link;
use crate::engine::{Engine, Match};
use crate::model::{Class, EvidenceSource, Finding, Severity, Subject};

const MOST_RELINKINGS: usize = 3;

pub fn diagnose<'a>(engine: &Engine<'a>, mut matches: Vec<Match<'a>>) -> Vec<Finding> {
    let links = link(engine, &mut matches);
    let mut findings = findings::assemble(engine, &matches, &links);
    changes::add_to_roots(engine, &mut findings);
    if engine.world.cluster.facts().is_undated {
        findings.iter_mut().for_each(forget_dates);
    }
    if let Some(excerpt) = &engine.world.cluster.facts().excerpt {
        for id in findings.iter_mut().flat_map(|it| it.caused_by.iter_mut().chain([&mut it.id])) {
            *id = excerpt.ids.get(id).unwrap_or(id).clone();
        }
    }
    findings
}

/// The possible causes of each match that is left.
fn link<'a>(engine: &Engine<'a>, matches: &mut Vec<Match<'a>>) -> Vec<Vec<Link>> {
    drop_fallbacks(matches);
    explain::add_errors(engine, matches);
    drop_told_errors(matches);
    let mut links = links::find(engine, matches);
    if drop_earlier(matches, &links) {
        links = links::find(engine, matches);
    }
    // What has lost its excuse can now explain others.
    for _ in 0..MOST_RELINKINGS {
        if !withdraw_excuses(matches, &links) {
            break;
        }
        links = links::find(engine, matches);
    }
    links
}

/// Of what began before a window, keeps only what explains something within it. Says whether it dropped any.
fn drop_earlier(matches: &mut Vec<Match<'_>>, links: &[Vec<Link>]) -> bool {
    let mut is_kept: Vec<bool> = matches.iter().map(|found| !found.is_from_before).collect();
    for start in (0..matches.len()).filter(|&at| !matches[at].is_from_before) {
        let mut at = start;
        while let Some(link) = links[at].first().filter(|link| !is_kept[link.cause]) {
            (is_kept[link.cause], at) = (true, link.cause);
        }
    }
    let mut kept = is_kept.iter();
    matches.retain(|_| kept.next() == Some(&true));
    is_kept.contains(&false)
}

/// Ages in pasted text count back from a guess, so the dates that come of them are not shown. The ages are.
fn forget_dates(finding: &mut Finding) {
    finding.since = None;
    finding.evidence.iter_mut().filter(|it| it.source == EvidenceSource::Event).for_each(|it| it.time = None);
}

/// What a fault explains will not pass with the operation that is under way, however young it is. Says whether
/// any excuse was withdrawn.
fn withdraw_excuses(matches: &mut [Match<'_>], links: &[Vec<Link>]) -> bool {
    let mut excused_effects = vec![Vec::new(); matches.len()];
    for (effect, causes) in links.iter().enumerate().filter(|(effect, _)| matches[*effect].excused.is_some()) {
        causes.iter().for_each(|link| excused_effects[link.cause].push(effect));
    }
    let mut faults: Vec<usize> = (0..matches.len()).filter(|&at| matches[at].severity > Severity::Info).collect();
    let mut is_changed = false;
    while let Some(fault) = faults.pop() {
        for effect in std::mem::take(&mut excused_effects[fault]) {
            matches[effect].blame();
            faults.push(effect);
            is_changed = true;
        }
    }
    is_changed
}

/// A catch-all has nothing to add about an object that another signature finds fault with. What is only noise, a
/// risk, a guess or long past does not count. A catch-all that is only a risk yields to other catch-alls too.
fn drop_fallbacks(matches: &mut Vec<Match<'_>>) {
    let subjects_of = |fallback: bool| -> HashSet<Subject> {
        let speaks = |found: &&Match<'_>| {
            let signature = found.signature;
            signature.fallback == fallback
                && !signature.latent
                && !found.is_only_a_guess()
                && (found.severity > Severity::Info || signature.class == Class::Symptom)
        };
        matches.iter().filter(speaks).flat_map(|found| found.subjects.clone()).collect()
    };
    let (diagnosed, caught) = (subjects_of(false), subjects_of(true));
    matches.retain(|Match { signature, subjects, .. }| {
        let is_spoken_for = diagnosed.contains(&subjects[0]) || (signature.latent && caught.contains(&subjects[0]));
        !(signature.fallback && is_spoken_for)
    });
}

/// That a text has an error is no further problem, once that error explains an object.
fn drop_told_errors(matches: &mut Vec<Match<'_>>) {
    let is_bare = |found: &Match<'_>| found.signature.fallback && found.subjects[0].kind == "Text";
    let errors = matches.iter().filter(|it| !is_bare(it) && it.severity > Severity::Info).flat_map(|it| &it.error);
    let told: HashSet<_> = errors.map(|error| (error.evidence.path.clone(), error.evidence.line)).collect();
    matches
        .retain(|it| !is_bare(it) || !it.evidence.iter().all(|piece| told.contains(&(piece.path.clone(), piece.line))));
}
