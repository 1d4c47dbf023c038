//! What every format promises, tried on analyses that no real bundle would give.

use clap::ValueEnum;
use serde_json::{Value, json};

use super::*;

fn analysis(complete: bool, clusters: Vec<Value>) -> Analysis {
    let bundle = json!({"name": "case.tar.gz", "complete": complete});
    serde_json::from_value(json!({"schema_version": 1, "bundle": bundle, "clusters": clusters})).unwrap()
}

fn finding(id: usize, cause: Option<usize>, text: &str) -> Value {
    json!({
        "id": format!("f{id}"),
        "signature": format!("signature-{}", id % 50),
        "title": format!("Title {id}: {text}"),
        "severity": "critical",
        "confidence": "confirmed",
        "caused_by": cause.map(|cause| format!("f{cause}")),
        "link_reason": cause.map(|cause| format!("reason from {cause} to {id}")),
        "since": "2025-04-21T09:00:00Z",
        "subjects": vec![json!({"group": "", "kind": "Pod", "namespace": "shop", "name": text}); if id == 0 { 3000 } else { 2 }],
        "cause": text,
        "evidence": [{"path": text, "line": 1, "text": text, "before": [text, text], "mark": "x"}],
        "workaround": {"text": text, "commands": [text], "risk": "It drops connections.", "untested": true},
    })
}

fn reports(analysis: &Analysis) -> impl Iterator<Item = (Format, String)> {
    // A reply has words of its own.
    Format::value_variants()
        .iter()
        .filter(|format| **format != Format::Reply)
        .map(|format| (*format, render(analysis, *format, &Style::default()).unwrap()))
}

#[test]
fn extensions_name_formats() {
    let format = |name: &str| Format::from_extension(Path::new(name));
    assert_eq!(format("out/case.1.HTML"), Some(Format::Html));
    assert_eq!(format("a.md"), Some(Format::Markdown));
    assert_eq!(format("a.sarif.json"), Some(Format::Sarif));
    assert_eq!(format("a.xml"), Some(Format::Junit));
    assert_eq!((format("json"), format("a.pdf")), (None, None));
}

#[test]
fn only_a_healthy_cluster_is_called_healthy() {
    for clusters in [vec![], vec![json!({"verdict": "inconclusive"})]] {
        for (format, report) in reports(&analysis(false, clusters)) {
            assert!(!report.to_lowercase().contains("healthy"), "{format:?}");
        }
    }
    for (format, report) in reports(&analysis(true, vec![json!({"verdict": "healthy"})])) {
        assert!(report.to_lowercase().contains("healthy"), "{format:?}");
    }
}

#[test]
fn every_format_shows_the_links_the_risk_and_that_advice_is_untested() {
    let findings = [finding(0, None, "a"), finding(1, Some(0), "b"), finding(2, Some(1), "c")];
    for (format, report) in reports(&analysis(true, vec![json!({"verdict": "critical", "findings": findings})])) {
        for words in ["from 0 to 1", "from 1 to 2", "drops connections", "ntested"] {
            assert!(report.contains(words), "{format:?} lacks {words:?}");
        }
    }
}

#[test]
fn reports_on_thousands_of_findings_are_bounded_and_say_what_is_missing() {
    // One chain a thousand links deep, then many roots with a few symptoms each.
    let cause = |id: usize| (id > 0 && (id < 1000 || !id.is_multiple_of(4))).then(|| id - 1);
    let findings: Vec<_> = (0..2000).map(|id| finding(id, cause(id), &"<x> [y] ".repeat(40))).collect();
    let analysis = analysis(true, vec![json!({"verdict": "critical", "findings": findings})]);
    let report = |format| render(&analysis, format, &Style::default()).unwrap();

    let html = report(Format::Html);
    assert!(html.len() < 2_000_000 && html.contains("more lower-ranked problems left out"));
    assert!(report(Format::Text).lines().count() < 70);
    for (format, limit) in [(Format::Markdown, 65_536), (Format::Plain, 65_535), (Format::Jira, 32_767)] {
        let ticket = report(format);
        let kept = ticket.matches("Status:").count();
        assert!(ticket.len() < limit && kept > 1, "{format:?} has {} bytes", ticket.len());
        assert!(ticket.contains(&format!("{} lower-ranked findings", (251 - kept) * 4)), "{format:?}");
    }
}

#[test]
fn every_format_qualifies_what_is_only_possible_and_names_placeholders() {
    let reply = regex::Regex::new(r#"(?s)<div class="reply.*?</div>"#).unwrap();
    for (confidence, is_qualified) in [("possible", true), ("likely", false)] {
        let mut finding = finding(1, None, "oc delete pod a -n NAMESPACE");
        finding["confidence"] = confidence.into();
        finding["workaround"]["placeholders"] = json!(["NAMESPACE"]);
        let cluster = json!({"verdict": "critical", "findings": [finding], "notes": ["Two gathers were merged."]});
        for (format, report) in reports(&analysis(true, vec![cluster])).filter(|(format, _)| *format != Format::Json) {
            // The page also has the reply, which says these things in words of its own.
            let report = reply.replace(&report, "");
            let qualified = report.matches("Possibly: Title 1").count();
            assert_eq!(qualified, if is_qualified { report.matches("Title 1").count() } else { 0 }, "{format:?}");
            assert_eq!(report.contains("If this is confirmed"), is_qualified, "{format:?}");
            assert_eq!(report.matches("Replace NAMESPACE").count(), 1, "{format:?}");
            assert!(report.contains("Two gathers were merged."), "{format:?}");
        }
    }
}

#[test]
fn a_sarif_rule_holds_nothing_of_one_finding() {
    let mut findings = [finding(1, None, "own words"), finding(51, None, "other words")];
    findings[0]["refs"] = json!([{"id": "own runbook"}, {"id": "BZ-1"}]);
    findings[1]["refs"] = json!([{"id": "BZ-1"}]);
    let log = sarif::log(&analysis(true, vec![json!({"findings": findings})]));
    let rules = log["runs"][0]["tool"]["driver"]["rules"].to_string();
    assert!(rules.contains("BZ-1") && !rules.contains("words") && !rules.contains("runbook"), "{rules}");
    let place = &log["runs"][0]["results"][0]["locations"][0]["physicalLocation"];
    assert_eq!(place["artifactLocation"]["uri"], "own%20words");
}

#[test]
fn a_template_sees_empty_fields_of_evidence() {
    let analysis = analysis(true, vec![json!({"findings": [{"evidence": [{}]}]})]);
    let source = "{% set e = clusters[0].findings[0].evidence[0] %}{{ e.time }}{{ e.count }}{{ e.after | length }}";
    assert!(render_template(&analysis, "a.txt", source).unwrap().ends_with('0'));
}

#[test]
fn a_template_sees_the_model_and_its_mistakes_are_located() {
    let analysis = analysis(true, vec![json!({"name": "<b>@prod"})]);
    let source = "{{ clusters[0].name }} {{ clusters[0].name | markdown }}";
    assert_eq!(render_template(&analysis, "a.md.tera", source).unwrap(), "<b>@prod `<b>@prod`");
    assert!(render_template(&analysis, "a.html.tera", source).unwrap().starts_with("&lt;b&gt;@prod"));
    let error = render_template(&analysis, "a.txt", "\n{{ bundle.nmae }}").unwrap_err().to_string();
    assert!(error.contains("a.txt:2") && error.contains("nmae"), "{error}");
}
