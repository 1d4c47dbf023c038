//! Takes an error message apart: the errors that it joins, the innermost of a chain, and what that was about.
//!
//! Mask a message before it comes here. A cut can part a secret from the name that gives it away.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::level::{self, Format};
use super::message::{colour_length, message_and_error, unescape_into};
use super::template::template_of;

/// About how many bytes of a message are shown, and the most that the telling part may take.
const EXCERPT: usize = 320;
const LONGEST_FOCUS: usize = 520;
/// Past this, a message is a dump. Its start and its end are read.
const LONGEST_MESSAGE: usize = 16 * 1024;
/// A word with this many digits is an id, an address or a time.
const DIGITS_OF_AN_ID: usize = 4;

/// What a log line says, without its header and its other fields.
pub fn message_of_line(line: &str) -> String {
    let format = level::detect(line.as_bytes()).map(|(_, format)| format);
    let format = format.unwrap_or(if line.starts_with("{\"") { Format::Fields } else { Format::Text(0) });
    let mut message = Vec::new();
    for part in message_and_error(line.as_bytes(), format).into_iter().filter(|part| !part.is_empty()) {
        message.extend(if message.is_empty() { "" } else { ": " }.as_bytes());
        unescape_into(part, &mut message);
    }
    while let Some(at) = memchr::memchr(0x1b, &message) {
        message.drain(at..at + colour_length(&message[at..]));
    }
    String::from_utf8_lossy(&message).trim_start_matches([':', ' ', '\t']).trim_end().to_owned()
}

/// One line of a message. Go joins errors as `lead: [one, two]`.
pub struct Joined {
    pub lead: String,
    /// One of each shape, the rarest first. Empty unless the line joins several.
    pub errors: Vec<String>,
}

/// The lines of a message, the rarest shape last.
pub fn split_message(message: &str) -> Vec<Joined> {
    let mut lines: Vec<String> = Vec::new();
    for line in both_ends(message).lines().filter(|line| !line.trim().is_empty()) {
        let words = tidied(line);
        let goes_on = line.starts_with([' ', '\t']) || words.to_ascii_lowercase().starts_with("caused by");
        match lines.last_mut() {
            Some(last) if goes_on || last.ends_with(':') => last.extend([" ", &words]),
            _ => lines.push(words),
        }
    }
    let lines = rarest_first(lines.iter().rev().map(String::as_str).collect());
    lines.into_iter().rev().map(joined).collect()
}

fn both_ends(message: &str) -> Cow<'_, str> {
    if message.len() <= LONGEST_MESSAGE {
        return message.into();
    }
    let head = &message[..word_end(message, LONGEST_MESSAGE / 2)];
    format!("{head} … {}", &message[word_start(message, message.len() - LONGEST_MESSAGE / 2)..]).into()
}

/// One space between words, and without what only the transport added.
fn tidied(line: &str) -> String {
    static PADDING: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"rpc error: code = (?:Unknown|Internal) desc = |(https?://[^ ?]+)\?[^ \x22]{24,}|(sha256:[0-9a-f]{12})[0-9a-f]{52}",
        )
    });
    let words = line.split_whitespace().collect::<Vec<_>>().join(" ");
    let shortened = |found: &regex::Captures<'_>| {
        found.get(1).or(found.get(2)).map(|kept| format!("{}…", kept.as_str())).unwrap_or_default()
    };
    PADDING.replace_all(&words, shortened).into_owned()
}

fn joined(line: &str) -> Joined {
    let opening = line.starts_with('[').then_some(0).or_else(|| line.find(": [").map(|at| at + 2));
    let errors = opening.map(|at| {
        let inside = line[at + 1..].trim_end_matches(['.', ' ']);
        let inside = inside.strip_suffix(']').unwrap_or(inside);
        let mut errors: Vec<Range<usize>> = Vec::new();
        for piece in pieces(inside, ", ") {
            match errors.last_mut() {
                // A list of values belongs to the error before it.
                Some(last) if pieces(&inside[piece.clone()], ": ").len() == 1 => last.end = piece.end,
                _ => errors.push(piece),
            }
        }
        (&line[..at], errors.into_iter().map(|range| &inside[range]).collect::<Vec<_>>())
    });
    // kubectl prints them as bullets.
    let bullets = || line.find(": * ").map(|at| (&line[..at + 2], line[at + 4..].split(" * ").collect()));
    match errors.or_else(bullets) {
        Some((lead, errors)) if errors.len() > 1 => {
            Joined { lead: lead.to_owned(), errors: rarest_first(errors).into_iter().map(str::to_owned).collect() }
        }
        _ => Joined { lead: line.to_owned(), errors: Vec::new() },
    }
}

/// The first of each shape.
fn rarest_first(texts: Vec<&str>) -> Vec<&str> {
    if texts.len() < 2 {
        return texts;
    }
    let mut shapes = HashMap::new();
    for (position, text) in texts.iter().enumerate() {
        let end = pieces(text, ": ").iter().rev().take(3).next_back().map_or(0, |piece| piece.start);
        shapes.entry(template_of(&text[end..])).or_insert((0, position)).0 += 1;
    }
    let mut shapes: Vec<(usize, usize)> = shapes.into_values().collect();
    shapes.sort_unstable();
    shapes.into_iter().map(|(_, position)| texts[position]).collect()
}

/// The parts between separators that stand outside short quotations.
fn pieces(text: &str, separator: &str) -> Vec<Range<usize>> {
    const LONGEST_NAME: usize = 80;
    let (bytes, mut pieces, mut start, mut at) = (text.as_bytes(), Vec::new(), 0, 0);
    while at < bytes.len() {
        let ahead = &bytes[at + 1..bytes.len().min(at + 1 + LONGEST_NAME)];
        let opens = bytes[at] == b'"' && (at == 0 || b" ([={".contains(&bytes[at - 1]));
        if let Some(length) = opens.then(|| memchr::memchr(b'"', ahead)).flatten() {
            at += length + 2;
        } else if bytes[at..].starts_with(separator.as_bytes()) {
            pieces.push(start..at);
            at += separator.len();
            start = at;
        } else {
            at += 1;
        }
    }
    pieces.push(start..text.len());
    pieces
}

/// A chain of errors, each wrapping the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ErrorText {
    /// The telling part, with as much of what wraps it as there is room for.
    pub excerpt: String,
    /// The end of the chain.
    pub innermost: String,
    pub about: About,
}

/// What an error names.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct About {
    /// As the program knew it: a name, or else an address.
    pub host: Option<String>,
    pub port: Option<String>,
    pub url: Option<String>,
    pub image: Option<String>,
    pub path: Option<String>,
}

impl ErrorText {
    /// `focus` is the part that is known to tell most. Without one, that is the end.
    pub fn parse(text: &str, focus: Option<Range<usize>>) -> Self {
        let chain = pieces(text, ": ");
        let has_words = |start: &usize| text[*start..].split(' ').count() > 1;
        let innermost = chain.iter().rev().map(|piece| piece.start).find(has_words).unwrap_or(0);
        let focus = focus.unwrap_or(innermost..innermost);
        let starts = || chain.iter().map(|piece| piece.start);
        let first = starts().rfind(|start| (focus.start.saturating_sub(EXCERPT / 2)..=focus.start).contains(start));
        let first = first.unwrap_or_else(|| word_start(text, focus.start.saturating_sub(EXCERPT / 4)));
        let end = word_end(text, focus.end.clamp(first + EXCERPT * 3 / 4, first + LONGEST_FOCUS)).max(first);
        let start = starts().find(|start| *start <= first && end - start <= EXCERPT).unwrap_or(first);
        let ellipsis = |is_cut| if is_cut { "…" } else { "" };
        Self {
            excerpt: format!("{}{}{}", ellipsis(start > 0), text[start..end].trim(), ellipsis(end < text.len())),
            innermost: text[innermost..word_end(text, innermost + EXCERPT).max(innermost)].to_owned(),
            about: About::of(text),
        }
    }

    /// Whether one is the other, or wraps it.
    pub fn repeats(&self, other: &Self) -> bool {
        gist(&self.innermost, &[]) == gist(&other.innermost, &[])
            || self.excerpt.contains(&other.innermost)
            || other.excerpt.contains(&self.innermost)
    }
}

/// An error's words, less those that differ between two sightings of one fault.
pub fn gist<'t>(error: &'t str, own_names: &[&str]) -> Vec<&'t str> {
    let varies = |word: &&str| {
        word.bytes().filter(u8::is_ascii_digit).count() >= DIGITS_OF_AN_ID
            || (word.len() < 3 && word.parse::<u8>().is_ok())
            || own_names.iter().any(|name| word.contains(name) || (word.contains('-') && name.starts_with(word)))
    };
    let words = error.split(' ').map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    words.filter(|word| !word.is_empty() && !varies(word)).collect()
}

/// The start of the first whole word from `at` on. Half of a name would no longer be recognised and replaced.
fn word_start(text: &str, at: usize) -> usize {
    match at {
        0 => 0,
        _ => memchr::memchr(b' ', &text.as_bytes()[at - 1..]).map_or(text.len(), |offset| at + offset),
    }
}

/// The end of the last whole word up to `at`.
fn word_end(text: &str, at: usize) -> usize {
    if at >= text.len() { text.len() } else { memchr::memrchr(b' ', &text.as_bytes()[..=at]).unwrap_or(0) }
}

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a test compiles it")
}

impl About {
    fn of(text: &str) -> Self {
        static NAMED: LazyLock<Regex> = LazyLock::new(|| {
            let host = r"[A-Za-z0-9][A-Za-z0-9.-]*[A-Za-z0-9]|\[[0-9a-fA-F:]+\]";
            pattern(&format!(
                r#"(?x)(?P<scheme>https?|ldaps?)://(?:[^\ /@]+@)?(?P<site>{host})(?::(?P<site_port>[0-9]+))?(?P<page>/[A-Za-z0-9/._~-]*)?
                |lookup\ (?P<name>{host})
                |(?:dial\ (?:tcp|udp)[46]?\ |[0-9]->)(?P<address>{host}):(?P<port>[0-9]+)
                |(?:[iI]mage\ "|docker://)(?P<image>[a-z0-9][A-Za-z0-9._:@/-]+…?)
                |[\ "'](?P<path>/[A-Za-z0-9._:@/-]*[A-Za-z0-9])["']?:"#
            ))
        });
        let all: Vec<_> = NAMED.captures_iter(text).collect();
        let last = |name: &str| all.iter().rev().find_map(|found| Some(found.name(name)?.as_str().to_owned()));
        let link = all.iter().rfind(|found| found.name("site").is_some());
        let part = |name| link.and_then(|link| link.name(name)).map(|found| found.as_str());
        let usual_port = |scheme| match scheme {
            "https" => "443",
            "http" => "80",
            "ldaps" => "636",
            _ => "389",
        };
        let url = part("scheme").zip(part("site")).map(|(scheme, site)| {
            let port = part("site_port").map(|port| format!(":{port}")).unwrap_or_default();
            format!("{scheme}://{site}{port}{}", part("page").unwrap_or_default())
        });
        let image = last("image");
        let registry = image.as_ref().and_then(|image| Some(image.split_once('/')?.0)).filter(|it| it.contains('.'));
        let registry = registry.and_then(|it| it.split(':').next()).map(str::to_owned);
        // Through a proxy, it is the proxy that could not be reached.
        let dialled = last("address").filter(|_| text.contains("proxyconnect"));
        Self {
            host: last("name").or(dialled).or_else(|| last("site")).or_else(|| last("address")).or(registry),
            port: last("port").or_else(|| part("site_port").or(part("scheme").map(usual_port)).map(str::to_owned)),
            url,
            image: image.filter(|image| !image.ends_with('…')),
            path: last("path"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_chain_keeps_its_end_and_what_that_was_about() {
        let end = r#"Get "https://db.example.com/v2/": dial tcp 10.0.0.7:443: connect: connection refused"#;
        let error = ErrorText::parse(&format!("{}{end}", "could not sync the thing: ".repeat(40)), None);
        assert!(error.excerpt.starts_with("…could not") && error.excerpt.ends_with(end), "{}", error.excerpt);
        assert!(error.excerpt.len() <= EXCERPT + "…".len());
        assert_eq!(error.innermost, "connection refused");
        let About { host, port, url, .. } = error.about;
        assert_eq!([host, port, url].map(Option::unwrap), ["db.example.com", "443", "https://db.example.com/v2/"]);
    }

    #[test]
    fn a_telling_part_stays_though_a_dump_follows_it() {
        let text = format!("apply: {}no matches for kind Widget: {}", "a ".repeat(400), "b ".repeat(400));
        let at = text.find("no matches").unwrap();
        assert!(ErrorText::parse(&text, Some(at..at + 19)).excerpt.contains("no matches for kind Widget: b"));
    }

    #[test]
    fn of_joined_errors_the_odd_one_comes_first() {
        let common = |n| format!("spec.volumes[{n}]: Invalid value: \"a, b: c\": is not allowed");
        let odd = r#"spec.mode: Unsupported value: "x": supported values: "a", "b""#;
        let lines = split_message(&format!("refused: [{}, {odd}, {}]", common(0), common(1)));
        assert_eq!((lines[0].lead.as_str(), &lines[0].errors[..]), ("refused: ", &[odd.into(), common(0)][..]));
        let bullets = split_message(&format!("refused: * {} * {odd} * {}", common(0), common(1)));
        assert_eq!(bullets[0].errors, lines[0].errors);
    }

    #[test]
    fn a_line_loses_its_header_and_its_escapes() {
        for line in [
            r#"E0803 09:25:57.7 1 a.go:31] "sync failed" err="open \"a\": denied" pod="a/b""#,
            r#"{"level":"error","msg":"sync failed","error":"open \"a\": denied"}"#,
            "\x1b[31m[ERROR]\x1b[0m sync failed: open \"a\": denied",
            r#"2025-06-01T11:58:43Z ERROR sync failed {"name": "b", "error": "open \"a\": denied"}"#,
        ] {
            assert_eq!(message_of_line(line), r#"sync failed: open "a": denied"#);
        }
        let answer = r#"the server said: {"error": "invalid_grant", "hint": "expired"}"#;
        assert_eq!(message_of_line(&format!("ERROR {answer}")), answer);
    }

    #[test]
    fn no_text_makes_it_panic_or_cuts_a_word() {
        let words = ["é", "\"", ": ", "[", "]", ", ", " ", "name.example.com ", "\n", &"ü".repeat(300), "https://"];
        let mut seed = 7_u64;
        for _ in 0..400 {
            let mut next = || {
                seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                words[(seed >> 33) as usize % words.len()]
            };
            let text: String = (0..150).map(|_| next()).collect();
            for line in split_message(&message_of_line(&text)) {
                let middle = line.lead.floor_char_boundary(line.lead.len() / 2);
                for focus in [None, Some(middle..line.lead.len())] {
                    let excerpt = ErrorText::parse(&line.lead, focus).excerpt;
                    assert_eq!(excerpt.matches("name.").count(), excerpt.matches("example.com").count());
                }
            }
        }
    }
}
