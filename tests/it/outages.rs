//! The state that every report opens with, and what it means for the verdict and the order of problems.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use mgtriage::model::{Outcome, Severity, Verdict};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::ages::diagnose;
use crate::growth::Outage;
use crate::layouts::{cluster_version, default_image, files, list, object};
use crate::packing::Files;
use crate::program::{in_formats, mgtriage, printed, report, report_on, sample};

const OPERATOR: &str = "ClusterOperator.config.openshift.io";
const POOL: &str = "MachineConfigPool.machineconfiguration.openshift.io";
const LONG_AGO: i64 = 20_000;

/// A time so many minutes before the gather began.
pub fn ago(minutes: i64) -> String {
    let start: chrono::NaiveDateTime = "2024-05-01T10:00:00".parse().unwrap();
    (start - chrono::TimeDelta::minutes(minutes)).format("%FT%TZ").to_string()
}

/// `conditions` are written `Ready=True`, and all began so many minutes ago.
pub fn with_conditions(kind: &str, place: &str, conditions: &[&str], minutes: i64) -> Value {
    let condition = |text: &&str| {
        let (kind, status) = text.split_once('=').unwrap();
        json!({"type": kind, "status": status, "lastTransitionTime": ago(minutes)})
    };
    let mut object = object(kind, place);
    object["metadata"]["creationTimestamp"] = ago(LONG_AGO).into();
    object["status"] = json!({"conditions": conditions.iter().map(condition).collect::<Value>()});
    object
}

fn pod(place: &str, phase: &str, ready: &str, minutes: i64) -> Value {
    let mut pod = with_conditions("Pod", place, &[ready], minutes);
    (pod["status"]["phase"], pod["spec"]) = (phase.into(), json!({"nodeName": "one", "containers": [{"name": "app"}]}));
    pod
}

/// A small healthy cluster. Each of `more` is added to it, or takes the place of its namesake.
pub fn cluster_with(root: &str, more: &[Value]) -> Files {
    let sound = [
        with_conditions("Node", "one", &["Ready=True"], LONG_AGO),
        with_conditions(OPERATOR, "dns", &["Available=True"], LONG_AGO),
        with_conditions(POOL, "worker", &["Updated=True"], LONG_AGO),
        pod("shop/cart", "Running", "Ready=True", LONG_AGO),
        cluster_version("a", "4.16.3"),
    ];
    let name = |object: &Value| (object["kind"].clone(), object["metadata"]["name"].clone());
    let all = sound.iter().filter(|own| !more.iter().any(|it| name(it) == name(own))).chain(more);
    let (pods, others): (Vec<Value>, Vec<Value>) = all.cloned().partition(|object| object["kind"] == "Pod");
    let mut tree = json!({"namespaces/shop/core/pods.yaml": list("PodList", &pods)});
    for object in others {
        let group = object["apiVersion"].as_str().unwrap().split_once('/').map_or("core", |(group, _)| group);
        let [kind, name] = [&object["kind"], &object["metadata"]["name"]].map(|it| it.as_str().unwrap().to_lowercase());
        tree[format!("cluster-scoped-resources/{group}/{kind}s/{name}.yaml")] = object.clone();
    }
    let frame = default_image(root).into_iter().filter(|(path, _)| !path.ends_with(".yaml"));
    frame.chain(files(root, tree)).collect()
}

pub fn lost_node(name: &str, minutes: i64) -> Value {
    with_conditions("Node", name, &["Ready=Unknown"], minutes)
}

fn updating(minutes: i64) -> Value {
    let mut version = with_conditions("ClusterVersion.config.openshift.io", "version", &["Failing=False"], minutes);
    version["status"]["history"] = json!([
        {"state": "Partial", "version": "4.16.9", "startedTime": ago(minutes)},
        {"state": "Completed", "version": "4.16.3", "startedTime": ago(LONG_AGO), "completionTime": ago(LONG_AGO)},
    ]);
    version
}

#[test]
fn the_state_is_on_the_first_screen_of_every_format_and_in_the_json() {
    for (format, text) in in_formats(&["text", "markdown", "jira", "plain"], mgtriage().arg(sample("node-lost"))) {
        let opening = text.lines().take(8).collect::<Vec<_>>().join("\n");
        assert!(opening.contains("4 of 5 nodes ready"), "{format}:\n{opening}");
    }
    assert!(printed(mgtriage().arg(sample("node-lost")).args(["--format", "html"])).contains("4 of 5 nodes ready"));
    let state = &report(sample("node-lost"))["clusters"][0]["state"];
    assert_eq!(state["nodes"], json!({"gathered": "all", "total": 5, "up": 4, "degraded": 0, "excused": 0}));
}

#[test]
fn what_was_not_gathered_is_not_counted_as_none() {
    let state = &report_on("node.json", lost_node("a", 1).to_string().as_bytes())["clusters"][0]["state"];
    assert_eq!([&state["nodes"]["gathered"], &state["operators"]["gathered"]], ["some", "none"]);
}

#[test]
fn without_a_gather_time_a_lost_node_is_not_young() {
    let report = report_on("node.json", lost_node("a", 0).to_string().as_bytes());
    assert_eq!(report["clusters"][0]["verdict"], "critical");
}

#[test]
fn an_update_is_timed_and_its_paused_pool_is_mentioned() {
    let mut pool = with_conditions(POOL, "worker", &["Updated=True"], LONG_AGO);
    pool["spec"] = json!({"paused": true});
    let report = diagnose(cluster_with("image/", &[updating(25), pool]));
    assert_eq!(report.state.under_way.unwrap().seconds, Some(25 * 60));
    assert_eq!(report.state.paused_pools, ["worker"]);
    assert!(report.findings.iter().any(|finding| finding.signature == "pool-paused"));
}

#[test]
fn a_rebooting_node_is_excused_only_for_as_long_as_a_reboot_takes() {
    let verdict = |state: &str, minutes| {
        let mut node = lost_node("two", minutes);
        node["metadata"]["annotations"] = json!({"machineconfiguration.openshift.io/state": state});
        let report = diagnose(cluster_with("image/", &[node]));
        (report.verdict, report.state.nodes.excused)
    };
    assert_eq!(verdict("Working", 2), (Verdict::Healthy, 1));
    assert_eq!([verdict("Working", 90), verdict("Done", 2)], [(Verdict::Critical, 0); 2]);
}

#[test]
fn one_lost_worker_of_many_comes_after_the_nodes_that_stall_an_update() {
    let node = |number: usize| {
        let mut node = with_conditions("Node", &format!("w{number}"), &["Ready=True"], LONG_AGO);
        node["metadata"]["labels"] = json!({"node-role.kubernetes.io/worker": ""});
        if number < 7 {
            node["metadata"]["annotations"] = json!({
                "machineconfiguration.openshift.io/state": "Degraded",
                "machineconfiguration.openshift.io/reason": "failed to drain node after 1 hour",
            });
        }
        node
    };
    let mut pool = with_conditions(POOL, "worker", &["Updating=True", "Degraded=True", "NodeDegraded=True"], 90);
    pool["spec"] = json!({"nodeSelector": {"matchLabels": {"node-role.kubernetes.io/worker": ""}}});
    let objects: Vec<_> = (0..60).map(node).chain([lost_node("gone", 600), updating(200), pool]).collect();
    let report = diagnose(cluster_with("image/", &objects));
    let roots: Vec<_> = report.roots().filter(|root| root.severity > Severity::Info).collect();
    let lost = roots.iter().position(|root| root.signature == "node-not-ready");
    assert!(lost.is_some_and(|lost| lost > 0) && roots[0].subjects.len() >= 7, "{roots:#?}");
}

fn something_down() -> impl Strategy<Value = (Value, i64)> {
    (0..7, prop::sample::select(vec![0, 1, 4, 9, 30, 600, 9000])).prop_map(|(what, minutes)| {
        let object = match what {
            0 => lost_node("two", minutes),
            1 => with_conditions("Node", "two", &["Ready=False"], minutes),
            2 => with_conditions(OPERATOR, "ingress", &["Available=False"], minutes),
            3 => with_conditions(OPERATOR, "ingress", &["Available=True", "Degraded=True"], minutes),
            4 => with_conditions(POOL, "infra", &["Degraded=True"], minutes),
            5 => pod("shop/till", "Pending", "Ready=False", minutes),
            _ => pod("shop/till", "Running", "Ready=False", minutes),
        };
        (object, minutes)
    })
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_is_down_is_never_healthy_without_a_named_excuse((down, minutes) in something_down(), is_updating: bool) {
        let objects: Vec<_> = [down.clone()].into_iter().chain(is_updating.then(|| updating(minutes + 10))).collect();
        let report = diagnose(cluster_with("image/", &objects));
        let [counted] = &report.state.down[..] else { panic!("{:#?}", report.state) };
        prop_assert_eq!(&counted.subject.name, down["metadata"]["name"].as_str().unwrap());
        prop_assert!(report.verdict != Verdict::Healthy || counted.excused.is_some());
        prop_assert!(counted.excused.is_none() || (is_updating && minutes < 10), "{:?}", counted);
    }
}

#[test]
fn the_same_cluster_with_nothing_down_is_healthy() {
    assert_eq!(diagnose(cluster_with("image/", &[])).verdict, Verdict::Healthy);
}

#[test]
fn work_under_way_excuses_only_what_it_reaches() {
    let revision = with_conditions(OPERATOR, "kube-apiserver", &["Available=True", "Progressing=True"], 3);
    let down = |name: &str, message: &str| {
        let mut operator = with_conditions(OPERATOR, name, &["Available=False"], 2);
        operator["status"]["conditions"][0]["message"] = message.into();
        operator
    };
    let verdict = |objects: &[&Value]| {
        diagnose(cluster_with("image/", &Vec::from_iter(objects.iter().copied().cloned()))).verdict
    };
    assert_eq!(verdict(&[&revision, &down("authentication", "endpoints are not ready")]), Verdict::Healthy);
    assert_eq!(verdict(&[&revision, &down("image-registry", "no replicas")]), Verdict::Critical);
    assert_eq!(verdict(&[&updating(20), &down("image-registry", "no replicas")]), Verdict::Healthy);
    assert_eq!(verdict(&[&updating(20), &down("authentication", r#"secret "htpass" not found"#)]), Verdict::Critical);
    assert_eq!(verdict(&[&updating(20), &pod("shop/till", "Running", "Ready=False", 2)]), Verdict::Warning);
}

#[test]
fn a_rollout_that_reboots_every_worker_at_once_is_an_outage() {
    let rebooting = ["one", "two"].map(|name| {
        let mut node = lost_node(name, 2);
        node["metadata"]["annotations"] = json!({"machineconfiguration.openshift.io/state": "Working"});
        node
    });
    assert_eq!(diagnose(cluster_with("image/", &rebooting)).verdict, Verdict::Critical);
}

#[test]
fn a_large_outage_has_the_root_of_a_small_one() {
    for outage in Outage::ALL {
        // The first two are the ones whose checks compare each broken object with many others.
        let size = if matches!(outage, Outage::Jobs | Outage::Taint) { 3000 } else { 300 };
        let [small, large] = [20, size].map(|count| diagnose(outage.files(count)));
        assert!(large.outcomes.values().all(|outcome| *outcome != Outcome::Failed), "{outage:?}: {:?}", large.notes);
        assert_eq!(large.findings[0].signature, small.findings[0].signature, "{outage:?}");
        assert_eq!(large.findings[0].severity, small.findings[0].severity, "{outage:?}");
    }
}

#[test]
fn a_signature_that_runs_out_of_steps_is_named_on_the_first_screen() {
    let folder = tempfile::tempdir().unwrap();
    let head =
        "{format: 1, id: doubling, title: A pod, class: bug, severity: warning, product: kubernetes, cause: None.";
    let clauses = "{any: [{where: 'true'}, {where: 'true'}]}, ".repeat(30);
    std::fs::write(folder.path().join("doubling.yaml"), format!("{head}, match: [{{object: Pod}}, {clauses}]}}"))
        .unwrap();
    let text = printed(mgtriage().arg(sample("healthy")).arg("--kb").arg(folder.path()));
    assert!(
        text.starts_with("INCONCLUSIVE") && text.contains("doubling: the signature failed: it took too many steps"),
        "{text}"
    );
}
