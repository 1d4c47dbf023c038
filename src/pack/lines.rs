//! Cuts a log or a text down to the lines around those that are quoted.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::choice::Breadth;
use super::spool::Spooled;
use crate::index::{Cluster, Log};
use crate::layout::names_node_on_each_line;
use crate::logs::{Level, Origin, PatternSet, parse_line, parse_line_with_node, template_of};
use crate::redact::{Passage, Piece};
use crate::text::{count, shorten};

const FOLLOWS: &str = "of the original follows --";
const AROUND: u64 = 5;
/// A paragraph of a ticket is read as one message.
const AROUND_IN_TEXT: u64 = 25;
/// A text of no more lines than this is taken whole, once the lines around its quotations do not suffice.
const SHORT_TEXT: u64 = 400;
/// How far back lines like a quoted one are looked for.
const FURTHEST: u64 = 200_000;
/// A panic's stack may have other lines among its own.
const STRAY_LINES: u64 = 10;
const LONGEST_LINE: usize = 2_000;
const LONGEST_QUOTED: usize = 32_000;

pub struct Lines {
    lines: BTreeMap<u64, Line>,
    is_text: bool,
}

struct Line {
    /// What the kubelet or the journal put before it.
    stamp: String,
    names_host: bool,
    text: String,
    /// The most characters that are written. A line with none is here only to be masked with its neighbours.
    room: usize,
}

impl Lines {
    pub fn of_log(
        cluster: &Cluster,
        log: &Log,
        quoted: &BTreeMap<u64, Breadth>,
        spooled: &Spooled,
        patterns: &PatternSet,
    ) -> Self {
        let (is_text, end) = (log.origin == Origin::Unknown, log.digest.lines);
        let parse = if names_node_on_each_line(&log.path) { parse_line_with_node } else { parse_line };
        // When a log ends tells whether its error goes on.
        let mut wanted = vec![(end..=end, LONGEST_LINE)];
        for (&line, &breadth) in quoted {
            let stack = log.digest.panics.iter().find(|panic| panic.line.number == line);
            let around = if is_text && breadth > Breadth::Decisive { AROUND_IN_TEXT } else { AROUND };
            let below = stack.map_or(around, |panic| panic.stack.len() as u64 + STRAY_LINES);
            wanted.extend([(line.saturating_sub(around)..=line + below, LONGEST_LINE), (line..=line, LONGEST_QUOTED)]);
            if breadth >= Breadth::Sampled {
                let tail = log.digest.tail.first().map_or(end, |first| first.number);
                wanted.push((if is_text && end <= SHORT_TEXT { 1 } else { tail }..=end, LONGEST_LINE));
            }
            let like = like(log, line, breadth.lines(), spooled, patterns, parse);
            wanted.extend(like.into_iter().map(|line| (line..=line, LONGEST_QUOTED)));
        }
        let mut lines =
            Self::of(wanted, |range| spooled.lines_back(log, *range.start(), *range.end()).collect(), parse);
        lines.is_text = is_text;
        // An object in a text is packed as an object, without what no pack holds.
        for object in cluster.objects().iter().filter(|object| is_text && object.path() == log.path) {
            let own =
                || (object.line(), object.line() + object.whole_source().lines().count().saturating_sub(1) as u32);
            let stretches: Vec<_> = match object.shown() {
                Some(shown) if object.kind().kind != "Event" => shown.stretches.iter().map(|it| (it.1, it.2)).collect(),
                Some(_) => Vec::new(),
                None => vec![own()],
            };
            for (first, last) in stretches.into_iter().filter(|(first, last)| first <= last) {
                let within = lines.lines.range_mut(u64::from(first)..=last.into());
                let is_secret = object.kind().kind == "Secret";
                within
                    .filter(|(number, _)| is_secret || !quoted.contains_key(number))
                    .for_each(|(_, line)| line.room = 0);
            }
        }
        lines
    }

    pub fn of_text(text: &str, quoted: impl Iterator<Item = u64>, breadth: Breadth) -> Self {
        let all: Vec<&str> = text.lines().collect();
        let around =
            |line: u64| [(line.saturating_sub(AROUND)..=line + AROUND, LONGEST_LINE), (line..=line, LONGEST_QUOTED)];
        let mut wanted: Vec<_> = quoted.flat_map(around).collect();
        if wanted.is_empty() || breadth > Breadth::Decisive {
            wanted.push((1..=breadth.lines().max(SHORT_TEXT as usize) as u64, LONGEST_LINE));
        }
        let read = |range: RangeInclusive<u64>| {
            range.filter_map(|number| Some((number, (*all.get(number.checked_sub(1)? as usize)?).to_owned()))).collect()
        };
        Self::of(wanted, read, parse_line)
    }

    fn of(
        mut wanted: Vec<(RangeInclusive<u64>, usize)>,
        read: impl Fn(RangeInclusive<u64>) -> Vec<(u64, String)>,
        parse: Parse,
    ) -> Self {
        /// Stretches that lie this close are fetched in one go.
        const NEAR: u64 = 500;
        let mut rooms = BTreeMap::new();
        for (range, room) in wanted.drain(..) {
            let widened = range.start().saturating_sub(2)..=range.end() + 1;
            for number in widened {
                let own = rooms.entry(number).or_insert(0);
                *own = (*own).max(if range.contains(&number) { room } else { 0 });
            }
        }
        let (numbers, mut lines) = (Vec::from_iter(rooms.keys().copied()), BTreeMap::new());
        for stretch in numbers.chunk_by(|a, b| b - a <= NEAR) {
            for (number, raw) in read(stretch[0]..=stretch[stretch.len() - 1]) {
                let Some(&room) = rooms.get(&number) else { continue };
                let parsed = parse(raw.as_bytes());
                let stamp = raw.strip_suffix(&*parsed.text).unwrap_or_default().to_owned();
                let (text, names_host) = (raw[stamp.len()..].to_owned(), parsed.host.is_some());
                lines.insert(number, Line { stamp, names_host, text, room });
            }
        }
        Self { lines, is_text: false }
    }

    /// Adds a passage for each run of lines.
    pub fn lend<'t>(&'t mut self, passages: &mut Vec<Passage<'t>>) {
        let (mut run, mut next) = (Vec::new(), 0);
        for (&number, Line { stamp, names_host, text, .. }) in &mut self.lines {
            if std::mem::replace(&mut next, number + 1) != number {
                passages.push(std::mem::take(&mut run));
            }
            run.push(Piece::plain(text));
            if *names_host {
                passages.push(vec![Piece::plain(stamp)]);
            }
        }
        passages.push(run);
    }

    /// The lines, and how many are left out between them. They are shortened only here, once they are masked.
    pub fn write(&self) -> String {
        let (mut written, mut next) = (String::new(), 1);
        // A blank line ends a paragraph.
        let edge = if self.is_text { "\n" } else { "" };
        for (&number, line) in self.lines.iter().filter(|(_, line)| line.room > 0) {
            if number > next {
                let gap = count((number - next) as usize, "line");
                written += &format!("{edge}-- {gap} left out; line {number} {FOLLOWS}\n{edge}");
            }
            written.extend([&line.stamp, &*shorten(&line.text, line.room), "\n"]);
            next = number + 1;
        }
        written
    }
}

/// Whether a line is one that stands for those left out.
pub fn is_gap(line: &str) -> bool {
    line.starts_with("-- ") && line.ends_with(FOLLOWS)
}

type Parse = for<'l> fn(&'l [u8]) -> crate::logs::ParsedLine<'l>;

/// The first and the latest lines that were counted with this one: by a signature's wording, or else by their shape.
fn like(log: &Log, line: u64, most: usize, spooled: &Spooled, patterns: &PatternSet, parse: Parse) -> Vec<u64> {
    let digest = &log.digest;
    let hits: Vec<_> = digest.hits.iter().filter(|hit| hit.last.line.number == line).collect();
    let error = digest.errors.iter().find(|error| error.last.number == line && error.count > 1);
    let mut found: Vec<u64> = hits.iter().map(|hit| hit.first_line).collect();
    let back_to =
        |first: u64| spooled.lines_back(log, first.max(line.saturating_sub(FURTHEST)), line.saturating_sub(1));
    if let Some(first) = hits.iter().filter(|hit| hit.count > 2).map(|hit| hit.first_line).min() {
        let is_counted = |(_, raw): &(u64, String)| {
            let parsed = parse(raw.as_bytes());
            patterns.find(&parsed.text).iter().any(|found| {
                let hits =
                    hits.iter().filter(|hit| hit.host.is_none() || hit.host.as_deref() == parsed.host.as_deref());
                hits.clone().any(|hit| {
                    hit.pattern == found.pattern && hit.captures.iter().all(|it| found.captures.contains(it))
                })
            })
        };
        found.extend(back_to(first).filter(is_counted).take(most).map(|(number, _)| number));
    }
    if let Some(error) = error {
        let is_alike = |(_, raw): &(u64, String)| {
            let parsed = parse(raw.as_bytes());
            parsed.level >= Some(Level::Error) && template_of(&parsed.text) == error.template
        };
        found.extend(back_to(1).filter(is_alike).take(most.min(error.count as usize - 1)).map(|(number, _)| number));
    }
    if let Some(quoted) = digest.tail.iter().find(|it| it.number == line) {
        let template = template_of(&quoted.text);
        found.extend(
            digest.tail.iter().rev().filter(|it| template_of(&it.text) == template).take(most).map(|it| it.number),
        );
    }
    found
}
