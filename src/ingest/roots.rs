//! Finds the gather roots among a bundle's paths, and sorts each file's content into its root.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::Ingest;
use super::coverage::Listed;
use super::partial::{self, Pasted};
use super::pasted::Paste;
use super::read::Record;
use super::{dating, sniff};
use crate::archive::Walk;
use crate::index::{Dated, Draft, File, Log};
use crate::layout::{self, Listing, LostFolder, Mark, Notes, Root, Texts};
use crate::logs::{Origin, PatternSet};
use crate::model::{Gap, GapKind, Request};
use crate::text::count;
use crate::time::Timestamp;

/// The collector of files that lie in no root.
pub const LOOSE: &str = "loose";

/// The content of one root, or of the files that lie in none.
#[derive(Default)]
pub struct Gather {
    /// Empty, or ending in a slash.
    pub prefix: String,
    pub notes: Notes,
    pub objects: Vec<Draft>,
    pub logs: Vec<Log>,
    pub audit_logs: Vec<String>,
    pub files: Vec<File>,
    pub listed: Vec<Listed>,
    pub latest: Option<Dated>,
    pub gaps: Vec<Gap>,
    /// The paths of the files that no layout knows, and that gave no object, no log and no gap.
    pub unknown_files: Vec<Arc<str>>,
    pub has_cut_list: bool,
    /// What its files have pasted, until that has become objects.
    pub paste: Paste,
    pub pasted: Option<Pasted>,
    /// The bundle has a later gather of the same cluster, which is reported apart.
    pub is_superseded: bool,
    pub lost_folders: Vec<(LostFolder, Arc<str>)>,
    /// The requests of ours that its files answer.
    pub asked: Vec<Request>,
    /// The nodes that running pods are on, each with a file that shows it.
    pub nodes_in_use: BTreeMap<String, Arc<str>>,
}

impl Gather {
    pub fn is(&self, collector: &str) -> bool {
        self.notes.collectors.contains(collector)
    }

    /// When it began and ended, if it says.
    pub fn run(&self) -> Option<(Timestamp, Timestamp)> {
        self.notes.ran.or(self.notes.gathered_at.map(|at| (at, at)))
    }

    pub fn is_finished_default(&self) -> bool {
        self.is("must-gather") && self.notes.failures.is_empty()
    }
}

pub fn any_in(records: &[Record]) -> bool {
    records.iter().any(|record| layout::marks(&record.path).is_some())
}

/// The roots in path order, and then what lies in none.
pub fn gathers(mut records: Vec<Record>, walk: &Walk, bundle_name: &str, how: &Ingest<'_>) -> Vec<Gather> {
    let marks = if walk.single_file { BTreeMap::new() } else { marks(&records) };
    let texts: Texts =
        records.iter().filter_map(|record| Some((Arc::clone(&record.path), record.text.clone()?))).collect();
    let (mut roots, mut gathers) = (Vec::new(), Vec::new());
    for (prefix, own) in &marks {
        let nested = folders_above(prefix)
            .skip(1)
            .any(|above| marks.get(above).is_some_and(|own| own.iter().any(|it| it.can_hold_roots())));
        let root = Root { prefix, marks: own, nested, texts: &texts, bundle_name, tables: how.tables };
        gathers.push(Gather { prefix: prefix.clone(), notes: root.study(), ..Gather::default() });
        roots.push(root);
    }

    // A file that could not be opened still casts doubt on its kind.
    let is_recorded = |path: &str| records.binary_search_by(|record| (*record.path).cmp(path)).is_ok();
    let unread: Vec<_> = walk.gaps.iter().filter(|gap| !is_recorded(&gap.path)).collect();
    records.extend(unread.into_iter().map(|gap| Record::unread(&gap.path, &how.tables.kinds)));
    let place = |record: &mut Record| {
        // ODF's Ceph outputs lie inside a nested root, but belong to the one that they mark.
        let marked = record.text.as_ref().and_then(|_| layout::marks(&record.path)).map(|(prefix, _)| prefix);
        let position = |above| roots.binary_search_by_key(&above, |root| root.prefix).ok();
        let at = marked.into_iter().chain(folders_above(&record.path)).find_map(position)?;
        Some((at, sift(&roots[at], record, how.patterns)))
    };
    let places: Vec<_> = records.par_iter_mut().map(place).collect();
    let mut strays = Vec::new();
    for (record, place) in records.into_iter().zip(places) {
        match place {
            Some((at, listing)) => gathers[at].add_listing(record, listing, walk),
            None => strays.push(record),
        }
    }

    if !gathers.is_empty() {
        strays.iter_mut().for_each(|record| keep_only_cluster_state(record, false));
    } else if !walk.single_file {
        strays.iter_mut().filter(|record| layout::is_collectors_own(&record.path)).for_each(forget_logs);
    }
    gathers.iter_mut().for_each(dating::find_time_zone);
    let mut loose = loose_gathers(strays);
    // Beside a known layout, the file is that gather's, and the loose files may have been added at any time.
    if gathers.is_empty() {
        loose.iter_mut().for_each(|gather| dating::find_timestamp(gather, &texts));
    }
    loose.iter_mut().for_each(|gather| partial::settle(gather, how.tables));
    gathers.extend(loose);
    gathers
}

fn marks(records: &[Record]) -> BTreeMap<String, BTreeSet<Mark>> {
    let mut marks = BTreeMap::<&str, BTreeSet<Mark>>::new();
    for (prefix, found) in records.par_iter().filter_map(|record| layout::marks(&record.path)).collect::<Vec<_>>() {
        marks.entry(prefix).or_default().extend(found);
    }
    marks.into_iter().map(|(prefix, marks)| (prefix.to_owned(), marks)).collect()
}

/// Reads a file as its root would have it read, and says what it was meant to list.
fn sift(root: &Root<'_>, record: &mut Record, patterns: &PatternSet) -> Option<Listing> {
    if let Some(origin) = root.origin(&record.path).filter(|_| record.sniffed) {
        let has_sections = !record.sections.is_empty();
        for log in record.logs() {
            // In its collector's own file, a heading counts even if the pod is not in the bundle.
            if let Some(origin) = log.heading.clone().or(Some(origin.clone()).filter(|_| !has_sections)) {
                log.narrow(origin, patterns);
            }
        }
        (record.objects, record.text) = (None, None);
    }
    let listing = root.listing(&record.path);
    keep_only_cluster_state(record, listing.is_some());
    listing
}

impl Gather {
    fn add_listing(&mut self, mut record: Record, listing: Option<Listing>, walk: &Walk) {
        let gap = walk.gaps.binary_search_by(|gap| gap.path.as_str().cmp(&record.path)).map(|at| walk.gaps[at].kind);
        let is_damaged = gap.is_ok();
        for log in record.logs() {
            log.is_damaged = gap.is_ok_and(GapKind::loses_content);
            log.is_of_control_plane = layout::is_control_plane_journal(&log.path);
        }
        self.asked.extend(layout::follow_up::request_of(&record.path));
        if listing.is_none() && gap == Ok(GapKind::Unreadable) {
            let lost = record.path.strip_prefix(&self.prefix).and_then(layout::lost_folder);
            self.lost_folders.extend(lost.map(|lost| (lost, Arc::clone(&record.path))));
        }
        if let Some(listing) = listing {
            let is_voided = self.notes.failed_lists.iter().any(|path| **path == *record.path);
            self.listed.extend(Listed::of(listing, &record, is_damaged, is_voided));
        }
        self.add(record);
    }

    fn add(&mut self, record: Record) {
        self.unknown_files.extend(is_unknown(&record).then(|| Arc::clone(&record.path)));
        let Record { path, objects, log, sections, text, paste, mut problems, is_too_large, audit, .. } = record;
        if let Some(mut paste) = paste {
            problems.append(&mut paste.problems);
            self.paste.readings.append(&mut paste.readings);
            self.paste.listings.append(&mut paste.listings);
        }
        if let Some(first) = problems.first() {
            let more = if problems.len() > 1 { format!(" (and {} more)", problems.len() - 1) } else { String::new() };
            let kind = if is_too_large { GapKind::PastLimit } else { GapKind::Damaged };
            self.gaps.push(Gap::new(kind, &*path, format!("{first}{more}")));
        }
        if let Some(objects) = objects {
            self.latest = self.latest.take().max(objects.latest.map(|time| (time, Arc::clone(&path))));
            self.has_cut_list |= objects.breaks_off;
            self.nodes_in_use.extend(objects.nodes_in_use.into_iter().map(|node| (node, Arc::clone(&path))));
            self.objects.extend(objects.drafts);
        }
        let logs: Vec<Log> = log.map(|log| *log).into_iter().chain(sections).collect();
        let long_lines = logs.iter().map(|log| log.digest.long_lines as usize).sum();
        if long_lines > 0 {
            let problem = format!("{} too long to be searched to the end", count(long_lines, "line"));
            self.gaps.push(Gap::new(GapKind::PastLimit, &*path, problem));
        }
        self.logs.extend(logs);
        self.audit_logs.extend(audit.then(|| path.to_string()));
        self.files.extend(text.map(|block| File::new(path, self.prefix.len(), block)));
    }
}

fn is_unknown(record: &Record) -> bool {
    let is_log = sniff::is_named_as_log(&record.path)
        || !record.sections.is_empty()
        || record.log.as_ref().is_some_and(|log| log.origin != Origin::Unknown || log.digest.first.is_some());
    let is_understood =
        is_log || record.had_objects || record.paste.is_some() || layout::is_collectors_own(&record.path);
    record.binary || (record.sniffed && !is_understood && record.problems.is_empty())
}

/// The folders that a path lies in, innermost first, each with its final slash, and last the empty one.
pub fn folders_above(path: &str) -> impl Iterator<Item = &str> {
    path.rmatch_indices('/').map(|(at, _)| &path[..=at]).chain([""])
}

/// In and beside a known layout, drops what only looks like the cluster's state.
fn keep_only_cluster_state(record: &mut Record, is_listing: bool) {
    record.paste = None;
    let is_gathers_own = |draft: &Draft| {
        let object = &draft.object;
        match object.kind().kind.as_str() {
            "Namespace" => layout::is_gathers_namespace(object.name()),
            "Pod" | "DaemonSet" | "Event" => layout::is_gathers_namespace(object.namespace()),
            _ => false,
        }
    };
    // What an API server never held is a manifest.
    let is_manifest = |draft: &Draft| draft.object.uid().is_empty() && draft.resource_version == 0;
    let is_sniffed = record.sniffed && !is_listing;
    if let Some(objects) = &mut record.objects {
        objects.drafts.retain(|draft| !(is_gathers_own(draft) || (is_sniffed && is_manifest(draft))));
    }
    if is_sniffed && !record.lost_objects && record.objects.as_ref().is_none_or(|objects| objects.drafts.is_empty()) {
        record.objects = None;
        record.problems.clear();
    }
    let is_gathers_own = |log: &Log| match log.heading.as_ref().unwrap_or(&log.origin) {
        Origin::Container { namespace, .. } if layout::is_gathers_namespace(namespace) => true,
        _ => log.origin == Origin::Unknown && layout::is_collectors_own(&log.path),
    };
    record.sections.retain(|log| !is_gathers_own(log));
    let is_log = sniff::is_named_as_log(&record.path) || !record.sections.is_empty();
    record.log.take_if(|log| is_gathers_own(log) || (log.origin == Origin::Unknown && !is_log));
}

fn forget_logs(record: &mut Record) {
    (record.log, record.sections) = (None, Vec::new());
}

/// One gather of all these files, unless they hold several clusters: then one for each cluster's folder or file.
fn loose_gathers(records: Vec<Record>) -> Vec<Gather> {
    let mut places = BTreeMap::<(&str, &str), Vec<&str>>::new();
    for record in &records {
        for draft in record.objects.iter().flat_map(|objects| &objects.drafts) {
            let object = &draft.object;
            if super::clusters::names_the_cluster(object) && !object.uid().is_empty() {
                places.entry((&object.kind().kind, object.uid())).or_default().push(&record.path);
            }
        }
    }
    let are_several = places.keys().zip(places.keys().skip(1)).any(|(a, b)| a.0 == b.0);
    let paths: Vec<&str> = places.into_values().flatten().filter(|_| are_several).collect();
    let common = paths
        .first()
        .and_then(|first| folders_above(first).find(|above| paths.iter().all(|path| path.starts_with(above))));
    let common = common.map(str::to_owned);

    let mut gathers = BTreeMap::<String, Gather>::new();
    for record in records {
        let rest = common.as_ref().and_then(|common| record.path.strip_prefix(common.as_str()));
        let own =
            rest.map_or(0, |rest| record.path.len() - rest.len() + rest.find('/').map_or(rest.len(), |at| at + 1));
        let gather = gathers.entry(record.path[..own].to_owned()).or_insert_with_key(|place| Gather {
            prefix: if place.ends_with('/') { place.clone() } else { String::new() },
            notes: Notes { collectors: [LOOSE.into()].into(), apart: are_several, ..Notes::default() },
            ..Gather::default()
        });
        gather.add(record);
    }
    gathers.into_values().collect()
}
