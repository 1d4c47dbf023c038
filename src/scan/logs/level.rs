//! Tells how severe a program said that a line is.

use super::message;

/// How far into a line of free text a level may stand.
const HEAD: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Debug,
    Info,
    Warning,
    Error,
    Fatal,
}

/// Where a line's message is to be found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Klog,
    /// JSON or logfmt.
    Fields,
    /// Free text, from this offset.
    Text(usize),
}

#[inline]
pub fn detect(text: &[u8]) -> Option<(Level, Format)> {
    let level = match text {
        [letter, b'0' | b'1', b'0'..=b'9', b'0'..=b'3', b'0'..=b'9', b' ', _, _, b':', ..] => match letter {
            b'I' => Level::Info,
            b'W' => Level::Warning,
            b'E' => Level::Error,
            b'F' => Level::Fatal,
            _ => return None,
        },
        [b'{', ..] => return Some((json_level(text)?, Format::Fields)),
        [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'[' | b'<' | 0x1b, ..] => return text_level(text),
        _ => return None,
    };
    Some((level, Format::Klog))
}

fn json_level(text: &[u8]) -> Option<Level> {
    let (mut has_error, mut has_caller) = (false, false);
    for (key, value) in message::fields(text) {
        match key {
            b"level" | b"severity" | b"lvl" | b"levelname" | b"log.level" => return named(value),
            // klog's JSON has no level: only lines that are not errors carry a verbosity.
            b"v" if has_caller => return Some(Level::Info),
            b"caller" => has_caller = true,
            b"err" => has_error = true,
            _ => {}
        }
    }
    (has_error && has_caller).then_some(Level::Error)
}

/// Walks the words of a line's header, and stops where prose begins.
fn text_level(text: &[u8]) -> Option<(Level, Format)> {
    let head = &text[..text.len().min(HEAD)];
    let (mut at, mut words) = (0, 0);
    while at < head.len() && words < 6 {
        if head[at] == 0x1b {
            at += message::colour_length(&head[at..]);
            continue;
        }
        if !head[at].is_ascii_alphabetic() {
            at += 1;
            continue;
        }
        let start = at;
        at += head[at..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let (before, word, after) = (head[..start].last(), &head[start..at], text.get(at));
        if after == Some(&b'=') {
            let is_level = |key: &[u8]| matches!(key, b"level" | b"lvl" | b"severity");
            let (_, value) = message::fields(&text[start..]).take(4).find(|(key, _)| is_level(key))?;
            return Some((named(value)?, Format::Fields));
        }
        if word.len() == 1 && before.is_some_and(u8::is_ascii_digit) {
            continue;
        }
        if let Some(level) = named(word) {
            let stands_alone = matches!(after, None | Some(b' ' | b'\t' | b':' | b']' | b'|' | b'>' | b'[' | 0x1b));
            let fenced = matches!((before, after), (Some(b'[' | b'<'), Some(b']' | b'>')) | (Some(b'\t'), Some(b'\t')));
            if fenced || (stands_alone && word.iter().all(u8::is_ascii_uppercase)) {
                return Some((level, Format::Text((at + 1).min(text.len()))));
            }
            if words == 0 && (after == Some(&b':') || (stands_alone && level >= Level::Error)) {
                // Ansible calls every failed task fatal, and carries on.
                let is_task = text[at..].starts_with(b": [");
                return Some((if is_task { level.min(Level::Error) } else { level }, Format::Text(start)));
            }
        }
        if words == 0 && word == b"Failed" && after == Some(&b' ') {
            return Some((Level::Error, Format::Text(start)));
        }
        if after == Some(&b' ') && word[0].is_ascii_lowercase() && matches!(before, None | Some(b' ')) {
            return None;
        }
        words += 1;
    }
    None
}

fn named(word: &[u8]) -> Option<Level> {
    let mut lower = [0; 9];
    let lower = lower.get_mut(..word.len())?;
    lower.iter_mut().zip(word).for_each(|(lower, byte)| *lower = byte | 0x20);
    match &*lower {
        b"debug" | b"dbg" | b"trace" | b"verbose" => Some(Level::Debug),
        b"info" | b"notice" => Some(Level::Info),
        b"warn" | b"warning" => Some(Level::Warning),
        b"error" | b"err" | b"eror" | b"erro" | b"severe" | b"alert" | b"dpanic" => Some(Level::Error),
        b"fatal" | b"fata" | b"panic" | b"crit" | b"critical" | b"emer" | b"emerg" => Some(Level::Fatal),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::Level::*;
    use super::*;

    #[test]
    fn each_format_gives_its_level_and_prose_gives_none() {
        for (text, expected) in [
            ("W0803 09:25:57.754076       1 file.go:250] error", Some(Warning)),
            ("F0803 09:25:57.754076       1 file.go:250] text", Some(Fatal)),
            (r#"{"ts":1.5,"caller":"f.go:1","msg":"x","err":"y"}"#, Some(Error)),
            (r#"{"ts":1.5,"caller":"f.go:1","msg":"x","v":0,"err":"y"}"#, Some(Info)),
            (r#"{"in":{"level":"error"},"msg":"\"level\":\"error\"","level":"warn"}"#, Some(Warning)),
            (r#"{"kind":"Event","level":"Metadata"}"#, None),
            ("2021-08-03T09:22:14.676Z\tERROR\tsetup\tx", Some(Error)),
            ("2021-08-03T09:22:14.676Z\terror\tsetup\tx", Some(Error)),
            (r#"time="2021-08-03 09:20:25Z" level=fatal msg="x""#, Some(Fatal)),
            (r#"ts=2021-08-03T09:20:25Z caller=a.go:1 level=info msg="level=error""#, Some(Info)),
            ("2021/08/03 09:19:34 [error] x", Some(Error)),
            ("[ERROR] plugin/errors: x", Some(Error)),
            ("2021-08-03T09:22:14.676Z|00003|jsonrpc|ERR|x", Some(Error)),
            ("<warn>  [1627982437.4] device", Some(Warning)),
            ("[Sat Aug  9 23:00:39 UTC 2025] ERROR: x", Some(Error)),
            ("\x1b[0;31mfatal: [localhost]: FAILED! => {}", Some(Error)),
            ("Error: unknown command", Some(Error)),
            ("setting the level to ERROR", None),
            ("ERROR_COUNT=0", None),
            ("error-pages is ready", None),
            ("  error: in a dumped object", None),
        ] {
            assert_eq!(detect(text.as_bytes()).map(|(level, _)| level), expected, "{text}");
        }
    }
}
