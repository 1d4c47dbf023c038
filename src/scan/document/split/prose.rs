//! Finds objects among the sentences of a ticket, where anything else is expected and no problem.

use super::line::Line;
use super::{Cutter, Item};
use crate::document::Document;

impl<'t> Cutter<'t> {
    pub(super) fn prose(&mut self) {
        while let Some(line) = self.peek_line() {
            let mark = self.mark();
            let key = |line: Line<'t>| line.entry().map(|(key, _)| key);
            let opens_object = |line| matches!(key(line), Some("apiVersion" | "kind" | "items" | "metadata"));
            if line.is_dash() && opens_object(line.from(line.text[1..].trim_ascii_start())) {
                self.top_list(line);
            } else if opens_object(line) && !line.text.starts_with('"') {
                let map = self.top_map(line, Vec::new());
                self.accept_top_map(map);
            } else {
                self.pasted_json(line);
            }
            if self.items[mark.items..].iter().all(|item| item.kind.is_none())
                && self.lists[mark.lists..].iter().all(|list| list.kind.is_none())
            {
                self.forget_since(mark);
                self.back_to(line.next);
            } else if !self.text[..self.at].ends_with('\n') {
                self.skip_rest_of_line();
            }
            self.at = self.at.max(line.next);
        }
    }

    /// JSON that starts a line, or follows a few words on it.
    fn pasted_json(&mut self, line: Line<'t>) {
        let Some(brace) = line.text.find('{') else { return };
        let start = line.content() + brace;
        let is_json = self.text[start + 1..].trim_ascii_start().starts_with('"');
        // JSON after a key or in a log line is a value that is being quoted, not the state of an object.
        let before = line.text[..brace].trim_ascii_end();
        let is_introduced =
            before.ends_with(':') && before.contains(' ') && !before.contains(|c: char| c.is_ascii_digit());
        if before.is_empty() || before == "[" || (is_json && is_introduced) {
            self.at = start;
            self.flow_object(0);
        }
    }

    /// Keeps the items that have a kind and parse, as they stand in the `original` text.
    pub(super) fn keep_readable(&mut self, original: &str) {
        for mut item in std::mem::take(&mut self.items) {
            if item.kind.is_none() {
                continue;
            }
            if self.trim_until_readable(&mut item, original) {
                self.items.push(item);
            } else {
                self.problem(item.range.start, "a pasted object is not valid YAML or JSON");
            }
        }
        // What someone chose to paste proves nothing about what else exists.
        for list in &mut self.lists {
            list.whole = false;
        }
    }

    /// A paste often stops in the middle of a line or runs into a sentence, so the last two lines may go.
    fn trim_until_readable(&self, item: &mut Item, original: &str) -> bool {
        let start = original.floor_char_boundary(item.range.start);
        let mut end = original.floor_char_boundary(item.range.end);
        // A closing tag right after the last value is no part of it.
        let kept = original[start..end].trim_end();
        if let Some(untagged) = ["{code}", "{noformat}", "</pre>"].iter().find_map(|tag| kept.strip_suffix(tag)) {
            end = start + untagged.len();
        }
        for _ in 0..3 {
            if Document::parse(original[start..end].into(), 1).is_ok_and(|document| !document.root().is_empty()) {
                item.range = start..end;
                return true;
            }
            let kept = original[start..end].trim_end_matches(['>', ' ', '\r', '\n']);
            let Some(last_break) = kept.rfind('\n') else { break };
            end = start + last_break + 1;
        }
        false
    }
}
