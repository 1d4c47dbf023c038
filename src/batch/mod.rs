//! Many bundles to one folder of reports and one summary.
//!
//! `discover` finds the bundles and `names` names them. `worker` analyzes each alone, and `store` keeps its reports
//! and a small `digest`. The `summary` is made from the stored digests only, so a clean run, a resumed run and merged
//! shards cannot differ.

mod digest;
mod discover;
mod names;
mod render;
mod stamp;
mod store;
mod summary;
mod worker;

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{io, thread};

pub use digest::Tally;
pub use discover::{Input, discover};
pub use store::Store;

use crate::analyze::Options;
use crate::kb::KnowledgeBase;
use crate::report::ReportError;
use worker::Worker;

/// What is the same for every bundle of a batch.
pub struct Batch {
    pub kb: KnowledgeBase,
    pub options: Options,
    /// How many bundles are in memory at once.
    pub jobs: usize,
    pub time_limit: Duration,
    pub shard: Shard,
}

/// How one bundle ended.
pub struct Ended<'a> {
    pub input: &'a Input,
    /// Its result was already there.
    pub is_reused: bool,
    /// Why it has no report, in words that may name the customer.
    pub failure: Option<&'a str>,
}

/// Why a whole batch cannot go on. What goes wrong with one bundle is a line in the summary instead.
#[derive(Debug, thiserror::Error)]
pub enum BatchError {
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot start a thread: {0}; try fewer --jobs")]
    Thread(String),
    #[error("cannot use {} for the results: it would put them among the input {}", out.display(), input.display())]
    AmongInput { out: PathBuf, input: PathBuf },
    #[error("{} holds no batch: {problem}", path.display())]
    NoBatch { path: PathBuf, problem: String },
    #[error("{} is a batch folder of version {version}, and this mgtriage reads version {}; update mgtriage", path.display(), store::VERSION)]
    Newer { path: PathBuf, version: u64 },
    #[error(transparent)]
    Report(#[from] ReportError),
}

impl BatchError {
    fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }
}

/// One of several workers' share, spelled `K/N`.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    index: u64,
    total: u64,
}

impl Shard {
    pub fn is_whole(self) -> bool {
        self.total == 1
    }

    /// By the name's hash, not its position: an archive that arrives between two shards' starts moves no other.
    pub fn holds(self, input: &Input) -> bool {
        u64::from_str_radix(&input.key(), 16).is_ok_and(|hash| hash % self.total == self.index)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(index, total)| index.parse().ok().zip(total.parse().ok()));
        let shard = numbers.map(|(index, total)| Self { index, total });
        shard.filter(|shard| shard.index < shard.total).ok_or("give K/N, with K from 0 to N-1, such as 0/4")
    }
}

/// Brings the results of this shard's bundles up to date, and counts them.
pub fn run(
    batch: Batch,
    inputs: &[Input],
    store: &Store,
    listener: &(dyn Fn(Ended<'_>) + Sync),
) -> Result<Tally, BatchError> {
    let settings = stamp::of_settings(&batch.kb, &batch.options);
    store.begin(&store::Plan::new(&batch, &settings, inputs))?;
    let own: Vec<&Input> = inputs.iter().filter(|input| batch.shard.holds(input)).collect();
    let workers = batch.jobs.min(own.len()).max(1);
    // With fewer bundles than jobs, each may use the cores that would be idle.
    let threads = (batch.jobs.min(thread::available_parallelism().map_or(1, usize::from)) / workers).max(1);
    let (batch, next) = (Arc::new(batch), AtomicUsize::new(0));

    let work = || {
        let (mut worker, mut tally) = (Worker::new(&batch, &settings, store, threads)?, Tally::default());
        while let Some(input) = own.get(next.fetch_add(1, Relaxed)) {
            // A full disk stops the other workers too.
            tally.add(&worker.update(input, listener).inspect_err(|_| next.store(own.len(), Relaxed))?);
        }
        Ok::<_, BatchError>(tally)
    };
    thread::scope(|scope| {
        let started: io::Result<Vec<_>> =
            (0..workers).map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
        let started = started.map_err(|error| BatchError::Thread(error.to_string()))?;
        started.into_iter().try_fold(Tally::default(), |all, worker| {
            Ok(all.merged(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?))
        })
    })
}

/// Writes the summary of whatever results the folder holds. A bundle that has none counts as failed.
pub fn merge(store: &Store) -> Result<Tally, BatchError> {
    let summary = summary::Summary::collect(store)?;
    store.sweep();
    store.save("summary.json", &crate::report::json(&summary)?)?;
    store.save("summary.csv", &render::csv(&summary).map_err(BatchError::writing(store.root()))?)?;
    store.save("summary.md", &render::markdown(&summary))?;
    store.save("summary.html", &render::html(&summary)?)?;
    Ok(summary.totals)
}
