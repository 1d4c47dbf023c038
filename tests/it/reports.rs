//! Each format keeps its conventions and its limit, whatever a bundle holds.

use std::collections::BTreeSet;
use std::fs;

use regex::Regex;
use serde_json::Value;

use crate::planted::Planted;
use crate::program::{ends_with, mgtriage, printed, project, sample};

const MARKUP: [&str; 5] = [
    "<script>alert(1)</script><img src=x onerror=alert(1)> ]]> &amp;",
    "``` @octocat fixes #12 | [click](https://evil.test) `",
    "{noformat} [~admin] !https://evil.test/a.png! {code}",
    "\x1b[2J\x07\u{9b}31m\u{202e}gone",
    "##[error]boom\n::set-output name=a::b\n/close",
];

fn report(gather: &Planted, format: &str) -> String {
    printed(gather.analyze().args(["--format", format]))
}

fn regex(source: &str) -> Regex {
    Regex::new(source).expect("the pattern compiles")
}

#[test]
fn no_format_can_drive_a_terminal_a_runner_or_a_bot() {
    for (format, report) in Planted::new(&MARKUP).reports(&["-v", "--no-limit"]) {
        assert!(report.contains("gone") && report.contains("boom"), "{format}");
        assert!(!report.contains(|c: char| c == '\u{202e}' || (c.is_control() && c != '\n' && c != '\t')), "{format}");
        assert!(!report.contains("##[") && !report.lines().any(|line| line.trim_start().starts_with("::")), "{format}");
        if matches!(format, "markdown" | "jira" | "plain") {
            assert!(!report.lines().any(|line| line.starts_with('/')), "{format}");
        }
    }
}

#[test]
fn markup_from_a_bundle_stays_text() {
    let gather = Planted::new(&MARKUP);
    let html = report(&gather, "html");
    assert!(html.contains("&lt;script&gt;alert(1)") && !html.contains("<img"));
    assert_eq!(html.matches("<script").count(), 1);

    let markdown = report(&gather, "markdown");
    let prose = outside_markdown_code(&markdown);
    assert!(markdown.contains("@octocat") && prose.contains("Made by"));
    for active in ["@octocat", "#12", "evil.test"] {
        assert!(!prose.contains(active), "{active} is live in\n{prose}");
    }
    assert!(!regex(r"[^\\]<").is_match(&prose));

    let jira = report(&gather, "jira");
    assert!(jira.lines().all(|line| line == "{noformat}" || !line.contains("{noformat}")));
    let prose: String = jira.split("{noformat}").step_by(2).collect();
    assert!(prose.contains(r"\[\~admin\]") && !regex(r"[^\\](\[~|!|\{code)").is_match(&prose));
}

/// Drops code spans and blocks. In both, only a run of as many backticks closes what a run opened.
fn outside_markdown_code(markdown: &str) -> String {
    let mut prose = String::new();
    let mut open = None;
    for part in regex("`+|[^`]+").find_iter(markdown).map(|part| part.as_str()) {
        match open {
            None if part.starts_with('`') => open = Some(part),
            None => prose.push_str(part),
            Some(fence) if fence == part => open = None,
            Some(_) => {}
        }
    }
    assert_eq!(open, None);
    prose
}

#[test]
fn tickets_fit_their_trackers_unless_the_limit_is_lifted() {
    let texts: Vec<_> = (0..40).map(|number| format!("fault{number}x {}", "[*] ".repeat(90))).collect();
    let gather = Planted::new(&texts);
    let (limited, unlimited) = (gather.reports(&[]), gather.reports(&["--no-limit"]));
    for (format, limit) in [("markdown", 65_536), ("plain", 65_535), ("jira", 32_767)] {
        let [limited, unlimited] =
            [&limited, &unlimited].map(|all| &all.iter().find(|(name, _)| *name == format).unwrap().1);
        assert!(limited.len() < limit && limited.len() > limit / 2, "{format} has {} bytes", limited.len());
        assert!(regex(r"Left out:\** \d+ lower-ranked findings").is_match(limited), "{format}");
        assert!(
            !unlimited.contains("Left out") && (0..40).all(|number| unlimited.contains(&format!("fault{number}x")))
        );
    }
}

#[test]
fn every_format_says_that_a_bundle_is_incomplete() {
    let gather = Planted::new(&["a fault"]);
    let mut archive = tar::Builder::new(Vec::new());
    archive.append_dir_all("gather", gather.path("gather")).unwrap();
    let archive = archive.into_inner().unwrap();
    fs::remove_dir_all(gather.path("gather")).unwrap();
    fs::write(gather.path("gather"), &archive[..archive.len() - 1600]).unwrap();
    for (format, report) in gather.reports(&[]) {
        assert!(report.contains(if format == "json" { r#""complete": false"# } else { "Incomplete" }), "{format}");
    }
}

#[test]
fn sarif_keeps_githubs_conventions() {
    let gather = Planted::new(&MARKUP);
    let log: Value = serde_json::from_str(&report(&gather, "sarif")).unwrap();
    let analysis: Value = serde_json::from_str(&report(&gather, "json")).unwrap();
    assert_eq!(log["version"], "2.1.0");
    let run = &log["runs"][0];
    let results = run["results"].as_array().unwrap();
    assert_eq!(results.len(), analysis["clusters"][0]["findings"].as_array().unwrap().len());
    assert_eq!(results[0]["level"], "error");
    let mut fingerprints = BTreeSet::new();
    for result in results {
        let rule = &run["tool"]["driver"]["rules"][result["ruleIndex"].as_u64().unwrap() as usize];
        assert_eq!(rule["id"], result["ruleId"]);
        for description in ["shortDescription", "fullDescription"] {
            assert!((1..=1024).contains(&rule[description]["text"].as_str().unwrap().chars().count()));
        }
        let location = &result["locations"][0]["physicalLocation"];
        assert!(gather.path("gather").join(location["artifactLocation"]["uri"].as_str().unwrap()).exists());
        assert!(location["region"]["startLine"].as_u64() > Some(0) && rule["help"]["text"].is_string());
        assert!(fingerprints.insert(result["partialFingerprints"]["primaryLocationLineHash"].as_str().unwrap()));
    }
    let opening = run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"].as_str().unwrap();
    assert!(opening.starts_with("Verdict: Critical."));
}

#[test]
fn junit_has_one_case_for_each_signature_and_its_counts_add_up() {
    let gather = Planted::new(&MARKUP);
    let xml = report(&gather, "junit");
    let analysis: Value = serde_json::from_str(&report(&gather, "json")).unwrap();
    let names: BTreeSet<_> = regex(r#"<testcase name="[^"]+""#).find_iter(&xml).map(|name| name.as_str()).collect();
    assert_eq!(names.len(), 1 + analysis["clusters"][0]["outcomes"].as_object().unwrap().len());

    let [failures, errors, skipped] = ["<failure ", "<error ", "<skipped "].map(|tag| xml.matches(tag).count());
    let totals = format!(r#"tests="{}" failures="{failures}" errors="{errors}" skipped="{skipped}""#, names.len());
    assert_eq!(xml.matches(&totals).count(), 2);
    assert!(regex(r#"name="planted-in-log" classname="mgtriage">\s*<failure "#).is_match(&xml));
    assert!(regex(r#"name="planted-in-pod" classname="mgtriage">\s*<system-out>"#).is_match(&xml));
    let tags = regex(r#"</?(\?xml|testsuites?|testcase|failure|error|skipped|system-out)( \w+="[^"<]*")*[/?]?>"#);
    assert!(!tags.replace_all(&xml, "").contains(['<', '>']));
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let gather = Planted::new(&["from 10.0.0.1", "from 10.0.0.2", "from 10.0.0.3"]);
    assert!(gather.reports(&["--anonymize"]) == gather.reports(&["--anonymize"]));
}

#[test]
fn the_terminal_summary_fits_a_screen() {
    let texts: Vec<_> = (0..20).map(|number| format!("fault{number} {}", "word ".repeat(5))).collect();
    let gather = Planted::new(&texts);
    let summary = printed(gather.analyze().env("COLUMNS", "100"));
    let is_command = |line: &str| line.starts_with(&" ".repeat(15));
    assert!(summary.starts_with("CRITICAL") && summary.lines().count() <= 50, "{summary}");
    assert!(summary.lines().all(|line| line.chars().count() <= 100 || is_command(line)), "{summary}");
    let verbose = printed(gather.analyze().arg("-v"));
    assert!((0..20).all(|number| verbose.contains(&format!("fault{number} "))));
}

#[test]
fn the_documented_template_works_and_a_wrong_one_is_refused() {
    let gather = Planted::new(&["ask @bob"]);
    let manual = include_str!("../../docs/reports.md");
    fs::write(gather.path("team.md"), manual.split("```jinja\n").nth(1).unwrap().split("```").next().unwrap()).unwrap();
    let report = printed(gather.analyze().args(["--template", "team.md"]));
    assert!(report.starts_with("gather: critical\n- critical: Logged: ask `@bob`\n"), "{report}");

    fs::write(gather.path("wrong.md"), "{{ clusters[0].verdikt }}").unwrap();
    let (stdout, stderr) = ends_with(2, gather.analyze().args(["--template", "wrong.md"]));
    assert!(stdout.is_empty() && stderr.contains("wrong.md:1") && stderr.contains("verdikt"), "{stderr}");
}

#[test]
fn a_stored_template_of_format_1_still_renders() {
    let template = project().join("tests/data/formats/template-v1.md");
    let shown = printed(mgtriage().arg(sample("node-lost")).arg("--template").arg(template));
    assert!(shown.starts_with("node-lost.tar.gz (format 1, must-gather)\ncritical on 4.21.3\n"), "{shown}");
    assert!(shown.contains("Nodes have stopped reporting their status / worker"), "{shown}");
}

#[test]
fn a_stored_report_of_format_1_loses_nothing_when_it_is_loaded() {
    fn is_within(stored: &Value, loaded: &Value) -> bool {
        match (stored, loaded) {
            (Value::Object(stored), Value::Object(loaded)) => {
                stored.iter().all(|(key, value)| loaded.get(key).is_some_and(|other| is_within(value, other)))
            }
            (Value::Array(stored), Value::Array(loaded)) => {
                stored.len() == loaded.len() && stored.iter().zip(loaded).all(|(a, b)| is_within(a, b))
            }
            _ => stored == loaded,
        }
    }
    let text = fs::read_to_string(project().join("tests/data/formats/report-v1.json")).unwrap();
    let loaded = serde_json::to_value(serde_json::from_str::<mgtriage::model::Analysis>(&text).unwrap()).unwrap();
    assert!(is_within(&serde_json::from_str(&text).unwrap(), &loaded), "{loaded:#}");
}
