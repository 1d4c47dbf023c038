//! Describes each row that matched: its subjects, evidence, severity, confidence and words.

use std::collections::{HashMap, HashSet};

use super::clauses::{Proof, Row, Run};
use super::errors::Error;
use super::excuses::is_in_time;
use crate::expr::{Expression, Halt, Read, Source, Template, Value, is_condition, quote_node, quote_object};
use crate::index::{CoverageState, Object, ObjectId};
use crate::kb::{Command, Signature};
use crate::model::{Class, Confidence, Evidence, EvidenceSource, Reference, Severity, Subject, Workaround};
use crate::time::{Age, Timestamp, describe_duration};

/// A match with more subjects than this does not repeat those that its finding has already.
const MANY_SUBJECTS: usize = 16;

/// One way in which a signature holds. Matches with the same `group` become one finding.
#[derive(Clone)]
pub struct Match<'a> {
    pub signature: &'a Signature,
    /// Its place among the rows of its signature.
    pub row: usize,
    /// Never empty.
    pub subjects: Vec<Subject>,
    pub group: String,
    pub workload: String,
    pub title: String,
    pub cause: String,
    /// The error that says most of why. `causal` adds it.
    pub error: Option<Error<'a>>,
    /// With every command, also those that the finding will withhold.
    pub workaround: Option<Workaround>,
    /// Whether its changes must not be made together with another match's.
    pub one_at_a_time: bool,
    pub fix: Option<String>,
    pub fixed_in: Vec<String>,
    pub fixed_in_inferred: Vec<String>,
    pub nearest_fix: Option<String>,
    pub refs: Vec<Reference>,
    pub evidence: Vec<Evidence>,
    pub since: Option<Timestamp>,
    pub age: Age,
    pub severity: Severity,
    /// The operation that makes it `info`, as a clause, and how severe it would be without.
    pub excused: Option<(String, Severity)>,
    /// Whether it is `info` because it has stopped recurring.
    pub is_past: bool,
    /// It began before the window in question and has lasted since, so it counts only as a cause.
    pub is_from_before: bool,
    /// For the update to `cluster.target`: critical if it would stop that, a warning if it puts it at risk.
    pub for_update: Option<Severity>,
    pub confidence: Confidence,
    pub caveats: Vec<String>,
    /// How much pasted text it matched, if that is what it rests on.
    pub pasted_characters: Option<usize>,
}

impl Match<'_> {
    /// Whether it can be the cause of something that is broken now.
    pub fn can_be_a_cause(&self) -> bool {
        self.severity > Severity::Info || self.signature.harmless_alone
    }

    /// The start of each text that it quotes from the bundle.
    pub fn quoted(&self) -> impl Iterator<Item = &str> {
        const LONGEST: usize = 20_000;
        let quotations = self.evidence.iter().filter(|piece| piece.line.is_some());
        quotations.map(|piece| &piece.text[..piece.text.floor_char_boundary(LONGEST)])
    }

    /// A bug that merely fits must not take the place of the general finding, which is sure.
    pub fn is_only_a_guess(&self) -> bool {
        self.signature.class == Class::Bug
            && self.confidence == Confidence::Possible
            && self.pasted_characters.is_none()
    }

    /// Takes back its excuse.
    pub fn blame(&mut self) {
        if let Some((_, severity)) = self.excused.take() {
            self.severity = severity;
        }
    }
}

pub fn describe<'a>(run: &Run<'_, 'a>, rows: Vec<Row<'a>>) -> Result<Vec<Match<'a>>, Halt> {
    let mut named = HashMap::new();
    let mut matches =
        rows.iter().map(|row| Described { run, row }.to_match(&mut named)).collect::<Result<Vec<_>, _>>()?;
    matches.iter_mut().enumerate().for_each(|(row, found)| found.row = row);
    let window = run.context.world.window;
    if !window.is_open() {
        let mut is_dated = rows.iter().map(rests_on_a_record);
        let gathered = run.context.world.cluster.facts().end();
        matches.retain_mut(|found| {
            let is_within = is_dated.next() == Some(true) || window.holds(found.since);
            found.is_from_before = !is_within;
            is_within || (found.since.is_some() && window.overlaps(found.since, gathered))
        });
    }
    if run.signature.at_least > 1 {
        let mut workloads = HashMap::<String, HashSet<String>>::new();
        matches.iter().for_each(|m| _ = workloads.entry(m.group.clone()).or_default().insert(m.workload.clone()));
        matches.retain(|found| workloads[&found.group].len() >= run.signature.at_least);
    }
    Ok(matches)
}

/// Whether a log line or an event bears the row out. Those are chosen by the window before any clause sees them.
fn rests_on_a_record(row: &Row<'_>) -> bool {
    let mut quotes = row.proofs.iter().filter_map(|proof| proof.quote.as_deref());
    quotes.any(|it| {
        it.time.is_some() && matches!(it.source, EvidenceSource::Log | EvidenceSource::Event | EvidenceSource::Text)
    })
}

struct Described<'r, 'e, 'a> {
    run: &'r Run<'e, 'a>,
    row: &'r Row<'a>,
}

impl<'a> Described<'_, '_, 'a> {
    /// `named` has the objects that earlier matches of each group have named.
    fn to_match(&self, named: &mut HashMap<String, foldhash::HashSet<ObjectId>>) -> Result<Match<'a>, Halt> {
        let (signature, engine) = (self.run.signature, self.run.engine);
        let mut objects = Vec::new();
        for expression in &signature.subjects {
            self.value(expression)?.flatten_into(&mut objects);
        }
        objects.retain(|object| matches!(object, Value::Object(_)) || object.subject().is_some());
        if objects.is_empty() {
            objects.push(self.row.subject.clone());
        }
        let workload = match engine.kb.workload.evaluate(&self.run.context, &objects[0], &[]) {
            Err(Halt::OutOfSteps) => return Err(Halt::OutOfSteps),
            workload => workload.unwrap_or_default().to_string(),
        };
        let is_shown = |group: &&'a Template| !group.is_unshown(&self.run.context, &self.this(), &self.row.values);
        let group =
            signature.group_by.as_ref().filter(is_shown).map_or(Ok(workload.clone()), |group| self.prose(group))?;
        if objects.len() > MANY_SUBJECTS {
            let (named, first) = (named.entry(group.clone()).or_default(), objects.remove(0));
            objects.retain(|value| !matches!(value, Value::Object(object) if !named.insert(object.id())));
            objects.insert(0, first);
        }
        let mut subjects: Vec<Subject> = objects.iter().filter_map(Value::subject).collect();
        if subjects.is_empty() {
            subjects.push(Subject {
                group: String::new(),
                kind: "Cluster".into(),
                namespace: None,
                name: "cluster".into(),
            });
        }
        subjects.extend(self.row.pasted.as_ref().and_then(|pasted| pasted.within.clone()));
        let product = engine.product_of(signature);
        let merges = signature.exposure.describe_merges(self.run.installed().version().map(|version| version.stream));
        let fix: Vec<String> = merges.into_iter().chain(signature.fix.clone()).collect();
        let (fixed_in, fixed_in_inferred) = signature.exposure.release_names(product);
        let (workaround, one_at_a_time) = self.workaround()?;
        let mut found = Match {
            signature,
            row: 0,
            subjects,
            group,
            workload,
            title: super::title::of(signature, &self.run.context, &self.this(), &self.row.values)?,
            cause: self.prose(&signature.cause)?,
            error: None,
            workaround,
            one_at_a_time,
            fix: (!fix.is_empty()).then(|| fix.join(" ")),
            fixed_in,
            fixed_in_inferred,
            nearest_fix: self.run.installed().nearest_fix(signature, product),
            refs: signature.refs.iter().chain(&self.row.references).cloned().collect(),
            evidence: self.evidence(&objects)?,
            since: match &signature.since {
                Some(since) => self.value(since)?.as_time(),
                None => self.row.sighting.and_then(|sighting| sighting.first),
            },
            age: Age::Unknown,
            severity: signature.severity,
            excused: None,
            is_past: false,
            is_from_before: false,
            for_update: None,
            confidence: signature.confidence,
            caveats: Vec::new(),
            pasted_characters: self.row.pasted.as_ref().map(|pasted| pasted.characters),
        };
        if found.evidence.is_empty() {
            return Err(Halt::Error("it matched without reading anything that could be quoted; add `show`".into()));
        }
        found.age = found.since.map_or(Age::Unknown, |since| engine.age(since, &found.evidence[0].path));
        self.weigh_severity(&mut found, &objects)?;
        self.weigh_confidence(&mut found);
        found.for_update = self.weigh_for_update(&found)?;
        Ok(found)
    }

    /// The expression's value; null where the bundle cannot tell, since the match itself is not in doubt.
    fn value(&self, expression: &'a Expression) -> Result<Value<'a>, Halt> {
        match expression.evaluate(&self.run.context, &self.row.subject, &self.row.values) {
            Err(Halt::Unknown(_)) => Ok(Value::Null),
            Err(Halt::Error(_)) if self.row.pasted.is_some() => Ok(Value::Null),
            Err(Halt::Error(message)) => Err(Halt::Error(format!("`{}`: {message}", expression.source()))),
            other => other,
        }
    }

    fn holds(&self, condition: Option<&'a Expression>) -> Result<bool, Halt> {
        let condition = condition.filter(|_| self.row.pasted.is_none());
        condition.map_or(Ok(false), |condition| self.value(condition)?.as_condition())
    }

    /// Pasted text is no object, so templates must not take its name for one's.
    fn this(&self) -> Value<'a> {
        if self.row.pasted.is_some() { Value::Null } else { self.row.subject.clone() }
    }

    fn prose(&self, template: &'a Template) -> Result<String, Halt> {
        template.prose(&self.run.context, &self.this(), &self.row.values)
    }

    fn workaround(&self) -> Result<(Option<Workaround>, bool), Halt> {
        let Some(advice) = &self.run.signature.workaround else { return Ok((None, false)) };
        let commands =
            advice.commands.iter().map(|command| command.command(&self.run.context, &self.this(), &self.row.values));
        let filled = commands.collect::<Result<Vec<_>, _>>()?;
        let unfilled = filled.iter().flat_map(|command| &command.placeholders);
        let commands: Vec<_> = filled.iter().flat_map(|it| Command::read(&it.text, &advice.read_only)).collect();
        let workaround = Workaround {
            text: self.prose(&advice.text)?,
            placeholders: advice.fill_in.iter().chain(unfilled).cloned().collect(),
            effects: commands.iter().map(|command| command.effect).collect(),
            withheld: self.run.engine.objections(&commands, &advice.despite),
            commands: commands.iter().map(|command| command.text.clone()).collect(),
            risk: advice.risk.as_ref().map(|risk| self.prose(risk)).transpose()?,
            untested: advice.untested,
        };
        Ok((Some(workaround), self.run.engine.go_one_at_a_time(&commands)))
    }

    fn evidence(&self, subjects: &[Value<'a>]) -> Result<Vec<Evidence>, Halt> {
        const MOST: usize = 6;
        let mut evidence = Vec::new();
        for expression in &self.run.signature.show {
            self.run.context.take_reads();
            let (value, mut shown) = (self.value(expression)?, Vec::new());
            let last_read = self.run.context.take_reads().pop();
            value.flatten_into(&mut shown);
            evidence.extend(shown.iter().take(MOST).filter_map(|value| match value {
                Value::Record(_) | Value::Node(..) | Value::Object(_) => quote_value(value),
                _ => last_read.as_ref()?.quote(),
            }));
        }
        evidence.extend(self.row.proofs.iter().flat_map(quote_proof));
        if evidence.is_empty() {
            evidence.extend(subjects.iter().take(1).filter_map(quote_value));
        }
        let mut seen = HashSet::new();
        evidence.retain(|piece| seen.insert((piece.path.clone(), piece.line, piece.text.clone())));
        evidence.truncate(MOST);
        Ok(evidence)
    }

    fn weigh_severity(&self, found: &mut Match<'a>, subjects: &[Value<'a>]) -> Result<(), Halt> {
        let signature = self.run.signature;
        if self.holds(signature.critical_if.as_ref())? {
            found.severity = Severity::Critical;
        }
        if self.holds(signature.info_if.as_ref())? {
            found.severity = Severity::Info;
        }
        // That a fault has ended since, or what is under way now, says nothing of the window.
        if found.severity == Severity::Info || !self.run.context.world.window.is_open() {
            return Ok(());
        }
        let quiet_for = self.row.sighting.and_then(|sighting| sighting.quiet_for);
        if let Some(quiet) = quiet_for.filter(|quiet| *quiet > signature.fresh) {
            found.severity = Severity::Info;
            found.is_past = true;
            found.caveats.push(format!("It has not recurred for {}.", describe_duration(quiet)));
        } else if let Some(says) = self.excuse(found.age, subjects) {
            found.excused = Some((says, std::mem::replace(&mut found.severity, Severity::Info)));
        }
        Ok(())
    }

    /// What is over bears on no update, and what may pass by itself or is only a guess blocks none.
    fn weigh_for_update(&self, found: &Match<'a>) -> Result<Option<Severity>, Halt> {
        let signature = self.run.signature;
        let blocks = self.holds(signature.blocks_update.as_ref())?;
        let is_sure = found.excused.is_none() && found.confidence > Confidence::Possible;
        let bears = !found.is_past && (blocks || self.holds(signature.risks_update.as_ref())?);
        Ok(bears.then_some(if blocks && is_sure { Severity::Critical } else { Severity::Warning }))
    }

    /// Why waiting may be all that it takes, as a clause.
    fn excuse(&self, age: Age, subjects: &[Value<'a>]) -> Option<String> {
        let signature = self.run.signature;
        if signature.during.is_empty() {
            return is_in_time(age, signature.grace?, false).then(|| "it has only just begun".into());
        }
        let found = [&self.row.subject].into_iter().chain(subjects).chain(&self.row.values);
        let objects: Vec<&Object> =
            found.filter_map(|value| if let Value::Object(object) = value { Some(*object) } else { None }).collect();
        let mut excuses = self.run.engine.excuses(&self.run.excusing, &signature.during, &objects);
        let excuse = excuses
            .find(|it| it.is_timed || signature.grace.is_none_or(|grace| is_in_time(age, grace, it.is_advancing)));
        excuse.map(|excuse| excuse.says)
    }

    fn weigh_confidence(&self, found: &mut Match<'a>) {
        let signature = self.run.signature;
        let by_version = self.run.installed().ceiling(signature, self.run.engine.product_of(signature));
        let by_absence = self.row.proofs.iter().flat_map(|proof| &*proof.reads).find_map(|read| match read {
            Read::Absence(absence) if absence.1.state < CoverageState::Proven => {
                Some((Confidence::Likely, format!("That {} is missing is inferred: {}.", absence.0, absence.1.reason)))
            }
            _ => None,
        });
        let by_text = self.row.pasted.as_ref().map(|pasted| match pasted.skipped_clauses {
            true => (
                Confidence::Possible,
                "Only pasted text was seen, so the rest of the signature could not be checked.".into(),
            ),
            false => (
                signature.confidence_if_pasted.min(Confidence::Likely),
                "Only pasted text was seen, which does not show where the message came from.".into(),
            ),
        });
        for (ceiling, caveat) in by_text.into_iter().chain(by_version).chain(by_absence) {
            found.confidence = found.confidence.min(ceiling);
            found.caveats.push(caveat);
        }
    }
}

pub fn quote_value(value: &Value<'_>) -> Option<Evidence> {
    match value {
        Value::Record(record) => record.quote.clone(),
        Value::Node(node, source) => {
            let reason = ["reason", "type"].into_iter().find_map(|key| node.get(key)).filter(|_| is_condition(*node));
            Some(quote_node(reason.unwrap_or(*node), *node, *source))
        }
        Value::Object(object) => Some(quote_object(object)),
        _ => None,
    }
}

/// The few things that best show why a clause held.
fn quote_proof(proof: &Proof<'_>) -> Vec<Evidence> {
    let is_own = |source: &Source<'_>| match (source, &proof.value) {
        (Source::Object(read), Value::Object(found)) => read.id() == found.id(),
        _ => true,
    };
    let weight = |read: &Read<'_>| match read {
        Read::Absence(_) => 0,
        Read::Field { parent, source, .. } => 1 + u8::from(!is_condition(*parent)) + 2 * u8::from(!is_own(source)),
        Read::Record(_) => 2,
    };
    let mut reads: Vec<&Read<'_>> =
        proof.reads.iter().filter(|read| proof.quote.is_none() || weight(read) == 0).collect();
    reads.sort_by_key(|read| weight(read));
    let mut quotes: Vec<Evidence> = proof.quote.as_deref().cloned().into_iter().collect();
    let most = if reads.first().is_some_and(|read| weight(read) == 1) { 1 } else { 2 };
    quotes.extend(reads.into_iter().filter_map(Read::quote).take(most));
    if quotes.is_empty() {
        quotes.extend(quote_value(&proof.value));
    }
    quotes
}
