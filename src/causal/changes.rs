//! Says what changed in the cluster just before a fault began.

use super::explain::append;
use crate::engine::Engine;
use crate::expr::{Context, Value, object_or_missing};
use crate::model::{Finding, Severity};

const MOST_CHANGES: usize = 2;

pub fn add_to_roots(engine: &Engine<'_>, findings: &mut [Finding]) {
    let context = Context::new(engine.world);
    for root in findings.iter_mut().filter(|it| it.caused_by.is_none() && it.severity > Severity::Info) {
        let (Some(began), Some(subject)) = (root.since, root.subjects.first()) else { continue };
        let (this, mut said) = (object_or_missing(engine.world, subject.clone()), Vec::new());
        for change in engine.kb.relations.changes.iter().filter(|change| change.is_for(subject)) {
            // What cannot be worked out is left unsaid.
            let found = change.find.evaluate(context.renew(), &this, &[Some(began).into(), Value::Null]);
            if let Some(found) = found.ok().filter(|found| !found.is_null()) {
                said.extend(change.says.resolve(&context, &this, &[Some(began).into(), found]).ok().flatten());
            }
        }
        let mut seen = std::collections::HashSet::new();
        said.retain(|clause| seen.insert(clause.clone()));
        said.truncate(MOST_CHANGES);
        if !said.is_empty() {
            append(&mut root.cause, &format!("What changed at that time: {}.", said.join("; ")));
        }
    }
}
