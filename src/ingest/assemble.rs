//! Makes clusters of a pass's records, and gives the verdict on the bundle itself.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;

use super::read::Record;
use super::roots::{self, Gather, LOOSE};
use super::stream::Pass;
use super::{Bundle, Ingest, IngestError, clusters, coverage, deletions, losses, sniff};
use crate::archive::{Source, Walk};
use crate::asking::further_gather;
use crate::index::{Cluster, Facts, Log, Parts};
use crate::layout::{follow_up, sosreport};
use crate::logs::Origin;
use crate::model::{BundleSummary, FurtherGather, Gap, GapKind, Request};
use crate::tables::Collector;
use crate::text::{count, shorten, visible};
use crate::time::{GatherRun, Timestamp, describe_duration};

pub fn bundle(source: &Source, Pass { records, walk, .. }: Pass, how: &Ingest<'_>) -> Result<Bundle, IngestError> {
    let name = source.name();
    let found = describe(&records, &walk);
    let mut gathers = roots::gathers(records, &walk, &name, how);
    let mut gaps = walk.gaps.clone();
    for gather in &mut gathers {
        let Some(host) = &gather.notes.host else { continue };
        let is_read = |path: &str| !sosreport::is_copy(&gather.prefix, path);
        gather.objects.retain(|draft| is_read(draft.object.path()));
        gather.logs.retain(|log| is_read(&log.path));
        gather.unknown_files.retain(|path| is_read(path));
        gather.gaps.retain(|gap| is_read(&gap.path));
        gaps.retain(|gap| is_read(&gap.path) || gap.kind != GapKind::Unreadable);
        sosreport::claim_logs(&mut gather.logs, host);
    }
    for gather in gathers.iter().filter(|gather| gather.notes.links_are_aliases) {
        gaps.retain(|gap| !(gap.path.starts_with(&gather.prefix) && gap.kind == GapKind::Link));
    }
    gaps.extend(gathers.iter_mut().flat_map(|gather| gather.gaps.drain(..)));
    let mut other_files: Vec<_> =
        gathers.iter().flat_map(|it| &it.unknown_files).map(|path| path.to_string()).collect();
    // Any text that is sent on its own is a question. Among many files, it has to look like a log.
    // So does text under an archive's name, which is most often the error page of a failed download.
    let is_misnamed = [".tar", ".tgz", ".zip", ".7z"].iter().any(|end| name.ends_with(end)) || name.contains(".tar.");
    let is_question =
        (walk.single_file && !is_misnamed) || matches!(source, Source::Memory { .. } | Source::Part { .. });
    gathers.retain(|gather| {
        !gather.is(LOOSE) || !gather.objects.is_empty() || gather.logs.iter().any(|log| is_question || is_telling(log))
    });
    if gathers.is_empty() {
        if let Some(gap) = gaps.iter().find(|gap| gap.kind == GapKind::PastLimit) {
            let problem = if walk.single_file { &gap.problem } else { &format!("{}: {}", gap.path, gap.problem) };
            return Err(IngestError::PastLimit { name, problem: visible(problem).into_owned() });
        }
        let damage = gaps.first().map(|gap| format!("; {}: {}", gap.path, gap.problem));
        let damage = walk.cut_short.as_ref().map(|why| format!("; {why}")).or(damage).unwrap_or_default();
        return Err(IngestError::NothingUsable { name, found: visible(&(found + &damage)).into_owned() });
    }

    let mut incomplete_because: Vec<_> = walk.cut_short.iter().map(|why| sentence(why)).collect();
    for gather in &mut gathers {
        let cut = walk.cut_archives.iter().filter(|cut| gather.prefix.starts_with(&format!("{}!/", cut.path)));
        let cut = cut.filter(|_| walk.cut_short.is_none());
        gather.notes.failures.extend(cut.map(|cut| sentence(&format!("the archive {}: {}", cut.path, cut.problem))));
    }
    // Among many files, one that breaks off is a gap. Alone, it is the whole bundle.
    for gather in
        gathers.iter_mut().filter(|gather| walk.single_file && walk.cut_short.is_none() && gather.has_cut_list)
    {
        gather.notes.failures.push("The List breaks off before its end.".into());
    }
    let mut groups = clusters::group(gathers, &mut gaps);
    groups.iter_mut().for_each(|gathers| forgive_fallbacks(gathers));
    incomplete_because.extend(groups.iter().flatten().flat_map(|gather| gather.notes.failures.iter().cloned()));
    let mut kinds = Vec::new();
    let are_several = groups.len() > 1;
    let mut clusters = Vec::new();
    for gathers in groups {
        let collectors = collectors(&gathers, &how.tables.collectors);
        kinds.extend(collectors.iter().map(|collector| match collector.id.as_str() {
            LOOSE if walk.single_file => lone_file_kind(&gathers[0]).to_owned(),
            _ => collector.name.clone(),
        }));
        clusters.push(cluster(gathers, &collectors, walk.cut_short.is_none(), are_several, how, &mut gaps));
    }
    gaps.sort();
    gaps.dedup_by(|a, b| a.path == b.path);
    let placed = clusters.iter().flat_map(|cluster| cluster.logs()).filter(|log| log.origin != Origin::Unknown);
    let placed: BTreeSet<_> = placed.map(|log| &log.path).collect();
    other_files.retain(|path| !is_question && !placed.contains(path));
    other_files.sort_unstable();
    let summary = BundleSummary {
        name,
        kinds: distinct(kinds),
        complete: incomplete_because.is_empty(),
        incomplete_because: distinct(incomplete_because),
        files: walk.files,
        bytes: walk.bytes,
        gaps,
        other_files,
        excerpt_of: Vec::new(),
    };
    Ok(Bundle { summary, clusters })
}

/// `oc` falls back to an inspection if any one image fails, which takes nothing from a default gather that finished.
fn forgive_fallbacks(gathers: &mut [Gather]) {
    if !gathers.iter().any(Gather::is_finished_default) {
        return;
    }
    for notes in gathers.iter_mut().filter(|gather| gather.is("failed-gather")).map(|gather| &mut gather.notes) {
        notes.collectors.remove("failed-gather");
        notes.failures.clear();
    }
}

fn cluster(
    mut gathers: Vec<Gather>,
    collectors: &[&Collector],
    all_arrived: bool,
    one_of_several: bool,
    how: &Ingest<'_>,
    gaps: &mut Vec<Gap>,
) -> Cluster {
    let whole = all_arrived && gathers.iter().all(|gather| gather.notes.failures.is_empty());
    let has_default = all_arrived && gathers.iter().any(Gather::is_finished_default);
    // Beside a default gather that finished, only those that did not are in doubt.
    let is_trusted = |gather: &&Gather| !has_default || gather.notes.failures.is_empty();
    let trusted: BTreeSet<_> = gathers.iter().filter(is_trusted).flat_map(|it| &it.notes.collectors).cloned().collect();
    let lacks = lacks(&gathers, collectors, whole, has_default);
    let deleted = deletions::drop_deleted(&mut gathers);
    let facts = Facts {
        name: gathers[0]
            .prefix
            .rsplit('/')
            .nth(1)
            .filter(|_| one_of_several)
            .map(|name| name.trim_end_matches('!').to_owned()),
        gathered_at: gathered_at(&gathers),
        whole,
        asked: asked(&gathers).chain(has_default.then_some(Request::DEFAULT_GATHER)).collect(),
        folders: gathers.iter().filter(|it| it.notes.failures.is_empty()).map(|it| it.prefix.clone()).collect(),
        notes: notes(&gathers, deleted),
        is_superseded: gathers[0].is_superseded,
        is_pasted: gathers.iter().any(|gather| gather.pasted.is_some()),
        is_undated: gathers.iter().flat_map(|gather| &gather.pasted).any(|pasted| pasted.is_undated),
        ..Facts::default()
    };
    let inspected_operators = inspected_operators(gathers.iter().filter(is_trusted));
    let anchor = gathers.iter().find_map(|gather| {
        let version = gather.files.iter().find(|file| file.relative() == "version").map(|file| file.path());
        gather.prefix.strip_suffix('/').map(|folder| folder.trim_end_matches('!')).or(version).map(str::to_owned)
    });
    let mut parts = Parts { tables: how.tables.clone(), facts, runs: runs(&gathers), ..Parts::default() };
    let (mut logs, mut listed, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    let (mut nodes_in_use, mut lost_folders) = (BTreeMap::new(), Vec::new());
    let mut in_tables = Vec::new();
    for mut gather in gathers {
        if let Some(mut pasted) = gather.pasted {
            parts.pasted_at = parts.pasted_at.max(pasted.moment);
            in_tables.append(&mut pasted.listed);
        }
        nodes_in_use.append(&mut gather.nodes_in_use);
        if parts.objects.is_empty() {
            parts.objects = gather.objects;
        } else {
            parts.objects.append(&mut gather.objects);
        }
        parts.events.append(&mut gather.notes.events);
        parts.audit_logs.append(&mut gather.audit_logs);
        parts.files.append(&mut gather.files);
        parts.latest = parts.latest.max(gather.latest);
        logs.extend(gather.logs.into_iter().map(|log| (log_name(&log, &gather.prefix), log)));
        lost_folders.append(&mut gather.lost_folders);
        listed.append(&mut gather.listed);
        notes.push(gather.notes);
    }
    parts.logs = fullest_copies(logs);
    let mut cluster = Cluster::new(parts, how.patterns);
    in_tables.into_iter().for_each(|(kind, namespace, coverage)| cluster.ledger().listed(kind, &namespace, coverage));
    lacks.into_iter().for_each(|gather| cluster.ask_for(gather));
    if !whole && !has_default {
        cluster.ledger().doubt("the bundle is incomplete");
    }
    let collectors: Vec<_> = how.tables.collectors.iter().filter(|it| trusted.contains(it.id.as_str())).collect();
    let (notes, collectors, inspected_operators) = (&notes, &collectors, &inspected_operators);
    let anchor = anchor.as_deref();
    let evidence = coverage::Evidence { listed, notes, collectors, inspected_operators, anchor };
    coverage::record(&mut cluster, evidence);
    gaps.extend(losses::record(&mut cluster, losses::Evidence { notes, collectors, lost_folders, nodes_in_use }));
    cluster
}

/// A follow-up adds to a gather, and does not make the rest of it any newer.
fn gathered_at(gathers: &[Gather]) -> Option<Timestamp> {
    let times = gathers.iter().filter_map(|gather| Some((!gather.notes.is_follow_up, gather.notes.gathered_at?)));
    times.max().map(|(_, time)| time)
}

/// Our own requests, and the namespaces that were inspected.
fn asked(gathers: &[Gather]) -> impl Iterator<Item = Request> {
    let objects = gathers.iter().filter(|gather| gather.is("inspect")).flat_map(|gather| &gather.objects);
    let inspected = objects.map(|draft| &draft.object).filter(|object| {
        object.kind().is("", "Namespace") && object.path().ends_with(&format!("/{0}/{0}.yaml", object.name()))
    });
    let inspected = inspected.map(|object| Request::Namespace { name: object.name().to_owned() });
    let answered = gathers.iter().filter(|gather| !gather.notes.missed_the_cluster);
    answered.flat_map(|gather| gather.asked.iter().cloned()).chain(inspected)
}

/// What does not say when it was gathered, beside what does, was read no earlier than its own latest time.
fn runs(gathers: &[Gather]) -> Vec<GatherRun> {
    let stated = |gather: &Gather| {
        let (start, end) = gather.run()?;
        Some(GatherRun { folder: gather.prefix.clone(), start, end, is_certain: true })
    };
    let Some(last) = gathers.iter().filter_map(stated).map(|run| run.end).max() else { return Vec::new() };
    let later = |gather: &Gather| {
        let (latest, _) = gather.latest.as_ref().filter(|(latest, _)| *latest > last)?;
        Some(GatherRun::guessed(gather.prefix.clone(), *latest))
    };
    gathers.iter().filter_map(|gather| stated(gather).or_else(|| later(gather))).collect()
}

fn notes(gathers: &[Gather], deleted: usize) -> Vec<String> {
    let ended = |gather: &Gather| gather.notes.gathered_at.or(gather.notes.ran.map(|(_, end)| end));
    let times: BTreeSet<_> = gathers.iter().filter_map(ended).collect();
    let span = times
        .first()
        .zip(times.last())
        .map(|(first, last)| last.since(*first))
        .filter(|span| *span > TimeDelta::hours(1));
    let merged = span.map(|span| {
        let span = describe_duration(span);
        format!("Gathers made {span} apart were merged. What only the earlier one holds may have changed since.")
    });
    let deleted = (deleted > 0)
        .then(|| format!("Left out: {} that a later gather shows to have been deleted.", count(deleted, "object")));
    let pasted = gathers.iter().flat_map(|gather| &gather.objects).filter(|it| it.object.is_partial()).count();
    let tables = (pasted > 0).then(|| {
        let (objects, verb) = (count(pasted, "object"), if pasted == 1 { "was" } else { "were" });
        format!(
            "{objects} {verb} read from text that shows only some fields. Ask for `-o yaml` to have the rest checked."
        )
    });
    let remarks = gathers.iter().flat_map(|gather| gather.notes.remarks.iter().cloned());
    distinct(remarks.chain(merged).chain(deleted).chain(tables).collect())
}

/// The collectors worth naming, the most telling first.
fn collectors<'t>(gathers: &[Gather], known: &'t [Collector]) -> Vec<&'t Collector> {
    let mut ids: BTreeSet<_> = gathers.iter().flat_map(|gather| &gather.notes.collectors).map(String::as_str).collect();
    // These say only that nothing more exact was seen.
    for vague in [LOOSE, "inspect", Collector::PRODUCT] {
        if ids.iter().any(|id| ![vague, "cleaned", follow_up::ID].contains(id)) {
            ids.remove(vague);
        }
    }
    known.iter().filter(|collector| ids.contains(collector.id.as_str())).collect()
}

/// Inspecting one ClusterOperator writes a List of them all, but follows only its own related objects.
fn inspected_operators<'g>(gathers: impl Iterator<Item = &'g Gather>) -> Vec<String> {
    // A tree that somebody put together by hand has no time, and nothing followed its operators' lists.
    let is_gathered = |gather: &Gather| gather.is("must-gather") || gather.notes.gathered_at.is_some();
    let inspections =
        gathers.filter(|gather| gather.is("inspect") && !gather.is("kubectl-gather") && is_gathered(gather));
    let operators = inspections.flat_map(|gather| {
        gather.objects.iter().map(|draft| &draft.object).filter(|object| {
            object.kind().is("config.openshift.io", "ClusterOperator")
                && (gather.is("must-gather") || object.path().contains("/config.openshift.io/clusteroperators/"))
        })
    });
    operators.map(|operator| operator.name().to_owned()).collect()
}

fn lacks(gathers: &[Gather], collectors: &[&Collector], whole: bool, has_default: bool) -> Option<FurtherGather> {
    let (reason, recent_logs_only) = if has_default || collectors.iter().any(|collector| collector.unrelated) {
        return None;
    } else if gathers.iter().any(|gather| gather.notes.ran_out_of_space) {
        ("The gather ran out of disk space. Take fewer logs, or raise --volume-percentage if the node has room.", true)
    } else if !whole && collectors.iter().all(|collector| collector.id != LOOSE) {
        ("This bundle is incomplete. Unless a whole copy can be sent, a new gather is needed.", false)
    } else {
        (collectors.iter().find_map(|collector| collector.lacks.as_deref())?, false)
    };
    Some(further_gather(reason, Request::MustGather { recent_logs_only }))
}

/// What copies of one log share: those of several images, and the retry that skips the kubelet's certificate.
fn log_name(log: &Log, root: &str) -> String {
    let relative = log.path.strip_prefix(root).unwrap_or(&log.path);
    let name = relative.strip_suffix(".gz").unwrap_or(relative).replace(".insecure.log", ".log");
    match &log.heading {
        Some(Origin::Container { namespace, pod, container }) => format!("{name}/{namespace}/{pod}/{container}"),
        _ => name,
    }
}

fn fullest_copies(mut logs: Vec<(String, Log)>) -> Vec<Log> {
    fn rank((name, log): &(String, Log)) -> impl Ord {
        (name, Reverse(log.digest.bytes), log.path.len(), &log.path, log.section)
    }
    logs.sort_unstable_by(|a, b| rank(a).cmp(&rank(b)));
    logs.dedup_by(|a, b| a.0 == b.0 && (a.1.path != b.1.path || a.1.section == b.1.section));
    // Repacking turns troubleshoot.sh's links to its logs into copies, in folders of any name.
    let tail = |log: &Log| (log.path.rsplit('/').take(2).collect::<Vec<_>>().join("/"), log.digest.bytes);
    let placed: BTreeSet<_> =
        logs.iter().filter(|(_, log)| log.origin != Origin::Unknown).map(|(_, log)| tail(log)).collect();
    logs.retain(|(_, log)| log.origin != Origin::Unknown || !placed.contains(&tail(log)));
    logs.into_iter().map(|(_, log)| log).collect()
}

/// Whether a text is a log, or at least holds a message that some signature knows.
fn is_telling(log: &Log) -> bool {
    let digest = &log.digest;
    digest.bytes > 0
        && (sniff::is_named_as_log(&log.path)
            || log.heading.is_some()
            || digest.first.is_some()
            || !digest.hits.is_empty())
}

fn lone_file_kind(gather: &Gather) -> &'static str {
    match (gather.objects.is_empty(), gather.logs.first()) {
        (false, None) => "saved objects",
        (true, Some(log)) if sniff::is_named_as_log(&log.path) => "log file",
        _ => "text",
    }
}

/// What a bundle holds, for the message that it holds nothing of use.
fn describe(records: &[Record], walk: &Walk) -> String {
    match records {
        _ if let Some(report) = records.iter().find(|record| record.is_report) => {
            format!("{} is a saved report; to show it, give that file by itself, unpacked", shorten(&report.path, 80))
        }
        [] if walk.files == 0 => "it has no files".to_owned(),
        [record] if walk.single_file => {
            format!(
                "it is {}",
                if record.binary {
                    "a binary file"
                } else {
                    "blank, or text in a file that is named like an archive (a failed download?)"
                }
            )
        }
        _ => {
            let names: Vec<_> = records.iter().take(3).map(|record| shorten(&record.path, 80)).collect();
            let such_as = if names.is_empty() { String::new() } else { format!(", such as {}", names.join(", ")) };
            format!("it has {}{such_as}", count(walk.files as usize, "other file"))
        }
    }
}

pub fn sentence(clause: &str) -> String {
    let mut letters = clause.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

fn distinct(mut texts: Vec<String>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    texts.retain(|text| seen.insert(text.clone()));
    texts
}
