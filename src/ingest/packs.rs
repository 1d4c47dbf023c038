//! Reads evidence packs. Each cluster in one is an excerpt, and is never merged with anything else.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::read::Record;
use super::stream::Pass;
use super::{Bundle, Ingest, IngestError, assemble};
use crate::archive::Source;
use crate::index::{Cluster, Facts, File, Object, Part, Parts, PastedLine, Shown};
use crate::layout::pack::{self, Manifest, OpenPart, PackedCluster, PackedFile};
use crate::model::{BundleSummary, Gap, GapKind};
use crate::text::{count, visible};
use crate::time::{GatherRun, GatherSpan};

const KIND: &str = "evidence pack";

type Records = BTreeMap<Arc<str>, Record>;

/// The bundle of a pass, with its packs set apart from whatever else it holds.
pub fn bundle(source: &Source, mut pass: Pass, how: &Ingest<'_>) -> Result<Bundle, IngestError> {
    let folders: BTreeSet<_> = pass.records.iter().filter_map(|it| pack::pack_of(&it.path)).map(String::from).collect();
    if folders.is_empty() {
        return assemble::bundle(source, pass, how);
    }
    let is_packed = |record: &mut Record| {
        pack::pack_of(&record.path).is_some()
            || record.path.strip_suffix(pack::README).is_some_and(|folder| folders.contains(folder))
    };
    let mut records: Records = pass.records.extract_if(.., is_packed).map(|it| (Arc::clone(&it.path), it)).collect();
    let alone = BundleSummary {
        name: source.name(),
        incomplete_because: Vec::from_iter(pass.walk.cut_short.as_deref().map(assemble::sentence)),
        files: pass.walk.files,
        bytes: pass.walk.bytes,
        gaps: pass.walk.gaps.clone(),
        ..BundleSummary::default()
    };
    let mut bundle = assemble::bundle(source, pass, how).unwrap_or(Bundle { summary: alone, clusters: Vec::new() });
    // A pack is often saved beside the gather that it was cut from.
    if bundle.clusters.iter().any(|cluster| !cluster.objects().is_empty() && !cluster.facts().is_pasted) {
        let why = "left out: an evidence pack is not read beside a gather; name it by itself";
        let path = |folder: &str| {
            if folder.is_empty() { pack::cluster_folder(1) } else { folder.trim_end_matches('/').into() }
        };
        bundle.summary.gaps.extend(folders.iter().map(|folder| Gap::new(GapKind::LeftOut, path(folder), why)));
        bundle.summary.gaps.sort();
        return Ok(bundle);
    }
    bundle.summary.kinds.insert(0, KIND.to_owned());
    for folder in &folders {
        let manifest = manifest(&records, folder)
            .map_err(|problem| IngestError::Pack { name: source.name(), problem: visible(&problem).into_owned() })?;
        let sha256: String = manifest.original.sha256.chars().filter(char::is_ascii_hexdigit).take(64).collect();
        for (packed, number) in manifest.clusters.into_iter().zip(1..) {
            let place = Place { pack: folder, cluster: format!("{folder}{}/", pack::cluster_folder(number)) };
            bundle.clusters.push(cluster(packed, &place, &sha256, &mut records, how, &mut bundle.summary));
        }
        let inherited = manifest.original.incomplete_because.iter();
        bundle.summary.incomplete_because.extend(inherited.map(|why| format!("The original was incomplete. {why}")));
        bundle.summary.excerpt_of.push(sha256);
    }
    let summary = &mut bundle.summary;
    summary.other_files.extend(
        records
            .keys()
            .filter(|it| !it.ends_with(pack::MANIFEST) && !it.ends_with(pack::README))
            .map(|it| it.to_string()),
    );
    summary.complete = summary.incomplete_because.is_empty();
    summary.gaps.sort();
    summary.gaps.dedup_by(|a, b| a.path == b.path);
    Ok(bundle)
}

fn manifest(records: &Records, folder: &str) -> Result<Manifest, String> {
    #[derive(serde::Deserialize)]
    struct Version {
        format: u64,
    }
    let block = records.get(format!("{folder}{}", pack::MANIFEST).as_str()).and_then(|record| record.text.as_ref());
    let text = block.ok_or_else(|| format!("it lacks {}, which says what was left out", pack::MANIFEST))?.text();
    let damaged = |error| format!("{} is damaged: {error}", pack::MANIFEST);
    let Version { format } = serde_json::from_str(&text).map_err(damaged)?;
    if format != u64::from(pack::FORMAT) {
        return Err(format!(
            "it has format {format}, and this mgtriage reads format {}; use a newer one",
            pack::FORMAT
        ));
    }
    let manifest: Manifest = serde_json::from_str(&text).map_err(damaged)?;
    if manifest.clusters.is_empty() { Err(format!("{} lists no cluster", pack::MANIFEST)) } else { Ok(manifest) }
}

/// The folders of a pack and of one of its clusters, each empty or ending in a slash.
struct Place<'p> {
    pack: &'p str,
    cluster: String,
}

fn cluster(
    mut packed: PackedCluster,
    place: &Place<'_>,
    sha256: &str,
    records: &mut Records,
    how: &Ingest<'_>,
    summary: &mut BundleSummary,
) -> Cluster {
    let mut parts = Parts { tables: how.tables.clone(), ..Parts::default() };
    let mut lost = 0;
    for file in &packed.files {
        let path = format!("{}{}", place.cluster, file.path);
        let record = records.remove(path.as_str());
        let problem = record.as_ref().map_or(Some("missing, though the pack lists it".to_owned()), |record| {
            record.problems.first().filter(|_| !file.path.starts_with(pack::TEXTS)).cloned()
        });
        summary.gaps.extend(problem.map(|problem| Gap::new(GapKind::Damaged, &path, problem)));
        lost += usize::from(summary.gaps.iter().any(|gap| gap.path == path));
        record.into_iter().for_each(|record| add(&mut parts, file, record, how));
    }
    if lost > 0 {
        // What it answered in full, it may now answer in part.
        (packed.excerpt.listings, packed.excerpt.matched) = (Vec::new(), Vec::new());
        summary.incomplete_because.push(format!("{} of the pack could not be read.", count(lost, "file")));
    }
    packed.excerpt.ids.retain(|_, id| id.len() == 8 && id.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let on_shelves = |run: &GatherRun| {
        pack::SHELVES.map(|shelf| GatherRun { folder: format!("{}{shelf}/{}", place.cluster, run.folder), ..*run })
    };
    let span = GatherSpan::new(packed.runs.iter().flat_map(on_shelves).collect());
    parts.latest = span.as_ref().map(|span| (span.end(), place.cluster.as_str().into()));
    parts.facts = Facts {
        notes: notes(&packed, sha256),
        window: crate::time::Window { since: packed.since, until: packed.until },
        name: packed.name,
        gathered_at: packed.gathered_at,
        whole: lost == 0,
        is_superseded: packed.is_superseded,
        is_pasted: packed.is_pasted,
        is_undated: packed.is_undated,
        ..Facts::default()
    };
    let mut cluster = Cluster::new(parts, how.patterns);
    cluster.mark_as_excerpt(packed.excerpt, packed.identity, span, &format!("{}{}", place.pack, pack::MANIFEST));
    cluster
}

fn add(parts: &mut Parts, file: &PackedFile, record: Record, how: &Ingest<'_>) {
    if let Some(objects) = record.objects.filter(|_| file.path.starts_with(pack::OBJECTS)) {
        for mut draft in objects.drafts {
            mark_open_parts(&mut draft.object, &file.open);
            parts.objects.push(draft);
        }
    }
    if let Some((mut log, whose)) = record.log.zip(file.log.as_ref()) {
        (log.previous, log.rotated) = (whose.previous, whose.rotated);
        log.narrow(whose.origin.clone(), how.patterns);
        parts.logs.push(*log);
    }
    if let Some(text) = record.text {
        let root = file.name.as_ref().and_then(|name| record.path.strip_suffix(name.as_str())).map_or(0, str::len);
        parts.files.push(File::new(record.path, root, text));
    }
}

/// What a table or a description did not show stays unknown.
fn mark_open_parts(object: &mut Object, open: &[OpenPart]) {
    if open.is_empty() {
        return;
    }
    let mut shown = Shown::default();
    for (text, line) in object.whole_source().lines().zip(object.line()..) {
        let open = open.iter().find(|part| part.line == line);
        let absent = open.map(|part| part.absent.clone()).unwrap_or_default();
        shown.parts.push(Part { line: shown.lines.len(), is_open: open.is_some(), absent });
        shown.lines.push(PastedLine { path: object.path().to_owned(), line, text: text.trim().to_owned() });
    }
    if shown.parts.iter().any(|part| part.is_open) {
        object.set_shown(shown);
    }
}

fn notes(packed: &PackedCluster, sha256: &str) -> Vec<String> {
    let report = format!("{}/report.html", pack::REPORTS);
    let mut notes = vec![format!(
        "This is an excerpt of a bundle with SHA-256 {sha256}. It holds only what proves its findings, so what it \
         lacks is unknown, and counts are those of the excerpt. The report on the whole bundle is in the pack, as {report}."
    )];
    if packed.other_roots > 0 {
        notes.push(format!("That report has {} that the pack leaves out.", count(packed.other_roots, "more root")));
    }
    if !packed.unproven.is_empty() {
        notes.push(format!(
            "The excerpt does not give {} as that report does ({}). Where the two differ, go by that report.",
            count(packed.unproven.len(), "finding"),
            packed.unproven.iter().take(10).map(String::as_str).collect::<Vec<_>>().join(", ")
        ));
    }
    notes
}
