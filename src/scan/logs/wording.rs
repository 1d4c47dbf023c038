//! Wordings: message text with `<placeholders>`, turned into the regexes that the scanner runs.

use super::PatternSpec;

/// Marks a wording that is a regex already.
const REGEX_PREFIX: &str = "regex:";
/// Logs wrap one message in another, so a quote may come after any number of backslashes.
const QUOTE: &str = r#"\\*""#;
const WORD: &str = r#"[^\s"\\]+?"#;
const FIRST_WORD: &str = r#"[^\s"\\(\[{'=][^\s"\\]*?"#;
const LAST_WORD: &str = r#"[^\s"\\]*[^\s"\\,;:.)\]}']"#;

enum Part<'a> {
    Text(&'a str),
    Hole { name: &'a str, spans_words: bool },
}

/// The names that a wording captures.
pub fn captures(wording: &str) -> Vec<&str> {
    if let Some(regex) = wording.strip_prefix(REGEX_PREFIX) {
        let groups = regex.split("(?").skip(1).filter_map(|rest| rest.trim_start_matches('P').strip_prefix('<'));
        return groups.filter_map(|rest| Some(rest.split_once('>')?.0)).collect();
    }
    let named = |part| if let Part::Hole { name, .. } = part { Some(name) } else { None };
    parts(wording).into_iter().filter_map(named).filter(|name| is_named(name)).collect()
}

fn is_named(placeholder: &str) -> bool {
    !["", "_"].contains(&placeholder)
}

/// Only the placeholders that are `wanted` capture, since each distinct value costs the scanner memory.
pub fn to_pattern(wording: &str, wanted: &dyn Fn(&str) -> bool) -> PatternSpec {
    if let Some(regex) = wording.strip_prefix(REGEX_PREFIX) {
        return PatternSpec { regex: regex.to_owned(), ..PatternSpec::default() };
    }
    let parts = parts(wording);
    let (mut regex, mut captured, mut fixed) = (String::new(), Vec::new(), Vec::new());
    for (position, part) in parts.iter().enumerate() {
        match *part {
            Part::Text(text) => {
                for (number, piece) in text.split('"').enumerate() {
                    regex += if number > 0 { QUOTE } else { "" };
                    regex_syntax::escape_into(piece, &mut regex);
                    fixed.push([if number > 0 { "\"" } else { "" }, piece].concat());
                }
            }
            Part::Hole { name, spans_words } => {
                let body = match (spans_words, position == 0, position + 1 == parts.len()) {
                    (true, _, true) => ".*",
                    (true, _, false) => ".*?",
                    (false, _, true) => LAST_WORD,
                    (false, true, false) => FIRST_WORD,
                    (false, false, false) => WORD,
                };
                if is_named(name) && wanted(name) && !captured.contains(&name) {
                    captured.push(name);
                    regex += &format!("(?P<{name}>{body})");
                } else {
                    regex += body;
                }
            }
        }
    }
    PatternSpec { regex, fixed, ..PatternSpec::default() }
}

fn parts(wording: &str) -> Vec<Part<'_>> {
    let (mut parts, mut rest) = (Vec::new(), wording.trim_end_matches('\n'));
    while let Some((text, tail)) = rest.split_once('<') {
        let hole = tail.split_once('>').and_then(|(inside, after)| {
            let name = inside.trim_end_matches("...");
            let is_name = !inside.is_empty()
                && !name.starts_with(|c: char| c.is_ascii_digit())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            is_name.then_some((Part::Hole { name, spans_words: name != inside }, after))
        });
        rest = match (text.strip_suffix('\\'), hole) {
            (None, Some((hole, after))) => {
                parts.extend([Part::Text(text), hole]);
                after
            }
            (unescaped, _) => {
                parts.extend([Part::Text(unescaped.unwrap_or(text)), Part::Text("<")]);
                tail
            }
        };
    }
    parts.push(Part::Text(rest));
    parts.retain(|part| !matches!(part, Part::Text("")));
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn capture(wording: &str, text: &str) -> Option<String> {
        let regex = regex::Regex::new(&to_pattern(wording, &|name| name == "x").regex).unwrap();
        Some(regex.captures(text)?.name("x").map_or("", |found| found.as_str()).to_owned())
    }

    #[test]
    fn quotes_match_however_they_are_escaped() {
        for text in [r#"secret "tls" gone"#, r#"secret \"tls\" gone"#, r#"secret \\\"tls\\\" gone"#] {
            assert_eq!(capture(r#"secret "<x>" gone"#, text).as_deref(), Some("tls"));
        }
    }

    #[test]
    fn a_placeholder_at_either_end_leaves_punctuation_out() {
        assert_eq!(capture("on node <x>", "(on node a.b.c), retrying").as_deref(), Some("a.b.c"));
        assert_eq!(capture("<x> is unhealthy", "members: [m-1 is unhealthy]").as_deref(), Some("m-1"));
    }

    #[test]
    fn only_dots_let_a_placeholder_span_words() {
        assert_eq!(capture("a <x> z", "a b c z"), None);
        assert_eq!(capture("a <x...> z", "a b c z").as_deref(), Some("b c"));
        assert_eq!(capture(r"got \<nil> <- a<b", "got <nil> <- a<b").as_deref(), Some(""));
    }

    #[test]
    fn captures_are_listed_for_both_forms() {
        assert_eq!(captures("<a> <_> <...> <b...>"), ["a", "b"]);
        assert_eq!(captures(r"regex:(?i)(?P<a>\d+) (?<b>x)"), ["a", "b"]);
    }
}
