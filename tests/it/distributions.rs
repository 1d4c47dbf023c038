//! Clusters that are known not to be OpenShift. All are constructed.

use serde_json::{Value, json};

use crate::layouts::{analyze, cluster_version, files, list, object};
use crate::pod_logs::REFUSED;

fn node(version: &str, annotations: Value) -> Value {
    let mut node = object("Node", "one");
    node["metadata"]["annotations"] = annotations;
    node["status"] =
        json!({"nodeInfo": {"kubeletVersion": version}, "conditions": [{"type": "Ready", "status": "False"}]});
    node
}

fn cluster_of(objects: &[Value]) -> Value {
    analyze(&[files("", json!({"all.json": list("List", objects), "some.log": REFUSED}))])["clusters"][0].take()
}

#[test]
fn openshifts_checks_and_gathers_are_left_out_elsewhere() {
    let kubeadm = json!({"kubeadm.alpha.kubernetes.io/cri-socket": "unix:///run/containerd.sock"});
    for (name, objects) in [
        ("k3s", vec![node("v1.30.2+k3s1", json!({}))]),
        ("EKS", vec![node("v1.30.2-eks-1a2b3c4", json!({}))]),
        ("kubeadm", vec![node("v1.30.2", kubeadm)]),
        ("kubeadm", vec![node("v1.30.2", json!({})), object("ConfigMap", "kube-system/kubeadm-config")]),
    ] {
        let cluster = cluster_of(&objects);
        let outcomes = ["sdn-connection-errors", "etcd-quorum-lost", "node-not-ready", "subscription-failing"];
        let outcomes = Value::from_iter(outcomes.map(|id| cluster["outcomes"][id].clone()));
        assert_eq!(outcomes, json!(["not_applicable", "not_applicable", "matched", "undetermined"]), "{name}");
        assert!(cluster["notes"].to_string().contains(&format!("This cluster is {name},")), "{}", cluster["notes"]);
        let asked = json!([cluster["reach"], cluster["undetermined"]]).to_string();
        assert!(asked.contains("oc get") && !asked.contains("oc adm must-gather") && !asked.contains("node-logs"));
        assert!(
            !cluster["reach"]["script"].to_string().contains("config.openshift.io"),
            "{}",
            cluster["reach"]["script"]
        );
    }
}

#[test]
fn they_run_where_the_cluster_may_be_openshift() {
    let unknown = vec![node("v1.30.2+a1b2c3d", json!({}))];
    let contrary = vec![cluster_version("a", "4.16.3"), object("ConfigMap", "kube-system/kubeadm-config")];
    for objects in [unknown, contrary] {
        let cluster = cluster_of(&objects);
        assert_eq!(cluster["outcomes"]["sdn-connection-errors"], "undetermined");
        assert_eq!(cluster["reach"]["ask_for"][0]["command"], "oc adm must-gather");
    }
}
