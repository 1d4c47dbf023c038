//! `mgtriage kb`: reading, writing and testing signatures.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::input::{self, KbArgs};
use super::{Exit, output};
use crate::analyze::{Options, diagnose, read};
use crate::authoring::catalogue::{self, Entry};
use crate::authoring::draft::Draft;
use crate::authoring::{cases, explain, lint};
use crate::kb::{KnowledgeBase, Mistake, Signature, SignatureSpec, is_valid_id};
use crate::report;
use crate::text::{closest, count, glob_matches, shell_quote, visible};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    kb: KbArgs,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the signatures
    #[command(after_help = "Example:\n  mgtriage kb list 'etcd-*'")]
    List {
        /// Globs for ids or file paths [default: all]
        #[arg(value_name = "ID")]
        globs: Vec<String>,
        #[command(flatten)]
        layout: Layout,
    },
    /// Print a signature
    #[command(after_help = "Example:\n  mgtriage kb show pod-crash-looping")]
    Show {
        /// The signature's id
        id: String,
        /// Print its cases instead
        #[arg(long)]
        cases: bool,
    },
    /// Find signatures by words, a tracker id or a pasted error
    #[command(
        after_help = "Examples:\n  mgtriage kb search etcd slow\n  mgtriage kb search BZ-1791399\n  mgtriage kb search - < error.txt"
    )]
    Search {
        /// What to look for, or - to read it from standard input
        #[arg(required = true)]
        query: Vec<String>,
        #[command(flatten)]
        layout: Layout,
    },
    /// Start a signature and its cases, blank or drafted from what a bundle showed
    #[command(
        after_help = "Examples:\n  mgtriage kb new cart-loses-its-store --out team-signatures\n  mgtriage kb new cart-loses-its-store --out team-signatures -b must-gather.tar.gz --from 3f9a1c02"
    )]
    New(NewArgs),
    /// Print the JSON Schema of a signature, for editors
    #[command(after_help = "Example:\n  mgtriage kb schema > signature.schema.json")]
    Schema,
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
struct Layout {
    /// How to print the list
    #[arg(long, short, short_alias = 'o', value_enum, default_value_t)]
    format: ListFormat,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum ListFormat {
    #[default]
    Text,
    Json,
    Markdown,
}

#[derive(clap::Args)]
struct NewArgs {
    /// The new signature's id: a-z, 0-9 and dashes
    id: String,
    /// The folder to write ID.yaml and ID.cases.yaml into
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// The bundle to draft from
    #[arg(long, short, requires = "from")]
    bundle: Option<PathBuf>,
    /// The id of a finding, or the fingerprint of an unknown error, in that bundle's report
    #[arg(long, value_name = "ID", requires = "bundle")]
    from: Option<String>,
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
        Command::List { globs, layout } => {
            let globs = if globs.is_empty() { vec!["*".to_owned()] } else { globs };
            layout.print(&kb, &Choice { globs }.of(&kb)?)
        }
        Command::Show { id, cases } => {
            let signature = find(&kb, &id)?;
            let file = if cases {
                signature.cases.as_ref().with_context(|| format!("{id} has no cases"))?
            } else {
                &signature.file
            };
            output::print(&visible(&format!("# {}\n{}", file.path, file.text))).map(|()| Exit::Finished)
        }
        Command::Search { query, layout } => {
            let query = if query == ["-"] { std::io::read_to_string(std::io::stdin())? } else { query.join(" ") };
            let found = catalogue::search(&kb, &query);
            if found.is_empty() {
                output::warn("No signature fits. Try fewer words, or the whole error.");
            }
            layout.print(&kb, &found)
        }
        Command::New(args) => start_signature(&kb, &args),
        Command::Schema => {
            output::print(&report::json(&schemars::schema_for!(SignatureSpec))?).map(|()| Exit::Finished)
        }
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

fn start_signature(kb: &KnowledgeBase, args: &NewArgs) -> Result<Exit> {
    let id = &args.id;
    ensure!(is_valid_id(id), "an id is made of a-z, 0-9 and dashes");
    let paths = [args.out.join(format!("{id}.yaml")), args.out.join(format!("{id}.cases.yaml"))];
    if let Some(taken) = paths.iter().find(|path| path.exists()) {
        bail!("{} exists already", taken.display());
    }
    let draft = match args.bundle.as_ref().zip(args.from.as_ref()) {
        None => Draft::blank(),
        Some((path, from)) => {
            let options = Options::default();
            let bundle = read(&input::source(path), kb, &options, None)?;
            let reports = diagnose(&bundle, kb, &options.cancel)?.clusters;
            let draft = bundle
                .clusters
                .iter()
                .zip(&reports)
                .find_map(|(cluster, report)| Draft::from_report(cluster, report, from));
            draft.with_context(|| format!("{from} is no finding or unknown error with a message in this bundle; `mgtriage analyze -v` shows their ids"))?
        }
    };
    let (signature, cases) = draft.render(id)?;
    std::fs::create_dir_all(&args.out).with_context(|| format!("cannot make {}", args.out.display()))?;
    paths.iter().zip([signature, cases]).try_for_each(|(path, text)| output::save(path, &text))?;
    let folder = args.out.to_string_lossy();
    let next = format!("mgtriage kb test --kb {} {id}", shell_quote(&folder));
    output::print(&format!("Wrote {} and {}.\nEdit them, then run: {next}\n", paths[0].display(), paths[1].display()))?;
    Ok(Exit::Finished)
}

impl Layout {
    fn print(&self, kb: &KnowledgeBase, signatures: &[&Signature]) -> Result<Exit> {
        let entries: Vec<_> = signatures.iter().map(|signature| Entry::of(kb, signature)).collect();
        let text = match self.format {
            ListFormat::Text => catalogue::table(&entries),
            ListFormat::Json => report::json(&entries)?,
            ListFormat::Markdown => catalogue::markdown(&entries),
        };
        output::print(&visible(&text)).map(|()| Exit::Finished)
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
