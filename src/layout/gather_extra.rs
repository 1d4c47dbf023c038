//! The `gather-extra` step of OpenShift CI: a generic List for each kind, over all namespaces.

use super::{Layout, Listing, Proof, Role, log_stem, stem};

pub struct GatherExtra;

impl Layout for GatherExtra {
    fn role(&self, path: &[&str]) -> Option<Role> {
        match *path {
            ["pods", file] => {
                let (name, previous) = log_stem(file, "_previous")?;
                let [namespace, pod, container] = name.split('_').collect::<Vec<_>>()[..] else { return None };
                Some(Role::container(namespace, pod, container, previous))
            }
            ["nodes", node, "journal" | "journal.gz"] => Some(Role::journal("", Some(node))),
            ["nodes", _, "heap" | "audit" | "audit.gz"] | ["openapi.json" | "openapi.json.gz"] => Some(Role::Skip),
            ["metrics", file] if file.starts_with("prometheus") && file.contains(".tar") => Some(Role::Skip),
            ["oc_cmds", _] => Some(Role::File),
            _ => None,
        }
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        matches!(path, ["oc_cmds", _] | ["config-resources.json"]).then_some("gather-extra")
    }

    fn listing(&self, path: &[&str]) -> Option<Listing> {
        let [file] = *path else { return None };
        Some(Listing::new("", None, stem(file, ".json")?, Proof::NotEmpty))
    }
}
