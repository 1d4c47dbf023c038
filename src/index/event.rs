//! Events, in one shape whichever API or collector wrote them.

use std::borrow::Cow;
use std::sync::Arc;

use foldhash::HashSet;

use super::{Kind, ObjectId};
use crate::document::Node;
use crate::model::Subject;
use crate::time::Timestamp;

/// A cluster can have a million, which repeat one another's words, so they share them.
#[derive(Clone, Debug)]
pub struct Event {
    /// The Event object itself. Insights archives keep none.
    pub object: Option<ObjectId>,
    /// The involved object. Its kind and name are empty in Insights archives.
    pub about: Arc<Subject>,
    pub about_uid: Arc<str>,
    pub namespace: Arc<str>,
    pub warning: bool,
    pub reason: Arc<str>,
    pub message: Arc<str>,
    pub count: u64,
    pub first: Option<Timestamp>,
    pub last: Option<Timestamp>,
    pub host: Arc<str>,
    pub component: Arc<str>,
    pub path: Arc<str>,
    /// The line of the message.
    pub line: u32,
}

impl Event {
    /// The kind, namespace and name of the involved object.
    pub(super) fn about_key(&self) -> (&str, &str, &str) {
        (&self.about.kind, self.about.namespace.as_deref().unwrap_or_default(), &self.about.name)
    }
}

/// Reads the events of one file.
#[derive(Default)]
pub struct EventReader {
    texts: HashSet<Arc<str>>,
    /// Events are listed by name, which starts with that of their object.
    last_about: Option<Arc<Subject>>,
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
        Event {
            object: None,
            about: self.subject(Kind::group_of(&about("apiVersion")), &about("kind"), &its_namespace, &about("name")),
            about_uid: self.shared(&about("uid")),
            namespace,
            warning: event.text_at("type").is_some_and(|level| level == "Warning"),
            reason: self.first_of(event, &["reason"]),
            message: self.shared(&message.and_then(Node::text).unwrap_or_default()),
            count: count.unwrap_or(1).max(1),
            first: first.or(last),
            last: last.or(first),
            host: self.first_of(event, &["source.host", "deprecatedSource.host"]),
            component: self.first_of(
                event,
                &["source.component", "deprecatedSource.component", "reportingComponent", "reportingController"],
            ),
            path: Arc::clone(path),
            line: message.unwrap_or(event).line(),
        }
    }

    fn first_of(&mut self, event: Node<'_>, fields: &[&str]) -> Arc<str> {
        let text = fields.iter().filter_map(|field| event.text_at(field)).find(|text| !text.is_empty());
        self.shared(&text.unwrap_or_default())
    }

    fn shared(&mut self, text: &str) -> Arc<str> {
        self.texts.get(text).cloned().unwrap_or_else(|| {
            let text = Arc::<str>::from(text);
            self.texts.insert(Arc::clone(&text));
            text
        })
    }

    fn subject(&mut self, group: &str, kind: &str, namespace: &str, name: &str) -> Arc<Subject> {
        let namespace = Some(namespace).filter(|namespace| !namespace.is_empty());
        self.last_about.take_if(|last| {
            (&*last.name, &*last.kind, &*last.group, last.namespace.as_deref()) != (name, kind, group, namespace)
        });
        Arc::clone(self.last_about.get_or_insert_with(|| {
            let namespace = namespace.map(str::to_owned);
            Arc::new(Subject { group: group.into(), kind: kind.into(), namespace, name: name.into() })
        }))
    }
}
