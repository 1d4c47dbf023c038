//! Turns a scalar's source into its text, and decides which type an unquoted word has.

use std::borrow::Cow;
use std::str::Chars;

use super::Shape;
use super::arena::{Form, Span};

/// Go takes these for line breaks, and so writes indentation after them.
const UNICODE_BREAKS: [char; 2] = ['\u{2028}', '\u{2029}'];

pub fn text(source: &str, span: Span) -> Cow<'_, str> {
    match span.form {
        Form::Folded | Form::SingleQuoted | Form::DoubleQuoted => Cow::Owned(unfold(source, span.form)),
        Form::Literal => Cow::Owned(literal(source, span.indent.into())),
        _ => Cow::Borrowed(source),
    }
}

/// YAML 1.2's types, but for what Go leaves unquoted because it is no number to Go: a short hash such as
/// `12e4567`, an overlong `0x…`. Digits after a leading zero are an identifier.
pub fn shape(word: &str) -> Shape {
    match word {
        _ if is_null(word) => Shape::Null,
        "true" | "True" | "TRUE" | "false" | "False" | "FALSE" => Shape::Bool,
        _ if !matches!(word.as_bytes()[0], b'0'..=b'9' | b'-' | b'+' | b'.') => Shape::String,
        _ if integer(word).is_some() => Shape::Int,
        _ if float(word).is_some() => Shape::Float,
        _ => Shape::String,
    }
}

pub fn is_null(word: &str) -> bool {
    matches!(word, "" | "~" | "null" | "Null" | "NULL")
}

/// Anything that fits `i64` or `u64`.
pub fn integer(word: &str) -> Option<i128> {
    let unsigned = without_sign(word);
    let (digits, radix) = match unsigned.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0o", digits)) => (digits, 8),
        _ if is_zero_padded(unsigned) => return None,
        _ => (unsigned, 10),
    };
    let size = i128::from(u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?);
    if word.starts_with('-') { Some(-size).filter(|&value| value >= i64::MIN.into()) } else { Some(size) }
}

pub fn float(word: &str) -> Option<f64> {
    match without_sign(word) {
        ".inf" | ".Inf" | ".INF" => Some(if word.starts_with('-') { f64::NEG_INFINITY } else { f64::INFINITY }),
        ".nan" | ".NaN" | ".NAN" => Some(f64::NAN),
        unsigned if is_zero_padded(unsigned) => None,
        _ => word.parse().ok().filter(|value: &f64| value.is_finite()),
    }
}

fn without_sign(word: &str) -> &str {
    word.strip_prefix(['-', '+']).unwrap_or(word)
}

fn is_zero_padded(digits: &str) -> bool {
    digits.len() > 1 && digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Joins folded lines and undoes the escapes of `form`.
fn unfold(source: &str, form: Form) -> String {
    let escape = match form {
        Form::SingleQuoted => b'\'',
        Form::DoubleQuoted => b'\\',
        _ => b'\n',
    };
    let mut text = String::with_capacity(source.len());
    let mut rest = source;
    while let Some(at) = memchr::memchr2(b'\n', escape, rest.as_bytes()) {
        let (before, after) = (&rest[..at], &rest[at + 1..]);
        match rest.as_bytes()[at] {
            b'\n' => {
                push_line(&mut text, before.trim_end_matches([' ', '\t']), form);
                rest = skip_break(after, " ", &mut text);
            }
            b'\'' => {
                push_line(&mut text, before, form);
                text.push('\'');
                rest = after.strip_prefix('\'').unwrap_or(after);
            }
            _ => {
                text.push_str(before);
                rest = unescape(after, &mut text);
            }
        }
    }
    push_line(&mut text, rest, form);
    text
}

fn push_line(text: &mut String, line: &str, form: Form) {
    if form != Form::SingleQuoted || line.is_ascii() {
        return text.push_str(line);
    }
    for (index, part) in line.split_inclusive(UNICODE_BREAKS).enumerate() {
        text.push_str(if index == 0 { part } else { part.trim_start_matches(' ') });
    }
}

/// Passes the blank lines and indentation after a line break. Each blank line is a newline; with none, it is `join`.
fn skip_break<'t>(after: &'t str, join: &str, text: &mut String) -> &'t str {
    let rest = after.trim_start_matches([' ', '\t', '\n']);
    match after[..after.len() - rest.len()].matches('\n').count() {
        0 => text.push_str(join),
        blank_lines => text.extend(std::iter::repeat_n('\n', blank_lines)),
    }
    rest
}

/// Reads the escape that follows a backslash, in YAML or JSON, and gives what is left.
fn unescape<'t>(after: &'t str, text: &mut String) -> &'t str {
    let mut chars = after.chars();
    let Some(letter) = chars.next() else { return after };
    let meant = match letter {
        '\n' => return skip_break(chars.as_str(), "", text),
        '0' => '\0',
        'a' => '\x07',
        'b' => '\x08',
        't' => '\t',
        'n' => '\n',
        'v' => '\x0b',
        'f' => '\x0c',
        'r' => '\r',
        'e' => '\x1b',
        'N' => '\u{85}',
        '_' => '\u{a0}',
        'L' => '\u{2028}',
        'P' => '\u{2029}',
        'x' => code_point(&mut chars, 2).unwrap_or(char::REPLACEMENT_CHARACTER),
        'u' => code_point(&mut chars, 4).unwrap_or(char::REPLACEMENT_CHARACTER),
        'U' => code_point(&mut chars, 8).unwrap_or(char::REPLACEMENT_CHARACTER),
        '"' | '\\' | '/' | ' ' => letter,
        _ => {
            text.push('\\');
            letter
        }
    };
    text.push(meant);
    chars.as_str()
}

/// Reads hexadecimal digits, and with them the second half of a JSON surrogate pair.
fn code_point(chars: &mut Chars<'_>, digits: usize) -> Option<char> {
    fn hex(text: &str, digits: usize) -> Option<(u32, &str)> {
        let (number, rest) = text.split_at_checked(digits)?;
        Some((u32::from_str_radix(number, 16).ok()?, rest))
    }
    let (code, rest) = hex(chars.as_str(), digits)?;
    *chars = rest.chars();
    if !(0xd800..0xdc00).contains(&code) {
        return char::from_u32(code);
    }
    let (low, rest) = hex(rest.strip_prefix("\\u")?, 4).filter(|(low, _)| (0xdc00..0xe000).contains(low))?;
    *chars = rest.chars();
    char::from_u32(0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00))
}

fn literal(source: &str, indent: usize) -> String {
    let (header, body) = source.split_once('\n').unwrap_or((source, ""));
    let mut text = String::with_capacity(body.len());
    let mut push = |line: &str| text.push_str(&line[line.bytes().take(indent).take_while(|&b| b == b' ').count()..]);
    if body.is_ascii() {
        body.split_inclusive('\n').for_each(&mut push);
    } else {
        body.split_inclusive(['\n', UNICODE_BREAKS[0], UNICODE_BREAKS[1]]).for_each(&mut push);
    }
    if header.starts_with('>') {
        text = fold(&text);
    }
    if !header.contains('+') {
        let content = text.trim_end_matches('\n').len();
        text.truncate(content + usize::from(content > 0 && !header.contains('-')));
    }
    text
}

/// Joins the lines of a `>` block. One that is indented further keeps the breaks on both of its sides.
fn fold(lines: &str) -> String {
    let (mut text, mut may_join) = (String::with_capacity(lines.len()), false);
    for line in lines.split_inclusive('\n') {
        if line != "\n" {
            let is_indented = line.starts_with(' ');
            if may_join && !is_indented {
                text.pop();
                text.extend((!text.ends_with('\n')).then_some(' '));
            }
            may_join = !is_indented;
        }
        text.push_str(line);
    }
    text
}
