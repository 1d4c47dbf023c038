//! What a gather says of its own work: when it ran, what it was refused, and whether it finished.

use std::sync::LazyLock;

use chrono::DateTime;
use regex::Regex;

use super::root::FailedRequest;
use super::{Notes, Root};
use crate::index::File;
use crate::tables::Collector;
use crate::text::shorten;
use crate::time::Timestamp;

pub(super) fn study(root: &Root<'_>, notes: &mut Notes) {
    if let Some(version) = root.file("version") {
        notes.collectors.extend(collector_named_in(&version.text(), &root.tables.collectors));
    }
    // With --node-selector, a folder for each node lies between the client's files and the roots.
    let outer = |name| (1..=2).filter(|_| !root.nested).find_map(|levels| root.file_above(levels, name));
    let (inner_times, outer_times) = (times(root.file("timestamp")), times(outer("timestamp")));
    notes.gathered_at = inner_times.iter().max().or(outer_times.iter().max()).copied();
    notes.ran = stretch(&inner_times, &outer_times);
    // Each run writes one line as it starts and one as it returns. A lone inner line is what people write by hand.
    if (inner_times.len() > 1 && inner_times.len() % 2 == 1) || outer_times.len() % 2 == 1 {
        notes.failures.push("The timestamp file shows a run of the gather that never ended.".into());
    }
    if is_fallback(root) {
        notes.collectors.insert("failed-gather".into());
        notes.failures.push("The gather failed, and oc fell back to inspecting the cluster operators.".into());
    }
    if root.file("watermark.txt").or_else(|| outer("watermark.txt")).is_some() {
        notes.collectors.insert("cleaned".into());
    }
    let (own_log, client_log) = (root.file("gather.logs"), outer("must-gather.logs"));
    if let Some(log) = &client_log {
        read_client_log(&log.text(), notes);
    }
    if own_log.as_ref().is_some_and(|log| log.text().contains("unable to retrieve served resources")) {
        notes.doubt = Some("gather.logs shows that API discovery failed during the gather");
    }
    // The client's log mixes those of all images, so a root's own log speaks for it where there is one.
    let is_killed = |log: &File| log.text().contains("Disk usage exceeds the volume percentage");
    let is_killed_here = own_log.as_ref().is_some_and(is_killed);
    let is_other_killed = || root.files_beside("gather.logs").any(|log| is_killed(&log));
    if is_killed_here || (client_log.as_ref().is_some_and(is_killed) && !is_other_killed()) {
        notes.ran_out_of_space = true;
        notes.failures.push("The gather was killed when it had used its share of the node's disk space.".into());
    }
    for log in own_log.iter().chain(&client_log) {
        read_skipped(log, notes);
        read_refusals(log, notes);
    }
}

/// The requests that the API server forbade, whichever command made them.
pub(super) fn read_refusals(log: &File, notes: &mut Notes) {
    static REFUSAL: LazyLock<Regex> = LazyLock::new(|| {
        let place = r#"(?: "([a-z0-9./-]+)" in API group "[a-z0-9.-]*"(?: in the namespace "([a-z0-9-]+)")?)?"#;
        Regex::new(&format!(
            r#"([a-z0-9.-]+)(?: "[^"]*")? is forbidden: User "[^"]*" cannot (?:list|get) resource{place}"#
        ))
        .expect("a test reads a refusal")
    });
    let text = log.text();
    if !text.contains(" is forbidden: ") {
        return;
    }
    for found in REFUSAL.captures_iter(&text) {
        // Of `pods/log`, the pods themselves were not refused.
        let resource = found.get(2).map(|it| it.as_str()).filter(|it| it.contains('/')).unwrap_or(&found[1]).to_owned();
        let namespace = found.get(3).map_or("", |it| it.as_str()).to_owned();
        notes.failed_requests.push(FailedRequest { resource, namespace, is_forbidden: true, path: log.path().into() });
    }
}

fn read_skipped(log: &File, notes: &mut Notes) {
    let text = log.text();
    for complaint in text.lines().flat_map(|line| line.split("skipping gathering ").skip(1)) {
        let Some((request, error)) = complaint.split_once(" due to error:") else { continue };
        let only_wraps_others = !error.contains(char::is_alphabetic);
        // A refusal is read apart, with its namespace.
        let is_no_loss = ["not found", "doesn't have a resource type", " is forbidden: User "];
        if !(only_wraps_others || is_no_loss.iter().any(|words| error.contains(words))) {
            let (resource, path) = (request.split('/').next().unwrap_or(request).to_owned(), log.path().to_owned());
            notes.failed_requests.push(FailedRequest { resource, namespace: String::new(), is_forbidden: false, path });
        }
    }
}

fn read_client_log(text: &str, notes: &mut Notes) {
    for complaint in ["gather never finished", "gather output not downloaded"] {
        if text.contains(complaint) {
            notes.failures.push(format!("must-gather.logs says \"{complaint}\"."));
        }
    }
    for (_, why) in text.lines().filter_map(|line| line.split_once("gather did not start: ")) {
        let image = why.split_once("image \"").and_then(|(_, rest)| rest.split_once('"')).map(|(image, _)| image);
        notes.remarks.push(match image {
            Some(image) => format!("The gather of the image {} did not start.", shorten(image, 200)),
            None => format!("One image's gather did not start: {}.", shorten(why.trim_end_matches('.'), 200)),
        });
    }
}

fn collector_named_in(version_file: &str, collectors: &[Collector]) -> Option<String> {
    let name = version_file.lines().next()?.trim();
    let known = collectors.iter().find(|collector| collector.version_file.as_deref() == Some(name));
    known.map(|collector| collector.id.as_str()).or((!name.is_empty()).then_some(Collector::PRODUCT)).map(str::to_owned)
}

/// When the run began and ended that a `timestamp` file records. `oc` writes one whatever the image is.
pub fn client_run(file: File) -> Option<(Timestamp, Timestamp)> {
    stretch(&[], &times(Some(file)))
}

/// The lines of a `timestamp` file, in Go's default form: `2021-08-03 12:11:56.9 +0200 CEST m=+1.6`.
fn times(file: Option<File>) -> Vec<Timestamp> {
    let time = |line: &str| {
        let moment = DateTime::parse_and_remainder(line, "%Y-%m-%d %H:%M:%S%.f %z").ok();
        moment.map(|(moment, _)| Timestamp::from_micros(moment.timestamp_micros())).or(Timestamp::parse(line.trim()))
    };
    file.map(|file| file.text().lines().filter_map(time).collect()).unwrap_or_default()
}

/// The client's clock may differ from the gather's own, but it tells how long the whole took.
fn stretch(inner: &[Timestamp], outer: &[Timestamp]) -> Option<(Timestamp, Timestamp)> {
    let ends = |times: &[Timestamp]| times.iter().min().copied().zip(times.iter().max().copied());
    let (start, end) = ends(inner).or(ends(outer))?;
    Some((start, ends(outer).map_or(end, |(first, last)| end.max(start.plus(last.since(first))))))
}

/// An inspection that lies where the image's output should.
fn is_fallback(root: &Root<'_>) -> bool {
    let mut folders = root.folders();
    !root.nested
        && folders.next().is_some_and(|name| name.starts_with("inspect.local."))
        && (folders.next().is_some_and(|name| name.starts_with("must-gather.local."))
            || ["timestamp", "must-gather.logs"].iter().any(|name| root.file_above(1, name).is_some()))
}
