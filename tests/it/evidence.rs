//! Evidence says whose words it is, and shows a quotation as the file has it, between lines that leak nothing.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fs;

use serde_json::{Value, json};

use crate::planted::{CLUSTER_ID, ENV_PASSWORD, NODE, Planted, assert_absent};
use crate::program::{printed, report, sample};

/// Quotes the fields on both sides of whatever a pod's `spec` holds.
const SIGNATURE: &str = "\
format: 1
id: both-sides
title: '{{ pod.name }} is quoted'
class: misconfiguration
severity: warning
product: kubernetes
match:
  - object: Pod
    where: self.spec.above == 'first'
show: [self.spec.above, self.spec.below, 'has(self.spec.env) ? self.spec.env[0].value : self.spec.below']
cause: It is there.
";

fn pieces(report: &Value) -> impl Iterator<Item = &Value> {
    report["clusters"][0]["findings"].as_array().unwrap().iter().flat_map(|it| it["evidence"].as_array().unwrap())
}

fn lines<'a>(piece: &'a Value, part: &str) -> Vec<&'a str> {
    piece[part].as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect()
}

/// Adds a pod for each of `specs`, and returns the flags that have them quoted.
fn plant(gather: &Planted, specs: &[String]) -> [&'static str; 2] {
    let pod = |(spec, number): (&String, usize)| {
        let spec: String = spec.lines().map(|line| format!("    {line}\n")).collect();
        format!(
            "- apiVersion: v1\n  kind: Pod\n  metadata:\n    name: web{number}\n    namespace: lab\n  \
             spec:\n    above: first\n{spec}    below: last\n"
        )
    };
    let pods: String = specs.iter().zip(0..).map(pod).collect();
    gather.write("namespaces/lab/core/pods.yaml", &format!("apiVersion: v1\nitems:\n{pods}kind: PodList\n"));
    fs::create_dir(gather.path("kb")).unwrap();
    fs::write(gather.path("kb/both-sides.yaml"), SIGNATURE).unwrap();
    ["--kb", "kb"]
}

#[test]
fn the_lines_are_those_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut forms = Vec::new();
    for name in ["webhook-backend-down", "siteconfig-selector"] {
        let out = folder.path().join(name);
        printed(crate::program::mgtriage().arg("extract").arg(sample(name)).arg(&out));
        for piece in pieces(&report(&out)) {
            let [before, quoted, after] = ["before", "lines", "after"].map(|part| lines(piece, part));
            forms.push(format!("{} {} {}", piece["source"], piece["form"], !quoted.is_empty()).replace('"', ""));
            if !quoted.is_empty() {
                let file = fs::read_to_string(out.join(piece["path"].as_str().unwrap())).unwrap();
                let first = piece["line"].as_u64().unwrap() as usize - 1 - before.len();
                let shown = [before, quoted, after].concat();
                for (number, shown) in shown.iter().enumerate() {
                    let line = file.lines().nth(first + number).unwrap();
                    assert!(
                        shown.split_once("[masked]").map_or(line == *shown, |it| line.starts_with(it.0)),
                        "{piece}"
                    );
                }
            }
        }
    }
    for form in ["object quoted true", "object condensed true", "event quoted true", "log quoted false"] {
        assert!(forms.iter().any(|it| it == form), "no {form} in {forms:?}");
    }
    assert!(!forms.iter().any(|it| it.contains("unstated")), "{forms:?}");
}

#[test]
fn the_lines_around_a_quotation_leak_nothing() {
    let far: String = (0..40).map(|number| format!("  key{number}: c3dvcmRmaXNoswordfish\n")).collect();
    let specs = [
        format!("env:\n- name: DB_PASSWORD\n  value: {ENV_PASSWORD}"),
        // The name is outside the lines that are shown, above and then below.
        "env:\n- name: DB_PASSWORD\n  a: b\n  c: d\n  e: f\n  value: aswordfish".into(),
        "env:\n- a: b\n  value: bswordfish\n  name: DB_PASSWORD".into(),
        format!("password: |\n{}", "  cswordfish\n".repeat(30)),
        format!("key: |\n  -----BEGIN RSA PRIVATE KEY-----\n{}", "  dswordfish\n".repeat(30)),
        "note: the login was refused for --password\n  eswordfish and so it failed".into(),
        "note: 'header Authorization: Bearer\n  fswordfish0123 was refused'".into(),
        "note: \"login with password=gsword\\\n  fish failed\"".into(),
        format!("template:\n  kind: Secret\n  data:\n  {}", far.trim_end().replace('\n', "\n  ")),
        "template:\n  data:\n    dsn: hswordfish\n  kind: Secret".into(),
        "applied: |\n  {\"data\":{\"dsn\":\"iswordfish\"},\"kind\":\"Secret\"}".into(),
        format!("nodeName: {NODE}\ncluster: {CLUSTER_ID}"),
        "note: it belongs to Acme\n  Corp and to nobody else".into(),
    ];
    let gather = Planted::new(&["login refused for password=jswordfish"]);
    let flags = plant(&gather, &specs);
    let reports = gather.reports(&flags);
    for (format, report) in &reports {
        ["swordfish", "gsword", "fish failed"].iter().for_each(|secret| assert_absent(format, report, secret));
    }
    let (_, shown) = reports.iter().find(|(format, _)| *format == "json").unwrap();
    for words in ["      value: [masked]", "[masked] and so it failed", NODE, "Corp and to nobody else"] {
        assert!(shown.contains(words), "the report lacks {words:?}");
    }

    let hidden = printed(gather.analyze().args(flags).args(["--anonymize", "--format", "json"]));
    ["swordfish", "acmecorp", "to acme", "corp and", CLUSTER_ID]
        .iter()
        .for_each(|name| assert_absent("json", &hidden, name));
    assert!(hidden.contains("and to nobody else") && hidden.contains("nodeName: anon-node"));
}

#[test]
fn only_so_many_quotations_get_their_lines() {
    let gather = Planted::new(&["calm"]);
    let flags = plant(&gather, &vec![format!("filler: {}", "word ".repeat(180)); 250]);
    let report = serde_json::from_str(&printed(gather.analyze().args(flags).args(["--format", "json"]))).unwrap();
    let pieces: Vec<_> = pieces(&report).filter(|piece| piece["text"] == "below: last").collect();
    let bare = pieces.iter().filter(|piece| piece["lines"] == json!([]) && piece["before"] == json!([])).count();
    assert!(pieces.len() == 250 && (10..200).contains(&bare), "{bare} of {}", pieces.len());
}
