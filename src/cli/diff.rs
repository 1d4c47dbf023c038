//! `mgtriage diff`: what changed between two gathers of one cluster.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::input::{self, KbArgs};
use super::limits::LimitArgs;
use super::{Exit, output};
use crate::analyze::{Options, analyze};
use crate::diff::{self, Format};
use crate::model::Analysis;
use crate::report::Style;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mgtriage diff monday.tar.gz tuesday.tar.gz
  mgtriage diff monday.json tuesday.tar.gz --format html > changes.html")]
pub struct Args {
    /// The earlier bundle, or its saved JSON report
    old: PathBuf,
    /// The later bundle, or its saved JSON report
    new: PathBuf,
    /// What to print on standard output
    #[arg(long, short, value_enum, default_value_t)]
    format: Format,
    /// Do not shorten long lists
    #[arg(long, short)]
    verbose: bool,
    #[command(flatten)]
    kb: KbArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    if args.old == Path::new("-") && args.new == args.old {
        bail!("only one of the two can come from standard input");
    }
    let kb = args.kb.load()?;
    let load = |path: &Path| -> Result<Analysis> {
        let source = input::source(path);
        if let Some(saved) = diff::saved_report(&source)? {
            return Ok(saved);
        }
        let mut options = Options { limits: (&args.limits).into(), ..Options::default() };
        let _progress = input::show_progress(&source, &mut options);
        Ok(analyze(&source, &kb, &options)?)
    };
    let diff = diff::compare(&load(&args.old)?, &load(&args.new)?);
    // Every format holds the warnings, but no one may be reading a file or a pipe.
    if !io::stdout().is_terminal() {
        diff.warnings.iter().for_each(|warning| output::warn(&format!("warning: {warning}")));
    }
    output::print(&diff::render(&diff, args.format, &Style { verbose: args.verbose, ..output::terminal_style() })?)?;
    Ok(Exit::Finished)
}
