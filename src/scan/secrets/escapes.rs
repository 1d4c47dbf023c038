//! Reads a text as it was before it was coloured or escaped, and remembers where each character came from.

use std::borrow::Cow;
use std::ops::Range;

use super::pattern::Pattern;

/// A terminal's colour code, also as JSON, Python, a shell, `cat -v` and rsyslog spell it, and as it is left where
/// control characters became spaces.
static COLOUR: Pattern =
    Pattern::new(r"^(?:(?:\x1b|\\{1,8}(?:u001[bB]|x1[bB]|033|e)|#033|\^\[)\[[0-9;]{0,32}[mK]|\[[0-9;]{1,32}m)");

const ENTITIES: [(&str, char); 6] =
    [("quot;", '"'), ("apos;", '\''), ("amp;", '&'), ("lt;", '<'), ("gt;", '>'), ("nbsp;", ' ')];

/// How many bytes an escape has, and the character that it stands for, if any.
type Escape = (usize, Option<char>);

/// One way to read a text.
pub struct Reading<'t> {
    pub text: Cow<'t, str>,
    /// For each byte. Empty if the text is unchanged.
    origins: Vec<Range<usize>>,
}

impl<'t> Reading<'t> {
    pub fn literal(text: &'t str) -> Self {
        Self { text: text.into(), origins: Vec::new() }
    }

    /// Without colour codes and a shell's escaped quotes, and with line breaks for `\n`. A password may hold anything
    /// else that looks like an escape.
    pub fn cautious(text: &'t str) -> Self {
        Self::new(text, layout_at)
    }

    /// Also without the escapes of URLs, HTML, JSON and YAML. A backslash before a quote stays, to pair the quotes.
    pub fn thorough(text: &'t str) -> Self {
        // YAML and SQL double the quotes within a string. Where none is followed by a word, two are an empty string.
        let doubles = text.split("''").skip(1).any(|rest| rest.starts_with(char::is_alphanumeric));
        let doubled_at = |rest: &str| (doubles && rest.starts_with("''")).then_some((2, Some('\'')));
        Self::new(text, |rest| layout_at(rest).or_else(|| doubled_at(rest)).or_else(|| escape_at(rest)))
    }

    fn new(text: &'t str, escape_at: impl Fn(&str) -> Option<Escape>) -> Self {
        let (mut plain, mut origins, mut done) = (String::new(), Vec::new(), 0);
        for (at, _) in text.match_indices(['\x1b', '[', '\\', '#', '^', '%', '&', '\'']) {
            let Some((length, meant)) = (at >= done).then(|| escape_at(&text[at..])).flatten() else { continue };
            let end = at + length;
            // That space was the code's first character, and would part a name from its value.
            let at = at - usize::from(text[at..].starts_with('[') && text[done..at].ends_with("= "));
            plain.push_str(&text[done..at]);
            origins.extend((done..at).map(|byte| byte..byte + 1));
            done = end;
            plain.extend(meant);
            origins.resize(plain.len(), at..done);
        }
        if done == 0 {
            return Self::literal(text);
        }
        plain.push_str(&text[done..]);
        origins.extend((done..text.len()).map(|byte| byte..byte + 1));
        Self { text: plain.into(), origins }
    }

    /// Where a part that is not empty lies in the original.
    pub fn origin(&self, part: Range<usize>) -> Range<usize> {
        if self.origins.is_empty() { part } else { self.origins[part.start].start..self.origins[part.end - 1].end }
    }
}

/// What follows the backslashes that `text` starts with. Each further quoting doubles them.
fn after_backslashes(text: &str) -> Option<&str> {
    let count = text.bytes().take(8).take_while(|byte| *byte == b'\\').count();
    (count > 0).then(|| &text[count..])
}

fn layout_at(text: &str) -> Option<Escape> {
    let rest = after_backslashes(text);
    match rest.and_then(|rest| rest.bytes().next()) {
        Some(b'n') => Some((text.len() - rest?.len() + 1, Some('\n'))),
        Some(b'r') if rest?[1..].starts_with('\\') => Some((text.len() - rest?.len() + 1, None)),
        _ if text.starts_with('\'') => {
            let rest = text.strip_prefix(r"'\''").or_else(|| text.strip_prefix(r#"'"'"'"#))?;
            Some((text.len() - rest.len(), Some('\'')))
        }
        _ if text.bytes().take(16).any(|byte| byte == b'[') => Some((COLOUR.end_in(text)?, None)),
        _ => None,
    }
}

fn escape_at(text: &str) -> Option<Escape> {
    fn code(text: &str, digits: usize, radix: u32) -> Option<(&str, char)> {
        let number = text.get(..digits).filter(|number| number.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
        Some((&text[digits..], char::from_u32(u32::from_str_radix(number, radix).ok()?)?))
    }
    let (rest, meant) = if let Some(rest) = after_backslashes(text) {
        match rest.bytes().next()? {
            b't' => (&rest[1..], '\t'),
            b'/' => (&rest[1..], '/'),
            b'u' => code(&rest[1..], 4, 16)?,
            b'x' => code(&rest[1..], 2, 16).filter(|(_, meant)| meant.is_ascii())?,
            _ => return None,
        }
    } else if let Some(rest) = text.strip_prefix('%') {
        let twice = rest.strip_prefix("25").and_then(|rest| code(rest, 2, 16));
        twice.or_else(|| code(rest, 2, 16)).filter(|(_, meant)| meant.is_ascii() && !meant.is_alphanumeric())?
    } else if let Some(rest) = text.strip_prefix("&#") {
        let (rest, meant) = rest.strip_prefix('x').map_or_else(|| code(rest, 2, 10), |rest| code(rest, 2, 16))?;
        (rest.strip_prefix(';')?, meant)
    } else {
        let rest = text.strip_prefix('&')?;
        ENTITIES.iter().find_map(|(name, meant)| Some((rest.strip_prefix(name)?, *meant)))?
    };
    Some((text.len() - rest.len(), Some(meant)))
}
