//! The cluster's plain state, in the words that every format opens with.

use chrono::TimeDelta;

use super::wording::some_of;
use crate::model::{Census, ClusterReport, Gathered, State};
use crate::text::{count, shorten};
use crate::time::describe_duration;

/// One count, or the install or update.
pub(super) struct Statement {
    pub text: String,
    /// Something in it is down with no excuse.
    pub is_bad: bool,
}

/// "0 of 6 nodes ready", "31 of 33 operators available, 4 degraded" and so on.
pub(super) fn statements(cluster: &ClusterReport) -> Vec<Statement> {
    if cluster.state == State::default() && ["Node", "Pod"].iter().any(|kind| cluster.objects.contains_key(*kind)) {
        return vec![Statement { text: "not recorded in this saved report".into(), is_bad: false }];
    }
    let State { nodes, operators, pools, pods, paused_pools, under_way, .. } = &cluster.state;
    let paused = paused_pools.iter().map(|name| shorten(name, 40).into_owned());
    let paused = (!paused_pools.is_empty()).then(|| format!("{} paused", some_of(paused, 3, ", ")));
    let pods_state = match pods.total - pods.up {
        0 => (pods.total, "running"),
        down => (down, "not running or not ready"),
    };
    let counts = [
        ("Node", "node", nodes, (nodes.up, "ready"), None),
        ("ClusterOperator", "operator", operators, (operators.up, "available"), None),
        ("MachineConfigPool", "pool", pools, (pools.up, "updated"), paused),
        ("Pod", "pod", pods, pods_state, None),
    ];
    let (mut statements, mut unseen) = (Vec::new(), Vec::new());
    for (kind, noun, census, (number, state), more) in counts {
        if census.gathered == Gathered::None {
            unseen.push(format!("{noun}s"));
        } else if census.total > 0 {
            let is_bad = cluster.state.unexcused().any(|down| down.subject.kind == kind);
            statements.push(Statement { text: counted(census, noun, number, state, more), is_bad });
        }
    }
    statements.extend(under_way.iter().map(|work| {
        let verb = if work.is_install { "installing" } else { "updating to" };
        let least = if cluster.gathered_at.is_some() { "" } else { "at least " };
        let took = work.seconds.map(|seconds| format!(" for {least}{}", duration(seconds))).unwrap_or_default();
        Statement { text: format!("{verb} {}{took}", shorten(&work.version, 60)), is_bad: false }
    }));
    if let Some((last, others)) = unseen.split_last() {
        let and = if others.is_empty() { "" } else { " and " };
        statements.push(Statement { text: format!("{}{and}{last} not gathered", others.join(", ")), is_bad: false });
    }
    statements
}

/// The statements as one sentence.
pub(super) fn summary(cluster: &ClusterReport) -> String {
    let texts: Vec<_> = statements(cluster).into_iter().map(|statement| statement.text).collect();
    super::wording::sentence(&if texts.is_empty() { "no nodes and no pods".into() } else { texts.join("; ") })
}

/// How many findings an operation under way accounts for, and the first `reasons` of those operations.
pub(super) fn excused(cluster: &ClusterReport, reasons: usize) -> Option<String> {
    let of_findings = cluster.findings.iter().filter_map(|finding| finding.excused.as_deref());
    let of_objects = cluster.state.down.iter().filter_map(|down| down.excused.as_deref());
    let subject = match (of_findings.clone().count(), of_objects.clone().count()) {
        (0, 0) => return None,
        (0, objects) => count(objects, "object"),
        (findings, _) => count(findings, "finding"),
    };
    let mut distinct: Vec<&str> = Vec::new();
    // Nodes come first among the objects, and their work is what the rest waits for.
    of_objects.chain(of_findings).for_each(|says| distinct.extend((!distinct.contains(&says)).then_some(says)));
    let named = some_of(distinct.into_iter().map(|says| shorten(says, 200).into_owned()), reasons, "; ");
    Some(format!("{subject} may clear up when the work in progress ends: {named}."))
}

/// What is down although no finding says so.
pub(super) fn unexplained(cluster: &ClusterReport) -> Option<String> {
    let down: Vec<_> = cluster.state.unexcused().map(|down| format!("{} ({})", down.subject, down.status)).collect();
    (!down.is_empty()).then(|| some_of(down.iter().map(|name| shorten(name, 200).into_owned()), 2, ", "))
}

pub(super) fn duration(seconds: u64) -> String {
    match seconds {
        0 | 1 => "a moment".into(),
        _ => describe_duration(i64::try_from(seconds).ok().and_then(TimeDelta::try_seconds).unwrap_or(TimeDelta::MAX)),
    }
}

fn counted(census: &Census, noun: &str, number: usize, state: &str, more: Option<String>) -> String {
    let noun = if census.gathered == Gathered::Some { format!("gathered {noun}") } else { noun.to_owned() };
    let degraded = (census.degraded > 0).then(|| format!("{} degraded", census.degraded));
    let parts = [format!("{number} of {} {state}", count(census.total, &noun))].into_iter().chain(degraded).chain(more);
    let excused = if census.excused > 0 { format!(" ({} excused)", census.excused) } else { String::new() };
    parts.collect::<Vec<_>>().join(", ") + &excused
}
