//! Reads a bundle once and writes its index. All that needs the knowledge base is worked out here, so that no question
//! asked later has to load it.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use memchr::{memchr_iter, memrchr};

use super::contents::{Chunk, Contents, SavedCluster, SavedEvent, SavedFinding, SavedLog};
use super::pack::PackWriter;
use crate::analyze::{self, Options};
use crate::archive::Source;
use crate::index::{Cluster, Kind, Log};
use crate::ingest::Tap;
use crate::kb::KnowledgeBase;
use crate::logs::Origin;
use crate::model::ClusterReport;
use crate::query::QueryError;
use crate::views::{alerts, etcd, timeline};

/// Small enough to stay in a processor's cache while it is unpacked and searched.
const CHUNK_BYTES: usize = 128 * 1024;
/// A line longer than this is cut across chunks.
const MAX_CHUNK_BYTES: usize = 16 * 1024 * 1024;

type Chunks = HashMap<String, Vec<Chunk>>;

/// Completes `contents`, which so far says only where the bundle is.
pub fn write(
    file: &File,
    mut contents: Contents,
    source: &Source,
    kb: &KnowledgeBase,
    options: &Options,
) -> Result<io::Result<()>, QueryError> {
    let pack = PackWriter::new(file);
    let copier = Copier { pack: &pack, chunks: Mutex::default() };
    let bundle = analyze::read(source, kb, options, Some(&copier))?;
    let chunks = copier.chunks.into_inner().unwrap_or_else(PoisonError::into_inner);
    let (analysis, saved) = rayon::join(
        || analyze::diagnose(&bundle, kb, &options.cancel),
        || bundle.clusters.iter().map(|cluster| save(cluster, &chunks, kb, &pack)).collect::<io::Result<Vec<_>>>(),
    );
    let analysis = analysis?;
    contents.incomplete = (!bundle.summary.complete).then(|| bundle.summary.incomplete_because.join("; "));
    Ok(saved.and_then(|saved| {
        for (cluster, report) in saved.into_iter().zip(&analysis.clusters) {
            contents.clusters.push(SavedCluster { findings: pack.put_value(&findings(report))?, ..cluster });
        }
        pack.finish(&contents)
    }))
}

fn save(cluster: &Cluster, chunks: &Chunks, kb: &KnowledgeBase, pack: &PackWriter<'_>) -> io::Result<SavedCluster> {
    let mut blocks = Vec::new();
    let objects = cluster.save(|block| blocks.push(pack.put_raw(block))).map_err(io::Error::other)?;
    let chunks_of = |path: &str| chunks.get(path).cloned().unwrap_or_default();
    let logs: Vec<_> = cluster.logs().iter().map(|log| saved_log(cluster, log, chunks_of(&log.path))).collect();
    let audit_logs: Vec<_> = cluster.audit_logs().iter().map(|path| (path, chunks_of(path))).collect();
    let facts = cluster.facts();
    Ok(SavedCluster {
        name: facts.name.clone(),
        version: facts.version.clone(),
        now: facts.end(),
        object_count: cluster.objects().len(),
        log_count: logs.iter().filter(|log| !log.chunks.is_empty()).count(),
        objects: pack.put(&objects),
        blocks: pack.put_value(&blocks)?,
        logs: pack.put_value(&logs)?,
        texts: pack.put_value(&texts(cluster, pack))?,
        audit_logs: pack.put_value(&audit_logs)?,
        events: pack.put_value(&cluster.events().iter().map(SavedEvent::from).collect::<Vec<_>>())?,
        timeline: pack.put_value(&timeline::happenings(cluster, kb))?,
        etcd: pack.put_value(&etcd::summary(cluster, kb))?,
        alerts: pack.put_value(&alerts::active(cluster, kb))?,
        findings: Default::default(),
    })
}

fn texts(cluster: &Cluster, pack: &PackWriter<'_>) -> Vec<SavedLog> {
    let logs: HashSet<&str> = cluster.logs().iter().map(|log| &*log.path).collect();
    let files = cluster.files().iter().filter(|file| !logs.contains(file.path()));
    let saved = files.map(|file| SavedLog {
        path: file.path().into(),
        origin: Origin::Unknown,
        node: None,
        previous: false,
        rotated: false,
        first: None,
        last: None,
        chunks: vec![Chunk { extent: pack.put(file.text().as_bytes()), first_line: 1 }],
    });
    saved.collect()
}

fn saved_log(cluster: &Cluster, log: &Log, chunks: Vec<Chunk>) -> SavedLog {
    let node = match &log.origin {
        Origin::Container { namespace, pod, .. } => {
            let pod = cluster.get(&Kind::parse("Pod"), namespace, pod);
            pod.and_then(|pod| pod.root().text_at("spec.nodeName")).map(String::from)
        }
        Origin::Journal { node, .. } => node.clone(),
        Origin::Unknown => None,
    };
    let Log { path, origin, previous, rotated, digest, .. } = log;
    let (path, origin, first, last) = (path.clone(), origin.clone(), digest.first, digest.last);
    SavedLog { path, origin, node, previous: *previous, rotated: *rotated, first, last, chunks }
}

fn findings(report: &ClusterReport) -> Vec<SavedFinding> {
    let title_of = |id: &String| report.findings.iter().find(|other| other.id == *id).map(|other| other.title.clone());
    let masked = |text: &str| crate::redact::mask(text).into_owned();
    let saved = report.findings.iter().map(|finding| SavedFinding {
        id: finding.id.clone(),
        signature: finding.signature.clone(),
        severity: finding.severity,
        confidence: finding.confidence,
        title: masked(&finding.title),
        caused_by: finding.caused_by.clone(),
        caused_by_title: finding.caused_by.as_ref().and_then(title_of).as_deref().map(masked),
        subjects: finding.subjects.clone(),
    });
    saved.collect()
}

/// Copies each log into the pack as it streams past, in chunks of whole lines.
struct Copier<'p, 'f> {
    pack: &'p PackWriter<'f>,
    chunks: Mutex<Chunks>,
}

struct LogCopy<'c, 'p, 'f> {
    copier: &'c Copier<'p, 'f>,
    path: String,
    pending: Vec<u8>,
    lines: u64,
    chunks: Vec<Chunk>,
}

impl Tap for Copier<'_, '_> {
    fn log(&self, path: &str) -> Option<Box<dyn Write + Send + '_>> {
        Some(Box::new(LogCopy { copier: self, path: path.into(), pending: Vec::new(), lines: 0, chunks: Vec::new() }))
    }
}

impl LogCopy<'_, '_, '_> {
    fn put(&mut self, length: usize) {
        let bytes = &self.pending[..length];
        self.chunks.push(Chunk { extent: self.copier.pack.put(bytes), first_line: self.lines + 1 });
        self.lines += memchr_iter(b'\n', bytes).count() as u64;
        self.pending.drain(..length);
    }
}

impl Write for LogCopy<'_, '_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (taken, before) = (&bytes[..bytes.len().min(CHUNK_BYTES)], self.pending.len());
        self.pending.extend_from_slice(taken);
        match memrchr(b'\n', taken) {
            Some(end) if self.pending.len() >= CHUNK_BYTES => self.put(before + end + 1),
            None if self.pending.len() >= MAX_CHUNK_BYTES => self.put(self.pending.len()),
            _ => {}
        }
        Ok(taken.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for LogCopy<'_, '_, '_> {
    fn drop(&mut self) {
        if !self.pending.is_empty() {
            self.put(self.pending.len());
        }
        let mut all = self.copier.chunks.lock().unwrap_or_else(PoisonError::into_inner);
        all.insert(std::mem::take(&mut self.path), std::mem::take(&mut self.chunks));
    }
}
