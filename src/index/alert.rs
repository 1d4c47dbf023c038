//! Alerts that were active at the gather, from Prometheus' rules or from Alertmanager.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::File;
use crate::document::{Node, Shape};
use crate::time::Timestamp;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alert {
    pub name: String,
    /// Otherwise it is pending.
    pub firing: bool,
    pub labels: BTreeMap<String, String>,
    pub annotations: BTreeMap<String, String>,
    pub since: Option<Timestamp>,
    pub path: String,
    /// The line of its name.
    pub line: u32,
}

/// Where collectors put alerts, the fullest source first.
const SOURCES: [&str; 4] =
    ["monitoring/prometheus/rules.json", "monitoring/alerts.json", "config/alerts.json", METRICS];
const METRICS: &str = "config/metrics";

/// The alerts of the best source that is whole, or `None` if there is no such source.
pub(super) fn read(files: &[File]) -> Option<Vec<Alert>> {
    let sources = SOURCES.iter().flat_map(|source| files.iter().filter(move |file| file.relative() == *source));
    let mut alerts = sources
        .filter_map(|file| if file.relative() == METRICS { from_metrics(file) } else { from_json(file) })
        .next()?;
    alerts.sort_by(|a, b| (&a.name, &a.labels, b.firing, a.line).cmp(&(&b.name, &b.labels, a.firing, b.line)));
    alerts.dedup_by(|a, b| a.labels == b.labels);
    Some(alerts)
}

fn from_json(file: &File) -> Option<Vec<Alert>> {
    let document = file.load()?;
    let root = document.root();
    let alert = |node| from_node(node, file.path());
    if root.shape() == Shape::List {
        return Some(root.items().filter_map(alert).collect());
    }
    if let Some(alerts) = root.at("data.alerts") {
        return Some(alerts.items().filter_map(alert).collect());
    }
    let rules = root.at("data.groups")?.items().flat_map(|group| group.items_at("rules"));
    Some(rules.flat_map(|rule| rule.items_at("alerts")).filter_map(alert).collect())
}

fn from_node(alert: Node<'_>, path: &str) -> Option<Alert> {
    let strings = |field| {
        let entries = alert.get(field).into_iter().flat_map(Node::entries);
        entries.filter_map(|(key, value)| Some((key.into_owned(), value.text()?.into_owned()))).collect()
    };
    let name = alert.at("labels.alertname")?;
    Some(Alert {
        name: name.text()?.into_owned(),
        // Alertmanager gives no such state: it hears only of alerts that fire.
        firing: alert.text_at("state").is_none_or(|state| state == "firing"),
        labels: strings("labels"),
        annotations: strings("annotations"),
        since: ["activeAt", "startsAt"].iter().find_map(|field| Timestamp::parse(&alert.text_at(field)?)),
        path: path.to_owned(),
        line: name.line(),
    })
}

/// Older Insights archives have alerts only as the `ALERTS` series. Watchdog always fires, so no series means no data.
fn from_metrics(file: &File) -> Option<Vec<Alert>> {
    static LABEL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"([a-zA-Z0-9_]+)="((?:[^"\\]|\\.)*)""#).expect("the pattern is valid"));
    let text = file.text();
    let series = text.lines().zip(1..).filter(|(text, _)| text.starts_with("ALERTS{"));
    let alerts = series.filter_map(|(text, line)| {
        let mut labels: BTreeMap<_, _> =
            LABEL.captures_iter(text).map(|label| (label[1].to_owned(), label[2].to_owned())).collect();
        let firing = labels.remove("alertstate")? == "firing";
        let name = labels.get("alertname")?.clone();
        Some(Alert { name, firing, labels, annotations: BTreeMap::new(), since: None, path: file.path().into(), line })
    });
    Some(alerts.collect::<Vec<_>>()).filter(|alerts| !alerts.is_empty())
}
