//! `mgtriage completions` and `mgtriage man`: help for shells and pagers, made from the same definitions as `--help`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{Exit, output};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mgtriage completions bash > ~/.local/share/bash-completion/completions/mgtriage")]
pub struct CompletionArgs {
    /// The shell to write them for
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mgtriage man | man -l -\n  mgtriage man --out ~/.local/share/man/man1")]
pub struct ManArgs {
    /// Write a page for each command into this folder, rather than print the main one
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn completions(args: CompletionArgs, mut command: clap::Command) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "mgtriage", &mut script);
    output::print(&String::from_utf8_lossy(&script)).map(|()| Exit::Finished)
}

pub fn man(args: ManArgs, command: clap::Command) -> Result<Exit> {
    if let Some(folder) = args.out {
        let written = std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(command, &folder));
        return written.map(|()| Exit::Finished).with_context(|| format!("cannot write to {}", folder.display()));
    }
    let mut page = Vec::new();
    clap_mangen::Man::new(command).render(&mut page)?;
    output::print(&String::from_utf8_lossy(&page)).map(|()| Exit::Finished)
}
