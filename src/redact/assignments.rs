//! Finds secrets by what they are called: `password=…`, JSON fields, environment entries and Secrets' data.

use std::ops::Range;

use super::secrets::{Haystack, Pattern, reads_as_words};

const CLUES: &[&str] = &["pass", "pw", "token", "secret", "key", "auth", "credential", "docker", "sig", "cookie"];

static KEY: Pattern = Pattern::new(
    CLUES,
    r#"(?i)([\w.-]*(?:pass|pw|token|secret|key|auth|credential|docker|sig|cookie)[\w.-]*)(\\*["']?[ \t]*(?:=>|[:=])[ \t]*|[ >])"#,
);
static NAME_THEN_VALUE: Pattern =
    Pattern::new(&["value"], r#"(?i)name[\\"']*: *[\\"']*([\w.-]+)[\\"']*,?(?:\s|\\+n)*[\\"']*value[\\"']*:[ \t]*"#);
static VALUE_THEN_NAME: Pattern =
    Pattern::new(&["- value:", "{\"value\""], r#"(?:- value|\{"value"): ?([^\n]+?)(?:\n +|, ?")name"?: ?"?([\w.-]+)"#);
/// How the kubelet used to print a container's environment.
static GO_ENTRY: Pattern = Pattern::new(&[" nil}"], r"\{([A-Z0-9_]+) ([^{}\n]+) nil\}");
static SECRET_KIND: Pattern = Pattern::new(&["secret"], r#"[Kk]ind[\\"]*: ?[\\"]*Secret\b"#);
static SECRET_DATA: Pattern = Pattern::new(&["data"], r#"\b(?:data|stringData)[\\"]*:(?: ?\{([^}]+)\}|\n)"#);

/// Words that begin the rest of an error message, as in "could not read password: no such file".
const MESSAGE_OPENERS: &str = "a an the no not is was must cannot can't could couldn't unable failed error invalid \
    incorrect wrong missing empty required expired unauthorized unexpected unknown permission access authentication \
    context open read get secret secrets key too value eof inappropriate";

/// What a name says of its value.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    /// Anything at all, even an ordinary word.
    Password,
    /// A generated string.
    Token,
    /// A secret, or only the name of the object or file that has it.
    SecretOrName,
}

/// Whether a setting of this name and value must be masked.
pub(super) fn is_secret(name: &str, value: &str) -> bool {
    classify(name).is_some_and(|holds| could_be(holds, value))
}

/// Whether a value that stands where a password belongs is one, and not a placeholder or a path.
pub(super) fn is_password(value: &str) -> bool {
    could_be(Holds::Password, value)
}

pub(super) fn find(haystack: &Haystack<'_>) -> Vec<Range<usize>> {
    let text = haystack.text;
    let groups = |found: regex::bytes::Captures<'_>| Some((found.get(1)?.range(), found.get(2)?.range()));
    let is_pair_secret = |name: Range<usize>, value: &Range<usize>| {
        text.get(name).zip(text.get(value.clone())).is_some_and(|(name, value)| is_secret(name, value))
    };
    let mut secrets: Vec<Range<usize>> = Vec::new();
    for (name, separator) in KEY.captures(haystack).filter_map(groups) {
        if secrets.last().is_none_or(|last| last.end <= separator.end) {
            secrets.extend(assigned_secret(text, name, separator));
        }
    }
    for found in NAME_THEN_VALUE.captures(haystack) {
        let Some((whole, name)) = found.get(0).zip(found.get(1)) else { continue };
        if classify(&text[name.range()]).is_some() {
            let value = value_at(text, whole.end(), text[whole.range()].contains('\n'));
            secrets.extend(is_pair_secret(name.range(), &value).then_some(value));
        }
    }
    for (value, name) in VALUE_THEN_NAME.captures(haystack).filter_map(groups) {
        secrets.extend(is_pair_secret(name, &value).then_some(value));
    }
    for (name, value) in GO_ENTRY.captures(haystack).filter_map(groups) {
        secrets.extend(is_pair_secret(name, &value).then_some(value));
    }
    if haystack.lower.contains("kind") && SECRET_KIND.ranges(haystack).next().is_some() {
        let body = |found: Range<usize>| match text.as_bytes()[found.end - 1] {
            b'\n' => indented_block(text, found.start),
            _ => found,
        };
        secrets.extend(SECRET_DATA.ranges(haystack).map(body));
    }
    secrets
}

fn classify(name: &str) -> Option<Holds> {
    let lower = name.to_ascii_lowercase();
    let letters: String = lower.chars().filter(char::is_ascii_alphabetic).collect();
    let stem =
        ["value", "data", "base", "hash", "b"].iter().find_map(|end| letters.strip_suffix(end)).unwrap_or(&letters);
    let ends_with = |endings: &str| endings.split(' ').any(|ending| stem.ends_with(ending));
    let last_word = lower.rsplit(['_', '-', '.']).next().unwrap_or_default();
    let is_variable = name.contains('_') && !name.contains(|c: char| c.is_ascii_lowercase());
    if ends_with("password passwd passphrase pwd bindpw rootpw storepass keypass")
        || last_word == "pass"
        || name.ends_with("Pass")
    {
        Some(Holds::Password)
    } else if ends_with("token apikey accesskey secretkey privatekey accountkey clientkey clientsecret appsecret")
        || ends_with(
            "encryptionkey signingkey licensekey masterkey routingkey servicekey authkey sharedkey activationkey",
        )
        || matches!(lower.as_str(), "sig" | "x-amz-signature" | "x-goog-signature" | "cookie" | "set-cookie")
        || (is_variable && ends_with("secret key"))
    {
        Some(Holds::Token)
    } else if ends_with("secret credential credentials dockerconfigjson dockercfg")
        || matches!(last_word, "auth" | "authorization")
    {
        Some(Holds::SecretOrName)
    } else {
        None
    }
}

/// The value after `name` and `separator`, if it is a secret and not the rest of a sentence.
fn assigned_secret(text: &str, name: Range<usize>, separator: Range<usize>) -> Option<Range<usize>> {
    let (key, sign) = (&text[name.clone()], &text[separator.clone()]);
    let holds = classify(key)?;
    let lead = &text[..name.start];
    let indent = lead.trim_end_matches([' ', '\t', '-']);
    let opens_line = (indent.is_empty() || indent.ends_with('\n')) && sign.starts_with(": ");
    let range = value_at(text, separator.end, opens_line);
    let value = &text[range.clone()];
    let is_quoted = text[..range.start].ends_with(['"', '\'']) && range.start > separator.end;
    let is_assigned = match sign {
        " " => holds == Holds::Password && is_quoted && !value.starts_with('-'),
        ">" => lead.ends_with('<') && text[range.end..].starts_with("</"),
        _ if sign.ends_with(": ") && !opens_line && !is_quoted => !continues_sentence(holds, value),
        _ => true,
    };
    // The scheme is no secret, and the rule for schemes finds what follows it.
    let has_scheme = key.to_ascii_lowercase().ends_with("authorization")
        && text[range.start..].split(' ').next().is_some_and(reads_as_words);
    (is_assigned && !has_scheme && could_be(holds, value)).then_some(range)
}

fn continues_sentence(holds: Holds, value: &str) -> bool {
    let word = value.trim_end_matches('.');
    value.ends_with(':')
        || match holds {
            Holds::Password => MESSAGE_OPENERS.split(' ').any(|opener| opener.eq_ignore_ascii_case(word)),
            _ => word.len() < 6 || reads_as_words(word) || word.starts_with('[') || word.contains("://"),
        }
}

fn could_be(holds: Holds, value: &str) -> bool {
    let is_name_byte = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-./_:".contains(&byte);
    let is_variable =
        |name: &str| name.starts_with(['(', '{']) || name.bytes().all(|b| b.is_ascii_uppercase() || b == b'_');
    let is_placeholder =
        matches!(value, "" | "true" | "false" | "null" | "nil" | "none" | "None" | "{" | "[" | "{}" | "[]" | "&")
            || ["[masked", "{\"", "{\\", "{.", "map["].iter().any(|opening| value.starts_with(opening))
            || (value.starts_with('<') && value.ends_with('>'))
            || value.strip_prefix('$').is_some_and(is_variable)
            || value.bytes().all(|byte| byte == b'*');
    let is_path =
        ["/etc/", "/var/", "/run/", "/tmp/", "/home/", "/opt/", "/usr/"].iter().any(|top| value.starts_with(top))
            || (value.starts_with('/') && value[1..].contains('/') && value.bytes().all(is_name_byte));
    let is_name = || {
        let first_word = value.split(' ').next().unwrap_or_default();
        reads_as_words(first_word)
            || (value.bytes().all(is_name_byte) && value.contains(['-', '/', '.']) && !is_uuid(value))
    };
    !is_placeholder && !is_path && (holds != Holds::SecretOrName || !is_name())
}

fn is_uuid(text: &str) -> bool {
    text.len() == 36 && text.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

/// The value that starts at `start`, without its quotes. In YAML, an unquoted one fills its line.
pub(super) fn value_at(text: &str, start: usize, is_yaml: bool) -> Range<usize> {
    let rest = &text[start..];
    let escapes = rest.bytes().take_while(|byte| *byte == b'\\').count();
    if let Some(quote) = rest[escapes..].chars().next().filter(|c| matches!(c, '"' | '\'')) {
        let body = &rest[escapes + 1..];
        // In JSON within JSON, the closing quote is the one that is escaped just as the opening one was.
        let closes = |at: &usize| (at - body[..*at].trim_end_matches('\\').len()) % (2 * escapes + 2) == escapes;
        let end = body.match_indices(quote).map(|(at, _)| at).find(closes).map(|at| at - escapes);
        let start = start + escapes + 1;
        return start..start + end.or_else(|| body.find('\n')).unwrap_or(body.len());
    }
    if is_yaml {
        let line = rest.lines().next().unwrap_or_default().trim_end();
        let is_block = matches!(line, "|" | "|-" | "|+" | ">" | ">-" | ">+");
        // A quoted field has lost its indentation, so only a line that still has it can be seen to be folded.
        let own_line = text[..start].rsplit('\n').next().unwrap_or_default();
        let may_be_folded = !line.is_empty() && own_line.starts_with(' ') && !own_line.trim_start().starts_with('-');
        return match indented_block(text, start) {
            below if is_block => below,
            below if may_be_folded && !below.is_empty() => start..below.end,
            _ => start..start + line.len(),
        };
    }
    if let Some(end) = rest.strip_prefix('<').and_then(|inner| inner.bytes().take(60).position(|byte| byte == b'>')) {
        return start..start + end + 2;
    }
    // `&`, `,` and `;` can be part of a password. They end it only where another field or a space follows.
    let starts_field = |after: &str| {
        let tail = after.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
        after.is_empty() || after.starts_with([' ', '\n', '"', '{', '}']) || tail.starts_with(['=', ':'])
    };
    let ends = |&(at, c): &(usize, char)| match c {
        '&' | ',' | ';' => starts_field(&rest[at + 1..]),
        '\\' => rest[at..].trim_start_matches('\\').starts_with(['"', 'n']),
        '<' => rest[at..].starts_with("</"),
        _ => c.is_whitespace() || matches!(c, '"' | '\'' | '`'),
    };
    let value = &rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)];
    start..start + value.trim_end_matches([')', '}']).len()
}

/// The lines below the one that holds `position` that are indented more than it.
fn indented_block(text: &str, position: usize) -> Range<usize> {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let line_start = text[..position].rfind('\n').map_or(0, |at| at + 1);
    let start = text[position..].find('\n').map_or(text.len(), |at| position + at + 1);
    let depth = indent(&text[line_start..]);
    let length: usize = text[start..].split_inclusive('\n').take_while(|line| indent(line) > depth).map(str::len).sum();
    start..start + length
}
