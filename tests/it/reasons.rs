//! Why: the error in a finding's cause, the glossary, and one problem for one fault.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use mgtriage::model::{ClusterReport, Finding, Severity};
use serde_json::{Value, json};

use crate::ages::diagnose;
use crate::layouts::{cluster_version, default_image, files, list, object};
use crate::packing::{self, Files};
use crate::program::{ends_with, mgtriage, printed};

const OPERATOR: &str = "ClusterOperator.config.openshift.io";
const BEGAN: &str = "2024-05-01T08:00:00Z";
const LATELY: &str = "2024-05-01T09:58:00Z";

fn with(kind: &str, place: &str, fields: Value) -> Value {
    let mut object = object(kind, place);
    for (key, value) in fields.as_object().unwrap() {
        match key.as_str() {
            "spec" | "status" => object[key] = value.clone(),
            _ => object["metadata"][key] = value.clone(),
        }
    }
    object
}

fn condition(state: &str, message: &str) -> Value {
    let (kind, status) = state.split_once('=').unwrap();
    json!({"type": kind, "status": status, "reason": "SyncError", "message": message, "lastTransitionTime": BEGAN})
}

fn degraded(name: &str, message: &str) -> Value {
    let conditions = [condition("Available=True", ""), condition("Degraded=True", message)];
    let home = json!({"group": "", "resource": "namespaces", "name": format!("openshift-{name}-operator")});
    with(OPERATOR, name, json!({"status": {"conditions": conditions, "relatedObjects": [home]}}))
}

fn pod(place: &str, ready: &str, phase: &str, container: Value) -> Value {
    let status = json!({"phase": phase, "conditions": [condition(ready, "")], "containerStatuses": [container]});
    with("Pod", place, json!({"spec": {"nodeName": "one", "containers": [{"name": "app"}]}, "status": status}))
}

fn crashing(place: &str, code: u8) -> Value {
    let (state, last) =
        (json!({"waiting": {"reason": "CrashLoopBackOff"}}), json!({"reason": "Error", "exitCode": code}));
    pod(place, "Ready=False", "Running", json!({"name": "app", "state": state, "lastState": {"terminated": last}}))
}

fn waiting(place: &str) -> Value {
    pod(place, "Ready=False", "Pending", json!({"name": "app", "state": {"waiting": {"reason": "ContainerCreating"}}}))
}

fn warning(about: &Value, reason: &str, message: &str, at: &str) -> Value {
    let (namespace, name) = (&about["metadata"]["namespace"], &about["metadata"]["name"]);
    let mut event = object("Event", &format!("{}/{reason}{at}", namespace.as_str().unwrap()));
    event["involvedObject"] = json!({"kind": about["kind"], "namespace": namespace, "name": name});
    (event["type"], event["reason"], event["message"]) = ("Warning".into(), reason.into(), message.into());
    event["lastTimestamp"] = at.into();
    event
}

/// A log is named `NAMESPACE/POD`, and its lines are written two minutes before the gather.
fn gather(objects: &[Value], logs: &[(&str, &str)]) -> Files {
    let mut tree = json!({});
    for object in objects {
        let group = object["apiVersion"].as_str().unwrap().split_once('/').map_or("core", |(group, _)| group);
        let (kind, namespace) = (object["kind"].as_str().unwrap(), object["metadata"]["namespace"].as_str());
        let folder = namespace.map_or("cluster-scoped-resources".into(), |namespace| format!("namespaces/{namespace}"));
        let file = &mut tree[format!("{folder}/{group}/{}s.yaml", kind.to_lowercase())];
        if file.is_null() {
            *file = list(&format!("{kind}List"), &[]);
        }
        file["items"].as_array_mut().unwrap().push(object.clone());
    }
    for (place, text) in logs {
        let lines: String = text.lines().map(|line| format!("{LATELY} {line}\n")).collect();
        tree[format!("namespaces/{}/app/app/logs/current.log", place.replace('/', "/pods/"))] = lines.into();
    }
    let frame =
        default_image("gather/").into_iter().filter(|(path, _)| !path.ends_with(".yaml") && !path.ends_with(".log"));
    frame.chain(files("gather/", tree)).collect()
}

fn roots(report: &ClusterReport) -> Vec<&Finding> {
    report.findings.iter().filter(|it| it.caused_by.is_none() && it.severity > Severity::Info).collect()
}

#[track_caller]
fn only_root(objects: &[Value], logs: &[(&str, &str)]) -> Finding {
    let report = diagnose(gather(objects, logs));
    let [root] = roots(&report)[..] else { panic!("not one root: {:#?}", roots(&report)) };
    root.clone()
}

#[track_caller]
fn assert_says(text: &str, wanted: &[&str], unwanted: &[&str]) {
    assert!(wanted.iter().all(|it| text.contains(it)) && !unwanted.iter().any(|it| text.contains(it)), "{text}");
}

#[test]
fn the_end_of_a_long_error_is_told_with_its_meaning_and_a_command_in_this_cluster_s_names() {
    let end =
        r#"Get "https://vault.example.com/v1": dial tcp: lookup vault.example.com on 172.30.0.10:53: no such host"#;
    let message = format!("{}{end}", "could not bring the operand about: ".repeat(90));
    let root = only_root(&[degraded("console", &message), object("Node", "one")], &[]);
    let error = root.error.unwrap();
    assert_says(&root.cause, &[end, &error.meaning.unwrap()], &[]);
    assert!(root.cause.len() < 700 && !error.usual_causes.is_empty(), "{}", root.cause);
    assert_says(&root.workaround.unwrap().commands[0], &["node/one", "vault.example.com"], &[]);
    assert_says(&root.evidence[0].text, &["no such host"], &[]);
}

#[test]
fn a_secret_is_masked_before_the_chain_is_cut_at_its_name() {
    let message = format!("login with password: {}: password: hunter-two refused by the vault", "x ".repeat(300));
    let root = only_root(&[degraded("console", &message)], &[]);
    assert_says(&serde_json::to_string(&root).unwrap(), &["[masked]"], &["hunter-two"]);
}

#[test]
fn a_vague_operator_is_explained_by_what_its_log_repeats() {
    let operator = pod("openshift-dns-operator/dns-operator-1", "Ready=True", "Running", json!({"name": "app"}));
    let repeated = "E0501 09:58:00.1 1 a.go:1] sync failed: the zone table is locked\n".repeat(3);
    let routine = "E0501 09:58:00.1 1 a.go:2] the object has been modified; please apply your changes\n".repeat(9);
    let log = format!("{repeated}{routine}E0501 09:58:00.1 1 a.go:3] once: no space left on device");
    let objects = [degraded("dns", "Some cluster operators are degraded"), operator];
    let root = only_root(&objects, &[("openshift-dns-operator/dns-operator-1", &log)]);
    assert_says(&root.cause, &["dns-operator-1 repeats", "the zone table is locked"], &["modified", "no space"]);
    assert!(root.evidence[0].path.ends_with("current.log"));
}

#[test]
fn of_many_events_the_telling_one_counts_and_not_one_that_is_over() {
    let stuck = waiting("shop/cart");
    let events = [
        ("Failed", "write /tmp/a: no space left on device", "2024-05-01T08:10:00Z"),
        ("FailedMount", "mount.nfs: access denied by server while mounting nas.example.com:/a", "2024-05-01T09:50:00Z"),
        ("FailedSync", "error syncing the pod: context deadline exceeded", LATELY),
    ];
    let events = events.map(|(reason, message, at)| warning(&stuck, reason, message, at));
    let root = only_root(&[&[stuck][..], &events].concat(), &[]);
    assert_says(&root.error.unwrap().text, &["access denied by server"], &[]);
    assert_says(&root.cause, &["access denied by server"], &["no space"]);
}

#[test]
fn an_exit_code_speaks_only_where_the_log_does_not() {
    let family = |logs| only_root(&[crashing("shop/cart", 139)], logs).error.unwrap().family.unwrap();
    assert_eq!(family(&[]), "code-segmentation-fault");
    assert_eq!(family(&[("shop/cart", "write /data/a: no space left on device")]), "disk-full");
}

#[test]
fn roots_with_one_error_are_one_problem_and_keep_their_ids() {
    let pods = [crashing("shop/cart", 1), crashing("shop/till", 1), crashing("bank/vault", 1)];
    let errors = |till| {
        let same = r#"fatal: the licence "gold" cannot be read"#;
        diagnose(gather(&pods, &[("shop/cart", same), ("shop/till", till), ("bank/vault", same)]))
    };
    let together = errors(r#"fatal: the licence "gold" cannot be read"#);
    let apart = errors(r#"fatal: the licence "silver" cannot be read"#);
    assert_eq!((roots(&together).len(), roots(&apart).len()), (2, 3));
    assert!(roots(&apart).iter().all(|root| together.findings.iter().any(|it| it.id == root.id)));
}

#[test]
fn ignoring_one_of_those_does_not_ignore_the_other() {
    let error = "fatal: the licence cannot be read";
    let bundle =
        gather(&[crashing("shop/cart", 1), crashing("shop/till", 1)], &[("shop/cart", error), ("shop/till", error)]);
    let folder = tempfile::tempdir().unwrap();
    let rule = format!("format: 1\nignore: [{{id: '{}', reason: known}}]", roots(&diagnose(bundle.clone()))[0].id);
    std::fs::write(folder.path().join("ignore.yaml"), rule).unwrap();
    packing::write_folder(folder.path(), &bundle);
    ends_with(1, mgtriage().current_dir(&folder).args(["gather", "--ignore", "ignore.yaml", "--fail-on", "warning"]));
}

#[test]
fn a_bare_host_name_leads_to_the_service_behind_it() {
    let mut store = crashing("shop/store", 1);
    store["metadata"]["labels"] = json!({"app": "store"});
    let service = with("Service", "shop/db", json!({"spec": {"selector": {"app": "store"}}}));
    let logs =
        [("shop/cart", "fatal: dial tcp db:5432: connect: connection refused"), ("shop/store", "panic: bad page")];
    assert_eq!(only_root(&[crashing("shop/cart", 1), store, service], &logs).subjects[0].name, "store");
}

/// Two pods lack their serving certificates, since the pod that issues them is refused.
fn without_service_ca(version: Value) -> ClusterReport {
    let refusal = condition("ReplicaFailure=True", r#"pods "service-ca-1" is forbidden: error fetching namespace"#);
    let status = json!({"replicas": 0, "conditions": [refusal]});
    let issuer = json!({"spec": {"replicas": 1}, "status": status});
    let mut objects = vec![version, with("Deployment.apps", "openshift-service-ca/service-ca", issuer)];
    for name in ["shop/cart", "bank/till"] {
        let mut user = waiting(name);
        user["spec"]["volumes"] = json!([{"name": "tls", "secret": {"secretName": "tls"}}]);
        objects.push(warning(&user, "FailedMount", r#"secret "tls" not found"#, LATELY));
        let annotations = json!({"service.alpha.openshift.io/serving-cert-secret-name": "tls"});
        objects.extend([user, with("Service", name, json!({"annotations": annotations}))]);
    }
    diagnose(gather(&objects, &[]))
}

#[test]
fn what_a_controller_makes_leads_to_that_controller_and_is_never_to_be_made_by_hand() {
    let report = without_service_ca(cluster_version("a", "4.16.3"));
    assert_eq!(roots(&report).iter().map(|root| &root.subjects[0].name).collect::<Vec<_>>(), ["service-ca"]);
    let missing: Vec<_> = report.findings.iter().filter(|it| it.signature == "pod-needs-missing-object").collect();
    assert_eq!(missing.len(), 2);
    assert_says(
        &missing[0].workaround.as_ref().unwrap().text,
        &["service-ca", "do not create it"],
        &["Create the missing object"],
    );
}

#[test]
fn what_an_installation_excuses_stands_beneath_it() {
    let mut version = cluster_version("a", "4.16.3");
    version["status"]["history"][0] =
        json!({"state": "Partial", "version": "4.16.3", "startedTime": "2024-05-01T09:50:00Z"});
    version["status"]["conditions"] = json!([condition("Available=False", ""), condition("Failing=False", "")]);
    let report = without_service_ca(version);
    let tops = report.findings.iter().filter(|it| it.caused_by.is_none() && it.excused.is_some());
    assert_eq!(tops.map(|it| &it.signature).collect::<Vec<_>>(), ["update-failing"]);
    assert_eq!(report.findings[0].signature, "update-failing");
}

#[test]
fn a_change_is_named_only_if_the_fault_began_with_it() {
    let cause = |to: &str, at: &str| {
        let mut version = cluster_version("a", to);
        let entry =
            |version, at| json!({"state": "Completed", "version": version, "startedTime": at, "completionTime": at});
        version["status"]["history"] = json!([entry(to, at), entry("4.16.3", "2024-01-01T00:00:00Z")]);
        only_root(&[version, degraded("dns", "sync failed: bad zone")], &[]).cause
    };
    assert_says(&cause("4.16.10", "2024-05-01T07:40:00Z"), &["updated from 4.16.3 to 4.16.10"], &["rolled back"]);
    assert_says(&cause("4.15.20", "2024-05-01T07:40:00Z"), &["rolled back from 4.16.3"], &["updated from"]);
    assert_says(&cause("4.16.10", "2024-04-20T07:40:00Z"), &["bad zone"], &["changed"]);
}

#[test]
fn a_rollout_is_named_with_what_it_changed() {
    let owner = |kind: &str, name: &str| json!([{"apiVersion": "apps/v1", "kind": kind, "name": name}]);
    let set = |revision: &str, image: &str| {
        let fields = json!({
            "creationTimestamp": BEGAN, "ownerReferences": owner("Deployment", "cart"),
            "annotations": {"deployment.kubernetes.io/revision": revision},
            "spec": {"template": {"spec": {"containers": [{"name": "app", "image": image, "args": ["serve"]}]}}},
        });
        with("ReplicaSet.apps", &format!("shop/cart-{revision}"), fields)
    };
    let mut pod = crashing("shop/cart-2-a", 1);
    pod["metadata"]["ownerReferences"] = owner("ReplicaSet", "cart-2");
    let root = only_root(&[pod, set("1", "cart:1"), set("2", "cart:2")], &[]);
    assert_says(&root.cause, &["rolled out revision 2", "image (it was cart:1)"], &["args"]);
}

#[test]
fn a_cordon_explains_only_a_pod_that_would_fit_there() {
    let roots_for = |zone: &str| {
        let status = json!({"conditions": [condition("Ready=True", "")]});
        let node =
            with("Node", "one", json!({"labels": {"zone": "a"}, "spec": {"unschedulable": true}, "status": status}));
        let refusal = condition("PodScheduled=False", "0/1 nodes are available: 1 node(s) were unschedulable.");
        let (spec, status) =
            (json!({"nodeSelector": {"zone": zone}}), json!({"phase": "Pending", "conditions": [refusal]}));
        only_root(&[node, with("Pod", "shop/cart", json!({"spec": spec, "status": status}))], &[]).signature
    };
    assert_eq!([roots_for("a"), roots_for("b")], ["node-cordoned", "pod-unschedulable"]);
}

#[test]
fn a_team_adds_families_and_every_format_shows_them() {
    let folder = tempfile::tempdir().unwrap();
    let family = "format: 1\nfamilies:\n  - id: till-locked\n    wordings: till <till> is locked\n    means: A till was left open.\n    \
        causes: [Nobody cashed up.]\n    check: See who has it.\n    commands: ['oc get tills {{ till }} -n {{ ns }}']\n    \
        examples: till 4 is locked\n";
    packing::write_folder(folder.path(), &packing::one_file("team/errors.yaml", family.as_bytes()));
    packing::write_folder(
        folder.path(),
        &gather(&[crashing("shop/cart", 1)], &[("shop/cart", "fatal: till $(a) is locked")]),
    );
    let run = |arguments: &[&str]| printed(mgtriage().current_dir(&folder).args(arguments).args(["--kb", "team"]));
    for format in ["text", "markdown", "html"] {
        assert_says(
            &run(&["gather", "--format", format]),
            &["left open", "Nobody cashed up", "oc get tills"],
            &["tills $(a"],
        );
    }
    std::fs::write(folder.path().join("team/errors.yaml"), family.replace("oc get", "oc delete")).unwrap();
    assert_says(&run(&["gather"]), &["left open"], &["oc delete"]);
    let (said, warned) =
        ends_with(1, mgtriage().current_dir(&folder).args(["kb", "lint", "--kb", "team", "pasted-error"]));
    assert_says(&(said + &warned), &["errors.yaml", "not known only to read"], &[]);
}

#[test]
fn an_error_ends_before_a_shell_trace_and_nobody_is_told_to_edit_a_status() {
    let text = "Widget \"a\" is invalid: status.mode: Unsupported value: \"x\": supported values: \"y\"\n+ set -eu\n";
    let report = crate::program::report_on("ticket.txt", text.as_bytes());
    let error = &report["clusters"][0]["findings"][0]["error"];
    assert_eq!(error["family"], "unsupported-value-in-status");
    assert!(error["text"].as_str().unwrap().ends_with("\"y\""), "{error}");
}

#[test]
fn an_upstream_project_is_not_called_by_the_products_name() {
    for (version, name) in [("1.10.0", "kubevirt-hyperconverged-operator"), ("4.16.1", "OpenShift Virtualization")] {
        let csv = format!(
            "apiVersion: operators.coreos.com/v1alpha1\nkind: ClusterServiceVersion\nmetadata:\n  \
            name: kubevirt-hyperconverged-operator.v{version}\n  namespace: hco\nstatus:\n  phase: Failed\n"
        );
        let report = crate::program::report_on("csv.yaml", csv.as_bytes());
        assert_eq!(report["clusters"][0]["products"][0]["name"], name);
    }
}
