//! Finds what a structured line says, among its header and its other fields.

use memchr::{memchr, memchr2, memmem};

use super::level::Format;

/// A line's message and the error that it reports. Either may be empty, and both may hold backslash escapes.
pub fn message_and_error(text: &[u8], format: Format) -> [&[u8]; 2] {
    match format {
        Format::Klog => {
            let body = memchr(b']', text).map_or(text, |at| text[at + 1..].trim_ascii_start());
            let [b'"', quoted @ ..] = body else { return [body, b""] };
            let (message, rest) = split_quoted(quoted);
            // A sentence that merely opens with a quoted name is not klog's structured form.
            let next_word = rest.trim_ascii_start().split(|byte| *byte == b' ').next().unwrap_or_default();
            match message {
                _ if !rest.is_empty() && !next_word.contains(&b'=') => [body, b""],
                // Newer releases wrap in these words what older ones print bare.
                b"Unhandled Error" => [b"", error_field(rest)],
                _ => [message, error_field(rest)],
            }
        }
        Format::Fields => {
            let message = fields(text).find(|(key, _)| matches!(*key, b"msg" | b"message"));
            match [message.map_or(&b""[..], |(_, value)| value), error_field(text)] {
                [b"", b""] => [text, b""],
                parts => parts,
            }
        }
        Format::Text(start) => {
            let body = &text[start..];
            // zap's console form: logger, caller, message and a JSON object, with tabs between.
            let mut columns = body.rsplit(|byte| *byte == b'\t');
            match (columns.next(), columns.next()) {
                (Some(last @ [b'{', ..]), Some(message)) => [message, error_field(last)],
                (Some(last), Some(_)) if text[..start].ends_with(b"\t") => [last, b""],
                _ => without_tabs(body).unwrap_or([body, b""]),
            }
        }
    }
}

/// zap's console form once a ticket has turned its tabs into spaces.
fn without_tabs(body: &[u8]) -> Option<[&[u8]; 2]> {
    let (message, object) = body.split_at(body.ends_with(b"}").then(|| memmem::find(body, b" {\""))??);
    let (message, object) = (message.trim_ascii_end(), &object[1..]);
    // After a colon, the object is what the message quotes.
    let is_zaps = !message.ends_with(b":") && nested_length(object) == object.len();
    let error = fields(object).find(|(key, value)| *key == b"error" && !value.starts_with(b"{"))?.1;
    is_zaps.then_some([message, error])
}

fn error_field(text: &[u8]) -> &[u8] {
    fields(text).find(|(key, _)| matches!(*key, b"err" | b"error" | b"panic")).map_or(b"", |(_, value)| value)
}

/// The top-level keys and values of a JSON object or of `key=value` text, without their quotes. Forgives damage.
pub fn fields(text: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let json = text.starts_with(b"{");
    let mut rest = text;
    std::iter::from_fn(move || {
        let (key, after) = if json {
            let (key, after) = split_quoted(&rest[memchr(b'"', rest)? + 1..]);
            (key, after.strip_prefix(b":")?.trim_ascii_start())
        } else {
            let at = memchr(b'=', rest)?;
            (rest[..at].rsplit(|byte| *byte == b' ').next()?, &rest[at + 1..])
        };
        let value;
        (value, rest) = match after {
            [b'"', quoted @ ..] => split_quoted(quoted),
            [b'{' | b'[', ..] => after.split_at(nested_length(after)),
            _ if json => after.split_at(memchr2(b',', b'}', after).unwrap_or(after.len())),
            _ => after.split_at(memchr(b' ', after).unwrap_or(after.len())),
        };
        Some((key, value))
    })
}

/// Given what follows an opening double quote: the quoted text, and what follows the closing quote.
pub fn split_quoted(text: &[u8]) -> (&[u8], &[u8]) {
    let mut from = 0;
    while let Some(at) = text.get(from..).and_then(|rest| memchr2(b'"', b'\\', rest)).map(|at| from + at) {
        if text[at] == b'"' {
            return (&text[..at], &text[at + 1..]);
        }
        from = at + 2;
    }
    (text, b"")
}

/// The length of the bracketed value that `text` opens with, or all of it when the bracket never closes.
pub fn nested_length(text: &[u8]) -> usize {
    let (mut depth, mut rest) = (0, text);
    while let [byte, after @ ..] = rest {
        rest = after;
        match byte {
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth <= 1 => break,
            b'}' | b']' => depth -= 1,
            b'"' => rest = split_quoted(rest).1,
            _ => {}
        }
    }
    text.len() - rest.len()
}

/// The length of the terminal colour code that `text` opens with.
pub fn colour_length(text: &[u8]) -> usize {
    text.iter().take(16).position(u8::is_ascii_alphabetic).map_or(1, |at| at + 1)
}

/// Appends `text` with one level of backslash escapes undone, and spaces for line breaks.
pub fn unescape_into(mut text: &[u8], out: &mut Vec<u8>) {
    while let Some(at) = memchr(b'\\', text) {
        out.extend_from_slice(&text[..at]);
        let (byte, rest) = match &text[at + 1..] {
            [b'n' | b't' | b'r', rest @ ..] => (b' ', rest),
            [b'u', b'0', b'0', b'3', b'c', rest @ ..] => (b'<', rest),
            [b'u', b'0', b'0', b'3', b'e', rest @ ..] => (b'>', rest),
            [b'u', b'0', b'0', b'2', b'6', rest @ ..] => (b'&', rest),
            [byte @ (b'"' | b'\\'), rest @ ..] => (*byte, rest),
            rest => (b'\\', rest),
        };
        out.push(byte);
        text = rest;
    }
    out.extend_from_slice(text);
}
