//! Undoes what pasting into a ticket or a mail does to an object: quote marks, code tags, no-break spaces and
//! "snipped here" lines.

const NO_BREAK_SPACE: char = '\u{a0}';
const TAGS: [&str; 6] = ["{code", "{noformat", "{quote", "<pre", "</pre", "</code"];
const ELISIONS: [&str; 9] = ["...", "....", "…", "[...]", "(...)", "<...>", "<snip>", "[snip]", "[…]"];

/// Whether the text is quoted or indented with no-break spaces. As it stands it may parse, but as something else.
pub fn would_be_misread(text: &str) -> bool {
    let opening = &text.as_bytes()[..text.len().min(256)];
    opening.trim_ascii_start().starts_with(b">")
        || memchr::memchr_iter(0xa0, opening).any(|at| opening[..at].ends_with(b"\n\xc2"))
}

/// The text with spaces in place of those additions, so that every line keeps its offset. `None` if it has none.
pub fn clean(text: &str) -> Option<String> {
    let mut clean = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let content = line.trim_end_matches(['\r', '\n']);
        let body = content.trim_start_matches(['>', ' ', NO_BREAK_SPACE]);
        let margin = &content[..content.len() - body.len()];
        let body = body.trim_end();
        let is_elision = ELISIONS.iter().any(|elision| body.eq_ignore_ascii_case(elision));
        let (start, end) = if is_elision { (0, 0) } else { between_tags(body) };
        let kept = &body[start..end];
        // Brackets must keep their offsets, and block YAML its columns.
        let is_json = kept.starts_with(['{', '}', '[', ']', '"']);
        let indent = if is_json { margin.len() + start } else { margin.chars().count() };
        clean.extend(std::iter::repeat_n(' ', indent));
        clean.push_str(kept);
        clean.extend(std::iter::repeat_n(' ', content.len() - indent - kept.len()));
        clean.push_str(&line[content.len()..]);
    }
    (clean != text).then_some(clean)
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
