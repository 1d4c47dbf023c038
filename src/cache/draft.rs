//! An index while it is written: first each log as it streams past, and then the clusters.

use std::fs::File;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use memchr::{memchr_iter, memrchr};

use super::index::{Contents, Inputs, SavedCluster, Views};
use crate::index::{Cluster, Extent, Log, Pack, PackWriter, Texts};
use crate::ingest::{Bundle, Tap};
use crate::kb::KnowledgeBase;
use crate::model::{Analysis, ClusterReport};

/// Small enough to stay in a processor's cache while it is unpacked and searched.
const CHUNK_BYTES: usize = 128 * 1024;
/// A line longer than this is cut across chunks.
const MAX_CHUNK_BYTES: usize = 16 * 1024 * 1024;

pub struct Draft {
    made_from: Inputs,
    logs: LogTexts,
}

/// The text of every log, in a file.
pub struct LogTexts {
    pack: PackWriter,
    texts: Mutex<Texts>,
}

impl LogTexts {
    pub fn new(file: File) -> Self {
        Self { pack: PackWriter::new(file), texts: Mutex::default() }
    }

    /// The file, opened for reading, and where each log lies in it.
    pub fn finish(self) -> io::Result<(Arc<Pack>, Texts)> {
        let (pack, _) = Pack::open::<bool>(self.pack.finish(&true)?).ok_or(io::ErrorKind::InvalidData)?;
        Ok((pack, self.texts.into_inner().unwrap_or_else(PoisonError::into_inner)))
    }
}

impl Draft {
    pub(super) fn new(file: File, made_from: Inputs) -> Self {
        Self { made_from, logs: LogTexts::new(file) }
    }

    pub(super) fn finish(self, bundle: &Bundle, analysis: &Analysis, kb: &KnowledgeBase) -> io::Result<File> {
        let (pack, texts) = (self.logs.pack, self.logs.texts.into_inner().unwrap_or_else(PoisonError::into_inner));
        let has_text =
            |log: &&Log| texts.get(&(log.path.clone(), log.section)).is_some_and(|chunks| !chunks.is_empty());
        let save = |(cluster, report): (&Cluster, &ClusterReport)| {
            let (layout, views) =
                rayon::join(|| cluster.save(&pack, &texts), || Views::save(cluster, &report.findings, kb, &pack));
            SavedCluster { layout, views, log_count: cluster.logs().iter().filter(has_text).count() }
        };
        let clusters = bundle.clusters.iter().zip(&analysis.clusters).map(save).collect();
        pack.finish(&Contents { made_from: self.made_from, summary: bundle.summary.clone(), clusters })
    }
}

/// Copies one log into the pack, in chunks of whole lines.
struct LogCopy<'d> {
    draft: &'d LogTexts,
    path: String,
    section: u64,
    pending: Vec<u8>,
    lines: u64,
    chunks: Vec<(u64, Extent)>,
}

impl Tap for Draft {
    fn log(&self, path: &str, section: u64, first_line: u64) -> Option<Box<dyn Write + Send + '_>> {
        self.logs.log(path, section, first_line)
    }
}

impl Tap for LogTexts {
    fn log(&self, path: &str, section: u64, first_line: u64) -> Option<Box<dyn Write + Send + '_>> {
        let (path, lines) = (path.into(), first_line - 1);
        Some(Box::new(LogCopy { draft: self, path, section, pending: Vec::new(), lines, chunks: Vec::new() }))
    }
}

impl LogCopy<'_> {
    fn put(&mut self, length: usize) {
        let bytes = &self.pending[..length];
        self.chunks.push((self.lines + 1, self.draft.pack.put(bytes)));
        self.lines += memchr_iter(b'\n', bytes).count() as u64;
        self.pending.drain(..length);
    }
}

impl Write for LogCopy<'_> {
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

impl Drop for LogCopy<'_> {
    fn drop(&mut self) {
        if !self.pending.is_empty() {
            self.put(self.pending.len());
        }
        let mut all = self.draft.texts.lock().unwrap_or_else(PoisonError::into_inner);
        let chunks = all.entry((std::mem::take(&mut self.path), self.section)).or_default();
        // A bundle can be read twice.
        let start = self.chunks.first().map_or(u64::MAX, |(line, _)| *line);
        chunks.truncate(chunks.partition_point(|(line, _)| *line < start));
        chunks.append(&mut self.chunks);
    }
}
