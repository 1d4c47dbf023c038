//! `mgtriage batch` and `mgtriage merge`: many bundles to one folder of reports and a summary.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::destinations::{self, Destinations, StandIns};
use super::gate::GateArgs;
use super::input::AnalysisArgs;
use super::{Exit, output};
use crate::batch::{self, Batch, Case, Event, Found, Input, SHOWS_NOTHING, Shard, Totals};
use crate::report::escape::{for_ci, one_line};
use crate::report::resolve;
use crate::text::count;
use crate::time::parse_duration;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mgtriage batch cases/ --out triage                   Run it again to go on, or after adding a signature
  mgtriage batch cases/ --out triage --shard 0/4       One of four workers; then: mgtriage merge triage")]
pub struct Args {
    /// A bundle, or a folder of cases; each archive, gather and folder of loose files gets its own report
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
    /// Keep in this private file which bundle each stand-in is
    #[arg(long, value_name = "FILE", requires = "anonymize")]
    mapping: Option<PathBuf>,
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
    if args.paths.iter().any(|path| ["-", "/dev/stdin"].map(Path::new).contains(&path.as_path())) {
        bail!("a batch cannot read standard input; use `mgtriage analyze -`");
    }
    let (kb, options) = args.analysis.load()?;
    let jobs = args.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let batch = Batch::new(kb, args.analysis.kb.folders(), options, jobs, args.timeout, args.shard)?;
    let found = batch::discover(&args.paths, &args.out)?;
    for passed in &found.passed_over {
        output::warn(&one_line(&format!(
            "passed over: {}: {}",
            passed.name.as_deref().unwrap_or_default(),
            passed.reason
        )));
    }
    if found.cases.is_empty() {
        bail!("there is no bundle in {}", args.paths[0].display());
    }
    let mapping = args.mapping.as_deref().map(|path| older_mapping(path, &args, &found)).transpose()?;
    let run = batch.begin(found, &args.out)?;
    if let Some((path, mut mapping)) = args.mapping.as_deref().zip(mapping) {
        mapping.extend(run.inputs.iter().map(|input| (input.name().to_owned(), input.case.path.display().to_string())));
        destinations::save_mapping(path, &mapping)?;
    }

    let bar = progress_bar(run.own().count());
    let [analyzed, reused] = [0; 2].map(AtomicUsize::new);
    let tally = run.finish(&|input: &Input, event| {
        let alias = if args.analysis.anonymize { format!(" ({})", input.name()) } else { String::new() };
        let say = |what, why| bar.suspend(|| output::warn(&format!("{what}: {}{alias}: {why}", input.real_name)));
        analyzed.fetch_add(matches!(event, Event::Analyzed | Event::Failed(_)).into(), Relaxed);
        match event {
            Event::Analyzed => {}
            Event::Reused => _ = reused.fetch_add(1, Relaxed),
            Event::PassedOver => say("passed over", SHOWS_NOTHING),
            Event::Failed(reason) => say("failed", reason),
            Event::TriedAlone => return say("trying again, alone", "its last analysis was killed"),
        }
        bar.inc(1);
    })?;
    bar.finish_and_clear();
    output::warn(&format!("{} analyzed, {} unchanged.", analyzed.into_inner(), reused.into_inner()));
    if args.analysis.anonymize && args.mapping.is_none() {
        output::warn("To learn which bundle is which, run this again with --mapping FILE.");
    }

    if args.shard.is_whole() {
        return conclude(&tally, &args.out, args.gate);
    }
    announce(&tally, &format!("Once every shard has ended: mgtriage merge {}", args.out.display()))?;
    Ok(exit(&tally, args.gate))
}

pub fn merge(args: MergeArgs) -> Result<Exit> {
    conclude(&batch::merge(&args.folder)?, &args.folder, args.gate)
}

pub fn serve() -> Result<Exit> {
    Ok(batch::serve().map(|()| Exit::Finished)?)
}

/// What earlier runs have put into the mapping, to which this one adds.
fn older_mapping(path: &Path, args: &Args, found: &Found) -> Result<StandIns> {
    if resolve(path).starts_with(resolve(&args.out)) {
        bail!("{} would put the real names among the anonymized reports; name a file elsewhere", path.display());
    }
    let bundles = found.cases.iter().flat_map(Case::paths).cloned();
    let older = Destinations::beside(args.analysis.inputs().chain(bundles)).mapping(path)?;
    if !older.keys().all(|stand_in| stand_in.starts_with(batch::STAND_IN_PREFIX)) {
        bail!("{} is no mapping of a batch; name a new file", path.display());
    }
    Ok(older)
}

fn conclude(tally: &Totals, folder: &Path, gate: GateArgs) -> Result<Exit> {
    announce(tally, &format!("Summary: {}", folder.join("summary.html").display()))?;
    if tally.failed == tally.bundles {
        bail!("no bundle could be analyzed");
    }
    Ok(exit(tally, gate))
}

fn announce(tally: &Totals, next: &str) -> Result<()> {
    output::print(&for_ci(&format!("{}: {}\n{}\n", count(tally.bundles, "bundle"), tally.describe(), one_line(next))))
}

fn exit(tally: &Totals, gate: GateArgs) -> Exit {
    match gate.exit(tally.worst_open, tally.incomplete == 0 && !tally.has_inconclusive_cluster) {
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
    let span = parse_duration(text).or_else(|| parse_duration(&format!("{text}s"))).filter(|span| !span.is_zero());
    span.and_then(|span| span.to_std().ok()).ok_or("give a time such as 90s, 15m or 1h")
}
