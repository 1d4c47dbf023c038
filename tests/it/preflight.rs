//! `preflight`, and the published update risks.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fs;

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::layouts::{analyze, cluster_version, files, list, object};
use crate::outages::{cluster_with, with_conditions};
use crate::packing::{self, Files};
use crate::program::{FORMATS, assert_current, ends_with, mgtriage, printed, project, sample};

/// What the command prints for this bundle, once it has ended with `code`.
#[track_caller]
pub fn run_on(parts: &[Files], code: i32, command: &str, flags: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let bundle = folder.path().join("bundle.tar");
    fs::write(&bundle, packing::tar(&parts.concat())).unwrap();
    ends_with(code, mgtriage().arg(command).arg(bundle).args(flags.split_whitespace())).0
}

fn preflight(parts: &[Files], flags: &str) -> Value {
    serde_json::from_str::<Value>(&run_on(parts, 0, "preflight", &format!("-f json {flags}"))).unwrap()["clusters"][0]
        .take()
}

fn named<'c>(cluster: &'c Value, status: &str) -> Vec<&'c str> {
    let checks = cluster["checks"].as_array().unwrap().iter().filter(|check| check["status"] == status);
    checks.map(|check| check["name"].as_str().unwrap()).collect()
}

fn budget(allowed: u32) -> Files {
    let mut budget = object("PodDisruptionBudget.policy", "shop/cart");
    budget["status"] = json!({"disruptionsAllowed": allowed, "expectedPods": 2, "currentHealthy": 2});
    files("g/", json!({"mgtriage_list_poddisruptionbudgets.policy.yaml": list("List", &[budget])}))
}

#[test]
fn a_blocker_that_a_rollout_explains_is_first_waited_for() {
    let mut budget = object("PodDisruptionBudget.policy", "shop/cart");
    let selector = json!({"matchLabels": {"app": "cart"}});
    budget["spec"] = json!({"minAvailable": 1, "selector": selector});
    budget["status"] = json!({"disruptionsAllowed": 0, "expectedPods": 2, "currentHealthy": 1});
    let mut cart = with_conditions("Deployment.apps", "shop/cart", &["Progressing=True"], 1);
    cart["spec"] = json!({"replicas": 2, "selector": selector, "template": {"metadata": {"labels": {"app": "cart"}}}});
    cart["status"]["conditions"][0]["reason"] = "ReplicaSetUpdated".into();
    cart["status"]["conditions"][0]["lastUpdateTime"] = crate::outages::ago(1).into();
    for (field, pods) in [("replicas", 2), ("updatedReplicas", 1), ("readyReplicas", 1), ("availableReplicas", 1)] {
        cart["status"][field] = pods.into();
    }
    let listed = files("g/", json!({"mgtriage_list_poddisruptionbudgets.policy.yaml": list("List", &[budget])}));
    let text = run_on(&[cluster_with("g/", &[cart]), listed], 0, "preflight", "");
    assert!(text.starts_with("AT-RISK") && text.contains("Wait and check again, because"), "{text}");
}

fn blocked_cluster() -> [Files; 2] {
    let conditions = ["Available=True", "Upgradeable=False"];
    let mut operator = with_conditions("ClusterOperator.config.openshift.io", "dns", &conditions, 900);
    operator["status"]["conditions"][1]["message"] = "Remove the old setting first".into();
    let mut pool =
        with_conditions("MachineConfigPool.machineconfiguration.openshift.io", "worker", &["Updated=True"], 900);
    pool["spec"] = json!({"paused": true});
    [cluster_with("g/", &[operator, pool]), budget(0)]
}

fn on(platform: &str, version: Value) -> [Files; 1] {
    let mut infrastructure = object("Infrastructure.config.openshift.io", "cluster");
    infrastructure["status"] = json!({"platformStatus": {"type": platform}, "controlPlaneTopology": "HighlyAvailable"});
    [cluster_with("g/", &[infrastructure, version])]
}

/// A clone of the graph's repository, with three risks of 4.30.2 and one update that was removed.
fn clone_in(folder: &std::path::Path) -> String {
    let risk = |name, rule: Value| json!({"to": "4.30.2", "from": "4[.]30[.]0[+]", "name": name, "url": "https://example.com/r", "matchingRules": [rule]});
    let query = |text| json!({"type": "PromQL", "promql": {"promql": text}});
    let on_azure = r#"( group by (type) (cluster_infrastructure_provider{_id="",type="Azure"})
        or 0 * group by (type) (cluster_infrastructure_provider{_id=""}) )"#;
    let tree = json!({
        "blocked-edges/a.yaml": risk("ForAll", json!({"type": "Always"})),
        "blocked-edges/b.yaml": risk("KnownQuery", query(on_azure)),
        "blocked-edges/c.yaml": risk("NewQuery", query("up")),
        "blocked-edges/d.yaml": {"to": "4.30.3", "from": ".*"},
        "channels/fast-4.30.yaml": {"versions": ["4.30.0", "4.30.1", "4.30.2", "4.30.3", "4.30.4"]},
    });
    for (path, content) in files("clone/", tree) {
        fs::create_dir_all(folder.join(&path).parent().unwrap()).unwrap();
        fs::write(folder.join(&path), content).unwrap();
        let in_2100 = std::time::UNIX_EPOCH + std::time::Duration::from_secs(4_102_444_800);
        fs::File::options().write(true).open(folder.join(path)).unwrap().set_modified(in_2100).unwrap();
    }
    let (_, warnings) = ends_with(0, mgtriage().current_dir(folder).args(["kb", "import", "clone", "--out", "kb"]));
    assert!(warnings.contains("NewQuery") && !warnings.contains("KnownQuery"), "{warnings}");
    format!("--kb {}", folder.join("kb").display())
}

#[test]
fn each_blocker_is_named_and_upgradeable_stops_only_a_minor_update() {
    let minor = preflight(&blocked_cluster(), "");
    assert_eq!((&minor["verdict"], &minor["target_is_assumed"]), (&json!("blocked"), &json!(true)));
    assert!(minor["target"].as_str().unwrap().starts_with("4.17."));
    let reasons = ["operator-not-upgradeable", "update-budget-allows-no-eviction", "update-pool-paused"];
    assert_eq!(named(&minor, "blocked"), reasons);
    assert!(minor["checks"][0]["evidence"][0]["text"].as_str().unwrap().contains("Remove the old setting"));
    assert_eq!(named(&preflight(&blocked_cluster(), "--to 4.16.5"), "blocked"), reasons[1..]);
}

#[test]
fn an_analysis_says_so_in_one_line_and_keeps_its_verdict() {
    let cluster = &analyze(&blocked_cluster())["clusters"][0];
    assert_eq!(cluster["verdict"], "healthy");
    assert!(cluster["update_blocked"].as_str().unwrap().starts_with("The update to 4.17 is blocked"));
    assert!(analyze(&[cluster_with("g/", &[]), budget(1)])["clusters"][0]["update_blocked"].is_null());
}

#[test]
fn every_format_gives_the_verdict_and_the_gate_follows_it() {
    for format in FORMATS {
        let report = run_on(&blocked_cluster(), 1, "preflight", &format!("--fail-on critical -f {format}"));
        assert!(report.to_lowercase().contains("blocked") && report.contains("allows no disruptions"), "{report}");
    }
    let sound = [cluster_with("g/", &[]), budget(1)];
    assert!(run_on(&sound, 3, "preflight", "--to 4.16.999 --fail-on warning -f json").contains("newer than the table"));
    run_on(&sound, 2, "preflight", "--to latest");
}

#[test]
fn a_cluster_is_ready_only_if_every_blocker_could_be_checked() {
    let etcd = |files_too: bool| {
        let operator = with_conditions("ClusterOperator.config.openshift.io", "etcd", &["Available=True"], 900);
        let status = json!([{"Endpoint": "https://10.0.0.1:2379", "Status": {"leader": 1, "dbSize": 1000, "header": {"member_id": 1}}}]);
        let empty = |resource: &str| {
            (format!("g/mgtriage_list_{resource}.yaml"), b"apiVersion: v1\nkind: List\nitems: []\n".to_vec())
        };
        let listings = [
            "clusterserviceversions.operators.coreos.com",
            "validatingwebhookconfigurations.admissionregistration.k8s.io",
            "mutatingwebhookconfigurations.admissionregistration.k8s.io",
            "virtualmachineinstances.kubevirt.io",
            "machineconfigpools.machineconfiguration.openshift.io",
            "apiservices.apiregistration.k8s.io",
            "apirequestcounts.apiserver.openshift.io",
            "customresourcedefinitions.apiextensions.k8s.io",
            "machineconfigs.machineconfiguration.openshift.io",
            "deployments.apps",
        ];
        let tree = json!({
            "etcd_info/alarm_list.json": {}, "etcd_info/endpoint_status.json": status,
            "etcd_info/endpoint_health.json": [{"endpoint": "https://10.0.0.1:2379", "health": true}],
            "namespaces/openshift-etcd/pods/etcd-one/etcd/etcd/logs/current.log": "2024-05-01T09:00:00Z ready\n",
        });
        let mut infrastructure = object("Infrastructure.config.openshift.io", "cluster");
        infrastructure["status"] = json!({"controlPlaneTopology": "HighlyAvailable"});
        let more = if files_too { files("g/", tree) } else { Files::new() };
        [cluster_with("g/", &[operator, infrastructure]), budget(1), listings.map(empty).to_vec(), more]
    };
    let cluster = preflight(&etcd(true), "--to 4.16.5");
    assert_eq!(cluster["verdict"], "ready", "{:?}", named(&cluster, "unknown"));
    let mut without_callers = etcd(true);
    without_callers[2].retain(|(path, _)| !path.contains("apirequestcounts") && !path.contains("customresource"));
    assert_eq!(preflight(&without_callers, "--to 4.16.5")["verdict"], "unknown");
    assert_eq!(preflight(&etcd(false), "--to 4.16.5")["verdict"], "unknown");
    assert_eq!(preflight(&etcd(true), "--to 4.16.999")["verdict"], "unknown");
}

#[test]
fn the_healthy_sample_is_neither_blocked_nor_at_risk() {
    let report = printed(mgtriage().arg("preflight").arg(sample("healthy")).args(["--to", "4.21.20", "-f", "json"]));
    let cluster = &serde_json::from_str::<Value>(&report).unwrap()["clusters"][0];
    assert!(named(cluster, "blocked").is_empty() && named(cluster, "at-risk").is_empty(), "{cluster}");
}

#[test]
fn a_bundled_risk_holds_for_its_releases_and_its_platform() {
    let has_it = |platform, from, to| {
        let cluster = preflight(&on(platform, cluster_version("a", from)), &format!("--to {to}"));
        named(&cluster, "at-risk").contains(&"VSphereStorageMountIssues")
    };
    assert!(has_it("VSphere", "4.18.20", "4.19.0"));
    assert!(!has_it("GCP", "4.18.20", "4.19.0") && !has_it("VSphere", "4.18.20", "4.19.30"));
}

#[test]
fn every_bundled_risk_has_our_rule_and_our_words() {
    let read =
        |name| serde_yaml::from_str::<Value>(&fs::read_to_string(project().join("knowledge-base").join(name)).unwrap());
    let (graph, ours) = (read("update-graph.yaml").unwrap(), read("update-risks.yaml").unwrap());
    assert!(graph["risks"].as_array().unwrap().len() >= 124);
    for risk in graph["risks"].as_array().unwrap() {
        assert!(ours["harms"][risk["name"].as_str().unwrap()].is_string(), "{risk}");
        let mut rules = risk["edges"].as_array().unwrap().iter().flat_map(|it| it["rules"].as_array().unwrap());
        assert!(rules.all(|rule| rule == "always" || ours["rules"][rule.as_str().unwrap()].is_string()), "{risk}");
    }
}

#[test]
fn an_import_refreshes_the_table_and_a_new_rule_is_undecided() {
    let folder = tempfile::tempdir().unwrap();
    let kb = clone_in(folder.path());
    let check = |platform, from, to| preflight(&on(platform, cluster_version("a", from)), &format!("{kb} --to {to}"));
    let exposed = check("Azure", "4.30.0", "4.30.2");
    assert_eq!((&exposed["verdict"], named(&exposed, "at-risk")), (&json!("at-risk"), vec!["ForAll", "KnownQuery"]));
    assert!(named(&exposed, "unknown").contains(&"NewQuery"));
    // Nothing was found that blocks it, but not all was decided.
    run_on(
        &on("Azure", cluster_version("a", "4.30.0")),
        3,
        "preflight",
        &format!("{kb} --to 4.30.2 --fail-on critical"),
    );
    let tally = json!({"as_of": "2100-01-01", "applying": 2, "undecided": 1, "not_applying": 0, "nearest_free_target": "4.30.4"});
    assert_eq!(exposed["published_risks"], tally);
    assert!(!check("AWS", "4.30.0", "4.30.2").to_string().contains("KnownQuery"));
    assert_eq!(check("Azure", "4.30.1", "4.30.2")["published_risks"]["not_applying"], 3);
    assert_eq!(named(&check("AWS", "4.30.0", "4.30.3"), "blocked"), ["UpdateGraph"]);
}

#[test]
fn the_clusters_own_word_outranks_the_table() {
    let folder = tempfile::tempdir().unwrap();
    let kb = clone_in(folder.path());
    let at_risk = |status: &str, reason: &str| {
        let mut version = cluster_version("a", "4.30.0");
        version["status"]["conditionalUpdates"] = json!([{
            "release": {"version": "4.30.2"}, "risks": [{"name": "ForAll"}, {"name": "NewQuery"}, {"name": "OnlyItKnows"}],
            "conditions": [{"type": "Recommended", "status": status, "reason": reason}],
        }]);
        named(&preflight(&on("Azure", version), &format!("{kb} --to 4.30.2")), "at-risk").join(" ")
    };
    assert_eq!(at_risk("True", "AsExpected"), "");
    assert_eq!(at_risk("False", "OnlyItKnows"), "OnlyItKnows");
    assert_eq!(at_risk("Unknown", "EvaluationFailed"), "ForAll KnownQuery");
    // The table knows this risk, but not for this update.
    let mut version = cluster_version("a", "4.30.1");
    version["status"]["conditionalUpdates"] =
        json!([{"release": {"version": "4.30.2"}, "risks": [{"name": "ForAll"}]}]);
    assert!(named(&preflight(&on("Azure", version), &format!("{kb} --to 4.30.2")), "unknown").contains(&"ForAll"));
}

#[test]
fn a_release_that_the_cluster_cannot_reach_is_in_doubt() {
    let check = |version, to| preflight(&on("GCP", version), &format!("--to {to}")).to_string();
    assert!(check(cluster_version("a", "4.17.40"), "4.18.13").contains("4.18.13 was published before 4.17.40"));
    let mut version = cluster_version("a", "4.17.20");
    assert!(!check(version.clone(), "4.18.13").contains("UpdateGraph"));
    version["status"]["availableUpdates"] = json!([{"version": "4.18.14"}]);
    assert!(check(version, "4.18.13").contains("offered 4.18.14, but not 4.18.13"));
}

#[test]
fn a_target_is_taken_as_people_type_it() {
    for (typed, meant) in [("V4.19.00", "4.19.0"), ("4.19.0-x86_64", "4.19.0"), ("4.19.0-rc.1-multi", "4.19.0-rc.1")] {
        assert_eq!(
            preflight(&on("VSphere", cluster_version("a", "4.18.20")), &format!("--to {typed}"))["target"],
            meant
        );
    }
}

#[test]
fn a_harmless_webhook_that_is_down_does_not_vouch_for_one_that_was_not_gathered() {
    let hook = |name: &str, policy: &str| {
        let mut hook = object("ValidatingWebhookConfiguration.admissionregistration.k8s.io", name);
        hook["webhooks"] = json!([{
            "name": format!("{name}.example.com"), "failurePolicy": policy, "rules": [{"apiGroups": [""], "resources": ["pods"]}],
            "clientConfig": {"service": {"namespace": name, "name": "hook"}},
        }]);
        hook
    };
    let no_services = files("g/", json!({"namespaces/seen/core/services.yaml": list("ServiceList", &[])}));
    let parts = [cluster_with("g/", &[hook("seen", "Ignore"), hook("unseen", "Fail")]), no_services];
    assert!(analyze(&parts)["clusters"][0]["findings"].to_string().contains("webhook-backend-down"));
    assert!(named(&preflight(&parts, "--to 4.16.5"), "unknown").contains(&"webhook-backend-down"));
}

#[test]
fn any_problem_of_the_platform_is_a_risk_and_an_application_s_warning_is_none() {
    let verdict = |namespace: &str| {
        let mut job = object("Job.batch", &format!("{namespace}/pruner"));
        job["status"] = with_conditions("Job.batch", "pruner", &["Failed=True"], 30)["status"].take();
        preflight(&[cluster_with("g/", &[job])], "--to 4.16.5")["verdict"].take()
    };
    assert_eq!([verdict("openshift-image-registry"), verdict("shop")], ["at-risk", "unknown"]);
}

#[test]
fn a_log_without_a_cluster_is_unknown() {
    let ticket = [files("", json!({"app.log": "2024-05-01T09:00:00Z E0501 failed to start\n"}))];
    assert_eq!(preflight(&ticket, "--to 4.16.5")["verdict"], "unknown");
}

#[test]
fn its_schema_is_current() {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let schema = generator.into_root_schema_for::<mgtriage::model::Preflight>();
    assert_current("docs/schema/preflight.schema.json", &(serde_json::to_string_pretty(&schema).unwrap() + "\n"));
}
