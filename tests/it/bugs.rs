//! What makes a bug fit to cite: its fixed releases, its source, and evidence that a gather collects.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::lean;
use crate::program::{ends_with, in_formats, mgtriage, printed, report, sample};

const ON_A_NODE: &str = "match: [{object: Node, where: self.name == 'worker-0'}]";
const CASES: &str = "format: 1
cases:
  - {name: fires, expect: match, origin: constructed, objects: [{kind: Node, name: worker-0}]}
  - {name: misses, expect: silent, origin: constructed, objects: [{kind: Node, name: worker-1}]}
";

/// A team's folder with one bug, at `path` less its ending.
fn folder_with(path: &str, product: &str, keys: &str) -> TempDir {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let id = path.rsplit('/').next().unwrap_or(path);
    let head = "format: 1\ntitle: It fails\nclass: bug\nseverity: warning\ncause: It does.\nrefs: OCPBUGS-1";
    let file = folder.path().join(format!("{path}.yaml"));
    fs::create_dir_all(file.parent().unwrap_or(folder.path())).expect("it can be written to");
    fs::write(&file, format!("{head}\nid: {id}\nproduct: {product}\n{keys}\n")).expect("it can be written to");
    fs::write(file.with_extension("cases.yaml"), CASES).expect("it can be written to");
    folder
}

#[track_caller]
fn kb(code: i32, folder: &TempDir, arguments: &[&str]) -> (String, String) {
    ends_with(code, mgtriage().arg("kb").args(arguments).args(lean::flag()).arg("--kb").arg(folder.path()))
}

fn analyzed(folder: &TempDir, format: &str) -> String {
    printed(analyze(folder).args(["--format", format]))
}

fn analyze(folder: &TempDir) -> Command {
    let mut command = mgtriage();
    command.arg(sample("healthy")).args(lean::flag()).arg("--kb").arg(folder.path());
    command
}

fn first_finding(folder: &TempDir) -> Value {
    serde_json::from_str::<Value>(&analyzed(folder, "json")).expect("it is JSON")["clusters"][0]["findings"][0].take()
}

/// Such as "4.18".
fn healthy_stream() -> String {
    let version = report(sample("healthy"))["clusters"][0]["version"].take();
    version.as_str().and_then(|it| it.rsplit_once('.')).expect("the sample has a version").0.to_owned()
}

#[test]
fn every_format_marks_an_inferred_release_and_names_the_nearest() {
    let stream = healthy_stream();
    let folder =
        folder_with("own", "openshift", &format!("{ON_A_NODE}\nfixed_in: [9.1.0, {stream}.99 inferred, 4.2.1]"));
    let (nearest, finding) = (format!("OpenShift {stream}.99"), first_finding(&folder));
    assert_eq!(finding["fixed_in"], json!(["OpenShift 9.1.0", nearest, "OpenShift 4.2.1"]));
    assert_eq!((&finding["fixed_in_inferred"], &finding["nearest_fix"]), (&json!([nearest]), &json!(nearest)));
    let formats = ["text", "markdown", "html", "jira", "plain", "sarif", "junit"];
    for (format, said) in in_formats(&formats, &mut analyze(&folder)) {
        let said = said.replace('\\', "").split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            said.contains(&format!("The nearest fix for this cluster is in {nearest} (inferred).")),
            "{format}: {said}"
        );
        assert!(said.matches(&format!("{nearest} (inferred)")).count() > 1, "{format}");
        assert!(said.contains("4.2.1") && !said.contains("4.2.1 (inferred)"), "{format}");
    }
    assert!(kb(0, &folder, &["show", "own"]).0.contains(&format!("{stream}.99 inferred")));
    assert!(kb(0, &folder, &["list", "own", "-f", "markdown"]).0.contains(&format!("9.1.0, {nearest} (inferred), ")));
    let listed: Value = serde_json::from_str(&kb(0, &folder, &["list", "own", "-f", "json"]).0).unwrap();
    assert_eq!(listed[0]["fixed_in_inferred"], json!([nearest]));
}

#[test]
fn a_fix_in_the_clusters_own_branch_is_not_passed_over_for_a_later_release() {
    let stream = healthy_stream();
    let keys = format!("{ON_A_NODE}\nfixed_in: 9.1.0\nmerged: [{{branch: '{stream}'}}]");
    let finding = first_finding(&folder_with("own", "openshift", &keys));
    assert_eq!(finding["fix"], format!("Fixed in a {stream}.z release; this knowledge base does not record which."));
    assert_eq!(finding["nearest_fix"], Value::Null);
}

#[test]
fn a_source_is_checked_and_shown_as_links() {
    let with = |source: &str| folder_with("own", "openshift", &format!("{ON_A_NODE}\nsource: {source}"));
    let sound = with("{wording: 'a/b@0123456789:pkg/c.go', fixed_by: [a/b@abcdef0, 'https://git.example.com/1']}");
    kb(0, &sound, &["lint"]);
    let links = "# wording: https://github.com/a/b/blob/0123456789/pkg/c.go
# fixed_by: https://github.com/a/b/commit/abcdef0
# fixed_by: https://git.example.com/1
";
    assert!(kb(0, &sound, &["show", "own"]).0.ends_with(links));
    kb(0, &with("{unchecked: The code is private.}"), &["lint"]);
    for (source, complaint) in [
        ("{wording: a/b@0123456789}", "@COMMIT:PATH`"),
        ("{wording: 'a/b@main:c.go'}", "@COMMIT:PATH`"),
        ("{unchecked: It is private., introduced_by: 'a/b@0123456789:c.go'}", "@COMMIT`"),
        ("{fixed_by: a/b@0123456789}", "give the `wording`"),
    ] {
        let said = kb(1, &with(source), &["lint"]).0;
        assert!(said.contains(complaint) && said.ends_with("1 mistake in 1 signature\n"), "{source}: {said}");
    }
}

#[test]
fn lint_warns_of_evidence_that_the_gather_lacks_and_still_passes() {
    let account = "{object: ServiceAccount}";
    for (product, clauses, lack) in [
        ("openshift", account, Some("ServiceAccount;")),
        ("logging", account, None),
        ("openshift", "{object: [ServiceAccount, Node]}", None),
        ("openshift", "{object: Node}, {object: ServiceAccount, optional: true}", None),
        ("openshift", "{object: Node}, {not: [{object: ServiceAccount}]}", Some("ServiceAccount;")),
        ("openshift", "{any: [{object: ServiceAccount}, {object: Node}]}", None),
        (
            "openshift",
            "{any: [{object: ServiceAccount}, {log: it failed, pasted_only: true}]}",
            Some("ServiceAccount;"),
        ),
        ("openshift", "{object: Pod, namespace: openshift-storage}", Some("Pod in openshift-storage;")),
        ("odf", "{log: it failed, namespace: openshift-storage}", None),
        ("openshift", "{log: it failed, namespace: shop}", Some("logs in shop;")),
        ("openshift", "{event: it failed, namespace: shop}", Some("events in shop;")),
        ("openshift", "{event: it failed, namespace: 'openshift-*'}", None),
        ("openshift", "{log: it failed, unit: 'crio*'}", None),
        ("openshift", "{log: it failed, unit: chronyd}", Some("the journal of chronyd;")),
        ("openshift", "{file: etcd_info/alarm_list.json}, {alert: Watchdog}", None),
        ("oadp", "{file: etcd_info/alarm_list.json}", Some("the file etcd_info/alarm_list.json;")),
        ("oadp", "{alert: Watchdog}", Some("alerts;")),
        ("oadp", r#"{object: Pod, where: "size(list('Node')) > 1"}"#, Some("Node;")),
        ("openshift", r#"{object: Node, where: "lookup('Secret', 'shop', 'a') == null"}"#, Some("Secret in shop;")),
    ] {
        let (_, warnings) = kb(0, &folder_with("own", product, &format!("match: [{clauses}]")), &["lint"]);
        let is_right = lack.map_or(warnings.is_empty(), |lack| warnings.contains(&format!("does not collect {lack}")));
        assert!(is_right, "{product}, {clauses}: {warnings}");
    }
}

#[test]
fn a_teams_signature_may_be_called_retired_or_lie_in_such_a_folder() {
    for (path, id) in [("retired", "retired"), ("retired/own", "own")] {
        let folder = folder_with(path, "openshift", ON_A_NODE);
        assert_eq!(first_finding(&folder)["signature"], id);
        assert_eq!(kb(0, &folder, &["lint"]).0, "0 mistakes in 1 signature\n");
    }
}
