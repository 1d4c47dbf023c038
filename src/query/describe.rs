//! `describe`: any object with its owners, conditions and events, and the findings about it.

use std::borrow::Cow;

use serde::Serialize;
use serde_json::Value;

use super::history::{EventRow, event_rows};
use super::{Lens, dump};
use crate::document::Document;
use crate::expr::World;
use crate::index::{Cluster, Event, Kind, Object};
use crate::model::{Confidence, Finding, Severity, Subject};
use crate::secrets::mask;
use crate::views::status::{flag, text};

const MAX_OWNERS: usize = 8;

pub struct Description<'a> {
    pub object: &'a Object,
    pub document: Document,
    /// Its owner, that one's owner and so on, each with whether the bundle holds it.
    pub owners: Vec<(Subject, bool)>,
    pub events: Vec<EventRow<'a>>,
    /// About it or one of its owners.
    pub findings: Vec<FindingRow<'a>>,
}

pub fn describe<'a>(
    cluster: &'a Cluster,
    lens: Lens<'_>,
    findings: &'a [Finding],
    object: &'a Object,
) -> Description<'a> {
    let (subject, owners) = (object.subject(), owners(cluster, object));
    let is_about = |other: &Subject| *other == subject || owners.iter().any(|(owner, _)| owner == other);
    let own = findings.iter().filter(|finding| finding.subjects.iter().any(is_about));
    let findings = own.map(|finding| FindingRow::new(finding, findings)).collect();
    let events = cluster.events_about(&subject.kind, object.namespace(), object.name());
    let events = event_rows(events.filter(|event| !is_of_namesake(event, object)));
    Description { object, document: lens.document(object), owners, events, findings }
}

/// An earlier pod of the same name is another pod. Other kinds are often reported with a made-up uid.
fn is_of_namesake(event: &Event, object: &Object) -> bool {
    let uid = object.uid();
    object.kind().kind == "Pod" && event.about_uid.contains('-') && !uid.is_empty() && *event.about_uid != *uid
}

pub fn owners(cluster: &Cluster, object: &Object) -> Vec<(Subject, bool)> {
    let (world, mut chain, mut next) = (World::new(cluster), Vec::new(), Some(object));
    while let Some(object) = next.filter(|_| chain.len() < MAX_OWNERS) {
        let document = object.load_whole();
        let references = || document.root().items_at("metadata.ownerReferences");
        let Some(owner) = references().find(|it| flag(*it, "controller")).or_else(|| references().next()) else {
            break;
        };
        let kind = Kind::new(Kind::group_of(&text(owner, "apiVersion")), &text(owner, "kind"));
        let subject = world.subject(&kind, object.namespace(), &text(owner, "name"));
        next = world.find(&subject);
        chain.push((subject, next.is_some()));
    }
    chain
}

impl Description<'_> {
    /// As `oc describe` does, this leaves out a Secret's values, and the annotations that may repeat them.
    pub fn value(&self) -> Value {
        let mut value = dump::value(self.object, self.document.root(), false);
        if self.object.kind().is("", "Secret") {
            for part in ["/data", "/stringData", "/metadata/annotations"] {
                let entries = value.pointer_mut(part).and_then(Value::as_object_mut).into_iter().flatten();
                entries
                    .filter(|(key, _)| {
                        part != "/metadata/annotations" || key.ends_with("configuration") || key.ends_with(".value")
                    })
                    .for_each(|(_, secret)| *secret = "(not shown)".into());
            }
        }
        value
    }
}

#[derive(Serialize)]
pub struct FindingRow<'a> {
    pub id: &'a str,
    pub signature: &'a str,
    pub severity: Severity,
    pub confidence: Confidence,
    pub title: Cow<'a, str>,
    /// The id of the finding that explains this one.
    pub caused_by: Option<&'a str>,
    pub caused_by_title: Option<Cow<'a, str>>,
    pub subjects: &'a [Subject],
}

impl<'a> FindingRow<'a> {
    fn new(finding: &'a Finding, all: &'a [Finding]) -> Self {
        let Finding { id, signature, severity, confidence, title, caused_by, subjects, .. } = finding;
        let cause = all.iter().find(|other| Some(&other.id) == caused_by.as_ref());
        let (caused_by, caused_by_title) = (caused_by.as_deref(), cause.map(|cause| mask(&cause.title)));
        Self {
            id,
            signature,
            severity: *severity,
            confidence: *confidence,
            title: mask(title),
            caused_by,
            caused_by_title,
            subjects,
        }
    }
}
