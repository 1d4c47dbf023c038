//! The summary as a page, as Markdown and as CSV.

use std::borrow::Cow;
use std::fmt::Write;
use std::io;

use serde::Serialize;

use super::digest::ClusterLine;
use super::problems::{Gather, History, Problem};
use super::summary::{BundleLine, ErrorRank, Name, SignatureRank, Summary};
use crate::model::Verdict;
use crate::report::markup::Dialect::Markdown;
use crate::report::page::Page;
use crate::report::wording::{colophon, some_of, time, verdict_word};
use crate::report::{ReportError, escape};
use crate::text::count;
use crate::version::Version;

const TEMPLATE: &str = include_str!("../../templates/summary.html");

/// These keep a summary within the 1 MiB of a CI job's summary, and a page quick to open. JSON and CSV have everything.
const MARKDOWN_ROWS: usize = 1000;
const LINKS_OF_A_SIGNATURE: usize = 30;
const VERSIONS_SHOWN: usize = 8;
const PASSED_OVER_SHOWN: usize = 100;

const PROBLEMS_SHOWN: usize = 50;
const HISTORIES_SHOWN: usize = 100;
const GATHERS_SHOWN: usize = 10;

const ABOUT_PROBLEMS: &str = "Root causes, sorted by the number of clusters that have them.";
const ABOUT_ERRORS: &str = "Errors that match no signature. Several unhealthy clusters log them, and no healthy one. \
    Write signatures for these next.";
const NO_BASELINE: &str = "This batch has no healthy bundle to compare with, so some of them may be harmless.";

/// A cluster, or a bundle that has none.
#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    link: Option<&'a str>,
    verdict: String,
    version: &'a str,
    text: String,
    notes: String,
}

fn lines(summary: &Summary) -> impl Iterator<Item = (&BundleLine, Option<&ClusterLine>)> {
    summary.bundles.iter().flat_map(|bundle| {
        let clusters = bundle.clusters.iter().map(Some).chain(bundle.clusters.is_empty().then_some(None));
        clusters.map(move |cluster| (bundle, cluster))
    })
}

fn row<'a>((bundle, cluster): (&'a BundleLine, Option<&'a ClusterLine>)) -> Row<'a> {
    let (name, link) = (&*bundle.name.0, bundle.report.as_deref());
    let Some(cluster) = cluster else {
        let text = bundle.error.clone().unwrap_or_default();
        return Row { name, link, verdict: "Failed".to_owned(), version: "", text, notes: String::new() };
    };
    let text = match (&cluster.top_finding, cluster.verdict) {
        (Some(finding), _) => &finding.headline(),
        (None, Verdict::Healthy) => "No problem was found",
        (None, Verdict::Inconclusive) => "No problem was found, but the bundle shows too little to rule one out",
        (None, _) => "Every problem that was found has been ignored",
    };
    let notes = [
        cluster.name.as_ref().filter(|_| bundle.clusters.len() > 1).map(|name| format!("cluster {name}")),
        (cluster.problems > 1).then(|| count(cluster.problems - 1, "more problem")),
        (cluster.ignored > 0).then(|| format!("{} ignored", count(cluster.ignored, "finding"))),
        (!bundle.complete).then(|| "incomplete bundle".to_owned()),
    ];
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join("; ");
    let version = cluster.version.as_deref().unwrap_or_default();
    Row { name, link, verdict: verdict_word(cluster.verdict), version, text: text.to_owned(), notes }
}

/// "4.9.1, 4.18.9 (3)".
fn versions(rank: &SignatureRank) -> String {
    let mut versions: Vec<_> = rank.versions.iter().collect();
    versions.sort_by_key(|(version, _)| Version::parse(version).map(|version| (version.stream, version.patch)));
    let words =
        versions.iter().map(|(version, n)| if **n > 1 { format!("{version} ({n})") } else { version.to_string() });
    some_of(words, VERSIONS_SHOWN, ", ")
}

/// "notes.txt (no object, log or error), .git (hidden)", or nothing.
fn passed_over(summary: &Summary) -> String {
    let all =
        summary.passed_over.iter().map(|it| format!("{} ({})", it.name.as_deref().unwrap_or("one entry"), it.reason));
    escape::one_line(&some_of(all, PASSED_OVER_SHOWN, ", "))
}

fn about_errors(summary: &Summary) -> String {
    if summary.totals.healthy == 0 { format!("{ABOUT_ERRORS} {NO_BASELINE}") } else { ABOUT_ERRORS.to_owned() }
}

fn top_problems(summary: &Summary) -> (&[Problem], usize) {
    let all = summary.problems.as_deref().unwrap_or_default();
    (&all[..all.len().min(PROBLEMS_SHOWN)], all.len().saturating_sub(PROBLEMS_SHOWN))
}

/// The latest gathers, each with when it was made and what changed.
fn gathers(history: &History) -> impl Iterator<Item = (&Gather, String, String)> {
    let latest = history.gathers.iter().enumerate().skip(history.gathers.len().saturating_sub(GATHERS_SHOWN));
    latest.map(|(position, gather)| {
        let facts = [gather.gathered_at.map(time), gather.version.clone(), Some(verdict_word(gather.verdict))];
        (gather, facts.into_iter().flatten().collect::<Vec<_>>().join(", "), gather.describe(position == 0))
    })
}

pub(super) fn html(summary: &Summary) -> Result<String, ReportError> {
    let links = |names: &[Name]| {
        let shown = names.iter().take(LINKS_OF_A_SIGNATURE);
        shown.map(|name| serde_json::json!({"name": name, "link": name.link()})).collect::<Vec<_>>()
    };
    let signature = |rank: &SignatureRank| {
        serde_json::json!({
            "id": rank.signature, "title": rank.title, "class": rank.class, "severity": rank.severity,
            "clusters": rank.clusters, "as_root": rank.as_root, "ignored": rank.ignored,
            "undetermined": rank.undetermined, "versions": versions(rank), "bundles": links(&rank.bundles),
            "more": rank.bundles.len().saturating_sub(LINKS_OF_A_SIGNATURE),
        })
    };
    let error = |rank: &ErrorRank| {
        serde_json::json!({
            "template": rank.template, "search": rank.search, "clusters": rank.clusters, "count": rank.count,
            "bundles": links(&rank.bundles),
        })
    };
    let (problems, more_problems) = top_problems(summary);
    let problem = |it: &Problem| {
        serde_json::json!({
            "about": it.about, "severity": it.severity, "clusters": it.clusters, "bundles": links(&it.bundles),
            "link": it.about.lead.as_ref().and_then(|lead| escape::web_link(lead.url.as_deref())),
            "bar": (it.clusters * 100).div_ceil(problems[0].clusters),
            "more": it.bundles.len().saturating_sub(LINKS_OF_A_SIGNATURE),
        })
    };
    let history = |it: &History| {
        let gather = |(it, facts, text): (&Gather, String, String)| serde_json::json!({"name": it.bundle, "link": it.bundle.link(), "facts": facts, "text": text});
        serde_json::json!({"cluster": it.cluster, "total": it.gathers.len(), "gathers": gathers(it).map(gather).collect::<Vec<_>>()})
    };
    #[derive(Serialize)]
    struct Content<'a> {
        heading: String,
        totals: String,
        about_problems: &'a str,
        problems: Vec<serde_json::Value>,
        more_problems: usize,
        histories: Vec<serde_json::Value>,
        rows: Vec<Row<'a>>,
        passed_over: String,
        signatures: Vec<serde_json::Value>,
        errors: Vec<serde_json::Value>,
        about_errors: String,
        colophon: String,
    }
    Page::new(TEMPLATE)?.render(&Content {
        heading: count(summary.totals.bundles, "bundle"),
        totals: summary.totals.describe(),
        about_problems: ABOUT_PROBLEMS,
        problems: problems.iter().map(problem).collect(),
        more_problems,
        histories: summary.histories.iter().take(HISTORIES_SHOWN).map(history).collect(),
        rows: lines(summary).map(row).collect(),
        passed_over: passed_over(summary),
        signatures: summary.signatures.iter().map(signature).collect(),
        errors: summary.unknown_errors.iter().map(error).collect(),
        about_errors: about_errors(summary),
        colophon: colophon(&summary.tool),
    })
}

pub(super) fn markdown(summary: &Summary) -> String {
    // A pipe ends a cell even inside a code span, and a backslash before it can itself be escaped.
    let cell = |text: &str| Markdown.text(&text.replace('|', "¦"));
    let mut text = Markdown.heading(1, &format!("Triage of {}", count(summary.totals.bundles, "bundle")));
    text += &Markdown.paragraph("Verdicts", &summary.totals.describe());

    text += &week_in_markdown(summary);
    text += &Markdown.heading(2, "Bundles");
    text += "| Bundle | Verdict | Version | First problem |\n|---|---|---|---|\n";
    for Row { name, link, verdict, version, text: problem, notes } in lines(summary).take(MARKDOWN_ROWS).map(row) {
        let name = match link.and_then(|link| link.strip_suffix(".html")) {
            Some(link) => format!("[{}]({link}.md)", cell(name)),
            None => cell(name),
        };
        let notes = if notes.is_empty() { notes } else { format!(" ({notes})") };
        _ = writeln!(text, "| {name} | {verdict} | {} | {} |", cell(version), cell(&format!("{problem}{notes}")));
    }
    match lines(summary).count().saturating_sub(MARKDOWN_ROWS) {
        0 => text.push('\n'),
        more => _ = writeln!(text, "\nAnd {more} more, in `summary.html` and `summary.csv`.\n"),
    }
    if !summary.passed_over.is_empty() {
        text += &Markdown.paragraph("Skipped", &Markdown.text(&passed_over(summary)));
    }

    if !summary.signatures.is_empty() {
        text += &Markdown.heading(2, "Signatures");
        text += "| Signature | Class | Severity | Clusters | As the root | Versions |\n|---|---|---|--:|--:|---|\n";
        for rank @ SignatureRank { class, severity, clusters, as_root, .. } in &summary.signatures {
            let (id, versions) = (cell(&format!("`{}`", rank.signature)), cell(&versions(rank)));
            _ = writeln!(text, "| {id} | {class} | {severity} | {clusters} | {as_root} | {versions} |");
        }
        text.push('\n');
    }
    if !summary.unknown_errors.is_empty() {
        text += &(Markdown.heading(2, "Unknown errors") + &about_errors(summary) + "\n\n");
        for error in &summary.unknown_errors {
            text += &Markdown.bullet(0, &format!("{} clusters: {}", error.clusters, Markdown.code(&error.template)));
        }
        text.push('\n');
    }
    escape::for_ci(&(text + &Markdown.text(&colophon(&summary.tool)) + "\n"))
}

fn week_in_markdown(summary: &Summary) -> String {
    let ((problems, more), mut text) = (top_problems(summary), String::new());
    for Problem { about, clusters, severity, .. } in problems {
        let title = Markdown.text(&about.title);
        text += &Markdown.bullet(0, &format!("{}, {severity}: {title}", count(*clusters, "cluster")));
        text.extend(about.error.iter().map(|error| Markdown.bullet(1, &Markdown.code(error))));
        if let Some(lead) = &about.lead {
            let ticket = Markdown.link(&lead.id, lead.url.as_deref());
            text += &Markdown.bullet(1, &format!("Lead: {ticket} {}", Markdown.text(&lead.title)));
        }
    }
    text.extend((more > 0).then(|| Markdown.bullet(0, &format!("and {more} more, in `summary.json`"))));
    if !text.is_empty() {
        text = format!("{}{ABOUT_PROBLEMS}\n\n{text}\n", Markdown.heading(2, "Top problems"));
    }
    if !summary.histories.is_empty() {
        text += &Markdown.heading(2, "Clusters with several gathers");
        for history in summary.histories.iter().take(HISTORIES_SHOWN) {
            text +=
                &Markdown.bullet(0, &Markdown.text(history.cluster.as_deref().unwrap_or("A cluster without a name")));
            for (gather, facts, change) in gathers(history) {
                text += &Markdown.bullet(1, &Markdown.text(&format!("{} ({facts}). {change}", gather.bundle.0)));
            }
        }
        text.push('\n');
    }
    text
}

/// One row for each cluster, and one for each bundle that failed.
pub(super) fn csv(summary: &Summary) -> io::Result<String> {
    let mut signatures = std::collections::BTreeMap::<&Name, Vec<&str>>::new();
    for rank in &summary.signatures {
        rank.bundles.iter().for_each(|bundle| signatures.entry(bundle).or_default().push(&rank.signature));
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    let columns = "bundle verdict complete cluster version gathered_at problems ignored top_signature top_finding \
        bundle_signatures error report";
    writer.write_record(columns.split(' '))?;
    for (bundle, cluster) in lines(summary) {
        let of = |field: fn(&ClusterLine) -> Option<String>| cluster.and_then(field).unwrap_or_default();
        let fields = [
            bundle.name.0.to_string(),
            cluster.map_or(bundle.verdict.to_owned(), |cluster| cluster.verdict.to_string()),
            bundle.complete.to_string(),
            of(|cluster| cluster.name.clone()),
            of(|cluster| cluster.version.clone()),
            of(|cluster| cluster.gathered_at.map(|at| at.to_string())),
            of(|cluster| Some(cluster.problems.to_string())),
            of(|cluster| Some(cluster.ignored.to_string())),
            of(|cluster| Some(cluster.top_finding.as_ref()?.signature.clone())),
            of(|cluster| Some(cluster.top_finding.as_ref()?.headline())),
            signatures.get(&bundle.name).map(|ids| ids.join(" ")).unwrap_or_default(),
            bundle.error.clone().unwrap_or_default(),
            bundle.report.clone().unwrap_or_default(),
        ];
        writer.write_record(fields.map(|field| inert(&field)))?;
    }
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    Ok(escape::for_ci(&String::from_utf8_lossy(&bytes)))
}

/// Text that no spreadsheet runs. Where the list separator is a semicolon, a cell can also start after one.
fn inert(field: &str) -> String {
    let defuse = |part| match str::trim_start_matches(part, [' ', '"']).chars().next() {
        Some('=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠') => Cow::Owned(format!("'{part}")),
        _ => Cow::Borrowed(part),
    };
    let line = escape::one_line(field);
    line.split_inclusive([';', ',']).map(defuse).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula() {
        let given = ["=1+1", "\t@SUM(A1)", "a;-2", "a\n=1", "4.18.9-rc.1", "\"+1"];
        assert_eq!(given.map(inert), ["'=1+1", "'@SUM(A1)", "a;'-2", "a =1", "4.18.9-rc.1", "'\"+1"]);
    }
}
