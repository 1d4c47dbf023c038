//! Finds objects and List items in block YAML, by indentation alone.

use super::line::{Line, bare_value};
use super::{Cutter, MAX_LIST_DEPTH, Outline, scalar_text};

/// The keys that objects commonly have at their top.
const USUAL_KEYS: [&str; 8] = ["apiVersion", "kind", "metadata", "spec", "status", "data", "items", "type"];

/// Only so many keys are remembered to see where an appended object starts.
const MAX_KEYS: usize = 64;

/// A map at the top of a document, with what helps to judge where it really ended.
pub struct TopMap<'t> {
    pub outline: Outline,
    pub keys: Vec<&'t str>,
    /// A key that Go would not have written there: perhaps the middle of a line of an older, longer file.
    stray_key: Option<usize>,
    /// The text ended inside `items`.
    ends_in_items: bool,
}

impl<'t> Cutter<'t> {
    /// Scans the map that starts with `first`, up to the first line that cannot belong to it. `keys` are
    /// those it is known to have already.
    pub(super) fn top_map(&mut self, first: Line<'t>, keys: Vec<&'t str>) -> TopMap<'t> {
        let mut map = TopMap { outline: self.outline(first.start), keys, stray_key: None, ends_in_items: false };
        // Keys such as `addressType` sort before `apiVersion`, so they may open the next object.
        let mut early_keys = None;
        let mut next = Some(first);
        while let Some(line) = next.filter(|line| line.indent == first.indent) {
            let Some((key, value)) = line.entry().filter(|&(key, _)| self.fits_top(&map, line, key)) else { break };
            if map.keys.contains(&key) {
                self.at = early_keys.filter(|_| key == "apiVersion").unwrap_or(line.start);
                break;
            }
            let is_unsorted = map.keys.last().is_some_and(|&last| key < last) && map.outline.item.kind.is_some();
            if is_unsorted && !USUAL_KEYS.contains(&key) {
                map.stray_key.get_or_insert(line.start);
            }
            early_keys = early_keys.or(is_unsorted.then_some(line.start)).filter(|_| key < "apiVersion");
            if map.keys.len() < MAX_KEYS {
                map.keys.push(key);
            }
            self.entry(&mut map.outline, line, key, value, 0);
            map.ends_in_items = key == "items" && value.is_empty();
            next = self.peek_line();
        }
        map.outline.item.range.end = self.at;
        map
    }

    fn fits_top(&self, map: &TopMap<'_>, line: Line<'_>, key: &str) -> bool {
        if USUAL_KEYS.contains(&key) {
            return true;
        }
        let is_field = key != "error"
            && key.starts_with(|c: char| c.is_ascii_lowercase())
            && key.bytes().all(|b| b.is_ascii_alphanumeric());
        if self.in_prose {
            let before = self.text[..line.start].trim_end_matches(' ');
            let follows_blank =
                before.strip_suffix('\n').is_some_and(|text| text.trim_end_matches([' ', '\r']).ends_with('\n'));
            return is_field && !follows_blank;
        }
        is_field
            || !(line.is_chatter() || line.is_error() || key.contains(' ') && map.outline.item.api_version.is_some())
    }

    /// Records a map at the top of a document, less what is found to be cut short or left over from an older file.
    pub(super) fn accept_top_map(&mut self, map: TopMap<'t>) {
        let TopMap { mut outline, stray_key, ends_in_items, .. } = map;
        let range = outline.item.range.clone();
        if outline.is_list() {
            // Go writes a List's kind after its items, and its metadata after that.
            let ends_in_kind = self.ends_mid_line() && !outline.has_list_kind();
            let closed = outline.item.kind.is_some() && !ends_in_kind;
            if !closed && !self.in_prose {
                let mut at = range.start;
                if ends_in_items && self.items.len() > outline.mark.items {
                    at = self.items.pop_if(|item| item.range.end == range.end).map_or(at, |item| item.range.start);
                }
                self.problem(at, "the List is cut short");
            } else if ends_in_items {
                self.check_last_item(outline.mark.items);
            }
            return self.accept(outline, closed);
        }
        let is_doubtful = stray_key.is_some() || self.ends_mid_line() || self.damage > outline.mark.damage;
        if !self.in_prose && is_doubtful && self.parse(range.clone()).is_err() {
            match stray_key.filter(|&end| self.parse(range.start..end).is_ok()) {
                Some(end) => {
                    outline.item.range.end = end;
                    self.accept(outline, true);
                    self.problem(end, super::stream::LEFTOVER);
                }
                None => {
                    self.forget_since(outline.mark);
                    self.problem(range.start, "an object is damaged or cut short");
                }
            }
            return;
        }
        self.accept(outline, true);
    }

    /// Scans a list at the top of a document.
    pub(super) fn top_list(&mut self, first: Line<'t>) {
        let mark = self.mark();
        self.block_items(first.indent, 1);
        self.check_last_item(mark.items);
        self.accept_bare_list(mark, true);
    }

    fn ends_mid_line(&self) -> bool {
        self.at == self.text.len() && !self.text.ends_with('\n')
    }

    /// Where nothing marks the end of a list, only a parse can show that its last item was cut.
    fn check_last_item(&mut self, first: usize) {
        let Some(last) = self.items[first..].last().map(|item| item.range.clone()) else { return };
        if !self.in_prose && self.ends_mid_line() && self.parse(last.clone()).is_err() {
            self.items.pop();
            self.problem(last.start, "the last item is cut short");
        }
    }

    /// Passes a key and its whole value, and notes what the outline needs of it.
    fn entry(&mut self, outline: &mut Outline, line: Line<'t>, key: &str, value: &'t str, depth: usize) {
        let opens_items = key == "items" && depth < MAX_LIST_DEPTH;
        self.at = line.next;
        if value.is_empty() {
            let Some(child) =
                self.peek_line().filter(|child| child.indent + usize::from(child.is_dash()) > line.indent)
            else {
                outline.has_items |= opens_items;
                return;
            };
            if child.is_dash() && opens_items {
                outline.has_items = true;
                return self.block_items(child.indent, depth + 1);
            } else if child.is_dash() {
                return self.skip_list(child.indent);
            } else if child.entry().is_none() {
                return self.inline_value(outline, line.indent, child, key, depth);
            } else if key == "metadata" {
                return self.block_metadata(outline, child.indent);
            }
            return self.skip_block(child.indent);
        }
        self.inline_value(outline, line.indent, line.from(value), key, depth);
    }

    /// A scalar or flow collection that starts with `value`, under a key at `indent`.
    fn inline_value(&mut self, outline: &mut Outline, indent: usize, value: Line<'t>, key: &str, depth: usize) {
        self.at = value.next;
        if value.text.starts_with(['{', '[']) {
            self.at = value.content();
            if self.flow_entry(outline, key, depth).is_none() {
                self.problem(value.start, "a bracket is not closed");
                self.back_to(value.content());
            }
            self.skip_rest_of_line();
        }
        self.skip_block(indent + 1);
        if let Some(field) = outline.field(key) {
            *field = scalar_text(self.text[value.content()..self.at].trim_ascii_end());
        }
        outline.has_items |= key == "items" && value.text == "null";
    }

    fn block_metadata(&mut self, outline: &mut Outline, indent: usize) {
        while let Some(line) = self.peek_line().filter(|line| line.indent >= indent) {
            self.at = line.next;
            self.skip_block(indent + 1);
            if let Some((key, value)) = line.entry() {
                outline.set_metadata(key, || scalar_text(self.text[line.offset_of(value)..self.at].trim_ascii()));
            }
        }
    }

    fn skip_list(&mut self, indent: usize) {
        while let Some(line) = self.peek_line().filter(|line| line.indent == indent && line.is_dash()) {
            self.at = line.next;
            self.skip_block(indent + 1);
        }
    }

    /// Scans the items whose dashes are at `indent`, and carries on after a damaged one.
    fn block_items(&mut self, indent: usize, depth: usize) {
        while let Some(line) = self.peek_line().filter(|line| line.indent == indent && line.is_dash()) {
            let mark = self.mark();
            let mut intact = self.block_item(line, depth);
            if !self.in_prose {
                intact &= self.skip_intrusion(indent);
            }
            if !intact {
                self.forget_since(mark);
                self.problem(line.start, "a List item is damaged");
            }
        }
    }

    /// Says whether the item was well formed, as far as a scan can see.
    fn block_item(&mut self, dash: Line<'t>, depth: usize) -> bool {
        self.at = dash.next;
        let first = match bare_value(&dash.text[1..]) {
            "" => self.peek_line().filter(|line| line.indent > dash.indent),
            inline => Some(dash.from(inline)),
        };
        let Some(first) = first else { return false };
        if first.text.starts_with('{') {
            self.at = first.content();
            let intact = self.flow_object(depth).is_some();
            if !intact {
                self.back_to(first.content());
            }
            self.skip_rest_of_line();
            return intact;
        }
        let mut outline = self.outline(dash.start);
        let mut next = Some(first);
        let mut has_keys = false;
        while let Some(line) = next.filter(|line| line.indent == first.indent) {
            let Some((key, value)) = line.entry() else { break };
            // Two items run together when the line with the second one's dash is lost.
            if outline.field(key).is_some_and(|field| field.is_some()) {
                return false;
            }
            self.entry(&mut outline, line, key, value, depth);
            has_keys = true;
            next = self.peek_line();
        }
        if !has_keys {
            self.at = first.next;
            self.skip_block(dash.indent + 1);
            return true;
        }
        outline.item.range.end = self.at;
        let intact = outline.is_list() || self.damage == outline.mark.damage;
        self.accept(outline, true);
        intact
    }

    /// Passes lines that have no place in a list. Says whether the item before them is intact, which it is not if
    /// more of it follows.
    fn skip_intrusion(&mut self, indent: usize) -> bool {
        let (start, mut intact, mut foreign) = (self.at, true, None);
        while let Some(line) = self.peek_line() {
            if line.indent > indent {
                intact = false;
            } else if self.ends_intrusion(line, indent, line.start == start) {
                break;
            } else if !line.is_chatter() {
                foreign.get_or_insert(line);
            }
            self.at = line.next;
        }
        if let Some(line) = foreign.filter(|_| intact) {
            self.foreign_text(line);
        }
        intact
    }

    /// Whether `line` is the next item, or the start of what follows the list.
    fn ends_intrusion(&mut self, line: Line<'t>, indent: usize, follows_item: bool) -> bool {
        match line.entry() {
            _ if line.is_dash() || line.after_marker().is_some() => true,
            Some((key, _)) if USUAL_KEYS.contains(&key) => true,
            _ if line.is_prompt() => true,
            _ if line.is_chatter() || line.is_error() => false,
            Some((key, value)) if follows_item && !key.contains(' ') => {
                value.is_empty() || !self.list_goes_on(line, indent)
            }
            _ => line.text.starts_with('{') && !self.list_goes_on(line, indent),
        }
    }

    /// Whether a dash at `indent` follows `line` and what is indented below it.
    fn list_goes_on(&mut self, line: Line<'t>, indent: usize) -> bool {
        self.at = line.next;
        self.skip_block(indent + 1);
        let goes_on = self.peek_line().is_some_and(|next| next.indent == indent && next.is_dash());
        self.at = line.start;
        goes_on
    }
}
