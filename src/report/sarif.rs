//! The report as a SARIF 2.1.0 log, with one run for the whole bundle.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::{Value, json};

use super::chain::Chains;
use super::{escape, wording};
use crate::model::{Analysis, Evidence, Finding, Severity};
use crate::text::shorten;

/// GitHub keeps no more results than this.
const MAX_RESULTS: usize = 5000;
const MAX_NOTIFICATIONS: usize = 1000;
const MAX_DESCRIPTION: usize = 1024;

pub(super) fn log(analysis: &Analysis) -> Value {
    let mut notifications = Vec::new();
    let mut placed = Vec::new();
    for (position, cluster) in analysis.clusters.iter().enumerate() {
        let chains = Chains::of(cluster);
        let opening =
            wording::opening(&analysis.bundle, cluster, &chains).map(|(label, text)| format!("{label}: {text}"));
        notifications
            .push(notification(if analysis.bundle.complete { "note" } else { "warning" }, &opening.join("\n")));
        let all = [&chains.incidents, &chains.accepted, &chains.notes, &chains.noise].into_iter().flatten();
        placed.extend(all.flat_map(wording::places).map(|(finding, place)| (position, finding, place)));
    }
    if placed.len() > MAX_RESULTS {
        notifications.push(notification("warning", &format!("{} findings were left out.", placed.len() - MAX_RESULTS)));
        placed.truncate(MAX_RESULTS);
    }
    notifications.extend(shortfalls(analysis));

    let mut rules = Vec::new();
    let mut rule_positions = BTreeMap::new();
    let mut results = Vec::new();
    for (position, finding, place) in placed {
        let rule_index = *rule_positions.entry(&finding.signature).or_insert_with(|| {
            rules.push(rule(finding));
            rules.len() - 1
        });
        let cluster = wording::cluster_name(&analysis.clusters[position], position);
        // Two clusters of one bundle can have a finding with the same id.
        let fingerprint =
            if analysis.clusters.len() > 1 { format!("{}:{cluster}", finding.id) } else { finding.id.clone() };
        let mut result = result(finding, place, &fingerprint);
        result["ruleIndex"] = rule_index.into();
        result["properties"]["cluster"] = cluster.into();
        results.push(result);
    }
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "invocations": [{"executionSuccessful": true, "toolExecutionNotifications": notifications}],
            "tool": {"driver": {
                "name": "mgtriage",
                "version": analysis.tool.version,
                "properties": {"knowledgeBase": analysis.tool.knowledge_base},
                "rules": rules,
            }},
            "results": results,
            "properties": {"bundle": analysis.bundle.name, "complete": analysis.bundle.complete},
        }],
    })
}

/// What could not be read or decided.
fn shortfalls(analysis: &Analysis) -> Vec<Value> {
    let gaps =
        analysis.bundle.gaps.iter().map(|gap| ("warning", format!("Could not read {}: {}", gap.path, gap.problem)));
    let undecided = analysis.clusters.iter().flat_map(|cluster| &cluster.undetermined).map(|check| {
        let collect =
            if check.collect.is_empty() { String::new() } else { format!(" Gather it with: {}", check.collect) };
        ("note", format!("Could not decide {}. Missing: {}.{collect}", check.signature, check.missing))
    });
    let mut all = undecided.chain(gaps);
    let mut kept: Vec<_> =
        all.by_ref().take(MAX_NOTIFICATIONS).map(|(level, text)| notification(level, &text)).collect();
    match all.count() {
        0 => {}
        more => kept.push(notification("warning", &format!("{more} more notifications were left out."))),
    }
    kept
}

fn notification(level: &str, text: &str) -> Value {
    json!({"level": level, "message": message(text)})
}

/// In a message, square brackets would make a link, and braces a placeholder.
fn message(text: &str) -> Value {
    json!({"text": text.trim_end().replace("](", "] (").replace('{', "{{").replace('}', "}}")})
}

fn rule(finding: &Finding) -> Value {
    let description = if finding.cause.is_empty() { &finding.title } else { &finding.cause };
    let mut rule = json!({
        "id": finding.signature,
        "shortDescription": {"text": shorten(&finding.title, MAX_DESCRIPTION)},
        "fullDescription": {"text": shorten(description, MAX_DESCRIPTION)},
        "help": {"text": wording::details(finding)},
        "properties": {"tags": [finding.class]},
    });
    if let Some(url) = finding.refs.iter().find_map(|source| escape::web_link(source.url.as_deref())) {
        rule["helpUri"] = url.into();
    }
    rule
}

fn result(finding: &Finding, place: Option<String>, fingerprint: &str) -> Value {
    let level = match finding.severity {
        Severity::Critical => "error",
        Severity::Warning => "warning",
        Severity::Info => "note",
    };
    let mut result = json!({
        "ruleId": finding.signature,
        "level": level,
        "message": message(&format!("{}\n{}", wording::details(finding), place.unwrap_or_default())),
        "locations": finding.evidence.iter().take(1).map(location).collect::<Vec<_>>(),
        "partialFingerprints": {"primaryLocationLineHash": fingerprint},
        "properties": {"id": finding.id, "causedBy": finding.caused_by, "confidence": finding.confidence},
    });
    if finding.evidence.len() > 1 {
        let related = finding.evidence.iter().enumerate().skip(1).take(10).map(|(id, evidence)| {
            let mut location = location(evidence);
            location["id"] = id.into();
            location
        });
        result["relatedLocations"] = related.collect();
    }
    if let Some(reason) = &finding.ignored {
        result["suppressions"] = json!([{"kind": "external", "status": "accepted", "justification": reason}]);
    }
    result
}

fn location(evidence: &Evidence) -> Value {
    let mut uri = String::new();
    for byte in evidence.path.trim_start_matches('/').bytes() {
        match byte {
            b'/' | b'-' | b'.' | b'_' | b'!' => uri.push(char::from(byte)),
            _ if byte.is_ascii_alphanumeric() => uri.push(char::from(byte)),
            _ => _ = write!(uri, "%{byte:02X}"),
        }
    }
    json!({"physicalLocation": {
        "artifactLocation": {"uri": if uri.is_empty() { "." } else { &uri }},
        "region": {"startLine": evidence.line.unwrap_or(1).max(1), "snippet": {"text": evidence.text}},
    }})
}
