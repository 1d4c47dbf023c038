//! Answers questions about one cluster. Each command is a function from a plain request to typed rows, and knows
//! nothing of flags or of the terminal. The text that the commands and the MCP server share is made here too.

pub mod ages;
pub mod alerts;
pub mod api_load;
pub mod audit;
pub mod capacity;
mod cells;
pub mod certs;
pub mod columns;
pub mod describe;
pub mod description;
pub mod dump;
pub mod file;
pub mod get;
pub mod grep;
pub mod history;
pub mod jsonpath;
mod lens;
pub mod logs;
pub mod machine_config;
pub mod matches;
pub mod names;
pub mod opening;
pub mod printing;
mod selector;
pub mod table;
mod window;

pub use self::lens::Lens;
pub use self::window::Period;
use crate::index::Cluster;
use crate::text::{closest, glob_matches};
use crate::time::{SECOND, Timestamp};

/// The question names something that is not there, or makes no sense.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct QueryError(String);

pub type Result<T, E = QueryError> = std::result::Result<T, E>;

/// Remarks about an answer, such as what it cannot show.
pub type Notes = Vec<String>;

/// Whether a name passes a flag that may not have been given. What has no such name fails even `*`.
fn fits(glob: Option<&str>, name: &str) -> bool {
    glob.is_none_or(|glob| !name.is_empty() && glob_matches(glob, name))
}

/// What ages count from.
pub fn gather_time(cluster: &Cluster) -> Option<Timestamp> {
    as_shown(cluster.facts().end())
}

/// A time without its fraction, so that one that is copied from an answer into `--until` still takes in its row.
fn as_shown(time: Option<Timestamp>) -> Option<Timestamp> {
    time.map(|time| time.plus_micros(-time.micros().rem_euclid(SECOND)))
}

fn wrong<T>(message: impl Into<String>) -> Result<T> {
    Err(QueryError(message.into()))
}

/// The end of a complaint about `name`: a guess at what was meant, or nothing.
pub fn suggestion<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let candidates: Vec<_> = candidates.into_iter().collect();
    let longer = || candidates.iter().copied().find(|candidate| name.len() > 2 && candidate.contains(name));
    let guess = closest(name, candidates.iter().copied()).or_else(longer);
    guess.map(|guess| format!("; did you mean \"{guess}\"?")).unwrap_or_default()
}
