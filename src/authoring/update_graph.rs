//! Turns a clone of openshift/cincinnati-graph-data into the table that `preflight` reads. It takes facts only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::kb::{Edges, Graph, Risk, Stream};
use crate::text::fingerprint;
use crate::time::{SECOND, Timestamp};
use crate::version::Version;

const BLOCKED: &str = "blocked-edges";
/// A release can be reached from one that is published with it, which may enter the channel some days later.
const WEEK: i64 = 7 * 24 * 3600;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Blocked {
    to: String,
    from: String,
    name: Option<String>,
    url: Option<String>,
    #[serde(default)]
    matching_rules: Vec<Rule>,
}

#[derive(Deserialize)]
struct Rule {
    #[serde(rename = "type")]
    kind: String,
    promql: Option<Query>,
}

#[derive(Deserialize)]
struct Query {
    promql: String,
}

#[derive(Deserialize)]
struct Channel {
    versions: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Suggestions {
    default: Bounds,
}

#[derive(Deserialize)]
struct Bounds {
    minor_min: String,
}

/// The targets of each `from` and its rules.
type Targets = BTreeMap<(String, Vec<String>), Vec<String>>;

pub fn is_clone(folder: &Path) -> bool {
    folder.join(BLOCKED).is_dir()
}

pub fn read(clone: &Path) -> Result<Graph> {
    let (mut removed, mut risks) = (Targets::new(), BTreeMap::<String, (Option<String>, Targets)>::new());
    let files = yaml_files(&clone.join(BLOCKED));
    ensure!(!files.is_empty(), "{} holds no file in {BLOCKED}/", clone.display());
    for path in &files {
        let Blocked { to, from, name, url, matching_rules } = parse(path)?;
        regex_syntax::parse(&from).with_context(|| format!("`from` in {} is no regex", path.display()))?;
        // The update service drops an update that has no rules, named or not.
        let targets = match name.filter(|_| !matching_rules.is_empty()) {
            Some(name) => &mut risks.entry(name).or_insert((url, Targets::new())).1,
            None => &mut removed,
        };
        targets.entry((from, matching_rules.iter().map(Rule::key).collect())).or_default().push(to);
    }
    let edges = |targets: Targets| targets.into_iter().map(|((from, rules), to)| Edges { from, rules, to }).collect();
    Ok(Graph {
        format: 1,
        date: date(clone, &files).context("cannot tell when the clone was last changed")?,
        streams: streams(clone)?,
        removed: edges(removed),
        risks: risks.into_iter().map(|(name, (url, targets))| Risk { name, url, edges: edges(targets) }).collect(),
    })
}

/// One entry a line, so that a refresh makes a readable diff.
pub fn write(graph: &Graph) -> Result<String> {
    fn lines<T: serde::Serialize>(key: &str, items: &[T]) -> Result<String> {
        let lines = items.iter().map(|item| Ok(format!("\n  - {}", serde_json::to_string(item)?)));
        let lines: String = lines.collect::<Result<_>>()?;
        Ok(format!("{key}:{}\n", if items.is_empty() { " []" } else { &lines }))
    }
    let head =
        "# Facts from https://github.com/openshift/cincinnati-graph-data. `mgtriage kb import` writes this file.";
    let (streams, removed) = (lines("streams", &graph.streams)?, lines("removed", &graph.removed)?);
    let risks = lines("risks", &graph.risks)?;
    Ok(format!("{head}\nformat: {}\ndate: \"{}\"\n{streams}{removed}{risks}", graph.format, graph.date))
}

impl Rule {
    /// A query's layout is no part of its meaning.
    fn key(&self) -> String {
        match &self.promql {
            _ if self.kind == "Always" => Graph::ALWAYS.into(),
            Some(query) => fingerprint([query.promql.split_whitespace().collect::<String>().as_str()]),
            None => self.kind.clone(),
        }
    }
}

fn streams(clone: &Path) -> Result<Vec<Stream>> {
    let mut patches = BTreeMap::<_, BTreeSet<u32>>::new();
    for path in yaml_files(&clone.join("channels")) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with("fast-") || name.starts_with("stable-") {
            let versions = parse::<Channel>(&path)?.versions.into_iter().flatten();
            for version in versions.filter(|text| !text.contains('-')).filter_map(|text| Version::parse(&text)) {
                patches.entry(version.stream).or_default().extend(version.patch);
            }
        }
    }
    let published = publication_times(clone);
    let newest_sources = |stream, own: &BTreeSet<u32>| {
        let (before, sources) = patches.iter().find(|(before, _)| before.next() == stream)?;
        let newest = |patch| {
            let limit = published.get(&format!("{stream}.{patch}")).map_or(i64::MAX, |at| at.saturating_add(WEEK));
            let was_there = |source: &&u32| published.get(&format!("{before}.{source}")).is_none_or(|at| *at <= limit);
            sources.iter().rfind(was_there).copied().unwrap_or_default()
        };
        (!published.is_empty()).then(|| own.iter().map(newest).collect())
    };
    let stream = |(&stream, patches): (&crate::version::Stream, &BTreeSet<u32>)| {
        let path = clone.join(format!("build-suggestions/{stream}.yaml"));
        let suggestions = path.is_file().then(|| parse::<Suggestions>(&path)).transpose()?;
        let oldest_source = suggestions.map(|it| it.default.minor_min);
        let newest_sources = newest_sources(stream, patches).unwrap_or_default();
        Ok(Stream {
            name: stream.to_string(),
            oldest_source,
            patches: patches.iter().copied().collect(),
            newest_sources,
        })
    };
    patches.iter().map(stream).collect()
}

/// When each release entered the first channel, in seconds, as far as the clone's history goes back.
fn publication_times(clone: &Path) -> BTreeMap<String, i64> {
    let options = ["--reverse", "--format=at %ct", "--unified=0", "--no-color", "--no-ext-diff", "--no-textconv"];
    let log = git_log(clone, &[&options[..], &["--", "internal-channels/candidate.yaml"]].concat());
    let (mut times, mut at) = (BTreeMap::new(), 0);
    for line in log.iter().flat_map(|log| log.lines()) {
        if let Some(time) = line.strip_prefix("at ").and_then(|time| time.parse().ok()) {
            at = time;
        } else if let Some(release) = line.strip_prefix("+- ") {
            times.entry(release.trim().to_owned()).or_insert(at);
        }
    }
    times
}

fn git_log(clone: &Path, arguments: &[&str]) -> Option<String> {
    let mut git = Command::new("git");
    git.arg("--git-dir").arg(clone.join(".git")).args(["log", "--no-show-signature"]).args(arguments);
    // A partial clone would fetch what it lacks.
    let output = git.env("GIT_NO_LAZY_FETCH", "1").env("GIT_ALLOW_PROTOCOL", "").output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
}

/// The day of the last commit, or else of the newest file.
fn date(clone: &Path, files: &[PathBuf]) -> Option<String> {
    let committed = || git_log(clone, &["-1", "--format=%ct"])?.trim().parse::<i64>().ok();
    let written = || {
        let newest = files.iter().filter_map(|path| path.metadata().ok()?.modified().ok()).max()?;
        i64::try_from(newest.duration_since(std::time::UNIX_EPOCH).ok()?.as_secs()).ok()
    };
    let moment = Timestamp::from_micros(committed().or_else(written)?.checked_mul(SECOND)?);
    Some(moment.to_utc().format("%Y-%m-%d").to_string())
}

fn yaml_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|it| it == "yaml")).collect();
    paths.sort();
    paths
}

fn parse<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    crate::document::typed::from_str(&text).with_context(|| format!("cannot understand {}", path.display()))
}
