//! The script that a report asks the customer to run, against a stand-in for `oc` that answers as the real one does.

#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::outages::cluster_with;
use crate::packing::write_folder;
use crate::program::{ends_with, report, sample};

/// A cluster that has nothing more than was gathered, and no kind of any add-on.
const EMPTY_CLUSTER: &str = r#"#!/bin/sh
case "$*" in
  "get namespace kube-system"*) ;;
  get\ *.metal3.io*) echo "error: the server doesn't have a resource type \"${2%%.*}\"" >&2; exit 1 ;;
  get*) printf 'apiVersion: v1\nitems: []\nkind: List\nmetadata:\n  resourceVersion: ""\n' ;;
  "adm inspect"*) echo "Error from server (NotFound): namespaces \"${3#ns/}\" not found" >&2; exit 1 ;;
  "adm node-logs"*) echo "May 01 09:00:00.000000 $3 $5[1]: started" ;;
  *) echo "unexpected: $*" >> "$HOME/unexpected" ;;
esac
"#;

const LOGGED_OUT: &str = "#!/bin/sh\necho 'error: You must be logged in to the server (Unauthorized)' >&2; exit 1\n";

/// The cluster's report before and after its script was run, and what that packed was put beside the gather.
fn before_and_after(oc: &str) -> [Value; 2] {
    let (desk, case) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    write_folder(case.path(), &cluster_with("must-gather.local.1/image/", &[]));
    let cluster = |folder: &Path| report(folder)["clusters"][0].take();
    let before = cluster(case.path());
    fs::write(desk.path().join("oc"), oc).unwrap();
    fs::set_permissions(desk.path().join("oc"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", desk.path().display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", before["reach"]["script"].as_str().unwrap()]);
    ends_with(0, shell.current_dir(&desk).env("PATH", path).env("HOME", desk.path()));
    assert_eq!(fs::read_to_string(desk.path().join("unexpected")).unwrap_or_default(), "");
    fs::copy(desk.path().join("mgtriage_gather.tar.gz"), case.path().join("more.tar.gz")).unwrap();
    [before, cluster(case.path())]
}

fn needs(cluster: &Value) -> impl Iterator<Item = &Value> {
    cluster["undetermined"].as_array().unwrap().iter().flat_map(|check| check["needs"].as_array().unwrap())
}

#[test]
fn following_the_advice_settles_checks_and_nothing_is_asked_twice() {
    let [before, after] = before_and_after(EMPTY_CLUSTER);
    let open = |cluster: &Value| cluster["undetermined"].as_array().unwrap().len();
    assert!(open(&after) < open(&before) / 2, "{} of {}", open(&after), open(&before));
    let script = before["reach"]["script"].as_str().unwrap();
    let words: Vec<_> = script.split([' ', ';', '\n']).collect();
    for request in needs(&after).map(|need| &need["request"]).filter(|request| !request.is_null()) {
        let what = ["resource", "name", "unit"].iter().find_map(|key| request[key].as_str());
        let is_narrower = request["scope"]["name"].as_str().is_some_and(|namespace| !words.contains(&namespace));
        assert!(is_narrower || what.is_none_or(|what| !words.contains(&what)), "asked twice: {request}\n{script}");
    }
    assert_eq!(after["gathered_at"], before["gathered_at"]);
}

#[test]
fn a_script_that_failed_proves_nothing_and_is_asked_for_again() {
    let [before, after] = before_and_after(LOGGED_OUT);
    assert!(after["undetermined"].as_array().unwrap().len() >= before["undetermined"].as_array().unwrap().len());
    assert_eq!(after["findings"], before["findings"]);
    assert!(after["notes"].to_string().contains("did not reach the cluster: error: You must be logged in"));
    assert!(after["reach"]["script"].as_str().unwrap().contains("openshift-etcd"));
}

#[test]
fn no_advice_reads_secrets_or_every_namespace_or_misplaces_a_kind() {
    let lone = crate::program::report_on("pod.json", crate::layouts::object("Pod", "shop/cart").to_string().as_bytes());
    for report in [report(sample("healthy")), report(sample("webhook-backend-down")), lone] {
        let cluster = &report["clusters"][0];
        let mut advice = cluster["reach"]["script"].as_str().unwrap().to_owned();
        advice.extend(cluster["undetermined"].as_array().unwrap().iter().map(|it| format!("\n{}", it["collect"])));
        for unsafe_or_wrong in ["get secret", " secrets ", "inspect namespaces", "get nodes -n", "get namespaces -n"] {
            assert!(!advice.contains(unsafe_or_wrong), "{unsafe_or_wrong:?} in {advice}");
        }
    }
}
