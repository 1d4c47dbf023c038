//! What an index holds. A change here needs no format number, since an index made by another build is stale anyway.

use std::fs::File;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::archive::Limits;
use crate::index::{Cluster, Extent, Layout, Pack, PackWriter};
use crate::ingest::Bundle;
use crate::kb::KnowledgeBase;
use crate::model::{BundleSummary, Finding};
use crate::tables::Tables;
use crate::views::alerts::{self, ActiveAlert};
use crate::views::etcd::{self, Etcd};
use crate::views::timeline::{self, Happening};

pub struct Index {
    pub pack: Arc<Pack>,
    pub contents: Contents,
    /// Whether it is too large for the cache, and so will be gone after this command.
    pub is_oversized: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Contents {
    pub made_from: Inputs,
    pub summary: BundleSummary,
    pub clusters: Vec<SavedCluster>,
}

/// All that an index depends on.
#[derive(Serialize, Deserialize)]
pub struct Inputs {
    /// Where the bundle is, for showing.
    pub bundle: String,
    pub limits: Limits,
    pub(super) bundle_and_program: u64,
    pub(super) patterns: u64,
    pub(super) tables: String,
    /// Only the views depend on the rest of the private knowledge.
    pub(super) knowledge: u64,
}

/// One cluster.
#[derive(Serialize, Deserialize)]
pub struct SavedCluster {
    pub layout: Layout,
    pub log_count: usize,
    pub(super) views: [Extent; 4],
}

/// What takes the knowledge base to work out. It is kept beside the cluster, so that exploring never compiles a signature.
pub struct Views<'i>(&'i Pack, [Extent; 4]);

impl Index {
    pub(super) fn open(file: File) -> Option<Self> {
        Pack::open(file).map(|(pack, contents)| Self { pack, contents, is_oversized: false })
    }

    /// What each cluster is called: its name, or else its number.
    pub fn cluster_names(&self) -> Vec<String> {
        let clusters = self.contents.clusters.iter().zip(1..);
        clusters.map(|(it, number): (_, u32)| it.layout.facts.name.clone().unwrap_or(number.to_string())).collect()
    }

    pub fn cluster(&self, position: usize, tables: &Arc<Tables>) -> Option<(Cluster, Views<'_>)> {
        let entry = self.contents.clusters.get(position)?;
        Some((Cluster::restore(&entry.layout, &self.pack, tables), Views(&self.pack, entry.views)))
    }

    /// Every cluster, with all its objects made at once, as an analysis needs them. `None` if those are damaged.
    pub fn bundle(&self, tables: &Arc<Tables>) -> Option<Bundle> {
        let clusters: Vec<_> =
            self.contents.clusters.iter().map(|it| Cluster::restore(&it.layout, &self.pack, tables)).collect();
        clusters.iter().for_each(|cluster| _ = cluster.objects());
        (!self.pack.is_damaged()).then(|| Bundle { summary: self.contents.summary.clone(), clusters })
    }
}

impl Views<'_> {
    /// As JSON, whose times are the ones that are shown.
    pub(super) fn save(cluster: &Cluster, findings: &[Finding], kb: &KnowledgeBase, pack: &PackWriter) -> [Extent; 4] {
        let brief = |finding: &Finding| Finding { evidence: Vec::new(), workaround: None, ..finding.clone() };
        let texts = [
            serde_json::to_vec(&Vec::from_iter(findings.iter().map(brief))),
            serde_json::to_vec(&timeline::happenings(cluster, kb)),
            serde_json::to_vec(&etcd::summary(cluster, kb)),
            serde_json::to_vec(&alerts::active(cluster, kb)),
        ];
        texts.map(|text| pack.put(&text.unwrap_or_default()))
    }

    /// Not masked, and without evidence or advice.
    pub fn findings(&self) -> Vec<Finding> {
        self.read(0)
    }

    pub fn timeline(&self) -> Vec<Happening> {
        self.read(1)
    }

    pub fn etcd(&self) -> Etcd {
        self.read(2)
    }

    /// `None` if alerts were not gathered.
    pub fn alerts(&self) -> Option<Vec<ActiveAlert>> {
        self.read(3)
    }

    fn read<T: DeserializeOwned + Default>(&self, part: usize) -> T {
        let value = self.0.get(self.1[part]).and_then(|text| serde_json::from_slice(&text).ok());
        value.or_else(|| self.0.damage()).unwrap_or_default()
    }
}
