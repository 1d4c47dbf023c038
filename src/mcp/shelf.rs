//! The bundles that were last asked about, each indexed once and again only when it has changed.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};

use super::answer::Answer;
use super::arguments::Arguments;
use super::{Folder, Job};
use crate::analyze::{self, Options, Question};
use crate::archive::{Limits, Source};
use crate::cache::{Cache, Index, Selection};
use crate::diff::saved_report;
use crate::kb::KnowledgeBase;
use crate::model::Analysis;
use crate::query::{Notes, Period, gather_time, opening};
use crate::secrets::KnownSecrets;
use crate::stored::stored_secrets;

/// An open bundle costs a file handle, its analyses and one answer. Its objects and logs are in memory only during a call.
const OPEN_BUNDLES: usize = 8;
const ANALYSES_EACH: usize = 3;

pub struct Shelf {
    pub(super) folder: Folder,
    /// The user's cache. Without it, an index is a nameless temporary file.
    cache: Option<Cache>,
    /// The limits and the private knowledge, for every bundle.
    settings: Selection,
    kb: Mutex<(u64, Arc<KnowledgeBase>)>,
    /// The most recently used first.
    places: Mutex<VecDeque<(PathBuf, Arc<Place>)>>,
    /// Writes a line to the server's log.
    log: fn(&str),
}

/// Locked while its bundle is indexed, so that other calls wait for that index.
type Place = Mutex<Option<Arc<Opened>>>;

type Request = (&'static str, Arguments);

pub(super) struct Opened {
    pub index: Index,
    pub kb: Arc<KnowledgeBase>,
    pub secrets: KnownSecrets,
    /// The last answer of several pages, with the tool and the arguments that gave it.
    pub last_answer: Mutex<Option<(Request, Answer, Notes)>>,
    selection: Selection,
    stamp: u64,
    analyses: Mutex<VecDeque<(Asking, Arc<Analysis>)>>,
}

/// What is asked of an analysis.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Asking {
    pub about: Option<String>,
    pub since: Option<String>,
    pub until: Option<String>,
    /// For an update, its target if one was named.
    pub update: Option<Option<String>>,
}

impl Shelf {
    pub fn new(
        folder: Folder,
        cache: Option<Cache>,
        knowledge: Vec<PathBuf>,
        limits: Limits,
        log: fn(&str),
    ) -> Result<Self> {
        let settings = Selection { knowledge, limits, ..Selection::default() };
        let kb = Mutex::new((settings.knowledge_stamp(), Arc::new(KnowledgeBase::load(&settings.knowledge)?)));
        let cache = cache.filter(|cache| !folder.holds(cache.folder())).and_then(|cache| cache.prepared().ok());
        Ok(Self { folder, cache, settings, kb, places: Mutex::default(), log })
    }

    /// Loaded again when a private folder has changed, since an index is stamped with those as they are now.
    pub(super) fn kb(&self, job: &Job) -> Result<Arc<KnowledgeBase>> {
        let (mut held, stamp) = (job.lock(&self.kb)?, self.settings.knowledge_stamp());
        if held.0 != stamp {
            *held = (stamp, Arc::new(KnowledgeBase::load(&self.settings.knowledge)?));
        }
        Ok(Arc::clone(&held.1))
    }

    pub(super) fn open(&self, bundle: &str, job: &Job) -> Result<Arc<Opened>> {
        let selection = Selection { bundle: self.folder.bundle(bundle)?, ..self.settings.clone() };
        let place = self.place(&selection.bundle, job)?;
        let mut held = job.lock(&place)?;
        let (stamp, kb) = (selection.bundle_stamp(), self.kb(job)?);
        let is_damaged = held.as_ref().is_some_and(|opened| opened.index.pack.is_damaged());
        if let Some(opened) = held.as_ref().filter(|it| !is_damaged && it.stamp == stamp && Arc::ptr_eq(&it.kb, &kb)) {
            return Ok(Arc::clone(opened));
        }
        *held = None;
        let found = self.cache.as_ref().filter(|_| !is_damaged).and_then(|cache| cache.find(&selection));
        let found = found.filter(|index| index.contents.made_from.limits == selection.limits);
        let index = found.map_or_else(|| self.build(&selection, &kb, job), Ok)?;
        let clusters = (0..).map_while(|position| index.cluster(position, &kb.tables));
        let secrets = KnownSecrets::new(clusters.flat_map(|(cluster, _)| stored_secrets(&cluster)));
        let opened =
            Opened { index, kb, secrets, selection, stamp, analyses: Mutex::default(), last_answer: Mutex::default() };
        Ok(Arc::clone(held.insert(Arc::new(opened))))
    }

    fn place(&self, bundle: &Path, job: &Job) -> Result<Arc<Place>> {
        let mut places = job.lock(&self.places)?;
        let known = places.iter().position(|(path, _)| path == bundle).and_then(|at| places.remove(at));
        let place = known.map(|(_, place)| place).unwrap_or_default();
        places.push_front((bundle.into(), Arc::clone(&place)));
        let mut ranks = 1..;
        places.retain(|(_, place)| ranks.next() <= Some(OPEN_BUNDLES) || Arc::strong_count(place) > 1);
        Ok(place)
    }

    fn build(&self, selection: &Selection, kb: &KnowledgeBase, job: &Job) -> Result<Index> {
        // With no room, it keeps nothing and names no file.
        let nameless = Cache::at(std::env::temp_dir(), 0);
        let (source, options) = reading(selection, job);
        ensure!(saved_report(&source)?.is_none(), "this is a saved report; name the bundle that it was made from");
        let built = opening::build(self.cache.as_ref().unwrap_or(&nameless), selection, &source, kb, &options);
        let outcome = match &built {
            Ok(_) => "Indexed",
            Err(error) if matches!(error.downcast_ref(), Some(analyze::Error::Cancelled)) => "Stopped indexing",
            Err(_) => "Could not index",
        };
        (self.log)(&format!("{outcome} {}", selection.bundle.display()));
        built
    }
}

impl Opened {
    /// Masked, as every analysis is.
    pub fn analysis(&self, asking: &Asking, job: &Job) -> Result<Arc<Analysis>> {
        let mut held = job.lock(&self.analyses)?;
        let known = held.iter().position(|(other, _)| other == asking).and_then(|at| held.remove(at));
        let analysis = match known {
            Some((_, analysis)) => analysis,
            None => Arc::new(self.analyze(asking, job)?),
        };
        held.push_front((asking.clone(), Arc::clone(&analysis)));
        held.truncate(ANALYSES_EACH);
        Ok(analysis)
    }

    /// Those that are still at hand, the latest first.
    pub fn recent_analyses(&self, job: &Job) -> Result<Vec<Arc<Analysis>>> {
        Ok(job.lock(&self.analyses)?.iter().map(|(_, analysis)| Arc::clone(analysis)).collect())
    }

    fn analyze(&self, asking: &Asking, job: &Job) -> Result<Analysis> {
        let mut bundle = self.index.bundle(&self.kb.tables).context("the index is damaged")?;
        let period = Period { since: asking.since.clone(), until: asking.until.clone() };
        let window = period.at(bundle.clusters.iter().filter_map(gather_time).max())?;
        let mut options = Options { cancel: job.cancel.clone(), about: asking.about.clone(), ..Options::default() };
        if let Some(target) = &asking.update {
            options.question = Question::Update { target: target.clone() };
        } else if !window.is_open() {
            // An index has digested the whole of each log.
            let (source, reading) = reading(&self.selection, job);
            options = Options { question: Question::Window(window), about: options.about, ..reading };
            bundle.clusters.clear();
            bundle = analyze::read(&source, &self.kb, &options, None)?;
        }
        job.tell("Checking the signatures");
        Ok(analyze::conclude(&bundle, &self.kb, &options)?.0)
    }
}

/// Options that tell the client of each tenth that is read.
fn reading(selection: &Selection, job: &Job) -> (Source, Options) {
    job.tell("Reading the bundle");
    let source = Source::Path(selection.bundle.clone());
    let (size, told, listener) = (source.size().unwrap_or(u64::MAX).max(1), AtomicU64::new(0), job.clone());
    let progress = move |bytes: u64| {
        let tenths = (bytes.saturating_mul(10) / size).min(10);
        if told.fetch_max(tenths, Ordering::Relaxed) < tenths {
            listener.tell(format!("Reading the bundle: {tenths}0%"));
        }
    };
    let (limits, cancel) = (selection.limits.clone(), job.cancel.clone());
    (source, Options { limits, cancel, progress: Some(Arc::new(progress)), ..Options::default() })
}
