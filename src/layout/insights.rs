//! The Insights operator's archive: JSON objects that often lack a kind, reduced events, and excerpts of logs.

use std::sync::Arc;

use chrono::NaiveDateTime;

use super::{Defaults, Layout, Notes, Role, Root, Summary, stem};
use crate::index::{Coverage, CoverageState, EventReader, Kind};
use crate::tables::Kinds;
use crate::time::Timestamp;

pub struct Insights;

const ID: &str = "insights";
/// The files in `config/` that hold one object of `config.openshift.io`, named after its kind.
const CONFIGS: [&str; 9] =
    ["apiserver", "authentication", "featuregate", "image", "infrastructure", "ingress", "network", "oauth", "proxy"];
/// The gatherers that record every object of a kind.
const WHOLE_KINDS: [(&str, &str); 2] =
    [("clusterconfig/nodes", "Node"), ("clusterconfig/operators", "ClusterOperator.config.openshift.io")];

impl Layout for Insights {
    fn role(&self, path: &[&str]) -> Option<Role> {
        match *path {
            ["config", "node", "logs", file] => Some(Role::journal("kubelet", Some(stem(file, ".log")?))),
            ["config", "pod", namespace, "logs", pod, file] => {
                let (container, run) = stem(file, ".log")?.rsplit_once('_').unwrap_or_default();
                Some(Role::container(namespace, pod, container, run == "previous"))
            }
            ["conditional", "namespaces", namespace, "pods", pod, "containers", container, logs, _] => {
                Some(Role::container(namespace, pod, container, logs == "logs-previous"))
            }
            ["config", "configmaps", _, _, _] | ["config", "metrics"] | ["insights-operator", "gathers.json"] => {
                Some(Role::File)
            }
            // These are anonymised summaries, not objects.
            ["config", "certificatesigningrequests", _] => Some(Role::File),
            ["config", "secrets", _, _, "data.json"] => Some(Role::Skip),
            _ => None,
        }
    }

    fn defaults(&self, path: &[&str], kinds: &Kinds) -> Option<Defaults> {
        path.last()?.ends_with(".json").then(|| defaults(path, kinds))?
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        let is_own = match *path {
            ["config", "clusteroperator" | "node", file] => file.ends_with(".json"),
            ["insights-operator", "gathers.json"] | ["config", "id"] => true,
            _ => false,
        };
        is_own.then_some(ID)
    }

    fn study(&self, root: &Root<'_>, notes: &mut Notes) {
        if !notes.collectors.contains(ID) {
            return;
        }
        notes.apart = true;
        notes.gathered_at = root.folders().chain([root.bundle_name]).find_map(time_in_name);
        for file in root.files_below("events") {
            let (path, Some(document)) = (Arc::from(file.path()), file.load()) else { continue };
            let mut events = EventReader::default();
            notes.events.extend(document.root().items_at("items").map(|event| events.read(event, &path)));
        }
        let Some(file) = root.file("insights-operator/gathers.json") else { return };
        for report in file.root().iter().flat_map(|root| root.items_at("status_reports")) {
            let name = report.text_at("name").unwrap_or_default();
            let failed = report.items_at("errors").next().is_some() || report.text_at("panic").is_some();
            if let Some((_, kind)) = WHOLE_KINDS.iter().find(|(gatherer, _)| *gatherer == name && !failed) {
                let kind = Kind::parse(kind);
                let reason = format!("the Insights operator listed every {} without an error", kind.kind);
                notes.listed.push((kind, Coverage::new(CoverageState::Inferred, reason, Some(file.path()))));
            }
        }
    }
}

fn defaults(path: &[&str], kinds: &Kinds) -> Option<Defaults> {
    let config = Some("config.openshift.io");
    let (group, name, namespace) = match *path {
        ["config", "olm_operators.json"] => return Some(summarised(Summary::Operators, None)),
        ["config", "storage", namespace, "cephclusters", file] => return ceph_status(namespace, file),
        // Before 4.13 it lay beside the StorageCluster, which is a whole object and is read as one.
        ["config", "storage", namespace, file] if namespace != "storageclasses" => return ceph_status(namespace, file),
        ["config", "version.json"] => (config, "clusterversion", None),
        ["config", file] => (config, stem(file, ".json").filter(|name| CONFIGS.contains(name))?, None),
        ["config", "clusteroperator", group, kind, _] => (Some(group), kind, None),
        ["config", "clusteroperator", group, kind, namespace, _] => (Some(group), kind, Some(namespace)),
        ["config", "securitycontextconstraint", _] => (None, "scc", None),
        ["config", "pdbs", namespace, _] => (None, "pdb", Some(namespace)),
        ["config", "storage", name, _] | ["config", name, _] => (None, name, None),
        ["config", name, namespace, _]
        | ["conditional", "namespaces", namespace, name, _]
        | ["conditional", "namespaces", namespace, name, _, _] => (None, name, Some(namespace)),
        ["cluster-scoped-resources", group, name, _] => (Some(group), name, None),
        _ => return None,
    };
    let kind = kinds.find(group, name).cloned();
    (kind.is_some() || group.is_some()).then(|| Defaults {
        kind,
        namespace: namespace.map(str::to_owned),
        summary: None,
    })
}

fn ceph_status(namespace: &str, file: &str) -> Option<Defaults> {
    Some(summarised(Summary::CephStatus(stem(file, ".json")?.to_owned()), Some(namespace)))
}

fn summarised(summary: Summary, namespace: Option<&str>) -> Defaults {
    Defaults { kind: None, namespace: namespace.map(str::to_owned), summary: Some(summary) }
}

/// The time in `insights-2024-10-24-130637.tar.gz`.
fn time_in_name(name: &str) -> Option<Timestamp> {
    let (moment, _) = NaiveDateTime::parse_and_remainder(name, "insights-%Y-%m-%d-%H%M%S").ok()?;
    Some(Timestamp::from_micros(moment.and_utc().timestamp_micros()))
}
