//! Masks the parts of an error line that vary, so that one fault reads the same in every cluster.
//!
//! Each line is masked on its own, so a template never depends on the lines around it. The rule is to keep only what
//! looks like a word of the program's own sentence.

use foldhash::HashMap;
use memchr::memchr;

use super::level::Format;
use super::message::{colour_length, message_and_error, nested_length, split_quoted, unescape_into};

const HOLE: &str = "<*>";
const MAX_TEMPLATE: usize = 320;
const MAX_INPUT: usize = 4096;
const MAX_KNOWN: usize = 256;
const MAX_SEARCH_WORDS: usize = 24;

/// A template's fixed words, for a search engine.
pub fn search_string(template: &str) -> String {
    let fixed = template.replace(HOLE, " ");
    let words = fixed
        .split(|c: char| c.is_whitespace() || "\"`=,;()[]{}<>".contains(c))
        .map(|word| word.trim_matches(|c: char| !c.is_ascii_alphanumeric()))
        .filter(|word| !word.is_empty());
    words.take(MAX_SEARCH_WORDS).collect::<Vec<_>>().join(" ")
}

/// The template of any one line or message.
pub fn template_of(text: &str) -> String {
    let format = super::level::detect(text.as_bytes()).map_or(Format::Text(0), |(_, format)| format);
    String::from_utf8_lossy(Masker::default().template(text.as_bytes(), format)).into_owned()
}

/// Makes templates, reusing its buffers.
#[derive(Default)]
pub struct Masker {
    message: Vec<u8>,
    template: Vec<u8>,
    /// The templates of recent messages, by their parts. A program in trouble keeps repeating a few.
    known: HashMap<Vec<u8>, Vec<u8>>,
    parts: Vec<u8>,
}

impl Masker {
    /// The template of one line, in ASCII.
    pub fn template(&mut self, text: &[u8], format: Format) -> &[u8] {
        self.template.clear();
        let parts = message_and_error(text, format).map(|part| &part[..part.len().min(MAX_INPUT)]);
        self.parts.clear();
        [&parts[0].len().to_le_bytes(), parts[0], parts[1]].iter().for_each(|it| self.parts.extend_from_slice(it));
        if let Some(known) = self.known.get(&self.parts) {
            self.template.extend_from_slice(known);
            return self.template.trim_ascii_end();
        }
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            if !self.template.is_empty() {
                self.template.extend_from_slice(if self.template.ends_with(b":") { b" " } else { b": " });
            }
            self.message.clear();
            unescape_into(part, &mut self.message);
            mask(&self.message, &mut self.template);
        }
        if self.known.len() >= MAX_KNOWN {
            self.known.clear();
        }
        self.known.insert(self.parts.clone(), self.template.clone());
        self.template.trim_ascii_end()
    }
}

fn mask(mut rest: &[u8], out: &mut Vec<u8>) {
    let (mut name_follows, mut after_verb) = (false, false);
    while let [first, after @ ..] = rest
        && out.len() < MAX_TEMPLATE
    {
        let is_value = out.ends_with(b"=");
        rest = match first {
            0x1b => &rest[colour_length(rest)..],
            b':' if out.is_empty() => after,
            0..=b' ' | 0x7f => {
                if !matches!(out.last(), None | Some(b' ')) {
                    out.push(b' ');
                }
                after
            }
            b'"' | b'\'' | b'`' | b'{' | b'[' if *first != b'[' || is_value || is_list(after) => {
                push_hole(out);
                name_follows = false;
                match first {
                    b'"' => split_quoted(after).1,
                    b'{' | b'[' => &rest[nested_length(rest)..],
                    _ => memchr(*first, after).map_or(b"", |at| &after[at + 1..]),
                }
            }
            _ if CLASSES[usize::from(*first)] == SEPARATOR => {
                out.push(*first);
                name_follows &= matches!(first, b'(' | b'[' | b'<');
                after
            }
            _ => {
                let (token, classes) = token(rest);
                let word = &token[..token.iter().rposition(|byte| !b":.!?".contains(byte)).map_or(0, |at| at + 1)];
                let is_name = is_value || (name_follows && !follows_noun(word)) || is_calendar_word(word);
                if word.is_empty() || (!is_name && word.len() <= 48 && (classes == LETTER || is_fixed(word))) {
                    out.extend_from_slice(word);
                } else {
                    push_hole(out);
                }
                out.extend(token[word.len()..].iter().take(3));
                name_follows = !is_value && !token.ends_with(b".") && (introduces_name(word) || after_verb);
                // The API server's errors end in "(get pods name)".
                after_verb = matches!(word, b"get" | b"put" | b"post" | b"patch" | b"delete")
                    && out[..out.len().saturating_sub(token.len())].ends_with(b"(");
                &rest[token.len()..]
            }
        };
    }
}

const SEPARATOR: u8 = 0;
const LETTER: u8 = 1;
const OTHER: u8 = 2;
const CLASSES: [u8; 256] = {
    let mut classes = [OTHER; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte] = match byte as u8 {
            b'a'..=b'z' | b'A'..=b'Z' => LETTER,
            0..=b' ' | 0x7f | b'"' | b'`' | b',' | b';' | b'=' | b'|' => SEPARATOR,
            b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' => SEPARATOR,
            _ => OTHER,
        };
        byte += 1;
    }
    classes
};

/// The leading token and the classes of its bytes. An address or a URL runs on over the separators that it may hold.
fn token(text: &[u8]) -> (&[u8], u8) {
    let (mut length, mut classes) = (0, 0);
    for byte in text {
        let class = CLASSES[usize::from(*byte)];
        if class == SEPARATOR {
            break;
        }
        classes |= class;
        length += 1;
    }
    if matches!(text.get(length), Some(b'=' | b'[' | b'>')) && classes != LETTER && text[..length].contains(&b'/') {
        length += text[length..].iter().take_while(|byte| !b" \",)".contains(byte)).count();
    }
    (&text[..length], classes)
}

/// Whether a square bracket opens names or an address, and not a sentence such as the first of several errors.
fn is_list(inside: &[u8]) -> bool {
    let inside = &inside[..memchr(b']', inside).unwrap_or(inside.len())];
    !inside.windows(2).any(|pair| pair == b": ") && inside.iter().filter(|byte| **byte == b' ').count() < 8
}

/// Adds a hole, unless only punctuation parts it from the last: lists and times differ in length.
fn push_hole(out: &mut Vec<u8>) {
    let kept = out.iter().rposition(|byte| !b" ,:".contains(byte)).map_or(0, |at| at + 1);
    if out[..kept].ends_with(HOLE.as_bytes()) {
        out.truncate(kept);
    } else {
        out.extend_from_slice(HOLE.as_bytes());
    }
}

/// Whether a word that may hold more than letters is still the program's own.
fn is_fixed(word: &[u8]) -> bool {
    let letters = |part: &[u8]| part.iter().all(u8::is_ascii_alphabetic);
    match word {
        b"x509" | b"i/o" | b"I/O" | b"http2" | b"k8s" | b"IPv4" | b"IPv6" | b"and/or" | b"read-only" => true,
        b"Client.Timeout" | b"Input/output" | b"input/output" | b"-" | b"*" => true,
        [stem @ .., b'\'', b't' | b's'] | [b'n', b'o', b'n', b'-', stem @ ..] | [b'r', b'e', b'-', stem @ ..] => {
            letters(stem)
        }
        // A Go type, such as *v1.Pod, or an exception, such as java.io.IOException.
        _ if word.starts_with(b"*") || word.ends_with(b"Exception") || word.ends_with(b"Error") => {
            let mut parts = word.rsplitn(2, |byte| *byte == b'.');
            let is_type =
                parts.next().is_some_and(|name| letters(name) && name.first().is_some_and(u8::is_ascii_uppercase));
            is_type
                && (word[0] == b'*' || word.starts_with(b"java") || letters(word))
                && word[1..].iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'.')
        }
        _ => letters(word),
    }
}

#[rustfmt::skip]
fn is_calendar_word(word: &[u8]) -> bool {
    matches!(
        word,
        b"Jan" | b"Feb" | b"Mar" | b"Apr" | b"May" | b"Jun" | b"Jul" | b"Aug" | b"Sep" | b"Oct" | b"Nov" | b"Dec"
            | b"Mon" | b"Tue" | b"Wed" | b"Thu" | b"Fri" | b"Sat" | b"Sun" | b"UTC" | b"GMT"
    )
}

/// Whether the next word is likely to be something's name, even when it is all letters.
#[rustfmt::skip]
fn introduces_name(word: &[u8]) -> bool {
    // Of a kind such as MachineConfigPool, the last word decides.
    let word = &word[word.windows(2).rposition(|pair| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase()).unwrap_or(0)..];
    let mut lower = [0; 14];
    let Some(lower) = lower.get_mut(..word.len()) else { return false };
    lower.iter_mut().zip(word).for_each(|(lower, byte)| *lower = byte | 0x20);
    let is_part = word.first().is_some_and(u8::is_ascii_uppercase);
    (is_part && matches!(&*lower, b"map" | b"set" | b"config" | b"class")) || matches!(
        &*lower,
        b"namespace" | b"ns" | b"project" | b"pod" | b"node" | b"host" | b"hostname" | b"user" | b"username" | b"name"
            | b"named" | b"secret" | b"configmap" | b"service" | b"serviceaccount" | b"deployment" | b"statefulset"
            | b"daemonset" | b"job" | b"route" | b"cluster" | b"container" | b"volume" | b"pvc" | b"claim" | b"machine"
            | b"bucket" | b"database" | b"lookup" | b"tenant" | b"account" | b"image" | b"vm" | b"pool" | b"policy"
            | b"subscription" | b"package" | b"domain" | b"password" | b"token" | b"role"
    )
}

/// Words that commonly carry a sentence on after such a noun.
#[rustfmt::skip]
fn follows_noun(word: &[u8]) -> bool {
    matches!(
        word,
        b"a" | b"an" | b"the" | b"is" | b"was" | b"are" | b"has" | b"have" | b"does" | b"did" | b"not" | b"no" | b"for"
            | b"from" | b"to" | b"in" | b"on" | b"of" | b"at" | b"by" | b"as" | b"with" | b"and" | b"or" | b"but"
            | b"because" | b"due" | b"when" | b"while" | b"after" | b"that" | b"will" | b"must" | b"may" | b"can"
            | b"cannot" | b"could" | b"should" | b"can't" | b"doesn't" | b"already" | b"failed" | b"Failed" | b"error"
            | b"Error" | b"err" | b"unable" | b"status" | b"sandbox" | b"network" | b"info" | b"name" | b"namespace"
            | b"pod" | b"node" | b"container" | b"account" | b"lease" | b"list" | b"cache" | b"config" | b"version"
            | b"operator" | b"controller" | b"runtime" | b"stats" | b"state" | b"spec" | b"pull" | b"mount" | b"sync"
            | b"authentication" | b"Unavailable" | b"unavailable" | b"Get" | b"Post" | b"Put" | b"Patch" | b"Delete"
            | b"rpc" | b"context" | b"dial" | b"timed" | b"connection" | b"invalid" | b"found" | b"exists" | b"ID"
            | b"reconciliation" | b"scope" | b"Operation" | b"resource" | b"request" | b"update" | b"binding" | b"key"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logs::level::detect;

    fn template(line: &str) -> String {
        let (_, format) = detect(line.as_bytes()).unwrap();
        String::from_utf8(Masker::default().template(line.as_bytes(), format).to_vec()).unwrap()
    }

    #[test]
    fn one_error_reads_the_same_in_every_format() {
        for line in [
            r#"E0803 09:25:57.7 1 a.go:25] sync failed: Get "https://a.example/x": dial tcp 10.0.0.1:443: i/o timeout"#,
            r#"E0803 09:25:57.7 1 a.go:31] "sync failed" err="Get \"b\": dial tcp [::1]:443: i/o timeout" pod="a/b""#,
            r#"E0803 09:25:57.7 1 a.go:9] "Unhandled Error" err="sync failed: Get \"b\": dial tcp c:1: i/o timeout""#,
            r#"{"level":"error","msg":"sync failed","o":{"a":1},"error":"Get \"b\": dial tcp c:1: i/o timeout"}"#,
            r#"level=error msg="sync failed" id=QVAmc err="Get \"b\": dial tcp c.example:1: i/o timeout""#,
            "1.6e+09\tERROR\tsetup\tsync failed\t{\"error\": \"Get \\\"b\\\": dial tcp c:1: i/o timeout\"}",
        ] {
            assert_eq!(template(line), "sync failed: Get <*>: dial tcp <*>: i/o timeout", "{line}");
        }
    }

    #[test]
    fn a_template_does_not_depend_on_the_lines_before_it() {
        let split = [r#"{"level":"error","msg":"no way","error":"out"}"#, r#"{"level":"error","msg":"no wayout"}"#];
        let many = (0..2 * MAX_KNOWN).map(|n| format!("[ERROR] try {n} of {}", ["this", "that"][n % 2]));
        let (lines, mut masker) = (Vec::from_iter(split.map(String::from).into_iter().chain(many)), Masker::default());
        for line in lines.iter().flat_map(|line| [line, line]) {
            let (_, format) = detect(line.as_bytes()).unwrap();
            assert_eq!(masker.template(line.as_bytes(), format), template(line).as_bytes(), "{line}");
        }
        assert!(masker.known.len() <= MAX_KNOWN);
    }

    #[test]
    fn names_never_reach_the_search_string() {
        for name in [
            "acme/web",
            "acme-7d9f8b6c5-xkqzt",
            "db.acme.example",
            "https://acme.example/a?b=acme&c=acme",
            "/var/lib/acme",
            "'acme acme'",
            "in namespace acme",
            "ConfigMap acme",
            "MachineConfigPool acme",
            "(get pods acme)",
            "owner=acme",
            "volumes=[acme acme]",
            "&{Name:acme acme}",
            "acme@example.com",
            "acmé",
        ] {
            let search = search_string(&template(&format!("[ERROR] cannot reach {name}, giving up")));
            assert!(search.starts_with("cannot reach") && search.ends_with("giving up"), "{search}");
            assert!(!search.contains("acm"), "{search}");
        }
    }

    #[test]
    fn the_program_s_own_words_stay() {
        let fixed = "Failed to watch *v1.Pod: can't create pod sandbox: x509: certificate has expired";
        assert_eq!(template(&format!("[ERROR] {fixed} on Mon Aug 9 10:00:00 UTC 2021")), format!("{fixed} on <*>"));
    }
}
