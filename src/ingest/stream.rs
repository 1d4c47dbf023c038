//! The one pass over a source. For an archive, the calling thread only inflates, and workers do the rest.

use std::io::Read;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::{iter, mem, thread};

use crossbeam_channel::{Receiver, Sender};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::read::{Reader, Record, Whole};
use super::{Ingest, sniff};
use crate::archive::{self, ArchiveError, Member, Source, Visitor, Walk};
use crate::layout::{self, Role};

/// A log is handed over in pieces of this size, and small files in batches of about this size.
const CHUNK_BYTES: usize = 256 << 10;
const BATCH_FILES: usize = 128;
const QUEUED_JOBS: usize = 8;
/// How far the reader may run ahead within one log.
const QUEUED_CHUNKS: usize = 8;
/// How much the batches that wait or are being read may hold, unless one alone is larger.
const BATCH_BYTES_IN_FLIGHT: usize = 4 << 20;
/// A file of unknown kind is read whole up to this size. A larger one is a log, unless it starts like a dump.
const SMALL_FILE_BYTES: usize = 8 << 20;

pub struct Pass {
    /// Sorted by path.
    pub records: Vec<Record>,
    pub walk: Walk,
    pub skipped_duplicate: bool,
}

pub fn pass(source: &Source, how: &Ingest<'_>, read_duplicates: bool) -> Result<Pass, ArchiveError> {
    let (reader, records, allowance) = (Reader::new(how), Mutex::default(), Allowance::default());
    let (walk, skipped_duplicate) = thread::scope(|scope| {
        let has_workers = how.threads > 1 && !matches!(source, Source::Memory { .. });
        let queue = has_workers.then(|| {
            let (queue, jobs) = crossbeam_channel::bounded::<Job<'_>>(QUEUED_JOBS);
            for jobs in iter::repeat_n(jobs, how.threads) {
                let (reader, records) = (&reader, &records);
                scope.spawn(move || jobs.iter().for_each(|job| job.run(reader, records)));
            }
            queue
        });
        let dispatcher = Dispatcher {
            how,
            reader: &reader,
            records: &records,
            allowance: &allowance,
            queue,
            is_folder: matches!(source, Source::Path(path) if path.is_dir()),
            batch: Mutex::default(),
            read_duplicates,
            skipped_duplicate: AtomicBool::new(false),
        };
        let walk = archive::walk(source, how.limits, how.cancel, &dispatcher);
        dispatcher.send_batch(mem::take(&mut *locked(&dispatcher.batch)));
        (walk, dispatcher.skipped_duplicate.into_inner())
    });
    let mut records: Vec<Record> = mem::take(&mut *locked(&records));
    records.sort_unstable_by(|a, b| a.path.cmp(&b.path));
    Ok(Pass { records, walk: walk?, skipped_duplicate })
}

enum Job<'a> {
    Batch { files: Vec<Whole>, _share: Share<'a> },
    Log { path: Arc<str>, role: Role, chunks: Receiver<Vec<u8>> },
}

impl Job<'_> {
    fn run(self, reader: &Reader<'_>, records: &Mutex<Vec<Record>>) {
        let read: Vec<_> = match self {
            Self::Batch { files, _share } => files.into_iter().map(|file| reader.whole(file)).collect(),
            Self::Log { path, role, chunks } => vec![reader.streamed(path, role, chunks)],
        };
        locked(records).extend(read);
    }
}

struct Dispatcher<'a> {
    how: &'a Ingest<'a>,
    reader: &'a Reader<'a>,
    records: &'a Mutex<Vec<Record>>,
    allowance: &'a Allowance,
    queue: Option<Sender<Job<'a>>>,
    is_folder: bool,
    batch: Mutex<Batch>,
    read_duplicates: bool,
    skipped_duplicate: AtomicBool,
}

#[derive(Default)]
struct Batch {
    files: Vec<Whole>,
    bytes: usize,
}

impl Visitor for Dispatcher<'_> {
    fn wants(&self, path: &str) -> bool {
        match self.role(path) {
            Role::Duplicate => self.skipped_duplicate.store(true, Ordering::Relaxed),
            Role::Skip => {}
            _ => return true,
        }
        false
    }

    fn visit(&self, member: &mut Member<'_>) {
        let (path, role) = (Arc::<str>::from(member.path), self.role(member.path));
        member.is_only_copied = role == Role::Audit;
        let size_hint = member.size_hint;
        let mut text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(member);
        let mut content = Content { text: &mut text, size_hint, ended: false, cut: false };
        let mut bytes = Vec::new();
        if role == Role::Audit && self.how.tap.is_none() {
            return self.whole(Whole { path, role, bytes, cut: false });
        }
        content.fill(&mut bytes, CHUNK_BYTES);
        let largest_document = usize::try_from(self.how.limits.max_document_bytes).unwrap_or(usize::MAX);
        let (most, then_stream) = match role {
            Role::Objects(_) | Role::File => (largest_document, false),
            Role::Log { .. } | Role::Audit => (CHUNK_BYTES, true),
            _ if sniff::is_binary(&bytes) => return self.keep(Record { binary: true, ..Record::new(path) }),
            _ if sniff::must_be_read_whole(&bytes) => (largest_document, false),
            _ if sniff::is_installers_log(&path) => (SMALL_FILE_BYTES, true),
            _ if sniff::is_named_as_log(&path) && !layout::is_collectors_own(&path) => (CHUNK_BYTES, true),
            _ => (SMALL_FILE_BYTES, true),
        };
        content.fill(&mut bytes, most.saturating_add(1));
        if bytes.len() <= most {
            self.whole(Whole { path, role, bytes, cut: content.cut });
        } else if then_stream {
            self.streamed(path, role, bytes, &mut content);
        } else {
            let problem = format!("larger than {most} bytes, so not read; raise --max-document-bytes");
            self.keep(Record { problems: vec![problem], is_too_large: true, ..Record::new(path) });
        }
    }

    fn input(&self) -> Option<Box<dyn std::io::Write + '_>> {
        self.how.tap?.input()
    }

    fn is_parallel(&self) -> bool {
        self.how.threads > 1
    }

    fn progress(&self, input_bytes: u64) {
        if let Some(progress) = self.how.progress {
            progress(input_bytes);
        }
    }
}

impl<'a> Dispatcher<'a> {
    fn role(&self, path: &str) -> Role {
        Role::of(path, &self.how.tables.kinds, self.read_duplicates)
    }

    /// The workers' queue, unless this thread is to do the work: a folder's own files come on many threads already.
    fn queue_for(&self, path: &str) -> Option<&Sender<Job<'a>>> {
        self.queue.as_ref().filter(|_| !self.is_folder || path.contains("!/"))
    }

    fn keep(&self, record: Record) {
        locked(self.records).push(record);
    }

    fn whole(&self, file: Whole) {
        if self.queue_for(&file.path).is_none() {
            return self.keep(self.reader.whole(file));
        }
        let mut batch = locked(&self.batch);
        batch.bytes += file.bytes.len();
        batch.files.push(file);
        if batch.bytes >= CHUNK_BYTES || batch.files.len() >= BATCH_FILES {
            let full = mem::take(&mut *batch);
            drop(batch);
            self.send_batch(full);
        }
    }

    fn send_batch(&self, batch: Batch) {
        if let Some(queue) = &self.queue {
            // Sending fails only after every worker has panicked, which the scope passes on.
            _ = queue.send(Job::Batch { files: batch.files, _share: self.allowance.take(batch.bytes) });
        }
    }

    fn streamed(&self, path: Arc<str>, role: Role, start: Vec<u8>, content: &mut Content<'_>) {
        let rest = iter::from_fn(|| {
            let mut chunk = Vec::new();
            content.fill(&mut chunk, CHUNK_BYTES);
            (!chunk.is_empty()).then_some(chunk)
        });
        let mut all = iter::once(start).chain(rest);
        let Some(queue) = self.queue_for(&path) else { return self.keep(self.reader.streamed(path, role, all)) };
        let (sender, chunks) = crossbeam_channel::bounded(QUEUED_CHUNKS);
        if queue.send(Job::Log { path, role, chunks }).is_ok() {
            _ = all.try_for_each(|chunk| sender.send(chunk));
        }
    }
}

/// A member that is being read.
struct Content<'m> {
    text: &'m mut dyn Read,
    size_hint: Option<u64>,
    ended: bool,
    /// It ended in an error, which the walk reports.
    cut: bool,
}

impl Content<'_> {
    /// Reads on until `bytes` has this length or the member ends.
    fn fill(&mut self, bytes: &mut Vec<u8>, length: usize) {
        if self.ended || bytes.len() >= length {
            return;
        }
        // A container's word for the size is trusted only so far.
        let expected = self.size_hint.map_or(CHUNK_BYTES, |size| size.min(SMALL_FILE_BYTES as u64) as usize);
        bytes.reserve_exact(expected.min(length).saturating_sub(bytes.len()));
        let read = (&mut self.text).take((length - bytes.len()) as u64).read_to_end(bytes);
        // The walk knows nothing of this error, so it would pass for the end of the file.
        if read.as_ref().is_err_and(|error| error.kind() == std::io::ErrorKind::OutOfMemory) {
            std::alloc::handle_alloc_error(std::alloc::Layout::for_value(bytes.as_slice()));
        }
        self.cut = read.is_err();
        self.ended = self.cut || bytes.len() < length;
        if self.ended && self.size_hint.is_none() {
            bytes.shrink_to_fit();
        }
    }
}

/// Bounds the bytes that are in flight, however large single files are.
#[derive(Default)]
struct Allowance {
    taken: Mutex<usize>,
    freed: Condvar,
}

struct Share<'a> {
    allowance: &'a Allowance,
    bytes: usize,
}

impl Allowance {
    fn take(&self, bytes: usize) -> Share<'_> {
        let is_full = |taken: &mut usize| *taken > 0 && *taken + bytes > BATCH_BYTES_IN_FLIGHT;
        *self.freed.wait_while(locked(&self.taken), is_full).unwrap_or_else(PoisonError::into_inner) += bytes;
        Share { allowance: self, bytes }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        *locked(&self.allowance.taken) -= self.bytes;
        self.allowance.freed.notify_all();
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
