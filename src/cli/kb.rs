//! `mgtriage kb`: reading, writing and testing signatures.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::input::{self, KbArgs};
use super::{Exit, output};
use crate::analyze::{Options, diagnose};
use crate::authoring::catalogue::{self, ListedSignature};
use crate::authoring::draft::Draft;
use crate::authoring::{cases, explain, lint, reach, search, source, tracked};
use crate::kb::{KnowledgeBase, Mistake, SURVIVORS, Signature, SignatureSpec, backports_of, is_valid_id};
use crate::leads;
use crate::pack;
use crate::report;
use crate::text::{closest, count, glob_matches, shell_quote, visible};
use crate::tickets::Entry;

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
        layout: FormatArgs,
    },
    /// Print a signature, or the releases that fix a tracker id
    #[command(
        after_help = "Examples:\n  mgtriage kb show pod-crash-looping\n  mgtriage kb show OCPBUGS-42815 -b must-gather.tar.gz"
    )]
    Show {
        /// The id of a signature or a ticket
        id: String,
        /// For a ticket: say whether this bundle's cluster has its fix
        #[arg(long, short, conflicts_with = "cases")]
        bundle: Option<PathBuf>,
        /// Print its cases instead
        #[arg(long)]
        cases: bool,
    },
    /// Find signatures and imported tickets by words, a tracker id or a pasted error
    #[command(
        after_help = "Examples:\n  mgtriage kb search etcd slow\n  mgtriage kb search BZ-1791399\n  mgtriage kb search - < error.txt"
    )]
    Search {
        /// What to look for, or - to read it from standard input
        #[arg(required = true)]
        query: Vec<String>,
        #[command(flatten)]
        layout: FormatArgs,
    },
    /// Import a tracker's tickets or past cases, so that reports show those that resemble a problem
    #[command(
        after_help = "Examples:\n  mgtriage kb import jira-export/ --out tickets\n  mgtriage kb import last-month/ --out tickets\n  mgtriage kb import cincinnati-graph-data --out team-signatures"
    )]
    Import(super::import::Args),
    /// Start a signature and its cases, blank or drafted from a ticket or from what a bundle showed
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
    #[command(
        after_help = "Examples:\n  mgtriage kb test --kb team-signatures 'cart-*'\n  mgtriage kb test --kb team-signatures --mutate"
    )]
    Test {
        #[command(flatten)]
        choice: Choice,
        /// Let general checks match a case without being listed under `also`
        #[arg(long)]
        allow_symptoms: bool,
        /// Drop each deciding key or clause in turn, and want a case to fail, unless the folder's survivors.txt lists it
        #[arg(long)]
        mutate: bool,
        /// Take what is stale off the last --kb folder's survivors.txt, or start that list if there is none
        #[arg(long, requires = "mutate")]
        update_survivors: bool,
    },
    /// Show each clause of a signature, whether it held on a bundle, and what it saw
    #[command(after_help = "Example:\n  mgtriage kb explain acm-siteconfig-selector-not-updated must-gather.tar.gz")]
    Explain {
        /// The signature's id
        id: String,
        /// An archive, a folder, a single file, or - for standard input
        #[arg(required_unless_present = "flagged")]
        bundle: Option<PathBuf>,
        /// The same, as the exploring commands take it
        #[arg(long = "bundle", short = 'b', value_name = "BUNDLE", conflicts_with = "bundle")]
        flagged: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
struct FormatArgs {
    /// How to print the list
    #[arg(long, short, value_enum, default_value_t)]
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
    /// The folder to write ID.yaml and ID.cases.yaml into [default: the last --kb, or else this one]
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The bundle to draft from
    #[arg(long, short, requires = "from")]
    bundle: Option<PathBuf>,
    /// The id of a finding, or the fingerprint of an unknown error, in that bundle's report; or an imported ticket
    #[arg(long, value_name = "ID")]
    from: Option<String>,
}

#[derive(clap::Args)]
struct Choice {
    /// Globs for ids or file paths [default: your own signatures, or else the bundled ones]
    #[arg(value_name = "ID")]
    globs: Vec<String>,
}

pub fn run(args: Args) -> Result<Exit> {
    let folders = args.kb.folders();
    let kb = match &args.command {
        Command::Lint(_) => {
            // A team answers only for its own expressions, which loading checks.
            let loaded =
                if folders.is_empty() { KnowledgeBase::load_and_check() } else { KnowledgeBase::load(&folders) };
            match loaded {
                Ok(kb) => kb,
                Err(refusal) => return conclude(&refusal.0, count(refusal.0.len(), "mistake")),
            }
        }
        // The first signature or import of a folder makes it.
        Command::New(_) | Command::Import(_) => {
            KnowledgeBase::load(&Vec::from_iter(folders.iter().filter(|it| it.exists()).cloned()))?
        }
        _ => args.kb.load()?,
    };
    if let (Command::Test { choice: Choice { globs }, .. }, Some(folder)) = (&args.command, folders.first()) {
        let has_own = !globs.is_empty() || kb.signatures.iter().any(|signature| signature.is_private);
        ensure!(has_own, "{} holds no signature; `mgtriage kb new` starts one", folder.display());
    }
    match args.command {
        Command::List { globs, layout } => {
            let globs = if globs.is_empty() { vec!["*".to_owned()] } else { globs };
            layout.print(&kb, &Choice { globs }.of(&kb)?)
        }
        Command::Import(args) => super::import::run(args, &kb),
        Command::Show { id, cases, bundle } => {
            if kb.signature(&id).is_none() && !cases {
                let mut ids = [id.clone()].into_iter().chain(backports_of(&id));
                let entry = ids.find_map(|own| kb.ticket(&own).transpose()).transpose()?;
                if entry.is_some() || tracked::is_tracker_id(&kb, &id) {
                    return show_ticket(&kb, &id, entry.as_ref(), bundle.as_deref());
                }
            }
            if let Some(notice) = retirement(&kb, &id) {
                return output::print(&format!("{notice}\n")).map(|()| Exit::Finished);
            }
            let signature = find(&kb, &id)?;
            ensure!(bundle.is_none(), "-b goes with a ticket; for a signature, use `mgtriage kb explain`");
            let links = if cases { String::new() } else { source::links(signature) };
            let file = if cases {
                signature.cases.as_ref().with_context(|| format!("{id} has no cases"))?
            } else {
                &signature.file
            };
            output::print(&visible(&format!("# {}\n{}{links}", file.path, file.text))).map(|()| Exit::Finished)
        }
        Command::Search { query, layout } => {
            let mut piped = Vec::new();
            if query == ["-"] {
                std::io::Read::read_to_end(&mut std::io::stdin(), &mut piped)?;
            }
            let query = if query == ["-"] { crate::document::decode(&piped) } else { query.join(" ").into() };
            ensure!(!query.trim().is_empty(), "there is nothing to look for; `mgtriage kb list` shows every signature");
            let found = search::search(&kb, &query)?;
            if found.is_empty() {
                output::warn("No signature fits. Try one or two telling words, such as the reason of an event.");
            }
            let text = match layout.format {
                ListFormat::Text => search::table(&found),
                ListFormat::Json => report::json(&found)?,
                ListFormat::Markdown => search::markdown(found),
            };
            output::print(&visible(&text)).map(|()| Exit::Finished)
        }
        Command::New(args) => start_signature(&kb, &args, &folders),
        Command::Schema => {
            output::print(&report::json(&schemars::schema_for!(SignatureSpec))?).map(|()| Exit::Finished)
        }
        Command::Lint(choice) => {
            let chosen = choice.of(&kb)?;
            for draft in chosen.iter().filter(|signature| Draft::is_unedited(&signature.file.text)) {
                output::warn(&format!("warning: {} still has a draft's title, cause or advice", draft.file.path));
            }
            // A team may well gather more than the product's own image does, so this fails nothing.
            for lack in chosen.iter().flat_map(|signature| reach::check(&kb, signature)) {
                output::warn(&format!("warning: {}", lack.briefly()));
            }
            let checked = chosen.iter().flat_map(|signature| lint::check(&kb, signature));
            let mistakes: Vec<_> =
                kb.remarks.iter().cloned().chain(checked).chain(kb.glossary.lint(!folders.is_empty())).collect();
            conclude(&mistakes, format!("{} in {}", count(mistakes.len(), "mistake"), count(chosen.len(), "signature")))
        }
        Command::Test { choice, allow_symptoms, mutate, update_survivors } => {
            ensure!(
                !update_survivors || !folders.is_empty(),
                "--update-survivors needs the folder to write to, as --kb"
            );
            let chosen = choice.of(&kb)?;
            let (tally, survey) = cases::run(&kb, &chosen, cases::Rules { allow_symptoms, mutate });
            let scope = format!(
                "{}; {} captured from real programs",
                count(chosen.len(), "signature"),
                count(tally.captured, "case")
            );
            let summary = format!("{scope}\n{} passed, {} failed", tally.passed, tally.failures.len());
            if !mutate || !tally.failures.is_empty() {
                return conclude(&tally.failures, summary);
            }
            let mut comparison = survey.against(&kb.survivors);
            if let Some(folder) = folders.last().filter(|_| update_survivors) {
                let path = folder.join(SURVIVORS);
                output::save(&path, &survey.list_for(folders.len()))?;
                output::print(&format!("Wrote {}.\n", path.display()))?;
                comparison = survey.against(&KnowledgeBase::load(&folders)?.survivors);
            }
            // Whoever names a signature is at work on it, and wants to know what its cases leave open.
            if !choice.globs.is_empty() {
                output::print(&comparison.listed.iter().map(|it| format!("{it} (listed)\n")).collect::<String>())?;
            }
            let summary = format!("{summary}\n{}", comparison.summary(survey.mutants));
            conclude(&[comparison.unlisted, comparison.stale].concat(), summary)
        }
        Command::Explain { id, bundle, flagged } => {
            let bundle = bundle.or(flagged).context("name a bundle")?;
            let signature = find(&kb, &id)?;
            let parts: Vec<_> =
                super::select::with_bundle(&input::source(&bundle), &kb, &Options::default(), |bundle| {
                    Ok(bundle.clusters.iter().map(|cluster| explain::explain(&kb, signature, cluster)).collect())
                })?;
            output::print(&parts.join("\n")).map(|()| Exit::Finished)
        }
    }
}

fn show_ticket(kb: &KnowledgeBase, id: &str, entry: Option<&Entry>, bundle: Option<&Path>) -> Result<Exit> {
    let text = match bundle {
        None => tracked::show(kb, id, entry, &[]),
        Some(path) => super::select::with_bundle(&input::source(path), kb, &Options::default(), |bundle| {
            Ok(tracked::show(kb, id, entry, &bundle.clusters))
        })?,
    };
    output::print(&text).map(|()| Exit::Finished)
}

fn start_signature(kb: &KnowledgeBase, args: &NewArgs, folders: &[PathBuf]) -> Result<Exit> {
    let id = &args.id;
    let folder = args.out.as_ref().or(folders.last()).map_or(Path::new("."), PathBuf::as_path);
    // A folder that has signatures/ reads no signature beside it.
    let out = Some(folder.join("signatures")).filter(|inner| inner.is_dir()).unwrap_or_else(|| folder.to_owned());
    ensure!(is_valid_id(id), "an id is made of a-z, 0-9 and dashes");
    let paths = [out.join(format!("{id}.yaml")), out.join(format!("{id}.cases.yaml"))];
    if let Some(taken) = paths.iter().find(|path| path.exists()) {
        bail!("{} exists already", taken.display());
    }
    let ticket = args.from.as_ref().map(|from| kb.ticket(from)).transpose()?.flatten();
    let mut case = None;
    let draft = match (&args.from, &args.bundle) {
        (None, _) => Draft::blank(),
        (Some(from), None) => {
            let hint = "name its folder with --kb, or give the bundle of a finding with -b";
            let ticket = ticket.as_ref().with_context(|| format!("{from} is no imported ticket; {hint}"))?;
            Draft::from_ticket(ticket).with_context(|| format!("{from} quotes no error to draft from"))?
        }
        (Some(from), Some(path)) => {
            let options = Options::default();
            let (bundle, spooled) = pack::read(&input::source(path), kb, &options)?;
            let reports = diagnose(&bundle, kb, &options.cancel)?.clusters;
            let draft = bundle.clusters.iter().zip(&reports).find_map(|(cluster, report)| {
                // The bundle shows where a lead's error is said.
                let lead = report.leads.iter().find(|lead| ticket.as_ref().is_some_and(|it| it.main.id == lead.id));
                let own = lead.and_then(|lead| lead.unknown_error.as_ref().or(lead.finding.as_ref()));
                let id = own.unwrap_or(from);
                let with_case = report.findings.iter().find(|finding| finding.id == *id).and_then(|finding| {
                    let specimens = pack::specimens(cluster, report, finding, kb, &spooled).ok()?;
                    Draft::with_case((cluster, report), finding, &specimens, kb, |text| with_signature(folders, text))
                });
                let draft;
                (draft, case) = with_case.unzip();
                draft.or_else(|| Draft::from_report(cluster, report, id))
            });
            let draft = draft.or_else(|| Draft::from_ticket(ticket.as_ref()?));
            draft.with_context(|| format!("{from} is no finding or unknown error in this bundle, or rests on data that a case may not hold; `mgtriage analyze -v` shows their ids"))?
        }
    };
    let (signature, cases) =
        draft.render(id, ticket.map(|entry| leads::describe(kb, &entry)).as_ref(), case.as_deref())?;
    std::fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;
    paths.iter().zip([signature, cases]).try_for_each(|(path, text)| output::save(path, &text))?;
    let folder = folder.to_string_lossy();
    let next = format!("mgtriage kb test --kb {} {id}", shell_quote(&folder));
    output::print(&format!("Wrote {} and {}.\nEdit them, then run: {next}\n", paths[0].display(), paths[1].display()))?;
    Ok(Exit::Finished)
}

/// The knowledge base of those folders that exist, with one more signature.
fn with_signature(folders: &[PathBuf], text: &str) -> Option<KnowledgeBase> {
    let own = tempfile::tempdir().ok()?;
    std::fs::write(own.path().join("mgtriage-draft.yaml"), text).ok()?;
    let existing = folders.iter().filter(|folder| folder.exists()).cloned();
    KnowledgeBase::load(&Vec::from_iter(existing.chain([own.path().to_owned()]))).ok()
}

impl FormatArgs {
    fn print(&self, kb: &KnowledgeBase, signatures: &[&Signature]) -> Result<Exit> {
        let entries: Vec<_> = signatures.iter().map(|signature| ListedSignature::of(kb, signature)).collect();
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

/// Nothing is said if a team's own signature has the id.
fn retirement(kb: &KnowledgeBase, id: &str) -> Option<String> {
    kb.retired.get(id).filter(|_| kb.signature(id).is_none()).map(|why| format!("{id} is retired. {why}"))
}

fn find<'k>(kb: &'k KnowledgeBase, id: &str) -> Result<&'k Signature> {
    if let Some(notice) = retirement(kb, id) {
        bail!(notice);
    }
    kb.signature(id).with_context(|| match closest(id, kb.signatures.iter().map(|signature| signature.id.as_str())) {
        _ if id.len() == 8 && id.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
            format!("{id} looks like a finding's id; `mgtriage analyze -v` shows each finding's signature")
        }
        Some(near) => format!("there is no signature {id}; did you mean {near}?"),
        None => format!("there is no signature {id}; try `mgtriage kb search`"),
    })
}

fn conclude(mistakes: &[Mistake], summary: String) -> Result<Exit> {
    let listed: String = mistakes.iter().map(|mistake| format!("{mistake}\n\n")).collect();
    output::print(&format!("{listed}{summary}\n"))?;
    Ok(if mistakes.is_empty() { Exit::Finished } else { Exit::Found })
}
