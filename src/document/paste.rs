//! Blanks out what pasting into a ticket adds to an object: quote marks, code tags and "snipped here" lines.

const TAGS: [&str; 6] = ["{code", "{noformat", "{quote", "<pre", "</pre", "</code"];
const ELISIONS: [&str; 9] = ["...", "....", "…", "[...]", "(...)", "<...>", "<snip>", "[snip]", "[…]"];

/// The text with spaces in place of those additions, so that every offset stays. `None` if it has none.
pub fn clean(text: &str) -> Option<String> {
    let mut clean = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let marks = line.len() - line.trim_start_matches(['>', ' ']).len();
        let body = line[marks..].trim_end();
        let is_elision = ELISIONS.iter().any(|elision| body.eq_ignore_ascii_case(elision));
        let (start, end) = if is_elision { (body.len(), body.len()) } else { between_tags(body) };
        clean.extend(std::iter::repeat_n(' ', marks + start));
        clean.push_str(&body[start..end]);
        clean.extend(std::iter::repeat_n(' ', body.len() - end));
        clean.push_str(&line[marks + body.len()..]);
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
