//! What one line of a file is: a key, a list item, a document marker, or something that a terminal added.

use memchr::memchr;

use super::Cutter;
use crate::document::block::{is_dash, spaces};

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub struct Line<'t> {
    pub start: usize,
    pub indent: usize,
    /// Without indentation and trailing white space.
    pub text: &'t str,
    /// Where the next line starts.
    pub next: usize,
}

impl<'t> Line<'t> {
    /// The offset of `text`.
    pub fn content(&self) -> usize {
        self.start + self.indent
    }

    /// The offset of `tail`, which is how `text` ends.
    pub fn offset_of(&self, tail: &str) -> usize {
        self.content() + self.text.len() - tail.len()
    }

    pub fn is_dash(&self) -> bool {
        is_dash(self.text.as_bytes())
    }

    /// The line as if it began at `tail`.
    pub fn from(&self, tail: &'t str) -> Line<'t> {
        Line { indent: self.offset_of(tail) - self.start, text: tail, ..*self }
    }

    /// What follows `---` or `...`, if the line starts with one of them.
    pub fn after_marker(&self) -> Option<&'t str> {
        let rest = self.text.strip_prefix("---").or_else(|| self.text.strip_prefix("..."))?;
        (rest.is_empty() || rest.starts_with(' ')).then(|| bare_value(rest))
    }

    /// The key without its quotes, and what the line has of the value.
    pub fn entry(&self) -> Option<(&'t str, &'t str)> {
        let bytes = self.text.as_bytes();
        let ends_key = |at: usize| matches!(bytes.get(at + 1), None | Some(b' ' | b'\t'));
        let (key, colon) = match *bytes.first()? {
            quote @ (b'"' | b'\'') => {
                let close = 1 + memchr(quote, &bytes[1..])?;
                (&self.text[1..close], Some(close + 1).filter(|&at| bytes.get(at) == Some(&b':') && ends_key(at))?)
            }
            b'{' | b'[' | b'}' | b']' | b':' | b',' | b'|' | b'>' | b'%' | b'@' | b'`' | ..b' ' => return None,
            _ if self.is_dash() => return None,
            _ => {
                let colon = (0..bytes.len()).find(|&at| bytes[at] == b':' && ends_key(at))?;
                (self.text[..colon].trim_ascii_end(), colon)
            }
        };
        Some((key, bare_value(&self.text[colon + 1..])))
    }

    /// A prompt with its command, a client's warning, or a code fence: no data, and no sign that any is missing.
    pub fn is_chatter(&self) -> bool {
        const OPENINGS: [&str; 5] = ["Warning: ", "WARNING: ", "No resources found", "```", "%YAML"];
        OPENINGS.iter().any(|opening| self.text.starts_with(opening)) || self.is_klog(b"IW") || self.is_prompt()
    }

    /// What `oc` or `kubectl` print when they fail.
    pub fn is_error(&self) -> bool {
        const OPENINGS: [&str; 6] =
            ["error: ", "Error: ", "ERROR: ", "Error from server", "Unable to connect", "The connection to the server"];
        OPENINGS.iter().any(|opening| self.text.starts_with(opening)) || self.is_klog(b"EF")
    }

    fn is_klog(&self, levels: &[u8]) -> bool {
        matches!(self.text.as_bytes().first_chunk::<9>(), Some([level, date @ .., b' ', _, _, b':'])
            if levels.contains(level) && date.iter().all(u8::is_ascii_digit))
    }

    /// `$ oc get`, `[core@host ~]$ oc get`, `user@host:~$`, `sh-5.1# oc get`, `C:\>oc get`, or anything before `oc get`.
    pub fn is_prompt(&self) -> bool {
        let text = &self.text[..self.text.floor_char_boundary(200)];
        let data_starts = [text.find(": "), text.find(['"', '{'])].into_iter().flatten().min();
        let text = &text[..data_starts.unwrap_or(text.len())];
        let mut signs = text.match_indices(['$', '#', '%']).map(|(at, _)| (&text[..at], &text[at + 1..]));
        let prompt = signs.find(|(_, after)| after.is_empty() || after.starts_with(' '));
        prompt.is_some_and(|(before, _)| before.contains('@') || !before.contains(' '))
            || ["oc get ", "kubectl get "].iter().any(|command| text.contains(command))
            || matches!(text.as_bytes(), [b'+', b' ', ..] | [b'P', b'S', b' ', ..] | [b'A'..=b'Z', b':', b'\\', ..])
    }
}

/// A value without the anchor or tag before it. Empty if the line holds only a comment.
pub fn bare_value(value: &str) -> &str {
    let mut value = value.trim_ascii_start();
    while value.starts_with(['&', '!']) {
        value = value.trim_start_matches(|c| c != ' ').trim_ascii_start();
    }
    if value.starts_with('#') { &value[value.len()..] } else { value }
}

/// The length of a prefix in which every newline is followed by `FLOOR` spaces. It is written without branches
/// inside a block so that the compiler vectorises it, which is several times faster than going line by line.
fn indented_run<const FLOOR: usize>(bytes: &[u8]) -> usize {
    const BLOCK: usize = 32;
    let mut length = 0;
    while let Some(block) = bytes[length..].first_chunk::<{ BLOCK + 8 }>() {
        // Plain loops, since iterators here are very slow in the unoptimised build that tests use.
        let (mut outdents, mut at) = (false, 0);
        while at < BLOCK {
            let (mut others, mut column) = (0, 0);
            while column < FLOOR {
                column += 1;
                others |= block[at + column] ^ b' ';
            }
            outdents |= (block[at] == b'\n') & (others != 0);
            at += 1;
        }
        if outdents {
            break;
        }
        length += BLOCK;
    }
    length
}

impl<'t> Cutter<'t> {
    /// Moves to the start of the next line that is neither blank nor a comment.
    pub(super) fn peek_line(&mut self) -> Option<Line<'t>> {
        while self.at < self.text.len() {
            let rest = &self.text[self.at..];
            let indent = spaces(rest.as_bytes());
            let length = memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |at| at + 1);
            let text = rest[indent..length].trim_ascii_end();
            if !text.is_empty() && !text.starts_with('#') {
                return Some(Line { start: self.at, indent, text, next: self.at + length });
            }
            self.at += length;
        }
        None
    }

    /// Passes the lines that are empty or indented by `floor` or more. Nearly every line of a file ends up here.
    fn skip_indented(&mut self, floor: usize) {
        let rest = &self.text.as_bytes()[self.at..];
        let is_outside = |&start: &usize| spaces(&rest[start..]) < floor && rest.get(start) != Some(&b'\n');
        if is_outside(&0) {
            return;
        }
        let mut from = 0;
        while from < rest.len() {
            from += match floor {
                ..=2 => indented_run::<2>(&rest[from..]),
                3 | 4 => indented_run::<4>(&rest[from..]),
                5 => indented_run::<5>(&rest[from..]),
                _ => 0,
            };
            from = memchr(b'\n', &rest[from..]).map_or(rest.len(), |at| from + at + 1);
            if is_outside(&from) {
                break;
            }
        }
        self.at += from;
    }

    /// The same, also past comments and lines of spaces.
    pub(super) fn skip_block(&mut self, floor: usize) {
        loop {
            self.skip_indented(floor);
            let is_content = |byte: &u8| !matches!(byte, b'#' | ..=b' ');
            let rest = &self.text.as_bytes()[self.at..];
            if rest.get(spaces(rest)).is_some_and(is_content) || self.peek_line().is_none_or(|line| line.indent < floor)
            {
                return;
            }
        }
    }

    /// Moves from the middle of a line to the start of the next.
    pub(super) fn skip_rest_of_line(&mut self) {
        self.at = memchr(b'\n', &self.text.as_bytes()[self.at..]).map_or(self.text.len(), |at| self.at + at + 1);
    }
}
