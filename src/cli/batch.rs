//! `mgtriage batch` and `mgtriage merge`: many bundles to one folder of reports and a summary.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::gate::GateArgs;
use super::input::AnalysisArgs;
use super::{Exit, output};
use crate::batch::{self, Batch, Ended, Shard, Store, Tally};
use crate::report::escape::{for_ci, one_line};
use crate::text::count;
use crate::time::parse_duration;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mgtriage batch cases/ --out triage                   Run it again to go on, or after adding a signature
  mgtriage batch cases/ --out triage --shard 0/4       One of four workers; then: mgtriage merge triage")]
pub struct Args {
    /// A bundle, or a folder of archives; a folder that holds a gather root is one bundle
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder for the reports and the summary
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// How many bundles to analyze at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Do only share K of N, counted from 0, and leave the summary to `merge`
    #[arg(long, value_name = "K/N", default_value = "0/1", hide_default_value = true)]
    shard: Shard,
    /// Give up on a bundle after this long, such as 90s or 1h
    #[arg(long, value_name = "TIME", default_value = "15m", value_parser = time_limit)]
    timeout: Duration,
    #[command(flatten)]
    gate: GateArgs,
    #[command(flatten)]
    analysis: AnalysisArgs,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mgtriage merge triage --fail-on critical")]
pub struct MergeArgs {
    /// The folder that the shards of `batch` wrote to
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    gate: GateArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    if args.paths.iter().any(|path| path == Path::new("-")) {
        bail!("a batch cannot read standard input; use `mgtriage analyze -`");
    }
    let (kb, options) = args.analysis.load()?;
    let (anonymize, shard) = (options.anonymize, args.shard);
    let jobs = args.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let batch = Batch { kb, options, jobs, time_limit: args.timeout, shard };
    let found = batch::discover(&args.paths, &args.out)?;
    if found.inputs.is_empty() {
        bail!("there is no bundle in {}", args.paths[0].display());
    }
    if found.passed_over > 0 {
        output::warn(&format!("Passed over, for being no archive: {}.", count(found.passed_over, "file")));
    }
    for folder in found.mixed.iter().map(|folder| folder.display()) {
        output::warn(&format!(
            "warning: {folder} holds an unpacked gather, so it is one bundle with the archives beside that. \
            For a report on each, give {folder}/*"
        ));
    }

    let bar = progress_bar(found.inputs.iter().filter(|input| shard.holds(input)).count());
    let reused = AtomicUsize::new(0);
    let listener = |Ended { input, is_reused, failure }: Ended<'_>| {
        reused.fetch_add(is_reused.into(), Relaxed);
        if let Some(reason) = failure {
            let alias = if anonymize { format!(" ({})", input.stand_in()) } else { String::new() };
            bar.suspend(|| output::warn(&format!("failed: {}{alias}: {reason}", input.name)));
        }
        bar.inc(1);
    };
    let store = Store::at(&args.out);
    let own = batch::run(batch, &found.inputs, &store, &listener)?;
    bar.finish_and_clear();
    let reused = reused.into_inner();
    output::warn(&format!("{} analyzed, {reused} unchanged.", own.bundles - reused));

    if shard.is_whole() {
        return summarize(&args.out, args.gate);
    }
    announce(&own, &format!("Once every shard has ended: mgtriage merge {}", args.out.display()))?;
    Ok(exit(&own, args.gate))
}

pub fn merge(args: MergeArgs) -> Result<Exit> {
    summarize(&args.folder, args.gate)
}

fn summarize(folder: &Path, gate: GateArgs) -> Result<Exit> {
    let tally = batch::merge(&Store::at(folder))?;
    announce(&tally, &format!("Summary: {}", folder.join("summary.html").display()))?;
    if tally.failed == tally.bundles {
        bail!("no bundle could be analyzed");
    }
    Ok(exit(&tally, gate))
}

fn announce(tally: &Tally, next: &str) -> Result<()> {
    output::print(&for_ci(&format!("{}: {}\n{}\n", count(tally.bundles, "bundle"), tally.describe(), one_line(next))))
}

fn exit(tally: &Tally, gate: GateArgs) -> Exit {
    match gate.exit(tally.worst_open, tally.incomplete == 0) {
        Exit::Finished if tally.failed > 0 => Exit::Incomplete,
        exit => exit,
    }
}

fn progress_bar(bundles: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("Analyzing {wide_bar} {pos} of {len}, {eta} left");
    let bar = ProgressBar::new(bundles as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.tick();
    bar.with_finish(ProgressFinish::AndClear)
}

/// A bare number is seconds.
fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let micros = parse_duration(text).or_else(|| parse_duration(&format!("{text}s"))).filter(|micros| *micros > 0);
    micros.map(|micros| Duration::from_micros(micros.unsigned_abs())).ok_or("give a time such as 90s, 15m or 1h")
}
