//! The output folder: reports, and the hidden state that lets a run resume and shards merge.
//!
//! A bundle's record is removed before its reports change and written after them, so a kill at any moment leaves either
//! a whole result or none. Nothing is synced to disk: a record holds its reports' sizes, which shows up a power cut.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::discover::Case;
use super::ledger::{Ledger, remove, write};
use super::plan::{Plan, Planned};
use super::{BatchError, Shard};
use crate::report::remove_leftovers;

/// The version of the folder's layout, its plan and its records.
pub(super) const VERSION: u64 = 2;
pub(super) const REPORTS: [&str; 3] = ["report.json", "report.html", "report.md"];
pub(super) const SUMMARIES: [&str; 4] = ["summary.json", "summary.csv", "summary.md", "summary.html"];

const STATE: &str = ".mgtriage";
const PLAN: &str = "plan.json";
const RECORD: &str = "result.json";
const LEDGER: &str = "written.json";
/// There for as long as a bundle is being analyzed, and so after a kill.
const UNDER_WAY: &str = "under-way";

/// One bundle's result, and what it rests on.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Record {
    pub settings: String,
    pub outline: Option<String>,
    pub metadata: Option<String>,
    pub content: Option<String>,
    /// One for each of [`REPORTS`]; none if the bundle failed.
    pub report_sizes: Vec<u64>,
    pub digest: Digest,
}

pub(super) struct Store {
    root: PathBuf,
    state: PathBuf,
    locks: Vec<File>,
}

pub(super) fn holds_batch(folder: &Path) -> bool {
    folder.join(STATE).join(PLAN).is_file()
}

impl Store {
    /// Takes the folder for one run. Only different shards can have it at once.
    pub fn open(root: &Path, shard: Shard) -> Result<Self, BatchError> {
        let mut store = Self { root: root.to_owned(), state: root.join(STATE), locks: Vec::new() };
        if !store.state.exists() {
            store.summaries().check()?;
            fs::create_dir_all(&store.state).map_err(BatchError::writing(root))?;
        }
        store.hold("all", if shard.is_whole() { File::try_lock } else { File::try_lock_shared })?;
        store.hold(&shard.to_string(), File::try_lock)?;
        let _turn = store.take_turn()?;
        if store.plan()?.is_some_and(|plan| plan.version == 1) {
            store.adopt_first_version()?;
        }
        store.summaries().check().map(|()| store)
    }

    fn lock_file(&self, name: &str) -> Result<File, BatchError> {
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        options.open(self.state.join(format!("{name}.lock"))).map_err(BatchError::writing(&self.root))
    }

    /// On a file system without locks, a run still counts only the results that meet its own plan.
    fn hold(&mut self, name: &str, lock: fn(&File) -> Result<(), TryLockError>) -> Result<(), BatchError> {
        let file = self.lock_file(name)?;
        if let Err(TryLockError::WouldBlock) = lock(&file) {
            return Err(BatchError::InUse(self.root.clone()));
        }
        self.locks.push(file);
        Ok(())
    }

    /// Waits for other shards that are starting.
    fn take_turn(&self) -> Result<File, BatchError> {
        self.lock_file("start").inspect(|file| _ = file.lock())
    }

    /// Version 1 kept no ledgers.
    fn adopt_first_version(&self) -> Result<(), BatchError> {
        if self.root.join(SUMMARIES[0]).exists() {
            self.summaries().adopt(|_, _| true)?;
        }
        self.records().try_for_each(|(key, record)| {
            self.reports(&key, &record.digest.name).adopt(|at, size| record.report_sizes.get(at) == Some(&size))
        })
    }

    /// Version 1 left plain reports and real names in an anonymized folder. Those of `cases` are about to be made anew,
    /// and go. Any other would stay among them.
    pub fn retire_first_version(&self, cases: &[Case]) -> Result<(), BatchError> {
        let _turn = self.take_turn()?;
        if !self.plan()?.is_some_and(|plan| plan.version == 1 && plan.tool.anonymized) {
            return Ok(());
        }
        let own: HashSet<_> = cases.iter().flat_map(|case| case.spellings.origin()).collect();
        let has_reports = |name: &str| REPORTS.iter().any(|file| self.root.join(name).join(file).exists());
        let stays = |(key, record): &(String, Record)| !(own.contains(key) && self.is_whole(record));
        if let Some((_, record)) = self.records().filter(stays).find(|(_, record)| has_reports(&record.digest.name)) {
            return Err(BatchError::MayNameSomeone(self.root.join(record.digest.name)));
        }
        for (key, record) in self.records() {
            self.reports(&key, &record.digest.name).clear()?;
            fs::remove_dir_all(self.state.join(key)).map_err(BatchError::writing(&self.root))?;
        }
        self.summaries().clear()
    }

    pub fn begin(&self, plan: &Plan, shard: Shard) -> Result<(), BatchError> {
        let _turn = self.take_turn()?;
        self.check_kind(plan.tool.anonymized)?;
        // Under a name of its own too, so that it survives when the shards' folders are copied into one.
        if !shard.is_whole() {
            write(&self.state.join(format!("{shard}.{PLAN}")), plan)?;
        }
        write(&self.state.join(PLAN), plan)
    }

    /// Fails if the folder has reports of the other kind.
    pub fn check_kind(&self, anonymized: bool) -> Result<(), BatchError> {
        match self.plans()?.iter().any(|plan| plan.tool.anonymized != anonymized) {
            true => Err(BatchError::Mixed(self.root.clone())),
            false => Ok(()),
        }
    }

    /// That of the run or shard that started last.
    pub fn plan(&self) -> Result<Option<Plan>, BatchError> {
        Ok(self.plans()?.into_iter().max_by_key(|plan| plan.started))
    }

    fn plans(&self) -> Result<Vec<Plan>, BatchError> {
        #[derive(Deserialize)]
        struct Head {
            version: u64,
        }
        let mut plans = Vec::new();
        for bytes in
            self.state_names().filter(|name| name.ends_with(PLAN)).flat_map(|name| fs::read(self.state.join(name)))
        {
            match serde_json::from_slice(&bytes) {
                Ok(Head { version }) if version > VERSION => {
                    return Err(BatchError::Newer { path: self.root.clone(), version });
                }
                _ => plans.extend(serde_json::from_slice::<Plan>(&bytes)),
            }
        }
        Ok(plans)
    }

    fn state_names(&self) -> impl Iterator<Item = String> {
        fs::read_dir(&self.state).into_iter().flatten().flatten().flat_map(|entry| entry.file_name().into_string())
    }

    /// The bundle's record, if it is of this content and these settings, and its reports are whole.
    pub fn current(&self, planned: &Planned, settings: &str) -> Option<Record> {
        self.record(&planned.key).filter(|it| it.settings == settings && planned.is_met_by(it) && self.is_whole(it))
    }

    fn is_whole(&self, record: &Record) -> bool {
        let size_of = |file| fs::metadata(self.root.join(&record.digest.name).join(file)).ok().map(|it| it.len());
        REPORTS.iter().zip(&record.report_sizes).all(|(file, size)| size_of(file) == Some(*size))
    }

    fn records(&self) -> impl Iterator<Item = (String, Record)> {
        self.state_names().filter_map(|key| self.record(&key).map(|record| (key, record)))
    }

    fn record(&self, key: &str) -> Option<Record> {
        let record: Record = serde_json::from_slice(&fs::read(self.state.join(key).join(RECORD)).ok()?).ok()?;
        let parts: Vec<_> = Path::new(&record.digest.name).components().collect();
        matches!(parts[..], [Component::Normal(_)]).then_some(record)
    }

    /// Runs `work` on a bundle, in such a way that a kill leaves a sign of it.
    pub fn marking<T>(&self, key: &str, work: impl FnOnce() -> Result<T, BatchError>) -> Result<T, BatchError> {
        let (state, mark) = (self.state.join(key), self.state.join(key).join(UNDER_WAY));
        fs::create_dir_all(&state).and_then(|()| File::create(&mark)).map_err(BatchError::writing(&state))?;
        let result = work();
        remove(&mark).and(result)
    }

    pub fn was_under_way(&self, key: &str) -> bool {
        self.state.join(key).join(UNDER_WAY).exists()
    }

    /// Replaces a bundle's result. `reports` are in the order of [`REPORTS`]. Old ones must not outlive a failure, which
    /// has none.
    pub fn replace(&self, key: &str, record: &Record, reports: &[String]) -> Result<(), BatchError> {
        let (ledger, forget) = (self.reports(key, &record.digest.name), || remove(&self.state.join(key).join(RECORD)));
        remove_leftovers(&self.state.join(key));
        if reports.is_empty() {
            forget().and_then(|()| ledger.clear())?
        } else {
            ledger.replace(reports, forget)?
        }
        self.note(key, record)
    }

    /// Writes a record alone.
    pub fn note(&self, key: &str, record: &Record) -> Result<(), BatchError> {
        write(&self.state.join(key).join(RECORD), record)
    }

    fn reports(&self, key: &str, name: &str) -> Ledger {
        Ledger { folder: self.root.join(name), names: &REPORTS, file: self.state.join(key).join(LEDGER) }
    }

    pub fn summaries(&self) -> Ledger {
        Ledger { folder: self.root.clone(), names: &SUMMARIES, file: self.state.join(LEDGER) }
    }
}
