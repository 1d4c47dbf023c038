//! Files that a collector writes in a form of its own, through the binary. All are constructed from the collectors' source.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use serde_json::{Value, json};

use crate::layouts::{analyze, default_image, files, object};
use crate::packing::{self, Files};
use crate::program::{ends_with, mgtriage};

const DRIFT: &str = r#"E0420 09:00:00.000000 1 writer.go:1] content mismatch for file "/etc/motd""#;

/// The findings of one signature, in all clusters.
fn findings<'r>(report: &'r Value, signature: &str) -> Vec<&'r Value> {
    let all = report["clusters"].as_array().unwrap().iter().flat_map(|cluster| cluster["findings"].as_array().unwrap());
    all.filter(|finding| finding["signature"] == signature).collect()
}

#[track_caller]
fn only<'r>(report: &'r Value, signature: &str) -> &'r Value {
    let [finding] = findings(report, signature)[..] else { panic!("not one {signature}: {report:#}") };
    finding
}

/// What a command that explores the bundle prints, and its notes.
#[track_caller]
pub fn explore(parts: &[Files], code: i32, line: &str) -> (String, String) {
    let home = tempfile::tempdir().unwrap();
    let bundle = home.path().join("bundle.tar");
    std::fs::write(&bundle, packing::tar(&parts.concat())).unwrap();
    ends_with(code, mgtriage().env("XDG_CACHE_HOME", home.path()).env("MGTRIAGE_BUNDLE", bundle).args(line.split(' ')))
}

fn insights(tree: Value) -> [Files; 2] {
    let root = "insights-2024-05-01-100500/";
    [files(root, json!({"config/id": "a", "config/node/one.json": object("Node", "one")})), files(root, tree)]
}

#[test]
fn a_daemons_preserved_logs_are_the_history_of_its_pod() {
    let mut daemon = object("Pod", "openshift-machine-config-operator/machine-config-daemon-x7k2p");
    daemon["spec"] = json!({"nodeName": "one"});
    for file in ["0.log", "0.log.20240420-090100.gz"] {
        let pod = "openshift-machine-config-operator_machine-config-daemon-x7k2p_0a1b";
        let tree = json!({
            "namespaces/openshift-machine-config-operator/core/pods/daemon.yaml": daemon,
            format!("machine_config_termination_logs/one/{pod}/machine-config-daemon/{file}"):
                format!("2024-04-20T09:00:00.000000000+00:00 stderr F {DRIFT}\n"),
        });
        let report = analyze(&[default_image("image/"), files("image/", tree)]);
        let finding = only(&report, "mco-config-drift");
        assert_eq!((&finding["severity"], &finding["subjects"][0]["name"]), (&json!("info"), &json!("one")), "{file}");
    }
}

#[test]
fn insights_bare_ceph_status_is_a_ceph_cluster() {
    let status = json!({"ceph": {"details": {"MON_DOWN": {"message": "1/3 mons down"}}, "health": "HEALTH_WARN"}});
    let storage = object("StorageCluster.ocs.openshift.io", "odf/main");
    for (ceph, beside) in [("cephclusters/ceph.json", "storageclusters/main.json"), ("ceph.json", "main.json")] {
        let tree =
            json!({format!("config/storage/odf/{ceph}"): status, format!("config/storage/odf/{beside}"): storage});
        let report = analyze(&insights(tree));
        let objects = json!({"CephCluster.ceph.rook.io": 1, "Node": 1, "StorageCluster.ocs.openshift.io": 1});
        assert_eq!((&report["clusters"][0]["objects"], &report["bundle"]["gaps"]), (&objects, &json!([])));
        let finding = only(&report, "ceph-unhealthy");
        let subject = &finding["subjects"][0];
        assert_eq!((&subject["namespace"], &subject["name"]), (&json!("odf"), &json!("ceph")));
        let health = finding["evidence"].as_array().unwrap().iter().find(|it| it["text"] == "health: HEALTH_WARN");
        assert_eq!(health.unwrap()["line"], 8);
    }
}

#[test]
fn insights_operators_are_csvs_in_their_latest_phase() {
    let condition =
        |phase: &str| json!({"lastTransitionTime": "2024-04-30T08:00:00Z", "message": phase, "phase": phase});
    let operators = json!([
        {"name": "redhat-oadp-operator.adp", "version": "v1.3.2", "csv_conditions": [condition("Failed"), condition("Succeeded")]},
        {"name": "example.io.shop", "version": "2.0.1", "csv_conditions": [condition("Succeeded"), condition("Failed")]},
        {"name": "unreadable.shop", "version": "v1.0.0", "csv_conditions": null},
        {"name": "uninstalled.shop", "version": "", "csv_conditions": null},
    ]);
    let pretty = format!("{operators:#}");
    let failed_line = pretty.lines().enumerate().filter(|(_, line)| line.contains(r#""message": "Failed""#)).last();
    for (text, line) in [(operators.to_string(), 1), (pretty.clone(), failed_line.unwrap().0 + 1)] {
        let report = analyze(&insights(json!({"config/olm_operators.json": text})));
        assert_eq!(report["clusters"][0]["objects"]["ClusterServiceVersion.operators.coreos.com"], 3);
        let finding = only(&report, "csv-not-succeeded");
        assert_eq!(finding["title"], "Operator example.io.2.0.1 in shop is Failed");
        assert_eq!((&finding["severity"], &finding["evidence"][0]["line"]), (&json!("warning"), &json!(line)));
        assert!(!finding["workaround"].to_string().contains("example.io"), "the name is only inferred");
        assert!(report["clusters"][0]["reach"]["ask_for"].to_string().contains("oadp-mustgather-rhel9:v1.3"));
    }
}

#[test]
fn a_damaged_insights_summary_is_a_gap() {
    for path in ["config/olm_operators.json", "config/storage/odf/cephclusters/ceph.json"] {
        for text in ["", r#"[{"name": "a.b", "vers"#, r#"{"ceph": {"hea"#, "7", r#"{"size": 7}"#] {
            let report = analyze(&insights(json!({path: text})));
            assert_eq!(report["clusters"][0]["objects"], json!({"Node": 1}), "{path}: {text}");
            assert!(report["bundle"]["gaps"][0]["path"].as_str().unwrap().ends_with(path), "{path}: {text}");
        }
    }
}

#[test]
fn an_installers_records_of_hours_of_retries_give_the_last_error() {
    let attempt = |number| {
        let failure = json!({"phase": "stage end", "stage": "pull-release-image", "result": "failure", "errorMessage": format!("try {number}")});
        [json!({"phase": "stage start", "stage": "pull-release-image"}), failure]
    };
    let records: Value = [json!({"phase": "service start"})].into_iter().chain((1..=5000).flat_map(attempt)).collect();
    let report = analyze(&[files("log-bundle-1/", json!({"bootstrap/services/release-image.json": records}))]);
    assert_eq!(report["bundle"]["kinds"], json!(["installer log bundle"]));
    assert_eq!(only(&report, "bootstrap-release-image-not-pulled")["evidence"][0]["text"], "errorMessage: try 5000");
}

#[test]
fn no_other_bundle_is_said_to_lack_the_installers_records() {
    let cluster = analyze(&[default_image("image/")])["clusters"][0].to_string();
    assert!(cluster.contains("etcd_info/") && !cluster.contains("bootstrap/services"));
}

#[test]
fn a_managed_clusters_gather_is_known_by_its_output() {
    for (output, kind) in [
        ("2024-05-01T10:00:00Z INFO\tacm-must-gather\tInspecting ns/agent\n", "ACM must-gather"),
        ("2024-05-01T10:00:00Z Gathering spoke information for MCE\n", "ACM must-gather"),
        ("2024-05-01T10:00:00Z Gathering data for ns/acm-must-gather...\n", "oc adm inspect"),
    ] {
        let tree = json!({"gather.logs": output, "namespaces/agent/core/pods/a.yaml": object("Pod", "agent/a")});
        assert_eq!(analyze(&[files("image/", tree)])["bundle"]["kinds"], json!([kind]), "{output}");
    }
}

#[test]
fn a_hosted_clusters_journal_holds_all_units_of_all_its_nodes() {
    let stall =
        "May 01 09:58:00.000000 guest kubenswrapper[7]: PLEG is not healthy: pleg was last seen active 4m ago\n";
    let other = "May 01 09:59:00.000000 other systemd[1]: started\n";
    let tree = json!({
        "namespaces/clusters-a/core/pods/etcd-0.yaml": object("Pod", "clusters-a/etcd-0"),
        "namespaces/clusters-a/core/pods/logs/etcd-0-etcd.log": "started\n",
        "hostedcluster-a/timestamp": "2024-05-01 10:00:00.1 +0000 UTC m=+0.1\n",
        "hostedcluster-a/cluster-scoped-resources/core/nodes/guest.yaml": object("Node", "guest"),
        "hostedcluster-a/worker.nodes.log": stall.repeat(3) + other,
    });
    let dump = [files("dump/", tree)];
    let report = analyze(&dump);
    assert_eq!(only(&report, "node-runtime-stalls")["evidence"][0]["label"], "Journal of guest");
    assert_eq!(explore(&dump, 0, "logs node/guest --cluster 2").0, stall.repeat(3));
    assert!(explore(&dump, 2, "logs node/guest -u kubelet --cluster 2").1.contains("leave out -u"));
}

#[test]
fn each_line_of_a_windows_log_belongs_to_the_node_that_it_names() {
    let stall =
        "win-b E0501 09:58:00.000000    88 kubelet.go:1] PLEG is not healthy: pleg was last seen active 4m ago\n";
    let (first, undated) = ("win-a I0501 09:59:00.000000    12 server.go:1] started\n", "win-b started afresh\n");
    let mut node = object("Node", "win-b");
    node["metadata"]["labels"] = json!({"kubernetes.io/os": "windows"});
    let tree = json!({
        "cluster-scoped-resources/core/nodes/win-a.yaml": object("Node", "win-a"),
        "cluster-scoped-resources/core/nodes/win-b.yaml": node,
        "host_service_logs/windows/log_files/kubelet/kubelet.log": first.to_owned() + undated + &stall.repeat(3),
    });
    let gather = [default_image("image/"), files("image/", tree)];
    let report = analyze(&gather);
    let finding = only(&report, "node-runtime-stalls");
    assert_eq!(finding["evidence"][0]["time"], "2024-05-01T09:58:00Z");
    assert_eq!(finding["workaround"]["commands"], json!(["oc adm node-logs win-b --path=containerd/containerd.log"]));
    assert_eq!(explore(&gather, 0, "logs node/win-a").0, first);
    assert_eq!(explore(&gather, 0, "logs node/win-b").0, undated.to_owned() + &stall.repeat(3));
    let found = explore(&gather, 0, "grep started --node win-b").0;
    assert!(found.contains("afresh") && !found.contains("server.go"), "{found}");
}
