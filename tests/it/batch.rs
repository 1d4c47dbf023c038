//! `batch` and `merge`: failing alone, resuming, sharding and summing up.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::lean::{self, mgtriage};
use crate::program::{ends_with, printed, project, sample};

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("there is a temporary folder"))
    }

    /// Good, same-named, truncated and empty bundles, and a file that is none.
    fn mixed() -> Self {
        let (desk, healthy) = (Self::new(), bytes_of("healthy"));
        desk.put("in/1/mg.tar.gz", &bytes_of("node-lost"));
        desk.put("in/2/mg.tar.gz", &healthy);
        desk.put("in/=acm.tar.gz", &bytes_of("siteconfig-selector"));
        desk.put("in/cut.tar.gz", &healthy[..healthy.len() / 2]);
        desk.put("in/empty.tar.gz", b"");
        desk.put("in/notes.txt", b"call them back");
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn put(&self, name: &str, content: &[u8]) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().expect("it is in the desk")).expect("its folder can be made");
        fs::write(path, content).expect("it can be written");
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = mgtriage();
        command.current_dir(self.0.path());
        for word in line.split(' ') {
            command.args(lean::flag().iter().filter(|_| word == "--kb")).arg(word);
        }
        command
    }

    /// What it wrote to standard error.
    #[track_caller]
    pub fn run(&self, code: i32, line: &str) -> String {
        ends_with(code, &mut self.command(line)).1
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect("it was written")
    }

    pub fn summary(&self) -> Value {
        serde_json::from_str(&self.read("out/summary.json")).expect("it is JSON")
    }

    /// Every file but the hidden state.
    pub fn results(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let root = self.path(folder);
        let entries = walkdir::WalkDir::new(&root).into_iter().filter_entry(|it| it.file_name() != ".mgtriage");
        let files = entries.flatten().filter(|it| it.file_type().is_file()).map(walkdir::DirEntry::into_path);
        let named = |path: PathBuf| Some((path.strip_prefix(&root).ok()?.to_owned(), fs::read(&path).ok()?));
        files.filter_map(named).collect()
    }
}

pub fn bytes_of(name: &str) -> Vec<u8> {
    fs::read(sample(name)).expect("the sample exists")
}

pub fn verdicts(summary: &Value) -> Value {
    let bundles = summary["bundles"].as_array().into_iter().flatten();
    bundles.map(|it| (it["name"].as_str().unwrap_or_default().to_owned(), it["verdict"].clone())).collect()
}

#[test]
fn each_bundle_of_a_mixed_batch_ends_on_its_own() {
    let desk = Desk::mixed();
    let said = desk.run(3, "batch in --out out");
    assert!(said.contains("failed: empty.tar.gz") && said.contains("passed over: notes.txt"), "{said}");
    let summary = desk.summary();
    let verdicts = verdicts(&summary);
    assert_eq!([&verdicts["mg.tar.gz~1"], &verdicts["mg.tar.gz~2"]], ["critical", "healthy"]);
    assert_eq!(verdicts["empty.tar.gz"], "failed");
    assert!(verdicts["cut.tar.gz"] != "healthy" && verdicts["cut.tar.gz"] != "failed");
    assert_eq!(["bundles", "failed", "incomplete"].map(|count| &summary["totals"][count]), [5, 1, 1]);

    let bug = summary["signatures"].as_array().unwrap().iter().find(|it| it["class"] == "bug").unwrap();
    assert_eq!((&bug["clusters"], &bug["bundles"]), (&json!(1), &json!(["=acm.tar.gz"])));
    assert_eq!(bug["versions"].as_object().unwrap().len(), 1);
    assert!(desk.read("out/summary.html").contains(r#"href="%3Dacm.tar.gz/report.html""#));
    assert!(desk.read("out/summary.csv").contains("\n'=acm.tar.gz,"));
    let alone = printed(&mut desk.command("analyze in/1/mg.tar.gz --format json"));
    assert!(desk.read("out/mg.tar.gz~1/report.json") == alone);

    desk.run(1, "merge out --fail-on critical");
    desk.run(0, "batch in/2 in/cut.tar.gz --out narrow");
    desk.run(3, "merge narrow --fail-on critical");
    desk.put("download.tar.gz", b"<html><body>Please log in</body></html>\n");
    desk.run(2, "batch in/empty.tar.gz download.tar.gz --out none");
}

#[test]
fn a_killed_run_and_merged_shards_equal_a_clean_run() {
    let desk = Desk::mixed();
    fs::remove_file(desk.path("in/notes.txt")).unwrap();
    desk.run(3, "batch in --out clean");

    let mut child = desk.command("batch in --out killed --jobs 1").stderr(Stdio::null()).spawn().unwrap();
    while !desk.path("killed/cut.tar.gz").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(!desk.run(3, "batch in --out killed").contains(" 0 unchanged"));
    assert!(desk.results("killed") == desk.results("clean"));

    // Each shard sees the input somewhere else, and in another order.
    let spellings = ["in", "in/empty.tar.gz in/cut.tar.gz in/2 in/1 in/=acm.tar.gz", "copy"];
    desk.results("in").iter().for_each(|(name, bytes)| desk.put(&format!("copy/{}", name.display()), bytes));
    let start = |(shard, paths)| {
        let mut command = desk.command(&format!("batch {paths} --out shards --shard {shard}/3"));
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let shards: Vec<_> = spellings.into_iter().enumerate().map(start).collect();
    assert!(shards.into_iter().all(|mut shard| matches!(shard.wait().unwrap().code(), Some(0 | 3))));
    desk.run(3, "merge shards");
    assert!(desk.results("shards") == desk.results("clean"));
}

#[test]
fn only_what_changed_is_analyzed_again() {
    let desk = Desk::new();
    let pod = |name: &str| format!("apiVersion: v1\nkind: Pod\nmetadata: {{name: {name}, namespace: shop}}\n");
    let analyzes = |count: usize, flags: &str| {
        let said = desk.run(0, &format!("batch a.yaml gather --out out{flags}"));
        assert!(said.contains(&format!("{count} analyzed")), "{flags}: {said}");
    };
    desk.put("a.yaml", pod("a").as_bytes());
    desk.put("gather/image/namespaces/shop/core/pods.yaml", pod("b").as_bytes());
    analyzes(2, "");
    desk.put("a.yaml", pod("a").as_bytes());
    analyzes(0, " --jobs 1 --timeout 1h");
    desk.put("gather/image/namespaces/shop/core/pods.yaml", pod("c").as_bytes());
    analyzes(1, "");
    desk.put("out/a.yaml/report.html", b"<!doct");
    analyzes(1, "");
    analyzes(2, " --max-nesting 1");
    desk.put(
        "kb/planted-in-pod.yaml",
        &fs::read(project().join("tests/quoting-signatures/planted-in-pod.yaml")).unwrap(),
    );
    analyzes(2, " --max-nesting 1 --kb kb");

    desk.put("a.yaml", b"");
    desk.run(3, "batch a.yaml gather --out out");
    assert!(!desk.path("out/a.yaml").exists());
}

#[test]
fn a_failure_is_tried_again() {
    let desk = Desk::new();
    desk.put("in/empty.tar.gz", b"");
    desk.put("in/good.tar.gz", &bytes_of("healthy"));
    desk.run(3, "batch in --out out");
    assert!(desk.run(3, "batch in --out out").contains("1 analyzed, 1 unchanged"));
}

#[cfg(unix)]
#[test]
fn a_gap_for_want_of_temporary_space_is_tried_again() {
    let mut inner = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    inner.start_file("notes.txt", zip::write::SimpleFileOptions::default()).unwrap();
    let desk = Desk::new();
    desk.put("parts/inner.zip", inner.finish().unwrap().get_ref());
    desk.put("parts/gather.tar.gz", &bytes_of("healthy"));
    let mut outer = tar::Builder::new(Vec::new());
    outer.append_dir_all("parts", desk.path("parts")).unwrap();
    desk.put("case.tar", &outer.into_inner().unwrap());
    printed(desk.command("batch case.tar --out out").env("TMPDIR", desk.path("absent")));
    assert!(desk.read("out/case.tar/report.json").contains("TMPDIR"));
    assert!(desk.run(0, "batch case.tar --out out").contains("1 analyzed"));
    assert!(desk.run(0, "batch case.tar --out out").contains("1 unchanged"));
}

#[test]
fn a_shard_that_did_not_run_is_not_passed_over() {
    let desk = Desk::new();
    desk.put("a.tar.gz", &bytes_of("healthy"));
    desk.run(0, "batch a.tar.gz --out out --shard 0/1000");
    desk.run(2, "merge out");
    assert!(desk.summary()["bundles"][0]["error"].as_str().unwrap().contains("no result"));
    assert!(desk.run(2, "batch a.tar.gz --out out --shard 3/3").contains("from 0 to N-1"));
    assert!(desk.run(2, "batch a.tar.gz --out .").contains("among the input"));
}

#[cfg(unix)]
#[test]
fn a_silent_pipe_and_an_enormous_bundle_fail_alone() {
    let desk = Desk::new();
    desk.put("in/large.tar.gz", &bytes_of("healthy"));
    desk.put("small.yaml", b"apiVersion: v1\nkind: Node\nmetadata: {name: a}\n");
    assert!(Command::new("mkfifo").arg(desk.path("endless.tar")).status().unwrap().success());
    desk.run(3, "batch in endless.tar small.yaml --out out --jobs 1 --timeout 2s --max-bytes 10K");
    let summary = desk.summary();
    assert_eq!(
        verdicts(&summary),
        json!({"endless.tar": "failed", "large.tar.gz": "failed", "small.yaml": "inconclusive"})
    );
    let errors = [0, 1].map(|at| summary["bundles"][at]["error"].as_str().unwrap());
    assert!(errors[0].contains("--timeout") && errors[1].contains("--max-bytes"), "{errors:?}");
}

#[test]
fn unknown_errors_are_those_of_several_unhealthy_clusters_and_no_healthy_one() {
    let desk = Desk::new();
    for (name, from, errors) in [
        ("a", "node-lost", &["shared", "everyday", "lonely"][..]),
        ("b", "node-lost", &["shared", "everyday"]),
        ("c", "healthy", &["everyday"]),
    ] {
        printed(desk.command("extract").arg(sample(from)).arg(name));
        let mut folders = walkdir::WalkDir::new(desk.path(name)).into_iter().flatten();
        let namespaces = folders.find(|it| it.file_name() == "namespaces" && it.depth() < 4).unwrap().into_path();
        let log: String = errors.iter().map(|word| format!("level=error msg=\"the {word} gadget broke\"\n")).collect();
        let path = namespaces.join("shop/pods/cart/app/app/logs/current.log");
        desk.put(path.to_str().unwrap(), log.repeat(500).as_bytes());
    }
    desk.run(0, "batch a b c --out out");
    let summary = desk.summary();
    let ours = summary["unknown_errors"].as_array().unwrap().iter().filter(|it| it.to_string().contains("gadget"));
    let ours: Vec<_> = ours.map(|it| (it.to_string().contains("shared"), &it["bundles"])).collect();
    assert_eq!(ours, [(true, &json!(["a", "b"]))]);
}

#[test]
fn a_first_version_folder_merges_and_a_newer_one_is_refused() {
    let desk = Desk::new();
    printed(desk.command("extract").arg(project().join("tests/data/formats/batch-v1.tar.gz")).arg("out"));
    desk.run(3, "merge out");
    assert_eq!(verdicts(&desk.summary()), json!({"node.yaml": "critical", "empty.tar.gz": "failed"}));

    desk.put("out/.mgtriage/plan.json", br#"{"version": 3}"#);
    assert!(desk.run(2, "merge out").contains("update mgtriage"));
    assert!(desk.run(2, "batch a.tar.gz --out out").contains("update mgtriage"));
}

/// The scripts are taken from the manifests, with the volume's path replaced.
#[cfg(unix)]
#[test]
fn the_jobs_command_lines_cover_every_bundle() {
    let container_of = |name: &str| {
        let job: Value = serde_yaml::from_slice(&fs::read(project().join("deploy").join(name)).unwrap()).unwrap();
        (job["spec"]["template"]["spec"]["containers"][0].clone(), job["spec"]["completions"].as_u64())
    };
    let (desk, (container, shards)) = (Desk::new(), container_of("batch-job.yaml"));
    desk.put("cases/good.tar.gz", &bytes_of("healthy"));
    desk.put("cases/empty.tar.gz", b"");
    let variable = &container["env"][0];
    assert_eq!(variable["value"], shards.unwrap().to_string());
    for index in 0..shards.unwrap() {
        let mut shell = Command::new("/bin/sh");
        shell.arg("-c").arg(container["args"][0].as_str().unwrap().replace("/data/", "")).current_dir(desk.path(""));
        shell.env_clear().env("PATH", Path::new(env!("CARGO_BIN_EXE_mgtriage")).parent().unwrap());
        shell.env(variable["name"].as_str().unwrap(), variable["value"].as_str().unwrap());
        printed(shell.env("JOB_COMPLETION_INDEX", index.to_string()));
    }
    let merge: Vec<String> = serde_json::from_value(container_of("merge-job.yaml").0["command"].take()).unwrap();
    desk.run(3, &merge[1..].join(" ").replace("/data/", ""));
    assert!(desk.read("triage/summary.csv").contains("good.tar.gz,healthy"));
}
