//! Cuts a stream of bytes into lines, and hands them a window at a time to all that a digest is made of.

use std::sync::Arc;

use memchr::memchr_iter;

use super::clock::{Clock, settle};
use super::crashes::Crashes;
use super::errors::Errors;
use super::hits::Hits;
use super::level::{self, Format, Level};
use super::line::{Cri, peel, peel_with_node};
use super::window::{CONTEXT_LINES, EVIDENCE_BYTES, Stamp, TAIL_LINES, Window};
use super::{Digest, Origin, PatternId, PatternSet};
use crate::time;

/// The rest of a longer line is skipped, and the line is counted in `long_lines`.
pub(super) const MAX_LINE: usize = 1 << 20;
/// Small enough to stay in the processor's cache between being written and being searched.
const WINDOW_BYTES: usize = 128 << 10;
const WINDOW_ROWS: usize = 4096;

/// Digests one log. The result does not depend on how the bytes are cut into chunks.
pub struct Scanner<'p> {
    patterns: &'p PatternSet,
    origin: Origin,
    /// Whether each pattern's scope admits this log, worked out when its literal is first seen.
    in_scope: Vec<Option<bool>>,
    unfiltered: Vec<PatternId>,
    /// The start of a line whose end has not been fed yet.
    unfinished: Vec<u8>,
    /// CRI fragments waiting for their end, on stdout and on stderr.
    fragments: [Option<Fragments>; 2],
    clock: Clock,
    names_nodes: bool,
    /// Lines outside it are passed over.
    period: time::Window,
    host: Option<Arc<str>>,
    window: Window,
    /// Rows before this one have been read.
    next_row: usize,
    /// The size at which the window is next read.
    window_limit: usize,
    occurrences: Vec<(usize, usize)>,
    hits: Hits<'p>,
    errors: Errors,
    crashes: Crashes,
    digest: Digest,
}

struct Fragments {
    stamp: Stamp,
    text: Vec<u8>,
}

impl<'p> Scanner<'p> {
    pub fn new(patterns: &'p PatternSet, origin: &Origin) -> Self {
        let admitted = |id: &PatternId| patterns.patterns[*id as usize].scope.admits(origin);
        Self {
            patterns,
            origin: origin.clone(),
            in_scope: vec![None; patterns.patterns.len()],
            unfiltered: patterns.unfiltered.iter().copied().filter(admitted).collect(),
            unfinished: Vec::new(),
            fragments: [None, None],
            clock: Clock::default(),
            names_nodes: false,
            period: time::Window::default(),
            host: None,
            window: Window::default(),
            next_row: 0,
            window_limit: WINDOW_BYTES,
            occurrences: Vec::new(),
            hits: Hits::new(patterns),
            errors: Errors::default(),
            crashes: Crashes::default(),
            digest: Digest::default(),
        }
    }

    /// Says whether each line starts with the name of its node.
    pub fn naming_nodes(self, names_nodes: bool) -> Self {
        Self { names_nodes, ..self }
    }

    /// Digests only the lines of this window. The digest still says when the whole log begins and ends.
    pub fn within(self, period: time::Window) -> Self {
        Self { period, ..self }
    }

    /// Numbers the next line, for a log that shares its file with others.
    pub fn skip_to(&mut self, line: u64) {
        self.digest.lines = line.saturating_sub(1);
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.digest.bytes += bytes.len() as u64;
        let mut start = 0;
        for end in memchr_iter(b'\n', bytes) {
            if self.unfinished.is_empty() {
                self.take_line(&bytes[start..end]);
            } else {
                append_bounded(&mut self.unfinished, &bytes[start..end]);
                self.take_unfinished();
            }
            start = end + 1;
        }
        append_bounded(&mut self.unfinished, &bytes[start..]);
    }

    pub fn finish(mut self) -> Digest {
        if !self.unfinished.is_empty() {
            self.take_unfinished();
        }
        for fragments in std::mem::take(&mut self.fragments).into_iter().flatten() {
            self.take_joined(fragments);
        }
        let rows = self.window.rows.len();
        self.read_rows(rows);
        let mut digest = self.digest;
        digest.tail =
            (rows.saturating_sub(TAIL_LINES)..rows).map(|row| self.window.line(row, EVIDENCE_BYTES)).collect();
        (digest.hits, digest.overflowed) = self.hits.finish();
        self.errors.finish(&mut digest);
        self.crashes.finish(&mut digest);
        digest
    }

    fn take_unfinished(&mut self) {
        let line = std::mem::take(&mut self.unfinished);
        self.take_line(&line);
    }

    fn take_line(&mut self, mut raw: &[u8]) {
        self.digest.lines += 1;
        if raw.len() > MAX_LINE {
            self.digest.long_lines += 1;
            raw = &raw[..MAX_LINE];
        }
        let line = if self.names_nodes { peel_with_node(raw, &mut self.clock) } else { peel(raw, &mut self.clock) };
        if line.time.is_some() {
            self.digest.first = self.digest.first.or(line.time);
            self.digest.last = line.time;
        } else if raw.starts_with(b"-- ") && matches!(self.origin, Origin::Journal { .. }) {
            return;
        }
        match line.host {
            _ if matches!(self.origin, Origin::Container { .. }) => {}
            Some(host) if self.host.as_deref().map(str::as_bytes) == Some(host) => {}
            Some(host) => self.host = Some(String::from_utf8_lossy(host).into()),
            // The journal indents the further lines of a message.
            None if raw.starts_with(b" ") => {}
            None => self.host = None,
        }
        if let Some(edge) = self.period.until.or(self.period.since) {
            // The gather's time is not known yet, so a time without a year takes the one nearest to the window.
            let latest = edge.plus_micros(180 * time::DAY);
            if !self.period.holds(self.digest.last.and_then(|at| settle(at, Some(latest)))) {
                return;
            }
        }
        let stamp = Stamp { number: self.digest.lines, time: self.digest.last, host: self.host.clone() };
        match line.cri {
            Some(cri) if cri.partial || self.fragments[usize::from(cri.stderr)].is_some() => {
                self.take_fragment(cri, stamp, line.text);
            }
            _ => self.take_row(stamp, line.text),
        }
    }

    fn take_fragment(&mut self, cri: Cri, stamp: Stamp, text: &[u8]) {
        let waiting = &mut self.fragments[usize::from(cri.stderr)];
        append_bounded(&mut waiting.get_or_insert(Fragments { stamp, text: Vec::new() }).text, text);
        if let Some(fragments) = waiting.take_if(|_| !cri.partial) {
            self.take_joined(fragments);
        }
    }

    fn take_joined(&mut self, Fragments { stamp, text }: Fragments) {
        self.digest.long_lines += u64::from(text.len() > MAX_LINE);
        self.take_row(stamp, &text);
    }

    #[inline]
    fn take_row(&mut self, stamp: Stamp, text: &[u8]) {
        self.window.push(stamp, text);
        if self.window.bytes.len() >= self.window_limit || self.window.rows.len() >= WINDOW_ROWS {
            // The newest rows wait until the lines after them, their context, have come.
            self.read_rows(self.window.rows.len().saturating_sub(CONTEXT_LINES));
            self.next_row -= self.window.slide(self.next_row);
            self.window_limit = self.window.bytes.len() + WINDOW_BYTES;
        }
    }

    fn read_rows(&mut self, end: usize) {
        if end <= self.next_row {
            return;
        }
        let Self { patterns, origin, in_scope, window, occurrences, .. } = self;
        let span = window.rows[self.next_row].range.start..window.rows[end - 1].range.end;
        let mut wanted = |id: PatternId| {
            *in_scope[id as usize].get_or_insert_with(|| patterns.patterns[id as usize].scope.admits(origin))
        };
        occurrences.clear();
        patterns.prefilter.search(&window.bytes[span.clone()], &mut wanted, occurrences);
        occurrences.sort_by_key(|(start, _)| *start);

        let mut later = &mut occurrences[..];
        let mut matched = Vec::new();
        for row in self.next_row..end {
            let row_end = window.rows[row].range.end - span.start;
            let here;
            (here, later) = later.split_at_mut(later.iter().take_while(|(start, _)| *start <= row_end).count());
            matched.clear();
            if !here.is_empty() || !self.unfiltered.is_empty() {
                patterns.candidates(here, &self.unfiltered, &mut matched);
                matched.retain(|id| wanted(*id) && self.hits.confirm(*id, window, row));
            }
            let level = level::detect(window.text(row));
            let crashed = self.crashes.read(window, row, level);
            match level {
                Some((Level::Error | Level::Fatal, format)) => self.errors.record(window, row, format, &matched),
                _ if crashed => self.errors.record(window, row, Format::Text(0), &matched),
                _ => {}
            }
        }
        self.next_row = end;
        self.hits.keep_samples(window);
        self.errors.keep_samples(window);
        self.crashes.keep_samples(window);
    }
}

/// Keeps one byte more than a line may have, which shows that it was too long.
fn append_bounded(line: &mut Vec<u8>, more: &[u8]) {
    line.extend_from_slice(&more[..more.len().min(MAX_LINE + 1 - line.len())]);
}
