//! `mgtriage use` and `mgtriage cache`: which bundle is explored, and where its index is kept.

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use etcetera::{BaseStrategy, choose_base_strategy};

use super::explore::flags::Form;
use super::explore::out::json;
use super::explore::table::{or_dash, table};
use super::input::{self, KbArgs};
use super::limits::{LimitArgs, Size};
use super::{Exit, output};
use crate::analyze::{self, Error, Options};
use crate::archive::{Limits, Source};
use crate::cache::{Cache, Index, Selection};
use crate::index::Cluster;
use crate::ingest::Bundle;
use crate::kb::KnowledgeBase;
use crate::query::{Notes, opening};
use crate::report::wording::size;
use crate::text::visible;

const SIZE_VARIABLE: &str = "MGTRIAGE_CACHE_SIZE";
const DEFAULT_SIZE: u64 = 4 << 30;

#[derive(clap::Args)]
#[command(next_help_heading = "Bundle")]
pub struct BundleArgs {
    /// Read this bundle, not the one chosen with `mgtriage use`
    #[arg(long, short, env = "MGTRIAGE_BUNDLE")]
    bundle: Option<std::ffi::OsString>,
    #[command(flatten)]
    within: Within,
}

#[derive(clap::Args)]
struct Within {
    /// The name or number of the cluster, if the bundle has several
    #[arg(long)]
    cluster: Option<String>,
    #[command(flatten)]
    kb: KbArgs,
}

#[derive(clap::Args)]
#[command(after_help = "Example:
  mgtriage use must-gather.tar.gz && mgtriage get co")]
pub struct UseArgs {
    /// An archive, a folder or a single file. Leave it out to see which bundle is in use
    bundle: Option<PathBuf>,
    #[command(flatten)]
    within: Within,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(clap::Subcommand)]
pub enum CacheCommand {
    /// List the indexes, the most recently used first
    #[command(after_help = "Example:\n  mgtriage cache list")]
    List(Form),
    /// Delete all indexes, and forget which bundle is in use
    #[command(after_help = "Example:\n  mgtriage cache clear")]
    Clear,
}

impl BundleArgs {
    pub fn selection(&self, cache: &Cache) -> Result<Selection> {
        let selection =
            self.within.selection(self.bundle.as_deref().filter(|it| !it.is_empty()).map(Path::new), cache)?;
        // `use` holds for every terminal, and this one may have had another customer's bundle a moment ago.
        if selection.shell.is_some_and(|chosen_in| Some(chosen_in) != shell()) {
            let bundle = selection.bundle.display().to_string();
            output::warn(&format!("This is {}, which was selected in another shell.", visible(&bundle)));
        }
        Ok(selection)
    }
}

impl Within {
    /// What was given, over what `use` was given. Naming the bundle again drops all of that but the limits, which no
    /// other command could repeat.
    fn selection(&self, bundle: Option<&Path>, cache: &Cache) -> Result<Selection> {
        let saved = cache.selection();
        let mut selection = match (bundle, &saved) {
            (Some(bundle), _) => Selection { bundle: bundle.into(), ..Selection::default() },
            (None, Some(saved)) => saved.clone(),
            (None, None) => bail!("no bundle is selected; run `mgtriage use BUNDLE`, or add -b BUNDLE"),
        };
        let resolve = |path: &Path| path.canonicalize().with_context(|| format!("cannot read {}", path.display()));
        if !selection.is_stream() {
            selection.bundle = resolve(&selection.bundle)?;
        }
        if let Some(saved) = saved.filter(|saved| saved.bundle == selection.bundle) {
            selection.limits = saved.limits;
        }
        selection.cluster = self.cluster.clone().or(selection.cluster);
        let folders = self.kb.folders();
        if !folders.is_empty() {
            // A link is kept as a link, since it may be pointed at newer signatures.
            let absolute = |folder: &PathBuf| resolve(folder).map(|real| path::absolute(folder).unwrap_or(real));
            selection.knowledge = folders.iter().map(absolute).collect::<Result<_>>()?;
        }
        Ok(selection)
    }
}

fn shell() -> Option<u32> {
    #[cfg(unix)]
    return Some(std::os::unix::process::parent_id());
    #[cfg(not(unix))]
    None
}

pub fn cache() -> Result<Cache> {
    Ok(locate()?.prepared()?)
}

pub fn locate() -> Result<Cache> {
    // The variable holds on Windows too, and for a user without a home folder.
    let given = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    let home = given.or_else(|| Some(choose_base_strategy().ok()?.cache_dir()));
    let home = home.context("there is no cache folder; set XDG_CACHE_HOME to one")?;
    let limit = env::var(SIZE_VARIABLE).map_or(Ok(Size(DEFAULT_SIZE)), |text| text.parse());
    Ok(Cache::at(home.join("mgtriage"), limit.map_err(|how| anyhow!("{SIZE_VARIABLE}: {how}"))?.0))
}

/// What `work` makes of a bundle: from its index if a sound one holds what reading would give, and else by reading it.
pub fn with_bundle<T>(
    source: &Source,
    kb: &KnowledgeBase,
    options: &Options,
    work: impl Fn(&Bundle) -> Result<T>,
) -> Result<T> {
    // An index has digested the whole of each log.
    let is_windowed = matches!(options.question, analyze::Question::Window(_));
    let index =
        locate().ok().filter(|_| !is_windowed).and_then(|cache| cache.find_reading(source, kb, &options.limits));
    let from_index = index.and_then(|index| {
        let bundle = index.bundle(&kb.tables)?;
        let result = work(&bundle);
        (!index.pack.is_damaged()).then_some((result, bundle))
    });
    let (result, mut bundle) = match from_index {
        Some(done) => done,
        None => analyze::read(source, kb, options, None).map(|bundle| (work(&bundle), bundle))?,
    };
    // The trees leave room for the reports. Freeing the rest of a large index takes a twentieth of the run's time.
    bundle.clusters.iter_mut().for_each(Cluster::forget_trees);
    std::mem::forget(bundle);
    result
}

pub fn build(cache: &Cache, selection: &Selection) -> Result<Index> {
    let source = input::source(&selection.bundle);
    let mut options = Options { limits: selection.limits.clone(), ..Options::default() };
    let progress = input::show_progress(&source, &mut options);
    let kb = KnowledgeBase::load(&selection.knowledge)?;
    let index =
        opening::build(cache, selection, &source, &kb, &options).map_err(|error| match error.downcast_ref() {
            // The command at hand may not take the flag that the message names.
            Some(Error::LimitExceeded { .. }) => anyhow!("{error} (a flag of `mgtriage use BUNDLE`)"),
            _ => error,
        })?;
    drop(progress);
    if index.is_oversized {
        output::warn(&format!(
            "The index is larger than the cache, so each command makes it anew. Raise {SIZE_VARIABLE}."
        ));
    }
    Ok(index)
}

/// The position of the selected cluster. Says what every answer from it should be read with.
pub fn pick_cluster(index: &Index, selection: &Selection) -> Result<usize> {
    let mut notes = Notes::new();
    let position = opening::pick_cluster(index, selection.cluster.as_deref(), &mut notes);
    notes.iter().for_each(|note| output::warn(note));
    Ok(position?)
}

pub fn select(args: UseArgs) -> Result<Exit> {
    let (cache, limits) = (cache()?, Limits::from(&args.limits));
    let mut selection = args.within.selection(args.bundle.as_deref(), &cache)?;
    if selection.is_stream() {
        bail!("a stream can be read only once; save it to a file, or give one command -b -");
    }
    if args.bundle.is_some() || limits != Limits::default() {
        selection.limits = limits;
    }
    // Other limits may let more of the bundle in.
    let found = cache.find(&selection).filter(|index| index.contents.made_from.limits == selection.limits);
    let index = found.map_or_else(|| build(&cache, &selection), Ok)?;
    let position = pick_cluster(&index, &selection)?;
    cache.select(&Selection { shell: shell(), ..selection })?;
    if env::var_os("MGTRIAGE_BUNDLE").is_some_and(|bundle| !bundle.is_empty()) {
        output::warn("MGTRIAGE_BUNDLE is set, and outranks this choice in this terminal.");
    }
    let rows = index.contents.clusters.iter().enumerate().map(|(at, cluster)| {
        let number = format!("{}{}", at + 1, if at == position { " *" } else { "" });
        let (facts, objects) = (&cluster.layout.facts, cluster.layout.object_count());
        let (name, version) = (or_dash(facts.name.as_ref()), or_dash(facts.version.as_ref()));
        [number, name, version, or_dash(facts.end()), objects.to_string(), cluster.log_count.to_string()]
    });
    let clusters = table(&["#", "CLUSTER", "VERSION", "GATHERED", "OBJECTS", "LOGS"], rows);
    output::print(&format!("Using {}\n{clusters}", visible(&index.contents.made_from.bundle)))?;
    Ok(Exit::Finished)
}

pub fn manage(command: CacheCommand) -> Result<Exit> {
    let cache = cache()?;
    output::print(&match command {
        CacheCommand::List(form) if form.is_json() => json(&cache.entries()),
        CacheCommand::List(_) => {
            let entries = cache.entries();
            let total = size(entries.iter().map(|entry| entry.bytes).sum());
            let rows =
                entries.into_iter().map(|it| [size(it.bytes), it.bundle.unwrap_or("(unfinished or damaged)".into())]);
            format!("{}{total} in {}\n", table(&["SIZE", "BUNDLE"], rows), cache.folder().display())
        }
        CacheCommand::Clear => format!("Removed {} from {}\n", size(cache.clear()?), cache.folder().display()),
    })?;
    Ok(Exit::Finished)
}
