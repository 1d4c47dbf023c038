//! The arguments that say what to read: bundles and knowledge bases.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::limits::LimitArgs;
use crate::analyze::Options;
use crate::archive::Source;
use crate::ignore::IgnoreFile;
use crate::kb::{KnowledgeBase, KnowledgeBaseError};

#[derive(clap::Args)]
pub struct KbArgs {
    /// Add a folder of private signatures; may be repeated
    #[arg(long = "kb", value_name = "DIR", env = "MGTRIAGE_KB", global = true)]
    folders: Vec<OsString>,
}

impl KbArgs {
    pub fn folders(&self) -> Vec<PathBuf> {
        // The variable holds a list, as PATH does.
        let split = |value: &OsString| {
            if Path::new(value).exists() { vec![value.into()] } else { std::env::split_paths(value).collect() }
        };
        self.folders.iter().flat_map(split).filter(|folder| !folder.as_os_str().is_empty()).collect()
    }

    pub fn load(&self) -> Result<KnowledgeBase, KnowledgeBaseError> {
        let kb = KnowledgeBase::load(&self.folders())?;
        kb.remarks.iter().for_each(|remark| super::output::warn(&format!("warning: {remark}")));
        Ok(kb)
    }
}

/// Shared by the commands that analyze bundles.
#[derive(clap::Args)]
pub struct AnalysisArgs {
    /// For a public ticket: replace private hosts, addresses, users, and the names of files, clusters and nodes
    #[arg(long)]
    pub anonymize: bool,
    /// Ignore the findings that this file lists: they stay in reports, and do not fail the run
    #[arg(long, value_name = "FILE")]
    ignore: Option<PathBuf>,
    #[command(flatten)]
    pub kb: KbArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl AnalysisArgs {
    /// The files and folders that are read besides the bundles.
    pub fn inputs(&self) -> impl Iterator<Item = PathBuf> {
        self.kb.folders().into_iter().chain(self.ignore.clone())
    }

    pub fn load(&self) -> anyhow::Result<(KnowledgeBase, Options)> {
        let ignore = self.ignore.as_deref().map(IgnoreFile::read).transpose()?.unwrap_or_default();
        let options =
            Options { limits: (&self.limits).into(), anonymize: self.anonymize, ignore, ..Options::default() };
        Ok((self.kb.load()?, options))
    }
}

/// `-` is standard input.
pub fn source(path: &Path) -> Source {
    if path == Path::new("-") { Source::Stdin } else { Source::Path(path.to_owned()) }
}

/// Shows how much of `source` has been read, if standard error is a terminal. The bar is cleared when dropped.
pub fn show_progress(source: &Source, options: &mut Options) -> ProgressGuard {
    // A folder's size takes a walk over all of it, which is not worth it for a bar that nobody sees.
    let (bar, layout) = match std::io::stderr().is_terminal().then(|| source.size()).flatten() {
        Some(size) => (ProgressBar::new(size), "Reading {wide_bar} {bytes} of {total_bytes}"),
        None => (ProgressBar::no_length(), "Reading {spinner} {bytes}"),
    };
    let style = ProgressStyle::with_template(layout).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    let moving = bar.clone();
    options.progress = (!bar.is_hidden()).then(|| Arc::new(move |bytes| moving.set_position(bytes)) as _);
    ProgressGuard(bar)
}

pub struct ProgressGuard(ProgressBar);

impl Drop for ProgressGuard {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
