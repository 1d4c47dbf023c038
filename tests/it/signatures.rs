//! The bundled knowledge base, and the tools for writing signatures.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::program::{assert_current, ends_with, mgtriage, printed, project, report, report_on, sample};

const PRIVATE: &str = "format: 1
id: own-check
title: '{{ node.name }} is a worker'
class: symptom
severity: warning
product: kubernetes
match:
  - object: Node
    where: self.name == 'worker-0'
cause: It is.
";

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).expect("it can be written to"));
    folder
}

fn cluster_with(kb: &Path, bundle: &str) -> Value {
    let text = printed(mgtriage().arg(sample(bundle)).args(["--format", "json"]).env("MGTRIAGE_KB", kb));
    serde_json::from_str::<Value>(&text).expect("the report is JSON")["clusters"][0].take()
}

#[test]
fn the_bundled_signatures_pass_lint() {
    assert!(printed(mgtriage().args(["kb", "lint"])).starts_with("0 mistakes in "));
}

#[test]
fn the_cases_of_the_chosen_signatures_pass() {
    let said = printed(mgtriage().args(["kb", "test", "etcd-*"]));
    assert!(said.ends_with(" 0 failed\n"), "{said}");
}

#[test]
fn the_list_of_survivors_only_shrinks() {
    /// Lower it when the list has shrunk. What is new gets a case instead.
    const LISTED: usize = 482;
    let list = fs::read_to_string(project().join("knowledge-base/survivors.txt")).unwrap();
    let entries = list.lines().filter(|line| !line.starts_with('#'));
    let listed = entries.flat_map(|line| line.split_whitespace().skip(1)).count();
    assert_eq!(listed, LISTED, "the number of survivors that are listed");
}

#[test]
fn the_healthy_sample_has_nothing_but_noise() {
    let cluster = &report(sample("healthy"))["clusters"][0];
    assert_eq!(cluster["verdict"], "healthy");
    assert!(cluster["findings"].as_array().unwrap().iter().all(|finding| finding["class"] == "noise"));
}

#[test]
fn the_catalogue_and_the_schema_are_current() {
    assert_current("docs/catalogue.md", &printed(mgtriage().args(["kb", "list", "--format", "markdown"])));
    assert_current("docs/schema/signature.schema.json", &printed(mgtriage().args(["kb", "schema"])));
}

#[test]
fn a_private_signature_adds_replaces_or_switches_off() {
    let replacement = PRIVATE.replace("own-check", "object-modified-conflict");
    let off = "format: 1\nsignatures: [node-not-ready]\n";
    let kb = folder_with(&[
        ("own-check.yaml", PRIVATE),
        ("object-modified-conflict.yaml", &replacement),
        ("disabled.yaml", off),
    ]);
    let cluster = cluster_with(kb.path(), "healthy");
    let titles: Vec<_> = cluster["findings"].as_array().unwrap().iter().map(|finding| &finding["title"]).collect();
    assert_eq!(titles, ["worker-0 is a worker"; 2]);
    assert!(cluster["outcomes"].get("node-not-ready").is_none());
}

#[test]
fn a_broken_signature_is_refused_with_its_line_and_a_caret() {
    for (right, wrong, message) in [
        (
            "self.name ==",
            "self.name.startWith(1) ==",
            "own-check.yaml:9:22: unknown function `startWith`; did you mean",
        ),
        ("cause:", "casue:", "own-check.yaml:10:1: unknown field `casue`"),
        ("node.name", "nod.name", "own-check.yaml:3:12: unknown variable `nod`"),
        ("== 'worker-0'", "== )", "own-check.yaml:9:25: "),
        (
            "product: kubernetes",
            "product: kubernetes\naffected: '>4.6 <4.5'",
            "own-check.yaml:7:12: no release lies in",
        ),
        ("object: Node", "object: Node\n    unit: crio", "own-check.yaml:9:5: `unit` does not go with `object`"),
        ("object: Node", "log: 'regex:unclosed(group'\n    as: node", "own-check.yaml:8:5: "),
        ("format: 1", "format: 2", "own-check.yaml:1:1: this release reads format 1, not 2"),
    ] {
        let kb = folder_with(&[("own-check.yaml", &PRIVATE.replace(right, wrong))]);
        let (_, error) = ends_with(2, mgtriage().arg(sample("healthy")).arg("--kb").arg(kb.path()));
        assert!(error.contains(message) && error.trim_end().ends_with('^'), "{error}");
    }
}

#[test]
fn lint_wants_cases_fast_patterns_risks_and_distinct_ids() {
    let unwise = PRIVATE
        .replace("cause:", "  - log: 'regex:\\d+ \\w+'\nworkaround: {text: Go., commands: oc delete node x}\ncause:");
    let kb = folder_with(&[("own-check.yaml", &unwise)]);
    let (said, _) = ends_with(1, mgtriage().args(["kb", "lint", "--kb"]).arg(kb.path()));
    for complaint in
        ["it needs cases", "defeats the prefilter", "needs a `risk`", "save what this", "plain `summary`", "5 mistakes"]
    {
        assert!(said.contains(complaint), "{said}");
    }
    fs::create_dir(kb.path().join("again")).unwrap();
    fs::write(kb.path().join("again/own-check.yaml"), PRIVATE).unwrap();
    assert!(ends_with(1, mgtriage().args(["kb", "lint", "--kb"]).arg(kb.path())).0.contains("has the same id"));
}

#[test]
fn a_case_fails_when_its_expectation_does() {
    let cases = "format: 1\ncases:\n- {name: wrong, expect: silent, origin: constructed, objects: [{kind: Node, name: worker-0}]}\n";
    let kb = folder_with(&[("own-check.yaml", PRIVATE), ("own-check.cases.yaml", cases)]);
    let (said, _) = ends_with(1, mgtriage().args(["kb", "test", "--kb"]).arg(kb.path()));
    assert!(
        said.contains("wrong: expected silent, but it ended as matched") && said.ends_with("0 passed, 1 failed\n"),
        "{said}"
    );
}

#[test]
fn a_signature_that_fails_or_runs_away_costs_only_itself() {
    let endless = (0..9).fold("false".to_owned(), |body, _| format!("list('Pod').gatheredOnly().exists(p, {body})"));
    for condition in ["self.name + 1 > 2", &endless] {
        let kb = folder_with(&[("own-check.yaml", &PRIVATE.replace("self.name == 'worker-0'", condition))]);
        let cluster = cluster_with(kb.path(), "node-lost");
        assert_eq!(cluster["outcomes"]["own-check"], "failed");
        assert!(cluster["undetermined"].as_array().unwrap().iter().any(|entry| entry["signature"] == "own-check"));
        assert_eq!(cluster["findings"][0]["signature"], "node-not-ready");
    }
}

#[test]
fn search_takes_ids_words_and_errors() {
    let first = |query: &str| printed(mgtriage().args(["kb", "search", query])).split(' ').next().unwrap().to_owned();
    assert_eq!(first("bz-1885620"), "crd-non-structural-not-reported");
    assert_eq!(first("hub helm add-ons"), "acm-hub-upgrade-helm-ownership");
    let error = r#"E0101 x: failed calling webhook "clusterinstances.siteconfig.open-cluster-management.io": no endpoints available for service "y""#;
    assert_eq!(first(error), "acm-siteconfig-selector-not-updated");
}

#[test]
fn explain_shows_the_clause_that_failed_and_what_it_saw() {
    let said = printed(mgtriage().args(["kb", "explain", "node-cordoned"]).arg(sample("healthy")));
    assert!(said.starts_with("node-cordoned: clear") && said.contains("did not hold for any of 5"), "{said}");
    let said = printed(
        mgtriage().args(["kb", "explain", "acm-siteconfig-selector-not-updated"]).arg(sample("siteconfig-selector")),
    );
    assert!(said.contains("ACM 2.13.2 is affected") && said.contains("control-plane: controller-manager"), "{said}");
}

#[test]
fn a_draft_passes_its_cases_matches_its_bundle_and_has_none_of_its_names() {
    let bundle = tempfile::tempdir().unwrap();
    let logs = bundle.path().join("namespaces/payroll/pods/abacus-0/app/app/logs");
    fs::create_dir_all(&logs).unwrap();
    let line = "2025-06-01T11:59:00.000000000Z E0601 11:59:00.000000       1 store.go:40] abacus-0 of payroll gave up on the ledger after 3 tries at 10.1.2.3\n";
    fs::write(logs.join("current.log"), line.repeat(3)).unwrap();
    fs::write(
        bundle.path().join("namespaces/payroll/payroll.yaml"),
        "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: payroll\n",
    )
    .unwrap();
    let unknown = report(bundle.path())["clusters"][0]["unknown_errors"][0].take();
    assert!(!unknown["search"].as_str().unwrap().contains("payroll"), "{unknown}");

    let kb = tempfile::tempdir().unwrap();
    let new = |id: &str| {
        let mut command = mgtriage();
        command.args(["kb", "new", id, "--out"]).arg(kb.path());
        command
    };
    printed(&mut new("blank"));
    printed(new("drafted").arg("-b").arg(bundle.path()).args(["--from", unknown["fingerprint"].as_str().unwrap()]));
    let cascade = sample("webhook-backend-down");
    printed(
        new("from-event")
            .arg("-b")
            .arg(&cascade)
            .args(["--from", report(&cascade)["clusters"][0]["findings"][0]["id"].as_str().unwrap()]),
    );
    for file in fs::read_dir(kb.path()).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        assert!(["payroll", "abacus", "10.1.2.3", "policy-"].iter().all(|name| !text.contains(name)), "{text}");
    }
    let (_, warned) = ends_with(0, mgtriage().args(["kb", "lint", "--kb"]).arg(kb.path()));
    assert_eq!(warned.matches("still has a draft's").count(), 3, "{warned}");
    assert!(printed(mgtriage().args(["kb", "test", "--kb"]).arg(kb.path())).ends_with("6 passed, 0 failed\n"));
    assert!(
        printed(mgtriage().args(["kb", "explain", "drafted"]).arg(bundle.path()).arg("--kb").arg(kb.path()))
            .starts_with("drafted: matched")
    );
    assert_eq!(cluster_with(kb.path(), "webhook-backend-down")["outcomes"]["from-event"], "matched");
    assert!(ends_with(2, &mut new("blank")).1.contains("exists already"));
}

/// Signatures that teams wrote in format 1 must load in every later release.
#[test]
fn a_stored_folder_of_format_1_still_works() {
    let folder = project().join("tests/data/formats/signatures-1");
    let (said, warned) = ends_with(0, mgtriage().args(["kb", "test", "--kb"]).arg(folder));
    assert!(said.ends_with("4 passed, 0 failed\n") && warned.is_empty(), "{said}{warned}");
}

#[test]
fn a_ticket_names_its_bug_however_the_error_was_wrapped() {
    let tickets = [
        (
            "KCS-7116347",
            "Hello,\n\n> Internal error occurred: failed calling webhook\n> “clusterinstances.siteconfig.open-cluster-management.io”: failed to call\n> webhook: no endpoints available for service\n\nThanks",
        ),
        (
            "BZ-1791399",
            "The install hangs. The log has\n\nerror creating csv db.v1: ClusterServiceVersion.operators.coreos.com \"db.v1\" is\ninvalid: spec.customresourcedefinitions.owned.specDescriptors.value in body must\nbe of type byte: \"\"\n",
        ),
        (
            "BZ-2062462",
            "Part of the hub's status:\n\n  message: 'Unable to continue with update: ClusterManagementAddOn\n    \"search-collector\" in namespace \"\" exists and cannot be imported into\n    the current release: invalid ownership metadata; label validation error'\n",
        ),
    ];
    for (bug, text) in tickets {
        let report = report_on("ticket.txt", text.as_bytes());
        let finding = &report["clusters"][0]["findings"][0];
        assert_eq!(
            (&finding["refs"][0]["id"], &finding["confidence"]),
            (&bug.into(), &"possible".into()),
            "{report:#}"
        );
    }
}

#[test]
fn a_generic_error_in_a_ticket_names_no_bug() {
    let text = "panic: runtime error: invalid memory address or nil pointer dereference\n\n\
        failed calling webhook \"a.example.com\": no endpoints available for service \"a\"\n\n\
        context deadline exceeded\n\ndial tcp 10.0.0.1:443: i/o timeout\n\nx509: certificate signed by unknown authority\n\n\
        fatal error: concurrent map read and map write\n\nsecret \"a\" not found\n\nconnect: connection refused\n";
    let cluster = &report_on("ticket.txt", text.as_bytes())["clusters"][0];
    assert!(
        cluster["findings"].as_array().unwrap().iter().all(|finding| finding["class"] != "bug"),
        "{:#}",
        cluster["findings"]
    );
    assert_eq!(
        (&cluster["findings"][0]["signature"], &cluster["verdict"]),
        (&"pasted-error".into(), &"warning".into())
    );
}

#[test]
fn what_could_never_match_is_refused() {
    for (right, wrong, message) in [
        ("format: 1", "format: 2\nnovelty: 1", "a newer mgtriage may be needed"),
        ("cause:", "fresh: -3h\ncause:", "write a duration"),
        ("cause:", "at_least: 0\ncause:", "at least one workload"),
        ("cause:", "  - log: '*'\ncause:", "only `event`, `panic` and `object` take `*`"),
        ("object: Node", "object: [Node, '*']", "`*` stands alone"),
    ] {
        let kb = folder_with(&[("own-check.yaml", &PRIVATE.replace(right, wrong))]);
        let (said, _) = ends_with(1, mgtriage().args(["kb", "lint", "--kb"]).arg(kb.path()));
        assert!(said.contains(message), "{said}");
    }
}

#[test]
fn a_case_that_makes_no_sense_fails_and_journals_share_a_file() {
    let signature = PRIVATE.replace("cause:", "  - {log: the kubelet gave up, unit: kubelet}\ncause:");
    for (parts, outcome) in [
        ("logs: {journal/worker-0/kubelet: the kubelet gave up, journal/worker-1/kubelet: fine}", "1 passed"),
        ("logs: {shop/cart/app: '[1h ago x-1] again'}", "repeated from 1 to"),
        ("text: a ticket", "does not go with the parts of a cluster"),
    ] {
        let case = "name: it, expect: match, origin: constructed, objects: [{kind: Node, name: worker-0}]";
        let cases = format!("format: 1\ncases:\n- {{{case}, {parts}}}\n");
        let kb = folder_with(&[("own-check.yaml", &signature), ("own-check.cases.yaml", &cases)]);
        let (said, _) =
            ends_with(i32::from(outcome != "1 passed"), mgtriage().args(["kb", "test", "--kb"]).arg(kb.path()));
        assert!(said.contains(outcome), "{said}");
    }
}

#[test]
fn private_functions_leave_the_bundled_signatures_alone() {
    let functions = "format: 1\nfunctions:\n  workload(a, b): a + b\n  isLost(node): 'false'\n";
    let signature = PRIVATE.replace("'worker-0'", "workload('worker', '-0')");
    let kb = folder_with(&[("functions.yaml", functions), ("own-check.yaml", &signature)]);
    let mut findings = cluster_with(kb.path(), "node-lost")["findings"].take();
    let all = findings.as_array().unwrap().len();
    findings.as_array_mut().unwrap().retain(|finding| finding["signature"] != "own-check");
    assert_eq!(findings.as_array().unwrap().len(), all - 1);
    assert_eq!(findings, report(sample("node-lost"))["clusters"][0]["findings"]);
}

#[test]
fn files_that_do_nothing_are_pointed_out_but_stop_no_analysis() {
    let kb = folder_with(&[("disabled.yaml", "format: 1\nsignatures: [retired]\n"), ("orphan.cases.yaml", "")]);
    let (_, warned) = ends_with(0, mgtriage().arg(sample("healthy")).arg("--kb").arg(kb.path()));
    assert!(warned.contains("no signature `retired`") && warned.contains("orphan.cases.yaml"), "{warned}");
    assert!(ends_with(1, mgtriage().args(["kb", "lint", "--kb"]).arg(kb.path())).0.contains("2 mistakes"));
    assert!(ends_with(2, mgtriage().args(["kb", "test", "--kb"]).arg(kb.path())).1.contains("holds no signature"));
}

#[test]
fn a_new_signature_goes_into_the_folder_in_use() {
    let parent = tempfile::tempdir().unwrap();
    let kb = parent.path().join("team");
    printed(mgtriage().args(["kb", "new", "first", "--kb"]).arg(&kb));
    let explained =
        printed(mgtriage().args(["kb", "explain", "first", "-b"]).arg(sample("healthy")).arg("--kb").arg(&kb));
    assert!(explained.starts_with("first: clear"), "{explained}");
}

#[test]
fn an_edited_copy_of_the_bundled_folder_is_tried_without_stray_warnings() {
    let (copy, original) = (tempfile::tempdir().unwrap(), project().join("knowledge-base"));
    for entry in walkdir::WalkDir::new(&original).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        let path = copy.path().join(entry.path().strip_prefix(&original).unwrap());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let text = fs::read_to_string(entry.path()).unwrap();
        let is_edited = entry.file_name() == "pool-paused.yaml";
        fs::write(path, if is_edited { text.replace("\nmatch:\n", "\nmatch:\n  - where: 1 > 2\n") } else { text })
            .unwrap();
    }
    let test = |id| {
        let mut command = mgtriage();
        command.args(["kb", "test", id, "--kb"]).arg(copy.path());
        command
    };
    let (said, warned) = ends_with(1, &mut test("pool-paused"));
    assert!(said.contains("expected match, but it ended as clear") && warned.is_empty(), "{said}{warned}");
    fs::write(copy.path().join("kinds.yaml"), "[]\n").unwrap();
    let (_, warned) = ends_with(0, &mut test("node-cordoned"));
    assert!(warned.matches("is not read").count() == 1 && warned.contains("kinds.yaml"), "{warned}");
}

#[test]
fn lists_show_the_summary_and_never_a_placeholder() {
    let summarised = format!("{PRIVATE}summary: A node is a worker\n");
    for (signature, listed) in [(&*summarised, "A node is a worker"), (PRIVATE, "… is a worker")] {
        let kb = folder_with(&[(
            "own-check.yaml",
            &signature.replace("object: Node", "object: Lathe.example.com\n    as: node"),
        )]);
        for command in [["kb", "list", "own-*"], ["kb", "search", "own-check"]] {
            let said = printed(mgtriage().args(command).arg("--kb").arg(kb.path()));
            assert!(said.trim_end().ends_with(listed), "{said}");
        }
        fs::write(kb.path().join("ticket.txt"), "It is slow.\n").unwrap();
        let mut analyze = mgtriage();
        analyze.arg(kb.path().join("ticket.txt")).args(["--format", "json", "--kb"]).arg(kb.path());
        let report: Value = serde_json::from_str(&printed(&mut analyze)).unwrap();
        let checks = report["clusters"][0]["undetermined"].as_array().unwrap();
        assert_eq!(checks.iter().find(|check| check["signature"] == "own-check").unwrap()["title"], listed);
    }
    let kb = folder_with(&[("own-check.yaml", &summarised.replace("A node", "The {{ node.name }}"))]);
    assert!(ends_with(2, mgtriage().args(["kb", "list", "--kb"]).arg(kb.path())).1.contains("nothing to fill in"));
}

const TABLED: &str = "format: 1
id: own-check
title: '{{ node.name }} {{ row.harm }}'
summary: A node is at risk
class: symptom
severity: warning
product: kubernetes
table:
  - {harm: leaks, versions: ['4.1', '>=4.3.2 <4.3.9']}
  - {harm: stalls, versions: '4.3', when: node.name == 'worker-0'}
  - {harm: hums, versions: '4.3', when: node.name == 'worker-9'}
  - {harm: rusts, versions: '4.4'}
match:
  - {object: Node, name: worker-0}
  - each: table
    as: row
    where: inRange('4.3.5', row.versions)
group_by: '{{ row.harm }}'
cause: It is.
";

#[test]
fn each_walks_the_rows_of_a_table_that_apply() {
    let cluster = cluster_with(folder_with(&[("own-check.yaml", TABLED)]).path(), "healthy");
    let own = cluster["findings"].as_array().unwrap().iter().filter(|finding| finding["signature"] == "own-check");
    let mut titles: Vec<_> = own.map(|finding| finding["title"].as_str().unwrap()).collect();
    titles.sort_unstable();
    assert_eq!(titles, ["worker-0 leaks", "worker-0 stalls"]);
}

#[test]
fn a_bad_table_or_range_is_an_error() {
    for (right, wrong, message) in [
        ("'4.4'", "banana", "own-check.yaml:12:29: `banana` is not a version"),
        ("node.name == 'worker-9'", "nod.name", "own-check.yaml:11:41: unknown variable `nod`"),
        ("each: table", "each: '[1]'", "no clause reads the table"),
        ("row.versions", "['4.3', 'banana']", "`banana` is not a version"),
    ] {
        let kb = folder_with(&[("own-check.yaml", &TABLED.replace(right, wrong))]);
        let (_, error) = ends_with(2, mgtriage().args(["kb", "list", "--kb"]).arg(kb.path()));
        assert!(error.contains(message), "{error}");
    }
    let kb = folder_with(&[("own-check.yaml", &TABLED.replace("row.versions", "row.harm"))]);
    assert_eq!(cluster_with(kb.path(), "healthy")["outcomes"]["own-check"], "failed");
}

#[test]
fn lint_refuses_long_expressions_and_misspelt_kinds() {
    let long = vec!["self.name == 'worker-0'"; 20].join(" || ");
    let clauses = format!(
        "  - object: [Nodee, Deployment, Deployment.app, Lathe.example.com, Node.example.com]\n  \
        - missing: Secrte\n    name: a\n  - where: size(list('Pods')) > 0\n  - where: {long}\ncause:"
    );
    let kb = folder_with(&[("own-check.yaml", &PRIVATE.replace("cause:", &clauses))]);
    let (said, _) = ends_with(1, mgtriage().args(["kb", "lint", "--kb"]).arg(kb.path()));
    for complaint in [
        ":10:14: unknown kind `Nodee`; did you mean `Node`?",
        "`Deployment`; did you mean `Deployment.apps`?",
        "`Deployment.app`; did you mean `Deployment.apps`?",
        "`Secrte`; did you mean `Secret`?",
        "`Pods`; did you mean `Pod`?",
        ":14:5: this expression has 536 characters",
    ] {
        assert!(said.contains(complaint), "{complaint}: {said}");
    }
    assert_eq!(said.matches("unknown kind").count(), 5, "{said}");
}

const GUARDED: &str = "format: 1
id: own-check
title: The cart cannot log in
class: bug
severity: warning
product: openshift
fixed_in: 4.16.5
match:
  - log: the cart was refused
    count: 3
    where: self.namespace == 'shop'
  - not: [{log: the cart was let in}]
  - {object: Node, optional: true, where: self.name == 'a'}
info_if: log.container == 'probe'
confidence: likely
cause: It is.
";

/// The first fires, and each of the others holds one key or clause of `GUARDED`.
const GUARDS: [(&str, &str); 7] = [
    ("", "expect: match, logs: {shop/a/b: '[9m ago x3] the cart was refused'}"),
    (
        ":7:1: every case passes without `fixed_in`",
        "expect: silent, version: 4.16.5, logs: {shop/a/b: '[9m ago x3] the cart was refused'}",
    ),
    (":10:5: every case passes without `count`", "expect: silent, logs: {shop/a/b: the cart was refused}"),
    (":11:5: every case passes without `where`", "expect: silent, logs: {lab/a/b: '[9m ago x3] the cart was refused'}"),
    (
        ":12:1: every case passes without this clause",
        "expect: silent, logs: {shop/a/b: '[9m ago x3] the cart was refused', shop/a/c: the cart was let in}",
    ),
    (
        ":14:1: every case passes without `info_if`",
        "expect: match, severity: info, logs: {shop/a/probe: '[9m ago x3] the cart was refused'}",
    ),
    (
        ":15:1: every case passes without `confidence`",
        "expect: match, confidence: likely, version: 4.16.4, logs: {shop/a/b: '[9m ago x3] the cart was refused'}",
    ),
];

#[test]
fn a_mutant_survives_until_a_case_holds_it_and_the_list_never_grows() {
    let kb = folder_with(&[("own-check.yaml", GUARDED)]);
    let mutate = |cases: usize, flags: &[&str], code| {
        let cases: String =
            GUARDS[..cases].iter().map(|(_, it)| format!("- {{name: it, origin: constructed, {it}}}\n")).collect();
        fs::write(kb.path().join("own-check.cases.yaml"), format!("format: 1\ncases:\n{cases}")).unwrap();
        ends_with(code, mgtriage().args(["kb", "test", "--mutate", "--kb"]).arg(kb.path()).args(flags)).0
    };
    let said = mutate(1, &[], 1);
    assert!(GUARDS[1..].iter().all(|(survivor, _)| said.contains(&format!("own-check.yaml{survivor}"))), "{said}");
    let said = mutate(7, &[], 0);
    assert!(said.ends_with("7 of 7 mutants caught, 0 listed in survivors.txt, 0 survived\n"), "{said}");

    let list = || fs::read_to_string(kb.path().join("survivors.txt")).unwrap();
    mutate(5, &["--update-survivors"], 0);
    assert!(list().ends_with("\nown-check confidence info_if\n"), "{}", list());
    assert!(mutate(5, &["own-*"], 0).contains("without `info_if` (listed)"));
    assert!(mutate(6, &[], 1).contains("survivors.txt:2:1: `info_if` of own-check no longer survives"));
    mutate(6, &["--update-survivors"], 0);
    assert!(mutate(5, &["--update-survivors"], 1).contains(GUARDS[5].0));
    assert!(list().ends_with("\nown-check confidence\n"), "{}", list());
    fs::write(kb.path().join("survivors.txt"), "retired grace\n").unwrap();
    assert!(mutate(7, &[], 1).contains("`grace` of retired no longer survives"));
}
