//! Peels the carrier's prefix (kubelet, CRI, journal or `oc adm node-logs`) off one line.

use std::borrow::Cow;

use memchr::memchr;

use super::clock::{self, Clock};
use super::level::{self, Level};
use super::message;
use crate::time::Timestamp;

/// One line of a log, taken apart.
#[derive(Clone, Debug, PartialEq)]
pub struct ParsedLine<'a> {
    /// A klog or journal time has no year yet: show and compare only what `time_at` returns.
    pub time: Option<Timestamp>,
    pub host: Option<Cow<'a, str>>,
    pub level: Option<Level>,
    /// Without the carrier's prefix.
    pub text: Cow<'a, str>,
}

impl ParsedLine<'_> {
    /// The line's time, with a missing year taken from the gather time.
    pub fn time_at(&self, gathered_at: Option<Timestamp>) -> Option<Timestamp> {
        clock::settle(self.time?, gathered_at)
    }
}

/// Takes a line apart, with or without its line ending.
pub fn parse_line(raw: &[u8]) -> ParsedLine<'_> {
    parsed(peel(raw.strip_suffix(b"\n").unwrap_or(raw), &mut Clock::default()))
}

/// The same for a line that starts with the name of its node.
pub fn parse_line_with_node(raw: &[u8]) -> ParsedLine<'_> {
    parsed(peel_with_node(raw.strip_suffix(b"\n").unwrap_or(raw), &mut Clock::default()))
}

fn parsed(line: Peeled<'_>) -> ParsedLine<'_> {
    ParsedLine {
        time: line.time,
        host: line.host.map(String::from_utf8_lossy),
        level: level::detect(line.text).map(|(level, _)| level),
        text: String::from_utf8_lossy(line.text),
    }
}

pub struct Peeled<'a> {
    pub time: Option<Timestamp>,
    pub host: Option<&'a [u8]>,
    pub cri: Option<Cri>,
    pub text: &'a [u8],
}

#[derive(Clone, Copy)]
pub struct Cri {
    pub stderr: bool,
    /// The rest of the line follows, on the same stream.
    pub partial: bool,
}

#[inline]
pub fn peel<'a>(raw: &'a [u8], clock: &mut Clock) -> Peeled<'a> {
    let raw = raw.strip_suffix(b"\r").unwrap_or(raw);
    match clock.dated(raw) {
        Some((time, rest @ ([] | [b' ', ..]))) if raw[10] == b'T' => {
            let text = rest.get(1..).unwrap_or_default();
            let (cri, text) = cri_tag(text).map_or((None, text), |(cri, text)| (Some(cri), text));
            Peeled { time: Some(time), host: None, cri, text }
        }
        Some((time, _)) => Peeled { time: Some(time), host: None, cri: None, text: raw },
        None => journal(raw, clock).unwrap_or_else(|| Peeled {
            time: own_time(raw, clock),
            host: None,
            cri: None,
            text: raw,
        }),
    }
}

/// Peels a node's name off first, if the line starts with what can be one.
pub fn peel_with_node<'a>(raw: &'a [u8], clock: &mut Clock) -> Peeled<'a> {
    let (node, rest) = first_word(raw.strip_suffix(b"\r").unwrap_or(raw));
    let is_name = (1..=253).contains(&node.len())
        && node.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.'))
        && clock.dated(raw).is_none();
    if is_name { Peeled { host: Some(node), ..peel(rest, clock) } } else { peel(raw, clock) }
}

#[inline]
fn cri_tag(text: &[u8]) -> Option<(Cri, &[u8])> {
    let (stream, rest) = text.split_first_chunk::<7>()?;
    let stderr = stream == b"stderr ";
    match rest {
        _ if !stderr && stream != b"stdout " => None,
        [tag @ (b'F' | b'P')] | [tag @ (b'F' | b'P'), b' ', ..] => {
            Some((Cri { stderr, partial: *tag == b'P' }, rest.get(2..).unwrap_or_default()))
        }
        _ => None,
    }
}

fn journal<'a>(raw: &'a [u8], clock: &mut Clock) -> Option<Peeled<'a>> {
    let (time, rest) = clock.journal(raw)?;
    let (host, rest) = first_word(rest.strip_prefix(b" ")?);
    let (tag, text) = first_word(rest);
    Some(if tag.ends_with(b":") && host.len() <= 255 {
        Peeled { time: Some(time), host: Some(host), cri: None, text }
    } else {
        Peeled { time: Some(time), host: None, cri: None, text: raw }
    })
}

fn first_word(text: &[u8]) -> (&[u8], &[u8]) {
    memchr(b' ', text).map_or((text, &[]), |at| (&text[..at], &text[at + 1..]))
}

/// The time that the program wrote, for lines that no carrier has stamped.
fn own_time(text: &[u8], clock: &mut Clock) -> Option<Timestamp> {
    let value = match text.first()? {
        b'I' | b'W' | b'E' | b'F' => return clock.klog(text),
        b'1' => text,
        b'[' => &text[1..],
        b'{' | b't' | b'l' => {
            let is_time = |key: &[u8]| matches!(key, b"ts" | b"t" | b"time" | b"timestamp" | b"@timestamp");
            message::fields(text).take(8).find(|(key, _)| is_time(key))?.1
        }
        _ => return None,
    };
    // A bare number of ten digits is more often an identifier than a time.
    let is_epoch = value.len() < text.len() - 1 || value.iter().take(11).any(|byte| *byte == b'.');
    clock.dated(value).map(|(time, _)| time).or_else(|| clock::epoch(value).filter(|_| is_epoch))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn carriers_are_peeled() {
        for (raw, host, text) in [
            ("2021-08-03T09:20:37.883546645Z hello there\r\n", None, "hello there"),
            ("2021-08-03T11:20:37.88+02:00 stderr F  hello", None, " hello"),
            ("2021-08-03T09:20:37Z stdout F", None, ""),
            ("Aug 03 09:20:37.082298 node-a kubenswrapper[13]: hello", Some("node-a"), "hello"),
            ("Aug  3 09:20:37 node-a kernel: hello", Some("node-a"), "hello"),
        ] {
            let line = parse_line(raw.as_bytes());
            let time = line.time_at(Timestamp::parse("2021-09-01T00:00:00Z")).unwrap().to_string();
            assert_eq!((&*time, line.host.as_deref(), &*line.text), ("2021-08-03T09:20:37Z", host, text), "{raw}");
        }
    }

    #[test]
    fn a_node_s_name_is_peeled_only_where_there_is_one() {
        for (raw, host, text) in [
            ("win-1.example.com time=x\r\n", Some("win-1.example.com"), "time=x"),
            ("win-1", Some("win-1"), ""),
            ("E0803 09:20:37.754076 1 f.go:2] x", None, "E0803 09:20:37.754076 1 f.go:2] x"),
            ("2021-08-03 09:20:37 x", None, "2021-08-03 09:20:37 x"),
        ] {
            let line = parse_line_with_node(raw.as_bytes());
            assert_eq!((line.host.as_deref(), &*line.text), (host, text));
        }
    }

    #[test]
    fn a_program_s_own_time_serves_when_no_carrier_gives_one() {
        for raw in [
            "E0803 09:20:37.754076       1 file.go:250] text",
            r#"{"ts":1627982437430.07,"caller":"f.go:1","msg":"x","v":0}"#,
            r#"{"level":"info","ts":1627982437.43,"msg":"y"}"#,
            r#"time="2021-08-03 09:20:37.5Z" level=info msg="x""#,
            "2021/08/03 09:20:37 x",
            "2021-08-03T09:20:37.676Z\tINFO\tx",
            "1.6279824375e+09\tINFO\tx",
        ] {
            let line = parse_line(raw.as_bytes());
            let time = line.time_at(Timestamp::parse("2022-01-01T00:00:00Z")).unwrap().to_string();
            assert_eq!((&*time, &*line.text), ("2021-08-03T09:20:37Z", raw));
        }
        for raw in ["", "1", "1627982437 bytes", "2021-13-03T09:20:37Z x", "0001-01-01T00:00:00Z x"] {
            assert_eq!(parse_line(raw.as_bytes()).time, None, "{raw}");
        }
    }
}
