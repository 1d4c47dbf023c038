//! Masks and shortens a quotation together with the lines around it.

use std::ops::Range;

use crate::model::Evidence;
use crate::secrets::{Finder, MASK, edit};
use crate::text::shorten;

const TEXT_LIMIT: usize = 700;
/// How much of a long text's start is kept when the match lies far into it.
const HEAD: usize = 120;
/// How much is kept just before such a match.
const LEAD_IN: usize = 160;
/// As much as is kept of a log's line.
const CONTEXT_LIMIT: usize = 1024;
const MOST_LINES: usize = 40;
const LINE_LIMIT: usize = 4000;

/// The fields of a Secret that say nothing of its content.
const PUBLIC_FIELDS: [&str; 8] =
    ["apiVersion", "kind", "name", "namespace", "type", "uid", "creationTimestamp", "deletionTimestamp"];

/// Masks the lines as one text, because a secret's name or its PEM header is often on another line than its value.
pub(super) fn mask(evidence: &mut Evidence, finder: &mut Finder) {
    if quotes_a_secret_object(evidence) {
        withhold_secret_data(evidence);
    }
    // The line that would say whether this value is a password is out of sight, unless it was seen when `lines` were made.
    if evidence.lines.is_empty()
        && let Some(first) = evidence.before.first_mut()
        && let Some(value) =
            first.trim_start().strip_prefix("value: ").or(first.trim_start().strip_prefix("\"value\": "))
    {
        *first = format!("{}{MASK}", &first[..first.len() - value.len()]);
    }

    let mut whole = String::new();
    let mut append = |line: &String| {
        let start = whole.len();
        whole.push_str(line);
        whole.push('\n');
        start..start + line.len()
    };
    let before: Vec<_> = evidence.before.iter().map(&mut append).collect();
    let text = append(&evidence.text);
    let after: Vec<_> = evidence.after.iter().map(&mut append).collect();

    let edits = finder.find(&whole);
    if edits.is_empty() {
        return;
    }
    let edited = |part: Range<usize>| edit::apply_within(&whole, part, &edits);
    evidence.mark = mark_range(evidence).map(|mark| edited(text.start + mark.start..text.start + mark.end));
    evidence.text = edited(text);
    evidence.before = before.into_iter().map(edited).collect();
    evidence.after = after.into_iter().map(edited).collect();
}

/// Shortens the text so that its start and its match stay.
pub(super) fn trim(evidence: &mut Evidence) {
    for line in evidence.before.iter_mut().chain(&mut evidence.after) {
        *line = shorten(line, CONTEXT_LIMIT).into_owned();
    }
    if evidence.lines.len() > MOST_LINES {
        evidence.lines_omitted += evidence.lines.drain(MOST_LINES..).count();
        evidence.after.clear();
    }
    evidence.lines.iter_mut().for_each(|line| *line = shorten(line, LINE_LIMIT).into_owned());
    let mut mark = mark_range(evidence);
    let text = &mut evidence.text;
    if text.len() > TEXT_LIMIT {
        if let Some(mark) = mark.as_mut().filter(|mark| mark.end > TEXT_LIMIT && mark.start > HEAD + 2 * LEAD_IN) {
            let cut = text.floor_char_boundary(HEAD)..text.floor_char_boundary(mark.start - LEAD_IN);
            let gap = " … ";
            *mark = mark.start - cut.len() + gap.len()..mark.end - cut.len() + gap.len();
            text.replace_range(cut, gap);
        }
        *text = shorten(text, TEXT_LIMIT).into_owned();
    }
    let kept = mark.and_then(|mark| text.get(mark.start..text.floor_char_boundary(mark.end)));
    evidence.mark = kept.filter(|mark| !mark.is_empty()).map(str::to_owned);
}

fn mark_range(evidence: &Evidence) -> Option<Range<usize>> {
    let mark = evidence.mark.as_ref()?;
    evidence.text.find(mark).map(|start| start..start + mark.len())
}

fn quotes_a_secret_object(evidence: &Evidence) -> bool {
    let mut last_parts = evidence.path.rsplit('/').take(2);
    evidence.line.is_some()
        && (evidence.object.as_ref().is_some_and(|object| object.group.is_empty() && object.kind == "Secret")
            || last_parts.any(|part| matches!(part, "secrets" | "secrets.yaml" | "secrets.json")))
}

/// In a Secret, any key may name a credential.
fn withhold_secret_data(evidence: &mut Evidence) {
    evidence.before.clear();
    evidence.lines.clear();
    evidence.after.clear();
    evidence.surroundings = None;
    let key = evidence.text.split_once(':').map(|(key, _)| key);
    if !key.is_some_and(|key| PUBLIC_FIELDS.contains(&key.trim_matches([' ', '-', '"']))) {
        evidence.text = key.map_or(MASK.to_owned(), |key| format!("{key}: {MASK}"));
        evidence.mark = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Subject;

    fn masked(path: &str, before: &[&str], text: &str, after: &[&str]) -> Vec<String> {
        let owned = |lines: &[&str]| lines.iter().map(|line| line.to_string()).collect();
        let mut evidence = Evidence {
            path: path.into(),
            line: Some(9),
            before: owned(before),
            text: text.into(),
            after: owned(after),
            ..Evidence::default()
        };
        mask(&mut evidence, &mut Finder::default());
        [evidence.before, vec![evidence.text], evidence.after].concat()
    }

    #[test]
    fn a_value_is_masked_by_the_name_on_the_line_above() {
        let lines =
            masked("pod.yaml", &["    - name: DB_PASSWORD"], "value: swordfish", &["    - name: A", "      value: b"]);
        assert_eq!(lines, ["    - name: DB_PASSWORD", "value: [masked]", "    - name: A", "      value: b"]);
    }

    #[test]
    fn a_folded_value_is_masked_to_its_end() {
        let lines =
            masked("a.yaml", &[], "user: bob", &["  password: correct horse", "    battery staple", "  port: 1"]);
        assert_eq!(lines[1..], ["  password: [masked]", "    [masked]", "  port: 1"]);
    }

    #[test]
    fn a_value_whose_name_is_out_of_sight_is_masked() {
        assert_eq!(masked("pod.yaml", &["  value: swordfish"], "image: x", &[]), ["  value: [masked]", "image: x"]);
    }

    #[test]
    fn a_key_spread_over_lines_is_masked_on_each() {
        let lines =
            masked("a.log", &["-----BEGIN EC PRIVATE KEY-----", "abcd"], "efgh", &["-----END EC PRIVATE KEY-----"]);
        assert_eq!(lines[1..3], ["[masked]", "[masked]"]);
    }

    #[test]
    fn only_the_metadata_of_a_secret_is_quoted() {
        assert_eq!(masked("core/secrets.yaml", &["  a: Yg=="], "name: db", &["  c: ZA=="]), ["name: db"]);
        assert_eq!(masked("core/secrets/db.yaml", &[], "dsn: Yg==", &[]), ["dsn: [masked]"]);
    }

    #[test]
    fn a_secret_is_known_by_its_kind_in_any_file() {
        let quoted = |kind: &str, label: &str| {
            let object = Subject { group: String::new(), kind: kind.into(), namespace: None, name: "db".into() };
            let (text, label, object) = ("dsn: Yg==".into(), label.into(), Some(object));
            let mut evidence = Evidence { line: Some(9), text, label, object, ..Evidence::default() };
            mask(&mut evidence, &mut Finder::default());
            evidence.text
        };
        assert_eq!(quoted("Secret", "its data"), "dsn: [masked]");
        assert_eq!(quoted("Pod", "Secret db is mounted here"), "dsn: Yg==");
    }

    #[test]
    fn the_mark_follows_masking_and_shortening() {
        let text = format!("start {} token=abc123def456 denied {}", "é".repeat(900), "z".repeat(900));
        let mut evidence = Evidence { text, mark: Some("def456 denied".into()), ..Evidence::default() };
        mask(&mut evidence, &mut Finder::default());
        trim(&mut evidence);
        assert_eq!(evidence.mark.as_deref(), Some("[masked] denied"));
        assert!(evidence.text.starts_with("start é") && evidence.text.contains("token=[masked] denied z"));
        assert_eq!(evidence.text.chars().count(), TEXT_LIMIT);
    }
}
