//! The report as JUnit XML: a suite for each cluster, a case for the bundle and one for each signature.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::chain::Chains;
use super::escape::{one_line, xml};
use super::wording;
use crate::model::{Analysis, ClusterReport, Finding, Outcome, Severity, Verdict};

/// How many findings one case spells out.
const MAX_FINDINGS: usize = 50;

/// A finding, and a sentence on its place in its chain.
type Placed<'a> = (&'a Finding, Option<String>);

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Passed,
    Failure,
    Error,
    Skipped,
}

struct Case {
    name: String,
    ending: Ending,
    message: String,
    details: String,
}

pub(super) fn render(analysis: &Analysis) -> String {
    let mut suites = String::new();
    let mut all = Vec::new();
    for cluster in &analysis.clusters {
        let cases = cases(analysis, cluster);
        // GitLab keeps only the first of two cases with the same class and name.
        let class =
            if cluster.number <= 1 { "mgtriage".to_owned() } else { format!("mgtriage.cluster{}", cluster.number) };
        let name = xml(&one_line(&wording::cluster_name(cluster)));
        _ = writeln!(suites, "  <testsuite name=\"{name}\" {}>", totals(&cases));
        suites.extend(cases.iter().map(|case| element(case, &class)));
        suites.push_str("  </testsuite>\n");
        all.extend(cases);
    }
    let name = xml(&one_line(&analysis.bundle.name));
    let declaration = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
    format!("{declaration}\n<testsuites name=\"{name}\" {}>\n{suites}</testsuites>\n", totals(&all))
}

fn cases(analysis: &Analysis, cluster: &ClusterReport) -> Vec<Case> {
    let chains = Chains::of(cluster);
    let is_inconclusive = cluster.verdict == Verdict::Inconclusive;
    let mut cases = vec![Case {
        name: "the bundle is complete".to_owned(),
        ending: if analysis.bundle.complete && cluster.is_conclusive() { Ending::Passed } else { Ending::Error },
        message: match is_inconclusive && analysis.bundle.complete {
            true => wording::verdict_reason(&analysis.bundle, cluster, &chains),
            false => wording::bundle_state(&analysis.bundle),
        },
        details: wording::opening_lines(&analysis.bundle, cluster, &chains),
    }];

    let mut matched: Vec<(&str, Vec<Placed<'_>>)> = Vec::new();
    let mut positions = BTreeMap::new();
    let all = [&chains.incidents, &chains.ignored, &chains.notes, &chains.noise].into_iter().flatten();
    for placed in all.flat_map(wording::places) {
        let signature = placed.0.signature.as_str();
        let position = *positions.entry(signature).or_insert_with(|| {
            matched.push((signature, Vec::new()));
            matched.len() - 1
        });
        matched[position].1.push(placed);
    }
    cases.extend(matched.iter().map(|(signature, findings)| matched_case(signature, findings)));

    let undetermined: BTreeMap<_, _> = cluster.undetermined.iter().map(|check| (&check.signature, check)).collect();
    for (signature, outcome) in cluster.outcomes.iter().filter(|(id, _)| !positions.contains_key(id.as_str())) {
        let check = undetermined.get(signature);
        let missing = check.map_or("", |check| &check.missing);
        let (ending, message) = match outcome {
            Outcome::Clear | Outcome::Matched => (Ending::Passed, String::new()),
            Outcome::NotApplicable => (Ending::Skipped, "Does not apply to this cluster".to_owned()),
            Outcome::Undetermined => (Ending::Skipped, format!("Undetermined. Missing: {missing}")),
            Outcome::Failed => (Ending::Error, missing.to_owned()),
        };
        let details = check.map(|check| check.collect.clone()).unwrap_or_default();
        cases.push(Case { name: signature.clone(), ending, message, details });
    }
    cases
}

/// Only what is above `info` fails, so that a sound cluster passes.
fn matched_case(signature: &str, findings: &[Placed<'_>]) -> Case {
    let all = || findings.iter().map(|(finding, _)| finding);
    let open = all().find(|finding| finding.severity > Severity::Info && finding.ignored.is_none());
    let (ending, message) = match (open, all().find_map(|finding| finding.ignored.as_ref())) {
        (Some(finding), _) => (Ending::Failure, format!("{}: {}", finding.severity, wording::headline(finding))),
        (None, Some(reason)) => (Ending::Skipped, format!("Ignored: {reason}")),
        (None, None) => (Ending::Passed, String::new()),
    };
    let describe = |(finding, place): &Placed<'_>| {
        let evidence = finding.evidence.iter().take(3);
        let evidence = evidence.map(|evidence| format!("Evidence: {}: {}", wording::location(evidence), evidence.text));
        [wording::details(finding)].into_iter().chain(place.clone()).chain(evidence).collect::<Vec<_>>().join("\n")
    };
    let details = wording::some_of(findings.iter().map(describe), MAX_FINDINGS, "\n\n");
    Case { name: signature.to_owned(), ending, message, details }
}

fn totals(cases: &[Case]) -> String {
    let [failures, errors, skipped] = [Ending::Failure, Ending::Error, Ending::Skipped]
        .map(|ending| cases.iter().filter(|case| case.ending == ending).count());
    format!(r#"tests="{}" failures="{failures}" errors="{errors}" skipped="{skipped}""#, cases.len())
}

fn element(case: &Case, class: &str) -> String {
    let opening = format!("    <testcase name=\"{}\" classname=\"{class}\"", xml(&case.name));
    let (message, details) = (xml(&one_line(&case.message)), xml(&case.details));
    let with_message = |tag: &str| format!("<{tag} message=\"{message}\">{details}</{tag}>");
    let body = match case.ending {
        Ending::Passed if details.is_empty() => return opening + "/>\n",
        Ending::Passed => format!("<system-out>{details}</system-out>"),
        Ending::Failure => with_message("failure"),
        Ending::Error => with_message("error"),
        Ending::Skipped => with_message("skipped"),
    };
    format!("{opening}>\n      {body}\n    </testcase>\n")
}
