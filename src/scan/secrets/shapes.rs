//! Finds secrets by their shape: the table's patterns, credentials in URLs, Secrets' data and random-looking runs.

use std::collections::BTreeSet;
use std::ops::Range;

use aho_corasick::AhoCorasick;
use serde::Deserialize;

use super::pattern::Pattern;
use super::table::TABLE;
use super::values::{Look, indented_block, is_random, look};

static SECRET_KIND: Pattern = Pattern::new(r#"[Kk]ind[\\"']*[:=] ?[\\"']*Secret\b|\bSecret\{|Resource=secrets"#);
static SECRET_DATA: Pattern = Pattern::new(
    r#"\b(?:[Dd]ata|[Ss]tringData)[\\"']*:(?: ?\{([^}]+)\}|map\[string\][\w\[\]]+\{((?:[^{}]|\{[^{}]*\})+)\}|map\[((?:[^\[\]]|\[[^\[\]]*\])+)\]|\n)"#,
);
/// A scheme's `://`, and what follows up to the last `@`, unless that is in the path.
static URL_USERS: [Pattern; 4] = [
    Pattern::new(r#"://([^\s/"'<>?#]+)@"#),
    // A password that was not escaped can hold anything. What follows the colon is then no port.
    Pattern::new(
        r#"://([\w.%+\\-]*:(?:\d*[^\s\d/?#"'\\,;:)\]]\S*?)?)@(?:[\w-]+[.:][\w.:-]+|[\w-]+(?:$|[\s/"'\\])|\[)"#,
    ),
    // That includes an `@` and then a `/`, which read as a host without a dot.
    Pattern::new(r#"://([\w.%+\\-]*:[^\s@/]*@[\w-]*[/?#][^\s"'@]*)@\w"#),
    // It can even begin like a port and a path, but a host seldom has no dot.
    Pattern::new(r#"://([\w-]+:\d*[/?#][^\s"']*?)@[\w.-]+[.:]\w"#),
];

/// The table describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shape {
    clues: Vec<String>,
    pattern: Pattern,
    #[serde(rename = "if")]
    least: Option<Look>,
}

/// Shapes, with one search for all their clues.
#[derive(Deserialize)]
#[serde(try_from = "Vec<Shape>")]
pub(super) struct Shapes {
    all: Vec<Shape>,
    clues: AhoCorasick,
    /// For each clue, the position of its shape.
    owners: Vec<usize>,
}

impl TryFrom<Vec<Shape>> for Shapes {
    type Error = aho_corasick::BuildError;

    fn try_from(all: Vec<Shape>) -> Result<Self, Self::Error> {
        let clues = AhoCorasick::new(all.iter().flat_map(|shape| &shape.clues))?;
        let owners = all.iter().enumerate().flat_map(|(at, shape)| vec![at; shape.clues.len()]).collect();
        Ok(Self { all, clues, owners })
    }
}

/// `lower` is `text` in lower case.
fn matches(shapes: &Shapes, text: &str, lower: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let hinted: BTreeSet<_> =
        shapes.clues.find_overlapping_iter(lower).map(|clue| shapes.owners[clue.pattern()]).collect();
    for shape in hinted.into_iter().map(|at| &shapes.all[at]) {
        let is_suspect = |range: &Range<usize>| shape.least.is_none_or(|least| look(&text[range.clone()]) >= least);
        found.extend(shape.pattern.ranges(text).filter(is_suspect));
    }
    found
}

/// Drops the suspects that lie within a name or an id that only looks generated.
pub(super) fn spare_harmless(text: &str, suspects: &mut Vec<Range<usize>>) {
    if suspects.is_empty() {
        return;
    }
    let mut harmless = matches(&TABLE.harmless, text, &text.to_ascii_lowercase());
    harmless.sort_by_key(|range| range.start);
    suspects.retain(|suspect| {
        let earlier = &harmless[..harmless.partition_point(|range| range.start <= suspect.start)];
        earlier.last().is_none_or(|range| range.end < suspect.end)
    });
}

pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    let lower = text.to_ascii_lowercase();
    let mut found = matches(&TABLE.shapes, text, &lower);
    found.extend(random_runs(text));
    if text.contains("://") && text.contains('@') {
        found.extend(URL_USERS.iter().flat_map(|users| users.ranges(text)).filter(|user| is_credential(text, user)));
    }
    if lower.contains("secret") && lower.contains("data") && SECRET_KIND.is_in(text) {
        let body = |data: Range<usize>| match text[data.clone()].ends_with(":\n") {
            true => indented_block(text, data.start),
            false => data,
        };
        found.extend(SECRET_DATA.ranges(text).map(body));
    }
    found
}

fn is_credential(text: &str, user: &Range<usize>) -> bool {
    let (written, rest) = (&text[user.clone()], &text[user.end..]);
    let is_mail_in_path = written.split_once('/').is_some_and(|(host, _)| host.ends_with(char::is_numeric))
        && !rest.split(['/', ' ', '"']).next().is_some_and(|host| host.contains(':'));
    written != "git" && !rest.starts_with("@sha256:") && !is_mail_in_path
}

/// Long runs of base64 with the mix of cases that random bytes give. Digests, names and paths lack it.
fn random_runs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let runs = move |signs: &'static [u8], shortest: usize| {
        let mut next = 0;
        let runs = text.as_bytes().split(move |byte| !byte.is_ascii_alphanumeric() && !signs.contains(byte));
        runs.filter_map(move |run| {
            let range = next..next + run.len();
            next = range.end + 1;
            let padding = || text[range.end..].bytes().take_while(|byte| *byte == b'=').count();
            (run.len() >= shortest && is_random_run(&text[range.clone()])).then(|| range.start..range.end + padding())
        })
    };
    runs(b"+/", 38).chain(runs(b"-_", 32))
}

fn is_random_run(run: &str) -> bool {
    let count = |test: fn(&u8) -> bool| run.bytes().filter(test).count();
    let is_word = |part: &&str| part.len() > 3 && part.bytes().all(|byte| byte.is_ascii_lowercase());
    let (upper, lower) = (count(u8::is_ascii_uppercase), count(u8::is_ascii_lowercase));
    let is_base64 = upper * 4 >= run.len() && lower * 5 >= run.len() && !run.contains(['-', '_']) && run.len() >= 38;
    count(u8::is_ascii_digit) > 0
        && run.split(['/', '-', '_']).filter(is_word).count() < 2
        && (is_base64 || (upper.min(lower) * 6 >= run.len() && is_random(run)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_pattern_compiles() {
        let table = &super::TABLE;
        table.shapes.all.iter().chain(&table.harmless.all).for_each(|shape| assert!(!shape.pattern.is_in("")));
    }
}
