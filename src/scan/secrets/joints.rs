//! Finds the value that belongs to a name, in whatever syntax joins the two.

use std::ops::Range;

use super::names::{Holds, is_about};
use super::pattern::Pattern;
use super::table::TABLE;
use super::values::{LONG, Look, bare, look, quoted, rest_of_line};

/// What closes the name, the sign, and the space after it.
static JOINT: Pattern = Pattern::new(
    r#"^(\\{0,8}["'`]?[\])]?)[ \t]*(=>|:=|==|->|;s:\d+:|[=:,>(|]|\xEF\xBC\x9A|(?:is|was|to|of):? |</\w+>\s*<(?:\w+>){1,2})?([ \t]*)"#,
);
/// What a language prints before a string: `["`, `[]string{"`, `Some("`, `(string) (len=8) "`, `string '`, `<<"`, `b'`.
static BEFORE_STRING: Pattern = Pattern::new(
    r#"^((?:[&*]?[\w.\[\]*]{0,40}(?:\([\w.=*\[\] ]{1,40}\) ?|[(\[{]\s*)){0,4}(?:string |<<|[bur]|\s*))\\{0,8}["'`]"#,
);
static NEXT_ITEM: Pattern = Pattern::new(r"^,?\s*[bur]?");
/// Go's lists of bytes or bare words, and XML's raw text.
static LIST: Pattern =
    Pattern::new(r"^(?:\[\](?:byte|uint8)\{([^{}]*)\}|<!\[CDATA\[([^\]]*)\]\]>|\[([^\[\]{}\n]+)\](?:$|[\s,\]}\x22]))");
static COOKIES: Pattern = Pattern::new(r#"^[\w.%-]+=[^\s;'\]]*(?:; ?[\w.%-]+=[^\s;'\]]*)*"#);

/// How sure it is that what follows a name is its value.
#[derive(Clone, Copy, PartialEq)]
enum Joint {
    /// `name=x`, `"name": "x"`, a line of YAML, an element of XML.
    Firm,
    /// `name: x` within a line, which is also how errors are chained.
    Colon,
    /// `name "x"`, which is also how errors name an object.
    Quote,
    /// `name x`, `name is x`, or neighbours in a list.
    Beside,
}

/// The secrets that follow the name at `name`.
pub(super) fn secrets_after(text: &str, name: Range<usize>, holds: Holds) -> Vec<Range<usize>> {
    let Some((joint, values)) = values_after(text, name) else { return Vec::new() };
    match (holds, &values[..]) {
        (Holds::Account, [_user, password]) if joint == Joint::Firm => {
            Vec::from_iter(secret_in(text, password.clone(), Holds::Password, joint))
        }
        _ => values.into_iter().filter_map(|value| secret_in(text, value, holds, joint)).collect(),
    }
}

/// The part of a value that is secret, where there is no doubt that it is the name's.
pub(super) fn secret_of(text: &str, value: Range<usize>, holds: Holds) -> Option<Range<usize>> {
    secret_in(text, value, holds, Joint::Firm)
}

fn secret_in(text: &str, range: Range<usize>, holds: Holds, joint: Joint) -> Option<Range<usize>> {
    if range.len() > LONG {
        return Some(range);
    }
    let link = &text[range.clone()];
    let length = if is_secret_in_chain(link) { link.trim_end_matches([':', ']', ')']).len() } else { link.len() };
    let range = range.start..range.start + length;
    let value = &text[range.clone()];
    let first_word = value.split(' ').next().unwrap_or_default().trim_end_matches('.');
    let goes_on = first_word.ends_with(':') || TABLE.message_openers.has_in_any_case(first_word);
    if (joint == Joint::Colon && goes_on) || (holds != Holds::Password && value.contains("://")) {
        return None;
    }
    let least = match (holds, joint) {
        (Holds::Cookie, _) if value.contains('=') => {
            let pairs = COOKIES.end_in(&text[range.start..]).map(|end| &text[range.start..][..end]);
            let length = pairs.map_or(0, |pairs| pairs.trim_end_matches(['"', '\\', ',', '}']).len());
            let is_quoted = text[..range.start].ends_with(['"', '\'']);
            return Some(range.start..if is_quoted { range.end } else { range.end.max(range.start + length) });
        }
        (Holds::Account, Joint::Firm | Joint::Colon | Joint::Quote)
            if first_word.matches(':').count() == 1 && !goes_on =>
        {
            return secret_of(text, range.start + value.find(':')? + 1..range.end, Holds::Password);
        }
        // As in `credentials: admin/hunter2`, but not `credentials: namespace/name`.
        (Holds::Account, _) | (Holds::Password | Holds::Token, Joint::Beside) if is_login(value) => {
            return Some(range.start + value.find(':').map_or(0, |colon| colon + 1)..range.end);
        }
        (Holds::Password, Joint::Firm | Joint::Colon | Joint::Quote) | (Holds::Token, Joint::Firm) => Look::Words,
        (Holds::Token, Joint::Colon) if value.len() >= 6 => Look::Name,
        (Holds::Password | Holds::Token, _) => Look::Odd,
        (Holds::Account | Holds::Reference | Holds::Cookie, Joint::Firm | Joint::Colon) => Look::Odd,
        _ => Look::Random,
    };
    let is_a_field = joint == Joint::Beside && value.trim_end_matches('=').contains(['=', ':', '/']);
    (look(value) >= least && !is_a_field).then_some(range)
}

/// Errors are chained with colons, after a secret as after `x509`, `oauth2` or a code in capitals.
fn is_secret_in_chain(value: &str) -> bool {
    let last = value.strip_suffix(':').and_then(|link| link.rsplit([':', '/']).next());
    last.is_some_and(|last| {
        last.contains(char::is_lowercase) && !TABLE.message_openers.has_in_any_case(last) && look(last) >= Look::Odd
    })
}

fn is_login(value: &str) -> bool {
    value.split_once([':', '/']).is_some_and(|(user, password)| {
        look(user) == Look::Words && !is_about(user) && !password.contains([':', '/']) && look(password) >= Look::Odd
    })
}

fn values_after(text: &str, name: Range<usize>) -> Option<(Joint, Vec<Range<usize>>)> {
    let found = JOINT.regex().captures(&text.as_bytes()[name.end..])?;
    let group = |number| found.get(number).map_or("", |group| &text[name.end..][group.range()]);
    let (closer, sign, space, start) = (group(1), group(2), group(3), name.end + found.get_match().end());
    let lead = &text[..name.start];
    let indent = lead.trim_end_matches([' ', '\t', '-']);
    let opens_line = (indent.is_empty() || indent.ends_with('\n')) && closer.is_empty();
    let is_sign = |signs: &[&str]| signs.contains(&sign);
    let assigns = is_sign(&["=", "=>", ":=", "==", "->", ":", "："]) || sign.starts_with(';');

    let (strings, end) = strings_at(text, start, assigns || text[start..].starts_with("<<"));
    if !strings.is_empty() {
        let opening = lead.trim_end_matches(['"', '\'', '\\']).trim_end_matches(['b', 'u']);
        let is_pair = sign == "," && opening.ends_with(['(', '{']) && text[end..].starts_with([')', '}', '>']);
        let joint = match sign {
            _ if assigns || is_pair || sign == "(" => Joint::Firm,
            "" | "is " | "was " | "to " => Joint::Quote,
            _ => Joint::Beside,
        };
        // The quote that closes the name opens no string.
        return (start > name.end).then_some((joint, strings));
    }
    let list = LIST.range_at(text, start).filter(|_| assigns || sign.ends_with('>'));
    let (joint, value) = match sign {
        _ if sign.ends_with('>') && !assigns => {
            let length = text[start..].bytes().take(LONG + 1).take_while(|byte| *byte != b'<').count();
            let is_element = text[start + length..].starts_with("</");
            (Joint::Firm, list.or(is_element.then_some(start..start + length))?)
        }
        ":" if opens_line && list.is_none() && (!space.is_empty() || text[start..].starts_with('\n')) => {
            (Joint::Firm, rest_of_line(text, start))
        }
        "=" if opens_line && !space.is_empty() && start > name.end + 2 => (Joint::Firm, rest_of_line(text, start)),
        // After `name=` and a space comes the next field.
        "=" if !space.is_empty() && text[name.end..].starts_with('=') => return None,
        // JSON would have quoted the value too, so this is an error about something of that name.
        ":" if !space.is_empty() && (lead.ends_with('/') || closer.ends_with('"')) => {
            (Joint::Beside, bare(text, start))
        }
        ":" if !space.is_empty() => (Joint::Colon, list.unwrap_or_else(|| bare(text, start))),
        _ if assigns => {
            (Joint::Firm, list.or_else(|| rest_of_entry(text, &name, start)).unwrap_or_else(|| bare(text, start)))
        }
        "" if start == name.end + closer.len() => return None,
        // How the kubelet used to print a container's environment.
        "" if lead.ends_with('{') && bare_entry(text, start).is_some() => (Joint::Firm, bare_entry(text, start)?),
        "," => return None,
        _ => (Joint::Beside, bare(text, start)),
    };
    Some((joint, vec![value]))
}

/// The string at `start`, or those of the list or call there, and where they end.
fn strings_at(text: &str, start: usize, may_be_wrapped: bool) -> (Vec<Range<usize>>, usize) {
    let wrapper = BEFORE_STRING.range_at(text, start).map_or("", |wrapper| &text[wrapper]);
    let wrapper = if may_be_wrapped || wrapper.len() == 1 { wrapper } else { "" };
    let is_list = wrapper.contains(['(', '[', '{']) || text[..start].ends_with('(');
    let (mut strings, mut next, mut end) = (Vec::new(), start + wrapper.len(), start);
    while let Some((string, after)) = quoted(text, next) {
        // In a map, or on the next line, it may be the next name.
        let may_be_name = !wrapper.is_empty() && !wrapper.ends_with(") ") && string.len() <= LONG;
        if may_be_name && text[after..].starts_with(':') {
            break;
        }
        strings.push(string);
        end = after;
        next = after + NEXT_ITEM.end_in(&text[after..]).unwrap_or(0);
        if !is_list || next == after || strings.len() == 16 {
            break;
        }
    }
    (strings, end)
}

/// In `"DB_PASSWORD=two words"`, the value ends with the string.
fn rest_of_entry(text: &str, name: &Range<usize>, start: usize) -> Option<Range<usize>> {
    let opening = text[..name.start].strip_suffix(['"', '\''])?.trim_end_matches('\\');
    let is_item = opening.trim_end().ends_with(['[', ',']) || opening.ends_with("-e ") || opening.ends_with("export ");
    let is_variable = !text[name.clone()].contains(char::is_lowercase) && text[name.end..].starts_with('=');
    let (entry, _) = (is_item && is_variable).then(|| quoted(text, opening.len()))??;
    Some(start..entry.end.max(start))
}

/// The value in `{NAME value nil}`.
fn bare_entry(text: &str, start: usize) -> Option<Range<usize>> {
    let length = text[start..].bytes().take(LONG).position(|byte| matches!(byte, b'}' | b'\n'))?;
    Some(start..start + text[start..start + length].strip_suffix(" nil")?.len())
}
