//! The program with most bundled signatures switched off, for tests that do not depend on them: those of containers,
//! batches, imports, gates and a team's own signatures. Each start loads all that are on, and their number grows.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::json;
use tempfile::TempDir;

use crate::program::{self, project};

/// The folders of the signatures that stay on. They find the faults in what those tests read.
const KEPT: [&str; 8] = [
    "acm/siteconfig",
    "kubernetes/admission",
    "kubernetes/api",
    "kubernetes/network",
    "kubernetes/nodes",
    "kubernetes/pods",
    "kubernetes/workloads",
    "openshift/operators",
];

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| {
    let root = project().join("knowledge-base/signatures");
    let is_off = |entry: &walkdir::DirEntry| !KEPT.iter().any(|kept| entry.path() == root.join(kept));
    let names = walkdir::WalkDir::new(&root).into_iter().filter_entry(is_off).flatten();
    let ids = names.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".cases.yaml")?.to_owned()));
    let list = json!({"format": 1, "signatures": Vec::from_iter(ids)});
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("there is a temporary folder");
    std::fs::write(folder.path().join("disabled.yaml"), list.to_string()).expect("it can be written to");
    folder
});

/// A `--kb` replaces this folder, so a command that has one needs [`flag`] before it.
pub fn mgtriage() -> Command {
    let mut command = program::mgtriage();
    command.env("MGTRIAGE_KB", FOLDER.path());
    command
}

pub fn flag() -> [&'static Path; 2] {
    [Path::new("--kb"), FOLDER.path()]
}
