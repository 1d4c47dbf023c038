//! Gathers what is wrong in a bundle, as the texts to look for among tickets.

use std::collections::HashSet;

use crate::engine::{Engine, message_in};
use crate::kb::Worth;
use crate::logs::message_of_line;
use crate::model::{ClusterReport, Evidence, EvidenceSource, Finding, Severity, UnknownError, Verdict};
use crate::tickets::passages_of;

/// A symptom's error is shared by all of its possible causes, so it has to be that much more alike.
const OF_A_SYMPTOM: f64 = 0.6;
const MOST_CLUES: usize = 24;
const MOST_PROBLEMS: usize = 50;

/// A root finding, or else an unknown error that belongs to none.
pub struct Problem<'r> {
    pub root: Option<&'r Finding>,
    pub clues: Vec<Clue<'r>>,
}

pub struct Clue<'r> {
    /// Masked.
    pub passage: String,
    pub weight: f64,
    pub unknown_error: Option<&'r UnknownError>,
}

pub fn problems<'r>(engine: &Engine<'_>, report: &'r ClusterReport) -> Vec<Problem<'r>> {
    let mut problems = Vec::new();
    // Each root is followed by its symptoms.
    let chains = report.findings.chunk_by(|_, next| next.caused_by.is_some());
    for chain in chains.filter(|chain| chain[0].severity > Severity::Info).take(MOST_PROBLEMS) {
        let (root, mut clues) = (&chain[0], Clues::new(engine));
        clues.of_finding(root, 1.0);
        let own = report.unknown_errors.iter().filter(|error| error.incident.as_ref() == Some(&root.id));
        own.for_each(|error| clues.of_unknown(error));
        chain[1..].iter().take(MOST_CLUES).for_each(|symptom| clues.of_finding(symptom, OF_A_SYMPTOM));
        problems.push(Problem { root: Some(root), clues: clues.all });
    }
    // What a healthy cluster logs is everyday noise.
    for error in report.unknown_errors.iter().filter(|it| it.incident.is_none() && report.verdict != Verdict::Healthy) {
        let mut clues = Clues::new(engine);
        clues.of_unknown(error);
        problems.push(Problem { root: None, clues: clues.all });
    }
    problems
}

struct Clues<'r, 'e, 'a> {
    engine: &'e Engine<'a>,
    all: Vec<Clue<'r>>,
    seen: HashSet<String>,
}

impl<'r, 'e, 'a> Clues<'r, 'e, 'a> {
    fn new(engine: &'e Engine<'a>) -> Self {
        Self { engine, all: Vec::new(), seen: HashSet::new() }
    }

    fn of_unknown(&mut self, error: &'r UnknownError) {
        self.add(&message_of_line(&self.engine.mask(&error.example.text)), Worth::Plain, 1.0, Some(error));
    }

    fn of_finding(&mut self, finding: &Finding, weight: f64) {
        // A signature that knows the fault quotes the decisive text, also where that has no word such as "failed".
        let least = if finding.class == crate::model::Class::Symptom { Worth::Vague } else { Worth::Plain };
        for evidence in &finding.evidence {
            if let Some(message) = message_in(evidence, &self.engine.mask(&evidence.text)) {
                self.add(&message, least, weight, None);
            }
        }
        finding.error.iter().for_each(|error| self.add(&self.engine.mask(&error.text), Worth::Plain, weight, None));
        finding.evidence.iter().take(2).for_each(|evidence| self.last_words(evidence, weight));
    }

    /// Where a log's end is quoted, the reason often stands a few lines above it.
    fn last_words(&mut self, evidence: &Evidence, weight: f64) {
        let logs = self.engine.world.cluster.logs().iter().filter(|_| evidence.source == EvidenceSource::Log);
        for tail in logs.filter(|log| log.path == evidence.path).map(|log| &log.digest.tail) {
            if tail.iter().any(|line| Some(line.number) == evidence.line) {
                let text = tail.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
                self.engine
                    .mask(&text)
                    .lines()
                    .rev()
                    .for_each(|line| self.add(&message_of_line(line), Worth::Vague, weight, None));
            }
        }
    }

    fn add(&mut self, message: &str, least: Worth, weight: f64, unknown_error: Option<&'r UnknownError>) {
        for passage in passages_of(message).into_iter().rev() {
            if self.all.len() < MOST_CLUES
                && self.seen.insert(passage.clone())
                && self.engine.kb.glossary.read(&passage).worth >= least
            {
                self.all.push(Clue { passage, weight, unknown_error });
            }
        }
    }
}
