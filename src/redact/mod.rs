//! Makes an analysis safe to share: masks secrets, replaces identifiers on request, and only then shortens.

mod anonymize;
mod evidence;
mod passage;
mod surroundings;
mod tree;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

pub use anonymize::{Identifiers, Mapping, mask_addresses};
pub use passage::{Passage, Piece};

use crate::model::{Analysis, UnknownError};
use crate::secrets::edit::Edit;
use crate::secrets::{self, Finder, MASK};
use crate::text::{fingerprint, shorten};
use tree::{Strings, Tree};

const TEMPLATE_LIMIT: usize = 400;
/// A cause may end with a message from the bundle, which can be of any length.
const CAUSE_LIMIT: usize = 1600;

/// Fields that hold the program's own vocabulary and never a bundle's text. A node named `warning` must not change them.
const VOCABULARY: &[&str] = &[
    "ask",
    "family",
    "has_fix",
    "source",
    "form",
    "gathered",
    "class",
    "severity",
    "confidence",
    "effects",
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

/// Fields that are built from the knowledge base and the names of objects alone. A mask would break their commands.
const REQUESTS: [&str; 3] = ["script", "collect", "command"];

/// The result could not be rewritten, so none of it may be shown. The cause is left out, since it may quote the bundle.
#[derive(Debug, thiserror::Error)]
#[error("the results could not be masked, and are withheld; this is a bug in mgtriage")]
pub struct RedactError;

/// The one step between the engine and any report. The analyses may have been masked before. They share one set of
/// stand-ins, which is returned.
pub fn prepare(analyses: &mut [Analysis], identifiers: Option<&Identifiers>) -> Result<Mapping, RedactError> {
    prepare_with(analyses, &mut [], identifiers)
}

/// The same, with more text from their bundles. A secret or a name that any of it gives away is replaced in all.
pub fn prepare_with(
    analyses: &mut [Analysis],
    passages: &mut [Passage<'_>],
    identifiers: Option<&Identifiers>,
) -> Result<Mapping, RedactError> {
    let errors = analyses.iter().flat_map(|analysis| &analysis.clusters).flat_map(|cluster| &cluster.unknown_errors);
    let examples: Vec<String> = errors.map(|error| error.example.text.clone()).collect();
    if identifiers.is_some() {
        // They come from a private tracker, and no stand-in hides what a ticket says.
        analyses.iter_mut().flat_map(|analysis| &mut analysis.clusters).for_each(|cluster| cluster.leads.clear());
    }
    mask_all(analyses, passages, identifiers.is_some())?;
    let mapping = identifiers.map(|known| anonymize::anonymize(analyses, passages, known)).transpose()?;

    let mut examples = examples.iter();
    for cluster in analyses.iter_mut().flat_map(|analysis| &mut analysis.clusters) {
        for (error, original) in cluster.unknown_errors.iter_mut().zip(&mut examples) {
            follow_example(error, original);
            if mapping.is_some() {
                // It stays the same unless the template held a name, which the old one would confirm.
                error.fingerprint = fingerprint([error.template.as_str()]);
            }
            evidence::trim(&mut error.example);
            error.template = shorten(&error.template, TEMPLATE_LIMIT).into_owned();
        }
        for finding in &mut cluster.findings {
            finding.evidence.iter_mut().for_each(evidence::trim);
            finding.cause = shorten(&finding.cause, CAUSE_LIMIT).into_owned();
        }
    }
    Ok(mapping.unwrap_or_default())
}

fn mask_all(analyses: &mut [Analysis], passages: &mut [Passage<'_>], will_anonymize: bool) -> Result<(), RedactError> {
    let mut finder = Finder::knowing(analyses.iter_mut().flat_map(|it| std::mem::take(&mut it.stored_secrets)));
    passage::mask(passages, &mut finder);
    for cluster in analyses.iter_mut().flat_map(|analysis| &mut analysis.clusters) {
        let examples = cluster.unknown_errors.iter_mut().map(|error| &mut error.example);
        let quotations = cluster.findings.iter_mut().flat_map(|finding| &mut finding.evidence).chain(examples);
        finder = mask_each(quotations.collect(), finder, |quotation, finder| {
            evidence::mask(quotation, finder);
            surroundings::mask(quotation, finder, will_anonymize);
        });
        for (setting, value) in &mut cluster.overview.configuration {
            if secrets::is_secret_setting(setting, value) {
                *value = MASK.to_owned();
            }
        }
    }
    let mut tree = Tree::of(analyses)?;
    // A report repeats most of its strings.
    let mut secrets_in = HashMap::<String, Vec<Edit>>::default();
    tree.edit(Strings::OfTheBundle, &mut |field, text| {
        if !REQUESTS.contains(&field) && !secrets_in.contains_key(text) {
            secrets_in.insert(text.to_owned(), Vec::new());
        }
        Vec::new()
    });
    finder = mask_each(secrets_in.iter_mut().collect(), finder, |(text, edits), finder| *edits = finder.find(text));
    let names = names_in_commands(analyses);
    tree.edit(Strings::OfTheBundle, &mut |field, text| {
        if REQUESTS.contains(&field) {
            return Vec::new();
        }
        let mut edits = secrets_in.get(text).cloned().unwrap_or_else(|| finder.find(text));
        edits.retain(|edit| field != "commands" || !names.contains(&text[edit.range.clone()]));
        edits
    });
    if let Some(echoes) = finder.into_echoes() {
        tree.edit(Strings::OfTheBundle, &mut |_, text| echoes(text));
        for Piece { text, .. } in passages.iter_mut().flatten() {
            **text = secrets::edit::apply(text, &echoes(text)).into_owned();
        }
    }
    tree.store(analyses)
}

/// On several threads. Gives a finder that knows the secrets of them all.
fn mask_each<T: Send>(items: Vec<T>, finder: Finder, mask: impl Fn(T, &mut Finder) + Sync) -> Finder {
    let add = |mut finder, item| {
        mask(item, &mut finder);
        finder
    };
    let forks: Vec<_> = items.into_par_iter().fold(|| finder.fork(), add).collect();
    forks.into_iter().fold(finder, Finder::joined)
}

/// What stays in a command wherever it stands, as in `oc create token builder1` and `--password=PASSWORD`.
fn names_in_commands(analyses: &[Analysis]) -> HashSet<&str> {
    let mut names = HashSet::default();
    for finding in analyses.iter().flat_map(|analysis| &analysis.clusters).flat_map(|cluster| &cluster.findings) {
        let subjects = finding.subjects.iter().flat_map(|subject| subject.namespace.iter().chain([&subject.name]));
        let placeholders = finding.workaround.iter().flat_map(|workaround| &workaround.placeholders);
        names.extend(subjects.chain(placeholders).map(String::as_str));
    }
    names
}

/// A template and its search words have lost the punctuation that gives a secret or a name away. So they also lose
/// every word that was taken out of the line that they came from.
fn follow_example(error: &mut UnknownError, original: &str) {
    let is_boundary = |c: char| !c.is_alphanumeric();
    let was_removed = |word: &str| original.contains(word) && !error.example.text.contains(word);
    let is_public =
        |term: &&str| !term.split(is_boundary).any(was_removed) && !term.contains(MASK) && !term.contains("anon-");
    error.search = error.search.split_whitespace().filter(is_public).collect::<Vec<_>>().join(" ");
    let hide = |piece: &str| {
        let word = piece.trim_end_matches(is_boundary);
        if was_removed(word) { piece.replacen(word, MASK, 1) } else { piece.to_owned() }
    };
    error.template = error.template.split_inclusive(is_boundary).map(hide).collect();
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::time::Timestamp;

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
        let nodes = ["warning", "title", "2025"].map(|name| json!({"group": "", "kind": "Node", "name": name}));
        let since = "2025-01-01T00:00:00Z";
        let finding = json!({"severity": "warning", "title": "warning is down", "since": since, "subjects": nodes});
        let cluster = json!({"findings": [finding]});
        let analysis = prepared(
            cluster.clone(),
            Some(&Identifiers::of_report(&prepared(cluster, None), crate::kb::bundled_tables())),
        );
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
        let identifiers = Identifiers::of_report(&both[0], crate::kb::bundled_tables())
            .join(Identifiers::of_report(&both[1], crate::kb::bundled_tables()));
        prepare(&mut both, Some(&identifiers)).unwrap();
        assert_eq!(
            both.each_ref().map(|report| report.clusters[0].findings[0].title.as_str()),
            ["anon-node-2 at 240.0.0.1, password=[masked]", "240.0.0.2 anon-node-1 anon-node-2 240.0.0.1"]
        );
        assert!(both.iter().all(|report| report.tool.anonymized));
    }

    #[test]
    fn commands_keep_the_names_that_only_stand_where_a_secret_could() {
        let script = "for namespace in reset-password app2prod; do\n  oc adm inspect ns/$namespace\ndone";
        let commands = ["oc create token builder1", "oc login --token=TOKEN", "grep 'password=[masked]' a.log"];
        let finding = json!({
            "subjects": [{"group": "", "kind": "ServiceAccount", "name": "builder1"}],
            "workaround": {"commands": commands.map(|it| it.replace(MASK, "hunter2")), "placeholders": ["TOKEN"]},
        });
        let cluster = prepared(json!({"reach": {"script": script}, "findings": [finding]}), None).clusters.remove(0);
        assert_eq!(cluster.reach.script.unwrap(), script);
        assert_eq!(cluster.findings[0].workaround.as_ref().unwrap().commands, commands);
    }

    #[test]
    fn every_field_is_anonymised_and_no_word_of_the_format_is() {
        let cluster = |node: &str| {
            let subject = json!({"group": "", "kind": "Node", "name": node});
            let (said, journal) =
                (format!("{node} reboots"), json!({"ask": "journal", "unit": "crio", "nodes": [node]}));
            let listing = json!({"ask": "listing", "resource": "pods", "scope": {"ask": "cluster"}});
            let needs = [journal, listing].map(|request| json!({"missing": said, "request": request}));
            json!({
                "verdict": "critical",
                "state": {"nodes": {"gathered": "some"}, "down": [{"subject": subject, "status": "NotReady", "excused": said}]},
                "reach": {"script": format!("oc adm node-logs {node} -u crio")},
                "findings": [{
                    "class": "noise", "confidence": "likely", "excused": said, "subjects": [subject],
                    "evidence": [{"source": "absence", "object": subject}],
                }],
                "undetermined": [{"needs": needs}],
                "outcomes": {"a": "clear"},
            })
        };
        let expected = prepared(cluster("anon-node-1"), None);
        for node in ["fra-db-07", "critical", "some", "journal", "listing", "noise", "likely", "absence", "clear"] {
            let mut analysis = prepared(
                cluster(node),
                Some(&Identifiers::of_report(&prepared(cluster(node), None), crate::kb::bundled_tables())),
            );
            analysis.clusters[0].findings[0].id.clear();
            assert_eq!(json!(analysis.clusters), json!(expected.clusters), "{node}");
        }
    }

    #[test]
    fn every_field_of_fixed_words_is_vocabulary() {
        let schema = schemars::schema_for!(Analysis).to_value();
        let types = schema["$defs"].as_object().unwrap();
        let has_words =
            |name: &&String| types[*name]["oneOf"][0]["const"].is_string() || types[*name]["enum"].is_array();
        let links: Vec<_> = types.keys().filter(has_words).map(|name| format!("/{name}\"")).collect();
        assert!(links.len() >= 8, "{links:?}");
        for (field, shape) in types.values().filter_map(|it| it["properties"].as_object()).flatten() {
            let is_fixed = links.iter().any(|link| shape.to_string().contains(link));
            assert!(!is_fixed || VOCABULARY.contains(&field.as_str()), "`{field}` is missing from VOCABULARY");
        }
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
