//! Tells cause from symptom: links matches along the relations between their subjects, and makes ranked findings.

mod findings;
mod links;
mod mentions;
mod names;
mod unknown;

pub use names::OwnNames;
pub use unknown::unknown_errors;

use std::collections::HashSet;

use crate::engine::{Engine, Match};
use crate::model::{Class, Finding, Severity, Subject};

pub fn diagnose<'a>(engine: &Engine<'a>, mut matches: Vec<Match<'a>>) -> Vec<Finding> {
    drop_fallbacks(&mut matches);
    let links = links::find(engine, &matches);
    findings::assemble(&matches, &links)
}

/// A catch-all has nothing to add about an object that another signature finds fault with. What is only noise, a
/// risk, or long past does not count.
fn drop_fallbacks(matches: &mut Vec<Match<'_>>) {
    let speaks = |found: &&Match<'_>| {
        let signature = found.signature;
        !signature.fallback
            && !signature.latent
            && (found.severity > Severity::Info || signature.class == Class::Symptom)
    };
    let spoken_for: HashSet<Subject> = matches.iter().filter(speaks).flat_map(|found| found.subjects.clone()).collect();
    matches.retain(|found| !found.signature.fallback || !spoken_for.contains(&found.subjects[0]));
}
