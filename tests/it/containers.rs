//! Whatever the packing, member order or number of threads, a bundle gives the report of its plain folder.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::packing::{Files, every_container, gzip, one_file, tar, write_folder, zip};
use crate::{lean, library, program};

/// The files of a sample that has findings, sorted by name.
pub fn sample() -> Files {
    let file = fs::File::open(program::sample("siteconfig-selector")).unwrap();
    let mut files = Files::new();
    for entry in tar::Archive::new(flate2::read::GzDecoder::new(file)).entries().unwrap() {
        let (mut entry, mut content) = (entry.unwrap(), Vec::new());
        if entry.header().entry_type().is_file() {
            entry.read_to_end(&mut content).unwrap();
            files.push((entry.path().unwrap().to_str().unwrap().trim_start_matches("./").to_owned(), content));
        }
    }
    files.sort();
    files
}

/// The program, in a folder that has `upload` as a file of that name.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn with(upload: &[u8]) -> Self {
        Self::with_files(&one_file("upload", upload))
    }

    pub fn with_files(files: &Files) -> Self {
        let folder = tempfile::tempdir().unwrap();
        write_folder(folder.path(), files);
        Self(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    pub fn report(&self, bundle: &str) -> Value {
        json(self.run(&["analyze", bundle, "--format", "json"]))
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = lean::mgtriage();
        command.args(arguments).current_dir(self.path());
        command
    }
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

pub fn json(output: Output) -> Value {
    assert_eq!(output.status.code(), Some(0), "{}", stderr(&output));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Everything below `root`, sorted by name.
pub fn files_in(root: &Path) -> Files {
    let (mut files, mut pending) = (Files::new(), vec![root.to_owned()]);
    while let Some(path) = pending.pop() {
        assert!(!path.is_symlink(), "{} is a link", path.display());
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let name = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
            files.push((name, fs::read(path).unwrap()));
        }
    }
    files.sort();
    files
}

fn unnamed(mut report: Value) -> Value {
    report["bundle"]["name"].take();
    report
}

fn report_of_folder(files: &Files) -> Value {
    let report = unnamed(Desk::with_files(files).report("."));
    assert!(report["bundle"]["complete"] == true && report["clusters"][0]["findings"][0].is_object());
    report
}

#[test]
fn every_container_gives_the_report_and_the_files_of_the_folder() {
    let files = sample();
    let expected = report_of_folder(&files);
    for (container, bytes) in every_container(&files) {
        let desk = Desk::with(&bytes);
        assert_eq!(unnamed(desk.report("upload")), expected, "{container}");
        assert!(desk.run(&["extract", "upload", "out"]).status.success(), "{container}");
        assert!(files_in(&desk.path().join("out")) == files, "{container}");
    }
}

#[test]
fn standard_input_is_read_even_where_the_format_needs_seeking() {
    let files = sample();
    let expected = report_of_folder(&files);
    for bytes in [gzip(&tar(&files)), zip(&files)] {
        let desk = Desk::with(b"");
        let mut command = desk.command(&["analyze", "-", "--format", "json"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(&bytes).unwrap();
        assert_eq!(unnamed(json(child.wait_with_output().unwrap())), expected);
    }
}

#[test]
fn the_first_part_stands_for_a_split_archive() {
    let files = sample();
    let bytes = gzip(&tar(&files));
    let parts = bytes.chunks(bytes.len() / 3 + 1).enumerate().map(|(n, part)| (format!("mg.part00{n}"), part.to_vec()));
    assert_eq!(unnamed(Desk::with_files(&parts.collect()).report("mg.part000")), report_of_folder(&files));
}

#[test]
fn a_wrapper_and_its_litter_change_only_the_paths() {
    let files = sample();
    let litter = files.iter().map(|(name, _)| (format!("__MACOSX/{name}"), b"\0\x05\x16\x07".to_vec()));
    let inner = gzip(&tar(&files.iter().cloned().chain(litter).collect()));
    let desk = Desk::with(&zip(&one_file("mg.tgz", &inner)));
    let report = desk.report("upload");
    let findings = report["clusters"][0]["findings"].to_string();
    assert_eq!(findings.replace("mg.tgz!/", ""), report_of_folder(&files)["clusters"][0]["findings"].to_string());

    assert!(desk.run(&["extract", "upload", "out"]).status.success());
    assert_eq!(unnamed(desk.report("out")), unnamed(report));
}

proptest! {
    #![proptest_config(Config { cases: 4, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn member_order_and_threads_do_not_change_the_report(files in Just(sample()).prop_shuffle(), threads in 2..9u8) {
        let (folder, archive) = (Desk::with_files(&files), Desk::with(&tar(&files)));
        let expected = unnamed(library::report(folder.path()));
        prop_assert!(expected["bundle"]["complete"] == true && expected["clusters"][0]["findings"][0].is_object());
        for (desk, bundle, threads) in [(&archive, "upload", 1), (&archive, "upload", threads), (&folder, ".", 1), (&folder, ".", threads)] {
            let mut command = desk.command(&["analyze", bundle, "--format", "json"]);
            // Any signature could depend on the order, so all are on.
            let report = json(command.env_remove("MGTRIAGE_KB").env("RAYON_NUM_THREADS", threads.to_string()).output().unwrap());
            prop_assert!(unnamed(report) == expected, "{} on {} threads", bundle, threads);
        }
    }
}

#[test]
fn numbered_downloads_are_not_parts_of_one_tar() {
    let folder = tempfile::tempdir().unwrap();
    for number in ["1", "2"] {
        let pod = format!("apiVersion: v1\nkind: Pod\nmetadata:\n  name: pod-{number}\n");
        let tar = tar(&one_file(&format!("pod-{number}.yaml"), pod.as_bytes()));
        fs::write(folder.path().join(format!("mg.tar.{number}")), tar).unwrap();
    }
    assert_eq!(crate::program::report(folder.path().join("mg.tar.1"))["clusters"][0]["objects"]["Pod"], 1);

    let pod = b"apiVersion: v1\nkind: Pod\nmetadata:\n  name: cart\n";
    let whole = tar(&[one_file("zeros", &[0; 2048]), one_file("cart.yaml", pod)].concat());
    let (first, second) = whole.split_at(512 + 2048);
    fs::write(folder.path().join("split.tar.00"), first).unwrap();
    fs::write(folder.path().join("split.tar.01"), second).unwrap();
    assert_eq!(crate::program::report(folder.path().join("split.tar.00"))["clusters"][0]["objects"]["Pod"], 1);
}
