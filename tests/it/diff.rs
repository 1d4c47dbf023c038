//! `diff`: what is new, what is resolved, and what only seems so.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::program::{ends_with, mgtriage, printed, project, report, sample};

fn diff(old: &Path, new: &Path) -> Value {
    let text = printed(mgtriage().arg("diff").args([old, new]).args(["--format", "json"]));
    serde_json::from_str(&text).expect("the diff is JSON")
}

fn signatures<'a>(diff: &'a Value, list: &str) -> Vec<&'a str> {
    let entries = diff["clusters"][0]["findings"][list].as_array().expect("the list exists");
    entries.iter().filter_map(|entry| entry["signature"].as_str()).collect()
}

fn saved(folder: &Path, name: &str, report: &Value) -> PathBuf {
    fs::write(folder.join(name), report.to_string()).expect("it can be written");
    folder.join(name)
}

#[test]
fn findings_come_go_and_stay() {
    let folder = tempfile::tempdir().unwrap();
    let broken = report(sample("node-lost"));
    let root = broken["clusters"][0]["findings"][0]["signature"].as_str().unwrap();
    let broken = saved(folder.path(), "broken.json", &broken);

    let same = diff(&broken, &sample("node-lost"));
    assert_eq!(signatures(&same, "still_there")[0], root);
    assert!(["new", "resolved", "not_rechecked"].iter().all(|list| signatures(&same, list).is_empty()));
    assert_eq!((&same["warnings"], &same["clusters"][0]["changes"]), (&json!([]), &json!([])));

    let mended = diff(&broken, &sample("healthy"));
    assert_eq!(signatures(&mended, "resolved")[0], root);
    let changes = mended["clusters"][0]["changes"].as_array().unwrap();
    assert!(changes.iter().any(|it| it["area"] == "nodes" && it["field"] == "Status" && it["new"] == "Ready"));
    assert_eq!(signatures(&diff(&sample("healthy"), &broken), "new")[0], root);
}

#[test]
fn what_was_not_gathered_again_is_not_resolved() {
    let folder = tempfile::tempdir().unwrap();
    let old = saved(folder.path(), "old.json", &report(sample("siteconfig-selector")));
    let (narrow, cut) = (folder.path().join("narrow"), folder.path().join("cut.tar.gz"));
    printed(mgtriage().arg("extract").arg(sample("siteconfig-selector")).arg(&narrow));
    let entries: Vec<_> = walkdir::WalkDir::new(&narrow).into_iter().flatten().collect();
    let gathered = entries.iter().find(|it| it.path().ends_with("namespaces/open-cluster-management")).unwrap();
    fs::remove_dir_all(gathered.path()).unwrap();
    let whole = fs::read(sample("healthy")).unwrap();
    fs::write(&cut, &whole[..whole.len() * 9 / 10]).unwrap();

    for new in [narrow, cut] {
        let diff = diff(&old, &new);
        assert_eq!(signatures(&diff, "resolved"), [""; 0], "{}", new.display());
        assert!(signatures(&diff, "not_rechecked").iter().any(|it| it.contains("siteconfig")), "{diff:#}");
        assert!(!diff["clusters"][0]["changes"].as_array().unwrap().iter().any(|it| it["new"].is_null()), "{diff:#}");
    }
}

#[test]
fn versions_nodes_and_settings_are_compared_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let mut analysis = report(sample("healthy"));
    let old = saved(folder.path(), "old.json", &analysis);
    let cluster = &mut analysis["clusters"][0];
    cluster["version"] = json!("4.99.1");
    cluster["identity"]["cluster_id"] = json!("another");
    cluster["overview"]["configuration"]["Proxy/cluster.spec.noProxy"] = json!("<script>x</script>");
    let tables = cluster["overview"]["tables"].as_array_mut().unwrap();
    tables.iter_mut().find(|it| it["id"] == "nodes").unwrap()["rows"].as_array_mut().unwrap().pop();
    tables.iter_mut().find(|it| it["id"] == "operators").unwrap()["rows"][0]["cells"][5] = json!("a moment ago");
    let new = saved(folder.path(), "new.json", &analysis);

    let diff = diff(&old, &new);
    let areas: Vec<_> = diff["clusters"][0]["changes"].as_array().unwrap().iter().map(|it| &it["area"]).collect();
    assert_eq!(areas, ["cluster", "nodes", "configuration"]);
    for format in ["text", "markdown", "html"] {
        let (shown, said) = ends_with(0, mgtriage().arg("diff").args([&old, &new]).args(["--format", format]));
        assert!(["4.99.1", "removed", "noProxy", "ids differ"].iter().all(|words| shown.contains(words)), "{shown}");
        assert!(said.contains("cluster ids differ"));
        assert!(format != "html" || !shown.contains("<script>x"));
    }
}

#[test]
fn a_first_version_report_loads_and_a_newer_or_damaged_one_is_refused() {
    let example = project().join("tests/data/formats/report-v1.json");
    assert!(!signatures(&diff(&example, &example), "still_there").is_empty());
    let folder = tempfile::tempdir().unwrap();
    for (report, problem) in
        [(json!({"schema_version": 2}), "update mgtriage"), (json!({"schema_version": 1}), "not a whole JSON report")]
    {
        let path = saved(folder.path(), "report.json", &report);
        assert!(ends_with(2, mgtriage().arg("diff").args([&example, &path])).1.contains(problem));
    }
}

/// A sample, unpacked, without the files whose paths hold `omitted`.
fn sample_without(folder: &Path, name: &str, omitted: &str) -> PathBuf {
    let unpacked = folder.join(name);
    printed(mgtriage().arg("extract").arg(sample(name)).arg(&unpacked));
    let entries: Vec<_> = walkdir::WalkDir::new(&unpacked).into_iter().flatten().collect();
    let files = entries.iter().filter(|it| it.path().is_file() && it.path().to_string_lossy().contains(omitted));
    assert_ne!(files.map(|file| fs::remove_file(file.path()).expect("it can be removed")).count(), 0);
    unpacked
}

#[test]
fn an_object_that_was_only_left_out_is_not_resolved() {
    let folder = tempfile::tempdir().unwrap();
    for (name, omitted, signature) in [
        ("node-lost", "/nodes/worker-1.yaml", "node-not-ready"),
        ("webhook-backend-down", "/admissionregistration.k8s.io/", "webhook-backend-down"),
    ] {
        let diff = diff(&sample(name), &sample_without(folder.path(), name, omitted));
        assert!(signatures(&diff, "not_rechecked").contains(&signature), "{diff:#}");
    }
}

#[test]
fn a_missing_file_resolves_nothing_and_makes_no_new_root() {
    let folder = tempfile::tempdir().unwrap();
    let later = sample_without(folder.path(), "webhook-backend-down", "/apps/deployments.yaml");
    let diff = diff(&sample("webhook-backend-down"), &later);
    assert_eq!([signatures(&diff, "resolved"), signatures(&diff, "new")], [[""; 0]; 2], "{diff:#}");
    assert!(signatures(&diff, "not_rechecked").contains(&"workload-short-of-replicas"), "{diff:#}");
}

#[test]
fn a_gather_without_its_operators_or_a_node_is_not_healthy() {
    for (omitted, note) in [("/clusteroperators", ""), ("/nodes/worker-1.yaml", "lacks (worker-1)")] {
        let folder = tempfile::tempdir().unwrap();
        let cluster = &report(sample_without(folder.path(), "healthy", omitted))["clusters"][0];
        assert_eq!(cluster["verdict"], "inconclusive", "{omitted}");
        assert!(cluster["notes"].to_string().contains(note), "{}", cluster["notes"]);
    }
}

#[test]
fn a_diff_can_be_saved_and_shared() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["changes.json", "changes.html", "changes.md"].map(|name| folder.path().join(name));
    let mut command = mgtriage();
    command.arg("diff").args([sample("healthy"), sample("node-lost")]).arg("--anonymize");
    files.iter().for_each(|file| _ = command.arg("-o").arg(file));
    let shown = printed(&mut command);
    for text in files.iter().map(|file| fs::read_to_string(file).unwrap()).chain([shown]) {
        assert!(text.contains("anon-node-") && !text.contains("worker-1"), "{text}");
    }
    let anonymous: Value = serde_json::from_slice(&fs::read(&files[0]).unwrap()).unwrap();
    assert_eq!(anonymous["anonymized"], true);
    let plain = diff(&sample("healthy"), &sample("node-lost"));
    assert_eq!(signatures(&anonymous, "new"), signatures(&plain, "new"));
    assert!(!anonymous["warnings"].to_string().contains("one name may stand for"), "{anonymous}");
}

#[test]
fn another_pod_elsewhere_resolves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut crashing = crate::layouts::object("Pod", "shop/cart");
    let container = json!({"name": "app", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}});
    crashing["status"] = json!({"phase": "Running", "containerStatuses": [container]});
    let old = saved(folder.path(), "pod.json", &crashing);
    for new in [saved(folder.path(), "other.json", &crate::layouts::object("Pod", "bank/till")), sample("healthy")] {
        assert_eq!(signatures(&diff(&old, &new), "not_rechecked"), ["pod-crash-looping"]);
    }
}
