//! What an engineer looks up by hand: tables, a timeline, etcd, certificates and alerts. Shared by the report and the
//! commands that explore a bundle. Knows nothing of findings.

pub mod alerts;
pub mod certs;
mod configuration;
mod episodes;
pub mod etcd;
mod signs;
mod state;
pub mod status;
mod tables;
pub mod timeline;

use std::ops::Range;

pub use self::state::state;
use crate::index::{Cluster, Log};
use crate::kb::KnowledgeBase;
use crate::logs::{Hit, Origin, PatternId};
use crate::model::{Episode, Overview, Period};
use crate::time::Window;

/// The cluster at a glance and its episodes, bounded in size.
pub fn overview(cluster: &Cluster, kb: &KnowledgeBase, window: Window) -> (Overview, Vec<Episode>) {
    let mut happenings = timeline::happenings(cluster, kb);
    happenings.retain(|it| window.overlaps(Some(it.moment.at), it.moment.until.or(Some(it.moment.at))));
    // Ages in pasted text count back from a made-up day.
    happenings.retain(|it| !it.moment.at.is_notional());
    let episodes = episodes::group(&happenings);
    let overview = Overview {
        tables: tables::all(cluster, kb),
        timeline: timeline::abridge(happenings),
        etcd_slow_requests: etcd::slow_request_series(cluster, kb),
        configuration: configuration::settings(cluster),
    };
    (overview, episodes)
}

/// The window, and how far back each source reaches.
pub fn period(cluster: &Cluster, window: Window) -> Period {
    let starts = |of_a_node: bool| {
        let logs = cluster.logs().iter().filter(move |log| matches!(log.origin, Origin::Journal { .. }) == of_a_node);
        logs.filter_map(|log| log.digest.first)
    };
    Period {
        since: window.since,
        until: window.until,
        events_from: cluster.events().iter().filter_map(|event| event.first.or(event.last)).min(),
        pod_logs_from: starts(false).min(),
        pod_logs_reaching: starts(false).filter(|start| window.until.is_none_or(|until| *start <= until)).count(),
        pod_logs: starts(false).count(),
        journals_from: starts(true).min(),
    }
}

/// What a log has of one entry in `measures.yaml`.
fn hits<'l>(log: &'l Log, measure: &Range<PatternId>) -> &'l [Hit] {
    let all = &log.digest.hits;
    let position = |pattern| all.partition_point(|hit| hit.pattern < pattern);
    &all[position(measure.start)..position(measure.end)]
}
