//! `mgtriage preflight`: whether it is safe to update.

use anyhow::Result;

use super::Exit;
use super::analyze::{ReportArgs, report};
use crate::analyze::Question;
use crate::version::release;

#[derive(clap::Args)]
#[command(after_help = "For --fail-on, blocked is critical, at-risk is a warning, and unknown exits with 3.

Examples:
  mgtriage preflight must-gather.tar.gz
  mgtriage preflight must-gather.tar.gz --to 4.19.14 --fail-on warning -o preflight.html")]
pub struct Args {
    /// The release to update to, such as 4.19.14, or a stream for its newest release [default: the next minor release]
    #[arg(long, value_name = "VERSION", value_parser = release)]
    to: Option<String>,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    report(args.report, |_, _, _| Ok(Question::Update { target: args.to }))
}
