//! Active alerts, worst first, each with its runbook.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::index::{Alert, Cluster};
use crate::kb::KnowledgeBase;
use crate::time::Timestamp;

/// Labels that name what an alert is about, the most specific first.
const OBJECT_LABELS: [&str; 9] =
    ["deployment", "daemonset", "statefulset", "job_name", "persistentvolumeclaim", "name", "node", "pod", "instance"];

#[derive(Debug, Serialize, Deserialize)]
pub struct ActiveAlert {
    pub name: String,
    /// `firing` or `pending`.
    pub state: String,
    pub severity: String,
    pub since: Option<Timestamp>,
    pub namespace: String,
    pub object: String,
    pub summary: String,
    pub runbook: Option<String>,
    pub labels: BTreeMap<String, String>,
}

impl ActiveAlert {
    pub fn is_firing(&self) -> bool {
        self.state == "firing"
    }

    /// Whether it tells of a fault.
    pub fn is_trouble(&self, cluster: &Cluster) -> bool {
        self.is_firing() && rank(&self.severity) < 2 && !cluster.tables().views.harmless_alerts.contains(&self.name)
    }
}

/// `None` if alerts were not gathered.
pub fn active(cluster: &Cluster, kb: &KnowledgeBase) -> Option<Vec<ActiveAlert>> {
    let mut alerts: Vec<_> = cluster.alerts()?.iter().map(|alert| describe(alert, kb)).collect();
    alerts.sort_by_key(|alert| (!alert.is_firing(), rank(&alert.severity)));
    Some(alerts)
}

fn rank(severity: &str) -> u8 {
    match severity {
        "critical" => 0,
        "warning" => 1,
        _ => 2,
    }
}

fn describe(alert: &Alert, kb: &KnowledgeBase) -> ActiveAlert {
    let first = |map: &BTreeMap<String, String>, keys: &[&str]| keys.iter().find_map(|key| map.get(*key)).cloned();
    ActiveAlert {
        name: alert.name.clone(),
        state: if alert.firing { "firing" } else { "pending" }.into(),
        severity: first(&alert.labels, &["severity"]).unwrap_or_default(),
        since: alert.since,
        namespace: first(&alert.labels, &["namespace"]).unwrap_or_default(),
        object: first(&alert.labels, &OBJECT_LABELS).unwrap_or_default(),
        summary: first(&alert.annotations, &["summary", "message", "description"]).unwrap_or_default(),
        runbook: first(&alert.annotations, &["runbook_url"]).or_else(|| kb.runbook(&alert.name).map(str::to_owned)),
        labels: alert.labels.clone(),
    }
}
