//! One cluster of an open index. Each part is read when a command first asks for it.

use std::sync::{Arc, OnceLock};

use super::cache::Index;
use super::cache::contents::{Chunk, SavedCluster, SavedEvent, SavedFinding, SavedLog};
use super::cache::pack::{Extent, Pack};
use super::{QueryError, Result, suggestion, wrong};
use crate::index::{Cluster, Shelf};
use crate::time::Timestamp;
use crate::views::alerts::ActiveAlert;
use crate::views::etcd::Etcd;
use crate::views::timeline::Happening;

pub struct Session {
    pack: Arc<Pack>,
    saved: SavedCluster,
    cluster: OnceLock<Cluster>,
}

struct Blocks {
    pack: Arc<Pack>,
    extents: Vec<Extent>,
}

impl Shelf for Blocks {
    fn fetch(&self, number: usize) -> Option<Vec<u8>> {
        self.pack.get_raw(*self.extents.get(number)?).ok()
    }
}

impl Index {
    /// What each cluster is called: its name, or else its number.
    pub fn cluster_names(&self) -> Vec<String> {
        let clusters = self.contents.clusters.iter().zip(1..);
        clusters.map(|(cluster, number): (_, u32)| cluster.name.clone().unwrap_or(number.to_string())).collect()
    }

    /// The position of the cluster with this name, number or start of a name.
    pub fn position(&self, wanted: &str) -> Result<usize> {
        let names = self.cluster_names();
        let numbered = wanted.parse::<usize>().ok().filter(|number| (1..=names.len()).contains(number));
        let begun: Vec<_> = (0..names.len()).filter(|&at| names[at].starts_with(wanted)).collect();
        match (names.iter().position(|name| name == wanted).or(numbered.map(|number| number - 1)), &begun[..]) {
            (Some(at), _) | (None, &[at]) => Ok(at),
            _ => {
                let guess = suggestion(wanted, names.iter().map(String::as_str));
                wrong(format!("no one cluster is called \"{wanted}\": the bundle has {}{guess}", names.join(", ")))
            }
        }
    }

    pub fn session(&self, position: usize) -> Result<Session> {
        let saved = self.contents.clusters.get(position).ok_or(QueryError::Damaged)?.clone();
        Ok(Session { pack: Arc::clone(&self.pack), saved, cluster: OnceLock::new() })
    }
}

impl Session {
    /// What ages count from.
    pub fn now(&self) -> Option<Timestamp> {
        self.saved.now
    }

    /// Only its objects and their coverage.
    pub fn cluster(&self) -> Result<&Cluster> {
        if let Some(cluster) = self.cluster.get() {
            return Ok(cluster);
        }
        let blocks = Blocks { pack: Arc::clone(&self.pack), extents: self.pack.value(self.saved.blocks)? };
        let shelf: Arc<dyn Shelf> = Arc::new(blocks);
        let cluster = Cluster::restore(&self.pack.get(self.saved.objects)?, &shelf).ok_or(QueryError::Damaged)?;
        Ok(self.cluster.get_or_init(|| cluster))
    }

    pub fn logs(&self) -> Result<Vec<SavedLog>> {
        self.pack.value(self.saved.logs)
    }

    /// The files that are neither logs nor objects.
    pub fn texts(&self) -> Result<Vec<SavedLog>> {
        self.pack.value(self.saved.texts)
    }

    /// Each with its path.
    pub fn audit_logs(&self) -> Result<Vec<(String, Vec<Chunk>)>> {
        self.pack.value(self.saved.audit_logs)
    }

    pub fn read(&self, chunk: &Chunk) -> Result<Vec<u8>> {
        self.pack.get(chunk.extent)
    }

    /// Oldest first.
    pub fn events(&self) -> Result<Vec<SavedEvent>> {
        let mut events: Vec<SavedEvent> = self.pack.value(self.saved.events)?;
        events.sort_by_key(|event| event.last_seen);
        Ok(events)
    }

    pub fn timeline(&self) -> Result<Vec<Happening>> {
        self.pack.value(self.saved.timeline)
    }

    pub fn etcd(&self) -> Result<Etcd> {
        self.pack.value(self.saved.etcd)
    }

    /// `None` if alerts were not gathered.
    pub fn alerts(&self) -> Result<Option<Vec<ActiveAlert>>> {
        self.pack.value(self.saved.alerts)
    }

    pub fn findings(&self) -> Result<Vec<SavedFinding>> {
        self.pack.value(self.saved.findings)
    }
}
