//! Root causes: each fault gives its own root, with everything that followed beneath it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::Value;

use crate::program::{in_formats, mgtriage, project, report, sample};

fn fault(name: &str) -> PathBuf {
    project().join(format!("tests/data/faults/{name}.tar.gz"))
}

fn findings(report: &Value) -> &[Value] {
    report["clusters"][0]["findings"].as_array().expect("there are findings")
}

fn subjects(finding: &Value) -> impl Iterator<Item = String> {
    let name = |subject: &Value| Some(format!("{}/{}", subject["kind"].as_str()?, subject["name"].as_str()?));
    finding["subjects"].as_array().into_iter().flatten().filter_map(name)
}

/// `roots` are the signature and the start of the first subject of each root above `info`, in their order.
#[track_caller]
fn check(bundle: PathBuf, roots: &[(&str, &str)], symptoms: &[&str]) {
    let report = report(bundle);
    let loud = findings(&report).iter().filter(|finding| finding["severity"] != "info");
    let (found, beneath): (Vec<_>, Vec<_>) = loud.partition(|finding| finding["caused_by"].is_null());
    let signatures: Vec<_> = found.iter().filter_map(|root| root["signature"].as_str()).collect();
    assert_eq!(signatures, roots.iter().map(|(signature, _)| *signature).collect::<Vec<_>>());
    for (root, (_, subject)) in found.iter().zip(roots) {
        assert!(subjects(root).next().is_some_and(|first| first.starts_with(subject)), "{root:#}");
    }
    assert!(beneath.iter().all(|symptom| symptom["link_reason"].as_str().is_some_and(|reason| !reason.is_empty())));
    let shown: BTreeSet<_> = beneath.into_iter().flat_map(subjects).collect();
    for symptom in symptoms {
        assert!(shown.contains(*symptom), "{symptom} is not among {shown:#?}");
    }
}

macro_rules! faults {
    ($($name:ident: $roots:expr, $symptoms:expr;)*) => {
        $(#[test]
        fn $name() {
            check(fault(&stringify!($name).replace('_', "-")), &$roots, &$symptoms);
        })*
    };
}

faults! {
    healed: [], [];
    rollout_under_way: [], [];
    update_in_progress: [], [];
    leftover_webhook:
        [("webhook-named-in-failures", "ValidatingWebhookConfiguration/kyverno-")], ["Namespace/team-a", "Namespace/team-b"];
    lost_node_hosts_webhook: [("node-not-ready", "Node/worker-1")], ["ClusterOperator/console", "Deployment/web"];
    priority_class_to_claim: [("pods-need-missing-account-or-class", "PriorityClass/")], ["ClusterOperator/image-registry"];
    two_at_once:
        [("pods-need-missing-account-or-class", "ServiceAccount/oauth-openshift"), ("pod-unschedulable", "Pod/thanos-querier-")],
        ["ClusterOperator/authentication", "ClusterOperator/monitoring"];
    admission_refusals:
        [("limit-range-refuses-pods", "ReplicaSet/thanos-querier-"), ("pod-security-refuses-pods", "DaemonSet/collector")],
        ["ClusterOperator/monitoring"];
    budget_blocks_update:
        [("drain-blocked-by-budget", "PodDisruptionBudget/ledger")],
        ["MachineConfigPool/worker", "ClusterOperator/machine-config", "ClusterVersion/version"];
    catalog_unreachable: [("pod-cannot-pull-image", "Pod/partner-catalog-")], ["Subscription/cluster-logging"];
    conversion_webhook_panic: [("pod-crash-looping", "Pod/queue-operator-")], ["ClusterServiceVersion/queue-operator.v2.3.0"];
    database_down: [("pod-needs-missing-object", "ConfigMap/postgres-env")], ["Deployment/orders", "Deployment/storefront"];
    finalizer_holds_namespace: [("finalizer-blocks-deletion", "CacheCluster/sessions")], ["Namespace/team-red"];
    issuer_not_ready: [("custom-resource-failing", "Issuer/internal-ca")], [];
    metrics_oom:
        [("pod-out-of-memory", "Pod/metrics-server-")],
        ["APIService/v1beta1.metrics.k8s.io", "HorizontalPodAutoscaler/web", "Namespace/old-project"];
    rack_lost_and_crash: [("node-not-ready", "Node/master-2"), ("pod-crash-looping", "Pod/pricing-")], ["ClusterOperator/dns"];
    registry_untrusted: [("registry-unusable", "Pod/"), ("pod-cannot-pull-image", "Pod/notebook-")], ["Deployment/invoices", "Deployment/notebook"];
    router_secret_missing:
        [("pod-needs-missing-object", "Secret/wildcard-2026")],
        ["ClusterOperator/ingress", "ClusterOperator/console", "ClusterOperator/authentication"];
    webhook_certificate_expired: [("webhook-calls-failing", "MutatingWebhookConfiguration/sidecar-injector")], [];
    workers_cordoned: [("node-cordoned", "Node/worker-0")], ["ClusterOperator/ingress", "ClusterOperator/console"];
}

#[test]
fn a_lost_node_explains_six_operators() {
    let operators = ["ClusterOperator/dns", "ClusterOperator/machine-config", "ClusterOperator/network"];
    check(sample("node-lost"), &[("node-not-ready", "Node/worker-1")], &operators);
}

#[test]
fn a_known_bug_outranks_the_general_finding_on_its_objects() {
    let bug = ("acm-siteconfig-selector-not-updated", "Deployment/siteconfig-controller-manager");
    check(
        sample("siteconfig-selector"),
        &[bug],
        &["Service/webhook-clusterinstances-siteconfig-open-cluster-management-io"],
    );
}

#[test]
fn a_crash_is_quoted_by_its_panic() {
    let report = report(fault("conversion-webhook-panic"));
    let last_words = &findings(&report)[0]["evidence"][0];
    assert!(last_words["text"].as_str().unwrap().starts_with("panic: "), "{last_words:#}");
    assert!(last_words["path"].as_str().unwrap().ends_with("previous.log"));
}

#[test]
fn every_format_shows_the_chain() {
    let formats = ["text", "markdown", "html", "jira", "plain", "sarif", "junit"];
    for (format, text) in in_formats(&formats, mgtriage().arg(sample("webhook-backend-down")).arg("-v")) {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        for link in ["cannot be pulled", "has no endpoints", "Cluster operator console is unavailable"] {
            assert!(text.contains(link), "{format} lacks {link:?}");
        }
    }
}

/// A webhook that refuses the pods of its own backend: each of its findings would explain the next.
#[test]
fn a_cycle_keeps_every_finding_under_one_root() {
    let dump = r#"
- {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: guard},
   webhooks: [{name: guard.example.com, clientConfig: {service: {namespace: guard, name: api}}, rules: [{resources: [pods]}]}]}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: api, namespace: guard}, status: {replicas: 0},
   spec: {replicas: 1, template: {metadata: {labels: {app: api}}}}}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: api-6d5f9c7b8, namespace: guard, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: api}]}
  spec: {replicas: 1}
  status: {conditions: [{type: ReplicaFailure, status: "True", message: 'failed calling webhook "guard.example.com"'}]}
- {apiVersion: v1, kind: Service, metadata: {name: api, namespace: guard}, spec: {selector: {app: api}}}
"#;
    let folder = tempfile::tempdir().unwrap();
    let core = folder.path().join("namespaces/guard/core");
    std::fs::create_dir_all(&core).unwrap();
    std::fs::write(core.join("services.yaml"), format!("apiVersion: v1\nitems:{dump}kind: List\n")).unwrap();
    std::fs::write(core.join("pods.yaml"), "apiVersion: v1\nitems: []\nkind: PodList\nmetadata: {}\n").unwrap();
    let report = report(folder.path());
    let loud: Vec<_> = findings(&report).iter().filter(|finding| finding["severity"] != "info").collect();
    let signatures: BTreeSet<_> = loud.iter().filter_map(|finding| finding["signature"].as_str()).collect();
    assert!(
        signatures.is_superset(&["pod-creation-refused", "webhook-backend-down", "workload-short-of-replicas"].into())
    );
    assert_eq!(loud.iter().filter(|finding| finding["caused_by"].is_null()).count(), 1);
}
