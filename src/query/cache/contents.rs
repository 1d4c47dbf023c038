//! What an index holds. A change here needs no format number, since an index made by another build is stale anyway. That
//! holds only while none of this is printed as it is: each command spells out its own JSON, which is a promise.

use serde::{Deserialize, Serialize};

use super::pack::Extent;
use crate::archive::Limits;
use crate::index::Event;
use crate::logs::Origin;
use crate::model::{Confidence, Severity, Subject};
use crate::time::Timestamp;

#[derive(Serialize, Deserialize)]
pub struct Contents {
    pub stamp: u64,
    /// Where the bundle is, for showing.
    pub bundle: String,
    /// What it was read within.
    pub limits: Limits,
    /// Why the bundle is incomplete, if it is.
    pub incomplete: Option<String>,
    pub clusters: Vec<SavedCluster>,
}

/// A cluster's headline facts, and where the rest of it lies.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedCluster {
    pub name: Option<String>,
    pub version: Option<String>,
    /// The gather time, or else the latest time in the bundle.
    pub now: Option<Timestamp>,
    pub object_count: usize,
    pub log_count: usize,
    pub objects: Extent,
    pub blocks: Extent,
    pub logs: Extent,
    /// The files that are neither logs nor objects, each as a log of unknown origin.
    pub texts: Extent,
    pub audit_logs: Extent,
    pub events: Extent,
    pub timeline: Extent,
    pub etcd: Extent,
    pub alerts: Extent,
    pub findings: Extent,
}

#[derive(Serialize, Deserialize)]
pub struct SavedLog {
    pub path: String,
    pub origin: Origin,
    /// `None` also for a journal that mixes several nodes.
    pub node: Option<String>,
    pub previous: bool,
    pub rotated: bool,
    #[serde(with = "exact")]
    pub first: Option<Timestamp>,
    #[serde(with = "exact")]
    pub last: Option<Timestamp>,
    pub chunks: Vec<Chunk>,
}

/// Some whole lines of a log.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Chunk {
    pub extent: Extent,
    pub first_line: u64,
}

#[derive(Serialize, Deserialize)]
pub struct SavedEvent {
    pub first_seen: Option<Timestamp>,
    pub last_seen: Option<Timestamp>,
    pub namespace: String,
    pub level: String,
    pub reason: String,
    pub about: Subject,
    pub about_uid: String,
    pub count: u64,
    pub component: String,
    pub message: String,
}

#[derive(Serialize, Deserialize)]
pub struct SavedFinding {
    pub id: String,
    pub signature: String,
    pub severity: Severity,
    pub confidence: Confidence,
    pub title: String,
    /// The id of the finding that explains this one.
    pub caused_by: Option<String>,
    pub caused_by_title: Option<String>,
    pub subjects: Vec<Subject>,
}

impl From<&Event> for SavedEvent {
    fn from(event: &Event) -> Self {
        Self {
            first_seen: event.first,
            last_seen: event.last,
            namespace: event.namespace.to_string(),
            level: if event.warning { "Warning" } else { "Normal" }.into(),
            reason: event.reason.to_string(),
            about: Subject::clone(&event.about),
            about_uid: event.about_uid.to_string(),
            count: event.count,
            component: event.component.to_string(),
            message: event.message.to_string(),
        }
    }
}

/// A time to the microsecond, where the usual form has only seconds.
mod exact {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::time::Timestamp;

    pub fn serialize<S: Serializer>(time: &Option<Timestamp>, serializer: S) -> Result<S::Ok, S::Error> {
        time.map(Timestamp::micros).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Timestamp>, D::Error> {
        Ok(Option::deserialize(deserializer)?.map(Timestamp::from_micros))
    }
}
