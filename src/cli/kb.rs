//! `mgtriage kb`: reading, writing and testing signatures.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::input::{self, KbArgs};
use super::{Exit, output};
use crate::analyze::{Options, read};
use crate::authoring::{cases, explain, lint};
use crate::kb::{KnowledgeBase, Mistake, Signature};
use crate::text::{closest, count, glob_matches};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    kb: KbArgs,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Check signatures for mistakes, missing cases and slow patterns
    #[command(after_help = "Example:\n  mgtriage kb lint --kb team-signatures")]
    Lint(Choice),
    /// Run signatures' cases, with every other signature switched on
    #[command(after_help = "Example:\n  mgtriage kb test --kb team-signatures 'cart-*'")]
    Test {
        #[command(flatten)]
        choice: Choice,
        /// Let general checks match a case without being listed under `also`
        #[arg(long)]
        allow_symptoms: bool,
    },
    /// Show each clause of a signature, whether it held on a bundle, and what it saw
    #[command(after_help = "Example:\n  mgtriage kb explain acm-siteconfig-selector-not-updated must-gather.tar.gz")]
    Explain {
        /// The signature's id
        id: String,
        /// An archive, a folder, a single file, or - for standard input
        bundle: PathBuf,
    },
}

#[derive(clap::Args)]
struct Choice {
    /// Globs for ids or file paths [default: your own signatures, or else the bundled ones]
    #[arg(value_name = "ID")]
    globs: Vec<String>,
}

pub fn run(args: Args) -> Result<Exit> {
    let kb = match (args.kb.load(), &args.command) {
        (Err(refusal), Command::Lint(_)) => return conclude(&refusal.0, count(refusal.0.len(), "mistake")),
        (kb, _) => kb?,
    };
    match args.command {
        Command::Lint(choice) => {
            let chosen = choice.of(&kb)?;
            let mistakes: Vec<_> = chosen.iter().flat_map(|signature| lint::check(&kb, signature)).collect();
            conclude(&mistakes, format!("{} in {}", count(mistakes.len(), "mistake"), count(chosen.len(), "signature")))
        }
        Command::Test { choice, allow_symptoms } => {
            let chosen = choice.of(&kb)?;
            let tally = cases::run(&kb, &chosen, allow_symptoms);
            let scope = format!(
                "{}; {} captured from real programs",
                count(chosen.len(), "signature"),
                count(tally.captured, "case")
            );
            conclude(&tally.failures, format!("{scope}\n{} passed, {} failed", tally.passed, tally.failures.len()))
        }
        Command::Explain { id, bundle } => {
            let signature = find(&kb, &id)?;
            let bundle = read(&input::source(&bundle), &kb, &Options::default(), None)?;
            let parts: Vec<_> =
                bundle.clusters.iter().map(|cluster| explain::explain(&kb, signature, cluster)).collect();
            output::print(&parts.join("\n")).map(|()| Exit::Finished)
        }
    }
}

impl Choice {
    fn of<'k>(&self, kb: &'k KnowledgeBase) -> Result<Vec<&'k Signature>> {
        let has_private = kb.signatures.iter().any(|signature| signature.is_private);
        let is_chosen = |signature: &&Signature| match &self.globs[..] {
            [] => signature.is_private == has_private,
            globs => {
                globs.iter().any(|glob| glob_matches(glob, &signature.id) || glob_matches(glob, &signature.file.path))
            }
        };
        let chosen: Vec<_> = kb.signatures.iter().filter(is_chosen).collect();
        ensure!(!chosen.is_empty(), "no signature fits {}; `mgtriage kb list` shows them all", self.globs.join(" or "));
        Ok(chosen)
    }
}

fn find<'k>(kb: &'k KnowledgeBase, id: &str) -> Result<&'k Signature> {
    kb.signature(id).with_context(|| match closest(id, kb.signatures.iter().map(|signature| signature.id.as_str())) {
        Some(near) => format!("there is no signature {id}; did you mean {near}?"),
        None => format!("there is no signature {id}; try `mgtriage kb search`"),
    })
}

fn conclude(mistakes: &[Mistake], summary: String) -> Result<Exit> {
    let listed: String = mistakes.iter().map(|mistake| format!("{mistake}\n\n")).collect();
    output::print(&format!("{listed}{summary}\n"))?;
    Ok(if mistakes.is_empty() { Exit::Finished } else { Exit::Found })
}
