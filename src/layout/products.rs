//! Product gathers that differ only a little from an inspection.

use super::{Layout, Listing, Notes, Proof, Role, Root, stem};

/// Advanced Cluster Management and the multicluster engine.
pub struct Acm;

/// A managed cluster's gather writes no file of its own, so only its output tells: the tag of each line since ACM 2.12,
/// and before that, how 2.9 and 2.8 announce their work.
const ACM_OUTPUT: [&str; 3] =
    ["\tacm-must-gather\t", "Gathering spoke information for MCE", "Start to gather information for spoke"];

impl Layout for Acm {
    fn role(&self, path: &[&str]) -> Option<Role> {
        // The logs of a failed install are another cluster's.
        matches!(*path, ["agentclusterinstalls", file] if file.ends_with(".logs.tar")).then_some(Role::Skip)
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        match path {
            ["gather-acm.log" | "gather-mce.log"] => Some("acm-hub"),
            // A hub's list of its managed clusters. Only the two above vouch for a hub's listings.
            ["gather-managed.log"] => Some("acm"),
            _ => None,
        }
    }

    fn study(&self, root: &Root<'_>, notes: &mut Notes) {
        let is_acms = |output: String| ACM_OUTPUT.iter().any(|words| output.contains(words));
        if notes.collectors.contains("acm-hub") || root.file("gather.logs").is_some_and(|log| is_acms(log.text())) {
            notes.collectors.insert("acm".into());
        }
    }
}

/// OpenShift Virtualization. Its `version` file names it too.
pub struct Virtualization;

impl Layout for Virtualization {
    fn role(&self, path: &[&str]) -> Option<Role> {
        match *path {
            ["namespaces", namespace, pod, file] if stem(file, ".log") == Some(pod) => {
                Some(Role::container(namespace, pod, "", false))
            }
            ["namespaces", _, "kubevirt.io", "virtualmachines", _, file] => {
                stem(file, ".yaml").map(|_| Role::objects())
            }
            ["nodes", _, "audit.log"] => Some(Role::Skip),
            _ => None,
        }
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        matches!(path, ["virtualization", "running_vms_count.txt"]).then_some("virtualization")
    }
}

/// OpenShift API for Data Protection.
pub struct Oadp;

impl Layout for Oadp {
    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        matches!(path, ["oadp-must-gather-summary.md"]).then_some("oadp")
    }

    /// Its Lists lie where an inspection would put one object.
    fn listing(&self, path: &[&str]) -> Option<Listing> {
        let (namespace, group, plural, file) = match *path {
            ["namespaces", namespace, group, plural, file] => (namespace, group, plural, file),
            ["cluster-scoped-resources", group, plural, file] => ("", group, plural, file),
            _ => return None,
        };
        (stem(file, ".yaml")? == plural).then(|| Listing::new(namespace, Some(group), plural, Proof::Convention))
    }
}

/// OpenShift Logging, both its scripts and their rewrite in Go.
pub struct Logging;

impl Layout for Logging {
    fn role(&self, path: &[&str]) -> Option<Role> {
        match *path {
            ["namespaces", namespace, "core", "pods", pod, container, "logs", file] => {
                Some(Role::container(namespace, pod, container, stem(file, ".log")? == "previous"))
            }
            ["namespaces", _, "namespace.yaml"] => Some(Role::objects()),
            _ => None,
        }
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        let is_logging = matches!(
            path,
            ["cluster-logging", "clo" | "namespaces", _, ..] | ["namespaces", _, "core", "pods", _, _, "logs", _]
        );
        is_logging.then_some("logging")
    }
}
