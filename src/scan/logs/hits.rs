//! Confirms the prefilter's candidates and keeps count of the hits of one log.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

use foldhash::HashMap;

use super::window::{CONTEXT_BYTES, CONTEXT_LINES, Window, clip, whole_characters};
use super::{Hit, PatternId, PatternSet};
use crate::time::micros_in;
use crate::time::parse_duration;

/// The first distinct captures and hosts of one pattern in one log, which are counted to the end.
const MAX_EARLIEST: usize = 256;
/// In a log with this many hits, a pattern keeps only its first and its latest.
const MAX_PER_LOG: usize = 4096;
/// Beyond those, the ones seen last. Without them a fault of this minute would pass for history.
const MAX_LATEST: usize = 64;
/// A report quotes few of a pattern's hits, so the rest go without context lines.
const MAX_WITH_CONTEXT: usize = 16;

pub struct Hits<'p> {
    patterns: &'p PatternSet,
    tallies: Vec<HitSoFar>,
    by_key: HashMap<Vec<u8>, usize>,
    per_pattern: HashMap<PatternId, Kept>,
    overflowed: BTreeSet<PatternId>,
    /// Tallies whose last line is still in the window.
    unsampled: Vec<usize>,
    key: Vec<u8>,
}

#[derive(Default)]
struct Kept {
    earliest: usize,
    /// Each with its key, and its count when it joined the queue.
    latest: VecDeque<(usize, Vec<u8>, u64)>,
}

struct HitSoFar {
    hit: Hit,
    context_lines: usize,
    /// The row of the latest match, and its place if that is known already.
    latest: Option<(usize, Option<Range<usize>>)>,
}

impl<'p> Hits<'p> {
    pub fn new(patterns: &'p PatternSet) -> Self {
        Self {
            patterns,
            tallies: Vec::new(),
            by_key: HashMap::default(),
            per_pattern: HashMap::default(),
            overflowed: BTreeSet::new(),
            unsampled: Vec::new(),
            key: Vec::new(),
        }
    }

    /// Tries one pattern on one row, and says whether it matched.
    pub fn confirm(&mut self, id: PatternId, window: &Window, row: usize) -> bool {
        let (matcher, text) = (&self.patterns.patterns[id as usize].matcher, window.text(row));
        let mut matched = false;
        if matcher.captures {
            matcher.each_match(text, |range, groups| {
                matched = true;
                self.count(id, window, row, Some(range), groups);
            });
        } else if matcher.is_match(text) {
            matched = true;
            self.count(id, window, row, None, &[]);
        }
        matched
    }

    fn count(
        &mut self,
        id: PatternId,
        window: &Window,
        row: usize,
        mark: Option<Range<usize>>,
        groups: &[(&str, Range<usize>)],
    ) {
        let (stamp, text) = (&window.rows[row].stamp, window.text(row));
        let measure = self.patterns.patterns[id as usize].measure.as_deref();
        let values = groups.iter().map(|(name, range)| (*name, &text[whole_characters(text, range.clone())]));
        let identity = values.clone().filter(|(name, _)| Some(*name) != measure);

        self.key.clear();
        self.key.extend(id.to_le_bytes());
        self.key.extend_from_slice(stamp.host.as_deref().unwrap_or_default().as_bytes());
        for (name, value) in identity.clone() {
            for part in [b"\n", name.as_bytes(), b"=", &value[..value.len().min(CONTEXT_BYTES + 1)]] {
                self.key.extend_from_slice(part);
            }
        }
        let index = match self.by_key.get(&self.key) {
            Some(index) => *index,
            None => {
                let hit = Hit {
                    pattern: id,
                    captures: identity.map(|(name, value)| (name.to_owned(), clip(value, CONTEXT_BYTES))).collect(),
                    host: stamp.host.as_deref().map(str::to_owned),
                    first_line: stamp.number,
                    ..Hit::default()
                };
                self.admit(hit)
            }
        };

        let tally = &mut self.tallies[index];
        match tally.latest {
            Some((latest, _)) if latest == row => return,
            Some(_) => {}
            None => self.unsampled.push(index),
        }
        tally.latest = Some((row, mark));
        tally.hit.count += 1;
        tally.hit.first = tally.hit.first.or(stamp.time);
        if let Some(time) = stamp.time {
            let value = values.clone().find(|(name, _)| Some(*name) == measure).and_then(|(_, value)| number(value));
            tally.hit.buckets.add(time, value.unwrap_or(0.0));
        }
    }

    /// Opens a tally for the current key, in place of a stale one if there is no room.
    fn admit(&mut self, hit: Hit) -> usize {
        let (mut index, kept) = (self.tallies.len(), self.per_pattern.entry(hit.pattern).or_default());
        let is_early = kept.earliest == 0 || (kept.earliest < MAX_EARLIEST && index < MAX_PER_LOG);
        while kept.latest.len() >= MAX_LATEST
            && let Some((oldest, key, count)) = kept.latest.pop_front()
        {
            match self.tallies[oldest].hit.count {
                recurred if recurred > count => kept.latest.push_back((oldest, key, recurred)),
                _ => {
                    self.by_key.remove(&key);
                    self.overflowed.insert(hit.pattern);
                    index = oldest;
                }
            }
        }
        let context_lines = if is_early && kept.earliest >= MAX_WITH_CONTEXT { 0 } else { CONTEXT_LINES };
        match is_early {
            true => kept.earliest += 1,
            false => kept.latest.push_back((index, self.key.clone(), 1)),
        }
        let tally = HitSoFar { hit, context_lines, latest: None };
        match self.tallies.get_mut(index) {
            Some(stale) => *stale = tally,
            None => self.tallies.push(tally),
        }
        self.by_key.insert(self.key.clone(), index);
        index
    }

    /// Copies out each hit's latest line, before the window slides past it.
    pub fn keep_samples(&mut self, window: &Window) {
        for index in self.unsampled.drain(..) {
            let tally = &mut self.tallies[index];
            if let Some((row, mark)) = tally.latest.take() {
                let pattern = &self.patterns.patterns[tally.hit.pattern as usize];
                let mark = mark.or_else(|| pattern.matcher.first_match(window.text(row)));
                tally.hit.last = window.sample(row, mark, tally.context_lines);
            }
        }
    }

    /// The hits, and the patterns that overflowed.
    pub fn finish(self) -> (Vec<Hit>, Vec<PatternId>) {
        let mut hits: Vec<Hit> = self.tallies.into_iter().map(|tally| tally.hit).collect();
        hits.sort_by_key(|hit| (hit.pattern, hit.first_line));
        hits.iter_mut().for_each(|hit| hit.buckets.shrink());
        hits.shrink_to_fit();
        (hits, self.overflowed.into_iter().collect())
    }
}

/// A plain number, or a Go duration in milliseconds.
fn number(text: &[u8]) -> Option<f64> {
    let text = str::from_utf8(text).ok()?;
    let plain = text.parse().ok().filter(|number: &f64| number.is_finite());
    plain.or_else(|| Some(micros_in(parse_duration(text)?) as f64 / 1000.0))
}
