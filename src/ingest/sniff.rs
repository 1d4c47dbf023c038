//! Tells what a file is from its content, where its path does not.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::document::decode;

const HEAD_BYTES: usize = 4096;

/// Whether a file that starts like this is no text. Logs may hold some control characters and invalid bytes.
pub fn is_binary(start: &[u8]) -> bool {
    let text = head(start);
    let odd =
        text.chars().filter(|&c| c == '\u{fffd}' || (c.is_control() && !c.is_whitespace() && c != '\x1b')).count();
    odd * 8 > text.chars().count() || start.starts_with(b"%PDF-")
}

/// Whether a file that starts like this cannot be scanned in pieces: it is a dump of objects, or has no newlines.
pub fn must_be_read_whole(start: &[u8]) -> bool {
    let names_a_version = |line: &str| line.trim_start_matches([' ', '\t', '-', '"']).starts_with("apiVersion");
    let text = head(start);
    let is_one_line_of_json = text.starts_with(['{', '[']) && !text.contains('\n') && text.contains("\"apiVersion\"");
    let raw = &start[..start.len().min(HEAD_BYTES)];
    let has_only_returns = raw.contains(&b'\r') && !raw.contains(&b'\n');
    has_only_returns || text.lines().any(names_a_version) || (is_one_line_of_json && !text.contains("audit.k8s.io"))
}

/// Whether a text opens as `oc get` would print it.
pub fn starts_as_dump(text: &str) -> bool {
    let opening = text.trim_start_matches(|c: char| c.is_whitespace() || "-{[\"".contains(c));
    ["apiVersion", "kind", "items"]
        .iter()
        .any(|key| opening.strip_prefix(key).is_some_and(|rest| rest.starts_with([':', '"'])))
}

/// Whether a file that starts like this is JSON or YAML with a field that only an API server writes.
pub fn looks_like_objects(path: &str, start: &[u8]) -> bool {
    static SERVED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?i-u)(?:(?m:^)[ \t-]*|[{,][ ]?)"?(?:resourceVersion|selfLink)"? ?:"#).expect("a test uses it")
    });
    let (name, text) = (path.strip_suffix(".gz").unwrap_or(path), head(start));
    let is_data = [".json", ".yaml", ".yml"].iter().any(|ending| name.ends_with(ending))
        || (!is_named_as_log(path) && (text.trim_start().starts_with('{') || starts_as_dump(&text)));
    is_data && !text.contains("audit.k8s.io/") && SERVED.is_match(start)
}

/// Whether it is one of this program's own JSON reports, whose quotations are not the cluster's present errors.
pub fn is_own_report(text: &str) -> bool {
    let opening: String = text[..text.floor_char_boundary(256)].split_whitespace().collect();
    opening.starts_with(r#"{"schema_version":"#) && opening.contains(r#""knowledge_base":"#)
}

fn head(start: &[u8]) -> Cow<'_, str> {
    decode(&start[..start.len().min(HEAD_BYTES)])
}

/// Whether a path is named like a log.
pub fn is_named_as_log(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.split('.').skip(1).any(|ending| ending == "log") || name.starts_with("journal")
}

/// Whether it is the log of `openshift-install`, which ends with the state of the cluster operators.
pub fn is_installers_log(path: &str) -> bool {
    path.rsplit('/').next().is_some_and(|name| name.contains("install"))
}

/// Whether all that lies around the objects at these ascending ranges is a List's wrapping or the command that printed it.
pub fn holds_only(text: &str, objects: impl Iterator<Item = Range<usize>>) -> bool {
    let mut from = 0;
    objects.chain(std::iter::once(text.len()..text.len())).all(|object| {
        let between = text.get(from..object.start).unwrap_or_default();
        from = object.end;
        between.lines().all(is_wrapping)
    })
}

fn is_wrapping(line: &str) -> bool {
    const KEYS: [&str; 7] = ["apiVersion", "kind", "items", "metadata", "resourceVersion", "selfLink", "continue"];
    let rest = line.trim_start_matches(|c: char| c.is_whitespace() || "{}[],-.\"'".contains(c));
    let key = rest.split([':', '"', '\'']).next().unwrap_or_default();
    rest.is_empty()
        || KEYS.contains(&key)
        || rest.starts_with("%YAML")
        || ["oc get ", "kubectl get "].iter().any(|command| rest.contains(command) && rest.contains(" -o"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_in_any_encoding_is_not_binary() {
        let utf16: Vec<u8> = "\u{feff}kind: Pod\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(!is_binary(&utf16) && !is_binary(b"caf\xe9 is \x1b[31mdown\x1b[0m\n") && !is_binary(b""));
        assert!(is_binary(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0"));
    }

    #[test]
    fn a_json_log_is_not_taken_for_a_dump() {
        assert!(must_be_read_whole(b"{\n    \"apiVersion\": \"v1\",\n"));
        assert!(!must_be_read_whole(b"{\"kind\":\"Event\",\"apiVersion\":\"audit.k8s.io/v1\"}\n{"));
    }
}
