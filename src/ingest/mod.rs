//! From a source to its clusters, in one pass over it.
//!
//! `stream` hands each file to `read`, which makes a record of it, knowing only its path. Once all are in, `roots`
//! finds the gather roots, `clusters` decides which belong together, and `assemble` indexes each group.

mod assemble;
mod clusters;
mod coverage;
mod dating;
mod deletions;
mod losses;
mod objects;
mod packs;
mod partial;
mod pasted;
mod read;
mod roots;
mod sections;
mod sniff;
mod specs;
mod stream;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::sync::Arc;

pub use self::pasted::logged_by;
use crate::archive::{ArchiveError, Limits, Source};
use crate::cancel::Cancel;
use crate::index::Cluster;
use crate::logs::PatternSet;
use crate::model::BundleSummary;
use crate::tables::Tables;

pub struct Bundle {
    pub summary: BundleSummary,
    /// Never empty.
    pub clusters: Vec<Cluster>,
}

/// A second consumer of every log's bytes, audit logs included.
pub trait Tap: Sync {
    /// Where to copy this log, if anywhere. Text of an unknown kind is offered too, before it is known to be a log.
    /// The writer is dropped at the log's end or at its own first error, which is for the tap to remember.
    ///
    /// A file of several logs comes in stretches, each with the [`Log::section`](crate::index::Log::section) that it
    /// belongs to and the number of its first line.
    fn log(&self, path: &str, section: u64, first_line: u64) -> Option<Box<dyn Write + Send + '_>>;

    /// Where to copy the input itself, as it is stored, unless that is a folder.
    fn input(&self) -> Option<Box<dyn Write + '_>> {
        None
    }
}

/// How to read a bundle.
pub struct Ingest<'a> {
    pub patterns: &'a PatternSet,
    pub tables: &'a Arc<Tables>,
    pub limits: &'a Limits,
    pub cancel: &'a Cancel,
    /// With 1, everything happens on the calling thread.
    pub threads: usize,
    /// Hears how many bytes of input have been read.
    pub progress: Option<&'a (dyn Fn(u64) + Sync)>,
    pub tap: Option<&'a dyn Tap>,
    /// Log lines outside it are passed over.
    pub window: crate::time::Window,
}

/// Why a bundle gave no cluster to analyze.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum IngestError {
    /// The input could not be read.
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    /// It could be read, but holds nothing of a cluster.
    #[error("{name} holds no Kubernetes objects or logs: {found}")]
    NothingUsable {
        /// The input's name.
        name: String,
        /// What it holds instead.
        found: String,
    },
    /// It is an evidence pack that cannot be used.
    #[error("cannot read the evidence pack in {name}: {problem}")]
    Pack {
        /// The input's name.
        name: String,
        /// What is wrong with it.
        problem: String,
    },
    /// What it may hold of a cluster lies past a limit.
    #[error("cannot read {name}: {problem}")]
    PastLimit {
        /// The input's name.
        name: String,
        /// Which limit, and what passes it.
        problem: String,
    },
}

pub fn ingest(source: &Source, how: &Ingest<'_>) -> Result<Bundle, IngestError> {
    let mut pass = stream::pass(source, how, false)?;
    // What looked like a copy of its surroundings may be all that was sent. Only a file can be read twice.
    let is_rereadable = matches!(source, Source::Path(path) if path.is_file() || path.is_dir());
    if pass.skipped_duplicate && is_rereadable && !roots::any_in(&pass.records) {
        pass = stream::pass(source, how, true)?;
    }
    packs::bundle(source, pass, how)
}
