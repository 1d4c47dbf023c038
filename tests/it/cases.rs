//! One customer, one report: what `batch` takes for a bundle, what it calls it, and whose its output folder is.

use std::fs;

use serde_json::{Value, json};

use crate::batch::{Desk, bytes_of, verdicts};
use crate::packing::{gzip, one_file, tar};
use crate::program::{ends_with, printed, project, sample};

fn node(name: &str) -> Vec<u8> {
    format!("apiVersion: v1\nkind: Node\nmetadata: {{name: {name}}}\n").into_bytes()
}

/// Each bundle's name, with the number of nodes in its report.
fn nodes(desk: &Desk) -> Value {
    let count = |name: &str| {
        let report: Value = serde_json::from_str(&desk.read(&format!("out/{name}/report.json"))).expect("it is JSON");
        assert!(report["clusters"][1].is_null(), "{name} has two clusters");
        (name.to_owned(), report["clusters"][0]["objects"]["Node"].as_u64().unwrap_or(0))
    };
    verdicts(&desk.summary()).as_object().into_iter().flatten().map(|(name, _)| count(name)).collect()
}

#[test]
fn what_was_sent_apart_is_reported_apart() {
    let desk = Desk::new();
    let in_gather = |root: &str, name: &str| {
        desk.put(&format!("in/{root}/cluster-scoped-resources/core/nodes/{name}.yaml"), &node(name))
    };
    in_gather("acme/must-gather.local.1/first-image", "a");
    in_gather("acme/must-gather.local.1/second-image", "b");
    desk.put("in/acme/saved.yaml", &node("c"));
    desk.put("in/globex/one.yaml", &node("d"));
    desk.put("in/globex/more/two.yaml.gz", &gzip(&node("e")));
    desk.put("in/hooli/ticket.txt", b"The console is slow since Tuesday.\n");
    in_gather("initech/quay-io-a-sha256-1", "f");
    in_gather("initech/quay-io-b-sha256-2", "g");
    desk.put("in/initech/timestamp", b"2025-04-21 12:00:00 +0000 UTC m=+0.1\n");
    desk.put("in/initech/other.tar", &tar(&one_file("n.yaml", &node("h"))));
    in_gather("2024/stark", "i");
    desk.put("in/2024/stark/other.tar", &tar(&one_file("n.yaml", &node("j"))));
    in_gather("2024/wayne", "k");
    desk.put("in/x.yaml", &node("l"));
    desk.put("in/y.yaml", &node("m"));
    desk.run(0, "batch in --out out");
    let expected = json!({
        "acme": 2, "files~acme": 1, "globex": 2, "hooli": 0, "initech": 2, "other.tar~initech": 1,
        "stark~2024": 1, "other.tar~stark~2024": 1, "wayne~2024": 1, "x.yaml": 1, "y.yaml": 1,
    });
    assert_eq!(nodes(&desk), expected);

    desk.run(0, "batch in/globex/more in/hooli --out out");
    assert_eq!(nodes(&desk), json!({"more": 1, "hooli": 0}));
    desk.put("tickets/acme.yaml", &node("a"));
    desk.put("tickets/globex.yaml", &node("b"));
    desk.run(0, "batch tickets --out out");
    assert_eq!(nodes(&desk), json!({"acme.yaml": 1, "globex.yaml": 1}));
}

#[test]
fn a_report_beside_its_bundle_is_no_second_cluster() {
    let desk = Desk::new();
    desk.put("in/mg.tgz", &bytes_of("webhook-backend-down"));
    desk.run(0, "analyze in/mg.tgz -o in/report.md -o in/report.html");
    let said = desk.run(0, "batch in --out out");
    let summary = desk.summary();
    let skipped = Vec::from_iter(summary["passed_over"].as_array().unwrap().iter().map(|it| &it["name"]));
    assert_eq!(skipped, ["report.html", "report.md"], "{said}");
    assert_eq!(summary["bundles"].as_array().unwrap().len(), 1, "{said}");
}

#[cfg(unix)]
#[test]
fn nothing_is_passed_over_in_silence_and_no_pipe_is_opened() {
    let desk = Desk::new();
    desk.put("in/a/mg.tgz", &bytes_of("healthy"));
    desk.put("in/a/mg.tgz.sha256", b"0123456789abcdef  mg.tgz\n");
    desk.put("in/shot.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0");
    desk.put("in/.upload.tgz", b"");
    fs::create_dir(desk.path("in/empty")).unwrap();
    std::os::unix::fs::symlink("a", desk.path("in/latest")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(desk.path("in/f.tar.gz")).status().unwrap().success());
    let expected = [".upload.tgz", "empty", "f.tar.gz", "files~a", "latest", "shot.png"];
    for _ in 0..2 {
        let said = desk.run(0, "batch in --out out --fail-on warning --timeout 60");
        let summary = desk.summary();
        assert_eq!(
            summary["passed_over"].as_array().unwrap().iter().map(|it| &it["name"]).collect::<Vec<_>>(),
            expected
        );
        let pages = [said, desk.read("out/summary.html"), desk.read("out/summary.md")];
        assert!(pages.iter().all(|page| page.contains("f.tar.gz") && page.contains("shot.png")), "{}", pages[0]);
    }

    desk.put("elsewhere/acme/n.yaml", &node("a"));
    desk.put("elsewhere/globex/n.yaml", &node("b"));
    std::os::unix::fs::symlink("../elsewhere", desk.path("in/linked")).unwrap();
    desk.run(3, "batch in --out out --fail-on warning");
    assert_eq!([&nodes(&desk)["acme~linked"], &nodes(&desk)["globex~linked"]], [1, 1]);
}

#[test]
fn a_bundle_keeps_its_name_when_others_are_added() {
    let archive = |nodes: &[&str]| tar(&nodes.iter().map(|name| (format!("{name}.yaml"), node(name))).collect());
    let desk = Desk::new();
    desk.put("in/b/mg.tgz", &archive(&["a"]));
    desk.put("in/c/n.yaml", &node("a"));
    desk.run(0, "batch in --out out");
    assert_eq!(nodes(&desk), json!({"mg.tgz~b": 1, "c": 1}));
    desk.put("in/a/mg.tgz", &archive(&["a", "b"]));
    desk.put("in/c/mg.tgz", &archive(&["a", "b", "c"]));
    assert!(desk.run(0, "batch in --out out").contains("2 analyzed, 2 unchanged"));
    assert_eq!(nodes(&desk), json!({"mg.tgz~a": 2, "mg.tgz~b": 1, "mg.tgz~c": 3, "c": 1}));

    fs::remove_dir_all(desk.path("out")).unwrap();
    desk.run(0, "batch in/b --out out");
    desk.run(0, "batch in/a in/b --out out");
    assert_eq!(nodes(&desk), json!({"mg.tgz": 1, "mg.tgz~a": 2}));
}

#[test]
fn an_anonymized_folder_names_no_one_and_never_holds_a_plain_report() {
    let desk = Desk::new();
    desk.put("in/acme-bank/mg.tar.gz", &bytes_of("node-lost"));
    desk.put("in/acme-bank.zip", b"");
    desk.put("in/acme-bank.txt", b"call them back");
    desk.put("in/.acme-bank", b"");
    desk.run(3, "batch in --out plain");
    let before = desk.results("plain");
    assert!(desk.run(2, "batch in --out plain --anonymize").contains("both plain and anonymized"));
    assert!(desk.results("plain") == before);

    desk.run(3, "batch in --out out --anonymize --mapping m.json");
    desk.run(2, "batch in --out out");
    desk.run(2, "batch in --out out --anonymize --mapping out/m.json");
    for entry in walkdir::WalkDir::new(desk.path("out")).into_iter().flatten() {
        let text = format!("{} {}", entry.file_name().display(), fs::read_to_string(entry.path()).unwrap_or_default());
        let leak = ["acme-bank", "lab.example.com", "worker-1", "\"lab\""].into_iter().find(|name| text.contains(name));
        assert_eq!(leak, None, "in {}", entry.path().display());
    }
    let stand_in = |path: &str| {
        let mapping: serde_json::Map<_, _> = serde_json::from_str(&desk.read("m.json")).unwrap();
        mapping
            .into_iter()
            .filter(|(_, real)| real.as_str().unwrap().ends_with(path))
            .map(|(name, _)| name)
            .collect::<Vec<_>>()
    };
    let first = stand_in("acme-bank/mg.tar.gz");
    assert_eq!(verdicts(&desk.summary())[&first[0]], "critical");

    desk.put("in/a/mg.tar.gz", &bytes_of("node-lost"));
    desk.run(3, "batch in --out out --anonymize --mapping m.json");
    assert_eq!((stand_in("acme-bank/mg.tar.gz"), stand_in("/a/mg.tar.gz").len()), (first, 1));
    // The name alone does not give the stand-in, so a guess at it cannot be confirmed.
    desk.put("in/a/mg.tar.gz", &node("a"));
    desk.run(3, "batch in --out out --anonymize --mapping m.json");
    assert_eq!(stand_in("/a/mg.tar.gz").len(), 2);
}

#[test]
fn merge_takes_no_result_of_other_content() {
    let desk = Desk::new();
    // Of one size, and alike at both ends.
    let padding = "# padding\n".repeat(8000).into_bytes();
    let put_all = |name: &str| {
        (0..6).for_each(|n| desk.put(&format!("in/{n}.yaml"), &[&padding[..], &node(name), &padding].concat()))
    };
    let run = |shard, out| printed(&mut desk.command(&format!("batch in --out {out} --shard {shard}/2")));
    put_all("old");
    let others: u64 = [0, 1].map(|shard| run(shard, "out"))[1].split(' ').next().unwrap().parse().unwrap();
    assert!((1..6).contains(&others));
    put_all("old");
    run(0, "out");
    desk.run(0, "merge out");
    put_all("new");
    run(0, "out");
    desk.run(3, "merge out");
    assert_eq!(desk.summary()["totals"]["failed"], others);

    // The shards have folders of their own, and the stale one is copied last.
    run(1, "second");
    put_all("newest");
    run(0, "first");
    for folder in ["first", "second"].map(|name| desk.path(name)) {
        for file in walkdir::WalkDir::new(&folder).into_iter().flatten().filter(|it| it.file_type().is_file()) {
            let name = file.path().strip_prefix(&folder).unwrap().display();
            desk.put(&format!("both/{name}"), &fs::read(file.path()).unwrap());
        }
    }
    assert!(ends_with(3, &mut desk.command("merge both")).0.contains(&format!("{others} failed")));
}

#[cfg(unix)]
#[test]
fn a_folder_serves_one_run_and_a_kill_names_the_bundle_at_hand() {
    let desk = Desk::new();
    desk.put("z.yaml", &node("a"));
    assert!(std::process::Command::new("mkfifo").arg(desk.path("slow")).status().unwrap().success());
    let stuck = || {
        let child = desk.command("batch slow z.yaml --out out --jobs 1").spawn().unwrap();
        // Opening a pipe waits for its reader.
        (fs::File::create(desk.path("slow")).unwrap(), child)
    };
    let (mut pipe, mut first) = stuck();
    for line in ["batch z.yaml --out out", "batch z.yaml --out out --shard 0/2", "merge out"] {
        assert!(desk.run(2, line).contains("another batch or merge"), "{line}");
    }
    first.kill().and_then(|()| first.wait()).unwrap();
    // Its worker ends with it, which closes the pipe.
    while std::io::Write::write_all(&mut pipe, b"\n").is_ok() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }

    let (_pipe, mut second) = stuck();
    second.kill().and_then(|()| second.wait()).unwrap();
    assert_eq!(verdicts(&desk.summary()), json!({"slow": "failed", "z.yaml": "inconclusive"}));
    assert!(desk.read("out/summary.csv").contains("killed while analyzing it"));
}

/// The program, started by a shell that has first run `limit`.
#[cfg(target_os = "linux")]
fn within(limit: &str, desk: &Desk, line: &str) -> std::process::Command {
    let mut shell = std::process::Command::new("sh");
    shell.arg("-c").arg(format!("{limit}; exec \"$0\" {line}")).arg(env!("CARGO_BIN_EXE_mgtriage"));
    shell.current_dir(desk.path("")).env_clear();
    shell
}

#[cfg(target_os = "linux")]
#[test]
fn a_bundle_that_runs_out_of_memory_fails_alone() {
    let desk = Desk::new();
    let item = "- {apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: n}, data: {a: b}}\n";
    let list = [gzip(b"apiVersion: v1\nkind: List\nitems:\n"), gzip(item.repeat(30_000).as_bytes()).repeat(100)];
    desk.put("in/big.yaml.gz", &list.concat());
    desk.put("in/healthy.tar.gz", &bytes_of("healthy"));
    let (_, said) = ends_with(3, &mut within("ulimit -v 400000", &desk, "batch in --out out --jobs 1"));
    assert!(said.contains("failed: big.yaml.gz") && desk.read("out/summary.md").contains("memory"), "{said}");
    assert_eq!(verdicts(&desk.summary()), json!({"big.yaml.gz": "failed", "healthy.tar.gz": "healthy"}));
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_fails_leaves_the_older_reports() {
    let desk = Desk::new();
    desk.put("mg.tgz", &bytes_of("healthy"));
    desk.run(0, "batch mg.tgz --out out");
    let before = desk.results("out");
    ends_with(2, &mut within("trap '' XFSZ; ulimit -f 16", &desk, "batch mg.tgz --out out --max-nesting 3"));
    assert!(desk.results("out") == before);
}

#[test]
fn only_our_own_files_are_replaced() {
    for (file, is_after_a_run) in
        [("summary.md", false), ("summary.md", true), ("n.yaml/report.md", false), ("n.yaml/report.md", true)]
    {
        let (desk, path) = (Desk::new(), format!("out/{file}"));
        desk.put("n.yaml", &node("a"));
        desk.put("out/notes.md", b"also mine");
        if is_after_a_run {
            desk.run(0, "batch n.yaml --out out");
        }
        desk.put(&path, b"mine");
        for _ in 0..2 {
            assert!(desk.run(2, "batch n.yaml --out out").contains("not overwritten"), "{file}");
        }
        desk.put("n.yaml", b"");
        desk.run(2, "batch n.yaml --out out");
        assert_eq!([desk.read(&path), desk.read("out/notes.md")], ["mine", "also mine"]);
    }
}

#[test]
fn a_first_version_folder_is_carried_on() {
    let unpacked = |name: &str| {
        let desk = Desk::new();
        printed(desk.command("extract").arg(project().join(format!("tests/data/formats/{name}.tar.gz"))).arg("out"));
        desk
    };
    let desk = unpacked("batch-v1");
    desk.put("in/acme/node.yaml", &node("a"));
    desk.put("in/acme/mg.tgz", &fs::read(sample("healthy")).unwrap());
    fs::remove_file(desk.path("out/node.yaml/report.md")).unwrap();
    desk.run(0, "batch in/acme/node.yaml --out out");
    assert_eq!(nodes(&desk), json!({"node.yaml": 1}));

    // It was made of in/acme/acme.tar and in/globex.tar, and has their names and its summary.
    let archive = tar(&one_file("n.yaml", &node("a")));
    let desk = unpacked("batch-v1-with-summary");
    desk.put("in/acme/acme.tar", &archive);
    desk.run(0, "batch in --out out");
    assert_eq!(nodes(&desk), json!({"acme.tar": 1}));

    let desk = unpacked("batch-v1-anonymized");
    desk.run(0, "merge out");
    desk.put("in/acme/acme.tar", &archive);
    assert!(desk.run(2, "batch in --out out --anonymize").contains("globex.tar is from an earlier"));
    desk.put("in/globex.tar", &archive);
    desk.run(0, "batch in --out out --anonymize");
    assert!(
        desk.results("out")
            .keys()
            .all(|path| ["bundle-", "summary."].iter().any(|it| path.to_str().unwrap().starts_with(it)))
    );

    let desk = unpacked("batch-v2");
    desk.run(0, "merge out");
    assert_eq!(nodes(&desk), json!({"acme.tar~acme": 1, "globex.tar": 1}));
}

#[test]
fn a_note_above_two_cases_does_not_join_them_and_no_case_is_taken_for_the_output() {
    let desk = Desk::new();
    desk.put("in/april/README.txt", b"Cases of this month.\n");
    desk.put("in/april/acme/n.yaml", &node("a"));
    desk.put("in/april/globex/n.yaml", &node("b"));
    assert!(desk.run(2, "batch in --out in/april/globex").contains("input"));
    desk.run(0, "batch in --out out");
    assert_eq!(nodes(&desk), json!({"acme~april": 1, "globex~april": 1}));
}
