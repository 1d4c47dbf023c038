//! What an engineer looks up by hand: tables, a timeline, etcd, certificates and alerts. Shared by the report and the
//! commands that explore a bundle. Knows nothing of findings.

pub mod alerts;
pub mod certs;
mod configuration;
pub mod etcd;
mod state;
pub mod status;
mod tables;
pub mod timeline;

use std::ops::Range;

pub use self::state::state;
use crate::index::{Cluster, Log};
use crate::kb::KnowledgeBase;
use crate::logs::{Hit, PatternId};
use crate::model::Overview;

/// The cluster at a glance, bounded in size.
pub fn overview(cluster: &Cluster, kb: &KnowledgeBase) -> Overview {
    Overview {
        tables: tables::all(cluster, kb),
        timeline: timeline::abridge(timeline::happenings(cluster, kb)),
        etcd_slow_requests: etcd::slow_request_series(cluster, kb),
        configuration: configuration::settings(cluster),
    }
}

/// What a log has of one entry in `measures.yaml`.
fn hits<'l>(log: &'l Log, measure: &Range<PatternId>) -> &'l [Hit] {
    let all = &log.digest.hits;
    let position = |pattern| all.partition_point(|hit| hit.pattern < pattern);
    &all[position(measure.start)..position(measure.end)]
}
