//! The evidence pack: a report with just what proves it, masked, which is itself a bundle.
//!
//! Each finding brings what its signature and its link read. The pack is then analysed as anyone would analyse it, and
//! a finding that comes out otherwise brings more, until the two agree or nothing more helps.

mod check;
mod choice;
mod container;
mod cut;
mod lines;
mod scope;
mod sheets;
mod specimen;
mod spool;
mod tree;

use std::collections::BTreeSet;

pub use container::{is_named_as_pack, is_pack};
pub use lines::is_gap;
pub use specimen::{Specimen, specimens};
pub use spool::Spooled;

use self::check::{Comparison, Likeness, Search};
use self::choice::Chooser;
use self::container::FOLDER;
use self::sheets::Sheets;
use self::spool::Spool;
use crate::analyze::{self, Options, Question};
use crate::archive::Source;
use crate::causal::{self, Support};
use crate::engine::Engine;
use crate::expr::World;
use crate::index::Held;
use crate::ingest::Bundle;
use crate::kb::KnowledgeBase;
use crate::layout::pack::{self, FORMAT, Manifest, Original, PackedCluster};
use crate::model::{Analysis, ClusterReport, Finding};
use crate::redact::{self, Identifiers, Mapping};
use crate::report::{self, Format, Style};
use crate::time::Window;

/// Four breadths, the way back to the best, and a few to spare for findings that lean on one another.
const MOST_ROUNDS: usize = 9;
/// The matches that are followed up, for one finding and for all.
const MATCHES_OF_ONE: std::ops::RangeInclusive<usize> = 2..=12;
const MATCHES_OF_ALL: usize = 360;
const MOST_WARNINGS: usize = 10;

pub struct Packed {
    /// The report on the whole bundle, with the pack's stand-ins.
    pub analysis: Analysis,
    pub mapping: Mapping,
    pub archive: Vec<u8>,
    /// The ids of the findings that the pack does not give as the report has them.
    unproven: Vec<String>,
}

impl Packed {
    pub fn warnings(&self) -> Vec<String> {
        let all = self.analysis.clusters.iter().flat_map(|cluster| &cluster.findings);
        let warning = |finding: &Finding| {
            format!("warning: the pack does not fully prove finding {}, and says so: {}", finding.id, finding.title)
        };
        all.filter(|finding| self.unproven.contains(&finding.id)).map(warning).take(MOST_WARNINGS).collect()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error(transparent)]
    Analysis(#[from] analyze::Error),
    #[error("cannot keep the logs in a temporary file, which a pack needs; set TMPDIR to a folder with room: {0}")]
    Spool(std::io::Error),
    #[error("cannot make the pack: {0}")]
    Internal(String),
}

fn internal(error: impl ToString) -> PackError {
    PackError::Internal(error.to_string())
}

/// Reads a bundle once, and gives its report and its pack.
pub fn make(source: &Source, kb: &KnowledgeBase, options: &Options) -> Result<Packed, PackError> {
    let (bundle, spooled) = read(source, kb, options)?;
    let analysis = analyze::answer(&bundle, kb, options)?;
    let window = if let Question::Window(window) = options.question { window } else { Window::default() };
    let is_asked = |(_, report): &(usize, &ClusterReport)| options.about.is_none() || report.about.is_some();
    let reports: Vec<_> = analysis.clusters.iter().enumerate().filter(is_asked).collect();
    let worlds: Vec<_> =
        reports.iter().map(|(_, it)| World::new(&bundle.clusters[it.number - 1]).within(window)).collect();
    let engines: Vec<_> = worlds.iter().map(|world| Engine::new(kb, world)).collect();
    let mut writer = Writer {
        plans: reports
            .iter()
            .zip(&engines)
            .map(|((at, report), engine)| Plan::new(*at, report, engine, options))
            .collect(),
        identifiers: options.anonymize.then(|| Identifiers::of(&bundle.clusters, &kb.tables)),
        analysis: &analysis,
        spooled: &spooled,
        kb,
        options: Options { question: options.question.clone(), cancel: options.cancel.clone(), ..Options::default() },
        window,
    };
    let mut attempt = writer.attempt()?;
    for _ in 1..MOST_ROUNDS {
        if !writer.learn_from(&attempt) {
            break;
        }
        attempt = writer.attempt()?;
    }
    if spooled.is_damaged() {
        return Err(PackError::Spool(std::io::ErrorKind::InvalidData.into()));
    }
    writer.finish(attempt)
}

/// Indexes a bundle, and keeps the text of its logs.
pub fn read(source: &Source, kb: &KnowledgeBase, options: &Options) -> Result<(Bundle, Spooled), PackError> {
    let spool = Spool::new(&kb.tables).map_err(PackError::Spool)?;
    let bundle = analyze::read(source, kb, options, Some(&spool))?;
    Ok((bundle, spool.finish(source).map_err(PackError::Spool)?))
}

/// What is to be proved of one cluster, and how much that has been found to take.
struct Plan<'e, 'a> {
    /// Among the clusters of the analysis.
    position: usize,
    engine: &'e Engine<'a>,
    chooser: Chooser<'e, 'a>,
    /// Positions among the findings. The next two have an entry for each.
    wanted: Vec<usize>,
    supports: Vec<Support<'a>>,
    searches: Vec<Search>,
    set_aside: BTreeSet<Held>,
}

impl<'e, 'a> Plan<'e, 'a> {
    fn new(position: usize, report: &ClusterReport, engine: &'e Engine<'a>, options: &Options) -> Self {
        let wanted = scope::wanted(report);
        let findings: Vec<_> = wanted.iter().map(|&at| &report.findings[at]).collect();
        let most = (MATCHES_OF_ALL / wanted.len().max(1)).clamp(*MATCHES_OF_ONE.start(), *MATCHES_OF_ONE.end());
        Self {
            position,
            engine,
            chooser: Chooser::new(engine),
            supports: causal::support(engine, &findings, most, &options.cancel),
            searches: vec![Search::default(); wanted.len()],
            wanted,
            set_aside: BTreeSet::new(),
        }
    }

    fn findings<'r>(&self, analysis: &'r Analysis) -> Vec<&'r Finding> {
        self.wanted.iter().map(|&at| &analysis.clusters[self.position].findings[at]).collect()
    }
}

struct Writer<'e, 'a> {
    plans: Vec<Plan<'e, 'a>>,
    /// Not masked.
    analysis: &'e Analysis,
    identifiers: Option<Identifiers>,
    spooled: &'e Spooled,
    kb: &'e KnowledgeBase,
    /// How the pack itself is analysed.
    options: Options,
    window: Window,
}

/// A pack without its reports, and what came of analysing it.
struct Attempt {
    /// The analysis of the whole bundle, masked together with the files.
    shared: Analysis,
    mapping: Mapping,
    manifest: Manifest,
    files: Vec<(String, Vec<u8>)>,
    /// In the order of the plans.
    given: Vec<ClusterReport>,
}

impl Writer<'_, '_> {
    fn attempt(&self) -> Result<Attempt, PackError> {
        let cut = |plan: &Plan<'_, '_>| {
            let findings = plan.findings(self.analysis).into_iter().zip(&plan.supports).zip(&plan.searches);
            let findings: Vec<_> = findings.map(|((finding, support), it)| (finding, support, it.breadth)).collect();
            let choice = plan.chooser.choose(&self.analysis.clusters[plan.position], &findings);
            Sheets::cut(plan.engine.world.cluster, choice, self.spooled, &self.kb.patterns)
        };
        let mut all_sheets = self.plans.iter().map(cut).collect::<Result<Vec<_>, _>>().map_err(internal)?;
        let (mut shared, mut passages) = (self.analysis.clone(), Vec::new());
        all_sheets.iter_mut().for_each(|sheets| sheets.lend(&mut passages));
        let mapping = redact::prepare_with(std::slice::from_mut(&mut shared), &mut passages, self.identifiers.as_ref())
            .map_err(internal)?;

        let (mut manifest, mut files) = (self.manifest(&shared), Vec::new());
        for ((plan, sheets), number) in self.plans.iter().zip(all_sheets).zip(1..) {
            let (entry, texts) = sheets.write().map_err(internal)?;
            let paths =
                entry.files.iter().map(|file| format!("{FOLDER}{}/{}", pack::cluster_folder(number), file.path));
            files.extend(paths.zip(texts.into_iter().map(String::into_bytes)));
            manifest.clusters.push(self.completed(entry, plan, &shared));
        }
        let source =
            Source::Memory { name: "pack".into(), files: [vec![manifest_file(&manifest)?], files.clone()].concat() };
        let mut given = analyze::analyze(&source, self.kb, &self.options)?.clusters;
        given.sort_by_key(|report| report.number);
        Ok(Attempt { shared, mapping, manifest, files, given })
    }

    fn manifest(&self, shared: &Analysis) -> Manifest {
        let original = Original {
            name: shared.bundle.name.clone(),
            sha256: self.spooled.sha256.clone(),
            checked_with: self.spooled.checked_with.to_owned(),
            incomplete_because: shared.bundle.incomplete_because.clone(),
        };
        let (tool, anonymized) = (shared.tool.version.clone(), shared.tool.anonymized);
        Manifest { format: FORMAT, tool, original, anonymized, clusters: Vec::new() }
    }

    /// Adds to a cluster's entry what is known only once names have their stand-ins.
    fn completed(&self, mut entry: PackedCluster, plan: &Plan<'_, '_>, shared: &Analysis) -> PackedCluster {
        let (report, findings) = (&shared.clusters[plan.position], plan.findings(shared));
        let is_wanted = |id: &String| findings.iter().any(|finding| finding.id == *id);
        entry.excerpt.set_aside = plan.set_aside.iter().cloned().collect();
        entry.products = report.products.clone();
        entry.products.retain_mut(|product| {
            let is_platform = product.findings.is_empty();
            product.findings.retain(is_wanted);
            is_platform || !product.findings.is_empty()
        });
        PackedCluster {
            name: report.name.clone(),
            identity: report.identity.clone(),
            since: self.window.since,
            until: self.window.until,
            other_roots: report.roots().count() - findings.iter().filter(|it| it.caused_by.is_none()).count(),
            ..entry
        }
    }

    /// Says whether another attempt would differ.
    fn learn_from(&mut self, attempt: &Attempt) -> bool {
        let mut is_changed = false;
        for (plan, given) in self.plans.iter_mut().zip(&attempt.given) {
            let comparison = Comparison::new(plan.findings(&attempt.shared), &given.findings);
            for (search, likeness) in plan.searches.iter_mut().zip(comparison.likenesses()) {
                is_changed |= search.advance(likeness);
            }
            comparison.surplus().into_iter().for_each(|held| is_changed |= plan.set_aside.insert(held));
        }
        is_changed
    }

    fn finish(&self, Attempt { shared, mapping, mut manifest, files, given }: Attempt) -> Result<Packed, PackError> {
        let mut inner = Analysis { clusters: Vec::new(), ..shared.clone() };
        inner.bundle.other_files.clear();
        for ((plan, given), entry) in self.plans.iter().zip(&given).zip(&mut manifest.clusters) {
            let comparison = Comparison::new(plan.findings(&shared), &given.findings);
            let each = plan.findings(&shared).into_iter().zip(comparison.likenesses());
            entry.unproven = each.filter(|(_, it)| *it < Likeness::Reworded).map(|(it, _)| it.id.clone()).collect();
            entry.excerpt.ids = comparison.ids();
            let mut report = shared.clusters[plan.position].clone();
            scope::narrow(&mut report, &plan.wanted, &comparison.twins, given);
            report.notes.push(format!(
                "This report is about the whole bundle, which has SHA-256 {}. Its quotations point into the evidence pack.",
                manifest.original.sha256
            ));
            inner.clusters.push(report);
        }
        let mut all = vec![manifest_file(&manifest)?, (format!("{FOLDER}{}", pack::README), readme(&manifest).into())];
        for (name, format) in [("html", Format::Html), ("md", Format::Markdown), ("json", Format::Json)] {
            let text = report::render(&inner, format, &Style::default()).map_err(internal)?;
            all.push((format!("{FOLDER}{}/report.{name}", pack::REPORTS), text.into_bytes()));
        }
        all.extend(files);
        let unproven = manifest.clusters.into_iter().flat_map(|entry| entry.unproven).collect();
        Ok(Packed { analysis: shared, mapping, archive: container::archive(&all).map_err(internal)?, unproven })
    }
}

fn manifest_file(manifest: &Manifest) -> Result<(String, Vec<u8>), PackError> {
    Ok((format!("{FOLDER}{}", pack::MANIFEST), report::json(manifest).map_err(internal)?.into_bytes()))
}

fn readme(manifest: &Manifest) -> String {
    let Original { name, sha256, checked_with, .. } = &manifest.original;
    let products = manifest.clusters.iter().flat_map(|cluster| &cluster.products);
    let versions: Vec<_> = products.map(|product| format!("{} {}", product.name, product.version)).collect();
    let values = [
        ("{name}", name.clone()),
        ("{sha256}", sha256.clone()),
        ("{checked_with}", checked_with.clone()),
        ("{versions}", if versions.is_empty() { "not shown by the bundle".to_owned() } else { versions.join(", ") }),
        ("{names}", if manifest.anonymized { "replaced with stand-ins" } else { "as they were" }.to_owned()),
    ];
    let fill = |text: String, (key, value): (&str, String)| text.replace(key, &crate::text::visible(&value));
    values.into_iter().fold(include_str!("../../templates/pack-readme.txt").to_owned(), fill)
}
