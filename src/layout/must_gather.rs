//! What `oc adm must-gather` and its default script add to an inspection, and the signs that they did not finish.

use chrono::DateTime;

use super::{Collector, Layout, Listing, Notes, Proof, Role, Root, stem};
use crate::index::File;
use crate::time::Timestamp;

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
        if !notes.collectors.contains("inspect") {
            return;
        }
        if let Some(version) = root.file("version") {
            notes.collectors.extend(collector_named_in(&version.text()));
        }
        // With --node-selector, a folder for each node lies between the client's files and the roots.
        let outer = |name| (1..=2).filter(|_| !root.nested).find_map(|levels| root.file_above(levels, name));
        let (inner_times, outer_times) = (times(root.file("timestamp")), times(outer("timestamp")));
        notes.gathered_at = inner_times.iter().max().or(outer_times.iter().max()).copied();
        // Each run writes one line as it starts and one as it returns. A lone inner line is what people write by hand.
        if (inner_times.len() > 1 && inner_times.len() % 2 == 1) || outer_times.len() % 2 == 1 {
            notes.failures.push("The timestamp file shows a run of the gather that never ended.".into());
        }
        let client_log = outer("must-gather.logs").map(|log| log.text()).unwrap_or_default();
        for complaint in ["gather never finished", "gather output not downloaded"] {
            if client_log.contains(complaint) {
                notes.failures.push(format!("must-gather.logs says \"{complaint}\"."));
            }
        }
        if is_fallback(root) {
            notes.collectors.insert("failed-gather");
            notes.failures.push("The gather failed, and oc fell back to inspecting the cluster operators.".into());
        }
        if root.file("watermark.txt").or_else(|| outer("watermark.txt")).is_some() {
            notes.doubt = Some("must-gather-clean may have removed objects");
        }
        if let Some(log) = root.file("gather.logs") {
            read_gather_log(&log, notes);
        }
    }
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

fn collector_named_in(version_file: &str) -> Option<&'static str> {
    let name = version_file.lines().next()?.trim();
    let known = Collector::all().iter().find(|collector| collector.version_file.as_deref() == Some(name));
    known.map(|collector| collector.id.as_str()).or((!name.is_empty()).then_some("product"))
}

/// The lines of a `timestamp` file, in Go's default form: `2021-08-03 12:11:56.9 +0200 CEST m=+1.6`.
fn times(file: Option<File>) -> Vec<Timestamp> {
    let time = |line: &str| {
        let moment = DateTime::parse_and_remainder(line, "%Y-%m-%d %H:%M:%S%.f %z").ok();
        moment.map(|(moment, _)| Timestamp::from_micros(moment.timestamp_micros())).or(Timestamp::parse(line.trim()))
    };
    file.map(|file| file.text().lines().filter_map(time).collect()).unwrap_or_default()
}

/// An inspection that lies where the image's output should.
fn is_fallback(root: &Root<'_>) -> bool {
    let mut folders = root.folders();
    !root.nested
        && folders.next().is_some_and(|name| name.starts_with("inspect.local."))
        && (folders.next().is_some_and(|name| name.starts_with("must-gather.local."))
            || ["timestamp", "must-gather.logs"].iter().any(|name| root.file_above(1, name).is_some()))
}

fn read_gather_log(log: &File, notes: &mut Notes) {
    let text = log.text();
    if text.contains("unable to retrieve served resources") {
        notes.doubt = Some("gather.logs shows that API discovery failed during the gather");
    }
    for complaint in text.lines().flat_map(|line| line.split("skipping gathering ").skip(1)) {
        let Some((request, error)) = complaint.split_once(" due to error:") else { continue };
        let only_wraps_others = !error.contains(char::is_alphabetic);
        if !(only_wraps_others || error.contains("not found") || error.contains("doesn't have a resource type")) {
            let resource = request.split('/').next().unwrap_or(request);
            notes.failed_requests.push((resource.to_owned(), log.path().to_owned()));
        }
    }
}
