//! Runs the built program.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

/// The program, free of the settings of whoever runs the tests.
pub fn mgtriage() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mgtriage"));
    command.env_remove("MGTRIAGE_KB").env_remove("MGTRIAGE_BUNDLE").env_remove("COLUMNS").env("NO_COLOR", "1");
    command
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn sample(name: &str) -> PathBuf {
    project().join(format!("samples/{name}.tar.gz"))
}

/// What the command printed, once it has ended with `code`.
#[track_caller]
pub fn ends_with(code: i32, command: &mut Command) -> (String, String) {
    let Output { status, stdout, stderr } = command.output().expect("the program starts");
    let (stdout, stderr) = (String::from_utf8_lossy(&stdout), String::from_utf8_lossy(&stderr));
    assert_eq!(status.code(), Some(code), "{command:?}\n{stdout}\n{stderr}");
    (stdout.into_owned(), stderr.into_owned())
}

#[track_caller]
pub fn printed(command: &mut Command) -> String {
    ends_with(0, command).0
}

pub const FORMATS: [&str; 8] = ["text", "json", "markdown", "html", "jira", "plain", "sarif", "junit"];

/// Each of these formats with its report, all from one run.
#[track_caller]
pub fn in_formats<'f>(formats: &[&'f str], command: &mut Command) -> Vec<(&'f str, String)> {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let file = |format| folder.path().join("report").with_extension(format);
    printed(command.args(formats.iter().flat_map(|format| ["-o".into(), file(format)])));
    formats.iter().map(|format| (*format, std::fs::read_to_string(file(format)).expect("it was written"))).collect()
}

/// The JSON report on a bundle.
#[track_caller]
pub fn report(bundle: impl AsRef<Path>) -> Value {
    let text = printed(mgtriage().arg("analyze").arg(bundle.as_ref()).args(["--format", "json"]));
    serde_json::from_str(&text).expect("the report is JSON")
}

/// The JSON report on a file of this name and content.
#[track_caller]
pub fn report_on(name: &str, content: &[u8]) -> Value {
    report(folder_with(name, content).path().join(name))
}

pub fn folder_with(name: &str, content: &[u8]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    std::fs::write(folder.path().join(name), content).expect("it can be written to");
    folder
}

/// Checks a generated file that is kept in the project, or rewrites it if `UPDATE` is set.
#[track_caller]
pub fn assert_current(path: &str, generated: &str) {
    let file = project().join(path);
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&file, generated).expect("the project can be written to");
    }
    let is_current = std::fs::read_to_string(file).is_ok_and(|kept| kept == generated);
    assert!(is_current, "{path} is out of date; run `UPDATE=1 cargo test`");
}
