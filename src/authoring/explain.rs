//! Says, clause by clause, why a signature did or did not match a cluster.

use std::fmt::Write;

use crate::document::Document;
use crate::engine::{Engine, Probe};
use crate::expr::World;
use crate::index::Cluster;
use crate::kb::{Clause, KnowledgeBase, Signature};
use crate::text::{shorten, visible};

const WIDTH: usize = 240;

pub fn explain(kb: &KnowledgeBase, signature: &Signature, cluster: &Cluster) -> String {
    let world = World::new(cluster);
    let engine = Engine::new(kb, &world);
    let (evaluation, version, probes) = engine.explain(signature);
    let mut text = format!("{}: {}\n{version}\n", signature.id, evaluation.outcome.as_str().replace('_', " "));
    for need in &evaluation.needs {
        let command = need.request.as_ref().map(crate::asking::command).unwrap_or_default();
        _ = writeln!(text, "Lacking: {}\n  {command}", need.missing);
    }
    let source = Document::parse(signature.file.text.to_string(), 1).unwrap_or_else(|_| Document::empty());
    for clause in signature.all_clauses() {
        describe(&mut text, clause, &source, probes.iter().find(|probe| probe.place == clause.place));
    }
    for found in evaluation.matches.iter().take(5) {
        _ = writeln!(text, "\n{} ({}, {}): {}", found.subjects[0], found.severity, found.confidence, found.title);
    }
    text.lines().map(|line| format!("{}\n", shorten(&visible(&engine.mask(line)), WIDTH))).collect()
}

fn describe(text: &mut String, clause: &Clause, source: &Document, probe: Option<&Probe>) {
    let indent = "  ".repeat(clause.place.matches('.').count() / 2);
    let result = match probe {
        None => "not reached".to_owned(),
        Some(Probe { held: 0, need: Some(need), .. }) => format!("unknown, for lack of {}", need.missing),
        Some(Probe { tried: 0, .. }) => "did not hold: found nothing".to_owned(),
        Some(Probe { held: 0, tried, .. }) => format!("did not hold for any of {tried}"),
        Some(Probe { held, tried, .. }) => format!("held for {held} of {tried}"),
    };
    let node = clause
        .place
        .split('.')
        .try_fold(source.root(), |node, step| step.parse().ok().and_then(|n| node.items().nth(n)).or(node.get(step)));
    _ = writeln!(text, "\n{indent}line {}: {result}", node.map_or(0, |node| node.line()));
    for (key, value) in node.into_iter().flat_map(|node| node.entries()) {
        let is_group = ["any", "all", "not"].contains(&&*key);
        let value = value.text().map_or_else(|| value.to_json().to_string(), |text| text.trim().replace('\n', " "));
        _ = writeln!(text, "{indent}  | {key}: {}", if is_group { "" } else { &value });
    }
    for (held, seen) in probe.into_iter().flat_map(|probe| &probe.samples).filter(|(_, seen)| !seen.is_empty()) {
        _ = writeln!(text, "{indent}  {} {}", if *held { "yes" } else { "no " }, seen.replace('\n', " "));
    }
}
