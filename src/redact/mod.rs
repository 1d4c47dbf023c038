//! Makes an analysis safe to share: masks secrets, replaces identifiers on request, and only then shortens.

mod addresses;
mod anonymize;
mod assignments;
mod commands;
mod edit;
mod evidence;
mod identifiers;
mod secrets;

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde_json::Value;

pub use anonymize::Mapping;
pub use identifiers::Identifiers;

use crate::model::{Analysis, UnknownError};
use crate::text::shorten;
use crate::time::Timestamp;
use anonymize::Anonymizer;

/// What stands where a secret was.
const MASK: &str = "[masked]";

const TEMPLATE_LIMIT: usize = 400;

/// Fields that hold the program's own vocabulary and never a bundle's text. A node named `warning` must not change them.
const VOCABULARY: [&str; 15] = [
    "ask",
    "source",
    "gathered",
    "class",
    "severity",
    "confidence",
    "verdict",
    "outcomes",
    "lane",
    "gap_kind",
    "id",
    "signature",
    "caused_by",
    "incident",
    "fingerprint",
];

/// Replaces the tokens, passwords, private keys and other credentials in `text`.
pub fn mask(text: &str) -> Cow<'_, str> {
    edit::apply(text, &secrets::find(text))
}

/// The result could not be rewritten, so none of it may be shown. The cause is left out, since it may quote the bundle.
#[derive(Debug, thiserror::Error)]
#[error("the results could not be masked, and are withheld; this is a bug in mgtriage")]
pub struct RedactError;

/// The one step between the engine and any report. The analyses may have been masked before. They share one set of
/// stand-ins, which is returned.
pub fn prepare(analyses: &mut [Analysis], identifiers: Option<&Identifiers>) -> Result<Mapping, RedactError> {
    let mut examples = Vec::new();
    for cluster in analyses.iter_mut().flat_map(|analysis| &mut analysis.clusters) {
        examples.extend(cluster.unknown_errors.iter().map(|error| error.example.text.clone()));
        cluster.unknown_errors.iter_mut().for_each(|error| evidence::mask(&mut error.example));
        cluster.findings.iter_mut().flat_map(|finding| &mut finding.evidence).for_each(evidence::mask);
        for (setting, value) in &mut cluster.overview.configuration {
            if assignments::is_secret(setting, value) {
                *value = MASK.to_owned();
            }
        }
    }

    // Through the serialised form, so that a field added to the model cannot be missed.
    let mut tree = serde_json::to_value(&*analyses).map_err(|_| RedactError)?;
    let mut texts = BTreeSet::new();
    rewrite_tree(&mut tree, &mut |text| {
        let masked = mask(text);
        texts.extend(identifiers.map(|_| masked.to_string()));
        (masked != text).then(|| masked.into_owned())
    });
    let mut anonymizer = identifiers.map(|known| Anonymizer::new(known, texts.iter().map(String::as_str)));
    if let Some(anonymizer) = &mut anonymizer {
        rewrite_tree(&mut tree, &mut |text| {
            let edits = anonymizer.find(text);
            (!edits.is_empty()).then(|| edit::apply(text, &edits).into_owned())
        });
    }
    let rewritten: Vec<Analysis> = serde_json::from_value(tree).map_err(|_| RedactError)?;

    let mut examples = examples.iter();
    for (analysis, rewritten) in analyses.iter_mut().zip(rewritten) {
        *analysis = rewritten;
        analysis.tool.anonymized |= anonymizer.is_some();
        let errors = analysis.clusters.iter_mut().flat_map(|cluster| &mut cluster.unknown_errors);
        for (error, original) in errors.zip(&mut examples) {
            follow_example(error, original);
            evidence::trim(&mut error.example);
            error.template = shorten(&error.template, TEMPLATE_LIMIT).into_owned();
        }
        let findings = analysis.clusters.iter_mut().flat_map(|cluster| &mut cluster.findings);
        findings.flat_map(|finding| &mut finding.evidence).for_each(evidence::trim);
    }
    Ok(anonymizer.map(Anonymizer::into_mapping).unwrap_or_default())
}

/// A template and its search words have lost the punctuation that gives a secret or a name away. So they also lose
/// every word that was taken out of the line that they came from.
fn follow_example(error: &mut UnknownError, original: &str) {
    let is_boundary = |c: char| !c.is_alphanumeric();
    let was_removed = |word: &str| original.contains(word) && !error.example.text.contains(word);
    let is_public = |term: &&str| !term.split(is_boundary).any(was_removed) && !term.contains(MASK);
    error.search = error.search.split_whitespace().filter(is_public).collect::<Vec<_>>().join(" ");
    let hide = |piece: &str| {
        let word = piece.trim_end_matches(is_boundary);
        if was_removed(word) { piece.replacen(word, MASK, 1) } else { piece.to_owned() }
    };
    error.template = error.template.split_inclusive(is_boundary).map(hide).collect();
}

fn rewrite_tree(tree: &mut Value, rewrite: &mut dyn FnMut(&str) -> Option<String>) {
    match tree {
        Value::String(text) if Timestamp::parse(text).is_none() => {
            if let Some(rewritten) = rewrite(text) {
                *text = rewritten;
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| rewrite_tree(item, rewrite)),
        Value::Object(fields) => {
            for (_, value) in fields.iter_mut().filter(|(key, _)| !VOCABULARY.contains(&key.as_str())) {
                rewrite_tree(value, rewrite);
            }
            // A key that is not a field's name is data, such as `Node/worker-1.spec.unschedulable`.
            let is_field_name = |key: &String| key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
            if !fields.keys().all(is_field_name) {
                let renamed = |(key, value): (String, Value)| (rewrite(&key).unwrap_or(key), value);
                *fields = std::mem::take(fields).into_iter().map(renamed).collect();
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn prepared(cluster: Value, identifiers: Option<&Identifiers>) -> Analysis {
        let analysis = json!({"schema_version": 1, "bundle": {}, "clusters": [cluster]});
        let mut analysis = serde_json::from_value(analysis).unwrap();
        prepare(std::slice::from_mut(&mut analysis), identifiers).unwrap();
        analysis
    }

    #[test]
    fn every_field_is_masked() {
        let leak = "see https://bob:hunter2@proxy.test";
        let analysis = prepared(
            json!({
                "name": leak,
                "findings": [{"title": leak, "caveats": [leak], "workaround": {"commands": [leak]}}],
                "unknown_errors": [{"template": "login <*>hunter2", "search": "login password hunter2", "example": {"text": "login password=hunter2"}}],
                "overview": {
                    "tables": [{"rows": [{"cells": [leak]}]}],
                    "configuration": {leak: leak, "Thing/a.spec.bindPassword": "hunter2"},
                },
            }),
            None,
        );
        assert_eq!(analysis.clusters[0].unknown_errors[0].search, "login password");
        assert!(!serde_json::to_string(&analysis).unwrap().contains("hunter2"));
    }

    #[test]
    fn a_node_named_like_the_vocabulary_breaks_nothing() {
        let nodes = ["warning", "title", "2025"].map(String::from).to_vec();
        let finding = json!({"severity": "warning", "title": "warning is down", "since": "2025-01-01T00:00:00Z"});
        let analysis = prepared(json!({"findings": [finding]}), Some(&Identifiers { nodes, ..Identifiers::default() }));
        assert_eq!(analysis.clusters[0].findings[0].title, "anon-node-3 is down");
        assert!(analysis.tool.anonymized);
    }

    #[test]
    fn two_masked_reports_share_their_stand_ins() {
        let report = |node: &str, title: &str| {
            let subject = json!({"group": "", "kind": "Node", "name": node});
            prepared(json!({"findings": [{"title": title, "subjects": [subject]}]}), None)
        };
        let mut both =
            [report("beta", "beta at 10.0.0.1, password=x"), report("alpha", "10.0.0.2 alpha beta 10.0.0.1")];
        let identifiers = Identifiers::of_report(&both[0]).join(Identifiers::of_report(&both[1]));
        prepare(&mut both, Some(&identifiers)).unwrap();
        assert_eq!(
            both.each_ref().map(|report| report.clusters[0].findings[0].title.as_str()),
            ["anon-node-2 at 240.0.0.1, password=[masked]", "240.0.0.2 anon-node-1 anon-node-2 240.0.0.1"]
        );
        assert!(both.iter().all(|report| report.tool.anonymized));
    }

    #[test]
    fn a_time_beyond_the_year_9999_loses_nothing() {
        let analysis = prepared(json!({"findings": [{"since": "9999-12-31T23:59:59-05:00"}]}), None);
        assert_eq!(analysis.clusters[0].findings[0].since, Timestamp::parse("9999-12-31T23:59:59Z"));
    }

    #[test]
    fn a_secret_is_masked_before_the_cut_can_hide_its_key() {
        let text = format!("{} password={} it failed here", "x ".repeat(600), "hunter2".repeat(100));
        let analysis = prepared(json!({"findings": [{"evidence": [{"text": text, "mark": "failed"}]}]}), None);
        let text = &analysis.clusters[0].findings[0].evidence[0].text;
        assert!(text.ends_with("password=[masked] it failed here") && text.len() < 1000, "{text}");
    }
}
