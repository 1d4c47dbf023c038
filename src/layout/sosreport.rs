//! A sosreport of one node. Of its thousands of files, only those about the node's health are read.

use std::sync::LazyLock;

use chrono::NaiveDateTime;
use regex::Regex;

use super::{Layout, Notes, Role, Root};
use crate::index::File;
use crate::logs::Origin;
use crate::time::Timestamp;

const ID: &str = "sosreport";
const HOSTNAME: &str = "sos_commands/host/hostname";
/// What it copies from the host. Static pod manifests are among that, and are not the cluster's objects.
const COPIED: [&str; 13] =
    ["boot", "dev", "etc", "home", "lib", "opt", "ostree", "proc", "root", "run", "sys", "usr", "var"];

/// `sosreport-HOST[-LABEL][-CASE]-DATE-RANDOM`, to which `sos clean` adds a word.
static FOLDER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^sosreport-(.+?)(?:-\d{6,})?-\d{4}-\d\d-\d\d-[a-z]+(?:-obfuscated)?$").expect("the tests compile it")
});

pub struct Sosreport;

impl Layout for Sosreport {
    fn role(&self, path: &[&str]) -> Option<Role> {
        match *path {
            ["sos_commands", plugin, file] => Some(of_command(plugin, file)),
            // An output that was too large is kept here, cut to its end.
            ["sos_strings", plugin, file] => Some(of_command(plugin, file.trim_end_matches(".tailed"))),
            ["sos_commands" | "sos_strings" | "sos_logs" | "sos_reports", _, ..] => Some(Role::Skip),
            [folder, below, ref rest @ ..] if folder.starts_with(ID) && FOLDER.is_match(folder) => {
                (rest.is_empty() || COPIED.contains(&below)).then_some(Role::Skip)
            }
            _ => None,
        }
    }

    fn mark(&self, path: &[&str]) -> Option<&'static str> {
        matches!(path, ["sos_commands", _, _]).then_some(ID)
    }

    fn study(&self, root: &Root<'_>, notes: &mut Notes) {
        if !notes.collectors.contains(ID) {
            return;
        }
        notes.links_are_aliases = true;
        notes.is_follow_up |= notes.collectors.len() == 1;
        notes.host = host(root.prefix, root.file(HOSTNAME).as_ref());
        let date = ["sos_commands/date/date_--utc", "sos_commands/date/date"].into_iter().find_map(|it| root.file(it));
        let date = date.and_then(|file| NaiveDateTime::parse_from_str(file.text().trim(), "%a %b %e %T UTC %Y").ok());
        let made = date.map(|date| Timestamp::from_micros(date.and_utc().timestamp_micros()));
        notes.gathered_at = notes.gathered_at.or(made);
    }
}

fn of_command(plugin: &str, file: &str) -> Role {
    match (plugin, file) {
        ("kernel", "dmesg") => Role::journal("kernel", None),
        ("host", "hostname") | ("date", "date" | "date_--utc") | ("systemd", "systemctl_list-units_--failed") => {
            Role::File
        }
        ("filesys", _) if file.starts_with("df_-al") => Role::File,
        ("logs", _) if file.starts_with("journalctl_--no-pager") => Role::journal("", None),
        _ => match file.strip_prefix("journalctl_--no-pager_--unit_") {
            Some(unit) => Role::journal(unit.split("_--").next().unwrap_or(unit).trim_end_matches(".service"), None),
            None => Role::Skip,
        },
    }
}

fn host(prefix: &str, hostname: Option<&File>) -> Option<String> {
    let stated = hostname.and_then(|file| Some(file.text().split_whitespace().next()?.to_owned()));
    stated.or_else(|| Some(FOLDER.captures(prefix.rsplit('/').nth(1)?)?[1].to_owned()))
}

/// Whether a file of the sosreport at `prefix` is one that it copied from the host. `role` passes over those, but only
/// below a folder that still has its name, which a bundle's own folder does not.
pub fn is_copy(prefix: &str, path: &str) -> bool {
    let folder = path.strip_prefix(prefix).and_then(|below| below.split_once('/'));
    folder.is_some_and(|(folder, _)| COPIED.contains(&folder))
}

/// Says whose the logs of a sosreport are. Where it has the whole journal, the parts of that would count twice.
pub fn claim_logs(logs: &mut Vec<crate::index::Log>, host: &str) {
    let is_own = |path: &str| path.contains("sos_commands/") || path.contains("sos_strings/");
    // `--since` adds to each of the names.
    let options = |path: &str| Some(path.split_once("/logs/journalctl_--no-pager")?.1.to_owned());
    let is_whole = |path: &str| options(path).is_some_and(|it| !it.contains("--boot"));
    if let Some(whole) = logs.iter().find(|log| is_whole(&log.path) && log.digest.bytes > 0) {
        // A journal that was cut to its end may not reach the boot before, which tells of a crash.
        let is_cut = whole.path.ends_with(".tailed");
        logs.retain(|log| {
            options(&log.path).is_none_or(|it| !it.contains("--boot") || is_cut && it.contains("--boot_-1"))
        });
    }
    for log in logs.iter_mut().filter(|log| is_own(&log.path)) {
        if let Origin::Journal { node, .. } = &mut log.origin {
            *node = Some(host.to_owned());
        }
    }
}

/// The host whose sosreport holds this file.
pub fn host_of(file: &File, all: &[File]) -> Option<String> {
    let prefix = file.path().strip_suffix(file.relative())?;
    host(prefix, all.iter().find(|other| other.path().strip_prefix(prefix) == Some(HOSTNAME)))
}
