//! Advice that cannot do harm: which commands are printed, and how.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::lean;
use crate::program::{FORMATS, ends_with, in_formats, mgtriage, printed};

/// A folder with `input` and, if `fields` has any, a team's signature about the ConfigMap `mail/trigger`.
struct Scene(TempDir);

impl Scene {
    fn new(input: &str, fields: Value) -> Self {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        fs::write(folder.path().join("input"), input).expect("it can be written to");
        fs::create_dir(folder.path().join("kb")).expect("it can be written to");
        if let Value::Object(fields) = fields {
            let mut signature = json!({
                "format": 1, "id": "own", "title": "It is stuck", "class": "misconfiguration", "severity": "critical",
                "product": "kubernetes", "match": [{"object": "ConfigMap", "name": "trigger*"}], "cause": "It is.",
            });
            fields.into_iter().for_each(|(key, value)| signature[key] = value);
            let text = serde_yaml::to_string(&signature).expect("it is plain data");
            fs::write(folder.path().join("kb/own.yaml"), text).expect("it can be written to");
        }
        Self(folder)
    }

    fn advising(commands: &[&str], objects: &[Value]) -> Self {
        Self::new(&saved(objects), json!({"workaround": {"text": "Go.", "commands": commands, "risk": "Some."}}))
    }

    fn run(&self, arguments: &[&str]) -> Command {
        let mut command = mgtriage();
        command.current_dir(self.0.path()).args(arguments);
        if self.0.path().join("kb/own.yaml").exists() {
            command.args(lean::flag()).args(["--kb", "kb"]);
        }
        command
    }

    fn report(&self, format: &str) -> String {
        printed(&mut self.run(&["analyze", "input", "--format", format]))
    }

    fn in_every_format(&self) -> Vec<String> {
        fs::write(self.0.path().join("own.md"), "{{ clusters[0].findings[0].workaround }}").expect("it is writable");
        let reports = in_formats(&FORMATS, &mut self.run(&["analyze", "input"]));
        let by_template = printed(&mut self.run(&["analyze", "input", "--template", "own.md"]));
        reports.into_iter().map(|(_, report)| report).chain([by_template]).collect()
    }

    fn advice(&self) -> Value {
        let report: Value = serde_json::from_str(&self.report("json")).expect("the report is JSON");
        let findings = report["clusters"][0]["findings"].as_array().expect("it has findings");
        findings.iter().find(|finding| finding["signature"] == "own").expect("it matched")["workaround"].clone()
    }
}

fn object(kind: &str, name: &str, mut rest: Value) -> Value {
    let (api_version, kind) = kind.rsplit_once(' ').unwrap_or(("v1", kind));
    (rest["apiVersion"], rest["kind"]) = (api_version.into(), kind.into());
    let (namespace, name) = name.split_once('/').map_or((None, name), |(namespace, name)| (Some(namespace), name));
    (rest["metadata"]["name"], rest["metadata"]["uid"]) = (name.into(), name.into());
    rest["metadata"]["namespace"] = namespace.into();
    rest
}

fn saved(objects: &[Value]) -> String {
    let items = [&[object("ConfigMap", "mail/trigger", json!({}))], objects].concat();
    serde_yaml::to_string(&json!({"apiVersion": "v1", "kind": "List", "items": items})).expect("it is plain data")
}

fn pod() -> Value {
    let volumes = json!([{"persistentVolumeClaim": {"claimName": "spool"}}, {"secret": {"secretName": "key"}}]);
    let status = json!({"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]});
    let metadata = json!({"labels": {"app": "queue"}});
    let spec = json!({"volumes": volumes, "containers": [{"envFrom": [{"configMapRef": {"name": "settings"}}]}]});
    object("Pod", "mail/queue-0", json!({"metadata": metadata, "spec": spec, "status": status}))
}

#[test]
fn a_held_claim_names_the_pod_that_mounts_it_and_keeps_its_protection() {
    let held = json!({"deletionTimestamp": "2025-01-01T06:00:00Z", "finalizers": ["kubernetes.io/pvc-protection"]});
    let claim = object("PersistentVolumeClaim", "mail/spool", json!({"metadata": held, "status": {"phase": "Bound"}}));
    for report in Scene::new(&saved(&[claim, pod()]), Value::Null).in_every_format() {
        assert!(report.contains("queue-0") && !report.contains("oc patch"), "{report}");
        assert!(!report.contains("he controller") && !report.contains("that controller"), "{report}");
    }
}

#[test]
fn a_ticket_that_only_possibly_shows_a_bug_gets_no_change() {
    let ticket = r#"It says: error validating existing CRs against new CRD's schema for "tills.example.org": conversion
        webhook for example.org/v1, Kind=Till failed: service "tills" not found"#;
    for report in Scene::new(&ticket.replace("\n       ", ""), Value::Null).in_every_format() {
        assert!(report.contains("oc get crd tills.example.org"), "{report}");
        assert!(!report.contains("oc delete") && !report.contains("oc patch"), "{report}");
    }
}

#[test]
fn a_teams_change_needs_more_than_a_possible_finding() {
    for (confidence, is_shown) in [("possible", false), ("likely", true)] {
        let commands = ["shopctl status", "oc get job a -o yaml > a.yaml", "oc delete job a", "shopctl reset"];
        let workaround = json!({"text": "Go.", "commands": commands, "read_only": "shopctl status"});
        for report in
            Scene::new(&saved(&[]), json!({"confidence": confidence, "workaround": workaround})).in_every_format()
        {
            assert!(report.contains("shopctl status"), "{report}");
            for command in ["a.yaml", "oc delete job a", "shopctl reset"] {
                assert_eq!(report.contains(command), is_shown, "{report}");
            }
        }
    }
}

#[test]
fn a_teams_change_gives_way_to_those_whom_it_would_hurt() {
    let names = json!({"spec": {"group": "example.org", "names": {"kind": "Till", "plural": "tills"}}});
    let hook =
        json!({"webhooks": [{"name": "a.b.c", "clientConfig": {"service": {"namespace": "mail", "name": "gate"}}}]});
    let objects = [
        pod(),
        object("PersistentVolumeClaim", "mail/spool", json!({"spec": {"volumeName": "disk-7"}})),
        object("apiextensions.k8s.io/v1 CustomResourceDefinition", "tills.example.org", names),
        object("example.org/v1 Till", "shop/first", json!({})),
        object("admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration", "doorman", hook),
    ];
    for (command, named) in [
        ("oc -n mail delete pvc/spool", Some("Pod mail/queue-0")),
        ("for c in $(oc get pvc -n mail -o name); do oc delete -n mail $c; done", Some("Pod mail/queue-0")),
        ("kubectl delete pv disk-7", Some("PersistentVolumeClaim mail/spool, Pod mail/queue-0")),
        ("oc delete crd tills.example.org", Some("Till shop/first")),
        ("oc delete project mail", Some("PersistentVolumeClaim mail/spool")),
        ("oc delete secret key -n mail", Some("Pod mail/queue-0")),
        ("oc delete configmap settings -n mail", Some("Pod mail/queue-0")),
        ("oc delete svc gate -n mail", Some("doorman")),
        ("oc delete pod -n mail -l app=queue", Some("no controller")),
        (r#"oc patch job a -p '{"metadata":{"finalizers":null}}'"#, Some("without naming one")),
        ("oc delete pvc spool -n shop", None),
        ("oc delete secret other -n mail", None),
        ("oc delete pod -n mail -l app=other", None),
        ("oc delete namespace empty", None),
    ] {
        let advice = Scene::advising(&[command], &objects).advice();
        assert_eq!(advice["commands"], if named.is_some() { json!([]) } else { json!([command]) }, "{advice}");
        assert!(advice["withheld"].to_string().contains(named.unwrap_or("[]")), "{command}: {advice}");
    }
}

#[test]
fn a_change_shares_no_block_with_a_command_that_reads() {
    let scene = Scene::advising(&["oc get job a\noc get job a -o yaml > a.yaml\noc delete job a", "oc get jobs"], &[]);
    assert_eq!(scene.advice()["effects"], json!(["reads", "saves", "changes", "reads"]));
    for (format, block) in [
        ("markdown", "```sh\noc delete job a\n```"),
        ("jira", "{noformat}\noc delete job a\n{noformat}"),
        ("plain", "This changes the cluster:\n\n    oc delete job a\n\nThis only reads:"),
        ("html", "<code>oc delete job a</code>"),
        ("text", "This changes the cluster:\n               oc delete job a\n             This only reads:"),
    ] {
        let report = scene.report(format);
        assert!(report.contains(block), "{report}");
    }
}

#[test]
fn of_many_objects_each_one_that_is_changed_is_saved_first() {
    let objects: Vec<_> = (0..20).map(|n| object("ConfigMap", &format!("mail/trigger-{n}"), json!({}))).collect();
    let commands =
        ["oc get cm {{ self.name }} -n mail -o yaml > {{ self.savedAs() }}", "oc delete cm {{ self.name }} -n mail"];
    let fields = json!({"group_by": "cluster", "workaround": {"text": "Go.", "commands": commands}});
    let advice = Scene::new(&saved(&objects), fields).advice();
    let commands: Vec<String> = serde_json::from_value(advice["commands"].clone()).unwrap();
    assert_eq!(commands.len(), 12);
    for (save, change) in commands.iter().zip(&commands[6..]) {
        assert!(change.starts_with("oc delete") && save.starts_with(&change.replace("delete", "get")), "{advice}");
    }
}

#[test]
fn nodes_are_drained_one_at_a_time() {
    let nodes = ["a", "b", "c"].map(|name| object("Node", name, json!({})));
    let workaround = json!({"text": "Go.", "commands": "oc adm drain {{ self.name }}"});
    let fields = json!({"match": [{"object": "Node"}], "group_by": "cluster", "workaround": workaround});
    let advice = Scene::new(&saved(&nodes), fields).advice();
    assert_eq!(advice["commands"], json!(["oc adm drain a"]));
    assert!(advice["text"].to_string().contains("before you do the next"), "{advice}");
}

#[test]
fn lint_refuses_advice_that_could_do_harm() {
    let (save, delete) = ("oc get pvc {{ self.name }} -n a -o yaml > a.yaml", "oc delete pvc {{ self.name }} -n a");
    let by_position =
        r#"oc patch pvc {{ self.name }} -n a --type=json -p '[{"op":"remove","path":"/metadata/finalizers/0"}]'"#;
    let advice = |commands: &[&str]| json!({"workaround": {"text": "Go.", "commands": commands, "risk": "Some."}});
    let guess = json!({"confidence": "possible", "workaround": advice(&[save, delete])["workaround"]});
    for (fields, complaint) in [
        (advice(&[save, delete]), None),
        (advice(&[delete, save]), Some("save what this changes")),
        (advice(&[save, "oc delete pvc {{ self.namespace }} -n a"]), Some("save what this changes")),
        (advice(&[save, by_position]), Some("one finalizer by name")),
        (guess, Some("only `possible`")),
        (json!({"workaround": {"text": "Go.", "commands": "oc debug node/a -- rm /a"}}), Some("needs a `risk`")),
        (json!({"workaround": {"text": "Run `oc adm drain a`."}}), Some("`oc adm drain` makes a change")),
    ] {
        let (said, _) = ends_with(1, &mut Scene::new("", fields).run(&["kb", "lint", "own"]));
        // The signature has no cases, which is always one mistake.
        let total = if complaint.is_some() { "2 mistakes" } else { "1 mistake " };
        assert!(said.contains(total) && said.contains(complaint.unwrap_or_default()), "{said}");
    }
}

#[test]
fn a_finalizer_that_is_held_on_purpose_stays() {
    let hook = json!({"spec": {"lifecycleHooks": {"preDrain": [{"name": "Quorum", "owner": "clusteroperator/etcd"}]}}});
    let refusal = json!({"status": {"conditions": [{"type": "DeletionIsBlocked", "status": "True", "message": "pool a remains"}]}});
    for (kind, mut held, named) in [
        ("Machine.machine.openshift.io", hook, "clusteroperator/etcd"),
        ("CephCluster.ceph.rook.io", refusal, "pool a remains"),
    ] {
        held.as_object_mut().unwrap().extend(crate::layouts::object(kind, "ops/one").as_object().unwrap().clone());
        held["metadata"]["deletionTimestamp"] = "2026-04-14T06:00:00Z".into();
        held["metadata"]["finalizers"] = json!(["example.com/clean-up"]);
        let text = Scene::new(&held.to_string(), Value::Null).report("markdown");
        assert!(text.contains("on purpose") && text.contains(named) && !text.contains("oc patch"), "{text}");
    }
}
