//! Analyzes one bundle at a time, so that whatever goes wrong with it goes wrong with it alone.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::digest::Digest;
use super::store::{REPORTS, Record, Store};
use super::{Batch, BatchError, Ended, Input, stamp};
use crate::analyze::{self, Error, Options};
use crate::archive::Source;
use crate::cancel::Cancel;
use crate::model::GapKind;
use crate::redact;
use crate::report::{self, Style};
use crate::text::shorten;

/// How long a cancelled analysis has to notice, before its thread is given up.
const GRACE: Duration = Duration::from_secs(2);
/// As much as a main thread has, on which `analyze` reads a bundle.
const STACK_BYTES: usize = 8 << 20;
const REASON_LIMIT: usize = 500;

pub(super) struct Worker<'a> {
    batch: &'a Arc<Batch>,
    settings: &'a str,
    store: &'a Store,
    lane: Lane,
}

enum Step {
    Unchanged { record: Record, is_restamped: bool },
    Analyzed { record: Record, reports: Vec<String> },
    Failed(Failure),
}

#[derive(Debug, PartialEq)]
enum Failure {
    Unreadable(String),
    OutOfTime,
    Crashed(String),
}

impl<'a> Worker<'a> {
    pub fn new(batch: &'a Arc<Batch>, settings: &'a str, store: &'a Store, threads: usize) -> Result<Self, BatchError> {
        Ok(Self { batch, settings, store, lane: Lane::new(threads)? })
    }

    /// All writing happens here and none in the lane, so an analysis that was given up cannot write later.
    pub fn update(&mut self, input: &Input, listener: &dyn Fn(Ended<'_>)) -> Result<Digest, BatchError> {
        // A failure can be the machine's, such as a full disk or a busy hour, so it is always tried again.
        let stored = self.store.current(&input.key(), self.settings).filter(|record| record.digest.error.is_none());
        let (batch, own, cancel) = (Arc::clone(self.batch), input.clone(), Cancel::after(self.batch.time_limit));
        let wait = self.batch.time_limit.saturating_add(GRACE);
        let step = self.lane.run(wait, move || examine(&batch, &own, stored, cancel))?;

        let settings = self.settings.to_owned();
        match step.unwrap_or_else(Step::Failed) {
            Step::Unchanged { record, is_restamped } => {
                if is_restamped {
                    self.store.note(input, &record)?;
                }
                listener(Ended { input, is_reused: true, failure: None });
                Ok(record.digest)
            }
            Step::Analyzed { record, reports } => {
                let record = Record { settings, ..record };
                self.store.replace(input, &record, &reports)?;
                listener(Ended { input, is_reused: false, failure: None });
                Ok(record.digest)
            }
            Step::Failed(failure) => {
                let reason = self.explain(&failure, input, true);
                // Nothing tells which words identify a cluster that could not be read, so none of them is kept.
                let digest = match self.batch.options.anonymize {
                    true => Digest::failed(input.stand_in(), self.explain(&failure, input, false)),
                    false => Digest::failed(input.name.clone(), reason.clone()),
                };
                let record = Record { settings, digest, ..Record::default() };
                self.store.replace(input, &record, &[])?;
                listener(Ended { input, is_reused: false, failure: Some(&reason) });
                Ok(record.digest)
            }
        }
    }

    fn explain(&self, failure: &Failure, input: &Input, may_quote: bool) -> String {
        // Where a bundle is mounted differs between shards, and must not show in the summary.
        let quote = |text: &str| {
            let text = text.replace(&input.path.display().to_string(), &input.name);
            shorten(&redact::mask(&text), REASON_LIMIT).into_owned()
        };
        match failure {
            Failure::OutOfTime => format!("it took longer than {:?}; raise --timeout", self.batch.time_limit),
            Failure::Unreadable(problem) if may_quote => quote(problem),
            Failure::Unreadable(_) => "nothing usable could be read from it, or it passed a limit".to_owned(),
            Failure::Crashed(message) if may_quote => {
                format!("mgtriage crashed on it, which is a bug: {}", quote(message))
            }
            Failure::Crashed(_) => "mgtriage crashed on it, which is a bug".to_owned(),
        }
    }
}

fn examine(batch: &Batch, input: &Input, stored: Option<Record>, cancel: Cancel) -> Step {
    let metadata = stamp::of_metadata(&input.path, &cancel);
    if let Some(record) = stored.filter(|_| metadata.is_some()) {
        if record.metadata == metadata {
            return Step::Unchanged { record, is_restamped: false };
        }
        if record.content.is_some() && record.content == stamp::of_content(&input.path, &cancel) {
            return Step::Unchanged { record: Record { metadata, ..record }, is_restamped: true };
        }
    }
    match reports_on(batch, input, &Options { cancel: cancel.clone(), ..batch.options.clone() }) {
        Ok(Made { digest, reports, is_lasting }) => {
            let metadata = metadata.filter(|_| is_lasting);
            // An archive that was still being uploaded is no longer what was analyzed.
            let content = stamp::of_content(&input.path, &cancel);
            let content = content.filter(|_| stamp::of_metadata(&input.path, &cancel) == metadata);
            let report_sizes = reports.iter().map(|report| report.len() as u64).collect();
            Step::Analyzed { record: Record { metadata, content, report_sizes, digest, ..Record::default() }, reports }
        }
        Err(failure) => Step::Failed(failure),
    }
}

struct Made {
    digest: Digest,
    reports: Vec<String>,
    /// False if a part went unread for want of temporary space, which the next run may have.
    is_lasting: bool,
}

fn reports_on(batch: &Batch, input: &Input, options: &Options) -> Result<Made, Failure> {
    let failure = |error| match error {
        Error::Cancelled => Failure::OutOfTime,
        Error::Internal { message } => Failure::Crashed(message),
        error => Failure::Unreadable(error.to_string()),
    };
    let bundle = analyze::read(&Source::Path(input.path.clone()), &batch.kb, options, None).map_err(failure)?;
    let (analysis, _) = analyze::conclude(&bundle, &batch.kb, options).map_err(failure)?;
    // Anonymizing has checked the file's name, but not the folders above it that a namesake is known by.
    let is_private = options.anonymize && analysis.bundle.name != input.name;
    let name = if is_private { input.stand_in() } else { input.name.clone() };
    let title_of = |id: &str| batch.kb.signature(id).map(|signature| signature.title.outline()).unwrap_or_default();
    let digest = Digest::of(name, &analysis, &bundle.clusters, title_of);
    drop(bundle);
    let reports = REPORTS.iter().map(|(_, format)| report::render(&analysis, *format, &Style::default()));
    let reports = reports.collect::<Result<_, _>>().map_err(|error| Failure::Crashed(error.to_string()))?;
    let is_lasting = analysis.bundle.gaps.iter().all(|gap| gap.kind != GapKind::NoTemporarySpace);
    Ok(Made { digest, reports, is_lasting })
}

/// A pool for one analysis at a time. In a shared pool, a waiting thread would steal and open a further bundle.
struct Lane(ThreadPool);

impl Lane {
    fn new(threads: usize) -> Result<Self, BatchError> {
        let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
        pool.map(Self).map_err(|error| BatchError::Thread(error.to_string()))
    }

    fn run<T: Send + 'static>(
        &mut self,
        wait: Duration,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Result<T, Failure>, BatchError> {
        let (sender, receiver) = mpsc::channel();
        self.0.spawn(move || _ = sender.send(catch_unwind(AssertUnwindSafe(job))));
        let Ok(ended) = receiver.recv_timeout(wait) else {
            // Nothing can interrupt a thread that waits for a silent pipe or a hung mount. It is left behind.
            *self = Self::new(self.0.current_num_threads())?;
            return Ok(Err(Failure::OutOfTime));
        };
        Ok(ended.map_err(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Failure::Crashed(message.unwrap_or("no message").to_owned())
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lane_outlives_a_panic_and_a_hang() {
        let mut lane = Lane::new(1).unwrap();
        assert_eq!(lane.run::<()>(Duration::MAX, || panic!("oh")).unwrap(), Err(Failure::Crashed("oh".into())));
        let (_never_sends, silence) = mpsc::channel::<()>();
        assert_eq!(lane.run(Duration::ZERO, move || silence.recv()).unwrap(), Err(Failure::OutOfTime));
        assert_eq!(lane.run(Duration::MAX, rayon::current_num_threads).unwrap(), Ok(1));
    }
}
