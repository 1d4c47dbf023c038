//! What `describe` found, as text.

use std::fmt::Write;

use serde_json::Value;

use super::ages::age;
use super::describe::{Description, FindingRow};
use super::jsonpath::plain;
use super::table::{align, table};
use super::{Lens, columns, dump, gather_time};
use crate::document::Node;
use crate::index::{Cluster, Kind};
use crate::model::Subject;
use crate::report::escape::one_line;
use crate::text::shorten;
use crate::time::Timestamp;
use crate::views::status::{flag, number, text, time};

pub fn page(of: &Description<'_>, cluster: &Cluster, lens: Lens<'_>) -> String {
    let now = gather_time(cluster);
    let (object, root, mut value) = (of.object, of.document.root(), of.value());
    let mut page = align(facts(of, cluster, lens, &value, now));
    let mut section = |title: &str, body: String| {
        if !body.is_empty() {
            _ = write!(page, "\n{title}:\n{}", dump::indented(&body, "  "));
        }
    };
    let summary = columns::of_kind(cluster, object, false);
    if summary.len() > 2 {
        let headings: Vec<_> = summary.iter().map(|column| &*column.heading).collect();
        section("Summary", table(&headings, [columns::cells(&summary, lens, object, root, object.name(), now)]));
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
    section("Events", events(of, cluster, lens, now));
    section("Findings", findings(of));
    page
}

fn facts(
    of: &Description<'_>,
    cluster: &Cluster,
    lens: Lens<'_>,
    value: &Value,
    now: Option<Timestamp>,
) -> Vec<Vec<String>> {
    let object = of.object;
    let moment = |field| {
        time(of.document.root(), field).map(|at| match at.is_notional() {
            true => format!("{} before the text was printed", age(Some(at), now)),
            false => format!("{at} ({} before the gather)", age(Some(at), now)),
        })
    };
    let pairs = |part| {
        let entries = value.pointer(part).and_then(Value::as_object).into_iter().flatten();
        entries.map(|(key, value)| shorten(&format!("{key}={}", plain(value)), 140).into()).collect()
    };
    let owner = |(owner, is_here): &(Subject, bool)| {
        let coverage = || cluster.coverage_of(&Kind::new(&owner.group, &owner.kind), object.namespace(), &owner.name);
        let remark = match is_here {
            true => "",
            false if coverage().is_whole() => " (which is gone)",
            false => " (not gathered)",
        };
        format!("{}/{}{remark}", owner.kind, owner.name)
    };
    let facts: [(_, Vec<String>); 10] = [
        ("Name:", vec![lens.text(object.name()).into()]),
        ("Namespace:", Vec::from_iter(object.subject().namespace)),
        ("Kind:", vec![object.kind().to_string()]),
        ("Created:", Vec::from_iter(moment("metadata.creationTimestamp"))),
        ("Deleting:", Vec::from_iter(moment("metadata.deletionTimestamp"))),
        (
            "Finalizers:",
            of.document.root().items_at("metadata.finalizers").filter_map(Node::text).map(String::from).collect(),
        ),
        ("Owners:", of.owners.iter().map(owner).collect()),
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

fn events(of: &Description<'_>, cluster: &Cluster, lens: Lens<'_>, now: Option<Timestamp>) -> String {
    if of.events.is_empty() {
        // Events about what has no namespace are filed under `default`.
        let namespace = Some(of.object.namespace()).filter(|it| !it.is_empty()).unwrap_or("default");
        let is_listed = cluster.coverage(&Kind::parse("Event"), Some(namespace)).is_whole();
        return if is_listed { "<none>" } else { "<not gathered>" }.into();
    }
    let rows = of.events.iter().map(|event| {
        let mut when = age(event.last_seen, now);
        if event.count > 1 {
            when += &format!(" (x{} over {})", event.count, age(event.first_seen, now));
        }
        [
            event.level.into(),
            lens.text(event.reason).into(),
            when,
            event.component.into(),
            one_line(&lens.text(event.message)),
        ]
    });
    table(&["TYPE", "REASON", "AGE", "FROM", "MESSAGE"], rows)
}

fn findings(of: &Description<'_>) -> String {
    let lines = of.findings.iter().map(|finding| {
        let FindingRow { severity, confidence, title, signature, .. } = finding;
        let cause = finding.caused_by_title.as_ref().map(|cause| format!("  caused by: {}\n", one_line(cause)));
        format!("{severity}, {confidence}: {} [{signature}]\n{}", one_line(title), cause.unwrap_or_default())
    });
    lines.collect()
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
