//! Runs signatures on one case's small gather, and makes only those parts of a report that a case can speak of.

use crate::analyze::{Options, Question, read};
use crate::causal;
use crate::engine::Engine;
use crate::index::Cluster;
use crate::ingest::Bundle;
use crate::kb::{Clause, Globs, KnowledgeBase, Search, Signature};
use crate::logs::Origin;
use crate::model::{Analysis, ClusterReport, Finding, Outcome, Severity};
use crate::redact;

use super::scene::Case;

/// How one signature, and those beside it, fared on a case.
#[derive(PartialEq)]
pub struct Trial {
    pub outcome: Outcome,
    /// The worst that its matches mean for the update.
    pub for_update: Option<Severity>,
    /// What it lacked, in brackets, or nothing.
    pub lack: String,
    /// Each signature that went wrong, and how.
    pub failures: Vec<(String, String)>,
    /// Those of all the signatures, before masking.
    pub findings: Vec<Finding>,
}

/// The bundle has a cluster, and no gap.
pub fn ingest(kb: &KnowledgeBase, case: &Case) -> Result<Bundle, String> {
    let options = Options { question: Question::Window(case.window()?), ..Options::default() };
    let bundle = read(&case.to_source(&kb.tables.kinds)?, kb, &options, None).map_err(|error| error.to_string())?;
    match bundle.summary.gaps.first() {
        Some(gap) => Err(format!("{}: {}", gap.path, gap.problem)),
        None if bundle.clusters.is_empty() => Err("it holds no cluster".into()),
        None => Ok(bundle),
    }
}

/// The other signatures that match this cluster or go wrong on it. The rest cannot change a case's result.
pub fn rivals<'a>(engine: &Engine<'a>, signature: &Signature) -> Vec<&'a Signature> {
    let cluster = engine.world.cluster;
    let has_pasted_text = cluster.logs().iter().any(|log| log.origin == Origin::Unknown);
    // A case holds few kinds and wordings, so most signatures need no evaluation.
    let could_match = |other: &&Signature| {
        has_pasted_text || !other.clauses.first().is_some_and(|first| finds_nothing(other, first, cluster))
    };
    let speaks = |other: &&'a Signature| {
        matches!(engine.evaluate_these([*other])[0].outcome, Outcome::Matched | Outcome::Failed)
    };
    let others = engine.kb.signatures.iter().filter(|other| other.id != signature.id && engine.is_asked(other));
    others.filter(could_match).filter(speaks).collect()
}

/// Whether the clause is sure to end the signature before any expression is evaluated.
fn finds_nothing(signature: &Signature, clause: &Clause, cluster: &Cluster) -> bool {
    let is_fixed = |globs: &Globs| globs.0.iter().all(|glob| glob.as_literal().is_some());
    let digests = || cluster.logs().iter().map(|log| &log.digest);
    let is_empty = match &clause.search {
        Search::Objects { kinds, .. } => !kinds.is_empty() && kinds.iter().all(|kind| cluster.of_kind(kind).is_empty()),
        Search::Events { .. } => cluster.events().is_empty(),
        Search::Logs { container, .. } => {
            let patterns = signature.patterns_of(clause);
            is_fixed(container) && digests().flat_map(|digest| &digest.hits).all(|hit| !patterns.contains(&hit.pattern))
        }
        Search::Panics { container, .. } => is_fixed(container) && digests().all(|digest| digest.panics.is_empty()),
        Search::Alerts(_) => cluster.alerts().is_none(),
        Search::Any(inner) => inner.iter().all(|alternative| finds_nothing(signature, alternative, cluster)),
        Search::All(inner) => inner.first().is_some_and(|first| finds_nothing(signature, first, cluster)),
        _ => false,
    };
    is_empty && !clause.optional && is_fixed(&clause.name) && is_fixed(&clause.namespace)
}

impl Trial {
    pub fn run<'a>(engine: &Engine<'a>, signature: &'a Signature, rivals: &[&'a Signature]) -> Self {
        let mut signatures = rivals.to_vec();
        let position = signatures.partition_point(|rival| rival.id < signature.id);
        signatures.insert(position, signature);
        let evaluations = engine.evaluate_these(signatures);
        let lack =
            |at: usize| evaluations[at].undetermined().map(|it| format!(" ({})", it.missing)).unwrap_or_default();
        let failed = (0..evaluations.len()).filter(|at| evaluations[*at].outcome == Outcome::Failed);
        Self {
            outcome: evaluations[position].outcome,
            for_update: evaluations[position].matches.iter().filter_map(|found| found.for_update).max(),
            lack: lack(position),
            failures: failed.map(|at| (evaluations[at].signature.id.clone(), lack(at))).collect(),
            findings: causal::diagnose(engine, evaluations.into_iter().flat_map(|it| it.matches).collect()),
        }
    }

    /// The findings as a report would show them.
    pub fn masked_findings(&self) -> Result<Vec<Finding>, String> {
        let report = ClusterReport { findings: self.findings.clone(), ..ClusterReport::default() };
        let mut analysis = Analysis { clusters: vec![report], ..Analysis::default() };
        redact::prepare(std::slice::from_mut(&mut analysis), None).map_err(|error| error.to_string())?;
        Ok(analysis.clusters.remove(0).findings)
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::analyze::diagnose;
    use crate::authoring::cases;
    use crate::cancel::Cancel;
    use crate::expr::World;

    #[test]
    fn a_trial_finds_what_the_whole_pipeline_does() {
        let kb = KnowledgeBase::load(&[]).unwrap();
        kb.signatures.par_iter().step_by(8).filter(|it| it.only_for.is_none()).for_each(|signature| {
            for case in cases::read(signature.cases.as_ref().unwrap()).unwrap() {
                let bundle = ingest(&kb, &case).unwrap();
                let report = diagnose(&bundle, &kb, &Cancel::default()).unwrap().clusters.remove(0);
                let world = World::new(&bundle.clusters[0]);
                let engine = Engine::new(&kb, &world);
                let trial = Trial::run(&engine, signature, &rivals(&engine, signature));
                assert_eq!(trial.findings, report.findings, "{}: {}", signature.id, case.name);
                assert_eq!(trial.outcome, report.outcomes[&signature.id], "{}: {}", signature.id, case.name);
            }
        });
    }
}
