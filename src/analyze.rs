//! The whole pipeline as one function: from a bundle and a knowledge base to a result that is safe to share.

use std::cmp::Reverse;
use std::fmt;
use std::sync::Arc;

use crate::about;
use crate::archive::{ArchiveError, Limits, Source};
use crate::asking;
use crate::cancel::Cancel;
use crate::causal;
use crate::engine::{Engine, Evaluation};
use crate::expr::{World, add_surroundings};
use crate::ignore::IgnoreFile;
use crate::index::{Cluster, Kind};
use crate::ingest::{Bundle, Ingest, IngestError, Tap, ingest};
use crate::kb::KnowledgeBase;
use crate::leads;
use crate::logs::Origin;
use crate::model::{
    Analysis, BundleSummary, ClusterReport, Gap, GapKind, Outcome, SCHEMA_VERSION, Severity, Tool, Verdict,
};
use crate::preflight;
use crate::products;
use crate::redact::{self, Identifiers, Mapping};
use crate::stored::stored_secrets;
use crate::time::Window;
use crate::views;

/// Not all, since an operator can name a namespace that its cluster does not have.
const LEAST_OPERANDS_PERCENT: usize = 75;

/// How to run an analysis. Start from `Options::default()`.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// How much a bundle may unpack to.
    pub limits: Limits,
    /// Replace addresses, domains and node names with stand-ins. Secrets are masked either way.
    pub anonymize: bool,
    /// Lead with the roots that reach this: `KIND/NAMESPACE/NAME`, `KIND/NAME`, a namespace, or a Route's host or URL.
    pub about: Option<String>,
    /// Stops the analysis from another thread, or at a deadline.
    pub cancel: Cancel,
    /// Told how many bytes of the input have been read so far.
    pub progress: Option<Arc<dyn Fn(u64) + Send + Sync>>,
    pub(crate) ignore: IgnoreFile,
    pub(crate) question: Question,
}

/// What is asked of a bundle.
#[derive(Clone, Default)]
pub enum Question {
    /// What is broken?
    #[default]
    Now,
    /// Is it safe to update to this release or stream, or else to the next stream?
    Update { target: Option<String> },
    /// What happened in this window?
    Window(Window),
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("limits", &self.limits)
            .field("anonymize", &self.anonymize)
            .field("about", &self.about)
            .finish_non_exhaustive()
    }
}

/// Why there is no analysis. Damage to a part of a bundle is not an error: it is a gap in the result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Nothing usable could be read. The message says what was found instead.
    #[error("{message}")]
    #[non_exhaustive]
    Unreadable {
        /// What is wrong, for a person.
        message: String,
    },
    /// The bundle is larger than [`Options::limits`] allows.
    #[error("{message}")]
    #[non_exhaustive]
    LimitExceeded {
        /// Which limit it passes, for a person.
        message: String,
    },
    /// [`Options::about`] names nothing in the bundle, or several things.
    #[error("{message}")]
    #[non_exhaustive]
    UnknownObject {
        /// Why, and what may have been meant, for a person.
        message: String,
    },
    /// It was cancelled, or ran out of time.
    #[error("the analysis was stopped before it finished")]
    Cancelled,
    /// A fault in mgtriage itself.
    #[error("{message}")]
    #[non_exhaustive]
    Internal {
        /// What went wrong, for a person.
        message: String,
    },
}

/// Reads a bundle and diagnoses each cluster in it.
pub fn analyze(source: &Source, kb: &KnowledgeBase, options: &Options) -> Result<Analysis, Error> {
    conclude(&read(source, kb, options, None)?, kb, options).map(|(analysis, _)| analysis)
}

/// From an indexed bundle to the result that is safe to share, and the stand-ins that anonymising used.
pub fn conclude(bundle: &Bundle, kb: &KnowledgeBase, options: &Options) -> Result<(Analysis, Mapping), Error> {
    let mut analysis = answer(bundle, kb, options)?;
    let identifiers = options.anonymize.then(|| Identifiers::of(&bundle.clusters, &kb.tables));
    let mapping = redact::prepare(std::slice::from_mut(&mut analysis), identifiers.as_ref())
        .map_err(|error| Error::Internal { message: error.to_string() })?;
    Ok((analysis, mapping))
}

/// The answer to what `options` ask, before masking.
pub fn answer(bundle: &Bundle, kb: &KnowledgeBase, options: &Options) -> Result<Analysis, Error> {
    let mut analysis = match &options.question {
        Question::Now => diagnose(bundle, kb, &options.cancel)?,
        Question::Window(window) => report_on_each(bundle, kb, &options.cancel, |cluster| {
            diagnose_cluster(&Engine::new(kb, &World::new(cluster).within(*window)), &bundle.summary, &options.cancel)
        })?,
        Question::Update { target } => check_update(bundle, kb, target.as_deref(), &options.cancel)?,
    };
    if let Some(what) = &options.about {
        about::answer(what, &bundle.clusters, kb, &mut analysis.clusters)
            .map_err(|message| Error::UnknownObject { message })?;
    }
    analysis.clusters.sort_by_key(|it| {
        (it.about.is_none(), bundle.clusters[it.number - 1].facts().is_superseded, Reverse(it.verdict))
    });
    // Before anonymising, since rules name real objects, and their reasons need masking too.
    options.ignore.apply(&mut analysis);
    analysis.clusters.iter_mut().for_each(|report| add_surroundings(&bundle.clusters[report.number - 1], report));
    Ok(analysis)
}

/// Indexes a bundle, on as many threads as the current rayon pool has.
pub fn read(source: &Source, kb: &KnowledgeBase, options: &Options, tap: Option<&dyn Tap>) -> Result<Bundle, Error> {
    let how = Ingest {
        patterns: &kb.patterns,
        tables: &kb.tables,
        limits: &options.limits,
        cancel: &options.cancel,
        threads: if matches!(source, Source::Memory { .. }) { 1 } else { rayon::current_num_threads() },
        progress: options.progress.as_deref().map(|progress| progress as _),
        tap,
        window: if let Question::Window(window) = options.question { window } else { Window::default() },
    };
    let explain = |error: IngestError| match error {
        _ if options.cancel.is_cancelled() => Error::Cancelled,
        IngestError::Archive(ArchiveError::Limit { .. }) | IngestError::PastLimit { .. } => {
            Error::LimitExceeded { message: error.to_string() }
        }
        _ => Error::Unreadable { message: error.to_string() },
    };
    // Reading starts and ends on one thread, and nearly every diagnosis needs the glossary.
    rayon::in_place_scope(|scope| {
        scope.spawn(|_| kb.glossary.prepare());
        ingest(source, &how).map_err(explain)
    })
}

/// The result before masking, with the clusters in the order of the bundle.
pub fn diagnose(bundle: &Bundle, kb: &KnowledgeBase, cancel: &Cancel) -> Result<Analysis, Error> {
    report_on_each(bundle, kb, cancel, |cluster| {
        // A pack that was cut for a window of time holds too little to tell of anything else.
        let world = World::new(cluster).within(cluster.facts().window);
        diagnose_cluster(&Engine::new(kb, &world), &bundle.summary, cancel)
    })
}

fn check_update(bundle: &Bundle, kb: &KnowledgeBase, wanted: Option<&str>, cancel: &Cancel) -> Result<Analysis, Error> {
    let risks = kb.updates.load().map_err(|error| Error::Unreadable { message: error.to_string() })?;
    report_on_each(bundle, kb, cancel, |cluster| {
        let world = World::new(cluster).updating_to(preflight::target(cluster, &risks.graph, wanted));
        let engine = Engine::new(kb, &world);
        let evaluations = engine.evaluate_all(cancel);
        let checks = preflight::evaluate(&engine, &evaluations);
        let analysed = report_on_cluster(&engine, &bundle.summary, evaluations, None);
        let saw_enough = saw_the_platform(&analysed, cluster, &bundle.summary);
        preflight::check(&engine, risks, checks, analysed, wanted.is_none(), saw_enough)
    })
}

fn report_on_each(
    bundle: &Bundle,
    kb: &KnowledgeBase,
    cancel: &Cancel,
    report_on: impl Fn(&Cluster) -> ClusterReport,
) -> Result<Analysis, Error> {
    let report = |(cluster, number)| ClusterReport { number, ..report_on(cluster) };
    let clusters = bundle.clusters.iter().zip(1..).map(report).collect();
    if cancel.is_cancelled() {
        return Err(Error::Cancelled);
    }
    let (bundle, stored_secrets) = (bundle.summary.clone(), bundle.clusters.iter().flat_map(stored_secrets).collect());
    Ok(Analysis { schema_version: SCHEMA_VERSION, tool: tool(kb), bundle, clusters, stored_secrets })
}

/// This program, with this knowledge base.
pub fn tool(kb: &KnowledgeBase) -> Tool {
    Tool {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        knowledge_base: kb.version().to_owned(),
        signatures: kb.signatures.len(),
        anonymized: false,
    }
}

fn diagnose_cluster(engine: &Engine<'_>, summary: &BundleSummary, cancel: &Cancel) -> ClusterReport {
    let evaluations = engine.evaluate_all(cancel);
    let update_blocked = engine.world.window.is_open().then(|| preflight::blocked(engine, &evaluations)).flatten();
    report_on_cluster(engine, summary, evaluations, update_blocked)
}

fn report_on_cluster<'a>(
    engine: &Engine<'a>,
    summary: &BundleSummary,
    evaluations: Vec<Evaluation<'a>>,
    update_blocked: Option<String>,
) -> ClusterReport {
    let (cluster, kb, window) = (engine.world.cluster, engine.kb, engine.world.window);
    let outcomes = evaluations.iter().map(|evaluation| (evaluation.signature.id.clone(), evaluation.outcome)).collect();
    let undetermined = evaluations.iter().filter_map(|evaluation| evaluation.undetermined()).collect();
    let requests = engine.requests(&evaluations);
    let ruled_out = evaluations.iter().filter_map(|evaluation| evaluation.ruled_out.clone());
    let of_prose = ruled_out.chain(engine.named_problems(&evaluations)).collect();
    let failed = evaluations.iter().filter(|evaluation| evaluation.outcome == Outcome::Failed);
    let failures: Vec<_> =
        failed.filter_map(|it| it.undetermined()).map(|it| format!("{}: {}.", it.signature, it.missing)).collect();
    let matches = evaluations.into_iter().flat_map(|evaluation| evaluation.matches).collect();
    // Linking runs on one thread, so the rest of the report is made beside it.
    let (findings, ((overview, episodes), mut reach)) =
        rayon::join(|| causal::diagnose(engine, matches), || (views::overview(cluster, kb, window), cluster.reach()));
    reach.ask_for.extend(engine.further_gathers());
    // What an excerpt lacks has been gathered already.
    reach.ask_for.retain(|_| cluster.facts().excerpt.is_none());
    reach.ask_for.retain(|gather| gather.request.as_ref().is_none_or(|request| engine.can_answer(request)));
    let gathers = reach.ask_for.iter().filter_map(|gather| Some((gather.request.clone()?, usize::MAX)));
    reach.script = asking::script(gathers.chain(requests), &kb.tables);
    let loud = findings.iter().filter(|finding| finding.severity > Severity::Info);
    let (state, unknown_errors) = rayon::join(
        || views::state(engine, &loud.flat_map(|finding| &finding.subjects).collect()),
        || causal::unknown_errors(engine, &findings),
    );
    let facts = cluster.facts();
    let other_distribution = engine
        .other_distribution()
        .map(|(other, platform)| format!("This cluster is {other}, so the checks of {platform} do not apply."));
    let mut report = ClusterReport {
        name: facts.name.clone(),
        version: facts.version.clone(),
        stated_version: engine.stated_version(),
        gathered_at: facts.gathered_at,
        identity: facts.identity.clone(),
        products: products::involved(engine, &findings),
        notes: [failures, of_prose, facts.notes.clone(), Vec::from_iter(other_distribution)].concat(),
        objects: cluster.kinds().map(|kind| (kind.to_string(), cluster.of_kind(kind).len())).collect(),
        unknown_errors,
        state,
        update_blocked,
        window: (!window.is_open()).then(|| views::period(cluster, window)),
        episodes,
        overview,
        reach,
        findings,
        undetermined,
        outcomes,
        ..ClusterReport::default()
    };
    // What began before a window has matched only if it explains something within it.
    report.outcomes.extend(report.findings.iter().map(|finding| (finding.signature.clone(), Outcome::Matched)));
    report.is_text = facts.is_pasted
        || (cluster.objects().is_empty() && cluster.logs().iter().all(|log| log.origin == Origin::Unknown));
    if facts.is_undated {
        // Its dates rest on a guess.
        report.overview.timeline.clear();
        report.reach.oldest_event = None;
    }
    report.impaired = has_losses(cluster, summary) || report.outcomes.values().any(|it| *it == Outcome::Failed);
    report.verdict = verdict(&report, cluster, summary);
    match leads::find(engine, &report) {
        Ok(leads) => report.leads = leads,
        Err(error) => report.notes.push(format!("There are no leads: {error}.")),
    }
    report
}

fn has_losses(cluster: &Cluster, summary: &BundleSummary) -> bool {
    // A line that is too long is searched in part, and the rest of its log in full.
    let is_in_log = |gap: &Gap| {
        gap.kind == GapKind::PastLimit && cluster.logs().iter().any(|log| log.path == gap.path && !log.is_damaged)
    };
    let is_loss = |gap: &Gap| {
        (gap.kind.loses_content() && !is_in_log(gap)) || gap.path.ends_with(".yaml") || gap.path.ends_with(".json")
    };
    summary.gaps.iter().any(is_loss)
}

fn saw_the_platform(report: &ClusterReport, cluster: &Cluster, summary: &BundleSummary) -> bool {
    let is_listed = |kind| cluster.coverage(&Kind::parse(kind), None).is_whole();
    summary.complete
        && !report.impaired
        && !report.is_text
        && cluster.facts().excerpt.is_none()
        && !cluster.facts().is_installing()
        && is_listed("Node")
        && is_listed("ClusterOperator.config.openshift.io")
        && has_most_operands(cluster)
}

fn verdict(report: &ClusterReport, cluster: &Cluster, summary: &BundleSummary) -> Verdict {
    match report.findings.iter().map(|finding| finding.severity).max() {
        Some(Severity::Critical) => Verdict::Critical,
        Some(Severity::Warning) => Verdict::Warning,
        // Much that goes wrong leaves no dated trace.
        _ if report.window.is_some() => Verdict::Inconclusive,
        _ if saw_the_platform(report, cluster, summary) && report.state.unexcused().next().is_none() => {
            Verdict::Healthy
        }
        _ => Verdict::Inconclusive,
    }
}

/// Whether the pods of most of the cluster operators' namespaces were listed; or, without operators, of any namespace.
fn has_most_operands(cluster: &Cluster) -> bool {
    let operators = cluster.of_kind(&Kind::parse("ClusterOperator.config.openshift.io")).iter();
    let related = operators.flat_map(|operator| operator.root().items_at("status.relatedObjects"));
    let namespaces = related.filter(|entry| entry.text_at("resource").as_deref() == Some("namespaces"));
    let pods = Kind::parse("Pod");
    let is_listed = |namespace: Option<&str>| cluster.coverage(&pods, namespace).is_whole();
    let listed: Vec<bool> = namespaces.map(|entry| is_listed(entry.text_at("name").as_deref())).collect();
    let enough = (listed.len() * LEAST_OPERANDS_PERCENT).div_ceil(100);
    cluster.of_kind(&pods).iter().any(|pod| is_listed(Some(pod.namespace())))
        && listed.iter().filter(|is_listed| **is_listed).count() >= enough
}
