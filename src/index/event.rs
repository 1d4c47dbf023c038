//! Events, in one shape whichever API or collector wrote them.

use std::borrow::Cow;
use std::sync::Arc;

use chrono::TimeDelta;
use foldhash::{HashMap, HashSet};

use super::{Kind, ObjectId};
use crate::document::Node;
use crate::model::Subject;
use crate::text::unless_empty;
use crate::time::Timestamp;

/// What has not recurred for this long is over, since a controller waits at most 17 minutes before it tries again.
pub const LONGEST_RETRY: TimeDelta = TimeDelta::minutes(20);

/// A cluster can have a million, which repeat one another's words, so they share them.
#[derive(Clone, Debug)]
pub struct Event {
    /// The Event object itself. Insights archives keep none.
    pub object: Option<ObjectId>,
    /// The involved object. Its kind and name are empty in Insights archives.
    pub about: Arc<Subject>,
    pub about_uid: Arc<str>,
    pub source: Arc<EventSource>,
    pub warning: bool,
    pub reason: Arc<str>,
    pub message: Arc<str>,
    pub count: u64,
    pub first: Option<Timestamp>,
    pub last: Option<Timestamp>,
    pub host: Arc<str>,
    /// The line of the message.
    pub line: u32,
}

/// What most events of one file have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EventSource {
    pub path: Arc<str>,
    pub namespace: Arc<str>,
    pub component: Arc<str>,
}

impl Event {
    /// Whether its own lines are kept, to be shown if it is quoted. Those of all events would take too much memory.
    pub fn keeps_its_text(&self) -> bool {
        const FURTHEST_LINE: u32 = 100_000;
        self.warning && self.line <= FURTHEST_LINE
    }

    /// The kind, namespace and name of the involved object.
    pub(super) fn about_key(&self) -> (&str, Option<&str>, &str) {
        (&self.about.kind, self.about.namespace.as_deref().and_then(unless_empty), &self.about.name)
    }
}

pub fn times_recorded(repeats: &[&Event]) -> u64 {
    repeats.iter().fold(0, |sum, event| sum.saturating_add(event.count))
}

/// Reads the events of one file.
#[derive(Default)]
pub struct EventReader {
    texts: HashSet<Arc<str>>,
    empty: Option<Arc<str>>,
    subjects: HashSet<Arc<Subject>>,
    /// By namespace and component.
    sources: HashMap<[Arc<str>; 2], Arc<EventSource>>,
    /// The one that is being looked for, whose memory is used again.
    wanted: Subject,
}

impl EventReader {
    /// Reads a core Event, one of `events.k8s.io`, or the few fields that Insights keeps.
    pub fn read(&mut self, event: Node<'_>, path: &Arc<str>) -> Event {
        let time = |fields: &[&str]| fields.iter().find_map(|field| Timestamp::parse(&event.text_at(field)?));
        let involved = event.get("involvedObject").or_else(|| event.get("regarding"));
        let about = |field| involved.and_then(|involved| involved.get(field)?.text()).unwrap_or_default();
        let namespace = self.first_of(event, &["metadata.namespace", "namespace"]);
        let its_namespace = if involved.is_some() { about("namespace") } else { Cow::Borrowed(&*namespace) };
        let message = event.get("message").or_else(|| event.get("note"));
        let first = time(&["firstTimestamp", "deprecatedFirstTimestamp", "eventTime", "metadata.creationTimestamp"]);
        let last = time(&["series.lastObservedTime", "lastTimestamp", "deprecatedLastTimestamp"]);
        let count = ["series.count", "count", "deprecatedCount"].iter().find_map(|field| event.at(field)?.as_u64());
        let reporters = ["source.component", "deprecatedSource.component", "reportingComponent", "reportingController"];
        let component = self.first_of(event, &reporters);
        Event {
            object: None,
            about: self.subject(Kind::group_of(&about("apiVersion")), &about("kind"), &its_namespace, &about("name")),
            about_uid: self.shared(&about("uid")),
            source: self.source(path, namespace, component),
            warning: event.text_at("type").is_some_and(|level| level == "Warning"),
            reason: self.first_of(event, &["reason"]),
            message: self.shared(&message.and_then(Node::text).unwrap_or_default()),
            count: count.unwrap_or(1).max(1),
            first: first.or(last),
            last: last.or(first),
            host: self.first_of(event, &["source.host", "deprecatedSource.host"]),
            line: message.unwrap_or(event).line(),
        }
    }

    fn source(&mut self, path: &Arc<str>, namespace: Arc<str>, component: Arc<str>) -> Arc<EventSource> {
        let new = |key: &[Arc<str>; 2]| {
            let [namespace, component] = key.clone();
            Arc::new(EventSource { path: Arc::clone(path), namespace, component })
        };
        Arc::clone(self.sources.entry([namespace, component]).or_insert_with_key(new))
    }

    fn first_of(&mut self, event: Node<'_>, fields: &[&str]) -> Arc<str> {
        let text = fields.iter().filter_map(|field| event.text_at(field)).find(|text| !text.is_empty());
        self.shared(&text.unwrap_or_default())
    }

    fn shared(&mut self, text: &str) -> Arc<str> {
        let Some(text) = unless_empty(text) else { return Arc::clone(self.empty.get_or_insert_with(|| "".into())) };
        self.texts.get(text).cloned().unwrap_or_else(|| {
            let text = Arc::<str>::from(text);
            self.texts.insert(Arc::clone(&text));
            text
        })
    }

    fn subject(&mut self, group: &str, kind: &str, namespace: &str, name: &str) -> Arc<Subject> {
        let wanted = &mut self.wanted;
        for (text, field) in [(group, &mut wanted.group), (kind, &mut wanted.kind), (name, &mut wanted.name)] {
            text.clone_into(field);
        }
        namespace.clone_into(wanted.namespace.get_or_insert_default());
        wanted.namespace.take_if(|namespace| namespace.is_empty());
        self.subjects.get(wanted).cloned().unwrap_or_else(|| {
            let subject = Arc::new(wanted.clone());
            self.subjects.insert(Arc::clone(&subject));
            subject
        })
    }
}
