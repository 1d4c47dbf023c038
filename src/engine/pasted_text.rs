//! Finds wordings in text of unknown origin, also where a mail or a ticket has wrapped them over several lines.

use super::texts::ByPattern;
use crate::expr::quote_sample;
use crate::index::{Cluster, Log};
use crate::logs::{Origin, PatternSet, parse_line};
use crate::model::Evidence;

const LABEL: &str = "Pasted text";
/// Anything larger is a log, not something that a person wrapped.
const LARGEST_TICKET: u64 = 1 << 20;
const LONGEST_MESSAGE: usize = 25;

pub struct Pasted {
    pub quote: Evidence,
    pub captures: Vec<(String, String)>,
}

pub fn scan(patterns: &PatternSet, cluster: &Cluster) -> ByPattern<Pasted> {
    let mut found = Vec::new();
    for log in cluster.logs().iter().filter(|log| log.origin == Origin::Unknown) {
        for hit in &log.digest.hits {
            let quote = quote_sample(log, &hit.last, LABEL.into());
            found.push((hit.pattern, Pasted { quote, captures: hit.captures.clone() }));
        }
        let file = cluster.files().iter().find(|file| file.path() == log.path && log.digest.bytes <= LARGEST_TICKET);
        for (line, text) in file.map(|file| unwrapped(&file.text())).unwrap_or_default() {
            for hit in patterns.find(&text).into_iter().filter(|hit| !is_on_one_line(log, hit.pattern)) {
                let mark = text.get(hit.range).map(str::to_owned);
                let quote = Evidence {
                    path: log.path.clone(),
                    line: Some(line),
                    text: text.clone(),
                    mark,
                    ..Evidence::default()
                };
                found.push((
                    hit.pattern,
                    Pasted { quote: Evidence { label: LABEL.into(), ..quote }, captures: hit.captures },
                ));
            }
        }
    }
    found.into_iter().collect()
}

fn is_on_one_line(log: &Log, pattern: crate::logs::PatternId) -> bool {
    log.digest.hits.iter().any(|hit| hit.pattern == pattern)
}

/// Each paragraph as one line, with the number of its first. A line with a time or a level starts a message of its
/// own. Curly quotes and hard spaces, which editors put in, are straightened.
fn unwrapped(text: &str) -> Vec<(u64, String)> {
    let (mut paragraphs, mut length) = (Vec::<(u64, String)>::new(), 0);
    for (line, number) in text.lines().zip(1..) {
        let line =
            line.trim_start_matches(['>', ' ', '\t']).trim_end().replace(['“', '”'], "\"").replace('\u{a0}', " ");
        let parsed = parse_line(line.as_bytes());
        let continues = (1..LONGEST_MESSAGE).contains(&length) && parsed.time.is_none() && parsed.level.is_none();
        match paragraphs.last_mut().filter(|_| continues) {
            _ if line.is_empty() => length = 0,
            Some((_, paragraph)) => {
                paragraph.extend([" ", &line]);
                length += 1;
            }
            None => {
                paragraphs.push((number, line));
                length = 1;
            }
        }
    }
    paragraphs
}
