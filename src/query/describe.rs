//! `describe`: any object with its owners, conditions and events, and the findings about it.

use std::borrow::Cow;
use std::fmt::Write;

use serde::Serialize;
use serde_json::{Value, json};

use super::get::{Choice, Naming};
use super::history::{EventRow, event_rows};
use super::table::{age, align, table};
use super::{Form, Result, Sink, columns, dump, gather_time};
use crate::document::{Document, Node};
use crate::expr::World;
use crate::index::{Cluster, Event, Kind, Object};
use crate::model::{Confidence, Finding, Severity, Subject};
use crate::redact::mask;
use crate::report::escape::one_line;
use crate::text::shorten;
use crate::time::Timestamp;
use crate::views::status::{flag, number, text, time};

const MAX_OWNERS: usize = 8;

#[derive(clap::Args)]
#[group(id = "describe")]
pub struct Request {
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    form: Form,
}

struct Description<'a> {
    object: &'a Object,
    document: Document,
    /// Its owner, that one's owner and so on, each with whether the bundle holds it.
    owners: Vec<(Subject, bool)>,
    events: Vec<EventRow<'a>>,
    /// About it or one of its owners.
    findings: Vec<FindingRow<'a>>,
}

pub fn run(request: &Request, cluster: &Cluster, findings: &[Finding], sink: &mut dyn Sink) -> Result<()> {
    let chosen = request.choice.choose(cluster, Naming::OrPrefix, sink)?;
    let descriptions = chosen.objects.iter().map(|&object| {
        let (subject, owners) = (object.subject(), owners(cluster, object));
        let is_about = |other: &Subject| *other == subject || owners.iter().any(|(owner, _)| owner == other);
        Description {
            object,
            document: object.load_whole(),
            events: event_rows(
                cluster
                    .events_about(&subject.kind, object.namespace(), object.name())
                    .filter(|event| !is_of_namesake(event, object)),
            ),
            findings: findings
                .iter()
                .filter(|finding| finding.subjects.iter().any(is_about))
                .map(|it| FindingRow::new(it, findings))
                .collect(),
            owners,
        }
    });
    sink.write(&match request.form.is_json() {
        true => super::json(&descriptions.map(|description| description.json()).collect::<Vec<_>>()),
        false => descriptions
            .map(|description| description.text(cluster, gather_time(cluster)))
            .collect::<Vec<_>>()
            .join("\n\n"),
    })?;
    chosen.finish()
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
    fn value(&self) -> Value {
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

    fn json(&self) -> Value {
        let owners = self.owners.iter().map(|(owner, is_here)| json!({"owner": owner, "in_bundle": is_here}));
        json!({
            "path": self.object.path(),
            "line": self.object.line(),
            "object": self.value(),
            "owners": owners.collect::<Vec<_>>(),
            "events": self.events,
            "findings": self.findings,
        })
    }

    fn text(&self, cluster: &Cluster, now: Option<Timestamp>) -> String {
        let (object, root, mut value) = (self.object, self.document.root(), self.value());
        let mut page = align(self.facts(cluster, &value, now));
        let mut section = |title: &str, body: String| {
            if !body.is_empty() {
                _ = write!(page, "\n{title}:\n{}", dump::indented(&body, "  "));
            }
        };
        let summary = columns::of_kind(cluster, object, false);
        if summary.len() > 2 {
            let headings: Vec<_> = summary.iter().map(|column| &*column.heading).collect();
            section("Summary", table(&headings, [columns::cells(&summary, object, root, object.name(), now)]));
        }
        if let Some(fields) = value.as_object_mut() {
            if let Some(status) = fields.get_mut("status").and_then(Value::as_object_mut) {
                // These have sections of their own.
                status.retain(|key, _| !["conditions", "containerStatuses", "initContainerStatuses"].contains(&&**key));
            }
            fields.retain(|key, _| !["apiVersion", "kind", "metadata"].contains(&&**key));
            section("Fields", if fields.is_empty() { String::new() } else { dump::fresh_yaml(&value) });
        }
        section("Containers", containers(root));
        section("Conditions", conditions(root, now));
        section("Events", self.events(cluster, now));
        section("Findings", self.findings());
        page
    }

    fn facts(&self, cluster: &Cluster, value: &Value, now: Option<Timestamp>) -> Vec<Vec<String>> {
        let object = self.object;
        let moment = |field| {
            time(self.document.root(), field).map(|at| format!("{at} ({} before the gather)", age(Some(at), now)))
        };
        let pairs = |part| {
            let entries = value.pointer(part).and_then(Value::as_object).into_iter().flatten();
            entries
                .map(|(key, value)| shorten(&format!("{key}={}", super::jsonpath::plain(value)), 140).into())
                .collect()
        };
        let owner = |(owner, is_here): &(Subject, bool)| {
            let coverage =
                || cluster.coverage_of(&Kind::new(&owner.group, &owner.kind), object.namespace(), &owner.name);
            let remark = match is_here {
                true => "",
                false if coverage().is_whole() => " (which is gone)",
                false => " (not gathered)",
            };
            format!("{}/{}{remark}", owner.kind, owner.name)
        };
        let facts: [(_, Vec<String>); 10] = [
            ("Name:", vec![object.name().into()]),
            ("Namespace:", Vec::from_iter(object.subject().namespace)),
            ("Kind:", vec![object.kind().to_string()]),
            ("Created:", Vec::from_iter(moment("metadata.creationTimestamp"))),
            ("Deleting:", Vec::from_iter(moment("metadata.deletionTimestamp"))),
            (
                "Finalizers:",
                self.document.root().items_at("metadata.finalizers").filter_map(Node::text).map(String::from).collect(),
            ),
            ("Owners:", self.owners.iter().map(owner).collect()),
            ("Labels:", pairs("/metadata/labels")),
            ("Annotations:", pairs("/metadata/annotations")),
            ("Source:", vec![format!("{}:{}", object.path(), object.line())]),
        ];
        let rows = |(label, lines): (&str, Vec<String>)| {
            let labels = [label.to_owned()].into_iter().chain(std::iter::repeat(String::new()));
            labels.zip(lines).map(|(label, line)| vec![label, line])
        };
        facts.into_iter().flat_map(rows).collect()
    }

    fn events(&self, cluster: &Cluster, now: Option<Timestamp>) -> String {
        if self.events.is_empty() {
            // Events about what has no namespace are filed under `default`.
            let namespace = Some(self.object.namespace()).filter(|it| !it.is_empty()).unwrap_or("default");
            let is_listed = cluster.coverage(&Kind::parse("Event"), Some(namespace)).is_whole();
            return if is_listed { "<none>" } else { "<not gathered>" }.into();
        }
        let rows = self.events.iter().map(|event| {
            let mut when = age(event.last_seen, now);
            if event.count > 1 {
                when += &format!(" (x{} over {})", event.count, age(event.first_seen, now));
            }
            [event.level.into(), event.reason.into(), when, event.component.into(), one_line(event.message)]
        });
        table(&["TYPE", "REASON", "AGE", "FROM", "MESSAGE"], rows)
    }

    fn findings(&self) -> String {
        let lines = self.findings.iter().map(|finding| {
            let FindingRow { severity, confidence, title, signature, .. } = finding;
            let cause = finding.caused_by_title.as_ref().map(|cause| format!("  caused by: {}\n", one_line(cause)));
            format!("{severity}, {confidence}: {} [{signature}]\n{}", one_line(title), cause.unwrap_or_default())
        });
        lines.collect()
    }
}

#[derive(Serialize)]
struct FindingRow<'a> {
    id: &'a str,
    signature: &'a str,
    severity: Severity,
    confidence: Confidence,
    title: Cow<'a, str>,
    /// The id of the finding that explains this one.
    caused_by: Option<&'a str>,
    caused_by_title: Option<Cow<'a, str>>,
    subjects: &'a [Subject],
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

fn containers(pod: Node<'_>) -> String {
    let state = |state: Option<Node<'_>>| {
        let Some((name, detail)) = state.and_then(|state| state.entries().next()) else { return "-".to_owned() };
        let code = detail.text_at("exitCode").map(|code| format!("exit code {code}").into());
        let at = detail.text_at("finishedAt").or_else(|| detail.text_at("startedAt"));
        [Some(name), detail.text_at("reason"), code, at].into_iter().flatten().collect::<Vec<_>>().join(", ")
    };
    let mut page = String::new();
    for (field, remark) in [("status.initContainerStatuses", " (init)"), ("status.containerStatuses", "")] {
        for container in pod.items_at(field) {
            let ready = if flag(container, "ready") { "ready" } else { "not ready" };
            _ = writeln!(
                page,
                "{}{remark}: {ready}, restarts: {}",
                text(container, "name"),
                number(container, "restartCount")
            );
            for (label, field) in [("State:     ", "state"), ("Last state:", "lastState")] {
                _ = writeln!(page, "  {label} {}", state(container.get(field)));
                let details = container.get(field).into_iter().flat_map(Node::entries);
                page.extend(details.map(|(_, detail)| dump::indented(&text(detail, "message"), "    ")));
            }
        }
    }
    page
}

fn conditions(root: Node<'_>, now: Option<Timestamp>) -> String {
    let rows: Vec<_> = (root.items_at("status.conditions"))
        .map(|condition| {
            let field = |name| one_line(&text(condition, name));
            let since = age(time(condition, "lastTransitionTime"), now);
            [field("type"), field("status"), since, field("reason"), field("message")]
        })
        .collect();
    if rows.is_empty() { String::new() } else { table(&["TYPE", "STATUS", "SINCE", "REASON", "MESSAGE"], rows) }
}
