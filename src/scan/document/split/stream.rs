//! Walks a file from one document to the next, and accounts for the text between them.

use super::Cutter;
use super::block::TopMap;
use super::line::Line;

pub const LEFTOVER: &str = "text that belongs to no object was left out";
const ERROR_TEXT: &str = "the command's error message is in the file";

/// The output between two prompts, or of the whole file.
#[derive(Default)]
struct Command {
    first_list: usize,
    failed: bool,
}

impl<'t> Cutter<'t> {
    pub(super) fn stream(&mut self) {
        // An overwritten file may end in the tail of its older self. So once something has been read, only a whole
        // object counts, until a marker or a prompt starts afresh.
        let mut fresh = true;
        // One problem stands for a run of unreadable lines.
        let mut reported = false;
        let mut command = Command::default();
        while let Some(mut line) = self.peek_line() {
            match line.after_marker() {
                Some(rest) if rest.starts_with(['{', '[']) => (line, fresh) = (line.from(rest), true),
                rest if rest.is_some() || line.is_chatter() => {
                    if line.is_prompt() {
                        self.end_command(&mut command);
                    }
                    (self.at, fresh, reported) = (line.next, true, false);
                    continue;
                }
                _ => {}
            }
            command.failed |= line.is_error();
            if !line.is_error() && self.document(line, fresh, reported) {
                (fresh, reported) = (false, self.damage > 0 && self.lists.last().is_none_or(|list| !list.whole));
            } else {
                if !reported {
                    self.foreign_text(line);
                }
                self.at = self.at.max(line.next);
                reported = true;
            }
        }
        self.end_command(&mut command);
    }

    /// `oc get` prints a List even when it was refused, so one beside an error may lack anything.
    fn end_command(&mut self, command: &mut Command) {
        for list in &mut self.lists[command.first_list..] {
            list.whole &= !command.failed;
        }
        *command = Command { first_list: self.lists.len(), failed: false };
    }

    pub(super) fn foreign_text(&mut self, line: Line<'_>) {
        self.problem(line.start, if line.is_error() { ERROR_TEXT } else { LEFTOVER });
    }

    /// Reads the document that starts on `line`, if one does.
    fn document(&mut self, line: Line<'t>, fresh: bool, after_damage: bool) -> bool {
        if line.indent > 0 && !fresh {
            return false;
        }
        if line.text.starts_with(['{', '[']) {
            return self.flow_documents(line, fresh);
        }
        if line.is_dash() && fresh {
            self.top_list(line);
            return true;
        }
        if line.entry().is_none() {
            return false;
        }
        let map = self.top_map(line, Vec::new());
        let item = &map.outline.item;
        let is_object = item.api_version.is_some() && (item.kind.is_some() || map.outline.has_items);
        if map.keys.is_empty() || !(is_object || fresh && !after_damage) {
            self.forget_since(map.outline.mark);
            return false;
        }
        if !map.outline.is_list() && self.skip_rest_of_interrupted(&map, line.indent) {
            self.forget_since(map.outline.mark);
            self.problem(line.start, "an object is interrupted by other text");
        } else {
            self.accept_top_map(map);
        }
        true
    }

    /// Whether more of this object follows the text that ended it. Without its spec or status, it would mislead.
    fn skip_rest_of_interrupted(&mut self, map: &TopMap<'t>, indent: usize) -> bool {
        let end = self.at;
        while let Some(line) = self.peek_line().filter(|line| line.after_marker().is_none() && self.rescan_budget > 0) {
            match line.entry().filter(|_| line.indent == indent) {
                Some((key, _)) if map.keys.contains(&key) || key == "apiVersion" => break,
                Some(("kind" | "metadata" | "spec" | "status", _)) => {
                    self.top_map(line, map.keys.clone());
                    return true;
                }
                _ if line.indent <= indent && line.text.starts_with('{') => break,
                _ => self.at = line.next,
            }
        }
        self.back_to(end);
        false
    }

    /// Reads JSON or flow values up to the end of a line.
    fn flow_documents(&mut self, line: Line<'t>, fresh: bool) -> bool {
        self.at = line.content();
        loop {
            let (start, mark) = (self.at, self.mark());
            if self.top_flow().is_none() {
                let is_cut = self.at == self.text.len();
                let at = if self.lists.len() > mark.lists { self.at.min(self.text.len() - 1) } else { start };
                self.problem(at, if is_cut { "the text is cut short" } else { "an object or List is damaged" });
                self.back_to(start);
                self.skip_rest_of_line();
                self.skip_damaged_flow(line.indent);
                return true;
            }
            // The tail of an overwritten file may well start with `{}` or `[]`.
            if !fresh && self.at - start == 2 && self.text[start..].starts_with('{') {
                self.forget_since(mark);
                return false;
            }
            let rest = self.text[self.at..].trim_start_matches([' ', '\t', '\r', ',']);
            self.at = self.text.len() - rest.len();
            if !rest.starts_with(['{', '[']) {
                return true;
            }
        }
    }

    /// Passes the remaining lines of a damaged value that started at `indent`.
    fn skip_damaged_flow(&mut self, indent: usize) {
        while let Some(line) = self.peek_line() {
            let starts_anew = line.text.starts_with('{') || line.text.starts_with("apiVersion:");
            if line.indent <= indent && (starts_anew || line.after_marker().is_some() || line.is_chatter()) {
                break;
            }
            self.at = line.next;
        }
    }
}
