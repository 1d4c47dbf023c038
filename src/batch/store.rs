//! The output folder: reports, and the hidden state that lets a run resume and shards merge.
//!
//! A bundle's record is removed before its reports change and written after them, so a kill at any moment leaves either
//! a whole result or none. Nothing is synced to disk: a record holds its reports' sizes, which shows up a power cut.

use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::{Batch, BatchError, Input};
use crate::model::Tool;
use crate::report::{self, Format, remove_leftovers, write_atomically};

/// The version of the folder's layout, its plan and its records.
pub(super) const VERSION: u64 = 1;
pub(super) const REPORTS: [(&str, Format); 3] =
    [("report.json", Format::Json), ("report.html", Format::Html), ("report.md", Format::Markdown)];

const STATE: &str = ".mgtriage";
const PLAN: &str = "plan.json";
const RECORD: &str = "result.json";

/// What the latest run set out to do. Every shard writes the same one.
#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    version: u64,
    pub settings: String,
    pub tool: Tool,
    pub bundles: Vec<Planned>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Planned {
    pub key: String,
    /// What to call it while it has no result.
    pub name: String,
}

/// One bundle's result, and what it rests on.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Record {
    pub settings: String,
    pub metadata: Option<String>,
    pub content: Option<String>,
    /// One for each of [`REPORTS`]; none if the bundle failed.
    pub report_sizes: Vec<u64>,
    pub digest: Digest,
}

impl Plan {
    pub fn new(batch: &Batch, settings: &str, inputs: &[Input]) -> Self {
        let anonymized = batch.options.anonymize;
        let planned = |input: &Input| Planned {
            key: input.key(),
            name: if anonymized { input.stand_in() } else { input.name.clone() },
        };
        let tool = Tool { anonymized, ..crate::analyze::tool(&batch.kb) };
        Self { version: VERSION, settings: settings.to_owned(), tool, bundles: inputs.iter().map(planned).collect() }
    }
}

pub struct Store {
    root: PathBuf,
}

impl Store {
    pub fn at(root: &Path) -> Self {
        Self { root: root.to_owned() }
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn begin(&self, plan: &Plan) -> Result<(), BatchError> {
        if let Err(newer @ BatchError::Newer { .. }) = self.plan() {
            return Err(newer);
        }
        let state = self.root.join(STATE);
        fs::create_dir_all(&state).map_err(BatchError::writing(&self.root))?;
        write(&state.join(PLAN), &report::json(plan)?)
    }

    pub(super) fn plan(&self) -> Result<Plan, BatchError> {
        #[derive(Deserialize)]
        struct Head {
            version: u64,
        }
        let no_batch = |error: &dyn std::fmt::Display| BatchError::NoBatch {
            path: self.root.clone(),
            problem: format!("cannot read {STATE}/{PLAN} in it: {error}"),
        };
        let bytes = fs::read(self.root.join(STATE).join(PLAN)).map_err(|error| no_batch(&error))?;
        match serde_json::from_slice(&bytes) {
            Ok(Head { version }) if version > VERSION => Err(BatchError::Newer { path: self.root.clone(), version }),
            _ => serde_json::from_slice(&bytes).map_err(|error| no_batch(&error)),
        }
    }

    /// The record under this key, if it was made with these settings and its reports are whole.
    pub(super) fn current(&self, key: &str, settings: &str) -> Option<Record> {
        let record = self.record(key).filter(|record| record.settings == settings)?;
        let folder = self.root.join(&record.digest.name);
        let is_whole = |((file, _), size): (&(&str, Format), &u64)| {
            fs::metadata(folder.join(file)).is_ok_and(|metadata| metadata.len() == *size)
        };
        REPORTS.iter().zip(&record.report_sizes).all(is_whole).then_some(record)
    }

    fn record(&self, key: &str) -> Option<Record> {
        let record: Record =
            serde_json::from_slice(&fs::read(self.root.join(STATE).join(key).join(RECORD)).ok()?).ok()?;
        let parts: Vec<_> = Path::new(&record.digest.name).components().collect();
        matches!(parts[..], [Component::Normal(_)]).then_some(record)
    }

    /// Replaces a bundle's result. `reports` are in the order of [`REPORTS`], and empty for a failure.
    pub(super) fn replace(&self, input: &Input, record: &Record, reports: &[String]) -> Result<(), BatchError> {
        let state = self.root.join(STATE).join(input.key());
        remove(&state.join(RECORD))?;
        remove_leftovers(&state);
        // Old reports must outlive neither a failure nor a change to --anonymize, which can change the folder.
        for folder in [self.root.join(&input.name), self.root.join(input.stand_in())] {
            if folder.is_dir() {
                remove_leftovers(&folder);
                REPORTS.iter().try_for_each(|(file, _)| remove(&folder.join(file)))?;
                // It stays if someone has put files of their own there.
                _ = fs::remove_dir(&folder);
            }
        }
        let folder = self.root.join(&record.digest.name);
        if !reports.is_empty() {
            fs::create_dir_all(&folder).map_err(BatchError::writing(&folder))?;
        }
        REPORTS.iter().zip(reports).try_for_each(|((file, _), text)| write(&folder.join(file), text))?;
        self.note(input, record)
    }

    /// Writes a record alone.
    pub(super) fn note(&self, input: &Input, record: &Record) -> Result<(), BatchError> {
        let state = self.root.join(STATE).join(input.key());
        fs::create_dir_all(&state).map_err(BatchError::writing(&state))?;
        write(&state.join(RECORD), &report::json(record)?)
    }

    pub(super) fn save(&self, name: &str, text: &str) -> Result<(), BatchError> {
        write(&self.root.join(name), text)
    }

    /// Removes what a killed merge left behind.
    pub(super) fn sweep(&self) {
        remove_leftovers(&self.root);
    }
}

fn write(path: &Path, text: &str) -> Result<(), BatchError> {
    write_atomically(path, text.as_bytes()).map_err(BatchError::writing(path))
}

fn remove(path: &Path) -> Result<(), BatchError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(BatchError::writing(path)(error)),
        _ => Ok(()),
    }
}
