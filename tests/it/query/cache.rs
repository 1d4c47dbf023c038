//! Selecting a bundle, and keeping its index.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use serde_json::json;

use super::{Desk, LOGS, column, gzip};
use crate::program::{ends_with, printed, sample};

#[test]
fn use_selects_and_the_cache_is_private_and_can_be_cleared() {
    let desk = Desk::small();
    printed(desk.bare("analyze").arg(&desk.bundle));
    assert!(desk.cached().is_empty());
    printed(desk.bare("use").arg(&desk.bundle));
    assert_eq!(printed(&mut desk.bare("get pods -A -o name")), "pod/web-1\n");
    assert!(printed(desk.bare("get pods -A -b").arg(Desk::listing().bundle)).contains("db-0"));
    assert_eq!(desk.json("cache list").as_array().unwrap().len(), 2);
    #[cfg(unix)]
    for path in desk.cached().into_iter().chain([desk.home.path().join("mgtriage")]) {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077, 0, "{path:?}");
    }
    desk.ask("cache clear");
    assert!(desk.cached().is_empty());
    assert!(ends_with(2, &mut desk.bare("get pods")).1.contains("mgtriage use"));
}

#[test]
fn a_stream_is_explored_but_not_kept() {
    let desk = Desk::listing();
    let input = fs::File::open(&desk.bundle).unwrap();
    assert!(printed(desk.bare("get nodes -b -").stdin(input)).contains("worker-1"));
    assert!(desk.cached().is_empty());
}

#[test]
fn the_cache_stays_within_its_size() {
    let (desk, other) = (Desk::small(), Desk::small());
    desk.ask("get nodes");
    let size = desk.cached()[0].metadata().unwrap().len();
    let within = |limit: u64, bundle: &Path| {
        printed(desk.bare("get nodes -b").arg(bundle).env("MGTRIAGE_CACHE_SIZE", limit.to_string()));
        column(&desk.json("cache list"), "bundle")
    };
    let kept = [json!(other.bundle.canonicalize().unwrap())];
    assert_eq!(within(size * 3 / 2, &other.bundle), kept);
    assert_eq!(within(size / 2, &desk.bundle), kept);
}

#[test]
fn a_stale_or_damaged_index_is_rebuilt() {
    let desk = Desk::small();
    desk.ask("logs web-1");
    let log: String = (0..12_000).map(|number| format!("2025-04-21T11:00:00Z line {number}\n")).collect();
    desk.put(&format!("{LOGS}/current.log"), &log);
    assert!(desk.ask("logs web-1") == log);
    let (index, pod) = (desk.cached().remove(0), desk.ask("get pod web-1 -o yaml"));
    let whole = fs::read(&index).unwrap();
    let near_the_end = (1..5).map(|step| whole.len() - step * 250);
    for at in near_the_end.chain([0, whole.len() / 2]) {
        let mut damaged = whole.clone();
        damaged[at] ^= 0xff;
        fs::write(&index, damaged).unwrap();
        assert!(desk.ask("get pod web-1 -o yaml") == pod, "byte {at}");
        // An answer that has begun stops at the damage, and the next one is whole.
        let first = desk.command("logs web-1").output().unwrap();
        let is_told = String::from_utf8_lossy(&first.stderr).contains("run the command again");
        assert!(log.as_bytes().starts_with(&first.stdout), "byte {at}");
        assert_eq!((first.status.success(), is_told), (first.stdout.len() == log.len(), !first.status.success()));
        assert!(desk.ask("logs web-1") == log, "byte {at}");
    }
    fs::write(&index, &whole[..whole.len() / 2]).unwrap();
    assert!(desk.ask("logs web-1") == log);
}

#[test]
fn commands_that_race_all_get_their_answer() {
    let desk = Desk::small();
    let racers =
        [(); 4].map(|()| desk.command("get pods -A -o name").stdout(Stdio::piped()).stderr(Stdio::null()).spawn());
    for racer in racers {
        assert_eq!(racer.unwrap().wait_with_output().unwrap().stdout, b"pod/web-1\n");
    }
    assert_eq!(desk.cached().len(), 1);
}

#[test]
fn a_flag_picks_one_of_several_clusters() {
    let mut desk = Desk::small();
    desk.bundle = desk.home.path().join("both");
    for name in ["east", "west"] {
        let config = |kind, object, spec| json!({"apiVersion": "config.openshift.io/v1", "kind": kind, "metadata": {"name": object, "uid": name}, "spec": spec, "status": {"infrastructureName": name}});
        let folder = format!("{name}/cluster-scoped-resources/config.openshift.io");
        desk.put(
            &format!("{folder}/clusterversions/version.yaml"),
            config("ClusterVersion", "version", json!({"clusterID": name})).to_string(),
        );
        desk.put(
            &format!("{folder}/infrastructures/cluster.yaml"),
            config("Infrastructure", "cluster", json!({})).to_string(),
        );
    }
    let question = "get clusterversion version -o jsonpath={.spec.clusterID}";
    assert!(desk.remark(0, question).contains("--cluster"));
    assert_eq!(["west", "1"].map(|pick| desk.ask(&format!("{question} --cluster {pick}"))), ["west", "east"]);
    assert!(desk.remark(2, &format!("{question} --cluster north")).contains("east, west"));
}

#[cfg(unix)]
#[test]
fn a_change_behind_a_link_to_signatures_is_noticed() {
    use std::os::unix::fs::symlink;
    let desk = Desk::small();
    let at = |name: &str| desk.home.path().join(name);
    let valid = include_str!("../../../knowledge-base/measures.yaml");
    ["old", "new"].into_iter().for_each(|folder| fs::create_dir(at(folder)).unwrap());
    fs::write(at("target.yaml"), valid).unwrap();
    fs::write(at("new/broken.yaml"), "[").unwrap();
    symlink(at("target.yaml"), at("old/measures.yaml")).and_then(|()| symlink(at("old"), at("kb"))).unwrap();
    let select = || printed(desk.bare("use").arg(&desk.bundle).arg("--kb").arg(at("kb")));
    let complaint = || ends_with(2, &mut desk.bare("get nodes")).1;

    select();
    fs::write(at("target.yaml"), "[[[").unwrap();
    assert!(complaint().contains("measures.yaml"));

    fs::write(at("target.yaml"), valid).unwrap();
    select();
    fs::remove_file(at("kb")).and_then(|()| symlink(at("new"), at("kb"))).unwrap();
    assert!(complaint().contains("broken.yaml"));
}

#[test]
fn a_part_that_arrives_late_is_noticed() {
    let mut desk = Desk::small();
    let whole = fs::read(Desk::listing().bundle).unwrap();
    let (first, second) = whole.split_at(whole.len() - 2000);
    desk.put("a.tgz.001", first);
    let folder = desk.bundle.clone();
    desk.bundle.push("a.tgz.001");
    assert!(desk.remark(0, "events").contains("incomplete"));
    fs::write(folder.join("a.tgz.002"), second).unwrap();
    assert!(!desk.remark(0, "events").contains("incomplete"));
}

#[test]
fn the_limits_given_to_use_outlast_the_index() {
    let desk = Desk::small();
    let select = |flags| printed(desk.bare(&format!("use {flags}")).arg(&desk.bundle));
    select("--max-members 40");
    printed(&mut desk.bare("use"));
    (0..40).for_each(|number| desk.put(&format!("{LOGS}/rotated/{number}.log.20250421-100000.gz"), gzip("a\n")));
    for mut command in [desk.bare("get nodes"), desk.command("get nodes")] {
        let complaint = ends_with(2, &mut command).1;
        assert!(complaint.contains("--max-members (a flag of `mgtriage use BUNDLE`)"), "{complaint}");
    }

    select("--max-document-bytes 10");
    assert_eq!(desk.ask("get nodes -o name"), "");
    select("");
    assert_eq!(desk.ask("get nodes -o name"), "node/one\nnode/two\n");
}

#[test]
fn a_killed_build_leaves_nothing_in_the_cache() {
    let desk = Desk::small();
    let mut child = desk.bare("get nodes -b -").stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the index is being written by the time that this returns.
    std::io::Write::write_all(child.stdin.as_mut().unwrap(), "a line\n".repeat(1 << 18).as_bytes()).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(desk.cached().is_empty());

    fs::write(desk.home.path().join("mgtriage/.tmp1234.partial"), "half of an index").unwrap();
    desk.ask("get nodes");
    assert_eq!(desk.cached().len(), 1);
}

#[test]
fn an_index_goes_with_its_bundle() {
    let desk = Desk::small();
    desk.ask("get nodes");
    assert_eq!(desk.cached().len(), 1);
    fs::remove_dir_all(&desk.bundle).unwrap();
    assert_eq!(desk.json("cache list"), json!([]));
    assert!(desk.cached().is_empty());
}

#[cfg(unix)]
#[test]
fn a_bundle_that_another_shell_selected_is_named() {
    let desk = Desk::small();
    printed(desk.bare("use").arg(&desk.bundle));
    assert!(!ends_with(0, &mut desk.bare("get nodes")).1.contains("another shell"));
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "\"$0\" use \"$1\"; true", env!("CARGO_BIN_EXE_mgtriage")]).arg(Desk::listing().bundle);
    printed(shell.env("XDG_CACHE_HOME", desk.home.path()));
    assert!(
        ends_with(0, &mut desk.bare("get nodes")).1.contains("listing.tar.gz, which was selected in another shell")
    );
}

/// What the command prints for the desk's bundle, which is its last argument.
fn on_bundle(desk: &Desk, line: &str) -> String {
    printed(desk.bare(line).arg(&desk.bundle))
}

#[test]
fn an_analysis_is_the_same_from_the_bundle_and_from_its_index() {
    let odd = Desk::small();
    let pod = |name: &str, managed: &str| {
        format!(
            "apiVersion: v1\nkind: Pod\nmetadata:\n  managedFields:\n  - {managed}\n  name: {name}\n  namespace: shop\n"
        )
    };
    odd.put("namespaces/shop/pods/odd/odd.yaml", pod("odd", "manager: [a"));
    let audit = gzip(&"{\"stage\":\"ResponseComplete\",\"verb\":\"get\"}\n".repeat(50));
    odd.put("audit_logs/kube-apiserver/one-audit.log.gz", &audit);
    odd.put("audit_logs/kube-apiserver/two-audit.log.gz", &audit[..audit.len() - 4]);
    for desk in [odd, Desk::at(sample("node-lost"))] {
        let answers = || ["analyze -f json", "kb explain pod-crash-looping"].map(|line| on_bundle(&desk, line));
        let read = answers();
        assert!(!desk.home.path().join("mgtriage").exists());
        on_bundle(&desk, "use");
        assert!(answers() == read, "{:?}", desk.bundle);
    }
}

#[test]
fn damage_to_an_index_never_shows_in_an_analysis() {
    let desk = Desk::small();
    let read = on_bundle(&desk, "analyze -f json");
    desk.ask("get nodes");
    let index = desk.cached().remove(0);
    let whole = fs::read(&index).unwrap();
    for at in (1..6).map(|step| whole.len() * step / 7) {
        let mut damaged = whole.clone();
        damaged[at] ^= 0xff;
        fs::write(&index, damaged).unwrap();
        assert!(on_bundle(&desk, "analyze -f json") == read, "byte {at}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_analysis_opens_an_indexed_bundle_only_if_something_has_changed() {
    use std::mem::MaybeUninit;

    use rustix::fs::inotify;
    let desk = Desk::small();
    let log = desk.bundle.join(LOGS).join("current.log");
    let opens = |line: &str| {
        let watcher = inotify::init(inotify::CreateFlags::NONBLOCK | inotify::CreateFlags::CLOEXEC).unwrap();
        inotify::add_watch(&watcher, &log, inotify::WatchFlags::OPEN).unwrap();
        printed(desk.bare(line).arg(&desk.bundle).current_dir(desk.home.path()));
        inotify::Reader::new(watcher, &mut [MaybeUninit::uninit(); 1024]).next().is_ok()
    };
    for (folder, file, text) in [
        ("same", "functions.yaml", "format: 1\nfunctions: {'ours(self)': 'true'}\n"),
        ("more", "measures.yaml", "format: 1\nmeasures: {ours: {log: our own words}}\n"),
    ] {
        desk.put(&format!("../{folder}/{file}"), text);
    }
    assert!(opens("use"));
    assert!(!opens("analyze") && !opens("kb explain pod-crash-looping") && !opens("analyze --kb same"));
    assert!(opens("analyze --kb more") && opens("analyze --max-members 99"));
    desk.put("namespaces/shop/late.txt", "more");
    assert!(opens("analyze"));
}
