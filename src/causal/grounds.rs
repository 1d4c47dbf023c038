//! What each finding rests on: a sample of its matches, and the way from it to its cause.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::links::Link;
use super::{findings, link};
use crate::cancel::Cancel;
use crate::engine::{Engine, Grounds, Match};
use crate::expr::{Context, Value, object_or_missing};
use crate::index::{Asked, Held};
use crate::model::{Finding, Subject};

/// What one finding rests on.
#[derive(Default)]
pub struct Support<'a> {
    pub grounds: Vec<Grounds<'a>>,
    /// Each of its matches, in the sample or not.
    pub held: Vec<Held>,
}

/// One for each of `findings`, which this engine has made. Of each, about `most` matches are followed up.
pub fn support<'a>(engine: &Engine<'a>, findings: &[&Finding], most: usize, cancel: &Cancel) -> Vec<Support<'a>> {
    let mut matches: Vec<_> = engine.evaluate_all(cancel).into_iter().flat_map(|it| it.matches).collect();
    let links = link(engine, &mut matches);
    let groups: HashMap<_, _> = findings::group(&matches, &links).into_iter().map(|it| (it.id, it.members)).collect();
    let members = |id: Option<&String>| id.and_then(|id| groups.get(id)).map_or(&[][..], Vec::as_slice);

    let mut samples: Vec<_> = findings.iter().map(|it| sample(it, members(Some(&it.id)), &matches, most)).collect();
    let mut supports: Vec<Support<'a>> = findings.iter().map(|_| Support::default()).collect();
    for (at, finding) in findings.iter().enumerate() {
        // Its members are in order.
        let causes = members(finding.caused_by.as_ref());
        let is_upward = |link: &&Link| causes.binary_search(&link.cause).is_ok();
        let upward = |&effect: &usize| Some((effect, links[effect].iter().find(is_upward)?));
        let mut taken: Vec<_> = samples[at].iter().filter_map(upward).collect();
        if taken.is_empty() {
            taken.extend(members(Some(&finding.id)).iter().find_map(upward));
        }
        let above = findings.iter().position(|it| finding.caused_by.as_ref() == Some(&it.id));
        for (effect, link) in taken {
            supports[at].grounds.push(way(engine, &matches[effect], link));
            for (sample, member) in above.map(|above| (above, link.cause)).into_iter().chain([(at, effect)]) {
                let is_new = !samples[sample].contains(&member);
                samples[sample].extend(is_new.then_some(member));
            }
        }
    }

    let mut by_signature = HashMap::<&str, Vec<(usize, &Match<'a>)>>::new();
    for (at, (finding, support)) in findings.iter().zip(&mut supports).enumerate() {
        let sampled = samples[at].iter().map(|&member| &matches[member]);
        by_signature.entry(&finding.signature).or_default().extend(sampled.clone().map(|found| (at, found)));
        support.grounds.extend(sampled.take(1).map(|lead| beside(engine, lead, finding, most)));
        let all = members(Some(&finding.id)).iter().map(|&member| &matches[member]);
        support.held.extend(all.map(|found| held(found, found.subjects.first())));
    }
    for sampled in by_signature.into_values() {
        let found: Vec<_> = sampled.iter().map(|(_, found)| *found).collect();
        for ((at, found), grounds) in sampled.iter().zip(engine.grounds(found[0].signature, &found)) {
            supports[*at].held.push(held(found, grounds.found.as_ref()));
            supports[*at].grounds.push(grounds);
        }
    }
    supports
}

fn held(found: &Match<'_>, subject: Option<&Subject>) -> Held {
    let withheld = found.workaround.as_ref().is_some_and(|advice| !advice.withheld.is_empty());
    Held { signature: found.signature.id.clone(), subject: subject.cloned(), withheld }
}

/// The match that gave the finding its words, the oldest, those that it quotes, and one of each workload first.
fn sample(finding: &Finding, members: &[usize], matches: &[Match<'_>], most: usize) -> Vec<usize> {
    let mut members = members.to_vec();
    members.sort_by_key(|&at| {
        let found = &matches[at];
        Reverse((found.severity, found.confidence, found.error.as_ref().map(|it| it.worth)))
    });
    let Some(&lead) = members.first() else { return members };
    let oldest = members.iter().copied().find(|&at| matches[at].since == finding.since);
    let mut workloads = HashSet::new();
    members.sort_by_cached_key(|&at| {
        let is_quoted = matches[at].evidence.first().is_some_and(|piece| finding.evidence.contains(piece));
        (at != lead, Some(at) != oldest, !workloads.insert(&matches[at].workload), !is_quoted)
    });
    members.truncate(most.max(matches[lead].signature.at_least + 1));
    members
}

/// The objects that a link passes through, and what their relations ask.
fn way<'a>(engine: &Engine<'a>, effect: &Match<'a>, link: &Link) -> Grounds<'a> {
    const MOST_STARTS: usize = 3;
    let objects: Vec<_> = link.via.iter().map(|&id| engine.world.cluster.object(id)).collect();
    let said = Value::from(effect.quoted().collect::<Vec<_>>().join("\n"));
    let starts = effect.subjects.iter().take(MOST_STARTS).map(|subject| (subject.clone(), true));
    let asked = Asked::during(|| {
        let context = Context::new(engine.world);
        for (subject, is_start) in starts.chain(objects.iter().map(|object| (object.subject(), false))) {
            let this = object_or_missing(engine.world, subject.clone());
            for relation in engine.kb.relations.relations.iter().filter(|relation| relation.starts_at(&subject)) {
                if if is_start { effect.signature.follows.contains(&relation.name) } else { relation.through } {
                    _ = relation.to.evaluate(context.renew(), &this, std::slice::from_ref(&said));
                }
            }
        }
    });
    Grounds { objects, asked, ..Grounds::default() }
}

/// The finding's own subjects and evidence, and what was asked for its error and for what changed as it began.
fn beside<'a>(engine: &Engine<'a>, lead: &Match<'a>, finding: &Finding, most: usize) -> Grounds<'a> {
    let (relations, subject) = (&engine.kb.relations, &lead.subjects[0]);
    let asked = Asked::during(|| {
        let (context, this) = (Context::new(engine.world), object_or_missing(engine.world, subject.clone()));
        for witness in relations.witnesses.iter().filter(|witness| witness.is_for(subject)) {
            witness.says.iter().chain(&witness.logs).for_each(|it| _ = it.evaluate(context.renew(), &this, &[]));
        }
        for change in relations.changes.iter().filter(|it| finding.caused_by.is_none() && it.is_for(subject)) {
            _ = change.find.evaluate(context.renew(), &this, &[finding.since.into(), Value::Null]);
        }
    });
    let objects = finding.subjects.iter().filter_map(|subject| engine.world.find(subject)).take(most).collect();
    Grounds { objects, quotes: finding.evidence.clone(), asked, ..Grounds::default() }
}
