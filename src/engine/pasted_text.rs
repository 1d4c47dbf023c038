//! Finds wordings in text of unknown origin, also where a mail or a ticket has wrapped them over several lines.

use std::sync::LazyLock;

use regex::Regex;

use super::texts::ByPattern;
use crate::expr::quote_sample;
use crate::index::{Cluster, File, Log};
use crate::kb::Product;
use crate::logs::{Found, Origin, PatternSet, parse_line};
use crate::model::Evidence;
use crate::version::Version;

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
        let mut on_one_line = Vec::new();
        for hit in &log.digest.hits {
            let quote = quote_sample(log, &hit.last, LABEL.into());
            let start = quote.mark.as_ref().and_then(|mark| quote.text.find(mark));
            if !start.is_some_and(|start| is_only_looked_for(&quote.text[..start])) {
                on_one_line.push(hit.pattern);
                found.push((hit.pattern, Pasted { quote, captures: hit.captures.clone() }));
            }
        }
        for (line, text) in ticket(cluster, log).map(|text| unwrapped(&text)).unwrap_or_default() {
            let is_new = |hit: &Found| {
                !on_one_line.contains(&hit.pattern) && !text.get(..hit.range.start).is_some_and(is_only_looked_for)
            };
            for hit in patterns.find(&text).into_iter().filter(is_new) {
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

/// The versions of a product that tickets name, as in "OCP 4.14.3".
pub fn stated_versions(cluster: &Cluster, product: &Product) -> Vec<(Version, String)> {
    let mut tickets = cluster.logs().iter().filter_map(|log| ticket(cluster, log)).peekable();
    let names: Vec<_> = product.aliases.iter().chain([&product.name]).map(|name| regex::escape(name)).collect();
    // One mention can name several, as in "ACM 2.12.4 to 2.13.3".
    let mention = format!(
        r"(?i)\b(?:{})(?:[ :]+version)?(?:[ :]+(?:(?:from|to|and|or|->) )?v?\d+\.\d+[\w.+-]*,?)+",
        names.join("|")
    );
    let Some(mention) = tickets.peek().and_then(|_| Regex::new(&mention).ok()) else { return Vec::new() };
    let mut stated = Vec::new();
    for text in tickets {
        for word in mention.find_iter(&text).flat_map(|found| found.as_str().split([' ', ':', ','])) {
            let word = word.trim_end_matches('.');
            stated.extend(Version::parse(word).map(|version| (version, word.to_owned())));
        }
    }
    stated.dedup();
    stated
}

fn ticket(cluster: &Cluster, log: &Log) -> Option<String> {
    let is_ticket = log.origin == Origin::Unknown && log.digest.bytes <= LARGEST_TICKET;
    is_ticket.then(|| cluster.files().iter().find(|file| file.path() == log.path)).flatten().map(File::text)
}

/// Whether what follows this text is a message that its writer searched for, or says that they did not find.
fn is_only_looked_for(before: &str) -> bool {
    static LEAD: LazyLock<Regex> = LazyLock::new(|| {
        let search = r"\b[efz]?grep (?:-\S+ (?:\d+ )?)*";
        let denial = r"(?:\bno|(?:\bnot|n't|\bnever) (?:see|seen|seeing|saw|find|found|show|contain)(?: any)?) ";
        Regex::new(&format!(r#"(?:{search}|{denial})(?:"[^"]*|'[^']*|`[^`]*)$"#)).expect("a test compiles it")
    });
    LEAD.is_match(before)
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
            // What a search printed follows it, and must not be read as a part of it.
            _ if line.is_empty() || line.contains("grep ") => length = 0,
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
