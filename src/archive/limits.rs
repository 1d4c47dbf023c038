//! The limits on what a bundle may unpack to, and the running account that enforces them.

use std::io::{self, Read};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use super::{ArchiveError, Fault};
use crate::cancel::Cancel;

/// What any input may unpack to, however small it is: repetitive logs compress very well.
const RATIO_FREE_BYTES: u64 = 2 << 30;

/// Readers spend their time by the line, so a bomb made of line ends would take minutes to use up its free bytes.
const LEAST_LINE_BYTES: u64 = 64;

/// Bounds on the work that one bundle can cause. The defaults sit well above real gathers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limits {
    /// Unpacked bytes in all.
    pub max_bytes: u64,
    /// Unpacked bytes for each byte of input, beyond the first 2 GiB.
    pub max_ratio: u64,
    /// Files, folders and links in all.
    pub max_members: u64,
    /// Archives within archives; 0 opens only the outermost.
    pub max_nesting: u32,
    /// The size of one YAML or JSON file, which is held in memory whole.
    pub max_document_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_bytes: 256 << 30,
            max_ratio: 200,
            max_members: 500_000,
            max_nesting: 4,
            max_document_bytes: 256 << 20,
        }
    }
}

#[derive(Clone, Copy)]
enum Stop {
    Bytes,
    Ratio,
    Members,
    Cancelled,
}

/// What one walk has used so far, shared by its threads and nested archives. It counts bytes that were really
/// produced, never what a header claims.
pub(super) struct Budget<'a> {
    pub limits: &'a Limits,
    cancel: &'a Cancel,
    progress: &'a (dyn Fn(u64) + Sync),
    input: AtomicU64,
    input_size: OnceLock<u64>,
    decoded: AtomicU64,
    delivered: AtomicU64,
    /// What short lines count for beyond their size.
    surcharge: AtomicU64,
    members: AtomicU64,
    stop: OnceLock<Stop>,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits, cancel: &'a Cancel, progress: &'a (dyn Fn(u64) + Sync)) -> Self {
        let [input, decoded, delivered, surcharge, members] = Default::default();
        Self {
            limits,
            cancel,
            progress,
            input,
            input_size: OnceLock::new(),
            decoded,
            delivered,
            surcharge,
            members,
            stop: OnceLock::new(),
        }
    }

    /// Caps the input that counts, so that a zip whose entries share their data earns nothing by rereading it.
    pub fn expect_input(&self, size: u64) {
        self.input_size.get_or_init(|| size);
    }

    pub fn consume(&self, bytes: u64) {
        self.input.fetch_add(bytes, Relaxed);
        (self.progress)(self.input());
    }

    pub fn deliver(&self, bytes: &[u8]) -> Result<(), Fault> {
        // Ordinary input stays within its ratio, and is spared the counting.
        if self.delivered.load(Relaxed) > self.earned() {
            let lines = memchr::memchr_iter(b'\n', bytes).count() as u64;
            self.surcharge.fetch_add((lines * LEAST_LINE_BYTES).saturating_sub(bytes.len() as u64), Relaxed);
        }
        self.charge(&self.delivered, bytes.len() as u64)
    }

    pub fn admit(&self, members: u64) -> Result<(), Fault> {
        if self.members.fetch_add(members, Relaxed).saturating_add(members) > self.limits.max_members {
            self.stop.get_or_init(|| Stop::Members);
        }
        self.proceed()
    }

    pub fn abandon(&self) {
        self.stop.get_or_init(|| Stop::Cancelled);
    }

    pub fn proceed(&self) -> Result<(), Fault> {
        if self.cancel.is_cancelled() {
            self.abandon();
        }
        if self.stop.get().is_some() { Err(Fault::Stopped) } else { Ok(()) }
    }

    /// The error for the input called `name`, if the walk was stopped.
    pub fn verdict(&self, name: &str) -> Result<(), ArchiveError> {
        let Limits { max_bytes, max_ratio, max_members, .. } = self.limits;
        let (excess, flag) = match self.stop.get() {
            None => return Ok(()),
            Some(Stop::Cancelled) => return Err(ArchiveError::Cancelled),
            Some(Stop::Bytes) => (format!("unpacks to more than {max_bytes} bytes"), "--max-bytes"),
            Some(Stop::Members) => (format!("has more than {max_members} members"), "--max-members"),
            Some(Stop::Ratio) => {
                (format!("unpacks to more than {max_ratio} times its size, like a decompression bomb"), "--max-ratio")
            }
        };
        Err(ArchiveError::Limit { name: name.to_owned(), excess, flag })
    }

    fn input(&self) -> u64 {
        self.input.load(Relaxed).min(self.input_size.get().copied().unwrap_or(u64::MAX))
    }

    fn earned(&self) -> u64 {
        self.input().saturating_mul(self.limits.max_ratio)
    }

    fn charge(&self, account: &AtomicU64, bytes: u64) -> Result<(), Fault> {
        let total = account.fetch_add(bytes, Relaxed) + bytes;
        if total > self.limits.max_bytes {
            self.stop.get_or_init(|| Stop::Bytes);
        } else if (total + self.surcharge.load(Relaxed)).saturating_sub(RATIO_FREE_BYTES) > self.earned() {
            self.stop.get_or_init(|| Stop::Ratio);
        }
        self.proceed()
    }
}

/// Charges a decoder's output to the budget, whether or not anyone wants it. A decoder that has failed is not asked
/// again, since some would then report a clean end.
pub(super) struct Decoded<'a, R> {
    decoder: R,
    budget: &'a Budget<'a>,
    fault: Option<Fault>,
}

impl<'a, R> Decoded<'a, R> {
    pub fn new(decoder: R, budget: &'a Budget<'a>) -> Self {
        Self { decoder, budget, fault: None }
    }
}

impl<R: Read> Read for Decoded<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone().into());
        }
        let length = self.decoder.read(buffer).map_err(|error| self.fault.insert(error.into()).clone())?;
        self.budget.charge(&self.budget.decoded, length as u64)?;
        Ok(length)
    }
}

/// Counts the input as it is read.
pub(super) struct Input<'a, R>(pub R, pub &'a Budget<'a>);

impl<R: Read> Read for Input<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.proceed()?;
        let length = self.0.read(buffer)?;
        self.1.consume(length as u64);
        Ok(length)
    }
}

impl<R: io::Seek> io::Seek for Input<'_, R> {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Unpacks `total` bytes at a steady ratio, and gives the refusal if there is one.
    fn refusal(total: u64, ratio: u64) -> Option<String> {
        let (limits, cancel) = (Limits::default(), Cancel::default());
        let budget = Budget::new(&limits, &cancel, &|_| ());
        let step = 1 << 24;
        let _ = (0..total / step).try_for_each(|_| {
            budget.consume(step / ratio);
            budget.charge(&budget.decoded, step)
        });
        budget.verdict("x").err().map(|error| error.to_string())
    }

    #[test]
    fn a_bomb_of_line_ends_is_stopped_early() {
        let (limits, cancel) = (Limits::default(), Cancel::default());
        let budget = Budget::new(&limits, &cancel, &|_| ());
        let mebibyte = vec![b'\n'; 1 << 20];
        assert_eq!((0..40).try_for_each(|_| budget.deliver(&mebibyte)), Err(Fault::Stopped));
    }

    #[test]
    fn the_largest_real_gathers_pass_and_bombs_do_not() {
        assert_eq!(refusal(32 << 30, 100), None);
        assert_eq!(refusal(1 << 30, 100_000), None);
        assert!(refusal(3 << 30, 1000).unwrap().contains("--max-ratio"));
        assert!(refusal(300 << 30, 10).unwrap().contains("--max-bytes"));
    }
}
