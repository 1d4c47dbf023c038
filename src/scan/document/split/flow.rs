//! Finds objects and List items in JSON and flow-style YAML, by brackets and quotes alone.
//!
//! Each scan starts on its opening bracket and gives `None` at the first thing that is out of place.

use memchr::{memchr, memchr2, memmem};

use super::{Cutter, MAX_LIST_DEPTH, Outline, scalar_text};
use crate::document::block::spaces;

impl<'t> Cutter<'t> {
    /// Scans the object or array at the top of a document. Of a damaged List, the items before the damage stay.
    pub(super) fn top_flow(&mut self) -> Option<()> {
        if self.text[self.at..].starts_with('{') {
            return self.flow_object(0);
        }
        let mark = self.mark();
        let outcome = self.flow_items(1);
        if outcome.is_some() || self.items.len() > mark.items {
            self.accept_bare_list(mark, outcome.is_some());
        }
        outcome
    }

    pub(super) fn flow_object(&mut self, depth: usize) -> Option<()> {
        let mut outline = self.outline(self.at);
        let outcome = self.members(|cutter, key| cutter.flow_entry(&mut outline, key, depth));
        outline.item.range.end = self.at;
        if outcome.is_some() || outline.is_list() {
            self.accept(outline, outcome.is_some());
        } else {
            self.forget_since(outline.mark);
        }
        outcome
    }

    /// Passes the value of `key`, and notes what the outline needs of it.
    pub(super) fn flow_entry(&mut self, outline: &mut Outline, key: &str, depth: usize) -> Option<()> {
        match (key, self.peek()?) {
            ("items", b'[') if depth < MAX_LIST_DEPTH => {
                outline.has_items = true;
                self.flow_items(depth + 1)
            }
            ("metadata", b'{') => self.members(|cutter, key| {
                let value = cutter.skip_value()?;
                outline.set_metadata(key, || scalar_text(value).filter(|_| !value.starts_with(['{', '['])));
                Some(())
            }),
            _ => {
                let value = self.skip_value()?;
                outline.has_items |= key == "items" && value == "null";
                if let Some(field) = outline.field(key) {
                    *field = scalar_text(value);
                }
                Some(())
            }
        }
    }

    /// Calls `value` after each key of a map, to pass that key's value.
    fn members(&mut self, mut value: impl FnMut(&mut Self, &'t str) -> Option<()>) -> Option<()> {
        self.at += 1;
        while !matches!(self.peek()?, b'}') {
            let key = self.skip_scalar()?.trim_matches(['"', '\'']);
            (self.peek()? == b':').then(|| self.at += 1)?;
            value(self, key)?;
            self.separator(b'}')?;
        }
        self.at += 1;
        Some(())
    }

    fn separator(&mut self, closer: u8) -> Option<()> {
        let next = self.peek()?;
        self.at += usize::from(next == b',');
        (next == b',' || next == closer).then_some(())
    }

    /// Scans an array of objects, and carries on after a damaged one if the next can be found.
    fn flow_items(&mut self, depth: usize) -> Option<()> {
        self.at += 1;
        let mut previous = None;
        while self.peek()? != b']' {
            let (mut start, mut mark) = (self.at, self.mark());
            let is_object = self.peek()? == b'{';
            let scanned = if is_object { self.flow_object(depth) } else { self.skip_value().map(drop) };
            if scanned.is_some() && (self.separator(b']').is_some() || self.at == self.text.len()) {
                previous = is_object.then_some((start, mark));
                continue;
            }
            if !is_object {
                // One brace too many ended the item before this early.
                (start, mark) = previous?;
            }
            previous = None;
            self.forget_since(mark);
            let resume = self.after_damaged_item(start)?;
            self.problem(start, "a List item is damaged");
            self.back_to(resume);
        }
        self.at += 1;
        Some(())
    }

    /// Where the next item, or the end of the array, seems to be.
    fn after_damaged_item(&mut self, start: usize) -> Option<usize> {
        let bytes = self.text.as_bytes();
        let indent = bytes[..start].iter().rev().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
        let found = if bytes[..start - indent].ends_with(b"\n") {
            memchr::memchr_iter(b'\n', &bytes[start..]).find_map(|at| {
                let line = &bytes[start + at + 1..];
                let column = line.iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
                let resumes = match line.get(column)? {
                    b'{' => column == indent,
                    byte => *byte == b']' && column < indent,
                };
                resumes.then_some(start + at + 1 + column)
            })
        } else {
            self.next_compact_item(start)
        };
        self.rescan_budget = self.rescan_budget.saturating_sub(found.unwrap_or(bytes.len()) - start);
        found.filter(|_| self.rescan_budget > 0)
    }

    /// Without indentation to go by: the next map that opens with the same key as this one, and has a name.
    fn next_compact_item(&mut self, start: usize) -> Option<usize> {
        let rest = &self.text.as_bytes()[start..];
        let opening = &rest[..memchr(b':', rest).filter(|&colon| colon < 32)?];
        for candidate in memmem::find_iter(&rest[1..], opening).map(|at| start + 1 + at) {
            let mut trial = Cutter { at: candidate, ..Cutter::new(self.text, false) };
            if trial.flow_object(MAX_LIST_DEPTH).is_some()
                && self.text[..candidate].trim_ascii_end().ends_with(',')
                && trial.items.iter().any(|item| item.name.is_some())
            {
                return Some(candidate);
            }
            self.rescan_budget = self.rescan_budget.checked_sub(trial.at - candidate)?;
        }
        None
    }

    /// Passes any value and gives its source.
    fn skip_value(&mut self) -> Option<&'t str> {
        self.peek()?;
        while matches!(self.text.as_bytes()[self.at], b'&' | b'!') {
            self.at += self.text[self.at..].bytes().take_while(|byte| !b" \n,]}".contains(byte)).count();
            self.peek()?;
        }
        if !matches!(self.peek()?, b'{' | b'[') {
            return self.skip_scalar();
        }
        let (start, mut depth) = (self.at, 0usize);
        loop {
            match self.peek()? {
                b'{' | b'[' => depth += 1,
                b'}' | b']' if depth == 1 => break,
                b'}' | b']' => depth -= 1,
                b',' | b':' => {}
                b'&' | b'!' => {
                    self.at += self.text[self.at + 1..].bytes().take_while(|b| !b" \n,]}".contains(b)).count()
                }
                _ => {
                    self.skip_scalar()?;
                    continue;
                }
            }
            self.at += 1;
        }
        self.at += 1;
        Some(&self.text[start..self.at])
    }

    /// Passes a scalar, which may be empty, and gives its source.
    fn skip_scalar(&mut self) -> Option<&'t str> {
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let quote = *bytes.get(start)?;
        if quote != b'"' && quote != b'\'' {
            let ends = |at: usize| match bytes[at] {
                b',' | b'[' | b']' | b'{' | b'}' => true,
                b':' => at > start && bytes.get(at + 1).is_none_or(|next| b" \t\r\n,[]{}".contains(next)),
                b'#' => at > start && bytes[at - 1].is_ascii_whitespace(),
                _ => false,
            };
            self.at = (start..bytes.len()).find(|&at| ends(at)).unwrap_or(bytes.len());
            return Some(self.text[start..self.at].trim_ascii_end());
        }
        let mut end = start + 1;
        loop {
            let Some(offset) = memchr2(quote, if quote == b'"' { b'\\' } else { quote }, &bytes[end..]) else {
                self.at = bytes.len();
                return None;
            };
            end += offset;
            match bytes[end..] {
                [b'\\', ..] | [b'\'', b'\'', ..] => end = bytes.len().min(end + 2),
                _ => break,
            }
        }
        self.at = end + 1;
        // After a lost quote, what looks like a string's end is the next one's start.
        matches!(self.peek()?, b',' | b':' | b']' | b'}').then(|| &self.text[start..=end])
    }

    /// Moves to the next byte that is neither white space nor in a comment.
    fn peek(&mut self) -> Option<u8> {
        let bytes = self.text.as_bytes();
        loop {
            match *bytes.get(self.at)? {
                b'\n' => self.at += 1 + spaces(&bytes[self.at + 1..]),
                b' ' | b'\t' | b'\r' => self.at += 1,
                b'#' => self.skip_rest_of_line(),
                byte => return Some(byte),
            }
        }
    }
}
