//! A node's own evidence: its kernel log in a gather, and its sosreport.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use serde_json::{Value, json};

use crate::layouts::{analyze, files, object};
use crate::outages::{cluster_with, lost_node};
use crate::packing::Files;

const SHUTDOWN: &str = "[ 9001.200000] XFS (sda4): Log I/O Error (0x2) detected. Shutting down filesystem.\n";

fn sosreport(host: &str, used: u32) -> Files {
    let journal =
        format!("May 01 09:50:00 {host} kernel: watchdog: BUG: soft lockup - CPU#2 stuck for 22s! [etcd:9]\n");
    let tree = json!({
        "version.txt": "sosreport: 4.7.1\n",
        "sos_commands/host/hostname": format!("{host}\n"),
        "sos_commands/date/date_--utc": "Wed May  1 10:20:00 UTC 2024\n",
        "sos_commands/kernel/dmesg": SHUTDOWN,
        "sos_commands/logs/journalctl_--no-pager": journal,
        "sos_commands/logs/journalctl_--no-pager_--boot": journal,
        "sos_commands/systemd/systemctl_list-units_--failed": "* crio.service loaded failed failed CRI-O\n",
        "sos_commands/filesys/df_-al_-x_autofs": format!("/dev/sda4 125293548 125293500 48 {used}% /var\n"),
        "sos_commands/process/ps_auxwww": "root 1 error failed\n",
        "etc/kubernetes/manifests/etcd-pod.yaml": object("Pod", "openshift-etcd/etcd"),
    });
    files(&format!("sosreport-{host}-01234567-2024-05-01-qwertyu/"), tree)
}

/// Each finding above `info`, as its signature and its first subject.
fn found(report: &Value) -> Vec<String> {
    assert_eq!(report["clusters"].as_array().unwrap().len(), 1);
    let loud = report["clusters"][0]["findings"].as_array().unwrap().iter().filter(|it| it["severity"] != "info");
    let mut found: Vec<_> =
        loud.map(|it| format!("{} {}", it["signature"], it["subjects"][0]["name"]).replace('"', "")).collect();
    found.sort();
    found
}

#[test]
fn a_stopped_filesystem_is_the_root_of_a_lost_node() {
    let report =
        analyze(&[cluster_with("g/", &[lost_node("one", 40)]), files("g/", json!({"nodes/one/dmesg": SHUTDOWN}))]);
    let findings = report["clusters"][0]["findings"].as_array().unwrap();
    assert_eq!(findings[0]["signature"], "kernel-filesystem-shut-down");
    assert_eq!(findings.iter().find(|it| it["signature"] == "node-not-ready").unwrap()["caused_by"], findings[0]["id"]);
}

#[test]
fn a_sosreport_is_read_alone_and_beside_a_gather() {
    let all =
        ["kernel-cpu-lockup one", "kernel-filesystem-shut-down one", "node-disk-full one", "node-unit-failed one"];
    let alone = analyze(&[sosreport("one", 100)]);
    assert_eq!(found(&alone), all);
    assert_eq!(alone["clusters"][0]["objects"], json!({}));
    assert_eq!(alone["bundle"]["gaps"], json!([]));
    let findings = alone["clusters"][0]["findings"].as_array().unwrap();
    let lockup = &findings.iter().find(|it| it["signature"] == "kernel-cpu-lockup").unwrap()["evidence"][0];
    assert_eq!((&lockup["count"], &lockup["time"]), (&json!(1), &json!("2024-05-01T09:50:00Z")));
    assert_eq!(found(&analyze(&[cluster_with("case/deep/g/", &[]), sosreport("one", 100)])), all);
}

#[test]
fn each_of_two_sosreports_speaks_for_its_own_node() {
    let found = found(&analyze(&[cluster_with("g/", &[]), sosreport("one", 20), sosreport("two", 100)]));
    let of = |signature: &str| found.iter().filter_map(|it| it.strip_prefix(signature)).collect::<String>();
    assert_eq!([of("node-disk-full"), of("node-unit-failed")], [" two", " one two"]);
}

#[test]
fn a_sosreport_without_its_folders_name_gives_the_same() {
    let mut bare: Files =
        sosreport("one", 20).into_iter().map(|(path, text)| (path.split_once('/').unwrap().1.into(), text)).collect();
    let mut config = object("MachineConfig.machineconfiguration.openshift.io", "rendered-worker-1");
    config["metadata"]["resourceVersion"] = "7".into();
    let copies = json!({
        "etc/machine-config-daemon/currentconfig": config,
        "var/log/old.log": "2024-05-01T09:00:00Z XFS (sdb1): Log I/O Error (0x2) detected. Shutting down filesystem.\n",
    });
    bare.extend(files("", copies));
    let (bare, named) = (analyze(&[bare]), analyze(&[sosreport("one", 20)]));
    assert_eq!(found(&bare), found(&named));
    assert_eq!(bare["clusters"][0]["objects"], json!({}));
    assert!(!bare.to_string().contains("old.log"));
}

#[test]
fn a_journal_that_was_limited_with_since_counts_once() {
    let rename = |path: String| if path.contains("journalctl") { path + "_--since_2024-05-01" } else { path };
    let report = analyze(&[sosreport("one", 20).into_iter().map(|(path, text)| (rename(path), text)).collect()]);
    let findings = report["clusters"][0]["findings"].as_array().unwrap();
    assert_eq!(findings.iter().find(|it| it["signature"] == "kernel-cpu-lockup").unwrap()["evidence"][0]["count"], 1);
}
