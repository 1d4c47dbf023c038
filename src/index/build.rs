//! Makes a cluster of what its files held. The result does not depend on the order in which they were read.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use chrono::TimeDelta;
use rayon::prelude::*;

use super::discovery::Discovery;
use super::{Cluster, Dated, Draft, Event, Facts, File, Kind, Log, Names, Object, ObjectId, alert, attribution};
use crate::logs::PatternSet;
use crate::model::Subject;
use crate::tables::Tables;
use crate::time::{GatherRun, GatherSpan, Timestamp};

/// Everything that was read about one cluster.
#[derive(Default)]
pub struct Parts {
    pub tables: Arc<Tables>,
    pub objects: Vec<Draft>,
    /// Events that are not objects.
    pub events: Vec<Event>,
    pub logs: Vec<Log>,
    pub audit_logs: Vec<String>,
    pub files: Vec<File>,
    /// The latest time in any object or event.
    pub latest: Option<Dated>,
    /// When the collectors ran. Empty if none of them says.
    pub runs: Vec<GatherRun>,
    /// The moment that the ages in pasted text count back from.
    pub pasted_at: Option<Timestamp>,
    /// What the layout says. The objects add the rest.
    pub facts: Facts,
}

impl Cluster {
    pub fn new(parts: Parts, patterns: &PatternSet) -> Self {
        let Parts { tables, objects, events, logs, mut audit_logs, mut files, latest, runs, pasted_at, facts } = parts;
        files.sort_unstable_by(|a, b| (a.relative(), a.path()).cmp(&(b.relative(), b.path())));
        audit_logs.sort_unstable();
        let (alerts, discovery) = (alert::read(&files), Discovery::read(&files));
        let mut cluster =
            Self { tables, alerts: alerts.into(), discovery, files: files.into(), audit_logs, ..Self::default() };
        cluster.add_objects(objects);
        cluster.add_events(events);
        cluster.facts = facts.completed_from(&cluster);
        let event_times = cluster.events.iter().map(|event| event.last.filter(|last| !last.is_notional()));
        let latest_time = event_times.fold(latest.as_ref().map(|it| it.0), Option::max);
        cluster.add_logs(logs, latest_time, patterns);
        cluster.facts.span = match (GatherSpan::new(runs), latest) {
            (Some(stated), Some(latest)) => {
                let (span, note) = cluster.reconcile(stated, latest);
                cluster.facts.notes.extend(note);
                Some(span)
            }
            (Some(stated), None) => Some(stated),
            (None, _) => {
                // A pasted journal is in local time, and must not make the ages beside it any greater.
                let in_logs = || cluster.logs.iter().map(|log| log.digest.last).fold(latest_time, Option::max);
                let latest = pasted_at.or_else(in_logs);
                GatherSpan::new(latest.map(|latest| GatherRun::guessed(String::new(), latest)).into_iter().collect())
            }
        };
        cluster
    }

    fn add_objects(&mut self, drafts: Vec<Draft>) {
        let chosen = newest_in_order(&drafts);
        let mut drafts: Vec<_> = drafts.into_iter().map(Some).collect();
        let all = || chosen.iter().flatten();
        self.objects.reserve_exact(all().count());
        self.events
            .reserve_exact(all().filter(|&&at| drafts[at].as_ref().is_some_and(|it| it.event.is_some())).count());
        for neighbours in &chosen {
            let start = self.objects.len();
            for Draft { mut object, event, defines, .. } in neighbours.iter().filter_map(|&at| drafts[at].take()) {
                object.id = ObjectId(self.objects.len() as u32);
                self.events.extend(event.map(|event| Event { object: Some(object.id), ..*event }));
                if let Some(names) = defines {
                    self.defined.insert(names.kind.clone());
                    self.learned.entry(names.kind.clone()).or_insert(*names);
                }
                self.objects.push(object);
            }
            self.ranges.entry(self.objects[start].kind().clone()).or_insert(start..start).end = self.objects.len();
        }
        for names in self.discovery.iter_mut().flat_map(|discovery| discovery.names.drain(..)) {
            self.learned.entry(names.kind.clone()).or_insert(names);
        }
        for (kind, range) in &self.ranges {
            if self.names(kind).is_none() {
                let namespaced = self.objects[range.clone()].iter().any(|object| !object.namespace().is_empty());
                self.learned.insert(kind.clone(), Names::guessed(kind, namespaced));
            }
        }
    }

    fn add_events(&mut self, more: Vec<Event>) {
        // Both event APIs serve the same events.
        let (mut events, core) = (std::mem::take(&mut *self.events), Kind::parse("Event"));
        let of_core = self.ranges.get(&core).cloned().unwrap_or_default();
        let has_twin = |object: &Object| self.get(&core, object.namespace(), object.name()).is_some();
        let is_twin = |id: ObjectId| !of_core.contains(&(id.0 as usize)) && has_twin(self.object(id));
        events.retain(|event| !event.object.is_some_and(is_twin));
        events.extend(more);
        // Some operators give their own namespace to the Node or ClusterOperator that an event is about.
        let is_misplaced = |about: &Subject| {
            let is_namespaced = || self.namespaced(&Kind::new(&about.group, &about.kind));
            about.kind != "Pod" && about.namespace.is_some() && is_namespaced() == Some(false)
        };
        for run in events.chunk_by_mut(|a, b| Arc::ptr_eq(&a.about, &b.about)) {
            if is_misplaced(&run[0].about) {
                let about = Arc::new(Subject { namespace: None, ..Subject::clone(&run[0].about) });
                run.iter_mut().for_each(|event| event.about = Arc::clone(&about));
            }
        }
        let mut runs = runs(&events, |a, b| Arc::ptr_eq(&a.about, &b.about));
        runs.par_sort_by_key(|run| events[run.start].about_key());
        *self.events_by_subject = runs.into_iter().flatten().collect();
        *self.events = events;
    }

    fn add_logs(&mut self, mut logs: Vec<Log>, latest: Option<Timestamp>, patterns: &PatternSet) {
        // Logs run on after the last change to any object, and must not be put a year back for it.
        let horizon = self.facts.gathered_at.map(|at| at.max(self.heartbeat().unwrap_or(at)));
        let horizon = horizon.or(latest.map(|latest| latest.plus(TimeDelta::days(30))));
        attribution::attribute(self, &mut logs, patterns);
        for log in &mut logs {
            if let Some(origin) = self.resolve(&log.origin) {
                log.narrow(origin, patterns);
            }
            log.digest.settle(horizon);
        }
        fn rank(log: &Log) -> impl Ord {
            (log.container(), log.rotated, log.previous, &log.path, log.section)
        }
        logs.sort_unstable_by(|a, b| rank(a).cmp(&rank(b)));
        *self.logs = logs;
    }
}

/// The positions of the newest copy of each object: a list for each kind and namespace, all in the cluster's order.
fn newest_in_order(drafts: &[Draft]) -> Vec<Vec<usize>> {
    // Among equals, path order puts a List before the single files made from it.
    let rank = |&at: &usize| {
        let Draft { object, resource_version, .. } = &drafts[at];
        (object.name(), Reverse(*resource_version), object.path(), object.line())
    };
    let place = |run: &Range<usize>| (drafts[run.start].object.kind(), drafts[run.start].object.namespace());
    let mut runs = runs(drafts, |a, b| Arc::ptr_eq(&a.object.home, &b.object.home));
    runs.par_sort_by_key(place);
    let choose = |runs: &[Range<usize>]| {
        let mut positions = Vec::from_iter(runs.iter().cloned().flatten());
        // Most Lists are in order already, which only the stable sort makes use of.
        positions.par_sort_by_key(rank);
        positions.dedup_by_key(|at| drafts[*at].object.name());
        positions
    };
    runs.par_chunk_by(|a, b| place(a) == place(b)).map(choose).collect()
}

/// Where each run of items that are alike lies. There are far fewer of those to sort than there are items.
fn runs<T>(items: &[T], are_alike: impl Fn(&T, &T) -> bool) -> Vec<Range<usize>> {
    let ranges = items.chunk_by(are_alike).scan(0, |end, run| {
        *end += run.len();
        Some(*end - run.len()..*end)
    });
    ranges.collect()
}
