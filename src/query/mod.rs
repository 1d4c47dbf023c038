//! Answers questions about one cluster from its saved index: `get`, `logs`, `grep` and the specialist views.
//! Each command has a `Request`, which is also its arguments. Nothing here prints.

pub mod alerts;
pub mod audit;
pub mod cache;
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
pub mod session;
pub mod table;
mod window;

use std::io;
use std::path::PathBuf;

use serde::Serialize;

use crate::kb::KnowledgeBaseError;
use crate::report::escape;
use crate::text::closest;

#[derive(Debug, thiserror::Error)]
pub enum QueryError {
    /// The question names something that is not there, or makes no sense.
    #[error("{0}")]
    Wrong(String),
    #[error("the index is damaged")]
    Damaged,
    #[error("cannot use the cache in {}; XDG_CACHE_HOME moves it", folder.display())]
    Cache { folder: PathBuf, source: io::Error },
    #[error("cannot write to standard output")]
    Output(#[source] io::Error),
    #[error(transparent)]
    Bundle(#[from] crate::analyze::Error),
    #[error(transparent)]
    KnowledgeBase(#[from] KnowledgeBaseError),
}

pub type Result<T, E = QueryError> = std::result::Result<T, E>;

/// Where an answer goes.
pub trait Sink {
    /// A part of the answer itself. The sink makes its control characters visible.
    fn write(&mut self, text: &str) -> Result<()>;
    /// A remark about the answer, such as what it cannot show.
    fn note(&mut self, text: &str);
}

/// The `-o` of every command but `get`.
#[derive(Clone, Copy, clap::Args)]
pub struct Form {
    /// Print JSON instead of text
    #[arg(long, short, alias = "format", value_name = "FORMAT", value_enum, default_value = "text")]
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

/// Writes a JSON array an item at a time, one to a line.
#[derive(Default)]
struct JsonArray {
    is_open: bool,
}

impl JsonArray {
    fn push(&mut self, item: &impl Serialize, sink: &mut dyn Sink) -> Result<()> {
        sink.write(if std::mem::replace(&mut self.is_open, true) { ",\n  " } else { "[\n  " })?;
        sink.write(&escape::json(serde_json::to_string(item).unwrap_or_default()))
    }

    fn close(self, sink: &mut dyn Sink) -> Result<()> {
        sink.write(if self.is_open { "\n]\n" } else { "[]\n" })
    }
}

fn wrong<T>(message: impl Into<String>) -> Result<T> {
    Err(QueryError::Wrong(message.into()))
}

/// The end of a complaint about `name`: a guess at what was meant, or nothing.
fn suggestion<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let candidates: Vec<_> = candidates.into_iter().collect();
    let longer = || candidates.iter().copied().find(|candidate| name.len() > 2 && candidate.contains(name));
    let guess = closest(name, candidates.iter().copied()).or_else(longer);
    guess.map(|guess| format!("; did you mean \"{guess}\"?")).unwrap_or_default()
}
