//! What `oc adm must-gather` and its default script add to an inspection.

use super::{Layout, Listing, Notes, Proof, Role, Root, gather_log, stem};

pub struct MustGather;

impl Layout for MustGather {
    fn role(&self, path: &[&str]) -> Option<Role> {
        Some(match *path {
            ["host_service_logs", _, file] => Role::journal(stem(file, "_service.log")?, None),
            ["host_service_logs", "windows", "log_files", unit, _] => Role::journal(unit, None),
            ["nodes", node, "dmesg"] => Role::journal("kernel", Some(node)),
            ["nodes", _, "sysinfo.tgz"] => Role::Skip,
            ["nodes", node, file] => {
                Role::journal(stem(file, "")?.strip_prefix(node)?.strip_prefix("_logs_")?, Some(node))
            }
            ["static-pods", "kube-apiserver", file] => {
                let node = stem(file, "-termination.log").or_else(|| stem(file, "-startup.log"));
                let pod = node.map(|node| format!("kube-apiserver-{node}")).unwrap_or_default();
                Role::container("openshift-kube-apiserver", &pod, "kube-apiserver", true).into_history()
            }
            // The daemon keeps a copy of its pod's folder in /var/log/pods, which is named NAMESPACE_POD_UID.
            ["machine_config_termination_logs", _, .., folder, container, _] => {
                let mut names = folder.split('_');
                Role::container(names.next()?, names.next()?, container, true).into_history()
            }
            ["machine_config_termination_logs", _, _] => {
                Role::container("openshift-machine-config-operator", "", "machine-config-daemon", true).into_history()
            }
            ["audit_logs", _, _] => Role::Audit,
            ["etcd_info", _] | ["ingress_controllers", _, _, "haproxy.config"] => Role::File,
            ["monitoring", "prometheus" | "alertmanager", ..] | ["monitoring", "alerts.json"] => Role::File,
            ["machine_config_ondisk", _, _] => Role::File,
            ["namespaces", _, "pods", _, _, _, "api_priority_and_fairness", "queues"] => Role::Skip,
            ["namespaces", _, "pods", _, _, _, "api_priority_and_fairness", _] => Role::File,
            ["network_logs", "ovn_kubernetes_top_pods"] | ["network_logs", "ipsec", "status", _] => Role::File,
            // `ip xfrm state` prints the tunnels' keys.
            ["network_logs", "ipsec", "xfrm", _] => Role::Skip,
            ["network_logs", file] if file.ends_with(".gz") => Role::Skip,
            ["insights-data", ..] => Role::Duplicate,
            _ => return None,
        })
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        let is_scripts = match *path {
            ["host_service_logs" | "etcd_info" | "audit_logs" | "ingress_controllers", ..] => self.role(path).is_some(),
            ["nodes", node, file] => file.strip_prefix(node).is_some_and(|rest| rest.starts_with("_logs_")),
            ["monitoring", "prometheus", "rules.json"] | ["monitoring", "alerts.json"] => true,
            ["web_hooks", file] => file.ends_with("webhookconfigurations.yaml"),
            _ => false,
        };
        is_scripts.then_some("inspect")
    }

    fn listing(&self, path: &[&str]) -> Option<Listing> {
        let ["web_hooks", file] = *path else { return None };
        Some(Listing::new("", Some("admissionregistration.k8s.io"), stem(file, ".yaml")?, Proof::NotEmpty))
    }

    fn study(&self, root: &Root<'_>, notes: &mut Notes) {
        if notes.collectors.contains("inspect") {
            gather_log::study(root, notes);
        }
    }
}

/// Whether the journal at this path was read on the control plane's nodes alone.
pub fn is_control_plane_journal(path: &str) -> bool {
    path.rsplit('/').skip(1).take(2).eq(["masters", "host_service_logs"])
}

impl Role {
    /// Marks a log of some earlier run, which must not be taken for the last words of the latest one.
    fn into_history(self) -> Self {
        match self {
            Self::Log { origin, .. } => Self::Log { origin, previous: false, rotated: true },
            other => other,
        }
    }
}
