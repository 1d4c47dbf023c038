//! Damaged and hostile input ends in a gap or a clear refusal, and touches nothing outside its folder.

use std::fs;

use tar::EntryType;

use crate::containers::{Desk, files_in, json, sample, stderr};
use crate::library;
use crate::packing::{gzip, one_file, raw_member, tar, zip};

fn refusal(desk: &Desk, arguments: &[&str]) -> String {
    let output = desk.run(arguments);
    assert_eq!(output.status.code(), Some(2), "{}", stderr(&output));
    stderr(&output)
}

#[test]
fn a_cut_upload_is_never_complete() {
    let files = sample();
    let plain = tar(&files);
    let (packed, zipped) = (gzip(&plain), zip(&files));
    let cuts = [
        plain[..plain.len() - 1024].to_vec(),
        plain[..plain.len() / 1024 * 512].to_vec(),
        packed[..packed.len() - 1].to_vec(),
        packed[..packed.len() / 2].to_vec(),
        zipped[..zipped.len() / 2].to_vec(),
        [&plain[..plain.len() / 3], &vec![0; plain.len()]].concat(),
        zip(&one_file("mg.tar.gz", &packed[..packed.len() - 9])),
    ];
    for (number, bytes) in cuts.iter().enumerate() {
        let desk = Desk::with(bytes);
        assert!(matches!(desk.run(&["upload", "--fail-on", "critical"]).status.code(), Some(1 | 3)), "cut {number}");
        assert!(stderr(&desk.run(&["extract", "upload", "out"])).contains("files may be missing"), "cut {number}");
        let found = |bundle| {
            let report = library::report(desk.path().join(bundle));
            let findings = report["clusters"][0]["findings"].as_array().unwrap().iter();
            (report["bundle"]["complete"].clone(), findings.map(|it| it["id"].clone()).collect::<Vec<_>>())
        };
        let of_upload = found("upload");
        assert_eq!(of_upload.0, false, "cut {number}");
        assert_eq!(found("out"), of_upload, "cut {number}");
    }
}

#[test]
fn a_folder_from_a_cut_archive_stays_incomplete_in_part_and_when_packed_again() {
    let packed = gzip(&tar(&sample()));
    let desk = Desk::with(&packed[..packed.len() * 9 / 10]);
    assert!(desk.run(&["extract", "upload", "out"]).status.success());
    fs::write(desk.path().join("again"), zip(&files_in(&desk.path().join("out")))).unwrap();
    assert!(desk.run(&["extract", "again", "twice"]).status.success());
    for bundle in ["out/must-gather.local", "again", "twice"] {
        assert_eq!(desk.report(bundle)["bundle"]["complete"], false, "{bundle}");
    }
    assert!(String::from_utf8_lossy(&desk.run(&["batch", "out", "--out", "triage"]).stdout).contains("incomplete"));

    let stored = fs::read(crate::program::project().join("tests/data/formats/incomplete-v1.json")).unwrap();
    let desk = Desk::with_files(&[sample(), one_file("MGTRIAGE-INCOMPLETE.json", &stored)].concat());
    let bundle = desk.report(".")["bundle"].take();
    assert_eq!([&bundle["incomplete_because"][0], &bundle["gaps"][0]["path"]], ["The archive is cut short.", "a.log"]);
}

#[cfg(unix)]
#[test]
fn an_interrupted_extract_leaves_nothing_that_passes_for_whole() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let (desk, whole) = (Desk::with_files(&Vec::new()), tar(&sample()));
    let interrupt = |signal: &str| {
        let mut command = crate::program::mgtriage();
        let mut child =
            command.args(["extract", "-", "out"]).current_dir(desk.path()).stdin(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        // Far more than a pipe holds, so files have been written by the time that this returns.
        input.write_all(&whole[..whole.len() - 2048]).unwrap();
        assert!(Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", child.id())).status().unwrap().success());
        assert_eq!(child.wait().unwrap().code(), None);
        fs::read_dir(desk.path()).unwrap().count()
    };
    assert_eq!(interrupt("KILL"), 1);
    assert!(!desk.path().join("out").exists());
    assert_eq!([interrupt("INT"), interrupt("TERM")], [0, 0]);

    fs::create_dir(desk.path().join("out")).unwrap();
    interrupt("KILL");
    assert_eq!(desk.report("out")["bundle"]["complete"], false);
}

#[test]
fn the_first_bytes_of_a_tar_are_not_taken_for_a_ticket() {
    for length in [0, 100, 200, 300, 512] {
        assert!(refusal(&Desk::with(&tar(&sample())[..length]), &["analyze", "upload"]).starts_with("error: "));
    }
}

#[test]
fn a_damaged_side_archive_is_only_a_gap() {
    let side = gzip(&tar(&one_file("notes.txt", b"notes")));
    let report = Desk::with(&tar(&[sample(), one_file("side.tgz", &side[..side.len() - 4])].concat())).report("upload");
    assert_eq!(report["bundle"]["complete"], true);
    assert_eq!(report["bundle"]["gaps"][0]["path"], "side.tgz");
}

#[test]
fn a_limit_names_its_flag_and_leaves_nothing_behind() {
    let desk = Desk::with(&gzip(&tar(&sample())));
    for (flag, value) in [("--max-bytes", "64K"), ("--max-members", "20")] {
        assert!(refusal(&desk, &["analyze", "upload", flag, value]).contains(flag));
        assert!(refusal(&desk, &["extract", "upload", "out", flag, value]).contains(flag));
        assert!(!desk.path().join("out").exists());
    }
    let report = json(desk.run(&["analyze", "upload", "--format", "json", "--max-document-bytes", "4K"]));
    assert!(report["bundle"]["gaps"].to_string().contains("--max-document-bytes"));
}

#[test]
fn a_decompression_bomb_is_refused() {
    let mut header = tar::Header::new_gnu();
    header.set_path("zeros").unwrap();
    header.set_size(4 << 30);
    header.set_cksum();
    let bomb = [gzip(header.as_bytes()), gzip(&vec![0; 4 << 20]).repeat(1024)].concat();
    assert!(refusal(&Desk::with(&bomb), &["analyze", "upload"]).contains("--max-ratio"));
}

#[test]
fn an_alias_bomb_and_an_endless_line_are_gaps() {
    let mut yaml =
        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: bomb\n  namespace: x\nspec:\n  a0: &a0 [x, x]\n".to_owned();
    yaml.extend((1..60).map(|n| format!("  a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)));
    let mut files = sample();
    let root = files.iter().find_map(|(name, _)| name.split_once("namespaces/")).unwrap().0.to_owned();
    let names = ["core/pods.yaml", "pods/p/c/c/logs/current.log"].map(|name| format!("{root}namespaces/x/{name}"));
    files.extend(names.clone().into_iter().zip([yaml.into_bytes(), vec![b'a'; 3 << 20]]));
    let gaps = Desk::with(&tar(&files)).report("upload")["bundle"]["gaps"].to_string();
    assert!(names.iter().all(|name| gaps.contains(name)) && gaps.contains("alias"), "{gaps}");
}

#[test]
fn extract_stays_inside_its_folder() {
    let members = [
        raw_member(EntryType::Symlink, "link", "..", b""),
        raw_member(EntryType::Regular, "link/through", "", b"1"),
        raw_member(EntryType::Link, "hard", "../upload", b""),
        raw_member(EntryType::Regular, "../escaped", "", b"2"),
        raw_member(EntryType::Regular, r"..\escaped", "", b"3"),
        raw_member(EntryType::Regular, "/rooted", "", b"4"),
        raw_member(EntryType::Regular, "rooted", "", b"5"),
        raw_member(EntryType::Regular, "rooted/below", "", b"6"),
        raw_member(EntryType::Fifo, "\x1b[2J\npipe", "", b""),
        vec![0; 1024],
    ]
    .concat();
    let desk = Desk::with(&members);
    let output = desk.run(&["extract", "upload", "out"]);
    let expected = [one_file("out/link/through", b"1"), one_file("out/rooted", b"4"), one_file("upload", &members)];
    assert_eq!(files_in(desk.path()), expected.concat());
    assert_eq!(output.stdout, b"Unpacked 2 files into out\n");
    let warnings = stderr(&output);
    assert_eq!(warnings.lines().count(), 5, "{warnings}");
    assert!(!warnings.contains('\x1b'));
}

#[test]
fn extract_takes_an_empty_folder_but_overwrites_nothing() {
    let desk = Desk::with(&tar(&one_file("file", b"theirs")));
    fs::create_dir(desk.path().join("out")).unwrap();
    assert!(desk.run(&["extract", "upload", "out"]).status.success());
    fs::write(desk.path().join("out/file"), "mine").unwrap();
    assert!(refusal(&desk, &["extract", "upload", "out"]).contains("exists already"));
    assert_eq!(files_in(&desk.path().join("out")), one_file("file", b"mine"));
}

#[cfg(unix)]
#[test]
fn links_on_disk_are_not_followed() {
    use std::os::unix::fs::symlink;

    let (outside, desk) = (Desk::with_files(&sample()), Desk::with(&tar(&sample())));
    for folder in ["bundle", "empty"] {
        fs::create_dir(desk.path().join(folder)).unwrap();
    }
    symlink(outside.path(), desk.path().join("bundle/link")).unwrap();
    assert!(refusal(&desk, &["analyze", "bundle"]).contains("never followed"));

    symlink("empty", desk.path().join("out")).unwrap();
    assert!(refusal(&desk, &["extract", "upload", "out/"]).contains("exists already"));
}

#[test]
fn a_document_past_the_limit_is_refused_for_that_alone() {
    let pod = format!("apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n{}", "# padding\n".repeat(200));
    for upload in [pod.clone().into_bytes(), tar(&one_file("pod.yaml", pod.as_bytes()))] {
        let said = refusal(&Desk::with(&upload), &["analyze", "upload", "--max-document-bytes", "1K"]);
        assert!(
            said.contains("larger than 1024 bytes") && !said.contains("blank") && !said.contains("holds no"),
            "{said}"
        );
    }
}

#[test]
fn each_gap_says_what_kind_it_is() {
    let mut files = sample();
    let root = files.iter().find_map(|(name, _)| name.split_once("namespaces/")).unwrap().0.to_owned();
    let (log, side) = (gzip(b"a line\n"), tar(&one_file("notes.txt", b"notes")));
    files.extend([
        ("a.log.gz".to_owned(), log[..log.len() - 3].to_vec()),
        ("b.rar".to_owned(), b"Rar!\x1a\x07\x01\0".to_vec()),
        ("c.tar".to_owned(), side[..1024].to_vec()),
        ("d.tar".to_owned(), tar(&one_file("inner.tar", &side))),
        (format!("{root}namespaces/x/core/pods.yaml"), vec![b'#'; 2 << 20]),
        (format!("{root}namespaces/x/core/services.yaml"), Vec::new()),
    ]);
    let flags = ["upload", "--format", "json", "--max-nesting", "1", "--max-document-bytes", "1M", "--anonymize"];
    let report = json(Desk::with(&tar(&files)).run(&flags));
    let kinds: Vec<_> = report["bundle"]["gaps"].as_array().unwrap().iter().map(|gap| &gap["gap_kind"]).collect();
    assert_eq!(kinds, ["damaged", "not_unpacked", "not_unpacked", "past_limit", "past_limit", "damaged"]);
}
