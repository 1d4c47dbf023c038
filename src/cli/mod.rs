//! The command line: parses arguments, prints, and chooses the exit code. One file for each command.

mod analyze;
mod batch;
mod destinations;
mod diff;
mod explore;
mod extract;
mod gate;
mod import;
mod input;
mod interrupt;
mod kb;
mod limits;
mod manual;
mod mcp;
mod output;
mod preflight;
mod select;
mod threads;
mod update_graph;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::kb::KnowledgeBase;

/// How a command ended, as the exit codes that pipelines rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Finished = 0,
    /// A finding is at or above `--fail-on`, or a check of signatures failed.
    Found = 1,
    /// Wrong usage, nothing usable, or a report that could not be written.
    Failed = 2,
    /// Nothing was found, but too little was seen to rule it out.
    Incomplete = 3,
}

/// Reads an OpenShift must-gather offline and names the root cause.
#[derive(Parser)]
#[command(name = "mgtriage", version, arg_required_else_help = true)]
#[command(override_usage = "mgtriage <BUNDLE> [OPTIONS]\n       mgtriage <COMMAND> ...")]
#[command(after_help = "Examples:
  mgtriage must-gather.tar.gz                     What is wrong with this cluster?
  mgtriage must-gather.tar.gz -o report.html      The same, with a report to attach
  mgtriage preflight must-gather.tar.gz           Is it safe to update?
  mgtriage ticket.txt                             Is this a known bug?")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find what is wrong with a cluster (the same as `mgtriage BUNDLE`)
    Analyze(analyze::Args),
    /// Check whether it is safe to update the cluster, and what to fix first
    Preflight(preflight::Args),
    /// Analyze many bundles, and list their most common problems
    Batch(batch::Args),
    /// Write one summary for a batch that ran in parts (--shard)
    Merge(batch::MergeArgs),
    #[command(name = crate::batch::WORKER_COMMAND, hide = true)]
    BatchWorker,
    /// Show what changed between two bundles from the same cluster
    Diff(diff::Args),
    /// Unpack an archive of any kind into a new folder, safely
    Extract(extract::Args),
    /// Choose the bundle that get, logs, grep and the others read
    Use(select::UseArgs),
    #[command(flatten)]
    Explore(explore::Command),
    /// List or delete the saved indexes of bundles
    #[command(subcommand, after_help = "Example:\n  mgtriage cache clear")]
    Cache(select::CacheCommand),
    /// List, search, write and test the checks for known problems (signatures)
    Kb(kb::Args),
    /// Answer an AI assistant's questions about bundles, as an MCP server
    Mcp(mcp::Args),
    /// Print tab completion for a shell
    Completions(manual::CompletionArgs),
    /// Print the manual page
    Man(manual::ManArgs),
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let arguments = with_default_command(std::env::args_os().collect());
    let cli = Cli::try_parse_from(arguments).unwrap_or_else(|error| {
        if error.kind() != ErrorKind::DisplayVersion {
            error.exit()
        }
        // The knowledge base's version is a hash, which is not worth taking on every run.
        _ = output::print(&format!(
            "mgtriage {} (knowledge base {})\n",
            env!("CARGO_PKG_VERSION"),
            KnowledgeBase::bundled_version()
        ));
        std::process::exit(0)
    });
    let result = match cli.command {
        Command::Analyze(args) => analyze::run(args),
        Command::Preflight(args) => preflight::run(args),
        Command::Batch(args) => batch::run(args),
        Command::Merge(args) => batch::merge(args),
        Command::BatchWorker => batch::serve(),
        Command::Diff(args) => diff::run(args),
        Command::Extract(args) => extract::run(args),
        Command::Use(args) => select::select(args),
        Command::Explore(command) => explore::run(command),
        Command::Cache(command) => select::manage(command),
        Command::Kb(args) => kb::run(args),
        Command::Mcp(args) => mcp::run(args),
        Command::Completions(args) => manual::completions(args, Cli::command()),
        Command::Man(args) => manual::man(args, Cli::command()),
    };
    let exit = result.unwrap_or_else(|error| {
        output::warn(&format!("error: {error:#}"));
        Exit::Failed
    });
    ExitCode::from(exit as u8)
}

/// `mgtriage BUNDLE` means `mgtriage analyze BUNDLE`. A bare word that names no file is left to be reported as a
/// mistyped command, and options before a command are moved behind it, as `oc` allows.
fn with_default_command(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let cli = Cli::command();
    let is_command = |word: &OsString| word == "help" || cli.find_subcommand(word).is_some();
    let Some(first) = arguments.get(1).filter(|first| !is_command(first)) else { return arguments };
    let word = first.to_string_lossy();
    let is_slip = word.chars().all(|c| c.is_ascii_lowercase()) && !std::path::Path::new(first).exists();
    if is_slip || ["-h", "--help", "-V", "--version"].contains(&&*word) {
        return arguments;
    }
    let command = arguments.iter().skip(1).position(is_command).filter(|_| word.starts_with('-') && word != "-");
    let command = command.map_or_else(|| "analyze".into(), |position| arguments.remove(position + 1));
    arguments.insert(1, command);
    arguments
}
