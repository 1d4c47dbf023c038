//! Regular expressions, as the tables in `knowledge-base/redaction/` give them.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use regex::bytes::{Captures, Regex, RegexBuilder};
use serde::Deserialize;

/// A regular expression over ASCII. It is compiled when it is first needed, and most never are.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Pattern {
    source: Cow<'static, str>,
    #[serde(skip)]
    compiled: OnceLock<Regex>,
}

impl Pattern {
    pub const fn new(source: &'static str) -> Self {
        Self { source: Cow::Borrowed(source), compiled: OnceLock::new() }
    }

    pub fn regex(&self) -> &Regex {
        let compile = || RegexBuilder::new(&self.source).unicode(false).build();
        self.compiled.get_or_init(|| compile().expect("the tests compile every pattern"))
    }

    /// The last group that took part in each match, or else the whole match.
    pub fn ranges(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let last = |found: Captures<'_>| found.iter().flatten().last().map(|group| group.range());
        let whole = |range: Range<usize>| text.floor_char_boundary(range.start)..text.ceil_char_boundary(range.end);
        self.regex().captures_iter(text.as_bytes()).filter_map(last).map(whole)
    }

    /// The same for a pattern that begins with `^`, tried at `start`.
    pub fn range_at(&self, text: &str, start: usize) -> Option<Range<usize>> {
        self.ranges(&text[start..]).next().map(|range| start + range.start..start + range.end)
    }

    /// Where the first match ends.
    pub fn end_in(&self, text: &str) -> Option<usize> {
        self.regex().find(text.as_bytes()).map(|found| text.ceil_char_boundary(found.end()))
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.regex().is_match(text.as_bytes())
    }
}

/// The runs of letters in a name, split again where a capital begins a word: `dbURLPath_2` has `db`, `URL` and `Path`.
pub fn parts(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphabetic());
        let mut previous = rest.chars().next()?;
        let ends = |&(at, c): &(usize, char)| {
            let precedes_lower = || rest[at + c.len_utf8()..].starts_with(char::is_lowercase);
            let was_lower = std::mem::replace(&mut previous, c).is_lowercase();
            !c.is_alphabetic() || (c.is_uppercase() && (was_lower || precedes_lower()))
        };
        let end = rest.char_indices().skip(1).find(ends).map_or(rest.len(), |(at, _)| at);
        let (part, after) = rest.split_at(end);
        rest = after;
        Some(part)
    })
}
