//! `hypershift dump cluster`: a management cluster, with other clusters nested inside it.

use super::{Layout, Notes, Role, Root, log_stem, stem};
use crate::logs::Origin;

pub struct Hypershift;

impl Layout for Hypershift {
    fn role(&self, path: &[&str]) -> Option<Role> {
        match *path {
            // The name is `<pod>-<container>`. It stands in for the pod until the Pods tell where to split it.
            ["namespaces", namespace, "core", "pods", "logs", file] => {
                log_stem(file, "-previous").map(|(joined, previous)| Role::container(namespace, joined, "", previous))
            }
            ["hypershift-dump.tar.gz"] => Some(Role::Duplicate),
            _ => None,
        }
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        match path {
            ["namespaces", _, "core", "pods", "logs", _] => Some("hypershift"),
            _ => is_workers_journal(path).then_some("hosted-cluster"),
        }
    }

    fn origin(&self, path: &[&str]) -> Option<Origin> {
        is_workers_journal(path).then(|| Origin::Journal { unit: String::new(), node: None })
    }

    fn study(&self, root: &Root<'_>, notes: &mut Notes) {
        let mut folders = root.folders();
        let (own, parent) = (folders.next().unwrap_or_default(), folders.next().unwrap_or_default());
        if root.nested && own.starts_with("hostedcluster-") {
            notes.collectors.insert("hosted-cluster".into());
            notes.apart = true;
        } else if parent == "external-infra-clusters" {
            notes.collectors.insert("hypershift".into());
            notes.apart = true;
        }
    }
}

/// The journal of all units, of all the hosted cluster's nodes.
fn is_workers_journal(path: &[&str]) -> bool {
    matches!(path, [file] if stem(file, ".log") == Some("worker.nodes"))
}
