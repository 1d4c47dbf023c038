//! A diff as text, Markdown, HTML or JSON. The first three lay out the same sections.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use anstyle::{AnsiColor, Style as Ink};
use serde::Serialize;

use super::findings::{ComparedFinding, Findings};
use super::state::Change;
use super::{BundleSide, ClusterDiff, ClusterSide, Diff};
use crate::model::{Severity, Subject};
use crate::report::escape::{for_ci, one_line};
use crate::report::markup::Dialect::Markdown;
use crate::report::page::Page;
use crate::report::wording::{about_stand_ins, qualified, sentence, some_of, time, verdict_word};
use crate::report::{self, ReportError, Style};
use crate::text::{count, shorten};

const TEMPLATE: &str = include_str!("../../templates/diff.html");
const AREAS: [(&str, &str); 6] = [
    ("cluster", "Cluster"),
    ("nodes", "Nodes"),
    ("operators", "Cluster operators"),
    ("installed-operators", "Installed operators"),
    ("pools", "Machine config pools"),
    ("configuration", "Configuration"),
];

/// A way to show a diff.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A summary for the terminal.
    #[default]
    Text,
    /// A comment for GitHub or GitLab.
    #[value(alias = "md")]
    Markdown,
    /// One self-contained page.
    Html,
    /// The whole result, for programs.
    Json,
}

impl Format {
    pub const EXTENSIONS: &str = ".html, .md, .json or .txt";

    pub fn from_extension(path: &Path) -> Option<Self> {
        match report::Format::from_extension(path)? {
            report::Format::Text => Some(Self::Text),
            report::Format::Markdown => Some(Self::Markdown),
            report::Format::Html => Some(Self::Html),
            report::Format::Json => Some(Self::Json),
            _ => None,
        }
    }
}

#[derive(Serialize)]
struct Sheet {
    headline: String,
    old: String,
    new: String,
    sections: Vec<Section>,
}

#[derive(Serialize)]
struct Section {
    title: &'static str,
    items: Vec<Item>,
    more: usize,
}

#[derive(Default, Serialize)]
struct Item {
    severity: Option<Severity>,
    /// Whether its cause is in the same section, above it.
    is_symptom: bool,
    text: String,
    details: Vec<String>,
}

pub fn render(diff: &Diff, format: Format, style: &Style) -> Result<String, ReportError> {
    let sheets = |usual: usize| {
        let limit = if style.verbose { usize::MAX } else { usual };
        diff.clusters.iter().map(|cluster| sheet(diff, cluster, limit)).collect::<Vec<_>>()
    };
    match format {
        Format::Json => report::json(diff),
        Format::Text => Ok(for_ci(&text(diff, &sheets(15), style))),
        Format::Markdown => Ok(for_ci(&markdown(diff, &sheets(25)))),
        Format::Html => Page::new(TEMPLATE)?.render(&serde_json::json!({
            "old": diff.old.name, "new": diff.new.name, "warnings": diff.warnings, "sheets": sheets(500),
        })),
    }
}

fn sheet(diff: &Diff, cluster: &ClusterDiff, limit: usize) -> Sheet {
    let Findings { new, resolved, still_there, not_rechecked } = &cluster.findings;
    let lists =
        [("New", new), ("Resolved", resolved), ("Not checked again", not_rechecked), ("Still there", still_there)];
    let counts = lists.iter().filter(|(_, entries)| !entries.is_empty());
    let counts: Vec<_> = counts.map(|(title, entries)| format!("{} {}", entries.len(), title.to_lowercase())).collect();
    let counts = if counts.is_empty() { "none".to_owned() } else { counts.join(", ") };
    let changes = match cluster.changes.len() {
        0 => "No other change was seen".to_owned(),
        changes => count(changes, "other change"),
    };

    let findings = lists.map(|(title, entries)| {
        let ids: HashSet<&String> = entries.iter().map(|entry| &entry.id).collect();
        (
            title,
            entries.iter().map(|it| finding(it, it.caused_by.as_ref().is_some_and(|id| ids.contains(id)))).collect(),
        )
    });
    let areas = AREAS.map(|(area, title)| (title, grouped(cluster.changes.iter().filter(|it| it.area == area))));
    let left_out = cluster.not_compared.iter().map(|text| Item { text: text.clone(), ..Item::default() }).collect();
    let section = |(title, mut items): (&'static str, Vec<Item>)| {
        // Symptoms give way first, so that one large incident cannot push the other roots out.
        let more = items.len().saturating_sub(limit);
        let mut room = limit.saturating_sub(items.iter().filter(|item| !item.is_symptom).count());
        items.retain(|item| !item.is_symptom || room.checked_sub(1).map(|left| room = left).is_some());
        items.truncate(limit);
        (!items.is_empty()).then_some(Section { title, items, more })
    };
    Sheet {
        headline: format!("Findings: {counts}. {changes}.{}", about_stand_ins(diff.anonymized)),
        old: side(&diff.old, cluster.old.as_ref()),
        new: side(&diff.new, cluster.new.as_ref()),
        sections: findings.into_iter().chain(areas).chain([("Not compared", left_out)]).filter_map(section).collect(),
    }
}

/// "Critical. monday.tar.gz, prod-x7k2p, 4.18.9, gathered 2025-04-21 10:20 UTC".
fn side(bundle: &BundleSide, cluster: Option<&ClusterSide>) -> String {
    let Some(cluster) = cluster else { return format!("Not in {}", bundle.name) };
    let gathered = cluster.gathered_at.map(|at| format!("gathered {}", time(at)));
    let parts = [Some(bundle.name.clone()), cluster.name.clone(), cluster.version.clone(), gathered];
    format!("{}. {}", verdict_word(cluster.verdict), parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

fn finding(entry: &ComparedFinding, is_symptom: bool) -> Item {
    let is_named = |subject: &Subject| entry.title.contains(&subject.name);
    let subjects = (!is_symptom && !entry.subjects.iter().all(is_named))
        .then(|| some_of(entry.subjects.iter().map(Subject::to_string), 3, ", "));
    let ignored = entry.ignored.as_ref().map(|reason| format!("Ignored: {reason}"));
    let details = subjects.into_iter().chain(entry.notes.iter().map(|note| sentence(note))).chain(ignored).collect();
    Item {
        severity: Some(entry.severity),
        is_symptom,
        text: qualified(&shorten(&entry.title, 300), entry.confidence),
        details,
    }
}

/// One line for all that changed alike: an update moves thirty operators to the same version.
fn grouped<'a>(changes: impl Iterator<Item = &'a Change>) -> Vec<Item> {
    let mut groups: Vec<(&Change, Vec<String>)> = Vec::new();
    for change in changes {
        let is_alike = |it: &Change| (&it.field, &it.old, &it.new) == (&change.field, &change.old, &change.new);
        match change.field.as_ref().and_then(|_| groups.iter().position(|(first, _)| is_alike(first))) {
            Some(group) => groups[group].1.push(change.name.clone()),
            None => groups.push((change, vec![change.name.clone()])),
        }
    }
    let quoted = |value: &str| match value {
        "" => "nothing".to_owned(),
        value => format!("`{}`", shorten(value, 200).replace('`', "'")),
    };
    let item = |(change, names): (&Change, Vec<String>)| {
        let what = match (change.old.as_deref(), change.new.as_deref()) {
            (Some(old), Some(new)) => format!("{} → {}", quoted(old), quoted(new)),
            (None, new) => format!("added, {}", quoted(new.unwrap_or_default())),
            (Some(old), None) => format!("removed, was {}", quoted(old)),
        };
        let field = change.field.as_ref().map(|field| format!("{field} ")).unwrap_or_default();
        Item { text: format!("{}: {field}{what}", some_of(names.into_iter(), 4, ", ")), ..Item::default() }
    };
    groups.into_iter().map(item).collect()
}

fn text(diff: &Diff, sheets: &[Sheet], style: &Style) -> String {
    let paint = |ink: Ink, words: &str| if style.colour { format!("{ink}{words}{ink:#}") } else { words.to_owned() };
    let (bold, dim, caution) = (Ink::new().bold(), Ink::new().dimmed(), AnsiColor::Yellow.on_default());
    let plain = |words: &str| one_line(words).replace('`', "");
    let mut text = String::new();
    for warning in &diff.warnings {
        _ = writeln!(text, "{}  {}", paint(caution, "Warning"), plain(warning));
    }
    for sheet in sheets {
        let gap = if text.is_empty() { "" } else { "\n" };
        _ = writeln!(text, "{gap}{}", paint(bold, &sheet.headline));
        _ = writeln!(
            text,
            "{}  {}\n{}  {}",
            paint(dim, "Old"),
            plain(&sheet.old),
            paint(dim, "New"),
            plain(&sheet.new)
        );
        for section in &sheet.sections {
            _ = writeln!(text, "\n{}", paint(bold, section.title));
            for item in &section.items {
                let ink = match item.severity {
                    Some(Severity::Critical) => AnsiColor::Red.on_default(),
                    Some(Severity::Warning) => caution,
                    _ => dim,
                };
                let label = item.severity.map(|severity| paint(ink, &format!("{severity:10}"))).unwrap_or_default();
                let (branch, indent) = if item.is_symptom { ("└ ", 14) } else { ("", 12) };
                _ = writeln!(text, "  {label}{branch}{}", plain(&item.text));
                item.details.iter().for_each(|it| _ = writeln!(text, "{:indent$}{}", "", paint(dim, &plain(it))));
            }
            if section.more > 0 {
                _ = writeln!(text, "  {}", paint(dim, &format!("and {} more; -v shows all", section.more)));
            }
        }
    }
    text
}

fn markdown(diff: &Diff, sheets: &[Sheet]) -> String {
    let mut text = Markdown.heading(2, "What changed");
    text.extend(diff.warnings.iter().map(|warning| Markdown.paragraph("Warning", &Markdown.text(warning))));
    for sheet in sheets {
        text += &format!("{}\n\n", Markdown.bold(&sheet.headline));
        text += &Markdown.paragraph("Old", &Markdown.text(&sheet.old));
        text += &Markdown.paragraph("New", &Markdown.text(&sheet.new));
        for section in &sheet.sections {
            text += &Markdown.heading(3, section.title);
            for item in &section.items {
                let label = item.severity.map(|it| Markdown.bold(it.as_str()) + " ").unwrap_or_default();
                let parts: Vec<_> = [&item.text].into_iter().chain(&item.details).map(|it| Markdown.text(it)).collect();
                text += &Markdown.bullet(item.is_symptom.into(), &(label + &parts.join(" · ")));
            }
            if section.more > 0 {
                text += &Markdown.bullet(0, &format!("and {} more", section.more));
            }
            text.push('\n');
        }
    }
    text
}
