//! `mgtriage analyze`: one bundle to its reports.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use rayon::prelude::*;

use super::input::{self, IgnoreArgs, KbArgs};
use super::limits::LimitArgs;
use super::{Exit, output};
use crate::analyze::{Options, conclude, read};
use crate::model::{Analysis, Severity};
use crate::report::{self, Format, Style};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mgtriage analyze must-gather.tar.gz -o report.html -o report.md
  mgtriage analyze must-gather.tar.gz --format jira --anonymize
  mgtriage analyze must-gather.tar.gz --fail-on critical -o results.sarif")]
pub struct Args {
    /// An archive, a folder, a single file, or - for standard input
    bundle: PathBuf,
    /// The report to print on standard output
    #[arg(long, short, value_enum, default_value_t)]
    format: Format,
    /// Also write a report, in the format that its extension names; may be repeated
    #[arg(long, short, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Print your own Tera template, filled in with the JSON report's fields
    #[arg(long, value_name = "FILE", conflicts_with = "format")]
    template: Option<PathBuf>,
    /// Show every finding with its evidence, not just one screen
    #[arg(long, short)]
    verbose: bool,
    /// Do not shorten a ticket comment to the tracker's limit
    #[arg(long)]
    no_limit: bool,
    /// Replace addresses, domains, node names and the cluster id with stand-ins
    #[arg(long)]
    anonymize: bool,
    /// Write the stand-ins and what they stand for to this private file
    #[arg(long, value_name = "FILE", requires = "anonymize")]
    mapping: Option<PathBuf>,
    /// Exit with 1 if a finding is this bad or worse, or else with 3 if the bundle is incomplete
    #[arg(long, value_name = "SEVERITY", value_parser = super::severity::parser())]
    fail_on: Option<Severity>,
    #[command(flatten)]
    ignore: IgnoreArgs,
    #[command(flatten)]
    kb: KbArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    // Whatever can be refused is refused before a long read, not after it.
    let files = args.output.iter().map(|path| Ok((path, format_of(path)?))).collect::<Result<Vec<_>>>()?;
    args.output.iter().chain(&args.mapping).try_for_each(|path| check_destination(path, &args.bundle))?;
    let template = args.template.as_deref().map(read_template).transpose()?;
    let kb = args.kb.load()?;

    let source = input::source(&args.bundle);
    let mut options = Options { limits: (&args.limits).into(), anonymize: args.anonymize, ..Options::default() };
    options.ignore = args.ignore.load()?;
    let progress = input::show_progress(&source, &mut options);
    let bundle = read(&source, &kb, &options, None)?;
    // New threads take over the heaps that the reading threads leave, and fill their holes. Old ones would grow their own.
    let threads = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build()?;
    let (analysis, mapping) = threads.install(|| conclude(&bundle, &kb, &options))?;
    // The process is about to end, and freeing a large index piece by piece takes a twentieth of its time.
    std::mem::forget(bundle);
    drop(progress);

    let plain = Style { verbose: args.verbose, unlimited: args.no_limit, ..Style::default() };
    let reports: Vec<_> = files.par_iter().map(|(_, format)| report::render(&analysis, *format, &plain)).collect();
    files.iter().zip(reports).try_for_each(|((path, _), text)| output::save(path, &text?))?;
    if let Some(path) = &args.mapping {
        let text = report::json(&mapping)?;
        report::write_privately(path, text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let style = Style { verbose: args.verbose, unlimited: args.no_limit, ..output::terminal_style() };
    output::print(&match template {
        Some((name, text)) => report::render_template(&analysis, &name, &text)?,
        None => report::render(&analysis, args.format, &style)?,
    })?;
    Ok(gate(&analysis, args.fail_on))
}

pub fn gate(analysis: &Analysis, fail_on: Option<Severity>) -> Exit {
    let Some(threshold) = fail_on else { return Exit::Finished };
    let mut findings = analysis.clusters.iter().flat_map(|cluster| &cluster.findings);
    if findings.any(|finding| finding.severity >= threshold && finding.ignored.is_none()) {
        Exit::Found
    } else if analysis.bundle.complete {
        Exit::Finished
    } else {
        Exit::Incomplete
    }
}

fn format_of(path: &Path) -> Result<Format> {
    if let Some(word) = path.to_str().filter(|word| <Format as clap::ValueEnum>::from_str(word, true).is_ok()) {
        bail!("-o takes a file to write, such as report.html; to print this format, use --format {word}");
    }
    Format::from_extension(path)
        .with_context(|| format!("{} names no format; end it in {}", path.display(), Format::EXTENSIONS))
}

fn check_destination(path: &Path, bundle: &Path) -> Result<()> {
    if path.canonicalize().is_ok_and(|path| bundle.canonicalize().is_ok_and(|bundle| bundle == path)) {
        bail!("{} is the input, which is never overwritten", path.display());
    }
    match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        Some(folder) => bail!("cannot write {}: there is no folder {}", path.display(), folder.display()),
        None => Ok(()),
    }
}

fn read_template(path: &Path) -> Result<(String, String)> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok((path.display().to_string(), text))
}
