//! Logs, each tied to its container or its node.

use super::{Cluster, Kind, Object};
use crate::logs::{Digest, Origin, PatternSet};

pub struct Log {
    pub path: String,
    pub origin: Origin,
    /// Of the container's run before the last restart.
    pub previous: bool,
    pub rotated: bool,
    /// A part of it, or all, could not be read.
    pub is_damaged: bool,
    /// A journal that was read on the control plane's nodes alone.
    pub is_of_control_plane: bool,
    pub digest: Digest,
}

impl Log {
    pub fn new(path: &str, origin: Origin, (previous, rotated): (bool, bool), digest: Digest) -> Self {
        Self { path: path.to_owned(), origin, previous, rotated, is_damaged: false, is_of_control_plane: false, digest }
    }

    /// Takes a more exact origin than it was scanned under, and forgets the hits that do not apply there.
    pub fn narrow(&mut self, origin: Origin, patterns: &PatternSet) {
        self.digest.hits.retain(|hit| patterns.admits(hit.pattern, &origin));
        self.digest.overflowed.retain(|&pattern| patterns.admits(pattern, &origin));
        self.origin = origin;
    }

    /// The namespace, pod and container, which order a cluster's logs. `None` for all but containers.
    pub(super) fn container(&self) -> Option<(&str, &str, &str)> {
        match &self.origin {
            Origin::Container { namespace, pod, container } => Some((namespace, pod, container)),
            _ => None,
        }
    }
}

impl Cluster {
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

fn containers(pod: &Object) -> Vec<String> {
    let document = pod.load();
    let all = ["spec.containers", "spec.initContainers"].into_iter().flat_map(|field| document.root().items_at(field));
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
