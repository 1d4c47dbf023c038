//! Answers questions about one cluster from its saved index: `get`, `logs`, `grep` and the specialist views.
//! Each command has a `Request`, which is also its arguments. Nothing here prints.

pub mod alerts;
pub mod audit;
mod cells;
pub mod certs;
mod columns;
pub mod describe;
mod dump;
pub mod etcd;
pub mod get;
pub mod grep;
pub mod history;
mod jsonpath;
pub mod logs;
pub mod machine_config;
mod names;
mod selector;
pub mod table;
mod window;

use std::io;

use serde::Serialize;

use crate::index::Cluster;
use crate::report::escape;
use crate::text::{closest, glob_matches};
use crate::time::{SECOND, Timestamp};

#[derive(Debug, thiserror::Error)]
pub enum QueryError {
    /// The question names something that is not there, or makes no sense.
    #[error("{0}")]
    Wrong(String),
    #[error("cannot write to standard output")]
    Output(#[source] io::Error),
}

pub type Result<T, E = QueryError> = std::result::Result<T, E>;

/// Where an answer goes.
pub trait Sink {
    /// A part of the answer itself. The sink makes its control characters visible.
    fn write(&mut self, text: &str) -> Result<()>;
    /// A remark about the answer, such as what it cannot show.
    fn note(&mut self, text: &str);
}

/// The `-n` and `-A` of the commands that cover every namespace unless told otherwise.
#[derive(clap::Args)]
struct NamespaceArgs {
    /// Only this namespace; * matches anything [default: all]
    #[arg(long, short)]
    namespace: Option<String>,
    /// Every namespace, whatever -n says
    #[arg(long, short = 'A')]
    all_namespaces: bool,
}

impl NamespaceArgs {
    fn glob(&self) -> Option<&str> {
        self.namespace.as_deref().filter(|_| !self.all_namespaces)
    }

    fn holds(&self, namespace: &str) -> bool {
        fits(self.glob(), namespace)
    }
}

/// Whether a name passes a flag that may not have been given. What has no such name fails even `*`.
fn fits(glob: Option<&str>, name: &str) -> bool {
    glob.is_none_or(|glob| !name.is_empty() && glob_matches(glob, name))
}

/// The `-o` of the commands that print text or JSON.
#[derive(Clone, Copy, clap::Args)]
pub struct Form {
    /// Print JSON instead of text
    #[arg(long, short, value_name = "FORMAT", value_enum, default_value = "text")]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Output {
    Text,
    Json,
}

impl Form {
    pub fn is_json(self) -> bool {
        self.output == Output::Json
    }
}

pub fn json(value: &impl Serialize) -> String {
    escape::json(serde_json::to_string_pretty(value).unwrap_or_default()) + "\n"
}

fn json_line(value: &impl Serialize) -> String {
    escape::json(serde_json::to_string(value).unwrap_or_default())
}

/// Writes a JSON array an item at a time, one to a line.
#[derive(Default)]
struct JsonArray {
    is_open: bool,
}

impl JsonArray {
    fn push(&mut self, item: &impl Serialize, sink: &mut dyn Sink) -> Result<()> {
        self.push_written(&json_line(item), sink)
    }

    fn push_written(&mut self, item: &str, sink: &mut dyn Sink) -> Result<()> {
        sink.write(if std::mem::replace(&mut self.is_open, true) { ",\n  " } else { "[\n  " })?;
        sink.write(item)
    }

    fn close(self, sink: &mut dyn Sink) -> Result<()> {
        sink.write(if self.is_open { "\n]\n" } else { "[]\n" })
    }
}

/// What ages count from.
fn gather_time(cluster: &Cluster) -> Option<Timestamp> {
    as_shown(cluster.facts().end())
}

/// A time without its fraction, so that one that is copied from an answer into `--until` still takes in its row.
fn as_shown(time: Option<Timestamp>) -> Option<Timestamp> {
    time.map(|time| time.plus(-time.micros().rem_euclid(SECOND)))
}

fn wrong<T>(message: impl Into<String>) -> Result<T> {
    Err(QueryError::Wrong(message.into()))
}

/// The end of a complaint about `name`: a guess at what was meant, or nothing.
pub fn suggestion<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let candidates: Vec<_> = candidates.into_iter().collect();
    let longer = || candidates.iter().copied().find(|candidate| name.len() > 2 && candidate.contains(name));
    let guess = closest(name, candidates.iter().copied()).or_else(longer);
    guess.map(|guess| format!("; did you mean \"{guess}\"?")).unwrap_or_default()
}
