//! Events, in one shape whichever API or collector wrote them.

use std::sync::Arc;

use super::{Kind, ObjectId};
use crate::document::Node;
use crate::model::Subject;
use crate::time::Timestamp;

#[derive(Clone, Debug)]
pub struct Event {
    /// The Event object itself. Insights archives keep none.
    pub object: Option<ObjectId>,
    /// The involved object. Its kind and name are empty in Insights archives.
    pub about: Subject,
    pub about_uid: String,
    pub namespace: String,
    pub warning: bool,
    pub reason: String,
    pub message: String,
    pub count: u64,
    pub first: Option<Timestamp>,
    pub last: Option<Timestamp>,
    pub host: String,
    pub component: String,
    pub path: Arc<str>,
    /// The line of the message.
    pub line: u32,
}

impl Event {
    /// Reads a core Event, one of `events.k8s.io`, or the few fields that Insights keeps.
    pub fn read(event: Node<'_>, path: &Arc<str>) -> Self {
        let text = |node: Node<'_>, fields: &[&str]| {
            fields
                .iter()
                .filter_map(|field| node.text_at(field))
                .find(|text| !text.is_empty())
                .unwrap_or_default()
                .into_owned()
        };
        let time = |fields: &[&str]| fields.iter().find_map(|field| Timestamp::parse(&event.text_at(field)?));
        let involved = event.get("involvedObject").or_else(|| event.get("regarding"));
        let about = |field| involved.map(|involved| text(involved, &[field])).unwrap_or_default();
        let namespace = text(event, &["metadata.namespace", "namespace"]);
        let message = event.get("message").or_else(|| event.get("note"));
        let first = time(&["firstTimestamp", "deprecatedFirstTimestamp", "eventTime", "metadata.creationTimestamp"]);
        let last = time(&["series.lastObservedTime", "lastTimestamp", "deprecatedLastTimestamp"]);
        let count = ["series.count", "count", "deprecatedCount"].iter().find_map(|field| event.at(field)?.as_u64());
        Self {
            object: None,
            about: Subject {
                group: Kind::group_of(&about("apiVersion")).to_owned(),
                kind: about("kind"),
                namespace: Some(if involved.is_some() { about("namespace") } else { namespace.clone() })
                    .filter(|namespace| !namespace.is_empty()),
                name: about("name"),
            },
            about_uid: about("uid"),
            namespace,
            warning: event.text_at("type").is_some_and(|level| level == "Warning"),
            reason: text(event, &["reason"]),
            message: message.and_then(Node::text).unwrap_or_default().into_owned(),
            count: count.unwrap_or(1).max(1),
            first: first.or(last),
            last: last.or(first),
            host: text(event, &["source.host", "deprecatedSource.host"]),
            component: text(
                event,
                &["source.component", "deprecatedSource.component", "reportingComponent", "reportingController"],
            ),
            path: Arc::clone(path),
            line: message.unwrap_or(event).line(),
        }
    }

    /// The kind, namespace and name of the involved object.
    pub(super) fn about_key(&self) -> (&str, &str, &str) {
        (&self.about.kind, self.about.namespace.as_deref().unwrap_or_default(), &self.about.name)
    }
}
