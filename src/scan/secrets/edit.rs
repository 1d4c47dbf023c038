//! Replacements in a text, found first and applied afterwards, so that one rule never sees another's output.

use std::borrow::Cow;
use std::ops::Range;

/// Put `with` in place of `range`.
#[derive(Clone)]
pub struct Edit {
    pub range: Range<usize>,
    pub with: Cow<'static, str>,
}

/// Applies edits that are in order and do not overlap.
pub fn apply<'t>(text: &'t str, edits: &[Edit]) -> Cow<'t, str> {
    if edits.is_empty() { Cow::Borrowed(text) } else { Cow::Owned(apply_within(text, 0..text.len(), edits)) }
}

/// One part of `text`, edited. An edit that reaches into the part is applied whole.
pub fn apply_within(text: &str, part: Range<usize>, edits: &[Edit]) -> String {
    let mut edited = String::with_capacity(part.len());
    let mut done = part.start;
    for edit in edits.iter().filter(|edit| edit.range.start < part.end && edit.range.end > part.start) {
        edited.push_str(&text[done..edit.range.start.max(done)]);
        edited.push_str(&edit.with);
        done = edit.range.end.min(part.end);
    }
    edited.push_str(&text[done..part.end]);
    edited
}
