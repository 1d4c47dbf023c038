//! Not seen is not absent: each loss lowers what it touched, names its cause, and leaves the rest alone.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use serde_json::{Value, json};

use crate::ages::unpack;
use crate::layouts::{TIMES, analyze, cluster_version, files, list, object};
use crate::outages::{cluster_with, lost_node};
use crate::packing::{self, Files};
use crate::program::{in_formats, sample};

const CONTROLLER: &str = "namespaces/openshift-machine-config-operator/pods/machine-config-controller-0/c/c/logs";

fn healthy() -> Files {
    cluster_with("run/image/", &[])
}

/// The report on a healthy gather with more files in it.
fn with(tree: Value) -> Value {
    analyze(&[healthy(), files("run/", tree)])
}

fn signatures(report: &Value) -> Vec<&str> {
    report["clusters"][0]["findings"].as_array().unwrap().iter().filter_map(|it| it["signature"].as_str()).collect()
}

fn undetermined<'r>(report: &'r Value, signature: &str) -> Option<&'r Value> {
    report["clusters"][0]["undetermined"].as_array().unwrap().iter().find(|it| it["signature"] == signature)
}

fn notes(report: &Value) -> String {
    report["clusters"][0]["notes"].to_string()
}

fn asked_for(report: &Value) -> String {
    report["clusters"][0]["reach"]["ask_for"].to_string()
}

/// A claim whose class is missing only if the gather would have held it.
fn with_claim(mut tree: Value) -> Value {
    let mut claim = object("PersistentVolumeClaim", "shop/data");
    (claim["spec"], claim["status"]) = (json!({"storageClassName": "fast"}), json!({"phase": "Pending"}));
    tree["image/namespaces/shop/core/persistentvolumeclaims.yaml"] = list("PersistentVolumeClaimList", &[claim]);
    with(tree)
}

fn blames_the_class(report: &Value) -> bool {
    report["clusters"][0]["findings"].to_string().contains(r#""kind":"StorageClass""#)
}

#[test]
fn a_forbidden_kind_is_not_absent_whichever_log_says_so() {
    assert!(blames_the_class(&with_claim(json!({}))));
    let refusal = r#"storageclasses.storage.k8s.io is forbidden: User "dev" cannot list resource "storageclasses" in API group "storage.k8s.io" at the cluster scope"#;
    for tree in [
        json!({"image/gather.logs": format!("Error from server (Forbidden): {refusal}\n")}),
        json!({"must-gather.logs": format!("[must-gather-x] POD skipping gathering storageclasses due to error: {refusal}\n")}),
    ] {
        let report = with_claim(tree);
        assert!(
            !blames_the_class(&report) && notes(&report).contains("forbidden to read storageclasses"),
            "{report:#}"
        );
    }
}

#[test]
fn a_gather_killed_for_space_is_incomplete_and_asks_for_fewer_logs() {
    let report = with_claim(json!({"must-gather.logs": "POD Disk usage exceeds the volume percentage of 70\n"}));
    assert!(report["bundle"]["complete"] == false && !blames_the_class(&report));
    assert!(asked_for(&report).contains("--since=") && asked_for(&report).contains("--volume-percentage"));
}

#[test]
fn a_cleaned_bundle_says_so_and_doubts_only_the_kinds_that_are_gone() {
    let report = with_claim(json!({"watermark.txt": "2024-05-01\n"}));
    assert!(notes(&report).contains("must-gather-clean") && !blames_the_class(&report));
    let other = object("StorageClass.storage.k8s.io", "slow");
    let path = "image/cluster-scoped-resources/storage.k8s.io/storageclasses/slow.yaml";
    assert!(blames_the_class(&with_claim(json!({"watermark.txt": "2024-05-01\n", path: other}))));
    assert_eq!(with(json!({"watermark.txt": "2024-05-01\n"}))["clusters"][0]["verdict"], "healthy");
}

#[test]
fn one_failed_image_is_named_and_takes_nothing_from_the_default_gather() {
    let report = with(json!({
        "timestamp": TIMES,
        "must-gather.logs": "OUT gather did not start: unable to pull image: Back-off pulling image \"example.com/odf:v1\"\n",
        "inspect.local.1/timestamp": TIMES,
        "inspect.local.1/cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml": cluster_version("a", "4.16.3"),
    }));
    assert_eq!((&report["bundle"]["complete"], &report["clusters"][0]["verdict"]), (&json!(true), &json!("healthy")));
    assert!(notes(&report).contains("example.com/odf:v1") && !asked_for(&report).contains("must-gather"));
}

#[test]
fn a_list_that_is_missing_from_among_its_fellows_is_a_gap() {
    let mut files = unpack(sample("siteconfig-selector"));
    files.retain(|(path, _)| !path.ends_with("open-cluster-management/core/services.yaml"));
    let report = analyze(&[files]);
    assert_eq!(report["clusters"][0]["verdict"], "inconclusive");
    assert!(undetermined(&report, "acm-siteconfig-selector-not-updated").is_some());
}

#[test]
fn a_second_gather_that_cannot_be_read_is_not_healthy() {
    let cut = packing::gzip(&packing::tar(&healthy()))[..120].to_vec();
    let report = analyze(&[healthy(), vec![("after.tar.gz".into(), cut)]]);
    assert_eq!(report["clusters"][0]["verdict"], "inconclusive");
}

#[test]
fn a_tree_with_no_config_map_lacks_none() {
    let mut operator = object("ClusterOperator.config.openshift.io", "dns");
    operator["status"] =
        json!({"relatedObjects": [{"resource": "configmaps", "namespace": "shop", "name": "settings"}]});
    let mut pod = object("Pod", "shop/till");
    pod["spec"] = json!({"nodeName": "one", "volumes": [{"name": "a", "configMap": {"name": "settings"}}]});
    pod["status"] = json!({"phase": "Pending"});
    let is_called_missing = |more: Value| {
        let gather = cluster_with("run/image/", &[operator.clone(), pod.clone()]);
        signatures(&analyze(&[gather, files("run/image/", more)])).contains(&"pod-needs-missing-object")
    };
    assert!(!is_called_missing(json!({})));
    let other = list("ConfigMapList", &[object("ConfigMap", "bank/other")]);
    assert!(is_called_missing(json!({"namespaces/bank/core/configmaps.yaml": other})));
}

#[test]
fn the_control_planes_journal_says_nothing_of_the_workers() {
    let journal = "May 01 09:00:00.000000 master crio[1]: started\n";
    let report = with(json!({"image/host_service_logs/masters/crio_service.log": journal}));
    let check = undetermined(&report, "crio-layer-not-known").unwrap();
    assert!(check["missing"].as_str().unwrap().contains("only the control plane's was seen"), "{check:#}");
    assert!(check["collect"].as_str().unwrap().contains("oc adm node-logs one -u crio"), "{check:#}");
}

#[test]
fn a_hosted_cluster_is_not_asked_for_its_etcd() {
    let mut infrastructure = object("Infrastructure.config.openshift.io", "cluster");
    infrastructure["status"] = json!({"controlPlaneTopology": "External"});
    let report = analyze(&[cluster_with("image/", &[infrastructure])]);
    assert!(asked_for(&report).contains("hypershift dump cluster"));
    assert!(!report["clusters"][0]["undetermined"].to_string().contains("openshift-etcd"));
    assert!(with(json!({}))["clusters"][0]["undetermined"].to_string().contains("openshift-etcd"));
}

#[test]
fn a_products_gather_image_fits_its_release_unless_it_names_one_itself() {
    let csv = |name: &str, version: &str, annotations: Value| {
        let mut csv = object("ClusterServiceVersion.operators.coreos.com", &format!("ops/{name}.v{version}"));
        (csv["spec"], csv["status"]) = (json!({"version": version}), json!({"phase": "Succeeded"}));
        csv["metadata"]["annotations"] = annotations;
        csv
    };
    let mut extension = object("ClusterExtension.olm.operatorframework.io", "gitops");
    extension["status"] =
        json!({"install": {"bundle": {"name": "openshift-gitops-operator.v1.16.0", "version": "1.16.0"}}});
    let own = json!({"operators.openshift.io/must-gather-image": "example.com/own:1"});
    for (installed, image) in [
        (csv("odf-operator", "4.10.3", json!({})), "odf4/ocs-must-gather-rhel8:v4.10"),
        (csv("openshift-gitops-operator", "1.20.0", json!({})), "must-gather-rhel9:v1.20.0"),
        (csv("odf-operator", "4.16.1", own), "--image=example.com/own:1"),
        (extension, "openshift-gitops-1/must-gather-rhel8:v1.16.0"),
    ] {
        let asked = asked_for(&with(json!({"image/installed.yaml": installed})));
        assert!(asked.contains(image), "{image} is not in {asked}");
    }
}

fn two_pools(time: &str, node: &str) -> String {
    format!(
        "{time} W0501 09:00:00.000000 1 node_controller.go:1] node {node} belongs to 2 custom roles, cannot proceed with this Node\n"
    )
}

#[test]
fn a_line_of_this_minute_counts_after_any_number_of_old_ones() {
    let old = (0..1000).map(|number| two_pools("2024-04-29T09:00:00Z", &format!("old-{number}")));
    let log: String = old.chain([two_pools("2024-05-01T09:59:00Z", "one")]).collect();
    let report = with(json!({format!("image/{CONTROLLER}/current.log"): log + "2024-05-01T10:00:00Z synced\n"}));
    assert_eq!(report["clusters"][0]["verdict"], "warning");
}

#[test]
fn a_log_that_is_damaged_or_has_too_many_panics_leaves_its_checks_open() {
    let sound = json!({format!("image/{CONTROLLER}/current.log"): "2024-05-01T10:00:00Z synced\n"});
    let signature = "mco-node-in-two-custom-pools";
    assert!(undetermined(&with(sound.clone()), signature).is_none());
    let cut = packing::gzip(two_pools("2024-05-01T09:59:00Z", "one").as_bytes())[..20].to_vec();
    let rotated = vec![(format!("run/image/{CONTROLLER}/rotated/0.log.20240501-095900.gz"), cut)];
    let report = analyze(&[healthy(), files("run/", sound), rotated]);
    assert!(undetermined(&report, signature).is_some() && report["clusters"][0]["verdict"] == "inconclusive");

    let panic = |what: &str, function: &str, line: usize| {
        let lines = [what, "", "goroutine 1 [running]:", &format!("{function}()"), &format!("\t/a.go:{line} +0x1")];
        lines.map(|text| format!("2024-05-01T09:50:00Z {text}\n")).concat()
    };
    let after = |others: usize| {
        let known = panic("panic: nil pointer dereference", "bundle.sortUnpackJobs", 0);
        let log = known + &(1..=others).map(|line| panic("panic: out of range", "main.f", line)).collect::<String>();
        let folder = "namespaces/openshift-operator-lifecycle-manager/pods/catalog-operator-0/catalog-operator";
        with(json!({format!("image/{folder}/catalog-operator/logs/current.log"): log}))
    };
    let signature = "olm-sortunpackjobs-nil-panic";
    assert!(signatures(&after(10)).contains(&signature));
    assert!(undetermined(&after(50), signature).is_some());
}

#[test]
fn an_earlier_inspection_brings_no_deleted_pod_back() {
    let inspected_at = |hour: &str| {
        let pods = list("PodList", &[object("Pod", "shop/cart"), object("Pod", "shop/passing")]);
        let tree = json!({"timestamp": TIMES.replace(" 10:", hour), "namespaces/shop/core/pods.yaml": pods});
        analyze(&[healthy(), files("run/inspect/", tree)])
    };
    let (earlier, later) = (inspected_at(" 09:"), inspected_at(" 11:"));
    assert_eq!([&earlier, &later].map(|report| &report["clusters"][0]["objects"]["Pod"]), [1, 2]);
    assert!(notes(&earlier).contains("1 object that a later gather shows to have been deleted"));
}

fn order(report: &Value) -> Vec<(u64, &str)> {
    let clusters = report["clusters"].as_array().unwrap().iter();
    clusters.map(|it| (it["number"].as_u64().unwrap(), it["verdict"].as_str().unwrap())).collect()
}

#[test]
fn of_several_clusters_the_worst_comes_first_and_keeps_its_number() {
    let cluster = |number: usize| {
        let lost = (number == 29).then(|| lost_node("two", 60));
        let objects: Vec<_> = [cluster_version(&number.to_string(), "4.16.3")].into_iter().chain(lost).collect();
        cluster_with(&format!("{number:02}/image/"), &objects)
    };
    let clusters: Vec<_> = (0..30).map(cluster).collect();
    assert_eq!(order(&analyze(&clusters))[..2], [(30, "critical"), (1, "healthy")]);
    let folder = tempfile::tempdir().unwrap();
    packing::write_folder(folder.path(), &clusters.concat());
    let shown = in_formats(&["text", "html"], crate::lean::mgtriage().arg(folder.path()));
    assert!(shown[0].1.starts_with("CRITICAL") && shown[1].1.contains("stopped reporting"));
}

#[test]
fn of_two_gathers_of_one_cluster_the_newer_comes_first_even_if_it_is_well() {
    let mut after = cluster_with("b/image/", &[]);
    after.retain(|(path, _)| !path.ends_with("timestamp"));
    let time = files("b/image/", json!({"timestamp": TIMES.replace(" 10:", " 13:")}));
    let report = analyze(&[cluster_with("a/image/", &[lost_node("two", 60)]), after, time]);
    assert_eq!(order(&report), [(1, "healthy"), (2, "critical")]);
}

#[test]
fn a_log_in_utf_16_is_read_with_its_mark_and_is_a_gap_without() {
    let verdict = |lead: &str| {
        let text = lead.to_owned() + &two_pools("2024-05-01T09:59:00Z", "one");
        let log =
            (format!("run/image/{CONTROLLER}/current.log"), text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        let report = analyze(&[healthy(), vec![log]]);
        (report["clusters"][0]["verdict"].clone(), report["bundle"]["gaps"].as_array().unwrap().len())
    };
    assert_eq!([verdict("\u{feff}"), verdict("")], [(json!("warning"), 0), (json!("inconclusive"), 1)]);
}
