//! What is kept of a log once it has streamed past.

use serde::{Deserialize, Serialize};

use super::{Buckets, PatternId, clock};
use crate::time::Timestamp;

/// Call `settle` before using any time in it. "First" and "last" follow the order of the lines.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    pub bytes: u64,
    /// The number of its last line.
    pub lines: u64,
    pub first: Option<Timestamp>,
    pub last: Option<Timestamp>,
    /// Ordered by pattern, then by first line.
    pub hits: Vec<Hit>,
    /// Patterns with too many distinct captures, some of whose hits are therefore missing.
    pub overflowed: Vec<PatternId>,
    pub tail: Vec<Line>,
    /// The last distinct Go panics, the latest last.
    pub panics: Vec<Panic>,
    /// There were more of them than are kept.
    pub has_dropped_panics: bool,
    /// The last fatal line, panic or uncaught exception.
    pub last_fatal: Option<Sample>,
    /// Ordered by last line.
    pub errors: Vec<ErrorTemplate>,
    pub error_minutes: Buckets,
    /// Lines that were cut, and so not fully searched.
    pub long_lines: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub number: u64,
    /// A line with no time of its own has that of the last line that had one.
    pub time: Option<Timestamp>,
    /// Without the carrier's prefix. An ellipsis stands for whatever was cut from a very long line.
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub line: Line,
    /// The part of the line that matched.
    pub mark: Option<String>,
    pub before: Vec<String>,
    pub after: Vec<String>,
}

/// The lines that one pattern matched with the same captures, on the same host.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub pattern: PatternId,
    pub captures: Vec<(String, String)>,
    pub host: Option<String>,
    pub count: u64,
    pub first_line: u64,
    pub first: Option<Timestamp>,
    pub last: Sample,
    /// Of the lines that have a time.
    pub buckets: Buckets,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Panic {
    pub line: Line,
    /// The crashing goroutine only.
    pub stack: Vec<String>,
    pub count: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ErrorTemplate {
    /// The message, with `<*>` for each part that varies.
    pub template: String,
    /// The patterns that hit any of these lines.
    pub matched: Vec<PatternId>,
    pub count: u64,
    pub first: Option<Timestamp>,
    pub last: Line,
    /// The machine that wrote the last one, in a journal.
    pub host: Option<String>,
}

impl Digest {
    /// Gives klog and journal times their year. With no gather time, a dated line of this log stands in for it;
    /// with neither, those times are dropped rather than guessed.
    pub fn settle(&mut self, gathered_at: Option<Timestamp>) {
        let dated = [self.last, self.first].into_iter().flatten().find(|time| !clock::is_yearless(*time));
        let gathered_at = gathered_at.or(dated);
        let times = [&mut self.first, &mut self.last]
            .into_iter()
            .chain(self.hits.iter_mut().flat_map(|hit| [&mut hit.first, &mut hit.last.line.time]))
            .chain(self.errors.iter_mut().flat_map(|error| [&mut error.first, &mut error.last.time]))
            .chain(self.tail.iter_mut().map(|line| &mut line.time))
            .chain(self.panics.iter_mut().map(|panic| &mut panic.line.time))
            .chain(self.last_fatal.iter_mut().map(|sample| &mut sample.line.time));
        for time in times {
            *time = time.and_then(|time| clock::settle(time, gathered_at));
        }
        for buckets in self.hits.iter_mut().map(|hit| &mut hit.buckets).chain([&mut self.error_minutes]) {
            buckets.settle(gathered_at);
        }
    }
}
