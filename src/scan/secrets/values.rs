//! Tells where a value ends, and how much it looks like a secret.

use std::ops::Range;

use serde::Deserialize;

use super::pattern::{Pattern, parts};
use super::table::TABLE;

/// A longer value under a telling name is masked whatever it looks like. So no long stretch is read twice.
pub(super) const LONG: usize = 512;

/// What only points to a value, or opens a structure that has names of its own.
static NO_VALUE: Pattern = Pattern::new(
    r#"^(?:\[masked|\$[({]|\$[A-Z_]+$|%[sv]$|<.*>$|0xc0[0-9a-f]{8}|\(\*|map\[|\[\{[a-z-]+$|&?[\w.\[\]]*\{(?:$|[\s{}."'\\]|\w+[:={])|\[\][\w.*]+\(nil|[*\[\](){}|>&~.-]*$|[xX]{3,}$)"#,
);
static PATH: Pattern = Pattern::new(
    r"^(?:\[?\.{0,2}/(?:etc|var|run|tmp|home|opt|usr|mnt)/|\.{0,2}/[a-z-]+$|\.{0,2}/[a-z0-9_.:-]+/[a-z0-9_.:/-]*$)",
);

/// How suspect a value is, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Look {
    /// Empty, a placeholder or a path.
    Nothing,
    /// A piece of a sentence, such as `Unauthorized`, `auth-provider` or `401`.
    Words,
    /// What an object could be called, such as `etcd-client-2`.
    Name,
    /// Neither, such as `hunter2`, `Summer24!` or hexadecimal digits.
    Odd,
    /// Generated, with the mix of cases and digits that no name has.
    Random,
}

pub(super) fn look(value: &str) -> Look {
    // The end of a sentence is no part of it.
    let word = value.split(' ').next().unwrap_or_default().trim_end_matches(['.', ',', ':']);
    let is_name_byte = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-./_:,".contains(&byte);
    let has_parts = word.contains(['-', '/', '.', '_']) || word.starts_with("system:");
    let is_uuid = word.len() == 36 && word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    let is_placeholder = TABLE.placeholders.has_in_any_case(value.trim_matches(['[', ']', '(', ')', '*']));
    if is_placeholder || NO_VALUE.is_in(value) || PATH.is_in(value) {
        Look::Nothing
    } else if is_random(word) {
        Look::Random
    } else if reads_as_words(word) || (word.len() < 6 && word.bytes().all(|byte| byte.is_ascii_digit())) {
        Look::Words
    } else if word.len() < 6 || (word.bytes().all(is_name_byte) && has_parts && !is_uuid) {
        Look::Name
    } else {
        Look::Odd
    }
}

fn reads_as_words(text: &str) -> bool {
    let text = text.trim_matches(['(', ')', '[', ']', '.', ',', ':', ';', '!', '?']);
    text.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-/.='_".contains(&byte))
        && parts(text).all(|part| part.len() < 20)
        && (text.len() < 28 || text.contains(char::is_uppercase))
}

/// Whether capitals, small letters and digits take turns more often than in any name.
pub(super) fn is_random(word: &str) -> bool {
    if !word.bytes().any(|byte| byte.is_ascii_uppercase()) {
        return false;
    }
    let has_both_cases =
        |run: &&str| run.contains(|c: char| c.is_ascii_uppercase()) && run.contains(char::is_lowercase);
    let (mut length, mut turns) = (0, 0);
    for run in word.split(['-', '_', '.', '/', ':', '%']).filter(has_both_cases) {
        let others = run.split(char::is_alphabetic).filter(|other| !other.is_empty());
        length += run.len();
        turns += parts(run).count() + others.count();
    }
    length >= 8 && turns >= 5 && length < turns * 3
}

/// The string that opens at `start`, without its quotes, and where it ends with them.
pub(super) fn quoted(text: &str, start: usize) -> Option<(Range<usize>, usize)> {
    let escapes = text[start..].bytes().take(8).take_while(|byte| *byte == b'\\').count();
    let opening = &text[start + escapes..];
    let quote = ["\"\"\"", "'''", "\"", "'", "`"].into_iter().find(|quote| opening.starts_with(quote))?;
    let start = start + escapes + quote.len();
    let body = &text[start..];
    let closes = |at: &usize| {
        let (lead, rest) = (&body[..*at], &body[at + quote.len()..]);
        // In JSON within JSON, the closing quote is the one that is escaped just as the opening one was.
        let is_paired = (at - lead.trim_end_matches('\\').len()) % (2 * escapes + 2) == escapes;
        // YAML and SQL double a quote inside a string, and many programs do not escape it at all.
        let is_doubled = quote == "'" && rest.starts_with('\'') && rest[1..].starts_with(char::is_alphanumeric);
        is_paired && !is_doubled && !rest.starts_with(char::is_alphanumeric)
    };
    let line = body.bytes().take(LONG).position(|byte| byte == b'\n').unwrap_or(body.len());
    Some(match body.match_indices(quote).map(|(at, _)| at).find(closes) {
        Some(at) => (start..start + at - escapes, start + at + quote.len()),
        None if body.len() <= LONG => (start..start + line, start + line),
        None => (start..text.len(), text.len()),
    })
}

/// The value without quotes that starts at `start`. Punctuation can be part of it, unless it plainly ends it.
pub(super) fn bare(text: &str, start: usize) -> Range<usize> {
    let rest = &text[start..];
    if let Some(end) = rest.strip_prefix('<').and_then(|inner| inner.bytes().take(60).position(|byte| byte == b'>'))
        && !rest[end + 2..].starts_with(char::is_alphanumeric)
    {
        return start..start + end + 2;
    }
    let is_over = |after: &str| after.chars().next().is_none_or(|c| c.is_whitespace() || "\"'\\,:;{}])".contains(c));
    let starts_field = |after: &str| {
        let tail = after.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_-.".contains(c));
        tail.starts_with(['=', ':'])
    };
    let ends = |&(at, c): &(usize, char)| match c {
        '&' | ',' | ';' => starts_field(&rest[at + 1..]) || (c != '&' && is_over(&rest[at + 1..])),
        '"' | '\'' | '`' => is_over(&rest[at + 1..]) || rest[at + 1..].starts_with(['/', '>', '.']),
        '<' => rest[at..].starts_with("</"),
        _ => c.is_whitespace(),
    };
    let value = &rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)];
    start..start + value.trim_end_matches(['\\', ')', '}', ']']).len()
}

/// The value that fills the rest of its line in YAML, with the lines below that belong to it.
pub(super) fn rest_of_line(text: &str, start: usize) -> Range<usize> {
    let line = text[start..].lines().next().unwrap_or_default().trim_end();
    // A lone quote closes the string that holds the YAML.
    let closing = line.rfind('"').filter(|at| line.find('"') == Some(*at));
    let closing = closing.filter(|at| !line[at + 1..].starts_with(char::is_alphanumeric));
    let line = closing.map_or(line, |at| line[..at].trim_end_matches('\\'));
    let is_block = matches!(line, "" | "|" | "|-" | "|+" | ">" | ">-" | ">+");
    // A quoted field has lost its indentation, so only a line that still has it can be seen to be folded.
    let own_line = text[..start].rsplit('\n').next().unwrap_or_default();
    let may_be_folded = own_line.starts_with(' ') && !own_line.trim_start().starts_with('-');
    match indented_block(text, start) {
        below if line.is_empty() && text[below.clone()].contains(':') => start..start,
        below if is_block => below.end - text[below.clone()].trim_start().len()..below.end,
        below if may_be_folded && !below.is_empty() => start..below.end,
        _ => start..start + line.len(),
    }
}

/// The lines below the one that holds `position` that are indented more than it.
pub(super) fn indented_block(text: &str, position: usize) -> Range<usize> {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let line_start = text[..position].rfind('\n').map_or(0, |at| at + 1);
    let start = text[position..].find('\n').map_or(text.len(), |at| position + at + 1);
    let depth = indent(&text[line_start..]);
    let length: usize = text[start..].split_inclusive('\n').take_while(|line| indent(line) > depth).map(str::len).sum();
    start..start + length
}
