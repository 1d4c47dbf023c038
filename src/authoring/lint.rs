//! Finds what is unwise in signatures that load: missing cases, slow patterns, risky advice, bugs without a source.

use super::cases;
use super::scene::Expectation;
use crate::kb::{KnowledgeBase, Mistake, Signature};
use crate::logs::required_literals;
use crate::model::Class;

/// The verbs of `oc` that change a cluster.
const CHANGING_VERBS: [&str; 17] = [
    "annotate", "apply", "approve", "cordon", "create", "delete", "drain", "edit", "label", "patch", "replace",
    "restart", "scale", "set", "taint", "uncordon", "undo",
];
/// Shorter text is in too many lines to spare the regex any work.
const SHORTEST_LITERAL: usize = 5;

pub fn check(kb: &KnowledgeBase, signature: &Signature) -> Vec<Mistake> {
    let file = &signature.file;
    let mut mistakes = Vec::new();
    match signature.cases.as_ref().map(cases::read) {
        None => mistakes.push(file.mistake("id", "", format!("it needs cases in {}.cases.yaml", signature.id))),
        Some(Err(mistake)) => mistakes.push(mistake),
        Some(Ok(cases)) => {
            for (wanted, what) in [(Expectation::Match, "a case that fires"), (Expectation::Silent, "a near miss")] {
                if cases.iter().all(|case| case.expect != wanted) {
                    mistakes.push(file.mistake("id", "", format!("it needs {what}")));
                }
            }
        }
    }
    for clause in signature.all_clauses() {
        let is_slow =
            |regex: &String| required_literals(regex).is_none_or(|all| all.iter().any(|l| l.len() < SHORTEST_LITERAL));
        if signature.patterns_of(clause).any(|pattern| is_slow(&kb.regexes[pattern as usize])) {
            let message =
                format!("a wording defeats the prefilter: it needs {SHORTEST_LITERAL} fixed characters in a row");
            mistakes.push(file.mistake(&clause.place, "", message));
        }
    }
    if signature.class == Class::Bug && signature.refs.is_empty() {
        mistakes.push(file.mistake("class", "", "a bug needs a reference"));
    }
    if let Some(advice) = signature.workaround.as_ref().filter(|advice| advice.risk.is_none()) {
        let changes = |command: &String| command.split(' ').any(|word| CHANGING_VERBS.contains(&word));
        if let Some(command) = advice.commands.iter().map(|command| command.outline()).find(changes) {
            mistakes.push(file.mistake(
                "workaround.commands",
                &command,
                "this changes the cluster, so it needs a `risk`",
            ));
        }
    }
    mistakes
}
