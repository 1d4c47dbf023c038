//! Finds secrets that are known by their values, where nothing else gives them away.

use std::collections::BTreeSet;
use std::ops::Range;

use aho_corasick::{AhoCorasick, MatchKind};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::escapes::Reading;
use super::{edit, masks};

/// Clones share the searcher.
#[derive(Clone, Default)]
pub struct KnownSecrets(Option<AhoCorasick>);

impl KnownSecrets {
    pub fn new(values: impl IntoIterator<Item = String>) -> Self {
        let values = BTreeSet::from_iter(values.into_iter().flat_map(escaped_forms));
        let searcher = || AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(&values).ok();
        Self((!values.is_empty()).then(searcher).flatten())
    }

    /// As they are, and as URLs, HTML and JSON escape them. The ranges may overlap.
    pub fn find(&self, text: &str) -> Vec<Range<usize>> {
        let Some(searcher) = &self.0 else { return Vec::new() };
        let mut readings = vec![Reading::literal(text), Reading::thorough(text)];
        readings.dedup_by(|one, other| one.text == other.text);
        readings.iter().flat_map(|it| searcher.find_iter(&*it.text).map(|found| it.origin(found.range()))).collect()
    }

    /// For text that has been masked in every other way.
    pub fn mask(&self, text: &str) -> String {
        edit::apply(text, &masks(self.find(text))).into_owned()
    }
}

/// What the readings of a text make of an escaped value. They leave some escapes, and undo what only looks like one.
fn escaped_forms(value: String) -> Vec<String> {
    const SHORTEST: usize = 6;
    let quoted = |text: &str| text.replace('\\', r"\\").replace('"', r#"\""#);
    let in_url = utf8_percent_encode(&value, NON_ALPHANUMERIC).to_string();
    let escaped = [quoted(&quoted(&value)), quoted(&value), in_url.replace("%20", "+"), in_url, value];
    let read = escaped.iter().map(|text| Reading::thorough(text).text.into_owned());
    let read: Vec<_> = read.filter(|text| text.len() >= SHORTEST).collect();
    escaped.into_iter().chain(read).collect()
}
