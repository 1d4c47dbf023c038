//! Undoes what a ticket, a mail or a word processor does to pasted text: quote marks, code tags, box borders, colours,
//! curly punctuation and "snipped here" lines. Every line keeps its number.

use std::borrow::Cow;

const NO_BREAK_SPACE: char = '\u{a0}';
const TAGS: [&str; 6] = ["{code", "{noformat", "{quote", "<pre", "</pre", "</code"];
const ELISIONS: [&str; 9] = ["...", "....", "…", "[...]", "(...)", "<...>", "<snip>", "[snip]", "[…]"];
const BORDERS: [char; 2] = ['│', '┃'];
const TAB_WIDTH: usize = 4;

/// One line as it was before it was pasted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// From 1.
    pub number: u32,
    pub indent: usize,
    /// Empty for a blank line, a fence and an elision.
    pub text: String,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Text,
    /// It opens or closes a block of code.
    Fence,
    /// It stands for lines that were left out.
    Elision,
}

/// Whether the text is quoted or indented with no-break spaces. As it stands it may parse, but as something else.
pub fn would_be_misread(text: &str) -> bool {
    let opening = &text.as_bytes()[..text.len().min(256)];
    opening.trim_ascii_start().starts_with(b">")
        || memchr::memchr_iter(0xa0, opening).any(|at| opening[..at].ends_with(b"\n\xc2"))
}

pub fn lines(text: &str) -> impl Iterator<Item = Line> {
    text.lines().zip(1..=u32::MAX).map(|(line, number)| {
        let line = straighten(line);
        let unboxed = line.trim_start().strip_prefix(BORDERS).map(|rest| rest.trim_end().trim_end_matches(BORDERS));
        let Parts { margin, body, is_elision, .. } = Parts::of(unboxed.unwrap_or(&line));
        // A mail puts one space after its marks.
        let margin = margin.rsplit_once('>').map_or(margin, |(_, rest)| rest.strip_prefix(' ').unwrap_or(rest));
        let text = body.trim_start();
        let widths = margin.chars().chain(body[..body.len() - text.len()].chars());
        let indent = widths.map(|c| if c == '\t' { TAB_WIDTH } else { 1 }).sum();
        let is_fence = text.starts_with("```") || text.starts_with("~~~") || tag_length(text) == Some(text.len());
        match (is_fence, is_elision) {
            (false, false) => Line { number, indent, text: text.trim_end_matches("```").into(), role: Role::Text },
            (true, _) => Line { number, indent: 0, text: String::new(), role: Role::Fence },
            (_, true) => Line { number, indent: 0, text: String::new(), role: Role::Elision },
        }
    })
}

/// The text with a keyboard's punctuation in place of a word processor's, and without a terminal's colours.
pub fn straighten(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\x1b') {
        return text.into();
    }
    let (mut plain, mut chars) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(c) = chars.next() {
        match c {
            '‘' | '’' | '‚' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            NO_BREAK_SPACE | '\u{2007}' | '\u{202f}' => plain.push(' '),
            '—' if chars.peek() != Some(&' ') => plain.push_str("--"),
            '‐' | '‑' | '–' | '—' | '−' => plain.push('-'),
            '…' => plain.push_str("..."),
            '\u{ad}' | '\u{200b}' | '\u{feff}' => {}
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| c.is_ascii_digit() || *c == ';').is_some() {}
                chars.next_if(char::is_ascii_alphabetic);
            }
            c => plain.push(c),
        }
    }
    plain.into()
}

/// The text with spaces in place of those additions, so that every line keeps its offset. `None` if it has none.
pub fn clean(text: &str) -> Option<String> {
    let mut clean = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let content = line.trim_end_matches(['\r', '\n']);
        let Parts { margin, tag, body, .. } = Parts::of(content);
        // Brackets must keep their offsets, and block YAML its columns.
        let is_json = body.starts_with(['{', '}', '[', ']', '"']);
        let indent = if is_json { margin.len() + tag } else { margin.chars().count() };
        clean.extend(std::iter::repeat_n(' ', indent));
        clean.push_str(body);
        clean.extend(std::iter::repeat_n(' ', content.len() - indent - body.len()));
        clean.push_str(&line[content.len()..]);
    }
    (clean != text).then_some(clean)
}

struct Parts<'l> {
    /// Quote marks and spaces.
    margin: &'l str,
    /// The length of the tag between the margin and the body.
    tag: usize,
    body: &'l str,
    is_elision: bool,
}

impl<'l> Parts<'l> {
    fn of(line: &'l str) -> Self {
        let (margin, rest) = line.split_at(line.len() - line.trim_start_matches(['>', ' ', NO_BREAK_SPACE]).len());
        let rest = rest.trim_end();
        let is_elision = ELISIONS.iter().any(|elision| rest.eq_ignore_ascii_case(elision));
        let (tag, end) = if is_elision { (0, 0) } else { between_tags(rest) };
        Self { margin, tag, body: &rest[tag..end], is_elision }
    }
}

/// The part of a line that is left by a tag at either end. A line with nothing else stays, as it ends an object.
fn between_tags(line: &str) -> (usize, usize) {
    let start = tag_length(line).unwrap_or(0);
    let closing = line.rfind(['{', '<']).filter(|&at| at >= start && tag_length(&line[at..]) == Some(line.len() - at));
    let end = closing.unwrap_or(line.len());
    if start == end { (0, line.len()) } else { (start, end) }
}

/// The length of the tag, such as `{code:yaml}`, with which `text` starts.
fn tag_length(text: &str) -> Option<usize> {
    let rest = TAGS.iter().find_map(|tag| text.strip_prefix(tag))?;
    let end = rest.find(['}', '>']).filter(|&end| end == 0 || (rest.starts_with(':') && !rest.starts_with(": ")))?;
    Some(text.len() - rest.len() + end + 1)
}
