//! Each collector's layout, through the binary.
//!
//! Every bundle here is constructed from a description of its collector. None is a collector's real output.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use serde_json::{Value, json};

use crate::library;
use crate::packing::{self, Files};
use crate::program::{mgtriage, printed, report, report_on};

const LINE: &str = "2024-05-01T09:00:00.000000000Z started\n";
const JOURNAL: &str = "May 01 09:00:00.000000 one kubelet[1]: started\n";
pub const TIMES: &str = "2024-05-01 10:00:00.1 +0000 UTC m=+0.1\n2024-05-01 10:05:00.2 +0000 UTC m=+300.2\n";

/// A live object of `Kind` or `Kind.group`, called `name` or `namespace/name`.
pub fn object(kind: &str, place: &str) -> Value {
    let (kind, version) =
        kind.split_once('.').map_or((kind, "v1".to_owned()), |(kind, group)| (kind, format!("{group}/v1")));
    let metadata = match place.split_once('/') {
        Some((namespace, name)) => json!({"name": name, "namespace": namespace, "uid": place}),
        None => json!({"name": place, "uid": place}),
    };
    json!({"apiVersion": version, "kind": kind, "metadata": metadata})
}

pub fn list(kind: &str, items: &[Value]) -> Value {
    json!({"apiVersion": "v1", "items": items, "kind": kind, "metadata": {}})
}

fn without_kind(mut object: Value) -> Value {
    object.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "apiVersion");
    object
}

pub fn cluster_version(uid: &str, version: &str) -> Value {
    let mut object = object("ClusterVersion.config.openshift.io", "version");
    object["metadata"]["uid"] = uid.into();
    object["status"] = json!({"history": [{"state": "Completed", "version": version}]});
    object
}

fn yaml(value: &Value) -> String {
    serde_yaml::to_string(value).unwrap()
}

/// Files below a root. A string is the file's text; any other value is written as its name's ending says.
pub fn files(root: &str, tree: Value) -> Files {
    let file = |(path, content): (&String, &Value)| {
        let text = match content {
            Value::String(text) => text.clone(),
            _ if path.contains(".json") => format!("{content:#}"),
            _ => yaml(content),
        };
        (format!("{root}{path}"), if path.ends_with(".gz") { packing::gzip(text.as_bytes()) } else { text.into() })
    };
    tree.as_object().unwrap().iter().map(file).collect()
}

pub fn default_image(root: &str) -> Files {
    let tree = json!({
        "version": "openshift/must-gather\n4.16\n",
        "timestamp": TIMES,
        "cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml": cluster_version("a", "4.16.3"),
        "cluster-scoped-resources/core/nodes/one.yaml": object("Node", "one"),
        "namespaces/shop/core/pods.yaml": list("PodList", &[object("Pod", "shop/cart")]),
        "namespaces/shop/pods/cart/cart.yaml": object("Pod", "shop/cart"),
        "namespaces/shop/pods/cart/app/app/logs/current.log": LINE,
    });
    files(root, tree)
}

pub fn analyze(parts: &[Files]) -> Value {
    library::report_on("bundle.tar.gz", &packing::gzip(&packing::tar(&parts.concat())))
}

/// Checks a whole bundle of one cluster: what it is called, its objects and how many logs it has.
#[track_caller]
fn assert_read(report: &Value, kinds: &[&str], objects: Value, logs: u64) {
    assert_eq!(report["bundle"]["kinds"], json!(kinds));
    assert_eq!((&report["bundle"]["complete"], &report["bundle"]["gaps"]), (&json!(true), &json!([])));
    let [cluster] = &report["clusters"].as_array().unwrap()[..] else { panic!("not one cluster: {report:#}") };
    assert_eq!((&cluster["objects"], &cluster["reach"]["logs"]), (&objects, &json!(logs)));
}

fn asks_for_the_default_gather(report: &Value) -> bool {
    let asked = report["clusters"][0]["reach"]["ask_for"].as_array().unwrap();
    asked.iter().any(|gather| gather["command"] == "oc adm must-gather")
}

#[test]
fn constructed_must_gather_leaves_out_what_only_looks_like_state() {
    let insights = files("", json!({"config/id": "a", "config/node/old.json": without_kind(object("Node", "old"))}));
    let lookalikes = json!({
        "namespaces/openshift-must-gather-x7k2p/core/pods.yaml":
            list("PodList", &[object("Pod", "openshift-must-gather-x7k2p/must-gather-1")]),
        "namespaces/openshift-must-gather-x7k2p/pods/must-gather-1/gather/gather/logs/current.log": LINE,
        "gather.logs": LINE,
        "extra/deployment.yaml": {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "manifest"}},
        "host_service_logs/masters/kubelet_service.log": JOURNAL,
    });
    let nested =
        packing::one_file("mg/image/insights-data/insights-1.tar.gz", &packing::gzip(&packing::tar(&insights)));
    let report = analyze(&[default_image("mg/image/"), files("mg/image/", lookalikes), nested]);
    assert_read(&report, &["must-gather"], json!({"ClusterVersion.config.openshift.io": 1, "Node": 1, "Pod": 1}), 2);
    assert_eq!(report["clusters"][0]["gathered_at"], "2024-05-01T10:05:00Z");
    assert!(!asks_for_the_default_gather(&report));
}

#[test]
fn constructed_images_of_one_gather_are_merged() {
    let product = json!({
        "version": "kubevirt/must-gather\n4.16\n",
        "cluster-scoped-resources/core/nodes/one.yaml": object("Node", "one"),
        "namespaces/cnv/core/pods.yaml": list("PodList", &[object("Pod", "cnv/virt-api")]),
    });
    let report = analyze(&[default_image("mg/default/"), files("mg/cnv/", product)]);
    let objects = json!({"ClusterVersion.config.openshift.io": 1, "Node": 1, "Pod": 2});
    assert_read(&report, &["must-gather", "OpenShift Virtualization must-gather"], objects, 1);
}

#[test]
fn constructed_gathers_before_and_after_a_fix_stay_apart() {
    let later = |root: &str, hour: &str| {
        let mut gather = default_image(root);
        gather.retain(|(path, _)| !path.ends_with("timestamp"));
        [gather, files(root, json!({"timestamp": TIMES.replace(" 10:", hour)}))].concat()
    };
    let report = analyze(&[default_image("before/image/"), later("after/image/", " 11:")]);
    assert_eq!(report["clusters"].as_array().unwrap().len(), 2);

    let report = analyze(&[default_image("dest/a/"), later("dest/b/", " 13:")]);
    assert_eq!(report["clusters"].as_array().unwrap().len(), 1);
    assert!(report["clusters"][0]["notes"][0].as_str().unwrap().starts_with("Gathers made 3 hours apart were merged"));
}

#[test]
fn constructed_fallback_of_a_failed_gather_is_incomplete() {
    let mut inspection = default_image("must-gather.local.1/inspect.local.2/");
    inspection.retain(|(path, _)| !path.ends_with("/version"));
    let report = analyze(&[files("must-gather.local.1/", json!({"timestamp": TIMES})), inspection]);
    assert_eq!(report["bundle"]["kinds"], json!(["fallback of a failed must-gather"]));
    assert_eq!(report["bundle"]["complete"], false);
    assert_ne!(report["clusters"][0]["verdict"], "healthy");
    assert!(asks_for_the_default_gather(&report));
}

#[test]
fn constructed_acm_gather_keeps_kinds_of_one_name_apart() {
    let (olm, app) = ("Subscription.operators.coreos.com", "Subscription.apps.open-cluster-management.io");
    let tree = json!({
        "gather-acm.log": "NAME   STATUS\nhub    Running\n",
        "gather-proxy.log": object("Proxy.config.openshift.io", "cluster"),
        "namespaces/ocm/operators.coreos.com/subscriptions/acm.yaml": object(olm, "ocm/acm"),
        "namespaces/ocm/apps.open-cluster-management.io/subscriptions/acm.yaml": object(app, "ocm/acm"),
    });
    let report = analyze(&[files("image/", tree)]);
    assert_read(&report, &["ACM must-gather"], json!({olm: 1, app: 1, "Proxy.config.openshift.io": 1}), 0);
    assert!(asks_for_the_default_gather(&report));
}

#[test]
fn constructed_virtualization_gather() {
    let (plan, machine) = ("InstallPlan.operators.coreos.com", "VirtualMachine.kubevirt.io");
    let tree = json!({
        "version": "kubevirt/must-gather\n4.16\n",
        "must-gather.log": LINE,
        "namespaces/cnv/installplans": yaml(&object(plan, "cnv/a")) + &yaml(&object(plan, "cnv/b")),
        "namespaces/cnv/crs/kubevirts.kubevirt.io/kv.yaml": object("KubeVirt.kubevirt.io", "cnv/kv"),
        "namespaces/vms/kubevirt.io/virtualmachines/custom/vm.yaml": object(machine, "vms/vm"),
        "namespaces/cnv/importer/importer.log": "I0501 09:00:00.000000 1 main.go:1] started\n",
        "nodes/one/one_logs_NetworkManager": JOURNAL,
    });
    let objects = json!({plan: 2, "KubeVirt.kubevirt.io": 1, machine: 1});
    assert_read(&analyze(&[files("image/", tree)]), &["OpenShift Virtualization must-gather"], objects, 2);
}

#[test]
fn constructed_odf_gather_is_one_cluster_of_nested_roots() {
    let (storage, ceph) = ("StorageCluster.ocs.openshift.io", "CephCluster.ceph.rook.io");
    let with_stderr =
        "Warning: this API is deprecated\n".to_owned() + &yaml(&list("List", &[object(storage, "odf/s")]));
    let tree = json!({
        "gather-debug.log": LINE,
        "namespaces/odf/oc_output/storagecluster.yaml": with_stderr,
        "namespaces/odf/oc_output/events_yaml": yaml(&object("Event", "odf/a")) + &yaml(&object("Event", "odf/b")),
        "namespaces/odf/oc_output/pods": "NAME   READY\nmon-a  1/1\n",
        "namespaces/all/namespaces/shop/core/pods/cart.yaml": object("Pod", "shop/cart"),
        "ceph/namespaces/odf/ceph.rook.io/cephclusters/c.yaml": object(ceph, "odf/c"),
        "ceph/must_gather_commands/ceph_health_detail": "HEALTH_OK\n",
        "ceph/logs/gather-ceph status-debug.log": LINE,
    });
    let objects = json!({storage: 1, ceph: 1, "Event": 2, "Pod": 1});
    assert_read(&analyze(&[files("image/", tree)]), &["ODF must-gather"], objects, 0);
}

#[test]
fn constructed_oadp_gather() {
    let backups = list("List", &[object("Backup.velero.io", "adp/a"), object("Backup.velero.io", "adp/b")]);
    let tree = json!({
        "version": "oadp/must-gather\n1.5\n",
        "clusters/0a1b2c3d/oadp-must-gather-summary.md": "# Summary\n",
        "clusters/0a1b2c3d/cluster-scoped-resources/config.openshift.io/clusterversions.yaml": cluster_version("a", "4.16.3"),
        "clusters/0a1b2c3d/namespaces/adp/velero.io/backups/backups.yaml": backups,
        "clusters/0a1b2c3d/namespaces/adp/velero.io/backups/describe-a.txt": "Name: a\n",
        "clusters/0a1b2c3d/namespaces/adp/velero.io/backups/a.log": LINE,
    });
    let objects = json!({"Backup.velero.io": 2, "ClusterVersion.config.openshift.io": 1});
    assert_read(&analyze(&[files("image/", tree)]), &["OADP must-gather"], objects, 1);
}

#[test]
fn constructed_logging_gather() {
    let tree = json!({
        "namespaces/logging/namespace.yaml": object("Namespace", "logging"),
        "namespaces/logging/core/pods/vector.yaml": object("Pod", "logging/vector"),
        "namespaces/logging/core/pods/vector/collector/logs/current.log": "started\n",
        "cluster-logging/namespaces/logging/vector.toml": "[api]\n",
    });
    assert_read(&analyze(&[files("image/", tree)]), &["logging must-gather"], json!({"Namespace": 1, "Pod": 1}), 1);
}

#[test]
fn constructed_hypershift_dump_is_two_clusters() {
    let tree = json!({
        "namespaces/clusters-a/core/pods/etcd-0.yaml": object("Pod", "clusters-a/etcd-0"),
        "namespaces/clusters-a/core/pods/logs/etcd-0-etcd.log": LINE,
        "hostedcluster-a/cluster-scoped-resources/core/nodes/guest.yaml": object("Node", "guest"),
    });
    let duplicate =
        packing::one_file("dump/hypershift-dump.tar.gz", &packing::gzip(&packing::tar(&files("", tree.clone()))));
    let report = analyze(&[files("dump/", tree), duplicate]);
    assert_eq!(report["bundle"]["kinds"], json!(["hypershift dump"]));
    let clusters: Vec<_> =
        report["clusters"].as_array().unwrap().iter().map(|it| json!([it["name"], it["objects"]])).collect();
    assert_eq!(clusters, [json!(["dump", {"Pod": 1}]), json!(["hostedcluster-a", {"Node": 1}])]);
}

#[test]
fn constructed_kubectl_gather_is_a_cluster_for_each_folder() {
    let cluster = |name: &str| {
        let tree = json!({
            format!("namespaces/{name}/pods/web.yaml"): object("Pod", &format!("{name}/web")),
            format!("namespaces/{name}/pods/web/app/current.log"): LINE,
        });
        files(&format!("gather/{name}/"), tree)
    };
    let report = analyze(&[cluster("east"), cluster("west")]);
    assert_eq!(report["bundle"]["kinds"], json!(["kubectl-gather"]));
    let clusters: Vec<_> =
        report["clusters"].as_array().unwrap().iter().map(|it| json!([it["name"], it["reach"]["logs"]])).collect();
    assert_eq!(clusters, [json!(["east", 1]), json!(["west", 1])]);
}

#[test]
fn constructed_insights_archive_takes_kinds_from_paths() {
    let tree = json!({
        "insights-operator/gathers.json": {"status_reports": [{"name": "clusterconfig/nodes", "errors": null}]},
        "config/version.json": without_kind(cluster_version("a", "4.15.9")),
        "config/node/one.json": without_kind(object("Node", "one")),
        "config/node/logs/one.log": JOURNAL,
        "config/pod/shop/cart.json": without_kind(object("Pod", "shop/cart")),
        "config/pod/shop/logs/cart/app_current.log": LINE,
        "config/olm_operators.json": [{"name": "summary", "version": "v1"}],
        "events/shop.json": {"items": [{"namespace": "shop", "lastTimestamp": "2024-05-01T08:00:00Z", "reason": "Pulled"}]},
    });
    let report = report_on("insights-2024-05-01-100500.tar.gz", &packing::gzip(&packing::tar(&files("", tree))));
    assert_read(
        &report,
        &["Insights archive"],
        json!({"ClusterVersion.config.openshift.io": 1, "Node": 1, "Pod": 1}),
        2,
    );
    let cluster = &report["clusters"][0];
    let facts = json!([cluster["version"], cluster["gathered_at"], cluster["reach"]["oldest_event"]]);
    assert_eq!(facts, json!(["4.15.9", "2024-05-01T10:05:00Z", "2024-05-01T08:00:00Z"]));
}

#[test]
fn a_rollout_in_an_insights_archive_is_told_by_its_namespace() {
    let event =
        json!({"namespace": "shop", "lastTimestamp": "2024-05-01T10:00:00Z", "reason": "NodeTargetRevisionChanged"});
    let tree = json!({
        "insights-operator/gathers.json": {"status_reports": []},
        "config/version.json": without_kind(cluster_version("a", "4.15.9")),
        "events/shop.json": {"items": [event]},
    });
    let (bundle, cache) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    packing::write_folder(bundle.path(), &files("", tree));
    let said = printed(mgtriage().args(["timeline", "-b"]).arg(bundle.path()).env("XDG_CACHE_HOME", cache.path()));
    assert!(said.contains("Something in namespace shop began a rollout"), "{said}");
}

#[test]
fn constructed_troubleshoot_bundle() {
    let widget = object("Widget.example.com", "shop/w");
    let tree = json!({
        "version.yaml": {"apiVersion": "troubleshoot.sh/v1beta2", "kind": "SupportBundle", "spec": {}},
        "cluster-resources/pods/shop.json": list("PodList", &[object("Pod", "shop/cart")]),
        "cluster-resources/pvcs/shop.json": [without_kind(object("PersistentVolumeClaim", "shop/data"))],
        "cluster-resources/custom-resources/widgets.example.com/shop.json": [widget],
        "cluster-resources/pods/logs/shop/cart/app.log": LINE,
        "app-logs/cart/app.log": LINE,
    });
    let report = analyze(&[files("support-bundle-2024-05-01T10_00_00/", tree)]);
    let objects = json!({"Pod": 1, "PersistentVolumeClaim": 1, "Widget.example.com": 1});
    assert_read(&report, &["troubleshoot.sh support bundle"], objects, 1);
    assert_eq!(report["clusters"][0]["reach"]["namespaces_listed"], 1);
}

#[test]
fn constructed_cluster_info_dump() {
    let tree = json!({
        "nodes.json": list("NodeList", &[without_kind(object("Node", "one"))]),
        "shop/replication-controllers.json": list("ReplicationControllerList", &[]),
        "shop/pods.json": list("PodList", &[without_kind(object("Pod", "shop/cart"))]),
        "shop/cart/logs.txt": "==== START logs for container app of pod shop/cart ====\nstarted\n",
    });
    let report = analyze(&[files("dump/", tree)]);
    assert_read(&report, &["kubectl cluster-info dump"], json!({"Node": 1, "Pod": 1}), 1);
    assert_eq!(report["clusters"][0]["reach"]["namespaces_listed"], 1);
}

#[test]
fn constructed_rancher_support_bundle() {
    let tree = json!({
        "metadata.yaml": {"bundlecreatedat": "2024-05-01T10:00:00Z"},
        "yamls/cluster/storage.k8s.io/v1/storageclasses.yaml": list("List", &[object("StorageClass.storage.k8s.io", "a")]),
        "yamls/namespaced/shop/v1/pods.yaml": list("List", &[object("Pod", "shop/cart")]),
        "logs/shop/cart/app.log": LINE,
    });
    let report = analyze(&[files("bundle/", tree)]);
    assert_read(&report, &["Rancher support bundle"], json!({"Pod": 1, "StorageClass.storage.k8s.io": 1}), 1);
    assert_eq!(report["clusters"][0]["gathered_at"], "2024-05-01T10:00:00Z");
}

#[test]
fn a_timestamp_file_dates_the_loose_files_below_it() {
    for (place, time) in [("mg/timestamp", json!("2024-05-01T10:05:00Z")), ("other/timestamp", Value::Null)] {
        let report = analyze(&[files("", json!({place: TIMES, "mg/image/pod.yaml": object("Pod", "shop/cart")}))]);
        assert_eq!(report["clusters"][0]["gathered_at"], time, "{place}");
    }
}

#[test]
fn a_local_time_in_a_bundles_name_counts_where_a_zone_fits() {
    let mut node = object("Node", "one");
    node["status"] =
        json!({"conditions": [{"type": "Ready", "status": "True", "lastHeartbeatTime": "2024-05-01T09:58:00Z"}]});
    for (local, time, note) in [
        ("01T10_00_00", json!("2024-05-01T10:00:00Z"), None),
        ("01T15_30_00", json!("2024-05-01T10:00:00Z"), Some("UTC+05:30")),
        ("01T03:00:00", json!("2024-05-01T10:00:00Z"), Some("UTC-07:00")),
        ("01T10_14_00", Value::Null, None),
        ("03T10_00_00", Value::Null, None),
    ] {
        let tree = json!({"cluster-resources/nodes.json": list("NodeList", std::slice::from_ref(&node))});
        let cluster = analyze(&[files(&format!("support-bundle-2024-05-{local}/"), tree)])["clusters"][0].take();
        assert_eq!(cluster["gathered_at"], time, "{local}");
        assert!(cluster["notes"].to_string().contains(note.unwrap_or("[]")), "{local}: {}", cluster["notes"]);
    }
}

#[test]
fn a_file_that_looks_like_objects_and_gives_none_is_a_gap() {
    let old = json!({"resourceVersion": "7", "Items": [{"name": "a", "uid": "u", "Spec": {}, "Status": {}}]});
    let kindless = json!({"metadata": {"name": "a", "resourceVersion": "7"}});
    for marker in ["shop/replication-controllers.json", "shop/services.json"] {
        let tree = json!({
            marker: list("List", &[]),
            "nodes.json": old,
            "shop/pods.json": old.to_string(),
            "shop/what.yaml": kindless,
            "shop/cart/logs.txt": LINE,
            "shop/none.yaml": {"items": [], "kind": "List", "metadata": {"continue": "a", "resourceVersion": "7"}},
            "settings.json": {"replicas": 3},
        });
        let folder = tempfile::tempdir().unwrap();
        packing::write_folder(folder.path(), &files("", tree));
        let report = report(folder.path());
        let gaps = Value::from_iter(report["bundle"]["gaps"].as_array().unwrap().iter().map(|gap| gap["path"].clone()));
        assert_eq!(gaps, json!(["nodes.json", "shop/pods.json", "shop/what.yaml"]), "{marker}");
        assert_eq!(report["bundle"]["other_files"], json!(["settings.json"]));
        let shown = printed(mgtriage().arg("analyze").arg(folder.path()).arg("-v"));
        assert!(
            shown.contains("nodes.json: looks like Kubernetes objects") && shown.contains("settings.json"),
            "{shown}"
        );
    }
}

#[test]
fn constructed_gather_extra() {
    let tree = json!({
        "oc_cmds/nodes": "NAME  STATUS\none   Ready\n",
        "pods.json": list("List", &[object("Pod", "shop/cart"), object("Pod", "bank/till")]),
        "deployments.json.gz": list("List", &[object("Deployment.apps", "shop/cart")]),
        "pods/shop_cart_app.log.gz": "started\n",
        "nodes/one/journal.gz": JOURNAL,
        "inspect/cluster-scoped-resources/core/nodes/one.yaml": object("Node", "one"),
    });
    let report = analyze(&[files("artifacts/", tree)]);
    assert_read(&report, &["CI gather-extra"], json!({"Pod": 2, "Deployment.apps": 1, "Node": 1}), 2);
    assert_eq!(report["clusters"][0]["reach"]["namespaces_listed"], 2);
}

#[test]
fn constructed_bootstrap_bundle_leaves_out_rendered_manifests() {
    let tree = json!({
        "gather.log": LINE,
        "rendered-assets/openshift/manifests/cv.yaml": cluster_version("a", "4.16.3"),
        "resources/nodes.json": list("List", &[object("Node", "one")]),
        "bootstrap/journals/bootkube.log": JOURNAL,
        "bootstrap/containers/etcd-0a1b2c.log": "started\n",
        "control-plane/fd00::1/journals/kubelet.log": JOURNAL,
    });
    assert_read(&analyze(&[files("log-bundle-1/", tree)]), &["installer log bundle"], json!({"Node": 1}), 3);
}

#[test]
fn constructed_unknown_layout_still_yields_objects_and_logs() {
    let tree = json!({
        "Pod/shop/cart.yml": object("Pod", "shop/cart"),
        "Node/one.json": object("Node", "one"),
        "output/all": list("List", &[object("Service", "shop/cart"), object("Pod", "shop/cart")]),
        "output/cart.txt": LINE,
    });
    assert_read(&analyze(&[files("export/", tree)]), &["loose files"], json!({"Pod": 1, "Node": 1, "Service": 1}), 1);
}
