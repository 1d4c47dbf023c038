//! `mgtriage extract`: unpacks a bundle safely.

use std::path::PathBuf;

use anyhow::Result;

use super::interrupt;
use super::limits::LimitArgs;
use super::{Exit, input, output};
use crate::archive::{self, DAMAGE_NOTE, Limits, Target};
use crate::cancel::Cancel;
use crate::text::{count, visible};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mgtriage extract must-gather.zip unpacked")]
pub struct Args {
    /// An archive, the first part of a split one, or - for standard input
    bundle: PathBuf,
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    into: PathBuf,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let (target, cancel) = (Target::claim(&args.into)?, Cancel::default());
    let unpack = || archive::extract(&input::source(&args.bundle), &target, &Limits::from(&args.limits), &cancel);
    let walk = interrupt::with_cleanup(&cancel, || target.discard(), unpack)?;
    // A name may hold a newline, which would let it pose as a message of ours.
    let warn = |text: String| output::warn(&format!("warning: {}", text.replace('\n', "\\n")));
    for gap in &walk.gaps {
        warn(format!("{}: {}", gap.path, gap.problem));
    }
    if let Some(why) = &walk.cut_short {
        warn(format!("{why}, so files may be missing; {DAMAGE_NOTE} marks the folder as incomplete"));
    }
    let files = count(walk.files as usize, "file");
    output::print(&format!("Unpacked {files} into {}\n", visible(&args.into.to_string_lossy())))?;
    Ok(Exit::Finished)
}
