//! Holds the times that a gather states against those in what it gathered. Objects are dated by the cluster's clock, and
//! the gather perhaps by a laptop's.

use std::sync::Arc;

use chrono::TimeDelta;

use super::{Cluster, Kind, Object};
use crate::logs::Origin;
use crate::time::{CLOCK_TOLERANCE, GatherSpan, Timestamp, describe_duration};

/// A kubelet renews its lease every ten seconds, and posts its status every five minutes at the least.
const LONGEST_SILENCE: TimeDelta = TimeDelta::minutes(15);

/// A time, and the file that holds it.
pub type Dated = (Timestamp, Arc<str>);

impl Cluster {
    /// When the ready nodes last reported. The median, so that one node's wrong clock does not count.
    pub(super) fn heartbeat(&self) -> Option<Timestamp> {
        let leases = Kind::parse("Lease.coordination.k8s.io");
        let last_report = |node: &Object| {
            let ready =
                node.root().items_at("status.conditions").find(|it| it.text_at("type").as_deref() == Some("Ready"))?;
            let lease = self.get(&leases, "kube-node-lease", node.name());
            let stamps = [ready.text_at("lastHeartbeatTime"), lease.and_then(|it| it.root().text_at("spec.renewTime"))];
            let latest = stamps.iter().flatten().filter_map(|stamp| Timestamp::parse(stamp)).max();
            latest.filter(|_| ready.text_at("status").as_deref() == Some("True"))
        };
        let mut reports: Vec<_> = self.of_kind(&Kind::parse("Node")).iter().filter_map(last_report).collect();
        reports.sort_unstable();
        reports.get(reports.len().saturating_sub(1) / 2).copied()
    }

    /// The span by the cluster's own clock, with a note where that differs from `stated`. `latest` is of objects and events.
    pub(super) fn reconcile(&self, stated: GatherSpan, (latest, path): Dated) -> (GatherSpan, Option<String>) {
        let (end, heartbeat) = (stated.end(), self.heartbeat());
        let is_off = |beat: &Timestamp| stated.ends_before(*beat) || self.fell_silent(stated.start(), *beat, latest);
        if let Some(beat) = heartbeat.filter(is_off) {
            let is_plausible = latest.since(beat) <= end.since(stated.start()) + LONGEST_SILENCE;
            let offset = if is_plausible { latest.max(beat) } else { beat }.since(end);
            let (by, side) = (describe_duration(offset), if offset > TimeDelta::zero() { "after" } else { "before" });
            let note = format!(
                "The clocks disagree: the newest objects and logs are dated {by} {side} the gather. Ages go by the cluster's clock."
            );
            return (stated.shifted(offset), Some(note));
        }
        if !stated.ends_before(latest) {
            return (stated, None);
        }
        let (by, file) = (describe_duration(latest.since(end)), path.rsplit('/').next().unwrap_or_default());
        let note =
            format!("The clocks disagree: a time in {file} lies {by} after the gather, and is not taken as recent.");
        // Where the nodes agree with the gather, only that one time is wrong.
        let is_vouched_for = heartbeat.is_some_and(|beat| stated.start().since(beat) < LONGEST_SILENCE);
        (if is_vouched_for { stated } else { stated.doubted() }, Some(note))
    }

    /// Whether everything ends long before `start`, though the kubelets were there to serve logs. A cluster that has
    /// stopped has old heartbeats too, but gives no logs.
    fn fell_silent(&self, start: Timestamp, heartbeat: Timestamp, latest: Timestamp) -> bool {
        let current = self.logs.iter().filter(|log| !log.previous && !log.rotated);
        let served = current.filter(|log| matches!(log.origin, Origin::Container { .. }));
        let Some(last_line) = served.filter_map(|log| log.digest.last).max() else { return false };
        let has_leases = !self.in_namespace(&Kind::parse("Lease.coordination.k8s.io"), "kube-node-lease").is_empty();
        let ends_together = last_line.since(heartbeat).abs() < LONGEST_SILENCE + CLOCK_TOLERANCE;
        start.since(last_line.max(latest).max(heartbeat)) > LONGEST_SILENCE && (has_leases || ends_together)
    }
}
