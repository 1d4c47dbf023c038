//! troubleshoot.sh support bundles: a JSON List for each kind and namespace.

use chrono::NaiveDateTime;

use super::{Defaults, Layout, Listing, Notes, Proof, Role, Root, log_stem, stem};
use crate::document::Shape;
use crate::tables::Kinds;
use crate::time::Timestamp;

pub struct Troubleshoot;

/// What its collector calls the lists that give a bundle away.
const USUAL_LISTS: [&str; 14] = [
    "nodes",
    "namespaces",
    "pods",
    "events",
    "services",
    "endpoints",
    "deployments",
    "statefulsets",
    "daemonsets",
    "replicasets",
    "jobs",
    "cronjobs",
    "pvcs",
    "pvs",
];

impl Layout for Troubleshoot {
    fn role(&self, path: &[&str]) -> Option<Role> {
        match *path {
            ["cluster-resources", "pods", "logs", namespace, pod, file] => {
                let (container, previous) = log_stem(file, "-previous")?;
                let is_failure = container.ends_with("-logs-errors");
                Some(if is_failure { Role::File } else { Role::container(namespace, pod, container, previous) })
            }
            ["cluster-resources", "auth-cani-list" | "image-pull-secrets", ..] => Some(Role::Skip),
            ["cluster-resources", "groups.json" | "resources.json"] | ["cluster-info", "cluster_version.json"] => {
                Some(Role::File)
            }
            ["cluster-resources", "custom-resources", ..] => Some(Role::Unknown),
            _ => None,
        }
    }

    /// Old bundles hold bare arrays of objects with no kind.
    fn defaults(&self, path: &[&str], kinds: &Kinds) -> Option<Defaults> {
        let kind = kinds.find(None, &resource(list_name(path)?))?;
        Some(Defaults { kind: Some(kind.clone()), ..Defaults::default() })
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        USUAL_LISTS.contains(&list_name(path)?).then_some("troubleshoot")
    }

    fn listing(&self, path: &[&str]) -> Option<Listing> {
        let custom = |namespace, crd: &str| {
            crd.split_once('.').map(|(plural, group)| Listing::new(namespace, Some(group), plural, Proof::Convention))
        };
        let name = |file| stem(file, ".json").or_else(|| stem(file, ".yaml"));
        match *path {
            // It can hold just the namespaces that the bundle's specification asked for.
            ["cluster-resources", "namespaces.json"] => None,
            ["cluster-resources", "custom-resources", crd, file] => custom(name(file)?, crd),
            ["cluster-resources", "custom-resources", file] => custom("", name(file)?),
            ["cluster-resources", kind, file] => Some(Listing::new(name(file)?, None, &resource(kind), Proof::Written)),
            ["cluster-resources", file] => Some(Listing::new("", None, &resource(name(file)?), Proof::Written)),
            _ => None,
        }
    }

    fn study(&self, root: &Root<'_>, notes: &mut Notes) {
        if notes.collectors.contains("troubleshoot") {
            notes.links_are_aliases = true;
            notes.local_time = root.folders().chain([root.bundle_name]).find_map(time_in_name);
        }
        for file in root.files_below("cluster-resources") {
            let Some(kind) = file.path().strip_suffix("-errors.json") else { continue };
            let Some(errors) = file.root().filter(|errors| !errors.is_empty()) else { continue };
            match errors.shape() {
                Shape::Map => {
                    notes.failed_lists.extend(errors.entries().map(|(name, _)| format!("{kind}/{name}.json")))
                }
                _ => notes.failed_lists.push(format!("{kind}.json")),
            }
        }
    }
}

/// The time in `support-bundle-2021-03-24T00_39_51`.
fn time_in_name(name: &str) -> Option<Timestamp> {
    let name = name[name.find("support-bundle-")?..].replace(':', "_");
    let (moment, _) = NaiveDateTime::parse_and_remainder(&name, "support-bundle-%Y-%m-%dT%H_%M_%S").ok()?;
    Some(Timestamp::from_micros(moment.and_utc().timestamp_micros()))
}

fn list_name<'p>(path: &[&'p str]) -> Option<&'p str> {
    match *path {
        ["cluster-resources", name, _] => Some(name),
        ["cluster-resources", file] => stem(file, ".json"),
        _ => None,
    }
}

/// A name of the kind that a file or folder is called after.
fn resource(name: &str) -> String {
    match name {
        "pvcs" | "pvs" => name.trim_end_matches('s').to_owned(),
        _ => name.replace('-', ""),
    }
}
