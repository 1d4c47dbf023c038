//! What pipelines rely on: exit codes, ignore files and the report's schema.

use std::fs;
use std::path::Path;
use std::process::Command;

use mgtriage::model::Analysis;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use crate::lean::mgtriage;
use crate::program::{ends_with, project, report, sample};

const SCHEMA: &str = "docs/schema/report.schema.json";

fn gated(bundle: &Path, severity: &str) -> Command {
    let mut command = mgtriage();
    command.arg("analyze").arg(bundle).args(["--fail-on", severity]);
    command
}

#[test]
fn a_finding_outranks_an_incomplete_bundle() {
    let folder = tempfile::tempdir().unwrap();
    for (name, code) in [("healthy", 3), ("node-lost", 1)] {
        let (whole, cut) = (fs::read(sample(name)).unwrap(), folder.path().join("cut.tar.gz"));
        fs::write(&cut, &whole[..whole.len() * 19 / 20]).unwrap();
        ends_with(code, &mut gated(&cut, "critical"));
        ends_with(0, mgtriage().arg(&cut));
    }
    ends_with(0, &mut gated(&sample("healthy"), "warning"));
    ends_with(2, &mut gated(&folder.path().join("absent.tar.gz"), "warning"));
}

#[test]
fn ignored_findings_pass_the_gate_and_stay_visible() {
    let ignore = project().join("tests/data/formats/ignore-v1.yaml");
    let folder = tempfile::tempdir().unwrap();
    let reports = ["json", "html", "md", "txt", "sarif", "xml"].map(|it| folder.path().join(format!("report.{it}")));
    let mut command = gated(&sample("node-lost"), "warning");
    reports.iter().for_each(|path| _ = command.arg("-o").arg(path));
    // Rules name the real nodes, even where the report does not.
    ends_with(0, command.arg("--anonymize").arg("--ignore").arg(&ignore));
    for path in &reports {
        assert!(fs::read_to_string(path).unwrap().contains("being retired"), "{}", path.display());
    }
    let ignored: Value = serde_json::from_slice(&fs::read(&reports[0]).unwrap()).unwrap();
    assert_eq!(ignored["clusters"][0]["verdict"], "critical");
    ends_with(1, gated(&sample("webhook-backend-down"), "warning").arg("--ignore").arg(&ignore));

    let mut batch = mgtriage();
    batch.arg("batch").arg(sample("node-lost")).arg("--out").arg(folder.path()).args(["--fail-on", "warning"]);
    ends_with(1, &mut batch);
    ends_with(0, batch.arg("--ignore").arg(&ignore));
    assert!(fs::read_to_string(folder.path().join("summary.md")).unwrap().contains("has been ignored"));

    fs::write(folder.path().join("newer.yaml"), "format: 2").unwrap();
    let (_, said) =
        ends_with(2, gated(&sample("healthy"), "info").arg("--ignore").arg(folder.path().join("newer.yaml")));
    assert!(said.contains("update mgtriage"), "{said}");
}

#[test]
fn the_published_schema_is_current() {
    let schema = SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<Analysis>();
    let (path, text) = (project().join(SCHEMA), serde_json::to_string_pretty(&schema).unwrap() + "\n");
    if std::env::var_os("UPDATE").is_some_and(|value| value == "1") {
        fs::write(&path, &text).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap() == text, "{SCHEMA} is stale; run the tests with UPDATE=1");
}

#[test]
fn a_gate_does_not_pass_on_nothing_and_junit_and_sarif_agree() {
    let folder = tempfile::tempdir().unwrap();
    let [text, junit, sarif, out] = ["t.txt", "r.xml", "r.sarif", "out"].map(|name| folder.path().join(name));
    fs::write(&text, "The logs will follow tomorrow.\n").unwrap();
    for (bundle, code) in [(text, 3), (sample("healthy"), 0)] {
        ends_with(code, gated(&bundle, "warning").arg("-o").arg(&junit).arg("-o").arg(&sarif));
        assert_eq!(fs::read_to_string(&junit).unwrap().contains("<error "), code == 3);
        let log: Value = serde_json::from_slice(&fs::read(&sarif).unwrap()).unwrap();
        assert_eq!(log["runs"][0]["invocations"][0]["executionSuccessful"], code == 0);

        ends_with(0, mgtriage().arg("batch").arg(&bundle).arg("--out").arg(&out));
        ends_with(code, mgtriage().arg("batch").arg(&bundle).arg("--out").arg(&out).args(["--fail-on", "warning"]));
        ends_with(code, mgtriage().arg("merge").arg(&out).args(["--fail-on", "warning"]));
    }
}

#[test]
fn a_rule_hides_only_what_its_author_saw() {
    let folder = tempfile::tempdir().unwrap();
    let passes = |rule: &str, bundle: &Path| {
        let file = folder.path().join("ignore.yaml");
        fs::write(&file, format!("format: 1\nignore:\n{rule}\n")).unwrap();
        let code = gated(bundle, "critical").arg("--ignore").arg(file).output().unwrap().status.code();
        assert!(matches!(code, Some(0 | 1)), "{rule}: {code:?}");
        code == Some(0)
    };
    let (lost, cluster) = (sample("node-lost"), report(sample("node-lost"))["clusters"][0].take());
    let (id, name) = (&cluster["findings"][0]["id"], &cluster["name"]);
    assert!(!passes(&format!("- {{id: {id}, reason: retired}}"), &lost));
    assert!(!passes("- {signature: '*', reason: retired}", &lost));
    assert!(passes(&format!("- {{id: {id}, up_to: critical, cluster: {name}, reason: retired}}"), &lost));

    let (verbose, _) = ends_with(0, mgtriage().arg(&lost).arg("-v"));
    let offered = verbose.lines().find(|line| line.starts_with("  - {id: ")).unwrap();
    assert!(passes(offered, &lost));
    let cluster_id = cluster["identity"]["cluster_id"].as_str().unwrap();
    for (seen, other) in [(cluster_id, "another"), ("Node/worker-1", "Node/worker-2"), ("critical", "warning")] {
        assert!(offered.contains(seen) && !passes(&offered.replace(seen, other), &lost), "{offered}");
    }
    for (flags, is_offered) in
        [("-f html", true), ("-f html --anonymize", false), ("-v --anonymize", false), ("-f md", false)]
    {
        let (shown, _) = ends_with(0, mgtriage().arg(&lost).args(flags.split(' ')));
        assert_eq!(shown.contains("up_to: critical"), is_offered, "{flags}");
    }
}

#[test]
fn a_lesser_finding_does_not_pass_a_gate_over_a_damaged_file() {
    let mut files = crate::ages::unpack(project().join("tests/data/faults/catalog-unreachable.tar.gz"));
    for code in [0, 3] {
        let folder = tempfile::tempdir().unwrap();
        crate::packing::write_folder(folder.path(), &files);
        assert_eq!(report(folder.path())["clusters"][0]["verdict"], "warning");
        let (junit, _) = ends_with(code, gated(folder.path(), "critical").args(["--format", "junit"]));
        assert_eq!(junit.contains("<error "), code == 3);
        files.iter_mut().find(|(path, _)| path.ends_with("core/services.yaml")).unwrap().1.clear();
    }
}
