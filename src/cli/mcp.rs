//! `mgtriage mcp`: the same answers for an assistant.

use std::path::{self, PathBuf};

use anyhow::Result;

use super::input::KbArgs;
use super::limits::LimitArgs;
use super::{Exit, output, select};
use crate::mcp::{self, Folder, Shelf};

#[derive(clap::Args)]
#[command(after_help = "An MCP client starts this command itself, and talks to it on standard input and output.
It only reads, masks secrets in every answer, and opens no port.

Example, as the command in the client's settings:
  mgtriage mcp /home/me/cases")]
pub struct Args {
    /// The folder that holds the bundles. Nothing outside it is opened
    #[arg(default_value = ".")]
    folder: PathBuf,
    #[command(flatten)]
    kb: KbArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let knowledge = args.kb.folders().iter().map(path::absolute).collect::<Result<_, _>>()?;
    let (folder, limits) = (Folder::new(&args.folder)?, (&args.limits).into());
    mcp::serve(Shelf::new(folder, select::locate().ok(), knowledge, limits, output::warn)?)?;
    Ok(Exit::Finished)
}
