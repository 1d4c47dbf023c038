//! When a bundle's objects were read. All ages are computed here.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::Timestamp;

/// A node's clock, and the last write of a collector, may be this far from the gather's own times.
pub const CLOCK_TOLERANCE: TimeDelta = TimeDelta::minutes(2);

/// The runs of the collectors that made a bundle, in the order of their ends. Never empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GatherSpan {
    runs: Vec<GatherRun>,
}

/// One run of a collector. Each of its objects was read at some moment from `start` to `end`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GatherRun {
    /// The folder that it wrote.
    pub folder: String,
    pub start: Timestamp,
    pub end: Timestamp,
    /// False where its times are only a lower bound: they are guessed from what it holds, or contradicted by that.
    pub is_certain: bool,
}

/// How long something had lasted when it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    /// Counted from the start of the gather. Zero for what began during it.
    Known(TimeDelta),
    /// Nothing says when it was read, so it may be any older.
    AtLeast(TimeDelta),
    /// It is dated after the gather, so some clock is wrong.
    Unknown,
}

impl GatherRun {
    /// A run that does not say when it was made, and holds nothing later than `latest`.
    pub fn guessed(folder: String, latest: Timestamp) -> Self {
        Self { folder, start: latest, end: latest, is_certain: false }
    }

    fn could_have_seen(&self, time: Timestamp) -> bool {
        time <= self.end.plus(CLOCK_TOLERANCE)
    }

    fn age_of(&self, time: Timestamp) -> Age {
        let span = self.start.since(time).max(TimeDelta::zero());
        if self.is_certain { Age::Known(span) } else { Age::AtLeast(span) }
    }
}

impl GatherSpan {
    pub fn new(mut runs: Vec<GatherRun>) -> Option<Self> {
        runs.sort_by_key(|run| (run.end, run.start));
        (!runs.is_empty()).then_some(Self { runs })
    }

    pub fn runs(&self) -> &[GatherRun] {
        &self.runs
    }

    /// Nothing was read before this.
    pub fn start(&self) -> Timestamp {
        self.runs.iter().map(|run| run.start).fold(self.end(), Timestamp::min)
    }

    pub fn end(&self) -> Timestamp {
        self.runs[self.runs.len() - 1].end
    }

    pub fn is_certain(&self) -> bool {
        self.runs.iter().any(|run| run.is_certain)
    }

    /// Whether a time is too late for any of the runs to have seen it.
    pub fn ends_before(&self, time: Timestamp) -> bool {
        !self.runs.iter().any(|run| run.could_have_seen(time))
    }

    /// The least age that a time had, whichever run read it.
    pub fn age(&self, time: Timestamp) -> Age {
        let readers = self.runs.iter().filter(|run| run.could_have_seen(time));
        readers.min_by_key(|run| (!run.is_certain, run.start)).map_or(Age::Unknown, |run| run.age_of(time))
    }

    /// The age of a time that stands in the file at `path`.
    pub fn age_in(&self, path: &str, time: Timestamp) -> Age {
        let reader = self.runs.iter().filter(|run| path.starts_with(&run.folder)).max_by_key(|run| run.folder.len());
        reader.filter(|run| run.could_have_seen(time)).map_or_else(|| self.age(time), |run| run.age_of(time))
    }

    /// The same runs, by a clock that is this far ahead.
    pub fn shifted(mut self, span: TimeDelta) -> Self {
        for run in &mut self.runs {
            (run.start, run.end) = (run.start.plus(span), run.end.plus(span));
        }
        self
    }

    /// The same runs, whose times are no longer to be trusted.
    pub fn doubted(mut self) -> Self {
        self.runs.iter_mut().for_each(|run| run.is_certain = false);
        self
    }
}

impl Age {
    /// The least that it can be.
    pub fn least(self) -> TimeDelta {
        match self {
            Self::Known(span) | Self::AtLeast(span) => span,
            Self::Unknown => TimeDelta::zero(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(minute: i64) -> Timestamp {
        Timestamp::from_micros(minute * crate::time::MINUTE)
    }

    fn run(folder: &str, start: i64, end: i64) -> GatherRun {
        GatherRun { folder: folder.into(), start: at(start), end: at(end), is_certain: true }
    }

    #[test]
    fn ages_count_from_the_start_of_a_long_gather() {
        let span = GatherSpan::new(vec![run("", 100, 160)]).unwrap();
        let ages = [90, 130, 200].map(|minute| span.age(at(minute)));
        assert_eq!(ages, [Age::Known(TimeDelta::minutes(10)), Age::Known(TimeDelta::zero()), Age::Unknown]);
        assert_eq!(span.doubted().age(at(90)), Age::AtLeast(TimeDelta::minutes(10)));
    }

    #[test]
    fn the_time_between_two_gathers_is_no_part_of_either() {
        let span = GatherSpan::new(vec![run("b/", 400, 401), run("a/", 100, 105)]).unwrap();
        assert_eq!(span.age(at(200)), Age::Known(TimeDelta::minutes(200)));
        assert_eq!(span.age(at(99)), Age::Known(TimeDelta::minutes(1)));
        assert_eq!(span.age_in("b/pods.yaml", at(99)), Age::Known(TimeDelta::minutes(301)));
    }
}
