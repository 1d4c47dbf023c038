//! What each kind of clause can find in a cluster, before its condition is tried.

use std::collections::BTreeMap;
use std::rc::Rc;

use chrono::TimeDelta;
use foldhash::HashMap;

use super::clauses::Run;
use super::gathered::exact;
use super::texts::{USUAL_FIELDS, is_within, panic_text};
use crate::document::Node;
use crate::expr::{
    Source, Value, event_record, object_or_missing, pod_log_label, quote_file, quote_node, quote_sample,
};
use crate::index::{Alert, Event, File, Kind, Log, Object, times_recorded};
use crate::kb::{CONDITION_SLOT, Clause, MESSAGE_SLOT, Search};
use crate::logs::{Bucket, Found, Hit, Origin, Sample, message_of_line};
use crate::model::{Evidence, EvidenceSource, Reference, Subject};
use crate::text::glob_matches;
use crate::time::Timestamp;

type Captures = [(String, String)];

#[derive(Clone, Default)]
pub struct Candidate<'a> {
    pub value: Value<'a>,
    /// The object that it is about.
    pub subject: Value<'a>,
    pub namespace: &'a str,
    pub name: &'a str,
    pub container: &'a str,
    /// Values that must agree with any that the row already has.
    pub captures: Vec<(usize, Value<'a>)>,
    /// Values that replace those that the row has.
    pub settings: Vec<(usize, Value<'a>)>,
    pub quote: Option<Rc<Evidence>>,
    pub sighting: Option<Sighting>,
    pub reference: Option<Reference>,
}

/// When something was seen.
#[derive(Clone, Copy, Default)]
pub struct Sighting {
    pub first: Option<Timestamp>,
    /// How long its source has gone on without repeating it. None for a state that still holds.
    pub quiet_for: Option<TimeDelta>,
}

pub fn fits(globs: &[String], text: &str) -> bool {
    globs.is_empty() || globs.iter().any(|glob| glob_matches(glob, text))
}

/// The events with one reason and the same captured values about one object.
struct Repeats<'t, 'a> {
    latest: &'a Event,
    /// The words of the latest one that matched.
    mark: Option<&'a str>,
    captures: &'t Captures,
    all: Vec<&'a Event>,
}

impl<'a> Run<'_, 'a> {
    /// All that the clause finds anywhere in the cluster.
    pub fn candidates(&self, clause: &Clause) -> Vec<Candidate<'a>> {
        match &clause.search {
            Search::Objects { kinds, conditions, fields } if !clause.patterns.is_empty() => {
                self.objects_saying(clause, kinds, conditions, fields)
            }
            Search::Objects { kinds, conditions, .. } => self.objects(clause, kinds, conditions).collect(),
            Search::Events { kinds, reasons } => self.events(clause, kinds, reasons),
            Search::Logs { .. } => self.log_lines(clause),
            Search::Panics { units, .. } => self.panics(clause, units),
            Search::Alerts(names) => self.alerts(names),
            Search::File(glob) => self.files(clause, glob),
            Search::Repeats(families) => self.repeated_errors(clause, families),
            Search::PastedError => self.pasted_error().into_iter().collect(),
            _ => Vec::new(),
        }
    }

    /// The objects of these kinds: each once, or once for each of its conditions that is one of these.
    pub fn objects<'c>(
        &self,
        clause: &Clause,
        kinds: &[Kind],
        conditions: &'c [(String, Option<String>)],
    ) -> impl Iterator<Item = Candidate<'a>> + use<'a, 'c> {
        let cluster = self.context.world.cluster;
        let kinds: Vec<&Kind> = match kinds.is_empty() {
            true => cluster.kinds().filter(|kind| !cluster.is_built_in(kind)).collect(),
            false => kinds.iter().collect(),
        };
        let (names, namespaces) = (clause.name.fixed(), clause.namespace.fixed());
        let of_kind = |kind| match exact(&namespaces) {
            Some(namespace) => cluster.in_namespace(kind, namespace),
            None => cluster.of_kind(kind),
        };
        let objects = Vec::from_iter(kinds.into_iter().map(of_kind)).into_iter().flatten();
        let objects = objects.filter(move |it| fits(&namespaces, it.namespace()) && fits(&names, it.name()));
        objects.flat_map(move |object| {
            let may_have =
                !conditions.is_empty() && (cluster.is_built_in(object.kind()) || object.has_word("conditions"));
            let by_condition = if may_have { with_conditions(object, conditions) } else { Vec::new() };
            conditions.is_empty().then(|| plain(object)).into_iter().chain(by_condition)
        })
    }

    fn pasted_error(&self) -> Option<Candidate<'a>> {
        // Beside a gather, the cluster's own state says what is wrong.
        if self.context.world.cluster.facts().span.as_ref().is_some_and(|span| span.is_certain()) {
            return None;
        }
        let error = self.engine.unwrap_error(self.engine.pasted_errors().first()?.clone())?;
        let subject = Subject { kind: "Text".into(), name: error.evidence.path.clone(), ..Subject::default() };
        let family = error.family.map(|family| family.id.as_str());
        let fields = [("text", error.text.innermost.as_str().into()), ("family", family.into())];
        Some(Candidate {
            value: Value::record(fields, None),
            subject: Value::Missing(Rc::new(subject)),
            quote: Some(Rc::new(error.evidence)),
            ..Candidate::default()
        })
    }

    pub fn captured(&self, captures: &Captures) -> Vec<(usize, Value<'a>)> {
        captures.iter().filter_map(|(name, text)| Some((self.signature.slot(name)?, text.as_str().into()))).collect()
    }

    fn objects_saying(
        &self,
        clause: &Clause,
        kinds: &[Kind],
        conditions: &[(String, Option<String>)],
        fields: &[String],
    ) -> Vec<Candidate<'a>> {
        let mut found = BTreeMap::new();
        for wording in self.engine.texts.objects.of(self.signature.patterns_of(clause)) {
            let (object, parent) = (wording.object, wording.parent);
            let is_kind = if kinds.is_empty() {
                !self.context.world.cluster.is_built_in(object.kind())
            } else {
                kinds.contains(object.kind())
            };
            let is_field = match fields.is_empty() {
                true => USUAL_FIELDS.iter().any(|field| is_within(&wording.field, field)),
                false => fields.iter().any(|field| is_within(&wording.field, field)),
            };
            if is_kind && is_field && (conditions.is_empty() || is_one_of(parent, conditions)) {
                found.entry((object.id(), wording.node.line(), &wording.found.captures)).or_insert_with(|| {
                    let text = wording.node.text().unwrap_or_default();
                    let mut candidate = in_condition(object, wording.node, parent);
                    let mark = text.get(wording.found.range.clone()).map(str::to_owned);
                    candidate.quote =
                        candidate.quote.map(|quote| Rc::new(Evidence { mark, ..Evidence::clone(&quote) }));
                    candidate.settings.push((MESSAGE_SLOT, Value::from(&*text)));
                    Candidate { captures: self.captured(&wording.found.captures), ..candidate }
                });
            }
        }
        found.into_values().collect()
    }

    fn events(&self, clause: &Clause, kinds: &[String], reasons: &[String]) -> Vec<Candidate<'a>> {
        let world = self.context.world;
        // A clause without wordings has no hits, and takes every event.
        let every = if clause.patterns.is_empty() { world.cluster.events() } else { &[] };
        let hits = self.engine.texts.events.of(self.signature.patterns_of(clause));
        let hits = hits.map(|(event, found)| (*event, event.message.get(found.range.clone()), &found.captures[..]));
        let sighted = every.iter().map(|event| (event, None, &[][..])).chain(hits);
        let (start, namespaces) = (self.window_start(clause), clause.namespace.fixed());
        let mut groups = HashMap::<_, Repeats<'_, 'a>>::default();
        for (event, mark, captures) in sighted {
            // Insights archives do not say what an event is about.
            let is_kind = || event.about.kind.is_empty() || fits(kinds, &event.about.kind);
            if fits(reasons, &event.reason)
                && is_kind()
                && world.is_in_window(event)
                && fits(&namespaces, event_namespace(event))
                && (start.is_none() || event.last >= start)
            {
                let key = (&event.source.namespace, &event.about, &event.reason, captures);
                let repeats = groups.entry(key).or_insert(Repeats { latest: event, mark, captures, all: Vec::new() });
                if event.last > repeats.latest.last {
                    (repeats.latest, repeats.mark) = (event, mark);
                }
                repeats.all.push(event);
            }
        }
        groups.retain(|_, Repeats { all, .. }| {
            all.sort_by_key(|event| (&event.source.path, event.line));
            all.dedup_by(|a, b| std::ptr::eq(*a, *b));
            times_recorded(all) >= clause.count
        });
        let candidate = |Repeats { latest, mark, captures, all }: Repeats<'_, 'a>| {
            let value = event_record(world, latest, mark, &all);
            let quiet_for =
                latest.last.map_or(TimeDelta::zero(), |last| self.engine.age(last, &latest.source.path).least());
            Candidate {
                subject: value.peek("object"),
                namespace: event_namespace(latest),
                name: &latest.about.name,
                captures: self.captured(captures),
                sighting: Some(Sighting { first: value.peek("first").as_time(), quiet_for: Some(quiet_for) }),
                ..quoted(value)
            }
        };
        BTreeMap::from_iter(groups).into_values().map(candidate).collect()
    }

    fn window_start(&self, clause: &Clause) -> Option<Timestamp> {
        let within = clause.within.filter(|_| self.context.world.window.is_open())?;
        Some(self.context.world.cluster.facts().start()?.plus(-within))
    }

    /// One candidate for each container or unit and each set of captured values, over all its log files.
    fn log_lines(&self, clause: &Clause) -> Vec<Candidate<'a>> {
        let mut groups = BTreeMap::<_, Vec<(&'a Log, &'a Hit)>>::new();
        for &(log, hit) in self.engine.texts.logs.of(self.signature.patterns_of(clause)) {
            if let Some(place) = self.place(log, hit.host.as_deref()) {
                groups.entry((place, &hit.captures)).or_default().push((log, hit));
            }
        }
        let start = self.window_start(clause);
        let candidate = |((place, captures), hits): ((Writer<'a>, &Vec<_>), Vec<(&'a Log, &'a Hit)>)| {
            let (log, latest) =
                *hits.iter().max_by_key(|(log, hit)| (hit.last.line.time, !log.previous, !log.rotated))?;
            let in_window = |start: Timestamp, bucket: &Bucket| bucket.end() > start;
            let buckets = hits.iter().flat_map(|(_, hit)| hit.buckets.iter());
            let buckets: Vec<_> = buckets.filter(|bucket| start.is_none_or(|start| in_window(start, bucket))).collect();
            let timed: u64 = buckets.iter().map(|bucket| bucket.count).sum();
            // Lines without times cannot be placed outside the window.
            let count = if start.is_some() && latest.last.line.time.is_some() {
                timed
            } else {
                hits.iter().map(|(_, hit)| hit.count).sum()
            };
            let first = hits.iter().filter_map(|(_, hit)| hit.first).min();
            let measures = [
                ("max", buckets.iter().map(|bucket| bucket.max).reduce(f64::max).into()),
                (
                    "mean",
                    (timed > 0).then(|| buckets.iter().map(|bucket| bucket.sum).sum::<f64>() / timed as f64).into(),
                ),
                ("peak", buckets.iter().map(|bucket| bucket.count.div_ceil(bucket.minutes.into())).max().into()),
                ("minutes", buckets.len().into()),
            ];
            (count >= clause.count.max(1)).then(|| Candidate {
                captures: self.captured(captures),
                ..self.logged(place, log, &latest.last, count, first, &measures)
            })
        };
        groups.into_iter().filter_map(candidate).collect()
    }

    fn repeated_errors(&self, clause: &Clause, families: &[String]) -> Vec<Candidate<'a>> {
        let mut candidates = Vec::new();
        for log in self.context.world.cluster.logs().iter().filter(|log| !log.previous && !log.rotated) {
            let Some(place) = log.container().and_then(|_| self.place(log, None)) else { continue };
            for error in log.digest.errors.iter().filter(|error| error.count >= clause.count) {
                let family = self.engine.kb.glossary.read(&message_of_line(&error.last.text)).family;
                if family.is_some_and(|family| fits(families, &family.id)) {
                    let sample = Sample { line: error.last.clone(), ..Sample::default() };
                    candidates.push(self.logged(place, log, &sample, error.count, error.first, &[]));
                }
            }
        }
        candidates
    }

    fn panics(&self, clause: &Clause, units: &[String]) -> Vec<Candidate<'a>> {
        const STACK_LINES: usize = 12;
        let patterns = self.signature.patterns_of(clause);
        let mut candidates = Vec::new();
        for (log, panic, found) in &self.engine.texts.panics {
            let wanted = patterns.clone().map(|pattern| found.iter().find(|found| found.pattern == pattern));
            let (Some(wanted), Some(place)) = (wanted.collect::<Option<Vec<_>>>(), self.place(log, None)) else {
                continue;
            };
            if units.is_empty() || (!place.unit.is_empty() && fits(units, place.unit)) {
                let after = panic.stack.iter().take(STACK_LINES).cloned().collect();
                let sample = Sample { line: panic.line.clone(), mark: None, before: Vec::new(), after };
                let stack = [("stack", panic_text(panic).into())];
                candidates.push(Candidate {
                    captures: wanted.iter().flat_map(|found| self.captured(&found.captures)).collect(),
                    ..self.logged(place, log, &sample, panic.count, panic.line.time, &stack)
                });
            }
        }
        candidates
    }

    /// None for text of unknown origin, which is weighed as pasted text instead.
    fn place(&self, log: &'a Log, host: Option<&'a str>) -> Option<Writer<'a>> {
        match &log.origin {
            Origin::Container { namespace, pod, container } => {
                Some(Writer { namespace, pod, container, unit: "", node: "" })
            }
            Origin::Journal { unit, node } => {
                let host = node.as_deref().or(host).unwrap_or_default();
                let node = self.context.world.cluster.node_for_host(host).map_or(host, Object::name);
                Some(Writer { namespace: "", pod: "", container: "", unit, node })
            }
            Origin::Unknown => None,
        }
    }

    fn logged(
        &self,
        place: Writer<'a>,
        log: &Log,
        sample: &Sample,
        count: u64,
        first: Option<Timestamp>,
        more: &[(&'static str, Value<'a>)],
    ) -> Candidate<'a> {
        let world = self.context.world;
        let object = |kind, namespace, name: &str| {
            Value::from(
                (!name.is_empty())
                    .then(|| object_or_missing(world, world.subject(&Kind::parse(kind), namespace, name))),
            )
        };
        let pod = object("Pod", place.namespace, place.pod);
        let node = match &pod {
            Value::Object(pod) => object("Node", "", &pod.root().text_at("spec.nodeName").unwrap_or_default()),
            _ => object("Node", "", place.node),
        };
        let label = match place.pod.is_empty() {
            true if !place.container.is_empty() => format!("Log of container {}", place.container),
            true if place.unit.is_empty() => format!("Journal of {}", place.node),
            true => format!("Journal of {} on {}", place.unit, place.node),
            false => pod_log_label(place.namespace, place.pod, place.container),
        };
        let fields = [
            ("pod", pod.clone()),
            ("node", node.clone()),
            ("namespace", place.namespace.into()),
            ("container", place.container.into()),
            ("unit", place.unit.into()),
            ("text", sample.line.text.as_str().into()),
            ("lastLine", log.digest.tail.last().map(|line| line.text.as_str()).into()),
            ("previous", log.previous.into()),
            ("count", count.into()),
            ("first", first.into()),
            ("last", sample.line.time.into()),
        ];
        let quote = Evidence { count: Some(count), ..quote_sample(log, sample, label) };
        // A log that ends on the error has not recovered from it, however long ago that was.
        let quiet_for = sample.line.time.map_or(TimeDelta::zero(), |last| match log.previous || log.rotated {
            true => self.engine.age(last, &log.path).least(),
            false => log.digest.last.map_or(TimeDelta::zero(), |end| end.since(last)),
        });
        Candidate {
            subject: if pod.is_null() { node } else { pod },
            namespace: place.namespace,
            name: place.pod,
            container: place.container,
            sighting: Some(Sighting { first, quiet_for: Some(quiet_for) }),
            ..quoted(Value::record(fields.into_iter().chain(more.iter().cloned()), Some(quote)))
        }
    }

    fn alerts(&self, names: &[String]) -> Vec<Candidate<'a>> {
        let alerts = self.context.world.cluster.alerts().unwrap_or_default().iter();
        let candidate = |alert: &'a Alert| {
            let map = |map: &'a BTreeMap<String, String>| {
                Value::record(map.iter().map(|(k, v)| (k.as_str(), v.as_str().into())), None)
            };
            let namespace = alert.labels.get("namespace");
            let subject = Subject {
                group: String::new(),
                kind: "Alert".into(),
                namespace: namespace.cloned(),
                name: alert.name.clone(),
            };
            let summary = ["description", "message", "summary"].iter().find_map(|key| alert.annotations.get(*key));
            let fields = [
                ("name", alert.name.as_str().into()),
                ("namespace", namespace.map(String::as_str).into()),
                ("severity", alert.labels.get("severity").map(String::as_str).into()),
                ("summary", summary.map(String::as_str).into()),
                ("labels", map(&alert.labels)),
                ("annotations", map(&alert.annotations)),
                ("since", alert.since.into()),
                ("harmless", self.engine.kb.tables.views.harmless_alerts.contains(&alert.name).into()),
            ];
            let quote = Evidence {
                path: alert.path.clone(),
                line: Some(alert.line.into()),
                text: alert.name.clone(),
                label: "Firing alert".into(),
                source: EvidenceSource::Alert,
                form: crate::model::EvidenceForm::Condensed,
                after: summary.cloned().into_iter().collect(),
                time: alert.since,
                ..Evidence::default()
            };
            let runbook = self.engine.kb.runbook(&alert.name);
            Candidate {
                subject: Value::Missing(Rc::new(subject)),
                namespace: namespace.map_or("", String::as_str),
                name: &alert.name,
                sighting: Some(Sighting { first: alert.since, quiet_for: None }),
                reference: runbook
                    .map(|url| Reference { id: format!("{} runbook", alert.name), url: Some(url.to_owned()) }),
                ..quoted(Value::record(fields, Some(quote)))
            }
        };
        alerts.filter(|alert| alert.firing && fits(names, &alert.name)).map(candidate).collect()
    }

    fn files(&self, clause: &Clause, glob: &str) -> Vec<Candidate<'a>> {
        if clause.patterns.is_empty() {
            let files = self.context.world.cluster.files().iter().filter(|file| glob_matches(glob, file.relative()));
            return files.map(|file| Candidate { value: Value::of_file(file), ..Candidate::default() }).collect();
        }
        const MOST: usize = 200;
        let hits = self.engine.texts.files.of(self.signature.patterns_of(clause));
        let candidate = |(file, found): &(&'a File, Found)| {
            let text = file.text();
            let position = text.get(..found.range.start)?.matches('\n').count();
            let line = text.lines().nth(position)?.to_owned();
            let mark = text.get(found.range.clone()).map(str::to_owned);
            Some(Candidate {
                value: Value::of_file(file),
                captures: self.captured(&found.captures),
                settings: vec![(MESSAGE_SLOT, line.as_str().into())],
                quote: Some(Rc::new(Evidence {
                    line: Some(position as u64 + 1),
                    text: line,
                    mark,
                    ..quote_file(file)
                })),
                ..Candidate::default()
            })
        };
        hits.filter(|(file, _)| glob_matches(glob, file.relative())).take(MOST).filter_map(candidate).collect()
    }
}

/// Whose log a line is from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Writer<'a> {
    namespace: &'a str,
    pod: &'a str,
    container: &'a str,
    unit: &'a str,
    node: &'a str,
}

fn event_namespace(event: &Event) -> &str {
    event.about.namespace.as_deref().unwrap_or(&event.source.namespace)
}

fn quoted(value: Value<'_>) -> Candidate<'_> {
    let quote = if let Value::Record(record) = &value { record.quote.clone().map(Rc::new) } else { None };
    Candidate { value, quote, ..Candidate::default() }
}

fn plain(object: &Object) -> Candidate<'_> {
    let (value, subject) = (Value::Object(object), Value::Object(object));
    Candidate { value, subject, namespace: object.namespace(), name: object.name(), ..Candidate::default() }
}

fn is_one_of(condition: Node<'_>, wanted: &[(String, Option<String>)]) -> bool {
    let Some(kind) = condition.text_at("type") else { return false };
    let has_status =
        |status: &String| condition.text_at("status").is_some_and(|text| text.eq_ignore_ascii_case(status));
    wanted.iter().any(|(glob, status)| glob_matches(glob, &kind) && status.as_ref().is_none_or(has_status))
}

fn with_conditions<'a>(object: &'a Object, wanted: &[(String, Option<String>)]) -> Vec<Candidate<'a>> {
    let conditions = object.outline().items_at("status.conditions").filter(|condition| is_one_of(*condition, wanted));
    conditions.filter_map(|condition| Some(in_condition(object, condition.get("type")?, condition))).collect()
}

/// An object, by way of one field and the map that holds it, which is usually a status condition.
fn in_condition<'a>(object: &'a Object, node: Node<'a>, holder: Node<'a>) -> Candidate<'a> {
    let source = Source::Object(object);
    let condition = Value::Node(holder, source);
    Candidate {
        sighting: Some(Sighting { first: condition.peek("lastTransitionTime").as_time(), quiet_for: None }),
        settings: vec![(MESSAGE_SLOT, condition.peek("message")), (CONDITION_SLOT, condition)],
        quote: Some(Rc::new(quote_node(node, holder, source))),
        ..plain(object)
    }
}
