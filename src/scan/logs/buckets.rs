//! Counts over time in bounded space: by the minute at the recent end, coarser at the old end.

use serde::{Deserialize, Serialize};

use super::clock;
use crate::time::{MINUTE, Timestamp};

const MAX_BUCKETS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bucket {
    pub start: Timestamp,
    /// How long it is: 1, unless old buckets were merged. A rate must allow for it.
    pub minutes: u32,
    pub count: u64,
    /// Of the measure; zero when there is none.
    pub sum: f64,
    pub max: f64,
}

impl Bucket {
    pub fn end(&self) -> Timestamp {
        self.start.plus_micros(i64::from(self.minutes) * MINUTE)
    }

    fn absorb(&mut self, later: &Self) {
        self.minutes = u32::try_from(self.end().max(later.end()).micros_since(self.start) / MINUTE).unwrap_or(u32::MAX);
        self.count += later.count;
        self.sum += later.sum;
        self.max = self.max.max(later.max);
    }
}

/// Oldest first. Minutes in which nothing happened have no bucket.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Buckets(Vec<Bucket>);

impl Buckets {
    pub fn iter(&self) -> impl Iterator<Item = Bucket> {
        self.0.iter().copied()
    }

    pub(super) fn add(&mut self, time: Timestamp, measure: f64) {
        let start = Timestamp::from_micros(time.micros() - time.micros().rem_euclid(MINUTE));
        let bucket = Bucket { start, minutes: 1, count: 1, sum: measure, max: measure };
        let at = match self.0.last() {
            Some(last) if last.start > start => self.0.partition_point(|bucket| bucket.start <= start),
            _ => self.0.len(),
        };
        match self.0[..at].last_mut() {
            Some(earlier) if start < earlier.end() => earlier.absorb(&bucket),
            _ => self.0.insert(at, bucket),
        }
        if self.0.len() >= MAX_BUCKETS {
            self.coarsen();
        }
    }

    /// Merges the closest neighbours in the older half, so that a burst is not smeared over the quiet around it.
    fn coarsen(&mut self) {
        let half = self.0.len() / 2;
        let span = |pair: &[Bucket]| pair[1].end().micros_since(pair[0].start);
        let mut spans: Vec<i64> = self.0[..half].windows(2).map(span).collect();
        let widest = *spans.select_nth_unstable(half / 2).1;
        let recent = self.0[half].start;
        self.0.dedup_by(|later, earlier| {
            let merges = later.start < recent
                && span(&[*earlier, *later]) <= widest
                && clock::is_yearless(earlier.start) == clock::is_yearless(later.start);
            if merges {
                earlier.absorb(later);
            }
            merges
        });
    }

    pub(super) fn shrink(&mut self) {
        self.0.shrink_to_fit();
    }

    pub(super) fn settle(&mut self, gathered_at: Option<Timestamp>) {
        self.0
            .retain_mut(|bucket| clock::settle(bucket.start, gathered_at).map(|start| bucket.start = start).is_some());
        self.0.sort_by_key(|bucket| bucket.start);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_series_keeps_its_totals_and_its_recent_minutes() {
        let mut buckets = Buckets::default();
        (0..50_000).for_each(|minute| buckets.add(Timestamp::from_micros(minute * MINUTE + 7), 2.0));
        let all: Vec<_> = buckets.iter().collect();
        assert!(all.len() < MAX_BUCKETS);
        assert!(all.iter().all(|bucket| bucket.count == u64::from(bucket.minutes) && bucket.max == 2.0));
        assert!(all.windows(2).all(|pair| pair[0].end() == pair[1].start));
        assert!(all.iter().rev().take(120).all(|bucket| bucket.minutes == 1));
        assert_eq!(all.iter().map(|bucket| bucket.sum).sum::<f64>(), 100_000.0);
    }

    #[test]
    fn times_may_come_out_of_order() {
        let mut buckets = Buckets::default();
        [5, 1, 3, 1, 5].into_iter().for_each(|minute| buckets.add(Timestamp::from_micros(minute * MINUTE), 0.0));
        let counts: Vec<_> = buckets.iter().map(|bucket| (bucket.start.micros() / MINUTE, bucket.count)).collect();
        assert_eq!(counts, [(1, 2), (3, 1), (5, 2)]);
    }
}
