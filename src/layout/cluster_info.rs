//! `kubectl cluster-info dump --output-directory`: a few typed Lists for each namespace, and a log for each pod.

use super::{Layout, Listing, Proof, stem};
use crate::logs::Origin;

pub struct ClusterInfo;

impl Layout for ClusterInfo {
    fn origin(&self, path: &[&str]) -> Option<Origin> {
        // All of a pod's containers share the file, each under a heading of its own.
        let [namespace, pod, "logs.txt"] = *path else { return None };
        Some(Origin::Container { namespace: namespace.into(), pod: pod.into(), container: String::new() })
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        matches!(path, [_, "replication-controllers.json" | "replication-controllers.yaml"]).then_some("cluster-info")
    }

    fn listing(&self, path: &[&str]) -> Option<Listing> {
        let (namespace, file) = match *path {
            [file @ ("nodes.json" | "nodes.yaml")] => ("", file),
            [namespace, file] => (namespace, file),
            _ => return None,
        };
        let resource = stem(file, ".json").or_else(|| stem(file, ".yaml"))?.replace('-', "");
        Some(Listing::new(namespace, None, &resource, Proof::Typed))
    }
}
