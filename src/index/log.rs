//! Logs, each tied to its container or its node.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cluster, Extent, Kind, Lazy, Object, Pack};
use crate::logs::{Digest, Origin, PatternSet};

#[derive(Serialize, Deserialize)]
pub struct Log {
    pub path: String,
    /// In a file that holds several containers' lines, the line on which this log starts. Otherwise 0.
    pub section: u64,
    /// The container that the file names for those lines, whether or not the bundle holds its pod.
    #[serde(skip)]
    pub heading: Option<Origin>,
    pub origin: Origin,
    /// Of the container's run before the last restart.
    pub previous: bool,
    pub rotated: bool,
    /// A part of it, or all, could not be read.
    pub is_damaged: bool,
    /// A journal that was read on the control plane's nodes alone.
    pub is_of_control_plane: bool,
    #[serde(skip)]
    pub digest: Lazy<Digest>,
    /// Only a saved cluster has it.
    #[serde(skip)]
    pub text: Vec<Chunk>,
}

/// Some whole lines of a log.
pub struct Chunk {
    pub first_line: u64,
    pub(super) pack: Arc<Pack>,
    pub(super) extent: Extent,
}

impl Chunk {
    pub fn bytes(&self) -> Vec<u8> {
        self.pack.get(self.extent).unwrap_or_default()
    }
}

impl Log {
    pub fn new(path: &str, origin: Origin, (previous, rotated): (bool, bool), digest: Digest) -> Self {
        Self {
            path: path.to_owned(),
            section: 0,
            heading: None,
            origin,
            previous,
            rotated,
            is_damaged: false,
            is_of_control_plane: false,
            digest: digest.into(),
            text: Vec::new(),
        }
    }

    /// Takes a more exact origin than it was scanned under, and forgets the hits that do not apply there.
    pub fn narrow(&mut self, origin: Origin, patterns: &PatternSet) {
        self.digest.hits.retain(|hit| patterns.admits(hit.pattern, &origin));
        self.digest.overflowed.retain(|&pattern| patterns.admits(pattern, &origin));
        for error in &mut self.digest.errors {
            error.matched.retain(|&pattern| patterns.admits(pattern, &origin));
        }
        self.origin = origin;
    }

    /// Whether a line of its file lies between its first and its last.
    pub fn spans(&self, line: u64) -> bool {
        (self.section..=self.digest.lines).contains(&line)
    }

    /// The namespace, pod and container, which order a cluster's logs. `None` for all but containers.
    pub fn container(&self) -> Option<(&str, &str, &str)> {
        match &self.origin {
            Origin::Container { namespace, pod, container } => Some((namespace, pod, container)),
            _ => None,
        }
    }
}

impl Cluster {
    /// `None` also for a journal that mixes several nodes.
    pub fn node_of(&self, log: &Log) -> Option<String> {
        match &log.origin {
            Origin::Container { namespace, pod, .. } => {
                self.get(&Kind::parse("Pod"), namespace, pod)?.root().text_at("spec.nodeName").map(String::from)
            }
            Origin::Journal { node, .. } => node.clone(),
            Origin::Unknown => None,
        }
    }

    /// A more exact origin than the log's path gave, from the Pods and Nodes.
    pub(super) fn resolve(&self, origin: &Origin) -> Option<Origin> {
        match origin {
            Origin::Container { namespace, pod, container } if container.is_empty() => {
                let kind = Kind::parse("Pod");
                let (pod, container) = match self.get(&kind, namespace, pod) {
                    Some(known) => only_container(known),
                    None => self.in_namespace(&kind, namespace).iter().find_map(|known| split_name(known, pod)),
                }?;
                Some(Origin::Container { namespace: namespace.clone(), pod, container })
            }
            Origin::Journal { unit, node: Some(host) } => {
                Some(Origin::Journal { unit: unit.clone(), node: Some(self.node_for_host(host)?.name().to_owned()) })
            }
            _ => None,
        }
    }
}

pub(super) fn containers(pod: &Object) -> Vec<String> {
    let document = pod.load();
    let all = super::all_containers(document.root());
    all.filter_map(|container| container.text_at("name")).map(String::from).collect()
}

fn only_container(pod: &Object) -> Option<(String, String)> {
    let [container] = containers(pod).try_into().ok()?;
    Some((pod.name().to_owned(), container))
}

/// The pod and container, if `joined` is `<pod>-<container>` of this pod.
fn split_name(pod: &Object, joined: &str) -> Option<(String, String)> {
    let rest = joined.strip_prefix(pod.name())?.strip_prefix('-')?;
    containers(pod).into_iter().find(|name| name == rest).map(|container| (pod.name().to_owned(), container))
}
