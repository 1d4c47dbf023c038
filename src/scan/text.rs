//! Small operations on untrusted text: showing it, shortening it, quoting it, matching it and naming it by hash.

use std::borrow::Cow;
use std::fmt::Write;

use foldhash::HashSet;
use serde::Deserialize;
use sha2::{Digest, Sha256};

/// Spells out control and bidirectional characters, so that they cannot move a cursor or reorder a line.
/// Newlines and tabs stay.
pub fn visible(text: &str) -> Cow<'_, str> {
    let is_hidden = |c: char| {
        (c.is_control() && c != '\n' && c != '\t')
            || matches!(c, '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if is_plain(text) || !text.contains(is_hidden) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        match c {
            c if !is_hidden(c) => shown.push(c),
            '\0'..='\u{ff}' => _ = write!(shown, "\\x{:02x}", c as u32),
            _ => _ = write!(shown, "\\u{:04x}", c as u32),
        }
    }
    Cow::Owned(shown)
}

/// Whether text is all printable ASCII, tabs and newlines. Much quicker than looking at its characters.
pub fn is_plain(text: &str) -> bool {
    text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\n' | b'\t'))
}

/// A key for comparing texts that are often empty, in the same order. An empty text points at no page of memory, and with
/// AVX-512 `memcmp` then takes many times as long.
pub fn unless_empty(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}

/// At most `limit` characters, the last of them an ellipsis if anything was cut.
pub fn shorten(text: &str, limit: usize) -> Cow<'_, str> {
    if text.chars().nth(limit).is_none() {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.chars().take(limit.saturating_sub(1)).chain(['…']).collect())
}

/// One word of a POSIX shell command, quoted only where it needs to be.
pub fn shell_quote(word: &str) -> Cow<'_, str> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./:@=,+%".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return Cow::Borrowed(word);
    }
    Cow::Owned(format!("'{}'", word.replace('\'', r"'\''")))
}

/// Whether `text` fits `glob`, in which `*` stands for any run of characters.
pub fn glob_matches(glob: &str, text: &str) -> bool {
    // Most globs are plain names, and are tried on every object of a kind.
    let Some(star) = glob.bytes().position(|byte| byte == b'*') else { return glob == text };
    let Some(mut rest) = text.strip_prefix(&glob[..star]) else { return false };
    if star + 1 == glob.len() {
        return true;
    }
    let mut parts = glob[star + 1..].split('*');
    let last = parts.next_back().unwrap_or_default();
    for part in parts {
        let Some(at) = rest.find(part) else { return false };
        rest = &rest[at + part.len()..];
    }
    rest.ends_with(last)
}

/// Eight hexadecimal digits that name these parts, the same on every machine and in every release.
pub fn fingerprint<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update(part.as_bytes());
        hash.update([0]);
    }
    hash.finalize()[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// "1 pod", "2 pods".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The candidate that `wrong` is most likely a slip for.
pub fn closest<'a>(wrong: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // A text that is many times as long is no slip, and comparing it would take long.
    let candidates = candidates.into_iter().filter(|candidate| wrong.len() <= 40 * candidate.len());
    let scored = candidates.map(|candidate| (strsim::jaro_winkler(wrong, candidate), candidate));
    scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, candidate)| candidate)
}

/// Words that a table separates by spaces.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub struct Words(HashSet<String>);

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self(text.split_whitespace().map(str::to_owned).collect())
    }
}

impl Words {
    pub fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    /// For a list in lower case.
    pub fn has_in_any_case(&self, word: &str) -> bool {
        self.has(word) || (word.contains(char::is_uppercase) && self.has(&word.to_lowercase()))
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// In no particular order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_spelled_out() {
        assert_eq!(visible("a\x1b[2J\r\u{9b}\u{202e}b\n"), "a\\x1b[2J\\x0d\\x9b\\u202eb\n");
    }

    #[test]
    fn shortening_counts_characters() {
        assert_eq!(shorten("ééééé", 5), "ééééé");
        assert_eq!(shorten("éééééé", 5), "éééé…");
    }

    #[test]
    fn shell_words_cannot_escape() {
        assert_eq!(shell_quote("worker-1"), "worker-1");
        assert_eq!(shell_quote("a'; rm $X"), r"'a'\''; rm $X'");
        assert_eq!(shell_quote(""), "''");
    }

    #[test]
    fn globs_anchor_both_ends() {
        assert!(glob_matches("etcd-*", "etcd-0") && glob_matches("*", "") && glob_matches("a*b*a", "aba"));
        assert!(!glob_matches("etcd", "etcd-0") && !glob_matches("a*a", "a") && !glob_matches("*-x", "a-xy"));
    }
}
