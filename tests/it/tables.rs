//! A team's own tables: each changes what it should, through the real binary.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::{ends_with, mgtriage, printed};

const GADGETS: &str = "format: 1
groups:
  - group: example.com
    namespaced:
      Goose: [geese, gs]
";
const GOOSE: &str =
    "{apiVersion: example.com/v1, kind: Goose, metadata: {name: gus, namespace: pond}, spec: {honks: 3}}";
const SIGNATURE: &str = "format: 1
id: own-goose
title: A goose honks at wiki.pondworks.org
class: symptom
severity: warning
product: kubernetes
match: [{object: Goose.example.com, where: self.spec.honks > 2}]
cause: It does.
refs: [OPS-412]
";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().expect("it has a folder")).expect("it can be made");
        fs::write(path, text).expect("it can be written to");
    }
    folder
}

/// Runs a command with a cache that lasts as long as `bundle`.
fn run(bundle: &Path, kb: &TempDir, words: &str) -> String {
    let words = words.split(' ').map(|word| if word == "BUNDLE" { bundle.as_os_str() } else { word.as_ref() });
    printed(mgtriage().args(words).env("MGTRIAGE_KB", kb.path()).env("XDG_CACHE_HOME", bundle.with_file_name("cache")))
}

fn report(bundle: &Path, kb: &TempDir, flags: &str) -> Value {
    serde_json::from_str(&run(bundle, kb, &format!("analyze BUNDLE --format json{flags}"))).expect("it is JSON")
}

#[test]
fn own_kinds_and_columns_serve_get() {
    let columns = "format: 1\nkinds:\n  Goose.example.com: {NAME: name, HONKS: {text: spec.honks}}\n";
    let (desk, kb) =
        (folder_with(&[("a.yaml", GOOSE)]), folder_with(&[("kinds.yaml", GADGETS), ("columns.yaml", columns)]));
    let table = run(&desk.path().join("a.yaml"), &kb, "get gs -n pond -b BUNDLE");
    assert_eq!(Vec::from_iter(table.split_whitespace()), ["NAME", "HONKS", "gus", "3"]);
}

#[test]
fn an_index_is_not_used_once_the_kinds_have_changed() {
    let desk = folder_with(&[(
        "a.yaml",
        &format!("{GOOSE}\n---\n{{kind: Goose, metadata: {{name: bare, namespace: pond}}}}"),
    )]);
    let (bundle, kb) = (desk.path().join("a.yaml"), folder_with(&[]));
    run(&bundle, &kb, "use BUNDLE");
    assert_eq!(report(&bundle, &kb, "")["clusters"][0]["objects"], json!({"Goose.example.com": 1}));
    fs::write(kb.path().join("kinds.yaml"), GADGETS).unwrap();
    assert_eq!(report(&bundle, &kb, "")["clusters"][0]["objects"], json!({"Goose.example.com": 2}));
}

#[test]
fn own_trackers_settings_and_domains_reach_the_report() {
    let desk = folder_with(&[("a.yaml", GOOSE)]);
    let own = [
        ("own-goose.yaml", SIGNATURE),
        ("trackers.yaml", "format: 1\ntrackers: [{projects: [OPS], link: 'https://jira.example.com/browse/'}]"),
        ("settings.yaml", "format: 1\ncompare: [{kinds: [Goose.example.com], fields: [spec]}]"),
        ("domains.yaml", "format: 2\npublic: pondworks.org example.com"),
    ];
    let seen = |files| {
        let cluster = report(&desk.path().join("a.yaml"), &folder_with(files), " --anonymize")["clusters"][0].take();
        let finding = &cluster["findings"][0];
        [
            finding["refs"][0]["url"] == "https://jira.example.com/browse/OPS-412",
            cluster["overview"]["configuration"].to_string().contains("spec.honks"),
            finding["title"] == "A goose honks at wiki.pondworks.org",
        ]
    };
    assert_eq!([seen(&own[..1]), seen(&own)], [[false; 3], [true; 3]]);
}

#[test]
fn own_gathers_are_named_and_own_harmless_alerts_are_info() {
    let alert = json!({"labels": {"alertname": "Honk", "severity": "warning"}, "state": "firing"});
    let rules = json!({"data": {"groups": [{"rules": [{"name": "Honk", "type": "alerting", "alerts": [alert]}]}]}});
    let desk = folder_with(&[
        ("gather/version", "pondworks/must-gather\n1.0\n"),
        ("gather/namespaces/pond/example.com/geese/gus.yaml", GOOSE),
        ("gather/monitoring/prometheus/rules.json", &rules.to_string()),
    ]);
    let kb = folder_with(&[
        ("gathers.yaml", "format: 1\ncollectors: [{id: pond, name: pond gather, version_file: pondworks/must-gather}]"),
        ("views.yaml", "format: 1\nharmless_alerts: [Honk]"),
    ]);
    let seen = |kb| {
        let report = report(&desk.path().join("gather"), kb, "");
        let is_named = report["bundle"]["kinds"].to_string().contains("pond gather");
        (is_named, report["clusters"][0]["findings"][0]["severity"].clone())
    };
    assert_eq!([seen(&folder_with(&[])), seen(&kb)], [(false, json!("warning")), (true, json!("info"))]);
}

#[test]
fn a_wrong_table_is_refused_with_its_place() {
    for (name, text, complaint) in [
        ("kinds.yaml", &*GADGETS.replace("gs]", "'a;b']"), "kinds.yaml:5:23: `a;b` cannot be the name"),
        ("kinds.yaml", "format: 2\nflocks: []", "this release reads format 1, not 2"),
        ("trackers.yaml", "format: 1\ntrackers: [{projects: [A], link: 'javascript:x'}]", "is not a web link"),
        ("views.yaml", "format: 1\nnode_events: {Honk: {lane: pond, says: x}}", "`pond` is no lane"),
    ] {
        let kb = folder_with(&[(name, text)]);
        let (_, said) = ends_with(2, mgtriage().args(["kb", "list", "--kb"]).arg(kb.path()));
        assert!(said.contains(complaint), "{said}");
    }
}

#[test]
fn copies_of_the_first_releases_tables_are_still_only_a_warning() {
    let kb = folder_with(&[
        ("trackers.yaml", "- projects: [BZ]\n  link: https://bugzilla.example.com/\n"),
        ("domains.yaml", "format: 1\napi: [cluster.local]\n"),
    ]);
    let desk = folder_with(&[("a.yaml", GOOSE)]);
    let (_, said) = ends_with(0, mgtriage().arg(desk.path()).arg("--kb").arg(kb.path()));
    assert_eq!(said.matches("this file is not read").count(), 2, "{said}");
}

#[test]
fn own_statuses_teach_a_kind_that_follows_no_convention() {
    let statuses = "format: 1
kinds:
  - kinds: [Goose.example.com]
    failing: {status.mood: [purple*]}
    meant: {spec.season: [winter]}
    ignore: [FeathersLost]
";
    let (taught, untaught) = (folder_with(&[("statuses.yaml", statuses)]), folder_with(&[]));
    let titles = |rest: &str, kb| {
        let desk = folder_with(&[("a.yaml", &GOOSE.replace("spec: {honks: 3}", rest))]);
        let report = report(&desk.path().join("a.yaml"), kb, "");
        Value::from_iter(report["clusters"][0]["findings"].as_array().unwrap().iter().map(|it| it["title"].clone()))
    };
    let purple = "status: {mood: purple-ish}";
    assert_eq!(titles(purple, &untaught), json!([]));
    assert_eq!(titles(purple, &taught), json!(["Goose gus reports mood=purple-ish"]));
    let moulting = "spec: {season: winter}, status: {conditions: [{type: Ready, status: 'False'}]}";
    for sound in [moulting, "status: {conditions: [{type: FeathersLost, status: 'True'}]}"] {
        assert_ne!(titles(sound, &untaught), json!([]), "{sound}");
        assert_eq!(titles(sound, &taught), json!([]), "{sound}");
    }
}
