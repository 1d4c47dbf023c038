//! Masks lines as their program wrote them: without the prefix that the kubelet or the journal put before each.

use super::sheet::Sheet;
use crate::index::{Chunk, Log};
use crate::layout::names_node_on_each_line;
use crate::logs::{parse_line, parse_line_with_node};
use crate::secrets::pattern::Pattern;
use crate::secrets::{KnownSecrets, MASK};

/// How much of the neighbouring chunks is read, for a secret that begins or is explained there. The longest private
/// keys have half as much.
const MARGIN: usize = 16 * 1024;

/// In a pasted terminal session: a command, and one that prints a Secret's values with nothing that marks them as such.
static COMMAND: Pattern = Pattern::new(r"^(?:\s*(?:\[[^\]]*\]|\S*) ?[$#%>] |\s*(?:oc|kubectl) )");
static PRINTS_A_SECRET: Pattern =
    Pattern::new(r"\b(?:oc|kubectl) .*\b(?:extract secrets?\b|get .*\bsecrets?\b.*(?:\.data\b|base64|\|\s*grep))");

pub(super) fn mask_chunk(log: &Log, chunk: &Chunk, stored: &KnownSecrets) -> String {
    let at = log.text.iter().position(|other| std::ptr::eq(other, chunk));
    let bytes = |at: Option<usize>| at.and_then(|at| log.text.get(at)).map(Chunk::bytes).unwrap_or_default();
    let (before, own, after) = (bytes(at.and_then(|at| at.checked_sub(1))), chunk.bytes(), bytes(at.map(|at| at + 1)));
    let (before, after) = (&before[before.len().saturating_sub(MARGIN)..], &after[..after.len().min(MARGIN)]);
    let [before, own, after] = [before, &own, after].map(String::from_utf8_lossy);
    mask(&before, &own, &after, &log.path, stored)
}

/// `text`, masked with what surrounds it in the file at `path`.
pub(super) fn mask(before: &str, text: &str, after: &str, path: &str, stored: &KnownSecrets) -> String {
    let names_nodes = names_node_on_each_line(path);
    let lines = |text| str::split_inclusive(text, '\n').map(move |line| Line::of(line, names_nodes));
    let (own, mut sheet) = (Vec::from_iter(lines(text)), Sheet::default());
    lines(before).for_each(|line| sheet.write(&[line.body, line.joint()].concat()));
    for line in &own {
        sheet.piece(line.body);
        sheet.write(line.joint());
    }
    lines(after).for_each(|line| sheet.write(&[line.body, line.joint()].concat()));
    let mut masked = String::with_capacity(text.len());
    let mut is_printing = false;
    lines(before).for_each(|line| _ = line.is_secret_output(&mut is_printing));
    for (line, body) in own.iter().zip(sheet.masked(stored)) {
        let body = if line.is_secret_output(&mut is_printing) { MASK } else { body.as_deref().unwrap_or(line.body) };
        masked.extend([line.prefix, body, line.ending]);
    }
    masked
}

struct Line<'t> {
    prefix: &'t str,
    body: &'t str,
    ending: &'t str,
}

impl<'t> Line<'t> {
    fn of(whole: &'t str, names_nodes: bool) -> Self {
        let (line, ending) = whole.split_at(whole.trim_end_matches(['\n', '\r']).len());
        let parse = if names_nodes { parse_line_with_node } else { parse_line };
        let parsed = parse(line.as_bytes());
        // Only a time shows that there is a prefix at all.
        let prefix = line.strip_suffix(&*parsed.text).filter(|_| parsed.time.is_some()).unwrap_or_default();
        Self { prefix, body: &line[prefix.len()..], ending }
    }

    /// Such output ends at an empty line or the next command. `oc extract` prints headings that look like prompts.
    fn is_secret_output(&self, is_printing: &mut bool) -> bool {
        if !*is_printing && !self.body.contains("secret") {
            return false;
        }
        let is_heading = self.body.strip_prefix("# ").is_some_and(|rest| !rest.contains(' '));
        if !self.prefix.is_empty() || self.body.trim().is_empty() || (COMMAND.is_in(self.body) && !is_heading) {
            *is_printing = self.prefix.is_empty() && PRINTS_A_SECRET.is_in(self.body);
            return false;
        }
        *is_printing
    }

    /// An empty line would end a YAML block early, and the container runtime marks a line that goes on with `P`.
    fn joint(&self) -> &'static str {
        if self.body.is_empty() || self.ending.is_empty() || self.prefix.ends_with(" P ") { "" } else { "\n" }
    }
}
