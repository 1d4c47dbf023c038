//! Logs, each tied to its container or its node.

use super::{Cluster, Kind, Object};
use crate::logs::{Digest, Origin};

pub struct Log {
    pub path: String,
    pub origin: Origin,
    /// Of the container's run before the last restart.
    pub previous: bool,
    pub rotated: bool,
    pub digest: Digest,
}

impl Log {
    /// The namespace, pod and container, which order a cluster's logs. `None` for all but containers.
    pub(super) fn container(&self) -> Option<(&str, &str, &str)> {
        match &self.origin {
            Origin::Container { namespace, pod, container } => Some((namespace, pod, container)),
            _ => None,
        }
    }
}

impl Cluster {
    /// Fills in what the path of a log left open, from the Pods and Nodes.
    pub(super) fn resolve(&self, log: &mut Log) {
        match &mut log.origin {
            Origin::Container { namespace, pod, container } if container.is_empty() => {
                let kind = Kind::parse("Pod");
                let found = match self.get(&kind, namespace, pod) {
                    Some(known) => only_container(known),
                    None => self.in_namespace(&kind, namespace).iter().find_map(|known| split_name(known, pod)),
                };
                if let Some(found) = found {
                    (*pod, *container) = found;
                }
            }
            Origin::Journal { node: Some(node), .. } => {
                if let Some(found) = self.node_for_host(node) {
                    *node = found.name().to_owned();
                }
            }
            _ => {}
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
