//! `mgtriage analyze`: one bundle to its reports.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use rayon::prelude::*;

use super::destinations::{self, Destinations, StandIns};
use super::explore::flags::WindowArgs;
use super::gate::GateArgs;
use super::input::{self, AnalysisArgs};
use super::{Exit, output, select, threads};
use crate::analyze::{Options, Question, conclude, read};
use crate::archive::Source;
use crate::diff;
use crate::kb::KnowledgeBase;
use crate::model::Analysis;
use crate::pack;
use crate::redact::{self, Mapping};
use crate::report::{self, Format, Style};
use crate::time::Timestamp;

#[derive(clap::Args)]
#[command(
    after_help = "A saved JSON report is shown as it was. With -o, a name that ends in .tar.gz is an evidence pack.

Examples:
  mgtriage analyze must-gather.tar.gz -o report.html -o report.md
  mgtriage analyze must-gather.tar.gz --about deployment/shop/cart --format reply
  mgtriage analyze must-gather.tar.gz --since 2025-04-21T01:00 --until 2025-04-21T03:00
  mgtriage analyze must-gather.tar.gz --format markdown --anonymize
  mgtriage analyze must-gather.tar.gz --anonymize -o pack.tar.gz
  mgtriage analyze must-gather.tar.gz --fail-on critical -o results.sarif"
)]
pub struct Args {
    #[command(flatten)]
    report: ReportArgs,
    /// Start from one thing that is broken: KIND/NAMESPACE/NAME, KIND/NAME, a namespace, or a Route's host or URL
    #[arg(long, value_name = "WHAT")]
    about: Option<String>,
    #[command(flatten)]
    window: WindowArgs,
}

// Shared with `preflight`.
#[derive(clap::Args)]
pub struct ReportArgs {
    /// An archive, a folder, a single file, or - for standard input
    bundle: PathBuf,
    /// The report to print on standard output
    #[arg(long, short, value_enum, default_value_t)]
    format: Format,
    /// Also write a report, in the format that its extension names; may be repeated
    #[arg(long, short, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Print your own Tera template, filled in with the JSON report's fields; with --format reply, it words the reply
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
    /// Show every finding with its evidence, not just one screen
    #[arg(long, short)]
    verbose: bool,
    /// Do not shorten a ticket comment to the tracker's limit
    #[arg(long)]
    no_limit: bool,
    /// Write the stand-ins and what they stand for to this private file
    #[arg(long, value_name = "FILE", requires = "anonymize")]
    mapping: Option<PathBuf>,
    #[command(flatten)]
    gate: GateArgs,
    #[command(flatten)]
    analysis: AnalysisArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let period = args.window.period();
    report(args.report, |source, kb, options| {
        options.about = args.about;
        let window = match period.counts_back() {
            false => period.at(None)?,
            true => period.at(gather_time(source, kb, options)?)?,
        };
        Ok(if window.is_open() { Question::Now } else { Question::Window(window) })
    })
}

/// Log lines are chosen as they stream past, and a bundle states its time last. So that takes a reading of its own.
fn gather_time(source: &Source, kb: &KnowledgeBase, options: &Options) -> Result<Option<Timestamp>> {
    if !matches!(source, Source::Path(path) if path.is_file() || path.is_dir() || !path.exists()) {
        bail!("a stream can be read only once, so give --since and --until as times, such as 2025-04-21T10:15");
    }
    if diff::saved_report(source)?.is_some() {
        bail!(needs_bundle(&source.name(), "--since or --until"));
    }
    let bundle = read(source, kb, options, None)?;
    Ok(bundle.clusters.iter().filter_map(crate::query::gather_time).max())
}

pub fn report(
    args: ReportArgs,
    question: impl FnOnce(&Source, &KnowledgeBase, &mut Options) -> Result<Question>,
) -> Result<Exit> {
    // Whatever can be refused is refused before a long read, not after it.
    let inputs = args.analysis.inputs().chain([args.bundle.clone()]).chain(args.template.clone());
    let mut destinations = Destinations::beside(inputs);
    let (packs, others): (Vec<_>, Vec<_>) = args.output.iter().cloned().partition(|path| pack::is_named_as_pack(path));
    let extensions = format!("{} (or, for an evidence pack, .tar.gz)", Format::EXTENSIONS);
    let files = destinations.reports(&others, Format::from_extension, &extensions)?;
    packs.iter().try_for_each(|path| destinations.pack(path))?;
    let older_mapping = args.mapping.as_deref().map(|path| destinations.mapping(path)).transpose()?;
    let mut template = args.template.as_deref().map(read_template).transpose()?;
    let reply_template = template.take_if(|_| args.format == Format::Reply);
    if template.is_some() && args.format != Format::Text {
        bail!("--template cannot be used with a --format other than reply");
    }
    threads::pool().build_global().context("cannot start threads")?;
    let (kb, mut options) = args.analysis.load()?;

    let source = input::source(&args.bundle);
    let saved = diff::saved_report(&source)?;
    options.question = question(&source, &kb, &mut options)?;
    let mut archive = Vec::new();
    // New threads take over the heaps that the reading threads leave, and fill their holes. Old ones would grow their own.
    let later_threads = LazyCell::new(|| threads::pool().num_threads(rayon::current_num_threads()).build());
    let threads = || later_threads.as_ref().map_err(|error| anyhow!("cannot start threads: {error}"));
    let (analysis, mapping) = match saved {
        Some(_) if !packs.is_empty() => {
            bail!("{} is a saved report, and a pack is cut from the bundle itself", source.name())
        }
        None if !packs.is_empty() => {
            ensure!(
                !matches!(options.question, Question::Update { .. }),
                "an evidence pack is written by `mgtriage analyze`"
            );
            let progress = input::show_progress(&source, &mut options);
            let packed = pack::make(&source, &kb, &options)?;
            drop(progress);
            packed.warnings().iter().for_each(|warning| output::warn(warning));
            archive = packed.archive;
            (packed.analysis, packed.mapping)
        }
        Some(saved) => (as_it_was(saved, &source.name(), &options)?, Mapping::default()),
        None => {
            let _progress = input::show_progress(&source, &mut options);
            select::with_bundle(&source, &kb, &options, |bundle| {
                Ok(threads()?.install(|| conclude(bundle, &kb, &options))?)
            })?
        }
    };
    std::mem::forget(kb);

    let plain = Style { verbose: args.verbose, unlimited: args.no_limit, reply_template, ..Style::default() };
    let render = |(_, format): &(_, Format)| report::render(&analysis, *format, &plain);
    let reports: Vec<_> = threads()?.install(|| files.par_iter().map(render).collect());
    // First, so that a refusal also keeps the reports that the older mapping explains.
    if let Some((path, older)) = args.mapping.as_ref().zip(older_mapping) {
        let newer: StandIns = serde_json::from_value(serde_json::to_value(&mapping)?)?;
        if older.iter().any(|(stand_in, name)| newer.get(stand_in) != Some(name)) {
            bail!("{} holds the stand-ins of another report, which would be lost; name a new file", path.display());
        }
        destinations::save_mapping(path, &mapping)?;
    }
    files.iter().zip(reports).try_for_each(|((path, _), text)| output::save(path, &text?))?;
    packs.iter().try_for_each(|path| output::save(path, &archive))?;
    let Style { colour, width, .. } = output::terminal_style();
    let style = Style { colour, width, ..plain };
    output::print(&match template {
        Some((name, text)) => report::render_template(&analysis, &name, &text)?,
        None => report::render(&analysis, args.format, &style)?,
    })?;
    let open = analysis.clusters.iter().flat_map(|cluster| &cluster.findings).filter(|it| it.ignored.is_none());
    let exit = args.gate.exit(open.map(|finding| finding.severity).max(), analysis.is_conclusive());
    std::mem::forget(analysis);
    Ok(exit)
}

/// A saved report, unless something is asked that only its bundle can answer.
fn as_it_was(mut saved: Analysis, name: &str, options: &Options) -> Result<Analysis> {
    let asked = match options.question {
        Question::Update { .. } => Some("preflight"),
        Question::Window(_) => Some("--since or --until"),
        Question::Now if options.about.is_some() => Some("--about"),
        // A report does not tell which of its words are names.
        Question::Now => (options.anonymize && !saved.tool.anonymized).then_some("--anonymize"),
    };
    if let Some(asked) = asked {
        bail!(needs_bundle(name, asked));
    }
    output::warn(&format!("{name} is a saved report. It is shown as it was, and no check was run again."));
    options.ignore.apply(&mut saved);
    redact::prepare(std::slice::from_mut(&mut saved), None)?;
    Ok(saved)
}

fn needs_bundle(name: &str, asked: &str) -> String {
    format!("{name} is a saved report, and {asked} needs the bundle that it was made from")
}

fn read_template(path: &Path) -> Result<(String, String)> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok((path.display().to_string(), text))
}
