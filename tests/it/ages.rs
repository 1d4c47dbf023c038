//! Time does not change the answer: each broken bundle at every age, and every bundle under a wrong clock.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::io::Read;
use std::path::PathBuf;
use std::sync::LazyLock;

use chrono::{NaiveDateTime, TimeDelta};
use mgtriage::model::{ClusterReport, Finding, Severity, Verdict};
use rayon::prelude::*;
use regex::bytes::{Captures, Regex};

use crate::library;
use crate::packing::Files;
use crate::program::project;

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const SOUND: [&str; 4] = ["healthy", "healed", "rollout-under-way", "update-in-progress"];
/// A deletion or a drain that is a few minutes old is normal operation.
const MAY_BE_YOUNG: [&str; 3] = ["finalizer-holds-namespace", "leftover-webhook", "budget-blocks-update"];

static MOMENT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"([0-9-]{10})([T ])([0-9]{2}:[0-9:]{5})").unwrap());

/// The project's own bundles, each with its name and its report.
static BUNDLES: LazyLock<Vec<(String, Files, ClusterReport)>> = LazyLock::new(|| {
    let entries = ["samples", "tests/data/faults"].map(|folder| project().join(folder).read_dir().unwrap());
    let named = |path: PathBuf| Some((path.file_name()?.to_str()?.strip_suffix(".tar.gz")?.to_owned(), unpack(path)));
    let bundles = entries.into_iter().flatten().filter_map(|entry| named(entry.unwrap().path()));
    bundles.map(|(name, files)| (name, files.clone(), diagnose(files))).collect()
});

pub fn unpack(path: PathBuf) -> Files {
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(std::fs::File::open(path).unwrap()));
    let members = archive.entries().unwrap().map(Result::unwrap).filter(|it| it.header().entry_type().is_file());
    let read = |mut member: tar::Entry<'_, _>| {
        let mut content = Vec::new();
        member.read_to_end(&mut content).unwrap();
        (member.path().unwrap().to_str().unwrap().to_owned(), content)
    };
    members.map(read).collect()
}

pub fn diagnose(files: Files) -> ClusterReport {
    library::analysis_of(files).clusters.remove(0)
}

/// Rewrites each time in the files that `is_chosen`.
fn retimed(files: &Files, is_chosen: fn(&str) -> bool, change: impl Fn(NaiveDateTime) -> NaiveDateTime) -> Files {
    let rewrite = |found: &Captures<'_>| {
        let [day, joint, time] = [1, 2, 3].map(|group| str::from_utf8(&found[group]).unwrap());
        let Ok(moment) = format!("{day}T{time}").parse() else { return found[0].to_vec() };
        change(moment).format(&format!("%Y-%m-%d{joint}%H:%M:%S")).to_string().into_bytes()
    };
    let file = |(path, content): &(String, Vec<u8>)| match is_chosen(path) && !path.ends_with(".gz") {
        true => (path.clone(), MOMENT.replace_all(content, rewrite).into_owned()),
        false => (path.clone(), content.clone()),
    };
    files.iter().map(file).collect()
}

fn is_clock(path: &str) -> bool {
    path.ends_with("/timestamp")
}

fn with_clock_moved(files: &Files, hours: i64) -> Files {
    retimed(files, is_clock, |time| time + TimeDelta::hours(hours))
}

/// The same bundle, had its latest fault been `wanted` seconds old. What recurs up to the gather still does.
fn aged(files: &Files, report: &ClusterReport, wanted: i64) -> Files {
    let now: NaiveDateTime = report.gathered_at.unwrap().to_string().trim_end_matches('Z').parse().unwrap();
    let ages = roots(report).filter_map(|root| root.age_seconds);
    let actual = ages.min().map_or(30 * MINUTE, |age| age as i64);
    let change = |time: NaiveDateTime| {
        let age = match (now - time).num_seconds() {
            age if wanted < actual && (0..6 * HOUR).contains(&age) => age * wanted / actual,
            age if wanted > actual && age > actual / 2 => age + wanted - actual,
            age => age,
        };
        now - TimeDelta::seconds(age)
    };
    retimed(files, |_| true, change)
}

fn roots(report: &ClusterReport) -> impl Iterator<Item = &Finding> {
    report.findings.iter().filter(|finding| finding.caused_by.is_none() && finding.severity > Severity::Info)
}

/// The object that each root blames.
fn blamed(report: &ClusterReport) -> Vec<String> {
    let mut objects: Vec<_> = roots(report).map(|root| root.subjects[0].to_string()).collect();
    objects.sort();
    objects
}

#[test]
fn a_fault_has_the_same_root_at_every_age() {
    let broken: Vec<_> = BUNDLES.iter().filter(|(name, ..)| !SOUND.contains(&&**name)).collect();
    assert!(broken.len() >= 20);
    broken.into_par_iter().for_each(|(name, files, original)| {
        assert!(original.verdict >= Verdict::Warning, "{name}");
        for age in [MINUTE, 12 * MINUTE, 3 * HOUR, 24 * HOUR] {
            let found = blamed(&diagnose(aged(files, original, age)));
            let is_exempt = age < 10 * MINUTE && MAY_BE_YOUNG.contains(&&**name);
            assert!(found == blamed(original) || is_exempt, "{name} at {} minutes: {found:?}", age / MINUTE);
        }
    });
}

#[test]
fn a_wrong_clock_changes_no_root_and_no_verdict() {
    BUNDLES.par_iter().for_each(|(name, files, original)| {
        assert_eq!(original.verdict == Verdict::Healthy, SOUND.contains(&&**name), "{name}");
        for hours in [-5, -1, 3] {
            let moved = diagnose(with_clock_moved(files, hours));
            assert_eq!(
                (moved.verdict, blamed(&moved)),
                (original.verdict, blamed(original)),
                "{name} by {hours} hours"
            );
            let is_noted = moved.notes.iter().any(|note| note.starts_with("The clocks disagree"));
            assert!(is_noted || hours > 0, "{name} by {hours} hours: no note");
        }
    });
}

#[test]
fn a_gather_that_took_an_hour_ages_nothing() {
    for (name, files, _) in BUNDLES.iter().filter(|(name, ..)| SOUND.contains(&&**name)) {
        let mut files = files.clone();
        let late = with_clock_moved(&files, 1);
        for ((_, own), (_, late)) in files.iter_mut().zip(late).filter(|((path, _), _)| is_clock(path)) {
            let (own_text, late) = (String::from_utf8_lossy(own).into_owned(), String::from_utf8(late).unwrap());
            *own = format!("{}\n{}\n", own_text.lines().next().unwrap(), late.lines().last().unwrap()).into();
        }
        assert_eq!(diagnose(files).verdict, Verdict::Healthy, "{name}");
    }
}
