//! Finds the messages beyond a match's own evidence that may say why: events, statuses, and the logs of pods.

use std::cmp::Reverse;
use std::sync::OnceLock;

use chrono::TimeDelta;
use foldhash::{HashMap, HashSet};

use crate::engine::{Engine, Match, Sighting, quote_value};
use crate::expr::{Context, Expression, Value, log_label, object_or_missing, quote_sample};
use crate::index::{Kind, LONGEST_RETRY, Log};
use crate::kb::Worth;
use crate::logs::{Level, Line, Origin, Sample, parse_line, template_of};
use crate::model::{Evidence, Subject};

/// How long before its end an error in a crashed run can still be why.
const LAST_MOMENTS: TimeDelta = TimeDelta::minutes(15);
const LEAST_REPEATS: u64 = 2;
const MOST_MESSAGES: usize = 24;
const LONG_LINE: usize = 240;
const MOST_PODS: usize = 40;

pub struct Witnesses<'e, 'a> {
    engine: &'e Engine<'a>,
    /// For each log, the errors that it repeats up to the gather.
    repeated: Vec<OnceLock<Vec<Sighting>>>,
    /// The same errors of all logs, by the words in them.
    by_word: OnceLock<HashMap<String, Vec<(usize, usize)>>>,
}

impl<'e, 'a> Witnesses<'e, 'a> {
    pub fn new(engine: &'e Engine<'a>) -> Self {
        let repeated = engine.world.cluster.logs().iter().map(|_| OnceLock::new()).collect();
        Self { engine, repeated, by_word: OnceLock::new() }
    }

    /// What the object itself has said: its events and status, and for a pod the end of its log. The best comes first.
    pub fn own(&self, found: &Match<'a>) -> Vec<Sighting> {
        let subject = &found.subjects[0];
        let said = self.ask(subject, |witness| witness.says.as_ref());
        let quotes = said.iter().filter_map(quote_value).take(MOST_MESSAGES);
        let mut sightings: Vec<_> = quotes.filter_map(|quote| self.engine.sighting(quote)).collect();
        let logs = self.logs_of(subject).map(|(_, log)| log);
        for log in logs.filter(|log| found.evidence.iter().any(|piece| piece.path == log.path)) {
            sightings.extend(self.last_errors(log));
        }
        // The line that gives the reason is longer than those that sum up.
        sightings.sort_by_key(|it| Reverse((it.worth, it.evidence.text.len().min(LONG_LINE))));
        sightings
    }

    /// What the programs that look after the object keep logging. The best comes first.
    pub fn others(&self, found: &Match<'a>, complaint: &str) -> Vec<Sighting> {
        let subject = &found.subjects[0];
        let pods = self.ask(subject, |witness| witness.logs.as_ref());
        let pods: Vec<_> = pods.iter().filter_map(Value::subject).take(MOST_PODS).collect();
        let logged = pods.iter().flat_map(|pod| self.logs_of(pod)).flat_map(|(at, _)| self.repeated_in(at));
        let journals: Vec<_> =
            pods.iter().filter(|it| it.kind == "Node").flat_map(|node| self.in_journals(node)).collect();
        let topics: HashSet<String> = words(complaint).into_iter().filter(|word| word.len() > 4).collect();
        let shared = |it: &Sighting| words(&it.evidence.text).intersection(&topics).count().min(3);
        let mut ranked: Vec<_> = logged.chain(&journals).map(|it| (shared(it), it)).collect();
        ranked.extend(self.naming(subject).map(|it| (3, it)));
        ranked.sort_by_key(|(shared, it)| Reverse((*shared + 2 * it.worth as usize, it.evidence.count)));
        ranked.into_iter().take(MOST_MESSAGES).map(|(_, it)| it.clone()).collect()
    }

    /// What cannot be worked out adds nothing.
    fn ask(&self, subject: &Subject, part: fn(&crate::kb::Witness) -> Option<&Expression>) -> Vec<Value<'a>> {
        let (context, this) = (Context::new(self.engine.world), object_or_missing(self.engine.world, subject.clone()));
        let witnesses = self.engine.kb.relations.witnesses.iter().filter(|witness| witness.is_for(subject));
        let mut values = Vec::new();
        for expression in witnesses.filter_map(part) {
            expression.evaluate(context.renew(), &this, &[]).unwrap_or_default().flatten_into(&mut values);
        }
        values
    }

    /// Each with its position among the cluster's logs.
    fn logs_of(&self, pod: &Subject) -> impl Iterator<Item = (usize, &'a Log)> + use<'a> {
        let cluster = self.engine.world.cluster;
        let namespace = pod.namespace.as_deref().filter(|_| pod.kind == "Pod");
        let logs = namespace.map_or(&[][..], |namespace| cluster.logs_of(namespace, &pod.name));
        logs.iter().filter(|log| !log.rotated).filter_map(|log| Some((cluster.logs().element_offset(log)?, log)))
    }

    /// The errors just before a log ends, the latest first.
    fn last_errors(&self, log: &Log) -> Vec<Sighting> {
        let digest = &log.digest;
        let is_late = |line: &&Line| digest.last.zip(line.time).is_none_or(|(end, at)| end.since(at) <= LAST_MOMENTS);
        let earlier = digest.errors.iter().rev().map(|error| &error.last).take(3);
        let lines = digest.tail.iter().rev().chain(earlier).filter(is_late);
        lines.filter_map(|line| self.in_line(log, line, None)).collect()
    }

    fn repeated_in(&self, position: usize) -> &[Sighting] {
        self.repeated[position].get_or_init(|| {
            let log = &self.engine.world.cluster.logs()[position];
            if log.container().is_none() || log.previous {
                return Vec::new();
            }
            let digest = &log.digest;
            let mut counted: HashMap<String, (&Line, u64)> = HashMap::default();
            // Some programs log their errors as information, and of those only the last lines are kept.
            for line in &digest.tail {
                let entry = counted.entry(template_of(&line.text)).or_insert((line, 0));
                *entry = (line, entry.1 + 1);
            }
            counted.extend(digest.errors.iter().map(|error| (error.template.clone(), (&error.last, error.count))));
            let mut lines: Vec<_> = counted.into_values().collect();
            lines.retain(|(line, count)| self.goes_on(line, *count));
            lines.sort_by_key(|(line, _)| Reverse(line.number));
            lines.into_iter().filter_map(|(line, count)| self.in_line(log, line, Some(count))).collect()
        })
    }

    fn goes_on(&self, last: &Line, count: u64) -> bool {
        let now = self.engine.world.cluster.facts().start();
        count >= LEAST_REPEATS && now.zip(last.time).is_none_or(|(now, at)| now.since(at) <= LONGEST_RETRY)
    }

    /// The known errors that a node keeps logging. Its journals are too full of others for those to tell anything.
    fn in_journals(&self, node: &Subject) -> Vec<Sighting> {
        let cluster = self.engine.world.cluster;
        let is_it = |host: &String| cluster.node_for_host(host).is_some_and(|it| it.name() == node.name);
        let mut sightings = Vec::new();
        for log in cluster.logs() {
            let Origin::Journal { node: only, .. } = &log.origin else { continue };
            let its = log.digest.errors.iter().filter(|error| error.host.as_ref().or(only.as_ref()).is_some_and(is_it));
            let going = its.filter(|error| self.goes_on(&error.last, error.count));
            sightings.extend(going.filter_map(|error| self.in_line(log, &error.last, Some(error.count))));
        }
        sightings.retain(|it| it.worth == Worth::Known);
        sightings
    }

    fn in_line(&self, log: &Log, line: &Line, count: Option<u64>) -> Option<Sighting> {
        let is_frame = line.text.starts_with([' ', '\t']);
        let before = log.digest.tail.iter().filter(|above| above.number + 1 == line.number);
        let sample =
            Sample { line: line.clone(), before: before.map(|it| it.text.clone()).collect(), ..Sample::default() };
        let quote = Evidence { count, ..quote_sample(log, &sample, log_label(log)) };
        let sighting = self.engine.sighting(quote).filter(|it| !is_frame && it.worth >= Worth::Vague)?;
        let is_informal = parse_line(line.text.as_bytes()).level.is_some_and(|level| level < Level::Warning);
        let says_error = line.text.to_ascii_lowercase().contains("err");
        (!is_informal || sighting.worth != Worth::Unfamiliar || says_error).then_some(sighting)
    }

    /// The repeated errors that name a custom resource. Its controller can run anywhere.
    fn naming(&self, subject: &Subject) -> impl Iterator<Item = &Sighting> {
        let cluster = self.engine.world.cluster;
        let is_custom = !cluster.is_built_in(&Kind { group: subject.group.clone(), kind: subject.kind.clone() });
        let index = || {
            let mut index = HashMap::<String, Vec<_>>::default();
            for log in 0..cluster.logs().len() {
                for (at, sighting) in self.repeated_in(log).iter().enumerate() {
                    names(&sighting.evidence.text)
                        .into_iter()
                        .for_each(|it| index.entry(it).or_default().push((log, at)));
                }
            }
            index
        };
        let places = is_custom.then(|| self.by_word.get_or_init(index).get(&subject.name)).flatten();
        let kind = subject.kind.to_ascii_lowercase();
        let sightings = places.into_iter().flatten().map(|&(log, at)| &self.repeated_in(log)[at]);
        sightings.filter(move |it| it.evidence.text.to_ascii_lowercase().contains(&kind)).take(MOST_MESSAGES)
    }
}

fn names(text: &str) -> HashSet<String> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !"-.".contains(c)).map(str::to_owned).collect()
}

/// In lower case, with `CamelCase` taken apart.
fn words(text: &str) -> HashSet<String> {
    let runs = text.split(|c: char| !c.is_ascii_alphabetic());
    runs.flat_map(crate::secrets::pattern::parts).map(str::to_ascii_lowercase).collect()
}
